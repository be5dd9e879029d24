/* The course of reading a file into a window: the chooser, the worker, and any error. */
#pragma once

#include "app/dialogs.h"

typedef gpointer (*HvLoadFinish) (GAsyncResult *result, GError **error);

typedef struct
{
  const char *failure; /* the error's heading, still to be translated */

  /* The task's source object must be the file. */
  void (*begin) (GFile *file, GCancellable *cancellable, GAsyncReadyCallback callback,
                 gpointer user_data);
  HvLoadFinish finish;
  GDestroyNotify free;

  /* Borrows what was read. It is not called once the window has closed. */
  void (*use) (gpointer window, gpointer content, GFile *file);
} HvLoadKind;

void hv_load (gpointer window, const HvLoadKind *kind, GFile *file);
void hv_ask_to_load (gpointer window, const HvLoadKind *kind, const HvFileRequest *request);
