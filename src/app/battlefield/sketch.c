#include "app/battlefield/sketch.h"

#include <glib/gi18n.h>
#include <math.h>

#include "app/model/object.h"
#include "app/widgets/helpers.h"

/* In pixels. */
#define LINE_WIDTH 3.5
#define LEAST_MOVE 2
#define KEY_MOVE 12

/* From the middle of the view, in heights of it, which is how the scene follows a resize. */
typedef struct
{
  double x, y;
} Spot;

struct _HvSketch
{
  GtkWidget parent_instance;

  GPtrArray *lines; /* GArray of Spot; an empty one is a clearing, and hides those before it */
  Spot pen;
  gboolean is_drawing, is_pen_down, is_pen_shown;
};

G_DEFINE_FINAL_TYPE (HvSketch, hv_sketch, GTK_TYPE_WIDGET)

static guint changed_signal;

static double
height_of (HvSketch *self)
{
  return MAX (gtk_widget_get_height (GTK_WIDGET (self)), 1);
}

static double
half_width_of (HvSketch *self)
{
  return gtk_widget_get_width (GTK_WIDGET (self)) / height_of (self) / 2;
}

static void
changed (HvSketch *self)
{
  self->is_pen_down = FALSE;
  gtk_widget_queue_draw (GTK_WIDGET (self));
  g_signal_emit (self, changed_signal, 0);
}

static guint
first_shown (HvSketch *self)
{
  guint first = self->lines->len;

  while (first > 0 && ((GArray *) self->lines->pdata[first - 1])->len > 0)
    first--;
  return first;
}

gboolean
hv_sketch_has_lines (HvSketch *self)
{
  return first_shown (self) < self->lines->len;
}

gboolean
hv_sketch_can_undo (HvSketch *self)
{
  return self->lines->len > 0;
}

void
hv_sketch_undo (HvSketch *self)
{
  if (hv_sketch_can_undo (self))
    g_ptr_array_remove_index (self->lines, self->lines->len - 1);
  changed (self);
}

void
hv_sketch_clear (HvSketch *self)
{
  if (hv_sketch_has_lines (self))
    g_ptr_array_add (self->lines, g_array_new (FALSE, FALSE, sizeof (Spot)));
  changed (self);
}

gboolean
hv_sketch_get_drawing (HvSketch *self)
{
  return self->is_drawing;
}

void
hv_sketch_set_drawing (HvSketch *self, gboolean drawing)
{
  GtkWidget *widget = GTK_WIDGET (self);

  if (self->is_drawing == drawing)
    return;
  self->is_drawing = drawing;
  self->is_pen_shown = FALSE;
  gtk_widget_set_can_target (widget, drawing);
  gtk_widget_set_focusable (widget, drawing);
  changed (self);
}

