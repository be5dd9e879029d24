#include "odds/tally.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

double
hv_odds_tally_value_lost (const HvOddsTally *tally, const HvOddsModel *model, HvOddsSide side)
{
  double value = 0;

  for (int32_t number = 0; number < tally->sets[side]->count; number++)
    value += tally->shares[side][number]
             * hv_odds_value_lost (model, side, &tally->sets[side]->forces[number]);
  return value;
}

static int32_t
count_survivors (const HvOddsForce *force)
{
  int32_t count = 0;

  for (int type = 0; type < HV_ODDS_MAX_TYPES; type++)
    count += force->units[type] + force->submerged[type];
  return count;
}

/* Negative if the first is the better ending. */
static int
compare_endings (const HvOddsSurvivors *one, const HvOddsSurvivors *other)
{
  int32_t damage = 0;

  if (one->value_lost != other->value_lost)
    return one->value_lost - other->value_lost;
  for (int type = 0; type < HV_ODDS_MAX_TYPES; type++)
    damage += one->force.damaged[type] - other->force.damaged[type];
  return damage + count_survivors (&other->force) - count_survivors (&one->force);
}

static int
compare_rows (const void *a, const void *b)
{
  const HvOddsSurvivors *one = a, *other = b;
  int order = compare_endings (one, other);

  for (int type = 0; type < HV_ODDS_MAX_TYPES && order == 0; type++)
    {
      order = one->force.units[type] - other->force.units[type];
      order = order != 0 ? order : one->force.damaged[type] - other->force.damaged[type];
      order = order != 0 ? order : one->force.submerged[type] - other->force.submerged[type];
    }
  return order;
}

/* Endings that are as good as each other count on both sides. Each sum starts from its small end.
 */
static void
accumulate (HvOddsSurvivors *rows, int32_t count)
{
  double better = 0, worse = 0;

  for (int32_t row = 0, end = 0; row < count; row++)
    {
      for (; end < count && compare_endings (&rows[end], &rows[row]) <= 0; end++)
        better += rows[end].share;
      rows[row].or_better = fmin (1, better);
    }
  for (int32_t row = count - 1, end = count - 1; row >= 0; row--)
    {
      for (; end >= 0 && compare_endings (&rows[end], &rows[row]) >= 0; end--)
        worse += rows[end].share;
      rows[row].or_worse = fmin (1, worse);
    }
}

static void
sum_up (HvOddsSideResult *side, int32_t runs)
{
  double variance = 0;

  for (const HvOddsSurvivors *row = side->rows; row < side->rows + side->row_count; row++)
    {
      side->value_lost += row->share * row->value_lost;
      side->units_left += row->share * count_survivors (&row->force);
    }
  for (const HvOddsSurvivors *row = side->rows; row < side->rows + side->row_count; row++)
    variance +=
        row->share * (row->value_lost - side->value_lost) * (row->value_lost - side->value_lost);
  side->value_lost_error = runs > 1 ? sqrt (variance / (runs - 1)) : 0;
}

bool
hv_odds_tally_report (const HvOddsTally *tally, const HvOddsModel *model, HvOddsResult *result)
{
  double whole = result->runs > 0 ? result->runs : 1;

  for (int outcome = 0; outcome < HV_ODDS_OUTCOME_COUNT; outcome++)
    result->outcomes[outcome] = fmin (1, tally->outcomes[outcome] / whole);
  result->capture = fmin (1, tally->capture / whole);
  for (int side = 0; side < HV_ODDS_SIDES; side++)
    {
      const HvOddsForceSet *set = tally->sets[side];
      HvOddsSideResult *own = &result->sides[side];

      own->rows = calloc ((size_t) set->count, sizeof *own->rows);
      if (own->rows == NULL)
        return false;
      for (int32_t number = 0; number < set->count; number++)
        if (tally->shares[side][number] > 0)
          own->rows[own->row_count++] =
              (HvOddsSurvivors){ set->forces[number],
                                 hv_odds_value_lost (model, side, &set->forces[number]),
                                 fmin (1, tally->shares[side][number] / whole), 0, 0 };
      qsort (own->rows, (size_t) own->row_count, sizeof *own->rows, compare_rows);
      accumulate (own->rows, own->row_count);
      sum_up (own, result->runs);
    }
  return true;
}

int32_t
hv_odds_find_row (const HvOddsSideResult *side, const HvOddsForce *force)
{
  for (int32_t row = 0; row < side->row_count; row++)
    if (memcmp (&side->rows[row].force, force, sizeof *force) == 0)
      return row;
  return HV_ODDS_NONE;
}
