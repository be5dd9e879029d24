/* The odds calculator's page. Its answers here are of duels, which follow from the rules alone. */
#include "app/odds/survivors.h"
#include "app/results/exhibit-view.h"
#include "formats/odds-words.h"
#include "harness.h"
#include "helpers/helpers.h"
#include "helpers/tools.h"

static HvOddsReckoner *
reckoner_of (HvTestWindow *test)
{
  return hv_odds_calculator_get_reckoner (test->bench->odds);
}

static void
wait_for_odds (HvTestWindow *test, const char *text)
{
  GtkWidget *bar = hv_test_find_type (test->window, g_type_from_name ("HvOddsOutcomeBar"));

  HV_WAIT_UNTIL (hv_odds_reckoner_get_state (reckoner_of (test)) != HV_RECKONER_WORKING
                 && hv_test_shows (bar, text));
  g_assert_false (gtk_widget_has_css_class (bar, "outdated"));
}

static void
open_page (HvTestWindow *test)
{
  hv_test_input (test, "key ctrl+shift+o");
  HV_WAIT_UNTIL (hv_test_find (test->window, "Attacker: Infantry") != NULL);
  hv_test_settle (test);
}

static void
enter_duel (HvTestWindow *test)
{
  open_page (test);
  hv_test_fill (test, "Attacker: Fighter", "1");
  hv_test_fill (test, "Defender: Infantry", "1");
  wait_for_odds (test, "50.0%");
}

static const char *
text_of (HvTestWindow *test, const char *name)
{
  return gtk_editable_get_text (
      GTK_EDITABLE (hv_test_find_type (hv_test_find (test->window, name), GTK_TYPE_TEXT)));
}

static void
choose (HvTestWindow *test, const char *action)
{
  hv_test_activate (test->window, action);
  hv_test_settle (test);
}

static void
test_typing (HvTestWindow *test)
{
  open_page (test);
  hv_test_fill (test, "Defender: Infantry", "1");
  hv_test_fill (test, "Attacker: Infantry", "1");
  wait_for_odds (test, "62.5%");
  g_assert_cmpstr (text_of (test, "Attacker: Infantry"), ==, "1");
  g_assert_true (hv_test_shows (test->window, "1 unit · 3 IPC · 2 pips"));
  g_assert_nonnull (hv_test_find (test->window, "Exact"));

  /* Artillery fires as its enemy does. */
  hv_test_input (test, "key BackSpace Return Up");
  g_assert_cmpstr (text_of (test, "Attacker: Artillery"), ==, "1");
  wait_for_odds (test, "40.0%");
  hv_test_input (test, "key ctrl+z");
  wait_for_odds (test, "Give each side");
}

static void
test_written_counts (HvTestWindow *test)
{
  static const char *const refused[] = { "-2", "1,5", "2x", "1000" };

  open_page (test);
  hv_test_fill (test, "Defender: Infantry", "1");
  hv_test_fill (test, "Attacker: Infantry", " 2.0 ");
  wait_for_odds (test, "67.7%");
  hv_test_input (test, "key Return");
  for (gsize i = 0; i < G_N_ELEMENTS (refused); i++)
    {
      hv_test_fill (test, "Attacker: Infantry", refused[i]);
      hv_test_input (test, "key Return Tab");
      wait_for_odds (test, "67.7%");
      g_assert_cmpstr (text_of (test, "Attacker: Infantry"), ==, refused[i]);
      g_assert_true (hv_test_shows (test->window, "a whole number from 0 to 300"));
      g_assert_true (hv_test_shows (test->window, "The odds are still for 2."));
    }
  hv_test_fill (test, "Attacker: Infantry", "1");
  g_assert_false (hv_test_shows (test->window, "The odds are still for"));
}

static void
test_refused_text_goes (HvTestWindow *test)
{
  static const char *const actions[] = { "win.clear-odds", "win.swap-odds", "win.new-odds",
                                         "win.undo-odds", "win.redo-odds" };

  open_page (test);
  for (gsize i = 0; i < G_N_ELEMENTS (actions); i++)
    {
      hv_test_fill (test, "Attacker: Infantry", "x");
      g_assert_true (hv_test_shows (test->window, "The odds are still for 0."));
      choose (test, actions[i]);
      g_assert_cmpstr (text_of (test, "Attacker: Infantry"), ==, "0");
      g_assert_false (hv_test_shows (test->window, "The odds are still for"));
    }
}

