#include "mapping/likeness.h"

#include <math.h>
#include <string.h>

/* A feature that has moved this far is half as like its old self as one that has hardly moved. */
#define FAR HV_MAP_UNITS (100)

/* More than any number of guesses together. */
#define CERTAIN (4.0 * HV_MOST_ALIKE)

G_STATIC_ASSERT (HV_MOST_ALIKE >= HV_MAX_NODES && HV_MOST_ALIKE >= HV_MAX_FEATURES);

typedef struct
{
  HvPairing *pairing;
  HvLikeness before[HV_MOST_ALIKE], after[HV_MOST_ALIKE];
} Lists;

static void
take_box (HvLikeness *likeness, const HvBox *box)
{
  likeness->length = box->length;
  likeness->width = box->width;
}

HvLikeness
hv_feature_get_likeness (const HvMapSpec *spec, HvFeature feature)
{
  const int32_t index = feature.index;
  HvLikeness likeness = { hv_feature_get_place (spec, feature),
                          hv_max (0, hv_feature_get_facing (spec, feature)), .name = "" };

  switch (feature.kind)
    {
    case HV_FEATURE_FORT:
      likeness.level = spec->sides[feature.side].forts[index].level;
      break;
    case HV_FEATURE_OBJECTIVE:
      likeness.length = spec->objective.radius;
      break;
    case HV_FEATURE_CROSSING:
      likeness.name = spec->crossings[index].name;
      likeness.width = spec->crossings[index].width;
      likeness.type = spec->crossings[index].role;
      likeness.ends[0] = spec->crossings[index].south_node;
      likeness.ends[1] = spec->crossings[index].north_node;
      break;
    case HV_FEATURE_NODE:
      likeness.name = spec->nodes[index].name;
      break;
    case HV_FEATURE_ROAD:
      likeness.type = spec->roads[index].is_track;
      likeness.ends[0] = spec->roads[index].from;
      likeness.ends[1] = spec->roads[index].to;
      break;
    case HV_FEATURE_PLACE:
      likeness.name = spec->places[index].name;
      break;
    case HV_FEATURE_BUILDING:
      take_box (&likeness, &spec->buildings[index].box);
      likeness.height = spec->buildings[index].height;
      likeness.type = spec->buildings[index].kind;
      break;
    case HV_FEATURE_WOOD:
      likeness.length = spec->woods[index].radius;
      break;
    case HV_FEATURE_HILL:
      likeness.length = spec->hills[index].radius;
      likeness.height = spec->hills[index].height;
      break;
    case HV_FEATURE_FIELD:
      take_box (&likeness, &spec->fields[index]);
      break;
    default:
      break;
    }
  return likeness;
}

static gboolean
share_ends (const HvLikeness *a, const HvLikeness *b)
{
  return (a->ends[0] == b->ends[0] && a->ends[1] == b->ends[1])
         || (a->ends[0] == b->ends[1] && a->ends[1] == b->ends[0]);
}

static HvAspects
compare (const HvLikeness *a, const HvLikeness *b)
{
  return (hv_point_equal (a->at, b->at) ? 0 : HV_ASPECT_PLACE)
         | (a->facing == b->facing ? 0 : HV_ASPECT_FACING)
         | (a->length == b->length && a->width == b->width ? 0 : HV_ASPECT_SIZE)
         | (a->height == b->height ? 0 : HV_ASPECT_HEIGHT)
         | (a->level == b->level ? 0 : HV_ASPECT_LEVEL)
         | (g_str_equal (a->name, b->name) ? 0 : HV_ASPECT_NAME)
         | (a->type == b->type ? 0 : HV_ASPECT_TYPE) | (share_ends (a, b) ? 0 : HV_ASPECT_ENDS);
}

static void
join (Lists *lists, int32_t before, int32_t after)
{
  lists->pairing->later[before] = after;
  lists->pairing->earlier[after] = before;
  lists->pairing->aspects[before] = compare (&lists->before[before], &lists->after[after]);
}

/* Pairs those that agree in some aspects, wherever they are in their lists. */
static void
join_by (Lists *lists, HvAspects aspects)
{
  const HvPairing *pairing = lists->pairing;

  for (int32_t i = 0; i < pairing->before_count; i++)
    for (int32_t j = 0; j < pairing->after_count && pairing->later[i] == HV_NONE; j++)
      if (pairing->earlier[j] == HV_NONE
          && (compare (&lists->before[i], &lists->after[j]) & aspects) == 0)
        join (lists, i, j);
}

