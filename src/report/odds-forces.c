/* The two forces of a dice battle, their orders, and what the rules assume of them. */
#include "config.h"

#include "report/odds-parts.h"

#include "formats/shipped.h"

#include <glib/gi18n-lib.h>

typedef struct
{
  const HvOddsRuleset *rules;
  const HvOddsBattle *battle;
  const HvOddsArmy *army;
  HvOddsSide side;
} Side;

static Side
get_side (const HvOddsResult *result, HvOddsSide side)
{
  const HvOddsBattle *battle = hv_odds_result_battle (result);

  return (Side){ hv_odds_result_rules (result), battle, &battle->armies[side], side };
}

static int
count_cargo (const Side *own, int type)
{
  return own->side == HV_ODDS_ATTACKER ? own->battle->cargo[type] : 0;
}

static int
count_units (const Side *own, int type)
{
  return own->army->units[type] + count_cargo (own, type);
}

static int32_t
stat_of (const Side *own, int type, HvOddsStat stat)
{
  return hv_odds_stat (own->rules, own->army->technologies, type, stat);
}

static gboolean
is_assumed (const Side *own, int type, HvOddsStat stat)
{
  return hv_odds_is_assumed (own->rules, own->army->technologies, type, stat);
}

/* An attacker's defence has no bearing on the battle, and so on. */
static gboolean
bears_on (HvOddsSide side, HvOddsStat stat)
{
  const uint32_t of_one_side[HV_ODDS_SIDES] = {
    1U << HV_ODDS_ATTACK | 1U << HV_ODDS_DAMAGED_ATTACK | 1U << HV_ODDS_ATTACK_DICE
        | 1U << HV_ODDS_CAPACITY,
    1U << HV_ODDS_DEFENCE | 1U << HV_ODDS_DAMAGED_DEFENCE | 1U << HV_ODDS_DEFENCE_DICE
        | 1U << HV_ODDS_AA_SHOTS | 1U << HV_ODDS_AA_VALUE,
  };

  return !hv_odds_has (of_one_side[!side], stat);
}

static char *
word_stat (const Side *own, int type, HvOddsStat stat)
{
  int32_t value = stat_of (own, type, stat);
  g_autofree char *number = hv_format_number (value != HV_ODDS_NONE ? (double) value : NAN, 0);

  return is_assumed (own, type, stat) ? g_strjoin (" ", number, _ ("(assumed)"), NULL)
                                      : g_steal_pointer (&number);
}

static char *
word_counts (const HvOddsRuleset *rules, const int32_t *counts)
{
  GString *list = g_string_new (NULL);

  for (int type = 0; type < rules->type_count; type++)
    if (counts[type] > 0)
      hv_odds_list_append (list, hv_odds_word_units (rules, type, counts[type]));
  return g_string_free (list, FALSE);
}

static char *
word_start (const Side *own)
{
  HvOddsForce force = { 0 };

  for (int type = 0; type < own->rules->type_count; type++)
    {
      force.units[type] = (uint16_t) count_units (own, type);
      force.damaged[type] = (uint16_t) own->army->damaged[type];
    }
  return hv_odds_word_force (own->rules, &force);
}

static char *
word_policy (const HvOddsRuleset *rules, const HvOddsSideResult *side)
{
  const char *label = _ (hv_odds_policy_names[side->policy].label);
  g_autofree char *order = hv_odds_word_order (rules, &side->order);

  return side->policy == HV_ODDS_OPTIMAL || side->order.count == 0
             ? g_strdup (label)
             : g_strdup_printf (C_ ("kind of loss order: units", "%s: %s"), label, order);
}

