#include "mapping/differences.h"

#include "mapping/likeness.h"
#include "mapping/reshaping.h"

#include <string.h>

/* Maps are variations of one if at least one feature in so many has stayed where it was. */
#define LEAST_STAYING 4

typedef struct
{
  const HvMapSpec *before, *after;
  HvPairing nodes, crossings, roads, others;
  GArray *found;
  int32_t staying;
  int32_t before_total, after_total;
} Search;

static void
note_if (Search *search, gboolean differs, HvDifferenceKind kind, int32_t index)
{
  if (differs)
    g_array_append_vals (search->found, &(HvMapDifference){ kind, .before.index = index }, 1);
}

static void
compare_settings (Search *search)
{
  const HvMapSpec *a = search->before, *b = search->after;

  note_if (search, !g_str_equal (a->name, b->name) || !g_str_equal (a->id, b->id),
           HV_DIFFERENCE_NAME, 0);
  note_if (search, a->width != b->width || a->height != b->height, HV_DIFFERENCE_SIZE, 0);
  note_if (search, a->terrain_seed != b->terrain_seed, HV_DIFFERENCE_TERRAIN_SEED, 0);
  note_if (search, a->relief != b->relief, HV_DIFFERENCE_RELIEF, 0);
  for (int ground = 0; ground < HV_GROUND_COUNT; ground++)
    note_if (search, memcmp (&a->ground[ground], &b->ground[ground], sizeof (HvGroundEffect)) != 0,
             HV_DIFFERENCE_GROUND, ground);
  note_if (search, a->river_width != b->river_width, HV_DIFFERENCE_RIVER_WIDTH, 0);
}

/* Raises `furthest` to the squared distance of the point of one path that strays most from another.
 */
static void
find_stray (const HvPath *path, const HvPath *other, int64_t *furthest, HvPoint *stray)
{
  for (const HvPoint *point = path->points; point < path->points + path->count; point++)
    {
      int64_t nearest = INT64_MAX;

      for (int32_t i = 1; i < other->count; i++)
        nearest = MIN (
            nearest, hv_segment_distance_squared (*point, other->points[i - 1], other->points[i]));
      if (nearest > *furthest)
        {
          *furthest = nearest;
          *stray = *point;
        }
    }
}

static void
compare_rivers (Search *search)
{
  const HvPath *a = &search->before->river, *b = &search->after->river;
  HvMapDifference difference = { .kind = HV_DIFFERENCE_RIVER_COURSE };
  int64_t furthest = -1;

  if (a->count == b->count && memcmp (a->points, b->points, a->count * sizeof (HvPoint)) == 0)
    return;
  find_stray (b, a, &furthest, &difference.to);
  find_stray (a, b, &furthest, &difference.to);
  difference.from = difference.to;
  g_array_append_val (search->found, difference);
}

static HvFeature
nth (HvFeature feature, int32_t index)
{
  feature.index = index;
  return feature;
}

/* Whether it has moved with both its junctions. If only one has, it is that which is said to. */
static gboolean
crossing_moves_whole (const Search *search, int32_t index)
{
  const HvCrossingSpec *crossing = &search->before->crossings[index];
  const HvAspects own = search->crossings.aspects[index], *of_nodes = search->nodes.aspects;

  return !(own & HV_ASPECT_ENDS)
         && own & of_nodes[crossing->south_node] & of_nodes[crossing->north_node] & HV_ASPECT_PLACE;
}

static gboolean
is_gate_of (const HvCrossingSpec *crossing, int32_t node)
{
  return crossing->south_node == node || crossing->north_node == node;
}

