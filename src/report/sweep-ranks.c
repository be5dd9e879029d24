/* Charts of keys ranked by their effects. */
#include "config.h"

#include "chart/bar-chart.h"
#include "report/arm-links.h"
#include "report/changes.h"
#include "report/contrast-words.h"
#include "report/parts.h"
#include "report/sweep.h"

#include <glib/gi18n-lib.h>

/* As many as leave page one legible. */
#define MOST_RANKED 20
#define MOST_SWINGS 12
#define MOST_NAMED 3

void
hv_sweep_link_effect (GArray *links, int spot, const HvSweepTale *tale, const HvSweepEffect *effect)
{
  const int ends[] = { effect->highest, effect->lowest };
  guint path = tale->design->axis_count + 1;

  for (gsize i = 0; i < G_N_ELEMENTS (ends) && ends[i] != HV_NONE; i++)
    if (tale->design->method == HV_SWEEP_TORNADO)
      hv_arm_links_add (links, spot, ends[i]);
    else if (i == 0 || ends[i] != ends[0])
      hv_sweep_link_level (links, spot, tale, effect, ends[i]);
  if (tale->design->method != HV_SWEEP_MORRIS)
    return;

  for (guint point = 1; point < hv_study_count_arms (tale->study); point++)
    if (point % path > 0
        && hv_sweep_get_value (tale->study, point - 1, effect->axis)
               != hv_sweep_get_value (tale->study, point, effect->axis))
      {
        hv_arm_links_add (links, spot, point - 1);
        hv_arm_links_add (links, spot, point);
      }
}

static HvChart *
new_bars (const HvSweepTale *tale, HvBarStyle style, const char *measure)
{
  HvQuantity quantity = hv_sweep_change_quantity (tale->findings, measure);

  quantity.is_signed = style == HV_BARS_TORNADO;

  HvChart *chart = hv_bar_chart_new (style, _ ("Key"), quantity);

  hv_quantity_clear (&quantity);
  return chart;
}

static void
add_ranked_chart (HvChapter *chapter, const HvSweepTale *tale, const char *id, HvChart *chart,
                  GArray *links, guint shown, const char *how_to_read)
{
  GString *caption = g_string_new (how_to_read);

  if (shown < tale->findings->effect_count)
    hv_paragraph_add (caption, _ ("These are the first %u of %u keys; Effects has them all."),
                      shown, tale->findings->effect_count);
  hv_exhibit_link_arms (hv_chapter_add_chart (chapter, id, _ ("What matters most"), chart,
                                              g_string_free (caption, FALSE)),
                        tale->study, links);
}

static char *
word_luck (const HvSweepFindings *findings, const HvSweepEffect *effect)
{
  double scale = findings->metric == HV_METRIC_winner ? 100 : 1;
  g_autofree char *luck =
      hv_format_number (scale * effect->noise, hv_contrast_quantity (findings->metric).decimals);

  return isnan (effect->noise) ? NULL : g_strdup_printf (_ ("luck alone %s"), luck);
}

void
hv_sweep_tell_ranking (HvChapter *chapter, const HvSweepTale *tale)
{
  gboolean is_morris = tale->design->method == HV_SWEEP_MORRIS;
  guint shown = MIN (tale->findings->effect_count, MOST_RANKED);
  HvChart *chart = new_bars (tale, HV_BARS_FOREST,
                             is_morris ? _ ("mean size of effect, μ*") : _ ("highest less lowest"));
  GArray *links = hv_arm_links_new ();

  hv_bar_chart_set_reference (chart, 0, NULL);
  for (guint row = 0; row < shown; row++)
    {
      const HvSweepEffect *effect = &tale->findings->effects[row];
      g_autofree char *label = hv_key_describe (hv_sweep_key_of (tale, effect));
      g_autofree char *text = hv_sweep_word_size (tale->findings, effect);
      g_autofree char *luck = word_luck (tale->findings, effect);

      hv_bar_chart_add_row (chart, label,
                            &(HvBar){ effect->size.difference, effect->size.interval, text, luck,
                                      HV_TONE_PLAIN, effect->size.is_different });
      hv_sweep_link_effect (links, (int) row, tale, effect);
    }
  add_ranked_chart (chapter, tale, "ranking", chart, links, shown,
                    _ ("Lines are 95% intervals. Bold effects stand clear of luck."));
}

/* A number's largest move down and up; a choice's lowest and highest category. Each is a point, or
 * 0 if there is none. */
