#include "app/results/exhibit-view.h"

#include <glib/gi18n.h>

#include "app/dialogs.h"
#include "app/model/object.h"
#include "app/results/chart-area.h"
#include "app/results/exhibit-export.h"
#include "app/results/parts.h"
#include "app/results/table-view.h"
#include "app/results/wrap-box.h"
#include "app/widgets/helpers.h"
#include "app/widgets/inner-buttons.h"
#include "chart/direction.h"

#define FIGURE_CHARS 17

struct _HvExhibitView
{
  GtkBox parent_instance;

  HvExhibit *exhibit;
  GtkWidget *heading;
  GtkLabel *title, *text, *caption;

  /* As its kind needs. */
  HvChartArea *chart;
  HvTableView *table;
  GtkWidget *columns_button, *figures;
  GtkPicture *picture;
};

G_DEFINE_FINAL_TYPE (HvExhibitView, hv_exhibit_view, GTK_TYPE_BOX)

static guint picked_signal;

static const char *
title_of (HvExhibitView *self)
{
  return self->exhibit->title != NULL ? self->exhibit->title : _ ("Results");
}

static void
on_spot_picked (HvExhibitView *self, int spot)
{
  g_signal_emit (self, picked_signal, 0, spot, TRUE);
}

/* The rows of a chart's table are not its spots. */
static void
on_row_picked (HvExhibitView *self, int row, gboolean is_activated)
{
  if (self->chart == NULL && self->exhibit->find_runs != NULL)
    g_signal_emit (self, picked_signal, 0, row, is_activated);
}

static gboolean
shows_table (HvExhibitView *self)
{
  return self->table != NULL && gtk_widget_get_visible (GTK_WIDGET (self->table));
}

static void
add_table (HvExhibitView *self)
{
  self->table = g_object_new (HV_TYPE_TABLE_VIEW, NULL);
  self->columns_button = hv_table_view_new_columns_button (self->table);
  gtk_box_insert_child_after (GTK_BOX (self), GTK_WIDGET (self->table), self->heading);
  gtk_box_insert_child_after (GTK_BOX (self->heading), self->columns_button,
                              GTK_WIDGET (self->title));
  hv_watch (self->table, "picked", on_row_picked, self);
}

static void
show_chart (HvExhibitView *self)
{
  hv_chart_area_show (self->chart, self->exhibit->chart, self->exhibit->find_runs != NULL);
  hv_chart_area_set_title (self->chart, title_of (self));
  if (shows_table (self))
    hv_table_view_show_chart (self->table, self->exhibit->chart, title_of (self));
}

static GtkWidget *
add_figure (GtkWidget *figures)
{
  GtkWidget *tile = hv_box_add_box (figures, GTK_ORIENTATION_VERTICAL, 0);

  gtk_widget_set_hexpand (tile, TRUE);
  gtk_widget_add_css_class (tile, "card");
  g_object_set (hv_box_add_paragraph (tile, "caption-heading"), "max-width-chars", FIGURE_CHARS,
                "width-chars", FIGURE_CHARS, NULL);
  hv_box_add_paragraph (tile, "figure numeric");
  gtk_label_set_max_width_chars (hv_box_add_paragraph (tile, "caption dim-label numeric"),
                                 FIGURE_CHARS);
  return tile;
}

static void
show_figure (GtkWidget *tile, const HvTable *table, guint row)
{
  GtkWidget *label = gtk_widget_get_first_child (tile);

  for (guint column = 0; label != NULL && column < hv_table_count_columns (table); column++)
    {
      g_auto (HvTableCell) cell = hv_table_get_cell (table, row, column);

      hv_label_show (GTK_LABEL (label), cell.text);
      hv_widget_set_css_class (label, "marked", cell.is_marked);
      label = gtk_widget_get_next_sibling (label);
    }
}

