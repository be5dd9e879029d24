/* A point on the map under the optional rules: its region, fort, position and road. */
#include <glib/gi18n.h>

#include "briefing/briefing.h"
#include "briefing/place-title.h"
#include "briefing/rules.h"
#include "engine/options/commander/inspect.h"
#include "engine/options/lines/inspect.h"
#include "engine/options/troops/inspect.h"

static void
add_region (HvSheet *sheet, const HvOutlook *outlook, HvPoint at)
{
  int32_t region = hv_region_under (outlook->setup, at);
  g_autofree char *title = hv_region_title_of (outlook->setup, region);

  hv_figure_printf (hv_sheet_add_figure (sheet, _ ("Region"),
                                         _ ("The named place on this bank that lies nearest.")),
                    "%s", title);
  for (int side = 0; side < HV_SIDE_COUNT; side++)
    if (hv_outlook_knows_plans (outlook, side))
      hv_brief_add_plan (sheet, side == HV_ATTACKER ? _ ("Ember’s plan") : _ ("Granite’s plan"),
                         hv_region_plan (outlook->world, side, region));
}

static void
add_command (HvSheet *sheet, const HvOutlook *outlook, HvSide side, HvPoint at)
{
  int32_t travel = hv_command_travel_to (outlook->setup, outlook->world, side, at);
  HvFigure *cell = hv_sheet_add_figure (
      sheet, side == HV_ATTACKER ? _ ("Ember’s command") : _ ("Granite’s command"),
      _ ("Whether the side’s headquarters reaches this spot, and the travel from there as a length "
         "of open ground."));

  if (travel == HV_NONE)
    hv_figure_printf (cell, "%s", _ ("Out of reach"));
  else
    hv_figure_printf (cell, _ ("In reach, %d u"), hv_whole_units (travel));
  cell->mark = travel != HV_NONE ? HV_MARK_GOOD : HV_MARK_LOW;
}

bool
hv_outlook_fort_at (const HvOutlook *outlook, HvSide owner, HvPoint at, HvFortReport *fort)
{
  HvFortReport forts[HV_FORTS_PER_SIDE];
  int32_t count = hv_standing_forts (outlook->setup, outlook->world, owner, outlook->viewer, forts);

  fort->level = 0;
  for (int32_t i = 0; i < count; i++)
    if (forts[i].level > fort->level && hv_within (forts[i].at, at, HV_FORT_RADIUS))
      *fort = forts[i];
  return fort->level > 0;
}

void
hv_brief_add_fort (HvSheet *sheet, const HvOutlook *outlook, const HvFortReport *fort)
{
  g_autofree char *title = hv_fort_title (outlook->setup, fort->number, fort->at, outlook->viewer);
  bool is_known = hv_outlook_knows (outlook, fort->side);

  hv_figure_printf (hv_sheet_add_figure (sheet, _ ("Fort"),
                                         _ ("Its level, from 1 to 10. A side knows an enemy’s fort "
                                            "as it last saw it.")),
                    _ ("Level %d"), fort->level);
  /* Translators: a fort's name, and a compass bearing */
  hv_sheet_note (sheet, _ ("%s faces %d°."), title, hv_angle_to_whole_degrees (fort->facing));
  hv_figure_printf (hv_sheet_add_detail (sheet, _ ("Holders"),
                                         _ ("The combat units inside it. It fires only if held.")),
                    is_known ? "%d" : ngettext ("%d seen", "%d seen", fort->holders),
                    fort->holders);
  hv_figure_set_factor (
      hv_sheet_add_detail (sheet, _ ("Damage taken"),
                           _ ("The factor on direct fire that comes in over its face.")),
      fort->shelter);
  hv_figure_set_factor (
      hv_sheet_add_detail (sheet, _ ("Damage dealt"),
                           _ ("The factor on its holders’ direct fire out over its face.")),
      fort->boost);
  hv_figure_set_chance (
      hv_sheet_add_detail (sheet, _ ("Chance to reduce"),
                           _ ("That an enemy engineer’s next try takes a level off it. Each try "
                              "betters the odds of the next.")),
      fort->assault_chance);
}

