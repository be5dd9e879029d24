/* The last stage of planning: where each of a region's units should stand. The plan draws a front,
 * and the solver shares the spots along it. */
#include "engine/options/commander/situation.h"
#include "engine/options/forts/forts.h"
#include "engine/options/forts/inspect.h"
#include "engine/systems/orders.h"
#include "engine/systems/sight.h"

/* A front is an arc about the region's centre, with one of these radii. */
#define GATHERING_RADIUS HV_MAP_UNITS (110)
#define FIXING_RADIUS HV_MAP_UNITS (90)
#define HOLDING_RADIUS HV_MAP_UNITS (6)
#define DELAYING_RADIUS HV_MAP_UNITS (30)    /* on the side of the objective */
#define BOUND HV_MAP_UNITS (50)              /* of an assault, ahead of its middle unit */
#define TAKES_PART_WITHIN HV_MAP_UNITS (120) /* behind its leader */
#define VEHICLE_LAG HV_MAP_UNITS (8)         /* behind the squads, which they outrange */
#define CLOSES_IN_FROM HV_MAP_UNITS (25)

/* Spots lie on one lattice, so that they keep their spacing and a front that moves a little keeps
 * its spots. */
#define SPACING HV_MAP_UNITS (10)
#define ROW_SPACING (SPACING * 7 / 8)
#define ROOM HV_MAP_UNITS (3)
#define OFF_THE_WATER HV_MAP_UNITS (10)
#define OFF_THE_EXITS HV_MAP_UNITS (16)
#define SPOTS_PER_PIECE 2

/* A spot's merit is a distance that a unit would go for it. */
#define KEEPS_ITS_SPOT HV_MAP_UNITS (16)
#define LATE_ORDER HV_MAP_UNITS (25) /* for one that is out of command, and would halt for it */
#define FULL_COVER HV_MAP_UNITS (80)
#define FULL_COVER_IN_ATTACK HV_MAP_UNITS (10)
#define PER_FORT_LEVEL HV_MAP_UNITS (6)
#define DENIES_CAPTURE HV_MAP_UNITS (3)
#define VIEW HV_MAP_UNITS (8)
#define UNDER_FIRE HV_MAP_UNITS (25)
#define NO_SPOT HV_MAP_UNITS (60)
#define SHARED_SPOT HV_MAP_UNITS (600)
#define SIDEWAYS_PERCENT 10 /* how much it matters where along an arc it stands */
#define TRAVEL_PERCENT 55

#define TRIALS_PER_PIECE 12

typedef struct
{
  HvPoint at;
  int32_t merit;
} Spot;

typedef struct
{
  HvSituation *situation;
  HvPlanKind plan;
  HvPoint centre, threat;
  int32_t radius;
  int32_t piece_count, spot_count;
  const HvPiece *pieces[HV_MOST_ITEMS];
  HvPoint wishes[HV_MOST_ITEMS]; /* each piece's own point of the front */
  Spot spots[HV_MOST_OPTIONS];   /* the first are those that the pieces have already */
} Front;

static bool
faces_outward (HvPlanKind plan)
{
  return plan == HV_PLAN_HOLD || plan == HV_PLAN_SECURE_SUPPLY || plan == HV_PLAN_DELAY;
}

/* The middle of the remembered enemies, the nearer counting for more; or else the bridgehead. */
static HvPoint
find_threat (const HvSituation *situation, HvPoint centre)
{
  const HvMarkers *enemies = &situation->enemies;
  int64_t x = 0, y = 0, total = 0;

  for (const HvMarker *enemy = enemies->list; enemy < enemies->list + enemies->count; enemy++)
    {
      int64_t remoteness =
          hv_distance_squared (enemy->at, centre) / hv_square (HV_MAP_UNITS (10)) + 10;
      int64_t weight = enemy->strength * hv_square (HV_MILLI) / (remoteness * remoteness);

      x += weight * enemy->at.x;
      y += weight * enemy->at.y;
      total += weight;
    }
  return total > 0 ? (HvPoint){ (int32_t) (x / total), (int32_t) (y / total) }
                   : situation->battle->map->spec.bridgehead;
}

/* Of those near enough to take part. */
static int32_t
middle_distance (const Front *front)
{
  int32_t distances[HV_MOST_ITEMS] = { 0 }, count = 0;

  for (int32_t item = 0; item < front->piece_count; item++)
    {
      int32_t distance = hv_distance (front->pieces[item]->unit->at, front->centre),
              place = count++;

      for (; place > 0 && distances[place - 1] > distance; place--)
        distances[place] = distances[place - 1];
      distances[place] = distance;
    }
  while (count > 1 && distances[count - 1] > distances[0] + TAKES_PART_WITHIN)
    count--;
  return distances[(count - 1) / 2];
}