static void
show_figures (HvExhibitView *self)
{
  const HvTable *table = self->exhibit->table;
  GtkWidget *tile = gtk_widget_get_first_child (self->figures);

  for (guint row = 0; row < hv_table_count_rows (table) || tile != NULL; row++)
    {
      if (tile == NULL)
        tile = add_figure (self->figures);
      gtk_widget_set_visible (tile, row < hv_table_count_rows (table));
      if (row < hv_table_count_rows (table))
        show_figure (tile, table, row);
      tile = gtk_widget_get_next_sibling (tile);
    }
}

void
hv_exhibit_view_show (HvExhibitView *self, HvExhibit *exhibit)
{
  g_autoptr (HvExhibit) old = self->exhibit;
  g_autofree char *text = hv_text_keep_order (exhibit->text);
  g_autofree char *caption = hv_text_keep_order (exhibit->caption);

  self->exhibit = hv_exhibit_ref (exhibit);
  hv_label_printf (self->title, "%s", exhibit->title != NULL ? exhibit->title : "");
  gtk_widget_set_visible (self->heading, exhibit->title != NULL
                                             || gtk_widget_get_last_child (self->heading)
                                                    != GTK_WIDGET (self->title));
  hv_label_show (self->text, exhibit->kind == HV_EXHIBIT_COMMAND ? exhibit->text : text);
  hv_label_show (self->caption, caption);
  if (self->chart != NULL)
    show_chart (self);
  else if (self->table != NULL)
    hv_table_view_show (self->table, exhibit->table, title_of (self));
  else if (self->figures != NULL)
    show_figures (self);
  else if (self->picture != NULL)
    {
      g_autoptr (GdkTexture) texture = hv_texture_new_for_image (exhibit->picture);

      gtk_picture_set_paintable (self->picture, GDK_PAINTABLE (texture));
      gtk_picture_set_alternative_text (self->picture, title_of (self));
    }
}

HvExhibit *
hv_exhibit_view_get_exhibit (HvExhibitView *self)
{
  return self->exhibit;
}

static void
copy (HvExhibitView *self)
{
  if (shows_table (self))
    hv_table_view_copy (self->table, FALSE);
  else if (self->chart != NULL)
    hv_exhibit_copy_image (self->exhibit, GTK_WIDGET (self));
  else if (self->exhibit->text != NULL)
    {
      gdk_clipboard_set_text (gtk_widget_get_clipboard (GTK_WIDGET (self)), self->exhibit->text);
      hv_show_toast (GTK_WIDGET (self), _ ("Copied"));
    }
}

HV_WIDGET_ACTION (on_copy) { copy (HV_EXHIBIT_VIEW (widget)); }

HV_WIDGET_ACTION (on_save)
{
  hv_exhibit_save_as (HV_EXHIBIT_VIEW (widget)->exhibit, g_variant_get_string (parameter, NULL),
                      widget);
}

static void
on_as_table_changed (GSimpleAction *action, GVariant *state, gpointer user_data)
{
  HvExhibitView *self = user_data;
  gboolean is_table = g_variant_get_boolean (state);

  g_simple_action_set_state (action, state);
  if (self->table == NULL)
    add_table (self);
  gtk_widget_set_visible (GTK_WIDGET (self->chart), !is_table);
  gtk_widget_set_visible (GTK_WIDGET (self->table), is_table);
  gtk_widget_set_visible (self->columns_button, is_table);
  show_chart (self);
}

static void
add_menu (HvExhibitView *self)
{
  g_autoptr (GMenu) menu = g_menu_new ();
  g_autoptr (GMenuModel) formats = hv_exhibit_list_formats ("exhibit.save");
  g_autofree char *name = g_strdup_printf (_ ("Menu of “%s”"), title_of (self));

  g_menu_append (menu, _ ("_Copy"), "exhibit.copy");
  if (self->chart != NULL)
    g_menu_append (menu, _ ("Show as _Table"), "chart.as-table");
  g_menu_append_section (menu, NULL, formats);
  gtk_box_append (GTK_BOX (self->heading),
                  g_object_new (GTK_TYPE_MENU_BUTTON, "icon-name", "view-more-symbolic",
                                "menu-model", menu, "has-frame", FALSE, "valign", GTK_ALIGN_START,
                                "tooltip-text", name, NULL));
  hv_name_inner_buttons (self->heading);
}

