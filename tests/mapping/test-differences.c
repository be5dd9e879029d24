#include "formats/shipped.h"
#include "helpers/helpers.h"
#include "mapping/differences.h"

#define AT(x, y) ((HvPoint){ HV_MAP_UNITS (x), HV_MAP_UNITS (y) })

#define REMOVE(array, count, index)                                                                \
  memmove (&(array)[index], &(array)[(index) + 1], (--(count) - (index)) * sizeof (array)[0])

/* Two copies of the default map. */
typedef struct
{
  HvMapSpec before, after;
} Maps;

static void
set_up (Maps *maps, G_GNUC_UNUSED gconstpointer data)
{
  maps->before = maps->after = *hv_shared_map_get_spec (hv_shipped_map (HV_DEFAULT_MAP));
}

static char *
list (const Maps *maps)
{
  g_autoptr (GArray) differences = hv_map_differences_find (&maps->before, &maps->after);
  g_auto (GStrv) lines = hv_map_differences_list (differences, &maps->before, &maps->after);

  return g_strjoinv ("; ", lines);
}

/* And then undoes the changes. */
static void
assert_lists (Maps *maps, const char *expected)
{
  g_autofree char *text = list (maps);

  g_assert_cmpstr (text, ==, expected);
  maps->after = maps->before;
}

static void
assert_phrase (const Maps *maps, const char *expected)
{
  g_autoptr (GArray) differences = hv_map_differences_find (&maps->before, &maps->after);
  g_autofree char *text = hv_map_differences_phrase (differences, &maps->before, &maps->after);

  g_assert_cmpstr (text, ==, expected);
}

static HvPosts *
bunkers_of (HvMapSpec *spec)
{
  return &spec->sides[HV_DEFENDER].posts[HV_POSTS_BUNKERS];
}

static void
test_forts (Maps *maps, G_GNUC_UNUSED gconstpointer data)
{
  HvSideSpec *own = &maps->after.sides[HV_DEFENDER];

  own->forts[2].level = 8;
  assert_phrase (maps, "Granite fort 3 changed");
  assert_lists (maps, "Granite fort 3 strengthened from level 5 to 8");

  own->forts[2].level = 1;
  own->forts[2].at = AT (170, 240);
  assert_lists (
      maps, "Granite fort 3 moved from (164, 243) to (170, 240) and weakened from level 5 to 1");

  REMOVE (own->forts, own->fort_count, 0);
  assert_lists (maps, "Granite fort 1 removed from (154, 213)");

  own->forts[own->fort_count++] = (HvFortSpec){ AT (62, 254), 0, 2 };
  assert_lists (maps, "Granite fort 10 added at (62, 254)");
}

static void
test_posts (Maps *maps, G_GNUC_UNUSED gconstpointer data)
{
  HvPosts *bunkers = bunkers_of (&maps->after);

  bunkers->posts[bunkers->count].at = AT (1, 1);
  assert_lists (maps, "");

  bunkers->posts[1].at = AT (310, 270);
  assert_phrase (maps, "Granite bunker 2 moved");
  assert_lists (maps, "Granite bunker 2 moved from (236, 243) to (310, 270)");

  bunkers->posts[1].facing = HV_DEGREES (180);
  assert_phrase (maps, "Granite bunker 2 turned");
  bunkers->posts[1].at.x += HV_MAP_UNIT / 4;
  assert_lists (maps, "Granite bunker 2 moved slightly at (236, 243) and turned from 180° to 270°");

  bunkers->posts[0] = bunkers_of (&maps->before)->posts[1];
  bunkers->posts[1] = bunkers_of (&maps->before)->posts[0];
  assert_lists (maps, "Granite bunker 2 and others like it put in another order");
}

static void
test_removal (Maps *maps, G_GNUC_UNUSED gconstpointer data)
{
  HvPosts *bunkers = bunkers_of (&maps->after);

  REMOVE (bunkers->posts, bunkers->count, 0);
  assert_lists (maps, "Granite bunker 1 removed from (164, 243)");

  REMOVE (bunkers->posts, bunkers->count, 0);
  bunkers->posts[bunkers->count++].at = AT (160, 240);
  assert_phrase (maps, "2 changes to the deployment");
  assert_lists (maps,
                "Granite bunker 1 removed from (164, 243); Granite bunker 6 added at (160, 240)");

  /* Of two neighbours, it is the nearer that has moved. */
  REMOVE (bunkers->posts, bunkers->count, 0);
  bunkers->posts[0].at = AT (240, 250);
  assert_lists (maps, "Granite bunker 1 removed from (164, 243); "
                      "Granite bunker 2 moved from (236, 243) to (240, 250)");
}

