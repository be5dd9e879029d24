#include <glib/gi18n.h>

#include "app/dialogs.h"
#include "app/model/object.h"
#include "app/results/inner-scroll.h"
#include "app/results/table-view-private.h"
#include "app/widgets/helpers.h"
#include "engine/basics.h"

#define MOST_ROWS_WHOLE 100
#define LONG_HEIGHT 320

/* GTK builds widgets for about so many rows, which would take too long in one frame. */
#define ROWS_BUILT 210
#define ROWS_AT_A_TIME 35

/* Work on a whole table, for a thread. */
typedef struct
{
  HvTable *table;
  int column;
  gboolean is_descending;
  GArray *rows;
} Job;

G_DEFINE_FINAL_TYPE (HvTableView, hv_table_view, ADW_TYPE_BIN)

static guint picked_signal;

static void put_in_order (HvTableView *self);

static void
job_free (gpointer data)
{
  Job *job = data;

  hv_table_unref (job->table);
  g_clear_pointer (&job->rows, g_array_unref);
  g_free (job);
}

static void
start_job (HvTableView *self, Job job, GTaskThreadFunc work, GAsyncReadyCallback done)
{
  g_autoptr (GTask) task = g_task_new (NULL, NULL, done, g_object_ref (self));

  hv_table_ref (job.table);
  g_task_set_task_data (task, g_memdup2 (&job, sizeof job), job_free);
  g_task_run_in_thread (task, work);
}

guint
hv_table_view_row_at (HvTableView *self, guint position)
{
  return self->order != NULL ? self->order[position] : position;
}

void
hv_table_view_pick (HvTableView *self, guint position, gboolean is_activated)
{
  g_clear_handle_id (&self->picking, g_source_remove);
  g_signal_emit (self, picked_signal, 0, (int) hv_table_view_row_at (self, position), is_activated);
}

static void
on_activated (HvTableView *self, guint position)
{
  hv_table_view_pick (self, position, TRUE);
}

static GArray *
list_rows (HvTableView *self, gboolean is_selection)
{
  g_autoptr (GtkBitset) positions =
      is_selection ? gtk_selection_model_get_selection (self->selection)
                   : gtk_bitset_new_range (0, hv_table_count_rows (self->table));
  GArray *rows = g_array_sized_new (FALSE, FALSE, sizeof (guint), 1);
  GtkBitsetIter iter;
  guint position;

  for (gboolean has = gtk_bitset_iter_init_first (&iter, positions, &position); has;
       has = gtk_bitset_iter_next (&iter, &position))
    g_array_append_vals (rows, &(guint){ hv_table_view_row_at (self, position) }, 1);
  return rows;
}

static void
select_rows (HvTableView *self, const GArray *rows)
{
  guint count = hv_table_count_rows (self->table);
  g_autofree guint *position_of = g_new (guint, count);
  g_autoptr (GtkBitset) selected = gtk_bitset_new_empty ();
  g_autoptr (GtkBitset) all = gtk_bitset_new_range (0, count);

  for (guint position = 0; position < count; position++)
    position_of[hv_table_view_row_at (self, position)] = position;
  for (guint i = 0; i < rows->len; i++)
    if (g_array_index (rows, guint, i) < count)
      gtk_bitset_add (selected, position_of[g_array_index (rows, guint, i)]);
  gtk_selection_model_set_selection (self->selection, selected, all);
}

static void
offer_more_rows (GtkWidget *widget)
{
  HvTableView *self = HV_TABLE_VIEW (widget);
  guint count = hv_table_count_rows (self->table);
  guint offered = g_list_model_get_n_items (G_LIST_MODEL (self->places));

  offered = offered < ROWS_BUILT ? MIN (count, offered + ROWS_AT_A_TIME) : count;
  hv_places_set_count (self->places, offered);
  if (offered < count)
    hv_widget_after_layout (self, offer_more_rows);
}

/* Takes the order. */
static void
adopt (HvTableView *self, HvTable *table, guint *order)
{
  g_autoptr (HvTable) old = self->table;
  g_autoptr (GArray) selected = list_rows (self, TRUE);

  self->table = hv_table_ref (table);
  g_free (self->order);
  self->order = order;
  offer_more_rows (GTK_WIDGET (self));
  hv_table_view_fill_cells (self);
  if (selected->len > 0)
    select_rows (self, selected);
}

