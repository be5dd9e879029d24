/* Finding the defender's positions on a map. */
#define TOPIC "positions"
#include "lines-stage.h"

#include "engine/map-regions.h"

static int32_t
count_positions (Stage *stage, const HvPoint *posts, int count)
{
  set_posts (stage, posts, count);
  stage_start (stage);
  return hv_position_count (stage->setup);
}

PROMISE (posts_within_24_units_make_one_position)
{
  g_assert_cmpint (count_positions (stage, (HvPoint[]){ OUTER, beside (OUTER, 24, 0) }, 2), ==, 1);
  g_assert_cmpint (hv_position_report (stage->setup, stage->world, 0).garrison, ==, 2);
  g_assert_cmpint (
      count_positions (stage, (HvPoint[]){ OUTER, east_of (OUTER, HV_MAP_UNITS (24) + HAIR) }, 2),
      ==, 2);
}

PROMISE (a_post_south_of_the_river_makes_none)
{
  g_assert_cmpint (count_positions (stage, (HvPoint[]){ OUTER, FIELD }, 2), ==, 1);
}

PROMISE (a_fort_makes_one_only_while_fortification_is_on)
{
  stage->spec.sides[HV_DEFENDER].fort_count = 1;
  stage->spec.sides[HV_DEFENDER].forts[0] = (HvFortSpec){ MIDDLE, 0, 1 };
  g_assert_cmpint (count_positions (stage, (HvPoint[]){ OUTER }, 1), ==, 1);
  stage->defender->fortification = 1;
  g_assert_cmpint (count_positions (stage, (HvPoint[]){ OUTER }, 1), ==, 2);
}

PROMISE (too_many_clusters_are_merged_and_no_post_is_left_out)
{
  HvPoint posts[HV_MAX_POSTS];
  int32_t holders = 0;

  for (int index = 0; index < HV_MAX_POSTS; index++)
    posts[index] = AT (12 + index % 8 * 27, 240 + index / 8 * 27);
  g_assert_cmpint (count_positions (stage, posts, HV_MAX_POSTS), <=, HV_MAX_POSITIONS);
  for (int32_t index = 0; index < hv_position_count (stage->setup); index++)
    holders += hv_position_report (stage->setup, stage->world, index).garrison;
  g_assert_cmpint (holders, ==, HV_MAX_POSTS);
}

PROMISE (a_position_is_support_only_if_another_stands_toward_its_nearest_crossing)
{
  const HvPoint back = AT (130, 330), ahead = AT (140, 250), aside = AT (60, 290);

  count_positions (stage, (HvPoint[]){ back, ahead }, 2);
  g_assert_cmpint (position_at (stage, back).role, ==, HV_POSITION_SUPPORT);
  g_assert_cmpint (position_at (stage, ahead).role, ==, HV_POSITION_FRONT);
  count_positions (stage, (HvPoint[]){ back, aside }, 2);
  g_assert_cmpint (position_at (stage, back).role, ==, HV_POSITION_FRONT);
}

PROMISE (positions_that_share_a_region_are_numbered)
{
  const HvPoint near = beside (VILLAGE, 0, 5), far = beside (VILLAGE, 0, 40);

  count_positions (stage, (HvPoint[]){ near, far, BRIDGEHEAD }, 3);
  g_assert_cmpint (position_at (stage, far).region, ==, HV_OBJECTIVE_REGION);
  g_assert_cmpint (position_at (stage, near).namesake, ==, 1);
  g_assert_cmpint (position_at (stage, far).namesake, ==, 2);
  g_assert_cmpint (position_at (stage, BRIDGEHEAD).region, ==, HV_BRIDGEHEAD_REGION);
  g_assert_cmpint (position_at (stage, BRIDGEHEAD).namesake, ==, 0);
}

PROMISE (with_the_rule_off_there_are_none)
{
  set_chain (stage);
  stage->general->fallback_lines = 0;
  stage_start (stage);
  g_assert_cmpint (hv_position_count (stage->setup), ==, 0);
  g_assert_cmpint (budget_of (stage).budget, ==, 0);
  g_assert_cmpint (hv_posting_report (stage->setup, stage->world,
                                      hv_slot (stage->battle, holder_at (stage, OUTER)))
                       .holds,
                   ==, HV_NONE);
}