static void
add_garrison (HvSheet *sheet, const HvPositionReport *report)
{
  hv_figure_printf (hv_sheet_add_detail (sheet, _ ("Garrison"),
                                         _ ("The units that hold it, out of those that it wants.")),
                    "%d / %d", report->garrison, report->wanted);
  if (report->on_the_way > 0)
    hv_sheet_note (
        sheet, ngettext ("%d more is on the way.", "%d more are on the way.", report->on_the_way),
        report->on_the_way);

  HvFigure *cell = hv_sheet_add_detail (
      sheet, _ ("Upkeep"),
      _ ("The stock that it uses in a minute. It is marked low if the last payment went unmet."));

  hv_figure_set_stock (cell, report->appetite);
  cell->mark = report->is_short ? HV_MARK_LOW : HV_MARK_NONE;
}

gboolean
hv_position_is_idle (const HvPositionReport *report)
{
  return report->role == HV_POSITION_BROKEN || (report->garrison == 0 && report->wanted == 0);
}

const HvName *
hv_position_standing (const HvPositionReport *report)
{
  static const HvName empty = { "unmanned", N_ ("Unmanned"), N_ ("Nobody holds it.") };

  return hv_position_is_idle (report) && report->role != HV_POSITION_BROKEN
             ? &empty
             : &hv_position_role_names[report->role];
}

void
hv_brief_add_position (HvSheet *sheet, const HvOutlook *outlook, int32_t position)
{
  HvPositionReport report = hv_position_report (outlook->setup, outlook->world, position);
  g_autofree char *title = hv_position_title (outlook->setup, outlook->world, position);

  hv_figure_printf (hv_sheet_add_figure (sheet, _ ("Position"),
                                         _ ("One of the places that make up Granite’s line.")),
                    "%s", title);
  hv_sheet_add_state (sheet, _ ("Role"), _ ("The position’s part in the line."),
                      hv_position_standing (&report));
  if (hv_position_is_idle (&report))
    return;
  add_garrison (sheet, &report);
  hv_sheet_add_state (sheet, _ ("Supply road"), _ ("The road that joins the position to the rear."),
                      &hv_line_state_names[report.line])
      ->mark = report.line == HV_LINE_OPEN ? HV_MARK_GOOD : HV_MARK_LOW;

  g_autofree char *fallback =
      report.fallback != HV_NONE
          ? hv_position_title (outlook->setup, outlook->world, report.fallback)
          : g_strdup (_ ("Nowhere"));

  hv_figure_printf (
      hv_sheet_add_figure (sheet, _ ("Fallback"),
                           _ ("The position that would become the front if this one broke now.")),
      "%s", fallback);
}

int32_t
hv_outlook_position_at (const HvOutlook *outlook, HvPoint at)
{
  int32_t nearest = HV_NONE;
  int64_t least = INT64_MAX;

  if (!hv_outlook_knows (outlook, HV_DEFENDER))
    return HV_NONE;
  for (int32_t position = 0; position < hv_position_count (outlook->setup); position++)
    {
      HvPositionReport report = hv_position_report (outlook->setup, outlook->world, position);

      if (hv_within (report.centre, at, report.radius)
          && hv_distance_squared (report.centre, at) < least)
        {
          nearest = position;
          least = hv_distance_squared (report.centre, at);
        }
    }
  return nearest;
}

static void
add_wear_and_traffic (HvSheet *sheet, const HvRoadReport *report)
{
  if (report->wear > 0)
    {
      hv_figure_set_percent (
          hv_sheet_add_detail (sheet, _ ("Wear"), _ ("From shelling. At 100% it is severed.")),
          report->wear * 100);
      hv_figure_set_countdown (
          hv_sheet_add_detail (sheet, _ ("Mended in"), _ ("If no more shells fall on it.")),
          report->mended_in);
    }
  hv_figure_printf (
      hv_sheet_add_detail (sheet, _ ("Traffic"),
                           _ ("The vehicles on it, out of those that it takes freely.")),
      "%d / %d", report->traffic, report->capacity);
}