static void
draw_to (HvSketch *self, Spot spot)
{
  if (!self->is_pen_down)
    {
      GArray *line = g_array_new (FALSE, FALSE, sizeof (Spot));

      g_array_append_val (line, self->pen);
      g_ptr_array_add (self->lines, line);
      changed (self);
      self->is_pen_down = TRUE;
    }
  self->pen = spot;
  g_array_append_val (self->lines->pdata[self->lines->len - 1], spot);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static Spot
spot_at (HvSketch *self, double x, double y)
{
  return (Spot){ x / height_of (self) - half_width_of (self), y / height_of (self) - 0.5 };
}

static void
on_drag_begin (HvSketch *self, double x, double y)
{
  self->pen = spot_at (self, x, y);
  self->is_pen_down = self->is_pen_shown = FALSE;
  gtk_widget_grab_focus (GTK_WIDGET (self));
}

static void
on_drag_update (HvSketch *self, double dx, double dy, GtkGestureDrag *drag)
{
  double x, y;

  if (!self->is_drawing || !gtk_gesture_drag_get_start_point (drag, &x, &y))
    return;

  Spot spot = spot_at (self, x + dx, y + dy);

  if (hypot (spot.x - self->pen.x, spot.y - self->pen.y) * height_of (self) >= LEAST_MOVE)
    draw_to (self, spot);
}

/* The arrows move the pen, and with Shift it draws. */
static gboolean
on_key (HvSketch *self, guint key, G_GNUC_UNUSED guint code, GdkModifierType modifiers)
{
  int right = (key == GDK_KEY_Right) - (key == GDK_KEY_Left);
  int down = (key == GDK_KEY_Down) - (key == GDK_KEY_Up);
  double move = KEY_MOVE / height_of (self), edge = half_width_of (self);
  Spot spot = { fmax (-edge, fmin (self->pen.x + right * move, edge)),
                fmax (-0.5, fmin (self->pen.y + down * move, 0.5)) };

  if (right == 0 && down == 0)
    return GDK_EVENT_PROPAGATE;
  if (modifiers & GDK_SHIFT_MASK)
    draw_to (self, spot);
  else
    self->is_pen_down = FALSE;
  self->pen = spot;
  self->is_pen_shown = TRUE;
  gtk_widget_queue_draw (GTK_WIDGET (self));
  return GDK_EVENT_STOP;
}

static void
trace_to (HvSketch *self, cairo_t *cr, Spot spot)
{
  cairo_line_to (cr, (spot.x + half_width_of (self)) * height_of (self),
                 (spot.y + 0.5) * height_of (self));
}

/* A dark edge keeps it clear on any ground. */
static void
stroke (cairo_t *cr, double width)
{
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  cairo_set_line_width (cr, width + 2.5);
  cairo_set_source_rgba (cr, 0.1, 0.02, 0.1, 0.6);
  cairo_stroke_preserve (cr);
  cairo_set_line_width (cr, width);
  cairo_set_source_rgb (cr, (HV_SKETCH_COLOUR >> 16) / 255.0, (HV_SKETCH_COLOUR >> 8 & 255) / 255.0,
                        (HV_SKETCH_COLOUR & 255) / 255.0);
  cairo_stroke (cr);
}

void
hv_sketch_draw (HvSketch *self, cairo_t *cr)
{
  for (guint i = first_shown (self); i < self->lines->len; i++)
    {
      GArray *line = self->lines->pdata[i];

      cairo_new_sub_path (cr);
      for (guint j = 0; j < line->len; j++)
        trace_to (self, cr, g_array_index (line, Spot, j));
    }
  stroke (cr, LINE_WIDTH);
}

static void
hv_sketch_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  HvSketch *self = HV_SKETCH (widget);

  if (!hv_sketch_has_lines (self) && !self->is_pen_shown)
    return;

  cairo_t *cr = gtk_snapshot_append_cairo (
      snapshot, &GRAPHENE_RECT_INIT (0, 0, gtk_widget_get_width (widget), height_of (self)));

  hv_sketch_draw (self, cr);
  if (self->is_pen_shown)
    {
      trace_to (self, cr, self->pen);
      cairo_close_path (cr);
      stroke (cr, 3 * LINE_WIDTH);
    }
  cairo_destroy (cr);
}

static void
hv_sketch_finalize (GObject *object)
{
  g_ptr_array_unref (HV_SKETCH (object)->lines);
  G_OBJECT_CLASS (hv_sketch_parent_class)->finalize (object);
}

static void
hv_sketch_class_init (HvSketchClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = hv_sketch_finalize;
  GTK_WIDGET_CLASS (klass)->snapshot = hv_sketch_snapshot;
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_IMG);
  changed_signal = hv_signal_new (HV_TYPE_SKETCH, "changed");
}

static void
hv_sketch_init (HvSketch *self)
{
  GtkWidget *widget = GTK_WIDGET (self);
  gpointer drag = gtk_gesture_drag_new ();
  gpointer keys = gtk_event_controller_key_new ();

  self->lines = g_ptr_array_new_with_free_func ((GDestroyNotify) g_array_unref);
  hv_watch (drag, "drag-begin", on_drag_begin, self);
  hv_watch (drag, "drag-update", on_drag_update, self);
  hv_watch (keys, "key-pressed", on_key, self);
  gtk_widget_add_controller (widget, drag);
  gtk_widget_add_controller (widget, keys);
  gtk_widget_set_can_target (widget, FALSE);
  gtk_widget_set_cursor_from_name (widget, "crosshair");
  hv_widget_set_accessible_name (self, _ ("Drawn Lines"));
}
