/* The units that fight. A row is: shape, colour, position, size, and then any refinements. */
#include "render/models.h"

static const HvPart soldier[] = {
  HV_PART (BOX, HV_RUBBER, 0, 0, 0, 0.3F, 0.3F, 0.46F, .taper_x = 0.45F),
  HV_PART (BOX, HV_LIVERY, 0, 0, 0.44F, 0.26F, 0.32F, 0.46F, .taper_y = -0.35F),
  HV_DETAIL (BOX, HV_LIVERY_DARK, -0.19F, 0, 0.52F, 0.14F, 0.26F, 0.3F),
  HV_DETAIL (BOX, 0xe2bb96, 0.02F, 0, 0.9F, 0.18F, 0.18F, 0.14F),
  HV_PART (COLUMN, HV_LIVERY, 0.01F, 0, 1.02F, 0.34F, 0.34F, 0.16F, HV_TAPER (0.45F), .sides = 5),
  HV_DETAIL (TUBE, HV_RUBBER, 0, -0.15F, 0.72F, 0.56F, 0.09F, 0.11F, .sides = 3, .yaw = 10),
};

/* A pale, brimmed helmet, a crate of charges on the back, and a spade. */
static const HvPart engineer[] = {
  HV_PART (BOX, HV_RUBBER, 0, 0, 0, 0.3F, 0.3F, 0.46F, .taper_x = 0.45F),
  HV_PART (BOX, HV_LIVERY, 0, 0, 0.44F, 0.28F, 0.34F, 0.46F, .taper_y = -0.35F),
  HV_PART (BOX, HV_CRATE, -0.25F, 0, 0.46F, 0.24F, 0.36F, 0.42F),
  HV_DETAIL (BOX, 0xe2bb96, 0.02F, 0, 0.9F, 0.18F, 0.18F, 0.14F),
  HV_DETAIL (COLUMN, HV_CANVAS, 0.02F, 0, 1.01F, 0.42F, 0.4F, 0.03F),
  HV_PART (COLUMN, HV_CANVAS, 0.01F, 0, 1.03F, 0.3F, 0.3F, 0.16F, HV_TAPER (0.4F), .sides = 5),
  HV_DETAIL (TUBE, HV_CRATE, 0, -0.22F, 0.78F, 0.6F, 0.07F, 0.07F, .sides = 3, .pitch = -42),
  HV_DETAIL (BOX, 0xb9c0c9, 0.52F, -0.22F, 0.29F, 0.28F, 0.2F, 0.03F, .pitch = -42),
};

static const HvPart tank[] = {
  HV_PART (BOX, HV_RUBBER, 0, 0.4F, 0, 1.3F, 0.28F, 0.27F, .taper_x = -0.27F, HV_PAIRED),
  HV_DETAIL (BOX, HV_LIVERY_DARK, 0, 0, 0.1F, 1.4F, 0.54F, 0.17F, .taper_x = -0.15F),
  HV_PART (BOX, HV_LIVERY_MID, 0, 0, 0.27F, 1.64F, 1.1F, 0.2F, .taper_x = 0.2F, .taper_y = 0.08F,
           .lean = -0.12F),
  HV_DETAIL (BOX, HV_STEEL, -0.6F, 0, 0.47F, 0.24F, 0.66F, 0.03F),
  HV_DETAIL (BOX, HV_STEEL, 0, 0.54F, 0.07F, 1.16F, 0.03F, 0.13F, .taper_x = -0.12F, HV_PAIRED),
  HV_DETAIL (BOX, HV_HEADLAMP, 0.72F, 0.38F, 0.32F, 0.08F, 0.12F, 0.08F, HV_PAIRED),
};

