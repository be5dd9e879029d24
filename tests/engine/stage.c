#include "engine/stage.h"

#include "engine/stage-set.h"
#include "engine/systems/orders.h"
#include "engine/systems/roster.h"
#include "engine/systems/steering.h"
#include "engine/systems/systems.h"

Stage *
stage_new (void)
{
  Stage *stage = g_new0 (Stage, 1);

  stage_draw_map (&stage->spec);
  stage_list_units (&stage->units);
  hv_params_init (&stage->params);
  stage->general = &stage->params.general;
  stage->attacker = &stage->params.side[HV_ATTACKER];
  stage->defender = &stage->params.side[HV_DEFENDER];
  stage->general->night_detection = 100;
  *stage->attacker = *stage->defender = (HvSideParams){
    .ammo = 100, .fuel = 100, .convoy_interval = 3600, .first_wave = 20, .wave_interval = 20
  };
  stage->setup_flags = HV_SETUP_ENDLESS;
  stage->battle_flags = HV_BATTLE_CHECK;
  stage->spares = 10;
  stage->events = g_array_new (FALSE, FALSE, sizeof (HvEvent));
  return stage;
}

void
stage_free (Stage *stage)
{
  hv_battle_free (stage->battle);
  hv_setup_free (stage->setup);
  hv_map_free (stage->map);
  g_array_unref (stage->events);
  g_free (stage);
}

HvUnitStats *
stage_arm (Stage *stage, HvSide side, HvUnitType type, int range)
{
  HvUnitStats *overrides = &stage->params.side_units[side].types[type];

  overrides->range = range * HV_MILLI;
  return overrides;
}

void
stage_watch (Stage *stage, HvSide side)
{
  HvUnitStats *tower = &stage->params.side_units[side].types[HV_RAILHEAD];

  tower->detection = 600000;
  tower->height = 80000;
}

static void
keep_event (const HvEvent *event, void *events)
{
  g_array_append_vals (events, event, 1);
}

static void
add_spares (HvSideParams *side, int spares)
{
  int32_t *counts[] = { &side->infantry, &side->tanks,  &side->ifvs,      &side->artillery,
                        &side->bunkers,  &side->drones, &side->launchers, &side->aircraft,
                        &side->anti_air, &side->trucks };

  for (int index = 0; index < HV_COUNT_OF (counts); index++)
    *counts[index] += spares;
}

/* Sizes the world for a larger force, then deploys only the real one. */
static HvSetup *
set_up_with_spares (const Stage *stage)
{
  HvParams larger = stage->params;

  for (int side = 0; side < HV_SIDE_COUNT; side++)
    add_spares (&larger.side[side], stage->spares);

  HvSetup *setup = hv_setup_new (stage->map, &stage->units, &larger, stage->setup_flags);
  HvWorld *start = setup->start;
  HvBattle view = hv_battle_view (setup, start);

  setup->params = stage->params;
  start->active_units = 0;
  for (HvUnit *unit = start->units; unit < start->units + start->unit_count; unit++)
    *unit = (HvUnit){ .side = unit->side, .type = unit->type, .id = unit->id };
  hv_deploy (&view);
  return setup;
}

void
stage_start (Stage *stage)
{
  hv_battle_free (stage->battle);
  hv_setup_free (stage->setup);
  if (stage->map == NULL || memcmp (&stage->map->spec, &stage->spec, sizeof stage->spec) != 0)
    {
      hv_map_free (stage->map);
      stage->map = hv_map_new (&stage->spec);
    }
  stage->setup = set_up_with_spares (stage);
  stage->battle = hv_battle_new (stage->setup, stage->battle_flags);
  stage->world = stage->battle->world;
  g_array_set_size (stage->events, 0);
  hv_battle_set_sink (stage->battle, keep_event, stage->events);
}

void
stage_run (Stage *stage, int steps)
{
  hv_battle_advance (stage->battle, steps);

  const HvFault *fault = hv_battle_fault (stage->battle);
  if (fault != NULL)
    g_error ("At step %d: %s", fault->step, hv_invariant_names[fault->invariant].label);
}

void
stage_run_to (Stage *stage, int step)
{
  g_assert_cmpint (step, >=, stage->world->step);
  stage_run (stage, step - stage->world->step);
}