void
hv_odds_tell_sides (HvChapter *chapter, const HvOddsResult *result)
{
  const HvColumn columns[] = {
    { _ ("Side"), "side", NULL, FALSE },
    { _ ("Force"), "force", NULL, FALSE },
    { _ ("Units"), "units", NULL, TRUE },
    { C_ ("cost of units", "Value"), "value", _ ("What its units cost"), TRUE },
    { _ ("Pips"), "pips", _ ("The sum of what its units hit on in round 1, with pairings"), TRUE },
    { _ ("Casualties"), "casualties", _ ("How it chooses which units to lose"), FALSE },
  };
  HvTable *table = hv_table_new_with_columns (columns, G_N_ELEMENTS (columns));

  for (int side = 0; side < HV_ODDS_SIDES; side++)
    {
      Side own = get_side (result, side);
      HvOddsTotals totals = hv_odds_totals (own.rules, own.battle, side);

      hv_table_add_row (table, (const HvTableCell[]){
                                   hv_cell_text (g_strdup (_ (hv_odds_side_names[side].label))),
                                   hv_cell_text (word_start (&own)),
                                   hv_cell_count ((gsize) totals.units),
                                   hv_cell_count ((gsize) totals.value),
                                   hv_cell_count ((gsize) totals.pips),
                                   hv_cell_text (word_policy (own.rules, &result->sides[side])),
                               });
    }
  hv_chapter_add_table (chapter, "sides", _ ("The two sides"), table, NULL)->flags =
      HV_EXHIBIT_ESSENTIAL;
}

static gboolean
rests_on_assumption (const Side *own, int type)
{
  gboolean bombards = own->side == HV_ODDS_ATTACKER && own->battle->bombard[type] > 0;

  for (int stat = 0; stat < HV_ODDS_STAT_COUNT && count_units (own, type) > 0; stat++)
    if (bears_on (own->side, stat) && is_assumed (own, type, stat))
      return TRUE;
  return bombards && is_assumed (own, type, HV_ODDS_ATTACK);
}

void
hv_odds_warn_of_assumptions (HvChapter *chapter, const HvOddsResult *result)
{
  const Side sides[] = { get_side (result, HV_ODDS_ATTACKER), get_side (result, HV_ODDS_DEFENDER) };
  const HvOddsRuleset *rules = sides[0].rules;
  g_autoptr (GString) units = g_string_new (NULL), text = g_string_new (NULL);

  for (int type = 0; type < rules->type_count; type++)
    if (rests_on_assumption (&sides[0], type) || rests_on_assumption (&sides[1], type))
      hv_odds_list_append (units, g_strdup (hv_odds_unit_name (rules, type)));
  if (units->len > 0)
    hv_paragraph_add (text, _ ("Some values of these units are assumed: %s."), units->str);
  if (rules->assumption_count > 0)
    hv_paragraph_add (text, "%s", _ ("Parts of this ruleset’s procedure are assumed."));
  if (text->len > 0)
    hv_chapter_add_text (chapter, HV_EXHIBIT_NOTICE, "assumed", g_strdup (text->str));
}

/* Whatever has no column of its own. */
static char *
remark_on (const Side *own, int type)
{
  GString *list = g_string_new (NULL);
  int damaged = own->army->damaged[type], cargo = count_cargo (own, type);

  if (damaged > 0)
    hv_odds_list_append (
        list,
        g_strdup_printf (ngettext ("%d starts damaged", "%d start damaged", damaged), damaged));
  if (cargo > 0)
    hv_odds_list_append (list,
                         g_strdup_printf (ngettext ("%d flown in", "%d flown in", cargo), cargo));
  for (int stat = HV_ODDS_HIT_POINTS; stat < HV_ODDS_STAT_COUNT; stat++)
    if (bears_on (own->side, stat)
        && (stat_of (own, type, stat) != hv_odds_stats[stat].fallback
            || is_assumed (own, type, stat)))
      {
        g_autofree char *value = word_stat (own, type, stat);

        hv_odds_list_append (list, g_strjoin (" ", hv_odds_stat_name (stat), value, NULL));
      }
  return g_string_free (list, FALSE);
}

static HvTableCell
make_stat_cell (const Side *own, int type, HvOddsStat stat)
{
  return (HvTableCell){ word_stat (own, type, stat), stat_of (own, type, stat), FALSE };
}

/* Takes the list. */
static void
say_if_any (GString *text, const char *format, char *list)
{
  if (*list != '\0')
    hv_paragraph_add (text, format, list);
  g_free (list);
}

static char *
word_aims (const HvOddsRuleset *rules, const int32_t *counts)
{
  GString *list = g_string_new (NULL);

  for (int type = 0; type < rules->type_count; type++)
    if (counts[type] > 0)
      /* Translators: so many shots are aimed at a type of unit, as in "2 at Cruiser". */
      hv_odds_list_append (
          list, g_strdup_printf (_ ("%d at %s"), counts[type], hv_odds_unit_name (rules, type)));
  return g_string_free (list, FALSE);
}

