#include "app/model/moment.h"

#include "study/playable.h"

HvMoment *
hv_moment_new (HvScenario *scenario, GBytes *previous, GBytes *world, double fraction)
{
  HvMoment *moment = g_new (HvMoment, 1);

  *moment = (HvMoment){
    .scenario = hv_scenario_ref (scenario),
    .setup = hv_scenario_get_setup (scenario),
    .world = g_bytes_get_data (world, NULL),
    .previous = previous != NULL ? g_bytes_get_data (previous, NULL) : NULL,
    .fraction = fraction,
    .is_playable = hv_scenario_check_playable (scenario, NULL),
    .storage = { g_bytes_ref (world), previous != NULL ? g_bytes_ref (previous) : NULL },
  };
  return moment;
}

void
hv_moment_free (HvMoment *moment)
{
  g_bytes_unref (moment->storage[0]);
  g_bytes_unref (moment->storage[1]);
  hv_scenario_unref (moment->scenario);
  g_free (moment);
}

bool
hv_moment_is_final (const HvMoment *moment)
{
  return moment->world->objective.end_reason != HV_END_NONE;
}
