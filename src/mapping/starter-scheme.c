/* What the stages of a starter map share: draws, names, the front's coordinates and free ground. */
#include "engine/random.h"
#include "mapping/starter-private.h"

#define EDGE_MARGIN 8
#define UNSTRETCHED 30    /* the strip along each bank, which spans and queues need whole */
#define BENDS_FADE_BY 170 /* behind this the front no longer follows the river */
#define SWING_OVER 70

#define ROUTE_ROOM 11
#define POST_ROOM 4
#define SITE_ROOM 8
#define AIRSTRIP_ROOM 20
#define RAILWAY_ROOM 3

int32_t
hv_scheme_draw (HvScheme *scheme, int32_t low, int32_t high)
{
  return low + hv_roll (scheme->dice, scheme->draws++, high - low + 1);
}

const char *
hv_scheme_take_name (HvScheme *scheme)
{
  static const char *const names[] = {
    "Aldern", "Marlow", "Corvin",  "Tessel", "Brenna",  "Ostrey", "Falken", "Lindow",
    "Harrow", "Weyden", "Dunmere", "Selby",  "Kestrel", "Norrin", "Elsted", "Varley",
    "Garnet", "Rowan",  "Ilmen",   "Thorne", "Pellam",  "Ashby",  "Ulver",  "Merrin",
    "Colden", "Sorrel", "Birken",  "Tarn",   "Wendel",  "Orlen",  "Hazel",  "Lorne",
  };

  return names[scheme->names++ % HV_COUNT_OF (names)];
}

static int32_t
snap (int32_t length, int32_t size)
{
  return HV_MAP_UNITS (hv_clamp (hv_whole_units (length), EDGE_MARGIN, size - EDGE_MARGIN));
}

HvPoint
hv_scheme_snap (const HvScheme *scheme, HvPoint at)
{
  return (HvPoint){ snap (at.x, scheme->spec->width), snap (at.y, scheme->spec->height) };
}

HvPoint
hv_scheme_shift (const HvScheme *scheme, HvPoint from, int32_t east, int32_t north)
{
  return hv_scheme_snap (scheme,
                         (HvPoint){ from.x + HV_MAP_UNITS (east), from.y + HV_MAP_UNITS (north) });
}

/* Straight between its points, which is within two units of the curve that the engine draws. */
HvPoint
hv_scheme_river_at (const HvScheme *scheme, int32_t x)
{
  const HvPoint *west = scheme->spec->river.points;

  x = hv_clamp (x, 0, HV_MAP_UNITS (scheme->spec->width));
  while (west[1].x < x)
    west++;
  return hv_point_between (west[0], west[1], x - west[0].x, west[1].x - west[0].x);
}

int32_t
hv_scheme_river_angle (const HvScheme *scheme, int32_t x)
{
  return hv_bearing (hv_scheme_river_at (scheme, x - HV_MAP_UNITS (15)),
                     hv_scheme_river_at (scheme, x + HV_MAP_UNITS (15)))
      .angle;
}

HvPoint
hv_scheme_point (const HvScheme *scheme, HvBank bank, int32_t across, int32_t back)
{
  int32_t depth =
      hv_max (hv_min (back, UNSTRETCHED), hv_percent_of (back, scheme->stretch_back[bank]));
  int32_t swing =
      hv_scale (scheme->swing[bank], hv_clamp (back - UNSTRETCHED, 0, SWING_OVER), SWING_OVER);
  int32_t x = HV_MAP_UNITS (scheme->axis + hv_percent_of (across + swing, scheme->stretch_across));
  HvPoint water = hv_point_between (hv_scheme_river_at (scheme, x),
                                    hv_scheme_river_at (scheme, HV_MAP_UNITS (scheme->axis)),
                                    hv_clamp (back - UNSTRETCHED, 0, BENDS_FADE_BY), BENDS_FADE_BY);

  return hv_scheme_snap (
      scheme, (HvPoint){ x, water.y
                                + hv_bank_sign (bank)
                                      * (scheme->spec->river_width / 2 + HV_MAP_UNITS (depth)) });
}

static gboolean
touches_water (const HvMapSpec *spec, HvPoint at, int32_t reach)
{
  return at.x < reach || at.y < reach || at.x > HV_MAP_UNITS (spec->width) - reach
         || at.y > HV_MAP_UNITS (spec->height) - reach
         || hv_path_is_near (&spec->river, at, reach + spec->river_width / 2 + HV_MAP_UNITS (4));
}

static gboolean
touches_road (const HvMapSpec *spec, HvPoint at, int32_t reach)
{
  return hv_spec_has_road_near (spec, at, reach + HV_ROAD_WIDTH / 2);
}

