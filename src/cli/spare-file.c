#include "cli/spare-file.h"

#include "formats/study-file.h"

static char *
find_folder (void)
{
  return g_build_filename (g_get_user_state_dir (), "halden", "command-line", NULL);
}

/* The random part keeps apart the jobs of a cluster, which share a home. */
static GFile *
name_file (const char *folder, const HvStudy *study)
{
  g_autoptr (GDateTime) now = g_date_time_new_now_local ();
  g_autofree char *time = g_date_time_format (now, "%Y%m%d-%H%M%S");
  g_autofree char *name =
      g_strdup_printf ("%s-%s-%08x" HV_STUDY_SUFFIX, time,
                       hv_study_kind_name (hv_study_get_kind (study)).key, g_random_int ());

  return g_file_new_build_filename (folder, name, NULL);
}

GFile *
hv_spare_file_new (const HvStudy *study)
{
  g_autofree char *folder = find_folder ();

  /* If this fails, saving the file will say so. */
  g_mkdir_with_parents (folder, 0700);
  return name_file (folder, study);
}

GFile *
hv_spare_file_new_temporary (const HvStudy *study, GError **error)
{
  g_autofree char *folder = g_dir_make_tmp ("halden-XXXXXX", error);

  return folder != NULL ? name_file (folder, study) : NULL;
}

static int
compare_paths (gconstpointer a, gconstpointer b)
{
  return strcmp (*(char *const *) a, *(char *const *) b);
}

GStrv
hv_spare_files_list (void)
{
  g_autofree char *path = find_folder ();
  g_autoptr (GDir) folder = g_dir_open (path, 0, NULL);
  GPtrArray *paths = g_ptr_array_new ();

  for (const char *name; folder != NULL && (name = g_dir_read_name (folder)) != NULL;)
    if (g_str_has_suffix (name, HV_STUDY_SUFFIX))
      g_ptr_array_add (paths, g_build_filename (path, name, NULL));
  g_ptr_array_sort (paths, compare_paths);
  g_ptr_array_add (paths, NULL);
  return (GStrv) g_ptr_array_free (paths, FALSE);
}
