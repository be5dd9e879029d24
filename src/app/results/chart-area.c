#include "app/results/chart-area.h"

#include <glib/gi18n.h>
#include <math.h>

#include "app/model/object.h"
#include "app/results/table-window.h"
#include "app/widgets/drawing.h"
#include "app/widgets/helpers.h"

#define LEAST_WIDTH 220
#define NATURAL_WIDTH 480

struct _HvChartArea
{
  GtkWidget parent_instance;

  HvChart *chart;
  char *title;
  gboolean can_pick;
  double pointer_x, pointer_y; /* NAN while it is elsewhere */
  int hovered, keyed;          /* spots, or HV_NONE */
};

G_DEFINE_FINAL_TYPE (HvChartArea, hv_chart_area, GTK_TYPE_WIDGET)

static guint picked_signal;

/* For measuring: what is drawn on it goes nowhere. */
static HvCanvas
begin_scratch (const HvChartTheme *theme)
{
  cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, 1, 1);
  cairo_t *cr = cairo_create (surface);

  cairo_surface_destroy (surface);
  return hv_canvas_begin (cr, theme);
}

static HvRect
bounds_of (HvChartArea *self)
{
  return (HvRect){ 0, 0, gtk_widget_get_width (GTK_WIDGET (self)),
                   gtk_widget_get_height (GTK_WIDGET (self)) };
}

int
hv_chart_area_find_spot (HvChartArea *self, double x, double y)
{
  if (self->chart == NULL || isnan (x))
    return HV_NONE;

  HvChartTheme theme = hv_widget_chart_theme (GTK_WIDGET (self));
  HvCanvas canvas = begin_scratch (&theme);
  int spot = hv_chart_find_spot (self->chart, &canvas, bounds_of (self), x, y);

  hv_widget_end_canvas (&canvas);
  return spot;
}

static int
spot_in_focus (HvChartArea *self)
{
  if (self->hovered != HV_NONE)
    return self->hovered;
  return gtk_widget_is_focus (GTK_WIDGET (self)) ? self->keyed : HV_NONE;
}

static void
on_motion (HvChartArea *self, double x, double y)
{
  int spot = hv_chart_area_find_spot (self, x, y);

  self->pointer_x = x;
  self->pointer_y = y;
  if (spot == self->hovered)
    return;
  self->hovered = spot;
  gtk_widget_set_cursor_from_name (GTK_WIDGET (self),
                                   spot != HV_NONE && self->can_pick ? "pointer" : NULL);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
on_leave (HvChartArea *self)
{
  on_motion (self, NAN, NAN);
}

static void
on_click (HvChartArea *self, G_GNUC_UNUSED int presses, double x, double y)
{
  int spot = hv_chart_area_find_spot (self, x, y);

  if (spot != HV_NONE && self->can_pick)
    g_signal_emit (self, picked_signal, 0, spot);
}

static void
describe (HvChartArea *self)
{
  int count = hv_chart_count_spots (self->chart);
  g_autofree char *words =
      self->keyed != HV_NONE
          ? hv_chart_describe_spot (self->chart, self->keyed)
          : g_strdup_printf (ngettext ("A chart with %d mark. The arrow keys read it.",
                                       "A chart with %d marks. The arrow keys read them.", count),
                             count);

  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  words != NULL ? words : "", -1);
}

