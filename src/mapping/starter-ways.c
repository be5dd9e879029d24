/* A starter valley's crossings, roads, attack routes and railways. */
#include "config.h"

#include "mapping/starter-private.h"

#include <glib/gi18n-lib.h>

#include "mapping/edit/edit.h"

#define LANE_BACK 48   /* of the road that runs along the south bank */
#define CORNER_BACK 38 /* and the north */
#define COUNTRY_STRETCH 90
#define COUNTRY_BRIDGE_EVERY 3 /* stretches */

/* The two nodes, by HvBank, from which the roads along the river go on outward. */
typedef struct
{
  int32_t nodes[2];
} Ends;

static HvPoint
place_of (const HvScheme *scheme, int32_t node)
{
  return scheme->spec->nodes[node].at;
}

static int32_t
add_node (HvScheme *scheme, HvPoint at)
{
  HvPlace *node = &scheme->spec->nodes[scheme->spec->node_count++];

  node->at = at;
  g_snprintf (node->name, HV_NAME_SIZE, "%d", scheme->spec->node_count);
  return scheme->spec->node_count - 1;
}

static void
join (HvScheme *scheme, int32_t from, int32_t to, gboolean is_track)
{
  hv_edit_insert_road (scheme->spec, (HvRoad){ from, to, is_track });
}

static int32_t
extend (HvScheme *scheme, int32_t from, HvPoint to, gboolean is_track)
{
  int32_t node = add_node (scheme, to);

  join (scheme, from, node, is_track);
  return node;
}

/* Square to the river at `x`, and joined to a node on each bank. */
static HvCrossingSpec *
add_crossing (HvScheme *scheme, HvCrossingRole role, int32_t x, Ends ends)
{
  HvCrossingSpec *crossing = &scheme->spec->crossings[scheme->spec->crossing_count++];
  gboolean is_bridge = hv_role_is_bridge (role);
  HvPoint middle = hv_scheme_river_at (scheme, x);
  int32_t north = hv_scheme_river_angle (scheme, x) + HV_DEGREES (90);
  int32_t reach = scheme->spec->river_width / 2 + HV_MAP_UNITS (role == HV_END_FORD ? 25 : 12);

  /* Translators: %s is a proper name, such as Aldern. */
  g_snprintf (crossing->name, HV_NAME_SIZE, is_bridge ? _ ("%s Bridge") : _ ("%s Ford"),
              hv_scheme_take_name (scheme));
  crossing->role = role;
  crossing->width = HV_MAP_UNITS (role == HV_END_FORD ? 20 : 15);
  crossing->south_node =
      extend (scheme, ends.nodes[HV_SOUTH_BANK],
              hv_scheme_snap (scheme, hv_point_ahead (middle, north, -reach)), !is_bridge);
  crossing->north_node =
      extend (scheme, ends.nodes[HV_NORTH_BANK],
              hv_scheme_snap (scheme, hv_point_ahead (middle, north, reach)), !is_bridge);
  return crossing;
}

static Ends
extend_both (HvScheme *scheme, Ends from, int32_t across, gboolean is_track)
{
  Ends to;

  for (HvBank bank = 0; bank < 2; bank++)
    {
      int32_t back = bank == HV_SOUTH_BANK ? LANE_BACK : CORNER_BACK;

      back += hv_scheme_draw (scheme, 0, 6);
      to.nodes[bank] =
          extend (scheme, from.nodes[bank], hv_scheme_point (scheme, bank, across, back), is_track);
    }
  return to;
}

static int32_t
x_across (const HvScheme *scheme, int32_t across)
{
  return HV_MAP_UNITS (scheme->axis + hv_percent_of (across, scheme->stretch_across));
}

static Ends
lay_bridge (HvScheme *scheme, HvFlank flank, Ends middle)
{
  int32_t across = scheme->bridges[flank];
  Ends ends = extend_both (scheme, middle, across * 9 / 10, FALSE);
  HvCrossingSpec *bridge = add_crossing (scheme, flank == HV_WEST ? HV_WEST_BRIDGE : HV_EAST_BRIDGE,
                                         x_across (scheme, across), ends);

  hv_path_append (&bridge->approach, place_of (scheme, ends.nodes[HV_SOUTH_BANK]));
  /* The attackers gather on the side away from the village. */
  hv_path_append (&bridge->onward,
                  hv_scheme_point (scheme, HV_NORTH_BANK, across + hv_flank_sign (flank) * 20, 27));
  return ends;
}

static Ends
lay_end_ford (HvScheme *scheme, HvFlank flank, Ends inner, gboolean is_track)
{
  int32_t across = hv_flank_sign (flank) * hv_scheme_draw (scheme, 150, 172);
  Ends outer = extend_both (scheme, inner, across - hv_flank_sign (flank) * 32, is_track);
  HvCrossingSpec *ford = add_crossing (scheme, HV_END_FORD, x_across (scheme, across), outer);

  hv_path_append (&ford->approach, place_of (scheme, outer.nodes[HV_SOUTH_BANK]));
  hv_path_append (&ford->onward, place_of (scheme, outer.nodes[HV_NORTH_BANK]));
  hv_path_append (&ford->onward, place_of (scheme, inner.nodes[HV_NORTH_BANK]));
  return outer;
}

static gboolean
has_country_beside (const HvScheme *scheme, int32_t x)
{
  return x > HV_MAP_UNITS (COUNTRY_STRETCH / 2)
         && x < HV_MAP_UNITS (scheme->spec->width - COUNTRY_STRETCH / 2);
}

