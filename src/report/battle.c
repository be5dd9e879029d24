/* The account of a single battle. */
#include "config.h"

#include "report/account.h"

#include "briefing/briefing.h"
#include "chart/battle-chart.h"
#include "chart/battle-figures.h"
#include "report/changes.h"
#include "report/contrast-words.h"
#include "report/method.h"
#include "report/parts.h"
#include "report/turning-words.h"
#include "study/relevance.h"

#include <glib/gi18n-lib.h>
#include <math.h>

typedef struct
{
  HvScenario *scenario;
  HvBattle *battle;
  GArray *samples, *milestones;
  HvOutlook end;
  HvMetrics metrics;
} Story;

static void
note_event (const HvEvent *event, void *milestones)
{
  if (hv_event_is_milestone (event))
    g_array_append_vals (milestones, event, 1);
}

static void
take_sample (Story *story)
{
  HvSample sample = hv_sample_take (story->end.setup, hv_battle_world (story->battle));

  g_array_append_val (story->samples, sample);
}

static void
fight (Story *story)
{
  story->end = (HvOutlook){ .setup = hv_scenario_get_setup (story->scenario), .viewer = HV_NONE };
  story->battle = hv_scenario_new_battle (story->scenario, 0);
  hv_battle_set_sink (story->battle, note_event, story->milestones);
  do
    take_sample (story);
  while (hv_scenario_advance (story->scenario, story->battle, HV_STEPS_PER_SECOND));
  take_sample (story);
  story->end.world = hv_battle_world (story->battle);
  hv_metrics_measure (&story->metrics, story->end.setup, story->end.world);
}

static HvTable *
new_table (const char *first_title, const char *first_key, gboolean is_by_side)
{
  HvTable *table = hv_table_new ();

  hv_table_add_column (table, (HvColumn){ first_title, first_key, NULL, FALSE });
  for (int side = 0; is_by_side && side < HV_SIDE_COUNT; side++)
    hv_table_add_column (
        table, (HvColumn){ _ (hv_side_names[side].label), hv_side_names[side].key, NULL, TRUE });
  return table;
}

static HvTableCell
metric_cell (const Story *story, int metric)
{
  int64_t raw = story->metrics.values[metric];
  double scale = hv_metric_kind (metric) == HV_METRIC_KIND_DECIMAL ? HV_MILLI : 1;

  return (HvTableCell){ hv_word_raw (metric, raw, TRUE), (double) raw / scale, FALSE };
}

static void
tell_fork (HvChapter *chapter, const HvScenario *scenario)
{
  HvFork fork = hv_scenario_get_fork (scenario);
  g_autofree char *time = hv_word_step (fork.step);

  if (fork.step > 0)
    hv_chapter_add_text (chapter, HV_EXHIBIT_NOTICE, "fork",
                         g_strdup_printf (_ ("This is a fork. It follows the battle of that seed "
                                             "as far as %s, and from there has seed %d."),
                                          time, fork.seed));
}

static void
tell_outcome (HvChapter *chapter, const Story *story)
{
  const int headlines[] = { HV_METRIC_capture_pct, HV_METRIC_north_delivered_sp,
                            hv_side_metric (HV_ATTACKER, HV_SIDE_METRIC_strength_pct),
                            hv_side_metric (HV_DEFENDER, HV_SIDE_METRIC_strength_pct) };
  g_autofree char *why = hv_verdict_explain (&story->end);
  g_autofree char *name = hv_word_scenario (story->scenario);
  char *finding = g_strdup_printf (hv_verdict_winner (story->end.world) == HV_ATTACKER
                                       ? _ ("Ember, the attacker, won. %s")
                                       : _ ("Granite, the defender, won. %s"),
                                   why);

  hv_chapter_add_text (chapter, HV_EXHIBIT_FINDING, "finding", finding)->caption = g_strdup_printf (
      _ ("This is one battle of “%s”, on seed %d. It does not show how often either side wins."),
      name, (int) hv_scenario_get_params (story->scenario)->general.seed);
  tell_fork (chapter, story->scenario);

  HvExhibit *figures = hv_chapter_add_figures (chapter, "figures");

  for (guint i = 0; i < G_N_ELEMENTS (headlines); i++)
    hv_figures_add (figures, hv_word_column (headlines[i]), metric_cell (story, headlines[i]),
                    NULL);
  hv_chapter_add_chart (chapter, "map", _ ("The field at the end"),
                        hv_battle_map_new (story->end.setup, story->end.world,
                                           hv_scenario_ref (story->scenario),
                                           (GDestroyNotify) hv_scenario_unref),
                        NULL);
  hv_tell_changes_from_defaults (chapter, story->scenario);
}

static void
tell_timeline (HvChapter *chapter, const Story *story)
{
  HvTable *table = new_table (_ ("Time"), "time_s", FALSE);

  hv_table_add_column (table, (HvColumn){ _ ("Side"), "side", NULL, FALSE });
  hv_table_add_column (table, (HvColumn){ _ ("What happened"), "event", NULL, FALSE });
  for (guint i = 0; i < story->milestones->len; i++)
    {
      const HvEvent *event = &g_array_index (story->milestones, HvEvent, i);
      double seconds = (double) event->step / HV_STEPS_PER_SECOND;
      gboolean has_side = event->side != HV_NONE && event->kind != HV_EVENT_ENDED;

      hv_table_add_row (
          table,
          (const HvTableCell[]){
              { hv_format_seconds (floor (seconds)), seconds, FALSE },
              hv_cell_text (has_side ? g_strdup (_ (hv_side_names[event->side].label)) : NULL),
              hv_cell_text (hv_milestone_describe (event, story->end.setup)),
          });
    }
  hv_chapter_add_table (chapter, "timeline", _ ("Milestones"), table, NULL);
}

