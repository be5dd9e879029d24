#include "config.h"

#include "report/turning-exhibits.h"

#include "report/arm-links.h"
#include "report/parts.h"
#include "report/turning-words.h"

#include <glib/gi18n-lib.h>

/* Milestones within so small a part of the battle share a mark. */
#define MARKS_PER_BATTLE 25

typedef struct
{
  const HvStudy *study; /* the exhibit holds it */
  int metric;
  guint moments[HV_MAX_MOMENTS]; /* the earlier of each row's two */
} Link;

static void
add_run (GArray *runs, guint arm, guint run)
{
  const HvRunRef ref = { arm, run };

  g_array_append_val (runs, ref);
}

/* The futures that came out differently from the two ends of a stretch, side by side. */
static void
find_changed_futures (int row, GArray *runs, gpointer user_data)
{
  const Link *link = user_data;
  guint moment = link->moments[row];
  const HvArm *earlier = hv_study_get_arm (link->study, moment);
  const HvArm *later = hv_study_get_arm (link->study, moment + 1);

  for (guint run = 0; run < MIN (hv_arm_count_runs (earlier), hv_arm_count_runs (later)); run++)
    if (hv_run_get_raw (hv_arm_get_run (earlier, run), link->metric)
        != hv_run_get_raw (hv_arm_get_run (later, run), link->metric))
      {
        add_run (runs, moment, run);
        add_run (runs, moment + 1, run);
      }
}

static void
link_swings (HvExhibit *exhibit, HvStudy *study, int metric, const HvProspects *found)
{
  Link *link = g_new (Link, 1);

  link->study = study;
  link->metric = metric;
  for (guint row = 0; row < found->swing_count; row++)
    link->moments[row] = found->swings[row].moment;
  exhibit->study = hv_study_ref (study);
  exhibit->find_runs = find_changed_futures;
  exhibit->user_data = link;
  exhibit->free_user_data = g_free;
}

static void
link_moments (HvExhibit *exhibit, HvStudy *study)
{
  GArray *links = hv_arm_links_new ();

  for (guint moment = 0; moment < hv_study_count_arms (study); moment++)
    hv_arm_links_add (links, (int) moment, moment);
  hv_exhibit_link_arms (exhibit, study, links);
}

static double
seconds_at (int32_t step)
{
  return (double) step / HV_STEPS_PER_SECOND;
}

static char *
name_subject (int metric)
{
  return metric == HV_METRIC_winner ? g_strdup (_ ("Attacker’s chance")) : hv_word_column (metric);
}

static HvQuantity
quantity_of (int metric, const HvProspects *found)
{
  double size = 0;

  for (guint moment = 0; moment < found->moment_count; moment++)
    size = fmax (size, found->prospects[moment].mean);
  return hv_metric_quantity (metric, size);
}

/* Each gets a lettered line, which the caption explains. */
static void
mark_milestones (HvChart *chart, GString *caption, const HvStudy *study)
{
  const HvStory *story = hv_turning_get_story (study);
  int32_t marked_at = 0;
  char letter[] = "A";

  for (guint i = 0; i < story->incidents->len; i++)
    {
      const HvIncident *incident = &g_array_index (story->incidents, HvIncident, i);

      if (incident->kind == HV_EVENT_DESTROYED)
        continue;

      g_autofree char *what = hv_word_milestone (study, incident);
      g_autofree char *when = hv_word_step (incident->step);

      if (*letter == 'A' || incident->step - marked_at > story->end_step / MARKS_PER_BATTLE)
        {
          marked_at = incident->step;
          hv_xy_chart_add_reference (chart, HV_X_AXIS, seconds_at (marked_at), letter);
          hv_paragraph_add (caption, "[%s]", letter);
          ++*letter;
        }
      /* Translators: a milestone of a battle, and its time. */
      hv_paragraph_add (caption, _ ("%s at %s."), what, when);
    }
}

static void
shade_turns (HvChart *chart, int metric, const HvProspects *found)
{
  const char *label = metric == HV_METRIC_winner ? _ ("Turning point") : _ ("Clear change");

  for (guint i = 0; i < found->turn_count; i++)
    {
      const HvProspect *from = &found->prospects[found->swings[i].moment];

      hv_xy_chart_add_zone (chart, HV_X_AXIS,
                            (HvInterval){ seconds_at (from[0].step), seconds_at (from[1].step) },
                            i == 0 ? label : NULL);
    }
}

