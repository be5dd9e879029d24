#include "engine/promise.h"

typedef struct
{
  const char *topic, *name;
  PromiseTest test;
} Promise;

static Promise promises[512];
static int promise_count;

void
promise_add (const char *topic, const char *name, PromiseTest test)
{
  g_assert_cmpint (promise_count, <, HV_COUNT_OF (promises));
  promises[promise_count++] = (Promise){ topic, name, test };
}

static void
run_promise (const void *promise)
{
  g_autoptr (Stage) stage = stage_new ();

  ((const Promise *) promise)->test (stage);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  for (const Promise *promise = promises; promise < promises + promise_count; promise++)
    {
      g_autofree char *path = g_strdup_printf ("/engine/%s/%s", promise->topic, promise->name);

      g_test_add_data_func (g_strdelimit (path, "_", '-'), promise, run_promise);
    }
  return g_test_run ();
}
