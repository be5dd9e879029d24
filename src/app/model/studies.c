#include "app/model/studies.h"

#include "app/model/object.h"
#include "app/model/study-item-private.h"

struct _HvStudies
{
  GObject parent_instance;

  GPtrArray *items;
  GPtrArray *line; /* those not at rest, in turn. One that is removed stays until it has stopped */
  HvStudyItem *current;
  guint workers;
};

static void list_model_init (GListModelInterface *iface);

G_DEFINE_FINAL_TYPE_WITH_CODE (HvStudies, hv_studies, G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (G_TYPE_LIST_MODEL, list_model_init))

enum
{
  PROP_CURRENT = 1,
  PROP_WORKERS,
  PROP_COUNT
};

static GParamSpec *properties[PROP_COUNT];
static guint changed_signal;

HvStudyItem *
hv_studies_get (HvStudies *self, guint position)
{
  return position < self->items->len ? self->items->pdata[position] : NULL;
}

HvStudyItem *
hv_studies_find_latest (HvStudies *self, HvStudyKind kind)
{
  for (guint i = 0; i < self->items->len; i++)
    if (hv_study_get_kind (hv_study_item_get_study (self->items->pdata[i])) == kind)
      return self->items->pdata[i];
  return NULL;
}

HvStudyItem *
hv_studies_get_active (HvStudies *self)
{
  return self->line->len > 0 ? self->line->pdata[0] : NULL;
}

static void
on_item_changed (HvStudies *self, HvStudyItem *item)
{
  if (hv_study_item_get_state (item) == HV_ITEM_AT_REST)
    g_ptr_array_remove (self->line, item);
  else if (!g_ptr_array_find (self->line, item, NULL))
    g_ptr_array_add (self->line, g_object_ref (item));

  HvStudyItem *first = hv_studies_get_active (self);

  if (first != NULL && hv_study_item_get_state (first) == HV_ITEM_QUEUED)
    hv_study_item_run (first, self->workers);
  g_signal_emit (self, changed_signal, 0);
}

/* Takes the item. */
static HvStudyItem *
insert (HvStudies *self, HvStudyItem *item)
{
  g_ptr_array_insert (self->items, 0, item);
  hv_watch (item, "changed", on_item_changed, self);
  g_list_model_items_changed (G_LIST_MODEL (self), 0, 0, 1);
  hv_studies_set_current (self, item);
  return item;
}

HvStudyItem *
hv_studies_start (HvStudies *self, HvStudy *study, HvRunOptions options)
{
  HvStudyItem *item = insert (self, hv_study_item_new (study, NULL, options));

  hv_studies_resume (self, item);
  return item;
}

static HvStudyItem *
find_unchanged (HvStudies *self, GFile *file)
{
  for (guint i = 0; i < self->items->len; i++)
    {
      HvStudyItem *item = self->items->pdata[i];
      GFile *own = hv_study_item_get_file (item);

      if (own != NULL && g_file_equal (own, file) && !hv_study_item_is_unsaved (item)
          && hv_study_item_get_state (item) == HV_ITEM_AT_REST)
        return item;
    }
  return NULL;
}

HvStudyItem *
hv_studies_add (HvStudies *self, HvStudy *study, GFile *file)
{
  HvStudyItem *earlier = file != NULL ? find_unchanged (self, file) : NULL;
  HvStudyItem *item = insert (self, hv_study_item_new (study, file, (HvRunOptions){ 0 }));

  if (earlier != NULL)
    hv_studies_remove (self, earlier);
  return item;
}

void
hv_studies_recover (HvStudies *self, HvStudy *study, GFile *file, HvSharedJournal *journal)
{
  insert (self, hv_study_item_new_recovered (study, file, journal));
}

void
hv_studies_remove (HvStudies *self, HvStudyItem *item)
{
  guint position;

  if (!g_ptr_array_find (self->items, item, &position))
    return;
  hv_studies_stop (self, item);

  g_autoptr (HvStudyItem) removed = g_ptr_array_steal_index (self->items, position);

  g_list_model_items_changed (G_LIST_MODEL (self), position, 1, 0);
  if (self->current == removed)
    hv_studies_set_current (self, hv_studies_get (self, MIN (position, self->items->len - 1)));
  else
    g_signal_emit (self, changed_signal, 0);
}

void
hv_studies_put_back (HvStudies *self, HvStudyItem *item, guint position)
{
  g_return_if_fail (!g_ptr_array_find (self->items, item, NULL));

  position = MIN (position, self->items->len);
  g_ptr_array_insert (self->items, (int) position, g_object_ref (item));
  g_list_model_items_changed (G_LIST_MODEL (self), position, 0, 1);
  hv_studies_set_current (self, item);
}

