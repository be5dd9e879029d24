/* Holds a map to what hv_map_new () needs, and no more. How things lie is for mapping/problems.h,
 * so that an unfinished map can be opened. */
#include "config.h"

#include "formats/map-file.h"
#include "formats/map-values.h"

#include <glib/gi18n-lib.h>
#include <string.h>

#define MIN_FACTOR 50
#define MAX_FACTOR 3000

typedef struct
{
  HvMapSpec *spec;
  HvFaults *faults;
  guint earlier_faults;
} Reading;

/* Whether all has been read well so far, so that one slip is not told many times over. */
static gboolean
is_sound (const Reading *reading)
{
  return hv_faults_count (reading->faults) == reading->earlier_faults;
}

static void
read_ground (HvJson *object, HvMapSpec *spec)
{
  for (int ground = 0; ground < HV_GROUND_COUNT; ground++)
    {
      if (ground == HV_GROUND_WATER)
        {
          spec->ground[ground] = (HvGroundEffect){ HV_MILLI, HV_MILLI, HV_MILLI };
          continue;
        }

      HvJson *item = hv_json_required (object, hv_ground_names[ground].key);
      HvGroundEffect *effect = &spec->ground[ground];

      effect->speed = hv_map_read_factor (hv_json_required (item, "speed"), MIN_FACTOR, MAX_FACTOR);
      effect->cover = hv_map_read_factor (hv_json_required (item, "cover"), MIN_FACTOR, HV_MILLI);
      effect->visibility =
          hv_map_read_factor (hv_json_required (item, "visibility"), MIN_FACTOR, HV_MILLI);
    }
}

static gboolean
runs_west_to_east (const HvPath *river, int width)
{
  for (int i = 1; i < river->count; i++)
    if (river->points[i].x <= river->points[i - 1].x)
      return FALSE;
  return river->points[0].x == 0 && river->points[river->count - 1].x == HV_MAP_UNITS (width);
}

static void
read_river (HvJson *object, const Reading *reading)
{
  HvMapSpec *spec = reading->spec;
  HvJson *points = hv_json_required (object, "points");

  spec->river_width = hv_map_read_length (hv_json_required (object, "width"), HV_MIN_RIVER_WIDTH,
                                          HV_MAX_RIVER_WIDTH);
  hv_map_read_path (points, spec, HV_TO_THE_EDGE, 2, &spec->river);
  if (is_sound (reading) && !runs_west_to_east (&spec->river, spec->width))
    hv_json_complain (points, _ ("x must rise at every point, from 0 to the map’s width"));
}

static HvCircle
read_circle (HvJson *object, const HvMapSpec *spec, HvEdgeRule extent)
{
  HvCircle circle;

  circle.centre = hv_map_read_point (hv_json_required (object, "at"), spec, extent);
  circle.radius = hv_map_read_length (hv_json_required (object, "radius"), 1, HV_MAX_RADIUS);
  return circle;
}

static HvBox
read_box (HvJson *object, const HvMapSpec *spec, int max_size)
{
  HvBox box;

  box.centre = hv_map_read_point (hv_json_required (object, "at"), spec, HV_INSIDE);
  box.length = hv_map_read_length (hv_json_required (object, "length"), 1, max_size);
  box.width = hv_map_read_length (hv_json_required (object, "width"), 1, max_size);
  box.angle = hv_map_read_facing (hv_json_optional (object, "facing"), 0);
  return box;
}

static void
read_hills (HvJson *list, HvMapSpec *spec)
{
  spec->hill_count = (int32_t) hv_json_list (list, 0, HV_MAX_FEATURES);
  for (int i = 0; i < spec->hill_count; i++)
    {
      HvCircle circle = read_circle (&list->items[i], spec, HV_TO_THE_EDGE);
      int32_t height = hv_map_read_length (hv_json_required (&list->items[i], "height"),
                                           -HV_MAX_HILL_HEIGHT, HV_MAX_HILL_HEIGHT);

      spec->hills[i] = (HvHill){ circle.centre, circle.radius, height };
    }
}

static void
read_heights (HvJson *list, HvHeights *heights)
{
  const HvKeyInfo limits = {
    .decimals = HV_HEIGHT_DECIMALS,
    .min = -100 * HV_MAX_HILL_HEIGHT,
    .max = 100 * HV_MAX_HILL_HEIGHT,
    .step = 1,
  };

  heights->rows = (int32_t) hv_json_list (list, 2, HV_MAX_HEIGHT_LINES);
  if (heights->rows > 0)
    heights->columns = (int32_t) hv_json_list (&list->items[0], 2, HV_MAX_HEIGHT_LINES);
  for (int row = 0; row < heights->rows && heights->columns > 0; row++)
    {
      HvJson *line = &list->items[row];
      guint count = hv_json_list (line, (guint) heights->columns, (guint) heights->columns);

      for (guint column = 0; column < count; column++)
        {
          int32_t height = 0;

          hv_json_value (&line->items[column], &limits, &height);
          heights->hundredths[heights->rows - 1 - row][column] = (int16_t) height;
        }
    }
}

