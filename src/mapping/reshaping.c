#include "mapping/reshaping.h"

#include <math.h>

#define MOST_PATCHES 6

/* Two lattices of one land differ by this much in their rounding. */
#define RESAMPLING_NOISE (HV_MAP_UNIT / 50)

typedef struct
{
  int32_t column, row;
} Corner;

double
hv_heights_sample (const HvHeights *heights, double east, double north)
{
  if (heights->rows == 0)
    return 0;

  double x = fmin (east, 1) * (heights->columns - 1), y = fmin (north, 1) * (heights->rows - 1);
  int column = MIN ((int) x, heights->columns - 2), row = MIN ((int) y, heights->rows - 2);
  const int16_t *below = &heights->hundredths[row][column];
  const int16_t *above = &heights->hundredths[row + 1][column];

  x -= column;
  y -= row;
  return (below[0] * (1 - x) + below[1] * x) * (1 - y) + (above[0] * (1 - x) + above[1] * x) * y;
}

HvReshaping *
hv_reshaping_new (const HvMapSpec *before, const HvMapSpec *after)
{
  const HvHeights *old = &before->heights, *new = &after->heights;
  const gboolean is_resampled =
      MIN (old->rows, new->rows) > 0 && (old->rows != new->rows || old->columns != new->columns);
  HvReshaping *self = g_new0 (HvReshaping, 1);

  self->columns = MAX (old->columns, new->columns);
  self->rows = MAX (old->rows, new->rows);
  for (int32_t row = 0; row < self->rows; row++)
    for (int32_t column = 0; column < self->columns; column++)
      {
        double east = column / (self->columns - 1.0), north = row / (self->rows - 1.0);
        double was = hv_heights_sample (old, east * after->width / before->width,
                                        north * after->height / before->height);
        int32_t rise =
            (int32_t) lround ((hv_heights_sample (new, east, north) - was) * HV_MAP_UNIT / 100);

        self->rises[row][column] = is_resampled && ABS (rise) < RESAMPLING_NOISE ? 0 : rise;
      }
  return self;
}

static void
widen (HvMapDifference *patch, int32_t rise, HvPoint at)
{
  if (ABS (rise) > MAX (patch->rise, patch->fall))
    patch->from = patch->to = at;
  patch->rise = MAX (patch->rise, rise);
  patch->fall = MAX (patch->fall, -rise);
}

/* Measures the patch around a corner, and levels it so that it is found only once. */
static HvMapDifference
take_patch (HvReshaping *left, const HvMapSpec *spec, Corner first)
{
  HvMapDifference patch = { .kind = HV_DIFFERENCE_HEIGHTS };
  g_autoptr (GArray) waiting = g_array_new (FALSE, FALSE, sizeof (Corner));

  g_array_append_val (waiting, first);
  while (waiting->len > 0)
    {
      const Corner at = g_array_index (waiting, Corner, waiting->len - 1);

      g_array_set_size (waiting, waiting->len - 1);
      if (at.column < 0 || at.row < 0 || at.column >= left->columns || at.row >= left->rows
          || left->rises[at.row][at.column] == 0)
        continue;
      widen (&patch, left->rises[at.row][at.column],
             (HvPoint){ hv_scale (HV_MAP_UNITS (spec->width), at.column, left->columns - 1),
                        hv_scale (HV_MAP_UNITS (spec->height), at.row, left->rows - 1) });
      left->rises[at.row][at.column] = 0;
      for (int i = 0; i < 9; i++)
        g_array_append_vals (waiting, &(Corner){ at.column + i % 3 - 1, at.row + i / 3 - 1 }, 1);
    }
  return patch;
}

void
hv_reshaping_list (const HvReshaping *self, const HvMapSpec *after, GArray *differences)
{
  g_autofree HvReshaping *left = g_memdup2 (self, sizeof *self);
  HvMapDifference all = { .kind = HV_DIFFERENCE_HEIGHTS };
  const guint first = differences->len;

  for (int32_t row = 0; row < left->rows; row++)
    for (int32_t column = 0; column < left->columns; column++)
      if (left->rises[row][column] != 0)
        {
          HvMapDifference patch = take_patch (left, after, (Corner){ column, row });

          g_array_append_val (differences, patch);
          widen (&all, patch.rise, patch.to);
          widen (&all, -patch.fall, patch.to);
        }
  if (differences->len - first > MOST_PATCHES)
    g_array_append_val (g_array_set_size (differences, first), all);
}
