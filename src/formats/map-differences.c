#include "formats/map-differences.h"

#include "study/changes.h"

#include <math.h>

static const char *const kind_keys[HV_DIFFERENCE_KIND_COUNT] = {
  [HV_DIFFERENCE_OTHER_MAP] = "other_map",
  [HV_DIFFERENCE_NAME] = "name",
  [HV_DIFFERENCE_SIZE] = "size",
  [HV_DIFFERENCE_TERRAIN_SEED] = "terrain_seed",
  [HV_DIFFERENCE_RELIEF] = "relief",
  [HV_DIFFERENCE_GROUND] = "ground",
  [HV_DIFFERENCE_RIVER_WIDTH] = "river_width",
  [HV_DIFFERENCE_RIVER_COURSE] = "river_course",
  [HV_DIFFERENCE_HEIGHTS] = "heights",
  [HV_DIFFERENCE_ADDED] = "added",
  [HV_DIFFERENCE_REMOVED] = "removed",
  [HV_DIFFERENCE_ALTERED] = "altered",
  [HV_DIFFERENCE_REORDERED] = "reordered",
};

static void
put_point (HvJsonWriter *writer, const char *name, HvPoint at)
{
  hv_json_begin_list (writer, name, HV_JSON_FLAT);
  hv_json_put_decimal (writer, NULL, lround (at.x * 100.0 / HV_MAP_UNIT), 2);
  hv_json_put_decimal (writer, NULL, lround (at.y * 100.0 / HV_MAP_UNIT), 2);
  hv_json_end (writer);
}

void
hv_map_differences_write (HvJsonWriter *writer, const char *name, HvScenario *from, HvScenario *to)
{
  g_autoptr (GArray) differences = hv_scenario_list_map_changes (from, to);

  hv_json_begin_list (writer, name, differences->len > 0 ? HV_JSON_TALL : HV_JSON_FLAT);
  for (guint i = 0; i < differences->len; i++)
    {
      const HvMapDifference *difference = &g_array_index (differences, HvMapDifference, i);
      g_autofree char *text = hv_map_difference_describe (
          difference, hv_shared_map_get_spec (hv_scenario_get_map (from)),
          hv_shared_map_get_spec (hv_scenario_get_map (to)));

      hv_json_begin_object (writer, NULL, HV_JSON_FLAT);
      hv_json_put_string (writer, "change", kind_keys[difference->kind]);
      if (difference->aspects & HV_ASPECT_PLACE)
        put_point (writer, "from", difference->from);
      if (hv_map_difference_has_place (difference))
        put_point (writer, "at", difference->to);
      if (difference->followers > 0)
        hv_json_put_integer (writer, "followers", difference->followers);
      hv_json_put_string (writer, "text", text);
      hv_json_end (writer);
    }
  hv_json_end (writer);
}
