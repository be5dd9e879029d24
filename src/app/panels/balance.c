/* Sets up the balance finder, and shows the latest search as it runs. */
#include <glib/gi18n.h>
#include <math.h>

#include "app/editor/key-picker.h"
#include "app/editor/value-field.h"
#include "app/model/object.h"
#include "app/panels/panels.h"
#include "app/results/metric-picker.h"
#include "app/studies/form.h"
#include "app/studies/latest.h"
#include "app/studies/opponents.h"
#include "app/studies/start-bar.h"
#include "app/widgets/helpers.h"
#include "report/changes.h"
#include "report/wording.h"
#include "study/balance.h"

/* The target and margin count hundredths: of a percentage point, or of the metric's unit. */
#define DECIMALS 2
#define HUNDREDTHS 100
#define FIELD_WIDTH 112

#define HV_TYPE_BALANCE_PANEL (hv_balance_panel_get_type ())
G_DECLARE_FINAL_TYPE (HvBalancePanel, hv_balance_panel, HV, BALANCE_PANEL, AdwBin)

struct _HvBalancePanel
{
  AdwBin parent_instance;

  HvSession *session;
  gboolean is_margin_typed;

  HvKeyPicker *key;
  HvValueField *from, *to;
  HvMetricPicker *metric;
  HvNumberField *target, *margin, *runs, *validation_seeds;
  GtkLabel *question;
  HvOpponents *opponents;
  GtkBox *effort;
  HvStartBar *start_bar;
};

G_DEFINE_FINAL_TYPE (HvBalancePanel, hv_balance_panel, ADW_TYPE_BIN)

static int
metric_of (HvBalancePanel *self)
{
  return hv_metric_picker_get_metric (self->metric);
}

static double
scale_of (HvBalancePanel *self)
{
  return metric_of (self) == HV_METRIC_winner ? 100 * HUNDREDTHS : HUNDREDTHS;
}

static double
read_amount (HvBalancePanel *self, HvNumberField *field)
{
  return hv_number_field_get_value (field) / scale_of (self);
}

static const char *
find_typing_fault (HvBalancePanel *self)
{
  const char *const faults[] = {
    hv_value_field_get_fault (self->from),    hv_value_field_get_fault (self->to),
    hv_number_field_get_fault (self->target), hv_number_field_get_fault (self->margin),
    hv_number_field_get_fault (self->runs),   hv_number_field_get_fault (self->validation_seeds),
  };

  for (gsize i = 0; i < G_N_ELEMENTS (faults); i++)
    if (faults[i] != NULL)
      return faults[i];
  return NULL;
}

static HvStudy *
make_balance (GtkWidget *panel, HvScenario *scenario, char **fault)
{
  HvBalancePanel *self = HV_BALANCE_PANEL (panel);
  HvAxis axis = hv_axis_new_whole (hv_key_picker_get_key (self->key), scenario);
  HvStudySettings settings = HV_DEFAULT_STUDY_SETTINGS;

  *fault = g_strdup (find_typing_fault (self));
  if (*fault != NULL)
    return NULL;
  if (!hv_axis_is_choice (&axis))
    {
      axis.from = hv_value_field_get_value (self->from);
      axis.to = hv_value_field_get_value (self->to);
    }

  HvBalanceDesign design = hv_balance_design_default (&axis);

  design.target = read_amount (self, self->target);
  design.validation_seeds = (guint) hv_number_field_get_value (self->validation_seeds);
  design.side = hv_opponents_get_side (self->opponents);
  design.opposition = hv_opponents_get (self->opponents);
  settings.metric = metric_of (self);
  settings.margin = read_amount (self, self->margin);
  settings.runs = (gsize) hv_number_field_get_value (self->runs);

  const char *misfit = hv_balance_find_fault (&design, &settings);

  if (misfit == NULL)
    return hv_balance_new (scenario, &design, &settings);
  *fault = hv_form_make_sentence (misfit);
  return NULL;
}

