#include "app/compare/map-list.h"

#include <glib/gi18n.h>

#include "app/results/parts.h"
#include "study/changes.h"

struct _HvMapList
{
  GtkBox parent_instance;

  GtkWidget *heading, *card;
  GStrv lines;
  char *query;
};

G_DEFINE_FINAL_TYPE (HvMapList, hv_map_list, GTK_TYPE_BOX)

static int
show_matches (HvMapList *self)
{
  gboolean wants_all =
      g_str_match_string (self->query, gtk_label_get_text (GTK_LABEL (self->heading)), TRUE);
  int shown = 0;

  for (GtkWidget *row = gtk_widget_get_first_child (self->card); row != NULL;
       row = gtk_widget_get_next_sibling (row))
    {
      gtk_widget_set_visible (
          row, wants_all
                   || g_str_match_string (self->query, gtk_label_get_text (GTK_LABEL (row)), TRUE));
      shown += gtk_widget_get_visible (row);
    }
  gtk_widget_set_visible (GTK_WIDGET (self), shown > 0);
  return shown;
}

int
hv_map_list_filter (HvMapList *self, const char *query)
{
  g_free (self->query);
  self->query = g_strdup (query);
  return show_matches (self);
}

void
hv_map_list_show (HvMapList *self, HvScenario *a, HvScenario *b)
{
  g_autoptr (GArray) differences = hv_scenario_list_map_changes (a, b);
  g_auto (GStrv) lines =
      hv_map_differences_list (differences, hv_shared_map_get_spec (hv_scenario_get_map (a)),
                               hv_shared_map_get_spec (hv_scenario_get_map (b)));

  if (g_strv_equal ((const char *const *) lines, (const char *const *) self->lines))
    return;
  g_strfreev (self->lines);
  self->lines = g_steal_pointer (&lines);
  hv_box_empty (self->card);
  for (char **line = self->lines; *line != NULL; line++)
    {
      GtkWidget *row = g_object_new (GTK_TYPE_LABEL, "label", *line, "xalign", 0.0, "wrap", TRUE,
                                     "wrap-mode", PANGO_WRAP_WORD_CHAR, NULL);

      gtk_widget_add_css_class (row, "summary-row");
      gtk_box_append (GTK_BOX (self->card), row);
    }
  show_matches (self);
}

HvMapList *
hv_map_list_new (void)
{
  return g_object_new (HV_TYPE_MAP_LIST, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 6,
                       "visible", FALSE, "name", "map-differences", NULL);
}

static void
hv_map_list_finalize (GObject *object)
{
  g_strfreev (HV_MAP_LIST (object)->lines);
  g_free (HV_MAP_LIST (object)->query);
  G_OBJECT_CLASS (hv_map_list_parent_class)->finalize (object);
}

static void
hv_map_list_class_init (HvMapListClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = hv_map_list_finalize;
}

static void
hv_map_list_init (HvMapList *self)
{
  self->lines = g_new0 (char *, 1);
  self->query = g_strdup ("");
  self->heading = g_object_new (GTK_TYPE_LABEL, "label", _ ("Map in B"), "xalign", 0.0, NULL);
  self->card = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);
  gtk_widget_add_css_class (GTK_WIDGET (self), "key-list");
  gtk_widget_add_css_class (self->heading, "group-heading");
  gtk_widget_add_css_class (self->card, "card");
  gtk_box_append (GTK_BOX (self), self->heading);
  gtk_box_append (GTK_BOX (self), self->card);
}
