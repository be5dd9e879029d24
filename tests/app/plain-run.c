#include "plain-run.h"

GArray *
hv_plain_run_hashes (HvScenario *scenario)
{
  GArray *hashes = g_array_new (FALSE, FALSE, sizeof (uint64_t));
  HvBattle *battle = hv_battle_new (hv_scenario_get_setup (scenario), 0);
  uint64_t hash = hv_world_hash (hv_battle_world (battle));

  g_array_append_val (hashes, hash);
  for (bool goes_on = true; goes_on;)
    {
      goes_on = hv_battle_advance (battle, 1);
      hash = hv_world_hash (hv_battle_world (battle));
      g_array_append_val (hashes, hash);
    }
  hv_battle_free (battle);
  return hashes;
}

static void
assert_hash (const GArray *hashes, int32_t step, uint64_t hash)
{
  g_assert_cmpint (step, <, hashes->len);
  g_assert_cmphex (hash, ==, g_array_index (hashes, uint64_t, step));
}

void
hv_assert_matches_plain_run (HvSession *session, const GArray *hashes)
{
  const HvMoment *moment = hv_session_get_moment (session);
  const HvHistory *history = hv_session_get_history (session);

  assert_hash (hashes, moment->world->step, hv_world_hash (moment->world));
  if (moment->previous != NULL)
    assert_hash (hashes, moment->world->step - 1, hv_world_hash (moment->previous));
  for (int32_t step = 0; step <= hv_history_last_step (history); step++)
    assert_hash (hashes, step, hv_history_at (history, step)->hash);
}
