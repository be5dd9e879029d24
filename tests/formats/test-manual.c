/* What the tables of the engine add must reach the pages that describe the files. */
#include "formats/battle-tables.h"
#include "helpers/helpers.h"
#include "study/run-details.h"

static void
assert_described (const char *file, const char *name)
{
  g_autofree char *page =
      read_file (g_test_get_filename (G_TEST_DIST, "..", "help", "reference", file, NULL));
  gboolean has_side = g_str_has_prefix (name, "attacker_") || g_str_has_prefix (name, "defender_");
  g_autofree char *quoted = g_strdup_printf ("`%s`", has_side ? strchr (name, '_') + 1 : name);

  if (strstr (page, quoted) == NULL)
    g_test_fail_printf ("help/reference/%s does not describe %s", file, name);
}

static void
test_columns (void)
{
  const HvBattleTable *tables[] = { &hv_hash_table, &hv_series_table, &hv_trace_table };

  for (int detail = 0; detail < HV_DETAIL_COUNT; detail++)
    assert_described ("files.md", hv_run_detail_key (detail));
  for (gsize i = 0; i < G_N_ELEMENTS (tables); i++)
    for (const char *const *column = tables[i]->columns; *column != NULL; column++)
      assert_described ("files.md", *column);
  for (const HvRuleColumn *column = hv_trace_table.rule_columns; column->name != NULL; column++)
    assert_described ("events.md", column->name);
}

static void
test_events (void)
{
  for (int kind = 0; kind < HV_EVENT_KIND_COUNT; kind++)
    assert_described ("events.md", hv_event_names[kind].key);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/formats/manual/describes-every-column", test_columns);
  g_test_add_func ("/formats/manual/describes-every-kind-of-event", test_events);
  return g_test_run ();
}
