#include "app/studies/progress-text.h"

#include <glib/gi18n.h>
#include <math.h>

#include "report/wording.h"

#define MINUTE_S 60
#define HOUR_S 3600

char *
hv_progress_format_time (double seconds)
{
  if (seconds < 1.5 * MINUTE_S)
    return hv_format_quantity (MAX (round (seconds), 1), 0, _ ("s"));
  if (seconds < 1.5 * HOUR_S)
    return hv_format_quantity (seconds / MINUTE_S, 0, _ ("min"));
  return hv_format_quantity (seconds / HOUR_S, 1, _ ("h"));
}

static char *
describe_running (const HvStudy *study, const HvStudyProgress *progress, const char *count)
{
  g_autofree char *left = hv_progress_format_time (progress->remaining_s);

  if (progress->remaining_s < 0)
    return g_strdup (count);
  return g_strdup_printf (hv_study_get_settings (study)->stops_early || !hv_study_can_extend (study)
                              ? _ ("%s · at most %s left")
                              : _ ("%s · about %s left"),
                          count, left);
}

static char *
describe_finished (const HvStudy *study, gsize battles)
{
  g_autofree char *done = hv_word_count (battles);
  g_autofree char *took = hv_progress_format_time (hv_study_get_elapsed_s (study));

  /* Translators: a status such as “Complete”, a number, and a time such as “40 s”. */
  return g_strdup_printf (ngettext ("%s · %s battle in %s", "%s · %s battles in %s", battles),
                          _ (hv_study_status_name (hv_study_get_status (study)).label), done, took);
}

static char *
describe_count (gsize done, gsize total)
{
  g_autofree char *part = hv_word_count (done);
  g_autofree char *whole = hv_word_count (total);

  return g_strdup_printf (ngettext ("%s of %s battle", "%s of %s battles", total), part, whole);
}

char *
hv_progress_describe_at_rest (const HvStudy *study)
{
  gsize done = hv_study_count_battles (study);
  g_autofree char *count = describe_count (done, MAX (done, hv_study_count_planned (study)));

  return hv_study_get_status (study) == HV_STUDY_PARTIAL
             ? g_strdup_printf (_ ("Partial · stopped at %s"), count)
             : describe_finished (study, done);
}

char *
hv_progress_describe (HvStudyItem *item)
{
  const HvStudy *study = hv_study_item_get_study (item);
  const HvStudyProgress *progress = hv_study_item_get_progress (item);
  const GError *error = hv_study_item_get_error (item);
  g_autofree char *count = describe_count (progress->done, progress->total);

  switch (hv_study_item_get_state (item))
    {
    case HV_ITEM_RUNNING:
      return describe_running (study, progress, count);
    case HV_ITEM_QUEUED:
      return g_strdup_printf (_ ("Waiting for its turn · %s"), count);
    case HV_ITEM_PAUSED:
      return g_strdup_printf (_ ("Paused at %s"), count);
    case HV_ITEM_AT_REST:
      break;
    }
  if (error != NULL)
    return g_strdup_printf (_ ("Failed at %s: %s"), count, error->message);
  return hv_progress_describe_at_rest (study);
}
