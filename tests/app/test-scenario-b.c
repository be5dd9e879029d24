/* Scenario B and the twin replay's model, without a window. */
#include "app/model/scenario-b.h"
#include "app/model/twin.h"
#include "formats/shipped.h"
#include "helpers/studies.h"
#include "waiting.h"

#define TANKS HV_KEY (side[HV_ATTACKER].tanks)
#define WEATHER HV_KEY (general.weather)
#define SEED HV_KEY (general.seed)

typedef struct
{
  HvSession *session;
  HvDocument *document;
  HvDraft *a, *edits;
  HvScenarioB *b;
} Models;

static void
set_up (Models *models, G_GNUC_UNUSED gconstpointer data)
{
  models->session = hv_session_new (hv_shipped_scenario (HV_DEFAULT_SCENARIO));
  models->document = hv_document_new (models->session);
  models->a = hv_draft_new (models->session);
  models->b = hv_scenario_b_new (models->document, models->a);
  models->edits = hv_scenario_b_get_draft (models->b);
}

static void
tear_down (Models *models, G_GNUC_UNUSED gconstpointer data)
{
  HV_WAIT_UNTIL (hv_session_is_settled (models->session));
  g_object_unref (models->b);
  g_object_unref (models->a);
  g_object_unref (models->document);
  g_object_unref (models->session);
}

static int32_t
in_a (Models *models, HvKey key)
{
  return hv_params_get (hv_scenario_get_params (hv_session_get_scenario (models->session)), key);
}

static int32_t
in_b (Models *models, HvKey key)
{
  g_autoptr (HvScenario) b = hv_scenario_b_dup (models->b);

  return hv_params_get (hv_scenario_get_params (b), key);
}

static void
test_copy (Models *models, G_GNUC_UNUSED gconstpointer data)
{
  g_assert_false (hv_scenario_b_exists (models->b));
  hv_scenario_b_duplicate (models->b);
  hv_draft_set (models->edits, TANKS, 12);
  g_assert_cmpint (in_a (models, TANKS), ==, 8);

  /* Neither the seed nor a key that B has changed leaves it behind. */
  hv_session_set_value (models->session, SEED, 77);
  hv_session_set_value (models->session, TANKS, 5);
  g_assert_cmpint (in_b (models, SEED), ==, 77);
  g_assert_false (hv_scenario_b_is_behind (models->b));

  hv_session_set_value (models->session, WEATHER, HV_FOG);
  g_assert_cmpint (in_b (models, WEATHER), ==, HV_DRY);
  g_assert_true (hv_scenario_b_is_behind (models->b));
  hv_scenario_b_catch_up (models->b);
  g_assert_cmpint (in_b (models, WEATHER), ==, HV_FOG);
  g_assert_cmpint (in_b (models, TANKS), ==, 12);
  g_assert_false (hv_scenario_b_is_behind (models->b));
}

static void
test_take_edits (Models *models, G_GNUC_UNUSED gconstpointer data)
{
  hv_draft_set (models->a, TANKS, 12);
  hv_scenario_b_take_edits (models->b);
  g_assert_cmpint (in_b (models, TANKS), ==, 12);
  g_assert_cmpint (hv_draft_get (models->a, TANKS), ==, 8);
  g_assert_false (hv_scenario_b_is_behind (models->b));
}

static HvScenario *
new_with_relief (HvScenario *scenario, int32_t relief)
{
  g_autofree HvMapSpec *spec =
      g_memdup2 (hv_shared_map_get_spec (hv_scenario_get_map (scenario)), sizeof *spec);

  spec->relief = relief;

  g_autoptr (HvSharedMap) map = hv_shared_map_new (spec);

  return hv_scenario_with_map (scenario, map);
}

static int32_t
relief_of_b (Models *models)
{
  g_autoptr (HvScenario) b = hv_scenario_b_dup (models->b);

  return hv_shared_map_get_spec (hv_scenario_get_map (b))->relief;
}

