#include "app/results/search-list.h"

#include <glib/gi18n.h>

#include "app/model/object.h"
#include "app/widgets/helpers.h"

#define WIDTH 300
#define HEIGHT 280

#define TITLE_KEY "hv-title"
#define VALUE_KEY "hv-value"

struct _HvSearchList
{
  GtkBox parent_instance;

  GtkEditable *entry;
  GtkListBox *list;
};

G_DEFINE_FINAL_TYPE (HvSearchList, hv_search_list, GTK_TYPE_BOX)

static guint chosen_signal;

static gboolean
matches (GtkListBoxRow *row, gpointer entry)
{
  return g_str_match_string (gtk_editable_get_text (entry),
                             g_object_get_data (G_OBJECT (row), TITLE_KEY), TRUE);
}

static void
choose (HvSearchList *self, GObject *row)
{
  g_signal_emit (self, chosen_signal, 0, GPOINTER_TO_INT (g_object_get_data (row, VALUE_KEY)));
}

static void
choose_first (HvSearchList *self)
{
  GtkListBoxRow *row;

  for (int i = 0; (row = gtk_list_box_get_row_at_index (self->list, i)) != NULL; i++)
    if (matches (row, self->entry))
      {
        choose (self, G_OBJECT (row));
        return;
      }
}

static void
close_popover (GtkWidget *widget)
{
  gtk_popover_popdown (GTK_POPOVER (gtk_widget_get_ancestor (widget, GTK_TYPE_POPOVER)));
}

GtkBox *
hv_search_list_add (HvSearchList *self, int value, const char *title, const char *help)
{
  GtkBox *box = GTK_BOX (gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 6));
  GObject *row = g_object_new (GTK_TYPE_LIST_BOX_ROW, "child", box, "tooltip-text", help, NULL);

  gtk_box_append (box, g_object_new (GTK_TYPE_LABEL, "label", title, "xalign", 0.0, "hexpand", TRUE,
                                     "ellipsize", PANGO_ELLIPSIZE_END, NULL));
  g_object_set_data_full (row, TITLE_KEY, g_strdup (title), g_free);
  g_object_set_data (row, VALUE_KEY, GINT_TO_POINTER (value));
  hv_widget_set_accessible_name (row, title);
  gtk_list_box_append (self->list, GTK_WIDGET (row));
  return box;
}

void
hv_search_list_add_words (GtkBox *row_box, const char *words)
{
  GObject *row = G_OBJECT (gtk_widget_get_parent (GTK_WIDGET (row_box)));
  char *all = g_strjoin (" ", g_object_get_data (row, TITLE_KEY), words, NULL);

  g_object_set_data_full (row, TITLE_KEY, all, g_free);
}

HvSearchList *
hv_search_list_new (const char *prompt)
{
  HvSearchList *self = g_object_new (HV_TYPE_SEARCH_LIST, "orientation", GTK_ORIENTATION_VERTICAL,
                                     "spacing", 6, "width-request", WIDTH, NULL);

  g_object_set (self->entry, "placeholder-text", prompt, NULL);
  hv_widget_set_accessible_name (self->entry, prompt);
  return self;
}

static void
hv_search_list_map (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (hv_search_list_parent_class)->map (widget);
  gtk_editable_set_text (HV_SEARCH_LIST (widget)->entry, "");
  gtk_widget_grab_focus (GTK_WIDGET (HV_SEARCH_LIST (widget)->entry));
}

static void
hv_search_list_class_init (HvSearchListClass *klass)
{
  GTK_WIDGET_CLASS (klass)->map = hv_search_list_map;
  chosen_signal = g_signal_new ("chosen", HV_TYPE_SEARCH_LIST, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 1, G_TYPE_INT);
}

static void
hv_search_list_init (HvSearchList *self)
{
  GtkWidget *nothing = gtk_label_new (_ ("Nothing matches"));

  self->entry = GTK_EDITABLE (gtk_search_entry_new ());
  self->list = g_object_new (GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_NONE, NULL);
  gtk_widget_add_css_class (nothing, "dim-label");
  gtk_widget_add_css_class (GTK_WIDGET (self->list), "unit-list");
  gtk_list_box_set_placeholder (self->list, nothing);
  gtk_list_box_set_filter_func (self->list, matches, self->entry, NULL);
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->entry));
  gtk_box_append (GTK_BOX (self),
                  g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", self->list, "hscrollbar-policy",
                                GTK_POLICY_NEVER, "height-request", HEIGHT, NULL));
  hv_watch (self->entry, "changed", gtk_list_box_invalidate_filter, self->list);
  hv_watch (self->entry, "activate", choose_first, self);
  hv_watch (self->entry, "stop-search", close_popover, self);
  hv_watch (self->list, "row-activated", choose, self);
}

GtkMenuButton *
hv_search_button_new (GtkMenuButtonCreatePopupFunc make_popover, gpointer data)
{
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "ellipsize", PANGO_ELLIPSIZE_END, "xalign", 0.0,
                                   "hexpand", TRUE, NULL);
  GtkMenuButton *button = g_object_new (GTK_TYPE_MENU_BUTTON, "child", label, "always-show-arrow",
                                        TRUE, "hexpand", FALSE, NULL);

  gtk_menu_button_set_create_popup_func (button, make_popover, data, NULL);
  return button;
}

void
hv_search_button_set_title (GtkMenuButton *button, const char *title)
{
  gtk_label_set_text (GTK_LABEL (gtk_menu_button_get_child (button)), title);
  gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  title, -1);
}
