#include "config.h"

#include "report/run-guide.h"

#include "report/parts.h"

#include <glib/gi18n-lib.h>

HvName
hv_exemplar_name (HvExemplar exemplar)
{
  static const HvName names[HV_EXEMPLAR_COUNT] = {
    { "typical", N_ ("Typical"),
      N_ ("Of the battles won by the side that won more, the one nearest their middle in time, "
          "capture and strength") },
    { "best", N_ ("Best"),
      N_ ("The battle in which the attacker got furthest, with the most strength left") },
    { "worst", N_ ("Worst"),
      N_ ("The battle in which the attacker got least far, with the least strength left") },
  };

  return names[exemplar];
}

const char *
hv_outcome_describe (guint outcome)
{
  static const char *const stages[HV_MILESTONE_COUNT + 1] = {
    N_ ("Lost, without crossing"),       N_ ("Lost, after crossing"),
    N_ ("Lost, after a bridgehead"),     N_ ("Lost, after a delivery"),
    N_ ("Lost, with the village taken"), N_ ("Won"),
  };

  return _ (stages[hv_outcome_get_milestone (outcome) + 1]);
}

char *
hv_run_title (const HvStudy *study, HvRunRef ref)
{
  const HvArm *arm = hv_study_get_arm (study, ref.arm);
  guint number = (guint) hv_arm_read_column (arm, ref.run, HV_COLUMN_RUN);
  int seed = hv_run_get_seed (hv_arm_get_run (arm, ref.run));

  if (hv_study_count_arms (study) == 1)
    return g_strdup_printf (_ ("Run %u, seed %d"), number, seed);

  g_autofree char *name = hv_account_name_arm (study, ref.arm);

  if (hv_study_get_kind (study) == HV_STUDY_COMPARISON)
    /* Translators: the second is A or B. */
    return g_strdup_printf (_ ("Run %u of %s, seed %d"), number, name, seed);
  /* Translators: the second names an arm of a study, as in "8 defending tanks". */
  return g_strdup_printf (_ ("Run %u (%s), seed %d"), number, name, seed);
}

static char *
word_metric (const HvRun *run, int metric)
{
  return hv_word_raw (metric, hv_run_get_raw (run, metric), TRUE);
}

char *
hv_run_describe (const HvRun *run)
{
  g_autofree char *end = hv_format_seconds (MAX (hv_run_get_value (run, HV_METRIC_duration_s), 0));
  g_autofree char *capture = word_metric (run, HV_METRIC_capture_pct);
  g_autofree char *ours =
      word_metric (run, hv_side_metric (HV_ATTACKER, HV_SIDE_METRIC_strength_pct));
  g_autofree char *theirs =
      word_metric (run, hv_side_metric (HV_DEFENDER, HV_SIDE_METRIC_strength_pct));

  if (hv_run_attacker_won (run))
    return g_strdup_printf (_ ("The attacker won at %s, with %s of its strength against %s."), end,
                            ours, theirs);
  if (hv_run_get_raw (run, HV_METRIC_end_reason) == HV_END_ATTACKERS_DESTROYED)
    return g_strdup_printf (_ ("The attackers were destroyed at %s; the defender kept %s of its "
                               "strength."),
                            end, theirs);
  return g_strdup_printf (_ ("Time ran out at %s, with capture at %s and the attacker at %s of its "
                             "strength against %s."),
                          end, capture, ours, theirs);
}
