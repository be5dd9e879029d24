#include "app/studies/offers.h"

#include <glib/gi18n.h>

#include "app/dialogs.h"
#include "app/model/adoption.h"
#include "app/model/drift.h"
#include "app/model/object.h"
#include "app/model/proposal.h"
#include "app/results/wrap-box.h"
#include "app/studies/form.h"
#include "app/widgets/helpers.h"
#include "app/window.h"
#include "report/changes.h"

#define PROPOSAL_KEY "hv-proposal"
#define ADOPTION_KEY "hv-adoption"
#define UNDO_TIMEOUT_S 20

struct _HvOffers
{
  GtkBox parent_instance;

  HvDraft *draft;
  HvStudy *study;
  HvProposal proposal;

  GtkLabel *caution;
  GtkWidget *apply, *compare;
};

G_DEFINE_FINAL_TYPE (HvOffers, hv_offers, GTK_TYPE_BOX)

static HvWorkbench *
workbench_of (gpointer widget)
{
  return hv_window_get_workbench (HV_WINDOW (gtk_widget_get_root (widget)));
}

static void
show_panel (gpointer widget, const char *id)
{
  gtk_widget_activate_action (widget, "win.show-panel", "s", id);
}

static void
undo (AdwToast *toast)
{
  g_autoptr (AdwToast) kept = g_object_ref (toast);

  hv_adoption_undo (g_object_get_data (G_OBJECT (kept), ADOPTION_KEY));
}

/* The way back lasts until the scenario next changes, after which it would lose that change. */
static void
apply (GtkWidget *widget, HvScenario *scenario)
{
  HvWorkbench *workbench = workbench_of (widget);
  GtkWidget *window = GTK_WIDGET (gtk_widget_get_root (widget));
  g_autofree char *changes =
      hv_changes_phrase (hv_session_get_scenario (workbench->session), scenario);
  HvAdoption *adoption = hv_adoption_new (workbench, scenario);
  g_autofree char *text =
      *changes != '\0' ? g_strdup_printf (_ ("Applied: %s"), changes) : g_strdup (_ ("Applied"));
  AdwToast *toast = hv_show_toast_for (window, UNDO_TIMEOUT_S, text);

  g_object_set_data_full (G_OBJECT (toast), ADOPTION_KEY, adoption,
                          (GDestroyNotify) hv_adoption_free);
  adw_toast_set_button_label (toast, _ ("_Undo"));
  g_signal_connect (toast, "button-clicked", G_CALLBACK (undo), NULL);
  hv_watch (workbench->session, "notify::scenario", adw_toast_dismiss, toast);
  show_panel (window, "battlefield");
}

static void
on_apply_answered (GtkWidget *widget, const HvReply *reply)
{
  apply (widget, g_object_get_data (reply->subject, PROPOSAL_KEY));
}

static void
ask_to_apply (HvOffers *self, const char *drift)
{
  g_autoptr (GObject) subject = g_object_new (G_TYPE_OBJECT, NULL);
  g_autofree char *body = g_strjoin (
      " ", drift,
      _ ("The answer was found without that, so applying it goes back to the study’s scenario."),
      NULL);
  const HvQuestion question = { .heading = _ ("Replace the Editor’s Changes?"),
                                .body = body,
                                .answers = { { "replace", _ ("_Replace"),
                                               HV_RESPONSE_DESTRUCTIVE } },
                                .subject = subject };

  g_object_set_data_full (subject, PROPOSAL_KEY, hv_scenario_ref (self->proposal.scenario),
                          (GDestroyNotify) hv_scenario_unref);
  hv_ask (GTK_WIDGET (self), &question, on_apply_answered);
}

static void
on_apply (HvOffers *self)
{
  g_autoptr (HvScenario) scenario = hv_scenario_ref (self->proposal.scenario);
  g_autofree char *drift =
      hv_drift_describe (workbench_of (self)->session, self->draft, self->study);

  if (drift != NULL)
    ask_to_apply (self, drift);
  else
    apply (GTK_WIDGET (self), scenario);
}

