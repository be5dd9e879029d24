#include "config.h"

#include "formats/verification.h"

#include "formats/decimal.h"
#include "formats/run-row.h"
#include "formats/study-kind.h"
#include "formats/words.h"

#include <glib/gi18n-lib.h>

char *
hv_verification_warn (const HvStudy *study)
{
  if (hv_study_is_replayable (study))
    return NULL;

  g_autofree char *version = hv_word_excerpt (hv_study_get_engine_version (study));

  return g_strdup_printf (_ ("The study was fought by engine %s and this is engine %s, so its "
                             "battles are likely to differ."),
                          version, HV_ENGINE_VERSION);
}

/* NULL if it is the only one. */
static char *
name_arm (const HvVerification *self, const HvStudy *study)
{
  const HvStudyFormat *format = hv_study_get_format (study);

  return format->name_arm != NULL ? format->name_arm (study, self->arm) : NULL;
}

static gsize
number_run (const HvVerification *self, const HvStudy *study)
{
  return hv_arm_get_plan (hv_study_get_arm (study, self->arm))->first_run + self->run;
}

static char *
spell_value (int metric, int64_t value)
{
  char hash[HV_HASH_TEXT_SIZE], number[HV_DECIMAL_SIZE];
  HvRunCell cell = hv_run_cell_make (&hv_run_row_get_columns ()[metric], value, hash);

  if (cell.is_number)
    return g_strdup (hv_decimal_format (value, cell.decimals, number));
  return g_strdup (cell.text != NULL ? cell.text : _ ("never"));
}

static void
append_difference (GString *text, const HvVerification *self, const HvStudy *study)
{
  g_autofree char *arm = name_arm (self, study);

  if (arm != NULL)
    g_string_append_printf (text,
                            _ ("Run %zu of arm %s (seed %d) is the first that differs, in %s."),
                            number_run (self, study), arm, self->seed, self->column);
  else
    g_string_append_printf (text, _ ("Run %zu (seed %d) is the first that differs, in %s."),
                            number_run (self, study), self->seed, self->column);
  if (self->metric == HV_NONE)
    return;

  g_autofree char *stored = spell_value (self->metric, self->stored);
  g_autofree char *found = spell_value (self->metric, self->found);

  g_string_append_printf (g_string_append_c (text, ' '),
                          _ ("The study has %s, and fighting it again gives %s."), stored, found);
}

char *
hv_verification_describe (const HvVerification *self, const HvStudy *study)
{
  GString *text = g_string_new (NULL);

  if (self->outcome == HV_VERIFY_DIFFERENT)
    append_difference (text, self, study);
  else if (self->outcome == HV_VERIFY_STOPPED)
    g_string_printf (text,
                     ngettext ("Stopped after %zu of %zu battle, with no difference so far.",
                               "Stopped after %zu of %zu battles, with no difference so far.",
                               self->total),
                     self->matched, self->total);
  else if (self->total == 0)
    g_string_assign (text, _ ("The study has no battles to fight again."));
  else
    g_string_printf (text,
                     ngettext ("Verified: %zu battle was fought again, with the same results.",
                               "Verified: %zu battles were fought again, with the same results.",
                               self->total),
                     self->total);
  if (self->unmeasured > 0)
    g_string_append_printf (
        g_string_append_c (text, ' '),
        ngettext ("The study has no values for %u column, which was not compared.",
                  "The study has no values for %u columns, which were not compared.",
                  self->unmeasured),
        self->unmeasured);
  return g_string_free (text, FALSE);
}

static void
put_difference (HvJsonWriter *writer, const HvVerification *self, const HvStudy *study)
{
  g_autofree char *arm = name_arm (self, study);

  hv_json_begin_object (writer, "first_difference", HV_JSON_TALL);
  hv_json_put_string (writer, "arm", arm);
  hv_json_put_integer (writer, "run", (int64_t) number_run (self, study));
  hv_json_put_integer (writer, "seed", self->seed);
  hv_json_put_string (writer, "column", self->column);
  if (self->metric != HV_NONE)
    {
      hv_json_put_metric (writer, "stored", self->metric, self->stored);
      hv_json_put_metric (writer, "found", self->metric, self->found);
    }
  hv_json_end (writer);
}

char *
hv_verification_to_json (const HvVerification *self, const HvStudy *study)
{
  static const char *const outcomes[] = {
    [HV_VERIFY_SAME] = "same",
    [HV_VERIFY_DIFFERENT] = "different",
    [HV_VERIFY_STOPPED] = "stopped",
  };
  HvJsonWriter *writer = hv_json_writer_new ();

  hv_json_begin_object (writer, NULL, HV_JSON_TALL);
  hv_json_put_string (writer, "outcome", outcomes[self->outcome]);
  hv_json_put_string (writer, "engine_version", HV_ENGINE_VERSION);
  hv_json_put_string (writer, "study_engine_version", hv_study_get_engine_version (study));
  hv_json_put_integer (writer, "battles", (int64_t) self->total);
  hv_json_put_integer (writer, "matched", (int64_t) self->matched);
  hv_json_put_integer (writer, "columns_not_compared", self->unmeasured);
  if (self->outcome == HV_VERIFY_DIFFERENT)
    put_difference (writer, self, study);
  else
    hv_json_put_string (writer, "first_difference", NULL);
  hv_json_end (writer);
  return hv_json_writer_finish (writer);
}
