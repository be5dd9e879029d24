/* Both sides' figures under the optional rules, next to each other. */
#include <glib/gi18n.h>

#include "briefing/rules.h"
#include "engine/options/commander/inspect.h"
#include "engine/options/production/inspect.h"
#include "engine/options/troops/inspect.h"

/* Each is a count of a side's living units. */
typedef struct
{
  int refitting, resting, dug_in;
  int out_of_command, awaiting_orders;
  int tired, supported;
  int building, reducing;
} Census;

typedef struct
{
  Census census;
  HvProductionReport production;
} Side;

/* Defines the function that fills a side's cell; its body has `cell` and `of`. */
#define FIGURE(name) static void name (HvFigure *cell, const Side *of)
#define COUNT(name)                                                                                \
  FIGURE (name) { hv_figure_printf (cell, "%d", of->census.name); }

COUNT (refitting)
COUNT (resting)
COUNT (dug_in)
COUNT (out_of_command)
COUNT (awaiting_orders)
COUNT (tired)
COUNT (supported)
COUNT (building)
COUNT (reducing)

static void
set_means (HvFigure *cell, HvMeans means)
{
  hv_figure_printf (cell, "%d / %d", means.of[HV_MEN] / HV_MILLI,
                    means.of[HV_EQUIPMENT] / HV_MILLI);
}

FIGURE (rate) { set_means (cell, of->production.rate); }

FIGURE (for_the_queue)
{
  set_means (cell, hv_means_plus (of->production.reserved, of->production.assigned));
}

FIGURE (spare) { set_means (cell, of->production.spare); }

FIGURE (built)
{
  hv_figure_printf (cell, "%d / %d", of->production.units_built, of->production.entry_count);
}

FIGURE (next_unit)
{
  int32_t soonest = INT32_MAX;

  for (int32_t i = 0; i < of->production.entry_count; i++)
    if (of->production.entries[i].due_at != HV_NONE)
      soonest = MIN (soonest, of->production.entries[i].due_at);
  if (soonest == INT32_MAX)
    hv_figure_set_absent (cell);
  else
    hv_figure_set_time (cell, soonest);
}

FIGURE (replaced) { hv_figure_printf (cell, "%d", of->production.health_restored); }

typedef struct
{
  HvOption option;
  void (*fill) (HvFigure *cell, const Side *of);
  const char *label, *help;
} Entry;

static const Entry troop_figures[] = {
  { HV_OPTION_COMMANDER, refitting, N_ ("Refitting"),
    N_ ("Units that an adaptive commander has sent to supply, as unfit to fight.") },
  { HV_OPTION_COMMANDER, resting, N_ ("Resting"),
    N_ ("Tired units that an adaptive commander has stood down.") },
  { HV_OPTION_COMMANDER, dug_in, N_ ("Dug in"),
    N_ ("Units that have finished digging cover where they stand.") },
  { HV_OPTION_COMMAND_RANGE, out_of_command, N_ ("Out of command"),
    N_ ("Ground combat units beyond their headquarters’ reach.") },
  { HV_OPTION_COMMAND_RANGE, awaiting_orders, N_ ("Awaiting orders"),
    N_ ("Units that are halted until a late order arrives.") },
  { HV_OPTION_FATIGUE, tired, N_ ("Tired"),
    N_ ("Ground combat units that have grown tired, and are not yet rested.") },
  { HV_OPTION_COMBINED_ARMS, supported, N_ ("Supported"),
    N_ ("Units whose hit chance a supporter raises.") },
  { 0 },
};

static const Entry engineer_figures[] = {
  { HV_OPTION_FORTS, building, N_ ("Building forts"), N_ ("Engineer squads at work on a fort.") },
  { HV_OPTION_FORTS, reducing, N_ ("Reducing"),
    N_ ("Engineer squads that are closing on an enemy’s fort, or reducing it.") },
  { 0 },
};

static const Entry production_figures[] = {
  { HV_OPTION_PRODUCTION, built, N_ ("Units built"),
    N_ ("Those that have arrived, out of all the entries in the queue.") },
  { HV_OPTION_PRODUCTION, next_unit, N_ ("Next due at"),
    N_ ("When the next unit will arrive, if nothing more is lost.") },
  { HV_OPTION_PRODUCTION, rate, N_ ("Each minute"),
    N_ ("The men, and the sets of equipment, that arrive in a minute.") },
  { HV_OPTION_PRODUCTION, for_the_queue, N_ ("For the queue"),
    N_ ("Men and equipment that are held for new units.") },
  { HV_OPTION_PRODUCTION, spare, N_ ("For losses"),
    N_ ("Men and equipment that are spare, to replace losses.") },
  { HV_OPTION_PRODUCTION, replaced, N_ ("Health replaced"),
    N_ ("All the health that replacements have put back.") },
  { 0 },
};

