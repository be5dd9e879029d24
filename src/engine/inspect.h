/* Answers about one moment of a battle, for panels, files and the scene. They read a snapshot and
 * change nothing, so that no rule need be repeated outside the engine.
 * Members ending in _pct are thousandths of a percent. */
#pragma once

#include "engine/battle.h"

#define HV_UNIT_NAME_SIZE 48

typedef struct
{
  int32_t day;           /* from 1 */
  int32_t second_of_day; /* on the daylight clock, 0 to 86399 */
  int32_t daylight;      /* 0 in full night to HV_MILLI */
} HvClock;

HvClock hv_clock_at (const HvParams *params, int32_t step);

typedef enum
{
  HV_FIRE_UNARMED,
  HV_FIRE_ENGAGING,
  HV_FIRE_REORGANIZING,
  HV_FIRE_NO_AMMO,
  HV_FIRE_ON_THE_GROUND,
  HV_FIRE_NO_CONTACTS,
  HV_FIRE_NONE_ELIGIBLE,
  HV_FIRE_OUT_OF_RANGE,
  HV_FIRE_NO_LINE_OF_SIGHT,
  HV_FIRE_FRIENDS_TOO_CLOSE,
  HV_FIRE_AIMING,
  HV_FIRE_STATE_COUNT
} HvFireState;

typedef enum
{
  HV_FOOTPRINT_NONE,
  HV_FOOTPRINT_FIXED,
  HV_FOOTPRINT_LIVE,
  HV_FOOTPRINT_PUSHABLE,
  HV_FOOTPRINT_COUNT
} HvFootprint;

typedef enum
{
  HV_SUPPLY_NOT_NEEDED, /* aircraft, trucks and infrastructure */
  HV_SUPPLY_CONNECTED,
  HV_SUPPLY_OUT_OF_REACH,
  HV_SUPPLY_EMPTY,
  HV_SUPPLY_CUT,
  HV_SUPPLY_STATE_COUNT
} HvSupplyState;

typedef enum
{
  HV_PHASE_PREPARATION,
  HV_PHASE_APPROACH,
  HV_PHASE_CROSSING,
  HV_PHASE_BRIDGEHEAD,
  HV_PHASE_ASSAULT,
  HV_PHASE_CONSOLIDATION,
  HV_PHASE_ENDED,
  HV_PHASE_COUNT
} HvPhase;

typedef enum
{
  HV_CROSSING_OPEN,
  HV_CROSSING_FLOODED,
  HV_CROSSING_PRESERVED,   /* the policy forbids demolition */
  HV_CROSSING_LAST_BRIDGE, /* the cautious policy spares it */
  HV_CROSSING_NO_CHARGES,
  HV_CROSSING_DECIDING,
  HV_CROSSING_FRIENDLY_TRAFFIC,
  HV_CROSSING_TEMPORARY,
  HV_CROSSING_FALLEN,
  HV_CROSSING_BUILDING,
  HV_CROSSING_RESTORING,
  HV_CROSSING_WORK_PAUSED,
  HV_CROSSING_STATE_COUNT
} HvCrossingState;

/* In these, `help` is a sentence that says why. */
extern const HvName hv_status_names[HV_STATUS_COUNT];
extern const HvName hv_fire_state_names[HV_FIRE_STATE_COUNT];
extern const HvName hv_footprint_names[HV_FOOTPRINT_COUNT];
extern const HvName hv_supply_state_names[HV_SUPPLY_STATE_COUNT];
extern const HvName hv_phase_names[HV_PHASE_COUNT];
extern const HvName hv_crossing_state_names[HV_CROSSING_STATE_COUNT];
extern const HvName hv_village_state_names[HV_VILLAGE_STATE_COUNT];
extern const HvName hv_task_names[HV_TASK_COUNT];
extern const HvName hv_store_names[HV_STORE_COUNT];
extern const HvName hv_work_names[HV_WORK_RESTORATION + 1];
extern const HvName hv_weapon_names[HV_WEAPON_MISSILE + 1];

