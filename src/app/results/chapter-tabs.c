#include "app/results/chapter-tabs.h"

#include <glib/gi18n.h>

#include "app/model/object.h"
#include "app/results/parts.h"
#include "app/widgets/helpers.h"

#define PLACE_KEY "hv-place"

struct _HvChapterTabs
{
  GtkWidget parent_instance;

  HvReading *reading;
  const HvChapterInfo *chapters; /* that the tabs are for */
  gboolean is_refreshing;
  GtkWidget *tabs, *list;
};

G_DEFINE_FINAL_TYPE (HvChapterTabs, hv_chapter_tabs, GTK_TYPE_WIDGET)

static guint
place_of (GtkWidget *tab)
{
  return GPOINTER_TO_UINT (g_object_get_data (G_OBJECT (tab), PLACE_KEY));
}

static void
on_tab_toggled (HvChapterTabs *self, GtkWidget *tab)
{
  if (!self->is_refreshing && gtk_toggle_button_get_active (GTK_TOGGLE_BUTTON (tab)))
    hv_reading_turn_to (self->reading, place_of (tab));
}

static void
on_listed_chosen (HvChapterTabs *self)
{
  if (!self->is_refreshing)
    hv_reading_turn_to (self->reading, gtk_drop_down_get_selected (GTK_DROP_DOWN (self->list)));
}

static void
build_tabs (HvChapterTabs *self)
{
  g_autoptr (GtkStringList) titles = gtk_string_list_new (NULL);

  hv_box_empty (self->tabs);
  for (guint place = 0; self->chapters[place].id != NULL; place++)
    {
      const char *title = _ (self->chapters[place].title);
      GtkWidget *tab = g_object_new (GTK_TYPE_TOGGLE_BUTTON, "label", title, "has-frame", FALSE,
                                     "group", gtk_widget_get_first_child (self->tabs), NULL);

      g_object_set_data (G_OBJECT (tab), PLACE_KEY, GUINT_TO_POINTER (place));
      hv_watch (tab, "toggled", on_tab_toggled, self);
      gtk_box_append (GTK_BOX (self->tabs), tab);
      gtk_string_list_append (titles, title);
    }
  gtk_drop_down_set_model (GTK_DROP_DOWN (self->list), G_LIST_MODEL (titles));
}

static void
refresh (HvChapterTabs *self)
{
  const HvChapterInfo *chapters = hv_reading_list_chapters (self->reading);
  guint place = hv_reading_get_place (self->reading);
  gboolean has_choice = chapters != NULL && chapters[1].id != NULL;

  gtk_widget_set_visible (GTK_WIDGET (self), has_choice);
  if (!has_choice)
    return;

  self->is_refreshing = TRUE;
  if (chapters != self->chapters)
    {
      self->chapters = chapters;
      build_tabs (self);
    }
  for (GtkWidget *tab = gtk_widget_get_first_child (self->tabs); tab != NULL;
       tab = gtk_widget_get_next_sibling (tab))
    if (place_of (tab) == place)
      gtk_toggle_button_set_active (GTK_TOGGLE_BUTTON (tab), TRUE);
  gtk_drop_down_set_selected (GTK_DROP_DOWN (self->list), place);
  self->is_refreshing = FALSE;
}

GtkWidget *
hv_chapter_tabs_new (HvReading *reading)
{
  HvChapterTabs *self = g_object_new (HV_TYPE_CHAPTER_TABS, NULL);

  self->reading = g_object_ref (reading);
  hv_watch (reading, "changed", refresh, self);
  refresh (self);
  return GTK_WIDGET (self);
}

static int
natural_size (GtkWidget *widget, GtkOrientation orientation)
{
  int natural;

  gtk_widget_measure (widget, orientation, -1, NULL, &natural, NULL, NULL);
  return natural;
}

static void
hv_chapter_tabs_measure (GtkWidget *widget, GtkOrientation orientation, G_GNUC_UNUSED int other,
                         int *least, int *natural, G_GNUC_UNUSED int *least_baseline,
                         G_GNUC_UNUSED int *natural_baseline)
{
  HvChapterTabs *self = HV_CHAPTER_TABS (widget);

  *least = natural_size (self->list, orientation);
  *natural = MAX (*least, natural_size (self->tabs, orientation));
  if (orientation == GTK_ORIENTATION_VERTICAL)
    *least = *natural;
}

static void
hv_chapter_tabs_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  HvChapterTabs *self = HV_CHAPTER_TABS (widget);
  gboolean tabs_fit = natural_size (self->tabs, GTK_ORIENTATION_HORIZONTAL) <= width;

  gtk_widget_set_child_visible (self->tabs, tabs_fit);
  gtk_widget_set_child_visible (self->list, !tabs_fit);
  gtk_widget_allocate (tabs_fit ? self->tabs : self->list, width, height, baseline, NULL);
}

static void
hv_chapter_tabs_dispose (GObject *object)
{
  HvChapterTabs *self = HV_CHAPTER_TABS (object);

  g_clear_pointer (&self->tabs, gtk_widget_unparent);
  g_clear_pointer (&self->list, gtk_widget_unparent);
  g_clear_object (&self->reading);
  G_OBJECT_CLASS (hv_chapter_tabs_parent_class)->dispose (object);
}

static void
hv_chapter_tabs_class_init (HvChapterTabsClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = hv_chapter_tabs_dispose;
  widget_class->measure = hv_chapter_tabs_measure;
  widget_class->size_allocate = hv_chapter_tabs_size_allocate;
  gtk_widget_class_set_css_name (widget_class, "chaptertabs");
}

static void
hv_chapter_tabs_init (HvChapterTabs *self)
{
  self->tabs =
      g_object_new (GTK_TYPE_BOX, "spacing", 2, "accessible-role", GTK_ACCESSIBLE_ROLE_GROUP, NULL);
  self->list = g_object_new (GTK_TYPE_DROP_DOWN, "halign", GTK_ALIGN_START, "tooltip-text",
                             _ ("Chapter"), NULL);
  hv_widget_set_accessible_name (self->tabs, _ ("Chapters"));
  hv_widget_set_accessible_name (self->list, _ ("Chapter"));
  gtk_widget_set_parent (self->tabs, GTK_WIDGET (self));
  gtk_widget_set_parent (self->list, GTK_WIDGET (self));
  hv_watch (self->list, "notify::selected", on_listed_chosen, self);
}
