/* What is told of the optional rules, in real battles. */
#include "briefing/audit.h"
#include "briefing/landmarks.h"
#include "briefing/place-title.h"
#include "briefing/rule-events.h"
#include "briefing/rules.h"
#include "briefing/spot.h"
#include "briefing/unit-title.h"
#include "engine/options/commander/inspect.h"
#include "every-rule.h"
#include "formats/event-log.h"
#include "helpers/helpers.h"
#include "reading.h"

/* Battles are fought until the rarest of the rules' events has come about. */
#define LEAST_SEEDS 4
#define MOST_SEEDS 100

static HvScenario *scenario;
static GArray *events; /* of all the seeds' battles */
static HvWorld *start;
static bool has_happened[HV_EVENT_KIND_COUNT];

static HvOutlook
outlook_on (const HvWorld *world, int viewer)
{
  return (HvOutlook){ .setup = hv_scenario_get_setup (scenario), .world = world, .viewer = viewer };
}

static void
keep_event (const HvEvent *event, G_GNUC_UNUSED void *user_data)
{
  g_array_append_val (events, *event);
  has_happened[event->kind] = true;
}

static bool
lacks_a_kind (void)
{
  for (int kind = HV_EVENT_PLAN; kind < HV_EVENT_KIND_COUNT; kind++)
    if (!has_happened[kind])
      return true;
  return false;
}

static void
fight_one (HvScenario *fought, int32_t seed)
{
  g_autoptr (HvBattle) battle = hv_battle_new (hv_scenario_get_setup (fought), 0);

  if (start == NULL)
    start = hv_world_copy (hv_battle_world (battle));
  hv_battle_set_sink (battle, keep_event, NULL);
  hv_battle_restart (battle, seed);
  hv_battle_advance (battle, INT32_MAX / 2);
}

/* An adaptive defender leaves its positions, so only a scripted one lays roads to them. */
static void
fight (void)
{
  g_autoptr (HvScenario) scripted =
      hv_scenario_with_value (scenario, HV_KEY (side[HV_DEFENDER].commander), HV_SCRIPTED);

  for (int32_t seed = 1; seed <= LEAST_SEEDS || (seed <= MOST_SEEDS && lacks_a_kind ()); seed++)
    fight_one (seed % 2 == 1 ? scenario : scripted, seed);
}

static const HvEvent *
event_at (guint index)
{
  return &g_array_index (events, HvEvent, index);
}

static char *
sentence_of (const HvEvent *event, int viewer)
{
  const HvOutlook outlook = outlook_on (start, viewer);
  g_autofree char *unit = event->unit >= 0 ? hv_outlook_name_unit (&outlook, event->unit) : NULL;
  g_autofree char *other = event->other >= 0 ? hv_outlook_name_unit (&outlook, event->other) : NULL;

  return hv_rule_event_sentence (event, &outlook, unit, other);
}

static void
test_every_kind (void)
{
  int counts[HV_EVENT_KIND_COUNT] = { 0 };

  for (guint index = 0; index < events->len; index++)
    {
      const HvEvent *event = event_at (index);
      g_autofree char *sentence = sentence_of (event, HV_NONE);

      g_assert_true ((sentence != NULL) == (event->kind >= HV_EVENT_PLAN));
      if (sentence == NULL)
        continue;
      if (counts[event->kind]++ < 3)
        g_test_message ("%s", sentence);
      g_assert_true (g_str_has_suffix (sentence, "."));
      g_assert_false (g_regex_match_simple ("null| -\\d| 63\\.\\d+ was", sentence, 0, 0));
    }
  for (int kind = HV_EVENT_PLAN; kind < HV_EVENT_KIND_COUNT; kind++)
    if (counts[kind] == 0)
      g_test_fail_printf ("no battle had a “%s”", hv_event_names[kind].key);
}

