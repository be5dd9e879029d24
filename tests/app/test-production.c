/* The Production panel, and queues in the Compare panel. */
#include "formats/queue-file.h"
#include "formats/values.h"
#include "harness.h"
#include "study/queues.h"

static GtkWidget *
panel (HvTestWindow *test)
{
  return hv_layout_get_content (hv_window_get_layout (test->window), "production");
}

static void
assert_queue (const HvQueue *queue, const char *expected)
{
  g_autofree char *text = hv_queue_format (queue);

  g_assert_cmpstr (text, ==, expected);
}

static const HvQueue *
drafted (HvTestWindow *test)
{
  return hv_draft_get_queue (test->bench->draft, HV_ATTACKER);
}

static const HvQueue *
fought (HvTestWindow *test)
{
  return hv_scenario_get_queue (hv_session_get_moment (test->session)->scenario, HV_ATTACKER);
}

static void
open_panel (HvTestWindow *test)
{
  hv_test_activate (test->window, "win.show-panel::production");
  hv_test_settle (test);
}

/* The queue is given a man and a set of equipment each second. */
static void
start_with (HvTestWindow *test, const char *queue, int second)
{
  HvParams params = *hv_draft_get_params (test->bench->draft);

  g_assert_true (
      hv_params_assign (&params,
                        (const char *[]){ "attacker.production=on", "attacker.men_rate=60",
                                          "attacker.equipment_rate=60",
                                          "attacker.production_share=100", queue, NULL },
                        NULL));
  open_panel (test);
  hv_session_set_params (test->session, &params);
  hv_session_seek (test->session, HV_SECONDS (second));
  hv_test_settle (test);
}

static gboolean
shows (HvTestWindow *test, const char *name, const char *text)
{
  return hv_test_shows (hv_test_find (panel (test), name), text);
}

static void
test_from_nothing (HvTestWindow *test)
{
  open_panel (test);
  g_assert_true (hv_test_shows (panel (test), "Ember Has No Production"));
  hv_test_click (test, "Switch Production On");
  g_assert_true (hv_test_shows (panel (test), "Nothing is queued"));

  hv_test_activate (hv_test_find (panel (test), "Add Unit"), "queue.add(2)");
  hv_test_settle (test);
  g_assert_true (shows (test, "entry-1", "Not applied yet"));
  hv_test_fill (test, "entry-earliest", "125");
  gtk_drop_down_set_selected (GTK_DROP_DOWN (hv_test_find (panel (test), "entry-point")), 2);
  g_assert_true (hv_test_shows (panel (test), "2 changes are not applied yet"));
  assert_queue (fought (test), "");

  hv_test_click (test, "Apply & Restart");
  assert_queue (fought (test), "tank:125:3");
  g_assert_true (shows (test, "entry-1", "Queued, due at 2:05"));
}

static void
test_editing (HvTestWindow *test)
{
  start_with (test, "attacker.queue=tank,infantry:10", 0);
  gtk_widget_grab_focus (hv_test_find (panel (test), "entry-1"));
  hv_test_input (test, "key Tab Return");
  HV_WAIT_UNTIL (hv_test_find (panel (test), "entry-point") != NULL);
  hv_test_settle (test);
  hv_test_input (test, "key Tab Tab Tab");
  g_assert_true (gtk_widget_get_focus_child (hv_test_find (panel (test), "entry-point")) != NULL);
  hv_test_click (test, "Move Up");
  assert_queue (drafted (test), "infantry:10,tank");
  gtk_drop_down_set_selected (GTK_DROP_DOWN (hv_test_find (panel (test), "entry-type")), 3);
  hv_test_fill (test, "entry-earliest", "200");
  assert_queue (drafted (test), "ifv:200,tank");
  hv_test_input (test, "key ctrl+z");
  assert_queue (drafted (test), "ifv:10,tank");

  hv_test_fill (test, "entry-earliest", "901");
  hv_test_input (test, "key Tab");
  g_assert_true (hv_test_shows (panel (test), "Earliest time is 901"));
  g_assert_false (hv_draft_can_apply (test->bench->draft));

  hv_test_click (test, "Remove from the Queue");
  assert_queue (drafted (test), "tank");
  g_assert_true (hv_draft_can_apply (test->bench->draft));
  hv_test_click (test, "Undo");
  assert_queue (drafted (test), "ifv:10,tank");
}

