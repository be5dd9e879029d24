/* How long a scenario's battles take on this machine. */
#pragma once

#include <gio/gio.h>

#include "study/scenario.h"

/* Fights a few in a worker, and gives the processor's seconds for each; 0, with an error, if it
 * was cancelled or the map is unplayable. */
void hv_pace_measure_async (HvScenario *scenario, GCancellable *cancellable,
                            GAsyncReadyCallback callback, gpointer user_data);
double hv_pace_measure_finish (GAsyncResult *result, GError **error);
