#include "odds/force-set.h"

#include <string.h>

#define FIRST_CAPACITY 64

static int32_t *
find_place (const HvOddsForceSet *set, const HvOddsForce *force)
{
  uint64_t words[sizeof *force / sizeof (uint64_t)], hash = 0;
  uint32_t mask = 2 * (uint32_t) set->capacity - 1;

  memcpy (words, force, sizeof words);
  for (size_t word = 0; word < sizeof words / sizeof *words; word++)
    hash = (hash ^ words[word] ^ hash >> 31) * 0x9e3779b97f4a7c15U;
  for (uint32_t place = (uint32_t) (hash >> 32);; place++)
    {
      int32_t *entry = &set->index[place & mask];

      if (*entry == 0 || memcmp (&set->forces[*entry - 1], force, sizeof *force) == 0)
        return entry;
    }
}

static void
grow (HvOddsForceSet *set, HvOddsWorkspace *space)
{
  HvOddsForceSet larger = { .count = set->count,
                            .capacity = set->capacity > 0 ? 4 * set->capacity : FIRST_CAPACITY };

  larger.forces = hv_odds_allocate (space, (size_t) larger.capacity, sizeof *larger.forces);
  larger.index = hv_odds_allocate (space, 2 * (size_t) larger.capacity, sizeof *larger.index);
  for (int32_t number = 0; number < set->count; number++)
    {
      larger.forces[number] = set->forces[number];
      *find_place (&larger, &set->forces[number]) = number + 1;
    }
  *set = larger;
}

int32_t
hv_odds_force_set_add (HvOddsForceSet *set, HvOddsWorkspace *space, const HvOddsForce *force)
{
  if (set->count == set->capacity)
    grow (set, space);

  int32_t *place = find_place (set, force);
  if (*place == 0)
    {
      set->forces[set->count] = *force;
      *place = ++set->count;
    }
  return *place - 1;
}