static void
refresh (HvBalancePanel *self)
{
  HvKey key = hv_key_picker_get_key (self->key);
  int metric = metric_of (self);
  g_autofree char *name = hv_key_describe (key); /* the picker cuts a long one short */
  g_autofree char *present = hv_key_describe_value (
      key, hv_scenario_get_value (hv_session_get_scenario (self->session), key));
  g_autofree char *target = hv_word_value (metric, read_amount (self, self->target), TRUE);
  g_autofree char *effort =
      g_strdup_printf (_ ("Runs %d · validation seeds %d"), hv_number_field_get_value (self->runs),
                       hv_number_field_get_value (self->validation_seeds));

  hv_label_printf (
      self->question,
      metric == HV_METRIC_winner
          ? _ ("Finds the value of “%s” at which the attacker wins %s of battles, and confirms "
               "it on fresh seeds. The present value is %s.")
          : _ ("Finds the value of “%s” at which the mean is %s, and confirms it on fresh "
               "seeds. The present value is %s."),
      name, target, present);
  hv_form_summarise_fold (self->effort, effort);
  hv_start_bar_refresh (self->start_bar);
}

static void
on_key_chosen (HvBalancePanel *self)
{
  HvKey key = hv_key_picker_get_key (self->key);
  HvScenario *scenario = hv_session_get_scenario (self->session);
  const HvAxis axis = hv_axis_new_whole (key, scenario);

  hv_value_field_set_key (self->from, key, scenario, _ ("From"));
  hv_value_field_set_key (self->to, key, scenario, _ ("To"));
  hv_value_field_set_value (self->from, axis.from);
  hv_value_field_set_value (self->to, axis.to);
  hv_form_show_row (self->from, !hv_axis_is_choice (&axis));
  hv_form_show_row (self->to, !hv_axis_is_choice (&axis));
  hv_opponents_set_side (self->opponents, hv_balance_design_default (&axis).side);
  refresh (self);
}

static void
on_target_edited (HvBalancePanel *self)
{
  double margin = hv_balance_default_margin (metric_of (self), read_amount (self, self->target));

  if (!self->is_margin_typed)
    hv_number_field_set_value (self->margin, (int32_t) lround (margin * scale_of (self)));
  refresh (self);
}

static void
on_margin_edited (HvBalancePanel *self)
{
  self->is_margin_typed = TRUE;
  refresh (self);
}

static void
describe_amount (HvBalancePanel *self, HvNumberField *field, const char *name, double most)
{
  const HvKeyInfo limits = { .decimals = DECIMALS,
                             .max = (int32_t) MIN (most * scale_of (self), 1e9),
                             .step = 1 };
  const char *unit =
      metric_of (self) == HV_METRIC_winner ? "%" : hv_metric_info (metric_of (self)).unit;
  GtkWidget *label = gtk_widget_get_prev_sibling (GTK_WIDGET (field));

  hv_number_field_describe (field, &limits, name, HUNDREDTHS);
  hv_number_field_take_unit (field, unit);
  if (*unit != '\0')
    hv_label_printf (GTK_LABEL (label), _ ("%s (%s)"), name, _ (unit));
  else
    hv_label_show (GTK_LABEL (label), name);
}

static void
on_metric_chosen (HvBalancePanel *self)
{
  describe_amount (self, self->target, _ ("Target"), hv_balance_max_target (metric_of (self)));
  describe_amount (self, self->margin, _ ("Margin"), hv_max_margin (metric_of (self)));
  hv_number_field_set_value (self->target, (int32_t) (100 * HV_BALANCE_TARGET * HUNDREDTHS));
  self->is_margin_typed = FALSE;
  on_target_edited (self);
}

static HvNumberField *
add_amount (GtkBox *card, const char *name, const char *tooltip)
{
  return hv_form_add_row (
      card, NULL, tooltip,
      g_object_new (HV_TYPE_NUMBER_FIELD, "width-request", FIELD_WIDTH, "name", name, NULL));
}

