#include "helpers/drawn-maps.h"

#include "formats/shipped.h"
#include "mapping/starter.h"

#include <string.h>

#define U HV_MAP_UNITS
#define LARGEST 280
#define MOST_EDITS 6

typedef struct
{
  GRand *rand;
  HvMapSpec *spec;
} Draw;

static int32_t
between (const Draw *draw, int32_t least, int32_t most)
{
  return g_rand_int_range (draw->rand, least, most + 1);
}

static gboolean
one_in (const Draw *draw, int32_t count)
{
  return between (draw, 1, count) == 1;
}

/* At each limit one time in eight. */
static int32_t
up_to_limits (const Draw *draw, int32_t least, int32_t most)
{
  if (one_in (draw, 4))
    return one_in (draw, 2) ? least : most;
  return between (draw, least, most);
}

/* Mostly a few, and now and then all that there is room for. */
static int32_t
draw_count (const Draw *draw, int32_t least, int32_t most)
{
  return one_in (draw, 16) ? most : between (draw, least, least + 5);
}

static HvPoint
inside (const Draw *draw, int32_t x, int32_t y)
{
  return (HvPoint){ hv_clamp (x, 0, U (draw->spec->width - 1)),
                    hv_clamp (y, 0, U (draw->spec->height - 1)) };
}

static HvPoint
anywhere (const Draw *draw)
{
  int32_t x = up_to_limits (draw, 0, U (draw->spec->width - 1));

  return (HvPoint){ x, up_to_limits (draw, 0, U (draw->spec->height - 1)) };
}

static HvPoint
near (const Draw *draw, HvPoint at, int32_t reach)
{
  int32_t x = at.x + between (draw, -reach, reach);

  return inside (draw, x, at.y + between (draw, -reach, reach));
}

static HvPost
post_at (const Draw *draw, HvPoint at)
{
  return (HvPost){ at, up_to_limits (draw, 0, HV_FULL_TURN - 1) };
}

static HvBox
draw_box (const Draw *draw, int32_t largest)
{
  HvBox box = { .centre = anywhere (draw) };

  box.length = up_to_limits (draw, U (1), U (largest));
  box.width = up_to_limits (draw, U (1), U (largest));
  box.angle = up_to_limits (draw, 0, HV_FULL_TURN - 1);
  return box;
}

static void
draw_name (const Draw *draw, char name[HV_NAME_SIZE], int number)
{
  static const char *const stems[] = {
    "",         " Mühle ",    "\"a\\b\"\n\t",
    "<b>&%s%n", "“橋”, // 🌉", "A name that fills all the room that there is for any name, ",
  };

  g_snprintf (name, HV_NAME_SIZE, "%s%d", stems[between (draw, 0, G_N_ELEMENTS (stems) - 1)],
              number);
}

static void
draw_path (const Draw *draw, HvPath *path, int32_t fewest)
{
  path->count = draw_count (draw, fewest, HV_MAX_PATH_POINTS);
  for (int i = 0; i < path->count; i++)
    path->points[i] = i > 0 && one_in (draw, 8) ? path->points[i - 1] : anywhere (draw);
}

static void
draw_heights (const Draw *draw)
{
  HvHeights *heights = &draw->spec->heights;

  memset (heights, 0, sizeof *heights);
  heights->rows = draw_count (draw, 2, HV_MAX_HEIGHT_LINES);
  heights->columns = draw_count (draw, 2, HV_MAX_HEIGHT_LINES);
  for (int row = 0; row < heights->rows; row++)
    for (int column = 0; column < heights->columns; column++)
      heights->hundredths[row][column] =
          (int16_t) up_to_limits (draw, -100 * HV_MAX_HILL_HEIGHT, 100 * HV_MAX_HILL_HEIGHT);
}

static void
draw_ground (const Draw *draw)
{
  for (int ground = 0; ground < HV_GROUND_WATER; ground++)
    {
      draw->spec->ground[ground].speed = up_to_limits (draw, 50, 3000);
      draw->spec->ground[ground].cover = up_to_limits (draw, 50, HV_MILLI);
      draw->spec->ground[ground].visibility = up_to_limits (draw, 50, HV_MILLI);
    }
}

static void
add_building (const Draw *draw, int32_t largest)
{
  HvBuilding *building = &draw->spec->buildings[draw->spec->building_count++];

  building->box = draw_box (draw, largest);
  building->height = up_to_limits (draw, U (1), U (HV_MAX_BUILDING_SIZE));
  building->kind = between (draw, 0, HV_BUILDING_KIND_COUNT - 1);
}

