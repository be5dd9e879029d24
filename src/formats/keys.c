#include "config.h"

#include "formats/keys.h"

#include "engine/metrics.h"
#include "formats/queue-file.h"
#include "formats/words.h"

#include <glib/gi18n-lib.h>
#include <pthread.h>
#include <string.h>

typedef struct
{
  GHashTable *by_folded_name; /* to 1 + the key; a group's value is 0 */
  GPtrArray *keys, *groups;   /* names, in order */
  GPtrArray *folded_keys;
} Index;

static Index the_index;

static void
add_groups (const char *name)
{
  for (const char *dot = strchr (name, '.'); dot != NULL; dot = strchr (dot + 1, '.'))
    {
      g_autofree char *group = g_strndup (name, dot - name);

      if (g_hash_table_insert (the_index.by_folded_name, hv_word_fold (group), NULL))
        g_ptr_array_add (the_index.groups, g_steal_pointer (&group));
    }
}

static void
build_index (void)
{
  the_index.by_folded_name = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  the_index.keys = g_ptr_array_new_null_terminated (HV_KEY_COUNT, NULL, TRUE);
  the_index.folded_keys = g_ptr_array_sized_new (HV_KEY_COUNT);
  the_index.groups = g_ptr_array_new_null_terminated (1, NULL, TRUE);

  for (HvKey key = 0; key < HV_KEY_COUNT; key++)
    {
      char name[HV_KEY_NAME_SIZE];

      if (!hv_key_exists (key))
        continue;
      g_ptr_array_add (the_index.keys, g_strdup (hv_key_name (key, name)));
      g_ptr_array_add (the_index.folded_keys, hv_word_fold (name));
      g_hash_table_insert (the_index.by_folded_name, hv_word_fold (name),
                           GINT_TO_POINTER (key + 1));
      if (hv_key_info (key).stat <= 0) /* a type's first statistic gives all its groups */
        add_groups (name);
    }
}

static const Index *
get_index (void)
{
  static pthread_once_t once = PTHREAD_ONCE_INIT;

  pthread_once (&once, build_index);
  return &the_index;
}

HvKey
hv_key_lookup (const char *name)
{
  g_autofree char *folded = hv_word_fold (name);

  return GPOINTER_TO_INT (g_hash_table_lookup (get_index ()->by_folded_name, folded)) - 1;
}

gboolean
hv_key_is_group (const char *name)
{
  g_autofree char *folded = hv_word_fold (name);
  gpointer key;

  return g_hash_table_lookup_extended (get_index ()->by_folded_name, folded, NULL, &key)
         && key == NULL;
}

/* Leaving out leading parts, as "tanks" does, counts as one slip. */
static guint
distance_to_key (const char *name, const char *key, guint limit)
{
  guint least = hv_folded_distance (name, key, limit);

  for (const char *dot = strchr (key, '.'); dot != NULL; dot = strchr (dot + 1, '.'))
    {
      guint distance = 1 + hv_folded_distance (name, dot + 1, least);

      least = MIN (least, distance);
    }
  return least;
}

const char *
hv_key_nearest (const char *name)
{
  g_autofree char *excerpt = hv_word_excerpt (name);
  g_autofree char *folded = hv_word_fold (excerpt);
  const GPtrArray *keys = get_index ()->keys;
  const char *nearest = NULL;
  guint least = G_MAXUINT;

  for (guint i = 0; i < keys->len; i++)
    {
      guint distance = distance_to_key (folded, get_index ()->folded_keys->pdata[i], least);

      if (distance < least)
        {
          least = distance;
          nearest = keys->pdata[i];
        }
    }
  return nearest;
}

const char *
hv_key_nearest_group (const char *name)
{
  g_autofree char *excerpt = hv_word_excerpt (name);

  return hv_word_nearest (excerpt, (const char *const *) get_index ()->groups->pdata);
}

char *
hv_key_describe (HvKey key)
{
  HvKeyInfo info = hv_key_info (key);
  g_autofree char *label =
      info.stat == HV_NONE
          ? g_strdup (_ (info.label))
          : g_strdup_printf (C_ ("unit type: statistic", "%s: %s"),
                             _ (hv_unit_types[info.unit_type].name.label), _ (info.label));

  if (info.side == HV_NONE)
    return g_steal_pointer (&label);
  return g_strdup_printf (info.side == HV_ATTACKER ? _ ("%s (attacker)") : _ ("%s (defender)"),
                          label);
}

static gpointer
index_labels (G_GNUC_UNUSED gpointer unused)
{
  GHashTable *index = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  for (HvKey key = 0; key < HV_KEY_COUNT; key++)
    {
      if (!hv_key_exists (key))
        continue;

      g_autofree char *label = hv_key_describe (key);
      char *folded = hv_word_fold (label);

      /* A translation may give two keys one label, which then names neither. */
      g_hash_table_insert (index, folded,
                           GINT_TO_POINTER (g_hash_table_contains (index, folded) ? 0 : key + 1));
    }
  return index;
}

HvKey
hv_key_lookup_label (const char *label)
{
  static GOnce once = G_ONCE_INIT;
  g_autofree char *folded = hv_word_fold (label);

  return GPOINTER_TO_INT (g_hash_table_lookup (g_once (&once, index_labels, NULL), folded)) - 1;
}

gboolean
hv_key_parse (const char *text, HvKey *key, GError **error)
{
  *key = hv_key_lookup (text);
  if (*key == HV_NONE)
    *key = hv_key_lookup_label (text);
  if (*key != HV_NONE)
    return TRUE;

  g_autofree char *shown = hv_word_excerpt (text);

  if (hv_queue_lookup (text) != HV_NONE)
    g_set_error (
        error, HV_FORMAT_ERROR, HV_FORMAT_ERROR_INVALID,
        _ ("%s is a list, which cannot be varied; compare two scenarios that differ in it"), shown);
  else
    g_set_error (error, HV_FORMAT_ERROR, HV_FORMAT_ERROR_INVALID,
                 _ ("“%s” is not a known key; the nearest is %s"), shown, hv_key_nearest (text));
  return FALSE;
}

int
hv_metric_lookup (const char *name)
{
  for (int metric = 0; metric < HV_METRIC_COUNT; metric++)
    {
      const HvMetricInfo info = hv_metric_info (metric);

      if (hv_words_match (name, info.key))
        return metric;
    }
  return HV_NONE;
}
