#include "formats/decimal.h"
#include "formats/values.h"
#include "formats/words.h"
#include "helpers/helpers.h"

#define TANKS HV_KEY (side[HV_ATTACKER].tanks)
#define STOCK HV_KEY (side[HV_ATTACKER].rail_reserve)
#define SPEED HV_KEY (general.speed)
#define SEED HV_KEY (general.seed)
#define RANGE HV_KEY (units.types[HV_TANK].range)

static gboolean
accepts (HvKey key, int64_t value)
{
  char text[HV_DECIMAL_SIZE];
  int32_t parsed;

  return hv_value_parse (key, hv_decimal_format (value, hv_key_info (key).decimals, text), &parsed,
                         NULL);
}

static void
test_limits_of_every_key (void)
{
  for (HvKey key = 0; key < HV_KEY_COUNT; key++)
    {
      HvKeyInfo info = hv_key_info (key);
      const int64_t edges[] = { info.min, (int64_t) info.min + info.step, info.max };

      if (!hv_key_exists (key) || info.choices != NULL)
        continue;
      for (gsize i = 0; i < G_N_ELEMENTS (edges); i++)
        for (int64_t value = edges[i] - 1; value <= edges[i] + 1; value++)
          g_assert_cmpint (accepts (key, value), ==, hv_key_allows (key, value));
    }
}

static void
test_round_trip (void)
{
  for (HvKey key = 0; key < HV_KEY_COUNT; key++)
    {
      if (!hv_key_exists (key))
        continue;

      HvKeyInfo info = hv_key_info (key);
      int32_t steps = (info.max - info.min) / info.step;
      int32_t value = info.min + info.step * g_test_rand_int_range (0, steps + 1), parsed;
      g_autofree char *text = hv_value_format (key, value);
      char name[HV_KEY_NAME_SIZE];
      HvKey found;

      g_assert_true (hv_key_parse (hv_key_name (key, name), &found, NULL));
      g_assert_cmpint (found, ==, key);
      g_assert_true (hv_value_parse (key, text, &parsed, NULL));
      g_assert_cmpint (parsed, ==, value);
    }
}

static void
test_spellings (void)
{
  static const struct
  {
    HvKey key;
    int32_t value;
    const char *text;
  } cases[] = {
    { TANKS, 8, " 8 " },
    { TANKS, 8, "8.0" },
    { TANKS, 8, "8.000" },
    { TANKS, 8, "\"8\"," },
    { TANKS, 8, "“8”" },
    { HV_KEY (general.weather), HV_FOG, "'fog'" },
    { TANKS, 8, "+8" },
    { TANKS, 10, "010" },
    { TANKS, 10, "1e1" },
    { TANKS, 0, "-0" },
    { TANKS, 12, "\uff11\uff12" },
    { SPEED, 125, "1,25" },
    { SPEED, 50, ".5" },
    { SPEED, 115, "1.1499999999999999" },
    { SPEED, 60, "0.6000000000000001" },
    { RANGE, 125, "0,125" },
    { RANGE, 1250, "1.250" },
    { STOCK, 3600, "3 600" },
    { STOCK, 3600, "3\u202f600" },
    { STOCK, 3600, "3,600.00" },
    { STOCK, 3600, "3600 SP" },
    { SEED, 1234567, "1,234,567" },
    { SEED, 1234567, "1.234.567" },
    { HV_KEY (general.weather), HV_RAIN, " RAIN" },
    { HV_KEY (general.weather), HV_FOG, "\u00a0Fog\u200b" },
    { HV_KEY (side[HV_DEFENDER].strategy), HV_DEFENCE_CROSSING_DENIAL, "Crossing-Denial" },
    { HV_KEY (side[HV_ATTACKER].strategy), HV_ATTACK_END_FORD, "End-ford approach" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GError) error = NULL;
      int32_t value = -1;

      hv_value_parse (cases[i].key, cases[i].text, &value, &error);
      g_assert_no_error (error);
      g_assert_cmpint (value, ==, cases[i].value);
    }
}

