#include "config.h"

#include "formats/vary.h"

#include "formats/values.h"
#include "formats/words.h"

#include <glib/gi18n-lib.h>
#include <string.h>

static gboolean
parse_list (const char *text, HvAxis *axis, GError **error)
{
  g_auto (GStrv) parts = hv_words_split (text, strchr (text, ';') != NULL ? ";" : ",");
  char name[HV_KEY_NAME_SIZE];
  int32_t value;

  if (parts[0] == NULL)
    return hv_value_parse (axis->key, "", &value, error);
  for (char **part = parts; *part != NULL; part++)
    {
      if (!hv_value_parse (axis->key, *part, &value, error))
        return FALSE;
      if (!hv_axis_add_value (axis, value))
        {
          g_set_error (error, HV_FORMAT_ERROR, HV_FORMAT_ERROR_INVALID,
                       _ ("%s has more than %d values; give a range, as FROM:TO:STEP"),
                       hv_key_name (axis->key, name), HV_MAX_LISTED_VALUES);
          return FALSE;
        }
    }
  return TRUE;
}

static gboolean
parse_step (const char *text, HvAxis *axis, GError **error)
{
  char name[HV_KEY_NAME_SIZE];
  g_autofree char *subject = g_strdup_printf (_ ("the step of %s"), hv_key_name (axis->key, name));
  HvKeyInfo info = hv_key_info (axis->key);

  info.max -= info.min;
  info.min = info.step;
  return hv_value_parse_as (&info, subject, text, &axis->step, error);
}

/* 40,60:80 may be meant as a list and a range, but 0,5:1,5 cannot be if the key is never 0. */
static gboolean
may_hold_list (HvKey key, const char *text)
{
  g_auto (GStrv) pieces = g_strsplit_set (text, ",:", -1);
  const HvKeyInfo info = hv_key_info (key);
  int32_t value;

  for (char **piece = pieces; *piece != NULL; piece++)
    if (!hv_value_parse_as (&info, "", *piece, &value, NULL))
      return FALSE;
  return strchr (text, ',') != NULL;
}

static const char *
find_misshape (HvKey key, const char *text, guint parts)
{
  if (hv_key_info (key).choices != NULL)
    return _ ("choices have no order, so list them, as A,B,C");
  if (may_hold_list (key, text))
    return _ ("a comma separates the values of a list, so write a range’s decimals with a point");
  return parts > 3 ? _ ("a range is FROM:TO or FROM:TO:STEP") : NULL;
}

static gboolean
refuse_range (HvKey key, const char *text, const char *reason, GError **error)
{
  char name[HV_KEY_NAME_SIZE];
  g_autofree char *shown = hv_word_excerpt (text);

  /* Translators: a key, the range that it was given, and what is wrong with that. */
  g_set_error (error, HV_FORMAT_ERROR, HV_FORMAT_ERROR_INVALID, _ ("%s is given %s; %s"),
               hv_key_name (key, name), shown, reason);
  return FALSE;
}

gboolean
hv_axis_parse_values (HvKey key, const char *text, HvAxis *axis, GError **error)
{
  *axis = (HvAxis){ .key = key };
  if (strchr (text, ':') == NULL)
    return parse_list (text, axis, error);

  g_auto (GStrv) parts = g_strsplit (text, ":", -1);
  const char *misshape = find_misshape (key, text, g_strv_length (parts));

  if (misshape != NULL)
    return refuse_range (key, text, misshape, error);
  if (!hv_value_parse (key, parts[0], &axis->from, error)
      || !hv_value_parse (key, parts[1], &axis->to, error)
      || (parts[2] != NULL && !parse_step (parts[2], axis, error)))
    return FALSE;
  return axis->from <= axis->to
         || refuse_range (key, text, _ ("a range goes from the lower value to the higher"), error);
}

gboolean
hv_axis_parse (const char *text, HvSweepMethod method, const HvScenario *scenario, HvAxis *axis,
               GError **error)
{
  const char *equals = strchr (text, '=');
  g_autofree char *name = equals != NULL ? g_strndup (text, equals - text) : g_strdup (text);
  HvKey key;

  if (!hv_key_parse (name, &key, error))
    return FALSE;
  if (equals != NULL)
    return hv_axis_parse_values (key, equals + 1, axis, error);
  *axis = hv_sweep_default_axis (method, key, scenario);
  return TRUE;
}

static void
append_value (GString *text, char separator, HvKey key, int32_t value)
{
  g_autofree char *word = hv_value_format (key, value);

  if (text->len > 0)
    g_string_append_c (text, separator);
  g_string_append (text, word);
}

char *
hv_axis_format_values (const HvAxis *axis)
{
  GString *text = g_string_new (NULL);

  if (axis->listed > 0 || hv_axis_is_choice (axis))
    for (guint place = 0; place < hv_axis_count_values (axis); place++)
      append_value (text, ',', axis->key, hv_axis_get_value (axis, place));
  else
    {
      append_value (text, ':', axis->key, axis->from);
      append_value (text, ':', axis->key, axis->to);
      if (axis->step > 0)
        append_value (text, ':', axis->key, axis->step);
    }
  return g_string_free (text, FALSE);
}

char *
hv_axis_format (const HvAxis *axis)
{
  char name[HV_KEY_NAME_SIZE];
  g_autofree char *values = hv_axis_format_values (axis);

  return g_strconcat (hv_key_name (axis->key, name), "=", values, NULL);
}
