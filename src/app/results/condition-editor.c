#include "app/results/condition-editor.h"

#include <glib/gi18n.h>

#include "app/model/object.h"
#include "app/results/metric-picker.h"
#include "app/results/parts.h"
#include "app/results/wrap-box.h"
#include "app/widgets/helpers.h"
#include "formats/values.h"
#include "report/filter-words.h"
#include "report/wording.h"

#define FORM_WIDTH 300
#define FORM_CHARS 30
#define RAW_KEY "hv-raw"

struct _HvConditionEditor
{
  GtkPopover parent_instance;

  HvReading *reading;
  int column;

  GtkWidget *columns, *form;
  GtkLabel *title, *help, *fault;
  GtkToggleButton *tests[HV_TEST_COUNT];
  GtkWidget *typing, *entry, *choices;
};

G_DEFINE_FINAL_TYPE (HvConditionEditor, hv_condition_editor, GTK_TYPE_POPOVER)

static HvTest
chosen_test (HvConditionEditor *self)
{
  for (HvTest test = 0; test < HV_TEST_COUNT; test++)
    if (gtk_toggle_button_get_active (self->tests[test]))
      return test;
  return HV_TEST_IS;
}

static void
add_condition (HvConditionEditor *self, int64_t raw)
{
  HvStudyView view = hv_reading_get_view (self->reading, NULL);
  HvCondition condition = { self->column, chosen_test (self), raw };

  /* Nothing is above or below never. */
  if (raw == HV_NEVER && condition.test != HV_TEST_IS_NOT)
    condition.test = HV_TEST_IS;
  gtk_popover_popdown (GTK_POPOVER (self));
  if (view.filter.count == HV_MAX_CONDITIONS)
    return;
  view.filter.conditions[view.filter.count++] = condition;
  hv_reading_set_view (self->reading, &view);
}

static void
on_typed (HvConditionEditor *self)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *text = hv_value_unwrap (gtk_editable_get_text (GTK_EDITABLE (self->entry)));
  int64_t raw;

  if (hv_column_parse (self->column, text, &raw, &error))
    add_condition (self, raw);
  else
    hv_label_show (self->fault, error->message);
}

static void
on_choice_clicked (HvConditionEditor *self, GObject *button)
{
  add_condition (self, *(int64_t *) g_object_get_data (button, RAW_KEY));
}

static void
offer_choice (HvConditionEditor *self, int64_t raw)
{
  g_autofree char *label = hv_word_raw (self->column, raw, TRUE);
  GtkWidget *button = gtk_button_new_with_label (label);

  g_object_set_data_full (G_OBJECT (button), RAW_KEY, g_memdup2 (&raw, sizeof raw), g_free);
  hv_watch (button, "clicked", on_choice_clicked, self);
  gtk_box_append (GTK_BOX (self->choices), button);
}

/* The times at which things happened, other than the end. */
static gboolean
is_milestone (int column)
{
  return column >= 0 && column != HV_METRIC_duration_s
         && g_str_equal (hv_metric_info (column).unit, "s");
}

static void
show_columns (HvConditionEditor *self)
{
  gtk_widget_set_visible (self->form, FALSE);
  gtk_widget_set_visible (self->columns, TRUE);
}

static void
show_form (HvConditionEditor *self, int column)
{
  HvMetricInfo info = column >= 0 ? hv_metric_info (column) : (HvMetricInfo){ 0 };
  g_autofree char *title = hv_word_column_with_unit (column);
  gboolean is_ordered = hv_column_is_ordered (column);

  self->column = column;
  hv_label_show (self->title, title);
  hv_label_show (self->help, info.help != NULL ? _ (info.help) : NULL);
  hv_label_show (self->fault, NULL);
  for (HvTest test = HV_TEST_BELOW; test < HV_TEST_COUNT; test++)
    gtk_widget_set_visible (GTK_WIDGET (self->tests[test]), is_ordered);
  gtk_toggle_button_set_active (
      self->tests[is_ordered && column >= 0 ? HV_TEST_AT_LEAST : HV_TEST_IS], TRUE);

  hv_box_empty (self->choices);
  for (int choice = 0; choice < info.choice_count; choice++)
    if (column != HV_METRIC_end_reason || choice != HV_END_NONE)
      offer_choice (self, choice);
  if (is_milestone (column))
    offer_choice (self, HV_NEVER);

  gtk_editable_set_text (GTK_EDITABLE (self->entry), "");
  gtk_widget_set_visible (self->typing, info.choice_count == 0);
  gtk_widget_set_visible (self->form, TRUE);
  gtk_widget_grab_focus (info.choice_count == 0 ? self->entry
                                                : gtk_widget_get_first_child (self->choices));
  gtk_widget_set_visible (self->columns, FALSE);
}

