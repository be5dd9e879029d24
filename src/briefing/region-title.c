#include "config.h"

#include "briefing/region-title.h"

#include <glib/gi18n-lib.h>

char *
hv_region_title (const HvMapSpec *spec, const HvRegion *region)
{
  if (region->kind == HV_REGION_REAR)
    /* Translators: a side */
    return g_strdup_printf (_ ("%s’s supply area"), _ (hv_side_names[region->index].label));
  if (region->kind == HV_REGION_CROSSING)
    /* Translators: a bridge or a ford */
    return g_strdup_printf (region->bank == HV_NORTH_BANK ? _ ("%s, north bank")
                                                          : _ ("%s, south bank"),
                            spec->crossings[region->index].name);
  if (region->index != HV_NONE)
    return g_strdup (spec->places[region->index].name);
  return g_strdup (region->kind == HV_REGION_OBJECTIVE ? C_ ("on a map", "Objective")
                                                       : _ ("Bridgehead"));
}
