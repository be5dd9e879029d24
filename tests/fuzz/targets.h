/* What `./dev fuzz` tries. help/reference/fuzzing.md describes each target. A target aborts if a
 * promise is broken, and may leave files in the working folder. */
#pragma once

#include <gio/gio.h>

typedef struct
{
  const char *name;

  /* Whether the input was accepted. */
  gboolean (*try_input) (GBytes *input);

  /* Appends GBytes, all of which are accepted. */
  void (*add_seeds) (GPtrArray *seeds);

  /* A change that keeps the input's form, so that it gets past the parser. NULL if the input has no
   * such form. A target of plain text has no such function. */
  GBytes *(*mutate) (GBytes *input, GRand *rand);

  /* Whether libFuzzer is also to change bytes at random. */
  gboolean takes_noise;
} FuzzTarget;

extern const FuzzTarget scenario_target, map_target, study_target, variants_target, heights_target,
    odds_target, ruleset_target, typed_target, engine_target, journal_target;

/* Ends with NULL. */
extern const FuzzTarget *const fuzz_targets[];

GPtrArray *list_seeds (const FuzzTarget *target);

/* `folder` is from the top of the source tree. It must have such files. */
void add_files (GPtrArray *inputs, const char *folder, const char *suffix);
void add_text (GPtrArray *inputs, const char *text);

/* Takes the text. */
GBytes *take_text (char *text);

/* For the readers that need a file. */
GFile *put_in_file (const char *name, GBytes *input);

/* That there is an error, and one fit to show. Clears it. */
void check_refusal (GError **error);

/* That there is an error exactly if it was refused. Returns `is_accepted`. */
static inline gboolean
check_verdict (gboolean is_accepted, GError **error)
{
  if (!is_accepted)
    check_refusal (error);
  g_assert_no_error (*error);
  return is_accepted;
}

/* These take the text. The first allows NULL. */
void check_text (char *text);
void check_json (char *text);

static inline int
draw_below (GRand *rand, gsize count)
{
  return g_rand_int_range (rand, 0, (gint32) count);
}

static inline gboolean
one_in (GRand *rand, int count)
{
  return draw_below (rand, count) == 0;
}

#define DRAW_FROM(rand, array) ((array)[draw_below ((rand), G_N_ELEMENTS (array))])
