#include "chart/change-marks.h"

#include "mapping/likeness.h"

/* In the surface's units. */
#define RING_RADIUS 11.0
#define POINTER_LENGTH 9.0
#define HEAD_LENGTH 8.0
#define LINE_WIDTH 1.8
#define DASH 3.0

/* Ground is outlined where it has changed by this share of the most that any has. */
#define OUTLINED_SHARE 0.04

typedef struct
{
  cairo_t *cr;
  double pixel;
} Pen;

/* With a pale edge, so that it shows on woods and water. */
static void
ink (Pen pen, bool is_ghost)
{
  hv_map_stroke (pen.cr, 0xffffff, 0.8, (LINE_WIDTH + 2) * pen.pixel, 0);
  hv_map_stroke (pen.cr, HV_CHANGE_COLOUR, 1, LINE_WIDTH * pen.pixel,
                 is_ghost ? DASH * pen.pixel : 0);
  cairo_new_path (pen.cr);
}

/* About the feature's own place and facing. */
static void
trace_shape (Pen pen, HvFeatureKind kind, const HvLikeness *likeness)
{
  double length = hv_map_units (likeness->length), width = hv_map_units (likeness->width);
  double ring = RING_RADIUS * pen.pixel, margin = 2 * pen.pixel;

  if (kind == HV_FEATURE_BUILDING || kind == HV_FEATURE_FIELD)
    cairo_rectangle (pen.cr, -length / 2 - margin, -width / 2 - margin, length + 2 * margin,
                     width + 2 * margin);
  else if (kind == HV_FEATURE_FORT)
    cairo_arc (pen.cr, 0, 0, fmax (ring, hv_map_units (HV_FORT_RADIUS)), 0, 2 * G_PI);
  else if (kind == HV_FEATURE_POST || kind == HV_FEATURE_SITE || kind == HV_FEATURE_CROSSING)
    cairo_arc (pen.cr, 0, 0, fmax (ring, width), 0, 2 * G_PI);
  else
    cairo_arc (pen.cr, 0, 0, fmax (ring / 2, length), 0, 2 * G_PI);
}

static void
draw_feature (Pen pen, const HvMapSpec *spec, HvFeature feature, bool is_ghost, bool shows_facing)
{
  const HvLikeness likeness = hv_feature_get_likeness (spec, feature);

  if (feature.kind == HV_FEATURE_ROAD)
    {
      for (int end = 0; end < 2; end++)
        hv_map_line_to (pen.cr, spec->nodes[likeness.ends[end]].at);
      ink (pen, is_ghost);
      return;
    }
  cairo_save (pen.cr);
  cairo_translate (pen.cr, hv_map_units (likeness.at.x), hv_map_units (likeness.at.y));
  cairo_rotate (pen.cr, hv_map_radians (likeness.facing));
  trace_shape (pen, feature.kind, &likeness);
  if (shows_facing && hv_feature_is_deployment (feature))
    {
      cairo_move_to (pen.cr, RING_RADIUS * pen.pixel, 0);
      cairo_rel_line_to (pen.cr, POINTER_LENGTH * pen.pixel, 0);
    }
  ink (pen, is_ghost);
  cairo_restore (pen.cr);
}

/* It stops short of the rings. Between rings that touch there is no room for it, nor need. */
static void
draw_arrow (Pen pen, HvPoint from, HvPoint to)
{
  double east = hv_map_units (to.x - from.x), north = hv_map_units (to.y - from.y);
  double tip = hypot (east, north) / pen.pixel - RING_RADIUS - 1;

  if (tip < RING_RADIUS + HEAD_LENGTH)
    return;
  cairo_save (pen.cr);
  cairo_translate (pen.cr, hv_map_units (from.x), hv_map_units (from.y));
  cairo_rotate (pen.cr, atan2 (north, east));
  cairo_scale (pen.cr, pen.pixel, pen.pixel);
  cairo_move_to (pen.cr, RING_RADIUS, 0);
  cairo_line_to (pen.cr, tip - HEAD_LENGTH, 0);
  ink ((Pen){ pen.cr, 1 }, false);
  cairo_move_to (pen.cr, tip, 0);
  cairo_line_to (pen.cr, tip - HEAD_LENGTH - 1, HEAD_LENGTH / 2);
  cairo_line_to (pen.cr, tip - HEAD_LENGTH - 1, -HEAD_LENGTH / 2);
  cairo_fill (pen.cr);
  cairo_restore (pen.cr);
}

static bool
has_point (const HvPath *path, HvPoint point)
{
  for (int32_t i = 0; i < path->count; i++)
    if (hv_point_equal (path->points[i], point))
      return true;
  return false;
}

static bool
has_reach (const HvPath *path, HvPoint from, HvPoint to)
{
  for (int32_t i = 1; i < path->count; i++)
    if (hv_point_equal (path->points[i - 1], from) && hv_point_equal (path->points[i], to))
      return true;
  return false;
}

