/* All that changes in a battle, in one block without pointers or padding: a snapshot is a copy.
 *
 * Every unit that can ever enter has a slot from the start, in ID order, so a slot number names
 * the same unit throughout a battle. Moments are step numbers. Only the engine writes here;
 * inspect.h turns these fields into what people ask about. */
#pragma once

#include "engine/map-spec.h"
#include "engine/options/state.h"
#include "engine/unit-types.h"

#define HV_DETOUR_POINTS 7
#define HV_WORK_PARTY 2

/* Loads are held as the stock that they cost. */
#define HV_FULL_AMMO ((int32_t) HV_SP (60))
#define HV_FULL_FUEL ((int32_t) HV_SP (20))

#define HV_FULL_CAPTURE 100000000

typedef enum
{
  HV_ABSENT, /* has not entered; the rest of its slot means nothing yet */
  HV_ALIVE,
  HV_DESTROYED,
  HV_DEPARTED, /* a convoy truck that is back at the railhead */
} HvLife;

/* What a unit is doing, or what stops it. */
typedef enum
{
  HV_STATUS_HOLDING,
  HV_STATUS_WAITING_TO_DEPART,
  HV_STATUS_IN_RESERVE,
  HV_STATUS_ADVANCING,
  HV_STATUS_STEERING,
  HV_STATUS_PUSHING,
  HV_STATUS_BLOCKED,
  HV_STATUS_QUEUEING,
  HV_STATUS_WAITING_FOR_CROSSING,
  HV_STATUS_ASSEMBLING,
  HV_STATUS_ENGAGING,
  HV_STATUS_ENGINEERING,
  HV_STATUS_RESUPPLYING,
  HV_STATUS_PINNED,
  HV_STATUS_REORGANIZING,
  HV_STATUS_OUT_OF_FUEL,
  HV_STATUS_IDLE,
  HV_STATUS_LOADING,
  HV_STATUS_DELIVERING,
  HV_STATUS_UNLOADING,
  HV_STATUS_RETURNING,
  HV_STATUS_PATROLLING,
  HV_STATUS_SERVICING,
  HV_STATUS_GROUNDED,
  HV_STATUS_DESTROYED,
  HV_STATUS_AWAITING_ORDERS,
  HV_STATUS_RESTING,
  HV_STATUS_DIGGING_IN,
  HV_STATUS_FORTIFYING,
  HV_STATUS_REDUCING_FORT,
  HV_STATUS_WAITING_FOR_ROAD,
  HV_STATUS_COUNT
} HvStatus;

/* What a unit has been told to do. */
typedef enum
{
  HV_TASK_HOLD,
  HV_TASK_RESERVE,
  HV_TASK_CROSS,
  HV_TASK_SUPPORT_WORK,
  HV_TASK_BRIDGEHEAD,
  HV_TASK_OBJECTIVE,
  HV_TASK_LOAD,
  HV_TASK_DELIVER,
  HV_TASK_UNLOAD,
  HV_TASK_RETURN,
  HV_TASK_SORTIE,
  HV_TASK_SERVICE,
  HV_TASK_POSITION,
  HV_TASK_COUNT
} HvTask;

/* The sets that systems scan. Add a side to those that come in pairs. */
typedef enum
{
  HV_SET_HULLS,                         /* whatever takes up ground: units, wrecks and ruins */
  HV_SET_DRIVING,                       /* on the ground and under way */
  HV_SET_FLYING,                        /* in the air */
  HV_SET_IN_PLAY,                       /* + side: alive, and not parked at the airstrip */
  HV_SET_FIGHTERS = HV_SET_IN_PLAY + 2, /* + side: living ground combat units */
  HV_SET_SEEN = HV_SET_FIGHTERS + 2,    /* + side: its units that are the enemy's contacts */
  HV_SET_COUNT = HV_SET_SEEN + 2
} HvSet;

/* A quantity that drifts at a steady rate: what it was, and when the drift starts. */
typedef struct
{
  int32_t value;
  int32_t since;
} HvDrift;

/* How far a unit has got with its passage of a crossing. */
typedef enum
{
  HV_PASSAGE_NONE,
  HV_PASSAGE_LINING_UP,
  HV_PASSAGE_GOING_OVER,
  HV_PASSAGE_BACKING_OUT,
} HvPassage;

/* The way that a unit is taking. */
typedef struct
{
  HvPoint goal; /* the end of the present leg */
  int32_t leg;  /* how far along its route or patrol; for a truck, the node that it makes for */
  int32_t last_node; /* the node that a truck last left */
  int32_t stand;     /* its place in the zone of its task, or HV_NONE */
  int32_t crossing;  /* the one that it means to use, or HV_NONE */
  int32_t passage;   /* HvPassage */
  int32_t from_bank;
  int32_t permit;       /* the crossing whose span it may be on, or HV_NONE */
  int32_t queued_since; /* when it was first refused the bridge, or HV_NONE */
  int32_t shunned;      /* a crossing (for a truck, a node) that it could not get to or through */
  int32_t shunned_until;
  int32_t chosen_at; /* when it last chose its crossing */
} HvRoute;

