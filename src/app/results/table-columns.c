/* A table view's columns and cells. */
#include <glib/gi18n.h>

#include "app/model/object.h"
#include "app/results/table-view-private.h"
#include "app/widgets/helpers.h"
#include "chart/direction.h"
#include "engine/basics.h"

/* GTK builds some 200 rows of every column that it is given, whether on screen or not. */
#define MOST_COLUMNS_WHOLE 24
#define FIRST_COLUMNS 8

/* Longer text wraps when room is short. */
#define LEAST_CHARS 28

#define COLUMN_KEY "hv-column"
#define ITEM_KEY "hv-list-item"

static guint
column_of (gpointer object)
{
  return GPOINTER_TO_UINT (g_object_get_data (object, COLUMN_KEY));
}

/* The row takes the focus, so it is the row that must say what its cells hold. */
static void
name_row (HvTableView *self, GtkWidget *first_cell, guint row)
{
  g_autoptr (GString) name = g_string_new (NULL);

  for (guint i = 0; i < self->columns->len; i++)
    if (hv_table_view_shows_column (self, i))
      {
        g_auto (HvTableCell) cell = hv_table_get_cell (self->table, row, i);

        if (cell.text != NULL)
          g_string_append_printf (name, "%s%s: %s", name->len > 0 ? "; " : "",
                                  hv_table_get_column (self->table, i)->title, cell.text);
      }
  hv_list_row_set_accessible_name (first_cell, name->str);
}

static void
fill_cell (HvTableView *self, GtkListItem *item)
{
  GtkLabel *label = GTK_LABEL (gtk_list_item_get_child (item));
  guint position = gtk_list_item_get_position (item);

  if (position >= hv_table_count_rows (self->table))
    return;

  g_auto (HvTableCell) cell =
      hv_table_get_cell (self->table, hv_table_view_row_at (self, position), column_of (item));
  g_autofree char *text = hv_text_keep_order (cell.text != NULL ? cell.text : "");
  gboolean is_wordy = g_utf8_strlen (text, -1) > LEAST_CHARS;

  GtkWidget *holder = gtk_widget_get_parent (GTK_WIDGET (label));

  if (holder != NULL && gtk_widget_get_prev_sibling (holder) == NULL)
    name_row (self, holder, hv_table_view_row_at (self, position));
  hv_list_row_set_accessible_name (label, *text != '\0' ? text : _ ("Empty"));
  hv_widget_set_css_class (label, "marked", cell.is_marked);

  /* GTK's cell asks what width suits its height, and then clips a label that mixes fonts. */
  if (is_wordy && holder != NULL && gtk_widget_get_layout_manager (holder) == NULL)
    gtk_widget_set_layout_manager (holder, gtk_bin_layout_new ());
  if (g_str_equal (gtk_label_get_text (label), text))
    return;
  gtk_label_set_text (label, text);
  gtk_label_set_single_line_mode (label, !is_wordy);
  gtk_label_set_wrap (label, is_wordy);
  gtk_label_set_width_chars (label, is_wordy ? LEAST_CHARS : -1);
}

void
hv_table_view_fill_cells (HvTableView *self)
{
  GHashTableIter iter;
  gpointer item;

  g_hash_table_iter_init (&iter, self->cells);
  while (g_hash_table_iter_next (&iter, &item, NULL))
    fill_cell (self, item);
}

static gboolean
pick_clicked (gpointer user_data)
{
  HvTableView *self = user_data;

  self->picking = 0;
  if (gtk_widget_get_mapped (GTK_WIDGET (self))
      && self->clicked < hv_table_count_rows (self->table))
    hv_table_view_pick (self, self->clicked, FALSE);
  return G_SOURCE_REMOVE;
}

/* A click with Ctrl or Shift only selects. A plain one waits to see if it is half of a double
 * click, since what it opens may move or cover the row. */
static void
on_clicked (HvTableView *self, int presses, double x, double y, GtkEventController *click)
{
  GtkWidget *label = gtk_widget_pick (GTK_WIDGET (self), x, y, GTK_PICK_DEFAULT);
  GtkListItem *item = label != NULL ? g_object_get_data (G_OBJECT (label), ITEM_KEY) : NULL;
  GdkModifierType held = gtk_event_controller_get_current_event_state (click);
  int wait_ms;

  g_clear_handle_id (&self->picking, g_source_remove);
  if (item == NULL || presses != 1 || (held & (GDK_CONTROL_MASK | GDK_SHIFT_MASK)))
    return;
  g_object_get (gtk_widget_get_settings (label), "gtk-double-click-time", &wait_ms, NULL);
  self->clicked = gtk_list_item_get_position (item);
  self->picking = g_timeout_add (wait_ms, pick_clicked, self);
}

