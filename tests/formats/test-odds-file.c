#include "formats/file-kind.h"
#include "formats/odds-file.h"
#include "formats/odds-words.h"
#include "formats/ruleset-file.h"
#include "formats/shipped.h"
#include "helpers/helpers.h"

#define LAND "'terrain': 'land', 'defender': {'infantry': 1}, "
#define PIKE "'pike': {'domain': 'land', 'cost': 2, 'attack': 1, 'defence': 2"
#define BOAT "{'domain': 'sea', 'cost': 6, 'attack': 2, 'defence': 1, 'traits': ['submarine']"

/* The members of an object, with ' for ". */
static GBytes *
make_json (const char *members)
{
  char *text = g_strdelimit (g_strdup_printf ("{%s}", members), "'", '"');

  return g_bytes_new_take (text, strlen (text));
}

static HvOddsDocument *
try_battle (const char *members, GError **error)
{
  g_autoptr (GBytes) bytes = make_json (members);

  return hv_odds_parse (bytes, "a", NULL, error);
}

static HvOddsDocument *
read_battle (const char *members)
{
  g_autoptr (GError) error = NULL;
  HvOddsDocument *document = try_battle (members, &error);

  g_assert_no_error (error);
  g_test_queue_destroy ((GDestroyNotify) hv_odds_document_unref, document);
  return document;
}

static int32_t
count_of (const HvOddsDocument *document, HvOddsSide side, HvOddsList list, const char *key)
{
  HvOddsBattle battle = *hv_odds_document_get_battle (document);
  int type = hv_odds_find_unit (hv_odds_document_get_rules (document), key);

  g_assert_cmpint (type, >=, 0);
  return hv_odds_list (&battle, side, list)[type];
}

static void
test_defaults (void)
{
  const HvOddsDocument *plain = read_battle (
      LAND "'attacker': {'Tank': 2}, 'id': 'x', 'expected': {'draw': 0.5}, 'basis': 'y'");
  const HvOddsBattle *battle = hv_odds_document_get_battle (plain);
  const HvOddsBattle *landing = hv_odds_document_get_battle (read_battle (
      LAND "'attacker': {'tank': 2}, 'bombard': {'cruiser': 1}, 'attacker_loss_order': []"));

  g_assert_cmpstr (hv_odds_document_get_rules (plain)->id, ==, "1942-2e");
  g_assert_cmpint (count_of (plain, HV_ODDS_ATTACKER, HV_ODDS_LIST_UNITS, "tank"), ==, 2);
  g_assert_cmpint (battle->terrain, ==, HV_ODDS_LAND);
  g_assert_false (battle->armies[HV_ODDS_ATTACKER].has_own_order);
  g_assert_cmpint (landing->terrain, ==, HV_ODDS_AMPHIBIOUS);
  g_assert_true (landing->armies[HV_ODDS_ATTACKER].has_own_order);
}

static void
assert_survives_saving (const HvOddsDocument *document)
{
  g_autofree char *json = hv_odds_to_json (document);
  g_autoptr (GBytes) bytes = g_bytes_new (json, strlen (json));
  g_autoptr (GError) error = NULL;
  g_autoptr (HvOddsDocument) again = hv_odds_parse (bytes, "again", NULL, &error);

  g_assert_no_error (error);
  g_assert_true (hv_odds_document_equal (document, again));
}

static void
test_targets (void)
{
  const HvOddsDocument *absent =
      read_battle (LAND "'ruleset': 'bbr', 'attacker': {'tactical_bomber': 2}");
  const HvOddsDocument *empty =
      read_battle (LAND "'ruleset': 'bbr', 'attacker': {'tactical_bomber': 2}, 'targets': {}");

  g_assert_cmpint (count_of (absent, HV_ODDS_ATTACKER, HV_ODDS_LIST_TARGETS, "infantry"), ==, 2);
  g_assert_cmpint (count_of (empty, HV_ODDS_ATTACKER, HV_ODDS_LIST_TARGETS, "infantry"), ==, 0);
  g_assert_false (hv_odds_document_equal (absent, empty));
  assert_survives_saving (absent);
  assert_survives_saving (empty);
}

