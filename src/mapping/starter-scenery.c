/* A starter valley's buildings, hills, woods, fields and named places. Each is tried at drawn
 * points, and left out where it would be in the way. */
#include "config.h"

#include "mapping/starter-private.h"

#include <glib/gi18n-lib.h>

#define USUAL_AREA (400 * 400)
#define TRIES_EACH 12
#define ALLEY 8 /* between buildings, so that a tank can pass a wreck */
#define VILLAGE_REACH 62
#define PLACES_APART 70
#define PLACE_ROOM 26
#define MOST_NAMED 8 /* of each kind of place */

static const struct
{
  int32_t length, width, height;
} building_sizes[HV_BUILDING_KIND_COUNT] = {
  [HV_BUILDING_HOUSE] = { 9, 7, 5 },    [HV_BUILDING_BARN] = { 12, 8, 6 },
  [HV_BUILDING_CHURCH] = { 15, 8, 8 },  [HV_BUILDING_MILL] = { 9, 8, 8 },
  [HV_BUILDING_STATION] = { 14, 7, 6 },
};

/* As many as a map of the usual size has, for this one's area. */
static int32_t
for_area (const HvScheme *scheme, int32_t usual, int32_t most)
{
  return hv_min (hv_scale (usual, scheme->spec->width * scheme->spec->height, USUAL_AREA), most);
}

/* A large map would run out of hills and woods, so its own are larger. In percent. */
static int32_t
grandeur (const HvScheme *scheme)
{
  return hv_max (100,
                 70 + hv_square_root ((int64_t) scheme->spec->width * scheme->spec->height) / 14);
}

static HvPoint
draw_point (HvScheme *scheme)
{
  int32_t x = hv_scheme_draw (scheme, 0, scheme->spec->width);

  return hv_scheme_shift (scheme, (HvPoint){ 0, 0 }, x,
                          hv_scheme_draw (scheme, 0, scheme->spec->height));
}

static HvPoint
draw_point_near (HvScheme *scheme, HvPoint centre, int32_t least, int32_t most)
{
  int32_t angle = hv_scheme_draw (scheme, 0, HV_FULL_TURN - 1);
  int32_t distance = HV_MAP_UNITS (hv_scheme_draw (scheme, least, most));

  return hv_scheme_snap (scheme, hv_point_ahead (centre, angle, distance));
}

/* The place's name, to fill in; or NULL if its label would crowd another or the edge. */
static char *
add_place (HvScheme *scheme, HvPoint at)
{
  HvMapSpec *spec = scheme->spec;

  if (!hv_scheme_is_clear (scheme, at, hv_percent_of (PLACE_ROOM, grandeur (scheme)),
                           HV_AVOID_WATER))
    return NULL;
  for (int32_t index = 0; index < spec->place_count; index++)
    if (hv_within (at, spec->places[index].at,
                   HV_MAP_UNITS (hv_percent_of (PLACES_APART, grandeur (scheme)))))
      return NULL;
  spec->places[spec->place_count].at = at;
  return spec->places[spec->place_count++].name;
}

/* The direction of the nearest road, with which buildings and fields line up. */
static int32_t
grain_at (const HvMapSpec *spec, HvPoint at)
{
  int64_t least = INT64_MAX;
  int32_t angle = 0;

  for (const HvRoad *road = spec->roads; road < spec->roads + spec->road_count; road++)
    {
      HvPoint from = spec->nodes[road->from].at, to = spec->nodes[road->to].at;
      int64_t distance = hv_segment_distance_squared (at, from, to);

      if (distance < least)
        {
          least = distance;
          angle = hv_bearing (from, to).angle;
        }
    }
  /* In whole degrees, as a file gives it. */
  return hv_angle_from_compass (hv_angle_to_whole_degrees (angle) * HV_MILLI);
}

static gboolean
build_near (HvScheme *scheme, HvBuildingKind kind, HvPoint centre, int32_t least, int32_t most)
{
  HvMapSpec *spec = scheme->spec;
  int32_t radius = building_sizes[kind].length / 2 + 2;

  for (int attempt = 0; attempt < TRIES_EACH && spec->building_count < HV_MAX_FEATURES; attempt++)
    {
      HvPoint at = draw_point_near (scheme, centre, least, most);

      if (hv_scheme_is_clear (scheme, at, radius + 1, HV_AVOID_ALL)
          && hv_scheme_is_clear (scheme, at, radius + ALLEY, HV_AVOID_BUILDINGS)
          && !hv_within (at, spec->bridgehead, HV_MAP_UNITS (36)))
        {
          spec->buildings[spec->building_count++] = (HvBuilding){
            { at, HV_MAP_UNITS (building_sizes[kind].length),
              HV_MAP_UNITS (building_sizes[kind].width), grain_at (spec, at) },
            HV_MAP_UNITS (building_sizes[kind].height),
            kind,
          };
          return TRUE;
        }
    }
  return FALSE;
}

