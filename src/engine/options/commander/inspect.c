#include "engine/options/commander/inspect.h"

#include "engine/options/commander/commander.h"
#include "engine/options/commander/situation.h"

const HvName hv_plan_names[HV_PLAN_COUNT] = {
  { "none", HV_TEXT ("No plan"), HV_TEXT ("No unit is allocated here.") },
  { "cross", HV_TEXT ("Cross"), HV_TEXT ("Come over the river here.") },
  { "consolidate", HV_TEXT ("Consolidate"), HV_TEXT ("Gather beyond the reach of known enemies.") },
  { "fix", HV_TEXT ("Fix"), HV_TEXT ("Keep the enemy in view and under fire, without closing.") },
  { "assault", HV_TEXT ("Assault"), HV_TEXT ("Advance together by bounds, and take the ground.") },
  { "counter_attack", HV_TEXT ("Counter-attack"),
    HV_TEXT ("Advance together, and win the ground back.") },
  { "hold", HV_TEXT ("Hold"), HV_TEXT ("Stand in the best cover that faces the threat.") },
  { "delay", HV_TEXT ("Delay"),
    HV_TEXT ("Fight from the side nearest the objective, ready to leave.") },
  { "withdraw", HV_TEXT ("Withdraw"), HV_TEXT ("Give the ground up, and join the others.") },
  { "secure_supply", HV_TEXT ("Secure the supply line"), HV_TEXT ("Guard the supply point.") },
};

const HvName hv_plan_reason_names[HV_BECAUSE_COUNT] = {
  { "not_needed", HV_TEXT ("Its units can do more elsewhere."), NULL },
  { "best_way_over", HV_TEXT ("It is the best way over, for its distance, queue and danger."),
    NULL },
  { "more_are_coming", HV_TEXT ("Too few are at hand, and more are coming."), NULL },
  { "odds_favour", HV_TEXT ("The odds are good enough."), NULL },
  { "time_is_short", HV_TEXT ("There is no more time to wait."), NULL },
  { "no_more_are_coming", HV_TEXT ("All have gathered, and no more will come."), NULL },
  { "too_strong_to_take", HV_TEXT ("The enemy there is too strong to close with."), NULL },
  { "worth_keeping", HV_TEXT ("The ground is worth keeping."), NULL },
  { "outnumbered", HV_TEXT ("The enemy there is stronger."), NULL },
  { "supply_runs_through", HV_TEXT ("The side’s supply runs through it, and enemies are near."),
    NULL },
};

const HvName hv_duty_names[HV_DUTY_COUNT] = {
  { "none", HV_TEXT ("No duty"), HV_TEXT ("No adaptive commander has it at its disposal.") },
  { "fight", HV_TEXT ("Fight"), HV_TEXT ("It follows the plan for its region.") },
  { "refit", HV_TEXT ("Refit"), HV_TEXT ("It is unfit to fight, and has been sent to supply.") },
  { "rest", HV_TEXT ("Rest"), HV_TEXT ("It is tired, and has been stood down.") },
};

const HvMapRegions *
hv_commander_regions (const HvSetup *setup)
{
  return setup->ground_plan != NULL ? &setup->ground_plan->regions : NULL;
}

HvAssignmentReport
hv_assignment_report (const HvSetup *setup, const HvWorld *world, int32_t slot)
{
  const HvUnit *unit = &world->units[slot];
  const HvAssignment *assignment = &unit->options.assignment;

  if (unit->life != HV_ALIVE || assignment->duty == HV_DUTY_NONE)
    return (HvAssignmentReport){ .duty = HV_DUTY_NONE };

  bool is_crossing = unit->task == HV_TASK_CROSS;
  bool is_halted = hv_point_equal (unit->at, assignment->halted);
  return (HvAssignmentReport){
    .duty = (HvDuty) assignment->duty,
    .region = assignment->region,
    .plan = assignment->duty == HV_DUTY_FIGHT
                ? (HvPlanKind) hv_region_plan (world, unit->side, assignment->region)->plan
                : HV_PLAN_NONE,
    .bound_for = is_crossing ? setup->ground_plan->regions.list[assignment->region].centre
                             : unit->route.goal,
    .is_there =
        !is_crossing && (unit->status == HV_STATUS_HOLDING || unit->status == HV_STATUS_IN_RESERVE),
    .dug_in_pct = is_halted ? hv_pct (assignment->dug_steps, (int64_t) HV_DIGGING_TAKES) : 0,
  };
}

HvRecollectionReport
hv_recollection_report (const HvSetup *setup, const HvWorld *world, int32_t slot)
{
  const HvBattle view = hv_battle_view (setup, world);
  const HvRecollection *memory = &world->units[slot].options.assignment.recollection;

  return (HvRecollectionReport){ memory->at, memory->is_in_view
                                                 ? 0
                                                 : hv_confidence_in (&view, &world->units[slot]) };
}
