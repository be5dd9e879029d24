/* What is dug, built and blown up. A piece of wall faces along x, and is 1 thick, long and high. */
#include "render/models.h"

#define TIMBER 0x6b5140U
#define SHADE 0x16181cU

static const HvPart bank[] = {
  HV_PART (BOX, HV_LIVERY, 0, 0, -0.5F, 1.5F, 1.24F, 1.5F, .taper_x = 0.7F, .taper_y = 0.2F,
           .lean = -0.1F),
  HV_DETAIL (BOX, TIMBER, -0.47F, 0, -0.3F, 0.06F, 0.92F, 1.1F, .lean = 0.1F),
};

static const HvPart sandbags[] = {
  HV_PART (BOX, HV_LIVERY, 0, 0, 0, 0.95F, 0.33F, 1, HV_TAPER (0.2F)),
  HV_PART (BOX, HV_LIVERY, -0.04F, 0.335F, 0, 0.95F, 0.33F, 1, HV_TAPER (0.2F), HV_PAIRED),
};

static const HvPart rampart[] = {
  HV_PART (BOX, HV_CONCRETE, 0.1F, 0, -0.3F, 1.5F, 1.02F, 0.9F, .taper_x = 0.36F, .lean = -0.1F),
  HV_PART (BOX, SHADE, 0, 0, 0.6F, 0.8F, 0.9F, 0.17F),
  HV_DETAIL (BOX, HV_CONCRETE, 0, 0.39F, 0.6F, 0.95F, 0.24F, 0.17F, HV_PAIRED),
  HV_PART (BOX, 0xd2cfc6, 0, 0, 0.77F, 1.1F, 1.02F, 0.21F, .taper_x = 0.2F),
  HV_PART (BOX, HV_LIVERY, -0.2F, 0, 0.98F, 0.28F, 0.96F, 0.02F),
};

/* At their own size. */
static const HvPart teeth[] = {
  HV_PART (BOX, HV_LIVERY, 0.3F, 0, -0.2F, 0.8F, 0.8F, 1, HV_TAPER (0.75F)),
  HV_PART (BOX, HV_LIVERY, -0.3F, 1.05F, -0.2F, 0.8F, 0.8F, 1, HV_TAPER (0.75F), HV_PAIRED),
};

/* Of radius 1: a dark floor in a ragged rim of thrown earth. */
#define HEAP(x, y, angle, breadth, height)                                                         \
  HV_PART (COLUMN, HV_LIVERY, x, y, -0.1F, breadth, 1.5F, height, HV_TAPER (0.8F), .sides = 5,     \
           .yaw = (angle))

static const HvPart crater[] = {
  HV_PART (COLUMN, 0x43372b, 0, 0, -0.15F, 1.7F, 1.7F, 0.23F, .sides = 7),
  HEAP (0.9F, 0, 4, 0.9F, 0.38F),
  HEAP (0.52F, 0.68F, 55, 0.7F, 0.3F),
  HEAP (-0.24F, 0.93F, 100, 1, 0.42F),
  HEAP (-0.77F, 0.38F, 158, 0.7F, 0.28F),
  HEAP (-0.85F, -0.42F, 203, 0.95F, 0.4F),
  HEAP (-0.16F, -0.84F, 262, 0.75F, 0.31F),
  HEAP (0.56F, -0.72F, 305, 0.85F, 0.34F),
};

HvBlueprint
hv_works_blueprint (int model)
{
  static const HvBlueprint blueprints[HV_MODEL_COUNT] = {
    [HV_MODEL_BANK] = HV_BLUEPRINT (bank),       [HV_MODEL_SANDBAGS] = HV_BLUEPRINT (sandbags),
    [HV_MODEL_RAMPART] = HV_BLUEPRINT (rampart), [HV_MODEL_TEETH] = HV_BLUEPRINT (teeth),
    [HV_MODEL_CRATER] = HV_BLUEPRINT (crater),
  };

  return blueprints[model];
}
