/* One thing on a map that can be pointed at, named and moved. A feature is only an address within
 * an HvMapSpec: adding or removing others of its kind may make it mean another. */
#pragma once

#include "engine/map.h"
#include "engine/posts.h"

#include <glib.h>

typedef enum
{
  HV_FEATURE_NONE,

  /* The deployment. */
  HV_FEATURE_POST,           /* side, group (HvPostKind), index */
  HV_FEATURE_SITE,           /* side, group (HvSiteKind) */
  HV_FEATURE_FORT,           /* side, index */
  HV_FEATURE_DRONE_WAYPOINT, /* side, index */
  HV_FEATURE_AIR_WAYPOINT,   /* side, index */
  HV_FEATURE_APPROACH,       /* group (the crossing), index */
  HV_FEATURE_ONWARD,         /* the same */

  /* The land. */
  HV_FEATURE_OBJECTIVE,
  HV_FEATURE_BRIDGEHEAD,
  HV_FEATURE_RAILWAY,  /* side, index */
  HV_FEATURE_CROSSING, /* index, as are all below */
  HV_FEATURE_NODE,
  HV_FEATURE_ROAD,
  HV_FEATURE_RIVER,
  HV_FEATURE_PLACE,
  HV_FEATURE_BUILDING,
  HV_FEATURE_WOOD,
  HV_FEATURE_HILL,
  HV_FEATURE_FIELD,
  HV_FEATURE_KIND_COUNT
} HvFeatureKind;

/* Members that a kind does not use are 0. */
typedef struct
{
  HvFeatureKind kind;
  int32_t side, group, index;
} HvFeature;

/* Every HvFeature, by kind, side, group and index. */
GArray *hv_features_list (const HvMapSpec *spec);

/* How many there are with this kind, side and group. The index is not read. */
int32_t hv_feature_count_like (const HvMapSpec *spec, HvFeature feature);
gboolean hv_feature_exists (const HvMapSpec *spec, HvFeature feature);

/* The rest take a feature that exists. A road or a crossing is at its middle. */
HvPoint hv_feature_get_place (const HvMapSpec *spec, HvFeature feature);

/* Where that is kept. A road or a crossing has no point of its own. */
const HvPoint *hv_feature_get_point (const HvMapSpec *spec, HvFeature feature);

/* Whether a road or a crossing ends at the node. */
gboolean hv_junction_is_used (const HvMapSpec *spec, int32_t node);

/* An angle, or HV_NONE if its kind faces no way. */
int32_t hv_feature_get_facing (const HvMapSpec *spec, HvFeature feature);

/* The path that it is a point of, or NULL. The index is not read. */
const HvPath *hv_feature_get_path (const HvMapSpec *spec, HvFeature feature);

/* The same path as it is travelled, and how many points that has. A patrol returns to its start; an
 * approach runs from the attacker's forward point to the crossing, and the way onward from there to
 * the bridgehead. */
#define HV_MAX_LINE_POINTS (HV_MAX_PATH_POINTS + 2)
int32_t hv_feature_trace_line (const HvMapSpec *spec, HvFeature feature,
                               HvPoint line[HV_MAX_LINE_POINTS]);

/* The type of unit that stands there or flies by, or HV_NONE. */
int hv_feature_get_unit_type (const HvMapSpec *spec, const HvParams *params, HvFeature feature);

/* "Granite bunker 2", in the user's language. */
char *hv_feature_describe (const HvMapSpec *spec, HvFeature feature);

/* "(164, 243)" */
char *hv_place_describe (HvPoint at);

/* The side that it belongs to, or HV_NONE. */
int hv_feature_get_side (HvFeature feature);

static inline gboolean
hv_feature_is_deployment (HvFeature feature)
{
  return feature.kind >= HV_FEATURE_POST && feature.kind <= HV_FEATURE_ONWARD;
}

static inline gboolean
hv_feature_is_entry (HvFeature feature)
{
  return feature.kind == HV_FEATURE_POST && feature.group == HV_POSTS_ENTRY;
}

static inline gboolean
hv_feature_is_patrol (HvFeature feature)
{
  return feature.kind == HV_FEATURE_DRONE_WAYPOINT || feature.kind == HV_FEATURE_AIR_WAYPOINT;
}

/* Whether both have the same kind, side and group. */
static inline gboolean
hv_feature_is_like (HvFeature a, HvFeature b)
{
  return a.kind == b.kind && a.side == b.side && a.group == b.group;
}

static inline gboolean
hv_feature_equal (HvFeature a, HvFeature b)
{
  return hv_feature_is_like (a, b) && a.index == b.index;
}
