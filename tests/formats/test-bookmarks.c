#include "formats/scenario-file.h"
#include "formats/shipped.h"
#include "helpers/helpers.h"

static HvScenario *
parse (const char *text, GError **error)
{
  g_autoptr (GBytes) bytes = g_bytes_new (text, strlen (text));

  return hv_scenario_parse (bytes, "s.json", error);
}

static void
test_sample (void)
{
  static const HvBookmark expected[] = {
    { "Le pont s’écroule", 42, 1831, 128500, 200000, 150000, -48000, 30000 },
    { .seed = 7, .step = 2700 },
  };
  g_autofree char *text = read_file (g_test_get_filename (
      G_TEST_DIST, "formats", "samples", "version-1-bookmarks.scenario.json", NULL));
  g_autoptr (HvScenario) scenario = parse (text, NULL);
  guint count;
  const HvBookmark *bookmarks = hv_scenario_get_bookmarks (scenario, &count);

  g_assert_cmpmem (bookmarks, count * sizeof *bookmarks, expected, sizeof expected);
}

static void
test_round_trip (void)
{
  HvScenario *bare = hv_shipped_scenario (HV_DEFAULT_SCENARIO);
  g_autofree HvBookmark *bookmarks = g_new (HvBookmark, HV_MAX_BOOKMARKS);

  for (int i = 0; i < HV_MAX_BOOKMARKS; i++)
    bookmarks[i] = (HvBookmark){ "\"川\"\n", i + 1, 7 * i, i, 2 * i, 18000 + i, -i, 10000 + i };

  g_autoptr (HvScenario) marked = hv_scenario_with_bookmarks (bare, bookmarks, HV_MAX_BOOKMARKS);
  g_autoptr (HvScenario) edited = hv_scenario_with_value (marked, HV_KEY (general.seed), 5);
  g_autoptr (HvScenario) saved = hv_scenario_with_text (edited, "Marked", NULL);
  g_autofree char *json = hv_scenario_to_json (saved);
  g_autoptr (HvScenario) opened = parse (json, NULL);
  guint count;
  const HvBookmark *read = hv_scenario_get_bookmarks (opened, &count);

  g_assert_cmpmem (read, count * sizeof *read, bookmarks, HV_MAX_BOOKMARKS * sizeof *read);
  g_assert_true (hv_scenario_equal (saved, opened));
  g_assert_false (hv_scenario_equal (bare, marked));
  g_assert_true (hv_scenario_fights_alike (bare, marked));
  g_assert_false (hv_scenario_fights_alike (bare, edited));
}

static void
test_refusals (void)
{
  static const char *const cases[][2] = {
    { "{}", "bookmarks is an object; it must be a list" },
    { "[3]", "bookmarks[0] is 3" },
    { "[{}]", "bookmarks[0].time_s is missing" },
    { "[{\"time_s\": -1}]", "bookmarks[0].time_s" },
    { "[{\"time_s\": 1, \"seed\": 0}]", "bookmarks[0].seed" },
    { "[{\"time_s\": 1, \"captoin\": \"a\"}]", "the nearest is caption" },
    { "[{\"time_s\": 1, \"camera\": {\"x\": 1}}]", "bookmarks[0].camera.pitch is missing" },
    { "[{\"time_s\": 1, \"camera\": {\"pitch\": 91}}]", "91" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *text = g_strdup_printf ("{\"bookmarks\": %s}", cases[i][0]);
      g_autoptr (GError) error = NULL;

      g_assert_null (parse (text, &error));
      assert_contains (error->message, cases[i][1]);
    }
}

static void
test_caption_limit (void)
{
  for (int length = HV_CAPTION_LENGTH; length <= HV_CAPTION_LENGTH + 1; length++)
    {
      g_autoptr (GString) text = g_string_new ("{\"bookmarks\": [{\"time_s\": 0, \"caption\": \"");
      g_autoptr (GError) error = NULL;
      guint count;

      for (int i = 0; i < length; i++)
        g_string_append (text, "𝄞");

      g_autoptr (HvScenario) scenario = parse (g_string_append (text, "\"}]}")->str, &error);

      if (length > HV_CAPTION_LENGTH)
        assert_contains (error->message, "at most 200 characters");
      else
        g_assert_cmpint (g_utf8_strlen (hv_scenario_get_bookmarks (scenario, &count)->caption, -1),
                         ==, length);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/formats/bookmarks/version-1-still-opens", test_sample);
  g_test_add_func ("/formats/bookmarks/they-survive-edits-saving-and-opening", test_round_trip);
  g_test_add_func ("/formats/bookmarks/a-mistake-is-named", test_refusals);
  g_test_add_func ("/formats/bookmarks/a-caption-has-a-limit", test_caption_limit);
  return g_test_run ();
}
