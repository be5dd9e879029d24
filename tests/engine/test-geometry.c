/* Integer geometry and dice, against floating point. */
#define TOPIC "geometry"
#include "engine/promise.h"

#include <math.h>

#define DRAWS 20000
#define RADIANS(angle) ((angle) *2 * G_PI / HV_FULL_TURN)

/* Anywhere on the largest map. */
static HvPoint
any_point (GRand *random)
{
  int32_t x = g_rand_int_range (random, 0, HV_MAP_UNITS (HV_MAX_MAP_SIZE));

  return (HvPoint){ x, g_rand_int_range (random, 0, HV_MAP_UNITS (HV_MAX_MAP_SIZE)) };
}

PROMISE (a_square_root_is_exact_on_both_sides_of_a_square)
{
  for (int64_t root = 1; root < INT32_MAX; root += 1 + root / 97)
    {
      g_assert_cmpint (hv_square_root (root * root), ==, root);
      g_assert_cmpint (hv_square_root (root * root - 1), ==, root - 1);
    }
}

PROMISE (sines_and_cosines_are_within_a_third_of_a_percent)
{
  for (int angle = -HV_FULL_TURN; angle < 2 * HV_FULL_TURN; angle += 7)
    {
      assert_near (hv_sine (angle), sin (RADIANS (angle)) * HV_SINE_ONE, HV_SINE_ONE / 300.0);
      assert_near (hv_cosine (angle), cos (RADIANS (angle)) * HV_SINE_ONE, HV_SINE_ONE / 300.0);
    }
}

PROMISE (a_bearing_is_within_a_fifth_of_a_degree_and_three_parts_in_a_thousand)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1);

  for (int draw = 0; draw < DRAWS; draw++)
    {
      HvPoint from = any_point (random), to = any_point (random);
      HvBearing bearing = hv_bearing (from, to);
      double length = hypot (to.x - from.x, to.y - from.y);
      double error = RADIANS (bearing.angle) - atan2 (to.y - from.y, to.x - from.x);

      assert_near (bearing.length, length, 0.003 * length);
      assert_near (remainder (error, 2 * G_PI), 0, 0.2 * G_PI / 180);
    }
  g_assert_cmpint (hv_distance (FIELD, FIELD), ==, 0);
}

PROMISE (the_distance_to_a_segment_is_to_its_nearest_point)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (2);

  for (int draw = 0; draw < DRAWS; draw++)
    {
      HvPoint at = any_point (random), from = any_point (random), to = any_point (random);
      double east = to.x - from.x, north = to.y - from.y;
      double along =
          ((at.x - from.x) * east + (at.y - from.y) * north) / (east * east + north * north);

      along = CLAMP (along, 0, 1);
      assert_near (sqrt (hv_segment_distance_squared (at, from, to)),
                   hypot (from.x + along * east - at.x, from.y + along * north - at.y),
                   HV_MAP_UNIT / 10.0);
    }
  g_assert_cmpint (hv_segment_distance_squared (AT (3, 4), AT (0, 0), AT (0, 0)), ==,
                   hv_square (HV_MAP_UNITS (5)));
}

PROMISE (turns_go_the_short_way_and_compass_directions_run_clockwise_from_north)
{
  g_assert_cmpint (hv_turn_between (HV_FULL_TURN - 10, 10), ==, 20);
  g_assert_cmpint (hv_turn_between (10, HV_FULL_TURN - 10), ==, -20);
  g_assert_cmpint (hv_angle_to_compass (HV_DEGREES (90)), ==, 0);
  g_assert_cmpint (hv_angle_to_compass (0), ==, 90 * HV_MILLI);
  for (int angle = 0; angle < HV_FULL_TURN; angle++)
    g_assert_cmpint (hv_angle_from_compass (hv_angle_to_compass (angle)), ==, angle);
}

PROMISE (dice_are_even_along_each_part_of_their_key)
{
  for (int part = 0; part < 4; part++)
    {
      int counts[10] = { 0 };
      double chi_squared = 0;

      for (int draw = 0; draw < DRAWS; draw++)
        {
          int32_t key[4] = { 1, 1, 1, 1 };

          key[part] = draw;
          counts[hv_roll (hv_dice (key[0], key[1], HV_DRAW_HIT, key[2]), key[3], 10)]++;
        }
      for (int face = 0; face < 10; face++)
        chi_squared += pow (counts[face] - DRAWS / 10.0, 2) / (DRAWS / 10.0);
      /* Fair dice exceed this once in a thousand. */
      g_assert_cmpfloat (chi_squared, <, 27.9);
    }
}