static void
sort_in_thread (GTask *task, G_GNUC_UNUSED gpointer source, gpointer data,
                G_GNUC_UNUSED GCancellable *cancellable)
{
  const Job *job = data;

  g_task_return_pointer (task, hv_table_sort (job->table, job->column, job->is_descending), g_free);
}

static gboolean
have_same_columns (const HvTable *a, const HvTable *b)
{
  if (hv_table_count_columns (a) != hv_table_count_columns (b))
    return FALSE;
  for (guint i = 0; i < hv_table_count_columns (a); i++)
    if (g_strcmp0 (hv_table_get_column (a, i)->title, hv_table_get_column (b, i)->title) != 0)
      return FALSE;
  return TRUE;
}

static void
on_sorted (G_GNUC_UNUSED GObject *source, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (HvTableView) self = user_data;
  g_autofree guint *order = g_task_propagate_pointer (G_TASK (result), NULL);
  const Job *job = g_task_get_task_data (G_TASK (result));

  self->is_sorting = FALSE;
  if (job->column == self->sort_column && job->is_descending == self->is_descending
      && have_same_columns (job->table, self->table))
    adopt (self, job->table, g_steal_pointer (&order));
  if (self->needs_sorting)
    put_in_order (self);
}

static void
put_in_order (HvTableView *self)
{
  Job job = { self->latest, self->sort_column, self->is_descending, NULL };

  self->needs_sorting = self->is_sorting;
  if (job.column == HV_NONE)
    adopt (self, job.table, NULL);
  else if (hv_table_count_rows (job.table) <= MOST_ROWS_WHOLE)
    adopt (self, job.table, hv_table_sort (job.table, job.column, job.is_descending));
  else if (!self->is_sorting)
    {
      self->is_sorting = TRUE;
      start_job (self, job, sort_in_thread, on_sorted);
    }
}

static void
on_sorter_changed (HvTableView *self)
{
  hv_table_view_read_sorter (self);
  put_in_order (self);
}

static void
start_afresh (HvTableView *self)
{
  gtk_column_view_sort_by_column (self->view, NULL, GTK_SORT_ASCENDING);
  hv_places_set_count (self->places, 0);
  g_clear_pointer (&self->table, hv_table_unref);
  g_clear_pointer (&self->order, g_free);
  self->table = hv_table_ref (self->latest);
  self->sort_column = HV_NONE;
  hv_table_view_build_columns (self);
}

void
hv_table_view_show (HvTableView *self, HvTable *table, const char *accessible_name)
{
  g_autoptr (HvTable) old = self->latest;
  GtkSorter *sorter = gtk_column_view_get_sorter (self->view);

  self->latest = hv_table_ref (table);
  self->is_long = self->fills_room || hv_table_count_rows (table) > MOST_ROWS_WHOLE;
  gtk_scrolled_window_set_policy (self->scroller, GTK_POLICY_AUTOMATIC,
                                  self->is_long ? GTK_POLICY_AUTOMATIC : GTK_POLICY_NEVER);
  gtk_scrolled_window_set_min_content_height (
      self->scroller, self->is_long && !self->fills_room ? LONG_HEIGHT : -1);
  gtk_widget_set_vexpand (GTK_WIDGET (self), self->is_long);
  hv_widget_set_accessible_name (self->view, accessible_name);
  if (old == NULL || !have_same_columns (old, table))
    {
      g_signal_handlers_block_by_func (sorter, on_sorter_changed, self);
      start_afresh (self);
      g_signal_handlers_unblock_by_func (sorter, on_sorter_changed, self);
    }
  put_in_order (self);
}

void
hv_table_view_fill_room (HvTableView *self)
{
  self->fills_room = TRUE;
}

static void
write_in_thread (GTask *task, G_GNUC_UNUSED gpointer source, gpointer data,
                 G_GNUC_UNUSED GCancellable *cancellable)
{
  const Job *job = data;

  g_task_return_pointer (
      task, hv_table_to_text (job->table, (guint *) job->rows->data, job->rows->len), g_free);
}

static void
on_written (G_GNUC_UNUSED GObject *source, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (GtkWidget) widget = user_data;
  g_autofree char *text = g_task_propagate_pointer (G_TASK (result), NULL);
  guint count = ((Job *) g_task_get_task_data (G_TASK (result)))->rows->len;

  gdk_clipboard_set_text (gtk_widget_get_clipboard (widget), text);
  hv_show_toast (widget, ngettext ("%'u row copied", "%'u rows copied", count), count);
}

