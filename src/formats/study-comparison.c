#include "config.h"

#include "formats/map-differences.h"
#include "formats/study-kind.h"
#include "formats/study-summary.h"
#include "study/comparison.h"

#include <glib/gi18n-lib.h>
#include <math.h>

static const char *const arm_names[] = { [HV_ARM_A] = "a", [HV_ARM_B] = "b" };

static const char *
find_misfit (const HvStudy *study)
{
  const HvStudySettings *settings = hv_study_get_settings (study);

  if (settings->stops_early && settings->metric != HV_METRIC_winner)
    return _ ("only a comparison of win rates can stop early");
  return hv_study_find_uneven_arms (study, G_N_ELEMENTS (arm_names));
}

static void
put_findings (HvJsonWriter *writer, const HvStudy *study)
{
  const HvStudySettings *settings = hv_study_get_settings (study);
  const HvDifference *found = hv_comparison_get_difference (study);

  hv_json_put_integer (writer, "runs",
                       (int64_t) hv_arm_count_runs (hv_study_get_arm (study, HV_ARM_A)));
  for (guint arm = 0; arm < G_N_ELEMENTS (arm_names); arm++)
    {
      double mean = arm == HV_ARM_A ? found->a : found->b;

      hv_json_begin_object (writer, arm_names[arm], HV_JSON_TALL);
      hv_summary_put_arm (writer, study, arm);
      hv_json_put_double (writer, "mean", found->pairs > 0 ? mean : NAN);
      hv_json_end (writer);
    }
  hv_json_put_string (writer, "metric", hv_metric_info (settings->metric).key);
  hv_json_put_integer (writer, "pairs", (int64_t) found->pairs);
  hv_json_put_double (writer, "difference", found->pairs > 0 ? found->difference : NAN);
  hv_summary_put_interval (writer, found->interval);
  hv_json_put_double (writer, "margin", settings->margin);
  hv_json_put_string (writer, "verdict", hv_verdict_key (found->verdict));
  hv_map_differences_write (writer, "map_differences", hv_study_get_arm_scenario (study, HV_ARM_A),
                            hv_study_get_arm_scenario (study, HV_ARM_B));
}

static char *
name_arm (G_GNUC_UNUSED const HvStudy *study, guint arm)
{
  return g_strdup (arm_names[arm]);
}

const HvStudyFormat hv_comparison_format = {
  .find_misfit = find_misfit,
  .put_findings = put_findings,
  .arm_column = "arm",
  .name_arm = name_arm,
  .is_paired = TRUE,
};