static int32_t
radius_of (const Front *front)
{
  switch (front->plan)
    {
    case HV_PLAN_CONSOLIDATE:
      return GATHERING_RADIUS;
    case HV_PLAN_FIX:
      return FIXING_RADIUS;
    case HV_PLAN_DELAY:
      return DELAYING_RADIUS;
    case HV_PLAN_ASSAULT:
    case HV_PLAN_COUNTER_ATTACK:
      return hv_max (0, middle_distance (front) - BOUND);
    default:
      return HOLDING_RADIUS;
    }
}

static HvPoint
on_dry_land (const HvMap *map, HvPoint at)
{
  at = hv_map_clamp (map, at);
  at.y =
      hv_max (at.y, map->river_y[at.x / HV_MAP_UNIT] + map->spec.river_width / 2 + OFF_THE_WATER);
  return hv_map_clamp (map, at);
}

static HvPoint
wish_of (const Front *front, const HvPiece *piece)
{
  const HvMap *map = front->situation->battle->map;
  HvPoint toward = front->plan == HV_PLAN_DELAY  ? map->spec.objective.centre
                   : faces_outward (front->plan) ? front->threat
                                                 : piece->unit->at;
  HvBearing way = hv_bearing (front->centre, toward);
  int32_t radius = front->radius;

  if (hv_plan_attacks (front->plan))
    radius = hv_min (radius + (hv_type_is_squad (piece->unit->type) ? 0 : VEHICLE_LAG), way.length);
  return on_dry_land (map, hv_point_ahead (front->centre, way.angle, radius));
}

static int32_t
merit_of_ground (const Front *front, HvPoint at)
{
  const HvSituation *situation = front->situation;
  const HvBattle *battle = situation->battle;
  HvCircle objective = battle->map->spec.objective;
  int32_t cover = battle->map->spec.ground[hv_map_ground (battle->map, at)].cover;
  int32_t merit = hv_scale (hv_plan_attacks (front->plan) ? FULL_COVER_IN_ATTACK : FULL_COVER,
                            HV_MILLI - cover, HV_MILLI);

  if (front->plan == HV_PLAN_CONSOLIDATE)
    return merit
           - (hv_strength_covering (&situation->enemies, at, SPACING / 2) > 0 ? UNDER_FIRE : 0);
  if (hv_plan_attacks (front->plan))
    return merit;
  if (situation->side == HV_DEFENDER
      && hv_within (at, objective.centre, objective.radius - HV_ZONE_MARGIN))
    merit += DENIES_CAPTURE;
  return merit + PER_FORT_LEVEL * hv_own_fort_level_at (battle, situation->side, at)
         + (hv_overlooks (battle->map, at, front->threat) ? VIEW : 0);
}

/* Not where it would be in the way of trucks, or of those who come off a crossing. */
static bool
suits_a_halt (const HvMap *map, HvPoint at)
{
  if (!hv_map_contains (map, at) || hv_map_bank (map, at) != HV_NORTH_BANK
      || !hv_cell_admits (hv_map_cell (map, at), hv_clearance_for (ROOM), HV_NONE)
      || hv_map_ground (map, at) == HV_GROUND_ROAD)
    return false;
  for (int32_t index = 0; index < map->spec.crossing_count; index++)
    if (hv_within (at, map->crossings[index].ends[HV_NORTH_BANK], OFF_THE_EXITS))
      return false;
  return true;
}

static void
offer_spot (Front *front, HvPoint at)
{
  const HvSituation *situation = front->situation;
  const HvMarkers *bunkers = &situation->bunkers;

  if (front->spot_count == HV_MOST_OPTIONS || !suits_a_halt (situation->battle->map, at))
    return;
  for (const Spot *spot = front->spots; spot < front->spots + front->spot_count; spot++)
    if (hv_within (spot->at, at, SPACING * 3 / 4))
      return;
  for (const HvMarker *bunker = bunkers->list; bunker < bunkers->list + bunkers->count; bunker++)
    if (hv_within (bunker->at, at, SPACING * 3 / 4))
      return;
  front->spots[front->spot_count++] = (Spot){ at, merit_of_ground (front, at) };
}

static HvPoint
on_lattice (HvPoint at)
{
  int32_t row = (hv_max (0, at.y) + ROW_SPACING / 2) / ROW_SPACING, shift = row % 2 * SPACING / 2;

  return (HvPoint){ (hv_max (0, at.x - shift) + SPACING / 2) / SPACING * SPACING + shift,
                    row * ROW_SPACING };
}

/* Its own forts, and the earthworks at its posts. */
static void
offer_prepared_ground (Front *front, int32_t reach)
{
  const HvBattle *battle = front->situation->battle;
  HvSide side = front->situation->side;
  const HvPosts *posts = battle->map->spec.sides[side].posts;
  HvFortReport forts[HV_FORTS_PER_SIDE];
  int32_t count = hv_standing_forts (battle->setup, battle->world, side, side, forts);

  for (int32_t index = 0; index < count; index++)
    if (hv_within (forts[index].at, front->wishes[0], reach))
      offer_spot (front, forts[index].at);
  for (int kind = HV_POSTS_INFANTRY; kind <= HV_POSTS_TANKS; kind++)
    for (int32_t index = 0; index < posts[kind].count; index++)
      if (hv_within (posts[kind].posts[index].at, front->wishes[0], reach))
        offer_spot (front, posts[kind].posts[index].at);
}

