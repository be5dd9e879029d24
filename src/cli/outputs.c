#include "config.h"

#include "cli/outputs.h"

#include <glib/gi18n.h>
#include <glib/gstdio.h>

#define STANDARD_OUTPUT "-"

struct HvOutputs
{
  GPtrArray *open;
  GHashTable *users; /* from each place to the flag that has it */
};

static char *
describe_inode (const char *path)
{
  GStatBuf status;

  if (g_stat (path, &status) != 0)
    return NULL;
  return g_strdup_printf ("%ju:%ju", (uintmax_t) status.st_dev, (uintmax_t) status.st_ino);
}

/* The same for any two spellings of one place, whether or not there is a file there yet. */
static char *
identify (const char *path)
{
  if (g_str_equal (path, STANDARD_OUTPUT) || g_str_equal (path, "/dev/stdout"))
    return g_strdup (STANDARD_OUTPUT);

  char *existing = describe_inode (path);

  if (existing != NULL)
    return existing;

  g_autofree char *folder_path = g_path_get_dirname (path);
  g_autofree char *folder = describe_inode (folder_path);
  g_autofree char *name = g_path_get_basename (path);

  return g_strconcat (folder != NULL ? folder : folder_path, "/", name, NULL);
}

HvOutputs *
hv_outputs_new (const HvBattleOptions *options)
{
  HvOutputs *self = g_new0 (HvOutputs, 1);

  self->open = g_ptr_array_new_with_free_func ((GDestroyNotify) hv_output_free);
  self->users = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  if (options->json)
    g_hash_table_insert (self->users, g_strdup (STANDARD_OUTPUT), "--json");
  hv_outputs_protect (self, options->scenario, _ ("the scenario"));
  hv_outputs_protect (self, options->map, _ ("the map"));
  return self;
}

void
hv_outputs_protect (HvOutputs *self, const char *path, const char *user)
{
  char *place = path != NULL ? describe_inode (path) : NULL;

  if (place != NULL)
    g_hash_table_insert (self->users, place, (gpointer) user);
}

void
hv_outputs_free (HvOutputs *self)
{
  g_ptr_array_unref (self->open);
  g_hash_table_unref (self->users);
  g_free (self);
}

static gboolean
check_place (const HvOutputs *self, const char *flag, const char *path, const char *place,
             GError **error)
{
  const char *user = g_hash_table_lookup (self->users, place);
  g_autofree char *shown = g_str_equal (place, STANDARD_OUTPUT) ? g_strdup (_ ("standard output"))
                                                                : g_filename_display_name (path);

  if (*path == '\0' || g_str_has_suffix (path, G_DIR_SEPARATOR_S))
    g_set_error (error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE,
                 _ ("%s is “%s”; it must name a file"), flag, shown);
  else if (user != NULL && !g_str_equal (path, "/dev/null"))
    g_set_error (error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE,
                 _ ("%s and %s both use %s; give %s a file of its own"), user, flag, shown, flag);
  else
    return TRUE;
  return FALSE;
}

gboolean
hv_outputs_open (HvOutputs *self, const char *flag, const char *path, HvOutput **output,
                 GError **error)
{
  *output = NULL;
  if (path == NULL)
    return TRUE;

  g_autofree char *place = identify (path);

  if (!check_place (self, flag, path, place, error))
    return FALSE;

  g_autoptr (GFile) file = g_file_new_for_path (path);

  *output = g_str_equal (place, STANDARD_OUTPUT) ? hv_output_open_stdout ()
                                                 : hv_output_open (file, error);
  if (*output == NULL)
    return FALSE;
  g_ptr_array_add (self->open, *output);
  g_hash_table_insert (self->users, g_steal_pointer (&place), (gpointer) flag);
  return TRUE;
}

void
hv_outputs_discard (HvOutputs *self, HvOutput *output)
{
  g_ptr_array_remove (self->open, output);
}

gboolean
hv_outputs_have_failed (const HvOutputs *self)
{
  for (guint i = 0; i < self->open->len; i++)
    if (hv_output_has_failed (self->open->pdata[i]))
      return TRUE;
  return FALSE;
}

gboolean
hv_outputs_commit (HvOutputs *self, GError **error)
{
  for (guint i = 0; i < self->open->len; i++)
    if (!hv_output_flush (self->open->pdata[i], error))
      return FALSE;
  for (guint i = 0; i < self->open->len; i++)
    if (!hv_output_commit (self->open->pdata[i], error))
      return FALSE;
  return TRUE;
}

gboolean
hv_outputs_commit_each (HvOutputs *self, GError **error)
{
  g_autoptr (GError) failures = NULL;

  for (guint i = self->open->len; i-- > 0;)
    {
      g_autoptr (GError) failure = NULL;

      if (hv_output_commit (self->open->pdata[i], &failure))
        continue;
      if (failures == NULL)
        failures = g_steal_pointer (&failure);
      else
        g_prefix_error (&failures, "%s\n", failure->message);
    }
  if (failures == NULL)
    return TRUE;
  g_propagate_error (error, g_steal_pointer (&failures));
  return FALSE;
}

void
hv_outputs_print (const HvOutputs *self, const char *text)
{
  if (g_hash_table_contains (self->users, STANDARD_OUTPUT))
    g_printerr ("%s", text);
  else
    g_print ("%s", text);
}
