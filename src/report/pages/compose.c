#include "config.h"

#include "report/pages/compose.h"

#include "report/pages/exhibits.h"

#include <glib/gi18n.h>

#define LABEL_WIDTH 92.0
#define CHAPTER_GAP 30.0
#define SECTION_GAP 42.0

/* Page one has no more of a title, question or conclusion. The rest follows it. */
#define OPENING_LINES 3

/* Nor does a chart there shrink below this to make room. */
#define SHORTEST_TALL_CHART 280.0

#define LABEL_TYPE ((HvType){ .size = 11, .leading = 1.65, .is_bold = TRUE, .is_faint = TRUE })

typedef struct
{
  HvCanvas *canvas;
  const HvContents *contents;
  double page_height;
  GPtrArray *galley;
  GPtrArray *overflow; /* of HvExhibit: the whole of each text that was cut short */
} Compositor;

static void
set_in_brief (Compositor *self, const char *label, const char *text, HvType type, HvRect column)
{
  if (hv_type_count_lines (self->canvas, text, type, column.width) > OPENING_LINES)
    {
      g_autofree char *title = g_strdup_printf (_ ("%s, in full"), label);
      HvExhibit *whole = hv_exhibit_new (HV_EXHIBIT_TEXT, "in-full", title);

      whole->text = g_strdup (text);
      g_ptr_array_add (self->overflow, whole);
    }
  type.max_lines = OPENING_LINES;
  hv_type_set (self->canvas, self->galley, text, type, column);
}

static void
set_remark (Compositor *self, const char *label, const char *text)
{
  guint first = self->galley->len;

  set_in_brief (self, label, text, HV_BODY_TYPE,
                hv_column (LABEL_WIDTH, 0, HV_TEXT_WIDTH - LABEL_WIDTH));
  if (self->galley->len == first)
    return;

  HvType type = LABEL_TYPE;

  type.max_lines = 1;
  hv_type_put (self->canvas, self->galley->pdata[first], label, type,
               hv_column (0, 0, LABEL_WIDTH - 4));
  hv_galley_start_block (self->galley, first, 10);
}

/* A long title is set smaller. */
static void
set_title (Compositor *self)
{
  const char *title = self->contents->title;
  g_autofree char *kicker = g_strdup_printf (_ ("Halden report · %s"), self->contents->kind);
  HvType type = { .size = 26, .leading = 1.22, .is_bold = TRUE };

  hv_type_set (self->canvas, self->galley, kicker, LABEL_TYPE, hv_column (0, 0, HV_TEXT_WIDTH));
  if (hv_type_count_lines (self->canvas, title, type, HV_TEXT_WIDTH) > 1)
    type.size = 21;
  if (hv_type_count_lines (self->canvas, title, type, HV_TEXT_WIDTH) > 2)
    type.size = 16;
  set_in_brief (self, _ ("Title"), title, type, hv_column (0, 2, HV_TEXT_WIDTH));
}

static void
set_source (Compositor *self)
{
  HvType type = LABEL_TYPE;

  type.max_lines = 1;
  hv_type_set (self->canvas, self->galley, self->contents->source, type,
               hv_column (0, 0, HV_TEXT_WIDTH));
}

static void
mark_heading (Compositor *self, guint first, const char *title, int depth, double gap)
{
  hv_galley_keep_together (self->galley, first);
  hv_galley_last (self->galley)->keeps_with_next = TRUE;
  hv_galley_start_block (self->galley, first, gap);
  ((HvStrip *) self->galley->pdata[first])->bookmark = g_strdup (title);
  ((HvStrip *) self->galley->pdata[first])->depth = depth;
}

static void
set_heading (Compositor *self, const char *title, int depth, gboolean is_section)
{
  HvType type = { .size = is_section ? 21 : 17, .leading = 1.25, .is_bold = TRUE, .max_lines = 3 };
  double thickness = is_section ? 2.5 : 0.75;
  guint first = self->galley->len;

  hv_type_set (self->canvas, self->galley, title, type, hv_column (0, 0, HV_TEXT_WIDTH));
  hv_strip_put_fill (hv_galley_add (self->galley, thickness, 4),
                     (HvRect){ 0, 0, HV_TEXT_WIDTH, thickness }, HV_PAGE_INK);
  mark_heading (self, first, title, depth, is_section ? SECTION_GAP : CHAPTER_GAP);
}

static void
set_exhibits (Compositor *self, const GPtrArray *exhibits, guint from, guint to)
{
  guint first = self->galley->len;
  gboolean follows_heading = first > 0 && hv_galley_last (self->galley)->keeps_with_next;

  if (from < to)
    hv_exhibits_set (self->canvas, self->galley, (HvExhibit **) exhibits->pdata + from, to - from);
  if (follows_heading)
    hv_galley_start_block (self->galley, first, 12);
}

static gboolean
is_for_pages (const HvChapter *chapter)
{
  for (guint i = 0; i < chapter->exhibits->len; i++)
    if (!(((HvExhibit *) chapter->exhibits->pdata[i])->flags & HV_EXHIBIT_SCREEN_ONLY))
      return TRUE;
  return FALSE;
}

/* How far the galley runs over one page, even with all its give. */
static double
measure_excess (const Compositor *self)
{
  double excess = hv_galley_measure (self->galley) - self->page_height;

  for (guint i = 0; i < self->galley->len; i++)
    excess -= ((HvStrip *) self->galley->pdata[i])->give;
  return excess;
}

static void
shrink_tall_charts (Compositor *self)
{
  for (guint i = 0; i < self->galley->len; i++)
    {
      HvStrip *strip = self->galley->pdata[i];
      double spare = strip->height - strip->give - SHORTEST_TALL_CHART;

      if (strip->is_elastic && spare > 0)
        strip->give += CLAMP (measure_excess (self), 0, spare);
    }
}

