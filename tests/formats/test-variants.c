/* Tables of variants, as spreadsheets save them and people type them. */
#include "helpers/helpers.h"

#include "formats/input.h"
#include "formats/shipped.h"
#include "formats/values.h"
#include "formats/variant-text.h"
#include "formats/variants-file.h"

#define CLEAN                                                                                      \
  "name,attacker.tanks,general.damage,defender.strategy\n"                                         \
  "Blindé,10,1.25,\n"                                                                             \
  "Early,,,early_reserve\n"
#define MEANING                                                                                    \
  "Blindé: attacker.tanks=10, general.damage=1.25\nEarly: defender.strategy=early_reserve\n"

static HvScenario *
new_baseline (void)
{
  return hv_scenario_with_value (hv_shipped_scenario (HV_DEFAULT_SCENARIO),
                                 HV_KEY (side[HV_ATTACKER].tanks), 8);
}

/* A line for each variant, or else the faults. */
static char *
read_bytes (const char *data, gsize size)
{
  g_autoptr (GBytes) bytes = g_bytes_new (data, size);
  g_autoptr (HvScenario) baseline = new_baseline ();
  g_autoptr (GError) error = NULL;
  g_autoptr (GPtrArray) variants = hv_variants_parse (bytes, "v.csv", baseline, &error);
  GString *text = g_string_new (variants == NULL ? error->message : "");

  for (guint i = 0; variants != NULL && i < variants->len; i++)
    {
      g_autofree char *line = hv_variant_format (variants->pdata[i]);

      g_string_append_printf (text, "%s\n", line);
    }
  return g_string_free (text, FALSE);
}

static void
assert_reads (const char *table, const char *expected)
{
  g_autofree char *found = read_bytes (table, strlen (table));

  g_assert_cmpstr (found, ==, expected);
}

static void
assert_refused (const char *table, const char *part)
{
  g_autofree char *found = read_bytes (table, strlen (table));

  g_assert_true (g_str_has_prefix (found, "v.csv:"));
  assert_contains (found, part);
}

static void
test_shapes (void)
{
  static const char *const shapes[] = {
    CLEAN,
    HV_BYTE_ORDER_MARK CLEAN,
    "Options, by name\n\n\"Name\", of the study\n" CLEAN "\n,,,\n# from the staff, in May\n",
    "name,attacker.tanks,general.damage,defender.strategy\r\nBlindé,10,\"1,25\"\r\n"
    "Early,,,early_reserve",
    "name;attacker.tanks;general.damage;defender.strategy\rBlindé;10,0;1,25;\r"
    "Early;;;Early reserve\r",
    "\t\t\t\t\n\tname\tattacker.tanks\t\tgeneral.damage\tdefender.strategy\t\n"
    "\tBlindé\t10\t\t1,25\t\t\n\tEarly\t\t\t\tEARLY_RESERVE\n",
    "sep=|\nname|attacker.tanks|general.damage|defender.strategy|Remarks\nBlindé|10|1.25||Good\n"
    "Early|||early_reserve\n",
    " Attacker.Tanks , \" NAME\" ,general.damage,\"defender.\nstrategy\",\n"
    "\"10.0\",\u00a0Blindé ,1.25×, ,\n,Early,,early reserve,\n",
  };

  for (gsize i = 0; i < G_N_ELEMENTS (shapes); i++)
    assert_reads (shapes[i], MEANING);
}

static void
test_encodings (void)
{
  static const char *const encodings[] = { "UTF-16", "UTF-16LE", "UTF-16BE", "WINDOWS-1252" };

  for (gsize i = 0; i < G_N_ELEMENTS (encodings); i++)
    {
      gsize size;
      g_autofree char *data = g_convert (CLEAN, -1, encodings[i], "UTF-8", NULL, &size, NULL);
      g_autofree char *found = read_bytes (data, size);

      g_assert_cmpstr (found, ==, MEANING);
    }
}

static void
test_names (void)
{
  assert_reads ("name,attacker.tanks\n\"Two, \"\"big\"\"\r\ntanks\",2\n#1,3\n5\" guns,4\nAs is,\n",
                "Two, \"big\" tanks: attacker.tanks=2\n#1: attacker.tanks=3\n"
                "5\" guns: attacker.tanks=4\nAs is:\n");
}

static void
test_changes (void)
{
  assert_reads ("name,attacker.tanks,general.damage\na,2 more,0.1 less\nb,8 FEWER,\n",
                "a: attacker.tanks=10, general.damage=0.9\nb: attacker.tanks=0\n");
  assert_refused ("name,attacker.tanks\na,9 fewer\n",
                  "v.csv:2: attacker.tanks at “9 fewer” from 8 is -1; it must be a whole number");
  assert_refused ("name,attacker.tanks\na,+2\n", "is +2, which could be a value or a change");
  assert_refused ("name,attacker.tanks\na,'+2\n", "“2 more”");
  assert_refused ("name,attacker.tanks\na,−2\n", "“2 less”");
}

static void
test_all_faults (void)
{
  assert_reads ("name,attacker.tank,attacker.tanks,general.weather,Attacker.Tanks\n"
                "\"two\nlines\",1,40,snow\n"
                ",,3\n"
                "two lines,,,,,,7\n",
                "v.csv:1: “attacker.tank” is not a known key; the nearest is attacker.tanks\n"
                "v.csv:1: Attacker.Tanks heads two columns; keep one\n"
                "v.csv:3: attacker.tanks is 40; it must be a whole number from 0 to 16\n"
                "v.csv:3: general.weather is “snow”; it must be dry, rain or fog\n"
                "v.csv:4: a variant has no name; give it one\n"
                "v.csv:5: “7” is in column G, which has no heading; head it with a key or “notes”, "
                "or clear it\n"
                "v.csv:5: two variants are named “two lines”; rename one");
}

