/* Engineers raising forts in the field. */
#include "engine/options/forts/works.h"
#include "engine/systems/condition.h"
#include "engine/systems/supply.h"
#include "engine/systems/targeting.h"

#define QUIET_FOR HV_SECONDS (8)
#define QUIET_WITHIN HV_MAP_UNITS (40)
#define FACES_CONTACTS_WITHIN HV_MAP_UNITS (120)

/* Building never takes a store's last stock, which the guns need, and the attacker's victory. */
#define STOCK_KEPT_BACK HV_SP (30)

#define BASE_CHANCE 400 /* thousandths */
#define CHANCE_PER_HELPER 200
#define BEST_CHANCE 900
#define HELPS_WITHIN (2 * HV_FORT_RADIUS)

/* A halt in a queue, at the start line or at the assembly has a status of its own. */
static bool
is_settled (const HvUnit *unit)
{
  return unit->route.passage == HV_PASSAGE_NONE && !hv_is_stood_down (unit)
         && (unit->status == HV_STATUS_HOLDING || unit->status == HV_STATUS_FORTIFYING);
}

static bool
is_in_combat (const HvBattle *battle, const HvUnit *unit)
{
  return hv_has_fought_within (battle, unit, QUIET_FOR) || !hv_is_ready (battle, unit)
         || hv_nearest_ground_contact (battle, unit->side, unit->at, QUIET_WITHIN,
                                       HV_FIRST_OF_EQUALS)
                != NULL;
}

/* HV_BUILD_POSSIBLE if there is a fort to raise and stock to pay for it, from `store`. */
static HvBuildState
judge_means (const HvBattle *battle, const HvUnit *unit, HvStore *store)
{
  int32_t number = hv_strongest_fort_at (battle, unit->side, unit->at);

  if (number != HV_NONE && hv_fort (battle, number)->level >= HV_MOST_BUILT_LEVEL)
    return HV_BUILD_FINISHED;
  if (number == HV_NONE && hv_forts_of (battle, unit->side)->count == HV_FORTS_PER_SIDE)
    return HV_BUILD_NO_ROOM;
  if (hv_supply_access (battle, unit, store) != HV_SUPPLY_CONNECTED
      || *hv_store (battle, unit->side, *store) < HV_FORT_WORK_COST + STOCK_KEPT_BACK)
    return HV_BUILD_NO_STOCK;
  return HV_BUILD_POSSIBLE;
}

HvBuildState
hv_build_state (const HvBattle *battle, const HvUnit *engineer)
{
  HvStore store;

  if (!is_settled (engineer))
    return HV_BUILD_NOT_HALTED;
  if (engineer->side == HV_ATTACKER && hv_bank_of (battle, engineer) != HV_NORTH_BANK)
    return HV_BUILD_NOT_ACROSS;
  if (is_in_combat (battle, engineer))
    return HV_BUILD_IN_COMBAT;
  return judge_means (battle, engineer, &store);
}

int32_t
hv_building_chance (const HvBattle *battle, const HvUnit *engineer)
{
  int32_t chance = BASE_CHANCE;

  HV_EACH_NEAR (helper, battle, HV_SET_FIGHTERS + engineer->side, engineer->at, HELPS_WITHIN)
    if (helper != engineer && helper->options.fieldwork.kind == HV_FIELDWORK_BUILDING
        && hv_within (helper->at, engineer->at, HELPS_WITHIN))
      chance += CHANCE_PER_HELPER;
  return hv_min (chance, BEST_CHANCE);
}

static int32_t
toward_the_enemy (const HvBattle *battle, const HvUnit *unit)
{
  const HvUnit *contact = hv_nearest_ground_contact (battle, unit->side, unit->at,
                                                     FACES_CONTACTS_WITHIN, HV_FIRST_OF_EQUALS);

  return contact != NULL ? hv_bearing (unit->at, contact->at).angle
                         : hv_toward_the_enemy (unit->side);
}

/* Returns its number. It is at level 0 yet. */
static int32_t
lay_out_fort (HvBattle *battle, const HvUnit *unit)
{
  HvSideForts *own = hv_forts_of (battle, unit->side);

  own->forts[own->count] = (HvFort){ .at = unit->at, .facing = toward_the_enemy (battle, unit) };
  return hv_fort_number (unit->side, own->count++);
}

static void
report_try (const HvBattle *battle, const HvUnit *unit, int32_t number, HvShotAudit audit)
{
  HvEvent event = number != HV_NONE ? hv_fort_event (battle, HV_EVENT_FORT_WORK, number, unit, NULL)
                                    : hv_event_of (battle, HV_EVENT_FORT_WORK, unit, NULL);

  event.before -= audit.is_hit;
  event.amount = HV_FORT_WORK_COST;
  event.shot = audit;
  hv_event_send (battle, event);
}

void
hv_try_to_build (HvBattle *battle, HvUnit *engineer)
{
  HvSideForts *own = hv_forts_of (battle, engineer->side);
  int32_t number = hv_strongest_fort_at (battle, engineer->side, engineer->at);
  HvStore store;

  /* Another may just have finished the fort, or taken the stock. */
  if (judge_means (battle, engineer, &store) != HV_BUILD_POSSIBLE)
    return;

  HvShotAudit audit = {
    .supporter = HV_NONE,
    .chance = hv_building_chance (battle, engineer),
    .roll = hv_roll (hv_unit_dice (battle, engineer, HV_DRAW_FORT_WORK), 0, HV_MILLI),
  };

  audit.is_hit = audit.roll < audit.chance;
  hv_spend (battle, engineer->side, store, HV_FORT_WORK_COST);
  own->tries_to_build++;
  if (audit.is_hit)
    {
      if (number == HV_NONE)
        number = lay_out_fort (battle, engineer);
      hv_fort (battle, number)->level++;
      own->levels_built++;
    }
  if (battle->sink != NULL)
    report_try (battle, engineer, number, audit);
}
