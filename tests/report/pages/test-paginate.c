/* Where pages and commands break. */
#include "helpers/helpers.h"
#include "helpers/tools.h"
#include "report/pages/paginate.h"
#include "report/pages/shell-lines.h"

#define PAGE 100

/* A word for each strip: its name, its height, and any of + (keeps with the next), ~ (gives a
 * fifth), | (starts a block) and * (starts one that may move). Lower-case strips reprise H. */
static GPtrArray *
make_galley (const char *plan)
{
  g_auto (GStrv) words = g_strsplit (plan, " ", -1);
  GPtrArray *galley = hv_galley_new ();
  HvStrip *headings = NULL;

  for (char **word = words; *word != NULL; word++)
    {
      HvStrip *strip = hv_galley_add (galley, g_ascii_strtod (*word + 1, NULL), 0);

      strip->bookmark = g_strndup (*word, 1);
      strip->keeps_with_next = strchr (*word, '+') != NULL;
      strip->give = strchr (*word, '~') != NULL ? strip->height / 5 : 0;
      strip->is_movable = strchr (*word, '*') != NULL;
      strip->starts_block = strpbrk (*word, "*|") != NULL;
      if (g_ascii_islower (**word))
        hv_strip_set_reprise (strip, headings);
      headings = **word == 'H' ? strip : headings;
    }
  return galley;
}

static void
assert_pages (const char *plan, const char *expected)
{
  g_autoptr (GPtrArray) galley = make_galley (plan);
  g_autoptr (GPtrArray) pages = hv_paginate (galley, PAGE);
  g_autoptr (GString) names = g_string_new (NULL);

  for (guint i = 0; i < pages->len; i++)
    {
      const GArray *page = pages->pdata[i];

      for (guint j = 0; j < page->len; j++)
        g_string_append (names, g_array_index (page, HvPlacement, j).strip->bookmark);
      g_string_append_c (names, '/');
      if (page->len > 1)
        g_assert_cmpfloat (hv_page_measure (page), <=, PAGE + 1e-9);
    }
  g_assert_cmpstr (names->str, ==, expected);
}

static void
test_full_page (void)
{
  assert_pages ("A60 B40", "AB/");
  assert_pages ("A60 B41", "A/B/");
}

static void
test_headings_keep (void)
{
  assert_pages ("A60 B10 C40", "AB/C/");
  assert_pages ("A60 B10+ C40", "A/BC/");
}

static void
test_too_tall (void)
{
  assert_pages ("A60+ B30+ C30+ D30", "AB/CD/");
  assert_pages ("A30 B300 C30", "A/B/C/");
}

static void
test_reprise (void)
{
  assert_pages ("H10+ a45 b45 c45 d45 e30", "Hab/Hcd/He/");
  assert_pages ("H10+ a45 b45 c45 d46", "Hab/Hc/Hd/");
}

static void
test_give (void)
{
  assert_pages ("A60 B50~", "AB/");
  assert_pages ("A61 B50~", "A/B/");
}

static void
test_filling (void)
{
  assert_pages ("A50| B70* C40*", "AC/B/");
  assert_pages ("A50| B70* C40|", "A/B/C/");
  assert_pages ("A50| B70* C25| D5*", "A/BCD/");
  assert_pages ("A90| B70* C5*", "A/BC/");
}

static void
test_last_page (void)
{
  assert_pages ("A100 B70 C30 D19", "A/B/CD/");
  assert_pages ("A100 B70 C30 D20", "A/BC/D/");
  assert_pages ("A70 B30 C5", "AB/C/");
}

static void
test_random_galleys (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1);

  for (int trial = 0; trial < 500; trial++)
    {
      g_autoptr (GPtrArray) galley = hv_galley_new ();
      g_autoptr (GHashTable) placed = g_hash_table_new (NULL, NULL);

      for (int i = g_rand_int_range (random, 0, 40); i > 0; i--)
        {
          double height = g_rand_double_range (random, 1, 70);
          HvStrip *strip = hv_galley_add (galley, height, g_rand_int_range (random, 0, 20));

          strip->give = g_rand_boolean (random) ? height / 5 : 0;
          strip->keeps_with_next = g_rand_int_range (random, 0, 3) == 0;
          strip->starts_block = g_rand_boolean (random);
          strip->is_movable = strip->starts_block && g_rand_boolean (random);
        }

      g_autoptr (GPtrArray) pages = hv_paginate (galley, PAGE);

      for (guint i = 0; i < pages->len; i++)
        {
          const GArray *page = pages->pdata[i];

          g_assert_cmpfloat (hv_page_measure (page), <=, PAGE + 1e-9);
          for (guint j = 0; j < page->len; j++)
            g_assert_true (
                g_hash_table_add (placed, (gpointer) g_array_index (page, HvPlacement, j).strip));
        }
      g_assert_cmpuint (g_hash_table_size (placed), ==, galley->len);
    }
}

/* As a PDF reader copies it, with no space at either end of a line. */
static const char *
run_as_copied (const char *script, guint columns)
{
  g_auto (GStrv) lines = g_strsplit (script, "\n", -1);

  for (char **line = lines; *line != NULL; line++)
    {
      g_assert_cmpuint (g_utf8_strlen (*line, -1), <=, columns);
      g_strstrip (*line);
    }

  g_autofree char *copied = g_strjoinv ("\n", lines);

  g_assert_true (g_file_set_contents ("script", copied, -1, NULL));
  return run_tool ("sh script");
}

static void
test_folded_commands (void)
{
  const char *script =
      "# A remark that is longer than the shortest of the lines\n"
      "printf '[%s]' --set attacker.units.tank.hit_chance=0.25 \\\n  --seed 7 "
      "--title 'Rain,   \"fog\" and a   long  night' it\\'s\\ so "
      "\"a \\\"b\\\" \\$c   d e f g h i j\" ''''''  Überquerung-über-den-Fluß a#b\n"
      "printf %s again";

  enter_scratch ();

  const char *expected = run_as_copied (script, G_MAXUINT);

  assert_contains (expected, "[it's so]");
  for (guint columns = 12; columns < 90; columns++)
    {
      g_autofree char *folded = hv_shell_fold (script, columns);

      g_assert_cmpstr (run_as_copied (folded, columns), ==, expected);
    }

  g_autofree char *plain = hv_shell_fold ("run --seed 7 --set a=1", 21);

  g_assert_cmpstr (plain, ==, "run --seed 7 \\\n  --set a=1");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/report/pages/a-page-fills-to-its-last-pixel", test_full_page);
  g_test_add_func ("/report/pages/a-heading-keeps-with-what-follows", test_headings_keep);
  g_test_add_func ("/report/pages/what-no-page-can-hold-is-still-set", test_too_tall);
  g_test_add_func ("/report/pages/a-table-repeats-its-headings", test_reprise);
  g_test_add_func ("/report/pages/a-chart-shrinks-a-little-to-fit", test_give);
  g_test_add_func ("/report/pages/a-smaller-neighbour-fills-a-large-gap", test_filling);
  g_test_add_func ("/report/pages/the-last-page-is-not-nearly-empty", test_last_page);
  g_test_add_func ("/report/pages/every-strip-is-set-once-within-a-page", test_random_galleys);
  g_test_add_func ("/report/pages/a-folded-command-means-the-same", test_folded_commands);
  return g_test_run ();
}
