#include "engine/options/lines/position-plan.h"

#include "engine/map-regions.h"

#include <stdlib.h>

#define GATHER_WITHIN HV_MAP_UNITS (24)
#define WIDENING_PERCENT 125    /* on a map with more clusters than there can be positions */
#define VERGE HV_MAP_UNITS (12) /* of a position, beyond its furthest post */
#define BANK_PROBE HV_MAP_UNITS (4)

static const HvPostKind line_posts[] = { HV_POSTS_INFANTRY, HV_POSTS_TANKS, HV_POSTS_SUPPORT,
                                         HV_POSTS_BUNKERS };

typedef struct
{
  int32_t count;
  HvPoint points[HV_COUNT_OF (line_posts) * HV_MAX_POSTS + HV_MAX_FORTS];
} Posts;

static bool
is_on_north_bank (const HvMap *map, HvPoint at)
{
  return hv_map_bank (map, hv_map_clamp (map, at)) == HV_NORTH_BANK;
}

static void
add_post (Posts *posts, const HvMap *map, HvPoint at)
{
  if (is_on_north_bank (map, at))
    posts->points[posts->count++] = hv_map_clamp (map, at);
}

static Posts
list_posts (const HvMap *map, bool has_forts)
{
  const HvSideSpec *own = &map->spec.sides[HV_DEFENDER];
  Posts posts = { 0 };

  for (int kind = 0; kind < HV_COUNT_OF (line_posts); kind++)
    for (int32_t index = 0; index < own->posts[line_posts[kind]].count; index++)
      add_post (&posts, map, own->posts[line_posts[kind]].posts[index].at);
  for (int32_t index = 0; has_forts && index < own->fort_count; index++)
    add_post (&posts, map, own->forts[index].at);
  return posts;
}

/* Ties go by the compass, so that the order in which a map lists its posts changes nothing. */
static bool
is_nearer (HvPoint a, HvPoint b, HvPoint to)
{
  int64_t lead = hv_distance_squared (b, to) - hv_distance_squared (a, to);

  if (lead != 0)
    return lead > 0;
  return a.x != b.x ? a.x < b.x : a.y < b.y;
}

/* The post with the most others in reach; of equals, the nearest to the objective. */
static HvPoint
busiest_post (const Posts *posts, int32_t reach, HvPoint objective)
{
  HvPoint best = objective;
  int32_t most = 0;

  for (const HvPoint *post = posts->points; post < posts->points + posts->count; post++)
    {
      int32_t company = 0;

      for (int32_t other = 0; other < posts->count; other++)
        company += hv_within (*post, posts->points[other], reach);
      if (company > most || (company == most && is_nearer (*post, best, objective)))
        {
          best = *post;
          most = company;
        }
    }
  return best;
}

/* Makes a position of the posts in reach of the busiest, and strikes them from the list. */
static HvPositionSite
take_cluster (Posts *posts, const HvMap *map, int32_t reach)
{
  HvPoint seed = busiest_post (posts, reach, map->spec.objective.centre);
  int64_t east = seed.x, north = seed.y;
  int32_t end = posts->count;

  for (int32_t index = end - 1; index >= 0; index--)
    if (hv_within (posts->points[index], seed, reach))
      {
        HvPoint member = posts->points[index];

        posts->points[index] = posts->points[--posts->count];
        posts->points[posts->count] = member;
        east += member.x;
        north += member.y;
      }

  /* The seed counts twice, which draws the centre toward the thick of the cluster. */
  int32_t weight = end - posts->count + 1;
  HvPoint mean = { (int32_t) (east / weight), (int32_t) (north / weight) };
  HvPositionSite site = { .centre = is_on_north_bank (map, mean) ? mean : seed, .radius = VERGE };

  for (int32_t index = posts->count; index < end; index++)
    site.radius = hv_max (site.radius, hv_distance (site.centre, posts->points[index]) + VERGE);
  return site;
}

static void
insert_site (HvPositionPlan *plan, HvPositionSite site)
{
  HvPoint rear = plan->sites[HV_THE_REAR].centre;
  int32_t place = plan->count++;

  for (; place > 0 && is_nearer (site.centre, plan->sites[place - 1].centre, rear); place--)
    plan->sites[place] = plan->sites[place - 1];
  plan->sites[place] = site;
}

/* False if some posts are left over. */
static bool
gather (HvPositionPlan *plan, Posts posts, const HvMap *map, int32_t reach)
{
  plan->count = 0;
  while (posts.count > 0 && plan->count < HV_MAX_POSITIONS)
    insert_site (plan, take_cluster (&posts, map, reach));
  return posts.count == 0;
}

/* Where the enemy would land nearest to a place: off a crossing, or else straight over the river.
 */
static HvPoint
nearest_landing (const HvMap *map, HvPoint at)
{
  HvPoint nearest = { at.x, hv_river_y_at (&map->spec.river, at.x) };

  for (int32_t index = 0; index < map->spec.crossing_count; index++)
    if (index == 0 || is_nearer (map->crossings[index].ends[HV_NORTH_BANK], nearest, at))
      nearest = map->crossings[index].ends[HV_NORTH_BANK];
  return nearest;
}

/* Whether another stands in the circle that spans from this position to its nearest landing. */
static bool
is_screened (const HvPositionPlan *plan, const HvMap *map, int32_t position)
{
  HvPoint centre = plan->sites[position].centre, landing = nearest_landing (map, centre);

  for (const HvPositionSite *other = plan->sites; other < plan->sites + plan->count; other++)
    if (hv_distance_squared (other->centre, centre) + hv_distance_squared (other->centre, landing)
        < hv_distance_squared (centre, landing))
      return true;
  return false;
}

static int32_t
road_length (const HvMap *map, HvPoint from, HvPoint to)
{
  int32_t length = hv_square_root (hv_distance_squared (from, to));
  int32_t probes = length / BANK_PROBE + 1;

  for (int32_t probe = 0; probe <= probes; probe++)
    if (!is_on_north_bank (map, hv_point_between (from, to, probe, probes)))
      return HV_NONE;
  return hv_max (1, hv_whole_units (length));
}

static void
survey_site (HvPositionPlan *plan, const HvMap *map, const HvMapRegions *regions, int32_t position)
{
  HvPositionSite *site = &plan->sites[position];

  site->region = hv_map_region_at (regions, HV_NORTH_BANK, site->centre);
  site->starts_as_front = !is_screened (plan, map, position);
  plan->lengths[position][HV_THE_REAR] =
      road_length (map, site->centre, plan->sites[HV_THE_REAR].centre);
  plan->lengths[position][position] = HV_NONE;
  for (int32_t other = 0; other < position; other++)
    plan->lengths[position][other] = plan->lengths[other][position] =
        road_length (map, site->centre, plan->sites[other].centre);
}

HvPositionPlan *
hv_position_plan_new (const HvMap *map, bool has_forts)
{
  HvPositionPlan *plan = calloc (1, sizeof *plan);
  Posts posts = list_posts (map, has_forts);
  int32_t reach = GATHER_WITHIN;
  HvMapRegions regions;

  if (plan == NULL)
    return NULL;
  plan->sites[HV_THE_REAR].centre = map->spec.sides[HV_DEFENDER].sites[HV_SITE_FORWARD_POINT].at;
  while (!gather (plan, posts, map, reach))
    reach = hv_percent_of (reach, WIDENING_PERCENT);

  hv_map_regions_find (&regions, &map->spec);
  for (int32_t position = 0; position < plan->count; position++)
    survey_site (plan, map, &regions, position);
  return plan;
}
