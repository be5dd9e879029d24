/* The pages that list parameters, units, metrics and maps are written from the tables
 * themselves. This checks that they are current; the build target `manual-tables` renews them. */
#include "engine/metrics.h"
#include "formats/decimal.h"
#include "formats/shipped.h"
#include "formats/values.h"
#include "mallard.h"

#define NOTICE TABLES_NOTICE "\n"

static void
append_milli (GString *page, int32_t value)
{
  char text[HV_DECIMAL_SIZE];

  g_string_append_printf (page, " %s |", hv_decimal_format (value, HV_MILLI_DECIMALS, text));
}

static void
append_heading_row (GString *page, const char *cells)
{
  g_string_append_printf (page, "\n| %s |\n| --- |", cells);
  for (const char *bar = strchr (cells, '|'); bar != NULL; bar = strchr (bar + 1, '|'))
    g_string_append (page, " --- |");
  g_string_append_c (page, '\n');
}

static void
append_parameter (GString *page, HvKey key)
{
  HvKeyInfo info = hv_key_info (key);
  g_autofree char *limits = hv_value_describe_limits (&info);
  g_autofree char *fallback = hv_value_format (key, info.fallback);
  char name[HV_KEY_NAME_SIZE];

  if (info.side == HV_NONE || info.choices != NULL)
    g_string_append_printf (page, "| `%s` | %s |", hv_key_name (key, name), fallback);
  else if (info.side == HV_ATTACKER)
    g_string_append_printf (page, "| `SIDE.%s` | %s / %d |", info.name, fallback,
                            hv_key_info (hv_key_opposite (key)).fallback);
  else
    return;
  g_string_append_printf (page, " %s | %s | %s |\n", info.unit, limits, info.help);
}

static void
write_parameters (GString *page)
{
  g_string_append (page,
                   "# Parameters\n\n" NOTICE
                   "`SIDE` is `attacker` or `defender`, and two defaults are given in that order.\n"
                   "[Units](units.md) lists the keys that override unit statistics.\n");
  for (HvTopic topic = 0; topic < HV_TOPIC_UNITS; topic++)
    {
      g_string_append_printf (page, "\n## %s\n", hv_topic_names[topic].label);
      append_heading_row (page, "Key | Default | Unit | Allowed | Meaning");
      for (HvKey key = 0; key < HV_PARAM_KEY_COUNT; key++)
        if (hv_key_info (key).topic == topic)
          append_parameter (page, key);
    }
}

static void
append_stats_of (GString *page, HvUnitType first, HvUnitType last)
{
  g_autoptr (GString) heading = g_string_new ("Statistic");

  for (HvUnitType type = first; type <= last; type++)
    g_string_append_printf (heading, " | `%s`", hv_unit_types[type].name.key);
  append_heading_row (page, heading->str);

  for (int stat = 0; stat < HV_STAT_COUNT; stat++)
    {
      gsize row = page->len;
      gboolean applies = FALSE;

      g_string_append_printf (page, "| `%s` |", hv_stat_info (stat).name);
      for (HvUnitType type = first; type <= last; type++)
        if (hv_stat_applies (type, stat))
          {
            append_milli (page, hv_stats_get (&hv_shipped_units ()->types[type], stat));
            applies = TRUE;
          }
        else
          g_string_append (page, " |");
      g_string_append_c (page, '\n');
      g_string_truncate (page, applies ? page->len : row);
    }
}

static void
write_units (GString *page)
{
  g_string_append (
      page, "# Units\n\n" NOTICE "These are authored figures, from `data/units.json`. The key "
            "`units.TYPE.STAT` overrides one for\n"
            "both sides, and `attacker.units.TYPE.STAT` or `defender.units.TYPE.STAT` for one.\n"
            "An empty cell is a statistic that the type does not have.\n\n## Combat and "
            "reconnaissance\n");
  append_stats_of (page, HV_INFANTRY, HV_ANTI_AIR);
  g_string_append (page, "\n## Trucks and structures\n");
  append_stats_of (page, HV_TRUCK, HV_UNIT_TYPE_COUNT - 1);
  g_string_append (page, "\n## Meanings\n");
  append_heading_row (page, "Statistic | Unit | Least | Most | Meaning");
  for (int stat = 0; stat < HV_STAT_COUNT; stat++)
    {
      HvKeyInfo info = hv_stat_info (stat);

      g_string_append_printf (page, "| `%s` | %s |", info.name, info.unit);
      append_milli (page, info.min);
      append_milli (page, info.max);
      g_string_append_printf (page, " %s |\n", info.help);
    }
}

static void
append_metric (GString *page, int metric)
{
  HvMetricInfo info = hv_metric_info (metric);

  g_string_append_printf (page, "| `%s%s` | %s | %s", info.side != HV_NONE ? "SIDE" : "",
                          info.side != HV_NONE ? strchr (info.key, '_') : info.key, info.unit,
                          info.help);
  for (int choice = 0; info.choices != NULL && choice < info.choice_count; choice++)
    g_string_append_printf (page, "%s`%s`", choice == 0 ? " One of " : ", ",
                            info.choices[choice].key);
  g_string_append (page, " |\n");
}

static void
write_metrics (GString *page)
{
  g_string_append (page, "# Metrics\n\n" NOTICE
                         "Each is a column in the [results of runs](files.md#results-of-runs). "
                         "`SIDE` is `attacker` or `defender`.\n");
  append_heading_row (page, "Column | Unit | Meaning");
  for (int metric = 0; metric < hv_side_metric (HV_ATTACKER, HV_SIDE_METRIC_LOST); metric++)
    append_metric (page, metric);
  g_string_append (page, "| `SIDE_lost_TYPE` | | Its losses of each of");
  for (HvUnitType type = 0; type < HV_UNIT_TYPE_COUNT; type++)
    g_string_append_printf (page, "%s `%s`", type > 0 ? "," : "", hv_unit_types[type].name.key);
  g_string_append (page, " |\n");
}

