/* The operands and flags that the commands for studies share. */
#pragma once

#include "cli/battle-options.h"
#include "cli/operands.h"
#include "study/study.h"

typedef enum
{
  HV_TAKES_SCENARIO,  /* [SCENARIO], --set and --seed */
  HV_TAKES_SCENARIOS, /* the same, and a second operand */
  HV_TAKES_STUDY,     /* STUDY, which is written back unless there is -o */
  HV_TAKES_SHARDS,    /* STUDY..., which are only read */
  HV_READS_STUDY,     /* STUDY, and no flag that writes anything */
} HvStudyOperands;

typedef struct
{
  HvBattleOptions battle;
  char *other_scenario;
  char *other_map;
  char *study;    /* the operand */
  char *variants; /* the path of a table that the command has read */
  char *output, *report, *best;
  char *title, *question, *conclusion;
  GStrv shards;                   /* the operands */
  guint shard_index, shard_count; /* from --shard; the count is 0 without it */
  HvRunOptions run;

  gboolean is_changed; /* set by a command that alters the study that it has loaded */
} HvStudyOptions;

/* Parses these together with the command's own flags. */
gboolean hv_study_options_parse (HvStudyOptions *self, const HvCommand *command,
                                 HvStudyOperands operands, const GOptionEntry *entries,
                                 char **arguments, GError **error);
void hv_study_options_clear (HvStudyOptions *self);

/* The text of the flags that say how large a study is and what it is about; NULL if not given. A
 * command lists those that it takes, with help of its own. */
typedef struct
{
  char *runs, *max_runs, *tolerance, *metric, *margin;
  gboolean anytime;
} HvSettingsFlags;

void hv_settings_flags_clear (HvSettingsFlags *self);

/* It stops early if it was given --max-runs, or if `would_stop_early` and it is about the win rate
 * and was not given --runs. */
gboolean hv_settings_flags_read (const HvSettingsFlags *self, gboolean would_stop_early,
                                 HvStudySettings *settings, GError **error);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (HvStudyOptions, hv_study_options_clear)
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (HvSettingsFlags, hv_settings_flags_clear)