void
hv_table_view_copy (HvTableView *self, gboolean is_selection)
{
  if (self->table == NULL)
    return;
  start_job (self, (Job){ .table = self->table, .rows = list_rows (self, is_selection) },
             write_in_thread, on_written);
}

HV_WIDGET_ACTION (on_copy)
{
  HvTableView *self = HV_TABLE_VIEW (widget);
  g_autoptr (GtkBitset) selected = gtk_selection_model_get_selection (self->selection);

  hv_table_view_copy (self, !gtk_bitset_is_empty (selected));
}

/* A scrolled window asks its child for a height without giving it a width, so it cannot know how
 * many lines the cells wrap to. */
static int
measure_rows (HvTableView *self, int width)
{
  GtkWidget *header = gtk_widget_get_first_child (GTK_WIDGET (self->view));
  GtkWidget *list = gtk_widget_get_next_sibling (header);
  int total, least, height;

  gtk_widget_measure (header, GTK_ORIENTATION_VERTICAL, -1, &total, NULL, NULL, NULL);
  for (GtkWidget *row = gtk_widget_get_first_child (list); row != NULL;
       row = gtk_widget_get_next_sibling (row))
    {
      gtk_widget_measure (row, GTK_ORIENTATION_HORIZONTAL, -1, &least, NULL, NULL, NULL);
      gtk_widget_measure (row, GTK_ORIENTATION_VERTICAL, MAX (width, least), &height, NULL, NULL,
                          NULL);
      total += height;
    }
  return total;
}

static void
measure (GtkWidget *widget, GtkOrientation orientation, int other, int *least, int *natural,
         G_GNUC_UNUSED int *least_baseline, G_GNUC_UNUSED int *natural_baseline)
{
  HvTableView *self = HV_TABLE_VIEW (widget);

  gtk_widget_measure (GTK_WIDGET (self->scroller), orientation, -1, least, natural, NULL, NULL);
  if (orientation == GTK_ORIENTATION_VERTICAL && other >= 0 && !self->is_long)
    *least = *natural = MAX (*least, measure_rows (self, other));
}

static void
allocate (GtkWidget *widget, int width, int height, int baseline)
{
  gtk_widget_allocate (GTK_WIDGET (HV_TABLE_VIEW (widget)->scroller), width, height, baseline,
                       NULL);
}

static GtkSizeRequestMode
get_request_mode (G_GNUC_UNUSED GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void
hv_table_view_finalize (GObject *object)
{
  HvTableView *self = HV_TABLE_VIEW (object);

  g_clear_handle_id (&self->picking, g_source_remove);
  g_clear_pointer (&self->table, hv_table_unref);
  g_clear_pointer (&self->latest, hv_table_unref);
  g_free (self->chart_name);
  g_free (self->order);
  g_ptr_array_unref (self->columns);
  g_hash_table_unref (self->cells);
  G_OBJECT_CLASS (hv_table_view_parent_class)->finalize (object);
}

static void
hv_table_view_class_init (HvTableViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = hv_table_view_finalize;
  gtk_widget_class_set_css_name (widget_class, "tableview");
  gtk_widget_class_install_action (widget_class, "table.copy", NULL, on_copy);
  hv_widget_class_bind_keys (widget_class, "<Control>c", "table.copy");
  picked_signal = g_signal_new ("picked", HV_TYPE_TABLE_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 2, G_TYPE_INT, G_TYPE_BOOLEAN);
}

static void
hv_table_view_init (HvTableView *self)
{
  self->sort_column = HV_NONE;
  self->columns = g_ptr_array_new_with_free_func (g_object_unref);
  self->cells = g_hash_table_new (NULL, NULL);
  self->places = hv_places_new ();
  self->selection = GTK_SELECTION_MODEL (gtk_multi_selection_new (G_LIST_MODEL (self->places)));
  self->view = GTK_COLUMN_VIEW (gtk_column_view_new (self->selection));
  self->scroller = g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", self->view, NULL);

  gtk_column_view_set_reorderable (self->view, FALSE);
  gtk_widget_add_css_class (GTK_WIDGET (self->view), "data-table");
  adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (self->scroller));
  gtk_widget_set_layout_manager (GTK_WIDGET (self),
                                 gtk_custom_layout_new (get_request_mode, measure, allocate));
  hv_scrolled_window_share_wheel (self->scroller);
  hv_table_view_watch_clicks (self);
  hv_watch (self->view, "activate", on_activated, self);
  hv_watch (gtk_column_view_get_sorter (self->view), "changed", on_sorter_changed, self);
}
