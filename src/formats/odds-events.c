#include "config.h"

#include "formats/odds-events.h"

#include "formats/odds-summary.h"
#include "formats/odds-words.h"

static void
put_forces (HvJsonWriter *writer, const HvOddsRuleset *rules, const HvOddsForce *forces)
{
  for (int side = 0; side < HV_ODDS_SIDES; side++)
    {
      hv_json_begin_object (writer, hv_odds_side_names[side].key, HV_JSON_FLAT);
      hv_odds_force_write (writer, rules, &forces[side]);
      hv_json_end (writer);
    }
}

static void
put_reach (HvJsonWriter *writer, const HvOddsRuleset *rules, int reach)
{
  static const char *const keys[] = { "any", "no_aircraft", "no_submarine", "aircraft", "aimed" };

  hv_json_put_string (writer, "reach", keys[MIN (reach, HV_ODDS_AIMED)]);
  if (reach >= HV_ODDS_AIMED)
    hv_json_put_string (writer, "target", rules->units[reach - HV_ODDS_AIMED].key);
}

static void
put_roll (HvJsonWriter *writer, const HvOddsEvent *event)
{
  hv_json_begin_list (writer, "dice", HV_JSON_FLAT);
  for (int die = 0; die < HV_ODDS_MAX_DICE && event->dice[die] != 0; die++)
    hv_json_put_integer (writer, NULL, event->dice[die]);
  hv_json_end (writer);
  hv_json_put_integer (writer, "hits_on", event->after);
  hv_json_put_boolean (writer, "hit", event->is_hit);
  hv_json_put_boolean (writer, "damaged", event->is_damaged);
  hv_json_put_boolean (writer, "bombarding", event->is_bombarding);
}

static void
put_hit (HvJsonWriter *writer, const HvOddsRuleset *rules, const HvOddsEvent *event)
{
  hv_json_put_boolean (writer, "damaged", event->is_damaged);
  hv_json_begin_list (writer, "eligible", HV_JSON_FLAT);
  for (int type = 0; type < rules->type_count; type++)
    if (hv_odds_has (event->eligible, type))
      hv_json_put_string (writer, NULL, rules->units[type].key);
  hv_json_end (writer);
}

static void
put_change (HvJsonWriter *writer, const HvOddsEvent *event)
{
  hv_json_put_integer (writer, "before", event->before);
  hv_json_put_integer (writer, "after", event->after);
}

static void
put_details (HvJsonWriter *writer, const HvOddsRuleset *rules, const HvOddsEvent *event)
{
  switch (event->kind)
    {
    case HV_ODDS_EVENT_TECHNOLOGY:
      hv_json_put_string (writer, "technology", rules->technologies[event->technology].key);
      hv_json_put_string (writer, "stat", hv_odds_stats[event->stat].key);
      put_change (writer, event);
      break;
    case HV_ODDS_EVENT_PAIRING:
      hv_json_put_integer (writer, "count", event->count);
      hv_json_put_string (writer, "supporter", rules->units[event->supporter].key);
      put_change (writer, event);
      break;
    case HV_ODDS_EVENT_ROLL:
      put_roll (writer, event);
      break;
    case HV_ODDS_EVENT_HIT:
      put_hit (writer, rules, event);
      break;
    default:
      hv_json_put_integer (writer, "count", event->count);
    }
  if (event->kind >= HV_ODDS_EVENT_ROLL)
    put_reach (writer, rules, event->reach);
}

char *
hv_odds_event_to_json (const HvOddsRuleset *rules, const HvOddsEvent *event)
{
  static const char *const kinds[] = {
    [HV_ODDS_EVENT_TECHNOLOGY] = "technology",
    [HV_ODDS_EVENT_CARGO] = "cargo",
    [HV_ODDS_EVENT_ROUND] = "round",
    [HV_ODDS_EVENT_SUBMERGE] = "submerge",
    [HV_ODDS_EVENT_PAIRING] = "pairing",
    [HV_ODDS_EVENT_ROLL] = "roll",
    [HV_ODDS_EVENT_HIT] = "hit",
    [HV_ODDS_EVENT_HIT_LOST] = "hit_lost",
  };
  static const char *const phases[] = { "anti_aircraft", "surprise_strike", "general_fire" };
  HvJsonWriter *writer = hv_json_writer_new ();

  hv_json_begin_object (writer, NULL, HV_JSON_FLAT);
  hv_json_put_string (writer, "kind", kinds[event->kind]);
  hv_json_put_integer (writer, "round", event->round);
  if (event->kind == HV_ODDS_EVENT_ROUND)
    put_forces (writer, rules, event->forces);
  else
    {
      if (event->kind > HV_ODDS_EVENT_ROUND)
        hv_json_put_string (writer, "phase", phases[event->phase]);
      hv_json_put_string (writer, "side", hv_odds_side_names[event->side].key);
      if (event->kind != HV_ODDS_EVENT_HIT_LOST)
        hv_json_put_string (writer, "unit", rules->units[event->type].key);
      put_details (writer, rules, event);
    }
  hv_json_end (writer);
  return hv_json_writer_finish (writer);
}

char *
hv_odds_ending_to_json (const HvOddsRuleset *rules, const HvOddsEnding *ending)
{
  HvJsonWriter *writer = hv_json_writer_new ();

  hv_json_begin_object (writer, NULL, HV_JSON_FLAT);
  hv_json_put_string (writer, "kind", "end");
  hv_json_put_integer (writer, "round", ending->rounds);
  hv_json_put_string (writer, "outcome", hv_odds_outcome_names[ending->outcome].key);
  put_forces (writer, rules, ending->survivors);
  hv_json_put_integer (writer, "attacker_value_lost", ending->value_lost[HV_ODDS_ATTACKER]);
  hv_json_put_integer (writer, "defender_value_lost", ending->value_lost[HV_ODDS_DEFENDER]);
  hv_json_end (writer);
  return hv_json_writer_finish (writer);
}
