/* Where a headquarters' command reaches. */
#define TOPIC "command-flood"
#include "engine/promise.h"

#include "engine/options/troops/command-range.h"
#include "engine/options/troops/inspect.h"
#include "engine/systems/bridges.h"

#include <math.h>

#define HEADQUARTERS AT (130, 102) /* due south of the west bridge */

static void
start_with_reach (Stage *stage, int reach)
{
  stage->general->command_range = true;
  stage->general->command_reach = reach;
  stage->spec.sides[HV_ATTACKER].sites[HV_SITE_HEADQUARTERS].at = HEADQUARTERS;
  stage_start (stage);
}

/* In map units; negative if it is out of command. */
static double
travel_to (const Stage *stage, HvPoint at)
{
  return hv_command_travel_to (stage->setup, stage->world, HV_ATTACKER, at) / (double) HV_MAP_UNIT;
}

static bool
reaches (const Stage *stage, HvPoint at)
{
  return hv_point_is_in_command (stage->setup, stage->world, HV_ATTACKER, at);
}

static int32_t
area_key (const Stage *stage)
{
  return hv_command_area_key (stage->setup, stage->world, HV_ATTACKER);
}

static void
close_crossing (Stage *stage, int crossing)
{
  hv_bridge_collapse (stage->battle, crossing, NULL);
  stage_run (stage, HV_COMMAND_PERIOD);
}

PROMISE (command_carries_as_far_as_its_reach_over_open_ground)
{
  start_with_reach (stage, 100);
  assert_near (travel_to (stage, AT (28, 102)), 100, 0);
  g_assert_false (reaches (stage, east_of (AT (28, 102), -HAIR)));
  g_assert_false (hv_point_is_in_command (stage->setup, stage->world, HV_DEFENDER, HEADQUARTERS));
  g_assert_false (reaches (stage, AT (-1, 102)));
}

PROMISE (slow_ground_shortens_command_and_a_road_lengthens_it)
{
  stage->spec.ground[HV_GROUND_ROAD].speed = 2000;
  start_with_reach (stage, 300);
  assert_near (travel_to (stage, AT (130, 224)) - travel_to (stage, AT (130, 216)), 4, 0);

  stage->spec.ground[HV_GROUND_WOODS].speed = 500;
  stage->spec.woods[stage->spec.wood_count++] = (HvCircle){ HEADQUARTERS, HV_MAP_UNITS (50) };
  start_with_reach (stage, 300);
  assert_near (travel_to (stage, beside (HEADQUARTERS, -40, 0)), 80, 0);
}

PROMISE (command_goes_round_a_building)
{
  start_with_reach (stage, 100);
  assert_near (travel_to (stage, AT (90, 102)), 40, 0);

  stage->spec.buildings[stage->spec.building_count++] =
      (HvBuilding){ .box = { AT (110, 102), HV_MAP_UNITS (10), HV_MAP_UNITS (60), 0 },
                    .height = HV_MAP_UNITS (5) };
  start_with_reach (stage, 100);
  assert_near (travel_to (stage, AT (90, 102)), 84, 4);
}

PROMISE (a_blown_bridge_sends_command_the_long_way_until_it_is_rebuilt)
{
  start_with_reach (stage, 300);

  int32_t key = area_key (stage);
  assert_near (travel_to (stage, AT (130, 230)), 128, 0);
  g_assert_true (reaches (stage, AT (130, 200)));
  g_assert_false (reaches (stage, AT (160, 200)));

  close_crossing (stage, WEST_BRIDGE);
  g_assert_cmpfloat (travel_to (stage, AT (130, 230)), >, 200);
  g_assert_false (reaches (stage, AT (130, 200)));
  g_assert_cmpint (area_key (stage), !=, key);

  stage->world->crossings[WEST_BRIDGE].health = HV_POINTS (100);
  stage->world->crossings[WEST_BRIDGE].changed_at = stage->world->step;
  stage_run (stage, HV_COMMAND_PERIOD);
  assert_near (travel_to (stage, AT (130, 230)), 128, 0);
  g_assert_cmpint (area_key (stage), ==, key);
}