void
hv_tell_prospects (HvChapter *chapter, HvStudy *study, int metric, const HvProspects *found)
{
  gboolean is_chance = metric == HV_METRIC_winner;
  g_autofree char *subject = name_subject (metric);
  g_autofree char *title = is_chance
                               ? g_strdup (_ ("The attacker’s chance over time"))
                               : g_strdup_printf (_ ("%s, as foreseen from each moment"), subject);
  HvQuantity y = quantity_of (metric, found);
  GString *caption = g_string_new (
      is_chance ? _ ("Each point is the share of that moment’s futures that the attacker won.")
                : _ ("Each point is the mean final value over that moment’s futures."));

  y.title = subject;
  y.high = is_chance;

  HvChart *chart = hv_xy_chart_new (
      (HvQuantity){ .title = _ ("Moment of the fork"), .kind = HV_SCALE_SECONDS }, y);

  hv_xy_chart_add_layer (chart, (HvXyLayer){ .label = subject,
                                             .style = HV_XY_LINE,
                                             .tone = is_chance ? HV_TONE_ATTACKER : HV_TONE_PLAIN,
                                             .outer_label = _ ("95% interval") });
  for (const HvProspect *at = found->prospects; at < found->prospects + found->moment_count; at++)
    hv_xy_chart_add_point (
        chart, (HvXyPoint){ .x = seconds_at (at->step), .y = at->mean, .outer = at->interval });
  shade_turns (chart, metric, found);
  hv_paragraph_add (caption, "%s", _ ("The last is the real result."));
  mark_milestones (chart, caption, study);
  link_moments (hv_chapter_add_chart (chapter, is_chance ? "chance" : "metric-over-time", title,
                                      chart, g_string_free (caption, FALSE)),
                study);
}

static HvTableCell
time_cell (int32_t step)
{
  return (HvTableCell){ hv_word_step (step), seconds_at (step), FALSE };
}

/* A share's number is a percentage, as in every table. */
static HvTableCell
value_cell (HvQuantity quantity, double value)
{
  double shown = isfinite (value) ? value : NAN;

  return (HvTableCell){ hv_format_value (quantity, shown),
                        quantity.kind == HV_SCALE_NUMBER || quantity.kind == HV_SCALE_SECONDS
                            ? shown
                            : 100 * shown,
                        FALSE };
}

void
hv_tell_moments (HvChapter *chapter, HvStudy *study, int metric, const HvProspects *found)
{
  gboolean is_chance = metric == HV_METRIC_winner;
  g_autofree char *subject = name_subject (metric);
  const HvColumn columns[] = {
    { _ ("Moment"), "time_s", NULL, TRUE },
    { _ ("Step"), "fork_step", NULL, TRUE },
    { _ ("Futures"), "runs", _ ("Those that have a value"), TRUE },
    { subject, is_chance ? "win_rate_pct" : "mean", NULL, TRUE },
    { _ ("95% from"), "low", NULL, TRUE },
    { _ ("95% to"), "high", NULL, TRUE },
  };
  HvTable *table = hv_table_new_with_columns (columns, G_N_ELEMENTS (columns));
  HvQuantity quantity = quantity_of (metric, found);

  for (const HvProspect *at = found->prospects; at < found->prospects + found->moment_count; at++)
    hv_table_add_row (table, (const HvTableCell[]){
                                 time_cell (at->step),
                                 hv_cell_count ((gsize) at->step),
                                 hv_cell_count (at->runs),
                                 value_cell (quantity, at->mean),
                                 value_cell (quantity, at->interval.low),
                                 value_cell (quantity, at->interval.high),
                             });
  link_moments (hv_chapter_add_table (chapter, "moments", _ ("Every moment"), table, NULL), study);
}

static void
add_swing (HvTable *table, const HvStudy *study, HvQuantity quantity, const HvSwing *swing)
{
  int32_t from = hv_arm_get_plan (hv_study_get_arm (study, swing->moment))->fork_step;
  int32_t to = hv_arm_get_plan (hv_study_get_arm (study, swing->moment + 1))->fork_step;
  gboolean is_chance = quantity.kind == HV_SCALE_POINTS;
  HvTableCell change = value_cell (quantity, swing->change);

  change.is_marked = swing->is_turn;
  hv_table_add_row (table, (const HvTableCell[]){
                               { hv_word_stretch (from, to), seconds_at (from), FALSE },
                               change,
                               value_cell (quantity, swing->interval.low),
                               value_cell (quantity, swing->interval.high),
                               hv_cell_text (g_strdup (swing->is_turn && !is_chance
                                                           ? _ ("Clear change")
                                                           : hv_word_swing_standing (swing))),
                               hv_cell_text (hv_word_incidents (study, from, to)),
                           });
}

void
hv_tell_swings (HvChapter *chapter, HvStudy *study, int metric, const HvProspects *found,
                guint count, const char *id, const char *title)
{
  const HvColumn columns[] = {
    { _ ("Stretch"), "from_s", NULL, FALSE },
    { _ ("Swing"), "difference", _ ("The later moment minus the earlier"), TRUE },
    { _ ("95% from"), "difference_low", NULL, TRUE },
    { _ ("95% to"), "difference_high", NULL, TRUE },
    { _ ("Verdict"), "verdict", NULL, FALSE },
    { _ ("What happened"), "events", NULL, FALSE },
  };
  HvTable *table = hv_table_new_with_columns (columns, G_N_ELEMENTS (columns));
  HvQuantity quantity = quantity_of (metric, found);
  char *caption = g_strdup (_ ("The intervals are widened for the number of swings. What happened "
                               "in a stretch need not be what caused its swing."));

  quantity.is_signed = TRUE;
  if (metric == HV_METRIC_winner)
    quantity.kind = HV_SCALE_POINTS;
  for (guint row = 0; row < MIN (count, found->swing_count); row++)
    add_swing (table, study, quantity, &found->swings[row]);
  link_swings (hv_chapter_add_table (chapter, id, title, table, caption), study, metric, found);
}
