#include "app/editor/key-row.h"

#include <glib/gi18n.h>

#include "app/editor/key-field.h"
#include "app/editor/key-pair.h"
#include "app/model/object.h"
#include "app/widgets/helpers.h"
#include "formats/values.h"

#define SPACING 6

struct _HvKeyRow
{
  GtkBox parent_instance;

  HvDraft *draft, *b;
  int count;
  HvKey keys[HV_SIDE_COUNT];
  HvKeyField *fields[HV_SIDE_COUNT]; /* without B */
  HvKeyPair *pairs[HV_SIDE_COUNT];   /* with B */
  GtkWidget *label, *reset;
};

G_DEFINE_FINAL_TYPE (HvKeyRow, hv_key_row, GTK_TYPE_BOX)

HvKey
hv_key_row_get_key (HvKeyRow *self)
{
  return self->keys[0];
}

gboolean
hv_key_is_changed (HvDraft *draft, HvDraft *b, HvKey key)
{
  return b != NULL ? hv_key_differs (draft, b, key) : !hv_draft_is_default (draft, key);
}

gboolean
hv_key_row_is_changed (HvKeyRow *self)
{
  for (int i = 0; i < self->count; i++)
    if (hv_key_is_changed (self->draft, self->b, self->keys[i]))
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
      if (self->b != NULL)
        hv_key_pair_set_key (self->pairs[side], self->keys[side]);
      else
        hv_key_field_set_key (self->fields[side], self->keys[side]);
    }
  describe (self);
  if (self->reset != NULL)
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

  self->label = g_object_new (GTK_TYPE_LABEL, "label", markup, "use-markup", TRUE, "xalign", 0.0,
                              "hexpand", TRUE, "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR,
                              "max-width-chars", 1, NULL);
  gtk_box_append (GTK_BOX (title), self->label);
  return title;
}

static void
add_reset (HvKeyRow *self, const HvKeyInfo *info)
{
  g_autofree char *reset_name = g_strdup_printf (_ ("Reset “%s” to Its Default"), _ (info->label));

  self->reset = g_object_new (GTK_TYPE_BUTTON, "icon-name", "edit-undo-symbolic", "has-frame",
                              FALSE, "valign", GTK_ALIGN_CENTER, "tooltip-text", reset_name, NULL);
  gtk_widget_add_css_class (self->reset, "reset");
  hv_widget_set_accessible_name (self->reset, reset_name);
  hv_watch (self->reset, "clicked", on_reset, self);
  gtk_box_append (GTK_BOX (gtk_widget_get_parent (self->label)), self->reset);
  hv_watch (self->draft, "changed", refresh, self);
  refresh (self);
}

static GtkWidget *
build_fields (HvKeyRow *self, const HvKeyInfo *info, GtkSizeGroup *columns)
{
  /* Two lists of choices need a line to themselves. */
  gboolean is_stacked = info->side != HV_NONE && info->choices != NULL;
  GtkWidget *fields = g_object_new (GTK_TYPE_BOX, "spacing", SPACING, "homogeneous", TRUE,
                                    "hexpand", is_stacked, NULL);

  for (int i = 0; i < self->count; i++)
    {
      self->fields[i] = hv_key_field_new (self->draft, self->keys[i], HV_NONE);
      if (self->count > 1)
        gtk_widget_add_css_class (GTK_WIDGET (self->fields[i]), hv_side_names[i].key);
      gtk_box_append (GTK_BOX (fields), GTK_WIDGET (self->fields[i]));
    }
  if (is_stacked)
    gtk_orientable_set_orientation (GTK_ORIENTABLE (self), GTK_ORIENTATION_VERTICAL);
  else
    gtk_size_group_add_widget (columns, fields);
  return fields;
}

static GtkWidget *
build_pairs (HvKeyRow *self)
{
  GtkWidget *lines = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);

  gtk_widget_set_valign (lines, GTK_ALIGN_CENTER);
  for (int i = 0; i < self->count; i++)
    {
      self->pairs[i] = hv_key_pair_new (self->draft, self->b, self->keys[i]);
      gtk_box_append (GTK_BOX (lines), GTK_WIDGET (self->pairs[i]));
    }
  return lines;
}

HvKeyRow *
hv_key_row_new (const HvEditorSubject *subject, HvKey key)
{
  HvKeyInfo info = hv_key_info (key);
  HvKeyRow *self = g_object_new (HV_TYPE_KEY_ROW, "spacing", SPACING, NULL);

  self->draft = g_object_ref (subject->draft);
  g_set_object (&self->b, subject->b);
  self->count = info.side == HV_NONE ? 1 : HV_SIDE_COUNT;
  self->keys[0] = key;
  self->keys[1] = hv_key_opposite (key);
  if (self->b != NULL)
    {
      /* A horizontal box would line up baselines, and newer GTK then mismeasures the grid. */
      gtk_orientable_set_orientation (GTK_ORIENTABLE (self), GTK_ORIENTATION_VERTICAL);
      gtk_box_append (GTK_BOX (self),
                      hv_editor_join (build_title (self, &info), build_pairs (self)));
    }
  else
    {
      gtk_box_append (GTK_BOX (self), build_title (self, &info));
      gtk_box_append (GTK_BOX (self), build_fields (self, &info, subject->columns));
      add_reset (self, &info);
    }
  describe (self);
  return self;
}

static void
hv_key_row_finalize (GObject *object)
{
  g_clear_object (&HV_KEY_ROW (object)->draft);
  g_clear_object (&HV_KEY_ROW (object)->b);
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
