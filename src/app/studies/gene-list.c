#include "app/studies/gene-list.h"

#include <glib/gi18n.h>

#include "app/model/object.h"
#include "app/studies/form.h"
#include "app/widgets/helpers.h"
#include "report/changes.h"

#define GENE_KEY "hv-gene"
#define POINT_DECIMALS 3
#define FIELD_WIDTH 112

typedef struct
{
  GtkWidget *row;
  GtkLabel *present;
  HvNumberField *weight; /* NULL for the strategy */
  GtkToggleButton *lock;
} Row;

struct _HvGeneList
{
  GtkBox parent_instance;

  HvScenario *scenario;
  HvSide side;
  HvOptimiserDesign designs[HV_SIDE_COUNT];

  GtkBox *fold;
  Row rows[HV_GENE_COUNT];
  GtkSwitch *reinforcements;
  HvNumberField *budget;
  GtkLabel *cost;
  GtkWidget *reset_budget, *reset_weights;
};

G_DEFINE_FINAL_TYPE (HvGeneList, hv_gene_list, GTK_TYPE_BOX)

static guint changed_signal;

static HvOptimiserDesign *
design_of (HvGeneList *self)
{
  return &self->designs[self->side];
}

HvOptimiserDesign
hv_gene_list_get_design (HvGeneList *self)
{
  return *design_of (self);
}

const char *
hv_gene_list_get_fault (HvGeneList *self)
{
  for (guint gene = HV_GENE_INFANTRY; gene < hv_optimiser_design_count_genes (design_of (self));
       gene++)
    if (hv_number_field_get_fault (self->rows[gene].weight) != NULL)
      return hv_number_field_get_fault (self->rows[gene].weight);
  return hv_number_field_get_fault (self->budget);
}

static char *
describe_gene (HvGeneList *self, HvGene gene)
{
  HvKey key = hv_gene_key (gene, self->side);
  g_autofree char *present =
      hv_key_describe_value (key, hv_scenario_get_value (self->scenario, key));

  if (gene == HV_GENE_STRATEGY)
    return g_steal_pointer (&present);
  /* Translators: a count of units, and its limits. */
  return g_strdup_printf (_ ("%s now · %d to %d"), present, hv_key_info (key).min,
                          hv_key_info (key).max);
}

/* What is being typed is left as it is. */
static void
show_number (HvNumberField *field, int32_t value, gpointer typed_in)
{
  if (field != typed_in
      && (typed_in == NULL
          || (hv_number_field_get_fault (field) == NULL
              && hv_number_field_get_value (field) != value)))
    hv_number_field_set_value (field, value);
}

static char *
word_points (int32_t thousandths)
{
  return g_strdup_printf (_ ("%.10g points"), (double) thousandths / HV_POINT);
}

static void
summarise (HvGeneList *self, const HvGeneSpace *space)
{
  const HvOptimiserDesign *design = design_of (self);
  g_autofree char *budget = word_points (space->budget);
  g_autofree char *cost = word_points (hv_gene_space_cost (space, &space->original));
  g_autoptr (GString) summary = g_string_new (NULL);
  guint locks = 0, weights = 0;

  for (guint gene = 0; gene < hv_optimiser_design_count_genes (design); gene++)
    {
      locks += design->locks >> gene & 1;
      weights += gene != HV_GENE_STRATEGY && design->weights[gene] != HV_UNSET;
    }
  g_string_printf (summary, _ ("Budget %s"), budget);
  if (locks > 0)
    g_string_append_printf (summary, ngettext (" · %u lock", " · %u locks", locks), locks);
  if (weights > 0)
    g_string_append_printf (
        summary, ngettext (" · %u weight changed", " · %u weights changed", weights), weights);
  if (design->has_reinforcements)
    g_string_append (summary, _ (" · with reinforcements"));
  hv_form_summarise_fold (self->fold, summary->str);
  hv_label_printf (self->cost, _ ("The original costs %s at these weights."), cost);
  gtk_widget_set_sensitive (self->reset_weights, weights > 0);
  gtk_widget_set_sensitive (self->reset_budget, design->budget != HV_UNSET);
}