/* Writes the ID as files give it, side-type-wave-number: "attacker-tank-0-3". Returns `name`. */
const char *hv_unit_name (const HvUnit *unit, char name[HV_UNIT_NAME_SIZE]);

typedef struct
{
  HvStatus status;
  HvFireState fire;
  HvFootprint footprint;
  HvSupplyState supply;
  int32_t supplier; /* the slot of the point that it can draw on, or HV_NONE */
  HvGround ground;
  int32_t health_pct, suppression_pct, cohesion_pct, protection_pct;
  int32_t ammo_pct, fuel_pct;    /* HV_NONE if it carries none */
  HvStock cargo, cargo_capacity; /* trucks only */
  int32_t range, min_range;
  bool is_under_fire, is_suppressed, is_pinned, is_reorganizing;
} HvUnitReport;

/* For a unit that has entered. */
HvUnitReport hv_unit_report (const HvSetup *setup, const HvWorld *world, int32_t slot);

/* Whether a side (or HV_NONE, the observer) sees the unit, wreck or ruin in that slot. */
bool hv_unit_is_visible_to (const HvSetup *setup, const HvWorld *world, int32_t slot, int viewer);

/* How far a store reaches; 0 for the railhead. */
int32_t hv_store_radius (HvStore store);

typedef struct
{
  int32_t strength_pct, ammo_pct;
  int32_t alive[HV_UNIT_TYPE_COUNT], entered[HV_UNIT_TYPE_COUNT];
  int32_t waiting[HV_UNIT_TYPE_COUNT]; /* reinforcements still to come */
  int32_t waves_left;
  int32_t suppressed, reorganizing;
  int32_t contacts;       /* enemies that it sees */
  int32_t next_convoy_in; /* steps; HV_NONE if no more will come */
  int32_t trucks_outbound, trucks_returning;
  int32_t connected, needing_supply; /* ground combat units */
  bool has_relay;                    /* its forward point is now the south-bank relay */
  HvStock forward_stock;             /* at the point that is furthest forward */
} HvSideReport;

/* Stocks and kits are read straight from the world's ledgers and forces. */
HvSideReport hv_side_report (const HvSetup *setup, const HvWorld *world, HvSide side);
int32_t hv_strength_pct (const HvSetup *setup, const HvWorld *world, HvSide side);
int32_t hv_ammo_pct (const HvWorld *world, HvSide side);
int32_t hv_capture_pct (const HvWorld *world);

typedef struct
{
  HvCrossingState state;
  bool is_open, is_damaged;
  int32_t health_pct;
  HvWorkKind work;
  int32_t work_side;    /* or HV_NONE */
  int32_t progress_pct; /* of the work, or of the decision to demolish */
  int32_t queue_length;
} HvCrossingReport;

/* As a side knows it, without the enemy's work, plans or traffic; or the observer, HV_NONE. */
HvCrossingReport hv_crossing_report (const HvSetup *setup, const HvWorld *world, int32_t crossing,
                                     int viewer);

/* The attacker wins when all four hold at once. */
typedef struct
{
  bool village_captured, point_stands, stock_delivered, point_stocked;
} HvVictoryConditions;

HvVictoryConditions hv_victory_conditions (const HvWorld *world);

/* How much of the security time the bridgehead has been held for. */
int32_t hv_security_pct (const HvSetup *setup, const HvWorld *world);

HvPhase hv_phase (const HvSetup *setup, const HvWorld *world);

/* Pushable wrecks that the viewer sees. */
int32_t hv_visible_wrecks (const HvSetup *setup, const HvWorld *world, int viewer);

typedef enum
{
  HV_LEVEL_GOOD,
  HV_LEVEL_LOW,
  HV_LEVEL_CRITICAL,
} HvLevel;

/* The thresholds behind green, amber and red. */
HvLevel hv_depot_level (HvStock stock);
HvLevel hv_forward_level (HvStock stock);
HvLevel hv_ammo_level (int32_t ammo_pct);
HvLevel hv_bar_level (int32_t value_pct);
