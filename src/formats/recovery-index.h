/* The index of a window's recovery copies. help/reference/window.md describes it. */
#pragma once

#include <gio/gio.h>

typedef struct
{
  char *name;           /* of the copy, in the index's folder */
  char *uri;            /* of the user's own file, or NULL */
  gboolean is_modified; /* since that was opened or saved */
} HvRecoveryEntry;

/* An empty array of HvRecoveryEntry, which frees their strings. */
GArray *hv_recovery_index_new (void);

/* Both block. */
GArray *hv_recovery_index_load (GFile *file, GError **error);
gboolean hv_recovery_index_save (const GArray *entries, GFile *file, GError **error);