/* Traffic would tell a side of vehicles that it has not seen, and wear of shells. */
static void
add_road (HvSheet *sheet, const HvOutlook *outlook, int32_t road)
{
  static const HvName passable = { "passable", N_ ("Passable"), N_ ("It is not severed.") };
  HvRoadReport report = hv_road_report (outlook->setup, outlook->world, road);
  bool is_told = outlook->viewer == HV_NONE || report.state == HV_ROAD_SEVERED;
  HvFigure *cell = hv_sheet_add_state (
      sheet, _ ("Road"), _ ("The state of this stretch. A side knows only whether it is severed."),
      is_told ? &hv_road_state_names[report.state] : &passable);

  cell->mark = report.state == HV_ROAD_SEVERED            ? HV_MARK_CRITICAL
               : is_told && report.state != HV_ROAD_CLEAR ? HV_MARK_LOW
                                                          : HV_MARK_GOOD;
  if (outlook->viewer == HV_NONE)
    add_wear_and_traffic (sheet, &report);
}

void
hv_brief_add_roads (HvSheet *sheet, const HvOutlook *outlook)
{
  int counts[HV_ROAD_STATE_COUNT] = { 0 };

  if (!hv_world_has_option (outlook->world, HV_OPTION_ROAD_DAMAGE))
    return;
  for (int32_t road = 0; road < hv_setup_map (outlook->setup)->spec.road_count; road++)
    counts[hv_road_report (outlook->setup, outlook->world, road).state]++;

  hv_sheet_add_section (sheet, _ ("Stretches of Road"));
  for (int state = HV_ROAD_SEVERED; state > HV_ROAD_CLEAR; state--)
    {
      const HvName *name = &hv_road_state_names[state];
      HvFigure *cell = hv_sheet_add_figure (sheet, _ (name->label), _ (name->help));

      if (state == HV_ROAD_SEVERED || outlook->viewer == HV_NONE)
        hv_figure_printf (cell, "%d", counts[state]);
      else
        hv_figure_set_unknown (cell);
    }
}

static void
add_works (HvSheet *sheet, const HvOutlook *outlook, HvPoint at)
{
  int32_t road = hv_road_under (outlook->setup, at);
  int32_t position = hv_outlook_position_at (outlook, at);
  HvFortReport fort;

  hv_sheet_add_section (sheet, _ ("Works"));
  for (int side = 0; side < HV_SIDE_COUNT; side++)
    if (hv_outlook_fort_at (outlook, side, at, &fort))
      hv_brief_add_fort (sheet, outlook, &fort);
  if (position != HV_NONE)
    hv_brief_add_position (sheet, outlook, position);
  if (road != HV_NONE)
    add_road (sheet, outlook, road);
  hv_sheet_drop_empty_section (sheet);
}

void
hv_brief_add_ground (HvSheet *sheet, const HvOutlook *outlook, HvPoint at)
{
  hv_sheet_add_section (sheet, _ ("Command"));
  if (hv_world_has_option (outlook->world, HV_OPTION_COMMANDER))
    add_region (sheet, outlook, at);
  for (int side = 0; side < HV_SIDE_COUNT; side++)
    if (hv_world_has_option (outlook->world, HV_OPTION_COMMAND_RANGE)
        && hv_outlook_knows (outlook, side))
      add_command (sheet, outlook, side, at);
  hv_sheet_drop_empty_section (sheet);
  add_works (sheet, outlook, at);
}

HvSheet *
hv_brief_ground (const HvOutlook *outlook, HvPoint at)
{
  HvSheet *sheet = hv_sheet_new ();

  hv_brief_add_ground (sheet, outlook, at);
  return sheet;
}
