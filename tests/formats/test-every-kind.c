/* Holds every kind of file to the same forms and the same faults. A new kind needs a row here. */
#include "helpers/helpers.h"

#include "formats/file-kind.h"
#include "formats/input.h"
#include "formats/json-tidy.h"
#include "formats/map-file.h"
#include "formats/odds-file.h"
#include "formats/ruleset-file.h"
#include "formats/scenario-file.h"
#include "formats/shipped.h"
#include "formats/study-arms.h"
#include "formats/study-file.h"
#include "formats/units-file.h"
#include "formats/variants-file.h"

#include <unistd.h>

#define PATH "雨 и снег"

/* Makes the rest of a pattern pass over JSON's strings. */
#define BARE "\"(?:[^\"\\\\]|\\\\.)*\"(*SKIP)(*FAIL)|"

/* All that was read, written out again. */
typedef char *(*RewriteFunc) (GFile *file, GError **error);

static char *
rewrite_scenario (GFile *file, GError **error)
{
  g_autoptr (HvScenario) scenario = hv_scenario_load (file, NULL, error);

  return scenario != NULL ? hv_scenario_to_json (scenario) : NULL;
}

static char *
rewrite_map (GFile *file, GError **error)
{
  g_autoptr (HvSharedMap) map = hv_map_load (file, NULL, error);

  return map != NULL ? hv_map_to_json (map) : NULL;
}

static char *
rewrite_units (GFile *file, GError **error)
{
  g_autoptr (GBytes) bytes = hv_input_read (file, NULL, error);
  HvUnitTable table = *hv_shipped_units ();

  if (!hv_units_parse (bytes, PATH, &table, error))
    return NULL;

  HvJsonWriter *writer = hv_json_writer_new ();

  hv_units_write (writer, NULL, &table);
  return hv_json_writer_finish (writer);
}

static char *
rewrite_study (GFile *file, GError **error)
{
  g_autoptr (HvStudy) study = hv_study_load (file, NULL, error);
  g_autoptr (GFile) copy = g_file_new_for_path ("copy");

  return study != NULL && hv_study_save (study, copy, error) ? read_file ("copy") : NULL;
}

static char *
rewrite_odds (GFile *file, GError **error)
{
  g_autoptr (HvOddsDocument) document = hv_odds_load (file, NULL, error);

  return document != NULL ? hv_odds_to_json (document) : NULL;
}

static char *
rewrite_ruleset (GFile *file, GError **error)
{
  g_autofree HvOddsRuleset *rules = hv_ruleset_load (file, NULL, error);

  return rules != NULL ? hv_ruleset_to_json (rules) : NULL;
}

static char *
rewrite_variants (GFile *file, GError **error)
{
  g_autoptr (GPtrArray) variants =
      hv_variants_load (file, hv_shipped_scenario (HV_DEFAULT_SCENARIO), NULL, error);
  g_autoptr (GFile) copy = g_file_new_for_path ("copy");

  return variants != NULL && hv_output_save (copy, hv_variants_write, variants, error)
             ? read_file ("copy")
             : NULL;
}

static const struct
{
  RewriteFunc rewrite;
  const char *sample;
  const char *count;          /* the key of a whole number; NULL if the file is not JSON */
  const char *choice, *label; /* NULL if it has none */
} kinds[HV_FILE_KIND_COUNT] = {
  [HV_FILE_SCENARIO] = { rewrite_scenario, "version-1.scenario.json", "tanks", "crossing_denial",
                         "Crossing denial" },
  [HV_FILE_MAP] = { rewrite_map, "version-1.map.json", "height", "west_bridge", "West bridge" },
  [HV_FILE_UNITS] = { rewrite_units, "version-1.units.json", "ammo", NULL, NULL },
  [HV_FILE_STUDY] = { rewrite_study, "version-1-shard.study.json", "runs", "time_limit",
                      "Time limit" },
  [HV_FILE_ODDS] = { rewrite_odds, "version-1.odds.json", "retreat_after", "heavy_bombers",
                     "Heavy bombers" },
  [HV_FILE_RULESET] = { rewrite_ruleset, "version-1.ruleset.json", "attack", "\"shot\",",
                        "\"Musketeers\"," },
  [HV_FILE_VARIANTS] = { rewrite_variants, "version-1.variants.csv", NULL, "early_reserve",
                         "Early reserve" },
};

static const char *
path_of (const char *sample)
{
  return g_test_get_filename (G_TEST_DIST, "formats", "samples", sample, NULL);
}

static const char *
keep (char *text)
{
  g_test_queue_free (text);
  return text;
}

static const char *
repeat (const char *text, guint count)
{
  GString *all = g_string_new (NULL);

  while (count-- > 0)
    g_string_append (all, text);
  return keep (g_string_free (all, FALSE));
}

