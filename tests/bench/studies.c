/* Makes a large study, opens one as the Results page would, or stops one, and prints the times. */
#include "helpers/studies.h"
#include "formats/shipped.h"
#include "formats/study-file.h"
#include "report/account.h"

#include <stdio.h>
#include <time.h>

#define FOUGHT_RUNS 100
#define CHART_WIDTH 900
#define CHART_HEIGHT 500
#define TABLE_ROWS 40
#define STOPS 5

static double
seconds_since (gint64 start)
{
  return (double) (g_get_monotonic_time () - start) / G_USEC_PER_SEC;
}

static double
cpu_seconds (void)
{
  return (double) clock () / CLOCKS_PER_SEC;
}

static void
require (gboolean is_done, GError **error)
{
  if (!is_done)
    g_error ("%s", (*error)->message);
}

static HvStudy *
load (GFile *file)
{
  GError *error = NULL;
  HvStudy *study = hv_study_load (file, NULL, &error);

  require (study != NULL, &error);
  return study;
}

static void
make (GFile *file, gboolean is_comparison, gsize battles)
{
  const HvStudySettings settings = fixed_runs (FOUGHT_RUNS);
  HvScenario *a = hv_shipped_scenario ("default"), *b = hv_shipped_scenario ("wet-crossing");
  HvStudy *seed = run_study (
      is_comparison ? hv_comparison_new (a, b, &settings) : hv_batch_new (a, &settings), 0);
  g_autoptr (HvStudy) study = inflate_study (seed, battles / hv_study_count_arms (seed));
  gint64 start = g_get_monotonic_time ();
  GError *error = NULL;

  require (hv_study_save (study, file, &error), &error);
  printf ("save_s=%f\n", seconds_since (start));
}

/* A table shows a screenful. */
static void
show (const HvExhibit *exhibit, HvCanvas *canvas)
{
  const HvTable *table = exhibit->table;

  if (exhibit->chart != NULL)
    {
      double height = hv_chart_measure (exhibit->chart, canvas, CHART_WIDTH);

      hv_chart_draw (exhibit->chart, canvas,
                     (HvRect){ 0, 0, CHART_WIDTH, MIN (height, CHART_HEIGHT) }, HV_NONE);
    }
  for (guint row = 0; table != NULL && row < MIN (hv_table_count_rows (table), TABLE_ROWS); row++)
    for (guint column = 0; column < hv_table_count_columns (table); column++)
      {
        HvTableCell cell = hv_table_get_cell (table, row, column);

        hv_table_cell_clear (&cell);
      }
}

static void
open_and_chart (GFile *file)
{
  gint64 start = g_get_monotonic_time ();
  g_autoptr (HvStudy) study = load (file);
  double load_s = seconds_since (start), load_cpu_s = cpu_seconds ();
  g_autoptr (GPtrArray) told = g_ptr_array_new_with_free_func ((GDestroyNotify) hv_chapter_free);
  cairo_surface_t *surface =
      cairo_image_surface_create (CAIRO_FORMAT_ARGB32, CHART_WIDTH, CHART_HEIGHT);
  cairo_t *cr = cairo_create (surface);
  HvChartTheme theme = hv_chart_theme (HV_CHART_LIGHT);
  HvCanvas canvas = hv_canvas_begin (cr, &theme);
  int charts = 0;

  for (const HvChapterInfo *info = hv_account_list_chapters (study); info->id != NULL; info++)
    {
      HvChapter *chapter = hv_account_tell (study, info, &HV_DEFAULT_STUDY_VIEW);

      g_ptr_array_add (told, chapter);
      for (guint i = 0; i < chapter->exhibits->len; i++)
        {
          const HvExhibit *exhibit = chapter->exhibits->pdata[i];

          show (exhibit, &canvas);
          charts += exhibit->chart != NULL;
        }
    }
  printf ("battles=%zu charts=%d load_s=%f load_cpu_s=%f total_s=%f total_cpu_s=%f\n",
          hv_study_count_battles (study), charts, load_s, load_cpu_s, seconds_since (start),
          cpu_seconds ());
  hv_canvas_end (&canvas);
  cairo_destroy (cr);
  cairo_surface_destroy (surface);
}

static void
keep_result (G_GNUC_UNUSED GObject *source, GAsyncResult *result, gpointer place)
{
  *(GAsyncResult **) place = g_object_ref (result);
}

/* From Stop until the partial study reaches the main loop, at worst over several moments. */
static double
time_stops (HvStudy *study)
{
  g_autoptr (HvStudy) endless = hv_study_extend (study, HV_MAX_RUNS);
  double worst = 0;

  for (gulong i = 1; i <= STOPS; i++)
    {
      g_autoptr (GCancellable) stop = g_cancellable_new ();
      g_autoptr (GAsyncResult) result = NULL;
      GError *error = NULL;

      hv_study_run_async (endless, (HvRunOptions){ 0 }, NULL, stop, keep_result, &result);
      g_usleep (i * G_USEC_PER_SEC / 9);

      gint64 start = g_get_monotonic_time ();

      g_cancellable_cancel (stop);
      while (result == NULL)
        g_main_context_iteration (NULL, TRUE);

      double taken = seconds_since (start);
      g_autoptr (HvStudy) partial = hv_study_run_finish (result, &error);

      require (partial != NULL, &error);
      worst = MAX (worst, taken);
    }
  return worst;
}

int
main (int argc, char **argv)
{
  g_autoptr (GFile) file = argc >= 3 ? g_file_new_for_path (argv[2]) : NULL;

  if (argc == 4 && (g_str_equal (argv[1], "batch") || g_str_equal (argv[1], "compare")))
    make (file, g_str_equal (argv[1], "compare"), g_ascii_strtoull (argv[3], NULL, 10));
  else if (argc == 3 && g_str_equal (argv[1], "open"))
    open_and_chart (file);
  else if (argc == 3 && g_str_equal (argv[1], "stop"))
    {
      g_autoptr (HvStudy) study = load (file);

      printf ("stop_s=%f\n", time_stops (study));
    }
  else
    {
      fputs ("Usage: studies batch|compare STUDY BATTLES\n       studies open|stop STUDY\n",
             stderr);
      return 2;
    }
  return 0;
}