static void
test_line (Maps *maps, G_GNUC_UNUSED gconstpointer data)
{
  HvPosts *bunkers = bunkers_of (&maps->after);

  for (int32_t i = 0; i < bunkers->count; i++)
    bunkers->posts[i].at.x += HV_MAP_UNITS (70);
  assert_phrase (maps, "Granite bunker 1 and the next 5 moved");
  bunkers->posts[3].at.y += HV_MAP_UNIT;
  assert_lists (
      maps,
      "Granite bunker 1 and the next 2 moved together, the first from (164, 243) to "
      "(234, 243); Granite bunker 4 moved from (104, 224) to (174, 225); Granite bunker 5 "
      "moved from (298, 236) to (368, 236); Granite bunker 6 moved from (200, 243) to (270, 243)");

  /* Some of these come nearer to a neighbour's old place than to their own. */
  HvPosts *guns = &maps->after.sides[HV_DEFENDER].posts[HV_POSTS_GUNS];

  for (int32_t i = 0; i < guns->count; i++)
    guns->posts[i].at =
        hv_point_add (guns->posts[i].at, (HvPoint){ HV_MAP_UNITS (100), HV_MAP_UNITS (-20) });

  g_autofree char *text = list (maps);

  assert_contains (text, "Granite gun post 1 and the next 7 moved together");
}

static void
test_land (Maps *maps, G_GNUC_UNUSED gconstpointer data)
{
  HvMapSpec *spec = &maps->after;

  spec->terrain_seed = 9;
  assert_phrase (maps, "another terrain seed");
  spec->woods[0].radius = HV_MAP_UNITS (81) / 2;
  assert_phrase (maps, "2 changes to the map");
  assert_lists (maps, "Terrain seed changed from 7 to 9; "
                      "Wood 1 resized from a radius of 32 u to a radius of 40.5 u");

  spec->hills[0].height = HV_MAP_UNITS (9);
  assert_lists (maps, "Hill 1 lowered from 15 to 9 u");

  spec->river.points[1].y -= HV_MAP_UNITS (12);
  spec->river.points[2].y -= HV_MAP_UNITS (2);
  assert_lists (maps, "River’s course changed, most near (40, 182)");

  g_strlcpy (maps->before.places[0].name, "Old", HV_NAME_SIZE);
  g_strlcpy (spec->places[0].name, "New", HV_NAME_SIZE);
  assert_lists (maps, "Place “Old” renamed “New”");
}

static void
test_ways (Maps *maps, G_GNUC_UNUSED gconstpointer data)
{
  HvMapSpec *spec = &maps->after;
  const HvCrossingSpec *first = &spec->crossings[0];

  spec->nodes[first->south_node].at.x += HV_MAP_UNITS (4);
  assert_phrase (maps, "Junction “mill south” moved");
  spec->nodes[first->north_node].at.x += HV_MAP_UNITS (6);
  assert_phrase (maps, "Mill Bridge moved");
  maps->after = maps->before;

  /* The routes of later crossings keep their own. */
  REMOVE (spec->crossings, spec->crossing_count, 0);
  assert_phrase (maps, "Mill Bridge removed");
  maps->after = maps->before;

  g_strlcpy (maps->before.nodes[0].name, "old", HV_NAME_SIZE);
  maps->after = maps->before;
  spec->nodes[spec->node_count] = (HvPlace){ "new", spec->nodes[0].at };
  spec->roads[spec->road_count++] = (HvRoad){ 0, spec->node_count++, TRUE };
  assert_phrase (maps, "Track from “old” to “new” added");
}

static void
test_renumbered_junctions (Maps *maps, G_GNUC_UNUSED gconstpointer data)
{
  HvMapSpec *spec = &maps->before;

  memmove (spec->nodes + 1, spec->nodes, spec->node_count++ * sizeof spec->nodes[0]);
  spec->nodes[0] = (HvPlace){ "stray", AT (5, 5) };
  for (HvRoad *road = spec->roads; road < spec->roads + spec->road_count; road++)
    *road = (HvRoad){ road->from + 1, road->to + 1, road->is_track };
  for (int32_t i = 0; i < spec->crossing_count; i++)
    {
      spec->crossings[i].south_node++;
      spec->crossings[i].north_node++;
    }
  assert_lists (maps, "Junction “stray” removed from (5, 5)");
}

