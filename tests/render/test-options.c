/* Each thing that an optional rule shows, in the scene and on the flat map: it is drawn for those
 * who know of it, and leaves the picture of a side that does not exactly as it was. */
#include "offscreen.h"
#include "sitting.h"

#include "chart/map-chart.h"
#include "engine/options/forts/inspect.h"
#include "engine/options/lines/inspect.h"
#include "engine/options/production/inspect.h"
#include "engine/options/troops/inspect.h"
#include "formats/shipped.h"
#include "render/labels.h"
#include "render/target.h"
#include "render/vec.h"

#define WIDTH 320
#define HEIGHT 200
#define MEADOW_X 200
#define MEADOW_Y 140
#define LEAST_CHANGE 12 /* pixels */
#define MOST_DRAW_CALLS 100
#define EVERY_LAYER (HV_LAYER_MARKERS | HV_LAYER_DANGER | HV_OVERLAY_ALL)

#define COMMANDERS "attacker.commander=adaptive defender.commander=adaptive"
#define FORTS "defender.fortification=on attacker.engineers=2 defender.engineers=2"
#define ROADS "general.road_damage=on"
#define FALLBACK "general.fallback_lines=on"

typedef cairo_surface_t Picture;
G_DEFINE_AUTOPTR_CLEANUP_FUNC (Picture, cairo_surface_destroy)

typedef enum
{
  TO_EMBER = 1 << HV_ATTACKER,
  TO_GRANITE = 1 << HV_DEFENDER,
  TO_OBSERVER = 1 << HV_SIDE_COUNT,
  EMBER_S = TO_EMBER | TO_OBSERVER,
  GRANITE_S = TO_GRANITE | TO_OBSERVER,
  PUBLIC = EMBER_S | GRANITE_S,
} Audience;

typedef struct
{
  const char *name, *settings;

  /* Sets up an empty field, with the thing if `is_there`. */
  void (*arrange) (Sitting *sitting, bool is_there);
  Audience audience;
  unsigned layer; /* that hides it; 0 if none does */
} Case;

static const HvViewport view = { WIDTH, HEIGHT };
static HvScene *scene;

static Picture *
take_scene (const Sitting *sitting)
{
  return sitting_capture (sitting, scene, HV_QUALITY_FULL);
}

static Picture *
take_map (const Sitting *sitting)
{
  const HvFrame *frame = &sitting->frame;
  const HvChartTheme theme = hv_chart_theme (HV_CHART_LIGHT);
  const HvMapChart chart = {
    .setup = frame->setup,
    .world = frame->current,
    .window = { frame->camera.x,
                frame->camera.y,
                WIDTH / frame->camera.distance,
                { WIDTH, HEIGHT } },
    .viewer = frame->viewer,
    .selected = frame->selected,
    .has_markers = frame->layers & HV_LAYER_MARKERS,
    .has_danger = frame->layers & HV_LAYER_DANGER,
    .overlays = frame->layers & HV_OVERLAY_ALL,
  };
  Picture *picture = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, WIDTH, HEIGHT);
  cairo_t *cr = cairo_create (picture);

  hv_map_chart_draw_battle (&chart, cr, &theme);
  g_assert_cmpint (cairo_status (cr), ==, CAIRO_STATUS_SUCCESS);
  cairo_destroy (cr);
  cairo_surface_flush (picture);
  return picture;
}

static int
count_changed (Picture *a, Picture *b)
{
  const uint32_t *first = (const uint32_t *) cairo_image_surface_get_data (a);
  const uint32_t *second = (const uint32_t *) cairo_image_surface_get_data (b);
  int count = 0;

  for (int i = 0; i < WIDTH * HEIGHT; i++)
    count += first[i] != second[i];
  return count;
}

static HvPoint
in_meadow (int east, int north)
{
  return (HvPoint){ HV_MAP_UNITS (MEADOW_X + east), HV_MAP_UNITS (MEADOW_Y + north) };
}

static void
look_at (Sitting *sitting, HvPoint at, float distance)
{
  sitting->frame.camera = (HvCamera){ hv_length_of (at.x), hv_length_of (at.y), distance, 0, 60 };
}

