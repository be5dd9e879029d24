/* The village, the bridgehead, the crossings and the means to open or close them. */
#include <glib/gi18n.h>

#include "briefing/briefing.h"
#include "briefing/rules.h"

void
hv_brief_add_capture (HvSheet *sheet, const HvOutlook *outlook, bool is_headline)
{
  HvRow *row = hv_sheet_add_row (
      sheet, 1, _ ("Capture"),
      _ ("How far Ember has got in taking the village. It rises while ready infantry is there "
         "with no ready defender, and drains while only defenders are."));

  row->is_headline = is_headline;
  hv_figure_set_percent (row->cells, hv_capture_pct (outlook->world));
  row->cells->side = HV_ATTACKER;
  row->cells->bar_pct = is_headline ? hv_capture_pct (outlook->world) : HV_NONE;
}

void
hv_brief_add_conditions (HvSheet *sheet, const HvOutlook *outlook)
{
  static const char *const conditions[HV_CONDITION_COUNT][2] = {
    { N_ ("Village captured"), N_ ("Capture has reached 100%. Ember needs all four at once.") },
    { N_ ("North-bank point stands"),
      N_ ("Ember has set up a supply point at the bridgehead, and has not lost it.") },
    { N_ ("Stock delivered there"), N_ ("A truck has unloaded at the north-bank point.") },
    { N_ ("Stock still there"), N_ ("The north-bank point is not empty.") },
  };
  static const HvMark marks[] = { [HV_ANSWER_NO] = HV_MARK_UNMET,
                                  [HV_ANSWER_YES] = HV_MARK_MET,
                                  [HV_ANSWER_UNKNOWN] = HV_MARK_UNKNOWN };

  for (int i = 0; i < HV_CONDITION_COUNT; i++)
    hv_sheet_add_figure (sheet, _ (conditions[i][0]), _ (conditions[i][1]))->mark =
        marks[hv_outlook_condition (outlook, i)];
}

/* The true state would tell a side of enemies that it has not seen. */
static void
add_village (HvSheet *sheet, const HvOutlook *outlook)
{
  int state = outlook->world->objective.village;
  const char *help = _ ("Who has ready combat units in the village. A side is told only of the "
                        "enemies that it sees there.");

  if (outlook->viewer == HV_NONE || state == HV_VILLAGE_CAPTURED)
    {
      HvRow *row = hv_sheet_add_row (sheet, 1, _ ("Village"), help);

      hv_figure_printf (row->cells, "%s", _ (hv_village_state_names[state].label));
      row->note = _ (hv_village_state_names[state].help);
    }
  else
    hv_figure_printf (hv_sheet_add_figure (sheet, _ ("Village"), help), "%s",
                      hv_outlook_sees_enemy_in_village (outlook) ? _ ("Enemy seen there")
                                                                 : _ ("No enemy seen there"));
}

/* The timer stops for defenders that the attacker may not see, so only the observer has it. */
static void
add_bridgehead (HvSheet *sheet, const HvOutlook *outlook)
{
  HvFigure *cell = hv_sheet_add_figure (
      sheet, _ ("Bridgehead"),
      _ ("Ember’s north-bank point is set up once two ready units, one of them infantry, have "
         "held the site for the security time with no mobile defender near. The observer sees "
         "how much of that time has run."));
  HvAnswer stands = hv_outlook_condition (outlook, HV_CONDITION_POINT);
  int32_t security = hv_security_pct (outlook->setup, outlook->world);

  if (stands == HV_ANSWER_UNKNOWN)
    hv_figure_set_unknown (cell);
  else if (stands == HV_ANSWER_YES)
    hv_figure_printf (cell, "%s", _ ("Established"));
  else if (outlook->viewer == HV_NONE && security > 0)
    hv_figure_printf (cell, _ ("Securing, %d%%"), hv_whole_percent (security));
  else
    hv_figure_printf (cell, "%s", _ ("Not established"));
}

/* It is read from where the attackers truly are. */
static void
add_phase (HvSheet *sheet, const HvOutlook *outlook)
{
  HvPhase phase = hv_phase (outlook->setup, outlook->world);
  HvFigure *cell = hv_sheet_add_figure (
      sheet, _ ("Phase"),
      _ ("A description of how far the attack has got. It has no effect on the battle."));

  if (hv_outlook_knows (outlook, HV_ATTACKER) || phase == HV_PHASE_ENDED)
    hv_figure_printf (cell, "%s", _ (hv_phase_names[phase].label));
  else
    hv_figure_set_unknown (cell);
}

static void
add_ford (HvSheet *sheet, const HvCrossingSpec *spec, const HvCrossingReport *report)
{
  bool is_on_foot = spec->role == HV_FOOT_FORD;
  HvFigure *cell = hv_sheet_add_figure (
      sheet, spec->name,
      is_on_foot ? _ ("Only infantry can wade this ford. Rain closes it.")
                 : _ ("Any ground unit can wade this ford, slowly. Rain closes it."));

  hv_figure_printf (cell, "%s",
                    report->is_open && is_on_foot
                        ? _ ("Infantry only")
                        : _ (hv_crossing_state_names[report->state].label));
  cell->mark = report->is_open ? HV_MARK_GOOD : HV_MARK_CRITICAL;
}

