#include "config.h"

#include "study/playable.h"

#include "study/comparison.h"
#include "study/queues.h"

#include <glib/gi18n-lib.h>

/* `heading` is followed by the reasons. */
static gboolean
check (HvSharedMap *map, const char *heading, GError **error)
{
  const GArray *problems = hv_shared_map_get_problems (map);

  if (problems->len == 0)
    return TRUE;

  g_autoptr (GString) message = g_string_new (heading);

  for (guint i = 0; i < problems->len; i++)
    g_string_append_printf (message, "\n%s", g_array_index (problems, HvProblem, i).text);
  g_set_error_literal (error, HV_STUDY_ERROR, HV_STUDY_ERROR_UNPLAYABLE, message->str);
  return FALSE;
}

gboolean
hv_shared_map_check_playable (HvSharedMap *map, GError **error)
{
  return check (map, _ ("no battle can be fought on this map:"), error);
}

static void
list_lost_entries (GString *reasons, const HvScenario *scenario, HvSide side)
{
  const HvQueue *queue = hv_scenario_get_queue (scenario, side);
  int points = hv_scenario_count_entry_points (scenario, side);

  for (int i = 0; i < queue->count; i++)
    if (queue->entries[i].entry >= points)
      {
        g_string_append_c (reasons, '\n');
        /* Translators: the first %s is a side, such as Ember. */
        g_string_append_printf (reasons,
                                _ ("Unit %d of %s’s queue has entry point %d, but the map gives "
                                   "that side only %d. Choose a lower one, or add one to the map."),
                                i + 1, _ (hv_side_names[side].label),
                                (int) queue->entries[i].entry + 1, points);
      }
}

gboolean
hv_scenario_check_queues (const HvScenario *scenario, GError **error)
{
  g_autoptr (GString) reasons = g_string_new (NULL);

  for (int side = 0; side < HV_SIDE_COUNT; side++)
    list_lost_entries (reasons, scenario, side);
  if (reasons->len > 0)
    g_set_error (error, HV_STUDY_ERROR, HV_STUDY_ERROR_UNPLAYABLE, "%s%s",
                 _ ("a production queue does not fit the map:"), reasons->str);
  return reasons->len == 0;
}

gboolean
hv_scenario_check_playable (const HvScenario *scenario, GError **error)
{
  return hv_shared_map_check_playable (hv_scenario_get_map (scenario), error)
         && hv_scenario_check_queues (scenario, error);
}

static HvSharedMap *
map_of_arm (const HvStudy *study, guint arm)
{
  return hv_scenario_get_map (hv_study_get_arm_scenario (study, arm));
}

static gboolean
check_maps (const HvStudy *study, GError **error)
{
  if (hv_study_get_kind (study) == HV_STUDY_COMPARISON
      && !hv_shared_map_equal (map_of_arm (study, HV_ARM_A), map_of_arm (study, HV_ARM_B)))
    return check (map_of_arm (study, HV_ARM_A), _ ("no battle can be fought on A’s map:"), error)
           && check (map_of_arm (study, HV_ARM_B), _ ("no battle can be fought on B’s map:"),
                     error);

  if (!hv_scenario_check_playable (hv_study_get_scenario (study), error))
    return FALSE;
  for (guint arm = 0; arm < hv_study_count_arms (study); arm++)
    if (!hv_shared_map_check_playable (map_of_arm (study, arm), error))
      return FALSE;
  return TRUE;
}

gboolean
hv_study_check_playable (const HvStudy *study, GError **error)
{
  if (!check_maps (study, error))
    return FALSE;
  for (guint arm = 0; arm < hv_study_count_arms (study); arm++)
    if (!hv_scenario_check_queues (hv_study_get_arm_scenario (study, arm), error))
      return FALSE;
  return TRUE;
}
