#include "study/homing.h"

#include <math.h>
#include <stdlib.h>

/* In standard errors: a level this far off may yet prove right, and one this near cannot be told
 * from the target. */
#define DOUBT 2.0
#define NEAR_ENOUGH 0.4

/* A gap that shows no crossing is split, in case it hides a peak, down to this part of the range.
 */
#define FINEST_PROBE 32

#define MOST_CONTENDERS 5

/* By the end of each stage, the runs that may have been spent, in those of the last stage. */
static const double allowances[HV_HOMING_STAGES] = { 2.5, 3.75, 5.25, HV_HOMING_EFFORT };
static const guint contenders[HV_HOMING_STAGES] = { 0, MOST_CONTENDERS, 4, 3 };

typedef struct
{
  guint level;
  gsize runs;
  HvMeasure measure;
} Trial;

typedef struct
{
  const HvHoming *homing;
  GArray *trials; /* by level */
  gsize runs;     /* of this stage */
  gsize spent, allowed;
  gboolean is_stopped;
} Search;

static Trial *
trial_at (const Search *self, guint place)
{
  return &g_array_index (self->trials, Trial, place);
}

/* Where a level is, or would go. */
static guint
find_place (const Search *self, guint level)
{
  guint place = 0;

  while (place < self->trials->len && trial_at (self, place)->level < level)
    place++;
  return place;
}

static gsize
count_runs_of (const Search *self, guint level)
{
  guint place = find_place (self, level);

  return place < self->trials->len && trial_at (self, place)->level == level
             ? trial_at (self, place)->runs
             : 0;
}

/* Brings the levels up to the stage's runs, all of them or none. */
static gboolean
try_levels (Search *self, const guint *levels, guint count)
{
  g_autofree HvMeasure *measures = g_new (HvMeasure, count);
  gsize cost = 0;

  for (guint i = 0; i < count; i++)
    cost += self->runs - count_runs_of (self, levels[i]);
  if (self->is_stopped || cost == 0 || self->spent + cost > self->allowed)
    return FALSE;

  self->spent += cost;
  self->is_stopped =
      !self->homing->measure (levels, count, self->runs, measures, self->homing->user_data);
  for (guint i = 0; i < count && !self->is_stopped; i++)
    {
      const Trial trial = { levels[i], self->runs, measures[i] };
      guint place = find_place (self, levels[i]);

      if (count_runs_of (self, levels[i]) > 0)
        *trial_at (self, place) = trial;
      else
        g_array_insert_vals (self->trials, place, &trial, 1);
    }
  return !self->is_stopped;
}

static gboolean
try_level (Search *self, guint level)
{
  return try_levels (self, &level, 1);
}

static double
miss_of (const Search *self, const Trial *trial)
{
  return isnan (trial->measure.mean) ? INFINITY : fabs (trial->measure.mean - self->homing->target);
}

static gint
compare_nearness (gconstpointer first, gconstpointer second, gpointer search)
{
  const Search *self = search;
  const Trial *a = first, *b = second;
  int start = (int) self->homing->start;

  if (miss_of (self, a) != miss_of (self, b))
    return miss_of (self, a) < miss_of (self, b) ? -1 : 1;
  return abs ((int) a->level - start) - abs ((int) b->level - start);
}

/* The trials, nearest to the target first. */
static GArray *
rank_trials (Search *self)
{
  GArray *ranked = g_array_copy (self->trials);

  g_array_sort_with_data (ranked, compare_nearness, self);
  return ranked;
}

static guint
count_surveyed (const HvHoming *homing)
{
  return homing->is_ordered ? MIN (homing->level_count, HV_HOMING_SURVEY) : homing->level_count;
}

static void
survey (Search *self)
{
  guint count = count_surveyed (self->homing), last = self->homing->level_count - 1;
  g_autofree guint *levels = g_new (guint, count + 1);
  gboolean has_start = FALSE;

  for (guint i = 0; i < count; i++)
    {
      levels[i] = (guint) round ((double) last * i / MAX (count - 1, 1));
      has_start |= levels[i] == self->homing->start;
    }
  levels[count] = self->homing->start;
  count += !has_start;
  self->allowed = MAX (self->allowed, count * self->runs);
  try_levels (self, levels, count);
}

/* Measures again those that could yet be the nearest. */
static void
race (Search *self, guint most)
{
  g_autoptr (GArray) ranked = rank_trials (self);
  const Trial *best = &g_array_index (ranked, Trial, 0);
  double bar = miss_of (self, best) + best->measure.error;
  guint levels[MOST_CONTENDERS] = { best->level }, count = 1;

  for (guint i = 1; i < ranked->len && count < most; i++)
    {
      const Trial *trial = &g_array_index (ranked, Trial, i);

      if (miss_of (self, trial) - DOUBT * trial->measure.error <= bar)
        levels[count++] = trial->level;
    }
  while (count > 0 && !try_levels (self, levels, count))
    count--;
}

