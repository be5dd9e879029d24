#include "config.h"

#include "formats/study-kind.h"
#include "formats/study-summary.h"

#include <glib/gi18n-lib.h>

static const char *
find_misfit (const HvStudy *study)
{
  if (hv_study_get_settings (study)->metric != HV_METRIC_winner)
    return _ ("the metric of a batch must be winner");
  return hv_study_find_uneven_arms (study, 1);
}

static void
put_findings (HvJsonWriter *writer, const HvStudy *study)
{
  const HvStudySettings *settings = hv_study_get_settings (study);

  hv_summary_put_arm (writer, study, 0);
  if (settings->stops_early)
    hv_json_put_double (writer, "tolerance", settings->tolerance);
}

const HvStudyFormat hv_batch_format = {
  .find_misfit = find_misfit,
  .put_findings = put_findings,
};