static const char *
sample_of (HvFileKind kind)
{
  g_assert_nonnull (kinds[kind].sample);
  g_test_message ("%s", kinds[kind].sample);
  return keep (read_file (path_of (kinds[kind].sample)));
}

static const char *
substitute (const char *text, const char *pattern, const char *replacement)
{
  g_autoptr (GRegex) regex = g_regex_new (pattern, G_REGEX_MULTILINE, 0, NULL);

  return keep (g_regex_replace (regex, text, -1, 0, replacement, 0, NULL));
}

static char *
rewrite_bytes (HvFileKind kind, const char *data, gsize size, GError **error)
{
  g_autoptr (GFile) file = g_file_new_for_path (PATH);

  unlink (PATH);
  g_assert_true (
      g_file_set_contents_full (PATH, data, (gssize) size, G_FILE_SET_CONTENTS_NONE, 0600, NULL));
  return kinds[kind].rewrite (file, error);
}

/* Names that are the author's own keep the case and the spaces in which they came. */
static const char *
meaning_of (HvFileKind kind, const char *data, gsize size)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *text = rewrite_bytes (kind, data, size, &error);

  g_assert_no_error (error);
  return keep (g_ascii_strdown (substitute (text, " +", ""), -1));
}

static const char *
faults_of (HvFileKind kind, const char *text)
{
  g_autoptr (GError) error = NULL;

  g_assert_null (rewrite_bytes (kind, text, strlen (text), &error));
  g_assert_error (error, HV_FORMAT_ERROR, HV_FORMAT_ERROR_INVALID);
  return keep (g_strdup (error->message));
}

static void
test_encodings (gconstpointer data)
{
  static const char *const encodings[] = { "UTF-8", "UTF-16LE", "UTF-16BE", "UTF-32LE" };
  static const char *const line_ends[] = { "\r\n", "\r" };
  const HvFileKind kind = GPOINTER_TO_INT (data);
  const char *clean = sample_of (kind);

  enter_scratch ();

  const char *meaning = meaning_of (kind, clean, strlen (clean));

  for (gsize i = 0; i < G_N_ELEMENTS (encodings) * G_N_ELEMENTS (line_ends); i++)
    {
      const char *lines = substitute (clean, "\r?\n", line_ends[i / G_N_ELEMENTS (encodings)]);
      g_autofree char *marked = g_strconcat (HV_BYTE_ORDER_MARK, "# A note\n", lines, NULL);
      gsize size;
      g_autofree char *bytes = g_convert (marked, -1, encodings[i % G_N_ELEMENTS (encodings)],
                                          "UTF-8", NULL, &size, NULL);

      g_assert_cmpstr (meaning_of (kind, bytes, size), ==, meaning);
    }
  if (kinds[kind].choice != NULL)
    {
      const char *labelled = substitute (clean, kinds[kind].choice, kinds[kind].label);

      g_assert_cmpstr (labelled, !=, clean);
      g_assert_cmpstr (meaning_of (kind, labelled, strlen (labelled)), ==, meaning);
    }
}

static void
test_forms (gconstpointer data)
{
  static const char *const forms[][2] = {
    { "\"(\\w+)\":", "\" \\U\\1\\E \" :" },
    { "\"([a-z_]+)\"(?!:)", "\"\\U\\1\\E\"" },
    { BARE "(-?[0-9.]+)", "\"\\1\"" },
    { BARE "(true|false)", "\"\\U\\1\\E\"" },
    { BARE "(?<![0-9.])([0-9]+)(?![0-9.])", "\\1.0" },
    { "(\": [0-9]+)\\.([0-9]+)", "\\1,\\g<2>0000" },
    { BARE "([^[{\\s])(?=\\s*[]}])", "\\1," },
    { "\n", " // a \"quote ]\r/* and\n } */ # more\n" },
    { "^ +", "\u00a0\t" },
    { "\n *", "" },
  };
  const HvFileKind kind = GPOINTER_TO_INT (data);
  const char *clean = sample_of (kind);

  enter_scratch ();

  const char *meaning = meaning_of (kind, clean, strlen (clean));

  for (gsize i = 0; i < G_N_ELEMENTS (forms); i++)
    {
      const char *text = substitute (clean, forms[i][0], forms[i][1]);

      g_test_message ("form %zu", i);
      g_assert_cmpstr (meaning_of (kind, text, strlen (text)), ==, meaning);
    }
}

/* Puts `member` in place of the first count, and says on which line. KEY stands for its key. */
static const char *
spoil (HvFileKind kind, const char *text, const char *member, int *line)
{
  const char *key = kinds[kind].count;
  const char *start = strstr (text, keep (g_strdup_printf ("\"%s\": ", key)));
  const char *end = start + strcspn (start, ",}\n");

  *line = 1;
  for (const char *at = text; at < start; at++)
    *line += *at == '\n';
  return keep (g_strdup_printf ("%.*s%s%s", (int) (start - text), text,
                                substitute (member, "KEY", key), end));
}