static void
test_plan (void)
{
  HvEvent plan = { .kind = HV_EVENT_PLAN,
                   .side = HV_ATTACKER,
                   .subject = HV_BRIDGEHEAD_REGION,
                   .detail = HV_PLAN_ASSAULT,
                   .amount = HV_BECAUSE_ODDS_FAVOUR,
                   .before = 3104,
                   .after = 1395 };
  g_autofree char *sentence = sentence_of (&plan, HV_NONE);
  g_autofree char *line = hv_event_to_json (&plan, hv_scenario_get_setup (scenario), start);

  g_assert_cmpstr (sentence, ==,
                   "Ember will assault The Landing: 310 against 140. The odds are good enough.");
  assert_contains (line, "\"region\": \"The Landing\", \"plan\": \"assault\", \"reason\": "
                         "\"odds_favour\", \"own_strength\": 310.4, \"enemy_strength\": 139.5");
  g_assert_true (hv_rule_event_is_decisive (&plan));
  plan.detail = HV_PLAN_HOLD;
  g_assert_false (hv_rule_event_is_decisive (&plan));
}

/* NULL if there is no such row. */
static const char *
figure_of (const HvSheet *audit, const char *label)
{
  GArray *rows = g_array_index (audit, HvSection, 0).rows;

  for (guint i = 0; i < rows->len; i++)
    if (g_str_equal (g_array_index (rows, HvRow, i).label, label))
      return g_array_index (rows, HvRow, i).cells->text;
  return NULL;
}

static double
number_of (const HvSheet *audit, const char *label)
{
  return g_ascii_strtod (strpbrk (figure_of (audit, label), "0123456789"), NULL);
}

/* The sums are done on the figures as they are printed. */
static void
test_audit_sums (void)
{
  const HvOutlook outlook = outlook_on (start, HV_NONE);
  double bare[HV_SIDE_COUNT][HV_UNIT_TYPE_COUNT][HV_UNIT_TYPE_COUNT] = { 0 };
  int tired = 0, supported = 0, boosted = 0, sheltered = 0, tries = 0;

  for (guint index = 0; index < events->len; index++)
    {
      const HvEvent *event = event_at (index);

      if (!hv_event_has_audit (event))
        continue;

      g_autoptr (HvSheet) audit = hv_brief_audit (&outlook, event);

      g_assert_cmpint (number_of (audit, "Roll") < number_of (audit, "Chance"), ==,
                       event->shot.is_hit);
      tries += event->kind != HV_EVENT_SHOT;
      if (event->kind != HV_EVENT_SHOT)
        continue;
      g_assert_cmpfloat_with_epsilon (
          number_of (audit, "Base chance") * number_of (audit, "For range")
              * number_of (audit, "For suppression") * number_of (audit, "For movement")
              * number_of (audit, "For fatigue"),
          number_of (audit, "Chance"), 0.101);
      if (event->shot.supporter != HV_NONE)
        {
          g_autofree char *name = hv_unit_title (&start->units[event->shot.supporter]);

          g_assert_cmpstr (figure_of (audit, "Supported by"), ==, name);
          g_assert_cmpfloat (number_of (audit, "Alone"), <, number_of (audit, "Base chance"));
          supported++;
        }

      /* Without its factors, a full hit is the same for any shot of one type at another. */
      double factors = number_of (audit, "Cover") * number_of (audit, "Shooter’s fort")
                       * number_of (audit, "Target’s fort");
      double *expected =
          &bare[event->side][start->units[event->unit].type][start->units[event->other].type];

      if (*expected == 0)
        *expected = event->shot.damage / 1000.0 / factors;
      g_assert_cmpfloat_with_epsilon (*expected * factors, number_of (audit, "Full hit"), 0.07);
      tired += number_of (audit, "For fatigue") < 1;
      boosted += number_of (audit, "Shooter’s fort") > 1;
      sheltered += number_of (audit, "Target’s fort") < 1;
    }
  g_assert_true (tired > 0 && supported > 0 && boosted > 0 && sheltered > 0 && tries > 0);
}

