/* JSON Lines: a header with the layout of a study's rows, and then ["FINGERPRINT",ROW] for each. */
#include "formats/journal.h"

#include "formats/json-read.h"
#include "formats/study-runs.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gstdio.h>
#include <string.h>
#include <unistd.h>

#define FORMAT "halden-journal"
#define VERSION 1

#define FINGERPRINT_SIZE 17

/* A write survives the death of the process at once, but a power cut only after this. */
#define SYNC_INTERVAL_US (5 * (gint64) G_USEC_PER_SEC)

typedef struct
{
  gint64 key; /* first, for g_int64_hash () */
  HvRunRef place;
  char fingerprint[FINGERPRINT_SIZE];
  HvRun *run;
} Entry;

struct HvJournal
{
  GHashTable *entries;
  GPtrArray *fingerprints; /* by arm; NULL until needed */
  int descriptor;          /* negative unless appending */
  gint64 sync_at;
};

static void
entry_free (gpointer entry)
{
  hv_run_free (((Entry *) entry)->run);
  g_free (entry);
}

HvJournal *
hv_journal_new (void)
{
  HvJournal *self = g_new0 (HvJournal, 1);

  self->entries = g_hash_table_new_full (g_int64_hash, g_int64_equal, entry_free, NULL);
  self->fingerprints = g_ptr_array_new_with_free_func (g_free);
  self->descriptor = -1;
  return self;
}

static void
stop_appending (HvJournal *self)
{
  if (self->descriptor >= 0)
    close (self->descriptor);
  self->descriptor = -1;
}

void
hv_journal_free (HvJournal *self)
{
  stop_appending (self);
  g_hash_table_unref (self->entries);
  g_ptr_array_unref (self->fingerprints);
  g_free (self);
}

static GFile *
locate (GFile *file)
{
  g_autofree char *path = g_strconcat (g_file_peek_path (file), HV_JOURNAL_SUFFIX, NULL);

  return g_file_new_for_path (path);
}

static gint64
key_of (HvRunRef place)
{
  return (gint64) place.arm * HV_MAX_RUNS + place.run;
}

/* Takes the run. */
static const Entry *
add_entry (HvJournal *self, HvRunRef place, const char *fingerprint, HvRun *run)
{
  Entry *entry = g_new (Entry, 1);

  *entry = (Entry){ .key = key_of (place), .place = place, .run = run };
  g_strlcpy (entry->fingerprint, fingerprint, sizeof entry->fingerprint);
  g_hash_table_add (self->entries, entry);
  return entry;
}

/* Of all that settles an arm's battles, but for their own seeds. */
static char *
take_fingerprint (const HvArm *arm)
{
  const HvScenario *scenario = hv_arm_get_scenario (arm);
  const HvMapSpec *map = hv_shared_map_get_spec (hv_scenario_get_map (scenario));
  const int32_t fork[] = { hv_arm_get_plan (arm)->fork_step, hv_arm_get_plan (arm)->seed };
  g_autoptr (GChecksum) sum = g_checksum_new (G_CHECKSUM_MD5);

  g_checksum_update (sum, (const guchar *) HV_ENGINE_VERSION, sizeof HV_ENGINE_VERSION);
  g_checksum_update (sum, (const guchar *) hv_scenario_get_params (scenario), sizeof (HvParams));
  g_checksum_update (sum, (const guchar *) hv_scenario_get_units (scenario), sizeof (HvUnitTable));
  g_checksum_update (sum, (const guchar *) map, sizeof *map);
  g_checksum_update (sum, (const guchar *) fork, sizeof fork);
  return g_strndup (g_checksum_get_string (sum), FINGERPRINT_SIZE - 1);
}

static const char *
get_fingerprint (HvJournal *self, const HvStudy *study, guint arm)
{
  if (arm >= self->fingerprints->len)
    g_ptr_array_set_size (self->fingerprints, (int) arm + 1);
  if (self->fingerprints->pdata[arm] == NULL)
    self->fingerprints->pdata[arm] = take_fingerprint (hv_study_get_arm (study, arm));
  return self->fingerprints->pdata[arm];
}

static gboolean
read_entry (HvJournal *self, HvJsonScan *scan, const HvRunLayout *layout)
{
  char fingerprint[HV_JSON_WORD_SIZE];
  HvRunRef place;

  if (!hv_json_scan_item (scan, 0) || !hv_json_scan_word (scan, fingerprint)
      || !hv_json_scan_item (scan, 1))
    return FALSE;

  HvRun *run = hv_study_row_read (scan, layout, &place);

  if (run != NULL)
    add_entry (self, place, fingerprint, run);
  return run != NULL && !hv_json_scan_item (scan, 2);
}