static char *
word_technologies (const Side *own)
{
  GString *list = g_string_new (NULL);

  for (int index = 0; index < own->rules->technology_count; index++)
    if (hv_odds_has (own->army->technologies, index))
      hv_odds_list_append (list, g_strdup (hv_odds_technology_name (own->rules, index)));
  return g_string_free (list, FALSE);
}

static void
say_plan_of_attack (GString *text, const Side *own)
{
  say_if_any (text, _ ("Targets: %s."), word_aims (own->rules, own->battle->targets));
  say_if_any (text, _ ("Bombardment: %s."), word_counts (own->rules, own->battle->bombard));
  if (own->battle->retreat_after > 0)
    hv_paragraph_add (text, _ ("It retreats after round %d."), own->battle->retreat_after);
  if (own->battle->keeps_land_unit)
    hv_paragraph_add (text, "%s", _ ("It keeps one land unit for the capture."));
}

/* NULL if there is nothing to say. */
static char *
word_options (const Side *own)
{
  GString *text = g_string_new (NULL);

  say_if_any (text, _ ("Technologies: %s."), word_technologies (own));
  say_if_any (text, _ ("Surprise strikes: %s."), word_aims (own->rules, own->army->strikes));
  if (own->army->submerges)
    hv_paragraph_add (text, "%s", _ ("Its submarines submerge as soon as they may."));
  if (own->side == HV_ODDS_ATTACKER)
    say_plan_of_attack (text, own);
  return g_string_free (text, text->len == 0);
}

static void
tell_force (HvChapter *chapter, const Side *own)
{
  gboolean attacks = own->side == HV_ODDS_ATTACKER;
  HvOddsStat fighting = attacks ? HV_ODDS_ATTACK : HV_ODDS_DEFENCE;
  const HvColumn columns[] = {
    { _ ("Unit"), "unit", NULL, FALSE },
    { _ ("Count"), "count", NULL, TRUE },
    { hv_odds_stat_name (HV_ODDS_COST), "cost", NULL, TRUE },
    { C_ ("cost of units", "Value"), "value", NULL, TRUE },
    { hv_odds_stat_name (fighting), hv_odds_stats[fighting].key,
      _ ("It hits on this or less, before any pairing"), TRUE },
    { _ ("Remark"), "remark", NULL, FALSE },
  };
  HvTable *table = hv_table_new_with_columns (columns, G_N_ELEMENTS (columns));

  for (int type = 0; type < own->rules->type_count; type++)
    if (count_units (own, type) > 0)
      hv_table_add_row (table, (const HvTableCell[]){
                                   hv_cell_text (g_strdup (hv_odds_unit_name (own->rules, type))),
                                   hv_cell_count ((gsize) count_units (own, type)),
                                   make_stat_cell (own, type, HV_ODDS_COST),
                                   hv_cell_count ((gsize) count_units (own, type)
                                                  * (gsize) stat_of (own, type, HV_ODDS_COST)),
                                   make_stat_cell (own, type, fighting),
                                   hv_cell_text (remark_on (own, type)),
                               });
  hv_chapter_add_table (chapter, attacks ? "attacker-force" : "defender-force",
                        attacks ? _ ("The attacker’s force") : _ ("The defender’s force"), table,
                        word_options (own));
}

static void
tell_assumptions (HvChapter *chapter, const HvOddsRuleset *rules)
{
  HvTable *table =
      hv_table_new_with_columns (&(HvColumn){ _ ("Assumption"), "assumption", NULL, FALSE }, 1);

  for (int index = 0; index < rules->assumption_count; index++)
    {
      HvTableCell cell = hv_cell_text (g_strdup (hv_shipped_translate (rules->assumptions[index])));

      hv_table_add_row (table, &cell);
    }
  hv_chapter_add_table (chapter, "assumptions", _ ("What the ruleset assumes"), table, NULL);
}

void
hv_odds_tell_forces (HvChapter *chapter, const HvOddsResult *result)
{
  for (int side = 0; side < HV_ODDS_SIDES; side++)
    {
      Side own = get_side (result, side);

      tell_force (chapter, &own);
    }
  if (hv_odds_result_rules (result)->assumption_count > 0)
    tell_assumptions (chapter, hv_odds_result_rules (result));
}
