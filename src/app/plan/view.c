#include "app/plan/view-private.h"

#include <glib/gi18n.h>
#include <math.h>

#include "app/model/object.h"
#include "app/widgets/drawing.h"
#include "app/widgets/helpers.h"

#define MARGIN 12.0      /* round the whole map */
#define MOST_SCALE 14.0  /* pixels to a map unit */
#define REVEAL_ROOM 40.0 /* kept between a revealed point and the edge */
#define LEAST_SIZE 160

G_DEFINE_FINAL_TYPE (HvPlanView, hv_plan_view, GTK_TYPE_WIDGET)

/* A map that is smaller than the view is centred, and a larger one cannot be dragged out of it. */
static double
keep_in_view (double middle, double size, double view, double scale)
{
  double half = (view / 2 - MARGIN) / scale;

  return 2 * half >= size ? size / 2 : CLAMP (middle, half, size - half);
}

static double
scale_to_fit (HvPlanView *self)
{
  const HvMapSpec *spec = hv_map_editor_get_spec (self->editor);

  return fmin (
      (MAX (gtk_widget_get_width (GTK_WIDGET (self)), LEAST_SIZE) - 2 * MARGIN) / spec->width,
      (MAX (gtk_widget_get_height (GTK_WIDGET (self)), LEAST_SIZE) - 2 * MARGIN) / spec->height);
}

HvMapWindow
hv_plan_view_get_window (HvPlanView *self)
{
  const HvMapSpec *spec = hv_map_editor_get_spec (self->editor);
  HvExtent size = { gtk_widget_get_width (GTK_WIDGET (self)),
                    gtk_widget_get_height (GTK_WIDGET (self)) };
  double scale = self->zoom * scale_to_fit (self);

  return (HvMapWindow){ keep_in_view (self->x, spec->width, size.width, scale),
                        keep_in_view (self->y, spec->height, size.height, scale), scale, size };
}

int32_t
hv_plan_view_get_reach (HvPlanView *self)
{
  return (int32_t) (HV_PLAN_REACH / hv_plan_view_get_window (self).scale * HV_MAP_UNIT);
}

