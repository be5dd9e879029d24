/* A table view of a chart's data. A chart may have thousands of marks, so a worker words them. */
#include "app/results/table-view-private.h"

static void tabulate (HvTableView *self);

static void
tabulate_in_thread (GTask *task, G_GNUC_UNUSED gpointer source, gpointer chart,
                    G_GNUC_UNUSED GCancellable *cancellable)
{
  g_task_return_pointer (task, hv_chart_to_table (chart), (GDestroyNotify) hv_table_unref);
}

static void
on_tabulated (G_GNUC_UNUSED GObject *source, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (HvTableView) self = user_data;
  g_autoptr (HvTable) table = g_task_propagate_pointer (G_TASK (result), NULL);
  gboolean is_wanted = gtk_widget_get_root (GTK_WIDGET (self)) != NULL;

  if (is_wanted)
    hv_table_view_show (self, table, self->chart_name);
  if (is_wanted && self->chart != g_task_get_task_data (G_TASK (result)))
    tabulate (self);
  else
    g_clear_pointer (&self->chart, hv_chart_unref);
}

static void
tabulate (HvTableView *self)
{
  g_autoptr (GTask) task = g_task_new (NULL, NULL, on_tabulated, g_object_ref (self));

  g_task_set_task_data (task, hv_chart_ref (self->chart), (GDestroyNotify) hv_chart_unref);
  g_task_run_in_thread (task, tabulate_in_thread);
}

void
hv_table_view_show_chart (HvTableView *self, HvChart *chart, const char *accessible_name)
{
  g_autoptr (HvChart) awaited = self->chart;

  self->chart = hv_chart_ref (chart);
  g_free (self->chart_name);
  self->chart_name = g_strdup (accessible_name);
  if (awaited == NULL)
    tabulate (self);
}
