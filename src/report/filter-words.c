#include "config.h"

#include "report/filter-words.h"

#include "formats/decimal.h"
#include "formats/error.h"
#include "formats/words.h"
#include "report/parts.h"
#include "report/wording.h"

#include <glib/gi18n-lib.h>
#include <string.h>

static const struct
{
  const char *alone, *in_condition;
} tests[HV_TEST_COUNT] = {
  /* Translators: a filter's test, alone and between a column and a value. */
  [HV_TEST_IS] = { N_ ("is"), N_ ("%s is %s") },
  [HV_TEST_IS_NOT] = { N_ ("is not"), N_ ("%s is not %s") },
  [HV_TEST_BELOW] = { N_ ("is below"), N_ ("%s is below %s") },
  [HV_TEST_AT_MOST] = { N_ ("is at most"), N_ ("%s is at most %s") },
  [HV_TEST_ABOVE] = { N_ ("is above"), N_ ("%s is above %s") },
  [HV_TEST_AT_LEAST] = { N_ ("is at least"), N_ ("%s is at least %s") },
};

static HvMetricKind
kind_of (int column)
{
  return column < 0 ? HV_METRIC_KIND_WHOLE : hv_metric_kind (column);
}

static const char *
unit_of (int column)
{
  const char *unit = column < 0 ? "" : hv_metric_info (column).unit;

  return *unit != '\0' ? _ (unit) : "";
}

const char *
hv_word_test (HvTest test)
{
  return _ (tests[test].alone);
}

gboolean
hv_column_is_ordered (int column)
{
  return kind_of (column) == HV_METRIC_KIND_WHOLE || kind_of (column) == HV_METRIC_KIND_DECIMAL;
}

/* A threshold is never rounded, or the words would describe another filter. */
static char *
word_threshold (int column, int64_t raw)
{
  if (raw == HV_NEVER || kind_of (column) != HV_METRIC_KIND_DECIMAL)
    return hv_word_raw (column, raw, TRUE);
  return hv_word_exactly (raw, HV_MILLI_DECIMALS, unit_of (column));
}

char *
hv_word_condition (const HvCondition *condition)
{
  g_autofree char *column = hv_word_column (condition->column);
  g_autofree char *value = word_threshold (condition->column, condition->raw);

  if (condition->test == HV_TEST_IS_NOT && condition->raw == HV_NEVER
      && hv_column_is_ordered (condition->column))
    return g_strdup_printf (_ ("%s has a value"), column);
  return g_strdup_printf (_ (tests[condition->test].in_condition), column, value);
}

char *
hv_word_filter (const HvFilter *filter)
{
  char *text = filter->count > 0 ? hv_word_condition (&filter->conditions[0]) : g_strdup ("");

  for (guint i = 1; i < filter->count; i++)
    {
      g_autofree char *before = text;
      g_autofree char *next = hv_word_condition (&filter->conditions[i]);

      text = g_strdup_printf (C_ ("conditions", "%s and %s"), before, next);
    }
  return text;
}

static gboolean
parse_choice (int column, const char *text, int64_t *raw)
{
  HvMetricInfo info = hv_metric_info (column);

  for (int choice = 0; choice < info.choice_count; choice++)
    {
      g_autofree char *shown = hv_word_raw (column, choice, FALSE);

      if (hv_words_match (text, shown) || hv_words_match (text, info.choices[choice].key)
          || hv_words_match (text, _ (info.choices[choice].label)))
        {
          *raw = choice;
          return TRUE;
        }
    }
  return FALSE;
}

static gboolean
parse_hash (const char *text, int64_t *raw)
{
  guint64 bits;

  if (!g_ascii_string_to_unsigned (text, 16, 0, G_MAXUINT64, &bits, NULL))
    return FALSE;
  memcpy (raw, &bits, sizeof bits);
  return TRUE;
}

static gboolean
parse_clock (const char *text, int64_t *raw)
{
  g_auto (GStrv) parts = g_strsplit (text, ":", 2);
  guint64 minutes;
  int64_t rest;

  if (!g_ascii_string_to_unsigned (parts[0], 10, 0, G_MAXINT32, &minutes, NULL)
      || hv_decimal_parse (parts[1], HV_MILLI_DECIMALS, &rest) != HV_DECIMAL_EXACT || rest < 0
      || rest >= 60 * HV_MILLI)
    return FALSE;
  *raw = (int64_t) minutes * 60 * HV_MILLI + rest;
  return TRUE;
}

static gboolean
is_time (int column)
{
  return column >= 0 && g_str_equal (hv_metric_info (column).unit, "s");
}

static gboolean
parse_number (int column, char *text, int64_t *raw)
{
  int decimals = kind_of (column) == HV_METRIC_KIND_DECIMAL ? HV_MILLI_DECIMALS : 0;

  if (column >= 0 && (hv_words_match (text, "never") || hv_words_match (text, _ ("never"))))
    {
      *raw = HV_NEVER;
      return TRUE;
    }
  if (is_time (column) && strchr (text, ':') != NULL)
    return parse_clock (text, raw);
  if (g_str_has_suffix (text, unit_of (column)))
    text[strlen (text) - strlen (unit_of (column))] = '\0';
  return hv_decimal_parse (g_strchomp (text), decimals, raw) == HV_DECIMAL_EXACT;
}

static char *
list_choices (int column)
{
  g_autoptr (GPtrArray) names = g_ptr_array_new_with_free_func (g_free);
  int first = column == HV_METRIC_end_reason ? HV_END_NONE + 1 : 0;

  for (int choice = first; choice < hv_metric_info (column).choice_count; choice++)
    g_ptr_array_add (names, hv_word_raw (column, choice, FALSE));
  g_ptr_array_add (names, NULL);
  return hv_words_join ((const char *const *) names->pdata);
}

static char *
describe_allowed (int column)
{
  if (kind_of (column) == HV_METRIC_KIND_CHOICE)
    return list_choices (column);
  if (kind_of (column) == HV_METRIC_KIND_HASH)
    return g_strdup (_ ("up to 16 hexadecimal digits"));
  if (kind_of (column) == HV_METRIC_KIND_WHOLE)
    return g_strdup (_ ("a whole number"));
  return g_strdup (is_time (column) ? _ ("a time such as 90 or 1:30, or “never”")
                                    : _ ("a number such as 1250 or 12.5, with at most 3 decimals"));
}

gboolean
hv_column_parse (int column, const char *text, int64_t *raw, GError **error)
{
  /* Normalising makes plain the no-break space that a copied figure has before its unit. */
  g_autofree char *valid = g_utf8_make_valid (text, -1);
  g_autofree char *plain = g_strstrip (g_utf8_normalize (valid, -1, G_NORMALIZE_ALL_COMPOSE));
  int64_t value = 0;

  if (hv_column_is_ordered (column) ? parse_number (column, plain, &value)
      : column == HV_METRIC_hash    ? parse_hash (plain, &value)
                                    : parse_choice (column, plain, &value))
    {
      *raw = value;
      return TRUE;
    }

  g_autofree char *name = hv_word_column (column);
  g_autofree char *typed = hv_word_excerpt (text);
  g_autofree char *allowed = describe_allowed (column);

  g_set_error (error, HV_FORMAT_ERROR, HV_FORMAT_ERROR_INVALID,
               _ ("%s cannot be “%s”; it must be %s"), name, typed, allowed);
  return FALSE;
}
