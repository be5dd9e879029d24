/* The models that are drawn many times over, each with one call. */
#pragma once

#include "engine/unit-types.h"
#include "render/mesh.h"

/* The first models are numbered as the unit types. Each fits a footprint of radius 1, except that
 * infantry's, like the engineers', is one figure of its squad. */
typedef enum
{
  HV_MODEL_TANK_TURRET = HV_UNIT_TYPE_COUNT,
  HV_MODEL_IFV_TURRET,
  HV_MODEL_HOWITZER,
  HV_MODEL_BUNKER_GUN,
  HV_MODEL_MISSILE_RACK,
  HV_MODEL_FLAK_GUNS,
  HV_MODEL_BROADLEAF,
  HV_MODEL_CONIFER,
  HV_MODEL_SAPLING,
  HV_MODEL_LUMP, /* a bush, a stone or rubble, by its paint; of radius 1 */
  HV_MODEL_REEDS,
  HV_MODEL_BLOCK, /* a cube of side 1 that stands on its origin */
  HV_MODEL_SPAN,  /* one arch of a bridge; 1 long and wide, with its deck at height 1 */
  HV_MODEL_CRANE,
  HV_MODEL_MISSILE,
  HV_MODEL_BANK, /* of earth; it and the next two are pieces of wall */
  HV_MODEL_SANDBAGS,
  HV_MODEL_RAMPART,
  HV_MODEL_TEETH,
  HV_MODEL_CRATER,
  HV_MODEL_PUFF, /* of smoke or flame: the only one that is seen through; of radius 1 */
  HV_MODEL_COUNT
} HvModel;

static inline bool
hv_model_is_tree (HvModel model)
{
  return model == HV_MODEL_BROADLEAF || model == HV_MODEL_CONIFER;
}

/* Software rendering is bound by triangles, so each model has a coarse twin for when it is small.
 */
typedef enum
{
  HV_FINE,
  HV_COARSE,
  HV_GRAIN_COUNT
} HvGrain;

typedef struct
{
  const HvPart *parts;
  int count;
} HvBlueprint;

#define HV_BLUEPRINT(parts)                                                                        \
  {                                                                                                \
    parts, HV_COUNT_OF (parts)                                                                     \
  }

/* The part of a unit that turns toward its target. */
typedef struct
{
  HvModel model; /* 0 if it has none */
  HvVec pivot;
  HvVec muzzle; /* from the pivot */
} HvTurret;

extern const HvTurret hv_turrets[HV_UNIT_TYPE_COUNT];

/* Each of these is empty for a model that is not of its kind. */
HvBlueprint hv_fighter_blueprint (int model);
HvBlueprint hv_support_blueprint (int model);
HvBlueprint hv_scenery_blueprint (int model);
HvBlueprint hv_works_blueprint (int model);

/* Shades of the side's colour, and the few others that units wear. */
#define HV_LIVERY (HV_PAINTED | 0xffffffU)
#define HV_LIVERY_MID (HV_PAINTED | 0xd6d6d6U)
#define HV_LIVERY_DARK (HV_PAINTED | 0x9c9c9cU)
#define HV_RUBBER 0x2c2f36U
#define HV_STEEL 0x565c66U
#define HV_CANVAS 0xefe8d8U
#define HV_GLASS 0x22364aU
#define HV_CONCRETE 0xbdbab0U
#define HV_SANDBAG 0xc9b78aU
#define HV_EARTH 0x9a7c54U
#define HV_CRATE 0xb88d58U
#define HV_HEADLAMP (HV_LAMP | 0xe8e4d0U)
