#include "config.h"

#include "report/pages/contents.h"

#include "formats/error.h"
#include "formats/words.h"
#include "report/odds-account.h"
#include "report/parts.h"
#include "report/report-private.h"

#include <glib/gi18n.h>

static void
free_section (gpointer data)
{
  HvContentsSection *section = data;

  g_ptr_array_unref (section->chapters);
  g_free (section->title);
  g_free (section);
}

/* Takes the title. */
static HvContentsSection *
add_section (HvContents *self, int position, char *title)
{
  HvContentsSection *section = g_new (HvContentsSection, 1);

  *section = (HvContentsSection){ title, hv_chapters_new () };
  g_ptr_array_insert (self->sections, position, section);
  return section;
}

void
hv_contents_free (HvContents *self)
{
  g_ptr_array_unref (self->sections);
  g_free (self->source);
  g_free (self->engines);
  g_free (self->title);
  g_free (self->kind);
  g_free (self);
}

static const HvReportPart *
get_part (const HvReport *report, guint index)
{
  return &g_array_index (report->parts, HvReportPart, index);
}

static void
tell_part (HvContents *self, const HvReportPart *part, GCancellable *cancellable)
{
  GPtrArray *chapters = add_section (self, -1, hv_report_part_title (part))->chapters;

  if (part->odds != NULL)
    {
      g_ptr_array_extend_and_steal (chapters, hv_odds_tell (part->odds));
      g_ptr_array_add (chapters, hv_odds_tell_audit (part->odds, part->audit_seed));
    }
  else if (part->battle != NULL)
    g_ptr_array_extend_and_steal (chapters, hv_account_tell_battle (part->battle));
  else
    for (const HvChapterInfo *info = hv_account_list_chapters (part->study);
         info->id != NULL && !g_cancellable_is_cancelled (cancellable); info++)
      if (chapters->len == 0 || self->extent != HV_CONTENTS_OPENING)
        g_ptr_array_add (chapters, hv_account_tell (part->study, info, &part->view));
  if (self->extent == HV_CONTENTS_OPENING)
    g_ptr_array_set_size (chapters, (int) MIN (chapters->len, 1));
}

static HvChapter *
tell_findings (const HvContents *self)
{
  HvChapter *findings = hv_chapter_new ("findings", _ ("Findings"));

  for (guint i = 0; i < self->sections->len; i++)
    {
      const HvContentsSection *section = self->sections->pdata[i];
      const GPtrArray *first = ((HvChapter *) section->chapters->pdata[0])->exhibits;
      g_autofree char *id = g_strdup_printf ("finding-%u", i + 1);
      HvExhibit *line =
          hv_chapter_add (findings, hv_exhibit_new (HV_EXHIBIT_TEXT, id, section->title));

      for (guint j = 0; j < first->len && line->text == NULL; j++)
        if (((HvExhibit *) first->pdata[j])->kind == HV_EXHIBIT_FINDING)
          line->text = g_strdup (((HvExhibit *) first->pdata[j])->text);
    }
  return findings;
}

/* Several parts are numbered, since their titles may be alike. */
static void
tell_overview (HvContents *self, const HvReport *report)
{
  g_autoptr (GPtrArray) batches = g_ptr_array_new ();
  g_autofree guint *numbers = g_new (guint, report->parts->len);
  const HvStudyView *view = NULL;

  for (guint i = 0; i < report->parts->len; i++)
    {
      const HvReportPart *part = get_part (report, i);
      HvContentsSection *section = self->sections->pdata[i];
      g_autofree char *title = section->title;

      section->title = g_strdup_printf ("%u. %s", i + 1, title);
      if (part->study != NULL && hv_study_get_kind (part->study) == HV_STUDY_BATCH)
        {
          numbers[batches->len] = i + 1;
          g_ptr_array_add (batches, part->study);
          view = view != NULL ? view : &part->view;
        }
    }

  HvChapter *findings = tell_findings (self);
  GPtrArray *chapters = add_section (self, 0, NULL)->chapters;

  g_ptr_array_add (chapters, findings);
  if (batches->len > 1)
    g_ptr_array_add (chapters, hv_account_tell_side_by_side ((HvStudy **) batches->pdata, numbers,
                                                             batches->len, view));
  if (self->extent == HV_CONTENTS_OPENING)
    g_ptr_array_set_size (self->sections, 1);
}

/* They follow the opening, where they set the scene. */
static void
tell_pictures (HvContents *self, const HvReport *report)
{
  HvContentsSection *first =
      self->sections->len > 0 ? self->sections->pdata[0] : add_section (self, 0, NULL);
  HvChapter *chapter = hv_chapter_new ("pictures", _ ("Pictures"));

  for (guint i = 0; i < report->pictures->len; i++)
    hv_chapter_add (chapter, hv_exhibit_ref (report->pictures->pdata[i]));
  g_ptr_array_insert (first->chapters, first->title != NULL ? 1 : -1, chapter);
}

static void
note_id (GPtrArray *ids, const char *id)
{
  if (!g_ptr_array_find_with_equal_func (ids, id, g_str_equal, NULL))
    g_ptr_array_add (ids, g_strdup (id));
}

