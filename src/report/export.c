#include "config.h"

#include "report/export.h"

#include "report/pages/spreadsheet.h"
#include "report/pages/surfaces.h"

#include <glib/gi18n.h>
#include <locale.h>

typedef struct
{
  HvReport *report;
  HvExportOptions options; /* which owns its text */
} Job;

HvName
hv_export_format_name (HvExportFormat format)
{
  static const HvName names[HV_EXPORT_FORMAT_COUNT] = {
    [HV_EXPORT_PDF] = { "pdf", N_ ("PDF"), N_ ("Every chapter, on pages to print or send") },
    [HV_EXPORT_PNG] = { "png", N_ ("PNG"), N_ ("An image, for slides and messages") },
    [HV_EXPORT_SVG] = { "svg", N_ ("SVG"), N_ ("A drawing that stays sharp at any size") },
    [HV_EXPORT_CSV] = { "csv", N_ ("CSV"), N_ ("A row for each run, for a spreadsheet") },
  };

  return names[format];
}

HvName
hv_paper_name (HvPaper paper)
{
  static const HvName names[HV_PAPER_COUNT] = {
    [HV_PAPER_A4] = { "a4", N_ ("A4"), NULL },
    [HV_PAPER_LETTER] = { "letter", N_ ("US Letter"), NULL },
  };

  return names[paper];
}

static HvPaper
find_local_paper (void)
{
  static const char *const letter_lands[] = { "_BZ", "_CA", "_CL", "_CO", "_CR", "_GT", "_MX",
                                              "_NI", "_PA", "_PH", "_PR", "_SV", "_US", "_VE" };
#ifdef LC_PAPER
  const char *locale = setlocale (LC_PAPER, NULL);
#else
  const char *locale = setlocale (LC_MESSAGES, NULL);
#endif

  for (gsize i = 0; i < G_N_ELEMENTS (letter_lands) && locale != NULL; i++)
    if (strstr (locale, letter_lands[i]) != NULL)
      return HV_PAPER_LETTER;
  return HV_PAPER_A4;
}

HvExportOptions
hv_export_options (HvExportFormat format)
{
  return (HvExportOptions){ .format = format,
                            .paper = find_local_paper (),
                            .scale = HV_DEFAULT_EXPORT_SCALE };
}

gboolean
hv_export_format_from_name (const char *name, HvExportFormat *format)
{
  const char *dot = strrchr (name, '.');

  for (HvExportFormat each = 0; each < HV_EXPORT_FORMAT_COUNT && dot != NULL; each++)
    if (g_ascii_strcasecmp (dot + 1, hv_export_format_name (each).key) == 0)
      {
        *format = each;
        return TRUE;
      }
  return FALSE;
}

static gboolean
write_pages (HvReport *self, const HvExportOptions *options, HvOutput *output,
             GCancellable *cancellable, GError **error)
{
  g_autoptr (HvPages) pages = hv_pages_new (self, options, cancellable, error);

  if (pages == NULL)
    return FALSE;
  if (options->format == HV_EXPORT_PNG)
    return hv_pages_write_png (pages, options->scale, output, error);
  if (options->format == HV_EXPORT_SVG)
    return hv_pages_write_svg (pages, output, error);
  return hv_pages_write_pdf (pages, output, cancellable, error);
}

gboolean
hv_report_write (HvReport *self, const HvExportOptions *options, HvOutput *output,
                 GCancellable *cancellable, GError **error)
{
  gboolean is_written = options->format == HV_EXPORT_CSV
                            ? hv_report_write_csv (self, options, output, cancellable, error)
                            : write_pages (self, options, output, cancellable, error);

  return is_written && !g_cancellable_set_error_if_cancelled (cancellable, error);
}

gboolean
hv_report_save (HvReport *self, const HvExportOptions *options, GFile *file,
                GCancellable *cancellable, GError **error)
{
  g_autoptr (HvOutput) output = hv_output_open (file, error);

  return output != NULL && hv_report_write (self, options, output, cancellable, error)
         && hv_output_commit (output, error);
}

cairo_surface_t *
hv_report_render (HvReport *self, const HvExportOptions *options, GCancellable *cancellable,
                  GError **error)
{
  g_autoptr (HvPages) pages = hv_pages_new (self, options, cancellable, error);

  return pages != NULL ? hv_pages_render (pages, options->scale, error) : NULL;
}

static void
free_job (gpointer data)
{
  Job *job = data;

  hv_report_unref (job->report);
  g_free ((char *) job->options.chapter);
  g_free ((char *) job->options.exhibit);
  g_free (job);
}

/* Takes the task. */
static void
start_job (GTask *task, HvReport *report, const HvExportOptions *options, GTaskThreadFunc work)
{
  Job *job = g_new (Job, 1);

  *job = (Job){ hv_report_ref (report), *options };
  job->options.chapter = g_strdup (options->chapter);
  job->options.exhibit = g_strdup (options->exhibit);
  g_task_set_task_data (task, job, free_job);
  g_task_run_in_thread (task, work);
  g_object_unref (task);
}

static void
save_in_thread (GTask *task, gpointer file, gpointer data, GCancellable *cancellable)
{
  const Job *job = data;
  GError *error = NULL;

  if (hv_report_save (job->report, &job->options, file, cancellable, &error))
    g_task_return_boolean (task, TRUE);
  else
    g_task_return_error (task, error);
}

void
hv_report_save_async (HvReport *self, const HvExportOptions *options, GFile *file,
                      GCancellable *cancellable, GAsyncReadyCallback callback, gpointer user_data)
{
  start_job (g_task_new (file, cancellable, callback, user_data), self, options, save_in_thread);
}

gboolean
hv_report_save_finish (GAsyncResult *result, GError **error)
{
  return g_task_propagate_boolean (G_TASK (result), error);
}

static void
render_in_thread (GTask *task, gpointer source G_GNUC_UNUSED, gpointer data,
                  GCancellable *cancellable)
{
  const Job *job = data;
  GError *error = NULL;
  cairo_surface_t *image = hv_report_render (job->report, &job->options, cancellable, &error);

  if (image != NULL)
    g_task_return_pointer (task, image, (GDestroyNotify) cairo_surface_destroy);
  else
    g_task_return_error (task, error);
}

void
hv_report_render_async (HvReport *self, const HvExportOptions *options, GCancellable *cancellable,
                        GAsyncReadyCallback callback, gpointer user_data)
{
  start_job (g_task_new (NULL, cancellable, callback, user_data), self, options, render_in_thread);
}

cairo_surface_t *
hv_report_render_finish (GAsyncResult *result, GError **error)
{
  return g_task_propagate_pointer (G_TASK (result), error);
}