static void
count_unit (Census *census, const HvSetup *setup, const HvWorld *world, int32_t slot)
{
  HvAssignmentReport assignment = hv_assignment_report (setup, world, slot);
  HvCommandReport command = hv_command_report (setup, world, slot);
  HvEngineerReport engineer;

  census->refitting += assignment.duty == HV_DUTY_REFIT;
  census->resting += assignment.duty == HV_DUTY_REST;
  census->dug_in += assignment.dug_in_pct == HV_POINTS (100);
  census->out_of_command += !command.is_in_command;
  census->awaiting_orders += command.orders_in > 0;
  census->tired += hv_fatigue_report (setup, world, slot).is_tired;
  census->supported += hv_support_report (setup, world, slot).supporter != HV_NONE;
  if (!hv_engineer_report (setup, world, slot, &engineer))
    return;
  census->building += engineer.kind == HV_FIELDWORK_BUILDING;
  census->reducing +=
      engineer.kind == HV_FIELDWORK_CLOSING || engineer.kind == HV_FIELDWORK_REDUCING;
}

static void
take_stock (Side *of, const HvOutlook *outlook, HvSide side)
{
  const HvWorld *world = outlook->world;

  for (int32_t slot = 0; slot < world->unit_count; slot++)
    if (hv_unit_is_in (&world->units[slot], HV_SET_FIGHTERS + (int) side))
      count_unit (&of->census, outlook->setup, world, slot);
  of->production = hv_production_report (outlook->setup, world, side);
}

static bool
side_has (const HvOutlook *outlook, int side, HvOption option)
{
  const HvSideParams *params = &hv_setup_params (outlook->setup)->side[side];

  if (option == HV_OPTION_COMMANDER)
    return params->commander == HV_ADAPTIVE;
  return option != HV_OPTION_PRODUCTION || params->production;
}

static void
add_figures (HvSheet *sheet, const HvOutlook *outlook, const Side *sides, const Entry *figures)
{
  for (const Entry *figure = figures; figure->fill != NULL; figure++)
    {
      if (!hv_world_has_option (outlook->world, figure->option))
        continue;

      HvRow *row = hv_sheet_add_row (sheet, HV_SIDE_COUNT, _ (figure->label), _ (figure->help));

      for (int side = 0; side < HV_SIDE_COUNT; side++)
        if (!hv_outlook_knows (outlook, side))
          hv_figure_set_unknown (&row->cells[side]);
        else if (!side_has (outlook, side, figure->option))
          hv_figure_set_absent (&row->cells[side]);
        else
          figure->fill (&row->cells[side], &sides[side]);
    }
}

static void
add_forts (HvSheet *sheet, const HvOutlook *outlook)
{
  int counts[HV_SIDE_COUNT], levels[HV_SIDE_COUNT] = { 0 };
  HvFortReport forts[HV_FORTS_PER_SIDE];
  HvRow *row = hv_sheet_add_row (
      sheet, HV_SIDE_COUNT, _ ("Standing"),
      _ ("Forts of level 1 or more. Of the enemy’s, a side counts those that it has found."));

  for (int side = 0; side < HV_SIDE_COUNT; side++)
    {
      counts[side] =
          hv_standing_forts (outlook->setup, outlook->world, side, outlook->viewer, forts);
      for (int i = 0; i < counts[side]; i++)
        levels[side] += forts[i].level;
      hv_figure_printf (
          &row->cells[side],
          hv_outlook_knows (outlook, side) ? "%d" : ngettext ("%d found", "%d found", counts[side]),
          counts[side]);
    }

  row = hv_sheet_add_row (sheet, HV_SIDE_COUNT, _ ("Levels in all"),
                          _ ("The sum of those forts’ levels; the enemy’s as last seen."));
  for (int side = 0; side < HV_SIDE_COUNT; side++)
    hv_figure_printf (&row->cells[side], "%d", levels[side]);
}

void
hv_brief_add_side_rules (HvSheet *sheet, const HvOutlook *outlook)
{
  Side sides[HV_SIDE_COUNT] = { 0 };

  if (outlook->world->options_on == 0)
    return;
  for (int side = 0; side < HV_SIDE_COUNT; side++)
    if (hv_outlook_knows (outlook, side))
      take_stock (&sides[side], outlook, side);

  hv_sheet_add_section (sheet, _ ("Troops"));
  add_figures (sheet, outlook, sides, troop_figures);
  hv_sheet_drop_empty_section (sheet);

  hv_sheet_add_section (sheet, _ ("Forts"));
  if (hv_world_has_option (outlook->world, HV_OPTION_FORTS))
    add_forts (sheet, outlook);
  add_figures (sheet, outlook, sides, engineer_figures);
  hv_sheet_drop_empty_section (sheet);

  hv_sheet_add_section (sheet, _ ("Production"));
  add_figures (sheet, outlook, sides, production_figures);
  hv_sheet_drop_empty_section (sheet);
}