static void
on_compare (HvOffers *self)
{
  HvStudies *studies = workbench_of (self)->studies;
  GtkRoot *window = gtk_widget_get_root (GTK_WIDGET (self));
  g_autoptr (HvStudy) comparison = self->proposal.compare (self->study);

  if (hv_study_get_status (comparison) == HV_STUDY_PARTIAL)
    hv_studies_start (studies, comparison, (HvRunOptions){ 0 });
  else
    hv_studies_add (studies, comparison, NULL);
  show_panel (window, "results");
}

static void
on_use_as_b (HvOffers *self)
{
  hv_scenario_b_set (workbench_of (self)->b, self->proposal.scenario);
  show_panel (self, "compare");
}

static void
refresh (HvOffers *self)
{
  const HvProposal *proposal = &self->proposal;

  gtk_widget_set_visible (GTK_WIDGET (self), proposal->scenario != NULL);
  if (proposal->scenario == NULL)
    return;

  gboolean is_in_use =
      hv_scenario_fights_alike (proposal->scenario, hv_draft_get_scenario (self->draft));

  hv_label_show (self->caution, proposal->caution);
  gtk_button_set_label (GTK_BUTTON (self->apply),
                        is_in_use ? _ ("Already in Use") : proposal->apply_label);
  gtk_widget_set_sensitive (self->apply, !is_in_use);
  hv_widget_set_css_class (self->apply, "suggested-action",
                           proposal->caution == NULL && !is_in_use);
  gtk_widget_set_visible (self->compare, proposal->compare != NULL);
}

void
hv_offers_show (HvOffers *self, HvStudy *study)
{
  if (self->study == study)
    return;
  g_clear_pointer (&self->study, hv_study_unref);
  hv_proposal_clear (&self->proposal);
  if (study != NULL)
    {
      self->study = hv_study_ref (study);
      self->proposal = hv_proposal_find (study);
    }
  refresh (self);
}

void
hv_offers_stretch (HvOffers *self)
{
  for (GtkWidget *button = self->apply; button != NULL;
       button = gtk_widget_get_next_sibling (button))
    gtk_widget_set_hexpand (button, TRUE);
}

static GtkWidget *
add_button (HvOffers *self, GtkWidget *row, const char *label, const char *tooltip,
            void (*press) (HvOffers *self))
{
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "label", label, "tooltip-text", tooltip, NULL);

  hv_watch (button, "clicked", press, self);
  gtk_box_append (GTK_BOX (row), button);
  return button;
}

HvOffers *
hv_offers_new (HvWorkbench *workbench)
{
  HvOffers *self =
      g_object_new (HV_TYPE_OFFERS, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 6, NULL);
  GtkWidget *row = hv_wrap_box_new ();

  self->draft = g_object_ref (workbench->draft);
  self->caution = hv_form_add_note (GTK_BOX (self), NULL, "warning");
  self->apply =
      add_button (self, row, "", _ ("Make it the scenario, and start the battle afresh"), on_apply);
  self->compare = add_button (
      self, row, _ ("Compare with the Original"),
      _ ("Open the two as a comparison, against the scenario’s own opponent"), on_compare);
  add_button (self, row, _ ("Use as B"), _ ("Make it scenario B in Compare"), on_use_as_b);
  gtk_box_append (GTK_BOX (self), row);
  hv_watch (self->draft, "changed", refresh, self);
  refresh (self);
  return self;
}

static void
hv_offers_finalize (GObject *object)
{
  HvOffers *self = HV_OFFERS (object);

  g_clear_object (&self->draft);
  g_clear_pointer (&self->study, hv_study_unref);
  hv_proposal_clear (&self->proposal);
  G_OBJECT_CLASS (hv_offers_parent_class)->finalize (object);
}

static void
hv_offers_class_init (HvOffersClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = hv_offers_finalize;
}

static void
hv_offers_init (G_GNUC_UNUSED HvOffers *self)
{
}
