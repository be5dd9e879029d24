#include "config.h"

#include "report/ranking.h"

#include "mapping/list-words.h"
#include "report/contrast-words.h"
#include "report/parts.h"
#include "study/changes.h"

#include <glib/gi18n-lib.h>

#define LONGEST_NAME 56
#define MOST_NAMED 3

HvSide
hv_ranking_get_side_in (const HvStudy *study, const HvStudyView *view)
{
  gboolean is_attackers = hv_ranking_get_side (study) == HV_ATTACKER;

  return is_attackers != view->is_reversed ? HV_ATTACKER : HV_DEFENDER;
}

char *
hv_ranking_name_arm (const HvStudy *study, guint arm)
{
  if (arm == HV_BASELINE)
    return g_strdup (_ ("Baseline"));
  return hv_word_shorten (hv_arm_get_name (hv_study_get_arm (study, arm)), LONGEST_NAME);
}

const char *
hv_ranking_name_order (int metric, HvSide side)
{
  if (hv_metric_get_gainer (metric) != HV_NONE)
    return side == HV_ATTACKER ? _ ("Best for the attacker") : _ ("Best for the defender");
  return hv_metric_ranks_highest_first (metric, side) ? _ ("Highest first") : _ ("Lowest first");
}

static GArray *
new_arms (void)
{
  return g_array_new (FALSE, FALSE, sizeof (guint));
}

/* “A”, “B” and 7 more */
static char *
list_names (const HvStudy *study, const GArray *arms)
{
  guint named = arms->len <= MOST_NAMED ? arms->len : MOST_NAMED - 1, rest = arms->len - named;
  g_autoptr (GPtrArray) parts = g_ptr_array_new_null_terminated (1, g_free, TRUE);

  for (guint i = 0; i < named; i++)
    {
      g_autofree char *name = hv_ranking_name_arm (study, g_array_index (arms, guint, i));

      g_ptr_array_add (parts, g_strdup_printf (_ ("“%s”"), name));
    }
  if (rest > 0)
    g_ptr_array_add (parts, g_strdup_printf (ngettext ("%u other", "%u others", rest), rest));
  return hv_list_with_and (parts);
}

static gboolean
can_be_judged (const HvLadder *ladder)
{
  const HvContrast *best = &ladder->placings[ladder->leader].contrast;

  return isfinite (best->difference) && isfinite (best->interval.low);
}

static guint
count_better (const HvLadder *ladder)
{
  guint count = 0;

  for (guint arm = 0; arm < ladder->count; arm++)
    count += ladder->placings[arm].is_better;
  return count;
}

/* Each takes the leader's name, the metric, the difference and the number of pairs. */
static const char *
choose_finding (const HvLadder *ladder)
{
  gboolean is_attacker = ladder->side == HV_ATTACKER;

  if (hv_metric_get_gainer (ladder->metric) == HV_NONE)
    return is_attacker ? _ ("Of the variants, “%s” is highest in “%s”: %s against the baseline, "
                            "over %s.")
                       : _ ("Of the variants, “%s” is lowest in “%s”: %s against the baseline, "
                            "over %s.");
  if (ladder->placings[ladder->leader].is_better)
    return is_attacker ? _ ("For the attacker, “%s” ranks first and beats the baseline: it moves "
                            "“%s” by %s, over %s.")
                       : _ ("For the defender, “%s” ranks first and beats the baseline: it moves "
                            "“%s” by %s, over %s.");
  if (count_better (ladder) > 0)
    return is_attacker ? _ ("For the attacker, “%s” ranks first, but only others clearly beat the "
                            "baseline: it moves “%s” by %s, over %s.")
                       : _ ("For the defender, “%s” ranks first, but only others clearly beat the "
                            "baseline: it moves “%s” by %s, over %s.");
  return is_attacker
             ? _ ("For the attacker, no variant clearly beats the baseline. The best, “%s”, "
                  "moves “%s” by %s, over %s.")
             : _ ("For the defender, no variant clearly beats the baseline. The best, “%s”, "
                  "moves “%s” by %s, over %s.");
}

char *
hv_ladder_word_finding (const HvLadder *ladder, const HvStudy *study)
{
  const HvContrast *best = &ladder->placings[ladder->leader].contrast;
  g_autofree char *metric = hv_word_mean_of (ladder->metric);

  if (hv_study_count_battles (study) == 0)
    return g_strdup (_ ("No battle has been fought yet."));
  if (!can_be_judged (ladder))
    return g_strdup_printf (_ ("There are too few runs to rank the variants in “%s”."), metric);

  g_autofree char *name = hv_ranking_name_arm (study, ladder->leader);
  g_autofree char *difference = hv_word_difference_in_full (best);
  g_autofree char *pairs = hv_word_pairs (best->count);

  return g_strdup_printf (choose_finding (ladder), name, metric, difference, pairs);
}

char *
hv_ladder_word_gist (const HvLadder *ladder, const HvStudy *study)
{
  if (!can_be_judged (ladder))
    return g_strdup (hv_study_count_battles (study) == 0 ? _ ("No runs yet") : _ ("Too few runs"));

  g_autofree char *name = hv_ranking_name_arm (study, ladder->leader);
  g_autofree char *difference = hv_word_difference (&ladder->placings[ladder->leader].contrast);

  if (count_better (ladder) == 0)
    return g_strdup (_ ("None is clearly ahead of the baseline"));
  /* Translators: a variant's name, and its difference from the baseline. */
  return g_strdup_printf (_ ("“%s” leads (%s)"), name, difference);
}

