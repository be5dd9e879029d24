#include "report/recipe.h"

#include "formats/shipped.h"
#include "formats/values.h"
#include "study/changes.h"
#include "study/comparison.h"

#include <string.h>

/* Narrow enough that no page breaks a line of its own accord. */
#define LINE_WIDTH 76

/* A command is a list of phrases, such as "--runs 200", each of which stays on one line. */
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

/* Adds a flag for each key in which `*scenario` falls short of `target`, and makes that change.
 * Keys for one side come after those for both, so they mend whatever those leave. */
static gboolean
add_assignments (GPtrArray *phrases, const char *flag, HvScenario **scenario,
                 const HvScenario *target)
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

      g_ptr_array_add (phrases, g_strdup_printf ("%s %s=%s", flag, hv_key_name (key, name), text));
      *scenario = hv_scenario_with_value (before, key, value);
    }
  return TRUE;
}

/* The shipped scenario to start from: its namesake, or else the nearest. NULL if none has its map.
 */
static const char *
choose_base (HvScenario *scenario)
{
  const char *nearest = NULL;
  guint fewest = G_MAXUINT;

  for (const char *const *id = hv_shipped_scenario_ids (); *id != NULL; id++)
    {
      HvScenario *pair[] = { hv_shipped_scenario (*id), scenario };

      if (!hv_scenarios_share_map (pair, 2))
        continue;
      if (g_str_equal (hv_scenario_get_name (pair[0]), hv_scenario_get_name (scenario)))
        return *id;

      g_autoptr (GArray) changes = hv_scenarios_list_changes (pair, 2);

      if (changes->len < fewest)
        {
          fewest = changes->len;
          nearest = *id;
        }
    }
  return nearest;
}

static void
add_seed (GPtrArray *phrases, const HvScenario *scenario)
{
  g_ptr_array_add (
      phrases,
      g_strdup_printf ("--seed %d", (int) hv_scenario_get_params (scenario)->general.seed));
}

static gboolean
add_scenario (GPtrArray *phrases, HvScenario *scenario)
{
  const char *base = choose_base (scenario);

  if (base == NULL)
    return FALSE;

  g_autoptr (HvScenario) reached = hv_scenario_ref (hv_shipped_scenario (base));

  g_ptr_array_add (phrases, g_strdup (base));
  if (!add_assignments (phrases, "--set", &reached, scenario))
    return FALSE;
  add_seed (phrases, scenario);
  return TRUE;
}

/* --set changes both arms, so B starts from its own base with A's changes made. */
static gboolean
add_pair (GPtrArray *phrases, HvScenario *a, HvScenario *b)
{
  const char *base_a = choose_base (a), *base_b = choose_base (b);

  if (base_a == NULL || base_b == NULL)
    return FALSE;

  g_autoptr (HvScenario) reached_a = hv_scenario_ref (hv_shipped_scenario (base_a));
  HvParams params = *hv_scenario_get_params (hv_shipped_scenario (base_b));

  g_ptr_array_add (phrases, g_strdup_printf ("%s %s", base_a, base_b));

  guint first_change = phrases->len;

  if (!add_assignments (phrases, "--set", &reached_a, a))
    return FALSE;
  for (guint i = first_change; i < phrases->len; i++)
    hv_params_assign (&params, (const char *[]){ strchr (phrases->pdata[i], ' ') + 1, NULL }, NULL);

  g_autoptr (HvScenario) reached_b =
      hv_scenario_with_params (hv_shipped_scenario (base_b), &params);

  if (!add_assignments (phrases, "--set-b", &reached_b, b))
    return FALSE;
  add_seed (phrases, a);
  return TRUE;
}

static void
add_number (GPtrArray *phrases, const char *flag, double number)
{
  char text[G_ASCII_DTOSTR_BUF_SIZE];

  g_ptr_array_add (phrases, g_strdup_printf ("%s %s", flag,
                                             g_ascii_formatd (text, sizeof text, "%.15g", number)));
}

/* How many runs, and with which interval. */
static void
add_size (GPtrArray *phrases, const HvStudy *study, gboolean rule_needs_tolerance)
{
  const HvStudySettings *settings = hv_study_get_settings (study);
  gsize fought = hv_arm_count_runs (hv_study_get_arm (study, hv_study_count_arms (study) - 1));
  gboolean was_cut_short = hv_study_get_status (study) == HV_STUDY_PARTIAL && fought > 0;
  gboolean has_rule = settings->stops_early && !was_cut_short;
  gboolean is_anytime = !has_rule && (was_cut_short || settings->is_anytime);

  add_number (phrases, has_rule ? "--max-runs" : "--runs",
              (double) (was_cut_short ? fought : settings->runs));
  if (is_anytime)
    g_ptr_array_add (phrases, g_strdup ("--anytime"));
  if ((has_rule && rule_needs_tolerance)
      || ((has_rule || is_anytime) && settings->tolerance != HV_DEFAULT_TOLERANCE))
    add_number (phrases, "--tolerance", settings->tolerance);
}

static gboolean
add_batch (GPtrArray *phrases, const HvStudy *study)
{
  if (!add_scenario (phrases, hv_study_get_scenario (study)))
    return FALSE;
  add_size (phrases, study, TRUE);
  return TRUE;
}

static gboolean
add_comparison (GPtrArray *phrases, const HvStudy *study)
{
  const HvStudySettings *settings = hv_study_get_settings (study);

  if (!add_pair (phrases, hv_study_get_scenario (study),
                 hv_arm_get_scenario (hv_study_get_arm (study, HV_ARM_B))))
    return FALSE;
  add_size (phrases, study, FALSE);
  if (settings->metric != HV_METRIC_winner)
    g_ptr_array_add (phrases,
                     g_strdup_printf ("--metric %s", hv_metric_info (settings->metric).key));
  add_number (phrases, "--margin", settings->margin);
  return TRUE;
}

char *
hv_recipe_for_study (const HvStudy *study)
{
  static gboolean (*const add_flags[HV_STUDY_KIND_COUNT]) (GPtrArray *, const HvStudy *) = {
    [HV_STUDY_BATCH] = add_batch,
    [HV_STUDY_COMPARISON] = add_comparison,
  };
  HvStudyKind kind = hv_study_get_kind (study);
  g_autoptr (GPtrArray) phrases = new_phrases ();

  g_ptr_array_add (phrases, g_strconcat ("halden-cli ", hv_study_kind_name (kind).key, NULL));
  return add_flags[kind] != NULL && add_flags[kind](phrases, study) ? join (phrases) : NULL;
}

char *
hv_recipe_for_battle (HvScenario *scenario)
{
  g_autoptr (GPtrArray) phrases = new_phrases ();

  g_ptr_array_add (phrases, g_strdup ("halden-cli run"));
  return add_scenario (phrases, scenario) ? join (phrases) : NULL;
}
