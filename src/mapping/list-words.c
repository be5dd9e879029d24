#include "config.h"

#include "mapping/list-words.h"

#include <glib/gi18n-lib.h>

char *
hv_list_with_and (const GPtrArray *parts)
{
  const char *last = parts->pdata[parts->len - 1];
  g_autoptr (GString) rest = g_string_new (parts->pdata[0]);

  if (parts->len == 1)
    return g_strdup (last);
  for (guint i = 1; i + 1 < parts->len; i++)
    g_string_append_printf (rest, "%s%s", C_ ("list", ", "), (const char *) parts->pdata[i]);
  return g_strdup_printf (C_ ("list", "%s and %s"), rest->str, last);
}
