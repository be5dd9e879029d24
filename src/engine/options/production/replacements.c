#include "engine/options/production/replacements.h"

#include "engine/options/production/production.h"
#include "engine/systems/condition.h"
#include "engine/systems/supply.h"
#include "engine/systems/systems.h"

#define ROUND_PERIOD HV_SECONDS (5)
#define DOSE_PERCENT 5 /* of full health, in a round */
#define OUT_OF_COMBAT_AFTER HV_SECONDS (10)

static int32_t
dose_for (const HvBattle *battle, const HvUnit *unit)
{
  int32_t whole = hv_kind (battle, unit)->health;

  return hv_min (whole - unit->health, hv_max (1, hv_percent_of (whole, DOSE_PERCENT)));
}

/* The rise in the unit's whole bill, so that no rounding builds up. */
static HvMeans
price_of_dose (const HvBattle *battle, const HvUnit *unit)
{
  int32_t whole = hv_kind (battle, unit)->health, restored = unit->options.intake.restored;

  return hv_means_minus (hv_health_cost (unit->type, restored + dose_for (battle, unit), whole),
                         hv_health_cost (unit->type, restored, whole));
}

HvIntakeState
hv_intake_state (const HvBattle *battle, const HvUnit *unit)
{
  HvStore store;

  if (!battle->setup->params.side[unit->side].production
      || !hv_unit_is_in (unit, HV_SET_FIGHTERS + unit->side))
    return HV_INTAKE_NONE;
  if (unit->health == hv_kind (battle, unit)->health)
    return HV_INTAKE_WHOLE;
  if (hv_is_in_action (battle, unit, OUT_OF_COMBAT_AFTER))
    return HV_INTAKE_IN_COMBAT;
  if (hv_supply_access (battle, unit, &store) != HV_SUPPLY_CONNECTED)
    return HV_INTAKE_OUT_OF_SUPPLY;
  return hv_means_cover (hv_works_of (battle, unit->side)->spare, price_of_dose (battle, unit))
             ? HV_INTAKE_TAKING
             : HV_INTAKE_SHORT;
}

static bool
is_weaker (const HvBattle *battle, const HvUnit *unit, const HvUnit *other)
{
  return (int64_t) unit->health * hv_kind (battle, other)->health
         < (int64_t) other->health * hv_kind (battle, unit)->health;
}

/* The weakest that could take replacements and has had none in this round. NULL if there is none,
 * or if there is too little for it: what there is, is then saved for it. */
static HvUnit *
next_in_line (const HvBattle *battle, HvSide side)
{
  HvUnit *weakest = NULL;
  HvIntakeState its_state = HV_INTAKE_NONE;

  HV_EACH (unit, battle, HV_SET_FIGHTERS + side)
    if (unit->options.intake.replenished_at != hv_now (battle)
        && (weakest == NULL || is_weaker (battle, unit, weakest)))
      {
        HvIntakeState state = hv_intake_state (battle, unit);

        if (state == HV_INTAKE_TAKING || state == HV_INTAKE_SHORT)
          {
            weakest = unit;
            its_state = state;
          }
      }
  return its_state == HV_INTAKE_TAKING ? weakest : NULL;
}

static void
replenish (HvBattle *battle, HvUnit *unit)
{
  HvWorks *works = hv_works_of (battle, unit->side);
  HvMeans price = price_of_dose (battle, unit);
  int32_t dose = dose_for (battle, unit), unbooked = works->health_restored_rest + dose;

  works->spare = hv_means_minus (works->spare, price);
  works->spent_on_losses = hv_means_plus (works->spent_on_losses, price);
  works->health_restored += unbooked / HV_MILLI;
  works->health_restored_rest = unbooked % HV_MILLI;
  unit->health += dose;
  unit->options.intake.restored += dose;
  unit->options.intake.replenished_at = hv_now (battle);

  if (battle->sink != NULL)
    {
      HvEvent event = hv_event_of (battle, HV_EVENT_REPLENISHED, unit, NULL);

      event.amount = dose;
      event.before = unit->health - dose;
      event.after = unit->health;
      hv_event_send (battle, event);
    }
}

void
hv_replacements_update (HvBattle *battle)
{
  if (!hv_is_time_for (battle, ROUND_PERIOD))
    return;
  for (int side = 0; side < HV_SIDE_COUNT; side++)
    for (HvUnit *unit; (unit = next_in_line (battle, side)) != NULL;)
      replenish (battle, unit);
}