static void
test_faults (gconstpointer data)
{
  static const char *const faults[][2] = {
    { "\"KEYx\": 1", "KEYx” is not a known key; the nearest is \\S*KEY" },
    { "\"KEY\": 1, \"KEY\": 1", "KEY is given twice; it is also on line \\d+, so remove one" },
    { "\"KEY\": [1]", "KEY is a list of 1; it must be a whole number from" },
    { "\"KEY\": \"many\"", "KEY is “many”; it must be a whole number from" },
    { "\"KEY\": null", "KEY is null; it must be" },
    { "\"KEY\": NaN", "KEY is “NaN”; it must be" },
    { "\"KEY\": 0x10", "KEY is “0x10”; it must be" },
    { "\"KEY\": -1", "KEY is -1; it must be a whole number from \\d+ to \\d+" },
    { "\"KEY\": 4294967297", "KEY is 4294967297; it must be" },
    { "\"KEY\": 18446744073709551617", "KEY is 18446744073709551617; it must be" },
    { "\"KEY\": 1,500", "KEY is 1,500, which can be read in two ways; write 1500 or 1.5" },
    { "\"KEY\": \"1\\u0000\"", "NUL" },
  };
  const HvFileKind kind = GPOINTER_TO_INT (data);
  const char *clean = sample_of (kind), *key = kinds[kind].count;
  int line;

  enter_scratch ();
  for (gsize i = 0; i < G_N_ELEMENTS (faults); i++)
    {
      const char *found = faults_of (kind, spoil (kind, clean, faults[i][0], &line));
      const char *pattern = keep (
          g_strdup_printf ("^" PATH ":%d: .*%s", line, substitute (faults[i][1], "KEY", key)));

      if (!g_regex_match_simple (pattern, found, G_REGEX_MULTILINE, 0))
        g_assert_cmpstr (found, ==, pattern);
    }

  const char *halved =
      substitute (clean, keep (g_strdup_printf ("(\"%s\": [0-9]+)", key)), "\\1.5");
  const char *off_step = faults_of (kind, halved);

  assert_contains (off_step, ", and the nearest are ");
}

static void
test_all_at_once (gconstpointer data)
{
  const HvFileKind kind = GPOINTER_TO_INT (data);
  int line;
  const char *text = spoil (kind, sample_of (kind), "\"KEY\": -1", &line);

  enter_scratch ();
  text = substitute (text, "\\A\\{", "{\"first\": 1, \"Version\": 1,");
  text = substitute (text, "\\}\\s*\\z", ", \"last\": 1}");

  const char *found = faults_of (kind, text);

  assert_contains (found, PATH ":1: “first” is not a known key");
  assert_contains (found, "version is given twice");
  assert_contains (found, " is -1; it must be");
  assert_contains (found, "“last” is not a known key");
}

static void
test_whole_file (gconstpointer data)
{
  const HvFileKind kind = GPOINTER_TO_INT (data);
  const char *clean = sample_of (kind);
  const char *nest = keep (g_strconcat ("\"KEY\": ", keep (g_strnfill (100000, '[')),
                                        keep (g_strnfill (100000, ']')), NULL));
  const char *many =
      keep (g_strconcat ("\"KEY\": [", repeat ("0,", HV_MAX_JSON_VALUES), "]", NULL));
  int line;
  const char *const cases[][2] = {
    { "", "the file is empty" },
    { substitute (clean, "\"version\": 1", "\"version\": 2, \"novelty\": 1"), "a newer Halden" },
    { sample_of (kind == HV_FILE_MAP ? HV_FILE_STUDY : HV_FILE_MAP), "the wrong kind of file" },
    { sample_of (HV_FILE_VARIANTS), "not one of Halden’s JSON files" },
    { keep (g_strndup (clean, strlen (clean) / 2)), "cut off" },
    { keep (g_strndup (clean, strlen (clean) - 2)), "cut off" },
    { spoil (kind, clean, nest, &line), "deeper than the limit" },
    { spoil (kind, clean, many, &line), "more values than the limit" },
  };

  enter_scratch ();
  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      const char *found = faults_of (kind, cases[i][0]);

      assert_contains (found, cases[i][1]);
      g_assert_true (g_str_has_prefix (found, PATH ":"));
      g_assert_null (strchr (found, '\n'));
    }
}

static void
test_endless (gconstpointer data)
{
  g_autoptr (GFile) file = g_file_new_for_path ("/dev/zero");
  g_autoptr (GError) error = NULL;

  g_assert_null (kinds[GPOINTER_TO_INT (data)].rewrite (file, &error));
  g_assert_error (error, HV_FORMAT_ERROR, HV_FORMAT_ERROR_INVALID);
}