static void
test_heights (Maps *maps, G_GNUC_UNUSED gconstpointer data)
{
  HvHeights *heights = &maps->after.heights;

  heights->columns = heights->rows = 41;
  assert_lists (maps, "");

  heights->columns = heights->rows = 41;
  heights->hundredths[5][10] = 250;
  heights->hundredths[6][11] = 600;
  heights->hundredths[30][40] = -125;
  assert_lists (maps, "Ground raised by up to 6 u around (110, 60); "
                      "Ground lowered by up to 1.25 u around (400, 300)");

  heights->columns = heights->rows = 41;
  for (int column = 0; column < 40; column += 4)
    heights->hundredths[1][column] = (int16_t) (10 * column - 100);
  assert_lists (maps,
                "Ground raised by up to 2.6 u and lowered by up to 1 u, most around (360, 10)");

  /* One slope on two lattices. */
  maps->before.heights = (HvHeights){ 2, 2, { { 0, 100 }, { 0, 100 } } };
  *heights = (HvHeights){ 4, 2, { { 0, 33, 67, 100 }, { 0, 33, 67, 100 } } };
  assert_lists (maps, "");
}

static void
test_many (Maps *maps, G_GNUC_UNUSED gconstpointer data)
{
  HvMapSpec *spec = &maps->after;

  for (int i = 0; i < HV_MOST_DIFFERENCES_LISTED; i++)
    spec->woods[spec->wood_count++] = (HvCircle){ AT (10, 10 + i), HV_MAP_UNITS (5) };

  g_autofree char *all = list (maps);

  g_assert_true (g_str_has_suffix (all, "added at (10, 33)"));
  spec->field_count--;

  g_autofree char *most = list (maps);

  g_assert_true (g_str_has_suffix (most, "(10, 32); And 2 more changes"));
}

static void
test_other_map (Maps *maps, G_GNUC_UNUSED gconstpointer data)
{
  HvMapSpec *spec = &maps->after;

  g_strlcpy (spec->name, "Elsewhere", HV_NAME_SIZE);
  spec->width = 500;
  assert_phrase (maps, "2 changes to the map");
  for (int32_t i = 0; i < spec->node_count; i++)
    spec->nodes[i].at.x++;
  for (int side = 0; side < HV_SIDE_COUNT; side++)
    for (int i = 0; i < HV_POSTS_COUNT * HV_MAX_POSTS; i++)
      spec->sides[side].posts[i / HV_MAX_POSTS].posts[i % HV_MAX_POSTS].at.x++;
  spec->sides[HV_ATTACKER].fort_count = spec->sides[HV_DEFENDER].fort_count = 0;
  spec->building_count = spec->wood_count = spec->field_count = spec->hill_count = 0;
  assert_phrase (maps, "the map “Elsewhere”");
  assert_lists (maps, "A different map altogether: “Elsewhere” in place of “Halden Valley”");
}

/* Whatever a map's file would hold differently is a difference, so no edit reads as "identical". */
static void
test_nothing_is_missed (Maps *maps, G_GNUC_UNUSED gconstpointer data)
{
  const gsize first = G_STRUCT_OFFSET (HvMapSpec, width) / sizeof (int32_t);
  const gsize end = G_STRUCT_OFFSET (HvMapSpec, heights) / sizeof (int32_t);
  int32_t *words = (int32_t *) &maps->after;
  int tried = 0;

  /* Unused members are zeros, and a used one stays in range if it is lessened. */
  for (gsize i = first; i < end; i++)
    if (words[i] > 2)
      {
        words[i]--;

        g_autofree char *text = list (maps);

        if (*text == '\0')
          g_error ("No difference at byte %zu", i * sizeof (int32_t));
        words[i]++;
        tried++;
      }
  g_assert_cmpint (tried, >, 500);
}

int
main (int argc, char **argv)
{
  static const struct
  {
    const char *path;
    void (*run) (Maps *maps, gconstpointer data);
  } tests[] = {
    { "/mapping/differences/a-post-moves-turns-or-changes-places", test_posts },
    { "/mapping/differences/a-fort-comes-goes-or-changes-level", test_forts },
    { "/mapping/differences/a-removal-moves-no-later-post", test_removal },
    { "/mapping/differences/a-formation-moves-as-one", test_line },
    { "/mapping/differences/changes-to-the-land-give-their-values", test_land },
    { "/mapping/differences/what-follows-from-a-change-is-left-out", test_ways },
    { "/mapping/differences/roads-outlast-renumbered-junctions", test_renumbered_junctions },
    { "/mapping/differences/heights-are-told-by-the-patch", test_heights },
    { "/mapping/differences/a-long-list-ends-in-a-count", test_many },
    { "/mapping/differences/little-in-common-is-another-map", test_other_map },
    { "/mapping/differences/no-member-is-overlooked", test_nothing_is_missed },
  };

  g_test_init (&argc, &argv, NULL);
  for (gsize i = 0; i < G_N_ELEMENTS (tests); i++)
    g_test_add (tests[i].path, Maps, NULL, set_up, tests[i].run, NULL);
  return g_test_run ();
}
