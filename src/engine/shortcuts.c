#include "engine/scan.h"

#include <stdlib.h>
#include <string.h>

static size_t
bitset_bytes (const HvShortcuts *shortcuts)
{
  int32_t bitsets = HV_SET_COUNT + shortcuts->columns + 1 + shortcuts->rows + 1
                    + HV_TIMER_COUNT * HV_AGENDA_STEPS;

  return (size_t) bitsets * (size_t) shortcuts->words * sizeof (uint64_t);
}

static void
confine_set (HvShortcuts *shortcuts, int set, int32_t first_slot, int32_t end_slot)
{
  shortcuts->first_word[set] = first_slot / HV_WORD_BITS;
  shortcuts->end_word[set] = (end_slot + HV_WORD_BITS - 1) / HV_WORD_BITS;
}

/* Engineers come after every other type, so only a side that has some needs the longer scan. */
static int32_t
end_of_type_or_engineers (const int32_t *first, HvUnitType type)
{
  return first[HV_ENGINEER + 1] > first[HV_ENGINEER] ? first[HV_ENGINEER + 1] : first[type + 1];
}

/* Slots are in order of side and type, so most sets lie within a few words. */
static void
confine_sets (HvShortcuts *shortcuts, const HvSetup *setup)
{
  confine_set (shortcuts, HV_SET_HULLS, 0, setup->start->unit_count);
  confine_set (shortcuts, HV_SET_DRIVING, 0,
               end_of_type_or_engineers (setup->first_slot[HV_DEFENDER], HV_CONVOY_TRUCK));
  confine_set (shortcuts, HV_SET_FLYING, setup->first_slot[HV_ATTACKER][HV_DRONE],
               setup->first_slot[HV_DEFENDER][HV_AIRCRAFT + 1]);
  for (int side = 0; side < HV_SIDE_COUNT; side++)
    {
      const int32_t *first = setup->first_slot[side];

      confine_set (shortcuts, HV_SET_IN_PLAY + side, first[0], first[HV_UNIT_TYPE_COUNT]);
      confine_set (shortcuts, HV_SET_SEEN + side, first[0], first[HV_UNIT_TYPE_COUNT]);
      confine_set (shortcuts, HV_SET_FIGHTERS + side, first[0],
                   end_of_type_or_engineers (first, HV_ANTI_AIR));
    }
}

HvShortcuts *
hv_shortcuts_new (const HvSetup *setup)
{
  HvShortcuts *shortcuts = calloc (1, sizeof *shortcuts);
  int32_t slots = setup->start->unit_count;

  if (shortcuts == NULL)
    return NULL;
  shortcuts->words = (slots + HV_WORD_BITS - 1) / HV_WORD_BITS;
  shortcuts->columns = (HV_MAP_UNITS (setup->map->spec.width) >> HV_STRIP_BITS) + 1;
  shortcuts->rows = (HV_MAP_UNITS (setup->map->spec.height) >> HV_STRIP_BITS) + 1;
  shortcuts->members = malloc (bitset_bytes (shortcuts));
  shortcuts->neighbours = calloc ((size_t) slots, sizeof *shortcuts->neighbours);
  shortcuts->spotters = calloc ((size_t) slots, sizeof *shortcuts->spotters);
  if (!shortcuts->members || !shortcuts->neighbours || !shortcuts->spotters)
    {
      hv_shortcuts_free (shortcuts);
      return NULL;
    }
  confine_sets (shortcuts, setup);
  shortcuts->west_of = hv_bitset_at (shortcuts, shortcuts->members, HV_SET_COUNT);
  shortcuts->south_of = hv_bitset_at (shortcuts, shortcuts->west_of, shortcuts->columns + 1);
  shortcuts->agendas = hv_bitset_at (shortcuts, shortcuts->south_of, shortcuts->rows + 1);
  return shortcuts;
}

void
hv_shortcuts_free (HvShortcuts *shortcuts)
{
  if (shortcuts == NULL)
    return;
  free (shortcuts->members);
  free (shortcuts->neighbours);
  free (shortcuts->spotters);
  free (shortcuts);
}

/* Moves a slot between two strips, in either direction. */
static void
flip_between (HvShortcuts *shortcuts, uint64_t *bitsets, int32_t slot, int32_t from, int32_t to)
{
  for (int32_t strip = hv_min (from, to) + 1; strip <= hv_max (from, to); strip++)
    hv_bitset_flip (hv_bitset_at (shortcuts, bitsets, strip), slot);
}

static void
index_unit (HvShortcuts *shortcuts, const HvUnit *unit, int32_t slot)
{
  flip_between (shortcuts, shortcuts->west_of, slot, unit->at.x >> HV_STRIP_BITS,
                shortcuts->columns);
  flip_between (shortcuts, shortcuts->south_of, slot, unit->at.y >> HV_STRIP_BITS, shortcuts->rows);
  shortcuts->neighbours[slot].count = HV_NONE;
  shortcuts->spotters[slot] = HV_NONE;
}

void
hv_shortcuts_add (HvBattle *battle, const HvUnit *unit)
{
  const HvSetup *setup = battle->setup;
  int32_t reach = 2 * setup->widest_hull + HV_THINK_PERIOD * 2 * setup->fastest_hull;

  index_unit (battle->shortcuts, unit, hv_slot (battle, unit));
  HV_EACH_NEAR (driver, battle, HV_SET_DRIVING, unit->at, reach)
    battle->shortcuts->neighbours[hv_slot (battle, driver)].count = HV_NONE;
}

void
hv_shortcuts_move (HvBattle *battle, const HvUnit *unit, HvPoint to)
{
  HvShortcuts *shortcuts = battle->shortcuts;
  int32_t slot = hv_slot (battle, unit);

  flip_between (shortcuts, shortcuts->west_of, slot, unit->at.x >> HV_STRIP_BITS,
                to.x >> HV_STRIP_BITS);
  flip_between (shortcuts, shortcuts->south_of, slot, unit->at.y >> HV_STRIP_BITS,
                to.y >> HV_STRIP_BITS);
}

/* Sight lines stay: they depend on the map alone. */
void
hv_shortcuts_rebuild (HvBattle *battle)
{
  HvShortcuts *shortcuts = battle->shortcuts;

  memset (shortcuts->members, 0, bitset_bytes (shortcuts));
  for (int32_t slot = 0; slot < battle->world->unit_count; slot++)
    {
      HvUnit *unit = &battle->world->units[slot];

      if (unit->life == HV_ABSENT)
        continue;
      index_unit (shortcuts, unit, slot);
      for (int set = 0; set < HV_SET_COUNT; set++)
        if (hv_unit_is_in (unit, set))
          hv_bitset_flip (hv_bitset_at (shortcuts, shortcuts->members, set), slot);
      for (int timer = 0; timer < HV_TIMER_COUNT; timer++)
        hv_unit_set_timer (battle, unit, timer, hv_deadline (unit, timer));
    }
}