static void
add_wood (const Draw *draw, int32_t largest)
{
  HvCircle *wood = &draw->spec->woods[draw->spec->wood_count++];

  wood->centre = anywhere (draw);
  wood->radius = up_to_limits (draw, U (1), U (largest));
}

static void
add_hill (const Draw *draw)
{
  HvHill *hill = &draw->spec->hills[draw->spec->hill_count++];

  hill->centre = anywhere (draw);
  hill->radius = up_to_limits (draw, U (1), U (HV_MAX_RADIUS));
  hill->height = up_to_limits (draw, -U (HV_MAX_HILL_HEIGHT), U (HV_MAX_HILL_HEIGHT));
}

/* All that cannot make a map unplayable. */
static void
draw_land (const Draw *draw, int32_t smallest)
{
  HvMapSpec *spec = draw->spec;

  draw_name (draw, spec->name, 0);
  spec->width = up_to_limits (draw, smallest, LARGEST);
  spec->height = up_to_limits (draw, smallest, LARGEST);
  spec->terrain_seed = one_in (draw, 8) ? INT32_MAX : between (draw, 0, 1000);
  spec->relief = up_to_limits (draw, 0, U (HV_MAX_RELIEF));
  memcpy (spec->ground, hv_shared_map_get_spec (hv_shipped_map (HV_DEFAULT_MAP))->ground,
          sizeof spec->ground);
  if (one_in (draw, 4))
    draw_ground (draw);
  if (one_in (draw, 2))
    draw_heights (draw);
  for (int left = draw_count (draw, 0, HV_MAX_FEATURES); left > 0; left--)
    add_hill (draw);
  for (int left = draw_count (draw, 0, HV_MAX_FEATURES); left > 0; left--)
    spec->fields[spec->field_count++] = draw_box (draw, HV_MAX_FIELD_SIZE);
  spec->place_count = draw_count (draw, 0, HV_MAX_PLACES);
  for (int i = 0; i < spec->place_count; i++)
    {
      draw_name (draw, spec->places[i].name, i);
      spec->places[i].at = anywhere (draw);
    }
  for (HvSideSpec *side = spec->sides; side < spec->sides + HV_SIDE_COUNT; side++)
    {
      draw_path (draw, &side->railway, 0);
      draw_path (draw, &side->drone_patrol, 1);
      draw_path (draw, &side->air_patrol, 1);
    }
}

static void
draw_river (const Draw *draw, int32_t points, int32_t south, int32_t north)
{
  HvPath *river = &draw->spec->river;
  const int32_t width = U (draw->spec->width);

  river->count = points;
  for (int i = 0; i < points; i++)
    river->points[i] =
        (HvPoint){ hv_scale (width, i, points - 1), up_to_limits (draw, south, north) };
}

static int32_t
add_node (const Draw *draw, HvPoint at)
{
  HvMapSpec *spec = draw->spec;

  draw_name (draw, spec->nodes[spec->node_count].name, spec->node_count);
  spec->nodes[spec->node_count].at = at;
  return spec->node_count++;
}

/* `place` says where on a bank a thing goes. */
static void
draw_forces (const Draw *draw, HvPoint (*place) (const Draw *, HvBank))
{
  HvMapSpec *spec = draw->spec;

  for (int side = 0; side < HV_SIDE_COUNT; side++)
    {
      HvBank bank = side == HV_ATTACKER ? HV_SOUTH_BANK : HV_NORTH_BANK;
      HvSideSpec *own = &spec->sides[side];

      for (int site = 0; site < HV_SITE_COUNT; site++)
        own->sites[site] = post_at (draw, place (draw, bank));
      for (HvPosts *posts = own->posts; posts < own->posts + HV_POSTS_COUNT; posts++)
        {
          posts->count = one_in (draw, 64) ? HV_MAX_POSTS : between (draw, 1, 3);
          for (int i = 0; i < posts->count; i++)
            posts->posts[i] = post_at (draw, place (draw, bank));
        }
    }
  spec->bridgehead = place (draw, HV_NORTH_BANK);
  spec->objective.centre = place (draw, HV_NORTH_BANK);
}

static HvPoint
on_any_bank (const Draw *draw, G_GNUC_UNUSED HvBank bank)
{
  return anywhere (draw);
}

