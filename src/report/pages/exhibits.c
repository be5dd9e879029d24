#include "report/pages/exhibits.h"

#include "report/pages/shell-lines.h"
#include "report/pages/tables.h"

#include <math.h>

#define GUTTER 24.0
#define HALF_WIDTH ((HV_TEXT_WIDTH - GUTTER) / 2)
#define BODY_GAP 7.0
#define PANEL_PADDING 10.0

#define TALLEST_CHART 760.0
#define TALLEST_PICTURE 420.0

/* Shares of their heights. A short chart is mostly text, which cannot shrink. */
#define CHART_GIVE 0.18
#define PICTURE_GIVE 0.3
#define SHORT_CHART 210.0

#define NARROWEST_FIGURE 125.0
#define MAX_LINES_KEPT_TOGETHER 12

#define TITLE_TYPE ((HvType){ .size = 13, .leading = 1.35, .is_bold = TRUE, .max_lines = 3 })

void
hv_galley_start_block (GPtrArray *galley, guint first, double gap)
{
  if (first == galley->len)
    return;

  HvStrip *strip = galley->pdata[first];

  strip->starts_block = TRUE;
  strip->gap = gap;
}

/* Sets lines on a tint, which runs a little under each next line so that no seam shows. */
static void
set_panel (GPtrArray *galley, GPtrArray *lines, double width, double bar)
{
  guint first = galley->len;

  for (guint i = 0; i < lines->len; i++)
    {
      g_autoptr (GPtrArray) one = g_ptr_array_new ();
      const HvStrip *line = lines->pdata[i];
      gboolean is_last = i == lines->len - 1;
      double above = i == 0 ? PANEL_PADDING : line->gap;
      HvStrip *strip = hv_galley_add (galley, above + line->height + is_last * PANEL_PADDING, 0);

      hv_strip_put_fill (strip, (HvRect){ 0, 0, width, strip->height + !is_last }, HV_PAGE_TINT);
      if (bar > 0)
        hv_strip_put_fill (strip, (HvRect){ 0, 0, bar, strip->height + !is_last }, HV_PAGE_INK);
      g_ptr_array_add (one, lines->pdata[i]);
      hv_strip_absorb (strip, one, 0, above);
    }
  hv_galley_keep_ends (galley, first, MAX_LINES_KEPT_TOGETHER);
}

/* Long names make a long sentence, which must still leave room for its chart. */
static void
set_finding (HvCanvas *canvas, GPtrArray *galley, const HvExhibit *exhibit, double width)
{
  g_autoptr (GPtrArray) lines = hv_galley_new ();
  HvRect column = hv_column (18, 5, width - 32);
  HvType type = { .size = 16, .leading = 1.35, .is_bold = TRUE };

  if (hv_type_count_lines (canvas, exhibit->text, type, column.width) > 4)
    type.size = 13;
  type.max_lines = 8;
  hv_type_set (canvas, lines, exhibit->text, type, column);
  hv_type_set (canvas, lines, exhibit->caption, (HvType){ .size = 11.5, .leading = 1.4 }, column);
  set_panel (galley, lines, width, 4);
}

static void
set_notice (HvCanvas *canvas, GPtrArray *galley, const HvExhibit *exhibit, double width)
{
  HvType type = { .size = 11.5, .leading = 1.4 };
  guint first = galley->len;

  hv_type_set (canvas, galley, exhibit->text, type, hv_column (18, 0, width - 18));
  for (guint i = first; i < galley->len; i++)
    {
      HvStrip *line = galley->pdata[i];

      hv_strip_put_fill (line, (HvRect){ 0, 0, 4, line->height + (i + 1 < galley->len) },
                         HV_PAGE_RULE);
    }
}

static void
set_command (HvCanvas *canvas, GPtrArray *galley, const HvExhibit *exhibit, double width)
{
  g_autoptr (GPtrArray) lines = hv_galley_new ();
  HvType type = { .size = 10.5, .leading = 1.45, .is_fixed_width = TRUE };
  double columns = (width - 2 * PANEL_PADDING) / hv_type_measure (canvas, "0", type);
  g_autofree char *folded = hv_shell_fold (exhibit->text, (guint) columns);

  hv_type_set (canvas, lines, g_strchomp (folded), type, hv_column (PANEL_PADDING, 0, 0));
  set_panel (galley, lines, width, 0);
}

