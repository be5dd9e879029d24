#include "briefing/place-title.h"

#include <glib/gi18n.h>

#include "briefing/region-title.h"
#include "engine/options/forts/inspect.h"
#include "engine/options/lines/inspect.h"

int32_t
hv_region_under (const HvSetup *setup, HvPoint at)
{
  const HvMap *map = hv_setup_map (setup);
  HvMapRegions regions;

  at = hv_map_clamp (map, at);
  hv_map_regions_find (&regions, &map->spec);
  return hv_map_region_at (&regions, hv_map_bank (map, at), at);
}

char *
hv_region_title_of (const HvSetup *setup, int32_t region)
{
  const HvMapSpec *spec = &hv_setup_map (setup)->spec;
  HvMapRegions regions;

  hv_map_regions_find (&regions, spec);
  return hv_region_title (spec, &regions.list[region]);
}

char *
hv_region_title_at (const HvSetup *setup, HvPoint at)
{
  return hv_region_title_of (setup, hv_region_under (setup, at));
}

char *
hv_fort_title (const HvSetup *setup, int32_t number, HvPoint at, int viewer)
{
  int owner = number / HV_FORTS_PER_SIDE;
  const char *side = _ (hv_side_names[owner].label);
  g_autofree char *region = hv_region_title_at (setup, at);

  if (!hv_viewer_knows (viewer, owner))
    /* Translators: a side, and a region */
    return g_strdup_printf (_ ("%s Fort (%s)"), side, region);
  /* Translators: a side, the fort's number, and a region */
  return g_strdup_printf (_ ("%s Fort %d (%s)"), side, number % HV_FORTS_PER_SIDE + 1, region);
}

char *
hv_position_title (const HvSetup *setup, const HvWorld *world, int32_t position)
{
  HvPositionReport report = hv_position_report (setup, world, position);
  g_autofree char *region = hv_region_title_of (setup, report.region);

  if (report.namesake == 0)
    return g_steal_pointer (&region);
  /* Translators: a region, and the position's number among those there */
  return g_strdup_printf (C_ ("position", "%s (%d)"), region, report.namesake);
}