void
hv_journal_read (HvJournal *self, GFile *file)
{
  g_autoptr (GFile) own = locate (file);
  g_autoptr (HvFaults) faults = hv_faults_new ("");
  g_autoptr (HvJsonScan) scan =
      hv_file_has_format (own, FORMAT, NULL) ? hv_json_scan_open (own, faults, NULL, NULL) : NULL;
  g_autoptr (HvJson) header = scan != NULL ? hv_json_scan_tree (scan, NULL) : NULL;

  if (header == NULL || !hv_json_check_format (header, FORMAT, VERSION))
    return;

  g_autofree HvRunLayout *layout = hv_run_layout_read (header, FALSE);

  while (hv_json_scan_is_sound (scan) && read_entry (self, scan, layout))
    continue;
}

static char *
spell_entry (const Entry *entry)
{
  g_autoptr (GString) row = g_string_new (NULL);

  hv_study_row_spell (row, entry->place.arm, entry->place.run, entry->run);
  return g_strdup_printf ("[\"%s\",%s]\n", entry->fingerprint, row->str);
}

static void
write_journal (gconstpointer journal, HvOutput *output)
{
  HvJsonWriter *writer = hv_json_writer_new ();
  GHashTableIter iter;
  gpointer entry;

  hv_json_begin_object (writer, NULL, HV_JSON_FLAT);
  hv_json_put_string (writer, "format", FORMAT);
  hv_json_put_integer (writer, "version", VERSION);
  hv_study_layout_write (writer);
  hv_json_end (writer);

  g_autofree char *header = hv_json_writer_finish (writer);

  hv_output_write (output, header);
  g_hash_table_iter_init (&iter, ((const HvJournal *) journal)->entries);
  while (g_hash_table_iter_next (&iter, &entry, NULL))
    {
      g_autofree char *line = spell_entry (entry);

      hv_output_write (output, line);
    }
}

gboolean
hv_journal_write (HvJournal *self, GFile *file, GError **error)
{
  g_autoptr (GFile) own = locate (file);

  stop_appending (self);
  if (!hv_output_save (own, write_journal, self, error))
    return FALSE;
  self->descriptor = g_open (g_file_peek_path (own), O_WRONLY | O_APPEND | O_CLOEXEC, 0);
  self->sync_at = g_get_monotonic_time () + SYNC_INTERVAL_US;
  return TRUE;
}

gboolean
hv_journal_is_appending (const HvJournal *self)
{
  return self->descriptor >= 0;
}

gboolean
hv_journal_is_empty (const HvJournal *self)
{
  return g_hash_table_size (self->entries) == 0;
}

HvRun *
hv_journal_recall (HvJournal *self, const HvStudy *study, guint arm, gsize run)
{
  const HvArm *wanted = hv_study_get_arm (study, arm);
  const HvSharedMap *map = hv_scenario_get_map (hv_arm_get_scenario (wanted));
  const gint64 key = key_of ((HvRunRef){ arm, (guint) run });
  const Entry *entry = g_hash_table_lookup (self->entries, &key);
  guint crossings;

  if (entry == NULL || hv_run_get_seed (entry->run) != hv_arm_get_seed (wanted, run)
      || !g_str_equal (entry->fingerprint, get_fingerprint (self, study, arm)))
    return NULL;
  hv_run_get_crossings (entry->run, &crossings);
  return (int) crossings == hv_shared_map_get_spec (map)->crossing_count ? hv_run_copy (entry->run)
                                                                         : NULL;
}

static gboolean
append (HvJournal *self, const Entry *entry)
{
  g_autofree char *line = spell_entry (entry);
  gint64 now = g_get_monotonic_time ();

  if (write (self->descriptor, line, strlen (line)) != (gssize) strlen (line))
    return FALSE;
  if (now < self->sync_at)
    return TRUE;
  self->sync_at = now + SYNC_INTERVAL_US;
  return fdatasync (self->descriptor) == 0 || errno == EINVAL;
}

void
hv_journal_keep (HvJournal *self, const HvStudy *study, guint arm, gsize run, const HvRun *result)
{
  const Entry *entry = add_entry (self, (HvRunRef){ arm, (guint) run },
                                  get_fingerprint (self, study, arm), hv_run_copy (result));

  if (hv_journal_is_appending (self) && !append (self, entry))
    stop_appending (self);
}

static gboolean
is_in_study (gpointer entry, G_GNUC_UNUSED gpointer value, gpointer study)
{
  HvRunRef place = ((const Entry *) entry)->place;

  return place.arm < hv_study_count_arms (study)
         && place.run < hv_arm_count_runs (hv_study_get_arm (study, place.arm));
}

void
hv_journal_forget (HvJournal *self, const HvStudy *snapshot)
{
  g_hash_table_foreach_remove (self->entries, is_in_study, (gpointer) snapshot);
}

void
hv_journal_delete (GFile *file)
{
  g_autoptr (GFile) own = locate (file);

  g_file_delete (own, NULL, NULL);
}
