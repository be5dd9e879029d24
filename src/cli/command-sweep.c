#include "config.h"

#include "cli/study-command.h"
#include "formats/vary.h"
#include "study/sweep.h"

#include <glib/gi18n.h>

typedef struct
{
  char **vary;
  char *design, *points;
  gboolean strategies;
  HvSettingsFlags settings;
} Flags;

static void
flags_clear (Flags *self)
{
  g_strfreev (self->vary);
  g_free (self->design);
  g_free (self->points);
  hv_settings_flags_clear (&self->settings);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Flags, flags_clear)

/* All but the axes. */
static gboolean
read_design (const Flags *flags, HvSweepDesign *design, GError **error)
{
  gint32 method = HV_SWEEP_GRID, size = 0;

  if (!hv_parse_choice ("--design", flags->design, hv_sweep_method_names, HV_SWEEP_METHOD_COUNT,
                        &method, error)
      || !hv_parse_count ("--points", flags->points, 2, HV_MAX_SWEEP_POINTS, &size, error))
    return FALSE;
  if (flags->strategies && (flags->vary != NULL || method != HV_SWEEP_GRID || size > 0))
    return hv_refuse_usage (error, "%s",
                            _ ("--strategies is a whole grid, so it takes no --vary, --points or "
                               "other --design"));
  if (flags->vary == NULL && !flags->strategies
      && (method == HV_SWEEP_GRID || method == HV_SWEEP_LHS))
    return hv_refuse_usage (error, "%s",
                            _ ("name a key with --vary, or give --strategies, --design tornado or "
                               "--design morris; see halden-cli sweep --help"));
  *design = flags->strategies ? hv_sweep_design_strategies ()
                              : (HvSweepDesign){ .method = method, .size = size };
  return TRUE;
}

static GArray *
read_axes (char **vary, HvSweepMethod method, const HvScenario *scenario, GError **error)
{
  if (vary == NULL)
    return hv_sweep_list_default_axes (method, scenario);

  g_autoptr (GArray) axes = g_array_new (FALSE, FALSE, sizeof (HvAxis));
  g_autoptr (GError) faults = NULL;

  for (; *vary != NULL; vary++)
    {
      g_autoptr (GError) fault = NULL;
      HvAxis axis;

      if (hv_axis_parse (*vary, method, scenario, &axis, &fault))
        g_array_append_val (axes, axis);
      hv_error_gather (&faults, &fault);
    }
  return hv_error_pass_on (&faults, error) ? g_steal_pointer (&axes) : NULL;
}

static HvStudy *
make_sweep (const Flags *flags, HvScenario *scenario, GError **error)
{
  g_autoptr (GArray) axes = NULL;
  HvSweepDesign design = { 0 };
  HvStudySettings settings;

  if (!read_design (flags, &design, error)
      || !hv_settings_flags_read (&flags->settings, FALSE, &settings, error))
    return NULL;
  if (flags->settings.runs == NULL)
    settings.runs = hv_sweep_default_runs (design.method);
  if (!flags->strategies)
    {
      if ((axes = read_axes (flags->vary, design.method, scenario, error)) == NULL)
        return NULL;
      design.axes = (const HvAxis *) axes->data;
      design.axis_count = axes->len;
    }

  g_autofree char *fault = hv_sweep_design_find_fault (&design, scenario, settings.runs);

  if (fault == NULL)
    return hv_sweep_new (scenario, &design, &settings);
  hv_refuse_usage (error, "%s", fault);
  return NULL;
}

static HvStudy *
plan (const HvCommand *self, char **arguments, HvStudyOptions *options, GError **error)
{
  g_auto (Flags) flags = { NULL };
  const GOptionEntry entries[] = {
    { "vary", 0, 0, G_OPTION_ARG_STRING_ARRAY, &flags.vary,
      N_ ("A key, with FROM:TO[:STEP] or A,B,C if you like; may be repeated"),
      N_ ("KEY[=VALUES]") },
    { "design", 0, 0, G_OPTION_ARG_STRING, &flags.design,
      N_ ("grid (the default), lhs, tornado or morris"), N_ ("DESIGN") },
    { "strategies", 0, 0, G_OPTION_ARG_NONE, &flags.strategies,
      N_ ("Fight every attacking strategy against every defending one"), NULL },
    { "points", 0, 0, G_OPTION_ARG_STRING, &flags.points,
      N_ ("Points for lhs, paths for morris, or values of each range in a grid"), "N" },
    { "runs", 0, 0, G_OPTION_ARG_STRING, &flags.settings.runs,
      N_ ("Battles at each point (100, or 20 for lhs and morris)"), "N" },
    { "metric", 0, 0, G_OPTION_ARG_STRING, &flags.settings.metric,
      N_ ("Study this in place of the win rate"), N_ ("COLUMN") },
    { "anytime", 0, 0, G_OPTION_ARG_NONE, &flags.settings.anytime,
      N_ ("With --runs, give the intervals of a stopped or extended sweep"), NULL },
    G_OPTION_ENTRY_NULL,
  };

  if (!hv_study_options_parse (options, self, HV_TAKES_SCENARIO, entries, arguments, error))
    return NULL;

  g_autoptr (HvScenario) scenario = hv_battle_options_load (&options->battle, error);

  return scenario != NULL ? make_sweep (&flags, scenario, error) : NULL;
}

static HvExit
run (const HvCommand *self, char **arguments)
{
  return hv_conduct_study (self, arguments, plan);
}

const HvCommand hv_sweep_command = {
  .name = "sweep",
  .operands = N_ ("[SCENARIO]"),
  .summary = N_ ("Vary some keys on the same seeds, and find which matter most"),
  .examples = "  halden-cli sweep --vary defender.tanks=0:12:2 --report tanks.pdf\n"
              "  halden-cli sweep --vary attacker.tanks=4,8,12 --vary general.weather --json\n"
              "  halden-cli sweep wet-crossing --strategies\n"
              "  halden-cli sweep --design tornado -o tornado.study.json\n",
  .run = run,
};
