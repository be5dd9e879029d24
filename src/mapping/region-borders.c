/* Two regions of one bank can meet only on the line that is as far from both their centres. That
 * line is cut to the map, then to where no third centre is nearer, and then to the bank. */
#include "mapping/region-borders.h"

#include <math.h>

/* Where a border meets the river or another border is found to within this. */
#define PRECISION (HV_MAP_UNIT / 64.0)

/* The points (x, y) + t (east, north), for t from `first` to `last`. */
typedef struct
{
  double x, y, east, north;
  double first, last;
} Line;

typedef struct
{
  const HvMapSpec *spec;
  const HvMapRegions *regions;
  GArray *borders;
} Tracing;

static HvPoint
point_on (const Line *line, double t)
{
  return (HvPoint){ (int32_t) lround (line->x + t * line->east),
                    (int32_t) lround (line->y + t * line->north) };
}

/* Keeps the part where a x + b y <= limit. */
static void
cut (Line *line, double a, double b, double limit)
{
  const double slope = a * line->east + b * line->north, room = limit - a * line->x - b * line->y;

  if (slope > 0)
    line->last = fmin (line->last, room / slope);
  else if (slope < 0)
    line->first = fmax (line->first, room / slope);
  else if (room < 0)
    line->last = -INFINITY;
}

static void
cut_to_nearer (Line *line, HvPoint own, HvPoint rival)
{
  const HvPoint origin = { 0, 0 };

  cut (line, 2.0 * (rival.x - own.x), 2.0 * (rival.y - own.y),
       (double) (hv_distance_squared (rival, origin) - hv_distance_squared (own, origin)));
}

/* The two centres must differ. */
static Line
line_between (const Tracing *tracing, const HvRegion *left, const HvRegion *right)
{
  const HvMapRegions *regions = tracing->regions;
  const HvPoint a = left->centre, b = right->centre;
  const double apart = hypot (b.x - a.x, b.y - a.y);
  Line line = { .x = (a.x + b.x) / 2.0,
                .y = (a.y + b.y) / 2.0,
                .east = (a.y - b.y) / apart,
                .north = (b.x - a.x) / apart,
                .first = -INFINITY,
                .last = INFINITY };

  cut (&line, -1, 0, 0);
  cut (&line, 0, -1, 0);
  cut (&line, 1, 0, HV_MAP_UNITS (tracing->spec->width));
  cut (&line, 0, 1, HV_MAP_UNITS (tracing->spec->height));
  for (const HvRegion *third = regions->list; third < regions->list + regions->count; third++)
    if (third->bank == left->bank && !hv_point_equal (third->centre, b))
      cut_to_nearer (&line, a, third->centre);
  return line;
}

static bool
is_on_bank (const Tracing *tracing, HvPoint at, HvBank bank)
{
  return hv_spec_bank (tracing->spec, at) == bank;
}

/* Between two points of the line that are on different banks. */
static double
find_river (const Tracing *tracing, const Line *line, double before, double after)
{
  const bool starts_north = is_on_bank (tracing, point_on (line, before), HV_NORTH_BANK);

  while (after - before > PRECISION)
    {
      const double middle = (before + after) / 2;

      if (is_on_bank (tracing, point_on (line, middle), HV_NORTH_BANK) == starts_north)
        before = middle;
      else
        after = middle;
    }
  return after;
}

/* A winding river may cut the line more than once. */
static void
trace_pair (const Tracing *tracing, int32_t left, int32_t right)
{
  const HvRegion *list = tracing->regions->list;
  const Line line = line_between (tracing, &list[left], &list[right]);

  if (line.last - line.first <= PRECISION)
    return;

  const int32_t steps = (int32_t) ceil ((line.last - line.first) / HV_MAP_UNIT);
  const double pace = (line.last - line.first) / steps;
  HvRegionBorder border = { .from = point_on (&line, line.first), .left = left, .right = right };
  bool is_home = is_on_bank (tracing, border.from, list[left].bank);

  for (int32_t step = 1; step <= steps; step++)
    {
      const double t = line.first + step * pace;

      if (is_on_bank (tracing, point_on (&line, t), list[left].bank) == is_home)
        continue;
      border.to = point_on (&line, find_river (tracing, &line, t - pace, t));
      if (is_home)
        g_array_append_val (tracing->borders, border);
      border.from = border.to;
      is_home = !is_home;
    }
  border.to = point_on (&line, line.last);
  if (is_home)
    g_array_append_val (tracing->borders, border);
}