/* One that its enemy sees, so that only what is said of it can be secret. */
static HvUnit *
enter (Sitting *sitting, HvSide side, HvUnitType type, HvPoint at)
{
  int32_t slot = sitting_enter (sitting, side, type, hv_length_of (at.x), hv_length_of (at.y));
  HvUnit *unit = &sitting->world->units[slot];

  sitting_reveal (sitting, slot);
  unit->sets |= 1 << (HV_SET_FIGHTERS + side);
  unit->options = (HvUnitOptions){ 0 };
  return unit;
}

static void
arrange_plan (Sitting *sitting, bool is_there)
{
  look_at (sitting, sitting->map->spec.objective.centre, 160);
  sitting->world->options.commanders.regions[HV_ATTACKER][HV_OBJECTIVE_REGION].plan =
      is_there ? HV_PLAN_ASSAULT : HV_PLAN_NONE;
}

static void
arrange_assignment (Sitting *sitting, bool is_there)
{
  HvUnit *tank = enter (sitting, HV_ATTACKER, HV_TANK, in_meadow (-15, 0));

  tank->status = HV_STATUS_ADVANCING;
  tank->route.goal = in_meadow (15, 0);
  tank->options.assignment.duty = is_there ? HV_DUTY_FIGHT : HV_DUTY_NONE;
}

static void
arrange_memory (Sitting *sitting, bool is_there)
{
  int32_t slot = sitting_enter (sitting, HV_DEFENDER, HV_TANK, MEADOW_X - 15, MEADOW_Y);

  sitting->world->units[slot].options.assignment.recollection =
      (HvRecollection){ .at = in_meadow (10, 0), .strength = is_there };
}

/* Ember's memory stays where it was, while the tank moves. */
static void
arrange_unseen_move (Sitting *sitting, bool is_there)
{
  int32_t slot =
      sitting_enter (sitting, HV_DEFENDER, HV_TANK, MEADOW_X - (is_there ? 5 : 15), MEADOW_Y);

  sitting->world->units[slot].options.assignment.recollection =
      (HvRecollection){ .at = in_meadow (10, 0), .strength = 1 };
}

static void
arrange_fading (Sitting *sitting, bool is_there)
{
  int32_t slot = sitting_enter (sitting, HV_DEFENDER, HV_TANK, MEADOW_X - 15, MEADOW_Y);

  sitting->world->units[slot].options.assignment.recollection = (HvRecollection){
    .at = in_meadow (10, 0), .seen_at = is_there ? -HV_SECONDS (20) : 0, .strength = 1
  };
}

static void
arrange_dug_in (Sitting *sitting, bool is_there)
{
  HvUnit *squad = enter (sitting, HV_DEFENDER, HV_INFANTRY, in_meadow (0, 0));

  squad->options.assignment = (HvAssignment){ .duty = HV_DUTY_FIGHT,
                                              .halted = squad->at,
                                              .dug_steps = is_there ? HV_SECONDS (10) : 0 };
}

static void
arrange_hidden_fort (Sitting *sitting, bool is_there)
{
  if (is_there)
    sitting_build_fort (sitting, HV_DEFENDER, 5, MEADOW_X, MEADOW_Y);
}

static void
arrange_found_fort (Sitting *sitting, bool is_there)
{
  HvFort *fort = sitting_build_fort (sitting, HV_DEFENDER, 5, MEADOW_X, MEADOW_Y);

  fort->is_found = is_there;
  fort->seen_level = is_there ? 5 : 0;
}

static void
arrange_unseen_building (Sitting *sitting, bool is_there)
{
  HvFort *fort = sitting_build_fort (sitting, HV_DEFENDER, 2 + is_there, MEADOW_X, MEADOW_Y);

  fort->is_found = true;
  fort->seen_level = 2;
}

static void
arrange_fieldwork (Sitting *sitting, bool is_there)
{
  HvUnit *engineer = enter (sitting, HV_DEFENDER, HV_ENGINEER, in_meadow (0, 0));

  if (is_there)
    engineer->options.fieldwork = (HvFieldwork){ .kind = HV_FIELDWORK_BUILDING, .try_at = 1 };
}

static void
arrange_command_area (Sitting *sitting, bool is_there)
{
  HvCommandArea *areas = sitting->world->options.command_net.areas;

  look_at (sitting, in_meadow (0, 60), 500);
  areas[HV_ATTACKER].has_headquarters = is_there;
}

