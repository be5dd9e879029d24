/* Both sides' forces and supply, next to each other. */
#include <glib/gi18n.h>

#include "briefing/briefing.h"
#include "briefing/rules.h"

typedef struct
{
  HvSideReport report;
  const HvLedger *ledger;
  HvSide side;
} Side;

/* Defines the function that fills a side's cell; its body has `cell` and `of`. */
#define FIGURE(name) static void name (HvFigure *cell, const Side *of)

typedef struct
{
  void (*fill) (HvFigure *cell, const Side *of);
  const char *label, *help;
} Entry;

FIGURE (suppressed) { hv_figure_printf (cell, "%d", of->report.suppressed); }

FIGURE (reorganizing) { hv_figure_printf (cell, "%d", of->report.reorganizing); }

FIGURE (contacts) { hv_figure_printf (cell, "%d", of->report.contacts); }

FIGURE (rail_reserve) { hv_figure_set_stock (cell, of->ledger->stores[HV_STORE_RAIL]); }

FIGURE (next_convoy)
{
  if (of->report.next_convoy_in == HV_NONE)
    hv_figure_set_absent (cell);
  else
    hv_figure_set_countdown (cell, of->report.next_convoy_in);
}

FIGURE (depot)
{
  hv_figure_set_stock (cell, of->ledger->stores[HV_STORE_DEPOT]);
  cell->mark = (HvMark) hv_depot_level (of->ledger->stores[HV_STORE_DEPOT]);
}

FIGURE (received) { hv_figure_set_stock (cell, of->ledger->received); }

FIGURE (trucks)
{
  hv_figure_printf (cell, "%d / %d", of->report.trucks_outbound, of->report.trucks_returning);
}

FIGURE (forward_point)
{
  hv_figure_set_stock (cell, of->report.forward_stock);
  cell->mark = (HvMark) hv_forward_level (of->report.forward_stock);
}

FIGURE (delivered) { hv_figure_set_stock (cell, of->ledger->delivered); }

FIGURE (relay)
{
  if (of->report.has_relay)
    hv_figure_set_stock (cell, of->ledger->stores[HV_STORE_FORWARD]);
  else
    hv_figure_set_absent (cell);
}

FIGURE (north_deliveries)
{
  if (of->report.has_relay || of->ledger->north_delivered > 0)
    hv_figure_set_stock (cell, of->ledger->north_delivered);
  else
    hv_figure_set_absent (cell);
}

FIGURE (connected)
{
  hv_figure_printf (cell, "%d / %d", of->report.connected, of->report.needing_supply);
}

FIGURE (ammunition)
{
  hv_figure_set_percent (cell, of->report.ammo_pct);
  cell->mark = (HvMark) hv_ammo_level (of->report.ammo_pct);
}

FIGURE (tanks_to_come) { hv_figure_printf (cell, "%d", of->report.waiting[HV_TANK]); }

FIGURE (ifvs_to_come) { hv_figure_printf (cell, "%d", of->report.waiting[HV_IFV]); }

FIGURE (squads_to_come) { hv_figure_printf (cell, "%d", of->report.waiting[HV_INFANTRY]); }

FIGURE (waves) { hv_figure_printf (cell, "%d", of->report.waves_left); }

static const Entry front_figures[] = {
  { ammunition, N_ ("Ammunition"),
    N_ ("The mean of how full each living armed unit’s load is, aircraft included. Good from 60%, "
        "low from 30%, and critical below that.") },
  { connected, N_ ("In supply"),
    N_ ("Living ground combat units that can draw on a stocked supply point, out of all of "
        "them.") },
  { suppressed, N_ ("Suppressed"),
    N_ ("Living combat units with suppression of 70 or more. Only infantry is pinned by it.") },
  { reorganizing, N_ ("Reorganizing"),
    N_ ("Living combat units with cohesion of 25 or less. They may be suppressed as well.") },
  { contacts, N_ ("Enemy contacts"),
    N_ ("Enemy units that this side sees at present. There may be many more.") },
  { NULL },
};

static const Entry supply_figures[] = {
  { rail_reserve, N_ ("Rail reserve"),
    N_ ("Supply points (SP) that have yet to leave the railhead. Nothing refills them.") },
  { next_convoy, N_ ("Next convoy"),
    N_ ("Time until the railhead next tries to send a convoy, at 110 SP a truck. None comes once "
        "the reserve is spent, or the railhead or depot is lost.") },
  { depot, N_ ("Rear depot"),
    N_ ("Stock in the rear depot now. Good from 300 SP, low from 100, and critical below that.") },
  { received, N_ ("Received"),
    N_ ("All that convoys have brought to the depot so far, including what has since gone.") },
  { trucks, N_ ("Trucks out / back"),
    N_ ("Supply trucks driving forward with a load, and driving back. Those loading or unloading "
        "count as neither.") },
  { forward_point, N_ ("Forward point"),
    N_ ("Stock now at the side’s furthest point: for Ember, the north-bank point once there is "
        "one. Good from 120 SP, low from 40, and critical below that.") },
  { delivered, N_ ("Delivered"),
    N_ ("All that trucks have unloaded at forward points and the relay so far, including what has "
        "since been used.") },
  { relay, N_ ("South-bank relay"),
    N_ ("Stock left at Ember’s first forward point, which becomes a relay when the north-bank "
        "point is set up.") },
  { north_deliveries, N_ ("Delivered north"),
    N_ ("All that Ember’s trucks have unloaded at the north-bank point so far.") },
  { NULL },
};