static void
test_refusals (void)
{
  static const struct
  {
    HvKey key;
    const char *text, *message;
  } cases[] = {
    { TANKS, "40", "attacker.tanks is 40; it must be a whole number from 0 to 16" },
    { TANKS, "8.5", "the nearest are 8 and 9" },
    { TANKS, "16.5", "from 0 to 16" },
    { TANKS, "-0.5", "from 0 to 16" },
    { TANKS, "", "attacker.tanks is empty" },
    { TANKS, "many", "attacker.tanks is “many”" },
    { TANKS, "0x10", "“0x10”" },
    { TANKS, "1e", "“1e”" },
    { TANKS, "1 0", "“1 0”" },
    { TANKS, "\xff", "it must be" },
    { TANKS, "4294967304", "is 4294967304" },
    { TANKS, "18446744073709551624", "is 18446744073709551624" },
    { TANKS, "1e99999999999", "it must be" },
    { TANKS, "1e-99999999999", "the nearest are 0 and 1" },
    { SPEED, "1.02", "in steps of 0.05, and the nearest are 1 and 1.05" },
    { SPEED, "nan", "“nan”" },
    { STOCK, "3,600", "two ways; write 3600 or 3.6" },
    { RANGE, "1,500", "two ways" },
    { SEED, "10.000", "two ways; write 10000 or 10" },
    { HV_KEY (units.types[HV_TANK].health), "1.200", "two ways; write 1200 or 1.2" },
    { RANGE, "80.0005", "the nearest are 80 and 80.001" },
    { HV_KEY (general.weather), "snow", "is “snow”; it must be dry, rain or fog" },
    { HV_KEY (general.weather), "1", "dry, rain or fog" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GError) error = NULL;
      int32_t value = -1;

      g_test_message ("%s", cases[i].message);
      g_assert_false (hv_value_parse (cases[i].key, cases[i].text, &value, &error));
      g_assert_error (error, HV_FORMAT_ERROR, HV_FORMAT_ERROR_INVALID);
      assert_contains (error->message, cases[i].message);
      g_assert_cmpint (value, ==, -1);
    }
}

static void
test_nearest_key (void)
{
  static const char *const cases[][2] = {
    { "attacker.tank", "attacker.tanks" },
    { "wether", "general.weather" },
    { "units.tanks.rnage", "units.tank.range" },
    { "general", "the nearest is" },
    { "defender.queue", "defender.queue is a list, which cannot be varied" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GError) error = NULL;
      HvKey key;

      g_assert_false (hv_key_parse (cases[i][0], &key, &error));
      assert_contains (error->message, cases[i][1]);
    }
}

/* Normalising a megabyte of accents would take minutes. */
static void
test_long_words (void)
{
  g_autoptr (GString) text = g_string_new ("\uff21");
  g_autofree char *word = hv_word_normalise (text->str);

  while (text->len < 1000)
    g_string_append (text, "é");

  g_autofree char *page = hv_word_normalise (text->str);

  g_assert_cmpstr (word, ==, "A");
  g_assert_cmpstr (page, ==, text->str);
}

static void
test_assignments (void)
{
  const char *good[] = { " Attacker.Tanks = 3", "general.speed=1.5", "attacker.tanks=3.0", NULL };
  const char *bad[] = { "defender.tanks=1", "attacker.tanks=40", "weather", "defender.tanks=2",
                        NULL };
  g_autoptr (GError) error = NULL;
  HvParams params, before;

  hv_params_init (&params);
  g_assert_true (hv_params_assign (&params, good, NULL));
  g_assert_cmpint (params.side[HV_ATTACKER].tanks, ==, 3);
  g_assert_cmpint (params.general.speed, ==, 150);

  before = params;
  g_assert_false (hv_params_assign (&params, bad, &error));
  g_assert_cmpmem (&params, sizeof params, &before, sizeof before);
  assert_contains (error->message, "attacker.tanks is 40");
  assert_contains (error->message, "\n“weather” gives no value");
  assert_contains (error->message, "\ndefender.tanks is given two different values");
}

static void
test_decimal_text (void)
{
  char text[HV_DECIMAL_SIZE];

  g_assert_cmpstr (hv_decimal_format (0, 3, text), ==, "0");
  g_assert_cmpstr (hv_decimal_format (-5, 3, text), ==, "-0.005");
  g_assert_cmpstr (hv_decimal_format (1150, 3, text), ==, "1.15");
  g_assert_cmpstr (hv_decimal_format (100000, 3, text), ==, "100");
  g_assert_cmpstr (hv_decimal_format (INT64_MIN, 3, text), ==, "-9223372036854775.808");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/formats/values/every-key-is-held-to-its-limits", test_limits_of_every_key);
  g_test_add_func ("/formats/values/what-is-written-reads-back", test_round_trip);
  g_test_add_func ("/formats/values/are-read-as-people-type-them", test_spellings);
  g_test_add_func ("/formats/values/a-refusal-gives-the-value-and-the-way-out", test_refusals);
  g_test_add_func ("/formats/values/an-unknown-key-gets-the-nearest", test_nearest_key);
  g_test_add_func ("/formats/values/only-short-text-is-normalised", test_long_words);
  g_test_add_func ("/formats/values/assignments-apply-all-or-none", test_assignments);
  g_test_add_func ("/formats/values/decimals-are-written-exactly", test_decimal_text);
  return g_test_run ();
}
