#include "app/widgets/number-field.h"

#include <math.h>

#include "app/model/object.h"
#include "app/widgets/helpers.h"
#include "app/widgets/refusal.h"
#include "formats/values.h"

struct _HvNumberField
{
  AdwBin parent_instance;

  GtkSpinButton *spin; /* its adjustment holds the value from before any typing */
  HvKeyInfo limits;
  char *name;
  int32_t value;
  GError *fault;
  gboolean is_writing, takes_blank;
};

G_DEFINE_FINAL_TYPE (HvNumberField, hv_number_field, ADW_TYPE_BIN)

static guint edited_signal;

static double
scale_of (HvNumberField *self)
{
  return pow (10, self->limits.decimals);
}

static int32_t
settled_value (HvNumberField *self)
{
  return (int32_t) lround (gtk_spin_button_get_value (self->spin) * scale_of (self));
}

static void
write_text (HvNumberField *self)
{
  g_autofree char *text = g_strdup_printf ("%.10g", self->value / scale_of (self));

  self->is_writing = TRUE;
  if (!g_str_equal (gtk_editable_get_text (GTK_EDITABLE (self->spin)), text))
    gtk_editable_set_text (GTK_EDITABLE (self->spin), text);
  self->is_writing = FALSE;
}

static gboolean
is_blank (const char *text)
{
  while (g_unichar_isspace (g_utf8_get_char (text)))
    text = g_utf8_next_char (text);
  return *text == '\0';
}

static void
on_text_changed (HvNumberField *self)
{
  if (self->is_writing)
    return;

  const char *text = gtk_editable_get_text (GTK_EDITABLE (self->spin));

  g_clear_error (&self->fault);
  if (self->takes_blank && is_blank (text))
    self->value = self->limits.min;
  else if (!hv_value_parse_as (&self->limits, self->name, text, &self->value, &self->fault))
    self->value = settled_value (self);
  hv_field_set_refused (self->spin, self->fault != NULL);
  g_signal_emit (self, edited_signal, 0);
}

static int
on_input (HvNumberField *self, double *value)
{
  *value = self->value / scale_of (self);
  return TRUE;
}

/* The spin button asks for text when its value has moved, and when typing ends. */
static gboolean
on_output (HvNumberField *self)
{
  gboolean has_moved = settled_value (self) != self->value;

  if (self->is_writing || (self->fault != NULL && !has_moved))
    return TRUE;

  if (has_moved)
    {
      hv_number_field_set_value (self, settled_value (self));
      g_signal_emit (self, edited_signal, 0);
    }
  else
    write_text (self);
  return TRUE;
}

void
hv_number_field_describe (HvNumberField *self, const HvKeyInfo *limits, const char *name,
                          int32_t increment)
{
  self->limits = *limits;
  g_free (self->name);
  self->name = g_strdup (name);
  hv_widget_set_accessible_name (self->spin, name);

  double scale = scale_of (self);

  self->is_writing = TRUE;
  gtk_spin_button_set_range (self->spin, limits->min / scale, limits->max / scale);
  gtk_spin_button_set_increments (self->spin, increment / scale, 10.0 * increment / scale);
  self->is_writing = FALSE;
  hv_number_field_set_value (self, limits->min);
}

void
hv_number_field_take_unit (HvNumberField *self, const char *unit)
{
  self->limits.unit = unit;
}

void
hv_number_field_take_blank (HvNumberField *self)
{
  self->takes_blank = TRUE;
}

int32_t
hv_number_field_get_most (HvNumberField *self)
{
  return self->limits.max;
}

int32_t
hv_number_field_get_value (HvNumberField *self)
{
  return self->value;
}

const char *
hv_number_field_get_fault (HvNumberField *self)
{
  return self->fault != NULL ? self->fault->message : NULL;
}

void
hv_number_field_set_value (HvNumberField *self, int32_t value)
{
  self->value = value;
  g_clear_error (&self->fault);
  hv_field_set_refused (self->spin, FALSE);
  self->is_writing = TRUE;
  gtk_spin_button_set_value (self->spin, value / scale_of (self));
  write_text (self);
}

static gboolean
hv_number_field_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (HV_NUMBER_FIELD (widget)->spin));
}

static void
hv_number_field_finalize (GObject *object)
{
  HvNumberField *self = HV_NUMBER_FIELD (object);

  g_free (self->name);
  g_clear_error (&self->fault);
  G_OBJECT_CLASS (hv_number_field_parent_class)->finalize (object);
}

static void
hv_number_field_class_init (HvNumberFieldClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = hv_number_field_finalize;
  GTK_WIDGET_CLASS (klass)->grab_focus = hv_number_field_grab_focus;
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "numberfield");
  edited_signal = hv_signal_new (HV_TYPE_NUMBER_FIELD, "edited");
}

static void
hv_number_field_init (HvNumberField *self)
{
  self->spin = g_object_new (GTK_TYPE_SPIN_BUTTON, "width-chars", 3, "max-width-chars", 3, "xalign",
                             1.0, "valign", GTK_ALIGN_CENTER, NULL);
  /* Undo belongs to the model: the text's own would bring back values that nobody typed. */
  gtk_editable_set_enable_undo (GTK_EDITABLE (self->spin), FALSE);
  hv_widget_ignore_scrolling (self->spin);
  hv_watch (self->spin, "changed", on_text_changed, self);
  hv_watch (self->spin, "input", on_input, self);
  hv_watch (self->spin, "output", on_output, self);
  adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (self->spin));
}