static void
test_faults (void)
{
  static const char *const cases[][2] = {
    { "", "not a table of variants" },
    { "{ \"name\": \"Wet\",\n\"general\": {} }", "not a table of variants" },
    { "attacker.tanks,defender.tanks\n1,2\n", "a header with “name”" },
    { "PK\3\4", "save it as CSV" },
    { "name,attacker.tanks\n", ":1: there is no variant" },
    { "name,general.seed\na,4\n", ":1: general.seed cannot be varied" },
    { "name,attacker.tanks\na,1\n\"b,2\n", ":3: a quote opens here" },
    { "a,1\nname,attacker.tanks\nb,2\n", ":1: this row has values but is above" },
    { "name,attacker.tanks\na,1\nb,2\nTotal,3\n", ":4: “Total” seems to be a row of sums" },
    { "name,attacker.tanks\na,1\nFrom the staff\n", ":3: “From the staff” changes nothing" },
    { "name;attacker.tanks\na;1\n;\nFrom the staff;\n", ":4: “From the staff” changes nothing" },
    { "attacker.tanks,name\n1,Blindé\n2,Gu\xc3", ":3: the file is cut off" },
    { "name,attacker.tanks\n#1,40\n", ":2: attacker.tanks is 40" },
    { "name,general.damage\na,1.27\n", "the nearest are 1.25 and 1.3" },
    { "name,general.damage,attacker.tanks\na,1,5,\n", ":2: this row has more cells" },
    { "name;units.tank.health\na;1.200\n", ":2: units.tank.health is 1.200, which can be read" },
    { "name;units.tank.health\na;1,200\n", ":2: units.tank.health is 1,200, which can be read" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    assert_refused (cases[i][0], cases[i][1]);
}

static void
test_limits (void)
{
  g_autoptr (GString) table = g_string_new ("name,attacker.tanks\n");
  g_autofree char *name = g_strnfill (HV_MAX_VARIANT_NAME, 'x');
  g_autofree char *huge = g_strnfill (HV_MAX_FILE_SIZE + 1, '\n');

  g_string_append_printf (table, "%s,1\n", name);
  for (int i = 1; i < HV_MAX_VARIANTS; i++)
    g_string_append_printf (table, "v%d,1\n", i);

  g_autofree char *full = read_bytes (table->str, table->len);

  g_assert_true (g_str_has_suffix (full, "v499: attacker.tanks=1\n"));
  g_string_append_printf (table, "one more,1\n");
  assert_refused (table->str, ":502: there are more than 500 variants");
  g_string_printf (table, "name,attacker.tanks\nx%s,1\n", name);
  assert_refused (table->str, "longer than 200 characters");
  assert_refused (huge, "larger than the limit");
}

static void
test_round_trip (void)
{
  g_autoptr (HvScenario) baseline = new_baseline ();
  g_autoptr (GPtrArray) variants = hv_variants_new_example (baseline);
  g_autoptr (GFile) file = g_file_new_build_filename (enter_scratch (), "v.csv", NULL);

  g_ptr_array_add (variants,
                   hv_variant_parse ("=1+1; \"a\": b: units.tank.range=80.125", baseline, NULL));
  hv_variant_set_notes (variants->pdata[0], "Two\nlines");
  g_assert_true (hv_output_save (file, hv_variants_write, variants, NULL));

  g_autofree char *text = read_file ("v.csv");
  g_autoptr (GPtrArray) again = hv_variants_load (file, baseline, NULL, NULL);

  assert_contains (text, "\n\"'=1+1; \"\"a\"\": b\",");
  g_assert_cmpuint (again->len, ==, 4);
  for (guint i = 0; i < again->len; i++)
    {
      g_autoptr (HvScenario) before = hv_variant_apply (variants->pdata[i], baseline);
      g_autoptr (HvScenario) after = hv_variant_apply (again->pdata[i], baseline);

      g_assert_true (hv_scenario_equal (before, after));
      g_assert_false (hv_scenario_fights_alike (after, baseline));
    }
}

static void
test_labels (void)
{
  assert_reads ("Name, of the study\nName,Tanks (attacker),damage,Strategy (defender)\n"
                "Blindé,10,1.25,\nEarly,,,Early reserve\n",
                MEANING);
  assert_refused ("name,Tanks\nA,1\n", "not a known key");
  assert_refused ("name,Tanks (attacker),attacker.tanks\nA,1,2\n", "heads two columns");
  for (HvKey key = 0; key < HV_KEY_COUNT; key++)
    if (hv_key_exists (key))
      {
        g_autofree char *label = hv_key_describe (key);

        g_assert_cmpint (hv_key_lookup_label (label), ==, key);
      }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/formats/variants/every-shape-reads-as-the-clean-one", test_shapes);
  g_test_add_func ("/formats/variants/every-encoding-reads-as-utf-8", test_encodings);
  g_test_add_func ("/formats/variants/a-column-may-be-headed-as-in-the-window", test_labels);
  g_test_add_func ("/formats/variants/names-may-hold-anything", test_names);
  g_test_add_func ("/formats/variants/a-change-is-spelt-out-and-a-sign-refused", test_changes);
  g_test_add_func ("/formats/variants/all-faults-come-at-once-with-their-lines", test_all_faults);
  g_test_add_func ("/formats/variants/each-fault-is-named", test_faults);
  g_test_add_func ("/formats/variants/limits-hold-at-their-edges", test_limits);
  g_test_add_func ("/formats/variants/what-is-saved-loads-the-same", test_round_trip);
  return g_test_run ();
}
