#include "config.h"

#include "formats/words.h"
#include "report/cohort-chapters.h"
#include "report/filter-words.h"
#include "report/parts.h"

#include <glib/gi18n-lib.h>

HvCohort *
hv_view_gather (HvStudy *study, const HvStudyView *view)
{
  return hv_study_count_arms (study) > 1 ? hv_cohort_new_paired (study, 0, 1, &view->filter)
                                         : hv_cohort_new (study, 0, &view->filter);
}

static char *
describe_filter (const HvCohort *cohort)
{
  g_autofree char *conditions = hv_word_filter (&cohort->filter);
  g_autofree char *kept = hv_word_count_of (cohort->count, cohort->total);

  if (cohort->count == 0)
    return g_strdup_printf (_ ("No run passes the filter: %s."), conditions);
  if (hv_cohort_is_paired (cohort))
    return g_strdup_printf (
        ngettext ("Filtered to %s pair, where in A or B or both: %s. A pair is kept whole. Pairs "
                  "chosen by their results are not a fair test of the change.",
                  "Filtered to %s pairs, where in A or B or both: %s. A pair is kept whole. Pairs "
                  "chosen by their results are not a fair test of the change.",
                  cohort->total),
        kept, conditions);
  return g_strdup_printf (
      ngettext ("Filtered to %s run, where: %s.", "Filtered to %s runs, where: %s.", cohort->total),
      kept, conditions);
}

gboolean
hv_tell_cohort (HvChapter *chapter, const HvCohort *cohort)
{
  if (cohort->total == 0)
    hv_chapter_add_text (chapter, HV_EXHIBIT_TEXT, "no-runs",
                         g_strdup (_ ("There are no runs to show yet.")));
  else if (cohort->filter.count > 0)
    hv_chapter_add_text (chapter, HV_EXHIBIT_NOTICE, "filter", describe_filter (cohort));
  return cohort->count > 0;
}

static char *
describe_shortfall (const HvStudy *study)
{
  gsize planned = hv_study_count_planned (study);
  g_autofree char *done = hv_word_count (hv_study_count_battles (study));
  g_autofree char *limit = hv_word_count (planned);

  if (hv_study_get_status (study) == HV_STUDY_INCONCLUSIVE)
    return g_strdup (_ ("Inconclusive: the study reached its run limit before its stopping rule "
                        "was met. The interval still holds."));
  return g_strdup_printf (hv_study_get_settings (study)->stops_early
                              ? ngettext ("Partial results: %s of at most %s battle fought.",
                                          "Partial results: %s of at most %s battles fought.",
                                          planned)
                              : ngettext ("Partial results: %s of %s battle fought.",
                                          "Partial results: %s of %s battles fought.", planned),
                          done, limit);
}

void
hv_tell_standing (HvChapter *chapter, const HvStudy *study)
{
  HvStudyStatus status = hv_study_get_status (study);
  g_autofree char *engine = hv_word_excerpt (hv_study_get_engine_version (study));

  if (status == HV_STUDY_PARTIAL || status == HV_STUDY_INCONCLUSIVE)
    hv_chapter_add_text (chapter, HV_EXHIBIT_NOTICE, "status", describe_shortfall (study));
  if (!hv_study_is_replayable (study))
    hv_chapter_add_text (
        chapter, HV_EXHIBIT_NOTICE, "engine",
        g_strdup_printf (_ ("These results come from engine %s, and this is engine %s. They can be "
                            "read, but their battles can no longer be replayed exactly."),
                         engine, HV_ENGINE_VERSION));
}
