#define TOPIC "production/books"
#include "scene.h"

#include "engine/options/production/production.h"

#define OURS HV_ATTACKER

PROMISE (a_minute_brings_exactly_the_rates_in_their_shares)
{
  produce (stage, OURS, 35);
  stage->attacker->men_rate = 25;
  stage->attacker->equipment_rate = 5;
  enqueue (stage, OURS, HV_INFANTRY);
  stage_start (stage);
  stage_run (stage, HV_SECONDS (60));
  assert_means (books (stage, OURS).assigned, 8750, 1750);
  assert_means (books (stage, OURS).spare, 16250, 3250);
}

PROMISE (three_men_of_a_lost_squad_come_back_after_the_delay)
{
  produce (stage, OURS, 100);
  stage_start (stage);
  stage_run_to (stage, HV_SECONDS (2));
  stage_destroy (stage, stage_put (stage, OURS, HV_INFANTRY, FIELD));
  stage_destroy (stage, stage_put (stage, OURS, HV_TRUCK, FIELD));
  stage_destroy (stage, stage_put (stage, HV_DEFENDER, HV_INFANTRY, beside (FIELD, 30, 0)));
  stage_run_to (stage, HV_SECONDS (33) - 1);
  assert_means (books (stage, OURS).in_transit, 3000, 0);
  g_assert_cmpint (stage_await (stage, HV_EVENT_RETURNED, 1).before, ==, 3000);
  assert_means (books (stage, OURS).spare, 36000, 33000);
}

static bool
is_sound (const Stage *stage)
{
  const HvUnit *culprit = NULL;

  return hv_production_is_sound (stage->battle, &culprit);
}

PROMISE (a_thousandth_out_of_place_breaks_the_invariant)
{
  produce (stage, OURS, 70);
  stage->attacker->depot_stock = 100;
  enqueue (stage, OURS, HV_INFANTRY);
  enqueue (stage, OURS, HV_TANK)->cancel_at = 18;
  enqueue (stage, OURS, HV_TANK);
  stage_start (stage);

  HvUnit *unit = stage_put (stage, OURS, HV_TANK,
                            beside (stage_site (stage, OURS, HV_STORE_DEPOT)->at, 20, 0));
  HvWorks *works = hv_works_of (stage->battle, OURS);
  int32_t *figures[] = {
    &works->arrived.of[HV_MEN],
    &works->recovered.of[HV_MEN],
    &works->reserved.of[HV_EQUIPMENT],
    &works->spare.of[HV_MEN],
    &works->spent_on_units.of[HV_MEN],
    &works->spent_on_losses.of[HV_EQUIPMENT],
    &works->transit[3].of[HV_MEN],
    &works->builds[0].fate,
    &works->builds[1].closed_at,
    &works->builds[1].assigned.of[HV_EQUIPMENT],
    &works->builds[2].assigned.of[HV_MEN],
    &works->units_built,
    &works->health_restored,
    &unit->options.intake.restored,
    &hv_works_of (stage->battle, HV_DEFENDER)->spare.of[HV_MEN],
  };

  unit->health /= 2;
  stage_run (stage, HV_SECONDS (20));
  g_assert_cmpint (unit->options.intake.restored, >, 0);
  for (int index = 0; index < HV_COUNT_OF (figures); index++)
    for (int error = -1; error <= 1; error += 2)
      {
        *figures[index] += error;
        g_assert_false (is_sound (stage));
        *figures[index] -= error;
        g_assert_true (is_sound (stage));
      }
}
