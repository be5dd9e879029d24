/* Keeps a window, and the desktop session, from ending with work that would be lost. */
#include <glib/gi18n.h>

#include "app/dialogs.h"
#include "app/model/drift.h"
#include "app/model/object.h"
#include "app/window-actions.h"
#include "formats/shipped.h"
#include "report/account.h"

#define CLOSING_KEY "hv-closing"
#define SEED HV_KEY (general.seed)

/* What a closing window may ask about, in order. */
typedef enum
{
  STAGE_EDITS,
  STAGE_A,
  STAGE_B,
  STAGE_ODDS,
  STAGE_STUDIES,
} Stage;

typedef struct
{
  GtkWidget *question; /* while it is up */
  gboolean is_stopping, is_agreed;
  Stage stage; /* at which the next attempt to close starts */
  gboolean is_inhibiting;
  guint inhibitor;
} Closing;

static Closing *
closing_of (gpointer window)
{
  return g_object_get_data (window, CLOSING_KEY);
}

/* Counts them, and gives the oldest. */
static guint
count_at_risk (HvStudies *studies, HvStudyItem **oldest)
{
  HvStudyItem *item;
  guint count = 0;

  for (guint i = 0; (item = hv_studies_get (studies, i)) != NULL; i++)
    if (hv_study_item_is_unsaved (item) || hv_study_item_get_state (item) != HV_ITEM_AT_REST)
      {
        *oldest = item;
        count++;
      }
  return count;
}

static void
close_anyway (HvWindow *window)
{
  closing_of (window)->is_agreed = TRUE;
  gtk_window_close (GTK_WINDOW (window));
}

/* A save that fails or is cancelled ends the chain, and the window stays. */
static void
save_next (gpointer window)
{
  HvStudies *studies = hv_window_get_workbench (window)->studies;
  HvStudyItem *item = NULL;

  closing_of (window)->is_stopping = FALSE;
  hv_studies_stop_all (studies);
  if (hv_studies_get_active (studies) != NULL)
    closing_of (window)->is_stopping = TRUE;
  else if (count_at_risk (studies, &item) > 0)
    hv_window_save_study (window, item, save_next);
  else
    close_anyway (window);
}

static void
on_answered (GtkWidget *window, const HvReply *reply)
{
  if (g_str_equal (reply->answer, "save"))
    save_next (HV_WINDOW (window));
  else
    close_anyway (HV_WINDOW (window));
}

static char *
describe_risk (guint count, HvStudyItem *oldest, gboolean is_working)
{
  g_autofree char *title = hv_account_title (hv_study_item_get_study (oldest));
  g_autofree char *loss =
      count == 1
          ? g_strdup_printf (_ ("The results of “%s” will be lost unless you save them."), title)
          : g_strdup_printf (
              ngettext ("The results of %u study will be lost unless you save them.",
                        "The results of %u studies will be lost unless you save them.", count),
              count);

  return g_strjoin (
      " ", loss,
      is_working ? _ ("Unfinished work will stop; once saved, it can be resumed.") : NULL, NULL);
}

static void
forget_question (GtkWidget *window, GtkWidget *question)
{
  if (closing_of (window)->question == question)
    closing_of (window)->question = NULL;
}

/* The settings keep one A and one B: those of the last window to close. NULL if this is it. */
static HvWindow *
find_other_window (HvWindow *window)
{
  GList *windows = gtk_application_get_windows (gtk_window_get_application (GTK_WINDOW (window)));

  for (GList *item = windows; item != NULL; item = item->next)
    if (item->data != window && HV_IS_WINDOW (item->data))
      return item->data;
  return NULL;
}

static gboolean
is_a_at_risk (HvWindow *window)
{
  return find_other_window (window) != NULL
         && hv_document_is_modified (hv_window_get_workbench (window)->document);
}

/* Every window starts with the stored B, so another often has the same. */
static gboolean
is_b_at_risk (HvWindow *window)
{
  HvWindow *other = find_other_window (window);
  HvScenarioB *b = hv_window_get_workbench (window)->b;

  if (other == NULL || !hv_scenario_b_is_modified (b))
    return FALSE;
  if (!hv_scenario_b_exists (hv_window_get_workbench (other)->b))
    return TRUE;

  g_autoptr (HvScenario) theirs = hv_scenario_b_dup (hv_window_get_workbench (other)->b);
  g_autoptr (HvScenario) dup = hv_scenario_b_dup (b);
  g_autoptr (HvScenario) ours =
      hv_scenario_with_value (dup, SEED, hv_params_get (hv_scenario_get_params (theirs), SEED));

  return !hv_scenario_fights_alike (ours, theirs);
}

