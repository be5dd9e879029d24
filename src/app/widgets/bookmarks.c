#include "app/widgets/bookmarks.h"

#include <glib/gi18n.h>

#include "app/application.h"
#include "app/dialogs.h"
#include "app/model/object.h"
#include "app/results/parts.h"
#include "app/widgets/helpers.h"
#include "app/widgets/refusal.h"
#include "app/window.h"
#include "chart/scale.h"

struct _HvBookmarksButton
{
  AdwBin parent_instance;

  HvSession *session;
  HvViewpoint *viewpoint;
  int renaming; /* the index of the bookmark whose caption is in the entry, or HV_NONE */

  GtkMenuButton *button;
  GtkWidget *popover, *caption, *scroller, *empty;
  GtkButton *confirm;
  GtkLabel *fault;
  GtkListBox *list;
};

G_DEFINE_FINAL_TYPE (HvBookmarksButton, hv_bookmarks_button, ADW_TYPE_BIN)

const char *
hv_bookmark_title (const HvBookmark *bookmark)
{
  return *bookmark->caption != '\0' ? bookmark->caption : _ ("Bookmark");
}

static void
add_row_button (GtkWidget *row, const char *icon, const char *name, const char *action, guint index)
{
  GtkActionable *button = GTK_ACTIONABLE (hv_box_add_icon_button (row, icon, name));

  gtk_actionable_set_action_target (button, "u", index);
  gtk_actionable_set_action_name (button, action);
}

static GtkWidget *
row_new (const HvBookmark *bookmark, guint index)
{
  g_autofree char *time = hv_format_seconds ((double) bookmark->step / HV_STEPS_PER_SECOND);
  g_autofree char *place = g_strdup_printf (_ ("%s · seed %d"), time, bookmark->seed);
  GtkWidget *row = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 0);
  GtkBox *words =
      g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "hexpand", TRUE, NULL);

  gtk_box_append (words, g_object_new (GTK_TYPE_LABEL, "label", hv_bookmark_title (bookmark),
                                       "xalign", 0.0F, "wrap", TRUE, "wrap-mode",
                                       PANGO_WRAP_WORD_CHAR, "max-width-chars", 28, NULL));
  gtk_box_append (words,
                  g_object_new (GTK_TYPE_LABEL, "label", place, "xalign", 0.0F, "css-classes",
                                (const char *[]){ "caption", "dim-label", NULL }, NULL));
  gtk_box_append (GTK_BOX (row), GTK_WIDGET (words));
  add_row_button (row, "document-edit-symbolic", _ ("Rename Bookmark"), "bookmarks.rename", index);
  add_row_button (row, "user-trash-symbolic", _ ("Delete Bookmark"), "bookmarks.delete", index);
  return row;
}

static void
edit_caption (HvBookmarksButton *self, int renaming, const char *text)
{
  self->renaming = renaming;
  gtk_editable_set_text (GTK_EDITABLE (self->caption), text);
  gtk_button_set_label (self->confirm, renaming == HV_NONE ? _ ("Add") : _ ("Rename"));
  gtk_widget_grab_focus (self->caption);
}

static void
refresh (HvBookmarksButton *self)
{
  GtkListBoxRow *row;
  guint count = 0;

  if (!gtk_widget_get_visible (self->popover))
    return;
  edit_caption (self, HV_NONE, "");
  while ((row = gtk_list_box_get_row_at_index (self->list, 0)) != NULL)
    gtk_list_box_remove (self->list, GTK_WIDGET (row));
  for (; hv_bookmarks_get (self->session, count) != NULL; count++)
    gtk_list_box_append (self->list, row_new (hv_bookmarks_get (self->session, count), count));
  gtk_widget_set_visible (self->scroller, count > 0);
  gtk_widget_set_visible (self->empty, count == 0);
}

static void
add (HvBookmarksButton *self, const HvBookmark *bookmark)
{
  if (!hv_bookmarks_add (self->session, bookmark))
    hv_show_toast (GTK_WIDGET (self), _ ("A scenario can have at most %d bookmarks"),
                   HV_MAX_BOOKMARKS);
}

static void
check_caption (HvBookmarksButton *self)
{
  g_autofree char *fault = hv_text_check_length (
      gtk_editable_get_text (GTK_EDITABLE (self->caption)), HV_CAPTION_LENGTH, G_MAXINT);

  hv_label_show (self->fault, fault);
  hv_field_set_refused (self->caption, fault != NULL);
  gtk_widget_set_sensitive (GTK_WIDGET (self->confirm), fault == NULL);
}

