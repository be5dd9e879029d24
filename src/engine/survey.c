#include "engine/survey.h"

#include "engine/systems/sight.h"
#include "engine/systems/supply.h"
#include "engine/systems/targeting.h"

#include <stdlib.h>

#define FINEST_SPACING HV_MAP_UNITS (2)
#define MOST_CELLS_OUTWARD 64

/* The unit alone in a world, so that no comrade's starting place masks its fire. */
typedef struct
{
  HvBattle battle;
  const HvUnit *unit;
  HvUnit target;
  int32_t light;
  bool is_armed;
} Trial;

static HvUnit
stand_in (const HvSetup *setup, HvSide side, HvUnitType type, HvPoint at)
{
  HvUnit unit = { .side = side, .type = type, .life = HV_ALIVE, .at = at, .fired_at = HV_NONE };

  unit.sets = 1 << (HV_SET_IN_PLAY + side) | 1 << (HV_SET_SEEN + side);
  if (hv_type_is (type, HV_TRAIT_AIR))
    unit.altitude = setup->kinds[side][type].height;
  else
    unit.sets |= 1 << HV_SET_HULLS | hv_type_is (type, HV_TRAIT_COMBAT) << (HV_SET_FIGHTERS + side);
  return unit;
}

static HvUnit
typical_target (const HvBattle *battle, const HvUnit *unit)
{
  const HvUnitType types[] = { unit->type == HV_ANTI_AIR ? HV_AIRCRAFT : HV_TANK, HV_TANK,
                               HV_INFANTRY, HV_BUNKER, HV_AIRCRAFT };
  const HvSide enemy = hv_enemy_of (unit->side);

  for (int index = 0; index < HV_COUNT_OF (types); index++)
    {
      HvUnit target = stand_in (battle->setup, enemy, types[index], unit->at);

      if (hv_target_appeal (battle, unit, &target) > 0)
        return target;
    }
  return stand_in (battle->setup, enemy, types[0], unit->at);
}

static uint8_t
judge (Trial *trial, HvPoint at)
{
  const HvBattle *battle = &trial->battle;

  trial->target.at = hv_map_clamp (battle->map, at);

  bool is_seen = hv_can_see (battle, trial->unit, &trial->target, trial->light);
  bool is_in_reach =
      trial->is_armed && hv_judge_target (battle, trial->unit, &trial->target) == HV_FIRE_AIMING;

  return (is_seen ? HV_SURVEY_SEEN : 0) | (is_in_reach ? HV_SURVEY_IN_REACH : 0);
}

static int32_t
sight_over (const Trial *trial, HvGround ground)
{
  return hv_sight_distance (&trial->battle, trial->unit, &trial->target, ground, trial->light);
}

/* Cells are tiles of the map, not of the spot, so that they keep still while the spot moves. */
static void
lay_out_cells (HvSurvey *survey, const Trial *trial)
{
  const HvMapSpec *spec = &trial->battle.map->spec;
  const HvPoint at = trial->unit->at;
  int32_t extent = survey->range;

  for (int ground = 0; ground < HV_GROUND_COUNT; ground++)
    extent = hv_max (extent, sight_over (trial, ground));
  extent = hv_min (extent, HV_MAP_UNITS (hv_max (spec->width, spec->height)));

  int32_t spacing =
      hv_max (FINEST_SPACING, HV_MAP_UNITS (extent / HV_MAP_UNITS (MOST_CELLS_OUTWARD) + 1));
  int32_t east = (hv_min (at.x + extent, HV_MAP_UNITS (spec->width) - 1 - spacing / 2)) / spacing;
  int32_t north = (hv_min (at.y + extent, HV_MAP_UNITS (spec->height) - 1 - spacing / 2)) / spacing;
  int32_t west = hv_clamp ((at.x - extent) / spacing, 0, east);
  int32_t south = hv_clamp ((at.y - extent) / spacing, 0, north);

  survey->spacing = spacing;
  survey->origin = (HvPoint){ west * spacing + spacing / 2, south * spacing + spacing / 2 };
  survey->columns = east - west + 1;
  survey->rows = north - south + 1;
}

