#include "engine/world.h"

#include "engine/random.h"

#include <stdlib.h>
#include <string.h>

HvWorld *
hv_world_copy (const HvWorld *world)
{
  HvWorld *copy = malloc (hv_world_size (world));

  return copy != NULL ? memcpy (copy, world, hv_world_size (world)) : NULL;
}

void
hv_world_free (HvWorld *world)
{
  free (world);
}

int32_t
hv_world_find_id (const HvWorld *world, int32_t id)
{
  int32_t low = 0, high = world->unit_count;

  while (low < high)
    {
      int32_t middle = (low + high) / 2;

      if (world->units[middle].id < id)
        low = middle + 1;
      else
        high = middle;
    }
  return low < world->unit_count && world->units[low].id == id ? low : HV_NONE;
}

/* Each part of the world is an unpadded run of integers of one width, so a field added to it is
 * hashed without further ado. Reading values, not bytes, keeps the hash the same on any machine.
 * Each fold is a bijection, so changing any one value changes the hash. */
static uint64_t
fold (uint64_t hash, uint64_t value)
{
  hash = (hash ^ value) * 0x9e3779b97f4a7c15U;
  return hash ^ (hash >> 29);
}

static uint64_t
fold_narrow (uint64_t hash, const void *part, size_t size)
{
  for (size_t offset = 0; offset < size; offset += sizeof (uint32_t))
    {
      uint32_t value;

      memcpy (&value, (const char *) part + offset, sizeof value);
      hash = fold (hash, value);
    }
  return hash;
}

static uint64_t
fold_wide (uint64_t hash, const void *part, size_t size)
{
  for (size_t offset = 0; offset < size; offset += sizeof (uint64_t))
    {
      uint64_t value;

      memcpy (&value, (const char *) part + offset, sizeof value);
      hash = fold (hash, value);
    }
  return hash;
}

/* A slot number depends on the slots kept spare before it; an ID does not. */
static void
name_by_id (const HvWorld *world, int32_t *slot)
{
  if (*slot >= 0 && *slot < world->unit_count)
    *slot = world->units[*slot].id;
}

static uint64_t
fold_options (uint64_t hash, const HvWorld *world, const void *parts,
              HvOptionPart (*locate) (HvOption))
{
  for (int option = 0; world->options_on >> option != 0; option++)
    if (hv_world_has_option (world, option))
      hash =
          fold_narrow (hash, (const char *) parts + locate (option).offset, locate (option).size);
  return hash;
}

/* Engineers come only with the rule of forts, so their count of shots is part of its state. */
static uint64_t
fold_force (uint64_t hash, const HvWorld *world, HvForce force)
{
  for (int store = 0; store < HV_STORE_COUNT; store++)
    name_by_id (world, &force.sites[store]);
  name_by_id (world, &force.headquarters);
  hash = fold_narrow (hash, &force, offsetof (HvForce, shots_by_type[HV_ENGINEER]));
  if (hv_world_has_option (world, HV_OPTION_FORTS))
    hash = fold (hash, (uint32_t) force.shots_by_type[HV_ENGINEER]);
  return fold_narrow (hash, (const char *) &force + offsetof (HvForce, steps_without_ammo),
                      sizeof force - offsetof (HvForce, steps_without_ammo));
}

static uint64_t
fold_crossing (uint64_t hash, const HvWorld *world, HvCrossing crossing)
{
  name_by_id (world, &crossing.holder);
  for (int member = 0; member < HV_WORK_PARTY; member++)
    name_by_id (world, &crossing.party[member]);
  return fold_narrow (hash, &crossing, sizeof crossing);
}

static uint64_t
fold_unit (uint64_t hash, const HvWorld *world, HvUnit unit)
{
  name_by_id (world, &unit.target);
  name_by_id (world, &unit.killed_by);
  name_by_id (world, &unit.destination);
  hash = fold_narrow (hash, &unit, offsetof (HvUnit, options));
  return fold_options (hash, world, &unit.options, hv_option_unit_part);
}

static uint64_t
fold_shot (uint64_t hash, const HvWorld *world, HvShot shot)
{
  name_by_id (world, &shot.shooter);
  name_by_id (world, &shot.target);
  return fold_narrow (hash, &shot, sizeof shot);
}

uint64_t
hv_world_hash (const HvWorld *world)
{
  uint64_t hash = fold_wide (0, world, offsetof (HvWorld, step));

  hash = fold_narrow (hash, (const char *) world + offsetof (HvWorld, step),
                      offsetof (HvWorld, forces) - offsetof (HvWorld, step));
  for (int side = 0; side < HV_SIDE_COUNT; side++)
    hash = fold_force (hash, world, world->forces[side]);
  for (int32_t crossing = 0; crossing < world->crossing_count; crossing++)
    hash = fold_crossing (hash, world, world->crossings[crossing]);
  for (int32_t slot = 0; slot < world->unit_count; slot++)
    if (world->units[slot].life != HV_ABSENT)
      hash = fold_unit (hash, world, world->units[slot]);
  for (int32_t shot = 0; shot < world->shot_count; shot++)
    hash = fold_shot (hash, world, hv_world_shots (world)[shot]);
  return hv_mix (fold_options (hash, world, &world->options, hv_option_world_part), 0);
}