static void
confirm (HvBookmarksButton *self)
{
  if (!gtk_widget_get_sensitive (GTK_WIDGET (self->confirm)))
    return;

  HvBookmark present = hv_bookmark_of_present (
      self->session, self->viewpoint, gtk_editable_get_text (GTK_EDITABLE (self->caption)));

  if (self->renaming != HV_NONE)
    {
      hv_bookmarks_rename (self->session, self->renaming, present.caption);
      return;
    }
  gtk_menu_button_popdown (self->button);
  add (self, &present);
}

static void
go_to_row (HvBookmarksButton *self, GtkListBoxRow *row)
{
  gtk_menu_button_popdown (self->button);
  hv_bookmarks_go_to (self->session, self->viewpoint, gtk_list_box_row_get_index (row));
}

HV_WIDGET_ACTION (on_rename)
{
  HvBookmarksButton *self = HV_BOOKMARKS_BUTTON (widget);
  guint index = g_variant_get_uint32 (parameter);
  const HvBookmark *bookmark = hv_bookmarks_get (self->session, index);

  if (bookmark != NULL)
    edit_caption (self, (int) index, bookmark->caption);
}

static void
undo_deletion (GtkWidget *widget, gpointer bookmark)
{
  add (HV_BOOKMARKS_BUTTON (widget), bookmark);
}

HV_WIDGET_ACTION (on_delete)
{
  HvBookmarksButton *self = HV_BOOKMARKS_BUTTON (widget);
  guint index = g_variant_get_uint32 (parameter);
  const HvBookmark *bookmark = hv_bookmarks_get (self->session, index);

  if (bookmark == NULL)
    return;

  HvWorkbench *workbench = hv_window_get_workbench (HV_WINDOW (gtk_widget_get_root (widget)));

  /* It must not come back into another scenario. */
  hv_watch (workbench->document, "replaced", adw_toast_dismiss,
            hv_offer_undo (widget, _ ("Bookmark deleted"), undo_deletion,
                           g_memdup2 (bookmark, sizeof *bookmark), g_free));
  hv_bookmarks_remove (self->session, index);
}

HV_WIDGET_ACTION (on_show)
{
  if (gtk_widget_is_sensitive (widget))
    gtk_menu_button_popup (HV_BOOKMARKS_BUTTON (widget)->button);
}

/* Bookmarks are kept in the user's scenario, and a replay is of another. */
static void
follow_replay (HvBookmarksButton *self)
{
  gtk_widget_set_sensitive (GTK_WIDGET (self), !hv_session_is_replaying (self->session));
}

void
hv_bookmarks_button_bind (HvBookmarksButton *self, HvSession *session, HvViewpoint *viewpoint)
{
  self->session = g_object_ref (session);
  self->viewpoint = g_object_ref (viewpoint);
  hv_watch (session, "notify::scenario", refresh, self);
  hv_watch (session, "notify::shown", follow_replay, self);
  hv_watch (self->popover, "show", refresh, self);
  hv_watch (self->caption, "changed", check_caption, self);
  hv_watch (self->caption, "activate", confirm, self);
  hv_watch (self->confirm, "clicked", confirm, self);
  hv_watch (self->list, "row-activated", go_to_row, self);
}

static void
hv_bookmarks_button_finalize (GObject *object)
{
  g_clear_object (&HV_BOOKMARKS_BUTTON (object)->session);
  g_clear_object (&HV_BOOKMARKS_BUTTON (object)->viewpoint);
  G_OBJECT_CLASS (hv_bookmarks_button_parent_class)->finalize (object);
}

static void
hv_bookmarks_button_class_init (HvBookmarksButtonClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = hv_bookmarks_button_finalize;
  gtk_widget_class_install_action (widget_class, "bookmarks.show", NULL, on_show);
  gtk_widget_class_install_action (widget_class, "bookmarks.rename", "u", on_rename);
  gtk_widget_class_install_action (widget_class, "bookmarks.delete", "u", on_delete);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               HV_RESOURCE_PATH "/widgets/bookmarks.ui");
  gtk_widget_class_bind_template_child (widget_class, HvBookmarksButton, button);
  gtk_widget_class_bind_template_child (widget_class, HvBookmarksButton, popover);
  gtk_widget_class_bind_template_child (widget_class, HvBookmarksButton, caption);
  gtk_widget_class_bind_template_child (widget_class, HvBookmarksButton, confirm);
  gtk_widget_class_bind_template_child (widget_class, HvBookmarksButton, fault);
  gtk_widget_class_bind_template_child (widget_class, HvBookmarksButton, scroller);
  gtk_widget_class_bind_template_child (widget_class, HvBookmarksButton, empty);
  gtk_widget_class_bind_template_child (widget_class, HvBookmarksButton, list);
}

static void
hv_bookmarks_button_init (HvBookmarksButton *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
