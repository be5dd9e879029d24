#include "config.h"

#include "formats/odds-summary.h"

#include "formats/csv.h"
#include "formats/odds-words.h"
#include "stats/mean.h"
#include "stats/proportion.h"

#include <math.h>

HvInterval
hv_odds_share_interval (const HvOddsResult *result, double share)
{
  if (result->is_exact)
    return (HvInterval){ share, share };
  return hv_wilson_interval ((size_t) round (share * result->runs), (size_t) result->runs);
}

HvInterval
hv_odds_value_interval (const HvOddsResult *result, HvOddsSide side)
{
  const HvOddsSideResult *own = &result->sides[side];
  double runs = result->runs, error = own->value_lost_error;

  if (result->is_exact)
    return (HvInterval){ own->value_lost, own->value_lost };

  const HvMoments moments = { (size_t) result->runs, own->value_lost,
                              error * error * runs * (runs - 1), own->rows[0].value_lost,
                              own->rows[own->row_count - 1].value_lost };

  return hv_mean_interval (&moments, HV_ALPHA);
}

double
hv_odds_value_ratio (const HvOddsResult *result)
{
  double defenders = result->sides[HV_ODDS_DEFENDER].value_lost;

  return defenders > 0 ? result->sides[HV_ODDS_ATTACKER].value_lost / defenders : NAN;
}

static void
put_interval (HvJsonWriter *writer, const char *name, HvInterval interval)
{
  hv_json_begin_list (writer, name, HV_JSON_FLAT);
  hv_json_put_double (writer, NULL, interval.low);
  hv_json_put_double (writer, NULL, interval.high);
  hv_json_end (writer);
}

static const char *const value_keys[HV_ODDS_SIDES] = { "attacker_value_lost",
                                                       "defender_value_lost" };

static void
put_intervals (HvJsonWriter *writer, const HvOddsResult *result)
{
  hv_json_begin_object (writer, "intervals", HV_JSON_TALL);
  for (int outcome = 0; outcome < HV_ODDS_OUTCOME_COUNT; outcome++)
    put_interval (writer, hv_odds_outcome_names[outcome].key,
                  hv_odds_share_interval (result, result->outcomes[outcome]));
  for (int side = 0; side < HV_ODDS_SIDES; side++)
    put_interval (writer, value_keys[side], hv_odds_value_interval (result, side));
  put_interval (writer, "capture", hv_odds_share_interval (result, result->capture));
  hv_json_end (writer);
}

static void
put_counts (HvJsonWriter *writer, const char *name, const HvOddsRuleset *rules,
            const uint16_t *counts)
{
  hv_json_begin_object (writer, name, HV_JSON_FLAT);
  for (int type = 0; type < rules->type_count; type++)
    if (counts[type] > 0)
      hv_json_put_integer (writer, rules->units[type].key, counts[type]);
  hv_json_end (writer);
}

void
hv_odds_force_write (HvJsonWriter *writer, const HvOddsRuleset *rules, const HvOddsForce *force)
{
  put_counts (writer, "units", rules, force->units);
  put_counts (writer, "damaged", rules, force->damaged);
  put_counts (writer, "submerged", rules, force->submerged);
}

static void
put_survivors (HvJsonWriter *writer, const HvOddsRuleset *rules, const HvOddsSurvivors *row)
{
  hv_json_begin_object (writer, NULL, HV_JSON_FLAT);
  hv_odds_force_write (writer, rules, &row->force);
  hv_json_put_integer (writer, "value_lost", row->value_lost);
  hv_json_put_double (writer, "share", row->share);
  hv_json_put_double (writer, "or_worse", row->or_worse);
  hv_json_put_double (writer, "or_better", row->or_better);
  hv_json_end (writer);
}

static void
put_side (HvJsonWriter *writer, const HvOddsResult *result, HvOddsSide side)
{
  const HvOddsRuleset *rules = hv_odds_result_rules (result);
  const HvOddsSideResult *own = &result->sides[side];
  HvOddsTotals totals = hv_odds_totals (rules, hv_odds_result_battle (result), side);

  hv_json_begin_object (writer, hv_odds_side_names[side].key, HV_JSON_TALL);
  hv_json_put_integer (writer, "units", totals.units);
  hv_json_put_integer (writer, "value", totals.value);
  hv_json_put_integer (writer, "pips", totals.pips);
  hv_json_put_double (writer, "units_left", own->units_left);
  hv_json_put_string (writer, "policy", hv_odds_policy_names[own->policy].key);
  if (own->policy != HV_ODDS_OPTIMAL)
    {
      hv_json_begin_list (writer, "loss_order", HV_JSON_FLAT);
      for (int index = 0; index < own->order.count; index++)
        hv_json_put_string (writer, NULL, rules->units[own->order.types[index]].key);
      hv_json_end (writer);
    }
  hv_json_begin_list (writer, "survivors", HV_JSON_TALL);
  for (int row = 0; row < own->row_count; row++)
    put_survivors (writer, rules, &own->rows[row]);
  hv_json_end (writer);
  hv_json_end (writer);
}