static void
add_progress (HvSheet *sheet, const HvCrossingReport *report)
{
  bool is_work = report->work != HV_WORK_NONE;
  HvFigure *cell = hv_sheet_add_figure (
      sheet, is_work ? _ (hv_work_names[report->work].label) : _ ("Decision to demolish"),
      is_work ? _ ("Whose work it is, and how much of it is done. This is not the bridge’s health.")
              : _ ("How much of Granite’s demolition delay has run."));

  cell->side = is_work ? report->work_side : HV_DEFENDER;
  cell->bar_pct = report->progress_pct;
  hv_figure_printf (cell, _ ("%s, %d%%"), _ (hv_side_names[cell->side].label),
                    hv_whole_percent (report->progress_pct));
}

static void
add_bridge (HvSheet *sheet, const HvCrossingSpec *spec, const HvCrossingReport *report)
{
  const HvName *state = &hv_crossing_state_names[report->state];
  HvRow *row = hv_sheet_add_row (
      sheet, 1, spec->name,
      _ ("The bridge’s structural health. Below 60% it slows traffic, and at 0% it is closed."));

  hv_figure_set_percent (row->cells, report->health_pct);
  row->cells->bar_pct = report->health_pct;
  row->cells->mark = !report->is_open     ? HV_MARK_CRITICAL
                     : report->is_damaged ? HV_MARK_LOW
                                          : HV_MARK_GOOD;

  row = hv_sheet_add_row (sheet, 1, _ (state->label), _ (state->help));
  row->is_detail = true;
  if (report->queue_length > 0)
    hv_figure_printf (row->cells, ngettext ("%d waiting", "%d waiting", report->queue_length),
                      report->queue_length);
  if (report->work != HV_WORK_NONE || report->state == HV_CROSSING_DECIDING)
    add_progress (sheet, report);
}

static void
add_crossings (HvSheet *sheet, const HvOutlook *outlook, bool bridges)
{
  const HvMapSpec *map = &hv_setup_map (outlook->setup)->spec;

  for (int32_t i = 0; i < map->crossing_count; i++)
    if (hv_role_is_bridge (map->crossings[i].role) == bridges)
      {
        HvCrossingReport report =
            hv_crossing_report (outlook->setup, outlook->world, i, outlook->viewer);

        (bridges ? add_bridge : add_ford) (sheet, &map->crossings[i], &report);
      }
}

static void
add_engineering (HvSheet *sheet, const HvOutlook *outlook)
{
  static const struct
  {
    size_t offset; /* in HvForce */
    int user;      /* the only side that can use it, or HV_NONE */
    const char *label, *help;
  } resources[] = {
    { offsetof (HvForce, demolitions), HV_DEFENDER, N_ ("Demolitions"),
      N_ ("Demolition allocations not yet used. Each blows one bridge.") },
    { offsetof (HvForce, repair_kits), HV_NONE, N_ ("Repair kits"),
      N_ ("Kits not yet used. A restoration takes one, and 60 SP, when it starts.") },
    { offsetof (HvForce, bridge_kits), HV_ATTACKER, N_ ("Bridge kits"),
      N_ ("Kits not yet used. A temporary deck takes one, and 80 SP, when it is started.") },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (resources); i++)
    {
      HvRow *row =
          hv_sheet_add_row (sheet, HV_SIDE_COUNT, _ (resources[i].label), _ (resources[i].help));

      for (int side = 0; side < HV_SIDE_COUNT; side++)
        if (resources[i].user == (int) hv_enemy_of (side))
          hv_figure_set_absent (&row->cells[side]);
        else if (!hv_outlook_knows (outlook, side))
          hv_figure_set_unknown (&row->cells[side]);
        else
          hv_figure_printf (
              &row->cells[side], "%d",
              G_STRUCT_MEMBER (int32_t, &outlook->world->forces[side], resources[i].offset));
    }
}

static void
add_tallies (HvSheet *sheet, const HvOutlook *outlook)
{
  HvFigure *cell = hv_sheet_add_figure (
      sheet, _ ("Visible wrecks"),
      _ ("Dead vehicle hulls that can be seen in this view. Squads and structures leave none."));

  hv_figure_printf (cell, "%d",
                    hv_visible_wrecks (outlook->setup, outlook->world, outlook->viewer));
  cell = hv_sheet_add_figure (sheet, _ ("Suppression events"),
                              _ ("Times that a unit’s suppression has risen to 70 or more. One "
                                 "unit can count many times. A side counts only its own."));
  if (outlook->viewer == HV_NONE)
    hv_figure_printf (cell, "%d", (int) outlook->world->tally.suppression_events);
  else
    hv_figure_printf (cell, _ ("%d (own)"),
                      hv_outlook_count_own (outlook, HV_EVENT_SUPPRESSED, HV_NONE));
}

HvSheet *
hv_brief_objective (const HvOutlook *outlook)
{
  HvSheet *sheet = hv_sheet_new ();

  hv_sheet_add_section (sheet, NULL);
  hv_brief_add_capture (sheet, outlook, true);
  add_village (sheet, outlook);
  add_bridgehead (sheet, outlook);
  add_phase (sheet, outlook);
  hv_sheet_add_section (sheet, _ ("Ember’s Conditions of Victory"));
  hv_brief_add_conditions (sheet, outlook);
  hv_brief_add_plans (sheet, outlook);
  hv_brief_add_front (sheet, outlook);
  hv_sheet_add_section (sheet, _ ("Crossings"));
  add_crossings (sheet, outlook, true);
  add_crossings (sheet, outlook, false);
  hv_sheet_add_section (sheet, _ ("Engineering"));
  add_engineering (sheet, outlook);
  hv_sheet_add_section (sheet, _ ("On the Field"));
  add_tallies (sheet, outlook);
  hv_brief_add_roads (sheet, outlook);
  return sheet;
}