/* Leaves out a move that only follows from that of something else. */
static HvAspects
own_aspects (const Search *search, const HvPairing *pairing, int32_t index)
{
  const HvFeatureKind kind = pairing->before.kind;
  const HvAspects aspects = pairing->aspects[index];
  gboolean follows = kind == HV_FEATURE_ROAD;

  if (kind == HV_FEATURE_CROSSING)
    follows = !(aspects & HV_ASPECT_ENDS) && !crossing_moves_whole (search, index);
  for (int32_t i = 0; kind == HV_FEATURE_NODE && i < search->before->crossing_count; i++)
    follows |=
        is_gate_of (&search->before->crossings[i], index) && crossing_moves_whole (search, i);
  return follows ? aspects & ~HV_ASPECT_PLACE : aspects;
}

/* A junction that only one map has comes and goes with the roads and crossings that meet there. */
static gboolean
goes_without_saying (const HvMapSpec *spec, HvFeature feature)
{
  return feature.kind == HV_FEATURE_NODE && hv_junction_is_used (spec, feature.index);
}

static void
note_feature (Search *search, HvMapDifference difference)
{
  const gboolean remains = difference.kind != HV_DIFFERENCE_REMOVED;

  difference.to = remains ? hv_feature_get_place (search->after, difference.after)
                          : hv_feature_get_place (search->before, difference.before);
  difference.from = difference.aspects & HV_ASPECT_PLACE
                        ? hv_feature_get_place (search->before, difference.before)
                        : difference.to;
  g_array_append_val (search->found, difference);
}

static void
note_order (Search *search, const HvPairing *pairing)
{
  for (int32_t i = 0, latest = HV_NONE; i < pairing->before_count; i++)
    {
      if (pairing->later[i] != HV_NONE && pairing->later[i] < latest)
        {
          note_feature (search, (HvMapDifference){
                                    HV_DIFFERENCE_REORDERED, .before = nth (pairing->before, i),
                                    .after = nth (pairing->after, pairing->later[i]) });
          return;
        }
      latest = MAX (latest, pairing->later[i]);
    }
}

static void
note_pairing (Search *search, const HvPairing *pairing)
{
  for (int32_t i = 0; i < pairing->before_count; i++)
    {
      const HvFeature before = nth (pairing->before, i);

      if (pairing->later[i] == HV_NONE)
        {
          if (!goes_without_saying (search->before, before))
            note_feature (search, (HvMapDifference){ HV_DIFFERENCE_REMOVED, .before = before });
          continue;
        }

      const HvAspects aspects = own_aspects (search, pairing, i);

      search->staying += !(pairing->aspects[i] & HV_ASPECT_PLACE);
      if (aspects != 0)
        note_feature (search,
                      (HvMapDifference){ HV_DIFFERENCE_ALTERED, aspects, before,
                                         .after = nth (pairing->after, pairing->later[i]) });
    }
  for (int32_t i = 0; i < pairing->after_count; i++)
    if (pairing->earlier[i] == HV_NONE
        && !goes_without_saying (search->after, nth (pairing->after, i)))
      note_feature (search,
                    (HvMapDifference){ HV_DIFFERENCE_ADDED, .after = nth (pairing->after, i) });
  note_order (search, pairing);
  search->before_total += pairing->before_count;
  search->after_total += pairing->after_count;
}

static const HvPairing *
pair_up (Search *search, HvPairing *pairing, HvFeature before, int32_t group_after)
{
  pairing->before = pairing->after = before;
  pairing->after.group = group_after;
  hv_pairing_make (pairing, search->before, search->after, &search->nodes);
  return pairing;
}

static void
compare_like (Search *search, HvFeatureKind kind, int32_t side, int32_t group)
{
  note_pairing (search,
                pair_up (search, &search->others, (HvFeature){ kind, side, group, 0 }, group));
}

