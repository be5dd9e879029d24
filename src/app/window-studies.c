/* The actions on the current study. */
#include <glib/gi18n.h>

#include "app/dialogs.h"
#include "app/model/object.h"
#include "app/studies/verifier.h"
#include "app/widgets/helpers.h"
#include "app/window-actions.h"
#include "formats/study-file.h"
#include "report/account.h"

#define POSITION_KEY "hv-position-before-removal"

typedef struct
{
  HvStudyItem *item;
  HvStudy *written; /* once the file is known */
} Subject;

static HvStudies *
studies_of (gpointer window)
{
  return hv_window_get_workbench (window)->studies;
}

static HvStudyItem *
current_of (gpointer window)
{
  return hv_studies_get_current (studies_of (window));
}

static void
subject_free (gpointer data)
{
  Subject *subject = data;

  g_object_unref (subject->item);
  g_clear_pointer (&subject->written, hv_study_unref);
  g_free (subject);
}

static void
begin_saving (HvSaving *saving, GAsyncReadyCallback callback)
{
  Subject *subject = saving->subject;

  subject->written = hv_study_ref (hv_study_item_get_study (subject->item));
  hv_study_save_async (subject->written, saving->file, callback, saving);
}

static void
conclude_saving (HvSaving *saving)
{
  Subject *subject = saving->subject;

  hv_study_item_mark_saved (subject->item, subject->written, saving->file);
  hv_note_recent_file (saving->file);
  hv_show_toast (saving->window, "%s", _ ("Study saved"));
}

static char *
suggest_name (HvStudyItem *item)
{
  if (hv_study_item_get_file (item) != NULL)
    return hv_file_short_name (hv_study_item_get_file (item));

  g_autofree char *title = hv_account_title (hv_study_item_get_study (item));

  return g_strconcat (title, HV_STUDY_SUFFIX, NULL);
}

static void
save (HvWindow *window, HvStudyItem *item, GFile *file, HvAfterSaving then)
{
  static const HvSaveKind kind = { N_ ("Could Not Save the Study"), begin_saving,
                                   hv_study_save_finish, conclude_saving };
  const Subject subject = { .item = g_object_ref (item) };
  g_autofree char *name = suggest_name (item);
  const HvFileRequest request = { _ ("Save Study"), _ ("Studies"), "*" HV_STUDY_SUFFIX, name };

  hv_save (
      (HvSaving){ &kind, window, file, then, g_memdup2 (&subject, sizeof subject), subject_free },
      &request);
}

void
hv_window_save_study (HvWindow *window, HvStudyItem *item, HvAfterSaving then)
{
  save (window, item, hv_study_item_get_file (item), then);
}

HV_WINDOW_ACTION (on_save) { hv_window_save_study (window, current_of (window), NULL); }

HV_WINDOW_ACTION (on_save_as) { save (window, current_of (window), NULL, NULL); }

static void
rename_study (G_GNUC_UNUSED GtkWidget *window, const HvReply *reply)
{
  HvStudyText text = hv_study_get_text (hv_study_item_get_study (reply->subject));
  g_autofree char *title = g_strdup (gtk_editable_get_text (GTK_EDITABLE (reply->extra)));

  text.title = g_strstrip (title);
  hv_study_item_set_text (reply->subject, text);
}

HV_WINDOW_ACTION (on_rename)
{
  g_autofree char *title = hv_account_title (hv_study_item_get_study (current_of (window)));
  const HvQuestion question = { _ ("Rename the Study"),
                                _ ("Without a title, it is named after its scenario."),
                                { { "rename", _ ("_Rename"), HV_RESPONSE_SUGGESTED } },
                                g_object_new (GTK_TYPE_ENTRY, "text", title, NULL),
                                current_of (window) };

  hv_widget_set_accessible_name (question.extra, _ ("Title"));
  hv_ask (window, &question, rename_study);
}

HV_WINDOW_ACTION (on_verify)
{
  guint workers = g_settings_get_uint (hv_window_get_workbench (window)->settings, "workers");

  hv_verifier_start (window, hv_study_item_get_study (current_of (window)),
                     (HvRunOptions){ .workers = workers });
}

HV_WINDOW_ACTION (on_use_scenario)
{
  HvWorkbench *workbench = hv_window_get_workbench (window);
  HvScenario *scenario = hv_study_get_scenario (hv_study_item_get_study (current_of (window)));

  hv_overtake_loads (window, HV_LOAD_SCENARIO);

  /* If only edits stand between them, the scenario keeps its file. */
  if (hv_scenario_equal (scenario, hv_session_get_scenario (workbench->session)))
    hv_draft_discard (workbench->draft);
  else
    hv_document_open_scenario (workbench->document, scenario);
  hv_layout_show (hv_window_get_layout (window), "parameters");
}

static void
put_back (GtkWidget *window, gpointer item)
{
  hv_studies_put_back (studies_of (window), item,
                       GPOINTER_TO_UINT (g_object_get_data (item, POSITION_KEY)));
}

static void
remove_study (GtkWidget *window, HvStudyItem *item)
{
  guint position = hv_studies_position_of (studies_of (window), item);

  /* It may have gone while the question was up. */
  if (hv_studies_get (studies_of (window), position) != item)
    return;
  g_object_set_data (G_OBJECT (item), POSITION_KEY, GUINT_TO_POINTER (position));
  hv_offer_undo (window, _ ("Study removed"), put_back, g_object_ref (item), g_object_unref);
  hv_studies_remove (studies_of (window), item);
}

static void
on_removal_agreed (GtkWidget *window, const HvReply *reply)
{
  remove_study (window, reply->subject);
}

HV_WINDOW_ACTION (on_remove)
{
  HvStudyItem *item = current_of (window);
  g_autofree char *title = hv_account_title (hv_study_item_get_study (item));
  g_autofree char *body =
      g_strdup_printf (_ ("“%s” has results that are not saved. They will be lost."), title);
  const HvQuestion question = { .heading = _ ("Remove the Study?"),
                                .body = body,
                                .answers = { { "remove", _ ("_Remove"), HV_RESPONSE_DESTRUCTIVE } },
                                .subject = item };

  if (hv_study_item_is_unsaved (item))
    hv_ask (window, &question, on_removal_agreed);
  else
    remove_study (window, item);
}

static const GActionEntry actions[] = {
  { .name = "save-study", .activate = on_save },
  { .name = "save-study-as", .activate = on_save_as },
  { .name = "rename-study", .activate = on_rename },
  { .name = "verify-study", .activate = on_verify },
  { .name = "use-study-scenario", .activate = on_use_scenario },
  { .name = "remove-study", .activate = on_remove },
};

static void
enable_actions (GActionMap *window, HvStudies *studies)
{
  HvStudyItem *item = hv_studies_get_current (studies);
  gboolean has_runs = item != NULL && hv_study_count_battles (hv_study_item_get_study (item)) > 0;

  for (gsize i = 0; i < G_N_ELEMENTS (actions); i++)
    g_simple_action_set_enabled (hv_window_find_action (window, actions[i].name),
                                 actions[i].activate == on_verify ? has_runs : item != NULL);
}

void
hv_window_add_study_actions (HvWindow *window)
{
  g_action_map_add_action_entries (G_ACTION_MAP (window), actions, G_N_ELEMENTS (actions), window);
  hv_watch (studies_of (window), "changed", enable_actions, window);
  enable_actions (G_ACTION_MAP (window), studies_of (window));
}
