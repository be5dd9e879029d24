#include "config.h"

#include "cli/operands.h"
#include "cli/study-command.h"
#include "formats/shipped.h"
#include "formats/values.h"
#include "study/comparison.h"

#include <glib/gi18n.h>

/* B takes any --map from A, since standard input can be read only once. */
static HvScenario *
load_b (const HvStudyOptions *options, HvScenario *a, GError **error)
{
  HvBattleOptions for_b = options->battle;

  if (options->other_scenario == NULL)
    return hv_scenario_ref (a);
  for_b.scenario = options->other_scenario;
  for_b.map = NULL;

  g_autoptr (HvScenario) b = hv_battle_options_load (&for_b, error);

  if (b == NULL || options->battle.map == NULL)
    return g_steal_pointer (&b);
  return hv_move_to_map (b, hv_scenario_get_map (a));
}

static HvScenario *
make_b (const HvStudyOptions *options, HvScenario *a, char **assignments, GError **error)
{
  int32_t seed = hv_scenario_get_params (a)->general.seed;
  g_autoptr (HvScenario) named = load_b (options, a, error);
  g_autoptr (HvScenario) base =
      named != NULL ? hv_apply_map (named, options->other_map, error) : NULL;

  if (base == NULL)
    return NULL;

  HvParams params = *hv_scenario_get_params (base);

  params.general.seed = seed;
  if (assignments != NULL && !hv_params_assign (&params, (const char *const *) assignments, error))
    return NULL;
  if (params.general.seed == seed)
    return hv_scenario_with_params (base, &params);
  hv_refuse_usage (error, "%s",
                   _ ("general.seed cannot differ, since A and B fight on the same seeds; use "
                      "--seed to set it for both"));
  return NULL;
}

static HvStudy *
make_comparison (const HvStudyOptions *options, char **assignments, const HvStudySettings *settings,
                 GError **error)
{
  if (options->other_scenario == NULL && options->other_map == NULL && assignments == NULL)
    {
      hv_refuse_usage (error, "%s",
                       _ ("name two scenarios, or say how B differs with --set-b or --map-b; see "
                          "halden-cli compare --help"));
      return NULL;
    }

  g_autoptr (HvScenario) a = hv_battle_options_load (&options->battle, error);
  g_autoptr (HvScenario) b = a != NULL ? make_b (options, a, assignments, error) : NULL;

  return b != NULL ? hv_comparison_new (a, b, settings) : NULL;
}

static HvStudy *
plan (const HvCommand *self, char **arguments, HvStudyOptions *options, GError **error)
{
  g_auto (HvSettingsFlags) flags = { NULL };
  g_auto (GStrv) assignments = NULL;
  HvStudySettings settings;
  const GOptionEntry entries[] = {
    { "set-b", 0, 0, G_OPTION_ARG_STRING_ARRAY, &assignments,
      N_ ("Change B alone, after any --set; may be repeated"), N_ ("KEY=VALUE") },
    { "map-b", 0, 0, G_OPTION_ARG_FILENAME, &options->other_map, N_ ("Fight B alone on this map"),
      N_ ("MAP") },
    { "runs", 0, 0, G_OPTION_ARG_STRING, &flags.runs, N_ ("Fight a fixed number of pairs"), "N" },
    { "max-runs", 0, 0, G_OPTION_ARG_STRING, &flags.max_runs,
      N_ ("Run until decided, but no more pairs than this (5000)"), "N" },
    { "metric", 0, 0, G_OPTION_ARG_STRING, &flags.metric,
      N_ ("Compare this in place of the win rate, over 200 pairs or --runs"), N_ ("COLUMN") },
    { "margin", 0, 0, G_OPTION_ARG_STRING, &flags.margin,
      N_ ("A difference too small to matter (0.05 for the win rate, else none)"), N_ ("NUMBER") },
    { "anytime", 0, 0, G_OPTION_ARG_NONE, &flags.anytime,
      N_ ("With --runs, give the interval of a stopped or extended comparison"), NULL },
    { "tolerance", 0, 0, G_OPTION_ARG_STRING, &flags.tolerance,
      N_ ("The half-width for which each arm’s own interval is tuned (0.05)"), N_ ("SHARE") },
    G_OPTION_ENTRY_NULL,
  };

  if (!hv_study_options_parse (options, self, HV_TAKES_SCENARIOS, entries, arguments, error)
      || !hv_settings_flags_read (&flags, TRUE, &settings, error))
    return NULL;
  return make_comparison (options, assignments, &settings, error);
}

static HvExit
run (const HvCommand *self, char **arguments)
{
  return hv_conduct_study (self, arguments, plan);
}

const HvCommand hv_compare_command = {
  .name = "compare",
  .operands = N_ ("A [B]"),
  .summary = N_ ("Fight two scenarios on the same seeds, and say whether they differ"),
  .examples = "  halden-cli compare default wet-crossing -o wet.study.json\n"
              "  halden-cli compare default --set-b defender.tanks=8 --runs 500 --json\n"
              "  halden-cli compare default --map-b my.map.json\n"
              "  halden-cli compare a.scenario.json b.scenario.json --metric duration_s\n",
  .run = run,
};
