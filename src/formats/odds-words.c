#include "config.h"

#include "formats/odds-words.h"

#include "formats/shipped.h"
#include "formats/words.h"

#include <glib/gi18n-lib.h>

const HvName hv_odds_side_names[HV_ODDS_SIDES] = {
  { "attacker", N_ ("Attacker"), NULL },
  { "defender", N_ ("Defender"), NULL },
};

const HvName hv_odds_terrain_names[HV_ODDS_TERRAIN_COUNT] = {
  [HV_ODDS_LAND] = { "land", N_ ("Land"), NULL },
  [HV_ODDS_SEA] = { "sea", N_ ("Sea"), NULL },
  [HV_ODDS_AMPHIBIOUS] = { "amphibious", N_ ("Amphibious"), NULL },
};

const HvName hv_odds_domain_names[HV_ODDS_DOMAIN_COUNT] = {
  [HV_ODDS_LAND_UNIT] = { "land", N_ ("Land"), NULL },
  [HV_ODDS_SEA_UNIT] = { "sea", N_ ("Sea"), NULL },
  [HV_ODDS_AIR_UNIT] = { "air", N_ ("Air"), NULL },
};

const HvName hv_odds_trait_names[HV_ODDS_TRAIT_COUNT] = {
  { "submarine", N_ ("Submarine"), NULL },
  { "destroyer", N_ ("Destroyer"), NULL },
  { "transport", N_ ("Transport"), NULL },
  { "bombards", N_ ("Bombards"), NULL },
  { "selects_targets", N_ ("Selects targets"), NULL },
  { "cargo", N_ ("Cargo"), NULL },
};

const HvName hv_odds_outcome_names[HV_ODDS_OUTCOME_COUNT] = {
  [HV_ODDS_ATTACKER_WIN] = { "attacker_win", N_ ("Attacker wins"), NULL },
  [HV_ODDS_DRAW] = { "draw", N_ ("Draw"), NULL },
  [HV_ODDS_DEFENDER_WIN] = { "defender_win", N_ ("Defender wins"), NULL },
  [HV_ODDS_STALEMATE] = { "stalemate", N_ ("Stalemate"), NULL },
  [HV_ODDS_RETREAT] = { "retreat", N_ ("Attacker retreats"), NULL },
};

const HvName hv_odds_policy_names[HV_ODDS_POLICY_COUNT] = {
  [HV_ODDS_OWN_ORDER] = { "own", N_ ("Your own order"), NULL },
  [HV_ODDS_OPTIMAL] = { "optimal", N_ ("Optimal"), NULL },
  [HV_ODDS_HEURISTIC] = { "heuristic", N_ ("Heuristic"), NULL },
};

const char *
hv_odds_ruleset_name (const HvOddsRuleset *rules)
{
  return hv_shipped_translate (rules->name);
}

const char *
hv_odds_unit_name (const HvOddsRuleset *rules, int type)
{
  return hv_shipped_translate (rules->units[type].name);
}

const char *
hv_odds_technology_name (const HvOddsRuleset *rules, int technology)
{
  return hv_shipped_translate (rules->technologies[technology].name);
}

const char *
hv_odds_stat_name (HvOddsStat stat)
{
  static const char *const names[HV_ODDS_STAT_COUNT] = {
    [HV_ODDS_COST] = NC_ ("dice", "Cost"),
    [HV_ODDS_ATTACK] = NC_ ("dice", "Attack"),
    [HV_ODDS_DEFENCE] = NC_ ("dice", "Defence"),
    [HV_ODDS_HIT_POINTS] = NC_ ("dice", "Hit points"),
    [HV_ODDS_DAMAGED_ATTACK] = NC_ ("dice", "Attack when damaged"),
    [HV_ODDS_DAMAGED_DEFENCE] = NC_ ("dice", "Defence when damaged"),
    [HV_ODDS_ATTACK_DICE] = NC_ ("dice", "Dice in attack"),
    [HV_ODDS_DEFENCE_DICE] = NC_ ("dice", "Dice in defence"),
    [HV_ODDS_AA_SHOTS] = NC_ ("dice", "Anti-aircraft shots"),
    [HV_ODDS_AA_VALUE] = NC_ ("dice", "Anti-aircraft value"),
    [HV_ODDS_SUPPORTS] = NC_ ("dice", "Units lifted"),
    [HV_ODDS_CAPACITY] = NC_ ("dice", "Cargo capacity"),
    [HV_ODDS_SCREENED] = NC_ ("dice", "Screened by one destroyer"),
  };

  return g_dpgettext2 (GETTEXT_PACKAGE, "dice", names[stat]);
}

