/* The course of reading a file into a window: the chooser, the worker, and any error. */
#pragma once

#include "app/dialogs.h"

/* A file takes time to read, so what was asked for first may arrive last. Each request takes a
 * turn, and none replaces what a later one has put in the same place. */
typedef guint HvTurn;

typedef enum
{
  HV_LOAD_ELSEWHERE,
  HV_LOAD_SCENARIO, /* or its map */
  HV_LOAD_B,
  HV_LOAD_ODDS, /* or their ruleset */
  HV_LOAD_PLACE_COUNT
} HvLoadPlace;

HvTurn hv_take_turn (gpointer window);

/* False if the window has closed, or a later turn has filled the place. */
gboolean hv_claim_place (gpointer window, HvLoadPlace place, HvTurn turn);

/* For a replacement that is made at once, which no file that is still being read may undo. */
void hv_overtake_loads (gpointer window, HvLoadPlace place);

typedef gpointer (*HvLoadFinish) (GAsyncResult *result, GError **error);

typedef struct
{
  const char *failure; /* the error's heading, still to be translated */

  /* The task's source object must be the file. */
  void (*begin) (GFile *file, GCancellable *cancellable, GAsyncReadyCallback callback,
                 gpointer user_data);
  HvLoadFinish finish;
  GDestroyNotify free;

  /* Borrows what was read. It is called only if the place can still be claimed. */
  void (*use) (gpointer window, gpointer content, GFile *file);
  HvLoadPlace place;
} HvLoadKind;

void hv_load (gpointer window, const HvLoadKind *kind, GFile *file, HvTurn turn);
void hv_ask_to_load (gpointer window, const HvLoadKind *kind, const HvFileRequest *request);