static void
draw_wild_ways (const Draw *draw)
{
  HvMapSpec *spec = draw->spec;

  for (int left = draw_count (draw, 0, HV_MAX_NODES); left > 0; left--)
    add_node (draw, anywhere (draw));
  if (spec->node_count == 0)
    return;

  spec->road_count = draw_count (draw, 0, HV_MAX_ROADS);
  for (int i = 0, first_track = between (draw, 0, spec->road_count); i < spec->road_count; i++)
    {
      spec->roads[i].from = between (draw, 0, spec->node_count - 1);
      spec->roads[i].to = between (draw, 0, spec->node_count - 1);
      spec->roads[i].is_track = i >= first_track;
    }
  spec->crossing_count = draw_count (draw, 0, HV_MAX_CROSSINGS);
  for (HvCrossingSpec *way = spec->crossings; way < spec->crossings + spec->crossing_count; way++)
    {
      draw_name (draw, way->name, 0);
      way->role = between (draw, 0, HV_CROSSING_ROLE_COUNT - 1);
      way->south_node = between (draw, 0, spec->node_count - 1);
      way->north_node = between (draw, 0, spec->node_count - 1);
      way->width = up_to_limits (draw, U (HV_MIN_CROSSING_WIDTH), U (HV_MAX_CROSSING_WIDTH));
      draw_path (draw, &way->approach, 0);
      draw_path (draw, &way->onward, 0);
    }
}

static void
draw_wild (const Draw *draw)
{
  HvMapSpec *spec = draw->spec;

  draw_land (draw, HV_MIN_MAP_SIZE);
  if (one_in (draw, 2))
    draw_river (draw, draw_count (draw, 2, HV_MAX_PATH_POINTS), 0, U (spec->height));
  else
    draw_river (draw, between (draw, 2, 4), U (spec->height) / 3, U (spec->height) * 2 / 3);
  if (spec->river.count > 2 && one_in (draw, 4))
    spec->river.points[1].x = 1;
  spec->river_width = up_to_limits (draw, U (HV_MIN_RIVER_WIDTH), U (HV_MAX_RIVER_WIDTH));
  for (int left = draw_count (draw, 0, HV_MAX_FEATURES); left > 0; left--)
    add_wood (draw, HV_MAX_RADIUS);
  for (int left = draw_count (draw, 0, HV_MAX_FEATURES); left > 0; left--)
    add_building (draw, HV_MAX_BUILDING_SIZE);
  draw_wild_ways (draw);
  draw_forces (draw, on_any_bank);
  spec->objective.radius = up_to_limits (draw, U (1), U (HV_MAX_RADIUS));
}

/* The scattered map's river keeps within this of the middle. */
static int32_t
valley_of (const Draw *draw)
{
  return U (draw->spec->height) / 14 + draw->spec->river_width / 2;
}

static HvPoint
on_bank (const Draw *draw, HvBank bank)
{
  const int32_t middle = U (draw->spec->height) / 2;
  const int32_t x = between (draw, U (2), U (draw->spec->width - 2));
  const int32_t inland = between (draw, valley_of (draw) + U (4), middle - U (2));

  return inside (draw, x, bank == HV_NORTH_BANK ? middle + inland : middle - inland);
}

/* Its gates are joined to the first two nodes, one on each bank. */
static void
scatter_crossing (const Draw *draw, int32_t x)
{
  HvMapSpec *spec = draw->spec;
  HvCrossingSpec *way = &spec->crossings[spec->crossing_count++];
  int32_t *gates[] = { &way->south_node, &way->north_node };
  HvPath *routes[] = { &way->approach, &way->onward };

  draw_name (draw, way->name, spec->crossing_count);
  way->role = between (draw, 0, HV_CROSSING_ROLE_COUNT - 1);
  way->width = between (draw, U (6), U (24));
  for (HvBank bank = HV_SOUTH_BANK; bank <= HV_NORTH_BANK; bank++)
    {
      int32_t inland = valley_of (draw) + between (draw, 0, U (20));
      HvPoint gate = { x, U (spec->height) / 2 + (bank == HV_NORTH_BANK ? inland : -inland) };

      gate.x = near (draw, gate, U (12)).x;
      *gates[bank] = add_node (draw, inside (draw, gate.x, gate.y));
      spec->roads[spec->road_count++] = (HvRoad){ (int32_t) bank, *gates[bank], FALSE };
      for (int left = between (draw, -1, 2); left > 0; left--)
        routes[bank]->points[routes[bank]->count++] = on_bank (draw, bank);
    }
}

