/* The course of a save: the chooser, the writing, and the word of how it went. */
#pragma once

#include "app/dialogs.h"

typedef struct HvSaving HvSaving;
typedef void (*HvAfterSaving) (gpointer window);

typedef struct
{
  const char *failure; /* the error's heading, still to be translated */

  /* Starts to write the file, with `saving` as the callback's data. */
  void (*begin) (HvSaving *saving, GAsyncReadyCallback callback);
  gboolean (*finish) (GAsyncResult *result, GError **error);

  /* After a success, if the window is still open. With NULL, a toast names the file. */
  void (*conclude) (HvSaving *saving);
} HvSaveKind;

struct HvSaving
{
  const HvSaveKind *kind;
  gpointer window;
  GFile *file;        /* NULL to ask for one */
  HvAfterSaving then; /* may be NULL; called last, after a success */
  gpointer subject;   /* for the kind's own use */
  GDestroyNotify free_subject;
};

/* Takes the subject, and borrows the rest. */
void hv_save (HvSaving saving, const HvFileRequest *request);

/* For a window that is about to close, so that it is there to tell of a failure. If a save is under
 * way, this returns TRUE and closes the window again once all have succeeded. It does not hold up a
 * second attempt, since a save may hang. */
gboolean hv_close_after_saves (GtkWindow *window);
