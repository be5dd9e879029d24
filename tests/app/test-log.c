/* The log and its audit. */
#include "../briefing/every-rule.h"
#include "app/log/knowledge.h"
#include "app/log/outcome.h"
#include "app/log/row.h"
#include "app/log/sentence.h"
#include "briefing/rule-events.h"
#include "briefing/unit-title.h"
#include "harness.h"

static GtkWidget *
panel_of (HvTestWindow *test)
{
  return hv_test_find_type (test->window, g_type_from_name ("HvLogPanel"));
}

static GtkListView *
list_of (HvTestWindow *test)
{
  return GTK_LIST_VIEW (hv_test_find_type (panel_of (test), GTK_TYPE_LIST_VIEW));
}

static guint
count_lines (HvTestWindow *test)
{
  return g_list_model_get_n_items (G_LIST_MODEL (gtk_list_view_get_model (list_of (test))));
}

static HvEvent
line_at (HvTestWindow *test, guint position, const HvEvent **truth)
{
  g_autoptr (HvLogLine) line =
      g_list_model_get_item (G_LIST_MODEL (gtk_list_view_get_model (list_of (test))), position);

  if (truth != NULL)
    *truth = &g_array_index (hv_session_get_history (test->session)->events, HvEvent, line->index);
  return line->event;
}

static char *
sentence_of (HvTestWindow *test, HvEvent event)
{
  return hv_event_sentence (&event, hv_session_get_moment (test->session),
                            hv_session_get_viewer (test->session));
}

static void
choose (HvTestWindow *test, const char *filter, guint choice)
{
  gtk_drop_down_set_selected (GTK_DROP_DOWN (hv_test_find (panel_of (test), filter)), choice);
  hv_test_settle (test);
}

/* Plays the whole battle, and returns to its start. */
static void
open_log (HvTestWindow *test)
{
  hv_test_activate (test->window, "win.close-panel::battlefield");
  hv_test_activate (test->window, "win.show-panel::log");
  hv_test_settle (test);
  g_assert_true (hv_test_shows (panel_of (test), "Play the battle"));
  hv_test_activate (test->window, "win.jump-to-end");
  hv_test_settle (test);
  hv_test_activate (test->window, "win.seek(0)");
  hv_test_settle (test);
}

static void
test_story (HvTestWindow *test)
{
  open_log (test);

  guint story = count_lines (test);
  g_autofree char *second = sentence_of (test, line_at (test, 1, NULL));

  g_assert_cmpint (line_at (test, story - 1, NULL).kind, ==, HV_EVENT_ENDED);
  hv_test_click (test, second);
  g_assert_cmpint (hv_session_get_step (test->session), ==, line_at (test, 1, NULL).step);
  g_assert_cmpuint (count_lines (test), ==, story);

  choose (test, "Kind of Event", HV_LOG_EVERYTHING);
  g_assert_cmpuint (count_lines (test), ==, hv_session_get_history (test->session)->events->len);
  g_assert_cmpuint (count_lines (test), >, 10 * story);

  hv_test_activate (test->window, "win.new-seed");
  hv_test_settle (test);
  g_assert_cmpuint (count_lines (test), ==, hv_session_get_history (test->session)->events->len);
}

static gboolean
shows_the_end (HvTestWindow *test)
{
  GtkAdjustment *place = gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (list_of (test)));

  return gtk_adjustment_get_value (place) > gtk_adjustment_get_upper (place) * 0.9
         && hv_test_shows (list_of (test), " won: ");
}

static void
test_scrolling (HvTestWindow *test)
{
  open_log (test);
  hv_test_activate (test->window, "win.jump-to-end");
  choose (test, "Kind of Event", HV_LOG_EVERYTHING);
  HV_WAIT_UNTIL (shows_the_end (test));
  hv_test_activate (test->window, "win.seek(0)");
  HV_WAIT_UNTIL (!shows_the_end (test));
}

static void
test_sentences (HvTestWindow *test)
{
  hv_test_settle (test);
  for (int kind = 0; hv_event_rule (kind) == HV_NONE; kind++)
    {
      g_autofree char *sentence = sentence_of (
          test, (HvEvent){ .kind = kind, .other = 1, .detail = 1, .subject = HV_NONE });

      g_assert_true (g_str_has_suffix (sentence, "."));
    }

  /* Names must not depend on the moment on show, at which a unit may not have entered. */
  open_log (test);
  choose (test, "Kind of Event", HV_LOG_EVERYTHING);

  g_autoptr (GPtrArray) early = g_ptr_array_new_with_free_func (g_free);

  for (guint i = 0; i < count_lines (test); i++)
    g_ptr_array_add (early, sentence_of (test, line_at (test, i, NULL)));
  hv_test_activate (test->window, "win.jump-to-end");
  hv_test_settle (test);
  for (guint i = 0; i < early->len; i++)
    {
      g_autofree char *late = sentence_of (test, line_at (test, i, NULL));

      g_assert_cmpstr (early->pdata[i], ==, late);
      g_assert_null (strstr (late, "(null)"));
    }
}