static const char *
word_direction (const HvLadder *ladder)
{
  gboolean is_highest = hv_metric_ranks_highest_first (ladder->metric, ladder->side);

  if (hv_metric_get_gainer (ladder->metric) == HV_NONE)
    return _ ("Neither more nor less of this is better in itself.");
  if (ladder->metric == HV_METRIC_winner)
    return is_highest ? _ ("The win rate is the attacker’s, so higher is better.")
                      : _ ("The win rate is the attacker’s, so lower is better for the defender.");
  return is_highest ? _ ("Here, higher is better.") : _ ("Here, lower is better.");
}

static void
add_rivals (GString *text, const HvLadder *ladder, const HvStudy *study)
{
  g_autoptr (GArray) rivals = new_arms ();
  g_autofree char *leader = hv_ranking_name_arm (study, ladder->leader);

  for (const guint *arm = ladder->order; arm < ladder->order + ladder->count; arm++)
    if (*arm != ladder->leader && ladder->placings[*arm].may_lead)
      g_array_append_val (rivals, *arm);

  g_autofree char *names = rivals->len > 0 ? list_names (study, rivals) : NULL;

  if (names != NULL)
    hv_paragraph_add (text,
                      _ ("These runs cannot tell “%s” apart from %s, so the order at the top "
                         "may be chance."),
                      leader, names);
  else
    hv_paragraph_add (text, _ ("“%s” is clearly ahead of every other variant."), leader);
}

char *
hv_ladder_word_caption (const HvLadder *ladder, const HvStudy *study)
{
  GString *text = g_string_new (word_direction (ladder));
  guint variants = ladder->count - 1, better = count_better (ladder);

  if (variants > 1 && can_be_judged (ladder))
    add_rivals (text, ladder, study);
  if (variants > 1 && better > 0)
    hv_paragraph_add (text,
                      ngettext ("Of the %u variants, %u is clearly ahead of the baseline.",
                                "Of the %u variants, %u are clearly ahead of the baseline.",
                                better),
                      variants, better);
  return g_string_free (text, FALSE);
}

const char *
hv_ladder_word_verdict (const HvLadder *ladder, guint arm)
{
  const HvLadderPlacing *placing = &ladder->placings[arm];

  if (!placing->contrast.is_different)
    return C_ ("variant", "Unclear");
  if (hv_metric_get_gainer (ladder->metric) == HV_NONE)
    return placing->contrast.difference > 0 ? C_ ("variant", "Higher") : C_ ("variant", "Lower");
  return placing->is_better ? C_ ("variant", "Better") : C_ ("variant", "Worse");
}

char *
hv_ranking_warn_of_terms (const HvStudy *study)
{
  static const char *const sentences[HV_TERM_COUNT] = {
    [HV_TERM_WEATHER] = N_ ("The weather differs in %s."),
    [HV_TERM_TIME_LIMIT] = N_ ("The time limit differs in %s."),
    [HV_TERM_ATTACKER_FORCE] = N_ ("The value of the attacker’s force differs in %s."),
    [HV_TERM_DEFENDER_FORCE] = N_ ("The value of the defender’s force differs in %s."),
    [HV_TERM_ATTACKER_STOCK] = N_ ("The attacker’s stock differs in %s."),
    [HV_TERM_DEFENDER_STOCK] = N_ ("The defender’s stock differs in %s."),
  };
  g_autoptr (GString) text = g_string_new (NULL);

  for (HvTerm term = 0; term < HV_TERM_COUNT; term++)
    {
      g_autoptr (GArray) arms = new_arms ();
      int64_t usual = hv_scenario_get_term (hv_study_get_arm_scenario (study, HV_BASELINE), term);

      for (guint arm = HV_BASELINE + 1; arm < hv_study_count_arms (study); arm++)
        if (hv_scenario_get_term (hv_study_get_arm_scenario (study, arm), term) != usual)
          g_array_append_val (arms, arm);

      g_autofree char *names = arms->len > 0 ? list_names (study, arms) : NULL;

      if (names != NULL)
        hv_paragraph_add (text, _ (sentences[term]), names);
    }
  if (text->len == 0)
    return NULL;
  return g_strdup_printf (_ ("Not every variant is on the baseline’s terms, and that alone may "
                             "explain its place. %s"),
                          text->str);
}

char *
hv_ranking_warn_of_copies (const HvStudy *study)
{
  g_autoptr (GArray) arms = new_arms ();

  for (guint arm = HV_BASELINE + 1; arm < hv_study_count_arms (study); arm++)
    if (hv_scenario_count_changes (hv_study_get_arm_scenario (study, HV_BASELINE),
                                   hv_study_get_arm_scenario (study, arm))
        == 0)
      g_array_append_val (arms, arm);
  if (arms->len == 0)
    return NULL;

  g_autofree char *names = list_names (study, arms);

  return g_strdup_printf (ngettext ("%s changes nothing, so its battles are the baseline’s.",
                                    "%s change nothing, so their battles are the baseline’s.",
                                    arms->len),
                          names);
}

char *
hv_ladder_warn_of_gaps (const HvLadder *ladder, const HvStudy *study)
{
  for (guint arm = 0; arm < ladder->count; arm++)
    if (ladder->placings[arm].contrast.count < hv_arm_count_runs (hv_study_get_arm (study, arm)))
      return g_strdup (_ ("In some battles this never happened. Each difference counts only the "
                          "seeds on which it happened in both the variant and the baseline, so it "
                          "says nothing of how often it does."));
  return NULL;
}
