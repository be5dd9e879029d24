/* The queue of studies, without a window. */
#include "app/model/drift.h"
#include "app/model/studies.h"
#include "formats/shipped.h"
#include "helpers/studies.h"
#include "study/study-builder.h"
#include "waiting.h"

#define ENDLESS HV_MAX_RUNS

static const HvRunOptions one_worker = { .workers = 1 };

static HvScenario *
new_short_battle (void)
{
  return hv_scenario_with_value (hv_shipped_scenario (HV_DEFAULT_SCENARIO),
                                 HV_KEY (general.duration), 180);
}

static HvStudy *
new_batch (gsize runs)
{
  g_autoptr (HvScenario) scenario = new_short_battle ();
  HvStudySettings settings = fixed_runs (runs);

  return hv_batch_new (scenario, &settings);
}

static HvStudyItem *
start (HvStudies *studies, gsize runs)
{
  g_autoptr (HvStudy) batch = new_batch (runs);

  return hv_studies_start (studies, batch, one_worker);
}

static gsize
runs_of (HvStudyItem *item)
{
  return hv_study_count_battles (hv_study_item_get_study (item));
}

static HvStudyStatus
status_of (HvStudyItem *item)
{
  return hv_study_get_status (hv_study_item_get_study (item));
}

static void
wait_for (HvStudyItem *item, HvItemState state)
{
  HV_WAIT_UNTIL (hv_study_item_get_state (item) == state);
}

static void
test_turns (void)
{
  g_autoptr (HvStudies) studies = hv_studies_new ();
  HvStudyItem *first = start (studies, ENDLESS), *second = start (studies, 2);
  HvStudyItem *third = start (studies, 1);

  g_assert_true (hv_studies_get (studies, 0) == third && hv_studies_get_current (studies) == third);
  hv_studies_pause (studies, first);
  wait_for (first, HV_ITEM_PAUSED);
  g_assert_cmpint (hv_study_item_get_state (second), ==, HV_ITEM_QUEUED);

  hv_studies_stop (studies, first);
  g_assert_cmpint (hv_study_item_get_state (second), ==, HV_ITEM_RUNNING);
  g_assert_cmpint (hv_study_item_get_state (third), ==, HV_ITEM_QUEUED);

  /* Once stopped, it has lost its place. */
  hv_studies_resume (studies, first);
  wait_for (first, HV_ITEM_RUNNING);
  g_assert_cmpint (status_of (third), ==, HV_STUDY_COMPLETE);
  hv_studies_stop_all (studies);
  wait_for (first, HV_ITEM_AT_REST);
  g_assert_null (hv_studies_get_active (studies));
}

static void
test_interruptions (void)
{
  g_autoptr (HvStudies) studies = hv_studies_new ();
  HvStudyItem *item = start (studies, ENDLESS);

  HV_WAIT_UNTIL (runs_of (item) > 0);
  hv_studies_pause (studies, item);
  wait_for (item, HV_ITEM_PAUSED);

  gsize paused_at = runs_of (item);

  /* The second resume comes before the workers have answered the pause. */
  hv_studies_resume (studies, item);
  hv_studies_pause (studies, item);
  hv_studies_resume (studies, item);
  HV_WAIT_UNTIL (runs_of (item) > paused_at);
  hv_studies_stop (studies, item);
  wait_for (item, HV_ITEM_AT_REST);
  g_assert_cmpint (status_of (item), ==, HV_STUDY_PARTIAL);
  g_assert_cmpuint (hv_study_item_get_progress (item)->done, ==, runs_of (item));

  gsize runs = runs_of (item) + 2;
  g_autoptr (HvStudy) plain = run_study (new_batch (runs), 2);

  hv_studies_extend (studies, item, runs);
  wait_for (item, HV_ITEM_AT_REST);
  g_assert_cmpint (status_of (item), ==, HV_STUDY_COMPLETE);
  g_assert_true (hv_study_is_sequential (hv_study_item_get_study (item)));
  assert_same_runs (hv_study_item_get_study (item), plain, runs);
}

static void
test_text (void)
{
  g_autoptr (HvStudies) studies = hv_studies_new ();
  HvStudyItem *item = start (studies, ENDLESS);

  hv_study_item_set_text (item, (HvStudyText){ .title = "Mine", .conclusion = "So" });
  HV_WAIT_UNTIL (runs_of (item) > 0);
  g_assert_cmpstr (hv_study_get_text (hv_study_item_get_study (item)).title, ==, "Mine");
  hv_studies_stop (studies, item);
  wait_for (item, HV_ITEM_AT_REST);
  g_assert_cmpstr (hv_study_get_text (hv_study_item_get_study (item)).conclusion, ==, "So");
}