static void
arrange_out_of_command (Sitting *sitting, bool is_there)
{
  enter (sitting, HV_ATTACKER, HV_TANK, in_meadow (0, 0))->options.link.is_cut_off = is_there;
}

static void
arrange_tired (Sitting *sitting, bool is_there)
{
  enter (sitting, HV_ATTACKER, HV_TANK, in_meadow (0, 0))->options.fatigue =
      (HvFatigue){ .level = is_there ? HV_POINTS (100) : 0, .is_tired = is_there };
}

static void
arrange_pair (Sitting *sitting, bool is_there)
{
  HvUnit *tank = enter (sitting, HV_ATTACKER, HV_TANK, in_meadow (-8, 0));
  HvUnit *squad = enter (sitting, HV_ATTACKER, HV_INFANTRY, in_meadow (8, 0));

  tank->options.support.from = is_there ? 1 + squad->id : 0;
  squad->options.support.to = is_there ? 1 + tank->id : 0;
}

static HvRoadCondition *
look_at_road (Sitting *sitting)
{
  int32_t road = hv_road_under (sitting->frame.setup, in_meadow (0, -30));

  g_assert_cmpint (road, !=, HV_NONE);
  sitting->world->options.roads.list[road].crater = HV_MILLI / 2;
  look_at (sitting, hv_road_report (sitting->frame.setup, sitting->world, road).crater, 70);
  return &sitting->world->options.roads.list[road];
}

static void
arrange_crater (Sitting *sitting, bool is_there)
{
  look_at_road (sitting)->wear = is_there ? HV_SEVERED_WEAR / 2 : 0;
}

static void
arrange_severed (Sitting *sitting, bool is_there)
{
  look_at_road (sitting)->wear = HV_SEVERED_WEAR - !is_there;
}

/* Even Ember, whose convoy it is, is not told. */
static void
arrange_jam (Sitting *sitting, bool is_there)
{
  const HvCamera *camera = &sitting->frame.camera;
  HvRoadCondition *road = look_at_road (sitting);
  int32_t number = (int32_t) (road - sitting->world->options.roads.list);
  int32_t capacity = hv_road_report (sitting->frame.setup, sitting->world, number).capacity;

  for (int32_t i = 0; i <= capacity; i++)
    sitting_enter (sitting, HV_ATTACKER, HV_TANK, camera->x, camera->y);
  road->traffic = capacity + is_there;
}

static HvPosition *
look_at_position (Sitting *sitting)
{
  HvPosition *position = &sitting->world->options.front_line.positions[0];

  *position =
      (HvPosition){ .role = HV_POSITION_SUPPORT, .line = HV_LINE_OPEN, .source = HV_THE_REAR };
  look_at (sitting, hv_position_report (sitting->frame.setup, sitting->world, 0).centre, 120);
  return position;
}

static void
arrange_front (Sitting *sitting, bool is_there)
{
  look_at_position (sitting)->role = is_there ? HV_POSITION_FRONT : HV_POSITION_SUPPORT;
}

static void
arrange_broken (Sitting *sitting, bool is_there)
{
  look_at_position (sitting)->role = is_there ? HV_POSITION_BROKEN : HV_POSITION_SUPPORT;
}

static void
arrange_supply_road (Sitting *sitting, bool is_there)
{
  look_at_position (sitting)->line = is_there ? HV_LINE_OPEN : HV_LINE_NONE;
}

static void
arrange_cut_road (Sitting *sitting, bool is_there)
{
  look_at_position (sitting)->line = is_there ? HV_LINE_SEVERED : HV_LINE_OPEN;
}

static HvBuild *
look_at_entry (Sitting *sitting)
{
  look_at (sitting, sitting->map->spec.sides[HV_ATTACKER].posts[HV_POSTS_ENTRY].posts[0].at, 70);
  return &sitting->world->options.production.works[HV_ATTACKER].builds[0];
}

static void
arrange_progress (Sitting *sitting, bool is_there)
{
  look_at_entry (sitting)->assigned = is_there ? hv_unit_cost (HV_TANK) : (HvMeans){ 0 };
}

