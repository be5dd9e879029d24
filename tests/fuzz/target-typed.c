/* What people type: values on the command line and in fields, and tables of variants. */
#include "formats/queue-file.h"
#include "formats/shipped.h"
#include "formats/values.h"
#include "formats/variant-text.h"
#include "formats/variants-file.h"
#include "formats/vary.h"
#include "fuzz/targets.h"
#include "report/filter-words.h"

#include <string.h>

static HvScenario *
get_baseline (void)
{
  return hv_shipped_scenario (HV_DEFAULT_SCENARIO);
}

static void
check_value (HvKey key, int32_t value)
{
  g_autoptr (GError) error = NULL;
  int32_t again;

  g_assert_true (hv_key_allows (key, value));

  g_autofree char *text = hv_value_format (key, value);

  hv_value_parse (key, text, &again, &error);
  g_assert_no_error (error);
  g_assert_cmpint (again, ==, value);
}

static void
check_queue (HvSide side, const HvQueue *queue)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *text = hv_queue_format (queue);
  HvQueue again;

  hv_queue_parse (side, text, &again, &error);
  g_assert_no_error (error);
  g_assert_cmpmem (&again, sizeof again, queue, sizeof *queue);
}

static gboolean
try_assignments (const char *text)
{
  GError *error = NULL;
  g_auto (GStrv) lines = g_strsplit (text, "\n", -1);
  const HvParams *before = hv_scenario_get_params (get_baseline ());
  HvParams params = *before;

  if (!check_verdict (hv_params_assign (&params, (const char *const *) lines, &error), &error))
    {
      g_assert_cmpmem (&params, sizeof params, before, sizeof *before);
      return FALSE;
    }
  for (HvKey key = 0; key < HV_KEY_COUNT; key++)
    if (hv_params_get (&params, key) != hv_params_get (before, key))
      check_value (key, hv_params_get (&params, key));
  for (int side = 0; side < HV_SIDE_COUNT; side++)
    check_queue (side, &params.queues[side]);
  return TRUE;
}

static gboolean
try_axis (const char *text)
{
  GError *error = NULL;
  const HvSweepMethod method = strlen (text) % HV_SWEEP_METHOD_COUNT;
  HvAxis axis, again;

  if (!check_verdict (hv_axis_parse (text, method, get_baseline (), &axis, &error), &error))
    return FALSE;

  g_autofree char *written = hv_axis_format (&axis);
  const guint count = hv_axis_count_values (&axis);

  hv_axis_parse (written, method, get_baseline (), &again, &error);
  g_assert_no_error (error);
  g_assert_cmpuint (hv_axis_count_values (&again), ==, count);
  g_assert_cmpint (hv_axis_get_value (&again, count - 1), ==, hv_axis_get_value (&axis, count - 1));
  check_value (axis.key, hv_axis_get_value (&axis, 0));
  check_value (axis.key, hv_axis_get_value (&axis, count - 1));

  const HvSweepDesign design = { .method = method, .axes = &axis, .axis_count = 1 };

  check_text (hv_sweep_design_find_fault (&design, get_baseline (), 1));
  return TRUE;
}

static void
check_same_variant (const HvVariant *first, const HvVariant *second)
{
  g_assert_cmpstr (first->name, ==, second->name);
  g_assert_cmpstr (first->notes, ==, second->notes);
  g_assert_cmpuint (first->settings->len, ==, second->settings->len);
  for (guint i = 0; i < first->settings->len; i++)
    {
      const HvSetting *setting = &g_array_index (first->settings, HvSetting, i);

      g_assert_true (hv_key_allows (setting->key, setting->value));
      g_assert_cmpint (hv_variant_find (second, setting->key)->value, ==, setting->value);
    }
}

static gboolean
try_variant (const char *text)
{
  GError *error = NULL;
  g_autoptr (HvVariant) variant = hv_variant_parse (text, get_baseline (), &error);

  check_verdict (variant != NULL, &error);
  if (variant == NULL)
    return FALSE;

  g_autofree char *written = hv_variant_format (variant);
  g_autoptr (HvVariant) again = hv_variant_parse (written, get_baseline (), &error);

  g_assert_no_error (error);
  check_same_variant (variant, again);
  return TRUE;
}

