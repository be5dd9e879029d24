/* The checks behind problems.h. help/reference/map-checks.md lists them for users. */
#pragma once

#include "mapping/expanses.h"
#include "mapping/problems.h"

/* A map is judged apart from any scenario, for hulls as large as the shipped ones. */
typedef enum
{
  HV_ON_FOOT,
  HV_ON_WHEELS,
  HV_GAIT_COUNT
} HvGait;

/* How far a span's mouth is from its end: units line up there, and leave the crossing there. */
#define HV_MOUTH HV_MAP_UNITS (4)

/* How near the middle of a store a truck must get, and how near a junction. */
#define HV_STORE_REACH HV_MAP_UNITS (16)
#define HV_JUNCTION_REACH HV_MAP_UNITS (6)

typedef struct
{
  const HvMap *map;
  const HvMapSpec *spec;
  HvExpanses *expanses[HV_GAIT_COUNT];
  gboolean is_used[HV_MAX_NODES]; /* by trucks; known once the network has been checked */
  GArray *problems;
} HvAudit;

/* Adds a problem, unless the feature has one. `sentence` has a %s for the feature's name, then one
 * for the place, and one for `detail` unless that is NULL. */
void hv_audit_blame_at (HvAudit *self, HvFeature feature, HvPoint at, const char *sentence,
                        const char *detail);

/* The same at the feature's own place. The second names `other` as the detail. */
void hv_audit_blame (HvAudit *self, HvFeature feature, const char *sentence);
void hv_audit_blame_with (HvAudit *self, HvFeature feature, const char *sentence, HvFeature other);

void hv_audit_lack (HvAudit *self, HvPoint at, const char *sentence);
gboolean hv_audit_has_blamed (const HvAudit *self, HvFeature feature);

/* In the order that they run. */
void hv_audit_river (HvAudit *self);
void hv_audit_junctions (HvAudit *self);
void hv_audit_crossings (HvAudit *self);
void hv_audit_roads (HvAudit *self);
void hv_audit_places (HvAudit *self);
void hv_audit_network (HvAudit *self);
void hv_audit_reach (HvAudit *self);
void hv_audit_routes (HvAudit *self);

/* Blames a feature that is in the water or in a building. */
void hv_audit_footing (HvAudit *self, HvFeature feature);

/* Blames a feature that is not on that bank. */
void hv_audit_bank (HvAudit *self, HvFeature feature, HvBank bank);

/* Finds warnings, and needs no expanses. */
void hv_audit_forts (HvAudit *self, const HvParams *params);

HvPoint hv_crossing_mouth (const HvMap *map, int32_t crossing, HvBank bank);

/* How those who start at a post get about, or HV_NONE if they stay there. */
int hv_post_gait (HvFeature post);

/* The radius of what stands at a feature for good and can be neither pushed nor shot out of the
 * way; or 0. */
int32_t hv_fixture_radius (HvFeature feature);

/* Where such a thing is set out. FALSE if there is no room for it anywhere near its place. */
gboolean hv_fixture_locate (const HvMap *map, HvFeature feature, HvPoint *at);

static inline int32_t
hv_gait_radius (HvGait gait)
{
  return gait == HV_ON_FOOT ? HV_MAP_UNIT * 6 / 5 : HV_MAP_UNITS (2);
}

static inline HvGait
hv_crossing_gait (const HvCrossingSpec *crossing)
{
  return crossing->role == HV_FOOT_FORD ? HV_ON_FOOT : HV_ON_WHEELS;
}

static inline HvFeature
hv_nth_feature (HvFeatureKind kind, int32_t index)
{
  return (HvFeature){ .kind = kind, .index = index };
}

static inline HvFeature
hv_site_feature (int side, HvSiteKind site)
{
  return (HvFeature){ HV_FEATURE_SITE, side, site, 0 };
}
