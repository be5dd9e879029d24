#include "config.h"

#include "mapping/starter.h"

#include "engine/random.h"
#include "mapping/starter-private.h"

#include <glib/gi18n-lib.h>

#define RIVER_POINT_SPACING 44
#define MOST_STRETCH_ACROSS 135
#define MOST_STRETCH_BACK 110
#define BEHIND_THE_RAILWAY 8

static const HvGroundEffect usual_ground[HV_GROUND_COUNT] = {
  [HV_GROUND_OPEN] = { 1000, 1000, 1000 },    [HV_GROUND_ROAD] = { 1250, 1000, 1000 },
  [HV_GROUND_WOODS] = { 650, 700, 600 },      [HV_GROUND_VILLAGE] = { 900, 650, 700 },
  [HV_GROUND_EARTHWORKS] = { 800, 600, 800 }, [HV_GROUND_FORD] = { 1000, 1000, 1000 },
  [HV_GROUND_BRIDGE] = { 1250, 800, 1000 },   [HV_GROUND_WATER] = { 1000, 1000, 1000 },
};

typedef struct
{
  int32_t length, height, phase;
} Wave;

static Wave
draw_wave (HvPlan *plan, int32_t length, int32_t most_height)
{
  Wave wave;

  wave.length = hv_plan_draw (plan, length, length * 3 / 2);
  wave.height = hv_plan_draw (plan, most_height / 3, most_height);
  wave.phase = hv_plan_draw (plan, 0, HV_FULL_TURN - 1);
  return wave;
}

/* A slant and three waves: the sweep of a large valley, its bends, and their wobble. */
static void
trace_river (HvPlan *plan)
{
  HvMapSpec *spec = plan->spec;
  int32_t reaches = hv_min (spec->width / RIVER_POINT_SPACING, HV_MAX_PATH_POINTS - 1);
  int32_t slant = hv_plan_draw (plan, -100, 100) * hv_min (spec->width, spec->height) / 500;
  Wave waves[3];

  waves[0] = draw_wave (plan, spec->width,
                        (hv_min (spec->width, spec->height) - HV_MIN_STARTER_SIZE) / 22);
  waves[1] = draw_wave (plan, 320, hv_min (spec->height / 16, 26));
  waves[2] = draw_wave (plan, 150, 5);
  spec->river_width = HV_MAP_UNITS (2 * hv_plan_draw (plan, 5, 12));
  for (int32_t index = 0; index <= reaches; index++)
    {
      int32_t x = spec->width * index / reaches,
              y = spec->height * 47 / 100 + slant * index / reaches - slant / 2;

      for (const Wave *wave = waves; wave < waves + G_N_ELEMENTS (waves); wave++)
        y += wave->height * hv_sine (wave->phase + x * HV_FULL_TURN / wave->length) / HV_SINE_ONE;
      hv_path_append (&spec->river, (HvPoint){ HV_MAP_UNITS (x), HV_MAP_UNITS (y) });
    }
}

static void
fit_front (HvPlan *plan)
{
  HvMapSpec *spec = plan->spec;

  plan->stretch_across = hv_min (spec->width * 50 / HV_FRONT_HALF_WIDTH, MOST_STRETCH_ACROSS);

  int32_t slack = (spec->width / 2 - hv_percent_of (HV_FRONT_HALF_WIDTH, plan->stretch_across)) / 3;
  plan->axis = spec->width / 2 + hv_plan_draw (plan, -slack, slack);

  int32_t river = hv_plan_river_at (plan, HV_MAP_UNITS (plan->axis)).y / HV_MAP_UNIT;
  int32_t taken = spec->river_width / HV_MAP_UNIT / 2 + BEHIND_THE_RAILWAY;
  plan->stretch_back[HV_SOUTH_BANK] =
      hv_min ((river - taken) * 100 / HV_SOUTH_DEPTH, MOST_STRETCH_BACK);
  plan->stretch_back[HV_NORTH_BANK] =
      hv_min ((spec->height - river - taken) * 100 / HV_NORTH_DEPTH, MOST_STRETCH_BACK);

  for (int index = 0; index < 2; index++)
    {
      plan->swing[index] = hv_plan_draw (plan, -62, 62);
      plan->bridges[index] = hv_flank_sign (index) * hv_plan_draw (plan, 44, 104);
    }
  plan->rail_side = hv_flank_sign (hv_plan_draw (plan, HV_WEST, HV_EAST));
}

static void
set_goals (HvPlan *plan)
{
  HvMapSpec *spec = plan->spec;

  spec->bridgehead = hv_plan_point (plan, HV_NORTH_BANK, 0, 28);
  spec->objective.centre = hv_plan_point (plan, HV_NORTH_BANK, 0, hv_plan_draw (plan, 86, 96));
  spec->objective.radius = HV_MAP_UNITS (30);
}

HvMapSpec *
hv_map_spec_new_starter (int32_t width, int32_t height, int32_t seed, HvStarter kind)
{
  g_return_val_if_fail (width >= HV_MIN_STARTER_SIZE && width <= HV_MAX_MAP_SIZE, NULL);
  g_return_val_if_fail (height >= HV_MIN_STARTER_SIZE && height <= HV_MAX_MAP_SIZE, NULL);
  g_return_val_if_fail (seed >= 0, NULL);

  HvMapSpec *spec = g_new0 (HvMapSpec, 1);
  HvPlan plan = { .spec = spec, .dice = hv_dice (seed, 1, HV_DRAW_TERRAIN, 0) };
  gboolean is_valley = kind == HV_STARTER_VALLEY;

  spec->width = width;
  spec->height = height;
  spec->terrain_seed = seed;
  spec->relief = HV_MAP_UNITS (hv_plan_draw (&plan, 3, 5) + (is_valley ? 0 : 3));
  memcpy (spec->ground, usual_ground, sizeof usual_ground);
  plan.names = hv_plan_draw (&plan, 0, G_MAXINT16);
  plan.village = hv_plan_take_name (&plan);
  /* Translators: the name of a generated map. %s is a proper name, such as Aldern. */
  g_snprintf (spec->name, HV_NAME_SIZE, _ ("%s Valley"), plan.village);

  trace_river (&plan);
  fit_front (&plan);
  set_goals (&plan);
  if (is_valley)
    hv_plan_lay_ways (&plan);
  hv_plan_place_sites (&plan);
  if (is_valley)
    hv_plan_raise_buildings (&plan);
  hv_plan_place_posts (&plan);
  if (is_valley)
    hv_plan_dress_land (&plan);
  return spec;
}
