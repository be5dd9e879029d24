/* Reports as files, read back with poppler's tools. */
#include "formats/error.h"
#include "helpers/helpers.h"
#include "helpers/studies.h"
#include "helpers/tools.h"
#include "report/export.h"
#include "report/pages/tables.h"

#include <math.h>

#define MARGIN_POINTS 46

static HvStudy *batch, *comparison;

static char *
repeat (const char *text, int times)
{
  GString *all = g_string_new (NULL);

  while (times-- > 0)
    g_string_append (all, text);
  g_test_queue_free (all->str);
  return g_string_free (all, FALSE);
}

static HvReport *
report_on (HvStudy *study)
{
  HvReport *report = hv_report_new ();

  g_test_queue_destroy ((GDestroyNotify) hv_report_unref, report);
  hv_report_add_study (report, study, NULL);
  return report;
}

static void
save (HvReport *report, const char *path)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (GError) error = NULL;
  HvExportOptions options = hv_export_options (HV_EXPORT_PDF);

  g_assert_true (hv_export_format_from_name (path, &options.format));
  hv_report_save (report, &options, file, NULL, &error);
  g_assert_no_error (error);
}

static double
read_number (const char *text, const char *after)
{
  return g_ascii_strtod (strstr (text, after) + strlen (after), NULL);
}

static void
assert_within_margins (const char *path)
{
  const char *boxes = run_tool ("pdftotext -bbox %s -", path);
  double width = read_number (boxes, "<page width=\""), height = read_number (boxes, "height=\"");

  g_assert_nonnull (strstr (boxes, "<word "));
  for (const char *word = boxes; (word = strstr (word + 1, "<word ")) != NULL;)
    {
      g_assert_cmpfloat (read_number (word, "xMin=\""), >=, MARGIN_POINTS);
      g_assert_cmpfloat (read_number (word, "xMax=\""), <=, width - MARGIN_POINTS);
      g_assert_cmpfloat (read_number (word, "yMin=\""), >=, MARGIN_POINTS / 2.0);
      g_assert_cmpfloat (read_number (word, "yMax=\""), <=, height - MARGIN_POINTS / 2.0);
    }
}

static void
assert_sound (const char *path)
{
  int pages = count_pdf_pages (path);

  for (int page = 1; page <= pages; page++)
    {
      g_autofree char *place =
          g_strdup_printf ("Engine %s · Page %d of %d", HV_ENGINE_VERSION, page, pages);

      assert_contains (read_pdf (path, page), "model is fictional");
      assert_contains (read_pdf (path, page), place);
    }
  assert_within_margins (path);
}

static int
count_images (const char *path)
{
  g_auto (GStrv) parts = g_strsplit (run_tool ("pdfimages -list %s", path), "\n", -1);

  /* Two lines of headings, and nothing after the last line's end. */
  return (int) g_strv_length (parts) - 3;
}

/* The first few words, which no line's end can part. */
static void
assert_gives_finding (const char *text, const HvStudy *study)
{
  g_autofree char *finding = hv_account_finding (study);
  g_autofree char *start = g_utf8_substring (finding, 0, 16);

  assert_contains (text, start);
}

static void
test_each_kind (void)
{
  HvStudy *studies[] = { batch, comparison };

  enter_scratch ();
  for (gsize i = 0; i < G_N_ELEMENTS (studies); i++)
    {
      save (report_on (studies[i]), "study.pdf");
      assert_sound ("study.pdf");
      assert_gives_finding (read_pdf ("study.pdf", 1), studies[i]);
      assert_contains (read_pdf ("study.pdf", 1), "from the defaults");
      assert_contains (read_pdf ("study.pdf", 0), "halden-cli ");
      g_assert_cmpint (count_pdf_pages ("study.pdf"), >, 2);
      g_assert_cmpint (count_images ("study.pdf"), ==, 0);
    }
}

static void
test_long_words (void)
{
  HvReport *report = report_on (comparison);
  g_autofree char *question = g_strconcat (repeat ("Why so long?\n", 300), "Omega", NULL);

  enter_scratch ();
  hv_report_set_text (report, (HvStudyText){ repeat ("W", 900), question, repeat ("Well. ", 900) });
  save (report, "long.pdf");
  assert_sound ("long.pdf");
  assert_gives_finding (read_pdf ("long.pdf", 1), comparison);
  assert_contains (read_pdf ("long.pdf", 1), "from the defaults");
  assert_contains (read_pdf ("long.pdf", 0), "Omega");
}

