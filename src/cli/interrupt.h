/* Ctrl-C as a request to stop and save. */
#pragma once

#include <gio/gio.h>

/* From now on SIGINT, SIGTERM and SIGHUP cancel the result, which lasts as long as the process.
 * Call it once. */
GCancellable *hv_catch_interrupts (void);
