#include "app/widgets/unit-chooser.h"

#include <glib/gi18n.h>

#include "app/model/object.h"
#include "app/widgets/helpers.h"

#define HV_TYPE_UNIT_CHOOSER (hv_unit_chooser_get_type ())
G_DECLARE_FINAL_TYPE (HvUnitChooser, hv_unit_chooser, HV, UNIT_CHOOSER, GtkPopover)

struct _HvUnitChooser
{
  GtkPopover parent_instance;

  HvSession *session;
  GtkWidget *search;
  GtkListBox *list;
};

G_DEFINE_FINAL_TYPE (HvUnitChooser, hv_unit_chooser, GTK_TYPE_POPOVER)

static void
add_unit (HvUnitChooser *self, const HvOutlook *outlook, int32_t slot)
{
  g_autofree char *name = hv_outlook_name_unit (outlook, slot);
  g_autofree char *text = outlook->world->units[slot].life == HV_ALIVE
                              ? g_strdup (name)
                              : g_strdup_printf (_ ("%s (destroyed)"), name);

  if (!g_str_match_string (gtk_editable_get_text (GTK_EDITABLE (self->search)), text, TRUE))
    return;

  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", text, "xalign", 0.0, NULL);
  GtkWidget *row = g_object_new (GTK_TYPE_LIST_BOX_ROW, "child", label, NULL);

  hv_widget_set_accessible_name (row, text);
  g_object_set_data (G_OBJECT (row), "slot", GINT_TO_POINTER (slot));
  gtk_list_box_append (self->list, row);
}

/* The list is of the moment when it was opened or searched, so that it keeps still to be read. */
static void
fill (HvUnitChooser *self)
{
  HvOutlook outlook;

  for (GtkListBoxRow *row; (row = gtk_list_box_get_row_at_index (self->list, 0)) != NULL;)
    gtk_list_box_remove (self->list, GTK_WIDGET (row));
  if (!hv_session_get_outlook (self->session, &outlook))
    return;
  for (int32_t life = HV_ALIVE; life <= HV_DESTROYED; life++)
    for (int32_t slot = 0; slot < outlook.world->unit_count; slot++)
      if (outlook.world->units[slot].life == life && hv_outlook_sees (&outlook, slot))
        add_unit (self, &outlook, slot);
}

static void
on_show (HvUnitChooser *self)
{
  gtk_editable_set_text (GTK_EDITABLE (self->search), "");
  fill (self);
  gtk_widget_grab_focus (self->search);
}

static void
choose (HvUnitChooser *self, GtkListBoxRow *row)
{
  hv_session_set_selected (self->session,
                           GPOINTER_TO_INT (g_object_get_data (G_OBJECT (row), "slot")));
  gtk_popover_popdown (GTK_POPOVER (self));
}

static void
choose_first (HvUnitChooser *self)
{
  GtkListBoxRow *row = gtk_list_box_get_row_at_index (self->list, 0);

  if (row != NULL)
    choose (self, row);
}

static gboolean
enter_list (G_GNUC_UNUSED GtkWidget *search, G_GNUC_UNUSED GVariant *arguments, gpointer list)
{
  GtkListBoxRow *row = gtk_list_box_get_row_at_index (list, 0);

  return row != NULL && gtk_widget_grab_focus (GTK_WIDGET (row));
}

GtkWidget *
hv_unit_chooser_new (HvSession *session)
{
  HvUnitChooser *self = g_object_new (HV_TYPE_UNIT_CHOOSER, NULL);
  GtkEventController *keys = gtk_shortcut_controller_new ();

  gtk_shortcut_controller_add_shortcut (
      GTK_SHORTCUT_CONTROLLER (keys),
      gtk_shortcut_new (gtk_keyval_trigger_new (GDK_KEY_Down, 0),
                        gtk_callback_action_new (enter_list, self->list, NULL)));
  gtk_widget_add_controller (self->search, keys);

  self->session = g_object_ref (session);
  g_signal_connect (self, "show", G_CALLBACK (on_show), NULL);
  hv_watch (self->search, "changed", fill, self);
  hv_watch (self->search, "activate", choose_first, self);
  hv_watch (self->search, "stop-search", gtk_popover_popdown, self);
  hv_watch (self->list, "row-activated", choose, self);
  hv_watch (session, "notify::viewer", gtk_popover_popdown, self);
  hv_watch (session, "notify::shown", gtk_popover_popdown, self);
  return GTK_WIDGET (self);
}

static void
hv_unit_chooser_finalize (GObject *object)
{
  g_clear_object (&HV_UNIT_CHOOSER (object)->session);
  G_OBJECT_CLASS (hv_unit_chooser_parent_class)->finalize (object);
}

static void
hv_unit_chooser_class_init (HvUnitChooserClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = hv_unit_chooser_finalize;
}

static void
hv_unit_chooser_init (HvUnitChooser *self)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 6);
  GtkWidget *nothing = gtk_label_new (_ ("No such unit is in sight"));

  self->search = g_object_new (GTK_TYPE_SEARCH_ENTRY, "placeholder-text", _ ("Search units"), NULL);
  self->list = g_object_new (GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_NONE, NULL);
  hv_widget_set_accessible_name (self->search, _ ("Search units"));
  hv_widget_set_accessible_name (self->list, _ ("Units in sight"));
  gtk_widget_add_css_class (GTK_WIDGET (self->list), "unit-list");
  gtk_widget_add_css_class (nothing, "dim-label");
  gtk_list_box_set_placeholder (self->list, nothing);

  GtkWidget *viewport =
      g_object_new (GTK_TYPE_VIEWPORT, "scroll-to-focus", TRUE, "child", self->list, NULL);

  gtk_box_append (GTK_BOX (box), self->search);
  gtk_box_append (GTK_BOX (box), g_object_new (GTK_TYPE_SCROLLED_WINDOW, "hscrollbar-policy",
                                               GTK_POLICY_NEVER, "min-content-height", 300,
                                               "width-request", 280, "child", viewport, NULL));
  gtk_popover_set_child (GTK_POPOVER (self), box);
}