static void
test_cancelling (HvTestWindow *test)
{
  start_with (test, "attacker.queue=infantry,tank", 11);
  g_assert_true (shows (test, "entry-1", "Arrived at 0:10"));
  g_assert_true (shows (test, "entry-2", "Men 1/4, equipment 9/12"));
  hv_test_click (test, "entry-1");
  g_assert_false (gtk_widget_is_sensitive (hv_test_find (panel (test), "Cancel Now")));

  hv_test_click (test, "entry-2");
  hv_test_click (test, "Cancel Now");
  assert_queue (fought (test), "infantry,tank:0:1:12");
  g_assert_true (shows (test, "entry-2", "Cancelled at 0:12"));
  g_assert_true (shows (test, "in-transit", "9.0"));
  hv_test_click (test, "Do Not Cancel");
  assert_queue (drafted (test), "infantry,tank");
}

static gboolean
is_in_view (HvTestWindow *test, GtkWidget *widget)
{
  graphene_rect_t bounds;

  return gtk_widget_compute_bounds (widget, panel (test), &bounds)
         && bounds.origin.y + bounds.size.height <= (float) gtk_widget_get_height (panel (test));
}

static void
test_scrolling (HvTestWindow *test)
{
  start_with (
      test, "attacker.queue=tank,tank,tank,tank,tank,tank,tank,tank,tank,tank,tank,tank,tank,tank",
      0);

  GtkWidget *last = hv_test_find (panel (test), "entry-14");

  g_assert_false (is_in_view (test, last));
  g_signal_emit_by_name (last, "clicked");
  hv_test_settle (test);
  HV_WAIT_UNTIL (is_in_view (test, hv_test_find (panel (test), "Cancel Now")));
}

static void
test_secrets (HvTestWindow *test)
{
  start_with (test, "attacker.queue=tank", 5);
  hv_session_set_viewer (test->session, HV_DEFENDER);
  hv_test_settle (test);
  g_assert_true (hv_test_shows (panel (test), "Granite Has No Production"));

  gtk_widget_activate (gtk_widget_get_parent (hv_test_find (panel (test), "Ember")));
  HV_WAIT_UNTIL (hv_test_find (panel (test), "entry-1") != NULL);
  g_assert_true (shows (test, "entry-1", "Unknown"));
  g_assert_false (shows (test, "entry-1", "5/12"));
  g_assert_true (shows (test, "assigned", "Unknown"));

  hv_session_set_viewer (test->session, HV_ATTACKER);
  g_assert_true (shows (test, "entry-1", "5/12"));
}

static void
test_missing_entry_point (HvTestWindow *test)
{
  start_with (test, "attacker.queue=tank:0:48", 0);
  g_assert_true (shows (test, "entry-1", "The map has no entry point 48"));
  g_assert_false (hv_session_get_moment (test->session)->is_playable);
}

static void
test_comparing (HvTestWindow *test)
{
  HvDraft *b = hv_scenario_b_get_draft (test->bench->b);

  start_with (test, "attacker.queue=tank:30,ifv", 0);
  hv_scenario_b_duplicate (test->bench->b);
  hv_draft_set_queue (b, HV_ATTACKER, &(HvQueue){ 0 });
  hv_test_activate (test->window, "win.show-panel::compare");
  hv_test_settle (test);
  g_assert_true (hv_test_shows (test->window, "1 difference. B has: attacker’s queue of 0 units"));
  g_assert_true (hv_test_shows (test->window, "Tank (from 30 s), IFV"));
  hv_test_click (test, "Copy to B");
  assert_queue (hv_draft_get_queue (b, HV_ATTACKER), "tank:30,ifv");
  g_assert_true (hv_test_shows (test->window, "A and B are identical"));
}

int
main (int argc, char **argv)
{
  hv_test_init (&argc, &argv);
  hv_test_add ("/app/production/it-is-switched-on-queued-and-applied", test_from_nothing);
  hv_test_add ("/app/production/edits-are-undone-and-a-bad-time-blocks-applying", test_editing);
  hv_test_add ("/app/production/an-entry-is-cancelled-at-the-present-moment", test_cancelling);
  hv_test_add ("/app/production/a-side-sees-only-its-own-progress", test_secrets);
  hv_test_add ("/app/production/a-missing-entry-point-is-named", test_missing_entry_point);
  hv_test_add ("/app/production/a-queue-is-a-difference-between-a-and-b", test_comparing);
  hv_test_add ("/app/production/an-opened-entry-scrolls-into-view", test_scrolling);
  return g_test_run ();
}
