/* Plants, pieces of bridge, and things that fly. */
#include "render/models.h"

#define BARK 0x6b5140U
#define MASONRY 0xaaa294U

static const HvPart broadleaf[] = {
  HV_PART (COLUMN, BARK, 0, 0, -0.5F, 1.1F, 1.1F, 4.5F, HV_TAPER (0.4F), .sides = 4),
  HV_PART (BALL, HV_LIVERY, 0, 0, 5.9F, 8.2F, 8.2F, 7, .pitch = 14),
};

static const HvPart conifer[] = {
  HV_PART (COLUMN, BARK, 0, 0, -0.5F, 1.1F, 1.1F, 4, HV_TAPER (1), .sides = 3),
  HV_PART (COLUMN, HV_LIVERY_MID, 0, 0, 2.1F, 7, 7, 5.6F, HV_TAPER (1)),
  HV_PART (COLUMN, HV_LIVERY, 0, 0, 4.8F, 5.2F, 5.2F, 4.8F, HV_TAPER (1), .yaw = 30),
  HV_PART (COLUMN, HV_LIVERY, 0, 0, 7.3F, 3.3F, 3.3F, 4, HV_TAPER (1), .sides = 5),
};

static const HvPart sapling[] = {
  HV_PART (COLUMN, HV_LIVERY, 0, 0, -0.1F, 2, 2, 3, HV_TAPER (1), .sides = 5),
};

static const HvPart lump[] = {
  HV_PART (COLUMN, HV_LIVERY, 0, 0, -0.2F, 2.1F, 2.1F, 1, HV_TAPER (0.25F), .sides = 5),
  HV_PART (COLUMN, HV_LIVERY, 0, 0, 0.8F, 1.575F, 1.575F, 0.45F, HV_TAPER (1), .sides = 5,
           .lean = 0.2F),
};

static const HvPart reeds[] = {
  HV_PART (COLUMN, HV_DOWNY | HV_LIVERY, 0.3F, 0, -0.2F, 0.7F, 0.7F, 1.9F, HV_TAPER (1), .sides = 3,
           .lean = 0.3F),
  HV_PART (COLUMN, HV_DOWNY | HV_LIVERY, -0.2F, 0.3F, -0.2F, 0.7F, 0.7F, 1.4F, HV_TAPER (1),
           .sides = 3, .lean = -0.3F, HV_PAIRED),
};

static const HvPart block[] = {
  HV_PART (BOX, HV_LIVERY, 0, 0, 0, 1, 1, 1),
};

/* Half a pier at each end, flaring into the arch between them. */
static const HvPart span[] = {
  HV_PART (BOX, MASONRY, 0, 0, 0.78F, 1, 1, 0.2F),
  HV_PART (BOX, 0x9b968e, 0, 0, 0.98F, 1, 0.72F, 0.02F),
  HV_PART (BOX, 0xc4bdae, 0, 0.41F, 0.98F, 0.98F, 0.1F, 0.04F, HV_PAIRED),
  HV_PART (BOX, 0xe6e2d6, 0, 0, 1, 0.45F, 0.03F, 0.01F),
  HV_PART (COLUMN, MASONRY, 0.5F, 0.5F, -0.5F, 0.3F, 0.2F, 1.3F, HV_TAPER (0.3F), .sides = 4,
           HV_PAIRED),
  HV_PART (BOX, MASONRY, 0.44F, 0, -0.8F, 0.12F, 1, 1.1F),
  HV_PART (BOX, MASONRY, -0.44F, 0, -0.8F, 0.12F, 1, 1.1F),
  HV_PART (BOX, MASONRY, 0.44F, 0, 0.3F, 0.12F, 1, 0.48F, .taper_x = -1.8F, .lean = -0.108F),
  HV_PART (BOX, MASONRY, -0.44F, 0, 0.3F, 0.12F, 1, 0.48F, .taper_x = -1.8F, .lean = 0.108F),
};

static const HvPart crane[] = {
  HV_PART (BOX, HV_STEEL, 0, 0, -0.4F, 2, 2, 1),
  HV_PART (BOX, HV_LIVERY, 0, 0, 0.6F, 0.8F, 0.8F, 7, HV_TAPER (0.35F)),
  HV_PART (BOX, HV_HEADLAMP, 0.5F, 0, 5.6F, 1.1F, 1, 1),
  HV_PART (TUBE, HV_LIVERY, -2.6F, 0, 7, 12, 0.7F, 0.7F, HV_TAPER (0.4F), .sides = 4),
  HV_PART (BOX, HV_CONCRETE, -2.2F, 0, 6, 1.1F, 0.9F, 1.1F),
  HV_PART (BOX, HV_RUBBER, 8.4F, 0, 3.4F, 0.12F, 0.12F, 3.6F),
  HV_PART (BOX, HV_CRATE, 8.4F, 0, 3, 0.8F, 4, 0.4F),
};

static const HvPart missile[] = {
  HV_PART (TUBE, HV_CANVAS, -1, 0, 0, 1.6F, 0.45F, 0.45F, .sides = 5),
  HV_PART (TUBE, HV_LIVERY, 0.6F, 0, 0, 0.7F, 0.45F, 0.45F, HV_TAPER (1), .sides = 5),
  HV_PART (TUBE, HV_LIVERY, -1, 0, 0, 0.7F, 1, 1, HV_TAPER (0.7F), .sides = 3),
};

static const HvPart puff[] = {
  HV_PART (BALL, HV_LIVERY, 0, 0, 0, 2, 2, 2),
};

HvBlueprint
hv_scenery_blueprint (int model)
{
  static const HvBlueprint blueprints[HV_MODEL_COUNT] = {
    [HV_MODEL_BROADLEAF] = HV_BLUEPRINT (broadleaf), [HV_MODEL_CONIFER] = HV_BLUEPRINT (conifer),
    [HV_MODEL_SAPLING] = HV_BLUEPRINT (sapling),     [HV_MODEL_LUMP] = HV_BLUEPRINT (lump),
    [HV_MODEL_REEDS] = HV_BLUEPRINT (reeds),         [HV_MODEL_BLOCK] = HV_BLUEPRINT (block),
    [HV_MODEL_SPAN] = HV_BLUEPRINT (span),           [HV_MODEL_CRANE] = HV_BLUEPRINT (crane),
    [HV_MODEL_MISSILE] = HV_BLUEPRINT (missile),     [HV_MODEL_PUFF] = HV_BLUEPRINT (puff),
  };

  return blueprints[model];
}
