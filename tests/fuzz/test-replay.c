/* The fuzzer's targets, without the fuzzer. */
#include "fuzz/targets.h"
#include "helpers/helpers.h"

#define FINDINGS "tests/fuzz/findings"
#define MOST_MUTATIONS 50

static void
test_seeds (gconstpointer data)
{
  enter_scratch ();

  const FuzzTarget *target = data;
  g_autoptr (GPtrArray) seeds = list_seeds (target);

  for (guint i = 0; i < seeds->len; i++)
    if (!target->try_input (seeds->pdata[i]))
      g_test_fail_printf ("seed %u is refused", i);
}

/* A mutator whose every result is refused would test only the refusals. */
static void
test_mutations (gconstpointer data)
{
  enter_scratch ();

  const FuzzTarget *target = data;
  g_autoptr (GPtrArray) seeds = list_seeds (target);
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);

  for (guint i = 0; i < MOST_MUTATIONS; i++)
    {
      g_autoptr (GBytes) changed = target->mutate (seeds->pdata[i % seeds->len], rand);

      if (changed != NULL && target->try_input (changed))
        return;
    }
  g_test_fail ();
}

static const FuzzTarget *
find_target (const char *finding)
{
  for (const FuzzTarget *const *each = fuzz_targets; *each != NULL; each++)
    if (g_str_has_prefix (finding, (*each)->name) && finding[strlen ((*each)->name)] == '-')
      return *each;
  g_error ("%s does not begin with the name of a target", finding);
}

static void
test_finding (gconstpointer name)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GFile) file = g_file_new_build_filename (SOURCE_ROOT, FINDINGS, name, NULL);
  g_autoptr (GBytes) input = g_file_load_bytes (file, NULL, NULL, &error);

  g_assert_no_error (error);
  enter_scratch ();
  g_assert_cmpint (find_target (name)->try_input (input), ==, g_str_has_suffix (name, ".accepted"));
}

static void
add_test (const FuzzTarget *target, const char *promise, GTestDataFunc test)
{
  g_autofree char *path = g_strdup_printf ("/fuzz/%s/%s", target->name, promise);

  g_test_add_data_func (path, target, test);
}

int
main (int argc, char **argv)
{
  g_autoptr (GDir) findings = g_dir_open (SOURCE_ROOT "/" FINDINGS, 0, NULL);

  g_test_init (&argc, &argv, NULL);
  for (const FuzzTarget *const *each = fuzz_targets; *each != NULL; each++)
    {
      add_test (*each, "its-seeds-are-accepted", test_seeds);
      if ((*each)->mutate != NULL)
        add_test (*each, "mutations-get-past-the-reader", test_mutations);
    }
  for (const char *name; (name = g_dir_read_name (findings)) != NULL;)
    {
      g_autofree char *path = g_strconcat ("/fuzz/findings/", name, NULL);

      g_test_add_data_func_full (path, g_strdup (name), test_finding, g_free);
    }
  return g_test_run ();
}
