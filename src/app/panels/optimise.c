/* Sets up the optimiser, and shows the latest search as it runs. */
#include <glib/gi18n.h>

#include "app/model/object.h"
#include "app/panels/panels.h"
#include "app/studies/form.h"
#include "app/studies/gene-list.h"
#include "app/studies/latest.h"
#include "app/studies/opponents.h"
#include "app/studies/start-bar.h"
#include "report/wording.h"

enum
{
  POPULATION,
  GENERATIONS,
  TRAINING_SEEDS,
  VALIDATION_SEEDS,
  SIZE_COUNT
};

#define HV_TYPE_OPTIMISE_PANEL (hv_optimise_panel_get_type ())
G_DECLARE_FINAL_TYPE (HvOptimisePanel, hv_optimise_panel, HV, OPTIMISE_PANEL, AdwBin)

struct _HvOptimisePanel
{
  AdwBin parent_instance;

  HvSession *session;

  GtkDropDown *side;
  HvGeneList *genes;
  HvOpponents *opponents;
  GtkBox *effort;
  HvNumberField *sizes[SIZE_COUNT];
  HvStartBar *start_bar;
};

G_DEFINE_FINAL_TYPE (HvOptimisePanel, hv_optimise_panel, ADW_TYPE_BIN)

static guint
get_size (HvOptimisePanel *self, guint size)
{
  return (guint) hv_number_field_get_value (self->sizes[size]);
}

static HvStudy *
make_optimiser (GtkWidget *panel, HvScenario *scenario, char **fault)
{
  HvOptimisePanel *self = HV_OPTIMISE_PANEL (panel);
  HvOptimiserDesign design = hv_gene_list_get_design (self->genes);

  *fault = g_strdup (hv_gene_list_get_fault (self->genes));
  for (guint i = 0; i < SIZE_COUNT && *fault == NULL; i++)
    *fault = g_strdup (hv_number_field_get_fault (self->sizes[i]));
  if (*fault != NULL)
    return NULL;

  design.population = get_size (self, POPULATION);
  design.generations = get_size (self, GENERATIONS);
  design.training_seeds = get_size (self, TRAINING_SEEDS);
  design.validation_seeds = get_size (self, VALIDATION_SEEDS);
  design.opposition = hv_opponents_get (self->opponents);

  g_autofree char *misfit = hv_optimiser_design_find_fault (&design, scenario);

  if (misfit == NULL)
    return hv_optimiser_new (scenario, &design);
  *fault = hv_form_make_sentence (misfit);
  return NULL;
}

static void
show_effort (HvOptimisePanel *self)
{
  g_autofree char *summary =
      g_strdup_printf (_ ("Population %u · generations %u · seeds %u and %u"),
                       get_size (self, POPULATION), get_size (self, GENERATIONS),
                       get_size (self, TRAINING_SEEDS), get_size (self, VALIDATION_SEEDS));

  hv_form_summarise_fold (self->effort, summary);
  hv_start_bar_refresh (self->start_bar);
}

static void
show_side (HvOptimisePanel *self)
{
  HvSide side = gtk_drop_down_get_selected (self->side);

  hv_opponents_set_side (self->opponents, side);
  hv_gene_list_show (self->genes, hv_session_get_scenario (self->session), side);
}

static void
build_effort (HvOptimisePanel *self, GtkBox *body, GSettings *settings)
{
  const HvFormNumber sizes[SIZE_COUNT] = {
    { _ ("Population"), _ ("The candidates in each generation."), "optimise-population", 0, 1 },
    { _ ("Generations"), _ ("The rounds of breeding and fighting."), "optimise-generations", 0, 1 },
    { _ ("Training seeds"), _ ("Every candidate meets the same ones. The weak are dropped early."),
      "optimise-training-seeds", 0, 1 },
    { _ ("Validation seeds"), _ ("Fresh ones, to test the winner against the original."),
      "optimise-validation-seeds", 0, 50 },
  };

  self->effort = hv_form_add_fold (body, _ ("Effort"));

  GtkBox *card = hv_form_add_card (self->effort);

  for (guint i = 0; i < SIZE_COUNT; i++)
    {
      self->sizes[i] = hv_form_add_explained_number (card, settings, &sizes[i]);
      hv_watch (self->sizes[i], "edited", show_effort, self);
    }
  hv_form_add_note (self->effort,
                    _ ("Candidates are ranked by wins, then by progress on the objective and the "
                       "strength that is left. More seeds mean less noise and more time. Neither "
                       "the very best force nor any gain is guaranteed."),
                    "dim-label");
}

GtkWidget *
hv_optimise_panel_new (HvWorkbench *workbench)
{
  HvOptimisePanel *self = g_object_new (HV_TYPE_OPTIMISE_PANEL, NULL);
  GtkWidget *start_bar =
      hv_start_bar_new (workbench, _ ("_Optimise"), make_optimiser, GTK_WIDGET (self));
  const char *const sides[] = { hv_word_side (0), hv_word_side (1), NULL };
  GtkBox *body;

  self->session = g_object_ref (workbench->session);
  self->start_bar = HV_START_BAR (start_bar);
  adw_bin_set_child (ADW_BIN (self), hv_form_new (&body, start_bar));
  hv_latest_card_add (body, workbench, HV_STUDY_OPTIMISER, "fitness");
  self->side = hv_form_add_choice (hv_form_add_card (body), _ ("Side"),
                                   _ ("The side whose force is searched"), sides);
  hv_form_add_note (body,
                    _ ("Searches for this side’s best strategy and starting force within a budget. "
                       "All else stays fixed, and the scenario changes only if you apply the "
                       "winner."),
                    "dim-label");
  self->genes = hv_gene_list_add (body);
  self->opponents = hv_opponents_add (body);
  build_effort (self, body, workbench->settings);

  hv_watch (self->side, "notify::selected", show_side, self);
  hv_watch (self->session, "notify::scenario", show_side, self);
  hv_watch (self->genes, "changed", hv_start_bar_refresh, start_bar);
  hv_watch (self->opponents, "changed", hv_start_bar_refresh, start_bar);
  show_side (self);
  show_effort (self);
  return GTK_WIDGET (self);
}

static gboolean
hv_optimise_panel_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (HV_OPTIMISE_PANEL (widget)->side));
}

static void
hv_optimise_panel_finalize (GObject *object)
{
  g_clear_object (&HV_OPTIMISE_PANEL (object)->session);
  G_OBJECT_CLASS (hv_optimise_panel_parent_class)->finalize (object);
}

static void
hv_optimise_panel_class_init (HvOptimisePanelClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = hv_optimise_panel_finalize;
  GTK_WIDGET_CLASS (klass)->grab_focus = hv_optimise_panel_grab_focus;
}

static void
hv_optimise_panel_init (G_GNUC_UNUSED HvOptimisePanel *self)
{
}
