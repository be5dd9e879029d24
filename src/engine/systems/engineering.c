/* Restoring fallen bridges, and laying temporary decks in their place. */
#include "engine/systems/bridges.h"
#include "engine/systems/condition.h"
#include "engine/systems/systems.h"

#define TEMPORARY_COST HV_SP (80)
#define RESTORATION_COST HV_SP (60)
#define DISTURBED_WITHIN HV_MAP_UNITS (30) /* of the end of the span */

int32_t
hv_work_steps (const HvBattle *battle, HvWorkKind kind)
{
  const HvGeneralParams *general = &battle->setup->params.general;

  return HV_SECONDS (kind == HV_WORK_TEMPORARY ? general->temporary_bridge_time
                                               : general->restoration_time);
}

HvWorkKind
hv_work_possible (const HvBattle *battle, int side, int32_t crossing, HvBank bank)
{
  const HvForce *force = &battle->world->forces[side];
  HvWorkKind begun = (HvWorkKind) battle->world->crossings[crossing].work[side].kind;
  HvStock stock = *hv_store (battle, side, HV_STORE_DEPOT);

  if (begun != HV_WORK_NONE)
    return begun == HV_WORK_TEMPORARY && bank != HV_SOUTH_BANK ? HV_WORK_NONE : begun;
  if (side == HV_ATTACKER && bank == HV_SOUTH_BANK && force->bridge_kits > 0
      && stock >= TEMPORARY_COST)
    return HV_WORK_TEMPORARY;
  if (side == HV_DEFENDER && hv_bridge_policy (battle) != HV_POLICY_PRESERVE)
    return HV_WORK_NONE;
  return force->repair_kits > 0 && stock >= RESTORATION_COST ? HV_WORK_RESTORATION : HV_WORK_NONE;
}

static bool
is_supported (const HvBattle *battle, int side, int32_t crossing, HvBank bank)
{
  HvPoint end = battle->map->crossings[crossing].ends[bank];

  HV_EACH_NEAR (unit, battle, HV_SET_FIGHTERS + side, end, HV_WORK_SUPPORT_WITHIN)
    if (hv_within (unit->at, end, HV_WORK_SUPPORT_WITHIN) && hv_bank_of (battle, unit) == bank
        && hv_is_ready (battle, unit))
      return true;
  return false;
}

static bool
is_disturbed (const HvBattle *battle, int side, int32_t crossing, HvBank bank)
{
  HvPoint end = battle->map->crossings[crossing].ends[bank];

  HV_EACH_NEAR (enemy, battle, HV_SET_FIGHTERS + hv_enemy_of (side), end, DISTURBED_WITHIN)
    if (hv_within (enemy->at, end, DISTURBED_WITHIN) && hv_bank_of (battle, enemy) == bank)
      return true;
  return false;
}

/* A temporary deck is pushed out from the south bank, so only that bank need be quiet. */
static HvWorkKind
work_that_can_go_on (const HvBattle *battle, int side, int32_t crossing)
{
  for (int bank = HV_SOUTH_BANK; bank <= HV_NORTH_BANK; bank++)
    {
      HvWorkKind kind = hv_work_possible (battle, side, crossing, bank);

      if (kind != HV_WORK_NONE && is_supported (battle, side, crossing, bank)
          && !is_disturbed (battle, side, crossing, HV_SOUTH_BANK)
          && (kind == HV_WORK_TEMPORARY || !is_disturbed (battle, side, crossing, HV_NORTH_BANK)))
        return kind;
    }
  return HV_WORK_NONE;
}

static void
begin_work (HvBattle *battle, int side, int32_t crossing, HvWorkKind kind)
{
  HvForce *force = &battle->world->forces[side];
  HvStock cost = kind == HV_WORK_TEMPORARY ? TEMPORARY_COST : RESTORATION_COST;

  (*(kind == HV_WORK_TEMPORARY ? &force->bridge_kits : &force->repair_kits))--;
  hv_spend (battle, side, HV_STORE_DEPOT, cost);
  battle->world->crossings[crossing].work[side] = (HvWork){ .kind = kind };
  hv_emit_crossing (battle, HV_EVENT_WORK_STARTED, side, crossing, NULL, kind, cost);
}

static void
finish_work (HvBattle *battle, int side, int32_t crossing, HvWorkKind kind)
{
  HvCrossing *bridge = &battle->world->crossings[crossing];
  HvTally *tally = &battle->world->tally;

  bridge->health = HV_POINTS (100);
  bridge->is_temporary = kind == HV_WORK_TEMPORARY;
  bridge->changed_at = bridge->moved_at = hv_now (battle);
  bridge->work[HV_ATTACKER] = bridge->work[HV_DEFENDER] = (HvWork){ 0 };
  (*(kind == HV_WORK_TEMPORARY ? &tally->temporary_bridges : &tally->bridges_restored))++;
  hv_emit_crossing (battle, HV_EVENT_WORK_FINISHED, side, crossing, NULL, kind, 0);
}

static void
review_work (HvBattle *battle, int side, int32_t crossing)
{
  HvWork *work = &battle->world->crossings[crossing].work[side];
  HvWorkKind kind = work_that_can_go_on (battle, side, crossing);

  work->is_paused = kind == HV_WORK_NONE && work->kind != HV_WORK_NONE;
  if (kind == HV_WORK_NONE)
    return;
  if (work->kind == HV_WORK_NONE)
    {
      begin_work (battle, side, crossing, kind);
      return;
    }
  work->steps_done += HV_REVIEW_PERIOD;
  if (work->steps_done >= hv_work_steps (battle, kind))
    finish_work (battle, side, crossing, kind);
}

void
hv_engineering_update (HvBattle *battle)
{
  if (!hv_is_time_for (battle, HV_REVIEW_PERIOD))
    return;
  for (int32_t crossing = 0; crossing < battle->world->crossing_count; crossing++)
    for (int side = 0; side < HV_SIDE_COUNT && !hv_crossing_is_open (battle, crossing); side++)
      if (battle->map->crossings[crossing].is_bridge)
        review_work (battle, side, crossing);
}