static void
raise_village (HvScheme *scheme)
{
  HvPoint centre = scheme->spec->objective.centre;
  int32_t houses = hv_scheme_draw (scheme, 10, 15);
  HvPlace *place = &scheme->spec->places[scheme->spec->place_count++];

  place->at = hv_scheme_shift (scheme, centre, 0, 4);
  g_strlcpy (place->name, scheme->village, HV_NAME_SIZE);
  for (int32_t reach = 24; reach < VILLAGE_REACH; reach += 4)
    if (build_near (scheme, HV_BUILDING_CHURCH, centre, 20, reach))
      break;
  for (int32_t index = 0; index < houses; index++)
    build_near (scheme, index % 6 == 5 ? HV_BUILDING_BARN : HV_BUILDING_HOUSE, centre, 20,
                28 + (VILLAGE_REACH - 28) * index / houses);
}

static void
raise_farms (HvScheme *scheme)
{
  HvMapSpec *spec = scheme->spec;
  int32_t wanted = for_area (scheme, 3, 40), named = 0;

  for (int32_t attempt = wanted * TRIES_EACH; attempt > 0 && wanted > 0; attempt--)
    {
      HvPoint yard = draw_point (scheme);
      char *name;

      /* Near a road, but off the ground where the forces form up. */
      if (hv_scheme_is_clear (scheme, yard, 26, HV_AVOID_ROADS)
          || hv_abs (yard.x / HV_MAP_UNIT - scheme->axis)
                 < hv_percent_of (110, scheme->stretch_across)
          || !build_near (scheme, HV_BUILDING_BARN, yard, 0, 10))
        continue;
      wanted--;
      yard = spec->buildings[spec->building_count - 1].box.centre;
      for (int32_t houses = hv_scheme_draw (scheme, 1, grandeur (scheme) / 50); houses > 0;
           houses--)
        build_near (scheme, HV_BUILDING_HOUSE, yard, 18, 28);
      if (named < MOST_NAMED
          && (name = add_place (scheme, hv_scheme_shift (scheme, yard, 0, -12))) != NULL)
        {
          /* Translators: %s is a proper name, such as Aldern. */
          g_snprintf (name, HV_NAME_SIZE, _ ("%s Farm"), hv_scheme_take_name (scheme));
          named++;
        }
    }
}

void
hv_scheme_raise_buildings (HvScheme *scheme)
{
  const HvMapSpec *spec = scheme->spec;

  raise_village (scheme);
  build_near (scheme, HV_BUILDING_MILL, spec->nodes[spec->crossings[0].south_node].at, 22, 30);
  for (int side = 0; side < HV_SIDE_COUNT; side++)
    build_near (scheme, HV_BUILDING_STATION, spec->sides[side].sites[HV_SITE_RAILHEAD].at, 18, 26);
  raise_farms (scheme);
}

static gboolean
suits_a_hill (const HvScheme *scheme, HvPoint at, int32_t radius)
{
  const HvMapSpec *spec = scheme->spec;

  for (const HvHill *hill = spec->hills; hill < spec->hills + spec->hill_count; hill++)
    if (hv_within (at, hill->centre, (hill->radius + HV_MAP_UNITS (radius)) / 2))
      return FALSE;
  for (int side = 0; side < HV_SIDE_COUNT; side++)
    if (hv_within (at, spec->sides[side].sites[HV_SITE_AIRSTRIP].at, HV_MAP_UNITS (radius)))
      return FALSE;
  return hv_abs (at.y - hv_scheme_river_at (scheme, at.x).y) > HV_MAP_UNITS (radius)
         && hv_scheme_is_clear (scheme, at, radius / 2,
                                HV_AVOID_ROADS | HV_AVOID_RAILWAYS | HV_AVOID_BUILDINGS);
}

static void
raise_hills (HvScheme *scheme)
{
  HvMapSpec *spec = scheme->spec;
  int32_t wanted = for_area (scheme, hv_scheme_draw (scheme, 6, 10), HV_MAX_FEATURES / 2),
          named = 0;
  int32_t steepness = hv_scheme_draw (scheme, 20, 32);

  for (int32_t attempt = wanted * TRIES_EACH; attempt > 0 && spec->hill_count < wanted; attempt--)
    {
      HvPoint at = draw_point (scheme);
      int32_t radius = hv_percent_of (hv_scheme_draw (scheme, 32, 90), grandeur (scheme));
      int32_t height = hv_percent_of (radius, steepness + hv_scheme_draw (scheme, -5, 5));
      char *name;

      if (!suits_a_hill (scheme, at, radius))
        continue;
      spec->hills[spec->hill_count++] =
          (HvHill){ at, HV_MAP_UNITS (radius), HV_MAP_UNITS (hv_min (height, HV_MAX_HILL_HEIGHT)) };
      if (named < for_area (scheme, 2, MOST_NAMED) && (name = add_place (scheme, at)) != NULL)
        {
          /* Translators: %s is a proper name, such as Aldern. */
          g_snprintf (name, HV_NAME_SIZE, _ ("%s Hill"), hv_scheme_take_name (scheme));
          named++;
        }
    }
}

