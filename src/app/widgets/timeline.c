#include "app/widgets/timeline.h"

#include <glib/gi18n.h>

#include "app/model/chances.h"
#include "app/model/night.h"
#include "app/model/object.h"
#include "app/widgets/bookmarks.h"
#include "app/widgets/chance-lane.h"
#include "app/widgets/drawing.h"
#include "app/widgets/helpers.h"
#include "chart/battle-chart.h"
#include "engine/inspect.h"

/* In pixels. */
#define MARK_REACH 5
#define MARK_RISE 13
#define RIBBON_DROP 9
#define NIGHT_HEIGHT 14
#define LANE_NAME_GAP 7
#define END_HEIGHT 12
#define CHANCES_TOP 3
#define CHANCES_RISE 20
#define FORK_DROP 7

#define STRETCH_OPACITY 0.14

struct _HvTimeline
{
  GtkWidget parent_instance;

  HvSession *session;
  HvViewpoint *viewpoint;
  HvStudies *studies; /* or NULL */
  GtkRange *slider;
  gboolean is_refreshing;
};

G_DEFINE_FINAL_TYPE (HvTimeline, hv_timeline, GTK_TYPE_WIDGET)

/* From steps to this widget's x. */
static HvScale
scale_of (HvTimeline *self, double *middle)
{
  GdkRectangle trough;
  graphene_point_t origin;

  gtk_range_get_range_rect (self->slider, &trough);
  if (!gtk_widget_compute_point (GTK_WIDGET (self->slider), GTK_WIDGET (self),
                                 &GRAPHENE_POINT_INIT (trough.x, trough.y), &origin))
    origin = GRAPHENE_POINT_INIT (0, 0);
  *middle = origin.y + trough.height / 2.0;
  return (HvScale){ HV_SCALE_NUMBER, 0, hv_session_get_limit (self->session), origin.x,
                    origin.x + trough.width };
}

/* The milestone at or after `*index` that the viewer knows of, or NULL. */
static const HvEvent *
next_milestone (HvSession *session, guint *index)
{
  const HvHistory *history = hv_session_get_history (session);

  while (history != NULL && *index < history->milestones->len)
    {
      const HvEvent *event = &g_array_index (history->milestones, HvEvent, (*index)++);

      if (hv_event_is_known_to (event, hv_session_get_viewer (session)))
        return event;
    }
  return NULL;
}

static gboolean
is_night (HvTimeline *self, const HvScale *scale, int x)
{
  const HvParams *params = hv_scenario_get_params (hv_session_get_shown (self->session));

  return x < scale->to
         && hv_clock_shows_night (hv_clock_at (params, (int32_t) hv_scale_value (scale, x)));
}

/* Each is one block on whole pixels, from when the clock's icon turns to a moon. */
static void
draw_nights (HvTimeline *self, HvCanvas *canvas, const HvScale *scale, double middle)
{
  for (int x = (int) scale->from; x < scale->to; x++)
    {
      int dusk = x;

      while (is_night (self, scale, x))
        x++;
      hv_canvas_fill (canvas,
                      (HvRect){ dusk, round (middle - NIGHT_HEIGHT / 2.0), x - dusk, NIGHT_HEIGHT },
                      canvas->theme->shade);
    }
}

static const HvProspects *
find_chances (HvTimeline *self)
{
  return self->studies != NULL ? hv_chances_find (self->studies, self->session) : NULL;
}

static void
draw_chances (HvTimeline *self, HvCanvas *canvas, const HvScale *scale, double middle)
{
  const HvProspects *chances = find_chances (self);
  const HvScale shares = { HV_SCALE_SHARE, 0, 1, middle - CHANCES_RISE, CHANCES_TOP };
  HvStretch stretch = hv_session_get_stretch (self->session);
  double from = round (hv_scale_position (scale, stretch.from));
  double to = round (hv_scale_position (scale, stretch.to));
  double present = hv_scale_position (scale, hv_session_get_step (self->session));

  if (chances == NULL)
    return;
  hv_canvas_fill (canvas, (HvRect){ from, 0, to - from, middle },
                  hv_chart_colour_fade (canvas->theme->ink, STRETCH_OPACITY));
  hv_chance_lane_draw (chances, canvas, scale, &shares);
  hv_canvas_rule (canvas, (HvRect){ present, 0, 0, middle }, canvas->theme->faint_ink);
}

