#include "app/editor/key-field.h"

#include <glib/gi18n.h>

#include "app/editor/value-field.h"
#include "app/model/object.h"
#include "app/widgets/helpers.h"
#include "app/widgets/number-field.h"
#include "study/comparison.h"

struct _HvKeyField
{
  AdwBin parent_instance;

  HvDraft *draft;
  HvKey key;
  int arm;
  HvNumberField *number; /* one of these two */
  GtkDropDown *choice;
};

G_DEFINE_FINAL_TYPE (HvKeyField, hv_key_field, ADW_TYPE_BIN)

static char *
name_of (const HvKeyInfo *info)
{
  if (info->side == HV_NONE)
    return g_strdup (_ (info->label));
  /* Translators: a parameter and its side, such as "Tanks (Ember)". */
  return g_strdup_printf (C_ ("parameter", "%s (%s)"), _ (info->label),
                          _ (hv_side_names[info->side].label));
}

static char *
name_in_arm (HvKeyField *self, const HvKeyInfo *info)
{
  g_autofree char *name = name_of (info);

  if (self->arm == HV_NONE)
    return g_steal_pointer (&name);
  /* Translators: a parameter in one of two scenarios, such as "Tanks (Ember) in A". */
  return g_strdup_printf (self->arm == HV_ARM_A ? _ ("%s in A") : _ ("%s in B"), name);
}

static void
refresh (HvKeyField *self)
{
  int32_t value = hv_draft_get (self->draft, self->key);

  hv_widget_set_css_class (self, "changed", !hv_draft_is_default (self->draft, self->key));
  hv_widget_set_css_class (self, "pending", hv_draft_is_pending (self->draft, self->key));
  if (self->choice != NULL)
    {
      const char *help = hv_key_info (self->key).choices[value].help;

      gtk_drop_down_set_selected (self->choice, value);
      gtk_widget_set_tooltip_text (GTK_WIDGET (self->choice), help != NULL ? _ (help) : NULL);
    }
  else if (hv_draft_get_fault (self->draft, self->key) == NULL
           && (hv_number_field_get_value (self->number) != value
               || hv_number_field_get_fault (self->number) != NULL))
    hv_number_field_set_value (self->number, value);
}

static void
on_number_edited (HvKeyField *self)
{
  const char *fault = hv_number_field_get_fault (self->number);
  int32_t value = hv_number_field_get_value (self->number);

  if (fault != NULL)
    hv_draft_set_fault (self->draft, self->key, value, fault);
  else
    hv_draft_set (self->draft, self->key, value);
}

static void
on_chosen (HvKeyField *self)
{
  int32_t value = (int32_t) gtk_drop_down_get_selected (self->choice);

  if (value != hv_draft_get (self->draft, self->key))
    hv_draft_set (self->draft, self->key, value);
}

static GtkDropDown *
build_choice (HvKeyField *self, const HvKeyInfo *info)
{
  GtkDropDown *choice = hv_choice_list_new (info);
  g_autofree char *name = name_in_arm (self, info);

  hv_drop_down_shorten (choice, self->arm == HV_NONE ? -1 : 1);
  hv_widget_set_accessible_name (choice, name);
  return choice;
}

int
hv_key_field_get_arm (HvKeyField *self)
{
  return self->arm;
}

void
hv_key_field_set_key (HvKeyField *self, HvKey key)
{
  HvKeyInfo info = hv_key_info (key);
  g_autofree char *name = name_in_arm (self, &info);
  char key_name[HV_KEY_NAME_SIZE];
  g_autofree char *widget_name =
      g_strconcat (self->arm == HV_ARM_B ? "b:" : "", hv_key_name (key, key_name), NULL);

  /* Its faulty text goes with it. */
  if (self->key != HV_NONE && hv_draft_get_fault (self->draft, self->key) != NULL)
    hv_draft_set (self->draft, self->key, hv_draft_get (self->draft, self->key));

  self->key = key;
  gtk_widget_set_name (GTK_WIDGET (self), widget_name);
  if (self->number != NULL)
    hv_number_field_describe (self->number, &info, name,
                              hv_key_get_increment (key, hv_draft_get_units (self->draft)));
  refresh (self);
}

HvKeyField *
hv_key_field_new (HvDraft *draft, HvKey key, int arm)
{
  HvKeyField *self = g_object_new (HV_TYPE_KEY_FIELD, "valign", GTK_ALIGN_CENTER, NULL);
  HvKeyInfo info = hv_key_info (key);

  self->draft = g_object_ref (draft);
  self->arm = arm;
  if (info.choices != NULL)
    {
      self->choice = build_choice (self, &info);
      adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (self->choice));
      hv_watch (self->choice, "notify::selected", on_chosen, self);
    }
  else
    {
      self->number = g_object_new (HV_TYPE_NUMBER_FIELD, NULL);
      adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (self->number));
      hv_watch (self->number, "edited", on_number_edited, self);
    }
  hv_key_field_set_key (self, key);
  hv_watch (draft, "changed", refresh, self);
  return self;
}

static void
hv_key_field_finalize (GObject *object)
{
  g_clear_object (&HV_KEY_FIELD (object)->draft);
  G_OBJECT_CLASS (hv_key_field_parent_class)->finalize (object);
}

static void
hv_key_field_class_init (HvKeyFieldClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = hv_key_field_finalize;
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "keyfield");
}

static void
hv_key_field_init (HvKeyField *self)
{
  self->key = HV_NONE;
}
