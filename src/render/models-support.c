/* Drones, trucks and infrastructure. */
#include "render/models.h"

static const HvPart drone[] = {
  HV_PART (BOX, HV_RUBBER, 0, 0, 0.04F, 1.3F, 0.1F, 0.07F, .yaw = 45, HV_PAIRED),
  HV_PART (BALL, HV_LIVERY, 0, 0, 0.08F, 0.9F, 0.6F, 0.4F),
  HV_DETAIL (BALL, HV_LAMP | HV_GLASS, 0.34F, 0, -0.04F, 0.22F, 0.22F, 0.22F),
  HV_PART (COLUMN, HV_CANVAS, 0.47F, 0.47F, 0.13F, 0.64F, 0.64F, 0.03F, .sides = 8, HV_PAIRED),
  HV_PART (COLUMN, HV_CANVAS, -0.47F, 0.47F, 0.13F, 0.64F, 0.64F, 0.03F, .sides = 8, HV_PAIRED),
  HV_DETAIL (BOX, HV_LIVERY, 0.47F, 0.47F, 0.16F, 0.16F, 0.16F, 0.07F, HV_PAIRED),
  HV_DETAIL (BOX, HV_LIVERY, -0.47F, 0.47F, 0.16F, 0.16F, 0.16F, 0.07F, HV_PAIRED),
};

static const HvPart truck[] = {
  HV_PART (WHEEL, HV_RUBBER, 0.56F, 0, 0.19F, 0.42F, 0.9F, 0.42F),
  HV_PART (WHEEL, HV_RUBBER, -0.5F, 0, 0.19F, 0.42F, 0.9F, 0.42F),
  HV_PART (BOX, HV_LIVERY_MID, 0.7F, 0, 0.24F, 0.42F, 0.64F, 0.3F, .taper_x = 0.1F),
  HV_PART (BOX, HV_LIVERY, 0.3F, 0, 0.24F, 0.46F, 0.8F, 0.62F, .taper_x = 0.16F, .lean = -0.03F),
  HV_DETAIL (BOX, HV_GLASS, 0.37F, 0, 0.58F, 0.27F, 0.82F, 0.2F, .lean = -0.02F),
  HV_PART (BOX, HV_LIVERY_DARK, -0.42F, 0, 0.3F, 0.94F, 0.84F, 0.14F),
  HV_DETAIL (BOX, HV_LIVERY_MID, -0.42F, 0.39F, 0.44F, 0.94F, 0.06F, 0.16F, HV_PAIRED),
  HV_DETAIL (BOX, HV_HEADLAMP, 0.9F, 0.2F, 0.36F, 0.05F, 0.14F, 0.1F, HV_PAIRED),
};

static const HvPart convoy_truck[] = {
  HV_PART (WHEEL, HV_RUBBER, 0.6F, 0, 0.17F, 0.38F, 0.86F, 0.38F),
  HV_DETAIL (WHEEL, HV_RUBBER, -0.22F, 0, 0.17F, 0.38F, 0.86F, 0.38F),
  HV_PART (WHEEL, HV_RUBBER, -0.62F, 0, 0.17F, 0.38F, 0.86F, 0.38F),
  HV_PART (BOX, HV_LIVERY, 0.66F, 0, 0.22F, 0.46F, 0.78F, 0.6F, .taper_x = 0.16F, .lean = -0.03F),
  HV_DETAIL (BOX, HV_GLASS, 0.74F, 0, 0.54F, 0.26F, 0.8F, 0.2F, .lean = -0.02F),
  HV_PART (BOX, HV_LIVERY_MID, -0.25F, 0, 0.28F, 1.28F, 0.82F, 0.32F),
  HV_PART (BOX, HV_CANVAS, -0.25F, 0, 0.6F, 1.28F, 0.82F, 0.42F, .taper_y = 0.22F),
  HV_PART (BOX, HV_LIVERY, -0.25F, 0, 1.02F, 1.28F, 0.3F, 0.02F),
  HV_DETAIL (BOX, HV_HEADLAMP, 0.89F, 0.26F, 0.3F, 0.05F, 0.14F, 0.1F, HV_PAIRED),
};

/* A gantry crane over a stack of containers. */
static const HvPart railhead[] = {
  HV_PART (BOX, HV_CONCRETE, 0, 0, -0.2F, 1.4F, 1.4F, 0.28F),
  HV_PART (BOX, HV_STEEL, 0.3F, 0.6F, 0.08F, 0.08F, 0.08F, 0.85F, .lean = -0.24F, HV_PAIRED),
  HV_PART (BOX, HV_STEEL, -0.3F, 0.6F, 0.08F, 0.08F, 0.08F, 0.85F, .lean = 0.24F, HV_PAIRED),
  HV_PART (BOX, HV_LIVERY, 0, 0, 0.9F, 0.24F, 1.7F, 0.13F),
  HV_PART (BOX, HV_HEADLAMP, 0, 0.2F, 0.78F, 0.28F, 0.2F, 0.12F),
  HV_PART (BOX, HV_LIVERY, 0, 0.18F, 0.08F, 0.9F, 0.28F, 0.26F),
  HV_PART (BOX, HV_CANVAS, 0.1F, -0.2F, 0.08F, 0.9F, 0.28F, 0.26F),
  HV_PART (BOX, HV_LIVERY_MID, 0.16F, -0.19F, 0.34F, 0.6F, 0.26F, 0.24F),
};