static const Case cases[] = {
  { "a-plan", COMMANDERS, arrange_plan, EMBER_S, HV_OVERLAY_COMMANDER },
  { "an-assignment", COMMANDERS, arrange_assignment, EMBER_S, HV_OVERLAY_COMMANDER },
  { "a-memory", COMMANDERS, arrange_memory, TO_EMBER, HV_OVERLAY_COMMANDER },
  { "a-memory-fading", COMMANDERS, arrange_fading, TO_EMBER, HV_OVERLAY_COMMANDER },
  { "a-remembered-unit-moving", COMMANDERS, arrange_unseen_move, GRANITE_S, 0 },
  { "digging-in", COMMANDERS, arrange_dug_in, GRANITE_S, 0 },
  { "a-hidden-fort", FORTS, arrange_hidden_fort, GRANITE_S, 0 },
  { "finding-a-fort", FORTS, arrange_found_fort, TO_EMBER, 0 },
  { "a-fort-raised-unseen", FORTS, arrange_unseen_building, GRANITE_S, 0 },
  { "fieldwork", FORTS, arrange_fieldwork, GRANITE_S, 0 },
  { "an-area-of-command", "general.command_range=on", arrange_command_area, EMBER_S,
    HV_OVERLAY_COMMAND_AREA },
  { "out-of-command", "general.command_range=on", arrange_out_of_command, EMBER_S,
    HV_LAYER_DANGER },
  { "tiredness", "general.fatigue=on", arrange_tired, EMBER_S, HV_LAYER_DANGER },
  { "a-pair", "general.combined_arms=on", arrange_pair, EMBER_S, HV_OVERLAY_PAIRS },
  { "a-crater", ROADS, arrange_crater, TO_OBSERVER, 0 },
  { "a-severed-road", ROADS, arrange_severed, PUBLIC, 0 },
  { "a-jam", ROADS, arrange_jam, TO_OBSERVER, 0 },
  { "a-front-position", FALLBACK, arrange_front, GRANITE_S, HV_OVERLAY_POSITIONS },
  { "a-broken-position", FALLBACK, arrange_broken, GRANITE_S, HV_OVERLAY_POSITIONS },
  { "a-supply-road", FALLBACK, arrange_supply_road, GRANITE_S, HV_OVERLAY_POSITIONS },
  { "a-cut-supply-road", FALLBACK, arrange_cut_road, GRANITE_S, HV_OVERLAY_POSITIONS },
  { "progress-at-an-entry-point", NULL, arrange_progress, EMBER_S, HV_OVERLAY_ENTRIES },
};

/* Ember builds one tank, for its first entry point. */
static Sitting *
sit_for_production (void)
{
  HvParams params;

  hv_params_init (&params);
  params.side[HV_ATTACKER].production = true;
  params.queues[HV_ATTACKER] = (HvQueue){ 1, { { .type = HV_TANK } } };

  g_autoptr (HvScenario) scenario =
      hv_scenario_with_params (hv_shipped_scenario (HV_DEFAULT_SCENARIO), &params);

  return sitting_new (scenario, view);
}

static void
clear (Sitting *sitting)
{
  sitting_advance (sitting, 0);
  sitting_clear_field (sitting);
  sitting_clear_forts (sitting);
  sitting->world->options.commanders = (HvCommanders){ 0 };
  look_at (sitting, in_meadow (0, 0), 70);
}

static void
check_case (const Case *test, Sitting *sitting, bool is_shown)
{
  Picture *(*const takes[]) (const Sitting *) = { take_scene, take_map };

  for (int i = 0; i < HV_COUNT_OF (takes); i++)
    {
      g_test_message ("%s, viewer %d, layers %x", i == 0 ? "scene" : "map", sitting->frame.viewer,
                      sitting->frame.layers);
      clear (sitting);
      test->arrange (sitting, false);

      g_autoptr (Picture) without = takes[i](sitting);

      clear (sitting);
      test->arrange (sitting, true);

      g_autoptr (Picture) with = takes[i](sitting);

      if (is_shown)
        g_assert_cmpint (count_changed (without, with), >=, LEAST_CHANGE);
      else
        g_assert_cmpint (count_changed (without, with), ==, 0);
    }
}

static void
test_case (gconstpointer data)
{
  const Case *test = data;
  g_autoptr (Sitting) sitting =
      test->settings != NULL ? sitting_new_with (test->settings, view) : sit_for_production ();
  HvFrame *frame = &sitting->frame;

  frame->layers = EVERY_LAYER;
  for (int viewer = 0; viewer <= HV_SIDE_COUNT; viewer++)
    {
      frame->viewer = viewer == HV_SIDE_COUNT ? HV_NONE : viewer;
      check_case (test, sitting, test->audience >> viewer & 1);
    }
  frame->viewer = test->audience & TO_EMBER ? HV_ATTACKER : HV_DEFENDER;
  frame->layers &= ~test->layer;
  if (test->layer != 0)
    check_case (test, sitting, false);
}