static gboolean
plant (HvScheme *scheme, HvPoint at, int32_t radius)
{
  HvMapSpec *spec = scheme->spec;

  if (spec->wood_count == HV_MAX_FEATURES
      || !hv_scheme_is_clear (scheme, at, radius / 2, HV_AVOID_WATER | HV_AVOID_ROADS)
      || !hv_scheme_is_clear (scheme, at, radius + 2,
                              HV_AVOID_RAILWAYS | HV_AVOID_ROUTES | HV_AVOID_FORCES
                                  | HV_AVOID_BUILDINGS)
      || hv_within (at, spec->objective.centre, spec->objective.radius + HV_MAP_UNITS (radius)))
    return FALSE;
  spec->woods[spec->wood_count++] = (HvCircle){ at, HV_MAP_UNITS (radius) };
  return TRUE;
}

/* Woods are too large for the gaps of the front, which would otherwise have no cover. */
static void
plant_copses (HvScheme *scheme)
{
  int32_t wanted = hv_scheme_draw (scheme, 3, 6);

  for (int32_t attempt = wanted * TRIES_EACH; attempt > 0 && wanted > 0; attempt--)
    {
      HvPoint at = draw_point_near (scheme, scheme->spec->bridgehead, 45, 160);
      int32_t radius = hv_scheme_draw (scheme, 9, 15);

      if (hv_scheme_is_clear (scheme, at, radius, HV_AVOID_ALL) && plant (scheme, at, radius))
        wanted--;
    }
}

/* Each wood is a clump of circles, so that none looks drawn with compasses. */
static void
plant_woods (HvScheme *scheme)
{
  int32_t wanted = for_area (scheme, hv_scheme_draw (scheme, 6, 12), HV_MAX_FEATURES / 4),
          named = 0;

  for (int32_t attempt = wanted * TRIES_EACH; attempt > 0 && wanted > 0; attempt--)
    {
      HvPoint at = draw_point (scheme);
      int32_t radius = hv_percent_of (hv_scheme_draw (scheme, 12, 30), grandeur (scheme));
      char *name;

      if (!hv_scheme_is_clear (scheme, at, radius, HV_AVOID_WOODS) || !plant (scheme, at, radius))
        continue;
      wanted--;
      for (int lobe = 0; lobe < 3; lobe++)
        {
          HvPoint beside = draw_point_near (scheme, at, radius * 2 / 3, radius * 5 / 4);

          plant (scheme, beside, hv_scheme_draw (scheme, radius / 2, radius * 5 / 6));
        }
      if (radius >= 20 && named < for_area (scheme, 2, MOST_NAMED)
          && (name = add_place (scheme, at)) != NULL)
        {
          /* Translators: %s is a proper name, such as Aldern. */
          g_snprintf (name, HV_NAME_SIZE, _ ("%s Wood"), hv_scheme_take_name (scheme));
          named++;
        }
    }
}

static void
sow_fields (HvScheme *scheme)
{
  HvMapSpec *spec = scheme->spec;
  int32_t wanted = for_area (scheme, hv_scheme_draw (scheme, 10, 18), HV_MAX_FEATURES);

  for (int32_t attempt = 4 * wanted * TRIES_EACH; attempt > 0 && spec->field_count < wanted;
       attempt--)
    {
      HvPoint at = draw_point (scheme);
      int32_t length = hv_percent_of (hv_scheme_draw (scheme, 26, 44), grandeur (scheme));
      int32_t width = hv_percent_of (length, hv_scheme_draw (scheme, 55, 85));

      if (hv_scheme_is_clear (scheme, at, length * 5 / 8,
                              HV_AVOID_ALL & ~(HV_AVOID_ROADS | HV_AVOID_ROUTES | HV_AVOID_FORCES))
          && hv_scheme_is_clear (scheme, at, length / 2, HV_AVOID_ROADS | HV_AVOID_FORCES)
          && !hv_scheme_is_clear (scheme, at, 2 * length, HV_AVOID_ROADS | HV_AVOID_FIELDS))
        spec->fields[spec->field_count++] =
            (HvBox){ at, HV_MAP_UNITS (length), HV_MAP_UNITS (width), grain_at (spec, at) };
    }
}

void
hv_scheme_dress_land (HvScheme *scheme)
{
  raise_hills (scheme);
  plant_copses (scheme);
  plant_woods (scheme);
  sow_fields (scheme);
}
