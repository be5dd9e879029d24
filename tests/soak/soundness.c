/* The invariants and the reference twin, over many drawn scenarios and a few endless battles. */
#include "formats/shipped.h"
#include "soak/soak.h"

#include <stdio.h>

#define ENDLESS_STEPS 200000

typedef struct
{
  int first;
  char *(*find_problem) (HvScenario *scenario);
  int failures;
} Trial;

static void
try_one (int index, gpointer data)
{
  Trial *trial = data;
  g_autoptr (HvScenario) scenario = new_drawn_scenario ((guint32) (trial->first + index));
  g_autofree char *problem = trial->find_problem (scenario);

  if (problem == NULL)
    return;
  printf ("drawn scenario %d: %s\n", trial->first + index, problem);
  g_atomic_int_inc (&trial->failures);
}

static void
try_drawn (int first, int count, char *(*find_problem) (HvScenario *), const char *failing)
{
  Trial trial = { first, find_problem, 0 };

  for_each_index (count, try_one, &trial);
  verdict (trial.failures == 0, "%d of drawn scenarios %d to %d %s", trial.failures, first,
           first + count - 1, failing);
}

void
soak_invariants_1 (void)
{
  try_drawn (0, 1000, find_broken_invariant, "break an invariant");
}

void
soak_invariants_2 (void)
{
  try_drawn (1000, 1000, find_broken_invariant, "break an invariant");
}

void
soak_reference (void)
{
  try_drawn (0, 400, find_difference_from_reference, "differ from the reference at some step");
}

void
soak_endurance (void)
{
  const char *const ids[] = { HV_DEFAULT_SCENARIO, "largest-battle", "both-bridges-down",
                              "artillery-duel", "air-superiority" };

  for (gsize index = 0; index < G_N_ELEMENTS (ids); index++)
    {
      HvScenario *scenario = hv_shipped_scenario (ids[index]);
      g_autoptr (HvSetup) setup = hv_setup_new (
          hv_shared_map_get_built (hv_scenario_get_map (scenario)),
          hv_scenario_get_units (scenario), hv_scenario_get_params (scenario), HV_SETUP_ENDLESS);
      g_autoptr (HvBattle) battle = hv_battle_new (setup, HV_BATTLE_CHECK);
      gboolean goes_on = hv_battle_advance (battle, ENDLESS_STEPS);
      g_autofree char *fault = describe_fault (battle);

      verdict (goes_on, "%s runs %d steps; %s", ids[index], hv_battle_world (battle)->step,
               fault != NULL ? fault : "every invariant holds");
    }
}