/* Moves to `rest` all but the finding, its notices, the first chart and what is marked essential.
 */
static void
keep_essentials (GPtrArray *exhibits, GPtrArray *rest)
{
  gboolean has_chart = FALSE;

  for (guint i = 1; i < exhibits->len;)
    {
      const HvExhibit *exhibit = exhibits->pdata[i];
      gboolean is_chart = exhibit->kind == HV_EXHIBIT_CHART;

      if (exhibit->kind == HV_EXHIBIT_NOTICE || exhibit->flags & HV_EXHIBIT_ESSENTIAL
          || (is_chart && !has_chart))
        i++;
      else
        g_ptr_array_add (rest, g_ptr_array_steal_index (exhibits, i));
      has_chart |= is_chart;
    }
}

/* The conclusion follows the finding that it rests on, or all of them if there are several. */
static void
set_page_one (Compositor *self, const GPtrArray *exhibits)
{
  guint answered = self->contents->has_several_parts ? exhibits->len : MIN (exhibits->len, 1);

  g_ptr_array_set_size (self->galley, 0);
  g_ptr_array_set_size (self->overflow, 0);
  set_title (self);
  set_remark (self, _ ("Question"), self->contents->question);
  set_exhibits (self, exhibits, 0, answered);
  set_remark (self, _ ("Conclusion"), self->contents->conclusion);
  set_exhibits (self, exhibits, answered, exhibits->len);
  shrink_tall_charts (self);
}

static void
set_opening (Compositor *self, const HvChapter *chapter)
{
  g_autoptr (GPtrArray) first = g_ptr_array_new (), rest = g_ptr_array_new ();

  g_ptr_array_extend (first, chapter->exhibits, NULL, NULL);
  set_page_one (self, first);
  if (measure_excess (self) > 1 && !self->contents->has_several_parts)
    {
      keep_essentials (first, rest);
      set_page_one (self, first);
    }
  ((HvStrip *) self->galley->pdata[0])->bookmark = g_strdup (chapter->title);
  set_exhibits (self, rest, 0, rest->len);
  set_exhibits (self, self->overflow, 0, self->overflow->len);
}

static void
set_section (Compositor *self, const HvContentsSection *section, gboolean is_first)
{
  const HvContents *contents = self->contents;
  gboolean is_titled = section->title != NULL && contents->has_several_parts;

  if (is_titled)
    set_heading (self, section->title, 0, TRUE);
  for (guint i = 0; i < section->chapters->len; i++)
    {
      const HvChapter *chapter = section->chapters->pdata[i];

      if (is_first && i == 0 && contents->extent < HV_CONTENTS_CHAPTER)
        set_opening (self, chapter);
      else if (contents->extent == HV_CONTENTS_EXHIBITS)
        hv_exhibit_set (self->canvas, self->galley, chapter->exhibits->pdata[0]);
      else if (is_for_pages (chapter))
        {
          if (!is_titled || i > 0 || contents->extent == HV_CONTENTS_CHAPTER)
            set_heading (self, chapter->title, is_titled, FALSE);
          set_exhibits (self, chapter->exhibits, 0, chapter->exhibits->len);
        }
    }
}

GPtrArray *
hv_compose (HvCanvas *canvas, const HvContents *contents, double page_height)
{
  g_autoptr (GPtrArray) overflow =
      g_ptr_array_new_with_free_func ((GDestroyNotify) hv_exhibit_unref);
  Compositor self = { canvas, contents, page_height, hv_galley_new (), overflow };

  if (contents->extent == HV_CONTENTS_CHAPTER)
    set_title (&self);
  if (contents->extent == HV_CONTENTS_EXHIBITS && contents->source != NULL)
    set_source (&self);
  for (guint i = 0; i < contents->sections->len; i++)
    set_section (&self, contents->sections->pdata[i], i == 0);
  return self.galley;
}

static char *
word_place (const HvContents *contents, guint page, guint pages)
{
  if (contents->is_of_dice)
    return page > 0
               ? g_strdup_printf (_ ("Halden %s · Page %u of %u"), PACKAGE_VERSION, page, pages)
               : g_strdup ("Halden " PACKAGE_VERSION);
  return page > 0
             ? g_strdup_printf (_ ("Engine %s · Page %u of %u"), contents->engines, page, pages)
             : g_strdup_printf (_ ("Engine %s"), contents->engines);
}

GPtrArray *
hv_compose_footer (HvCanvas *canvas, const HvContents *contents, guint page, guint pages)
{
  GPtrArray *galley = hv_galley_new ();
  HvStrip *strip = hv_galley_add (galley, HV_FOOTER_HEIGHT, 0);
  HvType type = { .size = 9.5, .leading = 1.3, .is_faint = TRUE, .max_lines = 1 };
  g_autofree char *place = word_place (contents, page, pages);
  const char *caveat = contents->is_of_dice
                           ? _ ("These are the odds of a tabletop game, with fair dice.")
                           : _ ("Halden’s model is fictional. It predicts no real battle.");
  double split =
      HV_TEXT_WIDTH - MIN (hv_type_measure (canvas, place, type) + 24, HV_TEXT_WIDTH / 3);

  hv_strip_put_fill (strip, (HvRect){ 0, 0, HV_TEXT_WIDTH, 0.5 }, HV_PAGE_RULE);
  hv_type_put (canvas, strip, caveat, type, hv_column (0, 6, split));
  type.is_flush_right = TRUE;
  hv_type_put (canvas, strip, place, type, hv_column (split, 6, HV_TEXT_WIDTH - split));
  return galley;
}
