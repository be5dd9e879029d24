#include "config.h"

#include "formats/values.h"

#include "formats/decimal.h"
#include "formats/queue-file.h"
#include "formats/words.h"
#include "study/queues.h"

#include <glib/gi18n-lib.h>
#include <string.h>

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
refuse_as (const char *subject, const char *text, const char *wanted, GError **error)
{
  g_autofree char *shown = show (text);

  /* Translators: as in "attacker.tanks is 40; it must be a whole number from 0 to 16". */
  g_set_error (error, HV_FORMAT_ERROR, HV_FORMAT_ERROR_INVALID, _ ("%s is %s; it must be %s"),
               subject, shown, wanted);
  return FALSE;
}

static gboolean
refuse (const HvKeyInfo *info, const char *subject, const char *text, GError **error)
{
  g_autofree char *limits = hv_value_describe_limits (info);

  return refuse_as (subject, text, limits, error);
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

/* `thousands` is what it means if its mark parts the thousands. */
static gboolean
refuse_ambiguous (const char *subject, const char *text, int64_t thousands, GError **error)
{
  char whole[HV_DECIMAL_SIZE], fraction[HV_DECIMAL_SIZE];
  g_autofree char *shown = show (text);

  g_set_error (error, HV_FORMAT_ERROR, HV_FORMAT_ERROR_INVALID,
               _ ("%s is %s, which can be read in two ways; write %s or %s"), subject, shown,
               hv_decimal_format (thousands, 0, whole),
               hv_decimal_format (thousands, HV_MILLI_DECIMALS, fraction));
  return FALSE;
}

char *
hv_value_unwrap (const char *text)
{
  static const char *const quotes[][2] = {
    { "\"", "\"" }, { "'", "'" }, { "“", "”" }, { "„", "“" }, { "‘", "’" },
  };
  g_autofree char *bare = g_strstrip (g_strdup (text));

  if (g_str_has_suffix (bare, ",") && strlen (bare) > 1)
    bare[strlen (bare) - 1] = '\0';
  for (gsize i = 0; i < G_N_ELEMENTS (quotes); i++)
    {
      gsize opening = strlen (quotes[i][0]), closing = strlen (quotes[i][1]);

      if (g_str_has_prefix (bare, quotes[i][0]) && g_str_has_suffix (bare + opening, quotes[i][1]))
        return g_strndup (bare + opening, strlen (bare) - opening - closing);
    }
  return g_steal_pointer (&bare);
}

/* "600 s" is 600, where the value is in seconds. */
static char *
without_unit (const char *text, const char *unit)
{
  char *number = g_strstrip (hv_value_unwrap (text));

  if (unit != NULL && g_str_has_suffix (number, unit))
    number[strlen (number) - strlen (unit)] = '\0';
  return g_strchomp (number);
}

static gboolean
parse_number (const HvKeyInfo *info, const char *subject, const char *text, int32_t *value,
              GError **error)
{
  g_autofree char *digits = without_unit (text, info->unit);
  int64_t low;
  HvDecimalStatus status = hv_decimal_parse (digits, info->decimals, &low);

  if (status == HV_DECIMAL_AMBIGUOUS)
    return refuse_ambiguous (subject, digits, low, error);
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

/* Much of the world writes a thousand as 1.000. The needless last zero hints at that, and nothing
 * that Halden writes has one; so it is refused wherever both readings would be allowed. */
static gboolean
check_point (const HvKeyInfo *info, const char *subject, const char *text, GError **error)
{
  g_autofree char *digits = without_unit (text, info->unit);
  g_autofree char *swapped = g_strdelimit (g_strdup (digits), ".", ',');
  int64_t thousands;

  if (!g_str_has_suffix (digits, "0")
      || hv_decimal_parse (swapped, 0, &thousands) != HV_DECIMAL_AMBIGUOUS)
    return TRUE;

  int64_t scaled = thousands * hv_power_of_ten (info->decimals);

  return scaled < info->min || scaled > info->max
         || refuse_ambiguous (subject, digits, thousands, error);
}

static gboolean
parse (const HvKeyInfo *info, const char *subject, const char *text, gboolean doubts_point,
       int32_t *value, GError **error)
{
  int32_t read = 0;

  if (info->choices != NULL)
    {
      g_autofree char *word = hv_value_unwrap (text);

      read = find_choice (info, word);
      if (read == HV_NONE)
        return refuse (info, subject, text, error);
    }
  else if (!parse_number (info, subject, text, &read, error)
           || (doubts_point && !check_point (info, subject, text, error)))
    return FALSE;
  *value = read;
  return TRUE;
}

/* Scripts and fields pad fractions with zeros, so only a count's point is doubted here. */
gboolean
hv_value_parse_as (const HvKeyInfo *info, const char *subject, const char *text, int32_t *value,
                   GError **error)
{
  return parse (info, subject, text, info->decimals == 0, value, error);
}

gboolean
hv_value_parse (HvKey key, const char *text, int32_t *value, GError **error)
{
  char name[HV_KEY_NAME_SIZE];
  HvKeyInfo info = hv_key_info (key);

  return parse (&info, hv_key_name (key, name), text, TRUE, value, error);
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

GStrv
hv_assignment_split (const char *assignment, GError **error)
{
  if (strchr (assignment, '=') != NULL)
    return g_strsplit (assignment, "=", 2);

  g_autofree char *shown = hv_word_excerpt (assignment);

  g_set_error (error, HV_FORMAT_ERROR, HV_FORMAT_ERROR_INVALID,
               _ ("“%s” gives no value; write KEY=VALUE, such as attacker.tanks=10"), shown);
  return NULL;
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
  g_auto (GStrv) parts = hv_assignment_split (assignment, error);
  char name[HV_KEY_NAME_SIZE];
  HvKey key;
  int32_t value;

  if (parts == NULL)
    return FALSE;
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
  g_autoptr (GError) faults = NULL;
  HvParams changed = *params;
  Given given = { 0 };

  for (; *assignments != NULL; assignments++)
    {
      g_autoptr (GError) fault = NULL;

      assign (&changed, &given, *assignments, &fault);
      hv_error_gather (&faults, &fault);
    }
  if (!hv_error_pass_on (&faults, error))
    return FALSE;
  *params = changed;
  return TRUE;
}

gboolean
hv_double_parse (const char *text, double min, double max, double *value)
{
  g_autofree char *digits = hv_value_unwrap (text);
  double number;

  if (!hv_decimal_parse_double (digits, &number) || number < min || number > max)
    return FALSE;
  *value = number;
  return TRUE;
}

gboolean
hv_double_parse_as (const char *subject, const char *text, double min, double max, double *value,
                    GError **error)
{
  if (hv_double_parse (text, min, max, value))
    return TRUE;

  g_autofree char *digits = hv_value_unwrap (text), *limits = hv_double_describe_limits (min, max);
  int64_t thousands;

  return hv_decimal_parse (digits, 0, &thousands) == HV_DECIMAL_AMBIGUOUS
             ? refuse_ambiguous (subject, digits, thousands, error)
             : refuse_as (subject, text, limits, error);
}

char *
hv_double_describe_limits (double min, double max)
{
  char low[G_ASCII_DTOSTR_BUF_SIZE], high[G_ASCII_DTOSTR_BUF_SIZE];

  return g_strdup_printf (_ ("a number from %s to %s"),
                          g_ascii_formatd (low, sizeof low, "%.12g", min),
                          g_ascii_formatd (high, sizeof high, "%.12g", max));
}
