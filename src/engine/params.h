/* The parameters of a battle, and the keys that name them.
 *
 * A key is a small number. The first HV_PARAM_KEY_COUNT are the parameters of params.def; the rest
 * override unit statistics. Files, flags, the editor and the manual all work from these. */
#pragma once

#include "engine/options/production/queue.h"
#include "engine/unit-types.h"

typedef enum
{
  HV_DRY,
  HV_RAIN,
  HV_FOG,
  HV_WEATHER_COUNT
} HvWeather;

typedef enum
{
  HV_ATTACK_BALANCED,
  HV_ATTACK_WEST_CROSSING,
  HV_ATTACK_EAST_CROSSING,
  HV_ATTACK_END_FORD,
  HV_ATTACK_STAGED,
  HV_ATTACK_COUNT
} HvAttack;

typedef enum
{
  HV_DEFENCE_BALANCED,
  HV_DEFENCE_EARLY_RESERVE,
  HV_DEFENCE_VILLAGE_RESERVE,
  HV_DEFENCE_KEEP_CROSSINGS_OPEN,
  HV_DEFENCE_CROSSING_DENIAL,
  HV_DEFENCE_COUNT
} HvDefence;

typedef enum
{
  HV_POLICY_PRESERVE,
  HV_POLICY_CAUTIOUS,
  HV_POLICY_DENY_ALL,
} HvBridgePolicy;

typedef enum
{
  HV_SCRIPTED,
  HV_ADAPTIVE,
} HvCommanderKind;

/* The headings under which an editor or a manual lists parameters. */
typedef enum
{
  HV_TOPIC_CONDITIONS,
  HV_TOPIC_COMMAND,
  HV_TOPIC_FORCES,
  HV_TOPIC_REINFORCEMENTS,
  HV_TOPIC_SUPPLY,
  HV_TOPIC_CROSSINGS,
  HV_TOPIC_COMBAT,
  HV_TOPIC_OBJECTIVE,
  HV_TOPIC_TROOPS,
  HV_TOPIC_WORKS,
  HV_TOPIC_PRODUCTION,
  HV_TOPIC_UNITS,
  HV_TOPIC_COUNT
} HvTopic;

extern const HvName hv_weather_names[HV_WEATHER_COUNT];
extern const HvName hv_attack_names[HV_ATTACK_COUNT];
extern const HvName hv_defence_names[HV_DEFENCE_COUNT];
extern const HvName hv_switch_names[2];
extern const HvName hv_commander_names[HV_ADAPTIVE + 1];
extern const HvName hv_topic_names[HV_TOPIC_COUNT];

typedef struct
{
#define HV_GENERAL(name, ...) int32_t name;
#define HV_PER_SIDE(...)
#include "engine/params.def"
#undef HV_GENERAL
#undef HV_PER_SIDE
} HvGeneralParams;

typedef struct
{
#define HV_GENERAL(...)
#define HV_PER_SIDE(name, ...) int32_t name;
#include "engine/params.def"
#undef HV_GENERAL
#undef HV_PER_SIDE
} HvSideParams;

/* The value of an override that overrides nothing. */
#define HV_UNSET INT32_MIN

/* Plain data without padding: copy it by assignment, compare it with memcmp. */
typedef struct
{
  HvGeneralParams general;
  HvSideParams side[HV_SIDE_COUNT];
  HvUnitTable units;                     /* overrides for both sides */
  HvUnitTable side_units[HV_SIDE_COUNT]; /* overrides for one side, which win over those */
  HvQueue queues[HV_SIDE_COUNT];         /* what production is to build; no key names these */
} HvParams;

typedef int HvKey;

#define HV_KEY_COUNT HV_KEY (queues)
#define HV_PARAM_KEY_COUNT HV_KEY (units)
#define HV_KEY_NAME_SIZE 64

/* HV_KEY (general.weather), HV_KEY (side[HV_ATTACKER].tanks), HV_KEY (units.types[HV_TANK].range)
 */
#define HV_KEY(member) ((HvKey) (offsetof (HvParams, member) / sizeof (int32_t)))

typedef struct
{
  const char *name; /* the last part of the key */
  const char *label;
  const char *help;
  const char *unit; /* "" if it has none; never pass that to gettext */
  HvTopic topic;
  int decimals;     /* values are scaled by 10^decimals */
  int32_t fallback; /* the default; HV_UNSET for an override */
  int32_t min, max, step;
  const HvName *choices; /* NULL for a number; otherwise the value is an index, up to max */
  int side;              /* or HV_NONE */
  int unit_type;         /* HV_NONE unless it is an override */
  int stat;              /* likewise */
} HvKeyInfo;

/* False for the override of a statistic that its type does not have. */
bool hv_key_exists (HvKey key);
HvKeyInfo hv_key_info (HvKey key);

/* Writes the full name, such as "attacker.units.tank.range", and returns `name`. */
const char *hv_key_name (HvKey key, char name[HV_KEY_NAME_SIZE]);

/* The existing key with exactly that name, or HV_NONE. */
HvKey hv_key_find (const char *name);

/* The key that overrides a statistic for one side, or for both if `side` is HV_NONE. */
HvKey hv_key_for_stat (int side, HvUnitType type, int stat);

/* The same parameter of the other side, or HV_NONE if the key belongs to neither. */
HvKey hv_key_opposite (HvKey key);

/* Whether the value is within the key's limits and on its step. HV_UNSET suits an override. */
bool hv_key_allows (HvKey key, int64_t value);

/* A statistic's name, limits and wording, apart from any type or side. */
HvKeyInfo hv_stat_info (int stat);

void hv_params_init (HvParams *params);
int32_t hv_params_get (const HvParams *params, HvKey key);

/* Stores without checking: limits belong to validation, and the engine runs beyond them. */
void hv_params_set (HvParams *params, HvKey key, int32_t value);

/* The statistics that a side's units of that type fight with. */
HvUnitStats hv_params_unit_stats (const HvParams *params, const HvUnitTable *table, HvSide side,
                                  HvUnitType type);

/* Exchanges forces, stocks and unit overrides. Strategies, bridge kits, demolition allocations and
 * construction budgets stay, since only one role can use them. */
void hv_params_swap_sides (HvParams *params);

typedef struct
{
  int32_t initial_units;  /* combat and reconnaissance; no trucks or infrastructure */
  int32_t reinforcements; /* 0 when there are no waves */
  int32_t total_sp;       /* depot, forward point and rail reserve */
  int32_t initial_value;  /* game points, in thousandths */
} HvResources;

HvResources hv_params_resources (const HvParams *params, const HvUnitTable *table, HvSide side);

/* How many of a type the side starts with (wave 0), or receives in wave 1 and up. */
int32_t hv_params_force (const HvParams *params, HvSide side, HvUnitType type, int wave);
