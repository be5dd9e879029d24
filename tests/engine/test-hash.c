/* The state hash covers all that a battle can change, and nothing else. */
#define TOPIC "hash"
#include "engine/promise.h"

/* A scene with living units, a wreck, spare slots and a shot in flight. */
static void
start_a_busy_scene (Stage *stage)
{
  stage_arm (stage, HV_ATTACKER, HV_LAUNCHER, 60)->shot_speed = 20000;
  stage_watch (stage, HV_ATTACKER);
  stage->attacker->infantry = stage->attacker->trucks = stage->defender->drones = 1;
  stage->attacker->depot_stock = 500;
  stage_start (stage);
  stage_put (stage, HV_ATTACKER, HV_LAUNCHER, FIELD);
  stage_put (stage, HV_DEFENDER, HV_TANK, beside (FIELD, 40, 0));
  stage_destroy (stage, stage_put (stage, HV_DEFENDER, HV_IFV, VILLAGE));
  assert_comes (stage, HV_EVENT_SHOT, 5);
  g_assert_cmpint (stage->world->shot_count, ==, 1);
}

static bool
lies_in (const void *byte, const void *from, const void *to)
{
  return byte >= from && byte < to;
}

static bool
is_of_a_rule_that_is_on (const HvWorld *world, const void *byte, const void *parts,
                         HvOptionPart (*locate) (HvOption))
{
  for (int option = 0; option < HV_OPTION_COUNT; option++)
    {
      const char *part = (const char *) parts + locate (option).offset;

      if (lies_in (byte, part, part + locate (option).size))
        return hv_world_has_option (world, option);
    }
  g_assert_not_reached ();
}

/* The block's shape is fixed, and its unused slots and rules mean nothing. */
static bool
is_state (const HvWorld *world, const void *byte)
{
  const HvShot *shots = hv_world_shots (world);

  if (lies_in (byte, world->units, shots))
    {
      const HvUnit *unit =
          &world->units[((const char *) byte - (const char *) world->units) / sizeof (HvUnit)];

      return unit->life != HV_ABSENT
             && (!lies_in (byte, &unit->options, &unit->options + 1)
                 || is_of_a_rule_that_is_on (world, byte, &unit->options, hv_option_unit_part));
    }
  if (lies_in (byte, &world->options, &world->options + 1))
    return is_of_a_rule_that_is_on (world, byte, &world->options, hv_option_world_part);
  for (int side = 0; side < HV_SIDE_COUNT; side++)
    if (byte == &world->forces[side].shots_by_type[HV_ENGINEER])
      return hv_world_has_option (world, HV_OPTION_FORTS);
  return lies_in (byte, world, world->crossings + world->crossing_count)
         || lies_in (byte, shots, shots + world->shot_count);
}

static bool
is_life_of_a_spare (const HvWorld *world, const void *word)
{
  for (const HvUnit *unit = world->units; unit < world->units + world->unit_count; unit++)
    if (word == &unit->life)
      return unit->life == HV_ABSENT;
  return false;
}

static void
disturb_every_word (HvWorld *world)
{
  const uint64_t hash = hv_world_hash (world);

  for (size_t offset = 0; offset < hv_world_size (world); offset += sizeof (uint32_t))
    {
      char *word = (char *) world + offset;
      bool should_move = is_state (world, word) || is_life_of_a_spare (world, word);
      uint32_t value;

      if (lies_in (word, &world->options_on, world->units))
        continue;
      memcpy (&value, word, sizeof value);
      memcpy (word, &(uint32_t){ value + 1 }, sizeof value);
      if ((hv_world_hash (world) != hash) != should_move)
        g_error ("The word at %zu %s the hash", offset, should_move ? "does not move" : "moves");
      memcpy (word, &value, sizeof value);
    }
  g_assert_cmphex (hv_world_hash (world), ==, hash);
}

PROMISE (every_word_of_state_moves_it_and_no_other_word_does)
{
  stage->spares = 2;
  start_a_busy_scene (stage);
  disturb_every_word (stage->world);
}

PROMISE (the_state_of_an_optional_rule_moves_it_only_while_that_rule_is_on)
{
  stage->spares = 1;
  start_a_busy_scene (stage);
  for (int option = 0; option < HV_OPTION_COUNT; option++)
    {
      stage->world->options_on = 1 << option;
      disturb_every_word (stage->world);
    }
}

PROMISE (the_number_of_spare_slots_does_not_move_it)
{
  stage->spares = 1;
  start_a_busy_scene (stage);
  stage_run (stage, HV_SECONDS (30));
  uint64_t hash = hv_world_hash (stage->world);

  stage->spares = 40;
  start_a_busy_scene (stage);
  stage_run (stage, HV_SECONDS (30));
  g_assert_cmphex (hv_world_hash (stage->world), ==, hash);
}

#if __has_builtin(__builtin_clear_padding)
#define assert_unpadded(Type)                                                                      \
  G_STMT_START                                                                                     \
  {                                                                                                \
    Type part;                                                                                     \
    memset (&part, 0xff, sizeof part);                                                             \
    __builtin_clear_padding (&part);                                                               \
    g_assert_null (memchr (&part, 0, sizeof part));                                                \
  }                                                                                                \
  G_STMT_END
#else
#define assert_unpadded(Type) g_test_skip ("This compiler cannot say where " #Type " is padded")
#endif

PROMISE (no_part_of_the_world_has_padding)
{
  assert_unpadded (HvTally);
  assert_unpadded (HvLedger);
  assert_unpadded (HvObjective);
  assert_unpadded (HvForce);
  assert_unpadded (HvCrossing);
  assert_unpadded (HvUnit);
  assert_unpadded (HvWorldOptions);
  assert_unpadded (HvShot);
  assert_unpadded (HvParams);
}

PROMISE (no_padding_lies_between_the_parts_of_the_world)
{
  const size_t counters = 4;

  g_assert_cmpuint (offsetof (HvWorld, options), ==,
                    sizeof (HvTally) + sizeof (HvObjective)
                        + HV_SIDE_COUNT * (sizeof (HvLedger) + sizeof (HvForce))
                        + HV_MAX_CROSSINGS * sizeof (HvCrossing) + counters * sizeof (int32_t));
}
