#include "formats/decimal.h"
#include "formats/map-file.h"

static int64_t
round_to (int64_t value, int64_t grain)
{
  return (value + (value < 0 ? -grain : grain) / 2) / grain * grain;
}

/* Lengths and directions are written with the fewest decimals that read back the same. */
static void
put_length (HvJsonWriter *writer, const char *name, int32_t length)
{
  int64_t one = hv_power_of_ten (HV_LENGTH_DECIMALS);
  int64_t exact = round_to (length * one, HV_MAP_UNIT) / HV_MAP_UNIT, grain = one;

  while (grain > 1 && hv_length_from_decimal (round_to (exact, grain)) != length)
    grain /= 10;
  hv_json_put_decimal (writer, name, round_to (exact, grain), HV_LENGTH_DECIMALS);
}

static void
put_facing (HvJsonWriter *writer, const char *name, int32_t angle)
{
  int32_t compass = hv_angle_to_compass (angle), grain = HV_MILLI;

  while (grain > 1 && hv_angle_from_compass ((int32_t) round_to (compass, grain)) != angle)
    grain /= 10;
  hv_json_put_decimal (writer, name, round_to (compass, grain), HV_MILLI_DECIMALS);
}

static void
put_point (HvJsonWriter *writer, const char *name, HvPoint point)
{
  hv_json_begin_list (writer, name, HV_JSON_FLAT);
  put_length (writer, NULL, point.x);
  put_length (writer, NULL, point.y);
  hv_json_end (writer);
}

static void
put_path (HvJsonWriter *writer, const char *name, const HvPath *path)
{
  hv_json_begin_list (writer, name, HV_JSON_FLAT);
  for (int i = 0; i < path->count; i++)
    put_point (writer, NULL, path->points[i]);
  hv_json_end (writer);
}

/* These two leave the object open for more members. */
static void
begin_circle (HvJsonWriter *writer, const char *name, HvCircle circle)
{
  hv_json_begin_object (writer, name, HV_JSON_FLAT);
  put_point (writer, "at", circle.centre);
  put_length (writer, "radius", circle.radius);
}

static void
begin_box (HvJsonWriter *writer, const HvBox *box)
{
  hv_json_begin_object (writer, NULL, HV_JSON_FLAT);
  put_point (writer, "at", box->centre);
  put_length (writer, "length", box->length);
  put_length (writer, "width", box->width);
  put_facing (writer, "facing", box->angle);
}

static void
put_ground (HvJsonWriter *writer, const HvMapSpec *spec)
{
  hv_json_begin_object (writer, "ground", HV_JSON_TALL);
  for (int ground = 0; ground < HV_GROUND_COUNT; ground++)
    {
      const HvGroundEffect *effect = &spec->ground[ground];

      if (ground == HV_GROUND_WATER)
        continue;
      hv_json_begin_object (writer, hv_ground_names[ground].key, HV_JSON_FLAT);
      hv_json_put_decimal (writer, "speed", effect->speed, HV_MILLI_DECIMALS);
      hv_json_put_decimal (writer, "cover", effect->cover, HV_MILLI_DECIMALS);
      hv_json_put_decimal (writer, "visibility", effect->visibility, HV_MILLI_DECIMALS);
      hv_json_end (writer);
    }
  hv_json_end (writer);
}

static void
put_nature (HvJsonWriter *writer, const HvMapSpec *spec)
{
  hv_json_begin_object (writer, "river", HV_JSON_TALL);
  put_length (writer, "width", spec->river_width);
  put_path (writer, "points", &spec->river);
  hv_json_end (writer);

  hv_json_begin_list (writer, "hills", HV_JSON_TALL);
  for (int i = 0; i < spec->hill_count; i++)
    {
      begin_circle (writer, NULL, (HvCircle){ spec->hills[i].centre, spec->hills[i].radius });
      put_length (writer, "height", spec->hills[i].height);
      hv_json_end (writer);
    }
  hv_json_end (writer);

  hv_json_begin_list (writer, "woods", HV_JSON_TALL);
  for (int i = 0; i < spec->wood_count; i++)
    {
      begin_circle (writer, NULL, spec->woods[i]);
      hv_json_end (writer);
    }
  hv_json_end (writer);
}

static void
put_settlement (HvJsonWriter *writer, const HvMapSpec *spec)
{
  hv_json_begin_list (writer, "fields", HV_JSON_TALL);
  for (int i = 0; i < spec->field_count; i++)
    {
      begin_box (writer, &spec->fields[i]);
      hv_json_end (writer);
    }
  hv_json_end (writer);

  hv_json_begin_list (writer, "buildings", HV_JSON_TALL);
  for (int i = 0; i < spec->building_count; i++)
    {
      begin_box (writer, &spec->buildings[i].box);
      put_length (writer, "height", spec->buildings[i].height);
      hv_json_put_string (writer, "kind", hv_building_kind_names[spec->buildings[i].kind].key);
      hv_json_end (writer);
    }
  hv_json_end (writer);

  hv_json_begin_list (writer, "places", HV_JSON_TALL);
  for (int i = 0; i < spec->place_count; i++)
    {
      hv_json_begin_object (writer, NULL, HV_JSON_FLAT);
      hv_json_put_string (writer, "name", spec->places[i].name);
      put_point (writer, "at", spec->places[i].at);
      hv_json_end (writer);
    }
  hv_json_end (writer);
}

