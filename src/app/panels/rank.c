/* Sets up a ranking of named variants of the scenario. */
#include <glib/gi18n.h>

#include "app/model/object.h"
#include "app/panels/panels.h"
#include "app/rank/variant-list.h"
#include "app/results/parts.h"
#include "app/saving.h"
#include "app/studies/form.h"
#include "app/studies/metric-row.h"
#include "app/studies/start-bar.h"
#include "app/widgets/helpers.h"
#include "formats/variants-file.h"
#include "report/contrast-words.h"
#include "report/wording.h"
#include "study/ranking.h"

#define HV_TYPE_RANK_PANEL (hv_rank_panel_get_type ())
G_DECLARE_FINAL_TYPE (HvRankPanel, hv_rank_panel, HV, RANK_PANEL, AdwBin)

struct _HvRankPanel
{
  AdwBin parent_instance;

  HvSession *session;
  HvVariantList *list;
  GtkWidget *empty, *add, *save, *clear;
  GtkLabel *baseline, *order;
  HvNumberField *runs;
  HvMetricPicker *metric;
  GtkDropDown *side;
  HvStartBar *start_bar;
};

G_DEFINE_FINAL_TYPE (HvRankPanel, hv_rank_panel, ADW_TYPE_BIN)

static HvSide
chosen_side (HvRankPanel *self)
{
  return gtk_drop_down_get_selected (self->side) == HV_DEFENDER ? HV_DEFENDER : HV_ATTACKER;
}

static HvStudy *
make_ranking (GtkWidget *panel, HvScenario *scenario, char **fault)
{
  HvRankPanel *self = HV_RANK_PANEL (panel);
  HvStudySettings settings = HV_DEFAULT_STUDY_SETTINGS;
  g_autoptr (GPtrArray) variants = hv_variant_list_dup (self->list);

  settings.runs = hv_number_field_get_value (self->runs);
  settings.metric = hv_metric_picker_get_metric (self->metric);

  g_autofree char *misfit = hv_ranking_find_fault (variants, settings.runs);

  *fault = g_strdup (hv_variant_list_get_fault (self->list));
  if (*fault == NULL)
    *fault = g_strdup (hv_number_field_get_fault (self->runs));
  if (*fault == NULL && misfit != NULL)
    *fault = hv_form_make_sentence (misfit);
  return *fault == NULL ? hv_ranking_new (scenario, variants, chosen_side (self), &settings) : NULL;
}

static void
refresh (HvRankPanel *self)
{
  gboolean has_variants = gtk_widget_get_first_child (GTK_WIDGET (self->list)) != NULL;
  gboolean had_variants = gtk_widget_get_visible (GTK_WIDGET (self->list));
  int metric = hv_metric_picker_get_metric (self->metric);
  g_autofree char *name = hv_word_scenario (hv_session_get_scenario (self->session));
  g_autofree char *measure = hv_word_mean_of (metric);

  if (had_variants && !has_variants && gtk_widget_get_mapped (self->add))
    gtk_widget_grab_focus (self->add);
  gtk_widget_set_visible (GTK_WIDGET (self->list), has_variants);
  gtk_widget_set_visible (self->empty, !has_variants);
  gtk_widget_set_sensitive (self->clear, has_variants);
  gtk_widget_set_sensitive (self->save,
                            has_variants && hv_variant_list_get_fault (self->list) == NULL);
  hv_label_printf (self->baseline, _ ("Each variant is ranked against “%s”, on the same seeds."),
                   name);
  hv_label_printf (self->order,
                   hv_metric_ranks_highest_first (metric, chosen_side (self))
                       ? _ ("The variant that is highest in “%s” comes first.")
                       : _ ("The variant that is lowest in “%s” comes first."),
                   measure);
  hv_start_bar_refresh (self->start_bar);
}

static void
start_from_example (HvRankPanel *self)
{
  g_autoptr (GPtrArray) example = hv_variants_new_example (hv_session_get_scenario (self->session));

  gtk_widget_grab_focus (self->add);
  gtk_drop_down_set_selected (self->side, HV_DEFENDER);
  hv_variant_list_replace (self->list, example);
}

static void
clear (HvRankPanel *self)
{
  g_autoptr (GPtrArray) none = hv_variants_new ();

  hv_variant_list_replace (self->list, none);
}

static void
on_loaded (G_GNUC_UNUSED GObject *file, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (HvRankPanel) self = user_data;
  g_autoptr (GError) error = NULL;
  g_autoptr (GPtrArray) variants = hv_variants_load_finish (result, &error);

  if (gtk_widget_get_root (GTK_WIDGET (self)) == NULL)
    return;
  if (variants != NULL)
    hv_variant_list_replace (self->list, variants);
  else
    hv_show_error (GTK_WIDGET (self), _ ("Could Not Load the Variants"), error);
}

static void
load (GtkWidget *panel, GFile *file)
{
  hv_variants_load_async (file, hv_session_get_scenario (HV_RANK_PANEL (panel)->session), on_loaded,
                          g_object_ref (panel));
}

static void
begin_saving (HvSaving *saving, GAsyncReadyCallback callback)
{
  hv_output_save_async (saving->file, hv_variants_write, g_steal_pointer (&saving->subject),
                        saving->free_subject, callback, saving);
}

