/* The ground that a map's description gives: heights, what lies where, and room to move.
 * Immutable once built, so any number of threads share one. */
#pragma once

#include "engine/map-spec.h"

/* The river's surface is at height 0. */
#define HV_DECK_HEIGHT (HV_MAP_UNIT * 8 / 5)
#define HV_ROAD_WIDTH HV_MAP_UNITS (8)
#define HV_TRUNK_RADIUS (HV_MAP_UNIT / 2)
#define HV_EARTHWORKS_RADIUS HV_MAP_UNITS (4)

/* The units in which cells store heights and clearances. */
#define HV_HEIGHT_GRAIN (HV_MAP_UNIT / 64)
#define HV_CLEARANCE_GRAIN (HV_MAP_UNIT / 32)

/* Terrain and sight are sampled every two map units. */
#define HV_SAMPLE_BITS (HV_MAP_UNIT_BITS + 1)

#define HV_MAX_STANDS 384
#define HV_BRIDGEHEAD_HOLD HV_MAP_UNITS (33)
#define HV_ZONE_MARGIN HV_MAP_UNITS (5) /* a stand this far inside is safely in its zone */
#define HV_WAYPOINT_TOLERANCE HV_MAP_UNITS (8)
#define HV_STAND_TOLERANCE HV_MAP_UNITS (2)

typedef enum
{
  HV_SOUTH_BANK,
  HV_NORTH_BANK,
} HvBank;

/* One square map unit. */
typedef struct
{
  int16_t surface;   /* the height that a unit stands at: the deck, on a bridge */
  uint8_t clearance; /* from anywhere in the cell to a solid, deep water or the map's edge */
  uint8_t contents;  /* HvGround in the low half; 1 + the crossing, or 0, in the high half */
} HvCell;

typedef struct
{
  HvPoint gates[2]; /* its road nodes, by HvBank */
  HvPoint ends[2];  /* where the span meets each bank */
  HvPoint centre;
  int32_t angle; /* from south to north */
  bool is_bridge;
  HvBox parapets[2];
} HvCrossingSite;

typedef struct
{
  int32_t to;
  int32_t length;
  int32_t road, crossing; /* it is one of these, and the other is HV_NONE */
  bool is_track;
} HvRoadLink;

typedef enum
{
  HV_ZONE_BRIDGEHEAD,
  HV_ZONE_OBJECTIVE,
  HV_ZONE_COUNT
} HvZone;

/* Places to halt in and around a zone, nearest first: off the roads, and far enough apart that
 * any hull can pass between their holders. */
typedef struct
{
  HvPoint centre;
  int32_t count;
  bool is_makeshift; /* there was no room, and the one stand is the centre */
  HvPoint points[HV_MAX_STANDS];
} HvStands;

typedef struct
{
  HvMapSpec spec;

  HvCell *cells;    /* spec.width × spec.height, by rows from the south */
  int32_t *river_y; /* the middle of the river in each column of cells */

  int32_t sample_columns, sample_rows;
  int16_t *terrain; /* bare ground and riverbed */
  int16_t *skyline; /* the same with buildings: what blocks sight */

  int32_t trunk_count;
  HvPoint *trunks;

  HvCrossingSite crossings[HV_MAX_CROSSINGS];
  int32_t first_link[HV_MAX_NODES + 1]; /* node n's links run up to first_link[n + 1] */
  HvRoadLink links[2 * (HV_MAX_ROADS + HV_MAX_CROSSINGS)];
  HvStands stands[HV_ZONE_COUNT];
} HvMap;

/* The description's counts, node numbers and points must be in range, with at least two river
 * points, a post of each kind and a point in each patrol. Returns NULL if memory runs out. */
HvMap *hv_map_new (const HvMapSpec *spec);
void hv_map_free (HvMap *map);

/* The height of bare ground or riverbed. Points beyond the edge count as on it. */
int32_t hv_map_terrain_height (const HvMap *map, HvPoint at);

/* The same, but the deck where a bridge spans. */
int32_t hv_map_surface_height (const HvMap *map, HvPoint at);

/* How far a map's `heights` could lower the land at a point before it sank no more. */
int32_t hv_depth_to_water_table (const HvMapSpec *spec, HvPoint at);

