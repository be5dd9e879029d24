#include "chart/change-map.h"

#include <glib/gi18n.h>

#include "chart/change-marks.h"
#include "chart/chart-class.h"
#include "chart/legend.h"

/* In the units that the map is drawn in. */
#define BADGE_RADIUS 8.5
#define BADGE_OFFSET 20.0
#define PICK_REACH 28.0

#define BADGE_DIRECTIONS 8
#define BADGE_RINGS 3

typedef struct
{
  HvChart parent;
  const HvSetup *setup;
  HvWorld *world;
  HvMapChanges changes;
  guint first_spot; /* the differences before it have no place */
  gpointer owner;
  GDestroyNotify release;
} ChangeMap;

static const HvMapDifference *
difference_at (const ChangeMap *self, guint index)
{
  return &g_array_index (self->changes.differences, HvMapDifference, index);
}

static char *
describe (const ChangeMap *self, guint index)
{
  return hv_map_difference_describe (difference_at (self, index), self->changes.before,
                                     &self->changes.after->spec);
}

/* What a map has lost in shrinking is marked at its edge. */
static HvRect
square_at (const ChangeMap *self, const HvMapWindow *window, HvPoint at, double reach)
{
  double x, y;

  hv_map_window_place (window, hv_map_clamp (self->changes.after, at), &x, &y);
  return (HvRect){ x - reach, y - reach, 2 * reach, 2 * reach };
}

static double
overlap (HvRect a, HvRect b)
{
  return fmax (fmin (a.x + a.width, b.x + b.width) - fmax (a.x, b.x), 0)
         * fmax (fmin (a.y + a.height, b.y + b.height) - fmax (a.y, b.y), 0);
}

/* Near a mark, where it covers least and stays on the map. */
static HvRect
place_badge (HvRect mark, const HvMapWindow *window, const GArray *taken)
{
  const HvRect whole = { 0, 0, window->size.width, window->size.height };
  HvRect best = mark;
  double least = INFINITY;

  for (int i = 0; i < BADGE_DIRECTIONS * BADGE_RINGS; i++)
    {
      const int ring = i / BADGE_DIRECTIONS;
      double angle = 2 * G_PI * (i - 1) / BADGE_DIRECTIONS, reach = BADGE_OFFSET * (1 + 0.7 * ring);
      HvRect place = { mark.x + reach * cos (angle), mark.y + reach * sin (angle), mark.width,
                       mark.height };
      double cost = 40 * ring + 10 * (place.width * place.height - overlap (place, whole));

      for (guint other = 0; other < taken->len; other++)
        cost += overlap (place, g_array_index (taken, HvRect, other));
      if (cost < least - 1e-6)
        {
          least = cost;
          best = place;
        }
    }
  return best;
}

static void
draw_badge (HvCanvas *canvas, HvRect mark, HvRect place, guint number)
{
  cairo_t *cr = canvas->cr;
  g_autofree char *text = g_strdup_printf ("%u", number);
  double x = place.x + BADGE_RADIUS, y = place.y + BADGE_RADIUS;

  cairo_move_to (cr, x, y);
  cairo_rel_line_to (cr, (mark.x - place.x) * 0.6, (mark.y - place.y) * 0.6);
  hv_map_stroke (cr, HV_CHANGE_COLOUR, 1, 1, 0);
  cairo_new_path (cr);
  cairo_arc (cr, x, y, BADGE_RADIUS, 0, 2 * G_PI);
  hv_map_stroke (cr, 0xffffff, 1, 2, 0);
  hv_map_set_colour (cr, HV_CHANGE_COLOUR, 1);
  cairo_fill (cr);
  hv_canvas_text (canvas, x, y, text,
                  (HvTextStyle){ .across = 0.5, .down = 0.5, .is_bold = true, .is_inverse = true });
}

/* Adds what the marks and their badges cover to `taken`. */
static void
draw_badges (const ChangeMap *self, const HvMapWindow *window, cairo_t *cr, GArray *taken)
{
  const guint listed = hv_map_differences_count_listed (self->changes.differences);
  HvChartTheme theme = hv_chart_theme (HV_CHART_LIGHT);

  theme.font_size = 10.5;

  g_auto (HvCanvas) canvas = hv_canvas_begin (cr, &theme);

  for (guint i = self->first_spot; i < listed; i++)
    g_array_append_vals (
        taken,
        (HvRect[]){ square_at (self, window, difference_at (self, i)->from, HV_SYMBOL_REACH + 2),
                    square_at (self, window, difference_at (self, i)->to, HV_SYMBOL_REACH + 2) },
        2);
  for (guint i = self->first_spot; i < listed; i++)
    {
      HvRect mark = square_at (self, window, difference_at (self, i)->to, BADGE_RADIUS);
      HvRect place = place_badge (mark, window, taken);

      draw_badge (&canvas, mark, place, i + 1);
      g_array_append_val (taken, place);
    }
}

