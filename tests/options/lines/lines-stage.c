#include "lines-stage.h"

void
set_posts (Stage *stage, const HvPoint *posts, int count)
{
  static const HvPostKind others[] = { HV_POSTS_TANKS, HV_POSTS_SUPPORT, HV_POSTS_BUNKERS };
  HvPosts *own = stage->spec.sides[HV_DEFENDER].posts;

  own[HV_POSTS_INFANTRY].count = count;
  for (int index = 0; index < count; index++)
    own[HV_POSTS_INFANTRY].posts[index].at = posts[index];
  /* A map must have a post of each kind. */
  for (int index = 0; index < HV_COUNT_OF (others); index++)
    own[others[index]] = (HvPosts){ 1, { { posts[0], 0 } } };

  stage->general->fallback_lines = 1;
  stage->defender->infantry = count;
  stage->defender->forward_stock = 1000;
  stage->defender->construction_budget = 2000;
}

void
set_chain (Stage *stage)
{
  set_posts (stage, (HvPoint[]){ INNER, MIDDLE, OUTER }, 3);
}

int32_t
position_number (const Stage *stage, HvPoint centre)
{
  for (int32_t index = 0; index < hv_position_count (stage->setup); index++)
    if (hv_point_equal (hv_position_report (stage->setup, stage->world, index).centre, centre))
      return index;
  g_assert_not_reached ();
}

HvPositionReport
position_at (const Stage *stage, HvPoint centre)
{
  return hv_position_report (stage->setup, stage->world, position_number (stage, centre));
}

HvBudgetReport
budget_of (const Stage *stage)
{
  return hv_budget_report (stage->setup, stage->world);
}

HvUnit *
holder_at (const Stage *stage, HvPoint at)
{
  for (HvUnit *unit = stage->world->units; unit < stage->world->units + stage->world->unit_count;
       unit++)
    if (unit->life == HV_ALIVE && unit->side == HV_DEFENDER && hv_point_equal (unit->at, at))
      return unit;
  g_assert_not_reached ();
}

void
lose_holder_at (Stage *stage, HvPoint at)
{
  stage_destroy (stage, holder_at (stage, at));
  stage_run (stage, HV_SECONDS (1));
}