/* The settings keep the last window's dice battle too, unless it has faults. */
static gboolean
is_odds_at_risk (HvWindow *window)
{
  HvWindow *other = find_other_window (window);
  HvOddsCalculator *odds = hv_window_get_workbench (window)->odds;
  HvOddsDocument *ours = hv_odds_calculator_get_document (odds);

  if (!hv_odds_calculator_is_modified (odds))
    return FALSE;
  if (other == NULL)
    return !hv_odds_document_check (ours, NULL);
  return !hv_odds_document_equal (
      ours, hv_odds_calculator_get_document (hv_window_get_workbench (other)->odds));
}

static void
close_from (HvWindow *window, Stage stage)
{
  closing_of (window)->question = NULL;
  closing_of (window)->stage = stage;
  gtk_window_close (GTK_WINDOW (window));
}

static void
on_edits_answered (GtkWidget *window, const HvReply *reply)
{
  if (g_str_equal (reply->answer, "apply"))
    hv_draft_apply (hv_window_get_workbench (HV_WINDOW (window))->draft);
  close_from (HV_WINDOW (window), STAGE_A);
}

static void
close_after_a (gpointer window)
{
  close_from (window, STAGE_B);
}

static void
on_a_answered (GtkWidget *window, const HvReply *reply)
{
  if (g_str_equal (reply->answer, "save"))
    hv_window_save_scenario (HV_WINDOW (window), close_after_a);
  else
    close_after_a (HV_WINDOW (window));
}

static void
close_after_b (gpointer window)
{
  close_from (window, STAGE_ODDS);
}

static void
on_b_answered (GtkWidget *window, const HvReply *reply)
{
  if (g_str_equal (reply->answer, "save"))
    hv_window_save_b (HV_WINDOW (window), close_after_b);
  else
    close_after_b (window);
}

static void
close_after_odds (gpointer window)
{
  close_from (window, STAGE_STUDIES);
}

static void
on_odds_answered (GtkWidget *window, const HvReply *reply)
{
  if (g_str_equal (reply->answer, "save"))
    hv_window_save_odds (HV_WINDOW (window), close_after_odds);
  else
    close_after_odds (HV_WINDOW (window));
}

static void
ask (HvWindow *window, const HvQuestion *question, HvAnswered answered)
{
  closing_of (window)->question = hv_ask (GTK_WIDGET (window), question, answered);
  hv_watch (closing_of (window)->question, "unrealize", forget_question, window);
}

static void
ask_about_edits (HvWindow *window)
{
  HvDraft *draft = hv_window_get_workbench (window)->draft;
  g_autofree char *body = hv_drift_describe_edits (draft);
  HvQuestion question = { .heading = _ ("Keep the Unapplied Edits?"),
                          .body = body,
                          .answers = { { "discard", _ ("_Discard"), HV_RESPONSE_DESTRUCTIVE } } };

  if (hv_draft_can_apply (draft))
    question.answers[1] = (HvResponse){ "apply", _ ("_Apply and Close"), HV_RESPONSE_SUGGESTED };
  ask (window, &question, on_edits_answered);
}

static void
ask_to_save (HvWindow *window, const char *heading, const char *body, HvAnswered answered)
{
  const HvQuestion question = {
    .heading = heading,
    .body = body,
    .answers = { { "discard", _ ("_Discard"), HV_RESPONSE_DESTRUCTIVE },
                 { "save", _ ("_Save"), HV_RESPONSE_SUGGESTED } },
  };

  ask (window, &question, answered);
}