/* `source` is the control that the user has just changed, or NULL to show everything anew. */
static void
refresh (HvGeneList *self, gpointer source)
{
  const HvOptimiserDesign *design = design_of (self);
  const HvGeneSpace space = hv_optimiser_design_get_space (design, self->scenario);

  gtk_switch_set_active (self->reinforcements, design->has_reinforcements);
  for (guint gene = 0; gene < HV_GENE_COUNT; gene++)
    {
      const Row *row = &self->rows[gene];
      g_autofree char *present = describe_gene (self, gene);

      gtk_widget_set_visible (row->row, gene < hv_optimiser_design_count_genes (design));
      hv_label_show (row->present, present);
      gtk_toggle_button_set_active (row->lock, (design->locks >> gene & 1) != 0);
      if (row->weight != NULL)
        show_number (row->weight, space.weights[gene], source);
    }
  show_number (self->budget, space.budget, source);
  summarise (self, &space);
  g_signal_emit (self, changed_signal, 0);
}

void
hv_gene_list_show (HvGeneList *self, HvScenario *scenario, HvSide side)
{
  g_clear_pointer (&self->scenario, hv_scenario_unref);
  self->scenario = hv_scenario_ref (scenario);
  self->side = side;
  refresh (self, NULL);
}

static guint
gene_of (gpointer control)
{
  return GPOINTER_TO_UINT (g_object_get_data (control, GENE_KEY));
}

static void
on_lock (HvGeneList *self, GtkToggleButton *lock)
{
  gboolean is_locked = gtk_toggle_button_get_active (lock);

  gtk_button_set_icon_name (GTK_BUTTON (lock),
                            is_locked ? "halden-locked-symbolic" : "halden-unlocked-symbolic");
  if (is_locked == (gboolean) (design_of (self)->locks >> gene_of (lock) & 1))
    return;
  design_of (self)->locks ^= 1U << gene_of (lock);
  refresh (self, lock);
}

static void
on_weight (HvGeneList *self, HvNumberField *field)
{
  design_of (self)->weights[gene_of (field)] = hv_number_field_get_value (field);
  refresh (self, field);
}

static void
on_budget (HvGeneList *self)
{
  design_of (self)->budget = hv_number_field_get_value (self->budget);
  refresh (self, self->budget);
}

static void
on_reinforcements (HvGeneList *self)
{
  if (design_of (self)->has_reinforcements == gtk_switch_get_active (self->reinforcements))
    return;
  design_of (self)->has_reinforcements = gtk_switch_get_active (self->reinforcements);
  refresh (self, self->reinforcements);
}

static void
on_reset_budget (HvGeneList *self)
{
  design_of (self)->budget = HV_UNSET;
  refresh (self, NULL);
}

static void
on_reset_weights (HvGeneList *self)
{
  for (guint gene = HV_GENE_INFANTRY; gene < HV_GENE_COUNT; gene++)
    design_of (self)->weights[gene] = HV_UNSET;
  refresh (self, NULL);
}

static HvNumberField *
make_points_field (const char *name, int32_t most, int32_t increment)
{
  HvNumberField *field = g_object_new (HV_TYPE_NUMBER_FIELD, "width-request", FIELD_WIDTH, "valign",
                                       GTK_ALIGN_CENTER, NULL);

  hv_number_field_describe (
      field, &(HvKeyInfo){ .decimals = POINT_DECIMALS, .max = most, .step = 1 }, name, increment);
  gtk_widget_set_name (GTK_WIDGET (field), name);
  return field;
}

static void
add_control (HvGeneList *self, HvGene gene, gpointer control, const char *signal, GCallback changed)
{
  g_object_set_data (control, GENE_KEY, GUINT_TO_POINTER (gene));
  g_signal_connect_object (control, signal, changed, self, G_CONNECT_SWAPPED);
  gtk_box_append (GTK_BOX (self->rows[gene].row), control);
}

