/* Carrying a worker's progress to whoever started its task. */
#pragma once

#include <gio/gio.h>

/* Calls `deliver` once in the task's main context, and never after the task's own callback. */
void hv_task_post (GTask *task, GSourceFunc deliver, gpointer data, GDestroyNotify free_data);
