/* One unit under the optional rules. Of an enemy, a side sees only the fort that it stands in. */
#include <glib/gi18n.h>

#include "briefing/place-title.h"
#include "briefing/rules.h"
#include "engine/options/commander/inspect.h"
#include "engine/options/lines/inspect.h"
#include "engine/options/production/inspect.h"
#include "engine/options/troops/inspect.h"

static void
add_progress (HvSheet *sheet, const char *label, const char *help, int32_t value_pct, int side)
{
  HvFigure *cell = hv_sheet_add_figure (sheet, label, help);

  hv_figure_set_percent (cell, value_pct);
  cell->bar_pct = value_pct;
  cell->side = side;
}

static void
add_assignment (HvSheet *sheet, const HvOutlook *outlook, int32_t slot)
{
  HvAssignmentReport report = hv_assignment_report (outlook->setup, outlook->world, slot);
  int side = outlook->world->units[slot].side;

  if (report.duty == HV_DUTY_NONE)
    return;

  g_autofree char *region = hv_region_title_of (outlook->setup, report.region);

  hv_sheet_add_state (sheet, _ ("Duty"), _ ("What its commander wants of it."),
                      &hv_duty_names[report.duty]);
  hv_figure_printf (hv_sheet_add_figure (sheet, _ ("Region"), _ ("Where its commander wants it.")),
                    "%s", region);
  if (report.duty == HV_DUTY_FIGHT)
    hv_brief_add_plan (sheet, _ ("Plan"), hv_region_plan (outlook->world, side, report.region));
  add_progress (sheet, _ ("Dug in"),
                _ ("Its work on cover where it has halted. This protects it only at 100%, and is "
                   "lost when it moves."),
                report.dug_in_pct, side);
}

static void
add_command (HvSheet *sheet, const HvOutlook *outlook, int32_t slot)
{
  HvCommandReport report = hv_command_report (outlook->setup, outlook->world, slot);

  if (!report.applies)
    return;

  HvFigure *cell = hv_sheet_add_figure (
      sheet, _ ("Command"),
      _ ("Beyond its headquarters’ reach, a unit takes orders late and recovers slowly. Travel is "
         "counted as a length of open ground."));

  hv_figure_printf (cell, "%s", report.is_in_command ? _ ("In command") : _ ("Out of command"));
  cell->mark = report.is_in_command ? HV_MARK_GOOD : HV_MARK_LOW;
  if (!report.has_headquarters)
    hv_sheet_note (sheet, "%s", _ ("Its side has no headquarters."));
  else if (report.travel != HV_NONE)
    hv_sheet_note (sheet, _ ("It is %d u of travel from headquarters, which reaches %d u."),
                   hv_whole_units (report.travel), hv_whole_units (report.reach));
  else
    hv_sheet_note (sheet, _ ("Headquarters reaches only %d u of travel."),
                   hv_whole_units (report.reach));
  if (report.orders_in > 0)
    hv_figure_set_countdown (
        hv_sheet_add_detail (sheet, _ ("Order arrives in"), _ ("It waits where it is until then.")),
        report.orders_in);
  if (report.by_isolation != HV_MILLI)
    hv_figure_set_factor (
        hv_sheet_add_detail (sheet, _ ("Recovery"),
                             _ ("The factor on how fast it recovers while out of command.")),
        report.by_isolation);
}

