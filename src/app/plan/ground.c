#include "app/plan/ground.h"

#include "app/model/object.h"
#include "app/widgets/helpers.h"

typedef struct
{
  HvSharedMap *map;
  HvMapWindow window;
  int scale_factor;
} Subject;

struct _HvPlanGround
{
  GObject parent_instance;

  GdkTexture *picture;
  Subject shown, asked; /* the second has a map only while a worker has it */
};

G_DEFINE_FINAL_TYPE (HvPlanGround, hv_plan_ground, G_TYPE_OBJECT)

static guint changed_signal;

static void
draw (GTask *task, G_GNUC_UNUSED gpointer source, gpointer data,
      G_GNUC_UNUSED GCancellable *cancellable)
{
  const Subject *subject = data;
  const HvMap *map = hv_shared_map_get_built (subject->map);
  cairo_surface_t *image = cairo_image_surface_create (
      CAIRO_FORMAT_ARGB32, (int) subject->window.size.width * subject->scale_factor,
      (int) subject->window.size.height * subject->scale_factor);

  cairo_surface_set_device_scale (image, subject->scale_factor, subject->scale_factor);

  cairo_t *cr = cairo_create (image);

  hv_map_chart_draw_ground (map, &subject->window, cr);
  hv_map_chart_draw_open_crossings (map, &subject->window, cr);
  cairo_destroy (cr);
  g_task_return_pointer (task, image, (GDestroyNotify) cairo_surface_destroy);
}

static void
on_drawn (G_GNUC_UNUSED GObject *source, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (HvPlanGround) self = user_data;
  cairo_surface_t *image = g_task_propagate_pointer (G_TASK (result), NULL);

  g_clear_object (&self->picture);
  self->picture = hv_texture_new_for_image (image);
  cairo_surface_destroy (image);
  g_clear_pointer (&self->shown.map, hv_shared_map_unref);
  self->shown = self->asked;
  self->asked.map = NULL;
  g_signal_emit (self, changed_signal, 0);
}

static gboolean
is_same (const Subject *a, const Subject *b)
{
  return a->map == b->map && a->scale_factor == b->scale_factor && a->window.x == b->window.x
         && a->window.y == b->window.y && a->window.scale == b->window.scale
         && a->window.size.width == b->window.size.width
         && a->window.size.height == b->window.size.height;
}

static void
ask_for (HvPlanGround *self, const Subject *subject)
{
  g_autoptr (GTask) task = g_task_new (NULL, NULL, on_drawn, g_object_ref (self));

  self->asked = *subject;
  hv_shared_map_ref (subject->map);
  g_task_set_task_data (task, &self->asked, NULL);
  g_task_run_in_thread (task, draw);
}

void
hv_plan_ground_snapshot (HvPlanGround *self, GtkSnapshot *snapshot, HvSharedMap *map,
                         const HvMapWindow *window, int scale_factor)
{
  const Subject wanted = { map, *window, scale_factor };
  const HvMapWindow *old = &self->shown.window;

  if (self->asked.map == NULL && !is_same (&self->shown, &wanted))
    ask_for (self, &wanted);
  if (self->picture == NULL)
    return;

  double width = old->size.width * window->scale / old->scale;
  double height = old->size.height * window->scale / old->scale;

  gtk_snapshot_append_texture (
      snapshot, self->picture,
      &GRAPHENE_RECT_INIT ((window->size.width - width) / 2 + (old->x - window->x) * window->scale,
                           (window->size.height - height) / 2
                               - (old->y - window->y) * window->scale,
                           width, height));
}

static void
hv_plan_ground_finalize (GObject *object)
{
  HvPlanGround *self = HV_PLAN_GROUND (object);

  g_clear_object (&self->picture);
  g_clear_pointer (&self->shown.map, hv_shared_map_unref);
  G_OBJECT_CLASS (hv_plan_ground_parent_class)->finalize (object);
}

static void
hv_plan_ground_class_init (HvPlanGroundClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = hv_plan_ground_finalize;
  changed_signal = hv_signal_new (HV_TYPE_PLAN_GROUND, "changed");
}

static void
hv_plan_ground_init (G_GNUC_UNUSED HvPlanGround *self)
{
}