/* How many pixels differ from a picture, which is then replaced by the new one. */
static int
retake (Picture **picture, const Sitting *sitting)
{
  g_autoptr (Picture) old = *picture;

  *picture = take_scene (sitting);
  return count_changed (old, *picture);
}

static void
test_every_level_has_its_model (void)
{
  g_autoptr (Sitting) sitting = sitting_new_with (FORTS, view);

  clear (sitting);

  g_autoptr (Picture) picture = take_scene (sitting);
  HvFort *fort = sitting_build_fort (sitting, HV_DEFENDER, 0, MEADOW_X, MEADOW_Y);

  for (; fort->level <= HV_MAX_FORT_LEVEL; fort->level++)
    g_assert_cmpint (retake (&picture, sitting), >, 100);
}

static void
test_level_shows_when_near (void)
{
  g_autoptr (Sitting) sitting = sitting_new_with (FORTS, view);

  clear (sitting);
  sitting_build_fort (sitting, HV_DEFENDER, 4, MEADOW_X, MEADOW_Y);
  for (int is_near = 0; is_near < 2; is_near++)
    {
      look_at (sitting, in_meadow (0, 0), is_near ? 60 : 400);
      sitting->frame.layers = 0;

      g_autoptr (Picture) picture = take_scene (sitting);

      sitting->frame.layers = HV_LAYER_MARKERS;
      g_assert_cmpint (retake (&picture, sitting) > 0, ==, is_near);
    }
}

static void
test_engineers_have_their_own_figure (void)
{
  g_autoptr (Sitting) sitting = sitting_new_with (FORTS, view);

  clear (sitting);

  HvUnit *unit = enter (sitting, HV_ATTACKER, HV_ENGINEER, in_meadow (0, 0));

  look_at (sitting, unit->at, 30);

  g_autoptr (Picture) picture = take_scene (sitting);

  unit->type = HV_INFANTRY;
  g_assert_cmpint (retake (&picture, sitting), >, 100);
}

/* Ember has not found the fort, and the shot lands out of the picture. */
static void
test_fort_events_show_only_at_known_forts (void)
{
  static const HvEventKind kinds[] = { HV_EVENT_FORT_WORK, HV_EVENT_FORT_ASSAULT,
                                       HV_EVENT_FORT_FIRED };
  g_autoptr (Sitting) sitting = sitting_new_with (FORTS, view);

  for (int i = 0; i < HV_COUNT_OF (kinds) * HV_SIDE_COUNT; i++)
    {
      const HvEvent event = { .step = -3,
                              .kind = kinds[i / HV_SIDE_COUNT],
                              .side = HV_DEFENDER,
                              .other = HV_NONE,
                              .subject = HV_FORTS_PER_SIDE,
                              .after = 3,
                              .known_to = TO_EMBER | TO_GRANITE,
                              .at = in_meadow (0, 0),
                              .to = in_meadow (0, -90),
                              .shot.is_hit = true };

      clear (sitting);
      sitting_build_fort (sitting, HV_DEFENDER, 3, MEADOW_X, MEADOW_Y);
      sitting->frame.viewer = i % HV_SIDE_COUNT;

      g_autoptr (Picture) picture = take_scene (sitting);

      hv_effects_add (sitting->effects, &event);
      g_assert_cmpint (retake (&picture, sitting) > 0, ==, sitting->frame.viewer == HV_DEFENDER);
    }
}

static guint
count_rings (const Sitting *sitting, int viewer)
{
  const HvOverlayView seen = {
    sitting->frame.setup, sitting->world, viewer, HV_NONE, HV_OVERLAY_ALL, NULL
  };
  g_auto (HvOverlays) overlays = hv_overlays_find (&seen);

  return overlays.rings->len;
}

