/* The outline of a side's area of command. The area is made of squares; it is sampled, blurred and
 * traced at half strength, which rounds their corners and drops specks. */
#include <math.h>

#include "chart/map-overlays-private.h"
#include "engine/options/troops/inspect.h"

#define MOST_SAMPLES 96 /* along the map's longer side */
#define HEM_WIDTH HV_MAP_UNITS (14)
#define EDGE_LEVEL 0.501F /* just off the value that a sample can have */
#define BLUR_REACH 2      /* samples */
#define SLOPE_REACH 2     /* samples */

typedef struct
{
  int columns, rows;
  HvPoint far_corner;
  float *levels; /* from 0 outside to 1 inside */
} Field;

typedef struct
{
  HvPoint at, inside;
} Crossing;

static int
index_of (const Field *field, int column, int row)
{
  return CLAMP (row, 0, field->rows - 1) * field->columns + CLAMP (column, 0, field->columns - 1);
}

static HvPoint
place_of (const Field *field, int column, int row)
{
  return (HvPoint){ hv_scale (field->far_corner.x, column, field->columns - 1),
                    hv_scale (field->far_corner.y, row, field->rows - 1) };
}

/* 1 in command, -1 out of it, and 0 in deep water, so that the river does not part an area. */
static int8_t
vote_at (const HvOverlayView *view, HvSide side, HvPoint at)
{
  if (hv_point_is_in_command (view->setup, view->world, (int) side, at))
    return 1;
  return hv_map_ground (hv_setup_map (view->setup), at) == HV_GROUND_WATER ? 0 : -1;
}

static float
blur (const Field *field, const int8_t *votes, int column, int row, int reach)
{
  int within = 0, all = 0;

  for (int down = -reach; down <= reach; down++)
    for (int across = -reach; across <= reach; across++)
      {
        const int8_t *vote = &votes[index_of (field, column + across, row + down)];
        const int weight = (reach + 1 - ABS (across)) * (reach + 1 - ABS (down));

        within += weight * (*vote > 0);
        all += weight * (*vote != 0);
      }
  return all > 0 ? (float) within / (float) all : NAN;
}

/* Nearly all of a map is far from the outline, which the corners of the blur's window tell. */
static float
level_of (const Field *field, const int8_t *votes, int column, int row)
{
  int sum = (int) votes[index_of (field, column, row)];
  float level = NAN;

  for (int corner = 0; corner < 4; corner++)
    sum += votes[index_of (field, column + (corner & 1 ? BLUR_REACH : -BLUR_REACH),
                           row + (corner & 2 ? BLUR_REACH : -BLUR_REACH))];
  if (ABS (sum) == 5)
    return sum > 0 ? 1 : 0;

  /* The middle of a wide river looks further for its banks. */
  for (int reach = BLUR_REACH; isnan (level) && reach <= MOST_SAMPLES; reach *= 2)
    level = blur (field, votes, column, row, reach);
  return level;
}

static Field
survey (const HvOverlayView *view, HvSide side)
{
  const HvMapSpec *spec = &hv_setup_map (view->setup)->spec;
  const HvPoint corner = { HV_MAP_UNITS (spec->width) - 1, HV_MAP_UNITS (spec->height) - 1 };
  const int32_t spacing =
      hv_max (hv_command_square_size (view->setup), hv_max (corner.x, corner.y) / MOST_SAMPLES);
  Field field = { corner.x / spacing + 2, corner.y / spacing + 2, corner, NULL };
  const int count = field.columns * field.rows;
  g_autofree int8_t *votes = g_new0 (int8_t, count);

  field.levels = g_new0 (float, count);
  for (int i = 0; i < count; i++)
    votes[i] = vote_at (view, side, place_of (&field, i % field.columns, i / field.columns));
  for (int i = 0; i < count; i++)
    field.levels[i] = level_of (&field, votes, i % field.columns, i / field.columns);
  return field;
}

static float
level_at (const Field *field, int column, int row)
{
  return field->levels[index_of (field, column, row)];
}

/* Where the outline passes between a sample and its neighbour to the east or north, if it does. */
static bool
find_crossing (const Field *field, int column, int row, bool is_eastward, Crossing *crossing)
{
  const int next_column = column + is_eastward, next_row = row + !is_eastward;
  const float first = level_at (field, column, row), last = level_at (field, next_column, next_row);

  if ((first > EDGE_LEVEL) == (last > EDGE_LEVEL))
    return false;

  const float share = (EDGE_LEVEL - first) / (last - first);
  float east = 0, north = 0;

  for (int end = 0; end < 2; end++)
    {
      const int x = end ? next_column : column, y = end ? next_row : row;
      const float weight = end ? share : 1 - share;

      east +=
          weight * (level_at (field, x + SLOPE_REACH, y) - level_at (field, x - SLOPE_REACH, y));
      north +=
          weight * (level_at (field, x, y + SLOPE_REACH) - level_at (field, x, y - SLOPE_REACH));
    }

  const float stretch = (float) HEM_WIDTH / fmaxf (hypotf (east, north), 0.3F);

  crossing->at =
      hv_point_between (place_of (field, column, row), place_of (field, next_column, next_row),
                        (int32_t) (share * HV_MILLI), HV_MILLI);
  crossing->inside =
      (HvPoint){ hv_clamp (crossing->at.x + (int32_t) (east * stretch), 0, field->far_corner.x),
                 hv_clamp (crossing->at.y + (int32_t) (north * stretch), 0, field->far_corner.y) };
  return true;
}

static void
trace_cell (HvOverlays *overlays, const Field *field, HvSide side, int column, int row)
{
  const HvInk ink = { hv_side_colour ((int) side), 0.95F, 2, 0, false };
  Crossing found[4];
  int count = 0;

  count += find_crossing (field, column, row, true, &found[count]);
  count += find_crossing (field, column + 1, row, false, &found[count]);
  count += find_crossing (field, column, row + 1, true, &found[count]);
  count += find_crossing (field, column, row, false, &found[count]);
  for (int i = 0; i + 1 < count; i += 2)
    {
      const HvOverlayHem hem = { { found[i].at, found[i + 1].at },
                                 { found[i].inside, found[i + 1].inside },
                                 side };

      g_array_append_val (overlays->hems, hem);
      hv_overlays_add_line (overlays, hv_anchor_at (hem.edge[0]), hv_anchor_at (hem.edge[1]), ink);
    }
}

void
hv_overlays_add_command_area (HvOverlays *overlays, const HvOverlayView *view, HvSide side)
{
  if (hv_command_area_key (view->setup, view->world, (int) side) == 0)
    return;

  const Field field = survey (view, side);

  for (int row = 0; row + 1 < field.rows; row++)
    for (int column = 0; column + 1 < field.columns; column++)
      trace_cell (overlays, &field, side, column, row);
  g_free (field.levels);
}
