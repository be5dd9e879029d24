/* Between a window's models and the pieces of its unsaved work. */
#pragma once

#include "app/model/workbench.h"
#include "app/recovery/piece.h"

/* A dice battle with faults has no file to be in, so the one in `earlier` stands for it. That may
 * be NULL. */
GPtrArray *hv_work_gather (HvWorkbench *workbench, const GPtrArray *earlier);

/* The pieces that the window does not have already, as it may from the settings. */
GPtrArray *hv_work_find_lacking (const GPtrArray *work, HvWorkbench *workbench);

/* Whether restoring would replace none of the window's own unsaved work. */
gboolean hv_work_fits (const GPtrArray *work, HvWorkbench *workbench);

/* Studies come back at rest, in case one of them caused the crash. */
void hv_work_restore (const GPtrArray *work, HvWorkbench *workbench);