void
hv_plan_view_pan (HvPlanView *self, double right, double down)
{
  HvMapWindow window = hv_plan_view_get_window (self);

  self->x = window.x - right / window.scale;
  self->y = window.y + down / window.scale;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
hv_plan_view_zoom_at (HvPlanView *self, double factor, double x, double y)
{
  HvMapWindow old = hv_plan_view_get_window (self);

  self->zoom = fmax (1, fmin (self->zoom * factor, MOST_SCALE / scale_to_fit (self)));

  double shrink = 1 / old.scale - 1 / (self->zoom * scale_to_fit (self));

  self->x = old.x + (x - old.size.width / 2) * shrink;
  self->y = old.y - (y - old.size.height / 2) * shrink;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
hv_plan_view_zoom (HvPlanView *self, double factor)
{
  HvMapWindow window = hv_plan_view_get_window (self);
  HvFeature selected = hv_map_editor_get_grip (self->editor)->selected;
  double x = window.size.width / 2, y = window.size.height / 2;

  if (self->has_crosshair)
    hv_map_window_place (&window, self->pointer, &x, &y);
  else if (selected.kind != HV_FEATURE_NONE)
    hv_map_window_place (
        &window, hv_feature_get_place (hv_map_editor_get_spec (self->editor), selected), &x, &y);
  hv_plan_view_zoom_at (self, factor, CLAMP (x, 0, window.size.width),
                        CLAMP (y, 0, window.size.height));
}

void
hv_plan_view_fit (HvPlanView *self)
{
  self->zoom = 1;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
hv_plan_view_show_regions (HvPlanView *self, gboolean has_regions)
{
  self->has_regions = has_regions;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
hv_plan_view_reveal (HvPlanView *self, HvPoint at)
{
  HvMapWindow window = hv_plan_view_get_window (self);
  double x, y;

  hv_map_window_place (&window, at, &x, &y);
  hv_plan_view_pan (self, CLAMP (x, REVEAL_ROOM, window.size.width - REVEAL_ROOM) - x,
                    CLAMP (y, REVEAL_ROOM, window.size.height - REVEAL_ROOM) - y);
}

static HvPlanChart
describe_plan (HvPlanView *self, const HvAppraisal *appraisal)
{
  HvPlanChart plan = { .spec = hv_map_editor_get_spec (self->editor),
                       .params = hv_map_editor_get_params (self->editor),
                       .window = hv_plan_view_get_window (self),
                       .grip = *hv_map_editor_get_grip (self->editor),
                       .has_crosshair = self->has_crosshair,
                       .has_regions = self->has_regions,
                       .map = hv_setup_map (appraisal->setup),
                       .problems = appraisal->problems,
                       .warnings = appraisal->warnings };

  plan.grip.reach = hv_plan_view_get_reach (self);
  if (hv_feature_equal (appraisal->feature, plan.grip.selected))
    plan.survey = appraisal->survey;
  if (self->has_pointer || self->has_crosshair)
    plan.pointer = &self->pointer;
  if (plan.pointer != NULL && hv_tool_selects (plan.grip.tool)
      && !hv_map_editor_is_stroking (self->editor))
    plan.hovered = hv_pick_feature (plan.spec, hv_tool_get_layer (plan.grip.tool), self->pointer,
                                    plan.grip.reach);
  if (hv_feature_equal (plan.hovered, plan.grip.selected))
    plan.hovered = HV_NO_FEATURE;
  return plan;
}

static void
hv_plan_view_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  HvPlanView *self = HV_PLAN_VIEW (widget);
  const HvAppraisal *appraisal = hv_appraiser_get (self->appraiser);

  if (appraisal == NULL)
    return;

  HvPlanChart plan = describe_plan (self, appraisal);
  HvChartTheme theme = hv_widget_chart_theme (widget);

  hv_plan_ground_snapshot (self->ground, snapshot, hv_scenario_get_map (appraisal->scenario),
                           &plan.window, gtk_widget_get_scale_factor (widget));

  cairo_t *cr = gtk_snapshot_append_cairo (
      snapshot, &GRAPHENE_RECT_INIT (0, 0, plan.window.size.width, plan.window.size.height));

  hv_plan_chart_draw (&plan, cr, &theme);
  cairo_destroy (cr);
}

void
hv_plan_view_describe (HvPlanView *self)
{
  const HvMapSpec *spec = hv_map_editor_get_spec (self->editor);
  HvFeature selected = hv_map_editor_get_grip (self->editor)->selected;
  g_autofree char *name = NULL;
  g_autofree char *place = NULL;
  g_autofree char *words = NULL;

  if (self->has_crosshair)
    {
      place = hv_place_describe (self->pointer);
      words = g_strdup_printf (_ ("The crosshair is at %s. Enter uses the tool."), place);
    }
  else if (selected.kind != HV_FEATURE_NONE)
    {
      name = hv_feature_describe (spec, selected);
      place = hv_place_describe (hv_feature_get_place (spec, selected));
      words = g_strdup_printf (_ ("Selected: %s, at %s"), name, place);
    }
  else
    words = g_strdup (_ ("N selects the next thing, and the arrow keys move it or a crosshair."));
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, words,
                                  -1);
}

static void
on_edited (HvPlanView *self)
{
  const HvGrip *grip = hv_map_editor_get_grip (self->editor);

  /* The arrow keys move what is selected, if the tool moves things. */
  if (hv_tool_selects (grip->tool) && grip->selected.kind != HV_FEATURE_NONE)
    self->has_crosshair = FALSE;
  gtk_widget_set_cursor_from_name (GTK_WIDGET (self),
                                   hv_tool_selects (grip->tool) ? "default" : "crosshair");
  hv_plan_view_describe (self);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

HvPlanView *
hv_plan_view_new (HvMapEditor *editor, HvAppraiser *appraiser)
{
  HvPlanView *self = g_object_new (HV_TYPE_PLAN_VIEW, NULL);

  self->editor = g_object_ref (editor);
  self->appraiser = g_object_ref (appraiser);
  hv_watch (editor, "changed", on_edited, self);
  hv_watch (appraiser, "changed", gtk_widget_queue_draw, self);
  on_edited (self);
  return self;
}

static void
hv_plan_view_finalize (GObject *object)
{
  HvPlanView *self = HV_PLAN_VIEW (object);

  g_clear_object (&self->ground);
  g_clear_object (&self->appraiser);
  g_clear_object (&self->editor);
  G_OBJECT_CLASS (hv_plan_view_parent_class)->finalize (object);
}

static void
hv_plan_view_class_init (HvPlanViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = hv_plan_view_finalize;
  widget_class->snapshot = hv_plan_view_snapshot;
  gtk_widget_class_set_css_name (widget_class, "planview");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_IMG);
}

static void
hv_plan_view_init (HvPlanView *self)
{
  GtkWidget *widget = GTK_WIDGET (self);

  self->zoom = 1;
  self->ground = g_object_new (HV_TYPE_PLAN_GROUND, NULL);
  hv_watch (self->ground, "changed", gtk_widget_queue_draw, self);
  gtk_widget_set_focusable (widget, TRUE);
  gtk_widget_set_overflow (widget, GTK_OVERFLOW_HIDDEN);
  gtk_widget_set_size_request (widget, LEAST_SIZE, LEAST_SIZE);
  hv_widget_set_accessible_name (self, _ ("Map"));
  hv_widget_redraw_with_style (widget);
  hv_plan_view_add_gestures (self);
  hv_plan_view_add_keys (self);
}
