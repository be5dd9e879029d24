#include "config.h"

#include "formats/variant-text.h"

#include "formats/decimal.h"
#include "formats/faults.h"
#include "formats/values.h"
#include "formats/words.h"
#include "study/changes.h"

#include <glib/gi18n-lib.h>
#include <string.h>

/* No key begins with a digit, so a comma before one belongs to a number. */
#define SEPARATOR ",(?![0-9])"

/* Cuts "more", "fewer" or "less" from the end, and returns 1 or -1 for it; 0 if there is none. */
static int
cut_direction (char *text)
{
  static const char *const words[] = { "more", "fewer", "less" };

  for (gsize i = 0; i < G_N_ELEMENTS (words); i++)
    {
      gssize start = (gssize) strlen (text) - (gssize) strlen (words[i]);

      if (start > 0 && g_ascii_strcasecmp (text + start, words[i]) == 0)
        {
          text[start] = '\0';
          return i == 0 ? 1 : -1;
        }
    }
  return 0;
}

static gboolean
has_sign (const char *text)
{
  int64_t ignored;

  return (*text == '+' || *text == '-' || g_str_has_prefix (text, "−"))
         && hv_decimal_parse (text, 0, &ignored) != HV_DECIMAL_INVALID;
}

static gboolean
refuse_sign (HvKey key, const char *text, GError **error)
{
  char name[HV_KEY_NAME_SIZE];
  g_autofree char *shown = hv_word_excerpt (text);

  g_set_error (error, HV_FORMAT_ERROR, HV_FORMAT_ERROR_INVALID,
               _ ("%s is %s, which could be a value or a change; write the value with no sign, or "
                  "“%s %s” for a change from the baseline"),
               hv_key_name (key, name), shown, g_utf8_next_char (shown),
               *text == '+' ? "more" : "less");
  return FALSE;
}

static gboolean
parse_change (HvKey key, const char *text, int64_t change, const HvScenario *baseline,
              int32_t *value, GError **error)
{
  char name[HV_KEY_NAME_SIZE], before[HV_DECIMAL_SIZE], after[HV_DECIMAL_SIZE];
  const HvKeyInfo info = hv_key_info (key);
  int32_t present = hv_scenario_get_value (baseline, key);
  g_autofree char *shown = hv_word_excerpt (text);

  /* Translators: the subject of a fault, as in "attacker.tanks at “9 more” from 8 is 17". */
  g_autofree char *subject =
      g_strdup_printf (_ ("%s at “%s” from %s"), hv_key_name (key, name), shown,
                       hv_decimal_format (present, info.decimals, before));

  return hv_value_parse_as (
      &info, subject, hv_decimal_format (present + change, info.decimals, after), value, error);
}

gboolean
hv_variant_parse_value (HvKey key, const char *text, const HvScenario *baseline, int32_t *value,
                        GError **error)
{
  const HvKeyInfo info = hv_key_info (key);
  g_autofree char *amount = g_strstrip (g_strdup (text));
  int direction = cut_direction (amount);
  int64_t size;

  if (info.choices == NULL && has_sign (g_strchomp (amount)))
    return refuse_sign (key, amount, error);
  if (info.choices == NULL && direction != 0
      && hv_decimal_parse (amount, info.decimals, &size) == HV_DECIMAL_EXACT)
    return parse_change (key, text, direction * size, baseline, value, error);
  return hv_value_parse (key, text, value, error);
}

static gboolean
assign (HvVariant *variant, const char *assignment, const HvScenario *baseline, GError **error)
{
  g_auto (GStrv) parts = hv_assignment_split (assignment, error);
  g_autofree char *shown = hv_word_excerpt (assignment);
  HvSetting setting;

  if (parts == NULL || !hv_key_parse (parts[0], &setting.key, error)
      || !hv_variant_parse_value (setting.key, parts[1], baseline, &setting.value, error))
    return FALSE;
  if (hv_variant_find (variant, setting.key) != NULL)
    {
      g_set_error (error, HV_FORMAT_ERROR, HV_FORMAT_ERROR_INVALID,
                   _ ("“%s” sets its key a second time; keep one"), shown);
      return FALSE;
    }
  hv_variant_set (variant, setting.key, setting.value);
  return TRUE;
}

HvVariant *
hv_variant_parse (const char *text, const HvScenario *baseline, GError **error)
{
  const char *colon = strrchr (text, ':');

  if (colon == NULL || !g_utf8_validate (text, -1, NULL))
    {
      g_autofree char *shown = hv_word_excerpt (text);

      g_set_error (error, HV_FORMAT_ERROR, HV_FORMAT_ERROR_INVALID,
                   _ ("“%s” is not a variant; write NAME: KEY=VALUE, such as “Armour: "
                      "attacker.tanks=10”"),
                   shown);
      return NULL;
    }

  g_autofree char *name = g_strndup (text, colon - text);
  g_autofree char *source = hv_word_excerpt (name);
  g_autoptr (HvVariant) variant = hv_variant_new (name);
  g_autoptr (HvFaults) faults = hv_faults_new (source);
  g_auto (GStrv) assignments = g_regex_split_simple (SEPARATOR, colon + 1, 0, 0);

  for (char **each = assignments; *each != NULL; each++)
    {
      g_autoptr (GError) fault = NULL;

      if (*g_strstrip (*each) != '\0' && !assign (variant, *each, baseline, &fault))
        hv_faults_add (faults, HV_NO_LINE, "%s", fault->message);
    }
  return hv_faults_check (faults, error) ? g_steal_pointer (&variant) : NULL;
}

char *
hv_variant_format (const HvVariant *variant)
{
  GString *text = g_string_append_c (g_string_new (variant->name), ':');
  char name[HV_KEY_NAME_SIZE];

  for (guint i = 0; i < variant->settings->len; i++)
    {
      const HvSetting *setting = &g_array_index (variant->settings, HvSetting, i);
      g_autofree char *value = hv_value_format (setting->key, setting->value);

      g_string_append_printf (text, "%s %s=%s", i > 0 ? "," : "", hv_key_name (setting->key, name),
                              value);
    }
  return g_string_free (text, FALSE);
}
