#include "briefing/audit.h"

#include <glib/gi18n.h>

#include "briefing/rule-events.h"

bool
hv_event_has_audit (const HvEvent *event)
{
  return event->kind == HV_EVENT_SHOT || hv_event_rule (event->kind) == HV_OPTION_FORTS;
}

static void
add_chance (HvSheet *sheet, const char *label, const char *help, int32_t chance)
{
  hv_figure_set_chance (hv_sheet_add_figure (sheet, label, help), chance);
}

static void
add_factor (HvSheet *sheet, const char *label, const char *help, int32_t factor)
{
  hv_figure_set_factor (hv_sheet_add_figure (sheet, label, help), factor);
}

static void
add_health (HvSheet *sheet, const char *label, const char *help, int64_t health)
{
  HvFigure *cell = hv_sheet_add_figure (sheet, label, help);

  if (health == HV_UNTOLD)
    hv_figure_printf (cell, "%s", _ ("Not seen"));
  else
    hv_figure_printf (cell, "%.1f", (double) health / HV_MILLI);
}

static void
add_range (HvSheet *sheet, const HvShotAudit *shot)
{
  hv_figure_printf (
      hv_sheet_add_figure (sheet, _ ("Range"), _ ("From shooter to target, in map units")),
      _ ("%.1f u"), (double) shot->range / HV_MAP_UNIT);
}

static void
add_cover (HvSheet *sheet, const HvShotAudit *shot)
{
  add_factor (sheet, _ ("Cover"), _ ("The factor on damage where the target stood"), shot->cover);
}

static void
add_roll_to_hit (HvSheet *sheet, const HvShotAudit *shot)
{
  hv_figure_printf (
      hv_sheet_add_figure (sheet, _ ("Roll"),
                           _ ("Drawn from 0 to 99.9. A roll below the chance is on target")),
      shot->is_hit ? _ ("%.1f, on target") : _ ("%.1f, a miss"), shot->roll / 10.0);
}

static void
add_support (HvSheet *sheet, const HvOutlook *outlook, const HvShotAudit *shot)
{
  g_autofree char *name = hv_outlook_name_unit (outlook, shot->supporter);

  add_chance (sheet, _ ("Alone"), _ ("What the base chance would be without a supporter"),
              shot->base_alone);
  hv_figure_printf (
      hv_sheet_add_figure (sheet, _ ("Supported by"), _ ("The unit that raised the base chance")),
      "%s", name);
}

static void
add_aim (HvSheet *sheet, const HvOutlook *outlook, const HvShotAudit *shot)
{
  bool has_fatigue = hv_world_has_option (outlook->world, HV_OPTION_FATIGUE);

  if (shot->supporter != HV_NONE)
    add_support (sheet, outlook, shot);
  add_chance (sheet, _ ("Base chance"), _ ("The shooter’s chance at point-blank range"),
              shot->base);
  add_factor (sheet, _ ("For range"), _ ("The chance falls evenly with range"), shot->by_range);
  add_factor (sheet, _ ("For suppression"), _ ("A suppressed shooter aims worse"),
              shot->by_suppression);
  add_factor (sheet, _ ("For movement"), _ ("A shooter under way aims worse"), shot->by_movement);
  if (has_fatigue)
    add_factor (sheet, _ ("For fatigue"), _ ("A tired shooter aims worse"), shot->by_fatigue);
  add_chance (sheet, _ ("Chance"),
              has_fatigue ? _ ("The base chance times the four factors")
                          : _ ("The base chance times the three factors"),
              shot->chance);
  add_roll_to_hit (sheet, shot);
}

static void
add_shot (HvSheet *sheet, const HvOutlook *outlook, const HvEvent *event)
{
  const HvShotAudit *shot = &event->shot;
  bool is_open = hv_outlook_knows (outlook, event->side);
  bool has_forts = hv_world_has_option (outlook->world, HV_OPTION_FORTS);

  add_range (sheet, shot);
  if (is_open)
    add_aim (sheet, outlook, shot);
  add_cover (sheet, shot);
  if (has_forts && is_open)
    add_factor (sheet, _ ("Shooter’s fort"),
                _ ("The factor on damage for firing out over the face of a fort"),
                shot->by_own_fort);
  if (has_forts)
    add_factor (sheet, _ ("Target’s fort"),
                _ ("The factor on damage for firing in over the face of a fort"),
                shot->by_enemy_fort);
  if (is_open)
    add_health (sheet, _ ("Full hit"),
                has_forts ? _ ("The weapon’s damage against the target’s armour, times the cover "
                               "and the factors of both forts")
                          : _ ("The weapon’s damage against the target’s armour, times the cover"),
                shot->damage);
}

static void
add_fort_fire (HvSheet *sheet, const HvOutlook *outlook, const HvEvent *event)
{
  add_range (sheet, &event->shot);
  hv_figure_printf (
      hv_sheet_add_figure (sheet, _ ("Level"), _ ("The level of the fort that fired")), "%d",
      event->after);
  if (hv_outlook_knows (outlook, event->side))
    {
      add_chance (sheet, _ ("Chance"), _ ("It rises with the fort’s level"), event->shot.chance);
      add_roll_to_hit (sheet, &event->shot);
    }
  add_cover (sheet, &event->shot);
  add_health (sheet, _ ("Damage"), _ ("The health that the target lost"), event->amount);
}

static void
add_try (HvSheet *sheet, const HvOutlook *outlook, const HvEvent *event)
{
  bool is_building = event->kind == HV_EVENT_FORT_WORK;

  if (hv_outlook_knows (outlook, event->side))
    {
      add_chance (sheet, _ ("Chance"),
                  is_building ? _ ("It rises with each engineer squad that builds nearby")
                              : _ ("It falls with the fort’s level, and rises with each try"),
                  event->shot.chance);
      hv_figure_printf (
          hv_sheet_add_figure (sheet, _ ("Roll"),
                               _ ("Drawn from 0 to 99.9. A roll below the chance succeeds")),
          event->shot.is_hit ? _ ("%.1f, a success") : _ ("%.1f, a failure"),
          event->shot.roll / 10.0);
    }
  hv_figure_printf (
      hv_sheet_add_figure (sheet, _ ("Level"), _ ("The fort’s level before and after the try")),
      "%d → %d", event->before, event->after);
  if (is_building)
    hv_figure_set_stock (
        hv_sheet_add_figure (sheet, _ ("Cost"), _ ("It is paid whether or not the try succeeds")),
        event->amount);
  else
    add_health (sheet, _ ("Health lost"), _ ("What the try cost the engineers"), event->amount);
}

HvSheet *
hv_brief_audit (const HvOutlook *outlook, const HvEvent *event)
{
  HvSheet *sheet = hv_sheet_new ();

  hv_sheet_add_section (sheet, NULL);
  if (event->kind == HV_EVENT_SHOT)
    add_shot (sheet, outlook, event);
  else if (event->kind == HV_EVENT_FORT_FIRED)
    add_fort_fire (sheet, outlook, event);
  else
    add_try (sheet, outlook, event);
  return sheet;
}
