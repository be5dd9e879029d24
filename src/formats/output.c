/* g_file_replace () is not enough here: it writes a new file in place, and truncates an old one
 * whenever it cannot make a temporary beside it. The document portal lets a temporary be made
 * beside a document and renamed over it, so a sandbox needs nothing different. */
#define _GNU_SOURCE /* NOLINT: the C library's own switch, for O_TMPFILE */

#include "config.h"

#include "formats/output.h"

#include "formats/input.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gi18n-lib.h>
#include <glib/gstdio.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#define MAX_LINKS 40
#define MAX_NAMES_TRIED 100
#define DESCRIPTORS "/proc/self/fd"

struct HvOutput
{
  char *display_name;
  FILE *stream;
  char *path;            /* where the file belongs */
  char *temporary;       /* where it is meanwhile; NULL for a stream, and while it has no name */
  gboolean is_apart;     /* the temporary is in another folder, so it is copied and not renamed */
  gboolean is_only_copy; /* the file was damaged, so the temporary must stay */
  int failure;           /* the first errno */
};

static gboolean
note (HvOutput *self, gboolean succeeded)
{
  if (!succeeded && self->failure == 0)
    self->failure = errno != 0 ? errno : EIO;
  return succeeded;
}

static gboolean
check (const HvOutput *self, GError **error)
{
  if (self->is_only_copy)
    {
      g_autofree char *kept = g_filename_display_name (self->temporary);

      g_set_error (error, G_IO_ERROR, g_io_error_from_errno (self->failure),
                   _ ("%s was only partly written: %s. A whole copy is in %s"), self->display_name,
                   g_strerror (self->failure), kept);
    }
  else if (self->failure != 0)
    g_set_error (error, G_IO_ERROR, g_io_error_from_errno (self->failure),
                 _ ("%s cannot be written: %s"), self->display_name, g_strerror (self->failure));
  return self->failure == 0;
}

/* A link stays a link: what it points to is replaced. */
static char *
follow_links (const char *path)
{
  char *current = g_strdup (path);

  for (int i = 0; i < MAX_LINKS; i++)
    {
      g_autofree char *target = g_file_read_link (current, NULL);
      g_autofree char *folder = g_path_get_dirname (current);

      if (target == NULL)
        break;
      g_free (current);
      current = g_path_is_absolute (target) ? g_steal_pointer (&target)
                                            : g_build_filename (folder, target, NULL);
    }
  return current;
}

/* A file may be writable where its folder is not, or be all that a sandbox has of that folder. */
static gboolean
is_folders_refusal (int errno_value)
{
  return errno_value == EACCES || errno_value == EPERM || errno_value == EROFS
         || errno_value == EBUSY || errno_value == EXDEV;
}

/* A file with no name leaves nothing behind if we are killed. Not every file system has them, and
 * naming one later takes /proc. */
static int
open_nameless (const char *folder)
{
  int descriptor = -1;

#ifdef O_TMPFILE
  if (g_file_test (DESCRIPTORS, G_FILE_TEST_IS_DIR))
    descriptor = g_open (folder, O_TMPFILE | O_WRONLY | O_CLOEXEC, 0666);
#endif
  return descriptor;
}

/* A link cannot replace a file, so it is renamed afterwards like any other temporary. */
static gboolean
give_name (HvOutput *self)
{
  g_autofree char *folder = g_path_get_dirname (self->path);
  g_autofree char *source = g_strdup_printf (DESCRIPTORS "/%d", fileno (self->stream));

  for (int i = 0; i < MAX_NAMES_TRIED && self->temporary == NULL; i++)
    {
      g_autofree char *name = g_strdup_printf ("%s/.halden-%08x", folder, g_random_int ());

      if (linkat (AT_FDCWD, source, AT_FDCWD, name, AT_SYMLINK_FOLLOW) == 0)
        self->temporary = g_steal_pointer (&name);
      else if (!note (self, errno == EEXIST))
        return FALSE;
    }
  return note (self, self->temporary != NULL);
}

