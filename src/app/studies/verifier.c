#include "app/studies/verifier.h"

#include <glib/gi18n.h>

#include "app/dialogs.h"
#include "app/model/object.h"
#include "app/widgets/helpers.h"
#include "formats/verification.h"
#include "report/account.h"
#include "report/wording.h"

typedef struct
{
  HvStudy *study;
  GCancellable *cancellable;
  GtkWidget *dialog; /* there until it is cancelled, like its bar */
  GtkProgressBar *bar;
  guint inhibitor;
} Verifier;

static void
on_progress (const HvStudyProgress *progress, gpointer user_data)
{
  const Verifier *self = user_data;
  g_autofree char *count = hv_word_count_of (progress->done, progress->total);

  if (g_cancellable_is_cancelled (self->cancellable))
    return;
  gtk_progress_bar_set_fraction (self->bar,
                                 (double) progress->done / (double) MAX (progress->total, 1));
  gtk_progress_bar_set_text (self->bar, count);
}

static void
show_outcome (const Verifier *self, GAsyncResult *result)
{
  g_autoptr (GError) error = NULL;
  HvVerification found;

  if (!hv_study_verify_finish (result, &found, &error))
    {
      hv_question_conclude (self->dialog, _ ("Could Not Verify the Study"), error->message);
      return;
    }

  g_autofree char *account = hv_verification_describe (&found, self->study);

  hv_question_conclude (
      self->dialog, found.outcome == HV_VERIFY_SAME ? _ ("Every Run Agrees") : _ ("A Run Differs"),
      account);
}

static void
on_finished (G_GNUC_UNUSED GObject *source, GAsyncResult *result, gpointer user_data)
{
  g_autofree Verifier *self = user_data;

  if (self->inhibitor != 0)
    gtk_application_uninhibit (GTK_APPLICATION (g_application_get_default ()), self->inhibitor);
  if (!g_cancellable_is_cancelled (self->cancellable))
    show_outcome (self, result);
  g_object_unref (self->cancellable);
  hv_study_unref (self->study);
}

static char *
introduce (const HvStudy *study)
{
  g_autofree char *title = hv_account_title (study);

  if (hv_study_is_replayable (study))
    return g_strdup_printf (_ ("Each battle of “%s” is being fought again."), title);
  return g_strdup_printf (_ ("“%s” is from engine %s, so its battles are likely to differ now."),
                          title, hv_study_get_engine_version (study));
}

void
hv_verifier_start (GtkWidget *widget, HvStudy *study, HvRunOptions options)
{
  Verifier *self = g_new (Verifier, 1);
  g_autofree char *body = introduce (study);
  GtkWidget *bar = g_object_new (GTK_TYPE_PROGRESS_BAR, "show-text", TRUE, NULL);
  const HvQuestion question = { .heading = _ ("Verifying the Study"), .body = body, .extra = bar };
  guint inhibitor = gtk_application_inhibit (
      GTK_APPLICATION (g_application_get_default ()), GTK_WINDOW (gtk_widget_get_root (widget)),
      GTK_APPLICATION_INHIBIT_SUSPEND, _ ("A study is running"));

  *self = (Verifier){ hv_study_ref (study), g_cancellable_new (), hv_ask (widget, &question, NULL),
                      GTK_PROGRESS_BAR (bar), inhibitor };
  hv_widget_set_accessible_name (bar, _ ("Progress"));
  gtk_window_set_modal (GTK_WINDOW (self->dialog), FALSE);
  hv_watch (self->dialog, "unrealize", g_cancellable_cancel, self->cancellable);
  hv_study_verify_async (study, options, on_progress, self->cancellable, on_finished, self);
}