static void
append_point (GString *page, HvPoint at)
{
  g_string_append_printf (page, " (%d, %d)", at.x / HV_MAP_UNIT, at.y / HV_MAP_UNIT);
}

static void
append_sites (GString *page, const HvMapSpec *map)
{
  for (int kind = 0; kind < HV_SITE_COUNT; kind++)
    {
      g_string_append_printf (page, "| %s |", hv_site_kind_names[kind].label);
      for (int side = 0; side < HV_SIDE_COUNT; side++)
        {
          append_point (page, map->sides[side].sites[kind].at);
          g_string_append (page, " |");
        }
      g_string_append_c (page, '\n');
    }
}

static void
append_posts (GString *page, const HvMapSpec *map)
{
  for (int kind = 0; kind < HV_POSTS_COUNT; kind++)
    {
      g_string_append_printf (page, "| %s |", hv_post_kind_names[kind].label);
      for (int side = 0; side < HV_SIDE_COUNT; side++)
        {
          for (int32_t post = 0; post < map->sides[side].posts[kind].count; post++)
            append_point (page, map->sides[side].posts[kind].posts[post].at);
          g_string_append (page, " |");
        }
      g_string_append_c (page, '\n');
    }
}

static void
append_forts (GString *page, const HvMapSpec *map)
{
  g_string_append (page, "| Forts, with their levels |");
  for (const HvSideSpec *own = map->sides; own < map->sides + HV_SIDE_COUNT; own++)
    {
      for (const HvFortSpec *fort = own->forts; fort < own->forts + own->fort_count; fort++)
        {
          append_point (page, fort->at);
          g_string_append_printf (page, ": %d", fort->level);
        }
      g_string_append (page, " |");
    }
  g_string_append_c (page, '\n');
}

static void
append_map (GString *page, const HvMapSpec *map)
{
  g_string_append_printf (
      page,
      "\n## %s\n\n`%s.map.json` is %d by %d units.\n"
      "The river is %d units wide. The objective is the village, within %d units of",
      map->name, map->id, map->width, map->height, map->river_width / HV_MAP_UNIT,
      map->objective.radius / HV_MAP_UNIT);
  append_point (page, map->objective.centre);
  g_string_append (page, ",\nand the bridgehead is at");
  append_point (page, map->bridgehead);
  g_string_append (page, ".\n");
  append_heading_row (page, "Crossing | Role | Width | South and north gates");
  for (const HvCrossingSpec *way = map->crossings; way < map->crossings + map->crossing_count;
       way++)
    {
      g_string_append_printf (page, "| %s | %s | %d |", way->name,
                              hv_crossing_role_names[way->role].label, way->width / HV_MAP_UNIT);
      append_point (page, map->nodes[way->south_node].at);
      append_point (page, map->nodes[way->north_node].at);
      g_string_append (page, " |\n");
    }

  append_heading_row (page, "Ground | Speed | Damage taken | Visibility");
  for (int ground = 0; ground < HV_GROUND_WATER; ground++)
    {
      g_string_append_printf (page, "| %s |", hv_ground_names[ground].label);
      append_milli (page, map->ground[ground].speed);
      append_milli (page, map->ground[ground].cover);
      append_milli (page, map->ground[ground].visibility);
      g_string_append_c (page, '\n');
    }

  append_heading_row (page, "Position | Attacker | Defender");
  append_sites (page, map);
  append_posts (page, map);
  append_forts (page, map);
}

static void
write_maps (GString *page)
{
  g_string_append (page, "# The shipped maps\n\n" NOTICE
                         "The maps are in `data/maps/`, and are installed in `share/halden/maps/`. "
                         "The first is the default.\n"
                         "On each, x runs east and y north.\n\n"
                         "Each figure for ground is a factor. Earthworks surround the defender's "
                         "infantry and tank posts in\n"
                         "the open. Units take the posts of their kind in order, and once those "
                         "are taken the rest park\n"
                         "beside them.\n");
  for (const char *const *id = hv_shipped_map_ids (); *id != NULL; id++)
    append_map (page, hv_shared_map_get_spec (hv_shipped_map (*id)));
}

typedef struct
{
  const char *name;
  void (*write) (GString *page);
} Page;

static gboolean is_writing;

static void
test_page (gconstpointer data)
{
  const Page *page = data;
  const char *path = g_test_get_filename (G_TEST_DIST, "..", "help", page->name, NULL);
  g_autoptr (GString) wanted = g_string_new (NULL);
  g_autofree char *found = NULL;

  page->write (wanted);
  if (is_writing)
    g_assert_true (g_file_set_contents (path, wanted->str, -1, NULL));
  g_assert_true (g_file_get_contents (path, &found, NULL, NULL));
  g_assert_cmpstr (found, ==, wanted->str);
}

int
main (int argc, char **argv)
{
  static const Page pages[] = {
    { "reference/parameters.md", write_parameters },    { "reference/units.md", write_units },
    { "reference/metrics.md", write_metrics },          { "reference/map.md", write_maps },
    { "C/parameter-table.page", write_parameter_page }, { "C/unit-table.page", write_unit_page },
    { "C/metric-table.page", write_metric_page },
  };

  g_test_init (&argc, &argv, NULL);
  is_writing = argc == 2 && g_str_equal (argv[1], "--write");
  for (gsize index = 0; index < G_N_ELEMENTS (pages); index++)
    {
      g_autofree char *path = g_strdup_printf ("/manual/%s-is-current", pages[index].name);

      g_test_add_data_func (path, &pages[index], test_page);
    }
  return g_test_run ();
}