static const HvPart tank_turret[] = {
  HV_PART (COLUMN, HV_LIVERY, -0.04F, 0, 0, 1, 0.84F, 0.28F, HV_TAPER (0.22F), .lean = -0.04F,
           .sides = 8),
  HV_DETAIL (TUBE, HV_LIVERY_DARK, 0.3F, 0, 0.14F, 0.28F, 0.24F, 0.2F, .sides = 4),
  HV_PART (TUBE, HV_STEEL, 0.5F, 0, 0.15F, 0.95F, 0.13F, 0.13F, .sides = 5, .pitch = 2),
  HV_DETAIL (TUBE, HV_RUBBER, 1.3F, 0, 0.18F, 0.18F, 0.19F, 0.19F, .sides = 4),
  HV_DETAIL (COLUMN, HV_CANVAS, -0.14F, 0.12F, 0.28F, 0.26F, 0.26F, 0.07F),
};

static const HvPart ifv[] = {
  HV_PART (WHEEL, HV_RUBBER, 0.5F, 0, 0.2F, 0.44F, 1.04F, 0.44F),
  HV_DETAIL (WHEEL, HV_RUBBER, -0.05F, 0, 0.2F, 0.44F, 1.04F, 0.44F),
  HV_PART (WHEEL, HV_RUBBER, -0.55F, 0, 0.2F, 0.44F, 1.04F, 0.44F),
  HV_DETAIL (BOX, HV_LIVERY_DARK, -0.06F, 0, 0.16F, 1.44F, 0.7F, 0.27F, .taper_x = -0.2F,
             .taper_y = -0.36F, .lean = 0.06F),
  HV_PART (BOX, HV_LIVERY, 0, 0, 0.43F, 1.73F, 0.95F, 0.32F, .taper_x = 0.34F, .taper_y = 0.26F,
           .lean = -0.24F),
  HV_DETAIL (BOX, HV_CANVAS, -0.58F, 0.16F, 0.75F, 0.32F, 0.22F, 0.03F, HV_PAIRED),
  HV_DETAIL (BOX, HV_HEADLAMP, 0.76F, 0.32F, 0.45F, 0.08F, 0.12F, 0.08F, HV_PAIRED),
};

static const HvPart ifv_turret[] = {
  HV_PART (COLUMN, HV_LIVERY_DARK, 0, 0, 0, 0.52F, 0.52F, 0.2F, HV_TAPER (0.25F)),
  HV_PART (TUBE, HV_RUBBER, 0.15F, 0, 0.11F, 0.68F, 0.08F, 0.08F, .sides = 4, .pitch = 4),
};

static const HvPart gun_platform[] = {
  HV_PART (COLUMN, HV_SANDBAG, 0, 0, -0.1F, 2, 2, 0.16F, HV_TAPER (0.1F), .sides = 8),
  HV_DETAIL (BOX, HV_CRATE, -0.3F, 0.66F, 0.06F, 0.32F, 0.2F, 0.18F, .yaw = 20),
};

static const HvPart howitzer[] = {
  HV_PART (WHEEL, HV_RUBBER, 0.1F, 0.48F, 0.3F, 0.62F, 0.16F, 0.62F, .sides = 8, HV_PAIRED),
  HV_PART (TUBE, HV_LIVERY_MID, 0.05F, 0.1F, 0.32F, 1, 0.16F, 0.16F, .sides = 4, .yaw = 156,
           .pitch = -15, HV_PAIRED),
  HV_PART (BOX, HV_LIVERY, 0.3F, 0, 0.22F, 0.08F, 0.82F, 0.56F, .lean = -0.14F, .taper_y = 0.2F),
  HV_PART (TUBE, HV_LIVERY, -0.3F, 0, 0.3F, 0.95F, 0.32F, 0.32F, .pitch = 36),
  HV_PART (TUBE, HV_STEEL, 0.3F, 0, 0.74F, 1.15F, 0.16F, 0.16F, .sides = 5, .pitch = 36),
  HV_DETAIL (TUBE, HV_RUBBER, 1.12F, 0, 1.335F, 0.18F, 0.24F, 0.22F, .sides = 4, .pitch = 36),
};

