#include "config.h"

#include "formats/values.h"

#include "formats/decimal.h"
#include "formats/keys.h"
#include "formats/queue-file.h"
#include "formats/words.h"
#include "study/queues.h"

#include <glib/gi18n-lib.h>
#include <string.h>

gboolean
hv_key_parse (const char *text, HvKey *key, GError **error)
{
  *key = hv_key_lookup (text);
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

static char *
describe_choices (const HvKeyInfo *info)
{
  g_autofree const char **keys = g_new0 (const char *, info->max + 2);

  for (int i = 0; i <= info->max; i++)
    keys[i] = info->choices[i].key;
  return hv_words_join (keys);
}

char *
hv_value_describe_limits (const HvKeyInfo *info)
{
  char min[HV_DECIMAL_SIZE], max[HV_DECIMAL_SIZE], step[HV_DECIMAL_SIZE];
  int64_t one = hv_power_of_ten (info->decimals);

  if (info->choices != NULL)
    return describe_choices (info);

  hv_decimal_format (info->min, info->decimals, min);
  hv_decimal_format (info->max, info->decimals, max);
  hv_decimal_format (info->step, info->decimals, step);
  if (info->step == one)
    return g_strdup_printf (_ ("a whole number from %s to %s"), min, max);
  return g_strdup_printf (_ ("a number from %s to %s in steps of %s"), min, max, step);
}

static int
find_choice (const HvKeyInfo *info, const char *text)
{
  for (int i = 0; i <= info->max; i++)
    {
      const HvName *choice = &info->choices[i];

      if (hv_words_match (text, choice->key) || hv_words_match (text, choice->label)
          || hv_words_match (text, _ (choice->label)))
        return i;
    }
  return HV_NONE;
}

/* The text as a message shows it: a number bare, and anything else in quotes. */
static char *
show (const char *text)
{
  g_autofree char *excerpt = hv_word_excerpt (text);
  int64_t ignored;

  if (*g_strstrip (excerpt) == '\0')
    return g_strdup (_ ("empty"));
  if (hv_decimal_parse (text, 0, &ignored) != HV_DECIMAL_INVALID)
    return g_steal_pointer (&excerpt);
  return g_strdup_printf (_ ("“%s”"), excerpt);
}

static gboolean
refuse (const HvKeyInfo *info, const char *subject, const char *text, GError **error)
{
  g_autofree char *shown = show (text);
  g_autofree char *limits = hv_value_describe_limits (info);

  /* Translators: as in "attacker.tanks is 40; it must be a whole number from 0 to 16". */
  g_set_error (error, HV_FORMAT_ERROR, HV_FORMAT_ERROR_INVALID, _ ("%s is %s; it must be %s"),
               subject, shown, limits);
  return FALSE;
}

static gboolean
refuse_off_step (const HvKeyInfo *info, const char *subject, const char *text, int64_t below,
                 GError **error)
{
  char lower[HV_DECIMAL_SIZE], upper[HV_DECIMAL_SIZE];
  g_autofree char *shown = show (text);
  g_autofree char *limits = hv_value_describe_limits (info);

  g_set_error (error, HV_FORMAT_ERROR, HV_FORMAT_ERROR_INVALID,
               _ ("%s is %s; it must be %s, and the nearest are %s and %s"), subject, shown, limits,
               hv_decimal_format (below, info->decimals, lower),
               hv_decimal_format (below + info->step, info->decimals, upper));
  return FALSE;
}

static gboolean
refuse_ambiguous (const char *subject, const char *text, GError **error)
{
  g_autofree char *shown = show (text);
  g_auto (GStrv) parts = g_strsplit (shown, ",", -1);
  g_autofree char *whole = g_strjoinv ("", parts);
  g_autofree char *fraction = g_strjoinv (".", parts);

  g_set_error (error, HV_FORMAT_ERROR, HV_FORMAT_ERROR_INVALID,
               _ ("%s is %s, which can be read in two ways; write %s or %s"), subject, shown, whole,
               fraction);
  return FALSE;
}

/* "600 s" is 600, where the value is in seconds. */
static char *
without_unit (const char *text, const char *unit)
{
  char *number = g_strstrip (g_strdup (text));

  if (unit != NULL && g_str_has_suffix (number, unit))
    number[strlen (number) - strlen (unit)] = '\0';
  return number;
}

static gboolean
parse_number (const HvKeyInfo *info, const char *subject, const char *text, int32_t *value,
              GError **error)
{
  g_autofree char *digits = without_unit (text, info->unit);
  int64_t low;
  HvDecimalStatus status = hv_decimal_parse (digits, info->decimals, &low);

  if (status == HV_DECIMAL_AMBIGUOUS)
    return refuse_ambiguous (subject, digits, error);
  if (status != HV_DECIMAL_EXACT && status != HV_DECIMAL_TOO_FINE)
    return refuse (info, subject, text, error);

  int64_t high = status == HV_DECIMAL_TOO_FINE ? low + 1 : low;

  if (low < info->min || high > info->max)
    return refuse (info, subject, text, error);

  int64_t below = low - (low - info->min) % info->step;

  if (below != high)
    return refuse_off_step (info, subject, text, below, error);
  *value = (int32_t) low;
  return TRUE;
}

gboolean
hv_value_parse_as (const HvKeyInfo *info, const char *subject, const char *text, int32_t *value,
                   GError **error)
{
  if (info->choices == NULL)
    return parse_number (info, subject, text, value, error);

  int choice = find_choice (info, text);

  if (choice == HV_NONE)
    return refuse (info, subject, text, error);
  *value = choice;
  return TRUE;
}

gboolean
hv_value_parse (HvKey key, const char *text, int32_t *value, GError **error)
{
  char name[HV_KEY_NAME_SIZE];
  HvKeyInfo info = hv_key_info (key);

  return hv_value_parse_as (&info, hv_key_name (key, name), text, value, error);
}

char *
hv_value_format (HvKey key, int32_t value)
{
  char number[HV_DECIMAL_SIZE];
  HvKeyInfo info = hv_key_info (key);

  if (value == HV_UNSET)
    return g_strdup ("");
  if (info.choices != NULL)
    return g_strdup (info.choices[value].key);
  return g_strdup (hv_decimal_format (value, info.decimals, number));
}

/* What a list of assignments has set so far. */
typedef struct
{
  gboolean keys[HV_KEY_COUNT], queues[HV_SIDE_COUNT];
} Given;

static gboolean
refuse_second_value (const char *name, GError **error)
{
  g_set_error (error, HV_FORMAT_ERROR, HV_FORMAT_ERROR_INVALID,
               _ ("%s is given two different values; keep one"), name);
  return FALSE;
}

static gboolean
assign_queue (HvParams *params, Given *given, HvSide side, const char *text, GError **error)
{
  HvQueue queue;

  if (!hv_queue_parse (side, text, &queue, error))
    return FALSE;
  if (given->queues[side] && !hv_queue_equal (&params->queues[side], &queue))
    return refuse_second_value (hv_queue_name (side), error);
  given->queues[side] = TRUE;
  params->queues[side] = queue;
  return TRUE;
}

static gboolean
assign (HvParams *params, Given *given, const char *assignment, GError **error)
{
  g_auto (GStrv) parts = g_strsplit (assignment, "=", 2);
  char name[HV_KEY_NAME_SIZE];
  HvKey key;
  int32_t value;

  if (g_strv_length (parts) < 2)
    {
      g_autofree char *shown = hv_word_excerpt (assignment);

      g_set_error (error, HV_FORMAT_ERROR, HV_FORMAT_ERROR_INVALID,
                   _ ("“%s” gives no value; write KEY=VALUE, such as attacker.tanks=10"), shown);
      return FALSE;
    }
  if (hv_queue_lookup (parts[0]) != HV_NONE)
    return assign_queue (params, given, hv_queue_lookup (parts[0]), parts[1], error);
  if (!hv_key_parse (parts[0], &key, error) || !hv_value_parse (key, parts[1], &value, error))
    return FALSE;
  if (given->keys[key] && hv_params_get (params, key) != value)
    return refuse_second_value (hv_key_name (key, name), error);
  given->keys[key] = TRUE;
  hv_params_set (params, key, value);
  return TRUE;
}

gboolean
hv_params_assign (HvParams *params, const char *const *assignments, GError **error)
{
  g_autoptr (GString) faults = g_string_new (NULL);
  HvParams changed = *params;
  Given given = { 0 };

  for (; *assignments != NULL; assignments++)
    {
      g_autoptr (GError) fault = NULL;

      if (!assign (&changed, &given, *assignments, &fault))
        g_string_append_printf (faults, "%s%s", faults->len > 0 ? "\n" : "", fault->message);
    }
  if (faults->len > 0)
    {
      g_set_error_literal (error, HV_FORMAT_ERROR, HV_FORMAT_ERROR_INVALID, faults->str);
      return FALSE;
    }
  *params = changed;
  return TRUE;
}

gboolean
hv_double_parse (const char *text, double min, double max, double *value)
{
  g_autofree char *plain = g_strdelimit (g_strstrip (g_strdup (text)), ",", '.');
  int64_t scaled;
  char *end;
  double number = g_ascii_strtod (plain, &end);

  if (end == plain || *end != '\0' || !(number >= min && number <= max)
      || hv_decimal_parse (text, 0, &scaled) == HV_DECIMAL_AMBIGUOUS)
    return FALSE;
  *value = number;
  return TRUE;
}

char *
hv_double_describe_limits (double min, double max)
{
  char low[G_ASCII_DTOSTR_BUF_SIZE], high[G_ASCII_DTOSTR_BUF_SIZE];

  return g_strdup_printf (_ ("a number from %s to %s"),
                          g_ascii_formatd (low, sizeof low, "%.12g", min),
                          g_ascii_formatd (high, sizeof high, "%.12g", max));
}