static void
test_concealment (void)
{
  int enemy_tries = 0;

  for (guint index = 0; index < events->len; index++)
    {
      const HvEvent *event = event_at (index);
      int enemy = hv_enemy_of (event->side);
      HvEvent own = *event, theirs = *event;

      if (event->kind < HV_EVENT_PLAN)
        continue;
      hv_rule_event_conceal (&own, event->side);
      hv_rule_event_conceal (&theirs, enemy);
      g_assert_cmpint (own.shot.chance, ==, event->shot.chance);
      g_assert_false (hv_rule_event_is_secret (event, HV_NONE));
      g_assert_cmpint (hv_rule_event_is_secret (event, event->side), ==,
                       event->kind == HV_EVENT_ROAD_CONGESTED);
      if (!((uint32_t) event->known_to >> enemy & 1) || event->kind == HV_EVENT_ROAD_SEVERED
          || event->kind == HV_EVENT_ROAD_REOPENED)
        continue;

      const HvOutlook outlook = outlook_on (start, enemy);
      g_autoptr (HvSheet) audit = hv_brief_audit (&outlook, &theirs);
      g_autofree char *sentence = sentence_of (&theirs, enemy);

      g_assert_true (event->kind == HV_EVENT_FORT_FIRED || event->kind == HV_EVENT_FORT_ASSAULT);
      g_assert_cmpint (theirs.shot.chance + theirs.shot.roll, ==, 0);
      g_assert_null (figure_of (audit, "Roll"));
      g_assert_true (g_regex_match_simple ("Fort \\d", sentence, 0, 0)
                     == (event->kind == HV_EVENT_FORT_ASSAULT));
      enemy_tries++;
    }
  g_assert_cmpint (enemy_tries, >, 0);
}

static char *
read_everything (const HvOutlook *outlook, const GArray *points)
{
  GString *text = g_string_new (NULL);

  read_sheet (text, hv_brief_forces (outlook));
  read_sheet (text, hv_brief_objective (outlook));
  for (int32_t slot = 0; slot < outlook->world->unit_count; slot++)
    read_sheet (text, hv_brief_unit (outlook, slot));
  for (guint i = 0; i < points->len; i++)
    read_sheet (text, hv_brief_ground (outlook, g_array_index (points, HvPoint, i)));
  for (int kind = 0; kind < HV_LANDMARK_KIND_COUNT; kind++)
    {
      g_autoptr (GArray) landmarks = hv_landmarks_list (outlook, kind);

      for (guint i = 0; i < landmarks->len; i++)
        g_string_append_printf (text, "%s\n", g_array_index (landmarks, HvLandmark, i).title);
    }
  return g_string_free (text, FALSE);
}

/* Of every landmark that the observer has. */
static GArray *
list_points (const HvOutlook *observer)
{
  GArray *points = g_array_new (FALSE, FALSE, sizeof (HvPoint));

  for (int kind = 0; kind < HV_LANDMARK_KIND_COUNT; kind++)
    {
      g_autoptr (GArray) landmarks = hv_landmarks_list (observer, kind);

      for (guint i = 0; i < landmarks->len; i++)
        g_array_append_val (points, g_array_index (landmarks, HvLandmark, i).at);
    }
  return points;
}

static void
falsify_forts (HvSideForts *forts)
{
  for (int32_t i = 0; i < forts->count; i++)
    if (!forts->forts[i].is_found)
      forts->forts[i].level = 9;
    else if (forts->forts[i].level != forts->forts[i].seen_level)
      forts->forts[i].level = forts->forts[i].seen_level;
}

static void
falsify (HvWorld *world, HvSide enemy)
{
  HvWorldOptions *options = &world->options;

  for (int32_t region = 0; region < HV_MAX_REGIONS; region++)
    options->commanders.regions[enemy][region] =
        (HvRegionPlan){ .plan = HV_PLAN_FIX, .own = 77, .enemy = 99 };
  options->command_net.areas[enemy].has_headquarters ^= 1;
  options->production.works[enemy].units_built += 5;
  falsify_forts (&options->forts.sides[enemy]);
  for (int32_t road = 0; road < HV_MAX_ROADS; road++)
    options->roads.list[road].traffic += 40;
  if (enemy == HV_DEFENDER)
    {
      options->front_line.spent++;
      for (int32_t position = 0; position < HV_MAX_POSITIONS; position++)
        options->front_line.positions[position].garrison++;
    }
  for (HvUnit *unit = world->units; unit < world->units + world->unit_count; unit++)
    if (unit->side == (int32_t) enemy)
      {
        unit->options.assignment.duty = HV_DUTY_REFIT;
        unit->options.link.is_cut_off ^= 1;
        unit->options.fatigue.is_tired ^= 1;
        unit->options.intake.restored += HV_POINTS (3);
        unit->options.fieldwork.kind = HV_FIELDWORK_NONE;
      }
}

