#include "config.h"

#include "cli/opposition-options.h"
#include "cli/study-command.h"
#include "formats/values.h"
#include "formats/vary.h"
#include "study/balance.h"

#include <glib/gi18n.h>
#include <string.h>

typedef struct
{
  HvSettingsFlags settings;
  HvOppositionFlags opposition;
  char **vary;
  char *target, *validation_seeds, *side;
} Flags;

static void
flags_clear (Flags *self)
{
  hv_settings_flags_clear (&self->settings);
  hv_opposition_flags_clear (&self->opposition);
  g_strfreev (self->vary);
  g_free (self->target);
  g_free (self->validation_seeds);
  g_free (self->side);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Flags, flags_clear)

static gboolean
read_axis (char **vary, const HvScenario *scenario, HvAxis *axis, GError **error)
{
  if (vary == NULL || vary[1] != NULL)
    return hv_refuse_usage (error, "%s",
                            _ ("name one key with --vary; see halden-cli balance --help"));
  if (!hv_axis_parse (vary[0], HV_SWEEP_GRID, scenario, axis, error))
    return FALSE;
  if (strchr (vary[0], '=') == NULL)
    *axis = hv_axis_new_whole (axis->key, scenario);
  return TRUE;
}

static gboolean
read_target (const char *text, int metric, double *target, GError **error)
{
  if (text == NULL)
    return metric == HV_METRIC_winner
           || hv_refuse_usage (error, "%s", _ ("--metric needs a --target, in the metric’s unit"));
  return hv_double_parse_as ("--target", text, 0, hv_balance_max_target (metric), target, error);
}

static gboolean
read_design (const Flags *flags, const HvAxis *axis, int metric, HvBalanceDesign *design,
             GError **error)
{
  *design = hv_balance_design_default (axis);

  int32_t side = design->side, seeds = (int32_t) design->validation_seeds;
  gboolean is_read =
      read_target (flags->target, metric, &design->target, error)
      && hv_parse_count ("--validation-seeds", flags->validation_seeds, 1, HV_MAX_BALANCE_RUNS,
                         &seeds, error)
      && hv_parse_choice ("--side", flags->side, hv_side_names, HV_SIDE_COUNT, &side, error)
      && hv_opposition_flags_read (&flags->opposition, side, &design->opposition, error);

  design->side = side;
  design->validation_seeds = (guint) seeds;
  return is_read;
}

static HvStudy *
make_study (const Flags *flags, HvScenario *scenario, GError **error)
{
  HvStudySettings settings;
  HvBalanceDesign design;
  HvAxis axis = { 0 };

  if (!hv_settings_flags_read (&flags->settings, FALSE, &settings, error)
      || !read_axis (flags->vary, scenario, &axis, error)
      || !read_design (flags, &axis, settings.metric, &design, error))
    return NULL;
  if (flags->settings.margin == NULL)
    settings.margin = hv_balance_default_margin (settings.metric, design.target);

  const char *fault = hv_balance_find_fault (&design, &settings);

  if (fault == NULL)
    return hv_balance_new (scenario, &design, &settings);
  hv_refuse_usage (error, "%s", fault);
  return NULL;
}

static HvStudy *
plan (const HvCommand *self, char **arguments, HvStudyOptions *options, GError **error)
{
  g_auto (Flags) flags = { 0 };
  const GOptionEntry entries[] = {
    { "vary", 0, 0, G_OPTION_ARG_STRING_ARRAY, &flags.vary,
      N_ ("The key, and perhaps its values: FROM:TO[:STEP] or A,B,C"), N_ ("KEY[=VALUES]") },
    { "target", 0, 0, G_OPTION_ARG_STRING, &flags.target,
      N_ ("The attacker’s win rate to aim for (0.5), or the metric’s mean"), N_ ("NUMBER") },
    { "metric", 0, 0, G_OPTION_ARG_STRING, &flags.settings.metric,
      N_ ("Aim at the mean of this in place of the win rate"), N_ ("COLUMN") },
    { "margin", 0, 0, G_OPTION_ARG_STRING, &flags.settings.margin,
      N_ ("How near the whole interval must lie (0.1, or a tenth of the target)"), N_ ("NUMBER") },
    { "runs", 0, 0, G_OPTION_ARG_STRING, &flags.settings.runs,
      N_ ("The most for any one value in the search (200)"), "N" },
    { "validation-seeds", 0, 0, G_OPTION_ARG_STRING, &flags.validation_seeds,
      N_ ("Confirm the answer on so many fresh seeds (400)"), "N" },
    HV_OPPOSITION_ENTRIES (flags.opposition),
    { "side", 0, 0, G_OPTION_ARG_STRING, &flags.side,
      N_ ("Who faces those opponents (the key’s side, or the attacker)"), "attacker|defender" },
    { "best", 0, 0, G_OPTION_ARG_FILENAME, &options->best,
      N_ ("Save the scenario with the value that was found"), N_ ("FILE") },
    G_OPTION_ENTRY_NULL,
  };

  if (!hv_study_options_parse (options, self, HV_TAKES_SCENARIO, entries, arguments, error))
    return NULL;

  g_autoptr (HvScenario) scenario = hv_battle_options_load (&options->battle, error);

  return scenario != NULL ? make_study (&flags, scenario, error) : NULL;
}

static HvExit
run (const HvCommand *self, char **arguments)
{
  return hv_conduct_study (self, arguments, plan);
}

const HvCommand hv_balance_command = {
  .name = "balance",
  .operands = N_ ("[SCENARIO]"),
  .summary = N_ ("Find the value of one key that gives a target win rate"),
  .examples = "  halden-cli balance wet-crossing --vary defender.tanks --best even.scenario.json\n"
              "  halden-cli balance --vary attacker.units.tank.range=40:120 --target 0.6\n"
              "  halden-cli balance --vary general.speed --metric duration_s --target 300\n",
  .run = run,
};
