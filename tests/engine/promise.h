/* Declares the engine's tests. Each gets a fresh stage, and its path comes from its name and from
 * the TOPIC that its file defines. */
#pragma once

#include "engine/stage.h"

typedef void (*PromiseTest) (Stage *stage);

void promise_add (const char *topic, const char *name, PromiseTest test);

#define PROMISE(name)                                                                              \
  static void name (Stage *stage);                                                                 \
  __attribute__ ((constructor)) static void add_##name (void)                                      \
  {                                                                                                \
    promise_add (TOPIC, #name, name);                                                              \
  }                                                                                                \
  static void name (G_GNUC_UNUSED Stage *stage)

#define assert_near(value, expected, margin)                                                       \
  g_assert_cmpfloat_with_epsilon ((double) (value), (double) (expected), (double) (margin) + 1e-6)

/* For what the engine looks at only every few steps: no earlier than due, and hardly later. */
#define assert_comes_at(step, due)                                                                 \
  G_STMT_START                                                                                     \
  {                                                                                                \
    int came_at = (step), due_at = (due);                                                          \
    g_assert_cmpint (came_at, >=, due_at);                                                         \
    g_assert_cmpint (came_at, <=, due_at + 2 * HV_REVIEW_PERIOD);                                  \
  }                                                                                                \
  G_STMT_END

#define assert_comes(stage, kind, seconds)                                                         \
  g_assert_cmpint (stage_await (stage, kind, HV_SECONDS (seconds)).step, !=, HV_NONE)

#define assert_never_comes(stage, kind, seconds)                                                   \
  g_assert_cmpint (stage_await (stage, kind, HV_SECONDS (seconds)).step, ==, HV_NONE)
