/* Houses, barns, churches, mills and stations, each made to the measure that its map gives. */
#include "render/diorama-private.h"

#define FOOTING 2.5F /* walls reach this far into a slope */
#define TIMBER 0x5e4636U
#define SLATE 0x5d6470U
#define STONE 0xd8d2c2U
#define WINDOW (HV_LAMP | 0x46566aU)

typedef struct
{
  HvMesh *mesh;
  HvPlacing placing;
  float length, width, height;
  float eaves;
  uint32_t walls, roof;
} Site;

#define BUILD(site, ...)                                                                           \
  hv_mesh_add_parts ((site)->mesh, &(site)->placing, &(HvPart) HV_PART (__VA_ARGS__), 1)

/* Walls, gables and a pitched roof that overhangs them. */
static void
build_shell (const Site *site)
{
  float rise = site->height - site->eaves, run = site->width / 2;
  float slope = atan2f (rise, run), rafter = hypotf (rise, run) + 0.7F;

  BUILD (site, BOX, 0xa39d90, 0, 0, -FOOTING, site->length + 0.16F, site->width + 0.16F,
         FOOTING + 0.4F);
  BUILD (site, BOX, site->walls, 0, 0, 0, site->length, site->width, site->eaves);
  BUILD (site, BOX, site->walls, 0, 0, site->eaves, site->length, site->width, rise, .taper_y = 1);
  BUILD (site, BOX, site->roof, 0, cosf (slope) * rafter / 2,
         site->height - sinf (slope) * rafter / 2, site->length + 1, rafter, 0.3F,
         .roll = -slope * 180 / HV_PI, HV_PAIRED);
  BUILD (site, BOX, hv_colour_shade (site->roof, 0.8F), 0, 0, site->height, site->length + 1.1F,
         0.6F, 0.36F, .taper_y = 0.4F);
}

/* A pane on the wall that lies `turns` quarter turns left of the front, `along` from its middle. */
static void
build_pane (const Site *site, int turns, HvVec along, float width, float height, uint32_t colour)
{
  HvPlacing wall = hv_placing_turned (site->placing, (float) turns * HV_PI / 2, 0, 0);
  float out = (turns % 2 == 0 ? site->length : site->width) / 2 + 0.1F;
  HvVec corners[4];

  for (int i = 0; i < 4; i++)
    corners[i] = hv_placing_point (&wall, hv_vec (out, along.y + (i % 3 == 0 ? -width : width) / 2,
                                                  along.z + (i < 2 ? 0 : height)));
  hv_mesh_add_face (site->mesh, corners, 4, colour);
}

static void
build_windows (const Site *site, float sill, float height)
{
  for (int turns = 0; turns < 4; turns++)
    {
      float breadth = turns % 2 == 0 ? site->width : site->length;
      int count = hv_clamp ((int32_t) (breadth / 2.6F), 1, 12);

      for (int i = 0; i < count; i++)
        {
          float along = (((float) i + 0.5F) / (float) count - 0.5F) * breadth;

          if (turns % 2 == 1 && i == count / 2 && sill < 2)
            build_pane (site, turns, hv_vec (0, along, 0.1F), 1.2F, 2.1F, TIMBER);
          else
            build_pane (site, turns, hv_vec (0, along, sill), 1.05F, height, WINDOW);
        }
    }
}

static void
build_house (const Site *site)
{
  build_shell (site);
  build_windows (site, 1.15F, 1.15F);
  for (int turns = 0; turns < 4; turns += 2)
    build_pane (site, turns, hv_vec (0, 0, site->eaves + 0.2F), 0.9F, 0.9F, WINDOW);
  BUILD (site, BOX, 0xb9a595, site->length / 4, site->width / 6, site->eaves, 0.9F, 0.9F,
         site->height - site->eaves + 0.9F);
}

static void
build_barn (Site *site)
{
  site->walls = 0x94705a;
  site->roof = 0x767b7e;
  build_shell (site);
  for (int turns = 0; turns < 4; turns++)
    build_pane (site, turns, hv_vec (0, 0, 0.1F), site->width / 2.4F, site->eaves * 0.8F, TIMBER);
}