static void
test_maps (Models *models, G_GNUC_UNUSED gconstpointer data)
{
  HvScenario *original = hv_shipped_scenario (HV_DEFAULT_SCENARIO);
  g_autoptr (HvScenario) edited = new_with_relief (original, 7);

  /* A plain copy follows A's map. */
  hv_scenario_b_duplicate (models->b);
  hv_document_open_scenario (models->document, edited);
  g_assert_true (hv_scenario_b_is_behind (models->b));
  hv_scenario_b_catch_up (models->b);
  g_assert_cmpint (relief_of_b (models), ==, 7);

  hv_scenario_b_take_map (models->b, original);
  hv_document_open_scenario (models->document, original);
  g_assert_false (hv_scenario_b_is_behind (models->b));
  hv_session_set_value (models->session, WEATHER, HV_FOG);
  hv_scenario_b_catch_up (models->b);
  g_assert_cmpint (in_b (models, WEATHER), ==, HV_FOG);
  g_assert_cmpint (relief_of_b (models), ==, 7);
  g_assert_false (hv_scenario_b_is_behind (models->b));
}

static void
test_undo (Models *models, G_GNUC_UNUSED gconstpointer data)
{
  hv_scenario_b_duplicate (models->b);
  g_assert_false (hv_scenario_b_can_undo (models->b));
  hv_draft_set (models->edits, TANKS, 9);
  hv_draft_set (models->edits, TANKS, 10);
  hv_scenario_b_rename (models->b, "M");
  hv_scenario_b_rename (models->b, "More");
  hv_scenario_b_set (models->b, hv_shipped_scenario ("wet-crossing"));
  g_assert_cmpint (hv_draft_get (models->edits, WEATHER), ==, HV_RAIN);

  hv_scenario_b_undo (models->b);
  g_assert_cmpstr (hv_scenario_get_name (hv_draft_get_scenario (models->edits)), ==, "More");
  hv_scenario_b_undo (models->b);
  g_assert_cmpint (in_b (models, TANKS), ==, 10);
  hv_scenario_b_undo (models->b);
  g_assert_cmpint (hv_draft_get (models->edits, TANKS), ==, 8);
  g_assert_false (hv_scenario_b_can_undo (models->b));

  hv_scenario_b_redo (models->b);
  g_assert_cmpint (in_b (models, TANKS), ==, 10);
  hv_draft_set (models->edits, TANKS, 3);
  g_assert_false (hv_scenario_b_can_redo (models->b));
}

static void
test_fault (Models *models, G_GNUC_UNUSED gconstpointer data)
{
  hv_scenario_b_duplicate (models->b);
  hv_draft_set (models->edits, TANKS, 4);
  hv_draft_set_fault (models->edits, TANKS, 8, "40 is too many");
  hv_draft_set (models->edits, WEATHER, HV_FOG);
  g_assert_cmpstr (hv_draft_get_fault (models->edits, HV_NONE), ==, "40 is too many");
  g_assert_cmpint (in_b (models, TANKS), ==, 8);
  hv_scenario_b_duplicate (models->b);
  g_assert_null (hv_draft_get_fault (models->edits, HV_NONE));
}

static void
test_swap (Models *models, G_GNUC_UNUSED gconstpointer data)
{
  g_autoptr (GFile) file = g_file_new_for_path ("wet.scenario.json");
  HvScenario *wet = hv_shipped_scenario ("wet-crossing");

  hv_session_set_value (models->session, SEED, hv_scenario_get_params (wet)->general.seed);
  hv_session_set_value (models->session, TANKS, 3);
  hv_scenario_b_set_from_file (models->b, wet, file);
  hv_scenario_b_swap (models->b);
  g_assert_cmpint (in_a (models, WEATHER), ==, HV_RAIN);
  g_assert_cmpint (in_b (models, TANKS), ==, 3);
  g_assert_true (hv_document_get_file (models->document) == file);
  g_assert_false (hv_document_is_modified (models->document));
  g_assert_false (hv_document_can_go_back (models->document));

  /* Undoing it loses no edit that was made since. */
  hv_session_set_value (models->session, TANKS, 15);
  hv_scenario_b_undo (models->b);
  g_assert_cmpint (in_a (models, TANKS), ==, 3);
  g_assert_cmpint (in_b (models, TANKS), ==, 15);
  g_assert_null (hv_document_get_file (models->document));
  g_assert_true (hv_document_is_modified (models->document));
  hv_scenario_b_redo (models->b);
  g_assert_cmpint (in_a (models, TANKS), ==, 15);
  g_assert_true (hv_document_is_modified (models->document));
}

/* B is too short for the attacker to win, so every pair that it wins in A has flipped. */
static HvStudy *
new_comparison (void)
{
  HvScenario *a = hv_shipped_scenario (HV_DEFAULT_SCENARIO);
  HvKey duration = HV_KEY (general.duration);
  g_autoptr (HvScenario) b = hv_scenario_with_value (a, duration, hv_key_info (duration).min);
  HvStudySettings settings = fixed_runs (8);

  return run_study (hv_comparison_new (a, b, &settings), 2);
}