static void
build_tests (HvConditionEditor *self)
{
  GtkWidget *tests = hv_wrap_box_new ();

  for (HvTest test = 0; test < HV_TEST_COUNT; test++)
    {
      self->tests[test] =
          g_object_new (GTK_TYPE_TOGGLE_BUTTON, "label", hv_word_test (test), "has-frame", FALSE,
                        "group", test > 0 ? self->tests[0] : NULL, NULL);
      gtk_box_append (GTK_BOX (tests), GTK_WIDGET (self->tests[test]));
    }
  gtk_box_append (GTK_BOX (self->form),
                  g_object_new (ADW_TYPE_CLAMP, "child", tests, "maximum-size", FORM_WIDTH,
                                "tightening-threshold", FORM_WIDTH, NULL));
}

static void
build_form (HvConditionEditor *self)
{
  GtkWidget *heading = hv_box_add_box (self->form, GTK_ORIENTATION_HORIZONTAL, 6);
  GtkWidget *add = gtk_button_new_with_label (_ ("Add"));

  hv_watch (hv_box_add_icon_button (heading, "go-previous-symbolic", _ ("Choose Another Column")),
            "clicked", show_columns, self);
  self->title = hv_box_add_paragraph (heading, "heading");
  self->help = hv_box_add_paragraph (self->form, "caption dim-label");
  build_tests (self);
  self->typing = hv_box_add_box (self->form, GTK_ORIENTATION_HORIZONTAL, 6);
  self->fault = hv_box_add_paragraph (self->form, "caption error");
  self->choices = hv_box_add_box (self->form, GTK_ORIENTATION_VERTICAL, 6);
  self->entry =
      g_object_new (GTK_TYPE_ENTRY, "placeholder-text", _ ("Value"), "hexpand", TRUE, NULL);

  gtk_label_set_max_width_chars (self->title, FORM_CHARS);
  gtk_label_set_max_width_chars (self->help, FORM_CHARS);
  gtk_label_set_max_width_chars (self->fault, FORM_CHARS);
  hv_widget_set_accessible_name (self->entry, _ ("Value"));
  gtk_widget_add_css_class (add, "suggested-action");
  gtk_box_append (GTK_BOX (self->typing), self->entry);
  gtk_box_append (GTK_BOX (self->typing), add);
  hv_watch (self->entry, "activate", on_typed, self);
  hv_watch (add, "clicked", on_typed, self);
}

GtkWidget *
hv_condition_editor_new (HvReading *reading)
{
  static const int others[] = { HV_COLUMN_RUN, HV_COLUMN_SEED };
  HvConditionEditor *self = g_object_new (HV_TYPE_CONDITION_EDITOR, NULL);
  HvSearchList *list = hv_search_list_new (_ ("Search columns"));
  GtkWidget *pages = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);

  hv_search_list_add_metrics (list, NULL);
  for (gsize i = 0; i < G_N_ELEMENTS (others); i++)
    {
      g_autofree char *title = hv_word_column (others[i]);

      hv_search_list_add (list, others[i], title, NULL);
    }

  self->reading = g_object_ref (reading);
  self->columns = GTK_WIDGET (list);
  gtk_box_append (GTK_BOX (pages), self->columns);
  self->form = hv_box_add_box (pages, GTK_ORIENTATION_VERTICAL, 9);
  gtk_widget_set_size_request (self->form, FORM_WIDTH, -1);
  build_form (self);
  show_columns (self);
  gtk_popover_set_child (GTK_POPOVER (self), pages);
  hv_watch (list, "chosen", show_form, self);
  g_signal_connect (self, "closed", G_CALLBACK (show_columns), NULL);
  return GTK_WIDGET (self);
}

static void
hv_condition_editor_finalize (GObject *object)
{
  g_clear_object (&HV_CONDITION_EDITOR (object)->reading);
  G_OBJECT_CLASS (hv_condition_editor_parent_class)->finalize (object);
}

static void
hv_condition_editor_class_init (HvConditionEditorClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = hv_condition_editor_finalize;
}

static void
hv_condition_editor_init (G_GNUC_UNUSED HvConditionEditor *self)
{
}
