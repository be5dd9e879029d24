/* Frames a second and draw calls, in a 1280 × 720 window, while a battle plays at its own pace.
 * Exits with 1 if any trial is too slow, or takes too many calls. Needs a display. */
#include "sitting.h"

#include <gtk/gtk.h>
#include <time.h>

#define WIDTH 1280
#define HEIGHT 720
#define LEAST_FRAME_RATE 15
#define MOST_DRAW_CALLS 100

#define START_STEP HV_SECONDS (40) /* when the fight for the bridges is on */
#define WARM_UP_FRAMES 30
#define SECONDS 8

typedef struct
{
  const char *name;
  bool is_largest, is_orbiting;
} Trial;

static const Trial trials[] = {
  { "default battle, camera at rest", false, false },
  { "default battle, camera orbiting", false, true },
  { "largest battle, camera at rest", true, false },
  { "largest battle, camera orbiting", true, true },
};

typedef struct
{
  HvScene *scene;
  const Trial *trial;
  Sitting *sitting;
  int frames, draw_calls;
  double started_at, cpu_at_start;
} Bench;

static double
read_clock (clockid_t clock)
{
  struct timespec time;

  clock_gettime (clock, &time);
  return (double) time.tv_sec + (double) time.tv_nsec / 1e9;
}

static double
elapsed (const Bench *bench)
{
  return bench->frames > 0 ? read_clock (CLOCK_MONOTONIC) - bench->started_at : 0;
}

static gboolean
on_render (GtkGLArea *area, GdkGLContext *context G_GNUC_UNUSED, Bench *bench)
{
  Sitting *sitting = bench->sitting;

  if (sitting == NULL || bench->scene == NULL)
    return TRUE;
  sitting_advance (sitting, START_STEP + (int32_t) (elapsed (bench) * HV_STEPS_PER_SECOND)
                                - sitting->world->step);
  sitting->frame.scale = (float) gtk_widget_get_scale_factor (GTK_WIDGET (area));
  if (bench->trial->is_orbiting)
    hv_camera_orbit (&sitting->frame.camera, sitting->map, 0.3F, 0);

  HvSceneCost cost = hv_scene_draw (bench->scene, sitting->diorama, &sitting->frame,
                                    sitting->effects, hv_scene_suggest_quality (bench->scene));

  bench->draw_calls = MAX (bench->draw_calls, cost.draw_calls);
  if (++bench->frames == 0)
    {
      bench->started_at = read_clock (CLOCK_MONOTONIC);
      bench->cpu_at_start = read_clock (CLOCK_PROCESS_CPUTIME_ID);
    }
  return TRUE;
}

static gboolean
on_tick (GtkWidget *area, GdkFrameClock *clock G_GNUC_UNUSED, gpointer user_data G_GNUC_UNUSED)
{
  gtk_gl_area_queue_render (GTK_GL_AREA (area));
  return G_SOURCE_CONTINUE;
}

static bool
run_trial (Bench *bench, const Trial *trial)
{
  const HvViewport view = { WIDTH, HEIGHT };
  g_autoptr (Sitting) sitting =
      trial->is_largest ? sitting_new_largest (view) : sitting_new_with ("", view);

  sitting->frame.layers = HV_LAYER_MARKERS | HV_LAYER_DANGER | HV_LAYER_SUPPLY;
  *bench = (Bench){
    .scene = bench->scene, .trial = trial, .sitting = sitting, .frames = -WARM_UP_FRAMES
  };
  while (elapsed (bench) < SECONDS)
    g_main_context_iteration (NULL, TRUE);
  bench->sitting = NULL;

  double rate = bench->frames / elapsed (bench);
  double cpu = (read_clock (CLOCK_PROCESS_CPUTIME_ID) - bench->cpu_at_start) / bench->frames;
  bool is_met = rate >= LEAST_FRAME_RATE && bench->draw_calls <= MOST_DRAW_CALLS;

  g_print ("%-32s %5.1f frames/s  %5.1f ms of CPU a frame  %3d draw calls  %s\n", trial->name, rate,
           cpu * 1000, bench->draw_calls, is_met ? "ok" : "MISSED");
  return is_met;
}

int
main (void)
{
  g_autoptr (GError) error = NULL;
  Bench bench = { 0 };
  bool is_met = true;

  if (!gtk_init_check ())
    {
      g_print ("Skipped: there is no display. tests/app/with-display.sh provides one.\n");
      return 77;
    }

  GtkWidget *area =
      g_object_new (GTK_TYPE_GL_AREA, "width-request", WIDTH, "height-request", HEIGHT, NULL);
  GtkWindow *window =
      g_object_new (GTK_TYPE_WINDOW, "child", area, "decorated", FALSE, "resizable", FALSE, NULL);

  g_signal_connect (area, "render", G_CALLBACK (on_render), &bench);
  gtk_widget_add_tick_callback (area, on_tick, NULL, NULL);
  gtk_window_present (window);
  gtk_widget_realize (area);
  gtk_gl_area_make_current (GTK_GL_AREA (area));

  const GError *refusal = gtk_gl_area_get_error (GTK_GL_AREA (area));

  if (refusal != NULL || (bench.scene = hv_scene_new (&error)) == NULL)
    {
      g_printerr ("frames: %s\n", refusal != NULL ? refusal->message : error->message);
      return 1;
    }
  g_print ("%d x %d, %s quality, shown by %s; targets: %d frames/s, %d draw calls\n", WIDTH, HEIGHT,
           hv_scene_suggest_quality (bench.scene) == HV_QUALITY_LIGHT ? "light" : "full",
           G_OBJECT_TYPE_NAME (gtk_native_get_renderer (GTK_NATIVE (window))), LEAST_FRAME_RATE,
           MOST_DRAW_CALLS);
  for (int i = 0; i < HV_COUNT_OF (trials); i++)
    is_met = run_trial (&bench, &trials[i]) && is_met;

  gtk_gl_area_make_current (GTK_GL_AREA (area));
  hv_scene_free (bench.scene);
  gtk_window_destroy (window);
  return is_met ? 0 : 1;
}
