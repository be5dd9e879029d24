#include "config.h"

#include "formats/odds-keys.h"

#include "formats/input.h"
#include "formats/odds-words.h"
#include "formats/shipped.h"
#include "formats/words.h"

#include <glib/gi18n-lib.h>

static gboolean
is_called (const char *name, const char *text)
{
  return hv_words_match (text, name) || hv_words_match (text, hv_shipped_translate (name));
}

static void
complain_of_unit (HvJson *value, const HvOddsRuleset *rules, const char *key)
{
  const char *known[HV_ODDS_MAX_TYPES + 1] = { NULL };

  for (int type = 0; type < rules->type_count; type++)
    known[type] = rules->units[type].key;

  g_autofree char *shown = hv_word_excerpt (key);
  g_autofree char *problem =
      g_strdup_printf (_ ("“%s” is not a unit of the ruleset %s; the nearest is %s"), shown,
                       rules->id, hv_word_nearest (shown, known));

  hv_json_complain (value, problem);
}

/* A ruleset without units has its own fault already. */
static int
look_up_unit (HvJson *value, const HvOddsRuleset *rules, const char *key)
{
  if (key == NULL || rules->type_count == 0)
    return HV_ODDS_NONE;

  int type = hv_odds_find_unit (rules, key), namesakes = 0;

  if (type != HV_ODDS_NONE)
    return type;
  for (int each = 0; each < rules->type_count; each++)
    if (is_called (rules->units[each].name, key) && namesakes++ == 0)
      type = each;
  if (namesakes == 1)
    return type;
  complain_of_unit (value, rules, key);
  return HV_ODDS_NONE;
}

int
hv_odds_read_unit (HvJson *value, const HvOddsRuleset *rules)
{
  return look_up_unit (value, rules, hv_json_text (value, HV_MAX_FILE_SIZE));
}

int
hv_odds_read_unit_member (HvJson *member, const HvOddsRuleset *rules)
{
  return look_up_unit (member, rules, member->name);
}

static void
complain_of_technology (HvJson *value, const HvOddsRuleset *rules, const char *key)
{
  const char *known[HV_ODDS_MAX_TECHNOLOGIES + 1] = { NULL };

  for (int index = 0; index < rules->technology_count; index++)
    known[index] = rules->technologies[index].key;

  g_autofree char *shown = hv_word_excerpt (key);
  g_autofree char *problem =
      rules->technology_count > 0
          ? g_strdup_printf (_ ("“%s” is not a technology of the ruleset %s; the nearest is %s"),
                             shown, rules->id, hv_word_nearest (shown, known))
          : g_strdup_printf (_ ("the ruleset %s has no technologies; leave “%s” out, or use "
                                "another ruleset"),
                             rules->id, shown);

  hv_json_complain (value, problem);
}

int
hv_odds_read_technology (HvJson *value, const HvOddsRuleset *rules)
{
  const char *key = hv_json_text (value, HV_MAX_FILE_SIZE);

  if (key == NULL)
    return HV_ODDS_NONE;

  int index = hv_odds_find_technology (rules, key), namesakes = 0;

  if (index != HV_ODDS_NONE)
    return index;
  for (int each = 0; each < rules->technology_count; each++)
    if (is_called (rules->technologies[each].name, key) && namesakes++ == 0)
      index = each;
  if (namesakes == 1)
    return index;
  complain_of_technology (value, rules, key);
  return HV_ODDS_NONE;
}
