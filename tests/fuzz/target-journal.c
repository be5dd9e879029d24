#include "formats/journal.h"
#include "formats/study-file.h"
#include "fuzz/mutate-json.h"
#include "fuzz/targets.h"

#include <string.h>

#define STUDY "input" HV_STUDY_SUFFIX
#define WRAPPER "{\"line\":"

/* The study whose runs the seed holds. */
static const HvStudy *
get_study (void)
{
  static HvStudy *study;
  g_autoptr (GFile) file =
      g_file_new_for_path (SOURCE_ROOT "/tests/formats/samples/version-1-batch.study.json");

  if (study == NULL)
    study = hv_study_load (file, NULL, NULL);
  return study;
}

static void
check_same_run (HvJournal *first, HvJournal *second, gsize run)
{
  g_autoptr (HvRun) a = hv_journal_recall (first, get_study (), 0, run);
  g_autoptr (HvRun) b = hv_journal_recall (second, get_study (), 0, run);

  g_assert_true ((a == NULL) == (b == NULL));
  for (int metric = 0; a != NULL && metric < HV_METRIC_COUNT; metric++)
    g_assert_cmpint (hv_run_get_raw (a, metric), ==, hv_run_get_raw (b, metric));
}

/* A damaged journal is not refused: it gives the runs before the damage. */
static gboolean
try_journal (GBytes *input)
{
  g_autoptr (GFile) file = g_file_new_for_path (STUDY);
  g_autoptr (HvJournal) journal = hv_journal_new ();
  g_autoptr (HvJournal) again = hv_journal_new ();

  g_object_unref (put_in_file (STUDY HV_JOURNAL_SUFFIX, input));
  hv_journal_read (journal, file);
  if (hv_journal_is_empty (journal))
    return FALSE;

  g_assert_true (hv_journal_write (journal, file, NULL));
  hv_journal_read (again, file);
  g_assert_false (hv_journal_is_empty (again));
  for (gsize run = 0; run < hv_study_count_battles (get_study ()); run++)
    check_same_run (journal, again, run);
  return TRUE;
}

static void
add_journal (GPtrArray *seeds)
{
  const HvArm *arm = hv_study_get_arm (get_study (), 0);
  g_autoptr (GFile) file = g_file_new_for_path (STUDY);
  g_autoptr (GFile) written = g_file_new_for_path (STUDY HV_JOURNAL_SUFFIX);
  g_autoptr (HvJournal) journal = hv_journal_new ();

  for (gsize run = 0; run < hv_arm_count_runs (arm); run++)
    hv_journal_keep (journal, get_study (), 0, run, hv_arm_get_run (arm, run));
  g_assert_true (hv_journal_write (journal, file, NULL));
  g_ptr_array_add (seeds, g_file_load_bytes (written, NULL, NULL, NULL));
}

/* Each line is JSON, but only an object can be mutated. */
static GBytes *
mutate_line (GBytes *input, GRand *rand)
{
  g_autofree char *text = g_strndup (g_bytes_get_data (input, NULL), g_bytes_get_size (input));

  if (text == NULL || *text == '\0')
    return NULL;

  g_auto (GStrv) lines = g_strsplit (text, "\n", -1);
  char **line = &lines[draw_below (rand, g_strv_length (lines))];
  g_autoptr (GBytes) wrapped = take_text (g_strconcat (WRAPPER, *line, "}", NULL));
  g_autoptr (GBytes) changed = mutate_json (wrapped, rand);

  if (changed == NULL || g_bytes_get_size (changed) <= strlen (WRAPPER))
    return NULL;
  g_free (*line);
  *line = g_strndup ((const char *) g_bytes_get_data (changed, NULL) + strlen (WRAPPER),
                     g_bytes_get_size (changed) - strlen (WRAPPER "}"));
  return take_text (g_strjoinv ("\n", lines));
}

const FuzzTarget journal_target = { "journal", try_journal, add_journal, mutate_line, TRUE };