static int
open_named (HvOutput *self, const char *folder, gboolean has_old)
{
  g_autofree char *temporary = g_build_filename (folder, ".halden-XXXXXX", NULL);
  int descriptor = g_mkstemp_full (temporary, O_WRONLY | O_CLOEXEC, 0666);

  self->is_apart = descriptor < 0 && has_old && is_folders_refusal (errno);
  if (self->is_apart)
    {
      g_free (temporary);
      temporary = g_build_filename (g_get_tmp_dir (), "halden-XXXXXX", NULL);
      descriptor = g_mkstemp_full (temporary, O_WRONLY | O_CLOEXEC, 0600);
    }
  if (note (self, descriptor >= 0))
    self->temporary = g_steal_pointer (&temporary);
  return descriptor;
}

/* `old` is the file that will be replaced, or NULL. */
static void
open_temporary (HvOutput *self, const char *path, const GStatBuf *old)
{
  self->path = follow_links (path);

  g_autofree char *folder = g_path_get_dirname (self->path);
  int descriptor = open_nameless (folder);

  if (descriptor < 0)
    descriptor = open_named (self, folder, old != NULL);
  if (descriptor < 0)
    return;

  /* An empty file can be made even on a full disk. */
  note (self, pwrite (descriptor, "", 1, 0) == 1 && ftruncate (descriptor, 0) == 0);

  /* Some file systems have no permissions to keep, which is no reason to refuse. */
  if (old != NULL && !self->is_apart)
    (void) fchmod (descriptor, old->st_mode & 0777);
  self->stream = fdopen (descriptor, "w");
  if (!note (self, self->stream != NULL))
    close (descriptor);
}

static void
open_path (HvOutput *self, const char *path)
{
  GStatBuf old;

  if (g_stat (path, &old) != 0)
    {
      if (note (self, errno == ENOENT))
        open_temporary (self, path, NULL);
    }
  else if (!S_ISREG (old.st_mode))
    {
      /* A pipe or a device is written to, never replaced. */
      self->stream = fopen (path, "we");
      note (self, self->stream != NULL);
    }
  else if (note (self, g_access (path, W_OK) == 0))
    open_temporary (self, path, &old);
}

HvOutput *
hv_output_open (GFile *file, GError **error)
{
  g_autoptr (HvOutput) self = g_new0 (HvOutput, 1);
  const char *path = g_file_peek_path (file);

  self->display_name = hv_file_display_name (file);
  if (path != NULL)
    open_path (self, path);
  else
    self->failure = ENOTSUP;
  return check (self, error) ? g_steal_pointer (&self) : NULL;
}

HvOutput *
hv_output_open_stdout (void)
{
  HvOutput *self = g_new0 (HvOutput, 1);

  self->display_name = g_strdup (_ ("standard output"));
  self->stream = stdout;
  return self;
}

gboolean
hv_output_is_file (const HvOutput *self)
{
  return self->path != NULL;
}

void
hv_output_write (HvOutput *self, const char *text)
{
  if (self->failure == 0)
    note (self, fputs (text, self->stream) >= 0);
}

void
hv_output_write_bytes (HvOutput *self, const void *data, gsize size)
{
  if (self->failure == 0)
    note (self, fwrite (data, 1, size, self->stream) == size);
}

void
hv_output_fail (HvOutput *self, int errno_value)
{
  if (self->failure == 0)
    self->failure = errno_value;
}

gboolean
hv_output_has_failed (const HvOutput *self)
{
  return self->failure != 0;
}

gboolean
hv_output_flush (HvOutput *self, GError **error)
{
  if (note (self, fflush (self->stream) == 0) && hv_output_is_file (self))
    note (self, fsync (fileno (self->stream)) == 0 || errno == EINVAL);
  return check (self, error);
}

/* So that a full disk is found while the old contents are whole. */
static gboolean
reserve (HvOutput *self, int descriptor, off_t size)
{
  struct stat old;

  if (!note (self, fstat (descriptor, &old) == 0))
    return FALSE;

  int failure =
      size > old.st_size ? posix_fallocate (descriptor, old.st_size, size - old.st_size) : 0;

  if (failure != ENOSPC && failure != EDQUOT && failure != EFBIG)
    return TRUE;
  hv_output_fail (self, failure);
  note (self, ftruncate (descriptor, old.st_size) == 0);
  return FALSE;
}

