/* Where both sides stand on a starter map. */
#include "mapping/starter-private.h"

#define POST_RADIUS 4
#define MOST_POSTS_FACTOR 3

/* Across the front toward the railhead's side, back from the bank, and the room that it needs. */
static const struct
{
  int32_t across, back, radius;
} sites[HV_SIDE_COUNT][HV_SITE_COUNT] = {
  [HV_ATTACKER] = { [HV_SITE_RAILHEAD] = { 58, 160, 6 },
                    [HV_SITE_DEPOT] = { -12, 148, 8 },
                    [HV_SITE_FORWARD_POINT] = { 0, 52, 5 },
                    [HV_SITE_HEADQUARTERS] = { 14, 160, 6 },
                    [HV_SITE_AIRSTRIP] = { -90, 144, 16 } },
  [HV_DEFENDER] = { [HV_SITE_RAILHEAD] = { 58, 188, 6 },
                    [HV_SITE_DEPOT] = { -15, 168, 8 },
                    [HV_SITE_FORWARD_POINT] = { 12, 138, 5 },
                    [HV_SITE_HEADQUARTERS] = { 42, 152, 6 },
                    [HV_SITE_AIRSTRIP] = { -96, 174, 16 } },
};

typedef enum
{
  FROM_AXIS,
  FROM_BRIDGES,
  FROM_VILLAGE, /* unstretched, and `back` is from its centre */
} Origin;

/* Posts that alternate west and east of their origin, each pair a step from the last. A rank that
 * grows has more of them on a wide map. */
typedef struct
{
  HvSide side;
  HvPostKind kind;
  Origin origin;
  int32_t count, across, back, step_across, step_back;
  gboolean grows;
} Rank;

static const Rank ranks[] = {
  { HV_ATTACKER, HV_POSTS_INFANTRY, FROM_AXIS, 8, 36, 66, 12, 0, TRUE },
  { HV_ATTACKER, HV_POSTS_TANKS, FROM_AXIS, 8, 32, 81, 13, 0, TRUE },
  { HV_ATTACKER, HV_POSTS_SUPPORT, FROM_AXIS, 6, 38, 95, 14, 0, TRUE },
  { HV_ATTACKER, HV_POSTS_GUNS, FROM_AXIS, 8, 22, 110, 18, 0, TRUE },
  { HV_ATTACKER, HV_POSTS_BUNKERS, FROM_AXIS, 6, 16, 78, 76, 0, FALSE },
  { HV_ATTACKER, HV_POSTS_LAUNCHERS, FROM_AXIS, 3, 14, 94, 0, 26, FALSE },
  { HV_ATTACKER, HV_POSTS_ANTI_AIR, FROM_AXIS, 3, 24, 70, 8, 56, FALSE },
  { HV_ATTACKER, HV_POSTS_ENTRY, FROM_AXIS, 6, 42, 126, 14, 0, TRUE },

  { HV_DEFENDER, HV_POSTS_BUNKERS, FROM_BRIDGES, 2, -29, 52, 0, 0, FALSE },
  { HV_DEFENDER, HV_POSTS_BUNKERS, FROM_BRIDGES, 3, 40, 54, 46, 4, TRUE },
  { HV_DEFENDER, HV_POSTS_BUNKERS, FROM_VILLAGE, 1, 0, -26, 0, 0, FALSE },
  { HV_DEFENDER, HV_POSTS_INFANTRY, FROM_BRIDGES, 2, -20, 18, 0, 0, FALSE },
  { HV_DEFENDER, HV_POSTS_INFANTRY, FROM_VILLAGE, 4, 12, -10, -2, 20, FALSE },
  { HV_DEFENDER, HV_POSTS_INFANTRY, FROM_AXIS, 2, 132, 62, 24, 0, TRUE },
  { HV_DEFENDER, HV_POSTS_INFANTRY, FROM_VILLAGE, 4, 24, -21, 6, 26, FALSE },
  { HV_DEFENDER, HV_POSTS_TANKS, FROM_VILLAGE, 4, 46, -16, -24, -13, FALSE },
  { HV_DEFENDER, HV_POSTS_SUPPORT, FROM_AXIS, 6, 26, 138, 14, -2, TRUE },
  { HV_DEFENDER, HV_POSTS_GUNS, FROM_AXIS, 8, 28, 156, 16, -2, TRUE },
  { HV_DEFENDER, HV_POSTS_LAUNCHERS, FROM_AXIS, 3, 74, 132, 16, 0, FALSE },
  { HV_DEFENDER, HV_POSTS_ANTI_AIR, FROM_VILLAGE, 3, 64, 16, 16, 16, FALSE },
  { HV_DEFENDER, HV_POSTS_ENTRY, FROM_AXIS, 4, 20, 186, 12, 0, FALSE },
};