HvEvent
stage_await (Stage *stage, HvEventKind kind, int most_steps)
{
  for (guint next = stage->events->len; most_steps > 0; most_steps--)
    for (stage_run (stage, 1); next < stage->events->len; next++)
      if (g_array_index (stage->events, HvEvent, next).kind == kind)
        return g_array_index (stage->events, HvEvent, next);
  return (HvEvent){ .step = HV_NONE, .unit = HV_NONE, .other = HV_NONE, .crossing = HV_NONE };
}

int
stage_count (const Stage *stage, HvEventKind kind)
{
  int count = 0;

  for (guint index = 0; index < stage->events->len; index++)
    count += g_array_index (stage->events, HvEvent, index).kind == kind;
  return count;
}

/* Rebuilds the caches after a change that no system would make. */
static void
refresh (Stage *stage)
{
  hv_battle_restore (stage->battle, stage->world);
}

HvUnit *
stage_put (Stage *stage, HvSide side, HvUnitType type, HvPoint at)
{
  HvUnit *unit = hv_roster_next (stage->battle, side, type, 0);
  HvPost post = { at, HV_DEGREES (side == HV_ATTACKER ? 90 : 270) };

  g_assert_nonnull (unit);
  g_assert_true (hv_roster_enter (stage->battle, unit, post, false));
  if (hv_type_is (type, HV_TRAIT_AIR))
    {
      /* It hovers. */
      unit->altitude = hv_kind (stage->battle, unit)->height;
      hv_unit_put_in (stage->battle, unit, HV_SET_IN_PLAY + side, true);
    }
  stage_move (stage, unit, at);
  return unit;
}

HvUnit *
stage_send (Stage *stage, HvSide side, HvUnitType type, HvPoint at)
{
  HvUnit *unit = stage_put (stage, side, type, at);

  hv_orders_begin (stage->battle, unit, false);
  return unit;
}

HvUnit *
stage_unit (const Stage *stage, HvSide side, HvUnitType type, int nth)
{
  const int32_t *first = &stage->setup->first_slot[side][type];

  g_assert_cmpint (nth, <, first[1] - first[0]);
  return &stage->world->units[first[0] + nth];
}

HvUnit *
stage_site (const Stage *stage, HvSide side, HvStore store)
{
  return hv_site (stage->battle, side, store);
}

void
stage_move (Stage *stage, HvUnit *unit, HvPoint to)
{
  unit->at = to;
  refresh (stage);
}

void
stage_destroy (Stage *stage, HvUnit *unit)
{
  hv_roster_destroy (stage->battle, unit, NULL, HV_NONE);
}

void
stage_hold_suppression (Stage *stage, HvUnit *unit, int32_t suppression)
{
  unit->suppression = (HvDrift){ suppression, HV_FOR_EVER };
  hv_interrupt (stage->battle, unit);
}

void
stage_hold_cohesion (Stage *stage, HvUnit *unit, int32_t cohesion)
{
  unit->cohesion = (HvDrift){ cohesion, HV_FOR_EVER };
  hv_interrupt (stage->battle, unit);
}

void
stage_set_stock (Stage *stage, HvSide side, HvStore store, HvStock stock)
{
  HvStock *stores = stage->world->ledgers[side].stores;

  stores[HV_STORE_RAIL] -= stock - stores[store];
  stores[store] = stock;
}

HvStock
stage_stock (const Stage *stage, HvSide side, HvStore store)
{
  return stage->world->ledgers[side].stores[store];
}

HvUnit *
stage_establish_bridgehead (Stage *stage)
{
  stage_put (stage, HV_ATTACKER, HV_INFANTRY, beside (BRIDGEHEAD, -12, 0));
  stage_put (stage, HV_ATTACKER, HV_INFANTRY, beside (BRIDGEHEAD, -18, 0));
  g_assert_cmpint (stage_await (stage, HV_EVENT_BRIDGEHEAD, HV_SECONDS (90)).step, !=, HV_NONE);
  return stage_site (stage, HV_ATTACKER, HV_STORE_NORTH);
}

HvUnitReport
stage_report (const Stage *stage, const HvUnit *unit)
{
  return hv_unit_report (stage->setup, stage->world, hv_slot (stage->battle, unit));
}
