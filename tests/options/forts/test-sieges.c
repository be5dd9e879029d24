/* Whole battles with forts and engineers, in drawn scenarios on drawn maps. */
#include "helpers/drawn-maps.h"
#include "whole-battle/scenarios.h"

/* Forts go anywhere: on posts, so that they are held, and in rivers, houses and each other. */
static HvSharedMap *
new_fortified_map (guint32 number)
{
  g_autoptr (HvSharedMap) drawn = new_drawn_map (number);
  g_autofree HvMapSpec *spec = g_memdup2 (hv_shared_map_get_spec (drawn), sizeof *spec);
  g_autoptr (GRand) dice = g_rand_new_with_seed (number);

  for (HvSideSpec *side = spec->sides; side < spec->sides + HV_SIDE_COUNT; side++)
    for (side->fort_count = 0; side->fort_count < HV_MAX_FORTS; side->fort_count++)
      {
        const HvPosts *posts = &side->posts[side->fort_count % HV_POSTS_COUNT];
        HvFortSpec *fort = &side->forts[side->fort_count];

        fort->at.x = g_rand_int_range (dice, 0, HV_MAP_UNITS (spec->width));
        fort->at.y = g_rand_int_range (dice, 0, HV_MAP_UNITS (spec->height));
        if (g_rand_boolean (dice))
          fort->at = posts->posts[g_rand_int_range (dice, 0, posts->count)].at;
        fort->facing = g_rand_int_range (dice, 0, HV_FULL_TURN);
        fort->level = g_rand_int_range (dice, 1, HV_MAX_FORT_LEVEL + 1);
      }
  return hv_shared_map_new (spec);
}

static HvScenario *
new_drawn_siege (guint32 number)
{
  g_autoptr (HvSharedMap) map = new_fortified_map (number);
  g_autoptr (HvScenario) drawn = new_drawn_scenario (number);
  g_autoptr (HvScenario) moved = hv_scenario_with_map (drawn, map);
  HvParams params = *hv_scenario_get_params (drawn);

  for (HvSideParams *side = params.side; side < params.side + HV_SIDE_COUNT; side++)
    {
      side->fortification = true;
      side->engineers = MAX (side->engineers, 3);
    }
  return hv_scenario_with_params (moved, &params);
}

static void
test_drawn (void)
{
  guint32 count = g_test_thorough () ? 90 : is_quick () ? 3 : 12;

  for (guint32 number = 0; number < count; number++)
    {
      g_autoptr (HvScenario) scenario = new_drawn_siege (number);
      g_autofree char *fault = find_broken_invariant (scenario);

      if (fault != NULL)
        g_test_fail_printf ("drawn siege %u: %s", number, fault);
    }
}

static void
test_reference (void)
{
  g_autoptr (HvScenario) scenario = new_variant ("fortress-halden", "attacker.fortification=on");
  g_autofree char *difference = find_difference_from_reference (scenario);

  g_assert_cmpstr (difference, ==, NULL);
}

typedef struct
{
  int counts[HV_EVENT_KIND_COUNT];
  int64_t by_forts, told_as_damage;
} Tally;

static void
tally_event (const HvEvent *event, void *data)
{
  Tally *tally = data;

  tally->counts[event->kind]++;
  if (event->kind == HV_EVENT_FORT_FIRED || event->kind == HV_EVENT_FORT_ASSAULT)
    tally->by_forts += event->amount;
  if (event->kind == HV_EVENT_DAMAGE && event->subject != HV_NONE)
    tally->told_as_damage += event->amount;
}

static void
test_shipped (void)
{
  g_autoptr (HvScenario) scenario = new_variant ("fortress-halden", "general.seed=1");
  g_autoptr (HvBattle) battle = hv_battle_new (hv_scenario_get_setup (scenario), 0);
  Tally tally = { 0 };

  hv_battle_set_sink (battle, tally_event, &tally);
  for (int32_t seed = 1; seed <= 3; seed++)
    {
      hv_battle_restart (battle, seed);
      hv_battle_advance (battle, INT32_MAX);
    }
  g_assert_cmpint (tally.counts[HV_EVENT_FORT_WORK], >, 0);
  g_assert_cmpint (tally.counts[HV_EVENT_FORT_ASSAULT], >, 0);
  g_assert_cmpint (tally.counts[HV_EVENT_FORT_FIRED], >, 0);
  g_assert_cmpint (tally.by_forts, ==, tally.told_as_damage);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/sieges/drawn-ones-keep-every-invariant", test_drawn);
  g_test_add_func ("/sieges/shortcuts-change-nothing", test_reference);
  g_test_add_func ("/sieges/the-shipped-one-uses-every-rule-and-its-log-adds-up", test_shipped);
  return g_test_run ();
}
