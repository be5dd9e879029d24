/* What the commanders intend, and how the defender's front stands. */
#include <glib/gi18n.h>

#include "briefing/place-title.h"
#include "briefing/rules.h"
#include "engine/options/commander/inspect.h"
#include "engine/options/lines/inspect.h"

bool
hv_outlook_knows_plans (const HvOutlook *outlook, int side)
{
  return hv_setup_params (outlook->setup)->side[side].commander == HV_ADAPTIVE
         && hv_outlook_knows (outlook, side);
}

static int
whole_strength (int32_t strength)
{
  return strength > 0 ? MAX ((strength + HV_STRENGTH_PER_POINT / 2) / HV_STRENGTH_PER_POINT, 1) : 0;
}

char *
hv_strengths_describe (int32_t own, int32_t enemy)
{
  if (enemy == 0)
    /* Translators: a side's strength in a region */
    return g_strdup_printf (_ ("%d against no known enemy"), whole_strength (own));
  /* Translators: a side's strength in a region, and its enemy's */
  return g_strdup_printf (_ ("%d against %d"), whole_strength (own), whole_strength (enemy));
}

void
hv_brief_add_plan (HvSheet *sheet, const char *label, const HvRegionPlan *plan)
{
  const HvName *kind = &hv_plan_names[plan->plan];
  HvFigure *cell = hv_sheet_add_figure (sheet, label, _ (kind->help));
  g_autofree char *odds = hv_strengths_describe (plan->own, plan->enemy);

  hv_figure_printf (cell, "%s", _ (kind->label));
  cell->is_faint = plan->plan == HV_PLAN_NONE;
  if (plan->plan != HV_PLAN_NONE)
    /* Translators: a sentence with the reason for a plan, and odds such as “310 against 140” */
    hv_sheet_note (sheet, _ ("%s Now %s."), _ (hv_plan_reason_names[plan->reason].label), odds);
}

static void
add_plans_of (HvSheet *sheet, const HvOutlook *outlook, HvSide side)
{
  bool has_any = false;

  hv_sheet_add_section (sheet, side == HV_ATTACKER ? _ ("Ember’s Plans") : _ ("Granite’s Plans"));
  for (int32_t region = 0; region < hv_commander_regions (outlook->setup)->count; region++)
    {
      const HvRegionPlan *plan = hv_region_plan (outlook->world, side, region);

      if (plan->plan == HV_PLAN_NONE)
        continue;
      hv_brief_add_plan (sheet, hv_sheet_keep (sheet, hv_region_title_of (outlook->setup, region)),
                         plan);
      has_any = true;
    }
  if (!has_any)
    hv_sheet_add_figure (sheet, _ ("No plans at present"),
                         _ ("The commander reviews its plans every few seconds."));
}

void
hv_brief_add_plans (HvSheet *sheet, const HvOutlook *outlook)
{
  for (int side = 0; side < HV_SIDE_COUNT; side++)
    if (hv_outlook_knows_plans (outlook, side))
      add_plans_of (sheet, outlook, side);
}

static void
add_budget (HvSheet *sheet, const HvOutlook *outlook)
{
  HvBudgetReport budget = hv_budget_report (outlook->setup, outlook->world);

  hv_figure_printf (
      hv_sheet_add_figure (sheet, _ ("Construction budget"),
                           _ ("The length of supply road that Granite may still lay, out of all "
                              "that it ever may.")),
      _ ("%d / %d u"), budget.left, budget.budget);
  hv_figure_printf (
      hv_sheet_add_detail (sheet, _ ("Written off"),
                           _ ("Road that is severed or given up, and is still charged.")),
      _ ("%d u"), budget.written_off);
}

static void
add_standing (HvSheet *sheet, const HvOutlook *outlook, int32_t position)
{
  HvPositionReport report = hv_position_report (outlook->setup, outlook->world, position);
  const HvName *role = hv_position_standing (&report);
  HvFigure *cell = hv_sheet_add_figure (
      sheet, hv_sheet_keep (sheet, hv_position_title (outlook->setup, outlook->world, position)),
      _ ("A position’s role, and its garrison out of the units that it wants. It is marked low "
         "while no open supply road reaches it."));

  if (hv_position_is_idle (&report))
    {
      hv_figure_printf (cell, "%s", _ (role->label));
      cell->mark = report.role == HV_POSITION_BROKEN ? HV_MARK_CRITICAL : HV_MARK_NONE;
      return;
    }
  /* Translators: a position's role, its garrison, and the garrison that it wants */
  hv_figure_printf (cell, _ ("%s, %d / %d"), _ (role->label), report.garrison, report.wanted);
  cell->mark = report.line == HV_LINE_OPEN ? HV_MARK_GOOD : HV_MARK_LOW;
}

void
hv_brief_add_front (HvSheet *sheet, const HvOutlook *outlook)
{
  if (!hv_world_has_option (outlook->world, HV_OPTION_FALLBACK)
      || !hv_outlook_knows (outlook, HV_DEFENDER))
    return;

  hv_sheet_add_section (sheet, _ ("Granite’s Positions"));
  add_budget (sheet, outlook);
  for (int32_t position = hv_position_count (outlook->setup) - 1; position >= 0; position--)
    add_standing (sheet, outlook, position);
}
