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
draw_wave (HvScheme *scheme, int32_t length, int32_t most_height)
{
  Wave wave;

  wave.length = hv_scheme_draw (scheme, length, length * 3 / 2);
  wave.height = hv_scheme_draw (scheme, most_height / 3, most_height);
  wave.phase = hv_scheme_draw (scheme, 0, HV_FULL_TURN - 1);
  return wave;
}

/* A slant and three waves: the sweep of a large valley, its bends, and their wobble. */
static void
trace_river (HvScheme *scheme)
{
  HvMapSpec *spec = scheme->spec;
  int32_t reaches = hv_min (spec->width / RIVER_POINT_SPACING, HV_MAX_PATH_POINTS - 1);
  int32_t slant = hv_scheme_draw (scheme, -100, 100) * hv_min (spec->width, spec->height) / 500;
  Wave waves[3];

  waves[0] = draw_wave (scheme, spec->width,
                        (hv_min (spec->width, spec->height) - HV_MIN_STARTER_SIZE) / 22);
  waves[1] = draw_wave (scheme, 320, hv_min (spec->height / 16, 26));
  waves[2] = draw_wave (scheme, 150, 5);
  spec->river_width = HV_MAP_UNITS (2 * hv_scheme_draw (scheme, 5, 12));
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
fit_front (HvScheme *scheme)
{
  HvMapSpec *spec = scheme->spec;

  scheme->stretch_across = hv_min (spec->width * 50 / HV_FRONT_HALF_WIDTH, MOST_STRETCH_ACROSS);

  int32_t slack =
      (spec->width / 2 - hv_percent_of (HV_FRONT_HALF_WIDTH, scheme->stretch_across)) / 3;
  scheme->axis = spec->width / 2 + hv_scheme_draw (scheme, -slack, slack);

  int32_t river = hv_scheme_river_at (scheme, HV_MAP_UNITS (scheme->axis)).y / HV_MAP_UNIT;
  int32_t taken = spec->river_width / HV_MAP_UNIT / 2 + BEHIND_THE_RAILWAY;
  scheme->stretch_back[HV_SOUTH_BANK] =
      hv_min ((river - taken) * 100 / HV_SOUTH_DEPTH, MOST_STRETCH_BACK);
  scheme->stretch_back[HV_NORTH_BANK] =
      hv_min ((spec->height - river - taken) * 100 / HV_NORTH_DEPTH, MOST_STRETCH_BACK);

  for (int index = 0; index < 2; index++)
    {
      scheme->swing[index] = hv_scheme_draw (scheme, -62, 62);
      scheme->bridges[index] = hv_flank_sign (index) * hv_scheme_draw (scheme, 44, 104);
    }
  scheme->rail_side = hv_flank_sign (hv_scheme_draw (scheme, HV_WEST, HV_EAST));
}

static void
set_goals (HvScheme *scheme)
{
  HvMapSpec *spec = scheme->spec;

  spec->bridgehead = hv_scheme_point (scheme, HV_NORTH_BANK, 0, 28);
  spec->objective.centre =
      hv_scheme_point (scheme, HV_NORTH_BANK, 0, hv_scheme_draw (scheme, 86, 96));
  spec->objective.radius = HV_MAP_UNITS (30);
}

HvMapSpec *
hv_map_spec_new_starter (int32_t width, int32_t height, int32_t seed, HvStarter kind)
{
  g_return_val_if_fail (width >= HV_MIN_STARTER_SIZE && width <= HV_MAX_MAP_SIZE, NULL);
  g_return_val_if_fail (height >= HV_MIN_STARTER_SIZE && height <= HV_MAX_MAP_SIZE, NULL);
  g_return_val_if_fail (seed >= 0, NULL);

  HvMapSpec *spec = g_new0 (HvMapSpec, 1);
  HvScheme scheme = { .spec = spec, .dice = hv_dice (seed, 1, HV_DRAW_TERRAIN, 0) };
  gboolean is_valley = kind == HV_STARTER_VALLEY;

  spec->width = width;
  spec->height = height;
  spec->terrain_seed = seed;
  spec->relief = HV_MAP_UNITS (hv_scheme_draw (&scheme, 3, 5) + (is_valley ? 0 : 3));
  memcpy (spec->ground, usual_ground, sizeof usual_ground);
  scheme.names = hv_scheme_draw (&scheme, 0, G_MAXINT16);
  scheme.village = hv_scheme_take_name (&scheme);
  /* Translators: the name of a generated map. %s is a proper name, such as Aldern. */
  g_snprintf (spec->name, HV_NAME_SIZE, _ ("%s Valley"), scheme.village);

  trace_river (&scheme);
  fit_front (&scheme);
  set_goals (&scheme);
  if (is_valley)
    hv_scheme_lay_ways (&scheme);
  hv_scheme_place_sites (&scheme);
  if (is_valley)
    hv_scheme_raise_buildings (&scheme);
  hv_scheme_place_posts (&scheme);
  if (is_valley)
    {
      hv_scheme_place_forts (&scheme);
      hv_scheme_dress_land (&scheme);
    }
  return spec;
}
