#include "report/phrases.h"

#include "formats/queue-file.h"
#include "formats/shipped.h"
#include "formats/values.h"
#include "study/changes.h"

#include <string.h>

#define SAFE_IN_SHELL G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS "_-+=.,:/"

void
hv_phrases_add_flag (HvPhrases *self, const char *flag, const char *value)
{
  gboolean needs_quotes =
      value != NULL && (*value == '\0' || value[strspn (value, SAFE_IN_SHELL)] != '\0');
  g_autofree char *word = needs_quotes ? g_shell_quote (value) : g_strdup (value);

  g_ptr_array_add (self, g_strjoin (" ", flag, word, NULL));
}

static void
add_queues (HvPhrases *self, const char *flag, const HvScenario *scenario, const HvScenario *target)
{
  for (int side = 0; side < HV_SIDE_COUNT; side++)
    if (!hv_queue_equal (hv_scenario_get_queue (scenario, side),
                         hv_scenario_get_queue (target, side)))
      {
        g_autofree char *text = hv_queue_format (hv_scenario_get_queue (target, side));

        g_ptr_array_add (self, g_strdup_printf ("%s %s=%s", flag, hv_queue_name (side), text));
      }
}

/* Adds a flag for each key in which `*scenario` falls short of `target`, and makes that change.
 * Keys for one side come after those for both, so they mend whatever those leave. The queues
 * come last. */
static gboolean
add_assignments (HvPhrases *self, const char *flag, HvScenario **scenario, const HvScenario *target)
{
  for (HvKey key = 0; key < HV_KEY_COUNT; key++)
    {
      if (!hv_key_exists (key) || key == HV_KEY (general.seed))
        continue;

      int32_t value = hv_scenario_get_value (target, key);

      if (value == hv_scenario_get_value (*scenario, key))
        continue;
      if (!hv_key_allows (key, value))
        return FALSE;

      char name[HV_KEY_NAME_SIZE];
      g_autofree char *text = hv_value_format (key, value);
      g_autoptr (HvScenario) before = *scenario;

      g_ptr_array_add (self, g_strdup_printf ("%s %s=%s", flag, hv_key_name (key, name), text));
      *scenario = hv_scenario_with_value (before, key, value);
    }
  add_queues (self, flag, *scenario, target);
  return TRUE;
}

/* The ID of the scenario's map, or NULL unless that is a shipped one. */
static const char *
name_map (const HvScenario *scenario)
{
  const HvSharedMap *map = hv_scenario_get_map (scenario);
  const char *id = hv_shared_map_get_spec (map)->id;

  return hv_shipped_map (id) != NULL && hv_shared_map_equal (map, hv_shipped_map (id)) ? id : NULL;
}

static gboolean
has_map_of (const HvScenario *scenario, const char *base)
{
  return hv_shared_map_equal (hv_scenario_get_map (scenario),
                              hv_scenario_get_map (hv_shipped_scenario (base)));
}

/* The shipped scenario to start from: its namesake, or else the nearest. NULL if it has a map of
 * its own. */
static const char *
choose_base (HvScenario *scenario)
{
  const char *nearest = NULL;
  guint fewest = G_MAXUINT;

  if (name_map (scenario) == NULL)
    return NULL;
  for (const char *const *id = hv_shipped_scenario_ids (); *id != NULL; id++)
    {
      HvScenario *pair[] = { hv_shipped_scenario (*id), scenario };

      if (g_str_equal (hv_scenario_get_name (pair[0]), hv_scenario_get_name (scenario)))
        return *id;

      g_autoptr (GArray) changes = hv_scenarios_list_changes (pair, 2);
      guint flags = changes->len + hv_scenario_count_queue_changes (pair[0], scenario)
                    + !has_map_of (scenario, *id);

      if (flags < fewest)
        {
          fewest = flags;
          nearest = *id;
        }
    }
  return nearest;
}

