/* The defender's positions as a map gives them: clusters of its posts and forts. */
#pragma once

#include "engine/context.h"

typedef struct
{
  HvPoint centre;
  int32_t radius;
  int32_t region;
  bool starts_as_front;
} HvPositionSite;

struct HvPositionPlan
{
  int32_t count;
  HvPositionSite sites[HV_MAX_POSITIONS + 1]; /* nearest the rear first; and at HV_THE_REAR, that */

  /* Of a straight road between two sites, in whole map units; HV_NONE if it would leave the bank.
   */
  int32_t lengths[HV_MAX_POSITIONS][HV_MAX_POSITIONS + 1];
};

/* One block, or NULL if memory runs out. */
HvPositionPlan *hv_position_plan_new (const HvMap *map, bool has_forts);

static inline const HvPositionPlan *
hv_position_plan (const HvBattle *battle)
{
  return battle->setup->position_plan;
}

static inline HvPosition *
hv_position (const HvBattle *battle, int32_t position)
{
  return &battle->world->options.front_line.positions[position];
}
