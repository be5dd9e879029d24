/* The figures of a battle that has ended. */
#include <glib/gi18n.h>

#include "briefing/briefing.h"

static void
add_supplies (HvSheet *sheet, const HvOutlook *outlook)
{
  HvRow *row = hv_sheet_add_row (sheet, HV_SIDE_COUNT, _ ("Supplies moved"),
                                 _ ("All the stock that trucks unloaded at forward points, on "
                                    "either bank, whether or not it was used."));

  for (int side = 0; side < HV_SIDE_COUNT; side++)
    if (hv_outlook_knows (outlook, side))
      hv_figure_set_stock (&row->cells[side], outlook->world->ledgers[side].delivered);
    else
      hv_figure_set_unknown (&row->cells[side]);
}

static void
add_queue_time (HvSheet *sheet, const HvOutlook *outlook)
{
  HvFigure *cell = hv_sheet_add_figure (
      sheet, _ ("Queue time, both sides"),
      _ ("Time spent refused at a busy or closed crossing, summed over both sides’ units: ten "
         "that wait a second make 10 unit-seconds."));

  if (outlook->viewer == HV_NONE)
    hv_figure_printf (cell, _ ("%d unit-s"),
                      (int) (outlook->world->tally.queue_steps / HV_STEPS_PER_SECOND));
  else
    hv_figure_set_unknown (cell);
}

static void
add_missiles (HvSheet *sheet, const HvOutlook *outlook)
{
  const HvTally *tally = &outlook->world->tally;
  HvFigure *cell = hv_sheet_add_figure (
      sheet, _ ("All missiles / guidance lost"),
      _ ("Guided missiles launched, and those that lost guidance because their target went "
         "unreported. Neither counts hits. A side counts only its own."));

  if (outlook->viewer == HV_NONE)
    hv_figure_printf (cell, "%d / %d", (int) tally->guided_launches, (int) tally->guidance_lost);
  else
    hv_figure_printf (cell, _ ("%d / %d (own)"),
                      hv_outlook_count_own (outlook, HV_EVENT_SHOT, HV_WEAPON_MISSILE),
                      hv_outlook_count_own (outlook, HV_EVENT_GUIDANCE_LOST, HV_NONE));
}

HvSheet *
hv_brief_result (const HvOutlook *outlook)
{
  HvSheet *sheet = hv_sheet_new ();

  hv_sheet_add_section (sheet, _ ("Ember’s Conditions of Victory"));
  hv_brief_add_conditions (sheet, outlook);
  hv_brief_add_capture (sheet, outlook, false);
  hv_figure_set_time (hv_sheet_add_figure (sheet, _ ("Battle time"),
                                           _ ("Simulated minutes and seconds from start to end.")),
                      outlook->world->step);

  hv_sheet_add_section (sheet, _ ("At the End"));
  hv_brief_add_strength (sheet, outlook, false);
  add_supplies (sheet, outlook);

  add_queue_time (sheet, outlook);
  add_missiles (sheet, outlook);
  return sheet;
}