static void
add_gene (HvGeneList *self, GtkBox *card, HvGene gene)
{
  Row *row = &self->rows[gene];
  const char *label = _ (hv_key_info (hv_gene_key (gene, HV_ATTACKER)).label);
  g_autofree char *weight_name = g_strdup_printf (_ ("Weight: %s"), label);
  g_autofree char *lock_name = g_strdup_printf (_ ("Lock: %s"), label);
  GtkBox *words = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "valign",
                                GTK_ALIGN_CENTER, NULL);

  row->row = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 4);
  gtk_widget_add_css_class (row->row, "key-row");
  hv_form_add_label (words, label, NULL);
  row->present = hv_form_add_note (words, NULL, "dim-label");
  gtk_box_append (GTK_BOX (row->row), GTK_WIDGET (words));
  if (gene == HV_GENE_STRATEGY)
    /* It has no weight, which leaves room for the heading of that column. */
    g_object_set (hv_form_add_note (GTK_BOX (row->row), _ ("Weight"), "dim-label"), "hexpand",
                  FALSE, "wrap", FALSE, "valign", GTK_ALIGN_END, NULL);
  else
    {
      row->weight = make_points_field (weight_name, HV_MAX_WEIGHT, HV_POINT / 2);
      gtk_widget_set_tooltip_text (GTK_WIDGET (row->weight), weight_name);
      add_control (self, gene, row->weight, "edited", G_CALLBACK (on_weight));
    }
  row->lock = g_object_new (GTK_TYPE_TOGGLE_BUTTON, "icon-name", "halden-unlocked-symbolic",
                            "tooltip-text", lock_name, "valign", GTK_ALIGN_CENTER, NULL);
  gtk_widget_add_css_class (GTK_WIDGET (row->lock), "flat");
  gtk_widget_add_css_class (GTK_WIDGET (row->lock), "lock");
  hv_widget_set_accessible_name (row->lock, lock_name);
  add_control (self, gene, row->lock, "toggled", G_CALLBACK (on_lock));
  gtk_box_append (card, row->row);
}

static GtkWidget *
add_reset (HvGeneList *self, GtkBox *box, const char *label, void (*reset) (HvGeneList *self))
{
  GtkWidget *button = gtk_button_new_with_label (label);

  hv_watch (button, "clicked", reset, self);
  gtk_box_append (box, button);
  return button;
}

static void
add_budget (HvGeneList *self)
{
  GtkBox *card = hv_form_add_card (self->fold);
  GtkBox *resets = g_object_new (GTK_TYPE_BOX, "spacing", 6, "homogeneous", TRUE, NULL);

  self->reinforcements = hv_form_add_switch (card, _ ("Reinforcements too"),
                                             _ ("Bring each wave’s units into the search"));
  self->budget = make_points_field (_ ("Budget"), HV_MAX_BUDGET, HV_POINT);
  hv_form_add_row (card, _ ("Budget in points"), _ ("The most that a candidate may cost"),
                   GTK_WIDGET (self->budget));
  self->cost = hv_form_add_note (self->fold, NULL, "dim-label");
  self->reset_weights = add_reset (self, resets, _ ("Reset Weights"), on_reset_weights);
  self->reset_budget = add_reset (self, resets, _ ("Reset Budget"), on_reset_budget);
  gtk_box_append (self->fold, GTK_WIDGET (resets));
  hv_watch (self->reinforcements, "notify::active", on_reinforcements, self);
  hv_watch (self->budget, "edited", on_budget, self);
}

HvGeneList *
hv_gene_list_add (GtkBox *form)
{
  HvGeneList *self =
      g_object_new (HV_TYPE_GENE_LIST, "orientation", GTK_ORIENTATION_VERTICAL, NULL);

  self->fold = hv_form_add_fold (GTK_BOX (self), _ ("Weights, Locks and Budget"));
  hv_form_add_note (self->fold,
                    _ ("A weight is what one unit costs, in game points. A lock keeps the present "
                       "count or strategy."),
                    "dim-label");

  GtkBox *card = hv_form_add_card (self->fold);

  for (guint gene = 0; gene < HV_GENE_COUNT; gene++)
    add_gene (self, card, gene);
  add_budget (self);
  gtk_box_append (form, GTK_WIDGET (self));
  return self;
}

static void
hv_gene_list_finalize (GObject *object)
{
  g_clear_pointer (&HV_GENE_LIST (object)->scenario, hv_scenario_unref);
  G_OBJECT_CLASS (hv_gene_list_parent_class)->finalize (object);
}

static void
hv_gene_list_class_init (HvGeneListClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = hv_gene_list_finalize;
  changed_signal = hv_signal_new (G_TYPE_FROM_CLASS (klass), "changed");
}

static void
hv_gene_list_init (HvGeneList *self)
{
  for (int side = 0; side < HV_SIDE_COUNT; side++)
    self->designs[side] = hv_optimiser_design_default (side);
}