static void
key_to (HvChartArea *self, int spot)
{
  self->keyed = MIN (MAX (spot, 0), hv_chart_count_spots (self->chart) - 1);
  describe (self);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static gboolean
on_key (HvChartArea *self, guint key)
{
  if (self->chart == NULL)
    return FALSE;
  if (key == GDK_KEY_Return || key == GDK_KEY_KP_Enter || key == GDK_KEY_space)
    {
      if (self->keyed != HV_NONE && self->can_pick)
        g_signal_emit (self, picked_signal, 0, self->keyed);
      return TRUE;
    }

  if (key == GDK_KEY_Right || key == GDK_KEY_Down)
    key_to (self, self->keyed + 1);
  else if (key == GDK_KEY_Left || key == GDK_KEY_Up)
    key_to (self, self->keyed - 1);
  else if (key == GDK_KEY_Home || key == GDK_KEY_End)
    key_to (self, key == GDK_KEY_Home ? 0 : G_MAXINT);
  else
    return FALSE;
  on_leave (self);
  return TRUE;
}

void
hv_chart_area_show (HvChartArea *self, HvChart *chart, gboolean can_pick)
{
  g_autoptr (HvChart) old = self->chart;

  self->chart = hv_chart_ref (chart);
  self->can_pick = can_pick;
  self->keyed = MIN (self->keyed, hv_chart_count_spots (chart) - 1);
  describe (self);
  on_motion (self, self->pointer_x, self->pointer_y);
  gtk_widget_queue_resize (GTK_WIDGET (self));
}

void
hv_chart_area_set_title (HvChartArea *self, const char *title)
{
  g_free (self->title);
  self->title = g_strdup (title);
  hv_widget_set_accessible_name (self, title);
}

static void
open_table (HvChartArea *self)
{
  if (self->chart != NULL)
    hv_table_view_show_chart (
        hv_table_window_open (GTK_WIDGET (self), self->title, HV_TABLE_WINDOW_WIDTH), self->chart,
        self->title);
}

GtkWidget *
hv_chart_area_new_table_button (HvChartArea *self)
{
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "label", _ ("Show as Table"), "halign",
                                    GTK_ALIGN_END, "has-frame", FALSE, NULL);

  gtk_widget_add_css_class (button, "as-table");
  g_object_bind_property (self, "visible", button, "visible", G_BINDING_SYNC_CREATE);
  hv_watch (button, "clicked", open_table, self);
  return button;
}

static void
hv_chart_area_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  HvChartArea *self = HV_CHART_AREA (widget);
  HvRect bounds = bounds_of (self);

  if (self->chart == NULL)
    return;

  HvChartTheme theme;
  HvCanvas canvas = hv_widget_begin_canvas (widget, snapshot, &theme);

  hv_chart_draw (self->chart, &canvas, bounds, spot_in_focus (self));
  hv_widget_end_canvas (&canvas);
}

static void
hv_chart_area_measure (GtkWidget *widget, GtkOrientation orientation, int width, int *least,
                       int *natural, G_GNUC_UNUSED int *least_baseline,
                       G_GNUC_UNUSED int *natural_baseline)
{
  HvChartArea *self = HV_CHART_AREA (widget);

  *least = LEAST_WIDTH;
  *natural = NATURAL_WIDTH;
  if (orientation == GTK_ORIENTATION_HORIZONTAL)
    return;
  *least = *natural = 0;
  if (self->chart == NULL || width < 0)
    return;

  HvChartTheme theme = hv_widget_chart_theme (widget);
  HvCanvas canvas = begin_scratch (&theme);

  *least = *natural = (int) ceil (hv_chart_measure (self->chart, &canvas, width));
  hv_widget_end_canvas (&canvas);
}

static GtkSizeRequestMode
hv_chart_area_get_request_mode (G_GNUC_UNUSED GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void
hv_chart_area_finalize (GObject *object)
{
  g_clear_pointer (&HV_CHART_AREA (object)->chart, hv_chart_unref);
  g_free (HV_CHART_AREA (object)->title);
  G_OBJECT_CLASS (hv_chart_area_parent_class)->finalize (object);
}

static void
hv_chart_area_class_init (HvChartAreaClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = hv_chart_area_finalize;
  widget_class->snapshot = hv_chart_area_snapshot;
  widget_class->measure = hv_chart_area_measure;
  widget_class->get_request_mode = hv_chart_area_get_request_mode;
  gtk_widget_class_set_css_name (widget_class, "chartarea");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_IMG);
  picked_signal = g_signal_new ("picked", HV_TYPE_CHART_AREA, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 1, G_TYPE_INT);
}

static void
hv_chart_area_init (HvChartArea *self)
{
  GtkWidget *widget = GTK_WIDGET (self);
  GtkEventController *motion = gtk_event_controller_motion_new ();
  GtkEventController *keys = gtk_event_controller_key_new ();
  GtkGesture *click = gtk_gesture_click_new ();

  self->pointer_x = self->pointer_y = NAN;
  self->hovered = self->keyed = HV_NONE;
  gtk_widget_set_focusable (widget, TRUE);
  hv_widget_redraw_with_style (widget);
  hv_watch (motion, "enter", on_motion, self);
  hv_watch (motion, "motion", on_motion, self);
  hv_watch (motion, "leave", on_leave, self);
  hv_watch (keys, "key-pressed", on_key, self);
  hv_watch (click, "released", on_click, self);
  g_signal_connect (self, "notify::has-focus", G_CALLBACK (gtk_widget_queue_draw), NULL);
  gtk_widget_add_controller (widget, motion);
  gtk_widget_add_controller (widget, keys);
  gtk_widget_add_controller (widget, GTK_EVENT_CONTROLLER (click));
}
