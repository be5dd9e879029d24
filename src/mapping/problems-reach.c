/* All that units go to or from must be on one stretch of open ground on each bank. */
#include "config.h"

#include "mapping/problems-private.h"

#include <glib/gi18n-lib.h>

#define OBJECTIVE_STANDS 1  /* a squad takes it */
#define BRIDGEHEAD_STANDS 2 /* and two units hold this */
#define ROOM_TO_HALT (HV_MAP_UNITS (2) + hv_gait_radius (HV_ON_FOOT))

typedef struct
{
  HvFeature feature;
  HvPoint at;
  HvGait gait;
  int32_t reach;   /* how near units must get; 0 where they start */
  int32_t expanse; /* where one would stand */
} Stop;

int
hv_post_gait (HvFeature post)
{
  if (post.group == HV_POSTS_SUPPORT || post.group == HV_POSTS_ENTRY)
    return HV_ON_WHEELS;
  if (post.side == HV_DEFENDER)
    return HV_NONE;
  return post.group == HV_POSTS_INFANTRY ? HV_ON_FOOT
         : post.group == HV_POSTS_TANKS  ? HV_ON_WHEELS
                                         : HV_NONE;
}

static void
add_stop (const HvAudit *self, GArray *stops, HvFeature feature, HvPoint at, HvGait gait,
          int32_t reach)
{
  HvPoint room = at;
  const Stop stop = { feature, at, gait, reach, hv_expanses_settle (self->expanses[gait], &room) };

  if (!hv_audit_has_blamed (self, feature))
    g_array_append_val (stops, stop);
}

static void
add_stops_of (const HvAudit *self, GArray *stops, HvFeature feature)
{
  const HvCrossingSpec *crossings = self->spec->crossings;
  const HvPoint at = hv_feature_get_place (self->spec, feature);

  if (feature.kind == HV_FEATURE_POST && hv_post_gait (feature) != HV_NONE)
    add_stop (self, stops, feature, at, hv_post_gait (feature), 0);
  else if ((feature.kind == HV_FEATURE_SITE && feature.group <= HV_SITE_FORWARD_POINT)
           || feature.kind == HV_FEATURE_BRIDGEHEAD)
    add_stop (self, stops, feature, at, HV_ON_WHEELS, 0);
  else if (feature.kind == HV_FEATURE_APPROACH || feature.kind == HV_FEATURE_ONWARD)
    add_stop (self, stops, feature, at, hv_crossing_gait (&crossings[feature.group]),
              HV_WAYPOINT_TOLERANCE);
  else if (feature.kind == HV_FEATURE_NODE && self->is_used[feature.index])
    add_stop (self, stops, feature, at, HV_ON_WHEELS, HV_JUNCTION_REACH);
  else if (feature.kind == HV_FEATURE_CROSSING)
    for (HvBank bank = HV_SOUTH_BANK; bank <= HV_NORTH_BANK; bank++)
      add_stop (self, stops, feature, hv_crossing_mouth (self->map, feature.index, bank),
                hv_crossing_gait (&crossings[feature.index]), HV_MOUTH);
}

static int
count_in_expanse (const GArray *stops, int32_t expanse)
{
  int count = 0;

  for (const Stop *stop = (Stop *) stops->data; stop < (Stop *) stops->data + stops->len; stop++)
    count += stop->gait == HV_ON_WHEELS && stop->expanse == expanse;
  return count;
}

/* The ground that most of the bank's stops share, so that it is the odd one out that is blamed. */
static void
find_mainland (const HvAudit *self, const GArray *stops, HvBank bank,
               int32_t mainland[HV_GAIT_COUNT])
{
  int most = 0;

  mainland[HV_ON_FOOT] = mainland[HV_ON_WHEELS] = HV_NONE;
  for (const Stop *stop = (Stop *) stops->data; stop < (Stop *) stops->data + stops->len; stop++)
    if (stop->gait == HV_ON_WHEELS && stop->expanse != HV_NONE
        && stop->expanse != mainland[HV_ON_WHEELS] && hv_map_bank (self->map, stop->at) == bank
        && count_in_expanse (stops, stop->expanse) > most)
      {
        HvPoint room = stop->at;

        most = count_in_expanse (stops, stop->expanse);
        mainland[HV_ON_WHEELS] = hv_expanses_settle (self->expanses[HV_ON_WHEELS], &room);
        mainland[HV_ON_FOOT] = hv_expanses_get (self->expanses[HV_ON_FOOT], room);
      }
}