static void
test_plain_text (void)
{
  const char *title = "<b>Fluß</b> & (Переправа \\ Διάβαση %s office";
  g_autoptr (HvStudy) study = hv_study_with_text (batch, (HvStudyText){ title, "Its own?", "Yes" });
  HvReport *report = report_on (study);

  enter_scratch ();
  hv_report_set_text (report, (HvStudyText){ .conclusion = "Perhaps (not" });
  save (report, "text.pdf");
  assert_contains (read_pdf ("text.pdf", 1), title);
  assert_contains (read_pdf ("text.pdf", 1), "Question Its own?");
  assert_contains (read_pdf ("text.pdf", 1), "Conclusion Perhaps (not");
  assert_contains (run_tool ("pdfinfo text.pdf"), title);
  assert_contains (run_tool ("pdftohtml -xml -i -stdout text.pdf"), ">Method</item>");
}

static void
test_several (void)
{
  HvReport *report = report_on (batch);
  cairo_surface_t *image = cairo_image_surface_create (CAIRO_FORMAT_RGB24, 40, 30);

  enter_scratch ();
  hv_report_add_study (report, comparison, NULL);
  hv_report_add_study (report, batch, NULL);
  hv_report_add_battle (report, hv_study_get_scenario (batch));
  hv_report_add_picture (report, image, "The ford at dawn");
  cairo_surface_destroy (image);
  save (report, "all.pdf");
  assert_sound ("all.pdf");
  assert_gives_finding (read_pdf ("all.pdf", 1), batch);
  assert_gives_finding (read_pdf ("all.pdf", 1), comparison);
  assert_contains (read_pdf ("all.pdf", 0), "The ford at dawn");

  /* The other is the shading of the hills on the battle's map. */
  g_assert_cmpint (count_images ("all.pdf"), ==, 2);
}

static void
test_source (void)
{
  g_autoptr (HvChapter) chapter =
      hv_account_tell (comparison, hv_account_list_chapters (comparison), &HV_DEFAULT_STUDY_VIEW);
  HvExhibit **chart = (HvExhibit **) chapter->exhibits->pdata;

  while ((*chart)->chart == NULL)
    chart++;
  enter_scratch ();
  save (hv_report_new_for_exhibit (*chart), "chart.pdf");
  assert_contains (read_pdf ("chart.pdf", 0), "the effect of 5 attacking tanks");
}

static HvReport *
report_on_table (guint rows, guint columns)
{
  g_autoptr (HvExhibit) exhibit = hv_exhibit_new (HV_EXHIBIT_TABLE, "table", "A table");
  g_autofree HvTableCell *cells = g_new (HvTableCell, columns);
  HvReport *report = hv_report_new_for_exhibit (exhibit);

  exhibit->table = hv_table_new ();
  for (guint i = 0; i < columns; i++)
    {
      g_autofree char *title = g_strdup_printf ("Heading%u", i);
      g_autofree char *key = g_strdup_printf ("key%u", i);

      hv_table_add_column (exhibit->table, (HvColumn){ title, key, NULL, i > 0 });
    }
  for (guint row = 0; row < rows; row++)
    {
      for (guint i = 0; i < columns; i++)
        cells[i] = (HvTableCell){ g_strdup_printf ("=r%uc%u;", row, i), -0.125 * row, FALSE };
      hv_table_add_row (exhibit->table, cells);
    }
  g_test_queue_destroy ((GDestroyNotify) hv_report_unref, report);
  return report;
}

static void
test_large_table (void)
{
  enter_scratch ();
  save (report_on_table (70, 24), "table.pdf");
  assert_sound ("table.pdf");
  for (int page = 1; page <= count_pdf_pages ("table.pdf"); page++)
    assert_contains (read_pdf ("table.pdf", page), "Heading0");

  const char *text = read_pdf ("table.pdf", 0);

  for (guint cell = 0; cell < 70 * 24; cell++)
    {
      g_autofree char *wanted = g_strdup_printf ("=r%uc%u;", cell / 24, cell % 24);

      assert_contains (text, wanted);
    }
}

static void
test_endless_table (void)
{
  enter_scratch ();
  save (report_on_table (HV_MAX_PRINTED_ROWS + 1, 1), "table.pdf");
  assert_contains (read_pdf ("table.pdf", count_pdf_pages ("table.pdf")), "1 more row is left out");
}

static void
test_numbering (void)
{
  HvReport *report = report_on (comparison);

  enter_scratch ();
  hv_report_add_study (report, batch, NULL);
  hv_report_add_study (report, batch, NULL);
  save (report, "three.pdf");
  assert_contains (read_pdf ("three.pdf", 1), "batch 3 does not clearly differ from batch 2");
}

