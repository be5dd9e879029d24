/* The map editor's model: what is applied when, and what undo brings back. */
#include "app/model/map-editor.h"
#include "formats/shipped.h"
#include "mapping/starter.h"

#define AT(x, y) ((HvPoint){ HV_MAP_UNITS (x), HV_MAP_UNITS (y) })
#define BUNKER(index) ((HvFeature){ HV_FEATURE_POST, HV_DEFENDER, HV_POSTS_BUNKERS, index })
#define REACH HV_MAP_UNITS (6)

typedef struct
{
  HvSession *session;
  HvDocument *document;
  HvMapEditor *editor;
} Fixture;

static void
set_up (Fixture *test, G_GNUC_UNUSED gconstpointer data)
{
  test->session = hv_session_new (hv_shipped_scenario (HV_DEFAULT_SCENARIO));
  test->document = hv_document_new (test->session);
  test->editor = hv_map_editor_new (test->session, test->document);
}

static void
tear_down (Fixture *test, G_GNUC_UNUSED gconstpointer data)
{
  while (!hv_session_is_settled (test->session))
    g_main_context_iteration (NULL, TRUE);
  g_object_unref (test->editor);
  g_object_unref (test->document);
  g_object_unref (test->session);
}

static const HvMapSpec *
applied (Fixture *test)
{
  return hv_shared_map_get_spec (hv_scenario_get_map (hv_session_get_scenario (test->session)));
}

static int32_t
bunker_x (Fixture *test, int32_t index)
{
  return hv_feature_get_place (applied (test), BUNKER (index)).x / HV_MAP_UNIT;
}

static void
click (Fixture *test, HvPoint at)
{
  hv_map_editor_press (test->editor, at, REACH, FALSE);
  hv_map_editor_release (test->editor);
}

static void
test_runs (Fixture *test, G_GNUC_UNUSED gconstpointer data)
{
  hv_map_editor_select (test->editor, BUNKER (0));
  hv_map_editor_nudge (test->editor, AT (1, 0), FALSE);
  hv_map_editor_nudge (test->editor, AT (-1, 0), FALSE);
  g_assert_false (hv_map_editor_can_undo (test->editor));
  g_assert_false (hv_document_is_modified (test->document));

  hv_map_editor_nudge (test->editor, AT (1, 0), FALSE);
  hv_map_editor_nudge (test->editor, AT (1, 0), FALSE);
  hv_map_editor_select (test->editor, BUNKER (1));
  hv_map_editor_nudge (test->editor, AT (1, 0), FALSE);
  hv_map_editor_undo (test->editor);
  g_assert_cmpint (bunker_x (test, 0), ==, 166);
  g_assert_cmpint (bunker_x (test, 1), ==, 236);
  hv_map_editor_undo (test->editor);
  g_assert_cmpint (bunker_x (test, 0), ==, 164);
  g_assert_true (hv_feature_equal (hv_map_editor_get_grip (test->editor)->selected, BUNKER (0)));

  hv_map_editor_turn (test->editor, HV_DEGREES (15));
  g_assert_false (hv_map_editor_can_redo (test->editor));
}

static void
test_typing (Fixture *test, G_GNUC_UNUSED gconstpointer data)
{
  static const int32_t typed[] = { 1, 18, 188 };

  hv_map_editor_select (test->editor, (HvFeature){ .kind = HV_FEATURE_RIVER, .index = 3 });
  for (gsize i = 0; i < G_N_ELEMENTS (typed); i++)
    hv_map_editor_set_property (test->editor, HV_PROPERTY_Y, typed[i]);
  hv_map_editor_nudge (test->editor, AT (0, 5), FALSE);
  hv_map_editor_nudge (test->editor, AT (0, -5), FALSE);
  hv_map_editor_set_property (test->editor, HV_PROPERTY_RIVER_WIDTH, 170);
  g_assert_true (hv_document_is_modified (test->document));
  hv_map_editor_set_property (test->editor, HV_PROPERTY_RIVER_WIDTH, 160);
  g_assert_false (hv_document_is_modified (test->document));
}

static void
test_stroke (Fixture *test, G_GNUC_UNUSED gconstpointer data)
{
  hv_map_editor_press (test->editor, AT (164, 243), REACH, FALSE);
  hv_map_editor_drag (test->editor, AT (150, 243));
  g_assert_cmpint (bunker_x (test, 0), ==, 164);
  hv_map_editor_abandon (test->editor);
  hv_map_editor_drag (test->editor, AT (140, 243));
  hv_map_editor_release (test->editor);
  g_assert_false (hv_map_editor_can_undo (test->editor));
  g_assert_cmpmem (hv_map_editor_get_spec (test->editor), sizeof (HvMapSpec), applied (test),
                   sizeof (HvMapSpec));
}

static void
test_road_that_was_only_begun (Fixture *test, G_GNUC_UNUSED gconstpointer data)
{
  const int32_t nodes = applied (test)->node_count;

  hv_map_editor_set_tool (test->editor, HV_TOOL_ROAD);
  click (test, AT (20, 20));
  hv_map_editor_select (test->editor, HV_NO_FEATURE);
  g_assert_false (hv_map_editor_can_undo (test->editor));

  click (test, AT (20, 100));
  click (test, AT (60, 100));
  g_assert_cmpint (applied (test)->node_count, ==, nodes + 2);
  hv_map_editor_select (test->editor, HV_NO_FEATURE);
  click (test, AT (20, 20));
  hv_map_editor_undo (test->editor);
  g_assert_cmpint (hv_map_editor_get_spec (test->editor)->node_count, ==, nodes + 2);
  hv_map_editor_undo (test->editor);
  g_assert_cmpint (applied (test)->node_count, ==, nodes);
  g_assert_cmpint (hv_map_editor_get_grip (test->editor)->tool, ==, HV_TOOL_ROAD);
}