static void
put_roads (HvJsonWriter *writer, const char *name, const HvMapSpec *spec, gboolean is_track)
{
  hv_json_begin_list (writer, name, HV_JSON_TALL);
  for (int i = 0; i < spec->road_count; i++)
    if (spec->roads[i].is_track == is_track)
      {
        hv_json_begin_list (writer, NULL, HV_JSON_FLAT);
        hv_json_put_string (writer, NULL, spec->nodes[spec->roads[i].from].name);
        hv_json_put_string (writer, NULL, spec->nodes[spec->roads[i].to].name);
        hv_json_end (writer);
      }
  hv_json_end (writer);
}

static void
put_network (HvJsonWriter *writer, const HvMapSpec *spec)
{
  hv_json_begin_object (writer, "nodes", HV_JSON_TALL);
  for (int i = 0; i < spec->node_count; i++)
    put_point (writer, spec->nodes[i].name, spec->nodes[i].at);
  hv_json_end (writer);

  put_roads (writer, "roads", spec, FALSE);
  put_roads (writer, "tracks", spec, TRUE);

  hv_json_begin_list (writer, "crossings", HV_JSON_TALL);
  for (int i = 0; i < spec->crossing_count; i++)
    {
      const HvCrossingSpec *crossing = &spec->crossings[i];

      hv_json_begin_object (writer, NULL, HV_JSON_TALL);
      hv_json_put_string (writer, "name", crossing->name);
      hv_json_put_string (writer, "role", hv_crossing_role_names[crossing->role].key);
      hv_json_put_string (writer, "south", spec->nodes[crossing->south_node].name);
      hv_json_put_string (writer, "north", spec->nodes[crossing->north_node].name);
      put_length (writer, "width", crossing->width);
      put_path (writer, "approach", &crossing->approach);
      put_path (writer, "onward", &crossing->onward);
      hv_json_end (writer);
    }
  hv_json_end (writer);
}

static void
put_post (HvJsonWriter *writer, const char *name, HvPost post)
{
  hv_json_begin_list (writer, name, HV_JSON_FLAT);
  put_length (writer, NULL, post.at.x);
  put_length (writer, NULL, post.at.y);
  put_facing (writer, NULL, post.facing);
  hv_json_end (writer);
}

static void
put_posts (HvJsonWriter *writer, const char *name, const HvPosts *posts)
{
  hv_json_begin_list (writer, name, HV_JSON_FLAT);
  for (int i = 0; i < posts->count; i++)
    put_post (writer, NULL, posts->posts[i]);
  hv_json_end (writer);
}

static void
put_forts (HvJsonWriter *writer, const HvSideSpec *side)
{
  hv_json_begin_list (writer, "forts", HV_JSON_TALL);
  for (int i = 0; i < side->fort_count; i++)
    {
      hv_json_begin_object (writer, NULL, HV_JSON_FLAT);
      put_point (writer, "at", side->forts[i].at);
      put_facing (writer, "facing", side->forts[i].facing);
      hv_json_put_integer (writer, "level", side->forts[i].level);
      hv_json_end (writer);
    }
  hv_json_end (writer);
}

static void
put_side (HvJsonWriter *writer, const char *name, const HvSideSpec *side)
{
  hv_json_begin_object (writer, name, HV_JSON_TALL);
  for (int site = 0; site < HV_SITE_COUNT; site++)
    put_post (writer, hv_site_kind_names[site].key, side->sites[site]);
  put_path (writer, "railway", &side->railway);
  put_path (writer, "drone_patrol", &side->drone_patrol);
  put_path (writer, "air_patrol", &side->air_patrol);
  hv_json_begin_object (writer, "posts", HV_JSON_TALL);
  for (int kind = 0; kind < HV_POSTS_COUNT; kind++)
    put_posts (writer, hv_post_kind_names[kind].key, &side->posts[kind]);
  hv_json_end (writer);
  put_forts (writer, side);
  hv_json_end (writer);
}

/* The north row comes first, so that the numbers lie as the land does on a map. */
static void
put_heights (HvJsonWriter *writer, const HvHeights *heights)
{
  hv_json_begin_list (writer, "heights", HV_JSON_TALL);
  for (int row = heights->rows - 1; row >= 0; row--)
    {
      hv_json_begin_list (writer, NULL, HV_JSON_FLAT);
      for (int column = 0; column < heights->columns; column++)
        hv_json_put_decimal (writer, NULL, heights->hundredths[row][column], HV_HEIGHT_DECIMALS);
      hv_json_end (writer);
    }
  hv_json_end (writer);
}

void
hv_map_spec_write (HvJsonWriter *writer, const char *name, const HvMapSpec *spec)
{
  hv_json_begin_object (writer, name, HV_JSON_TALL);
  hv_json_put_string (writer, "format", HV_MAP_FORMAT);
  hv_json_put_integer (writer, "version", HV_MAP_VERSION);
  hv_json_put_string (writer, "id", spec->id);
  hv_json_put_string (writer, "name", spec->name);
  hv_json_put_integer (writer, "width", spec->width);
  hv_json_put_integer (writer, "height", spec->height);
  hv_json_put_integer (writer, "terrain_seed", spec->terrain_seed);
  put_length (writer, "relief", spec->relief);
  put_ground (writer, spec);
  put_nature (writer, spec);
  put_settlement (writer, spec);
  put_network (writer, spec);
  begin_circle (writer, "objective", spec->objective);
  hv_json_end (writer);
  put_point (writer, "bridgehead", spec->bridgehead);
  for (int side = 0; side < HV_SIDE_COUNT; side++)
    put_side (writer, hv_side_names[side].key, &spec->sides[side]);
  if (spec->heights.rows > 0)
    put_heights (writer, &spec->heights);
  hv_json_end (writer);
}