static gboolean
is_crossing (const Search *self, const Trial *a, const Trial *b)
{
  return (a->measure.mean - self->homing->target) * (b->measure.mean - self->homing->target) < 0;
}

/* Where a straight line would cross, but kept from the ends so that a cliff is found quickly. */
static gboolean
split_crossing (Search *self, const Trial *from, const Trial *to)
{
  double share = miss_of (self, from) / (miss_of (self, from) + miss_of (self, to));
  int gap = (int) to->level - (int) from->level;
  int offset = (int) round (gap * CLAMP (share, 0.3, 0.7));

  if (miss_of (self, to) < DOUBT * to->measure.error && try_level (self, to->level))
    return TRUE;
  return abs (gap) > 1 && try_level (self, (guint) ((int) from->level + offset));
}

static gboolean
probe_gap (Search *self, const Trial *from, const Trial *to)
{
  guint gap = (guint) abs ((int) to->level - (int) from->level);

  return gap > MAX (self->homing->level_count / FINEST_PROBE, 1)
         && try_level (self, (from->level + to->level) / 2);
}

/* These return whether they measured anything. */
static gboolean
look_beside (Search *self, const Trial *trial, gboolean needs_crossing)
{
  guint place = find_place (self, trial->level);

  for (guint other = place > 0 ? place - 1 : 1; other <= place + 1; other += 2)
    if (other < self->trials->len)
      {
        const Trial beside = *trial_at (self, other);

        if (needs_crossing
                ? is_crossing (self, trial, &beside) && split_crossing (self, trial, &beside)
                : probe_gap (self, trial, &beside))
          return TRUE;
      }
  return FALSE;
}

static gboolean
close_in (Search *self)
{
  g_autoptr (GArray) ranked = rank_trials (self);
  const Trial *best = &g_array_index (ranked, Trial, 0);
  gboolean has_crossing = FALSE;

  if (best->runs < self->runs)
    return try_level (self, best->level);
  if (!self->homing->is_ordered || miss_of (self, best) <= NEAR_ENOUGH * best->measure.error)
    return FALSE;

  for (guint i = 0; i < ranked->len; i++)
    {
      has_crossing |= is_crossing (self, best, &g_array_index (ranked, Trial, i));
      if (look_beside (self, &g_array_index (ranked, Trial, i), TRUE))
        return TRUE;
    }
  return !has_crossing && look_beside (self, best, FALSE);
}

static gsize
runs_of_stage (const HvHoming *homing, guint stage)
{
  return MAX (homing->runs >> (HV_HOMING_STAGES - 1 - stage), 1);
}

gsize
hv_homing_count_runs (const HvHoming *homing)
{
  gsize surveying = (count_surveyed (homing) + 1) * runs_of_stage (homing, 0);

  return MIN (MAX (HV_HOMING_EFFORT * homing->runs, surveying), homing->level_count * homing->runs);
}

/* On common seeds, a key that changes nothing measures exactly alike everywhere. */
static gboolean
is_flat (const Search *self)
{
  for (guint i = 1; i < self->trials->len; i++)
    if (trial_at (self, i)->measure.mean != trial_at (self, 0)->measure.mean)
      return FALSE;
  return TRUE;
}

/* More runs may tell them apart, if they can all be afforded. */
static void
retry_all (Search *self)
{
  g_autofree guint *levels = g_new (guint, self->trials->len);

  for (guint i = 0; i < self->trials->len; i++)
    levels[i] = trial_at (self, i)->level;
  try_levels (self, levels, self->trials->len);
}

/* A level with fewer runs may only have been lucky. */
static guint
choose (Search *self)
{
  g_autoptr (GArray) ranked = rank_trials (self);
  const Trial *best = &g_array_index (ranked, Trial, 0);

  for (guint i = 1; i < ranked->len; i++)
    if (g_array_index (ranked, Trial, i).runs > best->runs)
      best = &g_array_index (ranked, Trial, i);
  return best->level;
}

gboolean
hv_homing_search (const HvHoming *homing, guint *level)
{
  g_return_val_if_fail (homing->start < homing->level_count && homing->runs > 0, FALSE);

  g_autoptr (GArray) trials = g_array_new (FALSE, FALSE, sizeof (Trial));
  Search search = { .homing = homing, .trials = trials };

  for (guint stage = 0; stage < HV_HOMING_STAGES && !search.is_stopped; stage++)
    {
      search.runs = runs_of_stage (homing, stage);
      search.allowed = (gsize) (allowances[stage] * (double) homing->runs);
      if (stage == 0)
        survey (&search);
      else if (is_flat (&search))
        retry_all (&search);
      else
        race (&search, contenders[stage]);
      while (!search.is_stopped && !is_flat (&search) && close_in (&search))
        continue;
    }
  if (!search.is_stopped)
    *level = choose (&search);
  return !search.is_stopped;
}