static const HvPart bunker[] = {
  HV_PART (COLUMN, HV_SANDBAG, 0, 0, -0.15F, 2, 2, 0.3F, HV_TAPER (0.14F), .sides = 12),
  HV_PART (COLUMN, HV_CONCRETE, 0, 0, 0.1F, 1.6F, 1.6F, 0.26F, HV_TAPER (0.08F)),
  HV_PART (COLUMN, 0x16181c, 0, 0, 0.36F, 1.3F, 1.3F, 0.16F),
  HV_PART (COLUMN, HV_CONCRETE, 0, 0, 0.52F, 1.56F, 1.56F, 0.18F, HV_TAPER (0.2F)),
  HV_PART (COLUMN, HV_LIVERY, 0, 0, 0.7F, 1.08F, 1.08F, 0.12F, HV_TAPER (0.35F)),
};

static const HvPart bunker_gun[] = {
  HV_PART (TUBE, HV_STEEL, 0.4F, 0, 0, 0.65F, 0.1F, 0.1F, .sides = 4),
};

static const HvPart aircraft[] = {
  HV_PART (TUBE, HV_LIVERY, -0.8F, 0, 0, 1.3F, 0.18F, 0.18F, HV_TAPER (-0.5F)),
  HV_PART (TUBE, HV_CANVAS, 0.5F, 0, 0, 0.5F, 0.27F, 0.27F, HV_TAPER (1)),
  HV_PART (BALL, HV_GLASS, 0.36F, 0, 0.11F, 0.46F, 0.18F, 0.2F),
  HV_PART (BOX, HV_LIVERY, 0, 0.08F, 0, 0.8F, 0.04F, 0.78F, .taper_x = 0.74F, .lean = -0.36F,
           .roll = -88, HV_PAIRED),
  HV_PART (BOX, HV_CANVAS, -0.7F, 0.05F, 0, 0.3F, 0.03F, 0.3F, .taper_x = 0.6F, .lean = -0.16F,
           .roll = -88, HV_PAIRED),
  HV_PART (BOX, HV_LIVERY_MID, -0.64F, 0, 0.05F, 0.42F, 0.04F, 0.38F, .taper_x = 0.65F,
           .lean = -0.2F),
  HV_DETAIL (TUBE, HV_STEEL, -0.3F, 0.42F, -0.06F, 0.5F, 0.09F, 0.09F, .sides = 4, HV_PAIRED),
  HV_DETAIL (TUBE, HV_LAMP | HV_STEEL, -0.9F, 0, 0, 0.12F, 0.14F, 0.14F),
};

static const HvPart launcher[] = {
  HV_PART (WHEEL, HV_RUBBER, 0.56F, 0, 0.17F, 0.38F, 0.9F, 0.38F),
  HV_DETAIL (WHEEL, HV_RUBBER, -0.2F, 0, 0.17F, 0.38F, 0.9F, 0.38F),
  HV_PART (WHEEL, HV_RUBBER, -0.6F, 0, 0.17F, 0.38F, 0.9F, 0.38F),
  HV_PART (BOX, HV_LIVERY_DARK, 0, 0, 0.24F, 1.78F, 0.8F, 0.16F),
  HV_PART (BOX, HV_LIVERY, 0.64F, 0, 0.4F, 0.5F, 0.8F, 0.3F, .taper_x = 0.25F, .lean = -0.06F),
  HV_DETAIL (BOX, HV_GLASS, 0.8F, 0, 0.5F, 0.13F, 0.68F, 0.15F, .lean = -0.06F),
};

static const HvPart missile_rack[] = {
  HV_DETAIL (COLUMN, HV_STEEL, 0, 0, 0, 0.5F, 0.5F, 0.22F),
  HV_PART (BOX, HV_LIVERY, 0, 0, 0.26F, 1, 0.72F, 0.1F, .pitch = 32),
  HV_PART (TUBE, HV_CANVAS, -0.55F, 0.19F, 0.16F, 1.2F, 0.25F, 0.25F, .pitch = 32, HV_PAIRED),
  HV_PART (TUBE, HV_LIVERY, 0.467F, 0.19F, 0.796F, 0.34F, 0.25F, 0.25F, .pitch = 32, HV_TAPER (1),
           HV_PAIRED),
};