static gboolean
touches_railway (const HvMapSpec *spec, HvPoint at, int32_t reach)
{
  return hv_path_is_near (&spec->sides[HV_ATTACKER].railway, at,
                          reach + HV_MAP_UNITS (RAILWAY_ROOM))
         || hv_path_is_near (&spec->sides[HV_DEFENDER].railway, at,
                             reach + HV_MAP_UNITS (RAILWAY_ROOM));
}

static gboolean
is_near_waypoint (const HvPath *path, HvPoint at, int32_t reach)
{
  for (int32_t index = 0; index < path->count; index++)
    if (hv_within (at, path->points[index], reach))
      return TRUE;
  return FALSE;
}

static gboolean
touches_route (const HvMapSpec *spec, HvPoint at, int32_t reach)
{
  reach += HV_MAP_UNITS (ROUTE_ROOM);
  for (const HvCrossingSpec *way = spec->crossings; way < spec->crossings + spec->crossing_count;
       way++)
    if (hv_segment_distance_squared (at, spec->nodes[way->south_node].at,
                                     spec->nodes[way->north_node].at)
            < hv_square (reach)
        || is_near_waypoint (&way->approach, at, reach)
        || is_near_waypoint (&way->onward, at, reach))
      return TRUE;
  return hv_within (at, spec->bridgehead, reach);
}

/* A site that is yet to be placed is at the map's corner, where nothing else goes. */
static gboolean
touches_forces (const HvMapSpec *spec, HvPoint at, int32_t reach)
{
  for (const HvSideSpec *own = spec->sides; own < spec->sides + HV_SIDE_COUNT; own++)
    {
      for (int site = 0; site < HV_SITE_COUNT; site++)
        if (hv_within (at, own->sites[site].at,
                       reach + HV_MAP_UNITS (site == HV_SITE_AIRSTRIP ? AIRSTRIP_ROOM : SITE_ROOM)))
          return TRUE;
      for (const HvPosts *posts = own->posts; posts < own->posts + HV_POSTS_COUNT; posts++)
        for (int32_t index = 0; index < posts->count; index++)
          if (hv_within (at, posts->posts[index].at, reach + HV_MAP_UNITS (POST_ROOM)))
            return TRUE;
    }
  return FALSE;
}

static gboolean
touches_building (const HvMapSpec *spec, HvPoint at, int32_t reach)
{
  for (int32_t index = 0; index < spec->building_count; index++)
    if (hv_box_distance_squared (&spec->buildings[index].box, at) < hv_square (reach))
      return TRUE;
  return FALSE;
}

static gboolean
touches_wood (const HvMapSpec *spec, HvPoint at, int32_t reach)
{
  for (int32_t index = 0; index < spec->wood_count; index++)
    if (hv_within (at, spec->woods[index].centre, reach + spec->woods[index].radius))
      return TRUE;
  return FALSE;
}

static gboolean
touches_field (const HvMapSpec *spec, HvPoint at, int32_t reach)
{
  for (int32_t index = 0; index < spec->field_count; index++)
    if (hv_box_distance_squared (&spec->fields[index], at) < hv_square (reach))
      return TRUE;
  return FALSE;
}

gboolean
hv_scheme_is_clear (const HvScheme *scheme, HvPoint at, int32_t radius, unsigned avoid)
{
  /* In the order of HvAvoid. */
  static gboolean (*const touches[]) (const HvMapSpec *, HvPoint, int32_t) = {
    touches_water,  touches_road,     touches_railway, touches_route,
    touches_forces, touches_building, touches_wood,    touches_field,
  };

  for (int index = 0; index < HV_COUNT_OF (touches); index++)
    if ((avoid >> index & 1) && touches[index](scheme->spec, at, HV_MAP_UNITS (radius)))
      return FALSE;
  return TRUE;
}

HvPoint
hv_scheme_find_room (const HvScheme *scheme, HvBank bank, HvPoint near, int32_t radius)
{
  for (int32_t ring = 0; ring < HV_FRONT_HALF_WIDTH / 2; ring++)
    for (int32_t place = 0, places = hv_max (1, 6 * ring); place < places; place++)
      {
        HvPoint at = hv_scheme_snap (
            scheme, hv_point_ahead (near, place * HV_FULL_TURN / places, HV_MAP_UNITS (2 * ring)));

        if ((at.y > hv_scheme_river_at (scheme, at.x).y) == (bank == HV_NORTH_BANK)
            && hv_scheme_is_clear (scheme, at, radius, HV_AVOID_ALL))
          return at;
      }
  g_return_val_if_reached (near);
}