static void
draw_scattered (const Draw *draw)
{
  HvMapSpec *spec = draw->spec;

  draw_land (draw, HV_MIN_MAP_SIZE);
  spec->river_width = up_to_limits (draw, U (HV_MIN_RIVER_WIDTH),
                                    MIN (U (spec->height) / 6, U (HV_MAX_RIVER_WIDTH)));
  draw_river (draw, between (draw, 2, 6), U (spec->height) * 3 / 7, U (spec->height) * 4 / 7);
  add_node (draw, on_bank (draw, HV_SOUTH_BANK));
  add_node (draw, on_bank (draw, HV_NORTH_BANK));
  for (int count = between (draw, 1, 3), i = 0; i < count; i++)
    scatter_crossing (draw, U (spec->width) * (2 * i + 1) / (2 * count));
  for (int left = between (draw, 0, 4); left > 0; left--)
    add_wood (draw, 60);
  for (int left = between (draw, 0, 4); left > 0; left--)
    add_building (draw, 20);
  draw_forces (draw, on_bank);
  spec->objective.radius = between (draw, U (10), U (60));
}

/* Every point that may be anywhere inside the map. */
static GPtrArray *
list_points (HvMapSpec *spec, gboolean with_posts)
{
  GPtrArray *points = g_ptr_array_new ();

  g_ptr_array_add (points, &spec->objective.centre);
  g_ptr_array_add (points, &spec->bridgehead);
  for (int i = 0; i < spec->node_count; i++)
    g_ptr_array_add (points, &spec->nodes[i].at);
  for (int i = 0; i < spec->building_count; i++)
    g_ptr_array_add (points, &spec->buildings[i].box.centre);
  for (HvCrossingSpec *way = spec->crossings; way < spec->crossings + spec->crossing_count; way++)
    for (HvPath *route = &way->approach; route != NULL;
         route = route == &way->approach ? &way->onward : NULL)
      for (int i = 0; i < route->count; i++)
        g_ptr_array_add (points, &route->points[i]);
  for (HvSideSpec *side = spec->sides; side < spec->sides + HV_SIDE_COUNT; side++)
    {
      for (int site = 0; site < HV_SITE_COUNT; site++)
        g_ptr_array_add (points, &side->sites[site].at);
      for (int kind = 0; kind < HV_POSTS_COUNT && with_posts; kind++)
        for (int i = 0; i < side->posts[kind].count; i++)
          g_ptr_array_add (points, &side->posts[kind].posts[i].at);
    }
  return points;
}

static HvPoint *
pick_point (const Draw *draw)
{
  g_autoptr (GPtrArray) points = list_points (draw->spec, one_in (draw, 2));

  return points->pdata[between (draw, 0, (int32_t) points->len - 1)];
}

static void
edit_crossing (const Draw *draw)
{
  HvMapSpec *spec = draw->spec;
  HvCrossingSpec *way = &spec->crossings[between (draw, 0, spec->crossing_count - 1)];

  if (one_in (draw, 2))
    way->width = between (draw, U (HV_MIN_CROSSING_WIDTH), U (one_in (draw, 2) ? 12 : 60));
  else if (one_in (draw, 2) || spec->crossing_count == 1)
    way->role = between (draw, 0, HV_CROSSING_ROLE_COUNT - 1);
  else
    {
      *way = spec->crossings[--spec->crossing_count];
      memset (&spec->crossings[spec->crossing_count], 0, sizeof *way);
    }
}

static void
remove_road (HvMapSpec *spec, int32_t index)
{
  spec->road_count--;
  memmove (&spec->roads[index], &spec->roads[index + 1],
           (gsize) (spec->road_count - index) * sizeof *spec->roads);
  spec->roads[spec->road_count] = (HvRoad){ 0 };
}

static void
edit (const Draw *draw)
{
  HvMapSpec *spec = draw->spec;
  HvPoint *point = pick_point (draw);
  HvPoint *bend = &spec->river.points[between (draw, 0, spec->river.count - 1)];
  const HvPoint beside = near (draw, *pick_point (draw), U (16));

  switch (between (draw, 0, 9))
    {
    case 0:
      *point = beside;
      break;
    case 1:
      add_building (draw, one_in (draw, 4) ? HV_MAX_BUILDING_SIZE : 16);
      spec->buildings[spec->building_count - 1].box.centre = beside;
      break;
    case 2:
      add_wood (draw, 120);
      break;
    case 3:
      bend->y = near (draw, *bend, U (30)).y;
      break;
    case 4:
      edit_crossing (draw);
      break;
    case 5:
      remove_road (spec, between (draw, 0, spec->road_count - 1));
      break;
    case 6:
      draw_heights (draw);
      break;
    case 7:
      spec->objective.radius = between (draw, U (1), U (70));
      break;
    default:
      *point = near (draw, *point, U (30));
    }
}