static void
test_filtered (void)
{
  HvReport *report = hv_report_new ();
  HvStudyView view = HV_DEFAULT_STUDY_VIEW;

  g_test_queue_destroy ((GDestroyNotify) hv_report_unref, report);
  enter_scratch ();
  view.filter = (HvFilter){ 1, { { HV_COLUMN_RUN, HV_TEST_AT_LEAST, 2 } } };
  hv_report_add_study (report, comparison, &view);
  save (report, "some.pdf");
  for (int page = 1; page <= count_pdf_pages ("some.pdf"); page++)
    {
      const char *text = read_pdf ("some.pdf", page);
      const char *notice = g_strrstr (text, "Filtered to");

      /* No notice is left without what it warns of, at a page's foot. */
      g_assert_true (notice == NULL || strstr (notice, ", filtered") != NULL
                     || strstr (notice, "(Filtered") != NULL
                     || strstr (notice, "The bands") != NULL);
    }
}

static void
test_table_as_csv (void)
{
  enter_scratch ();
  save (report_on_table (2, 2), "table.csv");

  g_autofree char *csv = read_file ("table.csv");

  g_assert_cmpstr (csv, ==, "key0,key1\r\n\"'=r0c0;\",0\r\n\"'=r1c0;\",-0.125\r\n");
}

static HvExtent
measure_image (HvReport *report, double scale)
{
  HvExportOptions options = { .format = HV_EXPORT_PNG, .scale = scale };
  cairo_surface_t *image = hv_report_render (report, &options, NULL, NULL);
  HvExtent size = { cairo_image_surface_get_width (image), cairo_image_surface_get_height (image) };

  g_assert_cmphex (*(const guint32 *) cairo_image_surface_get_data (image), ==, 0xffffffff);
  cairo_surface_destroy (image);
  return size;
}

static void
test_images (void)
{
  HvExtent small = measure_image (report_on_table (2, 2), 1);
  HvExtent large = measure_image (report_on_table (2, 2), 3);
  g_autoptr (GError) error = NULL;

  g_assert_cmpfloat (large.width, ==, 3 * small.width);
  g_assert_cmpfloat (large.height, ==, 3 * small.height);
  g_assert_cmpfloat (small.height, <, 200);
  g_assert_cmpfloat (measure_image (report_on_table (9, 2), 1).height, >, small.height);
  g_assert_null (hv_report_render (report_on_table (300, 1),
                                   &(HvExportOptions){ .format = HV_EXPORT_PNG, .scale = 8 }, NULL,
                                   &error));
  g_assert_error (error, HV_FORMAT_ERROR, HV_FORMAT_ERROR_INVALID);
  assert_contains (error->message, "too large");
}

static void
test_cancelling (void)
{
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();

  enter_scratch ();
  write_file ("report", "old");
  g_cancellable_cancel (cancellable);
  for (HvExportFormat format = 0; format < HV_EXPORT_FORMAT_COUNT; format++)
    {
      g_autoptr (GFile) file = g_file_new_for_path ("report");
      g_autoptr (GError) error = NULL;
      HvExportOptions options = hv_export_options (format);

      g_assert_false (hv_report_save (report_on (batch), &options, file, cancellable, &error));
      g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);

      g_autofree char *text = read_file ("report");

      g_assert_cmpstr (text, ==, "old");
      g_assert_cmpint (count_files (), ==, 1);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_autoptr (HvScenario) a = new_brief_scenario ();
  g_autoptr (HvScenario) b = hv_scenario_with_value (a, HV_KEY (side[HV_ATTACKER].tanks), 5);
  HvStudySettings settings = fixed_runs (12);

  batch = run_batch (a, 12);
  comparison = run_study (hv_comparison_new (a, b, &settings), 1);
  g_test_add_func ("/report/export/a-pdf-is-text-and-lines-with-a-footer", test_each_kind);
  g_test_add_func ("/report/export/long-words-leave-page-one-its-finding", test_long_words);
  g_test_add_func ("/report/export/the-users-text-stays-text", test_plain_text);
  g_test_add_func ("/report/export/several-studies-open-with-their-findings", test_several);
  g_test_add_func ("/report/export/batches-side-by-side-keep-their-sections-numbers",
                   test_numbering);
  g_test_add_func ("/report/export/a-filters-notice-stays-with-its-charts", test_filtered);
  g_test_add_func ("/report/export/a-large-table-loses-no-cell", test_large_table);
  g_test_add_func ("/report/export/an-endless-table-says-what-it-leaves-out", test_endless_table);
  g_test_add_func ("/report/export/a-tables-numbers-are-numbers-in-csv", test_table_as_csv);
  g_test_add_func ("/report/export/an-image-is-scaled-cropped-and-bounded", test_images);
  g_test_add_func ("/report/export/a-lone-chart-names-its-study", test_source);
  g_test_add_func ("/report/export/cancelling-leaves-the-old-file", test_cancelling);

  int status = g_test_run ();

  hv_study_unref (comparison);
  hv_study_unref (batch);
  return status;
}
