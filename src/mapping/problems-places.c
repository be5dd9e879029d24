/* Posts, sites, waypoints and the two zones must each be on their own bank, and on dry ground. */
#include "config.h"

#include "mapping/problems-private.h"

#include <glib/gi18n-lib.h>

#define ROOM_TO_PASS HV_MAP_UNITS (2) /* between a fixture and the middle of a crossing's lane */
#define ROOM_TO_WADE HV_MAP_UNITS (8) /* of a ford's width, beside a fixture */
#define FARTHEST_SHIFT HV_MAP_UNITS (24)

int32_t
hv_fixture_radius (HvFeature feature)
{
  static const int32_t sites[HV_SITE_COUNT] = {
    [HV_SITE_RAILHEAD] = HV_MAP_UNITS (5),
    [HV_SITE_DEPOT] = HV_MAP_UNITS (6),
    [HV_SITE_FORWARD_POINT] = HV_MAP_UNITS (7) / 2,
    [HV_SITE_HEADQUARTERS] = HV_MAP_UNITS (4),
  };

  if (feature.kind == HV_FEATURE_BRIDGEHEAD)
    return sites[HV_SITE_FORWARD_POINT];
  if (feature.kind == HV_FEATURE_SITE)
    return sites[feature.group];
  if (feature.kind != HV_FEATURE_POST)
    return 0;
  if (feature.group == HV_POSTS_BUNKERS)
    return HV_MAP_UNITS (3);

  /* The attacker does not shoot its own guns. */
  return feature.side == HV_ATTACKER && hv_post_gait (feature) == HV_NONE ? HV_MAP_UNITS (2) : 0;
}

gboolean
hv_fixture_locate (const HvMap *map, HvFeature feature, HvPoint *at)
{
  *at = hv_feature_get_place (&map->spec, feature);
  return hv_settle (map, hv_fixture_radius (feature), FARTHEST_SHIFT, at);
}

/* A span hides the water under it, but the riverbed is still there. */
static gboolean
is_in_the_river (const HvMap *map, HvPoint at)
{
  return hv_map_ground (map, at) == HV_GROUND_WATER
         || (hv_cell_crossing (hv_map_cell (map, at)) != HV_NONE
             && hv_map_terrain_height (map, at) < 0);
}

void
hv_audit_footing (HvAudit *self, HvFeature feature)
{
  const HvPoint at = hv_feature_get_place (self->spec, feature);

  if (is_in_the_river (self->map, at))
    hv_audit_blame (self, feature, _ ("%s at %s is in the river; move it onto the bank."));
  for (int32_t index = 0; index < self->spec->building_count; index++)
    if (hv_box_distance_squared (&self->spec->buildings[index].box, at) == 0)
      hv_audit_blame_with (self, feature, _ ("%s at %s is inside %s; move it into the open."),
                           hv_nth_feature (HV_FEATURE_BUILDING, index));
}

void
hv_audit_bank (HvAudit *self, HvFeature feature, HvBank bank)
{
  if (hv_map_bank (self->map, hv_feature_get_place (self->spec, feature)) != bank)
    hv_audit_blame (self, feature,
                    bank == HV_NORTH_BANK
                        ? _ ("%s at %s is on the wrong bank; move it north of the river.")
                        : _ ("%s at %s is on the wrong bank; move it south of the river."));
}

/* HV_NONE for what may be anywhere. */
static int
proper_bank (HvFeature feature)
{
  switch (feature.kind)
    {
    case HV_FEATURE_POST:
    case HV_FEATURE_SITE:
      return (int) hv_home_bank (feature.side);
    case HV_FEATURE_APPROACH:
      return HV_SOUTH_BANK;
    case HV_FEATURE_ONWARD:
    case HV_FEATURE_OBJECTIVE:
    case HV_FEATURE_BRIDGEHEAD:
      return HV_NORTH_BANK;
    default:
      return HV_NONE;
    }
}

static void
check_span (HvAudit *self, HvFeature feature, HvPoint at)
{
  int32_t crossing = hv_cell_crossing (hv_map_cell (self->map, at));
  const HvFeature span = hv_nth_feature (HV_FEATURE_CROSSING, crossing);

  if (crossing != HV_NONE && !hv_audit_has_blamed (self, span))
    hv_audit_blame_with (self, feature,
                         _ ("%s at %s is on %s, where nothing may stand; move it clear."), span);
}

static void
check_fixture (HvAudit *self, HvFeature feature)
{
  const int32_t radius = hv_fixture_radius (feature);
  HvPoint at;

  if (!hv_fixture_locate (self->map, feature, &at) && feature.kind != HV_FEATURE_POST)
    hv_audit_blame (self, feature,
                    _ ("%s at %s has no room to stand; move it to more open ground."));
  for (int32_t index = 0; index < self->spec->crossing_count; index++)
    {
      const HvFeature crossing = hv_nth_feature (HV_FEATURE_CROSSING, index);
      const gboolean is_tight = self->map->crossings[index].is_bridge
                                || self->spec->crossings[index].width < 2 * radius + ROOM_TO_WADE;

      if (is_tight && !hv_audit_has_blamed (self, crossing)
          && hv_segment_distance_squared (at, hv_crossing_mouth (self->map, index, HV_SOUTH_BANK),
                                          hv_crossing_mouth (self->map, index, HV_NORTH_BANK))
                 < hv_square (radius + ROOM_TO_PASS))
        hv_audit_blame_with (self, feature,
                             _ ("%s at %s blocks the end of %s; move it aside, or farther back."),
                             crossing);
    }
}

void
hv_audit_places (HvAudit *self)
{
  g_autoptr (GArray) features = hv_features_list (self->spec);

  for (guint i = 0; i < features->len; i++)
    {
      const HvFeature feature = g_array_index (features, HvFeature, i);
      const HvPoint at = hv_feature_get_place (self->spec, feature);
      const int bank = proper_bank (feature);

      if (bank == HV_NONE)
        continue;

      /* Nothing stands at the very middle of the objective. */
      if (feature.kind != HV_FEATURE_OBJECTIVE)
        {
          check_span (self, feature, at);
          hv_audit_footing (self, feature);
        }
      hv_audit_bank (self, feature, bank);
      if (hv_fixture_radius (feature) > 0)
        check_fixture (self, feature);
    }
}
