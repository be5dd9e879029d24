/* Units get where they are going, without shivering or spinning on the way. */
#include "formats/shipped.h"
#include "soak/soak.h"

#include <stdio.h>

/* Motion is judged from positions and headings alone, over spells of this length. */
#define SPELL HV_SECONDS (5)
#define GOING_NOWHERE HV_MAP_UNITS (3)
#define SPIN (2 * HV_FULL_TURN * 3 / 4) /* a turn and a half */
#define SHIVER_REVERSALS 8

typedef struct
{
  HvPoint start, last;
  int32_t heading, last_turn, turned, reversals;
  gboolean has_moved;
} Motion;

typedef struct
{
  int64_t units, jammed, spells, spins, shivers;
} Counts;

typedef struct
{
  HvScenario *scenario;
  Counts *battles;
} Watch;

static void
follow (Motion *motion, const HvUnit *unit)
{
  int32_t turn = hv_turn_between (motion->heading, unit->heading);

  motion->has_moved |= turn != 0 || !hv_point_equal (motion->last, unit->at);
  motion->turned += hv_abs (turn);
  if (hv_abs (turn) >= HV_DEGREES (2))
    {
      motion->reversals += (turn > 0) != (motion->last_turn > 0) && motion->last_turn != 0;
      motion->last_turn = turn;
    }
  motion->heading = unit->heading;
  motion->last = unit->at;
}

static void
judge_spell (Motion *motion, const HvUnit *unit, Counts *counts)
{
  gboolean goes_nowhere = hv_within (motion->start, unit->at, GOING_NOWHERE);

  counts->spells += motion->has_moved;
  counts->spins += goes_nowhere && motion->turned >= SPIN;
  counts->shivers += goes_nowhere && motion->reversals >= SHIVER_REVERSALS;
  *motion = (Motion){ .start = unit->at, .last = unit->at, .heading = unit->heading };
}

static void
watch_battle (int index, gpointer data)
{
  const Watch *watch = data;
  const HvSetup *setup = hv_scenario_get_setup (watch->scenario);
  g_autoptr (HvBattle) battle = hv_battle_new (setup, 0);
  const HvWorld *world = hv_battle_world (battle);
  g_autofree Motion *motions = g_new0 (Motion, world->unit_count);
  Counts *counts = &watch->battles[index];
  HvMetrics metrics;

  hv_battle_restart (battle, index + 1);
  while (hv_battle_advance (battle, 1))
    for (int32_t slot = 0; slot < world->unit_count; slot++)
      if (world->units[slot].life == HV_ALIVE
          && hv_type_is (world->units[slot].type, HV_TRAIT_MOBILE))
        {
          follow (&motions[slot], &world->units[slot]);
          if (world->step % SPELL == 0)
            judge_spell (&motions[slot], &world->units[slot], counts);
        }
  hv_metrics_measure (&metrics, setup, world);
  counts->units = metrics.values[HV_METRIC_mobile_units];
  counts->jammed = metrics.values[HV_METRIC_jammed_units];
}

void
judge_jams (const char *id, const char *changes, int seeds)
{
  g_autoptr (HvScenario) scenario = new_variant (id, changes);
  g_autofree Counts *battles = g_new0 (Counts, seeds);
  Counts all = { 0 };

  for_each_index (seeds, watch_battle, &(Watch){ scenario, battles });
  for (const Counts *one = battles; one < battles + seeds; one++)
    all = (Counts){ all.units + one->units, all.jammed + one->jammed, all.spells + one->spells,
                    all.spins + one->spins, all.shivers + one->shivers };
  verdict (all.jammed * 200 < all.units && (all.spins + all.shivers) * 1000 < all.spells,
           "%s %s: %d of %d units jam (%.3f%%); of %d spells in motion, %d spin and %d shiver", id,
           changes, (int) all.jammed, (int) all.units,
           100.0 * (double) all.jammed / (double) all.units, (int) all.spells, (int) all.spins,
           (int) all.shivers);
}

void
soak_jams (void)
{
  puts ("targets: under 0.5% of units jam; under 0.1% of five-second spells spin or shiver");
  judge_jams (HV_DEFAULT_SCENARIO, "", 300);
  judge_jams (HV_DEFAULT_SCENARIO, "attacker.strategy=west_crossing general.weather=rain", 100);
  judge_jams (HV_DEFAULT_SCENARIO, "attacker.strategy=end_ford general.weather=fog", 100);
  judge_jams ("largest-battle", "", 100);
  judge_jams ("largest-battle", "attacker.strategy=east_crossing general.weather=rain", 50);
  judge_jams ("largest-battle", "attacker.strategy=end_ford", 50);
  judge_jams ("two-commanders", "", 100);
  judge_jams ("two-commanders",
              "general.weather=rain general.command_range=on general.fatigue=on "
              "general.combined_arms=on general.road_damage=on general.fallback_lines=on "
              "defender.fortification=on attacker.engineers=4",
              100);
}
