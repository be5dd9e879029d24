#include "config.h"

#include "report/report-private.h"

#include "report/account-kind.h"
#include "report/odds-account.h"
#include "report/turning-words.h"
#include "study/playable.h"

#include <glib/gi18n.h>

static void
clear_part (gpointer data)
{
  HvReportPart *part = data;

  g_clear_pointer (&part->study, hv_study_unref);
  g_clear_pointer (&part->battle, hv_scenario_unref);
  g_clear_pointer (&part->odds, hv_odds_answer_unref);
}

HvReport *
hv_report_new (void)
{
  HvReport *self = g_atomic_rc_box_new0 (HvReport);

  self->parts = g_array_new (FALSE, FALSE, sizeof (HvReportPart));
  g_array_set_clear_func (self->parts, clear_part);
  self->pictures = g_ptr_array_new_with_free_func ((GDestroyNotify) hv_exhibit_unref);
  return self;
}

HvReport *
hv_report_new_for_exhibit (HvExhibit *exhibit)
{
  HvReport *self = hv_report_new ();

  self->lone_exhibit = hv_exhibit_ref (exhibit);
  return self;
}

HvReport *
hv_report_ref (HvReport *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
clear_report (gpointer data)
{
  HvReport *self = data;

  g_clear_pointer (&self->lone_exhibit, hv_exhibit_unref);
  g_ptr_array_unref (self->pictures);
  g_array_unref (self->parts);
  g_free (self->conclusion);
  g_free (self->question);
  g_free (self->title);
}

void
hv_report_unref (HvReport *self)
{
  g_atomic_rc_box_release_full (self, clear_report);
}

static void
replace_text (char **field, const char *text)
{
  g_autofree char *old = *field;

  *field = text != NULL ? g_strstrip (g_utf8_make_valid (text, -1)) : NULL;
}

void
hv_report_set_text (HvReport *self, HvStudyText text)
{
  replace_text (&self->title, text.title);
  replace_text (&self->question, text.question);
  replace_text (&self->conclusion, text.conclusion);
}

HvStudyText
hv_report_get_text (const HvReport *self)
{
  HvStudy *only = self->parts->len == 1 ? g_array_index (self->parts, HvReportPart, 0).study : NULL;
  HvStudyText own = only != NULL ? hv_study_get_text (only) : (HvStudyText){ "", "", "" };

  return (HvStudyText){ self->title != NULL ? self->title : own.title,
                        self->question != NULL ? self->question : own.question,
                        self->conclusion != NULL ? self->conclusion : own.conclusion };
}

void
hv_report_add_study (HvReport *self, HvStudy *study, const HvStudyView *view)
{
  HvReportPart part = { .study = hv_study_ref (study),
                        .view = view != NULL ? *view : HV_DEFAULT_STUDY_VIEW };

  g_array_append_val (self->parts, part);
}

void
hv_report_add_battle (HvReport *self, HvScenario *scenario)
{
  HvReportPart part = { .battle = hv_scenario_ref (scenario) };

  g_array_append_val (self->parts, part);
}

void
hv_report_add_odds (HvReport *self, HvOddsAnswer *answer, int32_t audit_seed)
{
  HvReportPart part = { .odds = hv_odds_answer_ref (answer), .audit_seed = audit_seed };

  g_array_append_val (self->parts, part);
}

void
hv_report_add_picture (HvReport *self, cairo_surface_t *image, const char *caption)
{
  g_autofree char *id = g_strdup_printf ("picture-%u", self->pictures->len + 1);
  HvExhibit *exhibit = hv_exhibit_new (HV_EXHIBIT_PICTURE, id, NULL);

  exhibit->picture = cairo_surface_reference (image);
  replace_text (&exhibit->caption, caption);
  g_ptr_array_add (self->pictures, exhibit);
}

char *
hv_report_name_battle (const HvScenario *scenario)
{
  const char *name = hv_account_name_scenario (scenario);
  int seed = hv_scenario_get_params (scenario)->general.seed;
  HvFork fork = hv_scenario_get_fork (scenario);
  g_autofree char *time = hv_word_step (fork.step);

  if (fork.step > 0)
    return g_strdup_printf (_ ("%s, seed %d, forked at %s to seed %d"), name, seed, time,
                            fork.seed);
  return g_strdup_printf (_ ("%s, seed %d"), name, seed);
}

char *
hv_report_part_title (const HvReportPart *part)
{
  if (part->odds != NULL)
    return hv_odds_title (hv_odds_answer_get_document (part->odds));
  return part->study != NULL ? hv_account_title (part->study)
                             : hv_report_name_battle (part->battle);
}

char *
hv_report_get_title (const HvReport *self)
{
  const char *own = hv_report_get_text (self).title;

  if (*own != '\0')
    return g_strdup (own);
  if (self->parts->len == 1)
    return hv_report_part_title (&g_array_index (self->parts, HvReportPart, 0));
  if (self->lone_exhibit != NULL && self->lone_exhibit->title != NULL)
    return g_strdup (self->lone_exhibit->title);
  return g_strdup (self->parts->len > 1 ? _ ("Summary of results") : _ ("Report"));
}

static void
note_engine (GPtrArray *versions, const HvStudy *study)
{
  const char *version = study != NULL ? hv_study_get_engine_version (study) : HV_ENGINE_VERSION;

  if (!g_ptr_array_find_with_equal_func (versions, version, g_str_equal, NULL))
    g_ptr_array_add (versions, (char *) version);
}

char *
hv_report_list_engines (const HvReport *self)
{
  g_autoptr (GPtrArray) versions = g_ptr_array_new_null_terminated (1, NULL, TRUE);

  for (guint i = 0; i < self->parts->len; i++)
    note_engine (versions, g_array_index (self->parts, HvReportPart, i).study);
  if (versions->len == 0)
    note_engine (versions, self->lone_exhibit != NULL ? self->lone_exhibit->study : NULL);
  return g_strjoinv (", ", (char **) versions->pdata);
}

guint
hv_report_count_odds (const HvReport *self)
{
  guint count = 0;

  for (guint i = 0; i < self->parts->len; i++)
    count += g_array_index (self->parts, HvReportPart, i).odds != NULL;
  return count;
}

gboolean
hv_report_is_of_dice (const HvReport *self)
{
  if (self->lone_exhibit != NULL)
    return self->lone_exhibit->is_of_dice;
  return self->parts->len > 0 && hv_report_count_odds (self) == self->parts->len;
}

gboolean
hv_report_check_playable (const HvReport *self, GError **error)
{
  for (guint i = 0; i < self->parts->len; i++)
    {
      const HvScenario *battle = g_array_index (self->parts, HvReportPart, i).battle;

      if (battle != NULL && !hv_scenario_check_playable (battle, error))
        return FALSE;
    }
  return TRUE;
}