static void
choose_moves (const HvSweepTale *tale, const HvSweepEffect *effect, guint chosen[2])
{
  const HvContrast *moves = tale->findings->moves;
  gboolean is_choice = hv_axis_is_choice (&tale->design->axes[effect->axis]);
  int32_t present = hv_sweep_get_value (tale->study, 0, effect->axis);

  chosen[0] = chosen[1] = 0;
  for (guint point = 1; point < hv_study_count_arms (tale->study); point++)
    {
      int32_t value = hv_sweep_get_value (tale->study, point, effect->axis);
      double change = moves[point].difference;
      guint *side = &chosen[value > present];

      if (value == present)
        continue;
      if (!is_choice && (*side == 0 || fabs (change) > fabs (moves[*side].difference)))
        *side = point;
      if (is_choice && (chosen[0] == 0 || change < moves[chosen[0]].difference))
        chosen[0] = point;
      if (is_choice && (chosen[1] == 0 || change >= moves[chosen[1]].difference))
        chosen[1] = point;
    }
  if (chosen[1] == chosen[0])
    chosen[1] = 0;
}

static void
add_swing (HvChart *chart, GArray *links, const HvSweepTale *tale, guint row)
{
  const HvSweepEffect *effect = &tale->findings->effects[row];
  const HvAxis *axis = &tale->design->axes[effect->axis];
  g_autofree char *key = hv_key_describe (axis->key);
  g_autofree char *present = hv_sweep_word_level (tale, effect, 0);
  g_autofree char *label = g_strdup_printf (C_ ("key: value", "%s: %s"), key, present);
  g_autoptr (GPtrArray) texts = g_ptr_array_new_with_free_func (g_free);
  HvBar bars[2] = { { .value = NAN, .text = "" }, { .value = NAN, .text = "" } };
  guint chosen[2];

  choose_moves (tale, effect, chosen);
  for (guint side = 0; side < 2; side++)
    if (chosen[side] > 0)
      {
        const HvContrast *move = &tale->findings->moves[chosen[side]];
        g_autofree char *value = hv_sweep_word_level (tale, effect, (int) chosen[side]);
        g_autofree char *change = hv_word_difference (move);
        char *text = g_strdup_printf (C_ ("value: change", "%s: %s"), value, change);

        g_ptr_array_add (texts, text);
        bars[side] = (HvBar){ move->difference,
                              move->interval,
                              text,
                              NULL,
                              hv_axis_is_choice (axis) ? HV_TONE_TIME_OUT : HV_TONE_PLAIN,
                              move->is_different };
        hv_arm_links_add (links, (int) (2 * row + side), chosen[side]);
      }
  hv_bar_chart_add_row (chart, label, bars);
}

void
hv_sweep_tell_tornado (HvChapter *chapter, const HvSweepTale *tale)
{
  guint shown = MIN (tale->findings->effect_count, MOST_SWINGS);
  HvChart *chart = new_bars (tale, HV_BARS_TORNADO, _ ("change from the scenario"));
  GArray *links = hv_arm_links_new ();

  hv_bar_chart_add_series (chart, _ ("Moved down"), HV_TONE_A);
  hv_bar_chart_add_series (chart, _ ("Moved up"), HV_TONE_B);
  hv_bar_chart_set_reference (chart, 0, NULL);
  for (guint row = 0; row < shown; row++)
    add_swing (chart, links, tale, row);
  add_ranked_chart (chapter, tale, "tornado", chart, links, shown,
                    _ ("Each key has its present value on the left, and those tried on the right. "
                       "A choice has its lowest and highest other category, hatched. Lines are "
                       "paired 95% intervals. Bold changes stand clear of luck, allowing for "
                       "their number."));
}

void
hv_sweep_tell_spread (HvChapter *chapter, const HvSweepTale *tale)
{
  HvQuantity x = hv_sweep_change_quantity (tale->findings, _ ("mean size of effect, μ*"));
  HvQuantity y = hv_contrast_quantity (tale->findings->metric);

  y.title = _ ("Spread, σ");
  x.is_signed = y.is_signed = false;

  g_autoptr (HvChart) chart = hv_xy_chart_new (x, y);
  g_autoptr (GArray) links = hv_arm_links_new ();

  hv_quantity_clear (&x);
  hv_xy_chart_add_layer (chart, (HvXyLayer){ .style = HV_XY_SCATTER });
  for (guint i = 0; i < tale->findings->effect_count; i++)
    {
      const HvSweepEffect *effect = &tale->findings->effects[i];
      const HvXyPoint place = { .x = effect->morris.mean_absolute, .y = effect->morris.deviation };
      g_autofree char *label = hv_key_describe (hv_sweep_key_of (tale, effect));

      if (isnan (place.y))
        continue;
      if (hv_chart_count_spots (chart) < MOST_NAMED && place.x > 0)
        hv_xy_chart_add_marker (chart, place.x, place.y, label);
      hv_sweep_link_effect (links, hv_chart_count_spots (chart), tale, effect);
      hv_xy_chart_add_point (chart, place);
    }
  if (hv_chart_count_spots (chart) > 1)
    hv_exhibit_link_arms (
        hv_chapter_add_chart (
            chapter, "spread", _ ("Size against spread"), hv_chart_ref (chart),
            g_strdup (_ ("Each point is a key that is a number. One that lies high has an effect "
                         "that depends on the other keys, or on where in its range it is."))),
        tale->study, g_array_ref (links));
}