static void
add_fatigue (HvSheet *sheet, const HvOutlook *outlook, int32_t slot)
{
  HvFatigueReport report = hv_fatigue_report (outlook->setup, outlook->world, slot);

  if (!report.applies)
    return;

  HvFigure *cell = hv_sheet_add_figure (sheet, _ ("Fatigue"),
                                        _ ("Moving and fighting raise it, and rest lowers it."));

  hv_figure_printf (cell, report.is_tired ? _ ("%d%%, tired") : _ ("%d%%"),
                    hv_whole_percent (report.fatigue_pct));
  cell->bar_pct = report.fatigue_pct;
  cell->mark = report.is_tired ? HV_MARK_LOW : HV_MARK_GOOD;
  hv_figure_printf (hv_sheet_add_detail (sheet, _ ("Exertion"), _ ("What tires or rests it now.")),
                    "%s", _ (hv_exertion_names[report.exertion].label));
  hv_figure_set_factor (
      hv_sheet_add_detail (sheet, _ ("Speed"), _ ("The factor that fatigue puts on its speed.")),
      report.speed_factor);
  hv_figure_set_factor (
      hv_sheet_add_detail (sheet, _ ("Aim"), _ ("The factor that fatigue puts on its hit chance.")),
      report.aim_factor);
}

static void
add_lift (HvSheet *sheet, const char *label, const char *help, const HvSupportReport *report)
{
  /* Translators: a hit chance without a supporter, and with one */
  hv_figure_printf (hv_sheet_add_figure (sheet, label, help), _ ("%.1f%% → %.1f%%"),
                    report->base_alone / 10.0, report->base / 10.0);
}

static void
add_support (HvSheet *sheet, const HvOutlook *outlook, int32_t slot)
{
  const char *help = _ ("Its base chance to hit alone, and with its supporter.");
  HvSupportReport report = hv_support_report (outlook->setup, outlook->world, slot);

  if (!report.applies)
    return;
  if (report.supporter == HV_NONE)
    {
      hv_figure_set_chance (hv_sheet_add_figure (sheet, _ ("Hit chance"), help), report.base);
      hv_sheet_note (sheet, "%s", _ ("It has no supporter."));
    }
  else
    {
      g_autofree char *name = hv_outlook_name_unit (outlook, report.supporter);

      add_lift (sheet, _ ("Hit chance"), help, &report);
      hv_sheet_note (sheet, _ ("It is supported by %s."), name);
    }
  if (report.supports != HV_NONE)
    {
      g_autofree char *name = hv_outlook_name_unit (outlook, report.supports);
      HvSupportReport other = hv_support_report (outlook->setup, outlook->world, report.supports);

      add_lift (sheet, _ ("Support given"),
                _ ("The other unit’s base chance to hit alone, and with this one."), &other);
      hv_sheet_note (sheet, _ ("It supports %s."), name);
    }
}

static void
add_intake (HvSheet *sheet, const HvOutlook *outlook, int32_t slot)
{
  HvIntakeReport report = hv_intake_report (outlook->setup, outlook->world, slot);

  if (report.state == HV_INTAKE_NONE)
    return;
  hv_sheet_add_state (sheet, _ ("Losses"), _ ("Whether its losses are being replaced, or why not."),
                      &hv_intake_state_names[report.state]);
  hv_figure_printf (hv_sheet_add_figure (sheet, _ ("Health replaced"),
                                         _ ("All the health that replacements have put back.")),
                    "%.1f", (double) report.restored / HV_MILLI);
  if (report.queue_entry != HV_NONE)
    hv_figure_printf (hv_sheet_add_figure (sheet, _ ("Queue entry"),
                                           _ ("The entry of the production queue that built it.")),
                      "%d", report.queue_entry + 1);
}

static void
add_engineer (HvSheet *sheet, const HvOutlook *outlook, int32_t slot)
{
  HvEngineerReport report;
  HvFortReport fort;

  if (!hv_engineer_report (outlook->setup, outlook->world, slot, &report))
    return;

  hv_sheet_add_state (sheet, _ ("Work"), _ ("What it is doing to a fort, or why it builds none."),
                      &hv_fieldwork_names[report.kind]);
  if (report.kind == HV_FIELDWORK_NONE)
    hv_sheet_note (sheet, "%s", _ (hv_build_state_names[report.building].help));
  else if (report.fort != HV_NONE
           && hv_fort_report (outlook->setup, outlook->world, report.fort, outlook->viewer, &fort))
    {
      g_autofree char *title =
          hv_fort_title (outlook->setup, fort.number, fort.at, outlook->viewer);

      hv_sheet_note (sheet, _ ("%s is at level %d."), title, fort.level);
    }
  if (report.chance == 0)
    return;
  hv_figure_set_chance (
      hv_sheet_add_figure (sheet, _ ("Chance"), _ ("That its next try changes the fort’s level.")),
      report.chance);
  add_progress (sheet, _ ("Next try"), _ ("How much of the work before that try is done."),
                report.progress_pct, outlook->world->units[slot].side);
}

