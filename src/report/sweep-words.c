#include "config.h"

#include "report/changes.h"
#include "report/contrast-words.h"
#include "report/parts.h"
#include "report/sweep.h"
#include "study/strategy-table.h"

#include <glib/gi18n-lib.h>

#define MOST_KEYS_NAMED 5

HvSweepShape
hv_sweep_shape (const HvSweepTale *tale)
{
  const HvSweepDesign *design = tale->design;

  if (design->method == HV_SWEEP_TORNADO)
    return HV_SHAPE_TORNADO;
  if (design->method == HV_SWEEP_MORRIS)
    return HV_SHAPE_SCREENING;
  if (design->method == HV_SWEEP_LHS || design->axis_count > 2)
    return HV_SHAPE_RANKING;
  if (hv_sweep_design_is_strategies (design) && tale->findings->metric == HV_METRIC_winner)
    return HV_SHAPE_STRATEGIES;
  return design->axis_count == 1 ? HV_SHAPE_CURVE : HV_SHAPE_MAP;
}

static double
highest_mean (const HvSweepFindings *findings)
{
  return findings->highest != HV_NONE ? findings->points[findings->highest].mean : 0;
}

HvQuantity
hv_sweep_mean_quantity (const HvSweepFindings *findings)
{
  HvQuantity quantity = hv_metric_quantity (findings->metric, highest_mean (findings));
  g_autofree char *title = hv_word_mean_of (findings->metric);

  quantity.title = title;
  quantity.high = findings->metric == HV_METRIC_winner ? 1 : 0;
  return hv_quantity_copy (quantity);
}

HvQuantity
hv_sweep_change_quantity (const HvSweepFindings *findings, const char *title)
{
  HvQuantity quantity = hv_contrast_quantity (findings->metric);
  g_autofree char *metric = hv_word_mean_of (findings->metric);
  /* Translators: a metric, and what is charted of it. */
  g_autofree char *both = g_strdup_printf (C_ ("axis title", "%s: %s"), metric, title);

  quantity.title = both;
  return hv_quantity_copy (quantity);
}

char *
hv_sweep_word_size (const HvSweepFindings *findings, const HvSweepEffect *effect)
{
  HvQuantity quantity = hv_contrast_quantity (findings->metric);
  double scale = findings->metric == HV_METRIC_winner ? 100 : 1;
  HvInterval interval = effect->size.interval;

  quantity.kind = HV_SCALE_NUMBER;
  quantity.is_signed = false;
  return hv_format_estimate (quantity, scale * effect->size.difference,
                             isfinite (interval.low)
                                 ? (HvInterval){ scale * interval.low, scale * interval.high }
                                 : (HvInterval){ 0 });
}

char *
hv_sweep_word_level (const HvSweepTale *tale, const HvSweepEffect *effect, int level)
{
  HvKey key = hv_sweep_key_of (tale, effect);

  if (tale->design->method == HV_SWEEP_TORNADO)
    return hv_key_describe_value (key, hv_sweep_get_value (tale->study, level, effect->axis));

  const HvSweepLevel *about = hv_sweep_effect_get_level (effect, level);

  /* A statistic's steps are thousandths, so a part reads better from where the last one ended. */
  gboolean follows_on = level > 0 && about->from < about->to && hv_key_info (key).stat != HV_NONE
                        && about[-1].to == about->from - 1;
  g_autofree char *from = hv_key_describe_value (key, about->from - follows_on);
  g_autofree char *to = hv_key_describe_value (key, about->to);

  return about->from == about->to ? g_steal_pointer (&from) : g_strdup_printf ("%s–%s", from, to);
}

static char *
word_subject (int metric)
{
  g_autofree char *column = hv_word_column (metric);

  if (metric == HV_METRIC_winner)
    return g_strdup (_ ("the attacker’s win rate"));
  return g_strdup_printf (_ ("the mean of “%s”"), column);
}

static char *
word_mean (const HvSweepFindings *findings, int point)
{
  const HvEstimate *estimate = &findings->points[point];

  return hv_format_estimate (hv_metric_quantity (findings->metric, estimate->mean), estimate->mean,
                             isfinite (estimate->interval.low) ? estimate->interval
                                                               : (HvInterval){ 0 });
}

/* "25 points of 100 runs" */
static char *
word_sample (const HvStudy *study)
{
  gsize rounds = hv_sweep_count_rounds (study), battles = hv_study_count_battles (study);
  guint count = hv_study_count_arms (study);
  g_autofree char *number = hv_word_count (count);
  g_autofree char *runs = hv_word_count (battles == rounds * count ? rounds : battles);
  g_autofree char *points = g_strdup_printf (ngettext ("%s point", "%s points", count), number);

  /* Translators: the first %s is "25 points". */
  return g_strdup_printf (
      battles == rounds * count
          ? ngettext ("%s of %s run", "%s of %s runs", rounds)
          : ngettext ("%s with %s run in all", "%s with %s runs in all", battles),
      points, runs);
}

