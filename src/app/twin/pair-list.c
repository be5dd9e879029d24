#include "app/twin/pair-list.h"

#include <glib/gi18n.h>

struct _HvPairList
{
  GObject parent_instance;

  HvTwin *twin;
  GArray *runs; /* the twin's list, which never changes */
};

static void hv_pair_list_model_init (GListModelInterface *model);

G_DEFINE_FINAL_TYPE_WITH_CODE (HvPairList, hv_pair_list, G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (G_TYPE_LIST_MODEL, hv_pair_list_model_init))

static GType
get_item_type (G_GNUC_UNUSED GListModel *model)
{
  return GTK_TYPE_STRING_OBJECT;
}

static guint
get_n_items (GListModel *model)
{
  return HV_PAIR_LIST (model)->runs != NULL ? HV_PAIR_LIST (model)->runs->len : 0;
}

static gpointer
get_item (GListModel *model, guint place)
{
  /* By whether the attacker won in A, and then in B. */
  static const char *const outcomes[2][2] = {
    { N_ ("Seed %d · Ember loses both"), N_ ("Seed %d · Ember wins only B") },
    { N_ ("Seed %d · Ember wins only A"), N_ ("Seed %d · Ember wins both") },
  };
  HvPairList *self = HV_PAIR_LIST (model);

  if (place >= get_n_items (model))
    return NULL;

  HvStudy *study = hv_twin_get_study (self->twin);
  guint run = g_array_index (self->runs, guint, place);
  const HvRun *a = hv_arm_get_run (hv_study_get_arm (study, HV_ARM_A), run);
  const HvRun *b = hv_arm_get_run (hv_study_get_arm (study, HV_ARM_B), run);
  g_autofree char *text = g_strdup_printf (
      _ (outcomes[hv_run_attacker_won (a)][hv_run_attacker_won (b)]), hv_run_get_seed (a));

  return gtk_string_object_new (text);
}

void
hv_pair_list_update (HvPairList *self)
{
  GArray *runs = hv_twin_get_runs (self->twin);
  guint removed = get_n_items (G_LIST_MODEL (self));

  if (runs == self->runs)
    return;
  g_clear_pointer (&self->runs, g_array_unref);
  self->runs = g_array_ref (runs);
  g_list_model_items_changed (G_LIST_MODEL (self), 0, removed, runs->len);
}

HvPairList *
hv_pair_list_new (HvTwin *twin)
{
  HvPairList *self = g_object_new (HV_TYPE_PAIR_LIST, NULL);

  self->twin = g_object_ref (twin);
  return self;
}

static void
hv_pair_list_finalize (GObject *object)
{
  g_clear_object (&HV_PAIR_LIST (object)->twin);
  g_clear_pointer (&HV_PAIR_LIST (object)->runs, g_array_unref);
  G_OBJECT_CLASS (hv_pair_list_parent_class)->finalize (object);
}

static void
hv_pair_list_model_init (GListModelInterface *model)
{
  model->get_item_type = get_item_type;
  model->get_n_items = get_n_items;
  model->get_item = get_item;
}

static void
hv_pair_list_class_init (HvPairListClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = hv_pair_list_finalize;
}

static void
hv_pair_list_init (G_GNUC_UNUSED HvPairList *self)
{
}
