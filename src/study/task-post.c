#include "study/task-post.h"

#define POSTED_KEY "hv-posted"

/* Sources of one priority run in the order attached, so no update can follow the task's result. */
void
hv_task_post (GTask *task, GSourceFunc deliver, gpointer data, GDestroyNotify free_data)
{
  GSource *last = g_object_get_data (G_OBJECT (task), POSTED_KEY);

  if (last != NULL && !g_source_is_destroyed (last))
    {
      free_data (data);
      return;
    }

  GSource *source = g_idle_source_new ();

  g_object_set_data_full (G_OBJECT (task), POSTED_KEY, source, (GDestroyNotify) g_source_unref);
  g_source_set_priority (source, g_task_get_priority (task));
  g_source_set_callback (source, deliver, data, free_data);
  g_source_attach (source, g_task_get_context (task));
}
