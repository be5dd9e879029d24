/* The road graph. */
#include "mapping/edit/pick.h"
#include "mapping/edit/private.h"

#define SAME_CROSSING HV_MAP_UNITS (24) /* a road that meets the river this near one uses it */
#define SAME_GATE HV_MAP_UNITS (14)

/* Files match names loosely, so a new one's digits are no other name's. */
static gboolean
has_node_numbered (const HvMapSpec *spec, int number)
{
  for (const HvPlace *node = spec->nodes; node < spec->nodes + spec->node_count; node++)
    {
      int own = 0;

      for (const char *letter = node->name; *letter != '\0' && own <= number; letter++)
        if (g_ascii_isdigit (*letter))
          own = 10 * own + g_ascii_digit_value (*letter);
      if (own == number)
        return TRUE;
    }
  return FALSE;
}

int32_t
hv_edit_append_node (HvMapSpec *spec, HvPoint at)
{
  HvPlace node = { .at = hv_edit_bring_inside (spec, at) };
  int number = 1;

  while (has_node_numbered (spec, number))
    number++;
  g_snprintf (node.name, sizeof node.name, "%d", number);
  spec->nodes[spec->node_count] = node;
  return spec->node_count++;
}

/* Roads come before tracks, as they do in a file. */
int32_t
hv_edit_insert_road (HvMapSpec *spec, HvRoad road)
{
  int32_t index = spec->road_count;

  while (index > 0 && !road.is_track && spec->roads[index - 1].is_track)
    index--;
  hv_list_insert (spec->roads, sizeof road, &spec->road_count, index, &road);
  return index;
}

static void
drop_road (HvMapSpec *spec, int32_t road)
{
  hv_list_remove (spec->roads, sizeof (HvRoad), &spec->road_count, road);
}

static void
drop_crossing (HvMapSpec *spec, int32_t crossing)
{
  hv_list_remove (spec->crossings, sizeof (HvCrossingSpec), &spec->crossing_count, crossing);
}

gboolean
hv_edit_prune_junction (HvMapSpec *spec, int32_t node)
{
  if (hv_junction_is_used (spec, node))
    return FALSE;
  hv_list_remove (spec->nodes, sizeof (HvPlace), &spec->node_count, node);
  for (HvRoad *road = spec->roads; road < spec->roads + spec->road_count; road++)
    {
      road->from -= road->from > node;
      road->to -= road->to > node;
    }
  for (HvCrossingSpec *way = spec->crossings; way < spec->crossings + spec->crossing_count; way++)
    {
      way->south_node -= way->south_node > node;
      way->north_node -= way->north_node > node;
    }
  return TRUE;
}

static void
prune_all (HvMapSpec *spec)
{
  for (int32_t node = spec->node_count - 1; node >= 0; node--)
    hv_edit_prune_junction (spec, node);
}

void
hv_edit_remove_road (HvMapSpec *spec, int32_t road)
{
  drop_road (spec, road);
  prune_all (spec);
}

void
hv_edit_remove_crossing (HvMapSpec *spec, int32_t crossing)
{
  drop_crossing (spec, crossing);
  prune_all (spec);
}

void
hv_edit_remove_node (HvMapSpec *spec, int32_t node)
{
  for (int32_t index = spec->road_count - 1; index >= 0; index--)
    if (spec->roads[index].from == node || spec->roads[index].to == node)
      drop_road (spec, index);
  for (int32_t index = spec->crossing_count - 1; index >= 0; index--)
    if (spec->crossings[index].south_node == node || spec->crossings[index].north_node == node)
      drop_crossing (spec, index);
  prune_all (spec);
}

