#include "config.h"

#include "formats/odds-keys.h"

#include "formats/input.h"
#include "formats/odds-words.h"
#include "formats/words.h"

#include <glib/gi18n-lib.h>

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
  int type = key != NULL ? hv_odds_find_unit (rules, key) : HV_ODDS_NONE;

  if (key != NULL && type == HV_ODDS_NONE && rules->type_count > 0)
    complain_of_unit (value, rules, key);
  return type;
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
  int index = key != NULL ? hv_odds_find_technology (rules, key) : HV_ODDS_NONE;

  if (key != NULL && index == HV_ODDS_NONE)
    complain_of_technology (value, rules, key);
  return index;
}
