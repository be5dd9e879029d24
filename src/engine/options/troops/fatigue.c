#include "engine/options/troops/fatigue.h"

#include "engine/options/options.h"
#include "engine/systems/condition.h"
#include "engine/systems/systems.h"

#define EXHAUSTED HV_POINTS (100)
#define FIGHTING_FOR HV_SECONDS (3) /* after its own shot, or an impact near it */

/* When exhausted. Each grows evenly from nothing at HV_RESTED_UP_TO. */
#define SPEED_LOSS_PERCENT 30
#define AIM_LOSS_PERCENT 30

/* Thousandths of a point in each period. */
static const struct
{
  int32_t squad, crew;
} strain[HV_EXERTION_COUNT] = {
  [HV_EXERTION_RESTING] = { -1500, -1500 },
  [HV_EXERTION_MOVING] = { 600, 300 },
  [HV_EXERTION_FIGHTING] = { 600, 400 },
  [HV_EXERTION_MOVING_AND_FIGHTING] = { 1200, 700 },
};

int32_t
hv_fatigue (const HvBattle *battle, const HvUnit *unit)
{
  return hv_option_is_on (battle, HV_OPTION_FATIGUE) ? unit->options.fatigue.level : 0;
}

bool
hv_is_tired (const HvBattle *battle, const HvUnit *unit)
{
  return hv_option_is_on (battle, HV_OPTION_FATIGUE) && unit->options.fatigue.is_tired;
}

static int32_t
worn_down (int32_t value, int32_t fatigue, int32_t loss_percent)
{
  return value
         - hv_scale (value, (int64_t) hv_max (0, fatigue - HV_RESTED_UP_TO) * loss_percent,
                     (int64_t) (EXHAUSTED - HV_RESTED_UP_TO) * 100);
}

int32_t
hv_tired_speed (const HvBattle *battle, const HvUnit *unit, int32_t speed)
{
  return worn_down (speed, hv_fatigue (battle, unit), SPEED_LOSS_PERCENT);
}

int32_t
hv_tired_aim (const HvBattle *battle, const HvUnit *unit, int32_t chance)
{
  return worn_down (chance, hv_fatigue (battle, unit), AIM_LOSS_PERCENT);
}

HvExertion
hv_exertion (const HvBattle *battle, const HvUnit *unit)
{
  bool is_fighting = unit->target != HV_NONE || hv_is_in_action (battle, unit, FIGHTING_FOR + 1);

  if (hv_unit_is_in (unit, HV_SET_DRIVING))
    return is_fighting ? HV_EXERTION_MOVING_AND_FIGHTING : HV_EXERTION_MOVING;
  return is_fighting ? HV_EXERTION_FIGHTING : HV_EXERTION_RESTING;
}

static void
report_change (const HvBattle *battle, const HvUnit *unit, int32_t before)
{
  const HvFatigue *fatigue = &unit->options.fatigue;
  HvEvent event =
      hv_event_of (battle, fatigue->is_tired ? HV_EVENT_TIRED : HV_EVENT_RESTED, unit, NULL);

  event.detail = hv_exertion (battle, unit);
  event.before = before;
  event.after = fatigue->level;
  hv_event_send (battle, event);
}

static void
tire_or_rest (HvBattle *battle, HvUnit *unit)
{
  HvFatigueTally *tally = &battle->world->options.fatigue;
  HvFatigue *fatigue = &unit->options.fatigue, before = *fatigue;
  HvExertion exertion = hv_exertion (battle, unit);
  int32_t change = hv_type_is_squad (unit->type) ? strain[exertion].squad : strain[exertion].crew;

  fatigue->level = hv_clamp (before.level + change, 0, EXHAUSTED);
  fatigue->is_tired =
      before.is_tired ? fatigue->level > HV_RESTED_UP_TO : fatigue->level >= HV_TIRED_FROM;
  tally->steps_tired[unit->side] += fatigue->is_tired * HV_FATIGUE_PERIOD;
  if (fatigue->is_tired == before.is_tired)
    return;
  tally->times_tired[unit->side] += fatigue->is_tired;
  if (battle->sink != NULL)
    report_change (battle, unit, before.level);
}

void
hv_fatigue_update (HvBattle *battle)
{
  if (!hv_is_time_for (battle, HV_FATIGUE_PERIOD))
    return;
  for (int side = 0; side < HV_SIDE_COUNT; side++)
    HV_EACH (unit, battle, HV_SET_FIGHTERS + side)
      tire_or_rest (battle, unit);
}

static bool
is_in_range (const HvBattle *battle, const HvUnit *unit)
{
  const HvFatigue *fatigue = &unit->options.fatigue;

  (void) battle;
  if (!hv_unit_is_in (unit, HV_SET_FIGHTERS + unit->side))
    return fatigue->level == 0 && !fatigue->is_tired;
  return fatigue->is_tired ? fatigue->level > HV_RESTED_UP_TO && fatigue->level <= EXHAUSTED
                           : fatigue->level >= 0 && fatigue->level < HV_TIRED_FROM;
}

bool
hv_fatigue_is_sound (const HvBattle *battle, const HvUnit **culprit)
{
  return hv_living_units_pass (battle, is_in_range, culprit);
}