/* A stem that crosses the slider, and parts in two beneath it. */
static void
draw_fork (HvTimeline *self, HvCanvas *canvas, const HvScale *scale, double middle)
{
  int32_t step = hv_scenario_get_fork (hv_session_get_shown (self->session)).step;
  double x = round (hv_scale_position (scale, step)), y = round (middle) + RIBBON_DROP;

  if (step == 0)
    return;
  cairo_move_to (canvas->cr, x, middle - MARK_RISE);
  cairo_line_to (canvas->cr, x, y);
  cairo_move_to (canvas->cr, x - MARK_REACH, y + FORK_DROP);
  cairo_line_to (canvas->cr, x, y);
  cairo_line_to (canvas->cr, x + MARK_REACH, y + FORK_DROP);
  hv_canvas_outline (canvas, canvas->theme->ink, 2);
}

/* Where its ribbon hangs; NAN if it is of another seed's battle. */
static double
place_of (HvTimeline *self, const HvScale *scale, const HvBookmark *bookmark)
{
  const HvParams *params = hv_scenario_get_params (hv_session_get_shown (self->session));

  if (bookmark->seed != params->general.seed || hv_session_is_replaying (self->session)
      || hv_session_get_follower (self->session) != NULL)
    return NAN;
  return hv_scale_position (scale, MIN (bookmark->step, hv_session_get_limit (self->session)));
}

/* The index of the nearest bookmark within reach of x, or HV_NONE. */
static int
bookmark_near (HvTimeline *self, const HvScale *scale, double x)
{
  const HvBookmark *bookmark;
  double least = MARK_REACH + 1;
  int nearest = HV_NONE;

  for (int i = 0; (bookmark = hv_bookmarks_get (self->session, i)) != NULL; i++)
    if (fabs (place_of (self, scale, bookmark) - x) < least)
      {
        least = fabs (place_of (self, scale, bookmark) - x);
        nearest = i;
      }
  return nearest;
}

static void
draw_bookmarks (HvTimeline *self, HvCanvas *canvas, const HvScale *scale, double middle)
{
  static const int outline[][2] = { { -4, 0 }, { 4, 0 }, { 4, 12 }, { 0, 8 }, { -4, 12 } };
  const HvBookmark *bookmark;

  hv_canvas_set_colour (canvas, canvas->theme->ink);
  for (int i = 0; (bookmark = hv_bookmarks_get (self->session, i)) != NULL; i++)
    {
      double x = round (place_of (self, scale, bookmark));

      for (gsize j = 0; j < G_N_ELEMENTS (outline) && !isnan (x); j++)
        cairo_line_to (canvas->cr, x + outline[j][0], round (middle) + RIBBON_DROP + outline[j][1]);
      cairo_fill (canvas->cr);
    }
}

/* A press on a ribbon is taken before the slider sees it. */
static void
on_pressed (HvTimeline *self, G_GNUC_UNUSED int presses, double x, double y, GtkGesture *click)
{
  double middle;
  HvScale scale = scale_of (self, &middle);
  int index = y >= middle + RIBBON_DROP ? bookmark_near (self, &scale, x) : HV_NONE;

  gtk_gesture_set_state (click,
                         index != HV_NONE ? GTK_EVENT_SEQUENCE_CLAIMED : GTK_EVENT_SEQUENCE_DENIED);
  if (index != HV_NONE)
    hv_bookmarks_go_to (self->session, self->viewpoint, index);
}

static void
draw_milestones (HvSession *session, HvCanvas *canvas, const HvScale *scale, double y)
{
  const HvChartTheme *theme = canvas->theme;
  const HvEvent *event;

  for (guint index = 0; (event = next_milestone (session, &index)) != NULL;)
    hv_canvas_diamond (canvas, hv_scale_position (scale, event->step), y,
                       event->side != HV_NONE ? theme->sides[event->side] : theme->ink);
}

/* A twin's lane has its name, and a bar where its battle ends. */
static void
draw_lane (HvSession *session, const char *name, HvCanvas *canvas, const HvScale *scale, double y)
{
  const HvHistory *history = hv_session_get_history (session);

  hv_canvas_text (canvas, scale->from - LANE_NAME_GAP, y, name,
                  (HvTextStyle){ .across = 1, .down = 0.5, .is_bold = true });
  if (history != NULL && history->has_ended)
    hv_canvas_fill (canvas,
                    (HvRect){ round (hv_scale_position (scale, hv_history_last_step (history))) - 1,
                              y - END_HEIGHT / 2.0, 2, END_HEIGHT },
                    canvas->theme->ink);
  draw_milestones (session, canvas, scale, y);
}

