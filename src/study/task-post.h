/* Carrying a worker's progress to whoever started its task. */
#pragma once

#include <gio/gio.h>

/* Calls `deliver` once in the task's main context, and never after the task's own callback.
 * While the last update is undelivered this one is dropped, or a slow receiver would fall ever
 * further behind. Call it from one thread at a time. */
void hv_task_post (GTask *task, GSourceFunc deliver, gpointer data, GDestroyNotify free_data);