static void
fill_cells (HvSurvey *survey, Trial *trial)
{
  const HvCircle *objective = &trial->battle.map->spec.objective;
  uint8_t of_objective = judge (trial, objective->centre), *cell = survey->cells;

  for (int32_t row = 0; row < survey->rows; row++)
    for (int32_t column = 0; column < survey->columns; column++, cell++)
      {
        HvPoint at = hv_survey_cell_centre (survey, column, row);

        *cell = judge (trial, at);
        if (hv_within (at, objective->centre, objective->radius))
          of_objective |= *cell;
      }
  survey->sees_objective = of_objective & HV_SURVEY_SEEN;
  survey->reaches_objective = of_objective & HV_SURVEY_IN_REACH;
}

static void
judge_crossings (HvSurvey *survey, Trial *trial)
{
  const HvMap *map = trial->battle.map;

  for (int32_t index = 0; index < map->spec.crossing_count; index++)
    {
      const HvCrossingSite *site = &map->crossings[index];
      uint8_t flags = judge (trial, site->centre);

      for (int bank = HV_SOUTH_BANK; bank <= HV_NORTH_BANK; bank++)
        flags |= judge (trial, site->ends[bank]);
      survey->seen_crossings |= (uint32_t) ((flags & HV_SURVEY_SEEN) != 0) << index;
      survey->reached_crossings |= (uint32_t) ((flags & HV_SURVEY_IN_REACH) != 0) << index;
    }
}

static HvSupplyState
supply_of (const HvSetup *setup, const HvUnit *unit)
{
  const HvBattle start = hv_battle_view (setup, setup->start);
  HvStore store;

  return hv_unit_is_in (unit, HV_SET_FIGHTERS + unit->side)
             ? hv_supply_access (&start, unit, &store)
             : HV_SUPPLY_NOT_NEEDED;
}

static bool
carry_out (HvSurvey *survey, const HvBattle *alone)
{
  const HvUnit *unit = &alone->world->units[0];
  const HvKind *kind = hv_kind (alone, unit);
  Trial trial = { *alone, unit, typical_target (alone, unit), hv_light_factor (alone),
                  hv_type_is (unit->type, HV_TRAIT_COMBAT) };

  survey->sight = sight_over (&trial, HV_GROUND_OPEN);
  survey->range = trial.is_armed ? kind->range : 0;
  survey->min_range = trial.is_armed ? kind->min_range : 0;
  survey->supply = supply_of (alone->setup, unit);
  survey->ground = hv_map_ground (alone->map, unit->at);
  survey->height = hv_map_surface_height (alone->map, unit->at);

  lay_out_cells (survey, &trial);
  survey->cells = malloc ((size_t) survey->columns * (size_t) survey->rows);
  if (survey->cells == NULL)
    return false;
  fill_cells (survey, &trial);
  judge_crossings (survey, &trial);
  return true;
}

HvSurvey *
hv_survey_new (const HvSetup *setup, HvSide side, HvUnitType type, HvPoint at)
{
  const HvWorld shape = { .step = setup->start->step, .unit_count = 1 };
  HvWorld *world = calloc (1, hv_world_size (&shape));
  HvSurvey *survey = world != NULL ? calloc (1, sizeof *survey) : NULL;

  if (survey != NULL)
    {
      const HvBattle alone = hv_battle_view (setup, world);

      *world = shape;
      world->units[0] = stand_in (setup, side, type, hv_map_clamp (setup->map, at));
      if (!carry_out (survey, &alone))
        {
          hv_survey_free (survey);
          survey = NULL;
        }
    }
  hv_world_free (world);
  return survey;
}

void
hv_survey_free (HvSurvey *survey)
{
  if (survey != NULL)
    free (survey->cells);
  free (survey);
}
