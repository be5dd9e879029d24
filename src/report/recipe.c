#include "report/recipe.h"

#include "report/account-kind.h"
#include "study/run-counts.h"

#include <string.h>

/* Narrow enough that no page breaks a line of its own accord. */
#define LINE_WIDTH 76

static GPtrArray *
new_phrases (void)
{
  return g_ptr_array_new_with_free_func (g_free);
}

static char *
join (const GPtrArray *phrases)
{
  GString *command = g_string_new (phrases->pdata[0]);
  gsize line_start = 0;

  for (guint i = 1; i < phrases->len; i++)
    {
      if (command->len - line_start + strlen (phrases->pdata[i]) >= LINE_WIDTH)
        {
          g_string_append (command, " \\\n");
          line_start = command->len;
          g_string_append_c (command, ' ');
        }
      g_string_append_printf (command, " %s", (const char *) phrases->pdata[i]);
    }
  return g_string_free (command, FALSE);
}

gboolean
hv_recipe_can_stop_like (const HvStudy *study)
{
  if (hv_study_get_status (study) != HV_STUDY_PARTIAL || hv_study_count_battles (study) == 0)
    return TRUE;
  return hv_study_can_extend (study)
         && hv_study_count_fewest_runs (study) == hv_study_count_most_runs (study);
}

char *
hv_recipe_for_study (const HvStudy *study)
{
  const HvShard *shard = hv_study_get_shard (study);
  HvStudyKind kind = hv_study_get_kind (study);
  g_autoptr (GPtrArray) phrases = new_phrases ();

  g_ptr_array_add (phrases, g_strconcat ("halden-cli ", hv_study_kind_name (kind).key, NULL));
  if (!hv_recipe_can_stop_like (study) || !hv_account_get_kind (study)->add_flags (phrases, study))
    return NULL;
  if (shard != NULL)
    g_ptr_array_add (phrases, g_strdup_printf ("--shard %u/%u", shard->index, shard->count));
  return join (phrases);
}

char *
hv_recipe_for_battle (HvScenario *scenario)
{
  g_autoptr (GPtrArray) phrases = new_phrases ();

  g_ptr_array_add (phrases, g_strdup ("halden-cli run"));
  if (!hv_phrases_add_scenario (phrases, scenario))
    return NULL;

  HvFork fork = hv_scenario_get_fork (scenario);

  if (fork.step > 0)
    g_ptr_array_add (phrases, g_strdup_printf ("--fork %d:%d", fork.step, fork.seed));
  return join (phrases);
}
