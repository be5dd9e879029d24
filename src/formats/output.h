/* A file that appears whole or not at all. Open it before long work, to learn at once that it
 * cannot be written. It blocks, so it is not for the main thread of the window. */
#pragma once

#include <gio/gio.h>

typedef struct HvOutput HvOutput;

HvOutput *hv_output_open (GFile *file, GError **error);
HvOutput *hv_output_open_stdout (void);

/* Whether it takes the place of a file, so that it could be written more than once. */
gboolean hv_output_is_file (const HvOutput *self);

/* A failure is remembered, and hv_output_commit () reports it. */
void hv_output_write (HvOutput *self, const char *text);
void hv_output_write_bytes (HvOutput *self, const void *data, gsize size);
void hv_output_fail (HvOutput *self, int errno_value);
gboolean hv_output_has_failed (const HvOutput *self);

/* Gets all that was written onto the disk, without yet replacing anything. Flush each of several
 * outputs before committing any, and a full disk leaves all the old files. */
gboolean hv_output_flush (HvOutput *self, GError **error);

/* Flushes, and puts the file in place of any old one. One that its folder will not let be replaced
 * is overwritten, once there is known to be room. */
gboolean hv_output_commit (HvOutput *self, GError **error);

/* Discards what was not committed. */
void hv_output_free (HvOutput *self);

typedef void (*HvWriteFunc) (gconstpointer subject, HvOutput *output);

/* Opens, writes and commits. */
gboolean hv_output_save (GFile *file, HvWriteFunc write, gconstpointer subject, GError **error);

/* The same in a GTask, whose source object is the file. It takes `subject`, which must not change.
 */
void hv_output_save_async (GFile *file, HvWriteFunc write, gpointer subject,
                           GDestroyNotify free_subject, GAsyncReadyCallback callback,
                           gpointer user_data);
gboolean hv_output_save_finish (GAsyncResult *result, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (HvOutput, hv_output_free)