static void
test_an_arrival_is_ringed_for_a_while (void)
{
  g_autoptr (Sitting) sitting = sit_for_production ();

  while (hv_production_report (sitting->frame.setup, sitting->world, HV_ATTACKER).units_built == 0)
    g_assert_true (sitting_advance (sitting, HV_SECONDS (1)));
  g_assert_cmpuint (count_rings (sitting, HV_ATTACKER), ==, 2);
  g_assert_cmpuint (count_rings (sitting, HV_DEFENDER), ==, 0);
  sitting_advance (sitting, HV_SECONDS (5));
  g_assert_cmpuint (count_rings (sitting, HV_ATTACKER), ==, 1);
}

static void
measure (HvLabel *label, G_GNUC_UNUSED void *user_data)
{
  label->width = 80;
  label->height = 16;
}

static void
test_a_plan_is_labelled_for_its_side (void)
{
  g_autoptr (Sitting) sitting = sitting_new_with (COMMANDERS, view);
  HvLabel labels[HV_MAX_LABELS];

  clear (sitting);
  arrange_plan (sitting, true);
  sitting->frame.layers = HV_OVERLAY_COMMANDER;
  sitting->frame.viewer = HV_ATTACKER;
  g_assert_cmpint (hv_labels_place (&sitting->frame, measure, NULL, labels), ==, 1);
  g_assert_cmpstr (labels[0].heading, ==, "Assault");
  g_assert_cmpstr (labels[0].text, ==, "Halden");
  g_assert_cmpint (labels[0].side, ==, HV_ATTACKER);
  sitting->frame.viewer = HV_DEFENDER;
  g_assert_cmpint (hv_labels_place (&sitting->frame, measure, NULL, labels), ==, 0);
}

static void
test_the_head_of_the_queue_is_labelled (void)
{
  g_autoptr (Sitting) sitting = sit_for_production ();
  HvBuild *build = look_at_entry (sitting);
  HvLabel labels[HV_MAX_LABELS];

  sitting->frame.layers = HV_OVERLAY_ENTRIES;
  g_assert_cmpint (hv_labels_place (&sitting->frame, measure, NULL, labels), ==, 1);
  g_assert_cmpstr (labels[0].heading, ==, "Tank");
  sitting->frame.viewer = HV_DEFENDER;
  g_assert_cmpint (hv_labels_place (&sitting->frame, measure, NULL, labels), ==, 0);
  sitting->frame.viewer = HV_ATTACKER;
  build->fate = HV_BUILD_CANCELLED;
  g_assert_cmpint (hv_labels_place (&sitting->frame, measure, NULL, labels), ==, 0);
}

/* Away from the edge and the river, where it is rounded off, the outline parts in from out. */
static void
test_the_outline_follows_the_area (void)
{
  g_autoptr (Sitting) sitting = sitting_new_with ("general.command_range=on", view);
  const HvOverlayView seen = {
    sitting->frame.setup, sitting->world, HV_ATTACKER, HV_NONE, HV_OVERLAY_COMMAND_AREA, NULL
  };
  g_auto (HvOverlays) overlays = hv_overlays_find (&seen);
  guint right = 0;

  for (guint i = 0; i < overlays.hems->len; i++)
    {
      const HvOverlayHem *hem = &g_array_index (overlays.hems, HvOverlayHem, i);
      const HvPoint inward =
          hv_point_subtract (hv_point_between (hem->edge[0], hem->inside[0], 1, 2), hem->edge[0]);

      right += hv_point_is_in_command (seen.setup, seen.world, HV_ATTACKER,
                                       hv_point_add (hem->edge[0], inward))
               && !hv_point_is_in_command (seen.setup, seen.world, HV_ATTACKER,
                                           hv_point_subtract (hem->edge[0], inward));
    }
  g_assert_cmpuint (right, >, 20);
  g_assert_cmpuint (right, >, overlays.hems->len * 3 / 4);
}

static void
test_idle_layers_change_nothing (void)
{
  g_autoptr (Sitting) sitting = sitting_new_with ("", view);

  sitting_advance (sitting, HV_SECONDS (60));

  g_autoptr (Picture) picture = take_scene (sitting);
  g_autoptr (Picture) map = take_map (sitting);

  sitting->frame.layers = HV_OVERLAY_ALL;

  g_autoptr (Picture) overlaid_map = take_map (sitting);

  g_assert_cmpuint (hv_overlays_offered (sitting->frame.setup, HV_NONE), ==, 0);
  g_assert_cmpint (retake (&picture, sitting), ==, 0);
  g_assert_cmpint (count_changed (map, overlaid_map), ==, 0);
}

