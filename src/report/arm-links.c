#include "report/arm-links.h"

typedef struct
{
  const HvStudy *study; /* the exhibit holds it */
  GArray *links;
} Linked;

GArray *
hv_arm_links_new (void)
{
  return g_array_new (FALSE, FALSE, sizeof (HvArmLink));
}

void
hv_arm_links_add (GArray *links, int spot, guint arm)
{
  const HvArmLink link = { spot, arm };

  g_array_append_val (links, link);
}

static void
find_runs (int spot, GArray *runs, gpointer user_data)
{
  const Linked *linked = user_data;

  for (guint i = 0; i < linked->links->len; i++)
    {
      HvArmLink link = g_array_index (linked->links, HvArmLink, i);
      gsize count = hv_arm_count_runs (hv_study_get_arm (linked->study, link.arm));

      for (HvRunRef ref = { link.arm, 0 }; link.spot == spot && ref.run < count; ref.run++)
        g_array_append_val (runs, ref);
    }
}

static void
free_linked (gpointer data)
{
  g_array_unref (((Linked *) data)->links);
  g_free (data);
}

void
hv_exhibit_link_arms (HvExhibit *exhibit, HvStudy *study, GArray *links)
{
  Linked *linked = g_new (Linked, 1);

  *linked = (Linked){ study, links };
  exhibit->study = hv_study_ref (study);
  exhibit->find_runs = find_runs;
  exhibit->user_data = linked;
  exhibit->free_user_data = free_linked;
}