/* The middle of a river at any x. */
int32_t hv_river_y_at (const HvPath *path, int32_t x);

HvBank hv_spec_bank (const HvMapSpec *spec, HvPoint at);

/* Whether the middle of a road or track, or a path, passes less than `distance` from a point. */
bool hv_spec_has_road_near (const HvMapSpec *spec, HvPoint at, int32_t distance);
bool hv_path_is_near (const HvPath *path, HvPoint at, int32_t distance);

/* The road node nearest to a point, on the same bank, that a truck can drive on from; or HV_NONE.
 */
int32_t hv_map_nearest_node (const HvMap *map, HvPoint at);

/* Moves `at` as near `goal` as a lone hull would get on its own bank, by the search with which
 * units go round things. The hull must have room where it starts. False if memory runs out. */
bool hv_map_scout (const HvMap *map, int32_t radius, HvPoint goal, HvPoint *at);

/* The first waypoint of a crossing's approach that is no step back for a unit at `from`. */
int32_t hv_map_join_approach (const HvMap *map, int32_t crossing, HvPoint from);

/* The squared distance from a point to a rectangle; 0 inside it. */
int64_t hv_box_distance_squared (const HvBox *box, HvPoint at);

static inline bool
hv_link_takes_trucks (const HvMap *map, const HvRoadLink *link)
{
  return link->crossing == HV_NONE || map->spec.crossings[link->crossing].role != HV_FOOT_FORD;
}

static inline HvBank
hv_home_bank (int side)
{
  return side == HV_ATTACKER ? HV_SOUTH_BANK : HV_NORTH_BANK;
}

static inline HvPoint
hv_cell_centre (int32_t column, int32_t row)
{
  return (HvPoint){ HV_MAP_UNITS (column) + HV_MAP_UNIT / 2, HV_MAP_UNITS (row) + HV_MAP_UNIT / 2 };
}

static inline bool
hv_map_contains (const HvMap *map, HvPoint at)
{
  return (uint32_t) at.x < (uint32_t) HV_MAP_UNITS (map->spec.width)
         && (uint32_t) at.y < (uint32_t) HV_MAP_UNITS (map->spec.height);
}

static inline HvPoint
hv_map_clamp (const HvMap *map, HvPoint at)
{
  return (HvPoint){ hv_clamp (at.x, 0, HV_MAP_UNITS (map->spec.width) - 1),
                    hv_clamp (at.y, 0, HV_MAP_UNITS (map->spec.height) - 1) };
}

/* This and the functions below take a point on the map. */
static inline const HvCell *
hv_map_cell (const HvMap *map, HvPoint at)
{
  return &map->cells[((uint32_t) at.y >> HV_MAP_UNIT_BITS) * (uint32_t) map->spec.width
                     + ((uint32_t) at.x >> HV_MAP_UNIT_BITS)];
}

static inline HvGround
hv_cell_ground (const HvCell *cell)
{
  return (HvGround) (cell->contents & 15);
}

/* The crossing whose span covers the cell, or HV_NONE. */
static inline int32_t
hv_cell_crossing (const HvCell *cell)
{
  return (cell->contents >> 4) - 1;
}

/* A hull's radius as cells count it. */
static inline int32_t
hv_clearance_for (int32_t radius)
{
  return (radius + HV_CLEARANCE_GRAIN - 1) / HV_CLEARANCE_GRAIN;
}

/* Whether the map leaves room for a hull in a cell. Only its permit lets it on a span. */
static inline bool
hv_cell_admits (const HvCell *cell, int32_t clearance, int32_t permit)
{
  return cell->clearance >= clearance
         && (hv_cell_crossing (cell) == HV_NONE || hv_cell_crossing (cell) == permit);
}

static inline HvGround
hv_map_ground (const HvMap *map, HvPoint at)
{
  return hv_cell_ground (hv_map_cell (map, at));
}

static inline HvBank
hv_map_bank (const HvMap *map, HvPoint at)
{
  return at.y > map->river_y[(uint32_t) at.x >> HV_MAP_UNIT_BITS] ? HV_NORTH_BANK : HV_SOUTH_BANK;
}