static void
hv_timeline_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  HvTimeline *self = HV_TIMELINE (widget);
  HvChartTheme theme;
  HvCanvas canvas = hv_widget_begin_canvas (widget, snapshot, &theme);
  double middle;
  HvScale scale = scale_of (self, &middle);
  HvSession *follower = hv_session_get_follower (self->session);

  draw_nights (self, &canvas, &scale, middle);
  draw_chances (self, &canvas, &scale, middle);
  draw_fork (self, &canvas, &scale, middle);
  if (follower != NULL)
    {
      draw_lane (self->session, _ ("A"), &canvas, &scale, middle - MARK_RISE);
      draw_lane (follower, _ ("B"), &canvas, &scale, middle + MARK_RISE);
    }
  else
    draw_milestones (self->session, &canvas, &scale, middle - MARK_RISE);
  draw_bookmarks (self, &canvas, &scale, middle);
  hv_widget_end_canvas (&canvas);
  gtk_widget_snapshot_child (widget, GTK_WIDGET (self->slider), snapshot);
}

/* Those of both battles from step `from` to step `to`, each after a separator. */
static void
list_milestones (HvTimeline *self, double from, double to, const char *separator, GString *text)
{
  HvSession *lanes[] = { self->session, hv_session_get_follower (self->session) };
  const char *names[] = { lanes[1] != NULL ? _ ("A: ") : "", _ ("B: ") };
  const HvEvent *event;

  for (gsize lane = 0; lane < G_N_ELEMENTS (lanes) && lanes[lane] != NULL; lane++)
    for (guint index = 0; (event = next_milestone (lanes[lane], &index)) != NULL;)
      if (event->step >= from && event->step <= to)
        {
          g_autofree char *what =
              hv_milestone_describe (event, hv_session_get_moment (lanes[lane])->setup);

          g_string_append_printf (text, "%s%s%s", separator, names[lane], what);
        }
}

static void
add_fork_and_chance (HvTimeline *self, const HvScale *scale, int x, GString *text)
{
  HvFork fork = hv_scenario_get_fork (hv_session_get_shown (self->session));
  const HvProspects *chances = find_chances (self);
  g_autofree char *chance =
      chances != NULL ? hv_chance_lane_describe (chances, (int32_t) hv_scale_value (scale, x))
                      : NULL;

  if (chance != NULL)
    g_string_append_printf (text, "\n%s", chance);
  if (fork.step > 0 && fabs (hv_scale_position (scale, fork.step) - x) <= MARK_REACH)
    g_string_append_printf (g_string_append_c (text, '\n'),
                            _ ("Fork: from here, the battle has seed %d"), fork.seed);
}

static gboolean
hv_timeline_query_tooltip (GtkWidget *widget, int x, G_GNUC_UNUSED int y,
                           G_GNUC_UNUSED gboolean by_keyboard, GtkTooltip *tooltip)
{
  HvTimeline *self = HV_TIMELINE (widget);
  double middle;
  HvScale scale = scale_of (self, &middle);
  g_autofree char *time = hv_format_seconds (hv_scale_value (&scale, x) / HV_STEPS_PER_SECOND);
  g_autoptr (GString) text = g_string_new (time);
  int bookmark = bookmark_near (self, &scale, x);

  if (bookmark != HV_NONE)
    g_string_append_printf (text, "\n%s",
                            hv_bookmark_title (hv_bookmarks_get (self->session, bookmark)));
  list_milestones (self, hv_scale_value (&scale, x - MARK_REACH),
                   hv_scale_value (&scale, x + MARK_REACH), "\n", text);
  add_fork_and_chance (self, &scale, x, text);
  gtk_tooltip_set_text (tooltip, text->str);
  return TRUE;
}

static int32_t
furthest_step (HvSession *session)
{
  const HvHistory *history = session != NULL ? hv_session_get_history (session) : NULL;

  return history != NULL ? hv_history_last_step (history) : 0;
}

/* What a screen reader says of the slider: all that is drawn at the present. */
static char *
describe_present (HvTimeline *self)
{
  const HvProspects *chances = find_chances (self);
  int32_t step = hv_session_get_step (self->session);
  g_autofree char *time = hv_format_seconds ((double) step / HV_STEPS_PER_SECOND);
  g_autofree char *chance = chances != NULL ? hv_chance_lane_describe (chances, step) : NULL;
  GString *text = g_string_new (time);

  list_milestones (self, step, step, "; ", text);
  if (chance != NULL)
    g_string_append_printf (text, "; %s", chance);
  return g_string_free (text, FALSE);
}

/* Steps from `present` to the nearest milestone in a direction, if that is less than `reach`. */
static int32_t
reach_milestone (HvSession *session, int32_t present, int direction, int32_t reach)
{
  const HvEvent *event;

  for (guint index = 0; session != NULL && (event = next_milestone (session, &index)) != NULL;)
    if ((event->step - present) * direction > 0)
      reach = MIN (reach, (event->step - present) * direction);
  return reach;
}