/* Forts go on the first posts of a kind, which even a small force takes. */
static const struct
{
  HvSide side;
  HvPostKind kind;
  int32_t count, level;
} fortified[] = {
  { HV_ATTACKER, HV_POSTS_GUNS, 2, 2 },
  { HV_DEFENDER, HV_POSTS_BUNKERS, 3, 5 },
  { HV_DEFENDER, HV_POSTS_INFANTRY, 4, 3 },
  { HV_DEFENDER, HV_POSTS_TANKS, 2, 2 },
};

static HvPost
settle (const HvScheme *scheme, HvSide side, HvPoint near, int32_t radius)
{
  return (HvPost){ hv_scheme_find_room (scheme, hv_home_bank (side), near, radius),
                   hv_toward_the_enemy (side) };
}

/* Each corner is across the front, and north of the river or, if negative, south. */
static void
lay_patrol (const HvScheme *scheme, HvPath *patrol, const HvPoint corners[4])
{
  for (const HvPoint *corner = corners; corner < corners + 4; corner++)
    hv_path_append (patrol, hv_scheme_point (scheme, corner->y > 0 ? HV_NORTH_BANK : HV_SOUTH_BANK,
                                             corner->x, hv_abs (corner->y)));
}

void
hv_scheme_place_sites (HvScheme *scheme)
{
  static const HvPoint drones[HV_SIDE_COUNT][4] = {
    { { -60, 10 }, { 0, 56 }, { 60, 10 }, { 0, -2 } },
    { { 135, 6 }, { 0, 1 }, { -135, 12 }, { 0, 28 } },
  };
  static const HvPoint aircraft[HV_SIDE_COUNT][4] = {
    { { -90, -10 }, { -30, 56 }, { 90, 34 }, { 60, -48 } },
    { { 90, 24 }, { 40, -16 }, { -80, -2 }, { -50, 76 } },
  };

  for (HvSide side = 0; side < HV_SIDE_COUNT; side++)
    {
      HvSideSpec *own = &scheme->spec->sides[side];

      for (int site = 0; site < HV_SITE_COUNT; site++)
        own->sites[site] = settle (scheme, side,
                                   hv_scheme_point (scheme, hv_home_bank (side),
                                                    scheme->rail_side * sites[side][site].across,
                                                    sites[side][site].back),
                                   sites[side][site].radius);
      lay_patrol (scheme, &own->drone_patrol, drones[side]);
      lay_patrol (scheme, &own->air_patrol, aircraft[side]);
    }
}

static HvPoint
point_in_rank (const HvScheme *scheme, const Rank *rank, int32_t index)
{
  int32_t flank = index % 2, pair = index / 2;
  int32_t across = hv_flank_sign (flank) * (rank->across + pair * rank->step_across);
  int32_t back = rank->back + pair * rank->step_back;

  if (rank->origin == FROM_VILLAGE)
    return hv_scheme_shift (scheme, scheme->spec->objective.centre, across, back);
  return hv_scheme_point (scheme, hv_home_bank (rank->side),
                          across + (rank->origin == FROM_BRIDGES ? scheme->bridges[flank] : 0),
                          back);
}

void
hv_scheme_place_posts (HvScheme *scheme)
{
  int32_t growth = hv_clamp (scheme->spec->width / (2 * HV_FRONT_HALF_WIDTH), 1, MOST_POSTS_FACTOR);

  for (const Rank *rank = ranks; rank < ranks + G_N_ELEMENTS (ranks); rank++)
    for (int32_t index = 0; index < rank->count * (rank->grows ? growth : 1); index++)
      {
        HvPosts *posts = &scheme->spec->sides[rank->side].posts[rank->kind];
        HvPost post = settle (scheme, rank->side, point_in_rank (scheme, rank, index), POST_RADIUS);

        posts->posts[posts->count++] = post;
      }
}

void
hv_scheme_place_forts (HvScheme *scheme)
{
  for (gsize i = 0; i < G_N_ELEMENTS (fortified); i++)
    for (int32_t index = 0; index < fortified[i].count; index++)
      {
        HvSideSpec *own = &scheme->spec->sides[fortified[i].side];
        const HvPost post = own->posts[fortified[i].kind].posts[index];

        own->forts[own->fort_count++] = (HvFortSpec){ post.at, post.facing, fortified[i].level };
      }
}