void
hv_table_view_watch_clicks (HvTableView *self)
{
  GtkEventController *click = GTK_EVENT_CONTROLLER (gtk_gesture_click_new ());

  gtk_event_controller_set_propagation_phase (click, GTK_PHASE_CAPTURE);
  hv_watch (click, "released", on_clicked, self);
  gtk_widget_add_controller (GTK_WIDGET (self), click);
}

static void
set_up_cell (GtkListItemFactory *factory, GtkListItem *item, HvTableView *self)
{
  guint column = column_of (factory);
  GtkWidget *label = g_object_new (
      GTK_TYPE_LABEL, "xalign", hv_table_get_column (self->table, column)->is_numeric ? 1.0 : 0.0,
      "yalign", 0.0, "wrap-mode", PANGO_WRAP_WORD_CHAR, NULL);

  g_object_set_data (G_OBJECT (item), COLUMN_KEY, GUINT_TO_POINTER (column));
  g_object_set_data (G_OBJECT (label), ITEM_KEY, item);
  gtk_list_item_set_child (item, label);
}

static void
bind_cell (HvTableView *self, GtkListItem *item)
{
  g_hash_table_add (self->cells, item);
  fill_cell (self, item);
}

static void
unbind_cell (HvTableView *self, GtkListItem *item)
{
  g_hash_table_remove (self->cells, item);
}

/* GTK 4.8 does not say which column a view is sorted by. So each column's sorter does nothing but
 * own up, when the view's is asked to compare any two things. */
static int
own_up (gconstpointer first, G_GNUC_UNUSED gconstpointer second, gpointer column)
{
  ((HvTableView *) first)->sort_column = GPOINTER_TO_INT (column);
  return GTK_ORDERING_SMALLER;
}

void
hv_table_view_read_sorter (HvTableView *self)
{
  self->sort_column = HV_NONE;
  self->is_descending =
      gtk_sorter_compare (gtk_column_view_get_sorter (self->view), self, self->places)
      == GTK_ORDERING_LARGER;
}

static GtkColumnViewColumn *
column_new (HvTableView *self, guint index)
{
  GtkListItemFactory *factory = gtk_signal_list_item_factory_new ();
  g_autoptr (GtkSorter) sorter =
      GTK_SORTER (gtk_custom_sorter_new (own_up, GUINT_TO_POINTER (index), NULL));
  GtkColumnViewColumn *column =
      gtk_column_view_column_new (hv_table_get_column (self->table, index)->title, factory);

  g_object_set_data (G_OBJECT (factory), COLUMN_KEY, GUINT_TO_POINTER (index));
  g_signal_connect_object (factory, "setup", G_CALLBACK (set_up_cell), self, G_CONNECT_DEFAULT);
  hv_watch (factory, "bind", bind_cell, self);
  hv_watch (factory, "unbind", unbind_cell, self);
  gtk_column_view_column_set_sorter (column, sorter);
  gtk_column_view_column_set_expand (column, TRUE);
  return column;
}

/* GTK has no call for a heading's tooltip or alignment. */
static void
dress_heading (GtkWidget *heading, const HvColumn *column)
{
  GtkWidget *box = gtk_widget_get_first_child (heading);

  hv_widget_set_accessible_name (heading, column->title);
  gtk_widget_set_tooltip_text (heading, column->help);
  if (!GTK_IS_BOX (box) || !column->is_numeric)
    return;

  /* The arrow goes first, so that the title ends where the numbers do. */
  gtk_widget_set_halign (box, GTK_ALIGN_END);
  gtk_box_reorder_child_after (GTK_BOX (box), gtk_widget_get_last_child (box), NULL);
}

gboolean
hv_table_view_shows_column (HvTableView *self, guint column)
{
  return gtk_column_view_column_get_column_view (self->columns->pdata[column]) != NULL;
}

static void
append_column (HvTableView *self, guint column)
{
  GtkWidget *header = gtk_widget_get_first_child (GTK_WIDGET (self->view));

  hv_widget_set_accessible_name (header, _ ("Column headings"));
  gtk_column_view_append_column (self->view, self->columns->pdata[column]);
  dress_heading (gtk_widget_get_last_child (header), hv_table_get_column (self->table, column));
}

void
hv_table_view_show_column (HvTableView *self, guint column, gboolean is_shown)
{
  if (is_shown == hv_table_view_shows_column (self, column))
    return;
  if (is_shown)
    append_column (self, column);
  else
    gtk_column_view_remove_column (self->view, self->columns->pdata[column]);
}

void
hv_table_view_build_columns (HvTableView *self)
{
  guint count = hv_table_count_columns (self->table);

  for (guint i = 0; i < self->columns->len; i++)
    hv_table_view_show_column (self, i, FALSE);
  g_ptr_array_set_size (self->columns, 0);
  for (guint i = 0; i < count; i++)
    {
      g_ptr_array_add (self->columns, column_new (self, i));
      hv_table_view_show_column (self, i, count <= MOST_COLUMNS_WHOLE || i < FIRST_COLUMNS);
    }
}
