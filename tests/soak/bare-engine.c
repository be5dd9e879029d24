/* Prints golden.txt with nothing but the engine and libc, so that any compiler for any
 * little-endian machine can build it. It reads what `test-golden --export` writes. */
#include "engine/battle.h"

#include <inttypes.h>
#include <stdio.h>

static struct
{
  char id[HV_NAME_SIZE];
  HvMapSpec spec;
  HvUnitTable units;
  HvParams params;
} scenario;

int
main (void)
{
  puts ("engine " HV_ENGINE_VERSION);
  while (fread (&scenario, sizeof scenario, 1, stdin) == 1)
    {
      HvMap *map = hv_map_new (&scenario.spec);
      HvSetup *setup = hv_setup_new (map, &scenario.units, &scenario.params, 0);
      HvBattle *battle = hv_battle_new (setup, 0);

      hv_battle_advance (battle, INT32_MAX);
      printf ("%016" PRIx64 " %s\n", hv_world_hash (hv_battle_world (battle)), scenario.id);
      hv_battle_free (battle);
      hv_setup_free (setup);
      hv_map_free (map);
    }
  return 0;
}