int
hv_odds_find_unit (const HvOddsRuleset *rules, const char *key)
{
  for (int type = 0; type < rules->type_count; type++)
    if (hv_words_match (rules->units[type].key, key))
      return type;
  return HV_ODDS_NONE;
}

int
hv_odds_find_technology (const HvOddsRuleset *rules, const char *key)
{
  for (int index = 0; index < rules->technology_count; index++)
    if (hv_words_match (rules->technologies[index].key, key))
      return index;
  return HV_ODDS_NONE;
}

gboolean
hv_odds_is_assumed (const HvOddsRuleset *rules, uint32_t technologies, int type, HvOddsStat stat)
{
  gboolean is_assumed = hv_odds_has (rules->units[type].assumed, stat);

  for (int index = 0; index < rules->technology_count; index++)
    {
      const HvOddsTechnology *technology = &rules->technologies[index];

      for (const HvOddsEffect *effect = technology->effects;
           effect < technology->effects + technology->effect_count; effect++)
        if (hv_odds_has (technologies, index) && effect->type == type
            && effect->stat == (int32_t) stat)
          is_assumed = effect->is_assumed || (effect->is_added && is_assumed);
    }
  return is_assumed;
}

static char *
word_excess (const HvOddsFault *fault)
{
  /* Translators: the first number is what there is, and the second the most that there may be. */
  static const char *const formats[HV_ODDS_LIST_COUNT] = {
    [HV_ODDS_LIST_UNITS] = N_ ("There are %d units, and a side may have %d; take some away."),
    [HV_ODDS_LIST_DAMAGED] = N_ ("More units are damaged (%d) than can be (%d); mark fewer."),
    [HV_ODDS_LIST_STRIKES] = N_ ("More strikes are assigned (%d) than there are unscreened "
                                 "submarines (%d); assign fewer."),
    [HV_ODDS_LIST_BOMBARD] = N_ ("More ships bombard (%d) than may (%d); take some away."),
    [HV_ODDS_LIST_CARGO] = N_ ("There is more cargo (%d) than room for it (%d); load less, or add "
                               "air transports."),
    [HV_ODDS_LIST_TARGETS] = N_ ("More targets are chosen (%d) than there are units to select "
                                 "them (%d); choose fewer."),
  };

  return g_strdup_printf (_ (formats[fault->list]), (int) MIN (fault->count, G_MAXINT),
                          (int) fault->most);
}

static char *
word_ineligible (const char *unit, HvOddsList list)
{
  /* Translators: each %s is a type of unit. */
  static const char *const formats[HV_ODDS_LIST_COUNT] = {
    [HV_ODDS_LIST_UNITS] = N_ ("“%s” cannot fight in this battle; take it away."),
    [HV_ODDS_LIST_DAMAGED] = N_ ("“%s” cannot start damaged; that is for units of the force that "
                                 "have two hit points."),
    [HV_ODDS_LIST_STRIKES] = N_ ("No strike can be aimed at “%s”; that takes rules with assigned "
                                 "strikes, an unscreened submarine that stays to fight, and such "
                                 "an enemy, neither aircraft nor transport."),
    [HV_ODDS_LIST_BOMBARD] = N_ ("“%s” cannot bombard here; that takes an amphibious battle, and "
                                 "a ship that bombards."),
    [HV_ODDS_LIST_CARGO] = N_ ("“%s” cannot be flown in; that takes a battle on land, and a unit "
                               "that the rules allow as cargo."),
    [HV_ODDS_LIST_TARGETS] = N_ ("“%s” cannot be a target; that takes such a defender, neither "
                                 "aircraft nor transport, and no anti-aircraft gun. A submarine "
                                 "needs an attacking destroyer too."),
  };

  return g_strdup_printf (_ (formats[list]), unit);
}