char *
hv_odds_result_to_json (const HvOddsResult *result, const char *name)
{
  HvJsonWriter *writer = hv_json_writer_new ();

  hv_json_begin_object (writer, NULL, HV_JSON_TALL);
  hv_json_put_string (writer, "name", name);
  hv_json_put_string (writer, "ruleset", hv_odds_result_rules (result)->id);
  hv_json_put_string (writer, "terrain",
                      hv_odds_terrain_names[hv_odds_result_battle (result)->terrain].key);
  for (int outcome = 0; outcome < HV_ODDS_OUTCOME_COUNT; outcome++)
    hv_json_put_double (writer, hv_odds_outcome_names[outcome].key, result->outcomes[outcome]);
  for (int side = 0; side < HV_ODDS_SIDES; side++)
    hv_json_put_double (writer, value_keys[side], result->sides[side].value_lost);
  hv_json_put_double (writer, "value_ratio", hv_odds_value_ratio (result));
  hv_json_put_double (writer, "capture", result->capture);
  hv_json_put_string (writer, "method", result->is_exact ? "exact" : "sampled");
  hv_json_put_boolean (writer, "too_large", result->was_too_large);
  hv_json_put_integer (writer, "runs", result->runs);
  hv_json_put_integer (writer, "seed", (int64_t) result->seed);
  if (!result->is_exact)
    put_intervals (writer, result);
  for (int side = 0; side < HV_ODDS_SIDES; side++)
    put_side (writer, result, side);
  hv_json_end (writer);
  return hv_json_writer_finish (writer);
}

typedef enum
{
  LEFT,
  DAMAGED,
  SUBMERGED,
  STATE_COUNT
} State;

/* There is a column for each state that a type is ever in. */
typedef struct
{
  HvCsv *csv;
  const HvOddsResult *result;
  uint32_t types[STATE_COUNT];
} Sheet;

static int
count_in (const HvOddsForce *force, State state, int type)
{
  const uint16_t *counts[STATE_COUNT] = { force->units, force->damaged, force->submerged };

  return counts[state][type];
}

static void
find_columns (Sheet *sheet, const HvOddsSideResult *side)
{
  for (int row = 0; row < side->row_count; row++)
    for (int state = 0; state < STATE_COUNT; state++)
      for (int type = 0; type < HV_ODDS_MAX_TYPES; type++)
        sheet->types[state] |= (uint32_t) (count_in (&side->rows[row].force, state, type) > 0)
                               << type;
}

static void
put_header (const Sheet *sheet)
{
  static const char *const fixed[] = { "kind", "outcome",  "share",     "low",
                                       "high", "or_worse", "or_better", "value_lost" };
  static const char *const prefixes[STATE_COUNT] = { "left_", "damaged_", "submerged_" };
  const HvOddsRuleset *rules = hv_odds_result_rules (sheet->result);

  for (gsize i = 0; i < G_N_ELEMENTS (fixed); i++)
    hv_csv_put_text (sheet->csv, fixed[i]);
  for (int state = 0; state < STATE_COUNT; state++)
    for (int type = 0; type < rules->type_count; type++)
      if (hv_odds_has (sheet->types[state], type))
        {
          g_autofree char *key = g_strconcat (prefixes[state], rules->units[type].key, NULL);

          hv_csv_put_text (sheet->csv, key);
        }
  hv_csv_end_row (sheet->csv);
}

static void
put_if (const Sheet *sheet, gboolean is_given, double value)
{
  if (is_given)
    hv_csv_put_number (sheet->csv, value);
  else
    hv_csv_put_text (sheet->csv, NULL);
}

/* With an `outcome`, only the row's share counts. */
static void
put_row (const Sheet *sheet, const char *kind, const char *outcome, const HvOddsSurvivors *row)
{
  HvInterval interval = hv_odds_share_interval (sheet->result, row->share);

  hv_csv_put_text (sheet->csv, kind);
  hv_csv_put_text (sheet->csv, outcome);
  hv_csv_put_number (sheet->csv, row->share);
  put_if (sheet, !sheet->result->is_exact, interval.low);
  put_if (sheet, !sheet->result->is_exact, interval.high);
  put_if (sheet, outcome == NULL, row->or_worse);
  put_if (sheet, outcome == NULL, row->or_better);
  put_if (sheet, outcome == NULL, row->value_lost);
  for (int state = 0; state < STATE_COUNT; state++)
    for (int type = 0; type < HV_ODDS_MAX_TYPES; type++)
      if (hv_odds_has (sheet->types[state], type))
        put_if (sheet, outcome == NULL, count_in (&row->force, state, type));
  hv_csv_end_row (sheet->csv);
}

void
hv_odds_result_write_csv (const HvOddsResult *result, HvOutput *output)
{
  g_autoptr (HvCsv) csv = hv_csv_new (output);
  Sheet sheet = { .csv = csv, .result = result };

  for (int side = 0; side < HV_ODDS_SIDES; side++)
    find_columns (&sheet, &result->sides[side]);
  put_header (&sheet);
  for (int outcome = 0; outcome < HV_ODDS_OUTCOME_COUNT; outcome++)
    put_row (&sheet, "outcome", hv_odds_outcome_names[outcome].key,
             &(HvOddsSurvivors){ .share = result->outcomes[outcome] });
  for (int side = 0; side < HV_ODDS_SIDES; side++)
    for (int row = 0; row < result->sides[side].row_count; row++)
      put_row (&sheet, hv_odds_side_names[side].key, NULL, &result->sides[side].rows[row]);
}
