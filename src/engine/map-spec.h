/* A map as its author gives it: plain data, with lengths in fixed point (HV_MAP_UNITS).
 * map.h builds the ground from it. The river runs from the west edge to the east edge, with the
 * attacker to its south. */
#pragma once

#include "engine/geometry.h"

#define HV_NAME_SIZE 64
#define HV_MIN_MAP_SIZE 100
#define HV_MAX_MAP_SIZE 2000
#define HV_MAX_PATH_POINTS 48
#define HV_MAX_CROSSINGS 12
#define HV_MAX_NODES 256
#define HV_MAX_ROADS 512
#define HV_MAX_FEATURES 256
#define HV_MAX_PLACES 48
#define HV_MAX_POSTS 48
#define HV_MAX_FORTS 24 /* of one side */
#define HV_MAX_FORT_LEVEL 10
#define HV_MAX_HEIGHT_LINES 129

/* Limits in map units, which keep heights and squared distances within the engine's integers. */
#define HV_MAX_RELIEF 20
#define HV_MAX_HILL_HEIGHT 60
#define HV_MAX_RADIUS 500
#define HV_MAX_BUILDING_SIZE 60
#define HV_MAX_FIELD_SIZE 500
#define HV_MIN_RIVER_WIDTH 4
#define HV_MAX_RIVER_WIDTH 60
#define HV_MIN_CROSSING_WIDTH 4
#define HV_MAX_CROSSING_WIDTH 60

typedef enum
{
  HV_GROUND_OPEN,
  HV_GROUND_ROAD,
  HV_GROUND_WOODS,
  HV_GROUND_VILLAGE,
  HV_GROUND_EARTHWORKS,
  HV_GROUND_FORD,
  HV_GROUND_BRIDGE,
  HV_GROUND_WATER,
  HV_GROUND_COUNT
} HvGround;

typedef enum
{
  HV_WEST_BRIDGE,
  HV_EAST_BRIDGE,
  HV_END_FORD,
  HV_FOOT_FORD, /* infantry only */
  HV_CROSSING_ROLE_COUNT
} HvCrossingRole;

typedef enum
{
  HV_BUILDING_HOUSE,
  HV_BUILDING_BARN,
  HV_BUILDING_CHURCH,
  HV_BUILDING_MILL,
  HV_BUILDING_STATION,
  HV_BUILDING_KIND_COUNT
} HvBuildingKind;

/* Where a side's units start. Unit n of a kind takes post n, going round again if need be. */
typedef enum
{
  HV_POSTS_INFANTRY,
  HV_POSTS_TANKS,
  HV_POSTS_SUPPORT, /* the attacker's IFVs; the defender's reserve */
  HV_POSTS_GUNS,
  HV_POSTS_BUNKERS,
  HV_POSTS_LAUNCHERS,
  HV_POSTS_ANTI_AIR,
  HV_POSTS_ENTRY, /* reinforcements */
  HV_POSTS_COUNT
} HvPostKind;

/* What each side has exactly one of. */
typedef enum
{
  HV_SITE_RAILHEAD,
  HV_SITE_DEPOT,
  HV_SITE_FORWARD_POINT,
  HV_SITE_HEADQUARTERS,
  HV_SITE_AIRSTRIP,
  HV_SITE_COUNT
} HvSiteKind;

extern const HvName hv_site_kind_names[HV_SITE_COUNT];
extern const HvName hv_ground_names[HV_GROUND_COUNT];
extern const HvName hv_crossing_role_names[HV_CROSSING_ROLE_COUNT];
extern const HvName hv_building_kind_names[HV_BUILDING_KIND_COUNT];
extern const HvName hv_post_kind_names[HV_POSTS_COUNT];

/* What a kind of ground does, as factors in thousandths. */
typedef struct
{
  int32_t speed;
  int32_t cover;      /* on damage taken */
  int32_t visibility; /* on the distance at which a unit there is noticed */
} HvGroundEffect;

typedef struct
{
  int32_t count;
  HvPoint points[HV_MAX_PATH_POINTS];
} HvPath;

