/* One unit. Of an enemy, a side learns only what can be seen from outside. */
#include <glib/gi18n.h>

#include "briefing/briefing.h"
#include "briefing/rules.h"

static void
add_bar (HvSheet *sheet, int32_t value_pct, const char *label, const char *help)
{
  if (value_pct == HV_NONE)
    return;

  HvFigure *cell = hv_sheet_add_figure (sheet, label, help);

  hv_figure_set_percent (cell, value_pct);
  cell->bar_pct = value_pct;
  cell->mark = (HvMark) hv_bar_level (value_pct);
}

static void
add_activity (HvSheet *sheet, const HvUnit *unit, const HvUnitReport *report)
{
  HvName status = hv_status_names[report->status];

  if (unit->life == HV_ALIVE && hv_type_is (unit->type, HV_TRAIT_STRUCTURE))
    return;
  if (report->status == HV_STATUS_ENGAGING && hv_type_is (unit->type, HV_TRAIT_AIR))
    status.help = N_ ("It is making a run at a target.");
  hv_sheet_add_state (sheet, _ ("Status"), _ ("What the unit is doing, or why it is not moving."),
                      &status);
  if (unit->life != HV_ALIVE)
    return;
  if (report->fire != HV_FIRE_UNARMED)
    hv_sheet_add_state (sheet, _ ("Fire"), _ ("Whether the unit is firing, and if not, why."),
                        &hv_fire_state_names[report->fire]);
  if (report->supply != HV_SUPPLY_NOT_NEEDED)
    hv_sheet_add_state (
        sheet, _ ("Supply"),
        _ ("Whether it can draw on a stocked point on its own bank, within reach and with "
           "no enemy in between."),
        &hv_supply_state_names[report->supply]);
  hv_figure_printf (hv_sheet_add_figure (sheet, _ ("Orders"), _ ("What it has been told to do.")),
                    "%s", _ (hv_task_names[unit->task].label));
}

static void
add_morale (HvSheet *sheet, const HvUnitReport *report)
{
  add_bar (sheet, report->cohesion_pct, _ ("Cohesion"),
           _ ("It falls with damage and with friends lost nearby. At 25 or less the unit stops "
              "moving and firing, to reorganize."));
  add_bar (sheet, HV_POINTS (100) - report->suppression_pct, _ ("Steadiness"),
           _ ("100 less its suppression."));

  HvRow *row = hv_sheet_add_row (sheet, 1, _ ("Suppression"),
                                 _ ("Pressure from fire, from 0 to 100. It does no damage and "
                                    "fades, but slows the unit, and at 70 pins infantry."));

  row->is_detail = true;
  hv_figure_printf (row->cells, "%d",
                    100 - hv_whole_percent (HV_POINTS (100) - report->suppression_pct));
}

static void
add_loads (HvSheet *sheet, const HvWorld *world, int32_t slot, const HvUnitReport *report)
{
  int side = world->units[slot].side;

  add_bar (sheet, report->ammo_pct, _ ("Ammunition"),
           _ ("How full its load is. This is a share of its capacity, and not a count of shots."));
  add_bar (sheet, report->fuel_pct, _ ("Fuel"), _ ("How full its tank is."));
  if (hv_type_is (world->units[slot].type, HV_TRAIT_CARGO))
    hv_figure_printf (
        hv_sheet_add_figure (sheet, _ ("Cargo"),
                             _ ("The supply points aboard, and the most it can take.")),
        _ ("%d / %d SP"), hv_whole_stock (report->cargo), hv_whole_stock (report->cargo_capacity));
  for (int store = 0; store < HV_STORE_COUNT; store++)
    if (world->forces[side].sites[store] == slot)
      hv_figure_set_stock (hv_sheet_add_figure (sheet, _ ("Stock"), _ ("Supply points held here.")),
                           world->ledgers[side].stores[store]);
}