static void
read_woods_and_fields (HvJson *woods, HvJson *fields, HvMapSpec *spec)
{
  spec->wood_count = (int32_t) hv_json_list (woods, 0, HV_MAX_FEATURES);
  for (int i = 0; i < spec->wood_count; i++)
    spec->woods[i] = read_circle (&woods->items[i], spec, HV_TO_THE_EDGE);

  spec->field_count = (int32_t) hv_json_list (fields, 0, HV_MAX_FEATURES);
  for (int i = 0; i < spec->field_count; i++)
    spec->fields[i] = read_box (&fields->items[i], spec, HV_MAX_FIELD_SIZE);
}

static void
read_buildings (HvJson *list, HvMapSpec *spec)
{
  spec->building_count = (int32_t) hv_json_list (list, 0, HV_MAX_FEATURES);
  for (int i = 0; i < spec->building_count; i++)
    {
      HvJson *item = &list->items[i];
      HvBuilding *building = &spec->buildings[i];

      building->box = read_box (item, spec, HV_MAX_BUILDING_SIZE);
      building->height =
          hv_map_read_length (hv_json_required (item, "height"), 1, HV_MAX_BUILDING_SIZE);
      building->kind = hv_map_read_choice (hv_json_optional (item, "kind"), hv_building_kind_names,
                                           HV_BUILDING_KIND_COUNT);
    }
}

static void
read_places (HvJson *list, HvMapSpec *spec)
{
  spec->place_count = (int32_t) hv_json_list (list, 0, HV_MAX_PLACES);
  for (int i = 0; i < spec->place_count; i++)
    {
      HvJson *item = &list->items[i];

      hv_map_read_name (hv_json_required (item, "name"), spec->places[i].name);
      spec->places[i].at = hv_map_read_point (hv_json_required (item, "at"), spec, HV_INSIDE);
    }
}

static void
read_nodes (HvJson *object, HvMapSpec *spec)
{
  spec->node_count = (int32_t) hv_json_dictionary (object, HV_MAX_NODES);
  for (int i = 0; i < spec->node_count; i++)
    {
      HvJson *item = &object->items[i];

      if (g_strlcpy (spec->nodes[i].name, item->name, HV_NAME_SIZE) >= HV_NAME_SIZE)
        hv_json_complain (item, _ ("the name is too long"));
      spec->nodes[i].at = hv_map_read_point (item, spec, HV_INSIDE);
    }
}

static void
add_road (HvJson *value, HvRoad road, const Reading *reading)
{
  HvMapSpec *spec = reading->spec;

  if (spec->road_count == HV_MAX_ROADS)
    hv_json_complain (value, _ ("the map has too many stretches of road and track"));
  else
    spec->roads[spec->road_count++] = road;
}

static void
read_roads (HvJson *list, gboolean is_track, const Reading *reading)
{
  guint chain_count = hv_json_list (list, 0, HV_MAX_ROADS);

  for (guint i = 0; i < chain_count && !hv_faults_are_full (reading->faults); i++)
    {
      HvJson *chain = &list->items[i];
      guint count = hv_json_list (chain, 2, HV_MAX_ROADS + 1);
      int32_t from = HV_NONE;

      for (guint j = 0; j < count; j++)
        {
          int32_t to = hv_map_read_node (&chain->items[j], reading->spec);

          if (j > 0 && is_sound (reading))
            add_road (&chain->items[j], (HvRoad){ from, to, is_track }, reading);
          from = to;
        }
    }
}

static void
read_crossings (HvJson *list, HvMapSpec *spec)
{
  spec->crossing_count = (int32_t) hv_json_list (list, 0, HV_MAX_CROSSINGS);
  for (int i = 0; i < spec->crossing_count; i++)
    {
      HvJson *item = &list->items[i];
      HvCrossingSpec *crossing = &spec->crossings[i];

      hv_map_read_name (hv_json_required (item, "name"), crossing->name);
      crossing->role = hv_map_read_choice (hv_json_required (item, "role"), hv_crossing_role_names,
                                           HV_CROSSING_ROLE_COUNT);
      crossing->south_node = hv_map_read_node (hv_json_required (item, "south"), spec);
      crossing->north_node = hv_map_read_node (hv_json_required (item, "north"), spec);
      crossing->width = hv_map_read_length (hv_json_required (item, "width"), HV_MIN_CROSSING_WIDTH,
                                            HV_MAX_CROSSING_WIDTH);
      hv_map_read_path (hv_json_optional (item, "approach"), spec, HV_INSIDE, 0,
                        &crossing->approach);
      hv_map_read_path (hv_json_optional (item, "onward"), spec, HV_INSIDE, 0, &crossing->onward);
    }
}

