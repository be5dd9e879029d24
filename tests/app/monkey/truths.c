/* What must hold between any two moves: whatever is shown as current is so. */
#include "app/results/exhibit-view.h"
#include "formats/shipped.h"
#include "monkey.h"

static GtkWidget *
panel_of (HvWindow *window, const char *id)
{
  return hv_layout_get_content (hv_window_get_layout (window), id);
}

static void
check_session (Monkey *self, HvSession *session)
{
  if (!hv_session_is_settled (session))
    return;

  const HvMoment *moment = hv_session_get_moment (session);

  monkey_count (self, "truth", "the moment is of the battle on show", 1);
  g_assert_true (hv_scenario_fights_alike (moment->scenario, hv_session_get_shown (session)));
  g_assert_cmpint (hv_session_get_selected (session), <, moment->world->unit_count);
}

static void
check_replay (Monkey *self, HvSession *session, const HvArm *arm, guint run)
{
  g_autoptr (HvScenario) scenario = hv_arm_new_replay (arm, run);

  monkey_count (self, "truth", "a replay is of the run that it names", 1);
  g_assert_true (hv_scenario_fights_alike (scenario, hv_session_get_shown (session)));
}

static void
check_battles (Monkey *self, HvWorkbench *bench)
{
  const HvRunSet *set = hv_replay_get_set (bench->replay);
  guint index = hv_replay_get_index (bench->replay);
  HvStudy *twins = hv_twin_get_study (bench->twin);

  check_session (self, bench->session);
  if (set != NULL)
    check_replay (self, bench->session, hv_run_set_get_arm (set, index),
                  hv_run_set_get_ref (set, index).run);
  for (int arm = 0; twins != NULL && arm < HV_TWIN_ARMS; arm++)
    {
      check_session (self, hv_twin_get_session (bench->twin, arm));
      check_replay (self, hv_twin_get_session (bench->twin, arm), hv_study_get_arm (twins, arm),
                    hv_twin_get_run (bench->twin));
    }
}

static void
check_queue (Monkey *self, HvStudies *studies)
{
  static const char *const states[] = { "at rest", "queued", "running", "paused" };
  HvStudyItem *item, *current = hv_studies_get_current (studies);
  HvStudyItem *active = hv_studies_get_active (studies);

  g_assert_true (hv_studies_get (studies, hv_studies_position_of (studies, current)) == current);
  g_assert_true (current != NULL || hv_studies_get (studies, 0) == NULL);
  g_assert_true (active == NULL || hv_study_item_get_state (active) != HV_ITEM_QUEUED);
  for (guint i = 0; (item = hv_studies_get (studies, i)) != NULL; i++)
    {
      const HvStudy *study = hv_study_item_get_study (item);
      HvItemState state = hv_study_item_get_state (item);
      g_autofree char *seen = g_strdup_printf (
          "%s %s", hv_study_kind_name (hv_study_get_kind (study)).key,
          hv_study_get_status (study) != HV_STUDY_PARTIAL ? "finished" : states[state]);

      g_assert_true (state != HV_ITEM_RUNNING || item == active);
      g_assert_true (state == HV_ITEM_AT_REST || active != NULL);
      monkey_count (self, "study", seen, 1);
    }
}

static void
check_exhibits (GtkWidget *panel, const HvChapter *chapter, const HvChapter *other)
{
  g_autoptr (GPtrArray) widgets = monkey_list_widgets (panel);

  for (guint i = 0; i < widgets->len; i++)
    if (HV_IS_EXHIBIT_VIEW (widgets->pdata[i])
        && gtk_widget_get_ancestor (widgets->pdata[i], GTK_TYPE_POPOVER) == NULL)
      {
        HvExhibit *exhibit = hv_exhibit_view_get_exhibit (widgets->pdata[i]);

        if (!(chapter != NULL && g_ptr_array_find (chapter->exhibits, exhibit, NULL))
            && !(other != NULL && g_ptr_array_find (other->exhibits, exhibit, NULL)))
          g_error ("%s shows “%s” of an earlier result", G_OBJECT_TYPE_NAME (panel), exhibit->id);
      }
}

static void
check_results (Monkey *self, HvWindow *window, HvWorkbench *bench)
{
  HvStudyItem *item = hv_reading_get_item (bench->reading);
  const HvChapter *chapter = hv_reading_get_chapter (bench->reading);

  if (hv_reading_count_side_by_side (bench->reading) == 0)
    g_assert_true (item == hv_studies_get_current (bench->studies));
  check_exhibits (panel_of (window, "results"), chapter, NULL);
  if (item == NULL || !hv_reading_is_settled (bench->reading))
    return;
  monkey_count (self, "truth", "the results are of the current study", 1);
  for (guint i = 0; i < chapter->exhibits->len; i++)
    {
      const HvExhibit *exhibit = chapter->exhibits->pdata[i];

      g_assert_true (exhibit->study == NULL || exhibit->study == hv_study_item_get_study (item));
    }
}

static void
check_odds (Monkey *self, HvWindow *window, HvOddsCalculator *calculator)
{
  HvOddsReckoner *reckoner = hv_odds_calculator_get_reckoner (calculator);

  if (hv_odds_reckoner_get_state (reckoner) == HV_RECKONER_WORKING)
    return;
  check_exhibits (panel_of (window, "odds"), hv_odds_reckoner_get_summary (reckoner),
                  hv_odds_reckoner_get_audit (reckoner));
  if (hv_odds_reckoner_get_state (reckoner) != HV_RECKONER_DONE)
    return;
  monkey_count (self, "truth", "the odds are of the dice battle on show", 1);
  g_assert_true (
      hv_odds_document_equal (hv_odds_answer_get_document (hv_odds_reckoner_get_answer (reckoner)),
                              hv_odds_calculator_get_document (calculator)));
}

void
monkey_check (Monkey *self, HvWindow *window)
{
  HvWorkbench *bench = hv_window_get_workbench (window);
  const char *name = hv_scenario_get_name (hv_session_get_scenario (bench->session));

  g_assert_true (
      g_str_has_suffix (gtk_window_get_title (GTK_WINDOW (window)), hv_shipped_translate (name)));
  check_battles (self, bench);
  check_queue (self, bench->studies);
  check_results (self, window, bench);
  check_odds (self, window, bench->odds);
}

static gboolean
is_settled (HvWindow *window)
{
  HvWorkbench *bench = hv_window_get_workbench (window);

  if (!gtk_widget_get_mapped (GTK_WIDGET (window)))
    return TRUE;
  if (!hv_session_get_playing (bench->session) && !hv_session_is_settled (bench->session))
    return FALSE;
  if (!gtk_widget_get_mapped (panel_of (window, "results")))
    return TRUE;
  return hv_studies_get_active (bench->studies) != NULL ? hv_reading_is_as_chosen (bench->reading)
                                                        : hv_reading_is_settled (bench->reading);
}

void
monkey_wait_until_settled (HvWindow *window)
{
  g_autoptr (HvWindow) kept = g_object_ref (window);

  HV_WAIT_UNTIL (is_settled (kept));
}
