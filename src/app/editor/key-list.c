#include "app/editor/key-list.h"

#include <glib/gi18n.h>

#include "app/editor/group.h"
#include "app/editor/key-row.h"
#include "app/model/object.h"
#include "app/widgets/helpers.h"

struct _HvKeyList
{
  GtkBox parent_instance;

  HvDraft *draft, *b;
  GPtrArray *rows;
  GtkBox *cards[HV_TOPIC_COUNT];
  GtkWidget *resources;
  GtkDropDown *unit_type;
  GtkLabel *changed_types;

  char *query;
  gboolean only_changed;
};

G_DEFINE_FINAL_TYPE (HvKeyList, hv_key_list, GTK_TYPE_BOX)

static HvUnitType
shown_type (HvKeyList *self)
{
  return (HvUnitType) gtk_drop_down_get_selected (self->unit_type);
}

static gboolean
type_is_changed (HvKeyList *self, HvUnitType type)
{
  for (int stat = 0; stat < HV_STAT_COUNT; stat++)
    for (int side = 0; side < HV_SIDE_COUNT && hv_stat_applies (type, stat); side++)
      if (hv_key_is_changed (self->draft, self->b, hv_key_for_stat (side, type, stat)))
        return TRUE;
  return FALSE;
}

/* Only one type is on show, so the others' changes are named. */
static void
show_changed_types (HvKeyList *self)
{
  g_autoptr (GString) names = g_string_new (NULL);

  for (HvUnitType type = 0; type < HV_UNIT_TYPE_COUNT; type++)
    if (type_is_changed (self, type))
      g_string_append_printf (names, "%s%s", names->len > 0 ? ", " : "",
                              _ (hv_unit_types[type].name.label));

  g_autofree char *text =
      g_strdup_printf (self->b != NULL ? _ ("Different: %s") : _ ("Changed: %s"), names->str);

  hv_label_show (self->changed_types, names->len > 0 ? text : NULL);
}

static int
show_matches (HvKeyList *self)
{
  int shown[HV_TOPIC_COUNT] = { 0 };
  int total = 0;

  for (guint i = 0; i < self->rows->len; i++)
    {
      HvKeyRow *row = self->rows->pdata[i];
      HvKeyInfo info = hv_key_info (hv_key_row_get_key (row));
      gboolean is_shown = (info.stat == HV_NONE || hv_stat_applies (shown_type (self), info.stat))
                          && (!self->only_changed || hv_key_row_is_changed (row))
                          && hv_key_row_matches (row, self->query);

      gtk_widget_set_visible (GTK_WIDGET (row), is_shown);
      shown[info.topic] += is_shown;
      total += is_shown;
    }

  /* The list of types must not vanish from under the user who is choosing from it. */
  shown[HV_TOPIC_UNITS] += gtk_widget_get_focus_child (GTK_WIDGET (self->unit_type)) != NULL;
  for (int topic = 0; topic < HV_TOPIC_COUNT; topic++)
    gtk_widget_set_visible (gtk_widget_get_parent (GTK_WIDGET (self->cards[topic])),
                            shown[topic] > 0);
  gtk_widget_set_visible (self->resources, *self->query == '\0' && !self->only_changed);
  return total;
}

static void
on_type_chosen (HvKeyList *self)
{
  for (guint i = 0; i < self->rows->len; i++)
    {
      int stat = hv_key_info (hv_key_row_get_key (self->rows->pdata[i])).stat;

      if (stat != HV_NONE && hv_stat_applies (shown_type (self), stat))
        hv_key_row_set_unit_type (self->rows->pdata[i], shown_type (self));
    }
  show_matches (self);
}

/* The type that the filter asks for; failing that, the one on show. */
static HvUnitType
wanted_type (HvKeyList *self)
{
  HvUnitType wanted = shown_type (self);
  size_t longest = 0;

  for (HvUnitType type = 0; type < HV_UNIT_TYPE_COUNT; type++)
    {
      const char *names[] = { hv_unit_types[type].name.key, _ (hv_unit_types[type].name.label) };

      for (gsize i = 0; i < G_N_ELEMENTS (names); i++)
        if (strlen (names[i]) > longest && g_str_match_string (names[i], self->query, TRUE))
          {
            wanted = type;
            longest = strlen (names[i]);
          }
      if (longest == 0 && self->only_changed && !type_is_changed (self, wanted)
          && type_is_changed (self, type))
        wanted = type;
    }
  return wanted;
}

int
hv_key_list_filter (HvKeyList *self, const char *query, gboolean only_changed)
{
  g_free (self->query);
  self->query = g_strdup (query);
  self->only_changed = only_changed;
  gtk_drop_down_set_selected (self->unit_type, wanted_type (self));
  return show_matches (self);
}