/* COLUMN=VALUE */
static gboolean
try_condition (const char *text)
{
  GError *error = NULL;
  g_auto (GStrv) parts = g_strsplit (text, "=", 2);

  if (g_strv_length (parts) < 2)
    return FALSE;

  HvCondition condition = { g_str_equal (parts[0], "run")    ? HV_COLUMN_RUN
                            : g_str_equal (parts[0], "seed") ? HV_COLUMN_SEED
                                                             : hv_metric_find (parts[0]),
                            HV_TEST_IS, 0 };

  if (condition.column == HV_NONE
      || !check_verdict (hv_column_parse (condition.column, parts[1], &condition.raw, &error),
                         &error))
    return FALSE;
  check_text (hv_word_condition (&condition));
  return TRUE;
}

static gboolean
try_share (const char *text)
{
  double value;

  if (!hv_double_parse (text, 0, 1, &value))
    return FALSE;
  g_assert_true (value >= 0 && value <= 1);
  return TRUE;
}

/* The first character says where the rest was typed. */
static gboolean
try_typed (GBytes *input)
{
  static const char marks[] = "savcd";
  static gboolean (*const readers[]) (const char *) = { try_assignments, try_axis, try_variant,
                                                        try_condition, try_share };
  gsize size;
  const char *data = g_bytes_get_data (input, &size);
  g_autofree char *text = size > 0 ? g_strndup (data, size) : g_strdup ("");
  const char *mark = *text != '\0' ? strchr (marks, *text) : NULL;

  return mark != NULL && readers[mark - marks](text + 1);
}

static void
add_typed (GPtrArray *seeds)
{
  static const char *const texts[] = {
    "sattacker.tanks=10\n General.Weather = Rain \ngeneral.duration=600 s",
    "sunits.tank.speed=1,25\ndefender.units.bunker.health=1 200\ngeneral.seed=1e3",
    "sattacker.strategy=End-ford approach",
    "sattacker.queue=tank,ifv:60,infantry:0:2:90",
    "aattacker.tanks=0:16:4",
    "ageneral.seed=1:2147483646",
    "ageneral.weather=dry,fog",
    "aunits.tank.range=40,60.5,80",
    "aunits.tank.health",
    "adefender.strategy",
    "vArmour: attacker.tanks=2 more, defender.infantry=1 fewer, general.weather=fog",
    "cwinner=attacker",
    "cduration_s=5:30",
    "cduration_s=120.5 s",
    "cattacker_strength_pct=50%",
    "chash=71e0f6355ca3478f",
    "crun=12",
    "cseed=1337",
    "d0,05",
    "d5e-2",
  };

  for (gsize i = 0; i < G_N_ELEMENTS (texts); i++)
    add_text (seeds, texts[i]);
}

const FuzzTarget typed_target = { "typed", try_typed, add_typed, NULL, TRUE };

static gboolean
try_variants (GBytes *input)
{
  GError *error = NULL;
  g_autoptr (GPtrArray) variants = hv_variants_parse (input, "input", get_baseline (), &error);

  check_verdict (variants != NULL, &error);
  if (variants == NULL)
    return FALSE;

  g_autoptr (GFile) file = g_file_new_for_path ("saved.csv");

  hv_output_save (file, hv_variants_write, variants, &error);
  g_assert_no_error (error);

  g_autoptr (GPtrArray) opened = hv_variants_load (file, get_baseline (), NULL, &error);

  g_assert_no_error (error);
  g_assert_cmpuint (opened->len, ==, variants->len);
  for (guint i = 0; i < variants->len; i++)
    {
      g_assert_cmpstr (hv_variants_find_fault (variants, i), ==, NULL);
      check_same_variant (variants->pdata[i], opened->pdata[i]);
    }
  return TRUE;
}

static void
add_tables (GPtrArray *seeds)
{
  static const char wide[] =
      "\xff\xfen\0a\0m\0e\0\t\0a\0t\0t\0a\0c\0k\0e\0r\0.\0t\0a\0n\0k\0s\0\n\0"
      "A\0\t\0"
      "9\0";

  add_text (seeds, "name,attacker.tanks,general.weather,notes\r\n"
                   "Armour,2 more,,\"Two, \"\"more\"\"\"\r\n'=Wet,,rain,\r\n");
  add_text (seeds, "My options;;\n;;\n;Name;units.tank.speed\n;Gr\xfc\xdf"
                   "e;1,25\n;Slow;0,5 less\n");
  add_text (seeds, "\xef\xbb\xbfsep=;\nname;Tanks (defender);notes\nFew;1 fewer;\"a\nb\"\n");
  g_ptr_array_add (seeds, g_bytes_new_static (wide, sizeof wide - 1));
}

const FuzzTarget variants_target = { "variants", try_variants, add_tables, NULL, TRUE };
