/* A stage for small scenes: a flat map and plain unit statistics, so that no test of a rule
 * depends on the shipped data. Change a stage's settings, start it, put units on it, and run it.
 *
 * It begins bare: no forces, stock, kits or ending, no night, and units that are blind and cannot
 * reach anything with their weapons. Every step is taken under HV_BATTLE_CHECK. */
#pragma once

#include "engine/context.h"
#include "engine/inspect.h"

#include <glib.h>

#define AT(x, y) ((HvPoint){ HV_MAP_UNITS (x), HV_MAP_UNITS (y) })

/* The least step of a length, a stock or a level: what takes a value over a boundary. */
#define HAIR 1

/* The river runs along y = 200 and is 16 wide. From west to east, at x = 30, 130, 200, 270, 370: */
enum
{
  WEST_FORD,
  WEST_BRIDGE,
  FOOT_FORD,
  EAST_BRIDGE,
  EAST_FORD,
  STAGE_CROSSING_COUNT
};

#define BRIDGEHEAD AT (100, 265)
#define VILLAGE AT (200, 285)
#define VILLAGE_RADIUS HV_MAP_UNITS (20)

/* Level open ground, with nothing for 60 units to its north or east. */
#define FIELD AT (20, 50)

typedef struct
{
  /* Settings, which stage_start () reads. */
  HvMapSpec spec;
  HvUnitTable units;
  HvParams params;
  HvGeneralParams *general; /* these three point into `params` */
  HvSideParams *attacker, *defender;
  HvSetupFlags setup_flags;
  HvBattleFlags battle_flags;
  int spares; /* slots of each type and side for stage_put () */

  /* The running scene. */
  HvMap *map;
  HvSetup *setup;
  HvBattle *battle;
  HvWorld *world;
  GArray *events; /* every HvEvent since the start */
} Stage;

Stage *stage_new (void);
void stage_free (Stage *stage);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (Stage, stage_free)

/* Gives a side's type a weapon with that range in map units. Unless its overrides are then changed,
 * it fires about once a second, always hits, and does a tenth of a unit's health. */
HvUnitStats *stage_arm (Stage *stage, HvSide side, HvUnitType type, int range);

/* Makes the side's railhead a watchtower that sees the whole map. */
void stage_watch (Stage *stage, HvSide side);

/* Starts at step 0, with the structures and whatever forces the parameters name. Starting again
 * drops the old scene and its units. */
void stage_start (Stage *stage);

/* These fail the test if an invariant breaks. */
void stage_run (Stage *stage, int steps);
void stage_run_to (Stage *stage, int step);

/* Runs to the next event of that kind and returns it; one with step HV_NONE if none comes. */
HvEvent stage_await (Stage *stage, HvEventKind kind, int most_steps);

int stage_count (const Stage *stage, HvEventKind kind);

/* Enters a unit exactly there, without orders: it stands, and fires if it can. */
HvUnit *stage_put (Stage *stage, HvSide side, HvUnitType type, HvPoint at);

/* The same, with the orders that one of the starting force would have. */
HvUnit *stage_send (Stage *stage, HvSide side, HvUnitType type, HvPoint at);

/* The side's nth unit of that type, in ID order, and the structure that holds a store. */
HvUnit *stage_unit (const Stage *stage, HvSide side, HvUnitType type, int nth);
HvUnit *stage_site (const Stage *stage, HvSide side, HvStore store);

void stage_move (Stage *stage, HvUnit *unit, HvPoint to);
void stage_destroy (Stage *stage, HvUnit *unit);

/* Both set a level that does not drift back. */
void stage_hold_suppression (Stage *stage, HvUnit *unit, int32_t suppression);
void stage_hold_cohesion (Stage *stage, HvUnit *unit, int32_t cohesion);

/* Leaves a store with that much, and the books in balance. The rail reserve makes up any lack. */
void stage_set_stock (Stage *stage, HvSide side, HvStore store, HvStock stock);
HvStock stage_stock (const Stage *stage, HvSide side, HvStore store);

/* Holds the bridgehead with two squads until it has its point, and returns that. */
HvUnit *stage_establish_bridgehead (Stage *stage);

HvUnitReport stage_report (const Stage *stage, const HvUnit *unit);

static inline HvPoint
east_of (HvPoint at, int32_t distance)
{
  return (HvPoint){ at.x + distance, at.y };
}

static inline HvPoint
north_of (HvPoint at, int32_t distance)
{
  return (HvPoint){ at.x, at.y + distance };
}

/* By whole map units. */
static inline HvPoint
beside (HvPoint at, int east, int north)
{
  return hv_point_add (at, AT (east, north));
}
