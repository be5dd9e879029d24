#include "config.h"

#include "briefing/unit-title.h"

#include <glib/gi18n-lib.h>

#include "engine/options/production/queue.h"

char *
hv_unit_title_for (const HvUnit *unit, int viewer)
{
  const char *side = _ (hv_side_names[unit->side].label);
  const char *type = _ (hv_unit_types[unit->type].name.label);
  int wave = hv_unit_wave (unit), number = hv_unit_ordinal (unit) + 1;

  if (!hv_viewer_knows (viewer, unit->side)
      || (hv_type_is (unit->type, HV_TRAIT_STRUCTURE) && wave == 0 && number == 1))
    /* Translators: a side, and a type of unit */
    return g_strdup_printf (C_ ("unit", "%s %s"), side, type);
  if (wave == HV_PRODUCED_WAVE)
    /* Translators: a side, a type of unit, and its number among those built during the battle */
    return g_strdup_printf (C_ ("unit", "%s %s %d (new)"), side, type, number);
  if (wave == 0)
    /* Translators: a side, a type of unit, and its number */
    return g_strdup_printf (C_ ("unit", "%s %s %d"), side, type, number);
  /* Translators: a side, a type of unit, its wave, and its number in the wave */
  return g_strdup_printf (C_ ("unit", "%s %s %d.%d"), side, type, wave, number);
}

char *
hv_unit_title (const HvUnit *unit)
{
  return hv_unit_title_for (unit, HV_NONE);
}