/* How a unit is getting on toward its waypoint. */
typedef struct
{
  HvPoint waypoint;
  HvPoint anchor;         /* where it last made real headway */
  int32_t closest;        /* to the waypoint, so far */
  int32_t closest_to_aim; /* to the next point of a detour, or else the waypoint */
  int32_t stalled_steps;  /* of trying without getting nearer its aim */
  int32_t setbacks;       /* stalls since it made headway */
  int32_t swerve;         /* 1 or -1 while it passes something on the left or right, else 0 */
  int32_t was_bumped;     /* something stopped it since it last thought */
  int32_t must_push;      /* its detour leads through a wreck */
  int32_t is_cut_short;   /* its detour had more corners than it can hold */
  int32_t jammed_steps;
  int32_t has_jammed;
  int32_t detour_count;             /* the last point is the next */
  int32_t detour[HV_DETOUR_POINTS]; /* cells; see hv_detour_point () */
} HvProgress;

typedef struct
{
  HvPoint at;
  HvPoint stride; /* movement in one increment */
  int32_t heading;
  int32_t course; /* the heading that it is turning to */
  int32_t speed;  /* per step */
  int32_t fuel;
  int32_t fuel_per_step; /* at that speed */
  int32_t sets;          /* a bit for each HvSet that it is in */
  int32_t type;          /* HvUnitType */
  int32_t side;
  int32_t id; /* from side, type, wave and ordinal */

  int32_t life;   /* HvLife */
  int32_t status; /* HvStatus */
  int32_t task;   /* HvTask */
  int32_t task_until;
  int32_t thought_at, think_at;
  int32_t altitude; /* above the ground */
  int32_t pace;     /* its own share of its type's speed, in thousandths; 0 until it first moves */

  int32_t health; /* thousandths */
  HvDrift suppression, cohesion;
  int32_t ammo;
  int32_t target; /* slot, or HV_NONE */
  int32_t fire_at;
  int32_t fired_at, shelled_at; /* its last shot, and the last impact near it; or HV_NONE */
  int32_t kills;
  int32_t killed_by; /* slot, or HV_NONE */
  int32_t destroyed_at;

  int32_t cargo;       /* a truck's load */
  int32_t destination; /* the slot of a truck's structure, or of an aircraft's quarry */

  HvRoute route;
  HvProgress progress;
  HvUnitOptions options;
} HvUnit;

typedef struct
{
  HvPoint from, aim;
  HvPoint at;     /* a missile's position; other shots are between `from` and `aim` by time */
  int32_t weapon; /* HvWeapon */
  int32_t shooter, target;
  int32_t fired_at;
  int32_t lands_at;       /* for a missile, when it burns out */
  int32_t is_true;        /* the roll was a hit */
  int32_t is_guided;      /* a missile that still follows its target */
  int32_t last_report_at; /* when that target was last a contact */
} HvShot;

typedef enum
{
  HV_WORK_NONE,
  HV_WORK_TEMPORARY,
  HV_WORK_RESTORATION,
} HvWorkKind;

typedef struct
{
  int32_t kind; /* HvWorkKind */
  int32_t steps_done;
  int32_t is_paused;
} HvWork;

typedef struct
{
  int32_t health; /* 0 is closed. A ford is whole, or closed by rain */
  int32_t is_temporary;
  int32_t threatened_since; /* or HV_NONE */
  int32_t holder;           /* the slot of the vehicle whose turn it is, or HV_NONE */
  int32_t granted_at;       /* when that turn began */
  int32_t queue_length;
  int32_t moved_at;   /* when a vehicle last made headway on it, or was lost trying */
  int32_t changed_at; /* when it last opened or closed */
  int32_t crossed;    /* units that have come over, either way */
  int32_t times_lost;
  HvWork work[HV_SIDE_COUNT];
  int32_t party[HV_WORK_PARTY]; /* the attackers sent to support its repair, or HV_NONE */
} HvCrossing;

typedef enum
{
  HV_STORE_RAIL,
  HV_STORE_DEPOT,
  HV_STORE_FORWARD, /* the attacker's becomes the south-bank relay */
  HV_STORE_NORTH,   /* the attacker's north-bank point */
  HV_STORE_COUNT
} HvStore;

/* Stores, truck loads, `consumed` and `destroyed` always add up to the starting stock. */
typedef struct
{
  HvStock stores[HV_STORE_COUNT];
  HvStock consumed, destroyed;
  HvStock received;  /* by the depot */
  HvStock delivered; /* to forward points, relay included */
  HvStock north_delivered;
} HvLedger;

