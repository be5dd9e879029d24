#include "study/task-post.h"

/* Sources of one priority run in the order attached, so no update can follow the task's result. */
void
hv_task_post (GTask *task, GSourceFunc deliver, gpointer data, GDestroyNotify free_data)
{
  g_autoptr (GSource) source = g_idle_source_new ();

  g_source_set_priority (source, g_task_get_priority (task));
  g_source_set_callback (source, deliver, data, free_data);
  g_source_attach (source, g_task_get_context (task));
}
