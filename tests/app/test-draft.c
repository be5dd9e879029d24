/* The editor's model, without a window. */
#include "app/model/draft.h"
#include "formats/shipped.h"

#define TANKS HV_KEY (side[HV_ATTACKER].tanks)
#define SQUADS HV_KEY (side[HV_ATTACKER].infantry)
#define SHARED_RANGE HV_KEY (units.types[HV_TANK].range)
#define RANGE(of) HV_KEY (side_units[of].types[HV_TANK].range)

static HvSession *
new_session (void)
{
  return hv_session_new (hv_shipped_scenario (HV_DEFAULT_SCENARIO));
}

static int32_t
applied (HvSession *session, HvKey key)
{
  return hv_params_get (hv_scenario_get_params (hv_session_get_scenario (session)), key);
}

static void
test_undo (void)
{
  g_autoptr (HvSession) session = new_session ();
  g_autoptr (HvDraft) draft = hv_draft_new (session);

  hv_draft_set (draft, TANKS, 1);
  hv_draft_set (draft, TANKS, applied (session, TANKS));
  g_assert_false (hv_draft_can_undo (draft));

  hv_draft_set (draft, TANKS, 1);
  hv_draft_set (draft, TANKS, 12);
  hv_draft_set (draft, SQUADS, 2);
  hv_draft_discard (draft);
  g_assert_cmpint (hv_draft_count_pending (draft), ==, 0);

  for (int pending = 2; pending >= 0; pending--)
    {
      hv_draft_undo (draft);
      g_assert_cmpint (hv_draft_count_pending (draft), ==, pending);
    }
  g_assert_false (hv_draft_can_undo (draft));

  hv_draft_redo (draft);
  g_assert_cmpint (hv_draft_get (draft, TANKS), ==, 12);
  hv_draft_set (draft, SQUADS, 3);
  g_assert_false (hv_draft_can_redo (draft));
}

static void
test_edits_outlast_a_new_seed (void)
{
  g_autoptr (HvSession) session = new_session ();
  g_autoptr (HvDraft) draft = hv_draft_new (session);

  hv_draft_set (draft, TANKS, 12);
  hv_session_set_value (session, HV_KEY (general.seed), 5);
  g_assert_cmpint (hv_draft_count_pending (draft), ==, 1);
  g_assert_cmpint (applied (session, TANKS), !=, 12);

  hv_draft_apply (draft);
  g_assert_cmpint (applied (session, TANKS), ==, 12);
  g_assert_cmpint (applied (session, HV_KEY (general.seed)), ==, 5);
  g_assert_false (hv_draft_can_apply (draft));
}

static void
test_statistics (void)
{
  g_autoptr (HvSession) session = new_session ();
  g_autoptr (HvDraft) draft = hv_draft_new (session);
  int32_t usual = hv_shipped_units ()->types[HV_TANK].range;

  hv_session_set_value (session, SHARED_RANGE, usual + 1);
  g_assert_cmpint (hv_draft_get (draft, RANGE (HV_DEFENDER)), ==, usual + 1);

  hv_draft_set (draft, RANGE (HV_ATTACKER), usual);
  g_assert_true (hv_draft_is_default (draft, RANGE (HV_ATTACKER)));
  g_assert_false (hv_draft_is_default (draft, RANGE (HV_DEFENDER)));
  hv_draft_set (draft, RANGE (HV_ATTACKER), usual + 1);
  g_assert_cmpint (hv_draft_count_pending (draft), ==, 0);

  hv_draft_set (draft, RANGE (HV_DEFENDER), usual + 2);
  hv_draft_reset (draft, RANGE (HV_ATTACKER));
  hv_draft_apply (draft);
  g_assert_cmpint (applied (session, SHARED_RANGE), ==, HV_UNSET);
  g_assert_cmpint (applied (session, RANGE (HV_DEFENDER)), ==, HV_UNSET);
}

static void
test_faults (void)
{
  g_autoptr (HvSession) session = new_session ();
  g_autoptr (HvDraft) draft = hv_draft_new (session);

  hv_draft_set (draft, SQUADS, 2);
  hv_draft_set_fault (draft, TANKS, applied (session, TANKS), "too many");
  g_assert_false (hv_draft_can_apply (draft));
  g_assert_cmpstr (hv_draft_get_fault (draft, HV_NONE), ==, "too many");

  hv_draft_set (draft, TANKS, 16);
  g_assert_true (hv_draft_can_apply (draft));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/app/draft/undo-takes-back-a-run-of-edits-to-one-key", test_undo);
  g_test_add_func ("/app/draft/edits-outlast-a-new-seed", test_edits_outlast_a_new_seed);
  g_test_add_func ("/app/draft/a-statistic-is-overridden-only-where-it-differs", test_statistics);
  g_test_add_func ("/app/draft/a-fault-blocks-applying-until-it-is-mended", test_faults);
  return g_test_run ();
}