static void
test_filters (HvTestWindow *test)
{
  open_log (test);
  choose (test, "Kind of Event", HV_LOG_SHOTS);
  choose (test, "Side", 1 + HV_DEFENDER);
  g_assert_cmpuint (count_lines (test), >, 0);
  for (guint i = 0; i < count_lines (test); i++)
    {
      g_assert_cmpint (line_at (test, i, NULL).kind, ==, HV_EVENT_SHOT);
      g_assert_cmpint (line_at (test, i, NULL).side, ==, HV_DEFENDER);
    }

  int32_t shooter = line_at (test, 0, NULL).unit;
  g_autofree char *title =
      hv_unit_title (&hv_session_get_moment (test->session)->world->units[shooter]);
  GListModel *units =
      gtk_drop_down_get_model (GTK_DROP_DOWN (hv_test_find (panel_of (test), "Unit")));

  choose (test, "Unit", 1);
  g_assert_true (hv_test_shows (panel_of (test), "Select a unit"));
  hv_session_set_selected (test->session, shooter);

  guint count = count_lines (test);

  g_assert_cmpuint (count, >, 0);
  for (guint i = 0; i < count; i++)
    g_assert_cmpint (line_at (test, i, NULL).unit, ==, shooter);

  hv_session_set_selected (test->session, HV_NONE);
  for (guint i = 0; i < g_list_model_get_n_items (units); i++)
    {
      g_autoptr (GtkStringObject) choice = g_list_model_get_item (units, i);

      if (g_str_equal (gtk_string_object_get_string (choice), title))
        choose (test, "Unit", i);
    }
  g_assert_cmpuint (count_lines (test), ==, count);
}

static void
test_audit (HvTestWindow *test)
{
  open_log (test);
  choose (test, "Kind of Event", HV_LOG_SHOTS);

  HvShotAudit shot = line_at (test, 0, NULL).shot;
  g_autofree char *chance = g_strdup_printf ("%.1f%%", shot.chance / 10.0);
  g_autofree char *roll =
      g_strdup_printf ("%.1f, %s", shot.roll / 10.0, shot.is_hit ? "on target" : "a miss");

  hv_test_click (test, "Audit of the Shot");
  g_assert_cmpint (hv_session_get_step (test->session), ==, 0);
  g_assert_nonnull (hv_test_find (list_of (test), chance));
  g_assert_nonnull (hv_test_find (list_of (test), roll));
  g_assert_nonnull (hv_test_find (list_of (test), "Damage"));
  hv_test_click (test, "Audit of the Shot");
  g_assert_null (hv_test_find (list_of (test), "Damage"));

  hv_test_activate (test->window, "win.viewer::attacker");
  choose (test, "Side", 1 + HV_DEFENDER);
  hv_test_click (test, "Audit of the Shot");
  g_assert_nonnull (hv_test_find (list_of (test), "Cover"));
  g_assert_null (hv_test_find (list_of (test), "Roll"));
}

static void
test_outcomes (HvTestWindow *test)
{
  open_log (test);

  const HvHistory *history = hv_session_get_history (test->session);
  int64_t dealt = 0, to_targets = 0, to_others = 0;

  for (guint i = 0; i < history->events->len; i++)
    {
      const HvEvent *event = &g_array_index (history->events, HvEvent, i);

      if (event->kind == HV_EVENT_DAMAGE)
        dealt += event->amount;
      if (event->kind != HV_EVENT_SHOT)
        continue;

      HvShotOutcome outcome = hv_shot_find_outcome (history, i, HV_NONE);

      g_assert_false (outcome.is_target_unseen);
      to_targets += outcome.to_target;
      to_others += outcome.to_others;
    }
  g_assert_cmpint (to_others, >, 0);
  g_assert_cmpint (to_targets, >, to_others);
  g_assert_cmpint (to_targets + to_others, ==, dealt);
}