static void
choose_to_load (GtkWidget *panel)
{
  hv_choose_file (
      panel, &(HvFileRequest){ _ ("Load Variants"), _ ("Tables"), "*.[cCtT][sSxX][vVtT]", NULL },
      load);
}

static void
choose_to_save (GtkWidget *panel)
{
  static const HvSaveKind kind = { N_ ("Could Not Save the Variants"), begin_saving,
                                   hv_output_save_finish, NULL };

  hv_save ((HvSaving){ &kind, gtk_widget_get_root (panel),
                       .subject = hv_variant_list_dup (HV_RANK_PANEL (panel)->list),
                       .free_subject = (GDestroyNotify) g_ptr_array_unref },
           &(HvFileRequest){ _ ("Save Variants"), _ ("Tables"), "*.csv", _ ("variants.csv") });
}

static void
build_variants (HvRankPanel *self, GtkBox *body)
{
  GtkWidget *example = gtk_button_new_with_label (_ ("Start from an Example"));

  self->baseline = hv_form_add_note (body, NULL, "dim-label");
  self->empty = GTK_WIDGET (hv_form_add_card (body));
  gtk_widget_add_css_class (self->empty, "result");
  gtk_box_set_spacing (GTK_BOX (self->empty), 9);
  hv_form_add_label (GTK_BOX (self->empty),
                     _ ("Two more tanks, four more squads, or earlier reserves?"), "heading");
  hv_form_add_note (GTK_BOX (self->empty),
                    _ ("Add a variant for each option, or load a CSV table with a “name” column "
                       "and a column for each key."),
                    "dim-label");
  gtk_box_append (GTK_BOX (self->empty), example);
  gtk_box_append (body, GTK_WIDGET (self->list));
  hv_watch (example, "clicked", start_from_example, self);
}

static void
build_buttons (HvRankPanel *self, GtkBox *body)
{
  GtkWidget *line = hv_box_add_box (body, GTK_ORIENTATION_HORIZONTAL, 2);

  self->add = g_object_new (GTK_TYPE_BUTTON, "label", _ ("Add _Variant"), "use-underline", TRUE,
                            "hexpand", TRUE, "halign", GTK_ALIGN_START, NULL);
  gtk_box_append (GTK_BOX (line), self->add);
  hv_watch (hv_box_add_icon_button (line, "document-open-symbolic", _ ("Load Variants…")),
            "clicked", choose_to_load, self);
  self->save = hv_box_add_icon_button (line, "document-save-symbolic", _ ("Save Variants…"));
  self->clear = hv_box_add_icon_button (line, "edit-clear-all-symbolic", _ ("Remove All Variants"));
  hv_watch (self->add, "clicked", hv_variant_list_add, self->list);
  hv_watch (self->save, "clicked", choose_to_save, self);
  hv_watch (self->clear, "clicked", clear, self);
}

static void
build_settings (HvRankPanel *self, GtkBox *body, GSettings *settings)
{
  const HvFormNumber runs = { _ ("Runs of each"), _ ("More runs tell closer variants apart"),
                              "rank-runs", 0, 50 };
  GtkBox *card = hv_form_add_card (body);

  self->side = hv_form_add_choice (
      card, _ ("Best for"), _ ("The side whose options these are"),
      (const char *[]){ hv_word_side (HV_ATTACKER), hv_word_side (HV_DEFENDER), NULL });
  g_settings_bind (settings, "rank-side", self->side, "selected", G_SETTINGS_BIND_DEFAULT);
  self->metric = hv_form_add_metric (card, settings, "rank-metric");
  self->runs = hv_form_add_number (card, settings, &runs);
  self->order = hv_form_add_note (body, NULL, "dim-label");
  hv_watch (self->side, "notify::selected", refresh, self);
  hv_watch (self->metric, "notify::metric", refresh, self);
  hv_watch (self->runs, "edited", refresh, self);
}

GtkWidget *
hv_rank_panel_new (HvWorkbench *workbench)
{
  HvRankPanel *self = g_object_new (HV_TYPE_RANK_PANEL, NULL);
  GtkWidget *start_bar = hv_start_bar_new (workbench, _ ("_Rank"), make_ranking, GTK_WIDGET (self));
  GtkBox *body;

  self->session = g_object_ref (workbench->session);
  self->start_bar = HV_START_BAR (start_bar);
  self->list = hv_variant_list_new (workbench);
  adw_bin_set_child (ADW_BIN (self), hv_form_new (&body, start_bar));
  build_variants (self, body);
  build_buttons (self, body);
  build_settings (self, body, workbench->settings);
  hv_watch (self->list, "changed", refresh, self);
  hv_watch (self->session, "notify::scenario", refresh, self);
  refresh (self);
  return GTK_WIDGET (self);
}

static gboolean
hv_rank_panel_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (HV_RANK_PANEL (widget)->add);
}

static void
hv_rank_panel_finalize (GObject *object)
{
  g_clear_object (&HV_RANK_PANEL (object)->session);
  G_OBJECT_CLASS (hv_rank_panel_parent_class)->finalize (object);
}

static void
hv_rank_panel_class_init (HvRankPanelClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = hv_rank_panel_finalize;
  GTK_WIDGET_CLASS (klass)->grab_focus = hv_rank_panel_grab_focus;
}

static void
hv_rank_panel_init (G_GNUC_UNUSED HvRankPanel *self)
{
}
