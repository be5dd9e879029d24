#include "briefing/landmarks.h"

#include <glib/gi18n.h>

#include "briefing/place-title.h"
#include "briefing/rules.h"
#include "engine/options/forts/inspect.h"
#include "engine/options/lines/inspect.h"

/* A fort's wall stands on its rim, and a little beyond. */
#define FORT_REACH (HV_FORT_RADIUS + HV_MAP_UNITS (3))

/* Takes the title. */
static void
add (GArray *landmarks, char *title, HvPoint at)
{
  g_array_set_size (landmarks, landmarks->len + 1);
  g_array_index (landmarks, HvLandmark, landmarks->len - 1).title = title;
  g_array_index (landmarks, HvLandmark, landmarks->len - 1).at = at;
}

static void
clear_landmark (gpointer landmark)
{
  g_free (((HvLandmark *) landmark)->title);
}

static bool
has_regions (const HvWorld *world)
{
  return hv_world_has_option (world, HV_OPTION_COMMANDER)
         || hv_world_has_option (world, HV_OPTION_COMMAND_RANGE);
}

static void
list_regions (GArray *landmarks, const HvOutlook *outlook)
{
  HvMapRegions regions;

  if (!has_regions (outlook->world))
    return;
  hv_map_regions_find (&regions, &hv_setup_map (outlook->setup)->spec);
  for (int32_t region = 0; region < regions.count; region++)
    add (landmarks, hv_region_title_of (outlook->setup, region), regions.list[region].centre);
}

static void
list_forts (GArray *landmarks, const HvOutlook *outlook)
{
  HvFortReport forts[HV_FORTS_PER_SIDE];

  for (int side = 0; side < HV_SIDE_COUNT; side++)
    {
      int32_t count =
          hv_standing_forts (outlook->setup, outlook->world, side, outlook->viewer, forts);

      for (const HvFortReport *fort = forts; fort < forts + count; fort++)
        add (landmarks, hv_fort_title (outlook->setup, fort->number, fort->at, outlook->viewer),
             fort->at);
    }
}

static void
list_positions (GArray *landmarks, const HvOutlook *outlook)
{
  if (!hv_outlook_knows (outlook, HV_DEFENDER))
    return;
  for (int32_t position = 0; position < hv_position_count (outlook->setup); position++)
    add (landmarks, hv_position_title (outlook->setup, outlook->world, position),
         hv_position_report (outlook->setup, outlook->world, position).centre);
}

static char *
road_title (const HvSetup *setup, int32_t road, HvPoint at)
{
  g_autofree char *region = hv_region_title_at (setup, at);

  /* Translators: the number of a stretch of road, and a region */
  return g_strdup_printf (_ ("Road %d (%s)"), road + 1, region);
}

static void
list_roads (GArray *landmarks, const HvOutlook *outlook)
{
  for (int32_t road = 0; road < hv_setup_map (outlook->setup)->spec.road_count; road++)
    {
      HvRoadReport report = hv_road_report (outlook->setup, outlook->world, road);

      if (outlook->viewer == HV_NONE ? report.state == HV_ROAD_CLEAR
                                     : report.state != HV_ROAD_SEVERED)
        continue;

      /* A crater may lie at a junction, where the point would be another road's too. */
      HvPoint middle = hv_point_between (report.from, report.to, 1, 2);

      add (landmarks, road_title (outlook->setup, road, middle), middle);
    }
}

static const struct
{
  const char *title;
  void (*list) (GArray *landmarks, const HvOutlook *outlook);
} kinds[HV_LANDMARK_KIND_COUNT] = {
  [HV_LANDMARK_REGION] = { N_ ("Regions"), list_regions },
  [HV_LANDMARK_FORT] = { N_ ("Forts"), list_forts },
  [HV_LANDMARK_POSITION] = { N_ ("Positions"), list_positions },
  [HV_LANDMARK_ROAD] = { N_ ("Roads in Trouble"), list_roads },
};

bool
hv_landmarks_exist (const HvOutlook *outlook)
{
  return has_regions (outlook->world) || hv_world_has_option (outlook->world, HV_OPTION_FORTS)
         || hv_world_has_option (outlook->world, HV_OPTION_FALLBACK)
         || hv_world_has_option (outlook->world, HV_OPTION_ROAD_DAMAGE);
}

const char *
hv_landmark_kind_title (HvLandmarkKind kind)
{
  return _ (kinds[kind].title);
}

GArray *
hv_landmarks_list (const HvOutlook *outlook, HvLandmarkKind kind)
{
  GArray *landmarks = g_array_new (FALSE, FALSE, sizeof (HvLandmark));

  g_array_set_clear_func (landmarks, clear_landmark);
  kinds[kind].list (landmarks, outlook);
  return landmarks;
}

static char *
find_fort (const HvOutlook *outlook, HvPoint *at)
{
  g_autoptr (GArray) forts = hv_landmarks_list (outlook, HV_LANDMARK_FORT);
  const HvLandmark *nearest = NULL;

  for (guint i = 0; i < forts->len; i++)
    {
      const HvLandmark *fort = &g_array_index (forts, HvLandmark, i);

      if (nearest == NULL
          || hv_distance_squared (fort->at, *at) < hv_distance_squared (nearest->at, *at))
        nearest = fort;
    }
  if (nearest == NULL || !hv_within (nearest->at, *at, FORT_REACH))
    return NULL;
  *at = nearest->at;
  return g_strdup (nearest->title);
}

char *
hv_landmark_find (const HvOutlook *outlook, HvPoint *at)
{
  char *fort = find_fort (outlook, at);
  int32_t position = hv_outlook_position_at (outlook, *at);
  int32_t road = hv_road_under (outlook->setup, *at);

  if (fort != NULL)
    return fort;
  if (position != HV_NONE)
    return hv_position_title (outlook->setup, outlook->world, position);
  if (road != HV_NONE)
    return road_title (outlook->setup, road, *at);
  return has_regions (outlook->world) ? hv_region_title_at (outlook->setup, *at) : NULL;
}