static void
test_samples (void)
{
  const char *const names[] = { "version-1.odds.json", "version-1-sea.odds.json",
                                "version-1-own-rules.odds.json" };

  for (gsize i = 0; i < G_N_ELEMENTS (names); i++)
    {
      g_autoptr (GFile) file = g_file_new_for_path (
          g_test_get_filename (G_TEST_DIST, "formats", "samples", names[i], NULL));
      g_autoptr (GError) error = NULL;
      g_autoptr (HvOddsDocument) document = hv_odds_load (file, NULL, &error);

      g_assert_no_error (error);
      assert_survives_saving (document);
    }
}

static void
test_embedding (void)
{
  for (const char *const *id = hv_shipped_ruleset_ids (); *id != NULL; id++)
    {
      HvOddsRuleset rules = *hv_shipped_ruleset (*id);
      g_autoptr (HvOddsDocument) shipped =
          hv_odds_document_new (&rules, &(HvOddsBattle){ 0 }, "", 1);
      g_autofree char *json = hv_odds_to_json (shipped);

      rules.units[0].stats[HV_ODDS_COST]++;

      g_autoptr (HvOddsDocument) own = hv_odds_document_new (&rules, &(HvOddsBattle){ 0 }, "", 1);

      g_assert_null (strstr (json, "domain"));
      assert_survives_saving (shipped);
      assert_survives_saving (own);
    }
}

static void
test_battle_faults (void)
{
  static const char *const cases[][2] = {
    { LAND "'attacker': {'tank': -1}", "attacker.tank is -1; it must be a whole number from 0 to" },
    { LAND "'attacker': {'tank': 301}", "attacker.tank is 301" },
    { LAND "'attacker': {'tank': 300, 'infantry': 1}", "There are 301 units" },
    { LAND "'attacker': {'tnak': 1}", "not a unit of the ruleset 1942-2e; the nearest is tank" },
    { LAND "\n'attacker': {\n'cruiser': 1}", "a:3: attacker.cruiser: “Cruiser” is a ship" },
    { "'terrain': 'sea', 'attacker': {'tank': 1}, 'defender': {}", "cannot fight at sea" },
    { "'attacker': {}, 'defender': {}", "terrain is missing" },
    { LAND "'attacker': {}, 'attacker_loss_order': ['tank', 'tank']", "not yet in the order" },
    { LAND "'attacker': {}, 'attacker_tech': ['radar']", "has no technologies" },
    { LAND "'attacker': {}, 'ruleset': 'bbr', 'defender_tech': ['rader']", "nearest is radar" },
    { LAND "'attacker': {}, 'retreat_after': 21", "from 0 to 20" },
    { LAND "'attacker': {'tank': 1}, 'attacker_damaged': {'tank': 1}", "cannot start damaged" },
    { LAND "'attacker': {}, 'bombard': {'carrier': 1}", "cannot bombard" },
    { LAND "'ruleset': 'bbr', 'attacker': {'air_transport': 1}, 'cargo': {'infantry': 3}",
      "more cargo (3) than room for it (2)" },
    { LAND "'attacker': {}, 'ruleset': 'absent.json'", "1942-2e, bbr or global-1940" },
    { LAND "'attacker': {}, 'retreat': 1", "the nearest is" },
    { LAND "'attacker': {}, 'version': 2", "newer Halden" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GError) error = NULL;

      g_assert_null (try_battle (cases[i][0], &error));
      assert_contains (error->message, cases[i][1]);
      g_assert_null (strchr (error->message, '\n'));
    }
  read_battle (LAND "'attacker': {'tank': 299, 'infantry': 1}, 'retreat_after': 20");
  read_battle (LAND "'ruleset': 'bbr', 'attacker': {'air_transport': 1}, 'cargo': {'infantry': 2}");
}

static void
test_all_faults (void)
{
  g_autoptr (GError) error = NULL;

  g_assert_null (
      try_battle (LAND "'attacker': {'tank': -1,\n'tnak': 1,\n'carrier': 1},\n'sead': 1", &error));

  g_auto (GStrv) lines = g_strsplit (error->message, "\n", -1);

  g_assert_cmpuint (g_strv_length (lines), ==, 4);
}