char *
hv_odds_word_problem (const HvOddsRuleset *rules, const HvOddsFault *fault)
{
  const char *unit = fault->type != HV_ODDS_NONE ? hv_odds_unit_name (rules, fault->type) : "";

  switch (fault->kind)
    {
    case HV_ODDS_NEGATIVE_COUNT:
      return g_strdup_printf (_ ("The count of “%s” is %d; it must be 0 or more."), unit,
                              (int) fault->count);
    case HV_ODDS_TOO_MANY:
      return word_excess (fault);
    case HV_ODDS_SHIP_ON_LAND:
      return g_strdup_printf (_ ("“%s” is a ship, and cannot fight on land; take it away, or make "
                                 "this a sea battle."),
                              unit);
    case HV_ODDS_LAND_UNIT_AT_SEA:
      return g_strdup_printf (_ ("“%s” is a land unit, and cannot fight at sea; take it away, or "
                                 "make this a land battle."),
                              unit);
    default:
      return word_ineligible (unit, fault->list);
    }
}

char *
hv_odds_word_fault (const HvOddsRuleset *rules, const HvOddsFault *fault)
{
  g_autofree char *problem = hv_odds_word_problem (rules, fault);

  return g_strdup_printf (fault->side == HV_ODDS_ATTACKER ? _ ("Attacker: %s") : _ ("Defender: %s"),
                          problem);
}

void
hv_odds_list_append (GString *list, char *item)
{
  g_string_append_printf (list, "%s%s", list->len > 0 ? ", " : "", item);
  g_free (item);
}

char *
hv_odds_word_units (const HvOddsRuleset *rules, int type, int count)
{
  /* Its spaces do not break, so a count stays beside its unit. */
  return g_strdup_printf ("%d\u00a0×\u00a0%s", count, hv_odds_unit_name (rules, type));
}

static char *
word_type_left (const HvOddsRuleset *rules, const HvOddsForce *force, int type)
{
  int damaged = force->damaged[type], submerged = force->submerged[type];
  g_autofree char *units = hv_odds_word_units (rules, type, force->units[type] + submerged);

  if (damaged > 0)
    return g_strdup_printf (ngettext ("%s (%d damaged)", "%s (%d damaged)", damaged), units,
                            damaged);
  if (submerged > 0)
    return g_strdup_printf (ngettext ("%s (%d submerged)", "%s (%d submerged)", submerged), units,
                            submerged);
  return g_steal_pointer (&units);
}

char *
hv_odds_word_force (const HvOddsRuleset *rules, const HvOddsForce *force)
{
  GString *list = g_string_new (NULL);

  for (int type = 0; type < rules->type_count; type++)
    if (force->units[type] + force->submerged[type] > 0)
      hv_odds_list_append (list, word_type_left (rules, force, type));
  if (list->len == 0)
    g_string_append (list, C_ ("units", "None"));
  return g_string_free (list, FALSE);
}

char *
hv_odds_word_order (const HvOddsRuleset *rules, const HvOddsOrder *order)
{
  GString *list = g_string_new (NULL);

  for (int index = 0; index < order->count; index++)
    hv_odds_list_append (list, g_strdup (hv_odds_unit_name (rules, order->types[index])));
  return g_string_free (list, FALSE);
}

static void
append_effect (GString *text, const HvOddsRuleset *rules, const HvOddsEffect *effect)
{
  g_autofree char *what =
      g_strdup_printf (C_ ("unit type: statistic", "%s: %s"),
                       hv_odds_unit_name (rules, effect->type), hv_odds_stat_name (effect->stat));

  g_string_append_printf (text, effect->is_added ? "%s%s %+d" : "%s%s %d",
                          text->len > 0 ? "; " : "", what, effect->value);
  if (effect->is_assumed)
    g_string_append_printf (text, " %s", _ ("(assumed)"));
}

char *
hv_odds_word_technology (const HvOddsRuleset *rules, int technology)
{
  const HvOddsTechnology *own = &rules->technologies[technology];
  GString *text = g_string_new (NULL);

  for (int index = 0; index < own->effect_count; index++)
    append_effect (text, rules, &own->effects[index]);
  for (const HvOddsPairing *pairing = rules->pairings;
       pairing < rules->pairings + rules->pairing_count; pairing++)
    if (pairing->technology == technology)
      {
        g_string_append (text, text->len > 0 ? "; " : "");
        /* Translators: two types of unit, as in "Tank lifts Mechanized infantry". */
        g_string_append_printf (text, _ ("%s lifts %s"),
                                hv_odds_unit_name (rules, pairing->supporter),
                                hv_odds_unit_name (rules, pairing->supported));
      }
  return g_string_free (text, FALSE);
}
