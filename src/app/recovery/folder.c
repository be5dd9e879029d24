#include "app/recovery/folder.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#define LOCK_NAME "lock"
#define PRIVATE_FOLDER 0700
#define PRIVATE_FILE 0600
#define CREATION_ATTEMPTS 3

struct HvFolder
{
  char *path;
  int lock;
};

static char *
dup_root (void)
{
  return g_build_filename (g_get_user_state_dir (), "halden", "recovery", NULL);
}

char *
hv_folder_dup_aside_path (void)
{
  return g_build_filename (g_get_user_state_dir (), "halden", "damaged", NULL);
}

void
hv_folder_free (HvFolder *self)
{
  if (self->lock >= 0)
    close (self->lock);
  g_free (self->path);
  g_free (self);
}

gboolean
hv_folder_exists (const HvFolder *self)
{
  struct stat lock;

  return fstat (self->lock, &lock) == 0 && lock.st_nlink > 0;
}

/* NULL sets errno. Unlike fcntl ()'s locks, flock ()'s also keep out this process's other windows.
 */
static HvFolder *
claim (const char *path)
{
  g_autofree char *lock = g_build_filename (path, LOCK_NAME, NULL);
  HvFolder *self = g_new (HvFolder, 1);

  self->path = g_strdup (path);
  self->lock = g_open (lock, O_RDWR | O_CREAT | O_CLOEXEC, PRIVATE_FILE);

  /* What is on a disk that has turned read-only can still be restored. */
  if (self->lock < 0 && g_file_test (lock, G_FILE_TEST_IS_REGULAR))
    self->lock = g_open (lock, O_RDONLY | O_CLOEXEC, 0);
  if (self->lock >= 0 && flock (self->lock, LOCK_EX | LOCK_NB) == 0 && hv_folder_exists (self))
    return self;

  int failure = errno;

  hv_folder_free (self);
  errno = failure;
  return NULL;
}

static HvFolder *
try_to_create (const char *root)
{
  g_autoptr (GDateTime) now = g_date_time_new_now_utc ();
  g_autofree char *name = g_date_time_format (now, "%Y%m%dT%H%M%S.%fZ-XXXXXX");
  g_autofree char *path = g_build_filename (root, name, NULL);

  return g_mkdir_with_parents (root, PRIVATE_FOLDER) == 0 && g_mkdtemp (path) != NULL ? claim (path)
                                                                                      : NULL;
}

HvFolder *
hv_folder_create (GError **error)
{
  g_autofree char *root = dup_root ();
  g_autofree char *name = g_filename_display_name (root);
  HvFolder *self = NULL;

  /* Until it is locked, another instance may take it for abandoned. */
  for (int attempt = 0; self == NULL && attempt < CREATION_ATTEMPTS; attempt++)
    self = try_to_create (root);

  int failure = errno;

  if (self == NULL)
    g_set_error (error, G_IO_ERROR, g_io_error_from_errno (failure), _ ("%s cannot be written: %s"),
                 name, g_strerror (failure));
  return self;
}

static int
compare_paths (gconstpointer a, gconstpointer b)
{
  return strcmp ((*(HvFolder *const *) a)->path, (*(HvFolder *const *) b)->path);
}

GPtrArray *
hv_folder_claim_abandoned (void)
{
  g_autofree char *root = dup_root ();
  g_autoptr (GDir) entries = g_dir_open (root, 0, NULL);
  GPtrArray *folders = g_ptr_array_new ();

  for (const char *name; entries != NULL && (name = g_dir_read_name (entries)) != NULL;)
    {
      g_autofree char *path = g_build_filename (root, name, NULL);

      /* A link could lead to files that are not ours to delete. */
      HvFolder *folder = g_file_test (path, G_FILE_TEST_IS_SYMLINK) ? NULL : claim (path);

      if (folder != NULL)
        g_ptr_array_add (folders, folder);
    }
  g_ptr_array_sort (folders, compare_paths);
  return folders;
}

GFile *
hv_folder_get_child (const HvFolder *self, const char *name)
{
  return g_file_new_build_filename (self->path, name, NULL);
}

GStrv
hv_folder_list (const HvFolder *self)
{
  g_autoptr (GDir) entries = g_dir_open (self->path, 0, NULL);
  g_autoptr (GStrvBuilder) names = g_strv_builder_new ();

  for (const char *name; entries != NULL && (name = g_dir_read_name (entries)) != NULL;)
    {
      g_autofree char *path = g_build_filename (self->path, name, NULL);

      if (!g_str_equal (name, LOCK_NAME) && g_file_test (path, G_FILE_TEST_IS_REGULAR))
        g_strv_builder_add (names, name);
    }
  return g_strv_builder_end (names);
}

static void
delete_child (HvFolder *self, const char *name)
{
  g_autofree char *path = g_build_filename (self->path, name, NULL);

  g_unlink (path);
}

static gboolean
begins_with_any (const char *name, const char *const *beginnings)
{
  for (; *beginnings != NULL; beginnings++)
    if (g_str_has_prefix (name, *beginnings))
      return TRUE;
  return FALSE;
}

void
hv_folder_prune (HvFolder *self, const char *const *kept)
{
  g_auto (GStrv) names = hv_folder_list (self);

  for (char **name = names; *name != NULL; name++)
    if (!begins_with_any (*name, kept))
      delete_child (self, *name);
}

gboolean
hv_folder_set_aside (HvFolder *self, const char *name)
{
  g_autofree char *aside = hv_folder_dup_aside_path ();
  g_autofree char *own_name = g_path_get_basename (self->path);
  g_autofree char *from = g_build_filename (self->path, name, NULL);
  g_autofree char *to = g_strdup_printf ("%s/%s-%s", aside, own_name, name);

  return g_mkdir_with_parents (aside, PRIVATE_FOLDER) == 0 && g_rename (from, to) == 0;
}

void
hv_folder_erase (HvFolder *self)
{
  /* The index goes first, so that a crash meanwhile leaves none that names what has gone. */
  delete_child (self, HV_INDEX_NAME);
  hv_folder_prune (self, (const char *[]){ NULL });
  delete_child (self, LOCK_NAME);
  g_rmdir (self->path);
  hv_folder_free (self);
}
