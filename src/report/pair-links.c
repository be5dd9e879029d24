/* Finding the pairs behind a mark. */
#include "report/comparison.h"

#include "report/cohort-links.h"
#include "report/parts.h"

#include <math.h>

typedef struct
{
  HvCohort *pairs;
  HvPairRankFunc rank;
  GArray *data;
} PairLink;

typedef struct
{
  double rank;
  guint place;
} RankedPair;

static int
compare_pairs (gconstpointer a, gconstpointer b)
{
  double lead = ((const RankedPair *) a)->rank - ((const RankedPair *) b)->rank;

  return (lead > 0) - (lead < 0);
}

static void
find_pairs (int spot, GArray *runs, gpointer user_data)
{
  const PairLink *link = user_data;
  g_autoptr (GArray) found = g_array_new (FALSE, FALSE, sizeof (RankedPair));

  for (guint place = 0; place < link->pairs->count; place++)
    {
      RankedPair pair = { link->rank (link->pairs, place, spot, link->data), place };

      if (!isnan (pair.rank))
        g_array_append_val (found, pair);
    }
  g_array_sort (found, compare_pairs);
  for (guint i = 0; i < found->len; i++)
    {
      guint place = g_array_index (found, RankedPair, i).place;
      const HvRunRef both[] = { hv_cohort_refer (link->pairs, 0, place),
                                hv_cohort_refer (link->pairs, 1, place) };

      g_array_append_vals (runs, both, G_N_ELEMENTS (both));
    }
}

static void
free_pair_link (gpointer data)
{
  PairLink *link = data;

  g_clear_pointer (&link->data, g_array_unref);
  hv_cohort_unref (link->pairs);
  g_free (link);
}

void
hv_exhibit_link_pairs (HvExhibit *exhibit, HvCohort *pairs, HvPairRankFunc rank, GArray *data)
{
  const PairLink link = { hv_cohort_ref (pairs), rank, data != NULL ? g_array_ref (data) : NULL };

  exhibit->study = hv_study_ref (pairs->study);
  exhibit->find_runs = find_pairs;
  exhibit->user_data = g_memdup2 (&link, sizeof link);
  exhibit->free_user_data = free_pair_link;
  hv_exhibit_note_filter (exhibit, pairs);
}