static void
test_survivors (HvTestWindow *test)
{
  open_page (test);
  hv_test_fill (test, "Attacker: Infantry", "2");
  hv_test_fill (test, "Defender: Infantry", "1");
  wait_for_odds (test, "67.7%");

  /* Both live if they hit before they are hit: 22/108 out of 58/108. */
  GtkWidget *view = hv_test_find_type (test->window, HV_TYPE_ODDS_SURVIVOR_VIEW);

  g_assert_nonnull (hv_test_find (view, "37.9%"));
  g_assert_nonnull (hv_test_find (view, "2\u00a0×\u00a0Infantry"));
  hv_test_fill (test, "Attacker: Infantry", "40");
  hv_test_fill (test, "Defender: Infantry", "20");
  HV_WAIT_UNTIL (hv_odds_reckoner_get_state (reckoner_of (test)) == HV_RECKONER_DONE);
  g_assert_nonnull (hv_test_find (view, "All 41 Endings"));
  g_assert_nonnull (hv_test_find (view, "25\u00a0×\u00a0Infantry"));
  g_assert_null (hv_test_find (view, "40\u00a0×\u00a0Infantry"));
}

static void
test_refusal (HvTestWindow *test)
{
  enter_duel (test);
  hv_test_fill (test, "Defender: Tank", "300");
  wait_for_odds (test, "300");
  g_assert_cmpint (hv_odds_reckoner_get_state (reckoner_of (test)), ==, HV_RECKONER_FAILED);
  g_assert_null (hv_test_find_type (test->window, HV_TYPE_EXHIBIT_VIEW));
  g_assert_false (g_action_group_get_action_enabled (G_ACTION_GROUP (test->window), "export-odds"));
  hv_test_input (test, "key BackSpace");
  wait_for_odds (test, "Defender wins");
}

static void
test_restart (HvTestWindow *test)
{
  enter_duel (test);

  GtkWidget *bar = hv_test_find_type (test->window, g_type_from_name ("HvOddsOutcomeBar"));
  HvOddsSetup slow = *hv_odds_calculator_get_setup (test->bench->odds);

  slow.method = HV_ODDS_SAMPLED;
  slow.runs = HV_ODDS_MAX_RUNS;
  for (int side = 0; side < HV_ODDS_SIDES; side++)
    slow.entered.armies[side].units[hv_odds_find_unit (&slow.rules, "tank")] = 290;
  hv_odds_calculator_edit (test->bench->odds, &slow, NULL);
  g_assert_true (gtk_widget_has_css_class (bar, "outdated"));
  g_assert_true (hv_test_shows (test->window, "Working…"));
  hv_test_input (test, "key ctrl+z");
  wait_for_odds (test, "50.0%");

  /* The window closes in the midst of the work, and the battle is there at the next start. */
  hv_odds_calculator_redo (test->bench->odds);
  hv_test_restart (test);
  open_page (test);
  g_assert_cmpstr (text_of (test, "Defender: Tank"), ==, "290");
  g_assert_true (hv_odds_calculator_is_modified (test->bench->odds));
}

static void
test_swap (HvTestWindow *test)
{
  enter_duel (test);
  hv_test_click (test, "Swap");
  wait_for_odds (test, "7.7%");
  g_assert_cmpstr (text_of (test, "Defender: Fighter"), ==, "1");
  hv_test_click (test, "Sea");
  HV_WAIT_UNTIL (hv_test_shows (test->window, "not in this battle: 1 × Infantry"));
  hv_test_click (test, "Land");
  wait_for_odds (test, "7.7%");
  hv_test_click (test, "Clear");
  wait_for_odds (test, "Give each side");
}

static void
test_panels (HvTestWindow *test)
{
  static const char *const titles[] = { "Targets", "Cargo", "Bombardment", "Surprise Strikes",
                                        "Already Damaged" };

  open_page (test);
  choose (test, "win.odds-ruleset::bbr");
  for (gsize i = 0; i < G_N_ELEMENTS (titles); i++)
    g_assert_null (hv_test_find (test->window, titles[i]));
  hv_test_fill (test, "Defender: Tank", "1");
  hv_test_fill (test, "Attacker: Tactical bomber", "2");
  g_assert_cmpstr (text_of (test, "Attacker: Aimed at Tank"), ==, "2");
  hv_test_fill (test, "Attacker: Aimed at Tank", "1");
  g_assert_true (hv_test_shows (test->window, "1 aimed, 1 in general fire"));
  hv_test_fill (test, "Attacker: Aimed at Tank", "7");
  g_assert_cmpstr (text_of (test, "Attacker: Aimed at Tank"), ==, "7");
  g_assert_true (hv_test_shows (test->window, "is 7; it must be a whole number from 0 to 2"));
  hv_test_fill (test, "Attacker: Air transport", "1");
  g_assert_nonnull (hv_test_find (test->window, "Cargo"));
  choose (test, "win.odds-terrain::amphibious");
  g_assert_nonnull (hv_test_find (test->window, "Bombardment"));

  choose (test, "win.odds-terrain::sea");
  hv_test_fill (test, "Attacker: Submarine", "1");
  hv_test_fill (test, "Defender: Battleship", "1");
  g_assert_nonnull (hv_test_find (test->window, "Surprise Strikes"));
  g_assert_nonnull (hv_test_find (test->window, "Already Damaged"));
  g_assert_true (hv_test_shows (test->window, "* Assumed values\nBattleship"));
  hv_test_fill (test, "Defender: Destroyer", "1");
  g_assert_null (hv_test_find (test->window, "Surprise Strikes"));
}

