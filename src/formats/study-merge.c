#include "config.h"

#include "formats/study-merge.h"

#include "formats/error.h"
#include "formats/queue-file.h"
#include "formats/study-kind.h"
#include "study/changes.h"
#include "study/shard.h"

#include <glib/gi18n-lib.h>

typedef struct
{
  HvStudy **studies;
  const char *const *names;
  guint count;
  GPtrArray *faults;
} Merge;

#define ADD_FAULT(merge, ...) g_ptr_array_add ((merge)->faults, g_strdup_printf (__VA_ARGS__))

static GPtrArray *
new_strings (void)
{
  return g_ptr_array_new_null_terminated (1, g_free, TRUE);
}

static void
note (GPtrArray *differences, gboolean differs, const char *what)
{
  if (differs)
    g_ptr_array_add (differences, g_strdup (what));
}

static void
compare_scenarios (GPtrArray *differences, HvScenario *a, HvScenario *b)
{
  HvScenario *pair[] = { a, b };
  g_autoptr (GArray) keys = hv_scenarios_list_changes (pair, 2);
  int32_t seed = hv_scenario_get_params (a)->general.seed;
  g_autoptr (HvScenario) reseeded = hv_scenario_with_value (b, HV_KEY (general.seed), seed);
  char name[HV_KEY_NAME_SIZE];

  note (differences, seed != hv_scenario_get_params (b)->general.seed, _ ("seed"));
  if (hv_scenario_equal (a, reseeded))
    return;
  note (differences, TRUE, _ ("scenario"));
  for (guint i = 0; i < keys->len; i++)
    {
      HvKey key = g_array_index (keys, HvKey, i);

      note (differences, key != HV_KEY (general.seed), hv_key_name (key, name));
    }
  for (int side = 0; side < HV_SIDE_COUNT; side++)
    note (differences, !hv_scenarios_share_queue (pair, 2, side), hv_queue_name (side));
}

static void
compare_settings (GPtrArray *differences, const HvStudy *a, const HvStudy *b)
{
  const HvStudySettings *ours = hv_study_get_settings (a), *theirs = hv_study_get_settings (b);
  const HvShard *our_part = hv_study_get_shard (a), *their_part = hv_study_get_shard (b);

  note (differences, our_part->count != their_part->count, _ ("number of shards"));
  note (differences, our_part->whole_runs != their_part->whole_runs, "--runs");
  note (differences, ours->is_anytime != theirs->is_anytime, "--anytime");
  note (differences, ours->tolerance != theirs->tolerance, "--tolerance");
  note (differences, ours->metric != theirs->metric, "--metric");
  note (differences, ours->margin != theirs->margin, "--margin");
}

static char *
spell_design (const HvStudy *study)
{
  const HvStudyMember *design = &hv_study_get_format (study)->design;
  HvJsonWriter *writer = hv_json_writer_new ();
  guint count;
  const HvKey *keys = hv_study_get_varied_keys (study, &count);

  hv_json_begin_object (writer, NULL, HV_JSON_FLAT);
  for (guint i = 0; i < count; i++)
    hv_json_put_integer (writer, "key", keys[i]);
  if (design->put != NULL)
    design->put (writer, study);
  hv_json_end (writer);
  return hv_json_writer_finish (writer);
}

static gboolean
have_same_arms (const HvStudy *a, const HvStudy *b)
{
  if (hv_study_count_arms (a) != hv_study_count_arms (b))
    return FALSE;
  for (guint arm = 0; arm < hv_study_count_arms (a); arm++)
    {
      const HvArm *ours = hv_study_get_arm (a, arm), *theirs = hv_study_get_arm (b, arm);

      if (!hv_scenario_equal (hv_arm_get_scenario (ours), hv_arm_get_scenario (theirs))
          || !g_str_equal (hv_arm_get_name (ours), hv_arm_get_name (theirs))
          || hv_arm_get_plan (ours)->fork_step != hv_arm_get_plan (theirs)->fork_step)
        return FALSE;
    }
  return TRUE;
}

/* A kind may settle its design and arms only as it starts to run. */
static gboolean
is_settled (const HvStudy *study)
{
  return hv_study_count_battles (study) > 0;
}

