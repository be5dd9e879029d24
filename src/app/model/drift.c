#include "app/model/drift.h"

#include <glib/gi18n.h>

#include "formats/shipped.h"
#include "report/changes.h"

static char *
describe_applied (HvScenario *studied, HvScenario *applied)
{
  g_autofree char *changes = hv_changes_phrase (studied, applied);

  if (!g_str_equal (hv_scenario_get_name (studied), hv_scenario_get_name (applied)))
    return g_strdup_printf (_ ("The editor has moved on to “%s”."),
                            hv_shipped_translate (hv_scenario_get_name (applied)));
  if (*changes != '\0')
    return g_strdup_printf (_ ("The editor has moved on: %s."), changes);
  if (hv_scenario_get_params (studied)->general.seed
      != hv_scenario_get_params (applied)->general.seed)
    return g_strdup (_ ("The editor has moved on to another seed."));
  return g_strdup (_ ("The editor has moved on."));
}

char *
hv_drift_describe (HvSession *session, HvDraft *draft, const HvStudy *study)
{
  HvScenario *studied = hv_study_get_scenario (study);
  HvScenario *applied = hv_session_get_scenario (session);
  int pending = hv_draft_count_pending (draft);

  if (!hv_scenario_fights_alike (studied, applied))
    return describe_applied (studied, applied);
  if (pending == 0)
    return NULL;
  return g_strdup_printf (ngettext ("The editor has %d unapplied edit that this study leaves out.",
                                    "The editor has %d unapplied edits that this study leaves out.",
                                    pending),
                          pending);
}

char *
hv_drift_describe_edits (HvDraft *draft)
{
  const char *fault = hv_draft_get_fault (draft, HV_NONE);
  int count = hv_draft_count_pending (draft);

  if (fault != NULL)
    return g_strdup_printf (_ ("The edits in Parameters cannot be applied yet: %s"), fault);
  return g_strdup_printf (
      ngettext ("%d edit in Parameters has not been applied to “%s”.",
                "%d edits in Parameters have not been applied to “%s”.", count),
      count, hv_shipped_translate (hv_scenario_get_name (hv_draft_get_scenario (draft))));
}
