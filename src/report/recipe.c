#include "report/recipe.h"

#include "formats/decimal.h"
#include "formats/run-row.h"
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

static char *
spell_value (int column, int64_t raw)
{
  HvMetricKind kind = column < 0 ? HV_METRIC_KIND_WHOLE : hv_metric_kind (column);
  char hash[HV_HASH_TEXT_SIZE], number[HV_DECIMAL_SIZE];

  if (kind == HV_METRIC_KIND_HASH)
    return g_strdup (hv_hash_format ((uint64_t) raw, hash));
  if (kind == HV_METRIC_KIND_CHOICE)
    return g_strdup (hv_metric_info (column).choices[raw].key);
  if (raw == HV_NEVER)
    return g_strdup ("never");
  return g_strdup (
      hv_decimal_format (raw, kind == HV_METRIC_KIND_DECIMAL ? HV_MILLI_DECIMALS : 0, number));
}

static char *
spell_condition (const HvCondition *condition)
{
  static const char *const signs[HV_TEST_COUNT] = {
    [HV_TEST_IS] = "=",       [HV_TEST_IS_NOT] = "!=", [HV_TEST_BELOW] = "<",
    [HV_TEST_AT_MOST] = "<=", [HV_TEST_ABOVE] = ">",   [HV_TEST_AT_LEAST] = ">=",
  };
  g_autofree char *value = spell_value (condition->column, condition->raw);

  if (condition->column < 0)
    return g_strconcat (condition->column == HV_COLUMN_RUN ? "run" : "seed", signs[condition->test],
                        value, NULL);

  HvMetricInfo info = hv_metric_info (condition->column);

  return g_strconcat (info.key, signs[condition->test], value, NULL);
}

char *
hv_recipe_for_filter (const char *study_file, const HvFilter *filter)
{
  g_autoptr (GPtrArray) phrases = new_phrases ();

  g_ptr_array_add (phrases, g_strconcat ("halden-cli report ", study_file, NULL));
  for (guint i = 0; i < filter->count; i++)
    {
      g_autofree char *condition = spell_condition (&filter->conditions[i]);

      hv_phrases_add_flag (phrases, "--filter", condition);
    }
  hv_phrases_add_flag (phrases, "-o", "filtered.pdf");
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
