/* The commands of halden-cli, and what they all do alike. */
#pragma once

#include <gio/gio.h>

typedef enum
{
  HV_EXIT_DONE = 0,
  HV_EXIT_FAILED = 1,
  HV_EXIT_BAD_INPUT = 2,
  HV_EXIT_INTERRUPTED = 130,
} HvExit;

typedef struct HvCommand HvCommand;

/* The text is marked for translation, and translated where it is shown. */
struct HvCommand
{
  const char *name;
  const char *operands; /* as its usage line shows them */
  const char *summary;
  const char *examples;

  /* `arguments` begins with the command's name. */
  HvExit (*run) (const HvCommand *self, char **arguments);
};

extern const HvCommand hv_params_command;
extern const HvCommand hv_scenarios_command;
extern const HvCommand hv_maps_command;
extern const HvCommand hv_run_command;
extern const HvCommand hv_batch_command;
extern const HvCommand hv_balance_command;
extern const HvCommand hv_report_command;
extern const HvCommand hv_compare_command;
extern const HvCommand hv_sweep_command;
extern const HvCommand hv_optimise_command;
extern const HvCommand hv_rank_command;
extern const HvCommand hv_resume_command;
extern const HvCommand hv_turning_points_command;
extern const HvCommand hv_merge_command;
extern const HvCommand hv_verify_command;
extern const HvCommand hv_odds_command;
extern const HvCommand hv_rulesets_command;

/* Sets an error of usage, and returns FALSE. */
gboolean hv_refuse_usage (GError **error, const char *format, ...) G_GNUC_PRINTF (2, 3);

/* Prints the error on standard error, and returns the status that suits it. */
HvExit hv_fail (const GError *error);