static void
test_other_changes (Fixture *test, G_GNUC_UNUSED gconstpointer data)
{
  const HvKey tanks = HV_KEY (side[HV_ATTACKER].tanks);

  hv_map_editor_select (test->editor, BUNKER (0));
  hv_map_editor_nudge (test->editor, AT (1, 0), FALSE);
  hv_session_set_value (test->session, tanks, 3);
  hv_map_editor_undo (test->editor);
  g_assert_cmpint (hv_params_get (hv_map_editor_get_params (test->editor), tanks), ==, 3);

  hv_document_open_scenario (test->document, hv_shipped_scenario ("wet-crossing"));
  g_assert_false (hv_map_editor_can_redo (test->editor));
}

static void
test_original (Fixture *test, G_GNUC_UNUSED gconstpointer data)
{
  g_assert_false (hv_map_editor_has_edits (test->editor));
  hv_map_editor_select (test->editor, BUNKER (0));
  hv_map_editor_nudge (test->editor, AT (1, 0), FALSE);

  g_autoptr (HvScenario) saved = hv_map_editor_dup_scenario (test->editor);

  hv_document_open_scenario (test->document, saved);
  hv_map_editor_revert (test->editor);
  g_assert_cmpint (bunker_x (test, 0), ==, 164);
  hv_map_editor_undo (test->editor);
  hv_map_editor_select (test->editor, BUNKER (0));
  hv_map_editor_nudge (test->editor, AT (1, 0), FALSE);
  hv_map_editor_revert (test->editor);
  g_assert_cmpint (bunker_x (test, 0), ==, 165);
  g_assert_false (hv_map_editor_has_edits (test->editor));
}

static void
test_bare_land_is_no_original (Fixture *test, G_GNUC_UNUSED gconstpointer data)
{
  g_autofree HvMapSpec *spec = hv_map_spec_new_starter (400, 400, 1, HV_STARTER_BARE);
  g_autoptr (HvSharedMap) bare = hv_shared_map_new (spec);

  hv_map_editor_start_from (test->editor, bare);
  while (!hv_session_is_settled (test->session))
    g_main_context_iteration (NULL, TRUE);
  hv_map_editor_select (test->editor, BUNKER (0));
  hv_map_editor_nudge (test->editor, AT (1, 0), FALSE);
  g_assert_true (hv_map_editor_has_edits (test->editor));
  g_assert_false (hv_map_editor_can_compare (test->editor));

  hv_map_editor_keep_as_original (test->editor);
  g_assert_false (hv_map_editor_has_edits (test->editor));
  hv_map_editor_nudge (test->editor, AT (1, 0), FALSE);
  hv_map_editor_revert (test->editor);
  g_assert_cmpint (bunker_x (test, 0), ==,
                   hv_feature_get_place (spec, BUNKER (0)).x / HV_MAP_UNIT + 1);
}

static void
test_name (Fixture *test, G_GNUC_UNUSED gconstpointer data)
{
  hv_map_editor_start_from (test->editor, hv_shipped_map ("raven-gorge"));
  g_assert_cmpstr (hv_scenario_get_name (hv_session_get_scenario (test->session)), ==,
                   "Raven Gorge");
  g_assert_true (hv_scenario_equal (hv_session_get_scenario (test->session),
                                    hv_shipped_scenario ("raven-gorge")));
  hv_map_editor_undo (test->editor);
  g_assert_false (hv_document_is_modified (test->document));

  hv_document_open_scenario (test->document, hv_shipped_scenario ("wet-crossing"));
  hv_map_editor_start_from (test->editor, hv_shipped_map ("raven-gorge"));
  g_assert_cmpstr (hv_scenario_get_name (hv_session_get_scenario (test->session)), ==,
                   hv_scenario_get_name (hv_shipped_scenario ("wet-crossing")));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add ("/app/map-history/a-run-of-nudges-is-one-edit", Fixture, NULL, set_up, test_runs,
              tear_down);
  g_test_add ("/app/map-history/an-abandoned-stroke-leaves-nothing", Fixture, NULL, set_up,
              test_stroke, tear_down);
  g_test_add ("/app/map-history/a-road-needs-two-points", Fixture, NULL, set_up,
              test_road_that_was_only_begun, tear_down);
  g_test_add ("/app/map-history/undo-leaves-parameters-and-other-scenarios-alone", Fixture, NULL,
              set_up, test_other_changes, tear_down);
  g_test_add ("/app/map-history/the-original-is-as-opened-then-as-shipped", Fixture, NULL, set_up,
              test_original, tear_down);
  g_test_add ("/app/map-history/only-a-scenario-named-after-its-map-is-renamed", Fixture, NULL,
              set_up, test_name, tear_down);
  g_test_add ("/app/map-history/values-on-the-way-leave-no-mark", Fixture, NULL, set_up,
              test_typing, tear_down);
  g_test_add ("/app/map-history/saving-replaces-an-unplayable-original", Fixture, NULL, set_up,
              test_bare_land_is_no_original, tear_down);
  return g_test_run ();
}