/* The reaches of one river that the other lacks. */
static void
draw_course (Pen pen, const HvPath *river, const HvPath *other, bool is_ghost)
{
  for (const HvPoint *to = river->points + 1; to < river->points + river->count; to++)
    {
      if (has_reach (other, to[-1], *to))
        continue;
      if (!cairo_has_current_point (pen.cr) || has_point (other, to[-1]))
        {
          cairo_new_sub_path (pen.cr);
          hv_map_line_to (pen.cr, to[-1]);
        }
      hv_map_line_to (pen.cr, *to);
    }
  ink (pen, is_ghost);
}

static void
draw_difference (Pen pen, const HvMapChanges *changes, const HvMapDifference *difference)
{
  const HvMapSpec *before = changes->before, *after = &changes->after->spec;
  const bool has_turned = difference->aspects & HV_ASPECT_FACING;

  if (difference->kind == HV_DIFFERENCE_RIVER_COURSE)
    {
      draw_course (pen, &before->river, &after->river, true);
      draw_course (pen, &after->river, &before->river, false);
    }
  if (difference->kind == HV_DIFFERENCE_REMOVED
      || difference->aspects & (HV_ASPECT_PLACE | HV_ASPECT_FACING | HV_ASPECT_SIZE))
    draw_feature (pen, before, difference->before, true, has_turned);
  if (difference->after.kind != HV_FEATURE_NONE)
    draw_feature (pen, after, difference->after, false, has_turned);
  draw_arrow (pen, difference->from, difference->to);

  HvFeature was = difference->before, is = difference->after;

  for (int32_t i = 0; i < difference->followers; i++)
    {
      was.index++;
      is.index++;
      draw_feature (pen, before, was, true, false);
      draw_feature (pen, after, is, false, false);
    }
}

void
hv_changes_draw_marks (const HvMapChanges *changes, const HvMapWindow *window, cairo_t *cr)
{
  hv_map_enter (cr, changes->after, window);
  for (guint i = 0; i < changes->differences->len; i++)
    draw_difference ((Pen){ cr, 1 / window->scale }, changes,
                     &g_array_index (changes->differences, HvMapDifference, i));
  cairo_restore (cr);
}

static void
trace_cell (cairo_t *cr, const HvReshaping *reshaping, int column, int row, double level)
{
  double rises[HV_CELL_CORNERS];

  for (int corner = 0; corner < HV_CELL_CORNERS; corner++)
    rises[corner] =
        ABS (reshaping->rises[row + hv_corner_north (corner)][column + hv_corner_east (corner)]);
  hv_map_trace_level (cr, column, row, rises, level);
}

/* Deeper where the change is greater. */
static void
tint (cairo_t *cr, const HvReshaping *reshaping, double most)
{
  cairo_surface_t *image =
      cairo_image_surface_create (CAIRO_FORMAT_A8, reshaping->columns, reshaping->rows);
  guchar *pixels = cairo_image_surface_get_data (image);
  const int stride = cairo_image_surface_get_stride (image);

  for (int row = 0; row < reshaping->rows; row++)
    for (int column = 0; column < reshaping->columns; column++)
      pixels[row * stride + column] =
          (guchar) (255 * sqrt (ABS (reshaping->rises[row][column]) / most));
  cairo_surface_mark_dirty (image);
  hv_map_set_colour (cr, HV_CHANGE_COLOUR, 0.22);
  cairo_mask_surface (cr, image, -0.5, -0.5);
  cairo_surface_destroy (image);
}

void
hv_changes_draw_heights (const HvMapChanges *changes, const HvMapWindow *window, cairo_t *cr)
{
  const HvReshaping *reshaping = changes->reshaping;
  const HvMapSpec *spec = &changes->after->spec;
  double most = 0, slightest = INFINITY;

  for (guint i = 0; i < changes->differences->len; i++)
    {
      const HvMapDifference *patch = &g_array_index (changes->differences, HvMapDifference, i);

      if (patch->kind != HV_DIFFERENCE_HEIGHTS)
        continue;
      most = fmax (most, MAX (patch->rise, patch->fall));
      slightest = fmin (slightest, MAX (patch->rise, patch->fall));
    }
  if (most == 0)
    return;

  hv_map_enter (cr, changes->after, window);
  cairo_save (cr);
  cairo_scale (cr, spec->width / (reshaping->columns - 1.0),
               spec->height / (reshaping->rows - 1.0));
  tint (cr, reshaping, most);
  for (int row = 0; row + 1 < reshaping->rows; row++)
    for (int column = 0; column + 1 < reshaping->columns; column++)
      trace_cell (cr, reshaping, column, row, fmin (OUTLINED_SHARE * most, slightest / 2));
  cairo_restore (cr);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  hv_map_stroke (cr, HV_CHANGE_COLOUR, 1, LINE_WIDTH * 0.75 / window->scale, 0);
  cairo_new_path (cr);
  cairo_restore (cr);
}