static void
put_figure (HvCanvas *canvas, HvStrip *strip, const HvTable *table, guint row, HvRect column)
{
  g_autoptr (GPtrArray) lines = hv_galley_new ();
  HvType types[] = {
    { .size = 10.5, .leading = 1.35, .is_faint = TRUE, .max_lines = 2 },
    { .size = 19, .leading = 1.3, .is_bold = TRUE, .max_lines = 2 },
    { .size = 10, .leading = 1.35, .is_faint = TRUE, .max_lines = 4 },
  };

  for (guint i = 0; i < G_N_ELEMENTS (types) && i < hv_table_count_columns (table); i++)
    {
      g_auto (HvTableCell) cell = hv_table_get_cell (table, row, i);

      while (types[i].size > 13 && hv_type_measure (canvas, cell.text, types[i]) > column.width)
        types[i].size--;
      hv_type_set (canvas, lines, cell.text, types[i], column);
    }
  hv_strip_put_fill (strip, (HvRect){ column.x, 0, column.width, 0.75 }, HV_PAGE_RULE);
  hv_strip_absorb (strip, lines, 0, 6);
}

static void
set_figures (HvCanvas *canvas, GPtrArray *galley, const HvTable *table, double width)
{
  const double gap = 14;
  guint count = hv_table_count_rows (table), first = galley->len;
  double rows = ceil (count / floor ((width + gap) / (NARROWEST_FIGURE + gap) + 0.25));
  guint across = count > 0 ? (guint) ceil (count / rows) : 1;
  double pitch = (width + gap) / across;

  for (guint i = 0; i < count; i++)
    put_figure (canvas, i % across == 0 ? hv_galley_add (galley, 0, 10) : hv_galley_last (galley),
                table, i, hv_column (i % across * pitch, 0, pitch - gap));
  hv_galley_keep_ends (galley, first, 2);
}

/* One that was meant for half the width grows wider when it is alone, but not much taller. */
static void
set_chart (HvCanvas *canvas, GPtrArray *galley, const HvExhibit *exhibit, double width)
{
  double tallest = exhibit->flags & HV_EXHIBIT_HALF_WIDTH
                       ? 1.25 * hv_chart_measure (exhibit->chart, canvas, HALF_WIDTH)
                       : TALLEST_CHART;
  double natural = hv_chart_measure (exhibit->chart, canvas, width);
  HvStrip *strip = hv_galley_add (galley, ceil (MIN (natural, MIN (tallest, TALLEST_CHART))), 0);

  strip->is_elastic = TRUE;
  strip->give = CLAMP (strip->height - SHORT_CHART, 0, strip->height * CHART_GIVE);
  hv_strip_put_chart (strip, exhibit->chart, (HvRect){ 0, 0, width, strip->height });
}

static void
set_picture (GPtrArray *galley, const HvExhibit *exhibit, double width)
{
  double natural = width * cairo_image_surface_get_height (exhibit->picture)
                   / cairo_image_surface_get_width (exhibit->picture);
  HvStrip *strip = hv_galley_add (galley, ceil (MIN (natural, TALLEST_PICTURE)), 0);

  strip->give = strip->height * PICTURE_GIVE;
  hv_strip_put_picture (strip, exhibit->picture, (HvRect){ 0, 0, width, strip->height });
}

static void
set_body (HvCanvas *canvas, GPtrArray *galley, const HvExhibit *exhibit, double width)
{
  switch (exhibit->kind)
    {
    case HV_EXHIBIT_FINDING:
      set_finding (canvas, galley, exhibit, width);
      break;
    case HV_EXHIBIT_TEXT:
      hv_type_set (canvas, galley, exhibit->text, HV_BODY_TYPE, hv_column (0, 0, width));
      break;
    case HV_EXHIBIT_NOTICE:
      set_notice (canvas, galley, exhibit, width);
      break;
    case HV_EXHIBIT_COMMAND:
      set_command (canvas, galley, exhibit, width);
      break;
    case HV_EXHIBIT_FIGURES:
      set_figures (canvas, galley, exhibit->table, width);
      break;
    case HV_EXHIBIT_CHART:
      set_chart (canvas, galley, exhibit, width);
      break;
    case HV_EXHIBIT_TABLE:
      hv_table_set (canvas, galley, exhibit->table, exhibit->title, width);
      break;
    case HV_EXHIBIT_PICTURE:
      set_picture (galley, exhibit, width);
      break;
    }
}

