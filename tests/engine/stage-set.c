#include "engine/stage-set.h"

#include "engine/stage.h"

static int32_t
add_node (HvMapSpec *spec, HvPoint at)
{
  spec->nodes[spec->node_count].at = at;
  return spec->node_count++;
}

static int32_t
add_road_to (HvMapSpec *spec, int32_t from, HvPoint to, bool is_track)
{
  spec->roads[spec->road_count++] = (HvRoad){ from, spec->node_count, is_track };
  return add_node (spec, to);
}

static void
draw_ways (HvMapSpec *spec)
{
  static const int columns[STAGE_CROSSING_COUNT] = { 30, 130, 200, 270, 370 };
  static const HvCrossingRole roles[STAGE_CROSSING_COUNT] = { HV_END_FORD, HV_WEST_BRIDGE,
                                                              HV_FOOT_FORD, HV_EAST_BRIDGE,
                                                              HV_END_FORD };
  int32_t south = add_node (spec, AT (200, 28)), north = add_node (spec, AT (320, 372));

  south = add_road_to (spec, add_road_to (spec, south, AT (200, 70), false), AT (200, 130), false);
  north = add_road_to (spec, add_road_to (spec, north, AT (320, 330), false), AT (300, 270), false);
  north = add_road_to (spec, north, AT (200, 245), false);
  for (int index = 0; index < STAGE_CROSSING_COUNT; index++)
    {
      HvCrossingSpec *crossing = &spec->crossings[spec->crossing_count++];
      bool is_ford = !hv_role_is_bridge (roles[index]);

      crossing->role = roles[index];
      crossing->width = HV_MAP_UNITS (is_ford ? 16 : 12);
      crossing->south_node = add_road_to (spec, south, AT (columns[index], 172), is_ford);
      crossing->north_node = add_road_to (spec, north, AT (columns[index], 228), is_ford);
    }
}

/* Each kind of post is a row along the west of the side's rear. */
static void
draw_posts (HvSideSpec *side, int first_row, int facing)
{
  for (int kind = 0; kind < HV_POSTS_COUNT; kind++)
    for (HvPosts *posts = &side->posts[kind]; posts->count < 6; posts->count++)
      posts->posts[posts->count] =
          (HvPost){ AT (100 + 12 * posts->count, first_row + 10 * kind), HV_DEGREES (facing) };
}

void
stage_draw_map (HvMapSpec *spec)
{
  *spec = (HvMapSpec){
    .id = "stage",
    .name = "Stage",
    .width = 400,
    .height = 400,
    .river = { 2, { AT (0, 200), AT (400, 200) } },
    .river_width = HV_MAP_UNITS (16),
    .objective = { VILLAGE, VILLAGE_RADIUS },
    .bridgehead = BRIDGEHEAD,
    .sides[HV_ATTACKER] = { .sites[HV_SITE_RAILHEAD] = { AT (200, 14), HV_DEGREES (90) },
                            .sites[HV_SITE_DEPOT] = { AT (214, 70), HV_DEGREES (90) },
                            .sites[HV_SITE_FORWARD_POINT] = { AT (214, 120), HV_DEGREES (90) },
                            .sites[HV_SITE_HEADQUARTERS] = { AT (380, 14), HV_DEGREES (90) },
                            .sites[HV_SITE_AIRSTRIP] = { AT (300, 50), HV_DEGREES (90) },
                            .drone_patrol = { 2, { AT (300, 140), AT (100, 140) } },
                            .air_patrol = { 2, { AT (300, 140), AT (100, 140) } } },
    .sides[HV_DEFENDER] = { .sites[HV_SITE_RAILHEAD] = { AT (320, 386), HV_DEGREES (270) },
                            .sites[HV_SITE_DEPOT] = { AT (334, 330), HV_DEGREES (270) },
                            .sites[HV_SITE_FORWARD_POINT] = { AT (314, 264), HV_DEGREES (270) },
                            .sites[HV_SITE_HEADQUARTERS] = { AT (380, 386), HV_DEGREES (270) },
                            .sites[HV_SITE_AIRSTRIP] = { AT (250, 360), HV_DEGREES (270) },
                            .drone_patrol = { 2, { AT (300, 260), AT (100, 260) } },
                            .air_patrol = { 2, { AT (300, 260), AT (100, 260) } } },
  };
  for (int ground = 0; ground < HV_GROUND_COUNT; ground++)
    spec->ground[ground] = (HvGroundEffect){ HV_MILLI, HV_MILLI, HV_MILLI };
  draw_ways (spec);
  draw_posts (&spec->sides[HV_ATTACKER], 20, 90);
  draw_posts (&spec->sides[HV_DEFENDER], 320, 270);
}

void
stage_list_units (HvUnitTable *table)
{
  const HvUnitStats plain = {
    .health = 100000,
    .speed = 7500,
    .damage = 10000,
    .hit_chance = 1000,
    .reload_s = 1000,
    .ammo = 100000,
    .shot_speed = 2000000,
    .vs_soft = 1000,
    .vs_armour = 1000,
    .visibility = 1000,
    .sensitivity = 1000,
    .turn_rate = 360000,
    .radius = 2000,
    .height = 2000,
    .mass = 10000,
    .value = 1000,
  };

  *table = (HvUnitTable){ 0 };
  for (int type = 0; type < HV_UNIT_TYPE_COUNT; type++)
    for (int stat = 0; stat < HV_STAT_COUNT; stat++)
      if (hv_stat_applies (type, stat))
        hv_stats_set (&table->types[type], stat, hv_stats_get (&plain, stat));
  table->types[HV_INFANTRY].radius = table->types[HV_ENGINEER].radius = 1000;
  table->types[HV_DRONE].height = table->types[HV_AIRCRAFT].height = 30000;
  table->types[HV_DRONE].speed = table->types[HV_AIRCRAFT].speed = 30000;
}
