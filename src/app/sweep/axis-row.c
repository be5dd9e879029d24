#include "app/sweep/axis-row.h"

#include <glib/gi18n.h>

#include "app/editor/key-picker.h"
#include "app/editor/value-field.h"
#include "app/model/object.h"
#include "app/results/parts.h"
#include "app/studies/form.h"
#include "app/widgets/helpers.h"
#include "formats/decimal.h"
#include "formats/values.h"
#include "formats/vary.h"
#include "report/changes.h"

#define SPACING 6

/* A range becomes a list of at most so many, to be edited. */
#define FIRST_LIST_LENGTH 5

struct _HvAxisRow
{
  GtkBox parent_instance;

  HvSession *session;
  HvAxis axis;
  GError *fault;

  HvKeyPicker *picker;
  GtkToggleButton *as_list;
  GtkWidget *fields; /* holds the check buttons of choices, the list, or the rest */
  GtkEditable *list, *step;
  HvValueField *from, *to;
  GtkLabel *note;
};

G_DEFINE_FINAL_TYPE (HvAxisRow, hv_axis_row, GTK_TYPE_BOX)

static guint edited_signal, remove_signal;

static gboolean
refuse (GError **error, const char *fault)
{
  g_set_error_literal (error, HV_FORMAT_ERROR, HV_FORMAT_ERROR_INVALID, fault);
  return FALSE;
}

static gboolean
read_choices (HvAxisRow *self, HvAxis *axis, GError **error)
{
  int32_t value = 0;

  for (GtkWidget *check = gtk_widget_get_first_child (self->fields); check != NULL;
       check = gtk_widget_get_next_sibling (check), value++)
    if (gtk_check_button_get_active (GTK_CHECK_BUTTON (check)))
      hv_axis_add_value (axis, value);
  return axis->listed > 0 || refuse (error, _ ("tick at least one choice"));
}

static gboolean
read_range (HvAxisRow *self, HvAxis *axis, GError **error)
{
  g_autofree char *step = g_strstrip (g_strdup (gtk_editable_get_text (self->step)));
  HvKeyInfo steps = hv_key_info (axis->key);

  if (hv_value_field_get_fault (self->from) != NULL)
    return refuse (error, hv_value_field_get_fault (self->from));
  if (hv_value_field_get_fault (self->to) != NULL)
    return refuse (error, hv_value_field_get_fault (self->to));
  axis->from = hv_value_field_get_value (self->from);
  axis->to = hv_value_field_get_value (self->to);
  if (axis->from > axis->to)
    return refuse (error, _ ("the range must go from the lower value to the higher"));

  steps.max -= steps.min;
  steps.min = steps.step;
  return *step == '\0' || hv_value_parse_as (&steps, _ ("Step"), step, &axis->step, error);
}

static gboolean
read_fields (HvAxisRow *self, HvAxis *axis, GError **error)
{
  if (hv_axis_is_choice (axis))
    return read_choices (self, axis, error);
  if (self->list != NULL)
    return hv_axis_parse_values (axis->key, gtk_editable_get_text (self->list), axis, error);
  return read_range (self, axis, error);
}

static void
on_edited (HvAxisRow *self)
{
  HvAxis axis = { .key = self->axis.key };

  g_clear_error (&self->fault);
  if (read_fields (self, &axis, &self->fault))
    self->axis = axis;
  g_signal_emit (self, edited_signal, 0);
}

static void
build_choices (HvAxisRow *self)
{
  const HvKeyInfo info = hv_key_info (self->axis.key);

  for (int32_t value = 0; value <= info.max; value++)
    {
      GtkWidget *check = gtk_check_button_new_with_label (_ (info.choices[value].label));

      gtk_check_button_set_active (GTK_CHECK_BUTTON (check),
                                   hv_axis_find_value (&self->axis, value) != HV_NONE);
      gtk_box_append (GTK_BOX (self->fields), check);
      hv_watch (check, "toggled", on_edited, self);
    }
}

static GtkEditable *
new_entry (HvAxisRow *self, const char *name, const char *text, const char *placeholder)
{
  GtkEditable *entry = g_object_new (GTK_TYPE_ENTRY, "text", text, "placeholder-text", placeholder,
                                     "width-chars", 4, "max-width-chars", 4, NULL);

  hv_widget_set_accessible_name (entry, name);
  hv_watch (entry, "changed", on_edited, self);
  return entry;
}

static void
put_under (GtkWidget *line, const char *caption, gpointer control)
{
  GtkWidget *column = hv_box_add_box (line, GTK_ORIENTATION_VERTICAL, 2);

  hv_form_add_note (GTK_BOX (column), caption, "dim-label");
  gtk_box_append (GTK_BOX (column), control);
}

static HvValueField *
add_end (HvAxisRow *self, GtkWidget *line, const char *caption, int32_t value)
{
  HvValueField *field = hv_value_field_new ();

  hv_value_field_set_key (field, self->axis.key, hv_session_get_scenario (self->session), caption);
  hv_value_field_set_value (field, value);
  gtk_widget_set_size_request (GTK_WIDGET (field), -1, -1);
  hv_watch (field, "edited", on_edited, self);
  put_under (line, caption, field);
  return field;
}

static void
build_range (HvAxisRow *self)
{
  GtkWidget *line = hv_box_add_box (self->fields, GTK_ORIENTATION_HORIZONTAL, SPACING);
  char step[HV_DECIMAL_SIZE] = "";

  if (self->axis.step > 0)
    hv_decimal_format (self->axis.step, hv_key_info (self->axis.key).decimals, step);
  self->from = add_end (self, line, _ ("From"), self->axis.from);
  self->to = add_end (self, line, _ ("To"), self->axis.to);
  self->step = new_entry (self, _ ("Step"), step, C_ ("step", "Auto"));
  put_under (line, _ ("Step"), self->step);
}