static void
add_weapon (HvSheet *sheet, const HvOutlook *outlook, int32_t slot, const HvUnitReport *report)
{
  const HvUnit *unit = &outlook->world->units[slot];
  HvFigure *cell;

  if (unit->type == HV_DRONE)
    hv_figure_printf (hv_sheet_add_figure (sheet, _ ("Sensor"),
                                           _ ("A drone has no weapon. Whatever it sees becomes a "
                                              "contact for its whole side.")),
                      "%s", _ ("Shares its sightings"));
  if (!hv_type_is (unit->type, HV_TRAIT_COMBAT))
    return;

  cell = hv_sheet_add_figure (sheet, _ ("Weapon range"),
                              _ ("Its type’s reach in map units (u), drawn as a ring. A target "
                                 "must still be sighted, and direct fire needs a clear line."));
  if (report->min_range > 0)
    hv_figure_printf (cell, _ ("%d–%d u"), report->min_range / HV_MAP_UNIT,
                      report->range / HV_MAP_UNIT);
  else
    hv_figure_printf (cell, _ ("%d u"), report->range / HV_MAP_UNIT);

  cell = hv_sheet_add_figure (sheet, _ ("Kills"),
                              _ ("Units whose destruction is credited to this one. A side counts "
                                 "only those that it saw destroyed."));
  if (hv_outlook_knows (outlook, unit->side))
    hv_figure_printf (cell, "%d", hv_outlook_kills (outlook, slot));
  else
    hv_figure_set_unknown (cell);
}

static void
add_ground (HvSheet *sheet, const HvUnitReport *report)
{
  const HvName *footprint = &hv_footprint_names[report->footprint];

  hv_figure_printf (hv_sheet_add_figure (sheet, _ ("Terrain"), _ ("The ground where it is.")), "%s",
                    _ (hv_ground_names[report->ground].label));
  hv_figure_set_percent (hv_sheet_add_figure (sheet, _ ("Protection"),
                                              _ ("The share of each hit’s damage that cover takes "
                                                 "away here. Armour is separate.")),
                         report->protection_pct);
  hv_figure_printf (hv_sheet_add_figure (sheet, _ ("Ground interaction"), _ (footprint->help)),
                    "%s", _ (footprint->label));
}

static const char *
explain_health (const HvOutlook *outlook, int side)
{
  if (hv_setup_params (outlook->setup)->side[side].production)
    return _ ("What is left of its type’s full health. At 0% it is destroyed; until then, "
              "replacements may mend it. Each bar is good above 60%, low above 30%, and otherwise "
              "critical.");
  return _ ("What is left of its type’s full health. At 0% it is destroyed, and nothing mends "
            "it. Each bar is good above 60%, low above 30%, and otherwise critical.");
}

HvSheet *
hv_brief_unit (const HvOutlook *outlook, int32_t slot)
{
  static const HvName contact = { "contact", N_ ("Enemy contact"),
                                  N_ ("Its orders, nerve and loads cannot be seen.") };
  HvSheet *sheet = hv_sheet_new ();

  if (!hv_outlook_sees (outlook, slot))
    return sheet;

  const HvUnit *unit = &outlook->world->units[slot];
  HvUnitReport report = hv_unit_report (outlook->setup, outlook->world, slot);
  bool is_known = hv_outlook_knows (outlook, unit->side), is_alive = unit->life == HV_ALIVE;

  hv_sheet_add_section (sheet, NULL);
  if (is_known || !is_alive)
    add_activity (sheet, unit, &report);
  else
    hv_sheet_add_state (sheet, _ ("Status"), _ ("A side sees only the outside of an enemy."),
                        &contact);

  hv_sheet_add_section (sheet, _ ("Condition"));
  add_bar (sheet, report.health_pct, _ ("Health"), explain_health (outlook, unit->side));
  if (is_known && is_alive && !hv_type_is (unit->type, HV_TRAIT_STRUCTURE))
    add_morale (sheet, &report);
  if (is_known && is_alive)
    add_loads (sheet, outlook->world, slot, &report);
  if (is_alive)
    hv_brief_add_unit_rules (sheet, outlook, slot);

  hv_sheet_add_section (sheet, _ ("Details"));
  add_weapon (sheet, outlook, slot, &report);
  add_ground (sheet, &report);
  return sheet;
}