static void
test_ruleset_faults (void)
{
  static const char *const cases[][2] = {
    { "'units': {}", "at least one unit" },
    { "'units': {'pike': {'domain': 'land', 'cost': 1, 'attack': 1}}", "defence is missing" },
    { "'units': {" PIKE ", 'attack_dice': 5}}", "from 1 to 4" },
    { "'units': {" PIKE ", 'speed': 5}}", "not a known key" },
    { "'units': {" PIKE ", 'traits': ['submarine']}}", "domain is sea" },
    { "'units': {'a b': " BOAT "}}", "a key must" },
    { "'units': {'boat': " BOAT ", 'hit_points': 2}}", "1 for a submarine" },
    { "'units': {'a': " BOAT "}, 'b': " BOAT ", 'screened': 1}}", "differ in “screened”" },
    { "'units': {'boat': " BOAT "}}, 'technologies': {'t': {'effects': "
      "[{'unit': 'boat', 'stat': 'hit_points', 'add': 1}]}}",
      "one hit point" },
    { "'units': {" PIKE
      "}}, 'technologies': {'t': {'effects': [{'unit': 'pike', 'stat': 'cost'}]}}",
      "either" },
    { "'units': {" PIKE "}}, 'pairings': [{'supporter': 'pike', 'supported': 'pik', 'attack': 1}]",
      "the nearest is pike" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GBytes) bytes = make_json (cases[i][0]);
      g_autoptr (GError) error = NULL;

      g_assert_null (hv_ruleset_parse (bytes, "r", &error));
      assert_contains (error->message, cases[i][1]);
      g_assert_null (strchr (error->message, '\n'));
    }
  read_battle ("'terrain': 'land', 'attacker': {'pike': 1}, 'defender': {}, 'ruleset': {'units': "
               "{" PIKE ", 'attack_dice': 4, 'hit_points': 2}, 'a': " BOAT "}, 'b': " BOAT "}}}");
}

static void
test_faulty_is_not_saved (void)
{
  const HvOddsBattle battle = { .armies[HV_ODDS_DEFENDER].units = { -2 } };
  g_autoptr (HvOddsDocument) document =
      hv_odds_document_new (hv_shipped_ruleset ("bbr"), &battle, NULL, 1);
  g_autoptr (GError) error = NULL;

  enter_scratch ();

  g_autoptr (GFile) file = g_file_new_for_path ("a.odds.json");

  g_assert_false (hv_odds_save (document, file, &error));
  assert_contains (error->message, "Defender: The count of “Infantry” is -2");
  g_assert_cmpint (count_files (), ==, 0);
}

static void
test_recognition (void)
{
  enter_scratch ();
  write_file ("battle.json", "{\"attacker\": {\"tank\": 1}, \"terrain\": \"land\"}");
  write_file ("scenario.json", "{\"attacker\": {\"tanks\": 1}}");

  g_autoptr (GFile) battle = g_file_new_for_path ("battle.json");
  g_autoptr (GFile) scenario = g_file_new_for_path ("scenario.json");

  g_assert_cmpint (hv_file_find_kind (battle, NULL), ==, HV_FILE_ODDS);
  g_assert_cmpint (hv_file_find_kind (scenario, NULL), ==, HV_FILE_UNKNOWN);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/formats/odds/what-is-absent-has-its-default", test_defaults);
  g_test_add_func ("/formats/odds/absent-targets-are-assigned-and-empty-ones-kept", test_targets);
  g_test_add_func ("/formats/odds/the-samples-open-and-survive-saving", test_samples);
  g_test_add_func ("/formats/odds/only-a-changed-ruleset-is-embedded", test_embedding);
  g_test_add_func ("/formats/odds/each-fault-of-a-battle-is-named", test_battle_faults);
  g_test_add_func ("/formats/odds/all-faults-come-at-once", test_all_faults);
  g_test_add_func ("/formats/odds/each-fault-of-a-ruleset-is-named", test_ruleset_faults);
  g_test_add_func ("/formats/odds/a-faulty-battle-is-not-saved", test_faulty_is_not_saved);
  g_test_add_func ("/formats/odds/a-battle-is-told-from-a-scenario", test_recognition);
  return g_test_run ();
}
