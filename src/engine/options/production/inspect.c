#include "engine/options/production/inspect.h"

#include "engine/options/production/production.h"
#include "engine/options/production/replacements.h"

const HvName hv_entry_state_names[HV_ENTRY_STATE_COUNT] = {
  { "idle", HV_TEXT ("Not being built"), HV_TEXT ("Production is off for this side.") },
  { "queued", HV_TEXT ("Queued"), HV_TEXT ("No men or equipment have reached it yet.") },
  { "filling", HV_TEXT ("Filling"), HV_TEXT ("It has some of what it needs.") },
  { "ready", HV_TEXT ("Ready"),
    HV_TEXT ("It has all that it needs, and waits for its earliest time or for room.") },
  { "arrived", HV_TEXT ("Arrived"), HV_TEXT ("Its unit has entered the battle.") },
  { "cancelled", HV_TEXT ("Cancelled"), HV_TEXT ("What it held comes back after a delay.") },
  { "abandoned", HV_TEXT ("Depot lost"), HV_TEXT ("Nothing can be built without the depot.") },
};

const HvName hv_intake_state_names[HV_INTAKE_STATE_COUNT] = {
  { "none", HV_TEXT ("None"), HV_TEXT ("It gets no replacements.") },
  { "whole", HV_TEXT ("At full strength"), HV_TEXT ("It has no losses to replace.") },
  { "in-combat", HV_TEXT ("In combat"), HV_TEXT ("It has lately fired or been under fire.") },
  { "out-of-supply", HV_TEXT ("Out of supply"),
    HV_TEXT ("Replacements reach only units that are in supply.") },
  { "short", HV_TEXT ("Waiting for replacements"),
    HV_TEXT ("Its side has too few men or too little equipment to spare.") },
  { "taking", HV_TEXT ("Taking replacements"),
    HV_TEXT ("It is in supply and out of combat. The weakest are served first.") },
};

const HvName hv_means_names[HV_MEANS_COUNT] = {
  { "men", HV_TEXT ("Men"), NULL },
  { "equipment", HV_TEXT ("Equipment"), NULL },
};

static HvEntryState
state_of (const HvBuild *build, HvMeans cost)
{
  switch (build->fate)
    {
    case HV_BUILD_BUILT:
      return HV_ENTRY_ARRIVED;
    case HV_BUILD_CANCELLED:
      return HV_ENTRY_CANCELLED;
    case HV_BUILD_ABANDONED:
      return HV_ENTRY_ABANDONED;
    default:
      if (hv_means_are_none (build->assigned))
        return HV_ENTRY_QUEUED;
      return hv_means_cover (build->assigned, cost) ? HV_ENTRY_READY : HV_ENTRY_FILLING;
    }
}

/* `foreseen` is NULL while production is off. */
static HvEntryReport
report_entry (const HvBattle *view, HvSide side, int32_t index, const HvWorks *foreseen)
{
  const HvBuild *build = &hv_works_of (view, side)->builds[index];
  HvMeans cost = hv_unit_cost (view->setup->params.queues[side].entries[index].type);
  bool is_open = build->fate == HV_BUILD_OPEN;
  bool is_due = is_open && foreseen != NULL && foreseen->builds[index].fate == HV_BUILD_BUILT;

  return (HvEntryReport){
    .state = foreseen != NULL ? state_of (build, cost) : HV_ENTRY_IDLE,
    .assigned = build->assigned,
    .needed = cost,
    .progress_pct = hv_pct (build->assigned.of[HV_MEN] + build->assigned.of[HV_EQUIPMENT],
                            cost.of[HV_MEN] + cost.of[HV_EQUIPMENT]),
    .closed_at = is_open ? HV_NONE : HV_SECONDS (build->closed_at),
    .due_at = is_due ? HV_SECONDS (foreseen->builds[index].closed_at) : HV_NONE,
    .slot = build->fate == HV_BUILD_BUILT ? hv_production_slot (view->setup, side, index) : HV_NONE,
  };
}

HvProductionReport
hv_production_report (const HvSetup *setup, const HvWorld *world, HvSide side)
{
  const HvBattle view = hv_battle_view (setup, world);
  const HvSideParams *own = &setup->params.side[side];
  const HvQueue *queue = &setup->params.queues[side];
  const HvWorks *works = hv_works_of (&view, side);
  const HvWorks foreseen = own->production ? hv_production_foresee (&view, side) : *works;
  HvProductionReport report = {
    .is_on = own->production,
    .reserved = works->reserved,
    .spare = works->spare,
    .in_transit = hv_works_in_transit (works),
    .spent_on_units = works->spent_on_units,
    .spent_on_losses = works->spent_on_losses,
    .units_built = works->units_built,
    .health_restored = works->health_restored,
    .entry_count = queue->count,
  };

  if (own->production)
    report.rate = (HvMeans){ { own->men_rate * HV_MILLI, own->equipment_rate * HV_MILLI } };
  if (own->production && hv_works_have_open_build (works, queue))
    report.share_pct = HV_POINTS (own->production_share);
  for (int kind = 0; kind < HV_MEANS_COUNT; kind++)
    report.reserved_rate.of[kind] =
        hv_percent_of (report.rate.of[kind], report.share_pct / HV_MILLI);
  for (int32_t index = 0; index < queue->count; index++)
    {
      report.entries[index] = report_entry (&view, side, index, own->production ? &foreseen : NULL);
      if (works->builds[index].fate == HV_BUILD_OPEN)
        report.assigned = hv_means_plus (report.assigned, works->builds[index].assigned);
    }
  return report;
}

static int32_t
entry_that_built (const HvSetup *setup, const HvUnit *unit, int32_t slot)
{
  if (hv_unit_wave (unit) != HV_PRODUCED_WAVE)
    return HV_NONE;
  for (int32_t index = 0; index < setup->params.queues[unit->side].count; index++)
    if (hv_production_slot (setup, unit->side, index) == slot)
      return index;
  return HV_NONE;
}

HvIntakeReport
hv_intake_report (const HvSetup *setup, const HvWorld *world, int32_t slot)
{
  const HvBattle view = hv_battle_view (setup, world);
  const HvUnit *unit = &world->units[slot];
  const HvIntake *intake = &unit->options.intake;

  return (HvIntakeReport){
    .state = hv_intake_state (&view, unit),
    .restored = intake->restored,
    .replenished_at = intake->restored > 0 ? intake->replenished_at : HV_NONE,
    .queue_entry = entry_that_built (setup, unit, slot),
  };
}
