#include "app/odds/method.h"

#include <glib/gi18n.h>

#include "app/model/object.h"
#include "app/results/parts.h"
#include "app/widgets/helpers.h"
#include "app/widgets/number-field.h"
#include "chart/format.h"

#define METHOD_COUNT 3
#define LEAST_RUNS 100
#define RUNS_INCREMENT 10000
#define FIELD_CHARS 10
#define FAULT_CHARS 30

#define HV_TYPE_ODDS_METHOD_BUTTON (hv_odds_method_button_get_type ())
G_DECLARE_FINAL_TYPE (HvOddsMethodButton, hv_odds_method_button, HV, ODDS_METHOD_BUTTON, AdwBin)

struct _HvOddsMethodButton
{
  AdwBin parent_instance;

  HvOddsCalculator *calculator;
  GtkMenuButton *button;
  GtkCheckButton *choices[METHOD_COUNT];
  HvNumberField *runs, *seed;
  GtkLabel *fault;
};

G_DEFINE_FINAL_TYPE (HvOddsMethodButton, hv_odds_method_button, ADW_TYPE_BIN)

static const char *const labels[METHOD_COUNT] = {
  [HV_ODDS_EXACT_IF_QUICK] = N_ ("Exact, or sampled if the battle is too large"),
  [HV_ODDS_EXACT] = N_ ("Exact, even if it is slow"),
  [HV_ODDS_SAMPLED] = N_ ("Sampled"),
};

static void
on_toggled (HvOddsMethodButton *self, GtkCheckButton *choice)
{
  HvOddsSetup setup = *hv_odds_calculator_get_setup (self->calculator);

  for (int method = 0; method < METHOD_COUNT; method++)
    if (self->choices[method] == choice && gtk_check_button_get_active (choice))
      setup.method = method;
  hv_odds_calculator_edit (self->calculator, &setup, NULL);
}

static void
on_edited (HvOddsMethodButton *self, HvNumberField *field)
{
  HvOddsSetup setup = *hv_odds_calculator_get_setup (self->calculator);
  const char *fault = hv_number_field_get_fault (self->runs);

  hv_label_show (self->fault, fault != NULL ? fault : hv_number_field_get_fault (self->seed));
  *(field == self->runs ? &setup.runs : &setup.seed) = hv_number_field_get_value (field);
  hv_odds_calculator_edit (self->calculator, &setup, field);
}

static char *
describe (HvOddsReckoner *reckoner)
{
  if (hv_odds_reckoner_get_state (reckoner) == HV_RECKONER_WORKING)
    return g_strdup (_ ("Working…"));
  if (hv_odds_reckoner_get_answer (reckoner) == NULL)
    return g_strdup (_ ("Method"));

  const HvOddsResult *result = hv_odds_answer_get_result (hv_odds_reckoner_get_answer (reckoner));
  g_autofree char *runs = hv_format_number (result->runs, 0);

  if (result->is_exact)
    return g_strdup (_ ("Exact"));
  return g_strdup_printf (
      result->was_too_large ? _ ("Too Large: Sample of %s") : _ ("Sample of %s"), runs);
}

static void
show_value (HvNumberField *field, int32_t value)
{
  if (hv_number_field_get_value (field) != value)
    hv_number_field_set_value (field, value);
}

static void
refresh (HvOddsMethodButton *self)
{
  const HvOddsSetup *setup = hv_odds_calculator_get_setup (self->calculator);
  g_autofree char *label = describe (hv_odds_calculator_get_reckoner (self->calculator));

  gtk_menu_button_set_label (self->button, label);
  gtk_check_button_set_active (self->choices[setup->method], TRUE);
  show_value (self->runs, setup->runs);
  show_value (self->seed, setup->seed);
}

/* What was refused never took effect, and must not be left on show as if it had. */
static void
drop_faults (HvOddsMethodButton *self)
{
  hv_number_field_set_value (self->runs, hv_number_field_get_value (self->runs));
  hv_number_field_set_value (self->seed, hv_number_field_get_value (self->seed));
  hv_label_show (self->fault, NULL);
}

static HvNumberField *
add_field (HvOddsMethodButton *self, GtkWidget *form, const char *name, HvKeyInfo limits,
           int32_t increment)
{
  GtkWidget *line = hv_box_add_box (form, GTK_ORIENTATION_HORIZONTAL, 6);
  HvNumberField *field = g_object_new (HV_TYPE_NUMBER_FIELD, NULL);

  g_object_set (hv_box_add_line (line, "place"), "label", name, "hexpand", TRUE, NULL);
  g_object_set (adw_bin_get_child (ADW_BIN (field)), "width-chars", FIELD_CHARS, NULL);
  hv_number_field_describe (field, &limits, name, increment);
  hv_watch (field, "edited", on_edited, self);
  gtk_box_append (GTK_BOX (line), GTK_WIDGET (field));
  return field;
}

static GtkWidget *
build_form (HvOddsMethodButton *self)
{
  GtkWidget *form = gtk_box_new (GTK_ORIENTATION_VERTICAL, 3);

  gtk_widget_add_css_class (form, "odds-form");
  for (int method = 0; method < METHOD_COUNT; method++)
    {
      self->choices[method] = g_object_new (GTK_TYPE_CHECK_BUTTON, "label", _ (labels[method]),
                                            "group", self->choices[0], NULL);
      hv_watch (self->choices[method], "toggled", on_toggled, self);
      gtk_box_append (GTK_BOX (form), GTK_WIDGET (self->choices[method]));
    }
  self->runs = add_field (self, form, _ ("Runs in a sample"),
                          (HvKeyInfo){ .min = LEAST_RUNS, .max = HV_ODDS_MAX_RUNS, .step = 1 },
                          RUNS_INCREMENT);
  self->seed = add_field (self, form, _ ("Seed of the dice"),
                          (HvKeyInfo){ .min = 1, .max = HV_ODDS_MAX_SEED, .step = 1 }, 1);
  self->fault = hv_box_add_paragraph (form, "note error");
  g_object_set (self->fault, "max-width-chars", FAULT_CHARS, "visible", FALSE, NULL);
  return form;
}

GtkWidget *
hv_odds_method_new (HvOddsCalculator *calculator)
{
  HvOddsMethodButton *self = g_object_new (HV_TYPE_ODDS_METHOD_BUTTON, NULL);
  GtkWidget *popover = g_object_new (GTK_TYPE_POPOVER, "child", build_form (self), NULL);

  self->calculator = g_object_ref (calculator);
  self->button = g_object_new (GTK_TYPE_MENU_BUTTON, "popover", popover, "has-frame", FALSE,
                               "tooltip-text", _ ("How the Odds Are Found"), NULL);
  adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (self->button));
  hv_watch (popover, "closed", drop_faults, self);
  hv_watch (calculator, "changed", refresh, self);
  hv_watch (hv_odds_calculator_get_reckoner (calculator), "changed", refresh, self);
  refresh (self);
  return GTK_WIDGET (self);
}

static void
hv_odds_method_button_finalize (GObject *object)
{
  g_clear_object (&HV_ODDS_METHOD_BUTTON (object)->calculator);
  G_OBJECT_CLASS (hv_odds_method_button_parent_class)->finalize (object);
}

static void
hv_odds_method_button_class_init (HvOddsMethodButtonClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = hv_odds_method_button_finalize;
}

static void
hv_odds_method_button_init (G_GNUC_UNUSED HvOddsMethodButton *self)
{
}
