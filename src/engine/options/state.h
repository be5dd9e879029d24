/* The optional rules, and their share of the world. Each part is hashed only while its rule is on,
 * so a new rule changes no old hash. A part names a unit by its ID, never by its slot. */
#pragma once

#include "engine/options/commander/state.h"
#include "engine/options/forts/state.h"
#include "engine/options/lines/state.h"
#include "engine/options/production/state.h"
#include "engine/options/troops/state.h"

typedef enum
{
  HV_OPTION_COMMANDER,
  HV_OPTION_COMMAND_RANGE,
  HV_OPTION_FATIGUE,
  HV_OPTION_COMBINED_ARMS,
  HV_OPTION_ROAD_DAMAGE,
  HV_OPTION_FORTS,
  HV_OPTION_FALLBACK,
  HV_OPTION_PRODUCTION,
  HV_OPTION_COUNT
} HvOption;

typedef struct
{
  HvCommanders commanders;
  HvCommandNet command_net;
  HvFatigueTally fatigue;
  HvPairingTally pairings;
  HvRoadStates roads;
  HvForts forts;
  HvFrontLine front_line;
  HvProduction production;
} HvWorldOptions;

typedef struct
{
  HvAssignment assignment;
  HvCommandLink link;
  HvFatigue fatigue;
  HvSupport support;
  HvFieldwork fieldwork;
  HvPosting posting;
  HvIntake intake;
} HvUnitOptions;

/* Where a rule's parts lie in those two. */
typedef struct
{
  size_t offset, size;
} HvOptionPart;

HvOptionPart hv_option_world_part (HvOption option);
HvOptionPart hv_option_unit_part (HvOption option);