/* A caption says how to read what follows, so it stands under the title. */
static void
set_head (HvCanvas *canvas, GPtrArray *galley, const HvExhibit *exhibit, double width)
{
  HvType caption = HV_CAPTION_TYPE;

  if (exhibit->kind == HV_EXHIBIT_FINDING)
    return;
  caption.max_lines = MAX_LINES_KEPT_TOGETHER;
  hv_type_set (canvas, galley, exhibit->title, TITLE_TYPE, hv_column (0, 0, width));
  hv_type_set (canvas, galley, exhibit->caption, caption, hv_column (0, 1, width));
}

static gboolean
is_movable (const HvExhibit *exhibit)
{
  return exhibit->kind == HV_EXHIBIT_PICTURE
         || ((exhibit->kind == HV_EXHIBIT_CHART || exhibit->kind == HV_EXHIBIT_TABLE)
             && exhibit->title != NULL);
}

/* The head is the strips from `first` up to `body`. */
static void
finish_block (GPtrArray *galley, guint first, guint body, const HvExhibit *exhibit)
{
  if (body < galley->len)
    {
      for (guint i = first; i < body; i++)
        ((HvStrip *) galley->pdata[i])->keeps_with_next = TRUE;
      ((HvStrip *) galley->pdata[body])->gap = exhibit->kind == HV_EXHIBIT_TEXT ? 2 : BODY_GAP;
    }
  hv_galley_start_block (galley, first,
                         exhibit->title != NULL || exhibit->kind > HV_EXHIBIT_COMMAND
                             ? HV_BLOCK_GAP
                             : HV_BLOCK_GAP * 2 / 3);
  if (first < galley->len)
    ((HvStrip *) galley->pdata[first])->is_movable = is_movable (exhibit);
}

void
hv_exhibit_set (HvCanvas *canvas, GPtrArray *galley, const HvExhibit *exhibit)
{
  guint first = galley->len;

  set_head (canvas, galley, exhibit, HV_TEXT_WIDTH);

  guint body = galley->len;

  set_body (canvas, galley, exhibit, HV_TEXT_WIDTH);
  finish_block (galley, first, body, exhibit);
}

/* Both heads share a strip and so do both bodies, which therefore start level. */
static void
set_pair (HvCanvas *canvas, GPtrArray *galley, const HvExhibit *const pair[2])
{
  guint first = galley->len;
  HvStrip *heads = hv_galley_add (galley, 0, 0), *bodies = hv_galley_add (galley, 0, 0);

  for (int i = 0; i < 2; i++)
    {
      g_autoptr (GPtrArray) head = hv_galley_new (), body = hv_galley_new ();

      set_head (canvas, head, pair[i], HALF_WIDTH);
      set_body (canvas, body, pair[i], HALF_WIDTH);
      hv_strip_absorb (heads, head, i * (HALF_WIDTH + GUTTER), 0);
      hv_strip_absorb (bodies, body, i * (HALF_WIDTH + GUTTER), 0);
    }
  finish_block (galley, first, first + 1, pair[0]);
}

static gboolean
can_stand_beside (HvCanvas *canvas, const HvExhibit *exhibit)
{
  if (!(exhibit->flags & HV_EXHIBIT_HALF_WIDTH))
    return FALSE;
  if (exhibit->kind == HV_EXHIBIT_TABLE
      && !hv_table_fits_beside (canvas, exhibit->table, HALF_WIDTH))
    return FALSE;

  g_autoptr (GPtrArray) trial = hv_galley_new ();

  set_body (canvas, trial, exhibit, HALF_WIDTH);
  return hv_galley_measure (trial) <= TALLEST_PICTURE;
}

void
hv_exhibits_set (HvCanvas *canvas, GPtrArray *galley, HvExhibit *const *exhibits, guint count)
{
  g_autoptr (GPtrArray) shown = g_ptr_array_new ();

  for (guint i = 0; i < count; i++)
    if (!(exhibits[i]->flags & HV_EXHIBIT_SCREEN_ONLY))
      g_ptr_array_add (shown, exhibits[i]);
  for (guint i = 0; i < shown->len; i++)
    if (i + 1 < shown->len && can_stand_beside (canvas, shown->pdata[i])
        && can_stand_beside (canvas, shown->pdata[i + 1]))
      {
        set_pair (canvas, galley,
                  (const HvExhibit *const[]){ shown->pdata[i], shown->pdata[i + 1] });
        i++;
      }
    else
      {
        const HvExhibit *exhibit = shown->pdata[i];

        hv_exhibit_set (canvas, galley, exhibit);

        /* A notice that opens a chapter says how to read what follows. */
        if (i == 0 && shown->len > 1 && exhibit->kind == HV_EXHIBIT_NOTICE)
          hv_galley_last (galley)->keeps_with_next = TRUE;
      }
}
