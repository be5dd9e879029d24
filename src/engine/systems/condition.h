/* Suppression and cohesion, and what they stop a unit doing. Both drift back at a steady rate, so
 * they are worked out when asked for and an idle unit costs nothing. */
#pragma once

#include "engine/context.h"

/* A unit that is out of command recovers half as much. */
static inline int32_t
hv_recovery_of (const HvUnit *unit, int32_t amount)
{
  return unit->options.link.is_cut_off ? amount / 2 : amount;
}

static inline int32_t
hv_drift_since (const HvBattle *battle, const HvUnit *unit, HvDrift drift, int32_t rate)
{
  return hv_recovery_of (unit, hv_clamp (hv_now (battle) - drift.since, 0, HV_POINTS (100)) * rate);
}

static inline int32_t
hv_suppression (const HvBattle *battle, const HvUnit *unit)
{
  return hv_max (
      0, unit->suppression.value
             - hv_drift_since (battle, unit, unit->suppression, battle->setup->suppression_decay));
}

static inline int32_t
hv_cohesion (const HvBattle *battle, const HvUnit *unit)
{
  return hv_min (HV_POINTS (100), unit->cohesion.value
                                      + hv_drift_since (battle, unit, unit->cohesion,
                                                        battle->setup->cohesion_recovery));
}

/* These two first test the stored value, which drift can only improve on. */

static inline bool
hv_is_suppressed (const HvBattle *battle, const HvUnit *unit)
{
  return unit->suppression.value >= HV_SUPPRESSED_FROM
         && hv_suppression (battle, unit) >= HV_SUPPRESSED_FROM;
}

static inline bool
hv_is_reorganizing (const HvBattle *battle, const HvUnit *unit)
{
  return unit->cohesion.value <= HV_REORGANIZING_UP_TO
         && hv_cohesion (battle, unit) <= HV_REORGANIZING_UP_TO;
}

static inline bool
hv_is_pinned (const HvBattle *battle, const HvUnit *unit)
{
  return hv_type_is_squad (unit->type) && hv_is_suppressed (battle, unit);
}

/* Only a ready unit holds ground, takes it, or supports engineers. */
static inline bool
hv_is_ready (const HvBattle *battle, const HvUnit *unit)
{
  return !hv_is_reorganizing (battle, unit) && !hv_is_pinned (battle, unit);
}

static inline bool
hv_has_ammo (const HvBattle *battle, const HvUnit *unit)
{
  return unit->ammo >= hv_kind (battle, unit)->shot_cost;
}

static inline bool
hv_is_out_of_fuel (const HvBattle *battle, const HvUnit *unit)
{
  return unit->fuel == 0 && (hv_kind (battle, unit)->traits & HV_TRAIT_FUEL) != 0;
}

/* Its target, or NULL if that is no longer a contact. */
static inline const HvUnit *
hv_target_of (const HvBattle *battle, const HvUnit *unit)
{
  const HvUnit *target = unit->target != HV_NONE ? &battle->world->units[unit->target] : NULL;

  return target != NULL && hv_unit_is_seen (target) ? target : NULL;
}

/* Whether it has fired, or had an impact near it, less than that many steps ago. */
static inline bool
hv_has_fought_within (const HvBattle *battle, const HvUnit *unit, int32_t steps)
{
  int32_t last = hv_max (unit->fired_at, unit->shelled_at);

  return last != HV_NONE && hv_now (battle) - last < steps;
}

/* The same, or it is at work on an enemy fort, for which it need not fire. */
static inline bool
hv_is_in_action (const HvBattle *battle, const HvUnit *unit, int32_t steps)
{
  return hv_has_fought_within (battle, unit, steps)
         || unit->options.fieldwork.kind == HV_FIELDWORK_REDUCING;
}

/* Banks the recovery so far, before its rate changes. */
void hv_settle_condition (const HvBattle *battle, HvUnit *unit);

/* Both take an amount before the unit's sensitivity. */
void hv_suppress (HvBattle *battle, HvUnit *unit, int32_t pressure);
void hv_shake (HvBattle *battle, HvUnit *unit, int32_t cohesion);
