/* A starter map while it is being laid out. Plain numbers are whole map units; points are in fixed
 * point, as the map keeps them. */
#pragma once

#include "engine/map.h"

#include <glib.h>

/* The front is the part of the map that is fought over. It is laid out at one size, and then
 * stretched to fit, but only so far: marches and supply lines must still suit a battle's length. */
#define HV_FRONT_HALF_WIDTH 200
#define HV_SOUTH_DEPTH 172 /* from the bank to the railway */
#define HV_NORTH_DEPTH 200

typedef enum
{
  HV_WEST,
  HV_EAST,
} HvFlank;

typedef struct
{
  HvMapSpec *spec;
  uint64_t dice;
  int32_t draws, names;

  int32_t axis;            /* the x at which the middle of the front meets the river */
  int32_t stretch_across;  /* in percent */
  int32_t stretch_back[2]; /* the same, by HvBank */
  int32_t swing[2];        /* how far east the axis has moved by the rear of each bank */
  int32_t bridges[2];      /* across the front, by HvFlank */
  int32_t rail_side;       /* 1 if the railheads lie east of the axis, or -1 */
  const char *village;
} HvScheme;

/* The next draw, from `low` to `high`. C leaves the order of arguments open, so give each its own
 * statement. */
int32_t hv_scheme_draw (HvScheme *scheme, int32_t low, int32_t high);

/* The next of a round of proper names. */
const char *hv_scheme_take_name (HvScheme *scheme);

/* A point of the front: `across` east of its axis, and `back` from the water on that bank. */
HvPoint hv_scheme_point (const HvScheme *scheme, HvBank bank, int32_t across, int32_t back);

/* The nearest point in whole units that is well inside the map. */
HvPoint hv_scheme_snap (const HvScheme *scheme, HvPoint at);
HvPoint hv_scheme_shift (const HvScheme *scheme, HvPoint from, int32_t east, int32_t north);

/* The middle of the river at an x in fixed point, and the direction in which it runs there. */
HvPoint hv_scheme_river_at (const HvScheme *scheme, int32_t x);
int32_t hv_scheme_river_angle (const HvScheme *scheme, int32_t x);

typedef enum
{
  HV_AVOID_WATER = 1 << 0, /* and the map's edge */
  HV_AVOID_ROADS = 1 << 1,
  HV_AVOID_RAILWAYS = 1 << 2,
  HV_AVOID_ROUTES = 1 << 3, /* gates, waypoints and the bridgehead */
  HV_AVOID_FORCES = 1 << 4,
  HV_AVOID_BUILDINGS = 1 << 5,
  HV_AVOID_WOODS = 1 << 6,
  HV_AVOID_FIELDS = 1 << 7,
  HV_AVOID_ALL = (1 << 8) - 1,
} HvAvoid;

/* Whether a circle touches none of those things, of what has been laid out so far. */
gboolean hv_scheme_is_clear (const HvScheme *scheme, HvPoint at, int32_t radius, unsigned avoid);

/* The nearest point on that bank where such a circle touches nothing. */
HvPoint hv_scheme_find_room (const HvScheme *scheme, HvBank bank, HvPoint near, int32_t radius);

/* The stages, in order. */
void hv_scheme_lay_ways (HvScheme *scheme);
void hv_scheme_place_sites (HvScheme *scheme);
void hv_scheme_raise_buildings (HvScheme *scheme);
void hv_scheme_place_posts (HvScheme *scheme);
void hv_scheme_place_forts (HvScheme *scheme);
void hv_scheme_dress_land (HvScheme *scheme);

static inline int32_t
hv_flank_sign (int flank)
{
  return flank == HV_EAST ? 1 : -1;
}

static inline int32_t
hv_bank_sign (HvBank bank)
{
  return bank == HV_NORTH_BANK ? 1 : -1;
}

static inline void
hv_path_append (HvPath *path, HvPoint point)
{
  path->points[path->count++] = point;
}
