#include "app/editor/key-row.h"

#include <glib/gi18n.h>

#include "app/editor/key-field.h"
#include "app/model/object.h"
#include "app/widgets/helpers.h"
#include "formats/values.h"

#define SPACING 6

struct _HvKeyRow
{
  GtkBox parent_instance;

  HvDraft *draft;
  int count;
  HvKey keys[HV_SIDE_COUNT];
  HvKeyField *fields[HV_SIDE_COUNT];
  GtkWidget *label, *reset;
};

G_DEFINE_FINAL_TYPE (HvKeyRow, hv_key_row, GTK_TYPE_BOX)

HvKey
hv_key_row_get_key (HvKeyRow *self)
{
  return self->keys[0];
}

gboolean
hv_key_row_is_changed (HvKeyRow *self)
{
  for (int i = 0; i < self->count; i++)
    if (!hv_draft_is_default (self->draft, self->keys[i]))
      return TRUE;
  return FALSE;
}

gboolean
hv_key_row_matches (HvKeyRow *self, const char *query)
{
  HvKeyInfo info = hv_key_info (self->keys[0]);
  g_autoptr (GString) words = g_string_new (NULL);
  char name[HV_KEY_NAME_SIZE];

  g_string_printf (words, "%s %s %s", _ (info.label), _ (info.help),
                   _ (hv_topic_names[info.topic].label));
  if (info.unit_type != HV_NONE)
    g_string_append_printf (words, " %s", _ (hv_unit_types[info.unit_type].name.label));
  for (int i = 0; i < self->count; i++)
    {
      const HvName *choices = hv_key_info (self->keys[i]).choices;

      g_string_append_printf (words, " %s", hv_key_name (self->keys[i], name));
      for (int value = 0; choices != NULL && value <= info.max; value++)
        g_string_append_printf (words, " %s", _ (choices[value].label));
    }
  return g_str_match_string (query, words->str, TRUE);
}

static void
refresh (HvKeyRow *self)
{
  gboolean is_changed = hv_key_row_is_changed (self);

  if (!is_changed && gtk_widget_is_focus (self->reset))
    gtk_widget_child_focus (GTK_WIDGET (self->fields[0]), GTK_DIR_TAB_FORWARD);
  gtk_widget_set_visible (self->reset, is_changed);
}

static void
on_reset (HvKeyRow *self)
{
  hv_draft_reset (self->draft, self->keys[0]);
}

static void
describe (HvKeyRow *self)
{
  HvKeyInfo info = hv_key_info (self->keys[0]);
  g_autofree char *limits = hv_value_describe_limits (&info);
  g_autoptr (GString) tooltip = g_string_new (_ (info.help));
  char name[HV_KEY_NAME_SIZE];

  g_string_append_c (tooltip, '\n');
  if (info.choices == NULL)
    g_string_append_printf (tooltip, _ ("\nAllowed: %s"), limits);
  for (int i = 0; i < self->count; i++)
    g_string_append_printf (tooltip, "\n%s", hv_key_name (self->keys[i], name));
  gtk_widget_set_tooltip_text (self->label, tooltip->str);
}

void
hv_key_row_set_unit_type (HvKeyRow *self, HvUnitType type)
{
  int stat = hv_key_info (self->keys[0]).stat;

  for (int side = 0; side < self->count; side++)
    {
      self->keys[side] = hv_key_for_stat (side, type, stat);
      hv_key_field_set_key (self->fields[side], self->keys[side]);
    }
  describe (self);
  refresh (self);
}

static GtkWidget *
build_title (HvKeyRow *self, const HvKeyInfo *info)
{
  GtkWidget *title = g_object_new (GTK_TYPE_BOX, "hexpand", TRUE, NULL);
  /* The unit of a count only repeats its name. */
  gboolean shows_unit = *info->unit != '\0' && info->topic != HV_TOPIC_FORCES;
  g_autofree char *markup =
      g_markup_printf_escaped (shows_unit ? "%s <span alpha='60%%'>(%s)</span>" : "%s%s",
                               _ (info->label), shows_unit ? _ (info->unit) : "");
  g_autofree char *reset_name = g_strdup_printf (_ ("Reset “%s” to Its Default"), _ (info->label));

  self->label = g_object_new (GTK_TYPE_LABEL, "label", markup, "use-markup", TRUE, "xalign", 0.0,
                              "hexpand", TRUE, "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR,
                              "max-width-chars", 1, NULL);
  self->reset = g_object_new (GTK_TYPE_BUTTON, "icon-name", "edit-undo-symbolic", "has-frame",
                              FALSE, "valign", GTK_ALIGN_CENTER, "tooltip-text", reset_name, NULL);
  gtk_widget_add_css_class (self->reset, "reset");
  hv_widget_set_accessible_name (self->reset, reset_name);
  hv_watch (self->reset, "clicked", on_reset, self);
  gtk_box_append (GTK_BOX (title), self->label);
  gtk_box_append (GTK_BOX (title), self->reset);
  return title;
}

HvKeyRow *
hv_key_row_new (HvDraft *draft, HvKey key, GtkSizeGroup *columns)
{
  HvKeyInfo info = hv_key_info (key);
  /* Two lists of choices need a line to themselves. */
  gboolean is_stacked = info.side != HV_NONE && info.choices != NULL;
  HvKeyRow *self =
      g_object_new (HV_TYPE_KEY_ROW, "spacing", SPACING, "orientation",
                    is_stacked ? GTK_ORIENTATION_VERTICAL : GTK_ORIENTATION_HORIZONTAL, NULL);
  GtkWidget *fields = g_object_new (GTK_TYPE_BOX, "spacing", SPACING, "homogeneous", TRUE,
                                    "hexpand", is_stacked, NULL);

  self->draft = g_object_ref (draft);
  self->count = info.side == HV_NONE ? 1 : HV_SIDE_COUNT;
  self->keys[0] = key;
  self->keys[1] = hv_key_opposite (key);
  for (int i = 0; i < self->count; i++)
    {
      self->fields[i] = hv_key_field_new (draft, self->keys[i]);
      if (self->count > 1)
        gtk_widget_add_css_class (GTK_WIDGET (self->fields[i]), hv_side_names[i].key);
      gtk_box_append (GTK_BOX (fields), GTK_WIDGET (self->fields[i]));
    }
  if (!is_stacked)
    gtk_size_group_add_widget (columns, fields);
  gtk_box_append (GTK_BOX (self), build_title (self, &info));
  gtk_box_append (GTK_BOX (self), fields);

  describe (self);
  refresh (self);
  hv_watch (draft, "changed", refresh, self);
  return self;
}

static void
hv_key_row_finalize (GObject *object)
{
  g_clear_object (&HV_KEY_ROW (object)->draft);
  G_OBJECT_CLASS (hv_key_row_parent_class)->finalize (object);
}

static void
hv_key_row_class_init (HvKeyRowClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = hv_key_row_finalize;
}

static void
hv_key_row_init (HvKeyRow *self)
{
  gtk_widget_add_css_class (GTK_WIDGET (self), "key-row");
}