static void
copy (HvOutput *self, FILE *from, FILE *to)
{
  char block[BUFSIZ];

  for (gsize size; self->failure == 0 && (size = fread (block, 1, sizeof block, from)) > 0;)
    note (self, fwrite (block, 1, size, to) == size);
  note (self, !ferror (from) && fflush (to) == 0);
}

/* The last resort, since a crash in the midst of it leaves neither the old file nor the new. */
static void
overwrite (HvOutput *self)
{
  FILE *from = fopen (self->temporary, "re");
  FILE *to = from != NULL ? fopen (self->path, "r+e") : NULL;
  struct stat whole;

  if (note (self, to != NULL) && note (self, fstat (fileno (from), &whole) == 0)
      && reserve (self, fileno (to), whole.st_size))
    {
      copy (self, from, to);
      if (self->failure == 0 && note (self, ftruncate (fileno (to), whole.st_size) == 0))
        note (self, fsync (fileno (to)) == 0 || errno == EINVAL);
      self->is_only_copy = self->failure != 0;
    }
  if (to != NULL)
    note (self, fclose (to) == 0);
  if (from != NULL)
    fclose (from);
}

/* So that the new name outlasts a power cut. The file is whole whether or not this can be done. */
static void
flush_folder (const char *path)
{
  g_autofree char *folder = g_path_get_dirname (path);
  int descriptor = g_open (folder, O_RDONLY | O_DIRECTORY | O_CLOEXEC, 0);

  if (descriptor < 0)
    return;
  fsync (descriptor);
  close (descriptor);
}

static void
put_in_place (HvOutput *self)
{
  if (!self->is_apart && g_rename (self->temporary, self->path) == 0)
    {
      g_clear_pointer (&self->temporary, g_free);
      flush_folder (self->path);
    }
  else if (self->is_apart || is_folders_refusal (errno))
    overwrite (self);
  else
    note (self, FALSE);
}

gboolean
hv_output_commit (HvOutput *self, GError **error)
{
  if (!hv_output_flush (self, error))
    return FALSE;
  if (hv_output_is_file (self) && give_name (self)
      && note (self, fclose (g_steal_pointer (&self->stream)) == 0))
    put_in_place (self);
  return check (self, error);
}

void
hv_output_free (HvOutput *self)
{
  if (self->stream != NULL && self->stream != stdout)
    fclose (self->stream);
  if (self->temporary != NULL && !self->is_only_copy)
    g_unlink (self->temporary);
  g_free (self->temporary);
  g_free (self->path);
  g_free (self->display_name);
  g_free (self);
}

gboolean
hv_output_save (GFile *file, HvWriteFunc write, gconstpointer subject, GError **error)
{
  g_autoptr (HvOutput) output = hv_output_open (file, error);

  if (output == NULL)
    return FALSE;
  write (subject, output);
  return hv_output_commit (output, error);
}

typedef struct
{
  HvWriteFunc write;
  gpointer subject;
  GDestroyNotify free_subject;
} Save;

static void
save_free (gpointer data)
{
  Save *save = data;

  save->free_subject (save->subject);
  g_free (save);
}

static void
save_in_thread (GTask *task, gpointer file, gpointer task_data,
                G_GNUC_UNUSED GCancellable *cancellable)
{
  const Save *save = task_data;
  GError *error = NULL;

  if (hv_output_save (file, save->write, save->subject, &error))
    g_task_return_boolean (task, TRUE);
  else
    g_task_return_error (task, error);
}

void
hv_output_save_async (GFile *file, HvWriteFunc write, gpointer subject, GDestroyNotify free_subject,
                      GAsyncReadyCallback callback, gpointer user_data)
{
  g_autoptr (GTask) task = g_task_new (file, NULL, callback, user_data);
  const Save save = { write, subject, free_subject };

  g_task_set_source_tag (task, hv_output_save_async);
  g_task_set_task_data (task, g_memdup2 (&save, sizeof save), save_free);
  g_task_run_in_thread (task, save_in_thread);
}

gboolean
hv_output_save_finish (GAsyncResult *result, GError **error)
{
  return g_task_propagate_boolean (G_TASK (result), error);
}
