/* Units look only so far for a way round. Each leg that they are sent on is tried here with the
 * search that they use. */
#include "config.h"

#include "mapping/problems-private.h"

#include <glib/gi18n-lib.h>

/* Legs that fail this near each other are taken to fail for one reason. */
#define SAME_OBSTACLE HV_MAP_UNITS (60)

typedef struct
{
  HvFeature feature;
  HvPoint at;
  int32_t reach; /* how near a unit must get */
} Mark;

static Mark
mark_of (const HvAudit *self, HvFeature feature, int32_t reach)
{
  return (Mark){ feature, hv_feature_get_place (self->spec, feature), reach };
}

static gboolean
is_told (const HvAudit *self, guint first, HvPoint at)
{
  for (guint i = first; i < self->problems->len; i++)
    {
      HvPoint told = g_array_index (self->problems, HvProblem, i).at;

      if (hv_within (told, at, SAME_OBSTACLE)
          && hv_map_bank (self->map, told) == hv_map_bank (self->map, at))
        return TRUE;
    }
  return FALSE;
}

typedef struct
{
  HvAudit *audit;
  guint first_problem;
} Scouting;

static void
try_leg (const Scouting *self, HvGait gait, Mark from, Mark to)
{
  HvAudit *audit = self->audit;
  HvPoint at = from.at;

  if (hv_audit_has_blamed (audit, from.feature)
      || hv_expanses_settle (audit->expanses[gait], &at) == HV_NONE)
    return;
  if (!hv_map_scout (audit->map, hv_gait_radius (gait), to.at, &at))
    g_error ("No memory to check the map");
  if (hv_within (at, to.at, to.reach) || is_told (audit, self->first_problem, at))
    return;

  g_autofree char *start = hv_feature_describe (audit->spec, from.feature);

  hv_audit_blame_at (audit, to.feature, at,
                     _ ("%s is out of reach: units get stuck at %s on their way from %s; clear "
                        "the way, or lead them round with waypoints or roads."),
                     start);
}

static Mark
mouth_of (const HvAudit *audit, int32_t crossing, HvBank bank)
{
  return (Mark){ hv_nth_feature (HV_FEATURE_CROSSING, crossing),
                 hv_crossing_mouth (audit->map, crossing, bank), HV_WAYPOINT_TOLERANCE };
}

/* A waypoint of a route, or its end if it has no such waypoint. */
static Mark
waypoint_or (const HvAudit *audit, HvFeatureKind kind, int32_t crossing, int32_t index, Mark end)
{
  const HvFeature waypoint = { kind, 0, crossing, index };

  return hv_feature_exists (audit->spec, waypoint)
             ? mark_of (audit, waypoint, HV_WAYPOINT_TOLERANCE)
             : end;
}

static Mark
zone_of (const HvAudit *audit, HvZone zone)
{
  return zone == HV_ZONE_OBJECTIVE
             ? mark_of (audit, hv_nth_feature (HV_FEATURE_OBJECTIVE, 0),
                        audit->spec->objective.radius)
             : mark_of (audit, hv_nth_feature (HV_FEATURE_BRIDGEHEAD, 0), HV_STORE_REACH);
}

static void
try_crossing (const Scouting *self, int32_t crossing)
{
  const HvAudit *audit = self->audit;
  const HvCrossingSpec *way = &audit->spec->crossings[crossing];
  const Mark south = mouth_of (audit, crossing, HV_SOUTH_BANK);
  Mark from = mouth_of (audit, crossing, HV_NORTH_BANK);

  for (int32_t leg = 0; leg < way->approach.count; leg++)
    try_leg (self, hv_crossing_gait (way),
             waypoint_or (audit, HV_FEATURE_APPROACH, crossing, leg, south),
             waypoint_or (audit, HV_FEATURE_APPROACH, crossing, leg + 1, south));
  for (int32_t leg = 0; leg <= way->onward.count; leg++)
    {
      Mark to = waypoint_or (audit, HV_FEATURE_ONWARD, crossing, leg,
                             zone_of (audit, HV_ZONE_BRIDGEHEAD));

      try_leg (self, hv_crossing_gait (way), from, to);
      from = to;
    }
}

/* An attacker may be sent to any crossing that takes it. */
static void
try_post (const Scouting *self, HvFeature post, HvGait gait)
{
  const HvAudit *audit = self->audit;
  const Mark from = mark_of (audit, post, 0);

  if (post.side == HV_DEFENDER)
    try_leg (self, gait, from, zone_of (audit, HV_ZONE_OBJECTIVE));
  for (int32_t way = 0; way < audit->spec->crossing_count && post.side == HV_ATTACKER; way++)
    try_leg (self, MIN (gait, hv_crossing_gait (&audit->spec->crossings[way])), from,
             waypoint_or (audit, HV_FEATURE_APPROACH, way,
                          hv_map_join_approach (audit->map, way, from.at),
                          mouth_of (audit, way, HV_SOUTH_BANK)));
}

static Mark
junction_of (const HvAudit *audit, int32_t node)
{
  return mark_of (audit, hv_nth_feature (HV_FEATURE_NODE, node), HV_JUNCTION_REACH);
}

static void
try_both_ways (const Scouting *self, Mark a, Mark b)
{
  try_leg (self, HV_ON_WHEELS, a, b);
  try_leg (self, HV_ON_WHEELS, b, a);
}

static void
try_feature (const Scouting *self, HvFeature feature)
{
  const HvAudit *audit = self->audit;
  const Mark own = mark_of (audit, feature, HV_STORE_REACH);

  if (feature.kind == HV_FEATURE_POST && hv_post_gait (feature) != HV_NONE)
    try_post (self, feature, hv_post_gait (feature));
  else if ((feature.kind == HV_FEATURE_SITE && feature.group <= HV_SITE_FORWARD_POINT)
           || feature.kind == HV_FEATURE_BRIDGEHEAD)
    try_both_ways (self, junction_of (audit, hv_map_nearest_node (audit->map, own.at)), own);
  else if (feature.kind == HV_FEATURE_CROSSING)
    try_crossing (self, feature.index);
  else if (feature.kind == HV_FEATURE_ROAD
           && audit->is_used[audit->spec->roads[feature.index].from])
    try_both_ways (self, junction_of (audit, audit->spec->roads[feature.index].from),
                   junction_of (audit, audit->spec->roads[feature.index].to));
}

void
hv_audit_routes (HvAudit *self)
{
  const Scouting scouting = { self, self->problems->len };
  g_autoptr (GArray) features = hv_features_list (self->spec);

  for (guint i = 0; i < features->len; i++)
    try_feature (&scouting, g_array_index (features, HvFeature, i));
  try_leg (&scouting, HV_ON_WHEELS, zone_of (self, HV_ZONE_BRIDGEHEAD),
           zone_of (self, HV_ZONE_OBJECTIVE));
}
