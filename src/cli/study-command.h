/* All that a command does once it has planned its study: it opens the outputs, runs the study with
 * progress, checkpoints and Ctrl-C, saves it, and prints the finding. */
#pragma once

#include "cli/study-options.h"

/* Parses the arguments into `options`, and returns the study to run. */
typedef HvStudy *(*HvPlanStudyFunc) (const HvCommand *command, char **arguments,
                                     HvStudyOptions *options, GError **error);

HvExit hv_conduct_study (const HvCommand *command, char **arguments, HvPlanStudyFunc plan);
