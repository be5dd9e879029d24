#include "config.h"

#include "report/odds-parts.h"

#include "chart/outcome-chart.h"
#include "report/parts.h"

#include <glib/gi18n-lib.h>

#define VALUE_DECIMALS 1
#define RATIO_DECIMALS 2

char *
hv_odds_title (const HvOddsDocument *document)
{
  /* Translators: each %s is the name of a ruleset. */
  static const char *const formats[HV_ODDS_TERRAIN_COUNT] = {
    [HV_ODDS_LAND] = N_ ("Land battle, %s"),
    [HV_ODDS_SEA] = N_ ("Sea battle, %s"),
    [HV_ODDS_AMPHIBIOUS] = N_ ("Amphibious assault, %s"),
  };

  if (*hv_odds_document_get_name (document) != '\0')
    return g_strdup (hv_odds_document_get_name (document));
  return g_strdup_printf (_ (formats[hv_odds_document_get_battle (document)->terrain]),
                          hv_odds_ruleset_name (hv_odds_document_get_rules (document)));
}

double
hv_odds_outcome_share (const HvOddsResult *result, HvOddsOutcome outcome)
{
  gboolean has_rival = FALSE;

  for (HvOddsOutcome other = 0; other < HV_ODDS_OUTCOME_COUNT; other++)
    has_rival |= other != outcome && result->outcomes[other] > 0;
  return hv_odds_settle_share (result->outcomes[outcome], !has_rival);
}

static void
say_if_possible (GString *text, const HvOddsResult *result, HvOddsOutcome outcome,
                 const char *format)
{
  g_autofree char *share = hv_format_share (hv_odds_outcome_share (result, outcome));

  if (result->outcomes[outcome] > 0)
    hv_paragraph_add (text, format, share);
}

char *
hv_odds_finding (const HvOddsAnswer *answer)
{
  const HvOddsResult *result = hv_odds_answer_get_result (answer);
  double win = hv_odds_outcome_share (result, HV_ODDS_ATTACKER_WIN);
  g_autofree char *attackers = hv_format_share (win);
  g_autofree char *interval = hv_format_share_interval (hv_odds_share_interval (result, win));
  g_autofree char *defenders =
      hv_format_share (hv_odds_outcome_share (result, HV_ODDS_DEFENDER_WIN));
  GString *text = g_string_new (NULL);

  if (result->is_exact)
    hv_paragraph_add (text, _ ("The attacker wins %s of the time, and the defender %s."), attackers,
                      defenders);
  else
    hv_paragraph_add (text, _ ("The attacker won %s of the runs (%s), and the defender %s."),
                      attackers, interval, defenders);
  say_if_possible (text, result, HV_ODDS_RETREAT, _ ("The attacker retreats in %s."));
  say_if_possible (text, result, HV_ODDS_STALEMATE, _ ("There is a stalemate in %s."));
  return g_string_free (text, FALSE);
}

static char *
qualify (const HvOddsResult *result)
{
  GString *text = g_string_new (NULL);

  if (result->is_exact)
    hv_paragraph_add (text, "%s", _ ("These odds are exact."));
  else
    hv_paragraph_add (text,
                      ngettext ("These odds are sampled from %'d run, with seed %d and 95%% "
                                "intervals.",
                                "These odds are sampled from %'d runs, with seed %d and 95%% "
                                "intervals.",
                                result->runs),
                      result->runs, (int) result->seed);
  hv_paragraph_add (text, _ ("The rules are “%s”."),
                    hv_odds_ruleset_name (hv_odds_result_rules (result)));
  return g_string_free (text, FALSE);
}

/* Whatever leaves neither side the winner lies between the two that do. */
static void
tell_outcomes (HvChapter *chapter, const HvOddsResult *result)
{
  static const struct
  {
    HvOddsOutcome outcome;
    HvTone tone;
  } order[HV_ODDS_OUTCOME_COUNT] = {
    { HV_ODDS_ATTACKER_WIN, HV_TONE_ATTACKER }, { HV_ODDS_DRAW, HV_TONE_MUTED },
    { HV_ODDS_STALEMATE, HV_TONE_PLAIN },       { HV_ODDS_RETREAT, HV_TONE_TIME_OUT },
    { HV_ODDS_DEFENDER_WIN, HV_TONE_DEFENDER },
  };
  HvOutcomeShare shares[HV_ODDS_OUTCOME_COUNT];
  int count = 0;

  for (int i = 0; i < HV_ODDS_OUTCOME_COUNT; i++)
    {
      double share = hv_odds_outcome_share (result, order[i].outcome);

      if (order[i].outcome < HV_ODDS_STALEMATE || share > 0)
        shares[count++] =
            (HvOutcomeShare){ _ (hv_odds_outcome_names[order[i].outcome].label), order[i].tone,
                              share, hv_odds_share_interval (result, share) };
    }
  hv_chapter_add_chart (chapter, "outcomes", _ ("How the battle ends"),
                        hv_outcome_chart_new_of_shares (shares, count), NULL)
      ->flags = HV_EXHIBIT_IN_TEXT;
}