static void
build_question (HvBalancePanel *self, GtkBox *body)
{
  GtkBox *card = hv_form_add_card (body);

  self->key = hv_form_add_row (card, _ ("Vary"), _ ("The one key that is changed"),
                               GTK_WIDGET (hv_key_picker_new (_ ("Key to Vary"), NULL)));
  self->from = hv_form_add_row (card, _ ("From"), _ ("The least value to try"),
                                GTK_WIDGET (hv_value_field_new ()));
  self->to = hv_form_add_row (card, _ ("To"), _ ("The greatest value to try"),
                              GTK_WIDGET (hv_value_field_new ()));
  self->metric =
      hv_form_add_row (card, _ ("Aim at"), _ ("What is brought to the target"),
                       hv_metric_picker_new (_ ("Metric to Aim At"), hv_metric_has_mean));
  self->target =
      add_amount (card, "balance-target", _ ("The attacker’s win rate, or the metric’s mean"));
  self->question = hv_form_add_note (body, NULL, "dim-label");
  gtk_widget_set_name (GTK_WIDGET (self->from), "balance-from");
  gtk_widget_set_name (GTK_WIDGET (self->to), "balance-to");
  hv_key_picker_set_key (self->key, HV_KEY (side[HV_DEFENDER].tanks));
  hv_metric_picker_set_metric (self->metric, HV_METRIC_winner);
}

static void
build_effort (HvBalancePanel *self, GtkBox *body, GSettings *settings)
{
  const HvFormNumber runs = { _ ("Runs"), _ ("The most for any one value in the search."),
                              "balance-runs", 0, 50 };
  const HvFormNumber seeds = { _ ("Validation seeds"), _ ("Fresh ones, to confirm the answer."),
                               "balance-validation-seeds", 0, 50 };

  self->effort = hv_form_add_fold (body, _ ("Effort"));

  GtkBox *card = hv_form_add_card (self->effort);

  self->runs = hv_form_add_explained_number (card, settings, &runs);
  self->validation_seeds = hv_form_add_explained_number (card, settings, &seeds);
  self->margin = add_amount (card, "balance-margin", NULL);
  hv_form_add_note (self->effort,
                    _ ("The target counts as reached when the confirmation’s whole 95% interval "
                       "lies within the margin of it. Half the margin needs four times the seeds."),
                    "dim-label");
}

GtkWidget *
hv_balance_panel_new (HvWorkbench *workbench)
{
  HvBalancePanel *self = g_object_new (HV_TYPE_BALANCE_PANEL, NULL);
  GtkWidget *start_bar =
      hv_start_bar_new (workbench, _ ("_Find Balance"), make_balance, GTK_WIDGET (self));
  GtkBox *body;

  self->session = g_object_ref (workbench->session);
  self->start_bar = HV_START_BAR (start_bar);
  adw_bin_set_child (ADW_BIN (self), hv_form_new (&body, start_bar));
  hv_latest_card_add (body, workbench, HV_STUDY_BALANCE, "response");
  build_question (self, body);
  self->opponents = hv_opponents_add (body);
  hv_opponents_offer_side (self->opponents);
  build_effort (self, body, workbench->settings);
  on_metric_chosen (self);
  on_key_chosen (self);

  hv_watch (self->key, "chosen", on_key_chosen, self);
  hv_watch (self->metric, "notify::metric", on_metric_chosen, self);
  hv_watch (self->target, "edited", on_target_edited, self);
  hv_watch (self->margin, "edited", on_margin_edited, self);
  hv_watch (self->from, "edited", refresh, self);
  hv_watch (self->to, "edited", refresh, self);
  hv_watch (self->runs, "edited", refresh, self);
  hv_watch (self->validation_seeds, "edited", refresh, self);
  hv_watch (self->opponents, "changed", refresh, self);
  hv_watch (self->session, "notify::scenario", refresh, self);
  return GTK_WIDGET (self);
}

static gboolean
hv_balance_panel_grab_focus (GtkWidget *widget)
{
  return gtk_widget_child_focus (GTK_WIDGET (HV_BALANCE_PANEL (widget)->key), GTK_DIR_TAB_FORWARD);
}

static void
hv_balance_panel_finalize (GObject *object)
{
  g_clear_object (&HV_BALANCE_PANEL (object)->session);
  G_OBJECT_CLASS (hv_balance_panel_parent_class)->finalize (object);
}

static void
hv_balance_panel_class_init (HvBalancePanelClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = hv_balance_panel_finalize;
  GTK_WIDGET_CLASS (klass)->grab_focus = hv_balance_panel_grab_focus;
}

static void
hv_balance_panel_init (G_GNUC_UNUSED HvBalancePanel *self)
{
}