static void
assert_keeps_secrets (const HvWorld *truth, HvSide viewer, GString *all_observed)
{
  g_autoptr (HvWorld) lie = hv_world_copy (truth);
  const HvOutlook outlooks[] = { outlook_on (truth, viewer), outlook_on (lie, viewer),
                                 outlook_on (truth, HV_NONE), outlook_on (lie, HV_NONE) };
  g_autoptr (GArray) points = list_points (&outlooks[2]);

  falsify (lie, hv_enemy_of (viewer));

  g_autofree char *told = read_everything (&outlooks[0], points);
  g_autofree char *told_of_lie = read_everything (&outlooks[1], points);
  g_autofree char *observed = read_everything (&outlooks[2], points);
  g_autofree char *observed_of_lie = read_everything (&outlooks[3], points);

  g_assert_cmpstr (told, ==, told_of_lie);
  g_assert_cmpstr (observed, !=, observed_of_lie);
  g_string_append (all_observed, observed);
}

/* Something that each rule says, and that no battle without it may. */
static const char *const marks_of_rules[] = {
  "Duty: Fight",
  "Plan: Hold. The ground is worth keeping. Now ",
  "Dug in: 100%",
  "Command: In command (good). It is ",
  "Out of command",
  "Fatigue: ",
  "It is supported by",
  "Fort: Level ",
  "Work: ",
  "Engineers: ",
  "Role: Front",
  "Construction budget: ",
  "Road: ",
  "Health replaced: ",
  "Units built: ",
  "Ember’s command: In reach",
  "Granite’s plan: ",
  "Queue entry: 1",
};

static void
test_sheets (void)
{
  g_autoptr (HvBattle) battle = hv_battle_new (hv_scenario_get_setup (scenario), 0);
  g_autoptr (GString) observed = g_string_new (NULL);

  hv_battle_restart (battle, 1);
  while (hv_battle_advance (battle, HV_SECONDS (20)))
    for (int viewer = 0; viewer < HV_SIDE_COUNT; viewer++)
      assert_keeps_secrets (hv_battle_world (battle), viewer, observed);
  for (gsize i = 0; i < G_N_ELEMENTS (marks_of_rules); i++)
    if (strstr (observed->str, marks_of_rules[i]) == NULL)
      g_test_fail_printf ("no sheet said “%s”", marks_of_rules[i]);
  assert_contains (observed->str, "Role: Unmanned");
  g_assert_null (strstr (observed->str, "Garrison: 0 / 0"));
  g_assert_null (strstr (observed->str, "Front, 0 / 0"));
}

static void
test_rules_off (void)
{
  g_autoptr (HvBattle) battle = hv_battle_new (default_setup (), 0);
  const HvOutlook outlook = { default_setup (), hv_battle_world (battle), HV_NONE, NULL, 0 };
  const HvOutlook with_rules = outlook_on (start, HV_NONE);
  g_autoptr (GArray) points = list_points (&with_rules);

  hv_battle_advance (battle, HV_SECONDS (90));

  g_autofree char *text = read_everything (&outlook, points);

  for (gsize i = 0; i < G_N_ELEMENTS (marks_of_rules); i++)
    g_assert_null (strstr (text, marks_of_rules[i]));
  g_assert_false (hv_landmarks_exist (&outlook));
  g_assert_true (hv_landmarks_exist (&with_rules));
}

static char *
read_first_post (const HvSetup *setup)
{
  const HvFeature post = { HV_FEATURE_POST, HV_DEFENDER, HV_POSTS_BUNKERS, 0 };
  HvSurvey *survey = hv_survey_new (setup, HV_DEFENDER, HV_BUNKER,
                                    hv_feature_get_place (&hv_setup_map (setup)->spec, post));
  GString *text = g_string_new (NULL);

  read_sheet (text, hv_spot_sheet_new (setup, post, survey));
  hv_survey_free (survey);
  return g_string_free (text, FALSE);
}

static void
test_spot_in_editor (void)
{
  g_autofree char *with_rules = read_first_post (hv_scenario_get_setup (scenario));
  g_autofree char *without = read_first_post (default_setup ());

  assert_contains (with_rules, "Granite’s command: In reach");
  assert_contains (with_rules, "Region: ");
  g_assert_null (strstr (without, "Region: "));
}

