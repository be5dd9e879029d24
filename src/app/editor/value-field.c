#include "app/editor/value-field.h"

#include <glib/gi18n.h>

#include "app/model/object.h"
#include "app/widgets/helpers.h"
#include "app/widgets/number-field.h"
#include "report/changes.h"

#define FIELD_WIDTH 112
#define CHOICE_CHARS 14

struct _HvValueField
{
  AdwBin parent_instance;

  HvNumberField *number; /* at most one of these two */
  GtkDropDown *choice;
  gboolean is_being_set;
};

G_DEFINE_FINAL_TYPE (HvValueField, hv_value_field, ADW_TYPE_BIN)

static guint edited_signal;

/* A statistic can be set to the thousandth, so its buttons move its second digit instead. */
int32_t
hv_key_get_increment (HvKey key, const HvUnitTable *units)
{
  HvKeyInfo info = hv_key_info (key);
  int32_t increment = info.step;

  if (info.stat == HV_NONE)
    return increment;

  int32_t usual = hv_stats_get (&units->types[info.unit_type], info.stat);

  while (increment * 100 <= (usual > 0 ? usual : info.max / 10))
    increment *= 10;
  return increment;
}

GtkDropDown *
hv_choice_list_new (const HvKeyInfo *info)
{
  GtkStringList *labels = gtk_string_list_new (NULL);

  for (int value = 0; value <= info->max; value++)
    gtk_string_list_append (labels, _ (info->choices[value].label));
  return GTK_DROP_DOWN (gtk_drop_down_new (G_LIST_MODEL (labels), NULL));
}

static void
on_edited (HvValueField *self)
{
  if (!self->is_being_set)
    g_signal_emit (self, edited_signal, 0);
}

void
hv_value_field_set_key (HvValueField *self, HvKey key, const HvScenario *scenario, const char *name)
{
  HvKeyInfo info = hv_key_info (key);
  g_autofree char *title = name != NULL ? g_strdup (name) : hv_key_describe (key);

  self->number = NULL;
  self->choice = NULL;
  if (info.choices != NULL)
    {
      self->choice = hv_choice_list_new (&info);
      hv_drop_down_shorten (self->choice, CHOICE_CHARS);
      hv_widget_set_accessible_name (self->choice, title);
      hv_watch (self->choice, "notify::selected", on_edited, self);
      adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (self->choice));
    }
  else
    {
      self->number = g_object_new (HV_TYPE_NUMBER_FIELD, NULL);
      hv_number_field_describe (self->number, &info, title,
                                hv_key_get_increment (key, hv_scenario_get_units (scenario)));
      hv_watch (self->number, "edited", on_edited, self);
      adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (self->number));
    }
  hv_value_field_set_value (self, hv_scenario_get_value (scenario, key));
}

void
hv_value_field_set_value (HvValueField *self, int32_t value)
{
  self->is_being_set = TRUE;
  if (self->choice != NULL)
    gtk_drop_down_set_selected (self->choice, value);
  else
    hv_number_field_set_value (self->number, value);
  self->is_being_set = FALSE;
}

int32_t
hv_value_field_get_value (HvValueField *self)
{
  if (self->choice != NULL)
    return (int32_t) gtk_drop_down_get_selected (self->choice);
  return hv_number_field_get_value (self->number);
}

const char *
hv_value_field_get_fault (HvValueField *self)
{
  return self->number != NULL ? hv_number_field_get_fault (self->number) : NULL;
}

HvValueField *
hv_value_field_new (void)
{
  return g_object_new (HV_TYPE_VALUE_FIELD, "valign", GTK_ALIGN_CENTER, "width-request",
                       FIELD_WIDTH, NULL);
}

static gboolean
hv_value_field_grab_focus (GtkWidget *widget)
{
  GtkWidget *control = adw_bin_get_child (ADW_BIN (widget));

  return control != NULL && gtk_widget_child_focus (control, GTK_DIR_TAB_FORWARD);
}

static void
hv_value_field_class_init (HvValueFieldClass *klass)
{
  GTK_WIDGET_CLASS (klass)->grab_focus = hv_value_field_grab_focus;
  edited_signal = hv_signal_new (HV_TYPE_VALUE_FIELD, "edited");
}

static void
hv_value_field_init (G_GNUC_UNUSED HvValueField *self)
{
}
