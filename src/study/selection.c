#include "study/selection.h"

int64_t
hv_arm_read_column (const HvArm *arm, gsize run, int column)
{
  if (column == HV_COLUMN_RUN)
    return (int64_t) (hv_arm_get_plan (arm)->first_run + run);
  if (column == HV_COLUMN_SEED)
    return hv_run_get_seed (hv_arm_get_run (arm, run));
  return hv_run_get_raw (hv_arm_get_run (arm, run), column);
}

static gboolean
meets (int64_t value, const HvCondition *condition)
{
  if (condition->test == HV_TEST_IS || condition->test == HV_TEST_IS_NOT)
    return (value == condition->raw) == (condition->test == HV_TEST_IS);
  if (value == HV_NEVER || condition->raw == HV_NEVER)
    return FALSE;
  if (value == condition->raw)
    return condition->test == HV_TEST_AT_MOST || condition->test == HV_TEST_AT_LEAST;
  return (value < condition->raw)
         == (condition->test == HV_TEST_BELOW || condition->test == HV_TEST_AT_MOST);
}

gboolean
hv_filter_passes (const HvFilter *filter, const HvArm *arm, gsize run)
{
  for (guint i = 0; i < filter->count; i++)
    if (!meets (hv_arm_read_column (arm, run, filter->conditions[i].column),
                &filter->conditions[i]))
      return FALSE;
  return TRUE;
}
