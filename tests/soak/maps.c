/* Drawn maps: that the checks pass only those on which the engine is sound and an attack works. */
#include "formats/shipped.h"
#include "helpers/drawn-maps.h"
#include "soak/soak.h"

#include <stdio.h>

#define MAPS 3000
#define LEAST_WINS_PERCENT 98

typedef struct
{
  int drawn, playable, tried, won;
} Tally;

typedef struct
{
  Tally tallies[DRAWN_KIND_COUNT];
  int failures;
} Trial;

static void
note (Trial *trial, int number, char *problem)
{
  if (problem == NULL)
    return;
  printf ("drawn map %d: %s\n", number, problem);
  g_atomic_int_inc (&trial->failures);
  g_free (problem);
}

static gboolean
has_slow_ground (const HvMapSpec *spec)
{
  for (int ground = 0; ground < HV_GROUND_COUNT; ground++)
    if (spec->ground[ground].speed < HV_MILLI * 2 / 5)
      return TRUE;
  return FALSE;
}

/* Slow ground and a flooded ford are the author's to choose, so neither is held against a map. */
static void
try_unopposed (Tally *tally, int number, HvSharedMap *map)
{
  if (has_slow_ground (hv_shared_map_get_spec (map)))
    return;

  const int attack = number / DRAWN_KIND_COUNT % HV_ATTACK_COUNT;
  g_autoptr (HvScenario) forces = new_unopposed (HV_DEFAULT_SCENARIO, attack, HV_DRY);
  g_autoptr (HvScenario) patient = hv_scenario_with_value (forces, HV_KEY (general.duration), 900);
  g_autoptr (HvScenario) scenario = hv_scenario_with_map (patient, map);

  g_atomic_int_inc (&tally->tried);
  if (fight (scenario, 1).values[HV_METRIC_winner] == HV_ATTACKER)
    g_atomic_int_inc (&tally->won);
  else
    printf ("drawn map %d: an unopposed %s attack fails\n", number, hv_attack_names[attack].key);
}

static void
try_map (int number, gpointer data)
{
  Trial *trial = data;
  Tally *tally = &trial->tallies[number % DRAWN_KIND_COUNT];
  g_autoptr (HvSharedMap) map = new_drawn_map ((guint32) number);
  g_autoptr (HvScenario) drawn = new_drawn_scenario ((guint32) number / DRAWN_KIND_COUNT);
  g_autoptr (HvScenario) scenario = hv_scenario_with_map (drawn, map);

  g_atomic_int_inc (&tally->drawn);
  note (trial, number, find_change_in_saving (map));

  /* The window sets out the forces even on an unplayable one. */
  hv_scenario_get_setup (scenario);
  if (hv_shared_map_get_problems (map)->len > 0)
    return;
  g_atomic_int_inc (&tally->playable);
  note (trial, number, find_broken_invariant (scenario));
  try_unopposed (tally, number, map);
}

void
soak_maps (void)
{
  static const char *const kinds[DRAWN_KIND_COUNT] = { "wild", "scattered", "edited" };
  const int count = is_quick () ? MAPS / 10 : MAPS;
  Trial trial = { 0 };

  for_each_index (count, try_map, &trial);
  verdict (trial.failures == 0, "%d of %d drawn maps change in saving or break an invariant",
           trial.failures, count);
  for (DrawnKind kind = DRAWN_SCATTERED; kind < DRAWN_KIND_COUNT; kind++)
    {
      const Tally *tally = &trial.tallies[kind];

      verdict (tally->won * 100 >= tally->tried * LEAST_WINS_PERCENT,
               "%d of %d %s maps are playable, and an unopposed attacker wins on %d of the %d "
               "tried (target %d%%)",
               tally->playable, tally->drawn, kinds[kind], tally->won, tally->tried,
               LEAST_WINS_PERCENT);
    }
}