/* Each round of planning tries other points of the lattice, around each piece's point of the front.
 */
static void
offer_spots (Front *front, uint64_t dice)
{
  int32_t spread = SPACING + hv_square_root (front->piece_count * hv_square (SPACING)) / 2;

  if (faces_outward (front->plan))
    offer_prepared_ground (front, 2 * spread);
  for (int32_t index = 0; index < SPOTS_PER_PIECE * front->piece_count; index++)
    {
      HvPoint shift = { hv_roll_spread (dice, -2 * index - 1, spread),
                        hv_roll_spread (dice, -2 * index - 2, spread) };

      offer_spot (front,
                  on_lattice (hv_point_add (front->wishes[index % front->piece_count], shift)));
    }
}

static bool
has_a_position (const HvUnit *unit)
{
  return unit->task == HV_TASK_POSITION || unit->task == HV_TASK_HOLD
         || unit->task == HV_TASK_RESERVE;
}

static int32_t
merit_of (const void *context, int32_t item, int32_t index)
{
  const Front *front = context;
  const HvUnit *unit = front->pieces[item]->unit;
  const Spot *spot = &front->spots[index];
  int32_t off_front = hv_distance (spot->at, front->wishes[item]);

  if (!faces_outward (front->plan))
    off_front = (off_front * SIDEWAYS_PERCENT
                 + hv_abs (hv_distance (spot->at, front->centre)
                           - hv_distance (front->wishes[item], front->centre))
                       * (100 - SIDEWAYS_PERCENT))
                / 100;
  if (index == item && has_a_position (unit))
    return spot->merit - off_front + KEEPS_ITS_SPOT
           + (unit->options.link.is_cut_off ? LATE_ORDER : 0);
  if (index < front->piece_count && !has_a_position (front->pieces[index]->unit))
    return index == item ? spot->merit - off_front - NO_SPOT : HV_FORBIDDEN;
  return spot->merit - off_front
         - hv_percent_of (hv_distance (unit->at, spot->at),
                          hv_plan_attacks (front->plan) ? 0 : TRAVEL_PERCENT);
}

static int32_t
yield_of (const void *context, int32_t index, int32_t load)
{
  (void) context;
  (void) index;
  return load > 1 ? -SHARED_SPOT * (load - 1) : 0;
}

static void
share_spots (Front *front, int32_t region)
{
  HvBattle *battle = front->situation->battle;
  uint64_t dice = hv_dice (battle->world->seed, front->situation->side * HV_MAX_REGIONS + region,
                           HV_DRAW_PLACEMENT, hv_now (battle));
  int32_t choices[HV_MOST_ITEMS], weights[HV_MOST_ITEMS], count = front->piece_count;

  for (int32_t item = 0; item < count; item++)
    {
      const HvUnit *unit = front->pieces[item]->unit;
      HvPoint at = has_a_position (unit) ? unit->route.goal : unit->at;

      front->wishes[item] = wish_of (front, front->pieces[item]);
      front->spots[front->spot_count++] = (Spot){ at, merit_of_ground (front, at) };
      choices[item] = item;
      weights[item] = 1;
    }
  offer_spots (front, dice);
  hv_solve_sharing (&(HvSharing){ count, front->spot_count, weights, merit_of, yield_of, front,
                                  TRIALS_PER_PIECE * count, 0, false },
                    dice, choices);
  for (int32_t item = 0; item < count; item++)
    if (choices[item] != item)
      hv_send_to_position (battle, front->pieces[item]->unit, front->spots[choices[item]].at);
}

/* The bridgehead and the village have stands of their own, and a drill for searching them. */
static void
close_in (const Front *front, int32_t region)
{
  for (int32_t item = 0; item < front->piece_count; item++)
    hv_send_into_zone (front->situation->battle, front->pieces[item]->unit,
                       region == HV_OBJECTIVE_REGION ? HV_TASK_OBJECTIVE : HV_TASK_BRIDGEHEAD);
}

void
hv_place_along_front (HvSituation *situation, int32_t region)
{
  Front front;

  front.situation = situation;
  front.plan = (HvPlanKind) situation->plans[region].plan;
  front.centre = situation->regions->list[region].centre;
  front.piece_count = front.spot_count = 0;
  for (const HvPiece *piece = situation->pieces; piece < situation->pieces + situation->piece_count;
       piece++)
    if (piece->region == region && piece->bank == HV_NORTH_BANK
        && piece->unit->route.passage == HV_PASSAGE_NONE)
      front.pieces[front.piece_count++] = piece;
  if (front.piece_count == 0)
    return;

  front.threat = find_threat (situation, front.centre);
  front.radius = radius_of (&front);
  if (hv_plan_attacks (front.plan) && region <= HV_BRIDGEHEAD_REGION
      && front.radius <= CLOSES_IN_FROM)
    close_in (&front, region);
  else
    share_spots (&front, region);
}