static void
add_row (HvKeyList *self, HvKey key, const HvEditorSubject *subject)
{
  HvKeyRow *row = hv_key_row_new (subject, key);

  g_ptr_array_add (self->rows, row);
  gtk_box_append (self->cards[hv_key_info (key).topic], GTK_WIDGET (row));
}

static void
add_statistics (HvKeyList *self, const HvEditorSubject *subject)
{
  GtkStringList *names = gtk_string_list_new (NULL);
  GtkWidget *chooser = gtk_box_new (GTK_ORIENTATION_VERTICAL, 6);

  for (HvUnitType type = 0; type < HV_UNIT_TYPE_COUNT; type++)
    gtk_string_list_append (names, _ (hv_unit_types[type].name.label));
  self->unit_type = GTK_DROP_DOWN (gtk_drop_down_new (G_LIST_MODEL (names), NULL));
  self->changed_types = g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "wrap", TRUE, NULL);
  hv_widget_set_accessible_name (self->unit_type, _ ("Unit type"));
  gtk_widget_add_css_class (GTK_WIDGET (self->changed_types), "caption");
  gtk_widget_add_css_class (chooser, "key-row");
  gtk_box_append (GTK_BOX (chooser), GTK_WIDGET (self->unit_type));
  gtk_box_append (GTK_BOX (chooser), GTK_WIDGET (self->changed_types));
  gtk_box_append (self->cards[HV_TOPIC_UNITS], chooser);

  for (int stat = 0; stat < HV_STAT_COUNT; stat++)
    {
      HvUnitType type = 0;

      while (!hv_stat_applies (type, stat))
        type++;
      add_row (self, hv_key_for_stat (HV_ATTACKER, type, stat), subject);
    }
  hv_watch (self->unit_type, "notify::selected", on_type_chosen, self);
}

static gboolean
topic_has_sides (HvTopic topic)
{
  for (HvKey key = 0; key < HV_PARAM_KEY_COUNT; key++)
    if (hv_key_info (key).topic == topic && hv_key_info (key).side != HV_NONE)
      return TRUE;
  return topic == HV_TOPIC_UNITS;
}

HvKeyList *
hv_key_list_new (HvDraft *draft, HvDraft *b)
{
  static const int order[] = { HV_ATTACKER, HV_NONE };
  HvKeyList *self =
      g_object_new (HV_TYPE_KEY_LIST, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 14, NULL);
  g_autoptr (GtkSizeGroup) columns = gtk_size_group_new (GTK_SIZE_GROUP_HORIZONTAL);
  HvEditorSubject subject = { draft, b, columns };

  self->draft = g_object_ref (draft);
  g_set_object (&self->b, b);
  self->resources = hv_editor_add_resources (GTK_BOX (self), &subject);
  for (HvTopic topic = 0; topic < HV_TOPIC_COUNT; topic++)
    self->cards[topic] = hv_editor_add_group (
        GTK_BOX (self), &subject, _ (hv_topic_names[topic].label), topic_has_sides (topic));

  /* Rows with sides come first, under the heading that names them. */
  for (gsize i = 0; i < G_N_ELEMENTS (order); i++)
    for (HvKey key = 0; key < HV_PARAM_KEY_COUNT; key++)
      if (hv_key_info (key).side == order[i])
        add_row (self, key, &subject);
  add_statistics (self, &subject);

  /* Two scenarios' totals are long, and would push the first field out of sight. */
  if (b != NULL)
    {
      gtk_box_reorder_child_after (GTK_BOX (self), self->resources,
                                   gtk_widget_get_last_child (GTK_WIDGET (self)));
      hv_watch (b, "changed", show_changed_types, self);
    }
  hv_watch (draft, "changed", show_changed_types, self);
  show_changed_types (self);
  show_matches (self);
  return self;
}

static void
hv_key_list_finalize (GObject *object)
{
  HvKeyList *self = HV_KEY_LIST (object);

  g_free (self->query);
  g_ptr_array_unref (self->rows);
  g_clear_object (&self->draft);
  g_clear_object (&self->b);
  G_OBJECT_CLASS (hv_key_list_parent_class)->finalize (object);
}

static void
hv_key_list_class_init (HvKeyListClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = hv_key_list_finalize;
}

static void
hv_key_list_init (HvKeyList *self)
{
  self->rows = g_ptr_array_new ();
  self->query = g_strdup ("");
  gtk_widget_add_css_class (GTK_WIDGET (self), "key-list");
}
