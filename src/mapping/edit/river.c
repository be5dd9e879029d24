/* The river, and the crossings that keep to it. */
#include "config.h"

#include "mapping/edit/private.h"

#include <glib/gi18n-lib.h>
#include <string.h>

#define POINT_SPACING HV_MAP_UNITS (24)
#define SLANT_REACH HV_MAP_UNITS (6)
#define GATE_SETBACK HV_MAP_UNITS (12)     /* from the water */
#define END_FORD_SETBACK HV_MAP_UNITS (26) /* clear of its mud */
#define BRIDGE_WIDTH HV_MAP_UNITS (15)
#define FORD_WIDTH HV_MAP_UNITS (20)

static int32_t
slant_at (const HvPath *river, int32_t x)
{
  return hv_bearing ((HvPoint){ x - SLANT_REACH, hv_river_y_at (river, x - SLANT_REACH) },
                     (HvPoint){ x + SLANT_REACH, hv_river_y_at (river, x + SLANT_REACH) })
      .angle;
}

void
hv_edit_seat_crossing (HvMapSpec *spec, int32_t crossing, int32_t x)
{
  const HvCrossingSpec *way = &spec->crossings[crossing];

  x = hv_edit_snap (hv_clamp (x, way->width / 2, HV_MAP_UNITS (spec->width) - way->width / 2));

  HvPoint middle = { x, hv_edit_snap (hv_river_y_at (&spec->river, x)) };
  HvPoint across = hv_vector (slant_at (&spec->river, x) + HV_DEGREES (90),
                              spec->river_width / 2
                                  + (way->role == HV_END_FORD ? END_FORD_SETBACK : GATE_SETBACK));

  spec->nodes[way->south_node].at = hv_edit_bring_inside (spec, hv_point_subtract (middle, across));
  spec->nodes[way->north_node].at = hv_edit_bring_inside (spec, hv_point_add (middle, across));
}

static int32_t
crossing_x (const HvMapSpec *spec, int32_t index)
{
  return hv_feature_get_place (spec, (HvFeature){ .kind = HV_FEATURE_CROSSING, .index = index }).x;
}

void
hv_edit_follow_river (HvMapSpec *spec, const HvPath *old_river)
{
  for (int32_t index = 0; index < spec->crossing_count; index++)
    {
      int32_t x = crossing_x (spec, index);

      if (hv_abs (hv_river_y_at (old_river, x) - hv_river_y_at (&spec->river, x)) > HV_MAP_UNIT
          || hv_abs (hv_turn_between (slant_at (old_river, x), slant_at (&spec->river, x)))
                 > HV_DEGREES (5))
        hv_edit_seat_crossing (spec, index, x);
    }
}

void
hv_edit_follow_banks (HvMapSpec *spec, int32_t widening)
{
  for (HvCrossingSpec *way = spec->crossings; way < spec->crossings + spec->crossing_count; way++)
    {
      HvPoint *south = &spec->nodes[way->south_node].at, *north = &spec->nodes[way->north_node].at;
      HvPoint shift = hv_vector (hv_bearing (*south, *north).angle, widening / 2);

      *south = hv_edit_bring_inside (spec, hv_point_subtract (*south, shift));
      *north = hv_edit_bring_inside (spec, hv_point_add (*north, shift));
    }
}

void
hv_edit_move_river_point (HvMapSpec *spec, int32_t index, HvPoint to)
{
  const HvPath old = spec->river;
  HvPoint *point = &spec->river.points[index];

  to = hv_edit_bring_inside (spec, to);
  point->y = to.y;
  if (index > 0 && index < old.count - 1 && point[1].x - point[-1].x >= HV_MAP_UNITS (2))
    point->x = hv_clamp (to.x, point[-1].x + HV_MAP_UNIT, point[1].x - HV_MAP_UNIT);
  hv_edit_follow_river (spec, &old);
}

/* Where the line last passed that x, or else its nearest point's y. */
static int32_t
line_y_at (const HvPoint *line, guint count, int32_t x)
{
  HvPoint nearest = line[0];

  for (guint i = count - 1; i > 0; i--)
    {
      HvPoint from = line[i - 1], to = line[i];

      if (from.x != to.x && x >= hv_min (from.x, to.x) && x <= hv_max (from.x, to.x))
        return hv_point_between (from, to, x - from.x, to.x - from.x).y;
      if (hv_abs (to.x - x) <= hv_abs (nearest.x - x))
        nearest = to;
    }
  return nearest.y;
}