static void
add_value_lost (HvExhibit *figures, const HvOddsResult *result, HvOddsSide side)
{
  double mean = result->sides[side].value_lost;
  int whole =
      hv_odds_totals (hv_odds_result_rules (result), hv_odds_result_battle (result), side).value;
  g_autofree char *interval = hv_format_interval ((HvQuantity){ .decimals = VALUE_DECIMALS },
                                                  hv_odds_value_interval (result, side));

  hv_figures_add (figures,
                  g_strdup (side == HV_ODDS_ATTACKER ? _ ("Attacker’s value lost")
                                                     : _ ("Defender’s value lost")),
                  (HvTableCell){ hv_format_number (mean, VALUE_DECIMALS), mean, FALSE },
                  result->is_exact
                      ? g_strdup_printf (_ ("on average, of %'d"), whole)
                      : g_strdup_printf (_ ("on average (%s), of %'d"), interval, whole));
}

static const char *
judge_trade (double ratio)
{
  const double least_shown = 0.005;

  if (isnan (ratio))
    return _ ("the defender loses nothing");
  if (fabs (ratio - 1) < least_shown)
    return _ ("an even trade");
  return ratio < 1 ? _ ("the attacker loses less") : _ ("the attacker loses more");
}

static void
add_capture (HvExhibit *figures, const HvOddsResult *result)
{
  gboolean is_certain = hv_odds_outcome_share (result, HV_ODDS_ATTACKER_WIN) == 1
                        && result->capture == result->outcomes[HV_ODDS_ATTACKER_WIN];
  g_autofree char *interval =
      hv_format_share_interval (hv_odds_share_interval (result, result->capture));

  hv_figures_add (figures, g_strdup (_ ("Chance of capture")),
                  hv_cell_share (hv_odds_settle_share (result->capture, is_certain)),
                  result->is_exact
                      ? g_strdup (_ ("a win with a land unit left"))
                      : g_strdup_printf (_ ("a win with a land unit left (%s)"), interval));
}

static void
tell_figures (HvChapter *chapter, const HvOddsResult *result)
{
  HvExhibit *figures = hv_chapter_add_figures (chapter, "figures");
  double ratio = hv_odds_value_ratio (result);

  figures->flags = HV_EXHIBIT_ESSENTIAL;
  for (int side = 0; side < HV_ODDS_SIDES; side++)
    add_value_lost (figures, result, side);
  hv_figures_add (figures, g_strdup (_ ("Ratio of value lost")),
                  (HvTableCell){ hv_format_number (ratio, RATIO_DECIMALS), ratio, FALSE },
                  g_strdup (judge_trade (ratio)));
  if (hv_odds_result_battle (result)->terrain != HV_ODDS_SEA)
    add_capture (figures, result);
}

static void
tell_notices (HvChapter *chapter, const HvOddsResult *result)
{
  if (result->was_too_large)
    hv_chapter_add_text (chapter, HV_EXHIBIT_NOTICE, "too-large",
                         g_strdup (_ ("This battle is too large to solve exactly in a moment, so "
                                      "sampling took over.")));
  if (result->sides[HV_ODDS_ATTACKER].policy == HV_ODDS_HEURISTIC
      || result->sides[HV_ODDS_DEFENDER].policy == HV_ODDS_HEURISTIC)
    hv_chapter_add_text (chapter, HV_EXHIBIT_NOTICE, "heuristic",
                         g_strdup (_ ("There are too many choices of casualty to weigh them all, "
                                      "so the automatic loss order is a heuristic. A player might "
                                      "do better.")));
  hv_odds_warn_of_assumptions (chapter, result);
}

static void
tell_odds (HvChapter *chapter, const HvOddsAnswer *answer)
{
  const HvOddsResult *result = hv_odds_answer_get_result (answer);

  hv_chapter_add_text (chapter, HV_EXHIBIT_FINDING, "finding", hv_odds_finding (answer))->caption =
      qualify (result);
  tell_outcomes (chapter, result);
  tell_figures (chapter, result);
  tell_notices (chapter, result);
  hv_odds_tell_sides (chapter, result);
  hv_chapter_add_chart (
      chapter, "value-lost", _ ("Value lost"), hv_odds_chart_value_lost (result, NULL),
      g_strdup (_ ("The sooner a side’s line rises, the less it stands to lose.")));
}

HvChapter *
hv_odds_mark_chapter (HvChapter *chapter)
{
  for (guint i = 0; i < chapter->exhibits->len; i++)
    ((HvExhibit *) chapter->exhibits->pdata[i])->is_of_dice = TRUE;
  return chapter;
}

GPtrArray *
hv_odds_tell (const HvOddsAnswer *answer)
{
  GPtrArray *chapters = hv_chapters_new ();

  tell_odds (hv_chapters_add (chapters, "odds", _ ("Odds")), answer);
  hv_odds_tell_survivors (hv_chapters_add (chapters, "survivors", _ ("Survivors")), answer);
  hv_odds_tell_forces (hv_chapters_add (chapters, "forces", _ ("Forces")),
                       hv_odds_answer_get_result (answer));
  hv_odds_tell_method (hv_chapters_add (chapters, "method", _ ("Method")), answer);
  for (guint i = 0; i < chapters->len; i++)
    hv_odds_mark_chapter (chapters->pdata[i]);
  return chapters;
}

HvChapter *
hv_odds_tell_summary (const HvOddsAnswer *answer)
{
  g_autoptr (GPtrArray) chapters = hv_odds_tell (answer);
  HvChapter *summary = hv_chapter_new ("summary", _ ("Summary"));

  for (guint i = 0; i < chapters->len; i++)
    {
      const GPtrArray *exhibits = ((HvChapter *) chapters->pdata[i])->exhibits;

      for (guint j = 0; j < exhibits->len; j++)
        hv_chapter_add (summary, hv_exhibit_ref (exhibits->pdata[j]));
    }
  return summary;
}
