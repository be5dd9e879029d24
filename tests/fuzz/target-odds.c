/* Dice battles and their rulesets. */
#include "formats/json-read.h"
#include "formats/odds-file.h"
#include "formats/odds-summary.h"
#include "formats/ruleset-file.h"
#include "fuzz/exhibits.h"
#include "fuzz/mutate-json.h"
#include "fuzz/targets.h"
#include "report/odds-account.h"

#include <string.h>

#define CHANGES_TRIED 8
#define SAMPLED_RUNS 20

/* An exact attempt at a larger battle takes the time of a hundred small ones. */
#define MOST_UNITS_SOLVED 12

static int32_t
count_units (const HvOddsDocument *document)
{
  const HvOddsRuleset *rules = hv_odds_document_get_rules (document);
  const HvOddsBattle *battle = hv_odds_document_get_battle (document);

  return MAX (hv_odds_totals (rules, battle, HV_ODDS_ATTACKER).units,
              hv_odds_totals (rules, battle, HV_ODDS_DEFENDER).units);
}

static void
check_shares (const HvOddsResult *result)
{
  double whole = 0;

  for (int outcome = 0; outcome < HV_ODDS_OUTCOME_COUNT; outcome++)
    {
      g_assert_cmpfloat (result->outcomes[outcome], >=, 0);
      whole += result->outcomes[outcome];
    }
  g_assert_cmpfloat_with_epsilon (whole, 1, 1e-6);
  for (int side = 0; side < HV_ODDS_SIDES; side++)
    {
      whole = 0;
      for (int32_t row = 0; row < result->sides[side].row_count; row++)
        whole += result->sides[side].rows[row].share;
      g_assert_cmpfloat_with_epsilon (whole, 1, 1e-6);
    }
}

static void
check_solving (HvOddsDocument *document)
{
  const HvOddsMethod method =
      count_units (document) <= MOST_UNITS_SOLVED ? HV_ODDS_EXACT_IF_QUICK : HV_ODDS_SAMPLED;
  g_autoptr (GError) error = NULL;
  g_autoptr (HvOddsAnswer) answer =
      hv_odds_answer_new (document, method, SAMPLED_RUNS, NULL, &error);

  g_assert_no_error (error);

  const HvOddsResult *result = hv_odds_answer_get_result (answer);

  check_shares (result);
  check_text (hv_odds_result_to_json (result, hv_odds_document_get_name (document)));
  check_chapter (hv_odds_tell_summary (answer));
  check_chapter (hv_odds_tell_audit (answer, hv_odds_document_get_seed (document)));
}

/* The fuzzer is to read no file but its own. */
static gboolean
leaves_the_folder (GBytes *input)
{
  g_autoptr (HvFaults) faults = hv_faults_new ("");
  g_autoptr (HvJson) root = hv_json_parse (input, faults);
  const HvJson *rules = hv_json_optional (root, "ruleset");

  return rules != NULL && rules->text != NULL && strchr (rules->text, '/') != NULL;
}

static gboolean
try_odds (GBytes *input)
{
  if (leaves_the_folder (input))
    return FALSE;

  GError *error = NULL;
  g_autoptr (GFile) folder = g_file_new_for_path (SOURCE_ROOT "/tests/formats/samples");
  g_autoptr (HvOddsDocument) document = hv_odds_parse (input, "input", folder, &error);

  check_verdict (document != NULL, &error);
  if (document == NULL)
    return FALSE;

  g_autoptr (GBytes) saved = take_text (hv_odds_to_json (document));
  g_autoptr (HvOddsDocument) opened = hv_odds_parse (saved, "saved", folder, &error);

  g_assert_no_error (error);
  g_assert_true (hv_odds_document_equal (document, opened));
  check_solving (document);
  return TRUE;
}

/* Those with their rules within them let the solver meet other rules than the shipped ones. */
static void
add_battles (GPtrArray *seeds)
{
  g_autoptr (GFile) folder = g_file_new_for_path (SOURCE_ROOT "/tests/formats/samples");

  add_files (seeds, "tests/formats/samples", HV_ODDS_SUFFIX);
  for (guint i = 0, count = seeds->len; i < count; i++)
    {
      g_autoptr (HvOddsDocument) plain = hv_odds_parse (seeds->pdata[i], "seed", folder, NULL);
      g_autofree HvOddsRuleset *rules =
          g_memdup2 (hv_odds_document_get_rules (plain), sizeof *rules);

      g_strlcpy (rules->id, "own", sizeof rules->id);

      g_autoptr (HvOddsDocument) own =
          hv_odds_document_new (rules, hv_odds_document_get_battle (plain), NULL, 1);

      g_ptr_array_add (seeds, take_text (hv_odds_to_json (own)));
    }
  add_files (seeds, "tests/app/samples", HV_ODDS_SUFFIX);
}

