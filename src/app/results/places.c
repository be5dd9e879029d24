#include "app/results/places.h"

struct _HvPlaces
{
  GObject parent_instance;

  guint count;
};

static GType
get_item_type (G_GNUC_UNUSED GListModel *model)
{
  return G_TYPE_OBJECT;
}

static guint
get_n_items (GListModel *model)
{
  return ((HvPlaces *) model)->count;
}

static gpointer
get_item (GListModel *model, guint position)
{
  return position < get_n_items (model) ? g_object_new (G_TYPE_OBJECT, NULL) : NULL;
}

static void
list_model_init (GListModelInterface *interface)
{
  interface->get_item_type = get_item_type;
  interface->get_n_items = get_n_items;
  interface->get_item = get_item;
}

G_DEFINE_FINAL_TYPE_WITH_CODE (HvPlaces, hv_places, G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (G_TYPE_LIST_MODEL, list_model_init))

HvPlaces *
hv_places_new (void)
{
  return g_object_new (HV_TYPE_PLACES, NULL);
}

void
hv_places_set_count (HvPlaces *self, guint count)
{
  guint old = self->count, kept = MIN (old, count);

  self->count = count;
  if (count != old)
    g_list_model_items_changed (G_LIST_MODEL (self), kept, old - kept, count - kept);
}

static void
hv_places_class_init (G_GNUC_UNUSED HvPlacesClass *klass)
{
}

static void
hv_places_init (G_GNUC_UNUSED HvPlaces *self)
{
}