guint
hv_studies_position_of (HvStudies *self, HvStudyItem *item)
{
  guint position;

  return g_ptr_array_find (self->items, item, &position) ? position : self->items->len;
}

void
hv_studies_pause (HvStudies *self, HvStudyItem *item)
{
  if (g_ptr_array_find (self->line, item, NULL))
    hv_study_item_request_state (item, HV_ITEM_PAUSED);
}

void
hv_studies_stop (HvStudies *self, HvStudyItem *item)
{
  if (g_ptr_array_find (self->line, item, NULL))
    hv_study_item_request_state (item, HV_ITEM_AT_REST);
}

/* From the back, so that none gets its turn on the way. */
void
hv_studies_stop_all (HvStudies *self)
{
  for (guint i = self->line->len; i > 0; i--)
    hv_studies_stop (self, self->line->pdata[i - 1]);
}

void
hv_studies_resume (HvStudies *self, HvStudyItem *item)
{
  if (g_ptr_array_find (self->items, item, NULL)
      && hv_study_get_status (hv_study_item_get_study (item)) == HV_STUDY_PARTIAL)
    hv_study_item_request_state (item, HV_ITEM_QUEUED);
}

void
hv_studies_extend (HvStudies *self, HvStudyItem *item, gsize runs)
{
  hv_study_item_extend (item, runs);
  hv_studies_resume (self, item);
}

HvStudyItem *
hv_studies_get_current (HvStudies *self)
{
  return self->current;
}

void
hv_studies_set_current (HvStudies *self, HvStudyItem *item)
{
  if (!g_set_object (&self->current, item))
    return;
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_CURRENT]);
  g_signal_emit (self, changed_signal, 0);
}

HvStudies *
hv_studies_new (void)
{
  return g_object_new (HV_TYPE_STUDIES, NULL);
}

static GType
get_item_type (G_GNUC_UNUSED GListModel *model)
{
  return HV_TYPE_STUDY_ITEM;
}

static guint
get_n_items (GListModel *model)
{
  return HV_STUDIES (model)->items->len;
}

static gpointer
get_item (GListModel *model, guint position)
{
  HvStudyItem *item = hv_studies_get (HV_STUDIES (model), position);

  return item != NULL ? g_object_ref (item) : NULL;
}

static void
list_model_init (GListModelInterface *iface)
{
  iface->get_item_type = get_item_type;
  iface->get_n_items = get_n_items;
  iface->get_item = get_item;
}

static void
hv_studies_get_property (GObject *object, guint id, GValue *value, G_GNUC_UNUSED GParamSpec *pspec)
{
  if (id == PROP_CURRENT)
    g_value_set_object (value, HV_STUDIES (object)->current);
  else
    g_value_set_uint (value, HV_STUDIES (object)->workers);
}

static void
hv_studies_set_property (GObject *object, guint id, const GValue *value,
                         G_GNUC_UNUSED GParamSpec *pspec)
{
  if (id == PROP_CURRENT)
    hv_studies_set_current (HV_STUDIES (object), g_value_get_object (value));
  else
    HV_STUDIES (object)->workers = g_value_get_uint (value);
}

static void
hv_studies_dispose (GObject *object)
{
  hv_studies_stop_all (HV_STUDIES (object));
  G_OBJECT_CLASS (hv_studies_parent_class)->dispose (object);
}

static void
hv_studies_finalize (GObject *object)
{
  HvStudies *self = HV_STUDIES (object);

  g_clear_object (&self->current);
  g_ptr_array_unref (self->line);
  g_ptr_array_unref (self->items);
  G_OBJECT_CLASS (hv_studies_parent_class)->finalize (object);
}

static void
hv_studies_class_init (HvStudiesClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = hv_studies_get_property;
  object_class->set_property = hv_studies_set_property;
  object_class->dispose = hv_studies_dispose;
  object_class->finalize = hv_studies_finalize;
  properties[PROP_CURRENT] =
      g_param_spec_object ("current", NULL, NULL, HV_TYPE_STUDY_ITEM, HV_PARAM_READWRITE);
  properties[PROP_WORKERS] = g_param_spec_uint ("workers", NULL, NULL, 0, HV_MAX_WORKERS, 0,
                                                G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS);
  g_object_class_install_properties (object_class, PROP_COUNT, properties);
  changed_signal = hv_signal_new (HV_TYPE_STUDIES, "changed");
}

static void
hv_studies_init (HvStudies *self)
{
  self->items = g_ptr_array_new_with_free_func (g_object_unref);
  self->line = g_ptr_array_new_with_free_func (g_object_unref);
}