static void
test_order (HvTestWindow *test)
{
  enter_duel (test);
  hv_test_fill (test, "Attacker: Infantry", "1");
  wait_for_odds (test, "%");
  hv_test_click (test, "Attacker: Loss Order");
  HV_WAIT_UNTIL (hv_test_find (test->window, "Lose Later") != NULL);
  hv_test_input (test, "key Tab alt+Down Escape");
  wait_for_odds (test, "%");

  const HvOddsResult *result =
      hv_odds_answer_get_result (hv_odds_reckoner_get_answer (reckoner_of (test)));
  g_autofree char *order =
      hv_odds_word_order (hv_odds_result_rules (result), &result->sides[HV_ODDS_ATTACKER].order);

  g_assert_cmpint (result->sides[HV_ODDS_ATTACKER].policy, ==, HV_ODDS_OWN_ORDER);
  g_assert_cmpstr (order, ==, "Fighter, Infantry");
}

static void
test_files (HvTestWindow *test)
{
  g_autofree char *path = hv_test_path (test, "raid.odds.json");
  g_autofree char *pdf = hv_test_path (test, "raid.pdf");
  g_autoptr (GFile) file = g_file_new_for_path (path);

  enter_duel (test);
  hv_test_input (test, "key ctrl+s");
  hv_test_choose_file (test, "raid.odds.json");
  HV_WAIT_UNTIL (hv_test_shows (test->window, "Dice battle saved"));
  g_assert_false (hv_odds_calculator_is_modified (test->bench->odds));
  wait_for_odds (test, "50.0%");
  hv_test_activate (test->window, "win.export-odds::pdf");
  hv_test_choose_file (test, "raid.pdf");
  HV_WAIT_UNTIL (g_file_test (pdf, G_FILE_TEST_EXISTS));
  assert_contains (read_pdf (pdf, 1), "50.0%");

  choose (test, "win.swap-odds");
  g_assert_true (hv_test_shows (test->window, "• raid.odds.json"));
  choose (test, "win.close-panel::odds");
  hv_window_open (test->window, &file, 1);
  HV_WAIT_UNTIL (hv_test_shows (test->window, "raid.odds.json"));
  wait_for_odds (test, "50.0%");
  g_assert_false (hv_odds_calculator_is_modified (test->bench->odds));
  choose (test, "win.undo-odds");
  wait_for_odds (test, "7.7%");
}

static void
test_second_window (HvTestWindow *test)
{
  GtkApplication *application = gtk_window_get_application (GTK_WINDOW (test->window));

  enter_duel (test);

  HvWindow *other = hv_window_new (HV_APPLICATION (application));

  gtk_window_close (GTK_WINDOW (test->window));
  g_assert_true (
      hv_test_shows (hv_test_wait_for_dialog (ADW_TYPE_MESSAGE_DIALOG), "Save the Dice Battle?"));
  hv_test_answer (test, "Cancel");
  hv_test_destroy (other);
}

static void
test_reroll (HvTestWindow *test)
{
  enter_duel (test);

  HvOddsAnswer *answer = hv_odds_reckoner_get_answer (reckoner_of (test));
  GtkWidget *page = hv_layout_get_content (hv_window_get_layout (test->window), "odds");

  hv_test_click (test, "Audit");
  HV_WAIT_UNTIL (hv_test_shows (page, "1337"));
  hv_test_click (test, "Reroll");
  HV_WAIT_UNTIL (hv_test_shows (page, "1338"));
  hv_test_input (test, "key ctrl+r");
  HV_WAIT_UNTIL (hv_test_shows (page, "1339"));
  g_assert_true (hv_odds_reckoner_get_answer (reckoner_of (test)) == answer);
}

