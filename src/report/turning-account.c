/* The chapters of a study of turning points. */
#include "config.h"

#include "report/account-kind.h"
#include "report/changes.h"
#include "report/cohort-chapters.h"
#include "report/method.h"
#include "report/parts.h"
#include "report/turning-exhibits.h"
#include "report/turning-words.h"

#include <glib/gi18n-lib.h>

#define TURNS_TOLD 3
#define SWINGS_LISTED 5

static char *
make_title (const HvStudy *study)
{
  g_autofree char *scenario = hv_changes_title (hv_study_get_scenario (study));

  return g_strdup_printf (_ ("Turning points of %s"), scenario);
}

/* Whether every moment has a future. The last is the last to get one. */
static gboolean
has_curve (const HvStudy *study)
{
  const HvProspects *chances = hv_turning_get_chances (study);

  return chances->swing_count > 0 && chances->prospects[chances->swing_count].runs > 0;
}

static char *
state_turn (const HvProspects *chances, const HvSwing *swing)
{
  const HvProspect *from = &chances->prospects[swing->moment], *to = from + 1;
  g_autofree char *start = hv_word_step (from->step);
  g_autofree char *end = hv_word_step (to->step);
  g_autofree char *before = hv_format_share (from->mean);
  g_autofree char *after = hv_format_share (to->mean);
  g_autofree char *interval =
      hv_format_interval ((HvQuantity){ .kind = HV_SCALE_POINTS }, swing->interval);
  g_autofree char *futures = hv_word_count (swing->pairs);

  return g_strdup_printf (
      ngettext ("The battle turned most between %s and %s, when the attacker’s chance went from %s "
                "to %s (95%% interval %s, on %s future).",
                "The battle turned most between %s and %s, when the attacker’s chance went from %s "
                "to %s (95%% interval %s, on %s futures).",
                swing->pairs),
      start, end, before, after, interval, futures);
}

static char *
state_finding (const HvStudy *study)
{
  const HvProspects *chances = hv_turning_get_chances (study);
  gsize runs = chances->prospects[chances->swing_count].runs;
  g_autofree char *futures = hv_word_count (runs);

  if (!has_curve (study))
    return g_strdup (_ ("Not every moment has a future yet."));
  if (chances->turn_count > 0)
    return state_turn (chances, &chances->swings[0]);
  return g_strdup_printf (
      ngettext ("No turning point stands out from the noise, on %s future from each moment.",
                "No turning point stands out from the noise, on %s futures from each moment.",
                runs),
      futures);
}

static char *
give_gist (const HvStudy *study)
{
  const HvProspects *chances = hv_turning_get_chances (study);

  if (!has_curve (study))
    return g_strdup (_ ("No curve yet"));
  if (chances->turn_count == 0)
    return g_strdup (_ ("No clear turning point"));
  return g_strdup_printf (ngettext ("%u turning point", "%u turning points", chances->turn_count),
                          chances->turn_count);
}

static void
add_start_and_end (GString *text, const HvStudy *study)
{
  const HvProspect *start = &hv_turning_get_chances (study)->prospects[0];
  const HvStory *story = hv_turning_get_story (study);
  g_autofree char *chance =
      hv_format_estimate ((HvQuantity){ .kind = HV_SCALE_SHARE }, start->mean, start->interval);
  g_autofree char *end = hv_word_step (story->end_step);
  int seed = hv_scenario_get_params (hv_study_get_scenario (study))->general.seed;

  hv_paragraph_add (
      text,
      hv_story_get_winner (story) == HV_ATTACKER
          ? _ ("In the battle of seed %d, the attacker began with a chance of %s and won at %s.")
          : _ ("In the battle of seed %d, the attacker began with a chance of %s and lost at %s."),
      seed, chance, end);
}

static char *
tell_story (const HvStudy *study)
{
  const HvProspects *chances = hv_turning_get_chances (study);
  GString *text = g_string_new (NULL);

  add_start_and_end (text, study);
  for (guint i = 0; i < MIN (chances->turn_count, TURNS_TOLD); i++)
    {
      const HvProspect *from = &chances->prospects[chances->swings[i].moment];
      g_autofree char *stretch = hv_word_stretch (from[0].step, from[1].step);
      g_autofree char *change = hv_format_points (chances->swings[i].change);
      g_autofree char *incidents = hv_word_incidents (study, from[0].step, from[1].step);

      /* Translators: a stretch of time, a swing in points, and sentences on what happened. */
      hv_paragraph_add (text, _ ("From %s, %s: %s"), stretch, change, incidents);
    }
  if (chances->turn_count == 0)
    hv_paragraph_add (text, "%s",
                      _ ("Either the chance moved gradually, or it would take more futures to "
                         "show where it jumped."));
  return g_string_free (text, FALSE);
}

