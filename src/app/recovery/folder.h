/* A folder of one window's recovery copies, and the lock that says that it is in use. The system
 * drops the lock however its holder ends. All but freeing blocks. */
#pragma once

#include <gio/gio.h>

#define HV_INDEX_NAME "index.json"

typedef struct HvFolder HvFolder;

HvFolder *hv_folder_create (GError **error);

/* Locks and returns every folder that nobody holds, oldest first. The array frees none. */
GPtrArray *hv_folder_claim_abandoned (void);

/* Unlocks it, and leaves its files. */
void hv_folder_free (HvFolder *self);

/* False if someone has deleted it. */
gboolean hv_folder_exists (const HvFolder *self);

GFile *hv_folder_get_child (const HvFolder *self, const char *name);

/* The names of its regular files, but for the lock. */
GStrv hv_folder_list (const HvFolder *self);

/* Deletes all but those that begin with one of `kept`. */
void hv_folder_prune (HvFolder *self, const char *const *kept);

/* Moves a file to where it is neither offered nor deleted. */
gboolean hv_folder_set_aside (HvFolder *self, const char *name);
char *hv_folder_dup_aside_path (void);

/* Deletes it with its files, and frees it. */
void hv_folder_erase (HvFolder *self);
