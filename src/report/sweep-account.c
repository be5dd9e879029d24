/* A sweep's chapters. Each follows the view's metric, and none its filter. */
#include "config.h"

#include "formats/vary.h"
#include "report/account-kind.h"
#include "report/changes.h"
#include "report/cohort-chapters.h"
#include "report/contrast-words.h"
#include "report/method.h"
#include "report/parts.h"
#include "report/sweep.h"

#include <glib/gi18n-lib.h>

/* Beyond these, a table or a run of charts is for the screen alone. */
#define MOST_PRINTED_POINTS 200
#define MOST_PRINTED_KEYS 5
#define MOST_PRINTED_PLOTS 12

/* A longer table of keys would crowd page one, so it goes with the points. */
#define MOST_SUMMARY_KEYS 4

#define MOST_NARROW_CATEGORIES 3

#define TEXT_ONLY (HV_EXHIBIT_IN_TEXT | HV_EXHIBIT_SCREEN_ONLY | HV_EXHIBIT_PAGE_ONLY)

static HvSweepTale
begin_tale (const HvStudy *study, int metric)
{
  return (HvSweepTale){ (HvStudy *) study, hv_sweep_get_design (study),
                        hv_sweep_get_findings (study, metric) };
}

static void
tale_clear (HvSweepTale *tale)
{
  hv_sweep_findings_unref ((HvSweepFindings *) tale->findings);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (HvSweepTale, tale_clear)

static char *
word_design (const HvSweepDesign *design)
{
  g_autofree char *first = hv_key_describe (design->axes[0].key);
  g_autofree char *last = hv_key_describe (design->axes[design->axis_count - 1].key);

  if (hv_sweep_design_is_strategies (design))
    return g_strdup (_ ("Table of strategies"));
  if (design->method == HV_SWEEP_GRID && design->axis_count == 1)
    return g_steal_pointer (&first);
  if (design->method == HV_SWEEP_GRID && design->axis_count == 2)
    return g_strdup_printf (C_ ("two keys", "%s by %s"), first, last);
  /* Translators: a design, such as "Tornado". */
  return g_strdup_printf (ngettext ("%s of %u key", "%s of %u keys", design->axis_count),
                          _ (hv_sweep_method_names[design->method].label), design->axis_count);
}

static char *
make_title (const HvStudy *study)
{
  g_autofree char *scenario = hv_word_scenario (hv_study_get_scenario (study));
  g_autofree char *design = word_design (hv_sweep_get_design (study));

  return g_strdup_printf (C_ ("scenario: sweep", "%s: %s"), scenario, design);
}

static char *
state_finding (const HvStudy *study)
{
  g_auto (HvSweepTale) tale = begin_tale (study, hv_study_get_settings (study)->metric);

  return hv_sweep_word_finding (&tale);
}

static char *
give_gist (const HvStudy *study)
{
  g_auto (HvSweepTale) tale = begin_tale (study, hv_study_get_settings (study)->metric);

  return hv_sweep_word_gist (&tale);
}

static void
tell_answer (HvChapter *chapter, const HvSweepTale *tale)
{
  HvSweepShape shape = hv_sweep_shape (tale);

  if (shape == HV_SHAPE_CURVE)
    hv_sweep_tell_levels (chapter, tale, tale->findings->effects, "curve", _ ("Response curve"));
  else if (shape == HV_SHAPE_MAP)
    hv_sweep_tell_map (chapter, tale);
  else if (shape == HV_SHAPE_TORNADO)
    hv_sweep_tell_tornado (chapter, tale);
  else if (shape != HV_SHAPE_STRATEGIES)
    hv_sweep_tell_ranking (chapter, tale);

  /* A terminal has no chart, so it is given the figures. */
  if (shape >= HV_SHAPE_RANKING)
    hv_sweep_tell_effects (chapter, tale)->flags |= TEXT_ONLY;
  else
    hv_sweep_tell_points (chapter, tale)->flags |= TEXT_ONLY;
  if (shape == HV_SHAPE_STRATEGIES)
    hv_sweep_tell_strategies (chapter, tale);
}

static void
tell_summary (HvChapter *chapter, HvStudy *study, const HvStudyView *view)
{
  g_auto (HvSweepTale) tale = begin_tale (study, view->metric);

  hv_chapter_add_text (chapter, HV_EXHIBIT_FINDING, "finding", hv_sweep_word_finding (&tale))
      ->caption = hv_sweep_word_caption (&tale);
  hv_tell_standing (chapter, study);
  if (tale.findings->lowest != HV_NONE)
    tell_answer (chapter, &tale);
  if (tale.design->axis_count <= MOST_SUMMARY_KEYS)
    hv_sweep_tell_axes (chapter, &tale);
  hv_tell_changes_from_defaults (chapter, hv_study_get_scenario (study));
}

static void
tell_each_key (HvChapter *chapter, const HvSweepTale *tale)
{
  for (guint rank = 0; rank < tale->findings->effect_count; rank++)
    {
      const HvSweepEffect *effect = &tale->findings->effects[rank];
      char name[HV_KEY_NAME_SIZE];
      g_autofree char *key = hv_key_describe (hv_sweep_key_of (tale, effect));
      g_autofree char *title = g_strdup_printf (C_ ("rank. key", "%u. %s"), rank + 1, key);
      g_autofree char *id = g_strconcat (
          "effect-",
          g_strdelimit ((char *) hv_key_name (hv_sweep_key_of (tale, effect), name), "._", '-'),
          NULL);
      gboolean is_wide = hv_axis_is_choice (&tale->design->axes[effect->axis])
                         && effect->levels->len > MOST_NARROW_CATEGORIES;

      hv_sweep_tell_levels (chapter, tale, effect, id, title)->flags |=
          (is_wide ? 0 : HV_EXHIBIT_HALF_WIDTH)
          | (rank < MOST_PRINTED_PLOTS ? 0 : HV_EXHIBIT_SCREEN_ONLY);
    }
}

/* One key has room for what else it changes. */
static void
tell_other_curves (HvChapter *chapter, const HvSweepTale *tale)
{
  for (guint i = 0; i < HV_KEY_METRIC_COUNT; i++)
    if (hv_key_metric (i) != tale->findings->metric)
      {
        g_auto (HvSweepTale) other = begin_tale (tale->study, hv_key_metric (i));
        g_autofree char *title = hv_word_mean_of (hv_key_metric (i));
        g_autofree char *id = g_strdelimit (
            g_strconcat ("curve-", hv_metric_info (hv_key_metric (i)).key, NULL), "_", '-');

        if (other.findings->lowest != HV_NONE)
          hv_sweep_tell_levels (chapter, &other, other.findings->effects, id, title)->flags |=
              HV_EXHIBIT_HALF_WIDTH;
      }
}

static void
tell_effects (HvChapter *chapter, HvStudy *study, const HvStudyView *view)
{
  g_auto (HvSweepTale) tale = begin_tale (study, view->metric);
  HvSweepShape shape = hv_sweep_shape (&tale);

  if (tale.findings->lowest == HV_NONE)
    {
      hv_chapter_add_text (chapter, HV_EXHIBIT_TEXT, "no-values", hv_sweep_word_finding (&tale));
      return;
    }
  if (shape == HV_SHAPE_SCREENING)
    hv_sweep_tell_spread (chapter, &tale);
  hv_sweep_tell_effects (chapter, &tale);
  if (shape == HV_SHAPE_CURVE)
    tell_other_curves (chapter, &tale);
  else if (shape != HV_SHAPE_TORNADO && shape != HV_SHAPE_SCREENING)
    tell_each_key (chapter, &tale);
}

static void
tell_points (HvChapter *chapter, HvStudy *study, const HvStudyView *view)
{
  g_auto (HvSweepTale) tale = begin_tale (study, view->metric);
  HvExhibit *points = hv_sweep_tell_points (chapter, &tale);

  if (hv_study_count_arms (study) > MOST_PRINTED_POINTS
      || (tale.design->method != HV_SWEEP_TORNADO && tale.design->axis_count > MOST_PRINTED_KEYS))
    {
      points->flags |= HV_EXHIBIT_SCREEN_ONLY;
      hv_chapter_add_text (chapter, HV_EXHIBIT_TEXT, "unprinted",
                           g_strdup (_ ("The table of every point is too large to print. The "
                                        "window shows it, and the study’s CSV has every run.")))
          ->flags |= HV_EXHIBIT_PAGE_ONLY;
    }
  if (tale.design->axis_count > MOST_SUMMARY_KEYS)
    hv_sweep_tell_axes (chapter, &tale);
}

/* It spells out every axis, so that it does not rest on defaults. */
static gboolean
add_flags (HvPhrases *phrases, const HvStudy *study)
{
  const HvSweepDesign *design = hv_sweep_get_design (study);

  if (!hv_phrases_add_scenario (phrases, hv_study_get_scenario (study)))
    return FALSE;
  hv_phrases_add_flag (phrases, "--design", hv_sweep_method_names[design->method].key);
  if (design->size > 0)
    hv_phrases_add_number (phrases, "--points", design->size);
  hv_phrases_add_size (phrases, study, FALSE);
  hv_phrases_add_metric (phrases, study);
  for (guint axis = 0; axis < design->axis_count; axis++)
    {
      g_autofree char *text = hv_axis_format (&design->axes[axis]);

      hv_phrases_add_flag (phrases, "--vary", text);
    }
  return TRUE;
}

static const HvChapterInfo chapters[] = {
  { "summary", N_ ("Summary"), tell_summary, FALSE, TRUE, FALSE },
  { "effects", N_ ("Effects"), tell_effects, FALSE, TRUE, FALSE },
  { "points", N_ ("Points"), tell_points, FALSE, TRUE, FALSE },
  HV_RUNS_CHAPTER,
  HV_METHOD_CHAPTER,
  { NULL },
};

const HvAccountKind hv_sweep_account = {
  .chapters = chapters,
  .title = make_title,
  .finding = state_finding,
  .gist = give_gist,
  .explain = hv_sweep_explain,
  .add_flags = add_flags,
};