static double
measure (const HvChart *chart, HvCanvas *canvas, double width)
{
  return hv_map_measure (((const ChangeMap *) chart)->changes.after, canvas, width);
}

static void
draw (const HvChart *chart, HvCanvas *canvas, HvRect bounds, int focus)
{
  const ChangeMap *self = (const ChangeMap *) chart;
  const HvMapLayout layout = hv_map_lay_out (self->changes.after, bounds);
  const HvMapChart map = { self->setup, self->world,        layout.window,      HV_NONE,
                           HV_NONE,     .has_places = true, .has_markers = true };
  g_autoptr (GArray) taken = hv_map_list_symbols (&map);
  cairo_t *cr = canvas->cr;

  hv_map_layout_enter (&layout, cr);
  hv_map_chart_draw_ground (self->changes.after, &map.window, cr);
  hv_changes_draw_heights (&self->changes, &map.window, cr);
  hv_map_enter (cr, self->changes.after, &map.window);
  hv_map_draw_bridges (&map, cr);
  hv_map_draw_objective (&map, cr);
  cairo_new_path (cr);
  cairo_restore (cr);
  hv_changes_draw_marks (&self->changes, &map.window, cr);
  hv_map_draw_units (&map, cr);
  draw_badges (self, &map.window, cr, taken);
  hv_map_draw_names (&map, cr, canvas->theme, taken);
  cairo_restore (cr);
  if (focus == HV_NONE)
    return;

  const guint index = self->first_spot + focus;
  const HvRect spot = square_at (self, &map.window, difference_at (self, index)->to, 0);

  hv_readout_draw ((HvReadout){ .title = describe (self, index) }, canvas,
                   layout.place.x + spot.x * layout.zoom, layout.place.y + spot.y * layout.zoom,
                   bounds);
}

static int
count_spots (const HvChart *chart)
{
  const ChangeMap *self = (const ChangeMap *) chart;

  return (int) (self->changes.differences->len - self->first_spot);
}

static int
find_spot (const HvChart *chart, G_GNUC_UNUSED HvCanvas *canvas, HvRect bounds, double x, double y)
{
  const ChangeMap *self = (const ChangeMap *) chart;
  const HvMapLayout layout = hv_map_lay_out (self->changes.after, bounds);
  double least = PICK_REACH;
  int nearest = HV_NONE;

  for (int i = 0; i < 2 * count_spots (chart); i++)
    {
      const HvMapDifference *difference = difference_at (self, self->first_spot + i / 2);
      HvRect end = square_at (self, &layout.window, i % 2 ? difference->from : difference->to, 0);
      double distance = hypot ((x - layout.place.x) / layout.zoom - end.x,
                               (y - layout.place.y) / layout.zoom - end.y);

      if (distance < least)
        {
          least = distance;
          nearest = i / 2;
        }
    }
  return nearest;
}

static char *
describe_spot (const HvChart *chart, int spot)
{
  const ChangeMap *self = (const ChangeMap *) chart;

  return describe (self, self->first_spot + spot);
}

static HvTable *
to_table (const HvChart *chart)
{
  const ChangeMap *self = (const ChangeMap *) chart;
  HvTable *table = hv_table_new ();

  hv_table_add_figures (table, C_ ("of a mark on a map", "Number"), "number");
  hv_table_add_words (table, C_ ("to a map", "Change"), "change");
  for (guint i = 0; i < self->changes.differences->len; i++)
    hv_table_add_row (table, (const HvTableCell[]){ hv_cell_of_value ((HvQuantity){ 0 }, i + 1),
                                                    { describe (self, i), NAN, FALSE } });
  return table;
}

static void
clear (HvChart *chart)
{
  ChangeMap *self = (ChangeMap *) chart;

  g_array_unref (self->changes.differences);
  g_free (self->changes.reshaping);
  g_free ((HvMapSpec *) self->changes.before);
  g_free (self->world);
  if (self->release != NULL)
    self->release (self->owner);
}

static const HvChartClass change_map_class = {
  sizeof (ChangeMap), clear, measure, draw, count_spots, find_spot, describe_spot, to_table
};

HvChart *
hv_change_map_new (const HvSetup *setup, const HvWorld *start, const HvMapSpec *before,
                   GArray *differences, gpointer owner, GDestroyNotify release)
{
  ChangeMap *self = hv_chart_new (&change_map_class);
  const HvMap *after = hv_setup_map (setup);

  self->setup = setup;
  self->world = g_memdup2 (start, hv_world_size (start));
  self->changes =
      (HvMapChanges){ g_memdup2 (before, sizeof *before), after, g_array_ref (differences),
                      hv_reshaping_new (before, &after->spec) };
  self->owner = owner;
  self->release = release;
  while (self->first_spot < differences->len
         && !hv_map_difference_has_place (difference_at (self, self->first_spot)))
    self->first_spot++;
  return &self->parent;
}