/* A warehouse, with fuel tanks and crates. */
static const HvPart depot[] = {
  HV_PART (COLUMN, HV_CONCRETE, 0, 0, -0.2F, 2, 2, 0.24F, .sides = 8),
  HV_PART (BOX, HV_CANVAS, 0, 0.28F, 0.04F, 1.2F, 0.74F, 0.36F),
  HV_PART (BOX, HV_LIVERY, 0, 0.28F, 0.4F, 1.28F, 0.86F, 0.16F, .taper_y = 0.4F),
  HV_PART (BOX, HV_LIVERY, 0, 0.28F, 0.56F, 1.28F, 0.516F, 0.07F, .taper_y = 1),
  HV_PART (BOX, HV_STEEL, 0, 0.28F, 0.04F, 1.22F, 0.36F, 0.27F),
  HV_PART (BOX, HV_LAMP | HV_GLASS, 0, 0.28F, 0.25F, 0.9F, 0.76F, 0.07F),
  HV_PART (COLUMN, 0xdfe1e0, -0.48F, -0.42F, 0.04F, 0.36F, 0.36F, 0.36F, .sides = 8),
  HV_PART (COLUMN, HV_LIVERY, -0.48F, -0.42F, 0.4F, 0.36F, 0.36F, 0.06F, HV_TAPER (1), .sides = 8),
  HV_PART (BOX, HV_CRATE, 0.06F, -0.5F, 0.04F, 0.36F, 0.3F, 0.17F),
  HV_DETAIL (BOX, HV_CRATE, 0.02F, -0.48F, 0.21F, 0.17F, 0.17F, 0.15F, .yaw = 20),
  HV_PART (BOX, HV_CRATE, 0.48F, -0.38F, 0.04F, 0.2F, 0.2F, 0.17F, .yaw = -15),
};

/* Stores under an awning. */
static const HvPart forward_point[] = {
  HV_PART (COLUMN, HV_SANDBAG, 0, 0, -0.2F, 2, 2, 0.24F, .sides = 8),
  HV_DETAIL (BOX, HV_STEEL, 0.2F, 0.48F, 0, 0.05F, 0.05F, 0.58F, HV_PAIRED),
  HV_DETAIL (BOX, HV_STEEL, -0.66F, 0.48F, 0, 0.05F, 0.05F, 0.58F, HV_PAIRED),
  HV_PART (BOX, HV_LIVERY, -0.22F, 0, 0.56F, 1.04F, 1.16F, 0.3F, HV_TAPER (1)),
  HV_PART (BOX, HV_CRATE, -0.24F, 0, 0.04F, 0.6F, 0.7F, 0.3F),
  HV_PART (BOX, HV_CRATE, 0.56F, 0.24F, 0.04F, 0.3F, 0.3F, 0.26F, .yaw = 25),
  HV_PART (COLUMN, HV_LIVERY_MID, 0.58F, -0.2F, 0.04F, 0.2F, 0.2F, 0.28F),
  HV_PART (COLUMN, HV_LIVERY_MID, 0.46F, -0.44F, 0.04F, 0.2F, 0.2F, 0.28F),
};

/* A tent, a mast and a flag. */
static const HvPart headquarters[] = {
  HV_PART (COLUMN, HV_SANDBAG, 0, 0, -0.2F, 2, 2, 0.24F, .sides = 8),
  HV_PART (BOX, HV_CANVAS, -0.1F, 0.1F, 0.04F, 1.1F, 0.8F, 0.3F, .taper_y = 0.08F),
  HV_PART (BOX, HV_LIVERY, -0.1F, 0.1F, 0.34F, 1.18F, 0.86F, 0.32F, .taper_x = 0.3F, .taper_y = 1),
  HV_PART (BOX, HV_LAMP | HV_GLASS, -0.1F, 0.1F, 0.04F, 1.12F, 0.22F, 0.26F),
  HV_PART (BOX, HV_CANVAS, 0.56F, -0.48F, 0, 0.05F, 0.05F, 1.6F),
  HV_PART (BOX, HV_LIVERY, 0.26F, -0.48F, 1.22F, 0.56F, 0.03F, 0.36F),
  HV_PART (BOX, HV_STEEL, -0.4F, -0.56F, 0, 0.16F, 0.16F, 1.05F, HV_TAPER (0.8F)),
  HV_PART (TUBE, HV_CANVAS, -0.4F, -0.56F, 0.85F, 0.1F, 0.08F, 0.08F, HV_TAPER (-3), .pitch = 20),
};

HvBlueprint
hv_support_blueprint (int model)
{
  static const HvBlueprint blueprints[HV_MODEL_COUNT] = {
    [HV_DRONE] = HV_BLUEPRINT (drone),
    [HV_TRUCK] = HV_BLUEPRINT (truck),
    [HV_CONVOY_TRUCK] = HV_BLUEPRINT (convoy_truck),
    [HV_RAILHEAD] = HV_BLUEPRINT (railhead),
    [HV_DEPOT] = HV_BLUEPRINT (depot),
    [HV_FORWARD_POINT] = HV_BLUEPRINT (forward_point),
    [HV_HEADQUARTERS] = HV_BLUEPRINT (headquarters),
  };

  return blueprints[model];
}
