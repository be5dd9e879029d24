#include "app/model/map-history.h"

#define MAX_VERSIONS 200

struct HvMapHistory
{
  GArray *versions; /* HvMapVersion, oldest first */
  guint present;
  int run;
};

static void
version_clear (gpointer data)
{
  HvMapVersion *version = data;

  hv_shared_map_unref (version->map);
  hv_shared_map_unref (version->origin);
}

/* Only the description is kept, since a large map's ground takes many megabytes. */
static HvMapVersion
version_copy (HvMapVersion version)
{
  version.map = hv_shared_map_new (hv_shared_map_get_spec (version.map));
  hv_shared_map_ref (version.origin);
  return version;
}

static HvMapVersion *
version_at (const HvMapHistory *self, guint index)
{
  return &g_array_index (self->versions, HvMapVersion, index);
}

HvMapHistory *
hv_map_history_new (HvSharedMap *map)
{
  HvMapHistory *self = g_new (HvMapHistory, 1);
  HvMapVersion first = version_copy ((HvMapVersion){ .map = map, .origin = map, .is_fresh = TRUE });

  *self = (HvMapHistory){ g_array_new (FALSE, FALSE, sizeof (HvMapVersion)), 0, HV_NONE };
  g_array_set_clear_func (self->versions, version_clear);
  g_array_append_val (self->versions, first);
  return self;
}

void
hv_map_history_free (HvMapHistory *self)
{
  g_array_unref (self->versions);
  g_free (self);
}

const HvMapVersion *
hv_map_history_get_present (const HvMapHistory *self)
{
  return version_at (self, self->present);
}

void
hv_map_history_add (HvMapHistory *self, HvMapVersion version, int run)
{
  const gboolean continues = run != HV_NONE && run == self->run;

  version = version_copy (version);
  g_array_set_size (self->versions, self->present + !continues);
  self->run = run;

  /* A run that has come back to where it began leaves nothing to undo. */
  if (continues && hv_shared_map_equal (version.map, version_at (self, self->present - 1)->map))
    {
      version_clear (&version);
      self->run = HV_NONE;
    }
  else
    g_array_append_val (self->versions, version);
  if (self->versions->len > MAX_VERSIONS)
    g_array_remove_index (self->versions, 0);
  self->present = self->versions->len - 1;
}

void
hv_map_history_end_run (HvMapHistory *self)
{
  self->run = HV_NONE;
}

void
hv_map_history_mark (HvMapHistory *self)
{
  HvMapVersion *version = version_at (self, self->present);

  hv_shared_map_unref (version->origin);
  version->origin = hv_shared_map_ref (version->map);
  version->is_fresh = TRUE;
  self->run = HV_NONE;
}

const HvMapSpec *
hv_map_history_get_base (const HvMapHistory *self, int run)
{
  return hv_shared_map_get_spec (
      version_at (self, self->present - (run != HV_NONE && run == self->run))->map);
}

gboolean
hv_map_history_can_travel (const HvMapHistory *self, int direction)
{
  return direction < 0 ? self->present > 0 : self->present + 1 < self->versions->len;
}

HvFeature
hv_map_history_travel (HvMapHistory *self, int direction)
{
  self->run = HV_NONE;
  if (direction < 0)
    return version_at (self, self->present--)->before;
  return version_at (self, ++self->present)->after;
}