static void
tell_summary (HvChapter *chapter, HvStudy *study, G_GNUC_UNUSED const HvStudyView *view)
{
  const HvProspects *chances = hv_turning_get_chances (study);
  HvExhibit *finding =
      hv_chapter_add_text (chapter, HV_EXHIBIT_FINDING, "finding", state_finding (study));

  hv_tell_standing (chapter, study);
  if (has_curve (study))
    {
      finding->caption = tell_story (study);
      hv_tell_prospects (chapter, study, HV_METRIC_winner, chances);
      hv_tell_swings (chapter, study, HV_METRIC_winner, chances, SWINGS_LISTED, "largest-swings",
                      _ ("The largest swings"));
    }
  hv_tell_changes_from_defaults (chapter, hv_study_get_scenario (study));
}

static gboolean
check_curve (HvChapter *chapter, const HvStudy *study)
{
  if (!has_curve (study))
    hv_chapter_add_text (chapter, HV_EXHIBIT_TEXT, "no-runs", state_finding (study));
  return has_curve (study);
}

static void
tell_swings (HvChapter *chapter, HvStudy *study, G_GNUC_UNUSED const HvStudyView *view)
{
  if (check_curve (chapter, study))
    hv_tell_swings (chapter, study, HV_METRIC_winner, hv_turning_get_chances (study),
                    HV_MAX_MOMENTS, "swings", _ ("Every swing in the attacker’s chance"));
}

static void
tell_moments (HvChapter *chapter, HvStudy *study, G_GNUC_UNUSED const HvStudyView *view)
{
  if (check_curve (chapter, study))
    hv_tell_moments (chapter, study, HV_METRIC_winner, hv_turning_get_chances (study));
}

static void
tell_metric (HvChapter *chapter, HvStudy *study, const HvStudyView *view)
{
  if (!check_curve (chapter, study))
    return;

  g_autofree HvProspects *found = hv_turning_measure (study, view->metric);

  hv_tell_prospects (chapter, study, view->metric, found);
  hv_tell_swings (chapter, study, view->metric, found, SWINGS_LISTED, "metric-swings",
                  _ ("Its largest swings"));
}

static char *
explain (const HvStudy *study)
{
  GString *text = g_string_new (
      _ ("The battle was stopped at evenly spread moments, and fought on from each with the same "
         "list of new seeds. A moment’s chance is the share of those futures that the attacker "
         "won. A swing is the change from one moment to the next, paired by seed."));

  hv_paragraph_add (
      text, "%s",
      hv_study_is_sequential (study)
          ? _ ("The number of futures was not fixed beforehand, or has not been reached, so every "
               "interval is a confidence sequence, which may be watched as it narrows. A swing’s "
               "needs 30 futures.")
          : _ ("A chance has Wilson’s 95% interval, and its swing Newcombe’s for paired shares. "
               "Other means have Student’s t interval."));
  hv_paragraph_add (text,
                    _ ("The swings’ intervals have Bonferroni’s correction, so that all hold "
                       "together at 95%%. A turning point is a swing of at least %g points whose "
                       "interval excludes zero."),
                    100 * HV_LEAST_TURN);
  return g_string_free (text, FALSE);
}

/* A stop leaves some moments with more futures than others, which no flag can ask for. */
static gboolean
add_flags (HvPhrases *phrases, const HvStudy *study)
{
  if (!hv_phrases_add_scenario (phrases, hv_study_get_scenario (study)))
    return FALSE;
  hv_phrases_add_number (phrases, "--points", hv_turning_get_moments (study));
  hv_phrases_add_size (phrases, study, FALSE);
  return TRUE;
}

static char *
name_arm (const HvStudy *study, guint arm)
{
  g_autofree char *time = hv_word_step (hv_arm_get_plan (hv_study_get_arm (study, arm))->fork_step);

  return g_strdup_printf (_ ("Fork at %s"), time);
}

static const HvChapterInfo chapters[] = {
  { "summary", N_ ("Summary"), tell_summary, FALSE, FALSE, FALSE },
  { "swings", N_ ("Swings"), tell_swings, FALSE, FALSE, FALSE },
  { "moments", N_ ("Moments"), tell_moments, FALSE, FALSE, FALSE },
  { "metric", N_ ("Another Metric"), tell_metric, FALSE, TRUE, FALSE },
  HV_METHOD_CHAPTER,
  { NULL },
};

const HvAccountKind hv_turning_account = {
  .chapters = chapters,
  .title = make_title,
  .finding = state_finding,
  .gist = give_gist,
  .explain = explain,
  .add_flags = add_flags,
  .name_arm = name_arm,
};
