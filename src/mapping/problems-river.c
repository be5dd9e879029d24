/* The river must part the map into two banks. */
#include "config.h"

#include "mapping/problems-private.h"

#include <glib/gi18n-lib.h>

static HvFeature
nearest_river_point (const HvPath *river, HvPoint at)
{
  int32_t nearest = 0;

  for (int32_t index = 1; index < river->count; index++)
    if (hv_distance_squared (river->points[index], at)
        < hv_distance_squared (river->points[nearest], at))
      nearest = index;
  return hv_nth_feature (HV_FEATURE_RIVER, nearest);
}

static void
check_edges (HvAudit *self)
{
  const HvMapSpec *spec = self->spec;
  int32_t least = spec->river_width / 2;
  HvPoint worst = { HV_NONE, 0 };

  for (int32_t column = 0; column < spec->width; column++)
    {
      int32_t y = self->map->river_y[column], room = MIN (y, HV_MAP_UNITS (spec->height) - y);

      if (room < least)
        {
          least = room;
          worst = (HvPoint){ hv_cell_centre (column, 0).x, y };
        }
    }
  if (worst.x != HV_NONE)
    hv_audit_blame_at (self, nearest_river_point (&spec->river, worst), worst,
                       /* Translators: in every problem of a map, the first %s is a thing, such as
                        * "Granite bunker 2", and the second is a place, such as "(164, 243)". */
                       _ ("%s takes the river off the map at %s; move it away from the edge."),
                       NULL);
}

/* Water is laid column by column, so a river that runs nearly north can leave a dry gap. */
static void
check_gaps (HvAudit *self)
{
  const HvExpanses *land = self->expanses[HV_ON_FOOT];

  for (int32_t column = 1; column < self->spec->width; column++)
    {
      int32_t west = self->map->river_y[column - 1], east = self->map->river_y[column];

      for (HvPoint at = { HV_MAP_UNITS (column), MIN (west, east) }; at.y <= MAX (west, east);
           at.y += HV_MAP_UNIT)
        if (hv_expanses_get (land, at) != HV_NONE)
          {
            hv_audit_blame_at (self, nearest_river_point (&self->spec->river, at), at,
                               _ ("%s bends the river so sharply that it breaks at %s; move it "
                                  "farther east or west of its neighbours."),
                               NULL);
            return;
          }
    }
}

void
hv_audit_river (HvAudit *self)
{
  check_edges (self);
  if (self->problems->len == 0)
    check_gaps (self);
}