static void
add_seed (HvPhrases *self, const HvScenario *scenario)
{
  g_ptr_array_add (
      self, g_strdup_printf ("--seed %d", (int) hv_scenario_get_params (scenario)->general.seed));
}

gboolean
hv_phrases_add_scenario (HvPhrases *self, HvScenario *scenario)
{
  const char *base = choose_base (scenario);

  if (base == NULL)
    return FALSE;

  g_autoptr (HvScenario) reached = hv_scenario_ref (hv_shipped_scenario (base));

  g_ptr_array_add (self, g_strdup (base));
  if (!has_map_of (scenario, base))
    hv_phrases_add_flag (self, "--map", name_map (scenario));
  if (!add_assignments (self, "--set", &reached, scenario))
    return FALSE;
  add_seed (self, scenario);
  return TRUE;
}

/* --set changes both arms, so B starts from its own base with A's changes made. */
gboolean
hv_phrases_add_pair (HvPhrases *self, HvScenario *a, HvScenario *b)
{
  const char *base_a = choose_base (a), *base_b = choose_base (b);

  if (base_a == NULL || base_b == NULL)
    return FALSE;

  g_autoptr (HvScenario) reached_a = hv_scenario_ref (hv_shipped_scenario (base_a));
  HvParams params = *hv_scenario_get_params (hv_shipped_scenario (base_b));

  g_ptr_array_add (self, g_strdup_printf ("%s %s", base_a, base_b));
  if (!has_map_of (a, base_a))
    hv_phrases_add_flag (self, "--map", name_map (a));
  if (has_map_of (a, base_a) ? !has_map_of (b, base_b) : !g_str_equal (name_map (a), name_map (b)))
    hv_phrases_add_flag (self, "--map-b", name_map (b));

  guint first_change = self->len;

  if (!add_assignments (self, "--set", &reached_a, a))
    return FALSE;
  for (guint i = first_change; i < self->len; i++)
    hv_params_assign (&params, (const char *[]){ strchr (self->pdata[i], ' ') + 1, NULL }, NULL);

  g_autoptr (HvScenario) reached_b =
      hv_scenario_with_params (hv_shipped_scenario (base_b), &params);

  if (!add_assignments (self, "--set-b", &reached_b, b))
    return FALSE;
  add_seed (self, a);
  return TRUE;
}

void
hv_phrases_add_number (HvPhrases *self, const char *flag, double number)
{
  char text[G_ASCII_DTOSTR_BUF_SIZE];

  g_ptr_array_add (
      self, g_strdup_printf ("%s %s", flag, g_ascii_formatd (text, sizeof text, "%.15g", number)));
}

void
hv_phrases_add_size (HvPhrases *self, const HvStudy *study, gboolean rule_needs_tolerance)
{
  const HvStudySettings *settings = hv_study_get_settings (study);
  gsize fought = hv_arm_count_runs (hv_study_get_arm (study, hv_study_count_arms (study) - 1));
  const HvShard *shard = hv_study_get_shard (study);
  gsize planned = shard != NULL ? shard->whole_runs : settings->runs;
  gboolean was_cut_short = hv_study_get_status (study) == HV_STUDY_PARTIAL && fought > 0;
  gboolean has_rule = settings->stops_early && !was_cut_short;
  gboolean is_anytime = !has_rule && (was_cut_short || settings->is_anytime);

  hv_phrases_add_number (self, has_rule ? "--max-runs" : "--runs",
                         (double) (was_cut_short ? fought : planned));
  if (is_anytime)
    hv_phrases_add_flag (self, "--anytime", NULL);
  if ((has_rule && rule_needs_tolerance)
      || ((has_rule || is_anytime) && settings->tolerance != HV_DEFAULT_TOLERANCE))
    hv_phrases_add_number (self, "--tolerance", settings->tolerance);
}

void
hv_phrases_add_metric (HvPhrases *self, const HvStudy *study)
{
  int metric = hv_study_get_settings (study)->metric;

  if (metric != HV_METRIC_winner)
    hv_phrases_add_flag (self, "--metric", hv_metric_info (metric).key);
}
