#include "study/shared-map.h"

#include <pthread.h>
#include <stdatomic.h>
#include <string.h>

#include "mapping/differences.h"
#include "study/shared-map-differences.h"

#define CONTRASTS_KEPT 4

/* The other map is known by its serial number, since two maps that held each other would leak. */
typedef struct
{
  uint64_t serial;
  GArray *differences;
} Contrast;

struct HvSharedMap
{
  uint64_t serial;
  pthread_mutex_t contrasting;
  Contrast contrasts[CONTRASTS_KEPT];
  atomic_int references;
  pthread_mutex_t building;
  HvMap *built;
  GArray *problems;
  HvMapSpec spec;
};

HvSharedMap *
hv_shared_map_new (const HvMapSpec *spec)
{
  static _Atomic uint64_t last_serial;
  HvSharedMap *self = g_new0 (HvSharedMap, 1);

  self->serial = ++last_serial;
  pthread_mutex_init (&self->contrasting, NULL);
  atomic_init (&self->references, 1);
  pthread_mutex_init (&self->building, NULL);
  self->spec = *spec;
  return self;
}

HvSharedMap *
hv_shared_map_ref (HvSharedMap *self)
{
  atomic_fetch_add (&self->references, 1);
  return self;
}

void
hv_shared_map_unref (HvSharedMap *self)
{
  if (atomic_fetch_sub (&self->references, 1) > 1)
    return;

  g_clear_pointer (&self->built, hv_map_free);
  g_clear_pointer (&self->problems, g_array_unref);
  for (int i = 0; i < CONTRASTS_KEPT; i++)
    g_clear_pointer (&self->contrasts[i].differences, g_array_unref);
  pthread_mutex_destroy (&self->contrasting);
  pthread_mutex_destroy (&self->building);
  g_free (self);
}

const HvMapSpec *
hv_shared_map_get_spec (const HvSharedMap *self)
{
  return &self->spec;
}

const HvMap *
hv_shared_map_get_built (HvSharedMap *self)
{
  pthread_mutex_lock (&self->building);
  if (self->built == NULL)
    self->built = hv_map_new (&self->spec);
  if (self->built == NULL)
    g_error ("No memory for the map");
  pthread_mutex_unlock (&self->building);
  return self->built;
}

const GArray *
hv_shared_map_get_problems (HvSharedMap *self)
{
  const HvMap *map = hv_shared_map_get_built (self);

  pthread_mutex_lock (&self->building);
  if (self->problems == NULL)
    self->problems = hv_map_find_problems (map);
  pthread_mutex_unlock (&self->building);
  return self->problems;
}

GArray *
hv_shared_map_list_differences (const HvSharedMap *before, HvSharedMap *after)
{
  Contrast *contrast = &after->contrasts[before->serial % CONTRASTS_KEPT];

  pthread_mutex_lock (&after->contrasting);
  if (contrast->serial != before->serial)
    {
      g_clear_pointer (&contrast->differences, g_array_unref);
      *contrast =
          (Contrast){ before->serial, hv_map_differences_find (&before->spec, &after->spec) };
    }

  GArray *differences = g_array_copy (contrast->differences);

  pthread_mutex_unlock (&after->contrasting);
  return differences;
}

void
hv_shared_map_vouch_for (HvSharedMap *self)
{
  g_return_if_fail (self->problems == NULL);

  self->problems = g_array_new (FALSE, FALSE, sizeof (HvProblem));
}

gboolean
hv_shared_map_equal (const HvSharedMap *a, const HvSharedMap *b)
{
  return a == b || memcmp (&a->spec, &b->spec, sizeof a->spec) == 0;
}
