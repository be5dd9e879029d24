/* The optimiser on real battles, with its default settings. */
#include "study/optimiser.h"
#include "formats/shipped.h"
#include "formats/values.h"
#include "soak/soak.h"

#include <stdio.h>

#define LEAST_GAIN 0.10
#define MOST_BATTLES 5000

/* Each costs no more than the default force, and has little infantry and no fire support. */
static const char *const poor_forces[HV_SIDE_COUNT][10] = {
  [HV_ATTACKER] = { "attacker.infantry=2", "attacker.tanks=5", "attacker.ifvs=12",
                    "attacker.artillery=0", "attacker.bunkers=6", "attacker.drones=3",
                    "attacker.aircraft=0", "attacker.launchers=0", "attacker.anti_air=3" },
  [HV_DEFENDER] = { "defender.infantry=2", "defender.tanks=2", "defender.ifvs=12",
                    "defender.artillery=0", "defender.bunkers=0", "defender.drones=3",
                    "defender.aircraft=3", "defender.launchers=0", "defender.anti_air=3" },
};

/* `changes` may be NULL. */
static HvStudy *
optimise (HvSide side, const char *const *changes)
{
  HvParams params = *hv_scenario_get_params (hv_shipped_scenario ("default"));

  g_assert_true (changes == NULL || hv_params_assign (&params, changes, NULL));

  const HvOptimiserDesign design = hv_optimiser_design_default (side);
  g_autoptr (HvScenario) start = hv_scenario_with_params (hv_shipped_scenario ("default"), &params);
  g_autoptr (HvStudy) planned = hv_optimiser_new (start, &design);

  return hv_study_run (planned, (HvRunOptions){ 0 }, NULL, NULL, NULL, NULL);
}

static char *
describe (const HvStudy *study, HvSide side)
{
  const HvOptimum *found = hv_optimiser_get_optimum (study);

  return g_strdup_printf ("the %s goes from %.1f%% to %.1f%%: %+.1f points (%+.1f to %+.1f) in %zu "
                          "battles",
                          hv_side_names[side].key, 100 * found->original_score.value,
                          100 * found->best_score.value, 100 * found->gain.value,
                          100 * found->gain.interval.low, 100 * found->gain.interval.high,
                          hv_study_count_battles (study));
}

void
soak_optimiser (void)
{
  for (int side = 0; side < HV_SIDE_COUNT; side++)
    {
      g_autoptr (HvStudy) study = optimise (side, poor_forces[side]);
      g_autofree char *text = describe (study, side);
      const HvScore gain = hv_optimiser_get_optimum (study)->gain;

      verdict (gain.value >= LEAST_GAIN && gain.interval.low > 0
                   && hv_study_count_battles (study) <= MOST_BATTLES,
               "from a poor force, %s", text);
    }
  for (int side = 0; side < HV_SIDE_COUNT; side++)
    {
      g_autoptr (HvStudy) study = optimise (side, NULL);
      g_autofree char *text = describe (study, side);

      printf ("        from the default force, %s\n", text);
    }
}