static void
build_church (Site *site)
{
  float side = site->width * 0.56F, x = (side - site->length) / 2 - 0.2F, top = site->height * 1.5F;

  site->walls = STONE;
  site->roof = SLATE;
  build_shell (site);
  build_windows (site, 1.5F, site->eaves * 0.5F);
  BUILD (site, BOX, STONE, x, 0, -FOOTING, side, side, top + FOOTING);
  BUILD (site, BOX, WINDOW, x, 0, top - 2.8F, side + 0.2F, 1, 1.9F);
  BUILD (site, BOX, WINDOW, x, 0, top - 2.8F, 1, side + 0.2F, 1.9F);
  BUILD (site, BOX, SLATE, x, 0, top, side + 0.8F, side + 0.8F, 1, HV_TAPER (0.35F));
  BUILD (site, COLUMN, SLATE, x, 0, top + 1, side * 0.82F, side * 0.82F, site->height * 0.9F,
         HV_TAPER (1), .sides = 8);
}

/* The wheel is on the side toward the river. */
static void
build_mill (Site *site, float river_side)
{
  float y = river_side * (site->width / 2 + 0.7F), size = site->eaves * 1.15F;

  site->walls = STONE;
  build_house (site);
  build_windows (site, site->eaves - 1.6F, 1);
  BUILD (site, WHEEL, TIMBER, 0, y, size / 3, size, 0.9F, size, .sides = 12);
  for (int i = 0; i < 4; i++)
    BUILD (site, WHEEL, HV_CRATE, 0, y, size / 3, size * 1.6F, 1.2F, 0.4F, .sides = 4,
           .pitch = (float) i * 45 + 10);
}

static void
build_station (Site *site)
{
  site->walls = 0xc2a088;
  site->roof = SLATE;
  build_house (site);
  BUILD (site, BOX, 0xe8e2d2, 0, 0, site->eaves - 0.9F, site->length * 0.8F, site->width + 3.6F,
         0.2F);
  BUILD (site, BOX, 0xe8e2d2, 0, 0, site->height - 0.5F, 1.7F, 1.7F, 2.2F);
  BUILD (site, BOX, SLATE, 0, 0, site->height + 1.7F, 2.3F, 2.3F, 1.4F, HV_TAPER (1));
}

static void
add_building (HvDiorama *diorama, const HvMap *map, int index)
{
  static const uint32_t walls[] = { 0xf6efdf, 0xefe0bd, 0xf3ece6, 0xe9d9c4 };
  static const uint32_t roofs[] = { 0xa85f4e, 0x8f5a50, 0xb36e56, 0x6b6a74, 0x9d5648 };
  const HvBuilding *building = &map->spec.buildings[index];
  HvVec centre = hv_terrain_settle (&diorama->terrain, hv_vec_of (building->box.centre));
  float height = hv_length_of (building->height);

  /* The map's height is what blocks sight: that of the middle of the roof's slope. */
  Site site = {
    .mesh = &diorama->mesh,
    .placing = hv_placing (centre, hv_angle_of (building->box.angle), 1),
    .length = hv_length_of (building->box.length),
    .width = hv_length_of (building->box.width),
    .height = height * 1.25F,
    .eaves = height * 0.7F,
    .walls = walls[index % HV_COUNT_OF (walls)],
    .roof = roofs[index % HV_COUNT_OF (roofs)],
  };
  bool is_north = hv_map_bank (map, hv_map_clamp (map, building->box.centre)) == HV_NORTH_BANK;

  if (building->kind == HV_BUILDING_BARN)
    build_barn (&site);
  else if (building->kind == HV_BUILDING_CHURCH)
    build_church (&site);
  else if (building->kind == HV_BUILDING_MILL)
    build_mill (&site, (site.placing.left.y > 0) == is_north ? -1 : 1);
  else if (building->kind == HV_BUILDING_STATION)
    build_station (&site);
  else
    build_house (&site);
  if (building->kind != HV_BUILDING_BARN)
    g_array_append_val (diorama->lamps, centre);
}

void
hv_diorama_add_buildings (HvDiorama *diorama, const HvMap *map)
{
  for (int index = 0; index < map->spec.building_count; index++)
    add_building (diorama, map, index);
}