/* Wherever they are, they leave a map playable. Half are on a post, so that some are held. */
static void
draw_forts (const Draw *draw, HvSideSpec *own)
{
  own->fort_count = draw_count (draw, 0, HV_MAX_FORTS);
  for (HvFortSpec *fort = own->forts; fort < own->forts + own->fort_count; fort++)
    {
      const HvPosts *posts = &own->posts[between (draw, 0, HV_POSTS_COUNT - 1)];

      fort->at = one_in (draw, 2) ? anywhere (draw) : posts->posts[0].at;
      fort->facing = up_to_limits (draw, 0, HV_FULL_TURN - 1);
      fort->level = up_to_limits (draw, 1, HV_MAX_FORT_LEVEL);
    }
}

static HvMapSpec *
new_original (GRand *rand)
{
  const char *const *ids = hv_shipped_map_ids ();
  int32_t count = (int32_t) g_strv_length ((char **) ids);
  int32_t choice = g_rand_int_range (rand, 0, count + 1);

  if (choice < count)
    return g_memdup2 (hv_shared_map_get_spec (hv_shipped_map (ids[choice])), sizeof (HvMapSpec));
  return hv_map_spec_new_starter (HV_MIN_STARTER_SIZE, HV_MIN_STARTER_SIZE,
                                  g_rand_int_range (rand, 0, INT32_MAX), HV_STARTER_VALLEY);
}

HvSharedMap *
new_drawn_map (guint32 number)
{
  const DrawnKind kind = number % DRAWN_KIND_COUNT;
  g_autoptr (GRand) rand = g_rand_new_with_seed (number);
  g_autofree HvMapSpec *spec = kind == DRAWN_EDITED ? new_original (rand) : g_new0 (HvMapSpec, 1);
  const Draw draw = { rand, spec };

  if (kind == DRAWN_WILD)
    draw_wild (&draw);
  else if (kind == DRAWN_SCATTERED)
    draw_scattered (&draw);
  else
    for (int left = between (&draw, 1, MOST_EDITS); left > 0; left--)
      edit (&draw);
  for (int side = 0; side < HV_SIDE_COUNT && kind != DRAWN_EDITED; side++)
    draw_forts (&draw, &spec->sides[side]);
  return hv_shared_map_new (spec);
}

static void
show_on (void (*show) (HvScenario *scenario), const HvMapSpec *spec)
{
  g_autoptr (HvSharedMap) map = hv_shared_map_new (spec);
  g_autoptr (HvScenario) scenario =
      hv_scenario_with_map (hv_shipped_scenario (HV_DEFAULT_SCENARIO), map);

  show (scenario);
}

static void
test_unfinished (gconstpointer data)
{
  void (*show) (HvScenario * scenario) = data;
  const int32_t size = U (HV_MAX_BUILDING_SIZE);
  g_autofree HvMapSpec *spec =
      hv_map_spec_new_starter (HV_MIN_STARTER_SIZE, HV_MIN_STARTER_SIZE, 1, HV_STARTER_BARE);

  spec->node_count = spec->road_count = spec->crossing_count = spec->place_count = 0;
  spec->building_count = spec->wood_count = spec->field_count = 0;
  show_on (show, spec);

  for (int32_t x = size / 2; x < U (spec->width); x += size)
    for (int32_t y = size / 2; y < U (spec->height); y += size)
      spec->buildings[spec->building_count++] =
          (HvBuilding){ { { x, y }, size, size, 0 }, size, HV_BUILDING_BARN };
  show_on (show, spec);

  for (guint32 count = 0; count < (g_test_thorough () ? 300 : 20); count++)
    {
      const guint32 number = count * DRAWN_KIND_COUNT + DRAWN_WILD;
      g_autoptr (HvSharedMap) map = new_drawn_map (number);

      g_test_message ("drawn map %u", number);
      show_on (show, hv_shared_map_get_spec (map));
    }
}

void
add_test_of_unfinished_maps (const char *path, void (*show) (HvScenario *scenario))
{
  g_test_add_data_func (path, show, test_unfinished);
}
