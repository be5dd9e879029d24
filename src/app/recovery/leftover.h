/* What a window left behind when it ended without being closed. While one is held, no other window
 * or instance is offered it. */
#pragma once

#include "app/recovery/piece.h"

typedef struct HvLeftover HvLeftover;

/* Reads them all in a worker. The array has the oldest first, and may be empty. */
void hv_leftovers_find_async (GAsyncReadyCallback callback, gpointer user_data);
GPtrArray *hv_leftovers_find_finish (GAsyncResult *result);

/* An empty array of them. Once the last reference to one goes, it can be found again. */
GPtrArray *hv_leftovers_new (void);
HvLeftover *hv_leftover_ref (HvLeftover *self);

/* What could be read, and a message for each file that could not. */
const GPtrArray *hv_leftover_get_work (const HvLeftover *self);
const GPtrArray *hv_leftover_get_faults (const HvLeftover *self);

/* Deletes its files, but sets aside those that could not be read. It blocks. */
void hv_leftover_erase (HvLeftover *self);