static void
check_stop (HvAudit *self, const Stop *stop, int32_t mainland)
{
  const gboolean is_store =
      stop->feature.kind == HV_FEATURE_SITE || stop->feature.kind == HV_FEATURE_BRIDGEHEAD;

  if (stop->reach > 0
          ? hv_expanses_touch (self->expanses[stop->gait], mainland, stop->at, stop->reach)
          : stop->expanse != HV_NONE && stop->expanse == mainland)
    return;
  hv_audit_blame_at (
      self, stop->feature, stop->at,
      is_store ? _ ("%s at %s is walled in, so no truck can reach it; move it, or open a way.")
      : stop->gait == HV_ON_FOOT
          ? _ ("%s at %s is walled in, with no way for a squad; move it, or open a way.")
          : _ ("%s at %s is walled in, with no way for a vehicle; move it, or open a way."),
      NULL);
}

static gboolean
is_built_on (const HvMap *map, const GArray *features, HvPoint stand)
{
  for (guint i = 0; i < features->len; i++)
    {
      const HvFeature feature = g_array_index (features, HvFeature, i);
      const int32_t radius = hv_fixture_radius (feature);
      HvPoint at;

      if (radius > 0 && hv_fixture_locate (map, feature, &at)
          && hv_within (stand, at, radius + ROOM_TO_HALT))
        return TRUE;
    }
  return FALSE;
}

static void
check_zone (HvAudit *self, const GArray *features, HvZone zone, int32_t mainland)
{
  const gboolean is_objective = zone == HV_ZONE_OBJECTIVE;
  const HvFeature feature =
      hv_nth_feature (is_objective ? HV_FEATURE_OBJECTIVE : HV_FEATURE_BRIDGEHEAD, 0);
  const int32_t radius = is_objective ? self->spec->objective.radius : HV_BRIDGEHEAD_HOLD;
  const int needed = is_objective ? OBJECTIVE_STANDS : BRIDGEHEAD_STANDS;
  const HvStands *stands = &self->map->stands[zone];
  int inside = 0, open = 0;

  for (int32_t index = 0; index < stands->count && open < needed && !stands->is_makeshift; index++)
    if (radius > HV_ZONE_MARGIN
        && hv_within (stands->points[index], stands->centre, radius - HV_ZONE_MARGIN)
        && !is_built_on (self->map, features, stands->points[index]))
      {
        inside++;
        open += hv_expanses_get (self->expanses[HV_ON_WHEELS], stands->points[index]) == mainland;
      }
  if (inside < needed)
    hv_audit_blame (self, feature,
                    _ ("%s at %s has no room for units to halt; give it more open ground, clear "
                       "of roads, buildings and crossings."));
  else if (open < needed)
    hv_audit_blame (
        self, feature,
        _ ("%s at %s is walled in, with no way for a vehicle; move it, or open a way."));
}

void
hv_audit_reach (HvAudit *self)
{
  g_autoptr (GArray) features = hv_features_list (self->spec);
  g_autoptr (GArray) stops = g_array_new (FALSE, FALSE, sizeof (Stop));
  int32_t mainlands[2][HV_GAIT_COUNT];

  for (guint i = 0; i < features->len; i++)
    add_stops_of (self, stops, g_array_index (features, HvFeature, i));
  for (HvBank bank = HV_SOUTH_BANK; bank <= HV_NORTH_BANK; bank++)
    find_mainland (self, stops, bank, mainlands[bank]);
  for (guint i = 0; i < stops->len; i++)
    {
      const Stop *stop = &g_array_index (stops, Stop, i);

      check_stop (self, stop, mainlands[hv_map_bank (self->map, stop->at)][stop->gait]);
    }
  for (HvZone zone = 0; zone < HV_ZONE_COUNT; zone++)
    check_zone (self, features, zone, mainlands[HV_NORTH_BANK][HV_ON_WHEELS]);
}
