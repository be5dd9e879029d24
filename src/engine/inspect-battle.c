/* What the panels say of the crossings, the objective and the phase. */
#include "engine/inspect.h"
#include "engine/scan.h"
#include "engine/systems/bridges.h"

#define AT_THE_RIVER HV_MAP_UNITS (30)

static int32_t
share_done (int32_t part, int32_t whole)
{
  return hv_pct (hv_min (part, whole), whole);
}

int32_t
hv_capture_pct (const HvWorld *world)
{
  return share_done (world->objective.capture, HV_FULL_CAPTURE);
}

int32_t
hv_security_pct (const HvSetup *setup, const HvWorld *world)
{
  if (hv_victory_conditions (world).point_stands)
    return HV_POINTS (100);
  if (world->objective.secure_since == HV_NONE)
    return 0;
  return share_done (world->step - world->objective.secure_since,
                     HV_SECONDS (setup->params.general.security_time));
}

static void
report_work (const HvBattle *battle, const HvCrossing *bridge, int viewer, HvCrossingReport *report)
{
  report->state = HV_CROSSING_FALLEN;
  for (int side = 0; side < HV_SIDE_COUNT; side++)
    {
      const HvWork *work = &bridge->work[side];

      if (work->kind == HV_WORK_NONE || !hv_viewer_knows (viewer, side)
          || (report->work != HV_WORK_NONE && work->is_paused))
        continue;
      report->work = (HvWorkKind) work->kind;
      report->work_side = side;
      report->progress_pct = share_done (work->steps_done, hv_work_steps (battle, report->work));
      report->state = work->is_paused                   ? HV_CROSSING_WORK_PAUSED
                      : work->kind == HV_WORK_TEMPORARY ? HV_CROSSING_BUILDING
                                                        : HV_CROSSING_RESTORING;
    }
}

HvCrossingReport
hv_crossing_report (const HvSetup *setup, const HvWorld *world, int32_t crossing, int viewer)
{
  const HvBattle view = hv_battle_view (setup, world);
  const HvCrossing *state = &world->crossings[crossing];
  HvCrossingReport report = {
    .is_open = state->health > 0,
    .is_damaged = state->health > 0 && state->health < HV_DAMAGED_DECK_BELOW,
    .health_pct = state->health,
    .work_side = HV_NONE,
    .queue_length = viewer == HV_NONE ? state->queue_length : 0,
  };

  if (!setup->map->crossings[crossing].is_bridge)
    report.state = report.is_open ? HV_CROSSING_OPEN : HV_CROSSING_FLOODED;
  else if (!report.is_open)
    report_work (&view, state, viewer, &report);
  else if (state->is_temporary)
    report.state = HV_CROSSING_TEMPORARY;
  else if (!hv_viewer_knows (viewer, HV_DEFENDER))
    report.state = HV_CROSSING_OPEN;
  else
    {
      report.state = hv_demolition_state (&view, crossing);
      if (state->threatened_since != HV_NONE)
        report.progress_pct =
            share_done (world->step - state->threatened_since, hv_demolition_delay (&view));
    }
  return report;
}

HvPhase
hv_phase (const HvSetup *setup, const HvWorld *world)
{
  const HvBattle view = hv_battle_view (setup, world);
  HvVictoryConditions met = hv_victory_conditions (world);
  HvPhase phase = world->step < HV_FIRST_DEPARTURE ? HV_PHASE_PREPARATION : HV_PHASE_APPROACH;

  if (world->objective.end_reason != HV_END_NONE)
    return HV_PHASE_ENDED;
  if (met.village_captured || met.point_stands)
    return met.village_captured ? HV_PHASE_CONSOLIDATION : HV_PHASE_ASSAULT;

  HV_EACH (unit, &view, HV_SET_FIGHTERS + HV_ATTACKER)
    {
      if (hv_bank_of (&view, unit) == HV_NORTH_BANK)
        return HV_PHASE_BRIDGEHEAD;
      if (hv_is_assault_unit (unit)
          && setup->map->river_y[unit->at.x / HV_MAP_UNIT] - unit->at.y < AT_THE_RIVER)
        phase = HV_PHASE_CROSSING;
    }
  return phase;
}