static const Entry reinforcement_figures[] = {
  { waves, N_ ("Waves left"), N_ ("Scheduled waves that have yet to arrive.") },
  { squads_to_come, N_ ("Squads to come"), N_ ("Squads in all the waves still to arrive.") },
  { tanks_to_come, N_ ("Tanks to come"), N_ ("Tanks in all the waves still to arrive.") },
  { ifvs_to_come, N_ ("IFVs to come"), N_ ("IFVs in all the waves still to arrive.") },
  { NULL },
};

static void
add_figures (HvSheet *sheet, const HvOutlook *outlook, const Side *sides, const Entry *figures)
{
  for (const Entry *figure = figures; figure->fill != NULL; figure++)
    {
      HvRow *row = hv_sheet_add_row (sheet, HV_SIDE_COUNT, _ (figure->label), _ (figure->help));

      for (int side = 0; side < HV_SIDE_COUNT; side++)
        if (hv_outlook_knows (outlook, side))
          figure->fill (&row->cells[side], &sides[side]);
        else
          hv_figure_set_unknown (&row->cells[side]);
    }
}

static void
fill_count (HvFigure *cell, const HvOutlook *outlook, const Side *of, HvUnitType type)
{
  if (!hv_outlook_knows (outlook, of->side))
    {
      int seen = hv_outlook_count_seen (outlook, of->side, type);

      hv_figure_printf (cell, ngettext ("%d seen", "%d seen", seen), seen);
      cell->is_faint = seen == 0;
    }
  else if (of->report.entered[type] == 0)
    hv_figure_set_absent (cell);
  else
    hv_figure_printf (cell, "%d / %d", of->report.alive[type], of->report.entered[type]);
}

static void
add_count (HvSheet *sheet, const HvOutlook *outlook, const Side *sides, HvUnitType type)
{
  HvRow *row = hv_sheet_add_row (
      sheet, HV_SIDE_COUNT, _ (hv_unit_types[type].plural),
      _ ("Those alive, out of all that have entered so far. Infantry is counted in squads, and "
         "convoy trucks are left out. Of the enemy, a side counts only those it sees now."));

  for (int side = 0; side < HV_SIDE_COUNT; side++)
    fill_count (&row->cells[side], outlook, &sides[side], type);
}

static void
add_counts (HvSheet *sheet, const HvOutlook *outlook, const Side *sides)
{
  for (int type = 0; type <= HV_TRUCK; type++)
    {
      add_count (sheet, outlook, sides, type);
      if (type == HV_INFANTRY && hv_world_has_option (outlook->world, HV_OPTION_FORTS))
        add_count (sheet, outlook, sides, HV_ENGINEER);
    }
}

void
hv_brief_add_strength (HvSheet *sheet, const HvOutlook *outlook, bool is_headline)
{
  HvRow *row = hv_sheet_add_row (
      sheet, HV_SIDE_COUNT, _ ("Strength"),
      _ ("The health left in a side’s combat units, as a share of the full health of all that "
         "have entered, losses included. A wave counts once it arrives."));

  row->is_headline = is_headline;
  for (int side = 0; side < HV_SIDE_COUNT; side++)
    {
      HvFigure *cell = &row->cells[side];
      bool is_known = hv_outlook_knows (outlook, side);
      int32_t strength = is_known ? hv_strength_pct (outlook->setup, outlook->world, side) : 0;

      if (is_known)
        hv_figure_set_percent (cell, strength);
      else
        hv_figure_set_unknown (cell);
      cell->side = side;
      cell->bar_pct = is_headline ? strength : HV_NONE;
    }
}

HvSheet *
hv_brief_forces (const HvOutlook *outlook)
{
  HvSheet *sheet = hv_sheet_new ();
  Side sides[HV_SIDE_COUNT];

  for (int side = 0; side < HV_SIDE_COUNT; side++)
    sides[side] = (Side){ hv_side_report (outlook->setup, outlook->world, side),
                          &outlook->world->ledgers[side], side };

  hv_sheet_add_section (sheet, _ ("Front Line"));
  hv_brief_add_strength (sheet, outlook, true);
  add_figures (sheet, outlook, sides, front_figures);
  hv_brief_add_side_rules (sheet, outlook);
  hv_sheet_add_section (sheet, _ ("Units"));
  add_counts (sheet, outlook, sides);
  hv_sheet_add_section (sheet, _ ("Supply"));
  add_figures (sheet, outlook, sides, supply_figures);
  hv_sheet_add_section (sheet, _ ("Reinforcements"));
  add_figures (sheet, outlook, sides, reinforcement_figures);
  return sheet;
}
