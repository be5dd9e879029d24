#include "engine/posts.h"

#define LINE_TANKS 4

static const HvUnitType meant_for[HV_POSTS_COUNT] = {
  [HV_POSTS_INFANTRY] = HV_INFANTRY, [HV_POSTS_TANKS] = HV_TANK,
  [HV_POSTS_SUPPORT] = HV_IFV,       [HV_POSTS_GUNS] = HV_ARTILLERY,
  [HV_POSTS_BUNKERS] = HV_BUNKER,    [HV_POSTS_LAUNCHERS] = HV_LAUNCHER,
  [HV_POSTS_ANTI_AIR] = HV_ANTI_AIR, [HV_POSTS_ENTRY] = HV_INFANTRY,
};

bool
hv_is_reserve (HvSide side, HvUnitType type, int32_t ordinal)
{
  return side == HV_DEFENDER && (type == HV_IFV || (type == HV_TANK && ordinal >= LINE_TANKS));
}

HvPostNumber
hv_starting_post (const HvMapSpec *spec, HvSide side, HvUnitType type, int32_t ordinal)
{
  const HvPosts *posts = spec->sides[side].posts;
  HvPostKind kind = 0;

  /* Reserve tanks take the support posts from the far end, leaving the IFVs theirs. */
  if (type == HV_TANK && hv_is_reserve (side, type, ordinal))
    {
      int32_t count = posts[HV_POSTS_SUPPORT].count;

      return (HvPostNumber){ HV_POSTS_SUPPORT, count - 1 - (ordinal - LINE_TANKS) % count };
    }
  /* Engineers take the infantry's in the same way. */
  if (type == HV_ENGINEER)
    return (HvPostNumber){ HV_POSTS_INFANTRY, posts[HV_POSTS_INFANTRY].count - 1
                                                  - ordinal % posts[HV_POSTS_INFANTRY].count };
  while (kind < HV_POSTS_ENTRY && meant_for[kind] != type)
    kind++;
  return (HvPostNumber){ kind, ordinal % posts[kind].count };
}

static void
count_holders (const HvMapSpec *spec, const HvParams *params, HvSide side, HvUnitType type,
               HvPostNumber post, HvPostHolders *holders)
{
  for (int32_t ordinal = 0; ordinal < hv_params_force (params, side, type, 0); ordinal++)
    {
      HvPostNumber taken = hv_starting_post (spec, side, type, ordinal);

      if (taken.kind == post.kind && taken.index == post.index && holders->count++ == 0)
        holders->type = type;
    }
}

HvPostHolders
hv_post_holders (const HvMapSpec *spec, const HvParams *params, HvSide side, HvPostNumber post)
{
  HvPostHolders holders = { 0, meant_for[post.kind] };

  for (HvPostKind kind = 0; kind < HV_POSTS_ENTRY; kind++)
    count_holders (spec, params, side, meant_for[kind], post, &holders);
  count_holders (spec, params, side, HV_ENGINEER, post, &holders);
  return holders;
}