/* A battle that the rules allow, whose every part a few changes can reach. */
static void
draw_list (const HvOddsRuleset *rules, HvOddsBattle *battle, GRand *rand)
{
  static const int32_t counts[] = { 0, 1, 1, 1, 2, 2, 3, 5, HV_ODDS_MAX_UNITS };
  const HvOddsSide side = draw_below (rand, HV_ODDS_SIDES);
  const HvOddsList list =
      one_in (rand, 2) ? HV_ODDS_LIST_UNITS : draw_below (rand, HV_ODDS_LIST_COUNT);
  const HvOddsAllowance allowance = hv_odds_allowance (rules, battle, side, list);
  const int type = draw_below (rand, rules->type_count);
  const int32_t count = DRAW_FROM (rand, counts);

  if (hv_odds_list (battle, side, list) != NULL && hv_odds_has (allowance.types, type))
    hv_odds_list (battle, side, list)[type] = MIN (count, allowance.room);
}

/* The result may have faults. */
static HvOddsDocument *
change_battle (const HvOddsDocument *old, GRand *rand)
{
  const HvOddsRuleset *rules = hv_odds_document_get_rules (old);
  HvOddsBattle battle = *hv_odds_document_get_battle (old);
  HvOddsArmy *army = &battle.armies[draw_below (rand, HV_ODDS_SIDES)];

  if (one_in (rand, 8))
    battle.terrain = draw_below (rand, HV_ODDS_AMPHIBIOUS + 1);
  if (one_in (rand, 4) && rules->technology_count > 0)
    army->technologies ^= 1U << draw_below (rand, rules->technology_count);
  army->submerges ^= one_in (rand, 8);
  army->has_own_order ^= one_in (rand, 8);
  battle.keeps_land_unit ^= one_in (rand, 8);
  draw_list (rules, &battle, rand);
  return hv_odds_document_new (rules, &battle, NULL, 1);
}

static GBytes *
mutate_battle (GBytes *input, GRand *rand)
{
  g_autoptr (GFile) folder = g_file_new_for_path (SOURCE_ROOT "/tests/formats/samples");
  g_autoptr (HvOddsDocument) old = one_in (rand, 2) || leaves_the_folder (input)
                                       ? NULL
                                       : hv_odds_parse (input, "", folder, NULL);

  if (old == NULL)
    return mutate_json (input, rand);

  for (int left = CHANGES_TRIED; left > 0; left--)
    {
      g_autoptr (HvOddsDocument) drawn = change_battle (old, rand);

      if (hv_odds_document_check (drawn, NULL))
        {
          hv_odds_document_unref (old);
          old = g_steal_pointer (&drawn);
        }
    }
  return take_text (hv_odds_to_json (old));
}

const FuzzTarget odds_target = { "odds", try_odds, add_battles, mutate_battle, TRUE };

static gboolean
try_ruleset (GBytes *input)
{
  GError *error = NULL;
  g_autofree HvOddsRuleset *rules = hv_ruleset_parse (input, "input", &error);

  check_verdict (rules != NULL, &error);
  if (rules == NULL)
    return FALSE;

  g_autoptr (GBytes) saved = take_text (hv_ruleset_to_json (rules));
  g_autofree HvOddsRuleset *opened = hv_ruleset_parse (saved, "saved", &error);

  g_assert_no_error (error);
  g_assert_cmpmem (rules, sizeof *rules, opened, sizeof *opened);
  return TRUE;
}

static void
add_rulesets (GPtrArray *seeds)
{
  add_files (seeds, "tests/formats/samples", HV_RULESET_SUFFIX);
  add_files (seeds, "data/rulesets", HV_RULESET_SUFFIX);
}

const FuzzTarget ruleset_target = { "ruleset", try_ruleset, add_rulesets, mutate_json, TRUE };
