#include "fuzz/mutate-study.h"

#include "formats/study-file.h"
#include "fuzz/mutate-json.h"
#include "fuzz/targets.h"

#include <json-glib/json-glib.h>

#define MOST_RUNS 60 /* in all */

/* A row begins with its arm, run and seed. */
#define LEADING_COLUMNS 3

static JsonArray *
new_row (JsonArray *model, const HvStudy *study, guint arm, gsize run)
{
  const HvArm *runs = hv_study_get_arm (study, arm);
  JsonArray *row = json_array_new ();

  json_array_add_int_element (row, arm);
  json_array_add_int_element (row, (gint64) (hv_arm_get_plan (runs)->first_run + run));
  json_array_add_int_element (row, hv_arm_get_seed (runs, run));
  for (guint column = LEADING_COLUMNS; column < json_array_get_length (model); column++)
    json_array_add_element (row, json_array_dup_element (model, column));
  return row;
}

/* Every arm has as many, or the later ones have fewer, or each has about what it had. */
static gsize
draw_count (const HvStudy *study, guint arm, gsize common, guint first_short, GRand *rand)
{
  const gsize had = hv_arm_count_runs (hv_study_get_arm (study, arm));

  if (common > 0)
    return arm < first_short ? common : common - 1;
  return arm < first_short ? had : (gsize) draw_below (rand, had + 2);
}

static void
deal_runs (JsonObject *file, const HvStudy *study, GRand *rand)
{
  JsonArray *arms = json_object_get_array_member (file, "arms");
  JsonArray *old = json_object_get_array_member (file, "runs"), *rows = json_array_new ();
  const guint count = hv_study_count_arms (study);
  const guint first_short = one_in (rand, 2) ? count : (guint) draw_below (rand, count);
  const gsize common = one_in (rand, 2) ? 0 : draw_below (rand, MOST_RUNS / count + 2);
  const guint models = 1 + draw_below (rand, json_array_get_length (old));

  for (guint arm = 0; arm < count; arm++)
    {
      const gsize runs = draw_count (study, arm, common, first_short, rand);

      json_object_set_int_member (json_array_get_object_element (arms, arm), "runs", (gint64) runs);
      for (gsize run = 0; run < runs; run++)
        json_array_add_array_element (
            rows, new_row (json_array_get_array_element (old, draw_below (rand, models)), study,
                           arm, run));
    }
  json_object_set_array_member (file, "runs", rows);
  if (common > hv_study_get_settings (study)->runs)
    json_object_set_int_member (json_object_get_object_member (file, "settings"), "runs",
                                (gint64) common + draw_below (rand, 2));
  if (first_short > 0 && one_in (rand, 2))
    for (guint arm = count - 1; arm >= first_short; arm--)
      if (json_object_get_int_member (json_array_get_object_element (arms, arm), "runs") == 0)
        json_array_remove_element (arms, arm);
}

GBytes *
mutate_study (GBytes *input, GRand *rand)
{
  if (!one_in (rand, 5))
    return mutate_json (input, rand);

  g_autoptr (GFile) file = put_in_file ("mutated" HV_STUDY_SUFFIX, input);
  g_autoptr (HvStudy) study = hv_study_load (file, NULL, NULL);
  g_autoptr (JsonParser) parser = json_parser_new ();

  if (study == NULL || hv_study_count_battles (study) == 0)
    return mutate_json (input, rand);

  /* Saved again, it is strict JSON with every member in its usual place. */
  g_assert_true (hv_study_save (study, file, NULL));
  g_assert_true (json_parser_load_from_file (parser, g_file_peek_path (file), NULL));
  deal_runs (json_node_get_object (json_parser_get_root (parser)), study, rand);
  return take_text (json_to_string (json_parser_get_root (parser), FALSE));
}