static void
test_failure (void)
{
  g_autoptr (HvStudies) studies = hv_studies_new ();
  g_autoptr (HvStudy) old = new_batch (5);

  hv_arm_append (hv_study_edit_arm (old, 0), make_up_run (1, TRUE));
  hv_study_set_engine_version (old, "0");

  HvStudyItem *item = hv_studies_start (studies, hv_study_seal (old), one_worker);
  HvStudyItem *next = start (studies, 1);

  wait_for (next, HV_ITEM_AT_REST);
  g_assert_error (hv_study_item_get_error (item), HV_STUDY_ERROR, HV_STUDY_ERROR_OTHER_ENGINE);
  g_assert_cmpuint (runs_of (item), ==, 1);
  g_assert_cmpint (status_of (next), ==, HV_STUDY_COMPLETE);
}

static void
test_removal (void)
{
  HvStudies *studies = hv_studies_new ();
  HvStudyItem *first = start (studies, ENDLESS), *second = start (studies, ENDLESS);
  HvStudyItem *third = start (studies, ENDLESS);

  g_object_add_weak_pointer (G_OBJECT (first), (gpointer *) &first);
  g_object_add_weak_pointer (G_OBJECT (second), (gpointer *) &second);
  g_object_add_weak_pointer (G_OBJECT (third), (gpointer *) &third);
  hv_studies_set_current (studies, first);
  hv_studies_remove (studies, first);
  g_assert_true (hv_studies_get_current (studies) == second);
  HV_WAIT_UNTIL (first == NULL);
  g_assert_cmpint (hv_study_item_get_state (second), ==, HV_ITEM_RUNNING);

  g_object_unref (studies);
  HV_WAIT_UNTIL (second == NULL && third == NULL);
}

static void
test_unsaved (void)
{
  g_autoptr (HvStudies) studies = hv_studies_new ();
  g_autoptr (GFile) file = g_file_new_for_path ("a.study.json");
  HvStudyItem *item = start (studies, 1);

  g_assert_false (hv_study_item_is_unsaved (item));
  wait_for (item, HV_ITEM_AT_REST);
  g_assert_true (hv_study_item_is_unsaved (item));

  g_autoptr (HvStudy) written = hv_study_ref (hv_study_item_get_study (item));

  hv_study_item_mark_saved (item, written, file);
  hv_study_item_set_text (item, (HvStudyText){ NULL });
  g_assert_false (hv_study_item_is_unsaved (item));

  /* Opening its file again replaces it, unless that would lose something. */
  item = hv_studies_add (studies, written, file);
  g_assert_null (hv_studies_get (studies, 1));
  hv_study_item_set_text (item, (HvStudyText){ .title = "Later" });
  hv_study_item_mark_saved (item, written, file);
  g_assert_true (hv_study_item_is_unsaved (item));
  hv_studies_add (studies, written, file);
  g_assert_true (hv_studies_get (studies, 1) == item);
}

static void
assert_drift (HvSession *session, HvDraft *draft, const HvStudy *study, const char *words)
{
  g_autofree char *drift = hv_drift_describe (session, draft, study);

  if (words == NULL)
    g_assert_null (drift);
  else
    g_assert_nonnull (strstr (drift, words));
}

static void
test_drift (void)
{
  g_autoptr (HvStudy) batch = new_batch (1);
  g_autoptr (HvScenario) renamed = hv_scenario_with_text (hv_study_get_scenario (batch), "B", NULL);
  g_autoptr (HvSession) session = hv_session_new (hv_study_get_scenario (batch));
  g_autoptr (HvDraft) draft = hv_draft_new (session);

  assert_drift (session, draft, batch, NULL);
  hv_draft_set (draft, HV_KEY (general.weather), HV_RAIN);
  assert_drift (session, draft, batch, "1 unapplied edit");
  hv_draft_apply (draft);
  assert_drift (session, draft, batch, "rain");
  hv_session_set_scenario (session, renamed);
  assert_drift (session, draft, batch, NULL);
  hv_session_set_value (session, HV_KEY (general.seed), 99);
  assert_drift (session, draft, batch, "“B”");
  HV_WAIT_UNTIL (hv_session_is_settled (session));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/app/queue/studies-take-turns-and-a-pause-keeps-its-place", test_turns);
  g_test_add_func ("/app/queue/interruptions-change-no-run", test_interruptions);
  g_test_add_func ("/app/queue/text-outlasts-the-next-snapshot", test_text);
  g_test_add_func ("/app/queue/a-failure-keeps-its-runs-and-holds-up-nothing", test_failure);
  g_test_add_func ("/app/queue/removing-or-dropping-ends-the-work", test_removal);
  g_test_add_func ("/app/queue/only-what-was-written-counts-as-saved", test_unsaved);
  g_test_add_func ("/app/queue/drift-says-how-the-editor-has-moved-on", test_drift);
  return g_test_run ();
}
