/* Tanks duelling in the open follow the stochastic Lanchester square law. */
#include "engine/stage.h"
#include "soak/soak.h"

#include <math.h>

#define SEEDS 4000
#define TOLERANCE 0.03

/* The chance that m beat n. */
static double
square_law (int m, int n)
{
  if (m == 0 || n == 0)
    return n == 0;
  return (m * square_law (m, n - 1) + n * square_law (m - 1, n)) / (m + n);
}

static Stage *
stage_duel (const int tanks[HV_SIDE_COUNT])
{
  Stage *stage = stage_new ();

  stage->battle_flags = 0;
  for (int side = 0; side < HV_SIDE_COUNT; side++)
    {
      HvUnitStats *tank = stage_arm (stage, side, HV_TANK, 100);

      tank->detection = 100 * HV_MILLI;
      tank->hit_chance = 30;
      tank->falloff = tank->suppression = tank->sensitivity = tank->vs_fortified = 0;
      tank->damage = tank->ammo = 10000 * HV_MILLI;
      tank->reload_s = 4 * HV_MILLI;
    }
  stage_start (stage);
  for (int side = 0; side < HV_SIDE_COUNT; side++)
    for (int number = 0; number < tanks[side]; number++)
      stage_put (stage, side, HV_TANK, beside (FIELD, 6 * number, 40 * side));
  hv_battle_set_sink (stage->battle, NULL, NULL);
  return stage;
}

/* The attacker's share of the wins; when the last two destroy each other, each side has half. */
static double
fight_duels (const int tanks[HV_SIDE_COUNT])
{
  g_autoptr (Stage) stage = stage_duel (tanks);
  g_autoptr (HvWorld) start = hv_world_copy (stage->world);
  const HvForce *forces = stage->world->forces;
  double wins = 0;

  for (int32_t seed = 1; seed <= SEEDS; seed++)
    {
      hv_battle_restore (stage->battle, start);
      hv_battle_reseed (stage->battle, seed);
      while (forces[HV_ATTACKER].assault_units > 0 && forces[HV_DEFENDER].assault_units > 0)
        hv_battle_advance (stage->battle, HV_SECONDS (1));
      wins += forces[HV_ATTACKER].assault_units > 0   ? 1
              : forces[HV_DEFENDER].assault_units > 0 ? 0
                                                      : 0.5;
    }
  return wins / SEEDS;
}

/* The attacker has the lower IDs, so each duel is fought both ways round. */
void
soak_lanchester (void)
{
  const int duels[][HV_SIDE_COUNT] = { { 3, 2 },  { 2, 3 },  { 5, 4 }, { 4, 5 },
                                       { 10, 8 }, { 8, 10 }, { 8, 8 } };

  for (gsize index = 0; index < G_N_ELEMENTS (duels); index++)
    {
      const int *tanks = duels[index];
      double expected = square_law (tanks[0], tanks[1]), found = fight_duels (tanks);

      verdict (fabs (found - expected) <= TOLERANCE,
               "%2d v %2d: the first side wins %.3f; the law gives %.3f", tanks[0], tanks[1], found,
               expected);
    }
}
