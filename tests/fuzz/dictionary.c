#include "fuzz/dictionary.h"

#include "engine/metrics.h"

#include <string.h>

#define LONGEST_WORD 63

static const char *const syntax[] = {
  "//",
  "/*",
  "*/",
  "#",
  "\r\n",
  "\":",
  "\",\"",
  "\"\"",
  "null",
  "true",
  "false",
  "[]",
  "{}",
  "\\u0000",
  "\\ud800",
  "\\udc00",
  "\\u00e9",
  "\\n",
  "\xef\xbb\xbf",
  "\xff\xfe",
  "\xfe\xff",
  "\xc2\xa0",
  "\xe2\x80\xaf",
  "−",
  "“",
  "İ",
  "😀",
  "e9",
  "e-9",
  "e308",
  "1e999",
  ".0",
  ",000",
  " 000",
  "2147483647",
  "-2147483648",
  "9223372036854775807",
  "0.30000000000000004",
  "nan",
  "inf",
  "never",
  " more",
  " fewer",
  " less",
  "sep=",
  "name",
  "notes",
  "'=",
  "%",
  " s",
  ":59",
};

static void
add_word (GHashTable *words, const char *word)
{
  if (*word != '\0' && strlen (word) <= LONGEST_WORD)
    g_hash_table_add (words, g_strdup (word));
}

static void
add_names (GHashTable *words)
{
  char name[HV_KEY_NAME_SIZE];

  for (HvKey key = 0; key < HV_PARAM_KEY_COUNT; key++)
    {
      const HvKeyInfo info = hv_key_info (key);

      add_word (words, hv_key_name (key, name));
      for (int choice = 0; info.choices != NULL && choice <= info.max; choice++)
        add_word (words, info.choices[choice].key);
    }
  for (int stat = 0; stat < HV_STAT_COUNT; stat++)
    add_word (words, hv_stat_info (stat).name);
  for (int type = 0; type < HV_UNIT_TYPE_COUNT; type++)
    add_word (words, hv_unit_types[type].name.key);
  for (int metric = 0; metric < HV_METRIC_COUNT; metric++)
    add_word (words, hv_metric_info (metric).key);
}

static void
add_quoted (GHashTable *words, GBytes *seed)
{
  g_autofree char *text = g_strndup (g_bytes_get_data (seed, NULL), g_bytes_get_size (seed));
  g_auto (GStrv) parts = g_strsplit (text, "\"", -1);

  for (guint i = 1, count = g_strv_length (parts); i < count; i += 2)
    add_word (words, parts[i]);
}

char *
compile_dictionary (const GPtrArray *seeds)
{
  g_autoptr (GHashTable) words = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  GString *text = g_string_new (NULL);

  for (gsize i = 0; i < G_N_ELEMENTS (syntax); i++)
    add_word (words, syntax[i]);
  add_names (words);
  for (guint i = 0; i < seeds->len; i++)
    add_quoted (words, seeds->pdata[i]);

  g_autofree const char **list = (const char **) g_hash_table_get_keys_as_array (words, NULL);

  for (const char **word = list; *word != NULL; word++)
    {
      g_string_append_c (text, '"');
      for (const char *at = *word; *at != '\0'; at++)
        g_string_append_printf (text, "\\x%02x", (guchar) *at);
      g_string_append (text, "\"\n");
    }
  return g_string_free (text, FALSE);
}
