#include "study/scenario.h"

#include <pthread.h>
#include <stdatomic.h>
#include <stddef.h>
#include <string.h>

/* Text and bookmarks are shared between a scenario and those made from it, since a study may have
 * thousands. TSan can see into these counts, as it cannot into GLib's. */
typedef struct
{
  atomic_int references;
  _Alignas(max_align_t) char data[];
} Shared;

struct HvScenario
{
  atomic_int references;
  Shared *name, *notes, *bookmarks;
  HvParams params;
  HvUnitTable units;
  HvSharedMap *map;
  guint bookmark_count;
  HvFork fork;

  pthread_mutex_t building;
  HvSetup *setup;
};

G_DEFINE_BOXED_TYPE (HvScenario, hv_scenario, hv_scenario_ref, hv_scenario_unref)

/* `kept` itself if `data` lies in it, and otherwise a copy. */
static Shared *
share (Shared *kept, const void *data, gsize size)
{
  if (kept != NULL && data == kept->data)
    {
      atomic_fetch_add (&kept->references, 1);
      return kept;
    }

  Shared *copy = g_malloc (sizeof *copy + size);

  atomic_init (&copy->references, 1);
  if (size > 0)
    memcpy (copy->data, data, size);
  return copy;
}

static Shared *
share_text (Shared *kept, const char *text)
{
  if (text == NULL)
    text = "";
  return share (kept, text, kept != NULL && text == kept->data ? 0 : strlen (text) + 1);
}

static void
release (Shared *shared)
{
  if (atomic_fetch_sub (&shared->references, 1) == 1)
    g_free (shared);
}

HvScenario *
hv_scenario_derive (const HvScenario *base, const char *name, const char *notes,
                    const HvParams *params, HvSharedMap *map, const HvUnitTable *units)
{
  HvScenario *self = g_new0 (HvScenario, 1);

  atomic_init (&self->references, 1);
  self->name = share_text (base->name, name);
  self->notes = share_text (base->notes, notes);
  self->bookmarks =
      share (base->bookmarks, base->bookmarks != NULL ? base->bookmarks->data : NULL, 0);
  self->bookmark_count = base->bookmark_count;
  self->params = *params;
  self->units = *units;
  self->map = hv_shared_map_ref (map);
  pthread_mutex_init (&self->building, NULL);
  return self;
}

HvScenario *
hv_scenario_new (const char *name, const char *notes, const HvParams *params, HvSharedMap *map,
                 const HvUnitTable *units)
{
  static const HvScenario blank;

  return hv_scenario_derive (&blank, name, notes, params, map, units);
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
  release (self->name);
  release (self->notes);
  release (self->bookmarks);
  g_free (self);
}

HvScenario *
hv_scenario_with_params (const HvScenario *self, const HvParams *params)
{
  return hv_scenario_derive (self, self->name->data, self->notes->data, params, self->map,
                             &self->units);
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
  return hv_scenario_derive (self, self->name->data, self->notes->data, &self->params, map,
                             &self->units);
}

HvScenario *
hv_scenario_with_text (const HvScenario *self, const char *name, const char *notes)
{
  return hv_scenario_derive (self, name, notes, &self->params, self->map, &self->units);
}

HvScenario *
hv_scenario_with_bookmarks (const HvScenario *self, const HvBookmark *bookmarks, guint count)
{
  HvScenario *marked = hv_scenario_with_params (self, &self->params);

  release (marked->bookmarks);
  marked->bookmarks = share (self->bookmarks, bookmarks, count * sizeof *bookmarks);
  marked->bookmark_count = count;
  return marked;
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
  return (const HvBookmark *) self->bookmarks->data;
}

const char *
hv_scenario_get_name (const HvScenario *self)
{
  return self->name->data;
}

const char *
hv_scenario_get_notes (const HvScenario *self)
{
  return self->notes->data;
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

static gboolean
text_equal (const Shared *a, const Shared *b)
{
  return a == b || g_str_equal (a->data, b->data);
}

gboolean
hv_scenario_equal (const HvScenario *a, const HvScenario *b)
{
  guint count, other_count;
  const HvBookmark *bookmarks = hv_scenario_get_bookmarks (a, &count);
  const HvBookmark *others = hv_scenario_get_bookmarks (b, &other_count);

  if (count != other_count || !hv_scenario_fights_alike (a, b))
    return FALSE;
  for (guint i = 0; i < count && bookmarks != others; i++)
    if (!bookmark_equal (&bookmarks[i], &others[i]))
      return FALSE;
  return text_equal (a->name, b->name) && text_equal (a->notes, b->notes);
}

HvBattle *
hv_scenario_new_battle (HvScenario *self, HvBattleFlags flags)
{
  HvBattle *battle = hv_battle_new (hv_scenario_get_setup (self), flags);

  if (battle == NULL)
    g_error ("No memory for the battle");
  return battle;
}
