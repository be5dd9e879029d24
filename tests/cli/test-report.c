/* halden-cli report, and --report. */
#include "cli/program.h"
#include "helpers/tools.h"

#include <cairo.h>

static void
make_studies (void)
{
  enter_scratch ();
  output_of ("batch --runs 6 -o one.study.json" SMALL);
  output_of ("compare default default --runs 4 --set-b general.weather=rain -o pair" SMALL);
}

static void
test_formats (void)
{
  make_studies ();
  output_of ("report pair -o out.png --scale 0.5");
  output_of ("report pair -o out.SVG --chapter All");
  output_of ("report pair -o out.pdf --paper letter --title Rain --question Why? --conclusion Mud. "
             "--picture out.png --caption Dawn --filter run>=1 --metric duration_s");

  cairo_surface_t *image = cairo_image_surface_create_from_png ("out.png");
  g_autofree char *svg = read_file ("out.SVG");

  g_assert_cmpint (cairo_image_surface_get_width (image), ==, 361);
  cairo_surface_destroy (image);
  assert_contains (svg, "width=\"722");
  assert_contains (run_tool ("pdfinfo out.pdf"), "612 x 792");
  assert_contains (read_pdf ("out.pdf", 1), "Rain Question Why?");
  assert_contains (read_pdf ("out.pdf", 1), "Conclusion Mud.");
  assert_contains (read_pdf ("out.pdf", 0), "Dawn");
  assert_contains (read_pdf ("out.pdf", 0), "Run is at least 1");
}

static void
test_rows (void)
{
  make_studies ();
  output_of ("report one.study.json pair -o both.csv --filter Run<3 --filter 'run != 0'");
  output_of ("report wet-crossing -o battle.csv");

  g_autofree char *both = read_file ("both.csv");
  g_autofree char *battle = read_file ("battle.csv");
  g_auto (GStrv) rows = g_strsplit (both, "\r\n", -1);

  g_assert_cmpuint (g_strv_length (rows), ==, 1 + 2 + 2 * 2 + 1);
  g_assert_true (g_str_has_prefix (rows[0], "study,arm,run,seed,"));
  assert_contains (rows[2], "1. ");
  assert_contains (rows[6], "2. ");
  assert_contains (rows[6], ",b,2,");
  g_assert_cmpstr (battle, ==, run_cli ("run wet-crossing --csv -").out);
}

static void
test_straight_from_battles (void)
{
  enter_scratch ();
  output_of ("run --seed 77 --report run.pdf" SMALL);
  output_of ("batch --runs 1 --report batch.pdf" SMALL);
  assert_contains (read_pdf ("run.pdf", 1), "seed 77");
  assert_contains (read_pdf ("batch.pdf", 1), "Halden report · Batch");
}

static void
test_refusals (void)
{
  static const struct
  {
    const char *arguments, *message;
  } cases[] = {
    { "report -o x.pdf", "give a study or a scenario" },
    { "report pair", "-o report.pdf" },
    { "report pair -o x.doc", ".pdf, .png, .svg or .csv" },
    { "report nothing -o x.pdf", "“nothing”" },
    { "report nothing.study.json -o x.pdf", "nothing.study.json" },
    { "report pair -o x.png --scale 8.01", "0.25 to 8" },
    { "report pair -o x.png --scale 8 --chapter all", "too large" },
    { "report pair -o x.pdf --scale 2", "only for a .png" },
    { "report pair -o x.pdf --paper a3", "a4 or letter" },
    { "report pair -o x.pdf --metric duration", "duration_s" },
    { "report pair -o x.pdf --metric hash", "not a quantity" },
    { "report pair -o x.pdf --filter shots", "in quotes" },
    { "report pair -o x.pdf --filter shots>many", "whole number" },
    { "report pair -o x.pdf --filter winner>attacker", "no order" },
    { "report pair -o x.pdf --chart pie", "histogram" },
    { "report pair -o x.pdf --chapter last", "method" },
    { "report pair -o x.pdf --caption Dawn", "needs a --picture" },
    { "report pair -o x.pdf --picture pair", "not a PNG" },
    { "report pair -o x.pdf --picture cut.png", "damaged" },
    { "report pair -o cut.png --picture cut.png", "a file of its own" },
    { "report pair pair -o x.csv --chart differences", "give one study" },
    { "batch --report x.txt", "--report" },
  };

  make_studies ();
  output_of ("report pair -o cut.png --scale 0.25");
  run_tool ("truncate -s 200 cut.png");
  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      Outcome outcome = run_cli (cases[i].arguments);

      assert_contains (outcome.err, cases[i].message);
      g_assert_cmpint (outcome.status, ==, 2);
      g_assert_cmpint (count_files (), ==, 3);
    }
}

static void
test_output_first (void)
{
  enter_scratch ();

  Outcome outcome = run_cli ("report absent.study.json -o nowhere/x.pdf");

  assert_contains (outcome.err, "nowhere");
  g_assert_null (strstr (outcome.err, "absent"));
  g_assert_cmpint (outcome.status, ==, 1);
}

static void
test_decimal_comma_locale (void)
{
  make_studies ();

  const char *const *german = build_german_locale ();

  if (german == NULL)
    return;

  /* With English words, only the numbers can differ. */
  g_auto (GStrv) in_english =
      g_environ_setenv (g_strdupv ((char **) german), "LANGUAGE", "en", TRUE);

  german = (const char *const *) in_english;
  output_of ("report pair --chart differences -o plain.csv");
  g_assert_cmpint (
      finish_cli (start_cli ("report pair --chart differences -o de.csv", german)).status, ==, 0);
  g_assert_cmpint (finish_cli (start_cli ("report pair -o de.pdf", german)).status, ==, 0);

  g_autofree char *plain = read_file ("plain.csv");
  g_autofree char *local = read_file ("de.csv");

  g_assert_cmpstr (local, ==, plain);
  g_assert_true (g_regex_match_simple (",[0-9]+\\.[0-9]", local, 0, 0));
  g_assert_true (g_regex_match_simple ("[0-9],[0-9]%", read_pdf ("de.pdf", 0), 0, 0));
  assert_contains (run_tool ("pdfinfo de.pdf"), "(A4)");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/cli/report/the-suffix-and-flags-shape-the-file", test_formats);
  g_test_add_func ("/cli/report/csv-has-a-row-for-each-run-that-passes", test_rows);
  g_test_add_func ("/cli/report/run-and-batch-write-their-own", test_straight_from_battles);
  g_test_add_func ("/cli/report/bad-usage-is-explained-and-writes-nothing", test_refusals);
  g_test_add_func ("/cli/report/an-unwritable-output-is-found-first", test_output_first);
  g_test_add_func ("/cli/report/only-pages-follow-the-locale", test_decimal_comma_locale);
  return g_test_run ();
}
