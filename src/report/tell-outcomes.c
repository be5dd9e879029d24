#include "config.h"

#include "report/cohort-chapters.h"
#include "report/cohort-links.h"
#include "report/members.h"
#include "report/parts.h"
#include "report/run-guide.h"

#include <glib/gi18n-lib.h>
#include <math.h>

/* Those that occurred, from the best down. */
typedef struct
{
  guint count;
  guint outcomes[HV_OUTCOME_COUNT];
} Rows;

static double
rank_by_outcome (G_GNUC_UNUSED const HvCohort *cohort, G_GNUC_UNUSED guint member, const HvRun *run,
                 int row, gconstpointer data)
{
  const Rows *rows = data;

  return hv_rank_if (hv_run_get_outcome (run) == rows->outcomes[row]);
}

static HvTable *
begin_table (const HvCohort *cohort)
{
  HvTable *table = hv_table_new ();

  hv_table_add_column (table, (HvColumn){ _ ("How far it got"), "reached", NULL, FALSE });
  hv_table_add_column (table, (HvColumn){ _ ("Strength left"), "strength_from_pct",
                                          _ ("The attacker’s, at the end."), TRUE });
  for (guint member = 0; member < cohort->member_count; member++)
    {
      if (!hv_cohort_is_paired (cohort))
        hv_member_add_column (cohort, member, table, _ ("Runs"), "runs", NULL);
      hv_member_add_column (cohort, member, table, _ ("Exactly"), "exact_pct",
                            _ ("The share of runs with this outcome."));
      hv_member_add_column (cohort, member, table, _ ("Or worse"), "or_worse_pct",
                            _ ("The share with this outcome, or one worse for the attacker."));
      hv_member_add_column (cohort, member, table, _ ("Or better"), "or_better_pct",
                            _ ("The share with this outcome, or one better for the attacker."));
    }
  return table;
}

static HvTableCell
make_grade_cell (guint outcome)
{
  double grade = hv_outcome_get_grade (outcome);
  HvInterval shares = { grade / HV_STRENGTH_GRADES, (grade + 1) / HV_STRENGTH_GRADES };
  g_autofree char *low = hv_format_quantity (100 * shares.low, 0, NULL);
  g_autofree char *high = hv_format_quantity (100 * shares.high, 0, "%");

  return (HvTableCell){ .text = g_strdup_printf (C_ ("interval", "%s to %s"), low, high),
                        .number = round (100 * shares.low) };
}

static void
add_row (HvTable *table, const HvCohort *cohort, guint outcome,
         guint counts[HV_MAX_MEMBERS][HV_OUTCOME_COUNT])
{
  HvTableCell cells[2 + 4 * HV_MAX_MEMBERS] = {
    hv_cell_text (g_strdup (hv_outcome_describe (outcome))), make_grade_cell (outcome)
  };
  HvTableCell *next = &cells[2];

  for (guint member = 0; member < cohort->member_count; member++)
    {
      guint exact = counts[member][outcome], worse = 0;

      for (guint other = 0; other < outcome; other++)
        worse += counts[member][other];
      if (!hv_cohort_is_paired (cohort))
        *next++ = hv_cell_count (exact);
      *next++ = hv_cell_share (hv_share_of (exact, cohort->count));
      *next++ = hv_cell_share (hv_share_of (worse + exact, cohort->count));
      *next++ = hv_cell_share (hv_share_of (cohort->count - worse, cohort->count));
    }
  hv_table_add_row (table, cells);
}

void
hv_tell_outcomes (HvChapter *chapter, HvStudy *study, const HvStudyView *view)
{
  g_autoptr (HvCohort) cohort = hv_view_gather (study, view);
  guint counts[HV_MAX_MEMBERS][HV_OUTCOME_COUNT] = { 0 };
  Rows rows = { 0 };

  if (!hv_tell_cohort (chapter, cohort))
    return;

  HvTable *table = begin_table (cohort);

  for (guint member = 0; member < cohort->member_count; member++)
    hv_cohort_count_outcomes (cohort, member, counts[member]);
  for (guint outcome = HV_OUTCOME_COUNT; outcome-- > 0;)
    if (counts[0][outcome] + counts[1][outcome] > 0)
      {
        rows.outcomes[rows.count++] = outcome;
        add_row (table, cohort, outcome, counts);
      }

  HvExhibit *exhibit = hv_chapter_add_table (
      chapter, "outcomes", _ ("Distinct outcomes"), table,
      g_strdup (
          _ ("An outcome is the furthest milestone that the attacker reached, and the "
             "strength that it had left. Getting further is better, whatever the cost; at the "
             "same milestone, more strength is better.")));

  hv_exhibit_link (exhibit, cohort, rank_by_outcome, &rows, sizeof rows);
}