/* Keeps its own account of the viewer's contacts, from the log's sightings. */
static void
check_secrecy (HvTestWindow *test, int viewer)
{
  const HvWorld *world = hv_session_get_moment (test->session)->world;
  g_autofree gboolean *is_contact = g_new0 (gboolean, world->unit_count);
  int unseen = 0;

  hv_session_set_viewer (test->session, viewer);
  for (guint i = 0; i < count_lines (test); i++)
    {
      const HvEvent *truth;
      HvEvent event = line_at (test, i, &truth);
      g_autofree char *sentence = sentence_of (test, event);

      if (event.kind == HV_EVENT_SIGHTED)
        is_contact[event.other] = TRUE;
      for (int j = 0; j < 2; j++)
        {
          int32_t slot = j == 0 ? event.unit : event.other;

          if (slot >= 0 && world->units[slot].side != viewer && !is_contact[slot])
            g_error ("“%s” at step %d names a unit out of sight", sentence, event.step);
        }
      if (event.kind == HV_EVENT_CONTACT_LOST)
        is_contact[event.other] = FALSE;
      if (event.side != viewer)
        {
          g_assert_true (event.kind != HV_EVENT_ORDER && event.kind != HV_EVENT_WAVE
                         && event.kind != HV_EVENT_LOADED && event.kind != HV_EVENT_SIGHTED);
          g_assert_cmpint (event.shot.chance + event.shot.roll, ==, 0);
        }
      g_assert_true ((event.unit == HV_UNSEEN) == (event.unit != truth->unit));
      g_assert_false (g_regex_match_simple (
          viewer == HV_ATTACKER ? "Granite Tank \\d" : "Ember Tank \\d", sentence, 0, 0));
      g_assert_null (strstr (sentence, "(null)"));
      unseen += strstr (sentence, "an unseen enemy") != NULL;
    }
  g_assert_cmpint (unseen, >, 0);
}

static void
test_secrecy (HvTestWindow *test)
{
  open_log (test);
  choose (test, "Kind of Event", HV_LOG_EVERYTHING);
  check_secrecy (test, HV_ATTACKER);
  check_secrecy (test, HV_DEFENDER);
}

static void
open_log_of_every_rule (HvTestWindow *test)
{
  g_autoptr (HvScenario) scenario = new_scenario_of_every_rule ();

  hv_session_set_scenario (test->session, scenario);
  open_log (test);
}

static void
test_rule_topics (HvTestWindow *test)
{
  guint of_rules = 0, in_story = 0;

  open_log_of_every_rule (test);
  for (guint i = 0; i < count_lines (test); i++)
    in_story += hv_event_rule (line_at (test, i, NULL).kind) != HV_NONE;
  for (int rule = 0; rule < HV_OPTION_COUNT; rule++)
    {
      choose (test, "Kind of Event", HV_LOG_FIRST_RULE + rule);
      g_assert_cmpuint (count_lines (test), >, 0);
      of_rules += count_lines (test);
      for (guint i = 0; i < count_lines (test); i++)
        g_assert_cmpint (hv_event_rule (line_at (test, i, NULL).kind), ==, rule);
    }
  g_test_message ("The story has %u of the rules' %u lines", in_story, of_rules);
  g_assert_cmpuint (in_story, >, 0);
  g_assert_cmpuint (in_story, <, of_rules / 10);

  choose (test, "Kind of Event", HV_LOG_FIRST_RULE + HV_OPTION_FORTS);
  hv_test_click (test, line_at (test, 0, NULL).kind == HV_EVENT_FORT_FIRED ? "Audit of the Shot"
                                                                           : "Audit of the Try");
  g_assert_nonnull (hv_test_find (list_of (test), "Roll"));
  g_assert_nonnull (hv_test_find (list_of (test), "Level"));
}

static void
test_rule_off (HvTestWindow *test)
{
  open_log (test);
  choose (test, "Kind of Event", HV_LOG_FIRST_RULE + HV_OPTION_FATIGUE);
  g_assert_true (hv_test_shows (panel_of (test), "This rule is off"));
}

static void
test_secrecy_of_rules (HvTestWindow *test)
{
  open_log_of_every_rule (test);
  choose (test, "Kind of Event", HV_LOG_EVERYTHING);
  check_secrecy (test, HV_ATTACKER);
  check_secrecy (test, HV_DEFENDER);
}

int
main (int argc, char **argv)
{
  hv_test_init (&argc, &argv);
  hv_test_add ("/app/log/it-tells-the-story-and-a-click-goes-there", test_story);
  hv_test_add ("/app/log/it-keeps-the-present-in-view", test_scrolling);
  hv_test_add ("/app/log/every-event-has-a-sentence", test_sentences);
  hv_test_add ("/app/log/it-filters-by-kind-side-and-unit", test_filters);
  hv_test_add ("/app/log/a-shot-opens-to-its-audit", test_audit);
  hv_test_add ("/app/log/the-audits-of-shots-add-up-to-all-the-damage", test_outcomes);
  hv_test_add ("/app/log/a-side-reads-of-no-enemy-that-it-did-not-see", test_secrecy);
  hv_test_add ("/app/log/each-rule-is-a-topic-and-few-of-its-lines-are-story", test_rule_topics);
  hv_test_add ("/app/log/the-topic-of-a-rule-that-is-off-says-so", test_rule_off);
  hv_test_add ("/app/log/the-rules-name-no-enemy-that-was-not-seen", test_secrecy_of_rules);
  return g_test_run ();
}