static HvPoint
shift_of (const Lists *lists, int32_t index)
{
  return hv_point_subtract (lists->after[index].at, lists->before[index].at);
}

/* Pairs those that have kept their numbers and moved as one, though some may now lie nearer to a
 * neighbour's old place than to their own. */
static void
join_formations (Lists *lists)
{
  const HvPairing *pairing = lists->pairing;
  const int32_t count = MIN (pairing->before_count, pairing->after_count);

  for (int32_t i = 0; i < count; i++)
    {
      int32_t fellows = 0;

      for (int32_t j = 0; j < count; j++)
        fellows += hv_within (shift_of (lists, i), shift_of (lists, j), HV_FORMATION_SLACK);
      if (fellows >= HV_SMALLEST_FORMATION && pairing->later[i] == HV_NONE
          && pairing->earlier[i] == HV_NONE)
        join (lists, i, i);
    }
}

/* What is gained by taking two features for one; 0 if they cannot be. */
static double
merit_of (const Lists *lists, int32_t i, int32_t j)
{
  const HvLikeness *a = &lists->before[i], *b = &lists->after[j];

  if (lists->pairing->later[i] != HV_NONE || lists->pairing->earlier[j] != HV_NONE)
    return lists->pairing->later[i] == j ? CERTAIN : 0;

  /* One that is neither where it was nor what it was is another. */
  if (compare (a, b) & (HV_ASPECT_NAME | HV_ASPECT_TYPE))
    return 0;
  return FAR / (FAR + hypot (a->at.x - b->at.x, a->at.y - b->at.y));
}

/* Pairs the rest by the best alignment that keeps to the order of those already paired. */
static void
join_in_order (Lists *lists)
{
  const int32_t rows = lists->pairing->before_count, columns = lists->pairing->after_count;
  const gsize stride = columns + 1;
  g_autofree double *best = g_new0 (double, (rows + 1) * stride);

  for (int32_t i = rows - 1; i >= 0; i--)
    for (int32_t j = columns - 1; j >= 0; j--)
      {
        double *here = &best[i * stride + j];

        *here = fmax (fmax (here[1], here[stride]), here[stride + 1] + merit_of (lists, i, j));
      }
  for (int32_t i = 0, j = 0; i < rows && j < columns;)
    {
      const double *here = &best[i * stride + j];

      if (here[stride] >= *here)
        i++;
      else if (here[1] >= *here)
        j++;
      else
        join (lists, i++, j++);
    }
}

static int32_t
read_list (const HvMapSpec *spec, HvFeature feature, HvLikeness *list, int32_t *partners)
{
  for (feature.index = 0; hv_feature_exists (spec, feature); feature.index++)
    {
      list[feature.index] = hv_feature_get_likeness (spec, feature);
      partners[feature.index] = HV_NONE;
    }
  return feature.index;
}

void
hv_pairing_make (HvPairing *self, const HvMapSpec *before, const HvMapSpec *after,
                 const HvPairing *nodes)
{
  const HvFeatureKind kind = self->before.kind;
  const gboolean has_ends = kind == HV_FEATURE_ROAD || kind == HV_FEATURE_CROSSING;
  g_autofree Lists *lists = g_new (Lists, 1);

  lists->pairing = self;
  memset (self->aspects, 0, sizeof self->aspects);
  self->before_count = read_list (before, self->before, lists->before, self->later);
  self->after_count = read_list (after, self->after, lists->after, self->earlier);
  for (int32_t i = 0; has_ends && i < self->before_count; i++)
    for (int end = 0; end < 2; end++)
      lists->before[i].ends[end] = nodes->later[lists->before[i].ends[end]];

  join_by (lists, ~(HvAspects) 0);
  if (kind == HV_FEATURE_CROSSING || kind == HV_FEATURE_NODE || kind == HV_FEATURE_PLACE)
    join_by (lists, HV_ASPECT_NAME);
  join_by (lists, has_ends ? HV_ASPECT_ENDS : HV_ASPECT_PLACE);
  if (hv_feature_is_deployment (self->before))
    join_formations (lists);
  if (!has_ends)
    join_in_order (lists);
}
