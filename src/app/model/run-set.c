#include "app/model/run-set.h"

#include <glib/gi18n.h>

typedef struct
{
  HvStudy *study;
  HvStudyView view;
  HvExhibit *exhibit; /* and its spot; or NULL, for an arm's exemplar */
  int spot;
  guint arm;
  HvExemplar exemplar;
} Search;

HvRunSet *
hv_run_set_ref (HvRunSet *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
clear_set (gpointer data)
{
  HvRunSet *self = data;

  hv_study_unref (self->study);
  g_array_unref (self->runs);
  g_free (self->title);
}

void
hv_run_set_unref (HvRunSet *self)
{
  g_atomic_rc_box_release_full (self, clear_set);
}

HvRunRef
hv_run_set_get_ref (const HvRunSet *self, guint index)
{
  return g_array_index (self->runs, HvRunRef, index);
}

const HvArm *
hv_run_set_get_arm (const HvRunSet *self, guint index)
{
  return hv_study_get_arm (self->study, hv_run_set_get_ref (self, index).arm);
}

const HvRun *
hv_run_set_get_run (const HvRunSet *self, guint index)
{
  return hv_arm_get_run (hv_run_set_get_arm (self, index), hv_run_set_get_ref (self, index).run);
}

gboolean
hv_run_set_has_twins (const HvRunSet *set)
{
  return hv_study_get_kind (set->study) == HV_STUDY_COMPARISON
         && hv_study_is_replayable (set->study);
}

gboolean
hv_run_set_is_one_pair (const HvRunSet *set)
{
  return hv_run_set_has_twins (set) && set->runs->len == 2
         && hv_run_set_get_ref (set, 0).run == hv_run_set_get_ref (set, 1).run;
}

char *
hv_run_set_warn (const HvRunSet *set)
{
  if (hv_study_is_replayable (set->study))
    return NULL;
  return g_strdup_printf (_ ("Fought by engine %s, so it cannot be replayed exactly: the same seed "
                             "may now give another battle."),
                          hv_study_get_engine_version (set->study));
}

static void
search_free (gpointer data)
{
  Search *search = data;

  hv_study_unref (search->study);
  g_clear_pointer (&search->exhibit, hv_exhibit_unref);
  g_free (search);
}

static char *
describe_mark (const HvExhibit *exhibit, int spot)
{
  if (exhibit->chart != NULL)
    return hv_chart_describe_spot (exhibit->chart, spot);

  g_auto (HvTableCell) cell = hv_table_get_cell (exhibit->table, spot, 0);

  /* Translators: a column's title, and a row's entry in it. */
  return g_strdup_printf (_ ("%s: %s"), hv_table_get_column (exhibit->table, 0)->title,
                          cell.text != NULL ? cell.text : "");
}

static char *
describe_in_exhibit (const HvExhibit *exhibit, int spot)
{
  g_autofree char *mark = describe_mark (exhibit, spot);

  return exhibit->title != NULL ? g_strjoin ("\n", exhibit->title, mark, NULL)
                                : g_steal_pointer (&mark);
}

static void
search_in_thread (GTask *task, G_GNUC_UNUSED gpointer source, gpointer data,
                  G_GNUC_UNUSED GCancellable *cancellable)
{
  const Search *search = data;
  HvRunSet *set = g_atomic_rc_box_new0 (HvRunSet);
  HvRunRef found;

  set->study = hv_study_ref (search->study);
  set->view = search->view;
  if (search->exhibit != NULL)
    {
      set->runs = hv_exhibit_find_runs (search->exhibit, search->spot);
      set->title = describe_in_exhibit (search->exhibit, search->spot);
    }
  else
    {
      set->runs = g_array_new (FALSE, FALSE, sizeof found);
      set->title = g_strdup (_ (hv_exemplar_name (search->exemplar).label));
      if (hv_study_find_exemplar (search->study, search->arm, &search->view.filter,
                                  search->exemplar, &found))
        g_array_append_val (set->runs, found);
    }
  g_task_return_pointer (task, set, (GDestroyNotify) hv_run_set_unref);
}

static void
start_search (Search search, GCancellable *cancellable, GAsyncReadyCallback callback,
              gpointer user_data)
{
  g_autoptr (GTask) task = g_task_new (NULL, cancellable, callback, user_data);

  hv_study_ref (search.study);
  g_task_set_task_data (task, g_memdup2 (&search, sizeof search), search_free);
  g_task_run_in_thread (task, search_in_thread);
}

void
hv_run_set_find_behind (HvExhibit *exhibit, int spot, const HvStudyView *view,
                        GCancellable *cancellable, GAsyncReadyCallback callback, gpointer user_data)
{
  start_search ((Search){ .study = hv_exhibit_get_study (exhibit, spot),
                          .view = *view,
                          .exhibit = hv_exhibit_ref (exhibit),
                          .spot = spot },
                cancellable, callback, user_data);
}

void
hv_run_set_find_exemplar (HvStudy *study, guint arm, HvExemplar exemplar, const HvStudyView *view,
                          GCancellable *cancellable, GAsyncReadyCallback callback,
                          gpointer user_data)
{
  start_search ((Search){ .study = study, .view = *view, .arm = arm, .exemplar = exemplar },
                cancellable, callback, user_data);
}

HvRunSet *
hv_run_set_find_finish (GAsyncResult *result)
{
  return g_task_propagate_pointer (G_TASK (result), NULL);
}