static void
read_posts (HvJson *object, HvSide side, HvMapSpec *spec)
{
  for (int kind = 0; kind < HV_POSTS_COUNT; kind++)
    {
      HvJson *list = hv_json_required (object, hv_post_kind_names[kind].key);
      HvPosts *posts = &spec->sides[side].posts[kind];

      posts->count = (int32_t) hv_json_list (list, 1, HV_MAX_POSTS);
      for (int i = 0; i < posts->count; i++)
        posts->posts[i] = hv_map_read_post (&list->items[i], spec, side);
    }
}

static void
read_forts (HvJson *list, HvSide side, HvMapSpec *spec)
{
  HvSideSpec *own = &spec->sides[side];

  own->fort_count = (int32_t) hv_json_list (list, 0, HV_MAX_FORTS);
  for (int i = 0; i < own->fort_count; i++)
    {
      HvJson *item = &list->items[i];
      HvFortSpec *fort = &own->forts[i];

      fort->at = hv_map_read_point (hv_json_required (item, "at"), spec, HV_INSIDE);
      fort->facing = hv_map_read_front (hv_json_optional (item, "facing"), side);
      fort->level = hv_map_read_whole (hv_json_required (item, "level"), 1, HV_MAX_FORT_LEVEL);
    }
}

static void
read_side (HvJson *object, HvSide side, HvMapSpec *spec)
{
  HvSideSpec *own = &spec->sides[side];

  for (int site = 0; site < HV_SITE_COUNT; site++)
    own->sites[site] =
        hv_map_read_post (hv_json_required (object, hv_site_kind_names[site].key), spec, side);
  hv_map_read_path (hv_json_optional (object, "railway"), spec, HV_TO_THE_EDGE, 0, &own->railway);
  hv_map_read_path (hv_json_required (object, "drone_patrol"), spec, HV_INSIDE, 1,
                    &own->drone_patrol);
  hv_map_read_path (hv_json_required (object, "air_patrol"), spec, HV_INSIDE, 1, &own->air_patrol);
  read_posts (hv_json_required (object, "posts"), side, spec);
  read_forts (hv_json_optional (object, "forts"), side, spec);
}

/* If the size is wrong, points are held only to the largest. */
static int32_t
read_size (HvJson *value)
{
  int32_t size = hv_map_read_whole (value, HV_MIN_MAP_SIZE, HV_MAX_MAP_SIZE);

  return size > 0 ? size : HV_MAX_MAP_SIZE;
}

static void
read_land (HvJson *object, const Reading *reading)
{
  HvMapSpec *spec = reading->spec;

  spec->width = read_size (hv_json_required (object, "width"));
  spec->height = read_size (hv_json_required (object, "height"));
  spec->terrain_seed = hv_map_read_whole (hv_json_optional (object, "terrain_seed"), 0, INT32_MAX);
  spec->relief = hv_map_read_length (hv_json_optional (object, "relief"), 0, HV_MAX_RELIEF);
  read_ground (hv_json_required (object, "ground"), spec);
  read_river (hv_json_required (object, "river"), reading);
  read_hills (hv_json_optional (object, "hills"), spec);
  read_heights (hv_json_optional (object, "heights"), &spec->heights);
  read_woods_and_fields (hv_json_optional (object, "woods"), hv_json_optional (object, "fields"),
                         spec);
  read_buildings (hv_json_optional (object, "buildings"), spec);
  read_places (hv_json_optional (object, "places"), spec);
}

HvMapSpec *
hv_map_spec_read_as_written (HvJson *object)
{
  HvMapSpec *spec = g_new0 (HvMapSpec, 1);

  if (!hv_json_check_format (object, HV_MAP_FORMAT, HV_MAP_VERSION))
    return spec;

  const Reading reading = { spec, object->faults, hv_faults_count (object->faults) };

  hv_map_read_name (hv_json_optional (object, "id"), spec->id);
  hv_map_read_name (hv_json_optional (object, "name"), spec->name);
  read_land (object, &reading);
  read_nodes (hv_json_required (object, "nodes"), spec);
  read_roads (hv_json_optional (object, "roads"), FALSE, &reading);
  read_roads (hv_json_optional (object, "tracks"), TRUE, &reading);
  read_crossings (hv_json_required (object, "crossings"), spec);
  spec->objective = read_circle (hv_json_required (object, "objective"), spec, HV_INSIDE);
  spec->bridgehead = hv_map_read_point (hv_json_required (object, "bridgehead"), spec, HV_INSIDE);
  for (int side = 0; side < HV_SIDE_COUNT; side++)
    read_side (hv_json_required (object, hv_side_names[side].key), side, spec);
  return spec;
}