HvFeature
hv_edit_add_junction (HvMapSpec *spec, HvPoint at, int32_t reach)
{
  at = hv_edit_bring_inside (spec, at);

  HvFeature junction = hv_pick_nearest_of_kind (spec, HV_FEATURE_NODE, at, reach);

  if (junction.kind != HV_FEATURE_NONE)
    return junction;
  if (spec->node_count == HV_MAX_NODES || spec->road_count == HV_MAX_ROADS)
    return HV_NO_FEATURE;

  junction = (HvFeature){ .kind = HV_FEATURE_NODE, .index = hv_edit_append_node (spec, at) };
  for (HvRoad *road = spec->roads; road < spec->roads + spec->road_count; road++)
    if (hv_segment_distance_squared (at, spec->nodes[road->from].at, spec->nodes[road->to].at)
        <= hv_square (reach))
      {
        const HvRoad rest = { junction.index, road->to, road->is_track };

        road->to = junction.index;
        hv_edit_insert_road (spec, rest);
        break;
      }
  return junction;
}

/* In the place of any that already joins them. */
static void
lay (HvMapSpec *spec, HvRoad road)
{
  if (road.from == road.to)
    return;
  for (int32_t index = spec->road_count - 1; index >= 0; index--)
    {
      HvRoad old = spec->roads[index];

      if (hv_min (old.from, old.to) != hv_min (road.from, road.to)
          || hv_max (old.from, old.to) != hv_max (road.from, road.to))
        continue;
      if (old.is_track == road.is_track)
        return;
      drop_road (spec, index);
    }
  hv_edit_insert_road (spec, road);
}

static HvPoint
meet_river (const HvMapSpec *spec, HvPoint south, HvPoint north)
{
  while (!hv_within (south, north, HV_MAP_UNIT))
    {
      HvPoint middle = hv_point_between (south, north, 1, 2);

      *(hv_spec_bank (spec, middle) == HV_SOUTH_BANK ? &south : &north) = middle;
    }
  return south;
}

static HvFeature
find_or_add_crossing (HvMapSpec *spec, HvPoint at, gboolean is_track)
{
  const HvFeature nearest = hv_pick_nearest_of_kind (spec, HV_FEATURE_CROSSING, at, SAME_CROSSING);

  return nearest.kind != HV_FEATURE_NONE ? nearest : hv_edit_add_crossing (spec, at.x, !is_track);
}

/* A junction that is all but at a new crossing's gate becomes the gate, lest the road double back.
 * The gates are the last nodes, so dropping one renumbers no older node. */
static void
adopt_gate (HvMapSpec *spec, int32_t *gate, int32_t node)
{
  const int32_t spare = *gate;

  if (!hv_within (spec->nodes[node].at, spec->nodes[spare].at, SAME_GATE))
    return;
  spec->nodes[node].at = spec->nodes[spare].at;
  *gate = node;
  hv_edit_prune_junction (spec, spare);
}

gboolean
hv_edit_join (HvMapSpec *spec, int32_t from, int32_t to, gboolean is_track)
{
  HvBank bank = hv_spec_bank (spec, spec->nodes[from].at);

  if (spec->road_count + 2 > HV_MAX_ROADS)
    return FALSE;
  if (bank == hv_spec_bank (spec, spec->nodes[to].at))
    {
      lay (spec, (HvRoad){ from, to, is_track });
      return TRUE;
    }

  const int32_t old_crossings = spec->crossing_count;
  int32_t south = bank == HV_SOUTH_BANK ? from : to, north = from + to - south;
  HvFeature crossing = find_or_add_crossing (
      spec, meet_river (spec, spec->nodes[south].at, spec->nodes[north].at), is_track);

  if (crossing.kind == HV_FEATURE_NONE)
    return FALSE;

  HvCrossingSpec *way = &spec->crossings[crossing.index];

  if (spec->crossing_count > old_crossings)
    {
      adopt_gate (spec, &way->north_node, north);
      adopt_gate (spec, &way->south_node, south);
    }
  lay (spec, (HvRoad){ south, way->south_node, is_track });
  lay (spec, (HvRoad){ way->north_node, north, is_track });
  return TRUE;
}