static void
compare_deployments (Search *search)
{
  for (int side = 0; side < HV_SIDE_COUNT; side++)
    {
      for (int group = 0; group < HV_POSTS_COUNT; group++)
        compare_like (search, HV_FEATURE_POST, side, group);
      for (int group = 0; group < HV_SITE_COUNT; group++)
        compare_like (search, HV_FEATURE_SITE, side, group);
      compare_like (search, HV_FEATURE_FORT, side, 0);
      compare_like (search, HV_FEATURE_DRONE_WAYPOINT, side, 0);
      compare_like (search, HV_FEATURE_AIR_WAYPOINT, side, 0);
    }
  for (int32_t crossing = 0; crossing < search->crossings.before_count; crossing++)
    for (HvFeatureKind kind = HV_FEATURE_APPROACH; kind <= HV_FEATURE_ONWARD; kind++)
      if (search->crossings.later[crossing] != HV_NONE)
        note_pairing (search, pair_up (search, &search->others, (HvFeature){ kind, 0, crossing, 0 },
                                       search->crossings.later[crossing]));
}

static void
compare_lands (Search *search)
{
  static const HvFeatureKind rest[] = { HV_FEATURE_HILL, HV_FEATURE_WOOD, HV_FEATURE_BUILDING,
                                        HV_FEATURE_PLACE, HV_FEATURE_FIELD };
  g_autofree HvReshaping *reshaping = hv_reshaping_new (search->before, search->after);

  compare_like (search, HV_FEATURE_OBJECTIVE, 0, 0);
  compare_like (search, HV_FEATURE_BRIDGEHEAD, 0, 0);
  hv_reshaping_list (reshaping, search->after, search->found);
  compare_rivers (search);
  note_pairing (search, &search->crossings);
  note_pairing (search, &search->nodes);
  note_pairing (search, &search->roads);
  for (gsize i = 0; i < G_N_ELEMENTS (rest); i++)
    compare_like (search, rest[i], 0, 0);
  for (int side = 0; side < HV_SIDE_COUNT; side++)
    compare_like (search, HV_FEATURE_RAILWAY, side, 0);
}

static gboolean
keeps_station (const HvMapDifference *leader, int32_t place)
{
  const HvMapDifference *other = leader + place;

  return leader->aspects == HV_ASPECT_PLACE && other->aspects == HV_ASPECT_PLACE
         && hv_feature_equal (other->before, nth (leader->before, leader->before.index + place))
         && hv_feature_equal (other->after, nth (leader->after, leader->after.index + place))
         && hv_within (hv_point_subtract (leader->to, leader->from),
                       hv_point_subtract (other->to, other->from), HV_FORMATION_SLACK);
}

static void
gather_formations (GArray *found)
{
  for (guint i = 0; i < found->len; i++)
    {
      HvMapDifference *leader = &g_array_index (found, HvMapDifference, i);
      int32_t size = 1;

      while (i + size < found->len && keeps_station (leader, size))
        size++;
      if (size < HV_SMALLEST_FORMATION)
        continue;
      leader->followers = size - 1;
      g_array_remove_range (found, i + 1, size - 1);
    }
}

GArray *
hv_map_differences_find (const HvMapSpec *before, const HvMapSpec *after)
{
  GArray *found = g_array_new (FALSE, FALSE, sizeof (HvMapDifference));

  if (before == after)
    return found;

  g_autofree Search *search = g_new0 (Search, 1);

  search->before = before;
  search->after = after;
  search->found = found;
  pair_up (search, &search->nodes, (HvFeature){ .kind = HV_FEATURE_NODE }, 0);
  pair_up (search, &search->crossings, (HvFeature){ .kind = HV_FEATURE_CROSSING }, 0);
  pair_up (search, &search->roads, (HvFeature){ .kind = HV_FEATURE_ROAD }, 0);
  compare_settings (search);
  compare_deployments (search);
  compare_lands (search);
  gather_formations (found);
  if (search->staying * LEAST_STAYING < MIN (search->before_total, search->after_total))
    {
      g_array_set_size (found, 0);
      note_if (search, TRUE, HV_DIFFERENCE_OTHER_MAP, 0);
    }
  return found;
}

gboolean
hv_map_differences_are_total (const GArray *differences)
{
  return differences->len > 0
         && g_array_index (differences, HvMapDifference, 0).kind == HV_DIFFERENCE_OTHER_MAP;
}