/* Leaves the first chapter or exhibit of that ID, if there is one, and notes the IDs on offer. */
static void
narrow_section (HvContentsSection *section, const char *id, gboolean is_exhibit, GPtrArray *ids)
{
  HvChapter *kept = NULL;

  for (guint i = 0; i < section->chapters->len; i++)
    {
      HvChapter *chapter = section->chapters->pdata[i];
      gboolean is_wanted = !is_exhibit && hv_words_match (chapter->id, id);

      if (!is_exhibit)
        note_id (ids, chapter->id);
      for (guint j = 0; j < chapter->exhibits->len; j++)
        {
          HvExhibit *exhibit = chapter->exhibits->pdata[j];

          if (is_exhibit && (exhibit->chart != NULL || exhibit->table != NULL))
            note_id (ids, exhibit->id);
          if (!is_wanted && !(is_exhibit && kept == NULL && hv_words_match (exhibit->id, id)))
            continue;
          if (kept == NULL)
            kept = hv_chapter_new (chapter->id, chapter->title);
          hv_chapter_add (kept, hv_exhibit_ref (exhibit));
        }
    }
  g_ptr_array_set_size (section->chapters, 0);
  if (kept != NULL)
    g_ptr_array_add (section->chapters, kept);
}

static gboolean
narrow (HvContents *self, const HvExportOptions *options, GError **error)
{
  g_autoptr (GPtrArray) ids = g_ptr_array_new_null_terminated (1, g_free, TRUE);
  gboolean is_exhibit = options->exhibit != NULL;
  const char *id = is_exhibit ? options->exhibit : options->chapter;

  if (!is_exhibit)
    note_id (ids, HV_ALL_CHAPTERS);
  for (guint i = 0; i < self->sections->len;)
    {
      HvContentsSection *section = self->sections->pdata[i];

      narrow_section (section, id, is_exhibit, ids);
      if (section->chapters->len > 0)
        i++;
      else
        g_ptr_array_remove_index (self->sections, i);
    }
  if (self->sections->len > 0)
    return TRUE;

  g_autofree char *shown = hv_word_excerpt (id);
  g_autofree char *known = hv_words_join ((const char *const *) ids->pdata);

  g_set_error (error, HV_FORMAT_ERROR, HV_FORMAT_ERROR_INVALID,
               is_exhibit ? _ ("this report has no chart or table “%s”; use %s")
                          : _ ("this report has no chapter “%s”; use %s"),
               shown, known);
  return FALSE;
}

static HvContentsExtent
choose_extent (const HvReport *report, const HvExportOptions *options)
{
  if (report->lone_exhibit != NULL || options->exhibit != NULL)
    return HV_CONTENTS_EXHIBITS;
  if (options->chapter != NULL)
    return hv_words_match (options->chapter, HV_ALL_CHAPTERS) ? HV_CONTENTS_WHOLE
                                                              : HV_CONTENTS_CHAPTER;
  return options->format == HV_EXPORT_PDF ? HV_CONTENTS_WHOLE : HV_CONTENTS_OPENING;
}

static char *
describe_kind (const HvReport *report)
{
  guint count = report->parts->len;

  if (count == 0)
    return g_strdup (_ ("Pictures"));
  if (count > 1)
    return g_strdup_printf (ngettext ("%u result", "%u results", count), count);
  if (hv_report_count_odds (report) > 0)
    return g_strdup (_ ("Dice battle"));

  const HvStudy *study = get_part (report, 0)->study;

  return g_strdup (study != NULL ? _ (hv_study_kind_name (hv_study_get_kind (study)).label)
                                 : _ ("Single battle"));
}

static char *
name_source (const HvReport *report)
{
  const HvExhibit *lone = report->lone_exhibit;

  if (lone != NULL && lone->study != NULL && lone->find_study == NULL)
    return hv_account_title (lone->study);
  return report->parts->len == 1 ? hv_report_part_title (get_part (report, 0)) : NULL;
}

HvContents *
hv_contents_new (const HvReport *report, const HvExportOptions *options, GCancellable *cancellable,
                 GError **error)
{
  if (!hv_report_check_playable (report, error))
    return NULL;

  g_autoptr (HvContents) self = g_new (HvContents, 1);

  *self = (HvContents){ .extent = choose_extent (report, options),
                        .kind = describe_kind (report),
                        .title = hv_report_get_title (report),
                        .engines = hv_report_list_engines (report),
                        .source = name_source (report),
                        .has_several_parts = report->parts->len > 1,
                        .is_of_dice = hv_report_is_of_dice (report),
                        .question = hv_report_get_text (report).question,
                        .conclusion = hv_report_get_text (report).conclusion,
                        .sections = g_ptr_array_new_with_free_func (free_section) };
  if (report->lone_exhibit != NULL)
    {
      HvChapter *chapter = hv_chapter_new (report->lone_exhibit->id, NULL);

      hv_chapter_add (chapter, hv_exhibit_ref (report->lone_exhibit));
      g_ptr_array_add (add_section (self, 0, NULL)->chapters, chapter);
      return g_steal_pointer (&self);
    }

  for (guint i = 0; i < report->parts->len && !g_cancellable_is_cancelled (cancellable); i++)
    tell_part (self, get_part (report, i), cancellable);
  if (g_cancellable_set_error_if_cancelled (cancellable, error))
    return NULL;
  if (report->parts->len > 1)
    tell_overview (self, report);
  if (report->pictures->len > 0)
    tell_pictures (self, report);
  if (self->extent >= HV_CONTENTS_CHAPTER && !narrow (self, options, error))
    return NULL;
  return g_steal_pointer (&self);
}
