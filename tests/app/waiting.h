/* Running the main loop inside a test. */
#pragma once

#include <glib.h>

#define HV_TEST_PATIENCE (60 * G_TIME_SPAN_SECOND)

/* Runs the main loop until the condition holds; the test fails if it never does. */
#define HV_WAIT_UNTIL(condition)                                                                   \
  for (gint64 deadline = g_get_monotonic_time () + HV_TEST_PATIENCE; !(condition);)                \
  hv_test_iterate (deadline, G_STRLOC ": " #condition)

static inline void
hv_test_iterate (gint64 deadline, const char *awaited)
{
  if (g_get_monotonic_time () > deadline)
    g_error ("Gave up waiting at %s", awaited);
  if (!g_main_context_iteration (NULL, FALSE))
    g_usleep (500);
}

/* Only for showing that something does not happen. */
static inline void
hv_test_idle_for (int milliseconds)
{
  gint64 end = g_get_monotonic_time () + milliseconds * G_TIME_SPAN_MILLISECOND;

  HV_WAIT_UNTIL (g_get_monotonic_time () >= end);
}