static void
add_fort (HvSheet *sheet, const HvOutlook *outlook, int32_t slot)
{
  const HvUnit *unit = &outlook->world->units[slot];
  HvFortReport fort;

  if (hv_unit_is_in (unit, HV_SET_FIGHTERS + unit->side)
      && hv_outlook_fort_at (outlook, unit->side, unit->at, &fort))
    hv_brief_add_fort (sheet, outlook, &fort);
}

static void
add_posting (HvSheet *sheet, const HvOutlook *outlook, int32_t slot)
{
  HvPostingReport report = hv_posting_report (outlook->setup, outlook->world, slot);

  if (report.bound_for != HV_NONE)
    {
      g_autofree char *title = hv_position_title (outlook->setup, outlook->world, report.bound_for);

      hv_figure_printf (hv_sheet_add_figure (sheet, _ ("Sent to"),
                                             _ ("The position whose garrison it is to join.")),
                        "%s", title);
    }
  if (report.holds != HV_NONE)
    hv_brief_add_position (sheet, outlook, report.holds);
}

static void
add_wait_for_road (HvSheet *sheet, const HvOutlook *outlook, int32_t slot)
{
  static const HvName severed = { "severed", N_ ("Severed"),
                                  N_ ("Every way on is severed, so it waits.") };

  if (hv_unit_awaits_road (outlook->setup, outlook->world, slot))
    hv_sheet_add_state (sheet, _ ("Route"), _ ("Trucks keep to roads that are whole."), &severed)
        ->mark = HV_MARK_CRITICAL;
}

static const struct
{
  const char *title; /* of a section that it starts; or NULL */
  HvOption option;
  bool is_evident; /* to the enemy */
  void (*add) (HvSheet *sheet, const HvOutlook *outlook, int32_t slot);
} parts[] = {
  { N_ ("Command"), HV_OPTION_COMMANDER, false, add_assignment },
  { NULL, HV_OPTION_COMMAND_RANGE, false, add_command },
  { N_ ("Troops"), HV_OPTION_FATIGUE, false, add_fatigue },
  { NULL, HV_OPTION_COMBINED_ARMS, false, add_support },
  { NULL, HV_OPTION_PRODUCTION, false, add_intake },
  { N_ ("Works"), HV_OPTION_FORTS, false, add_engineer },
  { NULL, HV_OPTION_FORTS, true, add_fort },
  { NULL, HV_OPTION_FALLBACK, false, add_posting },
  { NULL, HV_OPTION_ROAD_DAMAGE, false, add_wait_for_road },
};

void
hv_brief_add_unit_rules (HvSheet *sheet, const HvOutlook *outlook, int32_t slot)
{
  bool is_known = hv_outlook_knows (outlook, outlook->world->units[slot].side);

  for (gsize i = 0; i < G_N_ELEMENTS (parts); i++)
    {
      if (parts[i].title != NULL)
        hv_sheet_add_section (sheet, _ (parts[i].title));
      if (hv_world_has_option (outlook->world, parts[i].option)
          && (is_known || parts[i].is_evident))
        parts[i].add (sheet, outlook, slot);
      if (i + 1 == G_N_ELEMENTS (parts) || parts[i + 1].title != NULL)
        hv_sheet_drop_empty_section (sheet);
    }
}
