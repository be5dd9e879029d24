#include "study/fight.h"

static guint8
course_share (int32_t value_pct)
{
  return (value_pct * (HV_COURSE_FULL / 100) + HV_MILLI / 2) / HV_MILLI;
}

static void
note_course (HvCourse *course, int point, const HvSample *sample)
{
  course->capture[point] = course_share (sample->capture_pct);
  for (int side = 0; side < HV_SIDE_COUNT; side++)
    {
      int32_t supply = sample->sides[side].depot_sp + sample->sides[side].forward_sp;

      course->strength[side][point] = course_share (sample->sides[side].strength_pct);
      course->supply_sp[side][point] = MIN ((supply + HV_MILLI / 2) / HV_MILLI, G_MAXUINT16);
    }
}

static unsigned
grid_cell (int32_t position, int32_t map_units)
{
  int64_t cell = (int64_t) position * HV_LOSS_GRID / HV_MAP_UNITS (map_units);

  return CLAMP (cell, 0, HV_LOSS_GRID - 1);
}

static HvLoss
describe_loss (const HvUnit *unit, const HvWorld *world, const HvMapSpec *map)
{
  const HvUnit *killer = unit->killed_by != HV_NONE ? &world->units[unit->killed_by] : NULL;

  return (HvLoss){ .side = unit->side,
                   .type = unit->type,
                   .killer_side = killer != NULL ? killer->side : 0,
                   .killer_type = killer != NULL ? killer->type : HV_NO_KILLER,
                   .x = grid_cell (unit->at.x, map->width),
                   .y = grid_cell (unit->at.y, map->height) };
}

static HvRun *
keep_run (const HvSetup *setup, const HvWorld *world, const HvCourse *course)
{
  g_autofree HvLoss *losses = g_new (HvLoss, world->unit_count);
  HvCrossingUse crossings[HV_MAX_CROSSINGS];
  HvRunParts parts = { .seed = world->seed,
                       .course = *course,
                       .crossings = crossings,
                       .crossing_count = world->crossing_count,
                       .losses = losses };

  hv_metrics_measure (&parts.metrics, setup, world);
  for (int i = 0; i < world->crossing_count; i++)
    crossings[i] = (HvCrossingUse){ MIN (world->crossings[i].crossed, G_MAXUINT16),
                                    MIN (world->crossings[i].times_lost, G_MAXUINT16) };
  for (const HvUnit *unit = world->units; unit < world->units + world->unit_count; unit++)
    if (unit->life == HV_DESTROYED)
      losses[parts.loss_count++] = describe_loss (unit, world, &hv_setup_map (setup)->spec);
  return hv_run_new (&parts);
}

static gboolean
advance_to (HvFight *fight, int32_t step)
{
  const HvWorld *world = hv_battle_world (fight->battle);
  gboolean goes_on = TRUE;

  while (goes_on && world->step < step)
    {
      if (fight->should_stop != NULL && fight->should_stop (fight->user_data))
        return FALSE;
      goes_on = hv_battle_advance (fight->battle, MIN (step - world->step, HV_STEPS_PER_SECOND));
    }
  return TRUE;
}

gboolean
hv_fight_until (HvFight *fight, int32_t step)
{
  int32_t limit = HV_SECONDS (hv_setup_params (fight->setup)->general.duration);

  for (; fight->points_noted < HV_COURSE_POINTS; fight->points_noted++)
    {
      int32_t due = limit * fight->points_noted / (HV_COURSE_POINTS - 1);

      if (due > step)
        break;
      if (!advance_to (fight, due))
        return FALSE;

      HvSample sample = hv_sample_take (fight->setup, hv_battle_world (fight->battle));

      note_course (&fight->course, fight->points_noted, &sample);
    }
  return advance_to (fight, step);
}

HvRun *
hv_fight_finish (HvFight *fight)
{
  if (!hv_fight_until (fight, INT32_MAX))
    return NULL;
  return keep_run (fight->setup, hv_battle_world (fight->battle), &fight->course);
}
