/* Keeps copies of a window's unsaved work up to date, in a worker. Without hv_copier_close (), they
 * stay behind it.
 *
 * Signal "failed" (const GError *error): at each attempt that does. It goes on trying. */
#pragma once

#include "app/model/workbench.h"
#include "app/recovery/leftover.h"

#define HV_TYPE_COPIER (hv_copier_get_type ())
G_DECLARE_FINAL_TYPE (HvCopier, hv_copier, HV, COPIER, GObject)

/* Close or stop it before the workbench goes. */
HvCopier *hv_copier_new (HvWorkbench *workbench);

/* Erases the leftover once all that the window now holds has been copied, and no sooner. */
void hv_copier_supersede (HvCopier *self, HvLeftover *leftover);

/* Whether the copies are of the work as it stands. */
gboolean hv_copier_is_settled (HvCopier *self);

/* Both stop copying, and the first deletes the copies. Quitting waits for that. */
void hv_copier_close (HvCopier *self);
void hv_copier_stop (HvCopier *self);

/* Erases leftovers that nobody wants, in a worker. Quitting waits for that too. */
void hv_discard_leftovers (GPtrArray *leftovers);