static gboolean
has_flipped (HvStudy *study, guint run)
{
  return hv_run_attacker_won (hv_arm_get_run (hv_study_get_arm (study, HV_ARM_A), run))
         != hv_run_attacker_won (hv_arm_get_run (hv_study_get_arm (study, HV_ARM_B), run));
}

static void
check_lockstep (HvTwin *twin)
{
  const HvMoment *a = hv_session_get_moment (hv_twin_get_session (twin, HV_ARM_A));
  const HvMoment *b = hv_session_get_moment (hv_twin_get_session (twin, HV_ARM_B));

  g_assert_cmpint (hv_scenario_get_params (a->scenario)->general.seed, ==,
                   hv_scenario_get_params (b->scenario)->general.seed);
  if (!hv_moment_is_final (a) && !hv_moment_is_final (b))
    g_assert_cmpfloat (a->world->step + a->fraction, ==, b->world->step + b->fraction);
  else if (!hv_moment_is_final (a))
    g_assert_cmpint (a->world->step, >=, b->world->step);
}

static void
test_lists_and_lockstep (void)
{
  g_autoptr (HvStudy) study = new_comparison ();
  g_autoptr (HvTwin) twin = hv_twin_new ();
  guint flips = 0, chosen[] = { 0, 8 };

  for (guint run = 0; run < 8; run++)
    if (has_flipped (study, run))
      flips++;
    else
      chosen[0] = run;
  g_assert_true (flips > 0 && flips < 8);

  hv_twin_open (twin, study, chosen[0], NULL, 0);
  HV_WAIT_UNTIL (hv_twin_get_study (twin) != NULL);
  g_assert_cmpint (hv_twin_get_list (twin), ==, HV_PAIRS_ALL);
  g_assert_cmpuint (hv_twin_get_run (twin), ==, chosen[0]);
  g_assert_cmpuint (hv_twin_count (twin, HV_PAIRS_FLIPPED), ==, flips);

  HvSession *clock = hv_twin_get_session (twin, HV_ARM_A);

  for (int arm = 0; arm < HV_TWIN_ARMS; arm++)
    g_signal_connect_swapped (hv_twin_get_session (twin, arm), "moved", G_CALLBACK (check_lockstep),
                              twin);
  hv_session_seek (clock, 2000);
  hv_twin_set_list (twin, HV_PAIRS_FLIPPED);
  g_assert_true (has_flipped (study, hv_twin_get_run (twin)));
  hv_session_set_speed (clock, HV_MAX_SPEED);
  hv_session_set_playing (clock, TRUE);
  HV_WAIT_UNTIL ((hv_session_advance_clock (clock, 0.11), !hv_session_get_playing (clock)));
  g_assert_true (hv_moment_is_final (hv_session_get_moment (clock)));

  /* The run that the study lacks is left out. */
  hv_twin_open (twin, study, HV_TWIN_FIRST, chosen, G_N_ELEMENTS (chosen));
  HV_WAIT_UNTIL (hv_twin_get_list (twin) == HV_PAIRS_CHOSEN && hv_session_is_settled (clock));
  g_assert_cmpuint (hv_twin_count (twin, HV_PAIRS_CHOSEN), ==, 1);
}

int
main (int argc, char **argv)
{
  static const struct
  {
    const char *path;
    void (*run) (Models *models, gconstpointer data);
  } tests[] = {
    { "/app/scenario-b/it-keeps-its-values-until-it-is-updated", test_copy },
    { "/app/scenario-b/unapplied-edits-can-become-its-own", test_take_edits },
    { "/app/scenario-b/it-keeps-a-map-of-its-own", test_maps },
    { "/app/scenario-b/edits-names-and-openings-are-undone", test_undo },
    { "/app/scenario-b/a-fault-lasts-until-it-is-replaced", test_fault },
    { "/app/scenario-b/a-swap-carries-files-and-loses-nothing", test_swap },
  };

  g_test_init (&argc, &argv, NULL);
  for (gsize i = 0; i < G_N_ELEMENTS (tests); i++)
    g_test_add (tests[i].path, Models, NULL, set_up, tests[i].run, tear_down);
  g_test_add_func ("/app/twin/it-lists-pairs-and-never-drifts", test_lists_and_lockstep);
  return g_test_run ();
}