static char *
state_extremes (const HvSweepTale *tale, const char *sample, const char *subject)
{
  const HvSweepFindings *findings = tale->findings;
  g_autofree char *low_name = hv_account_name_arm (tale->study, findings->lowest);
  g_autofree char *high_name = hv_account_name_arm (tale->study, findings->highest);
  g_autofree char *low = word_mean (findings, findings->lowest);
  g_autofree char *high = word_mean (findings, findings->highest);

  if (findings->lowest == findings->highest)
    return g_strdup_printf (_ ("Over %s, %s does not change: it is %s."), sample, subject, low);
  return g_strdup_printf (_ ("Over %s, %s goes from %s with %s, up to %s with %s."), sample,
                          subject, low, low_name, high, high_name);
}

/* The worst case of the side's strategy whose worst case is best. Of several, it takes the best on
 * average, which cannot be a dominated one. */
static guint
find_safest (const HvSweepTale *tale, int side, guint *own_axis)
{
  const HvEstimate *points = tale->findings->points;
  HvStrategyTable table = hv_strategy_table_lay_out (tale->design);
  double sign = side == HV_ATTACKER ? 1 : -1, best = -INFINITY, best_total = -INFINITY;
  guint safest = 0;

  *own_axis = table.axes[side];
  for (guint own = 0; own < table.counts[side]; own++)
    {
      guint worst = hv_strategy_table_find_point (&table, side, own, 0);
      double total = 0;

      for (guint other = 0; other < table.counts[1 - side]; other++)
        {
          guint point = hv_strategy_table_find_point (&table, side, own, other);

          worst = sign * points[point].mean < sign * points[worst].mean ? point : worst;
          total += sign * points[point].mean;
        }

      double least = sign * points[worst].mean;

      if (least > best || (least == best && total > best_total))
        {
          best = least;
          best_total = total;
          safest = worst;
        }
    }
  return safest;
}

static char *
state_strategies (const HvSweepTale *tale, const char *sample)
{
  g_auto (GStrv) names = g_new0 (char *, HV_SIDE_COUNT + 1);
  g_auto (GStrv) rates = g_new0 (char *, HV_SIDE_COUNT + 1);

  for (int side = 0; side < HV_SIDE_COUNT; side++)
    {
      guint axis, point = find_safest (tale, side, &axis);

      names[side] = hv_key_describe_value (tale->design->axes[axis].key,
                                           hv_sweep_get_value (tale->study, point, axis));
      rates[side] = word_mean (tale->findings, (int) point);
    }
  return g_strdup_printf (_ ("Over %s, the safest attack is “%s”, which wins %s against its best "
                             "reply. The safest defence is “%s”, which holds the attacker to %s."),
                          sample, names[HV_ATTACKER], rates[HV_ATTACKER], names[HV_DEFENDER],
                          rates[HV_DEFENDER]);
}

static char *
state_largest (const HvSweepTale *tale, const char *sample, const char *subject)
{
  const HvSweepEffect *effect = &tale->findings->effects[0];
  g_autofree char *key = hv_key_describe (hv_sweep_key_of (tale, effect));
  g_autofree char *size = hv_sweep_word_size (tale->findings, effect);

  if (isnan (effect->size.difference))
    return g_strdup (_ ("There are too few results yet to say which key matters most."));
  if (effect->size.difference == 0)
    return g_strdup_printf (_ ("Over %s, no key shows any effect on %s."), sample, subject);
  if (tale->design->method == HV_SWEEP_MORRIS)
    return g_strdup_printf (_ ("Over %s, “%s” scores highest: across its range it moves %s by %s "
                               "on average."),
                            sample, key, subject, size);

  g_autofree char *from = hv_sweep_word_level (tale, effect, effect->lowest);
  g_autofree char *to = hv_sweep_word_level (tale, effect, effect->highest);

  return g_strdup_printf (_ ("Over %s, “%s” has the largest effect: going from %s to %s raises %s "
                             "by %s."),
                          sample, key, from, to, subject, size);
}

char *
hv_sweep_word_finding (const HvSweepTale *tale)
{
  g_autofree char *subject = word_subject (tale->findings->metric);
  g_autofree char *sample = word_sample (tale->study);
  HvSweepShape shape = hv_sweep_shape (tale);

  if (hv_study_count_battles (tale->study) == 0)
    return g_strdup (_ ("No battle has been fought yet."));
  if (tale->findings->lowest == HV_NONE)
    return g_strdup_printf (_ ("Over %s, no battle gave a value for %s."), sample, subject);
  if (shape == HV_SHAPE_STRATEGIES && tale->findings->lowest != tale->findings->highest)
    return state_strategies (tale, sample);
  if (shape == HV_SHAPE_CURVE || shape == HV_SHAPE_MAP || shape == HV_SHAPE_STRATEGIES)
    return state_extremes (tale, sample, subject);

  const HvContrast *largest = &tale->findings->effects->size;
  GString *text = g_string_new (NULL);
  g_autofree char *sentence = state_largest (tale, sample, subject);

  hv_paragraph_add (text, "%s", sentence);
  if (fabs (largest->difference) > 0 && !largest->is_different)
    hv_paragraph_add (text, "%s", _ ("That could be luck."));
  return g_string_free (text, FALSE);
}