typedef struct
{
  HvPoint centre;
  int32_t radius;
} HvCircle;

typedef struct
{
  HvPoint centre;
  int32_t radius;
  int32_t height; /* negative for a hollow */
} HvHill;

/* A rectangle whose length lies along `angle`. */
typedef struct
{
  HvPoint centre;
  int32_t length, width;
  int32_t angle;
} HvBox;

typedef struct
{
  HvBox box;
  int32_t height;
  int32_t kind; /* HvBuildingKind */
} HvBuilding;

typedef struct
{
  char name[HV_NAME_SIZE];
  HvPoint at;
} HvPlace;

typedef struct
{
  int32_t from, to; /* nodes */
  int32_t is_track; /* trucks follow a track, but it is as slow as the ground under it */
} HvRoad;

/* A crossing joins two road nodes, one on each bank, and is itself an edge of the road graph. */
typedef struct
{
  char name[HV_NAME_SIZE];
  int32_t role; /* HvCrossingRole */
  int32_t south_node, north_node;
  int32_t width;
  HvPath approach; /* the attack's route to the south node */
  HvPath onward;   /* and from the north node toward the bridgehead */
} HvCrossingSpec;

typedef struct
{
  HvPoint at;
  int32_t facing;
} HvPost;

typedef struct
{
  int32_t count;
  HvPost posts[HV_MAX_POSTS];
} HvPosts;

/* Whoever stands within HV_FORT_RADIUS holds a fort. Its face spans HV_FORT_ARC to either side. */
#define HV_FORT_RADIUS HV_MAP_UNITS (8)
#define HV_FORT_ARC HV_DEGREES (60)

typedef struct
{
  HvPoint at;
  int32_t facing;
  int32_t level; /* from 1 */
} HvFortSpec;

typedef struct
{
  HvPost sites[HV_SITE_COUNT];
  HvPosts posts[HV_POSTS_COUNT];
  HvPath drone_patrol, air_patrol; /* loops */
  HvPath railway;                  /* scenery */
  int32_t fort_count;
  HvFortSpec forts[HV_MAX_FORTS]; /* they stand only while the side's fortification is on */
} HvSideSpec;

/* Heights that are added to the land, on a lattice that spans the map from edge to edge. */
typedef struct
{
  int32_t columns, rows; /* each at least 2, or both 0 */

  /* Of a map unit; south row first. The spare row leaves no padding, as maps are compared as bytes.
   */
  int16_t hundredths[HV_MAX_HEIGHT_LINES + 1][HV_MAX_HEIGHT_LINES];
} HvHeights;

typedef struct
{
  char id[HV_NAME_SIZE];
  char name[HV_NAME_SIZE];
  int32_t width, height; /* whole map units */
  int32_t terrain_seed;
  int32_t relief; /* height of the seeded undulation */
  HvGroundEffect ground[HV_GROUND_COUNT];

  HvPath river; /* x increases along it */
  int32_t river_width;

  int32_t hill_count, wood_count, field_count, building_count;
  HvHill hills[HV_MAX_FEATURES];
  HvCircle woods[HV_MAX_FEATURES];
  HvBox fields[HV_MAX_FEATURES]; /* scenery */
  HvBuilding buildings[HV_MAX_FEATURES];

  int32_t node_count, road_count, crossing_count, place_count;
  HvPlace nodes[HV_MAX_NODES];
  HvRoad roads[HV_MAX_ROADS];
  HvCrossingSpec crossings[HV_MAX_CROSSINGS];
  HvPlace places[HV_MAX_PLACES];

  HvCircle objective;
  HvPoint bridgehead;
  HvSideSpec sides[HV_SIDE_COUNT];
  HvHeights heights;
} HvMapSpec;

static inline int32_t
hv_toward_the_enemy (int side)
{
  return side == HV_ATTACKER ? HV_DEGREES (90) : HV_DEGREES (270);
}

static inline bool
hv_role_is_bridge (int role)
{
  return role == HV_WEST_BRIDGE || role == HV_EAST_BRIDGE;
}