static void
test_every_rule_takes_few_calls (void)
{
  g_autoptr (Sitting) sitting = sitting_new_with (
      COMMANDERS " " FORTS " " ROADS " " FALLBACK " general.command_range=on general.fatigue=on "
                 "general.combined_arms=on attacker.production=on",
      view);
  HvTarget target = { 0 };

  sitting_advance (sitting, HV_SECONDS (90));
  sitting_build_fort (sitting, HV_DEFENDER, HV_MAX_FORT_LEVEL, MEADOW_X, MEADOW_Y);
  sitting->frame.layers = EVERY_LAYER;
  hv_target_bind (&target, HV_TARGET_PICTURE, (HvSize){ WIDTH, HEIGHT });

  HvSceneCost cost =
      hv_scene_draw (scene, sitting->diorama, &sitting->frame, sitting->effects, HV_QUALITY_FULL);

  hv_target_clear (&target);
  g_test_message ("%d calls, %d triangles", cost.draw_calls, cost.triangles);
  g_assert_cmpint (cost.draw_calls, <=, MOST_DRAW_CALLS);
}

/* The building is only described, not drawn, so that it hides no wall that was put in it. */
static void
test_walls_stop_at_buildings (void)
{
  g_autoptr (Sitting) sitting = sitting_new_with (FORTS, view);
  HvBox *box = (HvBox *) &sitting->map->spec.buildings[0].box;
  const HvBox original = *box;

  clear (sitting);

  HvFort *fort = sitting_build_fort (sitting, HV_DEFENDER, 2, MEADOW_X, MEADOW_Y);
  g_autoptr (Picture) picture = take_scene (sitting);

  sitting->frame.layers = 0;
  for (int covers_it = 0; covers_it < 2; covers_it++)
    {
      box->centre = in_meadow (0, covers_it ? 0 : 40);
      box->length = box->width = HV_MAP_UNITS (30);
      fort->level = 2;
      retake (&picture, sitting);
      fort->level = 6;
      g_assert_cmpint (retake (&picture, sitting) == 0, ==, covers_it);
    }
  *box = original;
}

int
main (int argc, char **argv)
{
  g_autoptr (GError) error = NULL;

  /* The same renderer everywhere gives the same pictures everywhere. */
  g_setenv ("LIBGL_ALWAYS_SOFTWARE", "1", TRUE);
  g_test_init (&argc, &argv, NULL);
  g_assert_true (offscreen_begin (API_GL));
  scene = hv_scene_new (&error);
  g_assert_no_error (error);
  for (int i = 0; i < HV_COUNT_OF (cases); i++)
    {
      g_autofree char *path =
          g_strconcat ("/render/options/only-who-knows-sees/", cases[i].name, NULL);

      g_test_add_data_func (path, &cases[i], test_case);
    }
  g_test_add_func ("/render/options/every-level-has-its-model", test_every_level_has_its_model);
  g_test_add_func ("/render/options/a-level-shows-when-near", test_level_shows_when_near);
  g_test_add_func ("/render/options/engineers-have-their-own-figure",
                   test_engineers_have_their_own_figure);
  g_test_add_func ("/render/options/fort-events-show-only-at-known-forts",
                   test_fort_events_show_only_at_known_forts);
  g_test_add_func ("/render/options/an-arrival-is-ringed-for-a-while",
                   test_an_arrival_is_ringed_for_a_while);
  g_test_add_func ("/render/options/a-plan-is-labelled-for-its-side",
                   test_a_plan_is_labelled_for_its_side);
  g_test_add_func ("/render/options/the-head-of-the-queue-is-labelled",
                   test_the_head_of_the_queue_is_labelled);
  g_test_add_func ("/render/options/the-outline-follows-the-area",
                   test_the_outline_follows_the_area);
  g_test_add_func ("/render/options/idle-layers-change-nothing", test_idle_layers_change_nothing);
  g_test_add_func ("/render/options/every-rule-takes-few-calls", test_every_rule_takes_few_calls);
  g_test_add_func ("/render/options/walls-stop-at-buildings", test_walls_stop_at_buildings);

  int status = g_test_run ();

  hv_scene_free (scene);
  offscreen_end ();
  return status;
}