/* Whether a widget lies wholly within the nearest scrolled window around it. */
static gboolean
is_unclipped (GtkWidget *widget)
{
  GtkWidget *scroller = gtk_widget_get_ancestor (widget, GTK_TYPE_SCROLLED_WINDOW);
  graphene_rect_t bounds;

  return gtk_widget_compute_bounds (widget, scroller, &bounds)
         && bounds.origin.x + bounds.size.width <= (float) gtk_widget_get_width (scroller)
         && bounds.origin.y + bounds.size.height <= (float) gtk_widget_get_height (scroller);
}

static void
test_long_lines (HvTestWindow *test)
{
  HvOddsSetup setup = *hv_odds_calculator_get_setup (test->bench->odds);

  open_page (test);
  for (int side = 0; side < HV_ODDS_SIDES; side++)
    for (int type = 0; type < setup.rules.type_count; type++)
      setup.entered.armies[side].units[type] = 2;
  setup.method = HV_ODDS_SAMPLED;
  setup.runs = 100;
  hv_odds_calculator_edit (test->bench->odds, &setup, NULL);
  wait_for_odds (test, "%");
  hv_test_click (test, "Audit");
  HV_WAIT_UNTIL (hv_test_find (test->window, "round-1") != NULL);
  hv_test_settle (test);

  GtkWidget *view =
      hv_test_find_type (hv_test_find (test->window, "round-1"), GTK_TYPE_COLUMN_VIEW);
  int most_lines = 0;

  for (GtkWidget *row = gtk_widget_get_first_child (gtk_widget_get_last_child (view)); row != NULL;
       row = gtk_widget_get_next_sibling (row))
    for (GtkWidget *cell = gtk_widget_get_first_child (row); cell != NULL;
         cell = gtk_widget_get_next_sibling (cell))
      {
        PangoLayout *layout = gtk_label_get_layout (GTK_LABEL (gtk_widget_get_first_child (cell)));

        g_assert_false (pango_layout_is_ellipsized (layout));
        g_assert_true (is_unclipped (cell));
        most_lines = MAX (most_lines, pango_layout_get_line_count (layout));
      }
  g_assert_cmpint (most_lines, >, 1);
}

static void
resize (HvTestWindow *test, int width)
{
  gtk_window_set_default_size (GTK_WINDOW (test->window), width, 700);
  HV_WAIT_UNTIL (ABS (gtk_widget_get_width (GTK_WIDGET (test->window)) - width) < 20);
  hv_test_settle (test);
  hv_test_settle (test);
}

static void
test_resizing (HvTestWindow *test)
{
  GtkWidget *side = hv_layout_get_content (hv_window_get_layout (test->window), "objective");

  enter_duel (test);
  resize (test, 1000);
  g_assert_nonnull (hv_test_find (test->window, "Attacker: Infantry"));
  resize (test, 1400);
  g_assert_false (gtk_widget_get_mapped (side));
  choose (test, "win.show-panel::battlefield");
  HV_WAIT_UNTIL (gtk_widget_get_mapped (side));
}

int
main (int argc, char **argv)
{
  hv_test_init (&argc, &argv);
  hv_test_add ("/app/odds/typing-gives-the-exact-answer", test_typing);
  hv_test_add ("/app/odds/a-count-is-read-as-written-or-refused", test_written_counts);
  hv_test_add ("/app/odds/refused-text-goes-with-its-battle", test_refused_text_goes);
  hv_test_add ("/app/odds/long-lines-of-the-audit-wrap", test_long_lines);
  hv_test_add ("/app/odds/the-page-narrows-and-keeps-the-window-as-it-widens", test_resizing);
  hv_test_add ("/app/odds/the-likeliest-survivors-are-shown", test_survivors);
  hv_test_add ("/app/odds/too-many-units-get-a-refusal-and-no-odds", test_refusal);
  hv_test_add ("/app/odds/an-edit-or-a-close-ends-the-work", test_restart);
  hv_test_add ("/app/odds/swapping-and-terrain-lose-nothing", test_swap);
  hv_test_add ("/app/odds/panels-appear-when-they-apply", test_panels);
  hv_test_add ("/app/odds/the-keyboard-reorders-losses", test_order);
  hv_test_add ("/app/odds/a-battle-saves-exports-and-opens", test_files);
  hv_test_add ("/app/odds/any-window-but-the-last-asks-to-save", test_second_window);
  hv_test_add ("/app/odds/reroll-audits-another-battle", test_reroll);
  return g_test_run ();
}
