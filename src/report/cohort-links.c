#include "config.h"

#include "report/cohort-links.h"

#include <glib/gi18n-lib.h>

typedef struct
{
  HvCohort *cohort;
  HvRankFunc rank;
  gpointer data;
} Link;

typedef struct
{
  HvRunRef ref;
  double rank;
} Ranked;

static int
compare_ranks (gconstpointer first, gconstpointer second)
{
  const Ranked *a = first, *b = second;

  return (a->rank > b->rank) - (a->rank < b->rank);
}

static void
find_linked_runs (int spot, GArray *runs, gpointer user_data)
{
  const Link *link = user_data;
  const HvCohort *cohort = link->cohort;
  g_autoptr (GArray) found = g_array_new (FALSE, FALSE, sizeof (Ranked));

  for (guint place = 0; place < cohort->count; place++)
    for (guint member = 0; member < cohort->member_count; member++)
      {
        const HvRun *run = hv_cohort_get_run (cohort, member, place);
        Ranked entry = { hv_cohort_refer (cohort, member, place),
                         link->rank (cohort, member, run, spot, link->data) };

        if (!isnan (entry.rank))
          g_array_append_val (found, entry);
      }
  g_array_sort (found, compare_ranks);
  for (guint i = 0; i < found->len; i++)
    g_array_append_val (runs, g_array_index (found, Ranked, i).ref);
}

static void
free_link (gpointer data)
{
  Link *link = data;

  hv_cohort_unref (link->cohort);
  g_free (link->data);
  g_free (link);
}

void
hv_exhibit_link (HvExhibit *exhibit, HvCohort *cohort, HvRankFunc rank, gconstpointer data,
                 gsize size)
{
  Link *link = g_new (Link, 1);

  *link = (Link){ hv_cohort_ref (cohort), rank, g_memdup2 (data, size) };
  exhibit->study = hv_study_ref (cohort->study);
  exhibit->find_runs = find_linked_runs;
  exhibit->user_data = link;
  exhibit->free_user_data = free_link;
  hv_exhibit_note_filter (exhibit, cohort);
}

void
hv_exhibit_note_filter (HvExhibit *exhibit, const HvCohort *cohort)
{
  if (cohort->filter.count > 0 && exhibit->title != NULL)
    {
      g_autofree char *title = exhibit->title;

      /* Translators: follows the title of a chart or table. */
      exhibit->title = g_strdup_printf (_ ("%s, filtered"), title);
    }
}
