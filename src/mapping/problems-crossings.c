/* Each crossing must lead from bank to bank, and vehicles need one. */
#include "config.h"

#include "mapping/problems-private.h"

#include <glib/gi18n-lib.h>

/* In map units: a hull, and the margin that cells keep on each side of it. */
static const int narrowest[HV_GAIT_COUNT] = { [HV_ON_FOOT] = 6, [HV_ON_WHEELS] = 8 };

HvPoint
hv_crossing_mouth (const HvMap *map, int32_t crossing, HvBank bank)
{
  const HvCrossingSite *site = &map->crossings[crossing];

  return hv_map_clamp (map, hv_point_ahead (site->ends[bank], site->angle,
                                            bank == HV_SOUTH_BANK ? -HV_MOUTH : HV_MOUTH));
}

static gboolean
has_sound_gates (const HvAudit *self, const HvCrossingSpec *crossing)
{
  return !hv_audit_has_blamed (self, hv_nth_feature (HV_FEATURE_NODE, crossing->south_node))
         && !hv_audit_has_blamed (self, hv_nth_feature (HV_FEATURE_NODE, crossing->north_node));
}

static gboolean
spans_the_river (const HvMap *map, int32_t index)
{
  const HvPoint *gates = map->crossings[index].gates;

  return hv_map_bank (map, gates[HV_SOUTH_BANK]) == HV_SOUTH_BANK
         && hv_map_bank (map, gates[HV_NORTH_BANK]) == HV_NORTH_BANK;
}

/* A later crossing, which has taken cells from this one; or HV_NONE. */
static int32_t
find_overlap (const HvMap *map, int32_t index)
{
  const HvCrossingSite *site = &map->crossings[index];
  const int32_t length = hv_distance (site->ends[0], site->ends[1]);
  const int32_t half_width = map->spec.crossings[index].width / 2 - HV_MAP_UNIT;

  for (int32_t along = HV_MAP_UNIT; along < length; along += HV_MAP_UNIT)
    for (int32_t aside = -half_width; aside <= half_width; aside += HV_MAP_UNIT)
      {
        HvPoint at = hv_point_ahead (hv_point_between (site->ends[0], site->ends[1], along, length),
                                     site->angle + HV_FULL_TURN / 4, aside);
        int32_t owner = hv_cell_crossing (hv_map_cell (map, hv_map_clamp (map, at)));

        if (owner > index)
          return owner;
      }
  return HV_NONE;
}

static void
check_passage (HvAudit *self, int32_t index)
{
  const HvFeature feature = hv_nth_feature (HV_FEATURE_CROSSING, index);
  const int32_t radius = hv_gait_radius (hv_crossing_gait (&self->spec->crossings[index]));
  g_autoptr (HvExpanses) near = hv_expanses_new_at_crossing (self->map, radius, index);
  const int32_t span = hv_expanses_get (near, self->map->crossings[index].centre);

  for (HvBank bank = HV_SOUTH_BANK; bank <= HV_NORTH_BANK; bank++)
    {
      HvPoint mouth = hv_crossing_mouth (self->map, index, bank);

      if (!hv_expanses_touch (near, span, mouth, HV_MOUTH / 2 + HV_MAP_UNIT)
          || hv_map_bank (self->map, mouth) != bank)
        hv_audit_blame_at (self, feature, mouth,
                           _ ("%s has no way on or off at %s; clear the ground there, or lay it "
                              "squarely across the river."),
                           NULL);
    }
}

static void
check_shape (HvAudit *self, int32_t index)
{
  const HvCrossingSpec *crossing = &self->spec->crossings[index];
  const HvFeature feature = hv_nth_feature (HV_FEATURE_CROSSING, index);
  const int least = narrowest[hv_crossing_gait (crossing)];

  if (!spans_the_river (self->map, index))
    hv_audit_blame (self, feature,
                    _ ("%s at %s does not span the river; it must lead from a junction on the "
                       "south bank to one on the north."));
  else if (crossing->width < HV_MAP_UNITS (least))
    {
      g_autofree char *width = g_strdup_printf ("%d", least);

      hv_audit_blame_at (
          self, feature, hv_feature_get_place (self->spec, feature),
          _ ("%s at %s is too narrow for what it carries; make it at least %s wide."), width);
    }
}

void
hv_audit_crossings (HvAudit *self)
{
  const HvMapSpec *spec = self->spec;
  const int32_t middle = spec->width / 2;
  gboolean takes_vehicles = FALSE;

  for (int32_t index = 0; index < spec->crossing_count; index++)
    {
      takes_vehicles |= hv_crossing_gait (&spec->crossings[index]) == HV_ON_WHEELS;
      if (has_sound_gates (self, &spec->crossings[index]))
        check_shape (self, index);
    }

  /* A misshapen crossing may lie anywhere, and over anything. */
  gboolean are_shapely = self->problems->len == 0;

  for (int32_t index = 0; index < spec->crossing_count && are_shapely; index++)
    {
      const HvFeature feature = hv_nth_feature (HV_FEATURE_CROSSING, index);
      int32_t later = find_overlap (self->map, index);

      if (later != HV_NONE)
        hv_audit_blame_with (self, hv_nth_feature (HV_FEATURE_CROSSING, later),
                             _ ("%s at %s overlaps %s; move them apart."), feature);
      else
        check_passage (self, index);
    }
  if (!takes_vehicles)
    hv_audit_lack (self, (HvPoint){ HV_MAP_UNITS (middle), self->map->river_y[middle] },
                   _ ("No vehicle can cross the river; add a bridge or an end ford."));
}