static void
ask_about_scenario (HvWindow *window, Stage stage)
{
  HvWorkbench *bench = hv_window_get_workbench (window);
  g_autoptr (HvScenario) b = stage == STAGE_B ? hv_scenario_b_dup (bench->b) : NULL;
  HvScenario *scenario = b != NULL ? b : hv_session_get_scenario (bench->session);
  g_autofree char *body =
      g_strdup_printf (_ ("The changes to “%s” will be lost unless you save them."),
                       hv_shipped_translate (hv_scenario_get_name (scenario)));

  if (stage == STAGE_B)
    ask_to_save (window, _ ("Save Scenario B?"), body, on_b_answered);
  else
    ask_to_save (window, _ ("Save the Scenario?"), body, on_a_answered);
}

static void
ask_about_odds (HvWindow *window)
{
  g_autofree char *title =
      hv_odds_title (hv_odds_calculator_get_document (hv_window_get_workbench (window)->odds));
  g_autofree char *body =
      g_strdup_printf (_ ("The changes to “%s” will be lost unless you save them."), title);

  ask_to_save (window, _ ("Save the Dice Battle?"), body, on_odds_answered);
}

static void
ask_about_studies (HvWindow *window, guint count, HvStudyItem *oldest)
{
  HvStudies *studies = hv_window_get_workbench (window)->studies;
  g_autofree char *body = describe_risk (count, oldest, hv_studies_get_active (studies) != NULL);

  ask_to_save (window, ngettext ("Save the Study?", "Save the Studies?", count), body, on_answered);
}

gboolean
hv_window_confirm_close (HvWindow *window)
{
  HvStudies *studies = hv_window_get_workbench (window)->studies;
  Closing *closing = closing_of (window);
  HvStudyItem *oldest = NULL;
  guint count = count_at_risk (studies, &oldest);
  Stage stage = closing->stage;

  closing->stage = STAGE_EDITS;
  if (hv_close_after_saves (GTK_WINDOW (window)))
    {
      closing->is_agreed = FALSE;
      return FALSE;
    }
  if (stage == STAGE_EDITS && hv_draft_count_pending (hv_window_get_workbench (window)->draft) == 0)
    stage = STAGE_A;
  if (stage == STAGE_A && !is_a_at_risk (window))
    stage = STAGE_B;
  if (stage == STAGE_B && !is_b_at_risk (window))
    stage = STAGE_ODDS;
  if (stage == STAGE_ODDS && !is_odds_at_risk (window))
    stage = STAGE_STUDIES;
  if (closing->is_agreed || (count == 0 && stage == STAGE_STUDIES))
    return TRUE;
  if (closing->question != NULL)
    return FALSE;
  if (stage == STAGE_EDITS)
    ask_about_edits (window);
  else if (stage == STAGE_ODDS)
    ask_about_odds (window);
  else if (stage == STAGE_STUDIES)
    ask_about_studies (window, count, oldest);
  else
    ask_about_scenario (window, stage);
  return FALSE;
}

static void
inhibit_logout (GtkWindow *window, gboolean is_wanted)
{
  GtkApplication *application = GTK_APPLICATION (g_application_get_default ());
  Closing *closing = closing_of (window);

  if (closing->is_inhibiting == is_wanted)
    return;
  closing->is_inhibiting = is_wanted;
  if (is_wanted)
    closing->inhibitor = gtk_application_inhibit (
        application, window, GTK_APPLICATION_INHIBIT_LOGOUT, _ ("There are unsaved studies"));
  else if (closing->inhibitor != 0)
    gtk_application_uninhibit (application, closing->inhibitor);
}

static void
on_studies_changed (HvWindow *window, HvStudies *studies)
{
  HvStudyItem *oldest;

  inhibit_logout (GTK_WINDOW (window), count_at_risk (studies, &oldest) > 0);
  if (closing_of (window)->is_stopping && hv_studies_get_active (studies) == NULL)
    save_next (window);
}

static void
stop_guarding (HvWindow *window)
{
  g_signal_handlers_disconnect_by_func (hv_window_get_workbench (window)->studies,
                                        on_studies_changed, window);
  inhibit_logout (GTK_WINDOW (window), FALSE);
}

void
hv_window_guard_studies (HvWindow *window)
{
  g_object_set_data_full (G_OBJECT (window), CLOSING_KEY, g_new0 (Closing, 1), g_free);
  hv_watch (hv_window_get_workbench (window)->studies, "changed", on_studies_changed, window);
  g_signal_connect (window, "unrealize", G_CALLBACK (stop_guarding), NULL);
}
