#include "formats/odds-file.h"
#include "helpers/helpers.h"
#include "report/odds-account.h"
#include "report/report-private.h"

#define DUEL "'terrain': 'land', 'attacker': {'fighter': 1}, 'defender': {'infantry': 1}"

/* The members of a battle, with ' for ". */
static HvOddsAnswer *
solve (const char *members, HvOddsMethod method)
{
  g_autofree char *json = g_strdelimit (g_strdup_printf ("{%s}", members), "'", '"');
  g_autoptr (GBytes) bytes = g_bytes_new (json, strlen (json));
  g_autoptr (GError) error = NULL;
  g_autoptr (HvOddsDocument) document = hv_odds_parse (bytes, "a", NULL, &error);

  g_assert_no_error (error);

  HvOddsAnswer *answer = hv_odds_answer_new (document, method, 500, NULL, &error);

  g_assert_no_error (error);
  g_test_queue_destroy ((GDestroyNotify) hv_odds_answer_unref, answer);
  return answer;
}

/* Takes the chapter, and gives all its words and figures. */
static const char *
read_out (HvChapter *chapter)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < chapter->exhibits->len; i++)
    {
      const HvExhibit *exhibit = chapter->exhibits->pdata[i];
      g_autoptr (HvTable) table = exhibit->table != NULL   ? hv_table_ref (exhibit->table)
                                  : exhibit->chart != NULL ? hv_chart_to_table (exhibit->chart)
                                                           : NULL;
      g_autofree char *cells = table != NULL ? hv_table_to_text (table, NULL, 0) : NULL;
      const char *parts[] = { exhibit->title, exhibit->text, exhibit->caption, cells };

      for (gsize j = 0; j < G_N_ELEMENTS (parts); j++)
        g_string_append_printf (text, "%s\n", parts[j] != NULL ? parts[j] : "");
    }
  hv_chapter_free (chapter);
  g_string_replace (text, "\u00a0", " ", 0);

  char *whole = g_string_free (text, FALSE);

  g_test_queue_free (whole);
  return whole;
}

static const char *
summarise (const char *members)
{
  return read_out (hv_odds_tell_summary (solve (members, HV_ODDS_EXACT)));
}

static void
test_outcomes (void)
{
  const char *to_the_end = summarise (DUEL), *brief = summarise (DUEL ", 'retreat_after': 1");
  const char *idle =
      summarise ("'terrain': 'sea', 'attacker': {'fighter': 1}, 'defender': {'submarine': 1}");

  assert_contains (to_the_end, "The attacker wins 50.0% of the time, and the defender 25.0%.");
  g_assert_null (strstr (to_the_end, "Attacker retreats"));
  g_assert_null (strstr (to_the_end, "Stalemate"));
  assert_contains (to_the_end, "Chance of capture\t0%");
  assert_contains (brief, "Attacker retreats\t33.3%");
  assert_contains (idle, "Stalemate\t100%");
  g_assert_null (strstr (idle, "Chance of capture"));
}

static void
test_method (void)
{
  const char *sampled =
      read_out (hv_odds_tell_summary (solve (DUEL ", 'seed': 9", HV_ODDS_SAMPLED)));

  assert_contains (summarise (DUEL), "These odds are exact.");
  assert_contains (sampled, "sampled from 500 runs, with seed 9");
  assert_contains (sampled, "--runs 500 --seed 9");
  g_assert_null (strstr (sampled, "took over"));
}

static void
test_rare (void)
{
  const char *text =
      summarise ("'terrain': 'land', 'attacker': {'tank': 80}, 'defender': {'infantry': 1}");

  assert_contains (text, "Attacker wins\t> 99.9%");
  assert_contains (text, "Defender wins\t< 0.1%");
  assert_contains (text, "80 × Tank\t0\t66.7%\t100%\t66.7%");
  assert_contains (text, "1 × Infantry\t0\t< 0.1%\t100%\t< 0.1%");
  assert_contains (text, "None\t3\t> 99.9%\t> 99.9%\t100%");
  assert_contains (text, "These are the likeliest 16");
}

static void
test_assumed (void)
{
  const char *ships = "'terrain': 'sea', 'attacker': {'battleship': 1}, 'defender': {'cruiser': 1}";
  g_autofree char *variant = g_strconcat (ships, ", 'ruleset': 'bbr'", NULL);
  const char *text = summarise (variant);

  assert_contains (text, "Attack when damaged 2 (assumed)");
  assert_contains (text, "are assumed: Battleship.");
  assert_contains (text, "1 × Battleship (1 damaged)\t0");
  g_assert_null (strstr (summarise (ships), "assumed"));
}