HV_WIDGET_ACTION (on_go_to_milestone)
{
  HvSession *session = HV_TIMELINE (widget)->session;
  int direction = g_str_equal (action, "timeline.next-event") ? 1 : -1;
  int32_t present = hv_session_get_step (session);
  int32_t reach = reach_milestone (session, present, direction, G_MAXINT32);

  reach = reach_milestone (hv_session_get_follower (session), present, direction, reach);
  if (reach == G_MAXINT32)
    gtk_widget_error_bell (widget);
  else
    hv_session_seek (session, present + reach * direction);
}

static void
refresh (HvTimeline *self)
{
  HvSession *follower = hv_session_get_follower (self->session);
  int32_t step = hv_session_get_step (self->session);
  g_autofree char *present = describe_present (self);

  self->is_refreshing = TRUE;
  gtk_range_set_range (self->slider, 0, hv_session_get_limit (self->session));
  gtk_range_set_fill_level (self->slider,
                            MAX (furthest_step (self->session), furthest_step (follower)));
  gtk_range_set_value (self->slider, step);
  self->is_refreshing = FALSE;
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->slider), GTK_ACCESSIBLE_PROPERTY_VALUE_TEXT,
                                  present, -1);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
on_slid (HvTimeline *self)
{
  if (!self->is_refreshing)
    hv_session_seek (self->session, (int32_t) lround (gtk_range_get_value (self->slider)));
}

void
hv_timeline_bind (HvTimeline *self, HvSession *session, HvViewpoint *viewpoint)
{
  GtkEventController *click = GTK_EVENT_CONTROLLER (gtk_gesture_click_new ());

  self->session = g_object_ref (session);
  self->viewpoint = g_object_ref (viewpoint);
  hv_widget_set_css_class (self, "twin", hv_session_get_follower (session) != NULL);
  gtk_event_controller_set_propagation_phase (click, GTK_PHASE_CAPTURE);
  hv_watch (click, "pressed", on_pressed, self);
  gtk_widget_add_controller (GTK_WIDGET (self), click);
  hv_watch (session, "notify::shown", gtk_widget_queue_draw, self);
  hv_watch (session, "changed", refresh, self);
  refresh (self);
  hv_watch (self->slider, "value-changed", on_slid, self);
}

static void
make_room_for_chances (HvTimeline *self)
{
  hv_widget_set_css_class (self, "with-chances", find_chances (self) != NULL);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
hv_timeline_show_chances (HvTimeline *self, HvStudies *studies)
{
  self->studies = g_object_ref (studies);
  hv_watch (studies, "changed", make_room_for_chances, self);
  hv_watch (self->session, "notify::shown", make_room_for_chances, self);
  hv_watch (self->session, "notify::viewer", make_room_for_chances, self);
}

static void
hv_timeline_dispose (GObject *object)
{
  HvTimeline *self = HV_TIMELINE (object);

  if (self->slider != NULL)
    gtk_widget_unparent (GTK_WIDGET (g_steal_pointer (&self->slider)));
  g_clear_object (&self->session);
  g_clear_object (&self->viewpoint);
  g_clear_object (&self->studies);
  G_OBJECT_CLASS (hv_timeline_parent_class)->dispose (object);
}

static void
hv_timeline_class_init (HvTimelineClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = hv_timeline_dispose;
  widget_class->snapshot = hv_timeline_snapshot;
  widget_class->query_tooltip = hv_timeline_query_tooltip;
  gtk_widget_class_set_layout_manager_type (widget_class, GTK_TYPE_BIN_LAYOUT);
  gtk_widget_class_set_css_name (widget_class, "timeline");
  gtk_widget_class_install_action (widget_class, "timeline.previous-event", NULL,
                                   on_go_to_milestone);
  gtk_widget_class_install_action (widget_class, "timeline.next-event", NULL, on_go_to_milestone);
}

static void
hv_timeline_init (HvTimeline *self)
{
  self->slider = g_object_new (GTK_TYPE_SCALE, "show-fill-level", TRUE, "restrict-to-fill-level",
                               FALSE, "valign", GTK_ALIGN_CENTER, NULL);
  gtk_range_set_increments (self->slider, HV_SECONDS (1), HV_SECONDS (10));
  /* Time runs left to right in every language, as it does in the charts. */
  gtk_widget_set_direction (GTK_WIDGET (self->slider), GTK_TEXT_DIR_LTR);
  hv_widget_set_accessible_name (self->slider, _ ("Timeline"));
  gtk_widget_set_parent (GTK_WIDGET (self->slider), GTK_WIDGET (self));
  hv_widget_capture_keys (self, "<Control>Left", "timeline.previous-event");
  hv_widget_capture_keys (self, "<Control>Right", "timeline.next-event");
  gtk_widget_set_has_tooltip (GTK_WIDGET (self), TRUE);
  hv_widget_redraw_with_style (GTK_WIDGET (self));
}