/* Beyond the front, a road follows each bank to the map's edge, with a bridge now and then. */
static void
lay_country_roads (HvScheme *scheme, HvFlank flank, Ends ends)
{
  int32_t x = x_across (scheme, hv_flank_sign (flank) * HV_FRONT_HALF_WIDTH);

  for (int32_t stretch = 1;; stretch++)
    {
      for (HvBank bank = 0; bank < 2; bank++)
        {
          HvPoint water = hv_scheme_river_at (scheme, x);
          int32_t back = hv_bank_sign (bank) * hv_scheme_draw (scheme, 56, 76);

          ends.nodes[bank] =
              extend (scheme, ends.nodes[bank], hv_scheme_shift (scheme, water, 0, back), FALSE);
        }
      if (!has_country_beside (scheme, x))
        return;
      if (stretch % COUNTRY_BRIDGE_EVERY == 2 && stretch < 3 * COUNTRY_BRIDGE_EVERY)
        add_crossing (scheme, flank == HV_WEST ? HV_WEST_BRIDGE : HV_EAST_BRIDGE, x, ends);
      x += hv_flank_sign (flank) * HV_MAP_UNITS (COUNTRY_STRETCH);
      if (!has_country_beside (scheme, x))
        x = flank == HV_WEST ? 0 : HV_MAP_UNITS (scheme->spec->width);
    }
}

/* On a deep map, the road from a railhead winds on to the edge. */
static void
lay_rear_road (HvScheme *scheme, HvBank bank, int32_t node)
{
  for (;;)
    {
      HvPoint from = place_of (scheme, node);
      HvPoint to = hv_scheme_shift (scheme, from, hv_scheme_draw (scheme, -35, 35),
                                    hv_bank_sign (bank) * COUNTRY_STRETCH);

      if (hv_abs (to.y - from.y) < HV_MAP_UNITS (COUNTRY_STRETCH / 2))
        return;
      node = extend (scheme, node, to, FALSE);
    }
}

/* Level behind the front. Beyond it the line keeps its distance from the river, if there is room.
 */
static void
lay_railway (HvScheme *scheme, HvBank bank, int32_t back)
{
  HvPath *line = &scheme->spec->sides[bank == HV_SOUTH_BANK ? HV_ATTACKER : HV_DEFENDER].railway;
  HvPoint level = hv_scheme_point (scheme, bank, 0, back);
  int32_t offset = level.y - hv_scheme_river_at (scheme, level.x).y;
  int32_t stretches = scheme->spec->width / 130;

  for (int32_t index = 0; index <= stretches; index++)
    {
      int32_t x = HV_MAP_UNITS (scheme->spec->width * index / stretches);
      HvPoint follower = { x, hv_scheme_river_at (scheme, x).y + offset };
      int32_t beyond = hv_abs (x - level.x) / HV_MAP_UNIT - HV_FRONT_HALF_WIDTH;
      HvPoint at = hv_point_between (level, follower, hv_clamp (beyond, 0, 200), 200);

      hv_path_append (line, (HvPoint){ x, hv_scheme_snap (scheme, at).y });
    }
}

/* Returns the depot's node. */
static int32_t
lay_rear (HvScheme *scheme, HvBank bank, int32_t from, int32_t depth)
{
  int32_t depot = extend (scheme, from, hv_scheme_point (scheme, bank, 0, depth - 36), FALSE);
  HvPoint railhead = hv_scheme_point (scheme, bank, scheme->rail_side * 44, depth - 16);

  lay_rear_road (scheme, bank, extend (scheme, depot, railhead, FALSE));
  lay_railway (scheme, bank, depth);
  return depot;
}

void
hv_scheme_lay_ways (HvScheme *scheme)
{
  HvPoint centre = scheme->spec->objective.centre;
  int32_t square = add_node (scheme, centre);
  int32_t fordless = hv_scheme_draw (scheme, HV_WEST, HV_EAST + 3); /* mostly neither flank */
  Ends middle;

  middle.nodes[HV_SOUTH_BANK] = add_node (scheme, hv_scheme_point (scheme, HV_SOUTH_BANK, 0, 64));
  middle.nodes[HV_NORTH_BANK] =
      add_node (scheme, hv_scheme_shift (scheme, scheme->spec->bridgehead, 0, 10));

  int32_t depot = lay_rear (scheme, HV_SOUTH_BANK, middle.nodes[HV_SOUTH_BANK], HV_SOUTH_DEPTH);
  for (int flank = HV_WEST; flank <= HV_EAST; flank++)
    {
      int32_t sign = hv_flank_sign (flank);
      gboolean has_country =
          has_country_beside (scheme, x_across (scheme, sign * HV_FRONT_HALF_WIDTH));
      Ends ends = lay_bridge (scheme, flank, middle);
      HvPoint gate = hv_scheme_shift (scheme, centre, sign * 34, -hv_scheme_draw (scheme, 2, 14));

      join (scheme, extend (scheme, ends.nodes[HV_NORTH_BANK], gate, FALSE), square, FALSE);
      if (hv_scheme_draw (scheme, 0, 1))
        join (scheme,
              extend (scheme, ends.nodes[HV_SOUTH_BANK],
                      hv_scheme_point (scheme, HV_SOUTH_BANK, sign * 56, 108), FALSE),
              depot, FALSE);
      if (flank != fordless)
        ends = lay_end_ford (scheme, flank, ends, !has_country);
      if (has_country)
        lay_country_roads (scheme, flank, ends);
    }
  if (hv_scheme_draw (scheme, 0, 3) > 0)
    add_crossing (scheme, HV_FOOT_FORD, x_across (scheme, hv_scheme_draw (scheme, -10, 10)),
                  middle);

  lay_rear (scheme, HV_NORTH_BANK,
            extend (scheme, square, hv_scheme_point (scheme, HV_NORTH_BANK, 0, 134), FALSE),
            HV_NORTH_DEPTH);
}