static const HvPart anti_air[] = {
  HV_PART (BOX, HV_LIVERY_DARK, 0, 0, 0, 1.9F, 0.22F, 0.16F, .yaw = 45, HV_PAIRED),
  HV_DETAIL (COLUMN, HV_STEEL, 0, 0, 0.05F, 1.1F, 1.1F, 0.25F, HV_TAPER (0.15F), .sides = 8),
};

static const HvPart flak_guns[] = {
  HV_PART (BOX, HV_LIVERY, 0, 0, 0, 0.8F, 0.62F, 0.52F, .taper_x = 0.3F, .lean = -0.06F),
  HV_DETAIL (TUBE, HV_LIVERY_MID, -0.2F, 0.42F, 0.12F, 0.55F, 0.26F, 0.32F, .sides = 4, .pitch = 50,
             HV_PAIRED),
  HV_PART (TUBE, HV_RUBBER, 0.1F, 0.42F, 0.48F, 0.95F, 0.1F, 0.1F, .sides = 4, .pitch = 50,
           HV_PAIRED),
  HV_DETAIL (BOX, HV_STEEL, -0.24F, 0, 0.5F, 0.07F, 0.07F, 0.3F),
  HV_PART (TUBE, HV_CANVAS, -0.28F, 0, 0.86F, 0.14F, 0.16F, 0.14F, HV_TAPER (-2.6F), .sides = 8,
           .pitch = 25),
};

const HvTurret hv_turrets[HV_UNIT_TYPE_COUNT] = {
  [HV_TANK] = { HV_MODEL_TANK_TURRET, { -0.02F, 0, 0.47F }, { 1.5F, 0, 0.18F } },
  [HV_IFV] = { HV_MODEL_IFV_TURRET, { 0, 0, 0.75F }, { 0.85F, 0, 0.16F } },
  [HV_ARTILLERY] = { HV_MODEL_HOWITZER, { 0, 0, 0.05F }, { 1.3F, 0, 1.46F } },
  [HV_BUNKER] = { HV_MODEL_BUNKER_GUN, { 0, 0, 0.44F }, { 1.05F, 0, 0 } },
  [HV_LAUNCHER] = { HV_MODEL_MISSILE_RACK, { -0.3F, 0, 0.4F }, { 0.75F, 0, 0.98F } },
  [HV_ANTI_AIR] = { HV_MODEL_FLAK_GUNS, { 0, 0, 0.3F }, { 0.72F, 0, 1.22F } },
};

HvBlueprint
hv_fighter_blueprint (int model)
{
  static const HvBlueprint blueprints[HV_MODEL_COUNT] = {
    [HV_INFANTRY] = HV_BLUEPRINT (soldier),
    [HV_ENGINEER] = HV_BLUEPRINT (engineer),
    [HV_TANK] = HV_BLUEPRINT (tank),
    [HV_MODEL_TANK_TURRET] = HV_BLUEPRINT (tank_turret),
    [HV_IFV] = HV_BLUEPRINT (ifv),
    [HV_MODEL_IFV_TURRET] = HV_BLUEPRINT (ifv_turret),
    [HV_ARTILLERY] = HV_BLUEPRINT (gun_platform),
    [HV_MODEL_HOWITZER] = HV_BLUEPRINT (howitzer),
    [HV_BUNKER] = HV_BLUEPRINT (bunker),
    [HV_MODEL_BUNKER_GUN] = HV_BLUEPRINT (bunker_gun),
    [HV_AIRCRAFT] = HV_BLUEPRINT (aircraft),
    [HV_LAUNCHER] = HV_BLUEPRINT (launcher),
    [HV_MODEL_MISSILE_RACK] = HV_BLUEPRINT (missile_rack),
    [HV_ANTI_AIR] = HV_BLUEPRINT (anti_air),
    [HV_MODEL_FLAK_GUNS] = HV_BLUEPRINT (flak_guns),
  };

  return blueprints[model];
}
