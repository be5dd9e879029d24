#include "config.h"

#include "formats/study-kind.h"
#include "formats/study-summary.h"
#include "study/ranking.h"

#include <glib/gi18n-lib.h>

static void
put_design (HvJsonWriter *writer, const HvStudy *study)
{
  hv_json_put_string (writer, "side", hv_side_names[hv_ranking_get_side (study)].key);
}

static void
read_design (HvJson *object, HvStudy *study)
{
  int32_t side = HV_ATTACKER;

  hv_json_choice (hv_json_required (object, "side"), hv_side_names, HV_SIDE_COUNT, &side);
  hv_ranking_set_side (study, side);
}

static const char *
find_misfit (const HvStudy *study)
{
  guint arms = hv_study_count_arms (study);

  if (hv_study_get_settings (study)->stops_early)
    return _ ("a ranking cannot stop early");
  for (guint arm = 0; arm < arms; arm++)
    if (*hv_arm_get_name (hv_study_get_arm (study, arm)) == '\0')
      return _ ("every arm of a ranking must have a name");
  return hv_study_find_uneven_arms (study, CLAMP (arms, 2, 1 + HV_MAX_VARIANTS));
}

static void
put_placing (HvJsonWriter *writer, const HvStudy *study, guint arm)
{
  const HvLadderPlacing *placing = &hv_ranking_get_ladder (study)->placings[arm];
  const HvInterval interval = arm == HV_BASELINE ? (HvInterval){ 0 } : placing->contrast.interval;
  const char *verdict = placing->is_better ? "better" : "worse";

  if (!placing->contrast.is_different)
    verdict = arm == HV_BASELINE ? "baseline" : "undecided";
  if (placing->rank > 0)
    hv_json_put_integer (writer, "rank", placing->rank);
  else
    hv_json_put_string (writer, "rank", NULL);
  hv_json_put_integer (writer, "pairs", (int64_t) placing->contrast.count);
  hv_json_put_double (writer, "difference", placing->contrast.difference);
  hv_json_begin_list (writer, "difference_interval", HV_JSON_FLAT);
  hv_json_put_double (writer, NULL, interval.low);
  hv_json_put_double (writer, NULL, interval.high);
  hv_json_end (writer);
  hv_json_put_string (writer, "verdict", verdict);
  hv_json_put_boolean (writer, "may_lead", placing->may_lead);
}

static void
put_findings (HvJsonWriter *writer, const HvStudy *study)
{
  const HvLadder *ladder = hv_ranking_get_ladder (study);

  put_design (writer, study);
  hv_json_put_boolean (writer, "highest_first",
                       hv_metric_ranks_highest_first (ladder->metric, ladder->side));
  hv_json_put_integer (writer, "runs",
                       (int64_t) hv_arm_count_runs (hv_study_get_arm (study, HV_BASELINE)));
  hv_summary_put_points (writer, study, put_placing);
}

const HvStudyFormat hv_ranking_format = {
  .design = { put_design, read_design },
  .find_misfit = find_misfit,
  .put_findings = put_findings,
  .arm_column = "point",
  .name_arm = hv_study_number_arm,
  .has_names = TRUE,
};