static void
tell_course (HvChapter *chapter, const Story *story)
{
  const HvBattleRecord record = {
    .setup = story->end.setup,
    .samples = (const HvSample *) story->samples->data,
    .sample_count = story->samples->len,
    .events = (const HvEvent *) story->milestones->data,
    .event_count = story->milestones->len,
    .viewer = HV_NONE,
  };

  for (int kind = 0; kind < HV_BATTLE_CHART_COUNT; kind++)
    hv_chapter_add_chart (
        chapter, hv_battle_chart_id (kind), hv_battle_chart_title (kind),
        hv_chart_from_lines (hv_battle_chart_new (kind, &record)),
        kind == 0
            ? g_strdup (_ ("Shading is night, and the diamonds are the milestones listed below."))
            : NULL);
  tell_timeline (chapter, story);
}

/* Convoy trucks leave the map again, so only those that were lost can be counted. */
static int
count_entered (const Story *story, HvSide side, HvUnitType type)
{
  return (type != HV_CONVOY_TRUCK ? hv_outlook_count_seen (&story->end, side, type) : 0)
         + (int) story->metrics.values[hv_side_metric (side, HV_SIDE_METRIC_LOST + type)];
}

static HvTableCell
loss_cell (const Story *story, HvSide side, HvUnitType type)
{
  int64_t lost = story->metrics.values[hv_side_metric (side, HV_SIDE_METRIC_LOST + (int) type)];
  int entered = count_entered (story, side, type);

  if (type == HV_CONVOY_TRUCK)
    return hv_cell_count ((gsize) lost);
  return (HvTableCell){ entered > 0 ? hv_word_count_of ((gsize) lost, (gsize) entered)
                                    : hv_format_number (NAN, 0),
                        (double) lost, FALSE };
}

static void
tell_losses (HvChapter *chapter, const Story *story)
{
  HvTable *table = new_table (_ ("Type"), "type", TRUE);

  for (int type = 0; type < HV_UNIT_TYPE_COUNT; type++)
    {
      if (count_entered (story, HV_ATTACKER, type) + count_entered (story, HV_DEFENDER, type) == 0)
        continue;

      HvTableCell cells[1 + HV_SIDE_COUNT] = {
        hv_cell_text (g_strdup (_ (hv_unit_types[type].plural))),
      };

      for (int side = 0; side < HV_SIDE_COUNT; side++)
        cells[1 + side] = loss_cell (story, side, type);
      hv_table_add_row (table, cells);
    }
  hv_chapter_add_table (chapter, "losses", _ ("Units lost, of those that entered"), table, NULL)
      ->flags = HV_EXHIBIT_HALF_WIDTH;
}

static void
tell_rules (HvChapter *chapter, const Story *story)
{
  HvTable *table = NULL;

  for (int metric = 0; metric < HV_BATTLE_METRIC_COUNT; metric++)
    if (hv_metric_is_optional (metric)
        && hv_metric_applies (metric, hv_scenario_get_params (story->scenario)))
      {
        if (table == NULL)
          {
            table = hv_table_new ();
            hv_table_add_column (table, (HvColumn){ _ ("Metric"), "metric", NULL, FALSE });
            hv_table_add_column (table, (HvColumn){ _ ("Value"), "value", NULL, TRUE });
          }
        hv_table_add_row (table, (const HvTableCell[]){ hv_cell_text (hv_word_column (metric)),
                                                        metric_cell (story, metric) });
      }
  if (table != NULL)
    hv_chapter_add_table (chapter, "rules", _ ("Roads and positions"), table, NULL)->flags =
        HV_EXHIBIT_HALF_WIDTH;
}

static void
tell_forces (HvChapter *chapter, const Story *story)
{
  const HvParams *params = hv_scenario_get_params (story->scenario);
  HvTable *table = new_table (_ ("Metric"), "metric", TRUE);

  tell_losses (chapter, story);
  for (int metric = 0; metric < HV_SIDE_METRIC_LOST; metric++)
    {
      int attackers = hv_side_metric (HV_ATTACKER, metric);
      int defenders = hv_side_metric (HV_DEFENDER, metric);

      if (!hv_metric_applies (attackers, params) && !hv_metric_applies (defenders, params))
        continue;
      hv_table_add_row (table, (const HvTableCell[]){
                                   hv_cell_text (g_strdup (_ (hv_metric_info (attackers).label))),
                                   metric_cell (story, attackers),
                                   metric_cell (story, defenders),
                               });
    }
  hv_chapter_add_table (chapter, "sides", _ ("Each side at the end"), table, NULL)->flags =
      HV_EXHIBIT_HALF_WIDTH;
  tell_rules (chapter, story);
}

GPtrArray *
hv_account_tell_battle (HvScenario *scenario)
{
  GPtrArray *chapters = hv_chapters_new ();
  g_autoptr (GArray) samples = g_array_new (FALSE, FALSE, sizeof (HvSample));
  g_autoptr (GArray) milestones = g_array_new (FALSE, FALSE, sizeof (HvEvent));
  Story story = { .scenario = scenario, .samples = samples, .milestones = milestones };

  fight (&story);
  tell_outcome (hv_chapters_add (chapters, "outcome", _ ("Outcome")), &story);
  tell_course (hv_chapters_add (chapters, "course", _ ("Over Time")), &story);
  tell_forces (hv_chapters_add (chapters, "forces", _ ("Forces and Losses")), &story);
  hv_tell_battle_method (hv_chapters_add (chapters, "method", _ ("Method")), scenario);
  hv_battle_free (story.battle);
  return chapters;
}