static void
note_roll (const HvOddsEvent *event, void *dice)
{
  for (int die = 0; die < HV_ODDS_MAX_DICE && event->dice[die] != 0; die++)
    g_string_append_c (dice, (char) ('0' + event->dice[die]));
}

static void
note_shown_dice (const HvTable *table, GString *dice)
{
  const guint dice_column = 3;

  for (guint row = 0; row < hv_table_count_rows (table); row++)
    {
      g_auto (HvTableCell) cell = hv_table_get_cell (table, row, dice_column);

      for (const char *at = cell.text; at != NULL && *at != '\0'; at++)
        if (g_ascii_isdigit (*at))
          g_string_append_c (dice, *at);
    }
}

static void
test_every_roll (void)
{
  const char *const battles[] = {
    "'ruleset': 'bbr', 'terrain': 'land', 'attacker': {'infantry': 30, 'bomber': 2}, "
    "'attacker_tech': ['heavy_bombers'], 'defender': {'infantry': 20, 'aaa': 1}",
    "'terrain': 'sea', 'attacker': {'submarine': 1}, 'defender': {'transport': 30}",
  };

  for (gsize i = 0; i < G_N_ELEMENTS (battles); i++)
    {
      HvOddsAnswer *answer = solve (battles[i], HV_ODDS_SAMPLED);
      g_autoptr (HvChapter) audit = hv_odds_tell_audit (answer, 5);
      g_autoptr (GString) rolled = g_string_new (NULL), shown = g_string_new (NULL);
      HvOddsEnding ending;

      g_assert_true (hv_odds_answer_audit (answer, 5, note_roll, rolled, &ending));
      for (guint j = 0; j < audit->exhibits->len; j++)
        if (g_str_has_prefix (((HvExhibit *) audit->exhibits->pdata[j])->id, "round-"))
          note_shown_dice (((HvExhibit *) audit->exhibits->pdata[j])->table, shown);
      g_assert_cmpuint (rolled->len, >, 30);
      g_assert_cmpstr (shown->str, ==, rolled->str);
    }
}

static void
test_audit_words (void)
{
  HvOddsAnswer *answer =
      solve ("'ruleset': 'global-1940', 'terrain': 'sea', 'attacker': {'fighter': 1, "
             "'tactical_bomber': 1},"
             "'attacker_tech': ['jet_fighters'], 'defender': {'submarine': 1, 'transport': 1}, "
             "'defender_submerges': true",
             HV_ODDS_EXACT);
  const char *text = read_out (hv_odds_tell_audit (answer, 1));

  assert_contains (text, "Jet fighters: Attack of Fighter goes from 3 to 4.");
  assert_contains (text, "Fighter lifts 1 × Tactical bomber from 3 to 4.");
  assert_contains (text, "Submerged: 1 × Submarine.");
  assert_contains (text, "Lost: 1 × Transport. Eligible: Transport.");
  assert_contains (text, "Defender\t1 × Submarine (1 submerged)\t7\t100%");
}

static gboolean
has_the_footer_of_dice (HvExhibit *exhibit)
{
  g_autoptr (HvReport) report = hv_report_new_for_exhibit (exhibit);

  return hv_report_is_of_dice (report);
}

static void
test_lone_exhibit (void)
{
  HvOddsAnswer *answer = solve (DUEL, HV_ODDS_EXACT);
  g_autoptr (HvChapter) summary = hv_odds_tell_summary (answer);
  g_autoptr (HvChapter) audit = hv_odds_tell_audit (answer, 1);
  g_autoptr (HvExhibit) other = hv_exhibit_new (HV_EXHIBIT_TEXT, "other", NULL);

  g_assert_true (has_the_footer_of_dice (summary->exhibits->pdata[1]));
  g_assert_true (has_the_footer_of_dice (audit->exhibits->pdata[1]));
  g_assert_false (has_the_footer_of_dice (other));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/report/odds/retreat-and-stalemate-show-only-where-possible", test_outcomes);
  g_test_add_func ("/report/odds/it-says-whether-it-is-exact-or-sampled", test_method);
  g_test_add_func ("/report/odds/only-a-certainty-reads-100-percent", test_rare);
  g_test_add_func ("/report/odds/assumed-values-are-marked", test_assumed);
  g_test_add_func ("/report/odds/the-audit-shows-every-die", test_every_roll);
  g_test_add_func ("/report/odds/the-audit-words-each-kind-of-event", test_audit_words);
  g_test_add_func ("/report/odds/a-lone-exhibit-is-known-to-be-of-dice", test_lone_exhibit);
  return g_test_run ();
}
