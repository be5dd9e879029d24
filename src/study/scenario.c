#include "study/scenario.h"

#include <pthread.h>
#include <stdatomic.h>
#include <string.h>

struct HvScenario
{
  atomic_int references;
  char *name, *notes;
  HvParams params;
  HvUnitTable units;
  HvSharedMap *map;
  HvBookmark *bookmarks;
  guint bookmark_count;
  HvFork fork;

  pthread_mutex_t building;
  HvSetup *setup;
};

G_DEFINE_BOXED_TYPE (HvScenario, hv_scenario, hv_scenario_ref, hv_scenario_unref)

HvScenario *
hv_scenario_new (const char *name, const char *notes, const HvParams *params, HvSharedMap *map,
                 const HvUnitTable *units)
{
  HvScenario *self = g_new0 (HvScenario, 1);

  atomic_init (&self->references, 1);
  self->name = g_strdup (name != NULL ? name : "");
  self->notes = g_strdup (notes != NULL ? notes : "");
  self->params = *params;
  self->units = *units;
  self->map = hv_shared_map_ref (map);
  pthread_mutex_init (&self->building, NULL);
  return self;
}

HvScenario *
hv_scenario_ref (HvScenario *self)
{
  atomic_fetch_add (&self->references, 1);
  return self;
}

void
hv_scenario_unref (HvScenario *self)
{
  if (atomic_fetch_sub (&self->references, 1) > 1)
    return;

  g_clear_pointer (&self->setup, hv_setup_free);
  pthread_mutex_destroy (&self->building);
  hv_shared_map_unref (self->map);
  g_free (self->name);
  g_free (self->notes);
  g_free (self->bookmarks);
  g_free (self);
}

static HvScenario *
give_bookmarks (HvScenario *self, const HvBookmark *bookmarks, guint count)
{
  self->bookmarks = g_memdup2 (bookmarks, count * sizeof *bookmarks);
  self->bookmark_count = count;
  return self;
}

HvScenario *
hv_scenario_with_params (const HvScenario *self, const HvParams *params)
{
  return give_bookmarks (hv_scenario_new (self->name, self->notes, params, self->map, &self->units),
                         self->bookmarks, self->bookmark_count);
}

HvScenario *
hv_scenario_with_value (const HvScenario *self, HvKey key, int32_t value)
{
  HvParams params = self->params;

  hv_params_set (&params, key, value);
  return hv_scenario_with_params (self, &params);
}

HvScenario *
hv_scenario_with_map (const HvScenario *self, HvSharedMap *map)
{
  return give_bookmarks (
      hv_scenario_new (self->name, self->notes, &self->params, map, &self->units), self->bookmarks,
      self->bookmark_count);
}

HvScenario *
hv_scenario_with_text (const HvScenario *self, const char *name, const char *notes)
{
  return give_bookmarks (hv_scenario_new (name, notes, &self->params, self->map, &self->units),
                         self->bookmarks, self->bookmark_count);
}

HvScenario *
hv_scenario_with_bookmarks (const HvScenario *self, const HvBookmark *bookmarks, guint count)
{
  return give_bookmarks (
      hv_scenario_new (self->name, self->notes, &self->params, self->map, &self->units), bookmarks,
      count);
}

HvScenario *
hv_scenario_with_fork (const HvScenario *self, HvFork fork)
{
  HvScenario *forked = hv_scenario_with_params (self, &self->params);

  if (fork.step > 0)
    forked->fork = fork;
  return forked;
}

HvFork
hv_scenario_get_fork (const HvScenario *self)
{
  return self->fork;
}

bool
hv_scenario_advance (const HvScenario *self, HvBattle *battle, int32_t steps)
{
  int32_t to_fork = self->fork.step - hv_battle_world (battle)->step;

  if (to_fork <= 0 || to_fork > steps)
    return hv_battle_advance (battle, steps);

  bool goes_on = hv_battle_advance (battle, to_fork);

  hv_battle_reseed (battle, self->fork.seed);
  return goes_on && (to_fork == steps || hv_battle_advance (battle, steps - to_fork));
}

const HvBookmark *
hv_scenario_get_bookmarks (const HvScenario *self, guint *count)
{
  *count = self->bookmark_count;
  return self->bookmarks;
}

const char *
hv_scenario_get_name (const HvScenario *self)
{
  return self->name;
}

const char *
hv_scenario_get_notes (const HvScenario *self)
{
  return self->notes;
}

const HvParams *
hv_scenario_get_params (const HvScenario *self)
{
  return &self->params;
}

const HvUnitTable *
hv_scenario_get_units (const HvScenario *self)
{
  return &self->units;
}

HvSharedMap *
hv_scenario_get_map (const HvScenario *self)
{
  return self->map;
}

const HvSetup *
hv_scenario_get_setup (HvScenario *self)
{
  pthread_mutex_lock (&self->building);
  if (self->setup == NULL)
    self->setup =
        hv_setup_new (hv_shared_map_get_built (self->map), &self->units, &self->params, 0);
  if (self->setup == NULL)
    g_error ("No memory for the scenario");
  pthread_mutex_unlock (&self->building);
  return self->setup;
}

gboolean
hv_scenario_fights_alike (const HvScenario *a, const HvScenario *b)
{
  return memcmp (&a->params, &b->params, sizeof a->params) == 0
         && memcmp (&a->units, &b->units, sizeof a->units) == 0
         && hv_shared_map_equal (a->map, b->map) && a->fork.step == b->fork.step
         && a->fork.seed == b->fork.seed;
}

static gboolean
bookmark_equal (const HvBookmark *a, const HvBookmark *b)
{
  return g_str_equal (a->caption, b->caption) && a->seed == b->seed && a->step == b->step
         && a->x == b->x && a->y == b->y && a->distance == b->distance && a->bearing == b->bearing
         && a->pitch == b->pitch;
}

gboolean
hv_scenario_equal (const HvScenario *a, const HvScenario *b)
{
  if (a->bookmark_count != b->bookmark_count)
    return FALSE;
  for (guint i = 0; i < a->bookmark_count; i++)
    if (!bookmark_equal (&a->bookmarks[i], &b->bookmarks[i]))
      return FALSE;
  return g_str_equal (a->name, b->name) && g_str_equal (a->notes, b->notes)
         && hv_scenario_fights_alike (a, b);
}