static gboolean
have_same_design (const HvStudy *a, const HvStudy *b)
{
  g_autofree char *ours = spell_design (a), *theirs = spell_design (b);

  return g_str_equal (ours, theirs) && have_same_arms (a, b);
}

/* NULL if nothing differs. */
static char *
list_differences (const HvStudy *a, const HvStudy *b)
{
  g_autoptr (GPtrArray) differences = new_strings ();

  note (differences, hv_study_get_kind (a) != hv_study_get_kind (b), _ ("kind of study"));
  note (differences,
        !g_str_equal (hv_study_get_engine_version (a), hv_study_get_engine_version (b)),
        _ ("engine"));
  compare_scenarios (differences, hv_study_get_scenario (a), hv_study_get_scenario (b));

  /* Those would make the arms differ too. */
  if (differences->len == 0 && is_settled (a) && is_settled (b))
    note (differences, !have_same_design (a, b), _ ("design or arms"));
  compare_settings (differences, a, b);
  return differences->len > 0 ? g_strjoinv (C_ ("list", ", "), (char **) differences->pdata) : NULL;
}

/* The shard with which the others must agree; HV_NONE if there is none. */
static int
choose_model (const Merge *merge)
{
  int model = HV_NONE;

  for (guint i = 0; i < merge->count; i++)
    if (hv_study_get_shard (merge->studies[i]) != NULL
        && (model == HV_NONE
            || (!is_settled (merge->studies[model]) && is_settled (merge->studies[i]))))
      model = (int) i;
  return model;
}

/* `holders` has, for each shard, the place of the study that is it, plus 1. */
static void
admit (const Merge *merge, guint place, int model, guint *holders)
{
  const HvStudy *study = merge->studies[place];
  const HvShard *shard = hv_study_get_shard (study);
  const char *name = merge->names[place];

  if (shard == NULL)
    {
      ADD_FAULT (merge, _ ("%s is a whole study, not a shard"), name);
      return;
    }

  g_autofree char *differences = list_differences (merge->studies[model], study);

  if (differences != NULL)
    ADD_FAULT (merge, _ ("%s differs from %s in: %s"), name, merge->names[model], differences);
  else if (holders[shard->index] > 0)
    ADD_FAULT (merge, _ ("shard %u is given twice: %s and %s"), shard->index,
               merge->names[holders[shard->index] - 1], name);
  else
    holders[shard->index] = place + 1;
  if (hv_study_get_status (study) == HV_STUDY_PARTIAL)
    ADD_FAULT (merge, _ ("%s is unfinished; finish it with halden-cli resume"), name);
}

static void
name_missing (const Merge *merge, const guint *holders, guint count)
{
  g_autoptr (GString) list = g_string_new (NULL);
  guint missing = 0;

  for (guint first = 0, end; first < count; first = end + 1)
    {
      for (end = first; end < count && holders[end] == 0; end++)
        missing++;
      if (end > first)
        g_string_append_printf (list, "%s%u", list->len > 0 ? C_ ("list", ", ") : "", first);
      if (end > first + 1)
        g_string_append_printf (list, "-%u", end - 1);
    }
  if (missing > 0)
    ADD_FAULT (merge,
               ngettext ("shard %s of %u is missing", "shards %s of %u are missing", missing),
               list->str, count);
}

HvStudy *
hv_studies_merge (HvStudy **studies, const char *const *names, guint count, GError **error)
{
  g_autoptr (GPtrArray) faults = new_strings ();
  const Merge merge = { studies, names, count, faults };
  int model = choose_model (&merge);
  guint total = model != HV_NONE ? hv_study_get_shard (studies[model])->count : 0;
  g_autofree guint *holders = g_new0 (guint, total + 1);

  for (guint place = 0; place < count; place++)
    admit (&merge, place, model, holders);
  name_missing (&merge, holders, total);
  if (faults->len > 0)
    {
      g_autofree char *lines = g_strjoinv ("\n", (char **) faults->pdata);

      g_set_error_literal (error, HV_FORMAT_ERROR, HV_FORMAT_ERROR_INVALID, lines);
      return NULL;
    }

  g_autofree HvStudy **ordered = g_new (HvStudy *, total + 1);

  for (guint i = 0; i < total; i++)
    ordered[i] = g_steal_pointer (&studies[holders[i] - 1]);
  return hv_shards_join (ordered, total);
}