static void
test_samples (void)
{
  g_autoptr (GDir) folder = g_dir_open (path_of ("."), 0, NULL);
  gboolean is_sampled[HV_FILE_KIND_COUNT] = { FALSE };

  enter_scratch ();
  for (const char *name; (name = g_dir_read_name (folder)) != NULL;)
    {
      g_autoptr (GFile) file = g_file_new_for_path (path_of (name));
      g_autoptr (GError) error = NULL;
      HvFileKind kind = hv_file_find_kind (file, NULL);

      g_test_message ("%s", name);
      g_assert_cmpint (kind, !=, HV_FILE_UNKNOWN);
      g_free (kinds[kind].rewrite (file, &error));
      g_assert_no_error (error);
      is_sampled[kind] = TRUE;
    }
  for (HvFileKind kind = 0; kind < HV_FILE_KIND_COUNT; kind++)
    g_assert_true (is_sampled[kind]);
}

static const char *
add_arms (const char *study, const char *arm, guint count)
{
  return substitute (study, "\"arms\": \\[", keep (g_strconcat ("\\0", repeat (arm, count), NULL)));
}

static void
test_study_parts (void)
{
  const char *text = add_arms (sample_of (HV_FILE_STUDY), "{\"seed\": 0, \"runs\": -2},", 2);

  enter_scratch ();
  text = substitute (text, "\"duration\": [0-9]+", "\"duration\": 1");
  text = substitute (text, "\"shots\"", "\"volleys\"");
  text = substitute (text, "\"batch\"", "\"seance\"");

  g_auto (GStrv) found = g_strsplit (faults_of (HV_FILE_STUDY, text), "\n", -1);

  g_assert_cmpuint (g_strv_length (found), ==, 3 + 2 * 2);
}

static void
test_study_limits (void)
{
  const char *clean = sample_of (HV_FILE_STUDY);
  const char *const cases[][2] = {
    { add_arms (clean, "{},", HV_MAX_ARMS), "past the limit of 50000 arms" },
    { add_arms (clean, "{\"seed\": 1, \"runs\": 1000000},", 10), "or 10000000 runs" },
    { add_arms (clean, "{\"seed\": 1, \"runs\": 0, \"bookmarks\": [{\"time_s\": 1}]},",
                HV_MAX_LARGE_ARMS + 1),
      "bookmarks of their own" },
    { keep (g_strconcat ("{\"title\": \"", keep (g_strnfill (17 << 20, 'x')), NULL)),
      "larger than the limit" },
  };

  enter_scratch ();
  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      const char *found = faults_of (HV_FILE_STUDY, cases[i][0]);

      assert_contains (found, cases[i][1]);
    }
}

/* Else a small file of many arms, with long notes, would fill any memory. */
static void
test_shared_notes (void)
{
  g_autoptr (GFile) file = g_file_new_for_path (path_of ("version-1-sweep.study.json"));
  g_autoptr (HvStudy) study = hv_study_load (file, NULL, NULL);
  const char *notes = hv_scenario_get_notes (hv_study_get_scenario (study));

  for (guint arm = 0; arm < hv_study_count_arms (study); arm++)
    g_assert_true (hv_scenario_get_notes (hv_arm_get_scenario (hv_study_get_arm (study, arm)))
                   == notes);
}

static void
add_test (HvFileKind kind, const char *promise, GTestDataFunc test)
{
  g_autofree char *path =
      g_strdup_printf ("/formats/every-kind/%s/%s", kinds[kind].sample, promise);

  g_test_add_data_func (path, GINT_TO_POINTER (kind), test);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  for (HvFileKind kind = 0; kind < HV_FILE_KIND_COUNT; kind++)
    {
      add_test (kind, "encodings-line-ends-and-labels-change-nothing", test_encodings);
      add_test (kind, "an-endless-file-is-refused", test_endless);
      if (kinds[kind].count == NULL)
        continue;
      add_test (kind, "loose-json-reads-as-clean", test_forms);
      add_test (kind, "a-fault-has-its-line-key-value-and-way-out", test_faults);
      add_test (kind, "all-faults-come-at-once", test_all_at_once);
      add_test (kind, "an-unreadable-file-gets-one-message", test_whole_file);
    }
  g_test_add_func ("/formats/every-kind/has-a-sample-and-all-open", test_samples);
  g_test_add_func ("/formats/every-kind/a-study-s-parts-are-all-checked", test_study_parts);
  g_test_add_func ("/formats/every-kind/a-study-has-limits", test_study_limits);
  g_test_add_func ("/formats/every-kind/a-study-s-arms-share-their-notes", test_shared_notes);
  return g_test_run ();
}