static void
test_produced_title (void)
{
  const HvUnit unit = { .id = hv_unit_id (HV_ATTACKER, HV_TANK, HV_PRODUCED_WAVE, 1),
                        .side = HV_ATTACKER,
                        .type = HV_TANK };
  g_autofree char *own = hv_unit_title_for (&unit, HV_ATTACKER);
  g_autofree char *theirs = hv_unit_title_for (&unit, HV_DEFENDER);

  g_assert_cmpstr (own, ==, "Ember Tank 2 (new)");
  g_assert_cmpstr (theirs, ==, "Ember Tank");
}

/* Each member of each line is on the page that describes the file. */
static void
test_members (void)
{
  g_autofree char *page =
      read_file (g_test_get_filename (G_TEST_DIST, "..", "help", "reference", "events.md", NULL));
  g_autoptr (GRegex) member = g_regex_new ("\"(\\w+)\": (-1\\b)?", 0, 0, NULL);
  int counts[HV_EVENT_KIND_COUNT] = { 0 };

  for (guint index = 0; index < events->len; index++)
    {
      const HvEvent *event = event_at (index);

      if (counts[event->kind]++ >= 200)
        continue;

      g_autofree char *line = hv_event_to_json (event, hv_scenario_get_setup (scenario), start);
      g_autoptr (GMatchInfo) match = NULL;

      for (g_regex_match (member, line, 0, &match); g_match_info_matches (match);
           g_match_info_next (match, NULL))
        {
          g_autofree char *quoted = g_match_info_expand_references (match, "`\\1`\\2", NULL);

          if (strstr (page, quoted) == NULL)
            g_error ("events.md does not describe %s, of %s", quoted, line);
        }
    }
}

static void
test_pointing (void)
{
  const HvOutlook granite = outlook_on (start, HV_DEFENDER),
                  ember = outlook_on (start, HV_ATTACKER);
  g_autoptr (GArray) forts = hv_landmarks_list (&granite, HV_LANDMARK_FORT);
  const HvLandmark *fort = &g_array_index (forts, HvLandmark, 0);
  const HvPoint wall = { fort->at.x, fort->at.y - HV_FORT_RADIUS - HV_MAP_UNIT };
  HvPoint own = wall, unseen = wall, beyond = { wall.x, wall.y - HV_FORT_RADIUS };
  g_autofree char *own_title = hv_landmark_find (&granite, &own);
  g_autofree char *unseen_title = hv_landmark_find (&ember, &unseen);
  g_autofree char *beyond_title = hv_landmark_find (&granite, &beyond);

  g_assert_cmpstr (own_title, ==, fort->title);
  g_assert_cmpint (own.y, ==, fort->at.y);
  g_assert_null (strstr (unseen_title, "Fort"));
  g_assert_cmpint (unseen.y, ==, wall.y);
  g_assert_null (strstr (beyond_title, "Fort"));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  scenario = new_scenario_of_every_rule ();
  events = g_array_new (FALSE, FALSE, sizeof (HvEvent));
  fight ();
  g_test_add_func ("/briefing/rules/every-kind-of-event-has-a-sentence", test_every_kind);
  g_test_add_func ("/briefing/rules/a-plan-comes-with-its-odds-and-reason", test_plan);
  g_test_add_func ("/briefing/rules/every-audit-adds-up", test_audit_sums);
  g_test_add_func ("/briefing/rules/an-enemy-learns-no-roll-or-number", test_concealment);
  g_test_add_func ("/briefing/rules/what-a-side-cannot-know-changes-no-word", test_sheets);
  g_test_add_func ("/briefing/rules/a-rule-that-is-off-says-nothing", test_rules_off);
  g_test_add_func ("/briefing/rules/the-editor-tells-of-a-post-under-the-rules",
                   test_spot_in_editor);
  g_test_add_func ("/briefing/rules/a-produced-unit-is-new-only-to-its-side", test_produced_title);
  g_test_add_func ("/briefing/rules/the-manual-has-every-member-of-the-event-log", test_members);
  g_test_add_func ("/briefing/rules/pointing-at-a-wall-finds-only-a-known-fort", test_pointing);
  return g_test_run ();
}