/* Of regions that share a centre and a bank, the first has all the ground. */
static bool
has_ground (const HvMapRegions *regions, int32_t region)
{
  return hv_map_region_at (regions, regions->list[region].bank, regions->list[region].centre)
         == region;
}

static void
trace_banks (const Tracing *tracing)
{
  const HvMapRegions *regions = tracing->regions;
  bool counts[HV_MAX_REGIONS];

  for (int32_t right = 0; right < regions->count; right++)
    {
      counts[right] = has_ground (regions, right);
      for (int32_t left = 0; left < right && counts[right]; left++)
        if (counts[left] && regions->list[left].bank == regions->list[right].bank)
          trace_pair (tracing, left, right);
    }
}

static HvPoint
river_at (const Tracing *tracing, int32_t x)
{
  return (HvPoint){ x, hv_clamp (hv_river_y_at (&tracing->spec->river, x), 0,
                                 HV_MAP_UNITS (tracing->spec->height)) };
}

/* One of no length yet. */
static HvRegionBorder
river_border_at (const Tracing *tracing, int32_t x)
{
  const HvPoint at = river_at (tracing, x);

  return (HvRegionBorder){ at, at, hv_map_region_at (tracing->regions, HV_NORTH_BANK, at),
                           hv_map_region_at (tracing->regions, HV_SOUTH_BANK, at), true };
}

/* The middle is tried too, since a tight bend may come back to where it began. */
static bool
can_run_to (const Tracing *tracing, const HvRegionBorder *border, const HvRegionBorder *next)
{
  const HvPoint middle = river_at (tracing, (border->from.x + next->from.x) / 2);

  return next->left == border->left && next->right == border->right
         && hv_abs (next->from.y - border->from.y) <= HV_RIVER_BORDER_STEP
         && hv_abs (middle.y - border->from.y) <= HV_RIVER_BORDER_STEP;
}

/* A step east, but not past a point of the river, where it may turn back. */
static int32_t
step_east (const HvPath *river, int32_t x)
{
  const HvPoint *point = river->points;

  while (point < river->points + river->count - 1 && point->x <= x)
    point++;
  return MIN (x + HV_RIVER_BORDER_STEP, point->x);
}

/* The next stretch starts a step on, or as far on as this one can run. */
static HvRegionBorder
next_river_border (const Tracing *tracing, const HvRegionBorder *last)
{
  int32_t reached = last->from.x;
  HvRegionBorder next = river_border_at (tracing, step_east (&tracing->spec->river, reached));

  while (!can_run_to (tracing, last, &next) && next.from.x - reached > PRECISION)
    {
      const HvRegionBorder middle = river_border_at (tracing, (reached + next.from.x) / 2);

      if (can_run_to (tracing, last, &middle))
        reached = middle.from.x;
      else
        next = middle;
    }
  return next;
}

static void
trace_river (const Tracing *tracing)
{
  HvRegionBorder border = river_border_at (tracing, 0);

  while (border.from.x < HV_MAP_UNITS (tracing->spec->width))
    {
      const HvRegionBorder next = next_river_border (tracing, &border);

      border.to = next.from;
      g_array_append_val (tracing->borders, border);
      border = next;
    }
}

GArray *
hv_region_borders_find (const HvMapSpec *spec, const HvMapRegions *regions)
{
  const Tracing tracing = { spec, regions, g_array_new (FALSE, FALSE, sizeof (HvRegionBorder)) };

  trace_banks (&tracing);
  trace_river (&tracing);
  return tracing.borders;
}
