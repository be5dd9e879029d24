/* Each row is cut into runs of cells that admit the hull, and runs that touch are joined as
 * disjoint sets. Open country has a few runs to a row, so this is one pass over the cells. */
#include "mapping/expanses.h"

#define AROUND_CROSSING HV_MAP_UNITS (12)
#define SETTLES_WITHIN HV_MAP_UNITS (12)
#define RING_SPACING HV_MAP_UNITS (3)

typedef struct
{
  int32_t west, east; /* both included */
  int32_t parent;     /* an earlier run of the expanse, or itself */
} Run;

struct HvExpanses
{
  const HvMap *map;
  int32_t radius;
  GArray *runs;
  int32_t first_run[]; /* row n's go up to first_run[n + 1] */
};

static Run *
run_at (const HvExpanses *self, int32_t index)
{
  return &g_array_index (self->runs, Run, index);
}

static int32_t
find_root (HvExpanses *self, int32_t index)
{
  while (run_at (self, index)->parent != index)
    {
      Run *run = run_at (self, index);

      index = run->parent = run_at (self, run->parent)->parent;
    }
  return index;
}

/* Corners count, since units search diagonally too. */
static void
join_to_row_below (HvExpanses *self, int32_t row)
{
  int32_t below = self->first_run[row - 1], own = self->first_run[row];

  while (below < self->first_run[row] && own < self->first_run[row + 1])
    {
      const Run *low = run_at (self, below), *high = run_at (self, own);

      if (low->west <= high->east + 1 && high->west <= low->east + 1)
        {
          int32_t a = find_root (self, below), b = find_root (self, own);

          run_at (self, MAX (a, b))->parent = MIN (a, b);
        }
      if (low->east < high->east)
        below++;
      else
        own++;
    }
}

static void
cut_row (HvExpanses *self, int32_t row, int32_t west, int32_t east, int32_t permit)
{
  const HvCell *cells = hv_map_cell (self->map, hv_cell_centre (0, row));
  const int32_t clearance = hv_clearance_for (self->radius);

  for (int32_t column = west; column <= east; column++)
    {
      Run run = { .west = column, .parent = (int32_t) self->runs->len };

      while (column <= east && hv_cell_admits (&cells[column], clearance, permit))
        column++;
      run.east = column - 1;
      if (run.east >= run.west)
        g_array_append_val (self->runs, run);
    }
}

static HvExpanses *
new_between (const HvMap *map, HvPoint low, HvPoint high, int32_t radius, int32_t permit)
{
  HvExpanses *self = g_malloc0 (sizeof *self + (gsize) (map->spec.height + 1) * sizeof (int32_t));

  self->map = map;
  self->radius = radius;
  self->runs = g_array_new (FALSE, FALSE, sizeof (Run));
  low = hv_map_clamp (map, low);
  high = hv_map_clamp (map, high);
  for (int32_t row = 0; row < map->spec.height; row++)
    {
      if (row >= low.y / HV_MAP_UNIT && row <= high.y / HV_MAP_UNIT)
        cut_row (self, row, low.x / HV_MAP_UNIT, high.x / HV_MAP_UNIT, permit);
      self->first_run[row + 1] = (int32_t) self->runs->len;
      if (row > 0)
        join_to_row_below (self, row);
    }
  for (int32_t index = 0; index < (int32_t) self->runs->len; index++)
    run_at (self, index)->parent = find_root (self, index);
  return self;
}

HvExpanses *
hv_expanses_new (const HvMap *map, int32_t radius)
{
  return new_between (map, (HvPoint){ 0, 0 }, (HvPoint){ INT32_MAX, INT32_MAX }, radius, HV_NONE);
}

HvExpanses *
hv_expanses_new_at_crossing (const HvMap *map, int32_t radius, int32_t crossing)
{
  const HvPoint a = map->crossings[crossing].ends[0], b = map->crossings[crossing].ends[1];
  const int32_t margin = map->spec.crossings[crossing].width / 2 + AROUND_CROSSING;

  return new_between (map, (HvPoint){ MIN (a.x, b.x) - margin, MIN (a.y, b.y) - margin },
                      (HvPoint){ MAX (a.x, b.x) + margin, MAX (a.y, b.y) + margin }, radius,
                      crossing);
}

void
hv_expanses_free (HvExpanses *self)
{
  g_array_unref (self->runs);
  g_free (self);
}

int32_t
hv_expanses_get (const HvExpanses *self, HvPoint at)
{
  const int32_t column = at.x / HV_MAP_UNIT, row = at.y / HV_MAP_UNIT;

  if (!hv_map_contains (self->map, at))
    return HV_NONE;
  for (int32_t index = self->first_run[row]; index < self->first_run[row + 1]; index++)
    if (column <= run_at (self, index)->east)
      return column >= run_at (self, index)->west ? run_at (self, index)->parent : HV_NONE;
  return HV_NONE;
}

/* It looks in the same order as the engine. */
gboolean
hv_settle (const HvMap *map, int32_t radius, int32_t reach, HvPoint *at)
{
  for (int32_t ring = 0; ring * RING_SPACING <= reach; ring++)
    for (int32_t place = 0, places = MAX (1, 6 * ring); place < places; place++)
      {
        HvPoint room = hv_point_ahead (*at, place * HV_FULL_TURN / places, ring * RING_SPACING);

        if (hv_map_contains (map, room) && hv_map_bank (map, room) == hv_map_bank (map, *at)
            && hv_cell_admits (hv_map_cell (map, room), hv_clearance_for (radius), HV_NONE))
          {
            *at = room;
            return TRUE;
          }
      }
  return FALSE;
}

int32_t
hv_expanses_settle (const HvExpanses *self, HvPoint *at)
{
  return hv_settle (self->map, self->radius, SETTLES_WITHIN, at) ? hv_expanses_get (self, *at)
                                                                 : HV_NONE;
}

gboolean
hv_expanses_touch (const HvExpanses *self, int32_t expanse, HvPoint at, int32_t reach)
{
  const int32_t south = MAX (0, at.y - reach) / HV_MAP_UNIT;
  const int32_t north = MIN (self->map->spec.height - 1, (at.y + reach) / HV_MAP_UNIT);

  for (int32_t row = south; row <= north; row++)
    for (int32_t index = self->first_run[row]; index < self->first_run[row + 1]; index++)
      {
        const Run *run = run_at (self, index);
        HvPoint nearest = hv_cell_centre (hv_clamp (at.x / HV_MAP_UNIT, run->west, run->east), row);

        if (run->parent == expanse && hv_within (nearest, at, reach))
          return TRUE;
      }
  return FALSE;
}