PROMISE (on_the_largest_map_only_a_crossing_carries_command_over_the_narrowest_river)
{
  stage->spec.width = stage->spec.height = HV_MAX_MAP_SIZE;
  stage->spec.river.points[1].x = HV_MAP_UNITS (HV_MAX_MAP_SIZE);
  stage->spec.river_width = HV_MAP_UNITS (HV_MIN_RIVER_WIDTH);
  stage->spec.crossings[WEST_BRIDGE].width = HV_MAP_UNITS (HV_MIN_CROSSING_WIDTH);
  stage->general->weather = HV_RAIN;
  start_with_reach (stage, 600);
  g_assert_cmpint (hv_command_square_size (stage->setup), ==, HV_MAP_UNITS (16));

  close_crossing (stage, EAST_BRIDGE);
  assert_near (travel_to (stage, AT (130, 230)), 128, 16);
  close_crossing (stage, WEST_BRIDGE);
  for (int x = 0; x < 500; x += 10)
    {
      g_assert_true (reaches (stage, AT (x + 5, 175)));
      g_assert_false (reaches (stage, AT (x + 5, 204)));
    }
}

static void
relax_neighbours (const Stage *stage, double *costs, GQueue *queue, int cell)
{
  const int size = stage->spec.width;

  for (int way = 0; way < 9; way++)
    {
      int east = way % 3 - 1, north = way / 3 - 1, next = cell + north * size + east;
      const HvCell *ahead = &stage->map->cells[next]; /* the map's edge has no clearance */
      int32_t crossing = hv_cell_crossing (ahead);
      double cost =
          costs[cell] + hypot (east, north) / (hv_cell_ground (ahead) == HV_GROUND_FORD ? 0.45 : 1);

      if (ahead->clearance > 0 && cost < costs[next] - 0.01
          && (crossing == HV_NONE || hv_crossing_is_open (stage->battle, crossing)))
        {
          costs[next] = cost;
          g_queue_push_tail (queue, GINT_TO_POINTER (next));
        }
    }
}

/* One flood over every cell of the map, as the crossings are now. */
static double *
flood_plainly (const Stage *stage)
{
  const int count = stage->spec.width * stage->spec.height;
  const int start = (int) (hv_map_cell (stage->map, HEADQUARTERS) - stage->map->cells);
  double *costs = g_new0 (double, count);
  GQueue queue = G_QUEUE_INIT;

  for (int cell = 0; cell < count; cell++)
    costs[cell] = cell == start ? 0 : INFINITY;
  g_queue_push_tail (&queue, GINT_TO_POINTER (start));
  while (queue.length > 0)
    relax_neighbours (stage, costs, &queue, GPOINTER_TO_INT (g_queue_pop_head (&queue)));
  return costs;
}

PROMISE (the_combined_floods_agree_with_one_plain_flood_as_crossings_close)
{
  static const int order[] = { EAST_FORD, WEST_BRIDGE, FOOT_FORD, EAST_BRIDGE };
  const int margin = 16 + 4; /* a ford's width, as floods meet in its middle; and a square */

  start_with_reach (stage, 600);
  for (int index = 0; index < HV_COUNT_OF (order); index++)
    {
      close_crossing (stage, order[index]);

      g_autofree double *costs = flood_plainly (stage);
      for (int y = 10; y < 400; y += 40)
        for (int x = 10; x < 330; x += 40)
          if (y != 210)
            assert_near (travel_to (stage, AT (x, y)), costs[y * 400 + x], margin);
    }
}

PROMISE (there_is_no_area_without_a_headquarters_or_without_the_rule)
{
  start_with_reach (stage, 100);
  g_assert_cmpint (area_key (stage), !=, 0);
  stage_destroy (stage, stage_unit (stage, HV_ATTACKER, HV_HEADQUARTERS, 0));
  stage_run (stage, HV_COMMAND_PERIOD);
  g_assert_false (reaches (stage, HEADQUARTERS));
  g_assert_cmpint (area_key (stage), ==, 0);

  stage->general->command_range = false;
  stage_start (stage);
  g_assert_false (reaches (stage, HEADQUARTERS));
  g_assert_cmpint (area_key (stage), ==, 0);
  g_assert_cmpint (hv_command_square_size (stage->setup), ==, 0);
}