/* Drops the points that bend the river least, until it has no more than it may. */
static void
simplify (GArray *points)
{
  while (points->len > HV_MAX_PATH_POINTS)
    {
      const HvPoint *all = (const HvPoint *) points->data;
      guint dullest = 1;

      for (guint i = 2; i + 1 < points->len; i++)
        if (hv_segment_distance_squared (all[i], all[i - 1], all[i + 1])
            < hv_segment_distance_squared (all[dullest], all[dullest - 1], all[dullest + 1]))
          dullest = i;
      g_array_remove_index (points, dullest);
    }
}

void
hv_edit_draw_river (HvMapSpec *spec, const HvPoint *line, guint count)
{
  const HvPath old = spec->river;
  const int32_t edge = HV_MAP_UNITS (spec->width), margin = POINT_SPACING / 2;
  g_autoptr (GArray) points = g_array_new (FALSE, FALSE, sizeof (HvPoint));
  int32_t west = edge, east = 0;

  for (guint i = 0; i < count; i++)
    {
      west = hv_min (west, hv_edit_snap (line[i].x));
      east = hv_max (east, hv_edit_snap (line[i].x));
    }
  west = west <= margin ? 0 : west >= edge - margin ? edge : west;
  east = east >= edge - margin ? edge : east <= margin ? 0 : east;

  int32_t stretches = (east - west + margin) / POINT_SPACING;

  for (int32_t i = 0; i < old.count && old.points[i].x < west - margin; i++)
    g_array_append_val (points, old.points[i]);
  for (int32_t i = 0; i <= stretches; i++)
    {
      HvPoint point = { hv_edit_snap (west + hv_scale (east - west, i, hv_max (1, stretches))), 0 };

      point.y = hv_edit_bring_inside (spec, (HvPoint){ 0, line_y_at (line, count, point.x) }).y;
      g_array_append_val (points, point);
    }
  for (int32_t i = 0; i < old.count; i++)
    if (old.points[i].x > east + margin)
      g_array_append_val (points, old.points[i]);

  simplify (points);
  spec->river = (HvPath){ .count = (int32_t) points->len };
  memcpy (spec->river.points, points->data, points->len * sizeof (HvPoint));
  hv_edit_follow_river (spec, &old);
}

/* Strategies know a bridge as the west or the east one. A second bridge makes a pair with the
 * first, whose role may change; any other takes the side of the objective that it lies on. */
static HvCrossingRole
cast_bridge (HvMapSpec *spec, int32_t x)
{
  int32_t bridges = 0, other = 0;

  for (int32_t index = 0; index < spec->crossing_count; index++)
    if (hv_role_is_bridge (spec->crossings[index].role))
      {
        bridges++;
        other = index;
      }

  bool is_west = x <= (bridges == 1 ? crossing_x (spec, other) : spec->objective.centre.x);

  if (bridges == 1)
    spec->crossings[other].role = is_west ? HV_EAST_BRIDGE : HV_WEST_BRIDGE;
  return is_west ? HV_WEST_BRIDGE : HV_EAST_BRIDGE;
}

static gboolean
has_crossing_named (const HvMapSpec *spec, const char *name)
{
  for (int32_t index = 0; index < spec->crossing_count; index++)
    if (g_str_equal (spec->crossings[index].name, name))
      return TRUE;
  return FALSE;
}

HvFeature
hv_edit_add_crossing (HvMapSpec *spec, int32_t x, gboolean is_bridge)
{
  if (spec->crossing_count == HV_MAX_CROSSINGS || spec->node_count + 2 > HV_MAX_NODES)
    return HV_NO_FEATURE;

  HvCrossingSpec way = { .role = is_bridge ? cast_bridge (spec, x) : HV_END_FORD,
                         .width = is_bridge ? BRIDGE_WIDTH : FORD_WIDTH };

  for (int number = 1; number == 1 || has_crossing_named (spec, way.name); number++)
    {
      g_autofree char *name = g_strdup_printf (is_bridge ? _ ("Bridge %d") : _ ("Ford %d"), number);

      hv_name_set (way.name, name);
    }
  way.south_node = hv_edit_append_node (spec, (HvPoint){ 0, 0 });
  way.north_node = hv_edit_append_node (spec, (HvPoint){ 0, 0 });
  spec->crossings[spec->crossing_count] = way;
  hv_edit_seat_crossing (spec, spec->crossing_count, x);
  return (HvFeature){ .kind = HV_FEATURE_CROSSING, .index = spec->crossing_count++ };
}