static void
build_list (HvAxisRow *self)
{
  g_autofree char *values = hv_axis_format_values (&self->axis);

  self->list = new_entry (self, _ ("Values"), values, NULL);
  put_under (self->fields, _ ("Values, with commas between and a decimal point"), self->list);
}

static void
show_axis (HvAxisRow *self, const HvAxis *axis)
{
  self->axis = *axis;
  self->list = NULL;
  g_clear_error (&self->fault);
  hv_box_empty (self->fields);
  hv_key_picker_set_key (self->picker, axis->key);
  gtk_widget_set_visible (GTK_WIDGET (self->as_list), !hv_axis_is_choice (axis));
  gtk_toggle_button_set_active (self->as_list, axis->listed > 0);
  if (hv_axis_is_choice (axis))
    build_choices (self);
  else if (axis->listed > 0)
    build_list (self);
  else
    build_range (self);
}

static void
on_key_chosen (HvAxisRow *self, HvKey key)
{
  const HvAxis whole = hv_axis_new_whole (key, hv_session_get_scenario (self->session));

  show_axis (self, &whole);
  on_edited (self);
}

static void
switch_form (HvAxisRow *self)
{
  const HvAxis few = hv_axis_thin (&self->axis, FIRST_LIST_LENGTH);
  guint count = hv_axis_count_values (&few);
  HvAxis other = { .key = few.key,
                   .from = hv_axis_get_value (&few, 0),
                   .to = hv_axis_get_value (&few, count - 1) };

  for (guint place = 0; self->list == NULL && place < count; place++)
    hv_axis_add_value (&other, hv_axis_get_value (&few, place));
  show_axis (self, &other);
  on_edited (self);
}

static void
ask_to_remove (HvAxisRow *self)
{
  g_signal_emit (self, remove_signal, 0);
}

const HvAxis *
hv_axis_row_get_axis (HvAxisRow *self)
{
  return &self->axis;
}

const char *
hv_axis_row_get_fault (HvAxisRow *self)
{
  return self->fault != NULL ? self->fault->message : NULL;
}

static char *
describe_values (HvAxisRow *self, const HvAxis *settled)
{
  HvKey key = settled->key;
  guint count = hv_axis_count_values (settled);
  g_autofree char *present = hv_key_describe_value (
      key, hv_scenario_get_value (hv_session_get_scenario (self->session), key));

  return g_strdup_printf (
      ngettext ("%'u value. In the scenario: %s", "%'u values. In the scenario: %s", count), count,
      present);
}

void
hv_axis_row_show_settled (HvAxisRow *self, const HvAxis *settled)
{
  g_autofree char *text = self->fault != NULL ? hv_form_make_sentence (self->fault->message)
                                              : describe_values (self, settled);

  hv_label_show (self->note, text);
  hv_widget_set_css_class (self->note, "error", self->fault != NULL);
  hv_widget_set_css_class (self->note, "dim-label", self->fault == NULL);
}

HvAxisRow *
hv_axis_row_new (HvSession *session, const HvAxis *axis)
{
  HvAxisRow *self = g_object_new (HV_TYPE_AXIS_ROW, "orientation", GTK_ORIENTATION_VERTICAL,
                                  "spacing", SPACING, NULL);

  self->session = g_object_ref (session);
  show_axis (self, axis);
  return self;
}

static gboolean
hv_axis_row_grab_focus (GtkWidget *widget)
{
  return gtk_widget_child_focus (HV_AXIS_ROW (widget)->fields, GTK_DIR_TAB_FORWARD);
}

static void
hv_axis_row_finalize (GObject *object)
{
  g_clear_object (&HV_AXIS_ROW (object)->session);
  g_clear_error (&HV_AXIS_ROW (object)->fault);
  G_OBJECT_CLASS (hv_axis_row_parent_class)->finalize (object);
}

static void
hv_axis_row_class_init (HvAxisRowClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = hv_axis_row_finalize;
  GTK_WIDGET_CLASS (klass)->grab_focus = hv_axis_row_grab_focus;
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "axisrow");
  edited_signal = hv_signal_new (HV_TYPE_AXIS_ROW, "edited");
  remove_signal = hv_signal_new (HV_TYPE_AXIS_ROW, "remove");
}

static void
hv_axis_row_init (HvAxisRow *self)
{
  GtkWidget *head = hv_box_add_box (self, GTK_ORIENTATION_HORIZONTAL, 2);

  gtk_widget_add_css_class (GTK_WIDGET (self), "card");
  self->picker = hv_key_picker_new (_ ("Key to Vary"), NULL);
  gtk_widget_set_hexpand (GTK_WIDGET (self->picker), TRUE);
  gtk_box_append (GTK_BOX (head), GTK_WIDGET (self->picker));
  self->as_list = g_object_new (GTK_TYPE_TOGGLE_BUTTON, "icon-name", "view-list-symbolic",
                                "has-frame", FALSE, "tooltip-text", _ ("List the Values"), NULL);
  hv_widget_set_accessible_name (self->as_list, _ ("List the Values"));
  gtk_box_append (GTK_BOX (head), GTK_WIDGET (self->as_list));
  hv_watch (hv_box_add_icon_button (head, "window-close-symbolic", _ ("Remove Key")), "clicked",
            ask_to_remove, self);
  self->fields = hv_box_add_box (self, GTK_ORIENTATION_VERTICAL, 0);
  self->note = hv_form_add_note (GTK_BOX (self), NULL, "dim-label");
  hv_watch (self->picker, "chosen", on_key_chosen, self);
  hv_watch (self->as_list, "clicked", switch_form, self);
}