/* The finding names only the first. */
static void
add_runners_up (GString *text, const HvSweepTale *tale)
{
  const HvSweepFindings *findings = tale->findings;
  g_autoptr (GPtrArray) keys = g_ptr_array_new_null_terminated (MOST_KEYS_NAMED, g_free, TRUE);

  for (guint i = 1; i < MIN (findings->effect_count, MOST_KEYS_NAMED)
                    && findings->effects[i].size.difference > 0;
       i++)
    {
      const HvSweepEffect *effect = &findings->effects[i];
      g_autofree char *key = hv_key_describe (hv_sweep_key_of (tale, effect));
      g_autofree char *size = hv_sweep_word_size (findings, effect);

      g_ptr_array_add (keys, g_strdup_printf (effect->size.is_different
                                                  ? C_ ("key, effect", "“%s”, %s")
                                                  : _ ("“%s”, %s, which could be luck"),
                                              key, size));
    }
  if (keys->len == 0)
    return;

  g_autofree char *list = g_strjoinv (C_ ("list of phrases", "; "), (char **) keys->pdata);

  hv_paragraph_add (text, ngettext ("Next comes %s.", "Next come %s.", keys->len), list);
}

static void
add_sureness (GString *text, const HvSweepTale *tale)
{
  const HvSweepFindings *findings = tale->findings;
  guint clear = 0;

  for (guint i = 0; i < findings->effect_count; i++)
    clear += findings->effects[i].size.is_different;
  if (findings->effect_count == 1)
    hv_paragraph_add (text, "%s",
                      clear > 0 ? _ ("The key’s effect is more than luck would give.")
                                : _ ("The key’s effect could be luck."));
  else if (clear == 0)
    hv_paragraph_add (text, "%s", _ ("No key’s effect stands clear of luck."));
  else
    hv_paragraph_add (text,
                      ngettext ("Of the %u keys, %u has an effect that stands clear of luck.",
                                "Of the %u keys, %u have effects that stand clear of luck.", clear),
                      findings->effect_count, clear);
}

char *
hv_sweep_word_caption (const HvSweepTale *tale)
{
  if (tale->findings->lowest == HV_NONE)
    return NULL;

  GString *text = g_string_new (NULL);

  if (hv_sweep_shape (tale) >= HV_SHAPE_RANKING)
    add_runners_up (text, tale);
  if (tale->design->method == HV_SWEEP_TORNADO)
    {
      g_autofree char *subject = word_subject (tale->findings->metric);
      g_autofree char *present = word_mean (tale->findings, 0);

      hv_paragraph_add (text, _ ("As the scenario stands, %s is %s."), subject, present);
    }
  add_sureness (text, tale);
  if (tale->design->method == HV_SWEEP_MORRIS)
    hv_paragraph_add (text, "%s",
                      _ ("A score counts changes in either direction, so the luck of battle "
                         "inflates it: a key that only reshuffles battles still scores about its "
                         "“luck alone”, which falls as runs are added."));
  if (tale->findings->metric != HV_METRIC_winner)
    for (guint point = 0; point < hv_study_count_arms (tale->study); point++)
      if (tale->findings->points[point].count
          < hv_arm_count_runs (hv_study_get_arm (tale->study, point)))
        {
          hv_paragraph_add (text, "%s", _ ("Battles that have no value for it are left out."));
          break;
        }
  hv_paragraph_add (text, "%s", _ ("Every point has the same seeds. Brackets hold 95% intervals."));
  return g_string_free (text, FALSE);
}

char *
hv_sweep_word_gist (const HvSweepTale *tale)
{
  const HvSweepFindings *findings = tale->findings;

  if (findings->lowest == HV_NONE)
    return g_strdup (hv_study_count_battles (tale->study) == 0 ? _ ("No runs yet")
                                                               : _ ("No values"));

  g_autofree char *key = hv_key_describe (hv_sweep_key_of (tale, findings->effects));
  g_autofree char *metric = hv_word_mean_of (findings->metric);
  g_autofree char *range = hv_word_interval (
      findings->metric,
      (HvInterval){ findings->points[findings->lowest].mean, highest_mean (findings) }, TRUE);

  if (hv_sweep_shape (tale) >= HV_SHAPE_RANKING && findings->effects->size.difference > 0)
    return g_strdup_printf (_ ("Largest effect: %s"), key);
  /* Translators: a metric, and the range of its means. */
  return g_strdup_printf (C_ ("metric: range", "%s: %s"), metric, range);
}