typedef struct
{
  int32_t sites[HV_STORE_COUNT]; /* the slot of each store's structure, or HV_NONE */
  int32_t headquarters;
  int32_t assault_units; /* living squads, tanks and IFVs */
  int32_t waves_sent, waves_left;
  int32_t convoy_trucks_sent, trucks_replaced;
  int32_t bridge_kits, repair_kits, demolitions;
  int32_t alerted_at;   /* when the threat that frees the reserve was seen, or HV_NONE */
  int32_t committed_at; /* when the reserve moved, or HV_NONE */
  int32_t shots_by_type[HV_UNIT_TYPE_COUNT];
  int32_t steps_without_ammo, steps_without_fuel, steps_without_supply; /* summed over units */
} HvForce;

typedef enum
{
  HV_END_NONE,
  HV_END_OBJECTIVE,
  HV_END_TIME_LIMIT,
  HV_END_ATTACKERS_DESTROYED,
  HV_END_COUNT
} HvEndReason;

typedef enum
{
  HV_VILLAGE_EMPTY,
  HV_VILLAGE_DEFENDED,
  HV_VILLAGE_CONTESTED,
  HV_VILLAGE_ARMOUR_ONLY,
  HV_VILLAGE_FALLING,
  HV_VILLAGE_CAPTURED,
  HV_VILLAGE_STATE_COUNT
} HvVillageState;

typedef struct
{
  int32_t capture;
  int32_t village;           /* HvVillageState */
  int32_t secure_since;      /* the bridgehead; or HV_NONE */
  int32_t held_since;        /* by enough attackers, whoever else is there; or HV_NONE */
  int32_t squads_in_village; /* the attacker's ready ones */
  int32_t points_set_up;     /* north-bank points so far */
  int32_t crossed_at, bridgehead_at, delivered_at, captured_at; /* first times, or HV_NONE */
  int32_t end_reason;                                           /* HvEndReason */
} HvObjective;

typedef struct
{
  int64_t unit_steps, queue_steps;
  int64_t demolitions, bridges_destroyed, bridges_restored, temporary_bridges, ford_crossings;
  int64_t suppression_events, guided_launches, guidance_lost;
} HvTally;

typedef struct
{
  HvTally tally;
  HvLedger ledgers[HV_SIDE_COUNT];

  int32_t step; /* steps done */
  int32_t seed;
  int32_t active_units; /* living combat units, drones and trucks */
  int32_t shot_count;
  HvObjective objective;
  HvForce forces[HV_SIDE_COUNT];
  HvCrossing crossings[HV_MAX_CROSSINGS];
  HvWorldOptions options;

  /* The shape of the block, fixed at set-up. */
  int32_t options_on; /* a bit for each HvOption */
  int32_t crossing_count, unit_count, shot_capacity;
  _Alignas(int64_t) HvUnit units[]; /* and after them, the shots in flight */
} HvWorld;

static inline const HvShot *
hv_world_shots (const HvWorld *world)
{
  return (const HvShot *) (world->units + world->unit_count);
}

static inline size_t
hv_world_size (const HvWorld *world)
{
  return sizeof (HvWorld) + (size_t) world->unit_count * sizeof (HvUnit)
         + (size_t) world->shot_capacity * sizeof (HvShot);
}

static inline bool
hv_world_has_option (const HvWorld *world, HvOption option)
{
  return ((uint32_t) world->options_on >> option) & 1;
}

static inline bool
hv_unit_is_in (const HvUnit *unit, int set)
{
  return ((uint32_t) unit->sets >> set) & 1;
}

/* Whether the unit is a current contact of its enemy. */
static inline bool
hv_unit_is_seen (const HvUnit *unit)
{
  return hv_unit_is_in (unit, HV_SET_SEEN + unit->side);
}

static inline int32_t
hv_unit_id (int side, int type, int wave, int ordinal)
{
  return side << 28 | type << 22 | wave << 16 | ordinal;
}

static inline int32_t
hv_unit_wave (const HvUnit *unit)
{
  return (unit->id >> 16) & 63;
}

static inline int32_t
hv_unit_ordinal (const HvUnit *unit)
{
  return unit->id & 65535;
}

/* The slot of the unit with that ID, or HV_NONE. */
int32_t hv_world_find_id (const HvWorld *world, int32_t id);

/* A snapshot, to be released with hv_world_free (); NULL if memory runs out. */
HvWorld *hv_world_copy (const HvWorld *world);
void hv_world_free (HvWorld *world);

/* Covers every field that a battle can change, and nothing else. */
uint64_t hv_world_hash (const HvWorld *world);