static void
add_chart (HvExhibitView *self)
{
  static const GActionEntry as_table = { .name = "as-table",
                                         .state = "false",
                                         .change_state = on_as_table_changed };
  g_autoptr (GSimpleActionGroup) group = g_simple_action_group_new ();

  g_action_map_add_action_entries (G_ACTION_MAP (group), &as_table, 1, self);
  gtk_widget_insert_action_group (GTK_WIDGET (self), "chart", G_ACTION_GROUP (group));
  self->chart = g_object_new (HV_TYPE_CHART_AREA, NULL);
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->chart));
  hv_watch (self->chart, "picked", on_spot_picked, self);
}

static void
add_body (HvExhibitView *self, HvExhibitKind kind)
{
  if (kind == HV_EXHIBIT_CHART)
    add_chart (self);
  else if (kind == HV_EXHIBIT_TABLE)
    add_table (self);
  else if (kind == HV_EXHIBIT_FIGURES)
    gtk_box_append (GTK_BOX (self), self->figures = hv_wrap_box_new ());
  else if (kind == HV_EXHIBIT_PICTURE)
    gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->picture = GTK_PICTURE (gtk_picture_new ())));

  if (kind == HV_EXHIBIT_CHART || kind == HV_EXHIBIT_TABLE)
    add_menu (self);
  else if (kind == HV_EXHIBIT_COMMAND)
    hv_watch (hv_box_add_icon_button (self->heading, "edit-copy-symbolic", _ ("Copy Command")),
              "clicked", copy, self);
}

GtkWidget *
hv_exhibit_view_new (HvExhibit *exhibit)
{
  static const char *const classes[][3] = {
    [HV_EXHIBIT_FINDING] = { "finding" }, [HV_EXHIBIT_TEXT] = { "paragraph" },
    [HV_EXHIBIT_NOTICE] = { "caution" },  [HV_EXHIBIT_COMMAND] = { "card", "command" },
    [HV_EXHIBIT_FIGURES] = { "figures" }, [HV_EXHIBIT_CHART] = { "card" },
    [HV_EXHIBIT_TABLE] = { "card" },      [HV_EXHIBIT_PICTURE] = { "card" },
  };
  HvExhibitView *self =
      g_object_new (HV_TYPE_EXHIBIT_VIEW, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 6,
                    "name", exhibit->id, "css-classes", classes[exhibit->kind], NULL);

  self->exhibit = hv_exhibit_ref (exhibit);
  self->heading = hv_box_add_box (self, GTK_ORIENTATION_HORIZONTAL, 3);
  self->title = hv_box_add_paragraph (self->heading, "heading");
  self->text = hv_box_add_paragraph (self, "words");
  gtk_widget_set_hexpand (GTK_WIDGET (self->title), TRUE);
  gtk_label_set_selectable (self->text, TRUE);
  add_body (self, exhibit->kind);
  self->caption = hv_box_add_paragraph (self, "remark dim-label");
  hv_exhibit_view_show (self, exhibit);
  return GTK_WIDGET (self);
}

static void
hv_exhibit_view_finalize (GObject *object)
{
  g_clear_pointer (&HV_EXHIBIT_VIEW (object)->exhibit, hv_exhibit_unref);
  G_OBJECT_CLASS (hv_exhibit_view_parent_class)->finalize (object);
}

static void
hv_exhibit_view_class_init (HvExhibitViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = hv_exhibit_view_finalize;
  gtk_widget_class_set_css_name (widget_class, "exhibit");
  gtk_widget_class_install_action (widget_class, "exhibit.copy", NULL, on_copy);
  gtk_widget_class_install_action (widget_class, "exhibit.save", "s", on_save);
  hv_widget_class_bind_keys (widget_class, "<Control>c", "exhibit.copy");
  picked_signal = g_signal_new ("picked", HV_TYPE_EXHIBIT_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 2, G_TYPE_INT, G_TYPE_BOOLEAN);
}

static void
hv_exhibit_view_init (G_GNUC_UNUSED HvExhibitView *self)
{
}
