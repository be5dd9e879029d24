#include "app/widgets/chart-view.h"

#include "app/model/object.h"
#include "app/widgets/drawing.h"
#include "app/widgets/helpers.h"

#define LEAST_WIDTH 170
#define LEAST_HEIGHT 120
#define PAGE_STEPS 10

struct _HvChartView
{
  GtkWidget parent_instance;

  HvLineChart *chart;
  HvChartFocus focus;
  HvScale x; /* as last drawn */
};

G_DEFINE_FINAL_TYPE (HvChartView, hv_chart_view, GTK_TYPE_WIDGET)

static guint picked_signal;

static void
hv_chart_view_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  HvChartView *self = HV_CHART_VIEW (widget);
  HvRect bounds = { 0, 0, gtk_widget_get_width (widget), gtk_widget_get_height (widget) };

  if (self->chart == NULL)
    return;

  HvChartTheme theme;
  HvCanvas canvas = hv_widget_begin_canvas (widget, snapshot, &theme);

  HvChartFocus focus = self->focus;

  if (isnan (focus.hover) && gtk_widget_has_visible_focus (widget))
    focus.hover = focus.cursor;
  self->x = hv_line_chart_draw (self->chart, &canvas, bounds, focus).x;
  hv_widget_end_canvas (&canvas);
}

static void
set_hover (HvChartView *self, double value)
{
  self->focus.hover = value;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
on_motion (HvChartView *self, double x)
{
  set_hover (self, hv_scale_value (&self->x, x));
}

static void
on_leave (HvChartView *self)
{
  set_hover (self, NAN);
}

static void
on_drag (HvChartView *self, G_GNUC_UNUSED double x, G_GNUC_UNUSED double y, GtkGestureDrag *drag)
{
  double start = 0, offset = 0;

  gtk_gesture_drag_get_start_point (drag, &start, NULL);
  gtk_gesture_drag_get_offset (drag, &offset, NULL);
  g_signal_emit (self, picked_signal, 0, hv_scale_value (&self->x, start + offset));
}

/* The arrows move the present, as on the timeline, and the chart reads out its values there. */
static gboolean
on_key (HvChartView *self, guint key)
{
  int steps = (key == GDK_KEY_Right) - (key == GDK_KEY_Left)
              + PAGE_STEPS * ((key == GDK_KEY_Page_Down) - (key == GDK_KEY_Page_Up));

  if (steps == 0 || self->chart == NULL)
    return GDK_EVENT_PROPAGATE;
  set_hover (self, NAN);
  g_signal_emit (self, picked_signal, 0, self->focus.cursor + steps);
  return GDK_EVENT_STOP;
}

void
hv_chart_view_show (HvChartView *self, HvLineChart *chart, double cursor)
{
  g_autofree char *time = hv_format_seconds (cursor);
  g_autofree char *values = hv_line_chart_describe (chart, cursor);
  g_autofree char *description = g_strjoin ("; ", time, values, NULL);

  g_clear_pointer (&self->chart, hv_line_chart_free);
  self->chart = chart;
  self->focus.cursor = cursor;
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  description, -1);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

const HvLineChart *
hv_chart_view_get_chart (HvChartView *self)
{
  return self->chart;
}

HvChartView *
hv_chart_view_new (const char *accessible_name)
{
  HvChartView *self = g_object_new (HV_TYPE_CHART_VIEW, "hexpand", TRUE, "vexpand", TRUE, NULL);

  hv_widget_set_accessible_name (self, accessible_name);
  return self;
}

static void
hv_chart_view_finalize (GObject *object)
{
  g_clear_pointer (&HV_CHART_VIEW (object)->chart, hv_line_chart_free);
  G_OBJECT_CLASS (hv_chart_view_parent_class)->finalize (object);
}

static void
hv_chart_view_class_init (HvChartViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = hv_chart_view_finalize;
  widget_class->snapshot = hv_chart_view_snapshot;
  gtk_widget_class_set_css_name (widget_class, "chart");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_IMG);
  picked_signal = g_signal_new ("picked", HV_TYPE_CHART_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 1, G_TYPE_DOUBLE);
}

static void
hv_chart_view_init (HvChartView *self)
{
  GtkWidget *widget = GTK_WIDGET (self);
  GtkEventController *motion = gtk_event_controller_motion_new ();
  GtkGesture *drag = gtk_gesture_drag_new ();
  GtkEventController *keys = gtk_event_controller_key_new ();

  self->focus = HV_NO_FOCUS;
  gtk_widget_set_focusable (widget, TRUE);
  hv_watch (keys, "key-pressed", on_key, self);
  g_signal_connect (self, "state-flags-changed", G_CALLBACK (gtk_widget_queue_draw), NULL);
  gtk_widget_add_controller (widget, keys);
  gtk_widget_set_size_request (widget, LEAST_WIDTH, LEAST_HEIGHT);
  hv_widget_redraw_with_style (widget);
  hv_watch (motion, "enter", on_motion, self);
  hv_watch (motion, "motion", on_motion, self);
  hv_watch (motion, "leave", on_leave, self);
  hv_watch (drag, "drag-begin", on_drag, self);
  hv_watch (drag, "drag-update", on_drag, self);
  gtk_widget_add_controller (widget, motion);
  gtk_widget_add_controller (widget, GTK_EVENT_CONTROLLER (drag));
}
