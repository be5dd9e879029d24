#include "app/model/pace.h"

#include <time.h>

#include "study/fight.h"
#include "study/playable.h"

#define MOST_BATTLES 6
#define ENOUGH_S 0.1

/* Unlike wall time, this is not stretched by a study that is running. */
static double
thread_seconds (void)
{
  struct timespec now = { 0 };

  clock_gettime (CLOCK_THREAD_CPUTIME_ID, &now);
  return (double) now.tv_sec + (double) now.tv_nsec / 1e9;
}

static gboolean
is_cancelled (gpointer cancellable)
{
  return g_cancellable_is_cancelled (cancellable);
}

static void
measure (GTask *task, G_GNUC_UNUSED gpointer source, gpointer scenario, GCancellable *cancellable)
{
  GError *error = NULL;

  if (!hv_scenario_check_playable (scenario, &error))
    {
      g_task_return_error (task, error);
      return;
    }

  const HvSetup *setup = hv_scenario_get_setup (scenario);
  HvBattle *battle = hv_battle_new (setup, 0);
  double start = thread_seconds (), each = 0;

  for (int seed = 1; battle != NULL && seed <= MOST_BATTLES; seed++)
    {
      HvFight fight = {
        .battle = battle, .setup = setup, .should_stop = is_cancelled, .user_data = cancellable
      };

      hv_battle_restart (battle, seed);
      hv_run_free (hv_fight_finish (&fight));
      each = (thread_seconds () - start) / seed;
      if (each * seed > ENOUGH_S)
        break;
    }
  g_clear_pointer (&battle, hv_battle_free);
  g_task_return_pointer (task, g_memdup2 (&each, sizeof each), g_free);
}

void
hv_pace_measure_async (HvScenario *scenario, GCancellable *cancellable,
                       GAsyncReadyCallback callback, gpointer user_data)
{
  g_autoptr (GTask) task = g_task_new (NULL, cancellable, callback, user_data);

  g_task_set_task_data (task, hv_scenario_ref (scenario), (GDestroyNotify) hv_scenario_unref);
  g_task_run_in_thread (task, measure);
}

double
hv_pace_measure_finish (GAsyncResult *result, GError **error)
{
  g_autofree double *each = g_task_propagate_pointer (G_TASK (result), error);

  return each != NULL ? *each : 0;
}
