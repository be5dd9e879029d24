#include "config.h"

#include "report/pages/tables.h"

#include <glib/gi18n.h>
#include <math.h>

#define FONT_SIZE 11.0
#define CROWDED_FONT_SIZE 9.5
#define COLUMN_GAP 12.0
#define PADDING 3.0
#define PART_GAP 14.0
#define FOLD_GAP 24.0

/* A longer word breaks rather than widen its column. */
#define LONGEST_WORD 130.0

/* Wrapped text gets this much before another column is let in beside it. */
#define NARROWEST_TEXT 110.0

#define MAX_HEADING_LINES 4
#define MAX_CELL_LINES 12
#define MAX_ROWS_BESIDE 16
#define LEAST_ROWS_FOLDED 14
#define MAX_ROWS_FOLDED 32
#define LEAST_ROWS_ON_A_PAGE 3

/* A column is given each of these in turn, as far as there is room. */
typedef enum
{
  FIT_WORDS,   /* no word or figure is broken */
  FIT_CELLS,   /* no cell wraps */
  FIT_HEADING, /* nor does the heading */
  FIT_COUNT
} Fit;

typedef struct
{
  guint index;
  double needs[FIT_COUNT];
  double width;
} Column;

typedef struct
{
  HvCanvas *canvas;
  const HvTable *table;
  guint first_row, rows;
  HvStrip *continuation; /* may be NULL */
  double font_size, width;
  Column *columns;
  guint column_count;
} Grid;

static HvType
choose_type (const Grid *grid, const Column *column, gboolean is_bold, int max_lines)
{
  return (HvType){ .size = grid->font_size,
                   .leading = 1.3,
                   .is_bold = is_bold,
                   .is_flush_right = hv_table_get_column (grid->table, column->index)->is_numeric,
                   .max_lines = max_lines };
}

static Column
measure_column (const Grid *grid, guint index)
{
  const HvColumn *info = hv_table_get_column (grid->table, index);
  Column column = { .index = index };
  HvType heading = choose_type (grid, &column, TRUE, 0);
  double title = hv_type_measure (grid->canvas, info->title, heading);
  double words = hv_type_measure_longest_word (grid->canvas, info->title, heading), cells = 0;

  for (guint row = 0; row < grid->rows; row++)
    {
      g_auto (HvTableCell) cell = hv_table_get_cell (grid->table, row, index);
      HvType type = choose_type (grid, &column, cell.is_marked, 0);
      double whole = hv_type_measure (grid->canvas, cell.text, type);

      cells = MAX (cells, whole);
      if (info->is_numeric || whole <= NARROWEST_TEXT)
        words = MAX (words, whole);
      else
        words = fmax (fmax (words, NARROWEST_TEXT),
                      hv_type_measure_longest_word (grid->canvas, cell.text, type));
    }
  column.needs[FIT_WORDS] = ceil (MIN (words, LONGEST_WORD)) + 1;
  column.needs[FIT_CELLS] = MAX (ceil (cells) + 1, column.needs[FIT_WORDS]);
  column.needs[FIT_HEADING] = MAX (ceil (title) + 1, column.needs[FIT_CELLS]);
  return column;
}

static Grid
measure_grid (HvCanvas *canvas, const HvTable *table, double width, double font_size)
{
  Grid grid = { .canvas = canvas,
                .table = table,
                .rows = MIN (hv_table_count_rows (table), HV_MAX_PRINTED_ROWS),
                .font_size = font_size,
                .width = width,
                .column_count = hv_table_count_columns (table) };

  grid.columns = g_new (Column, grid.column_count);
  for (guint i = 0; i < grid.column_count; i++)
    grid.columns[i] = measure_column (&grid, i);
  return grid;
}

static void
grid_clear (Grid *grid)
{
  g_free (grid->columns);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Grid, grid_clear)

static double
sum_needs (const Column *columns, guint count, Fit fit)
{
  double sum = -COLUMN_GAP;

  for (guint i = 0; i < count; i++)
    sum += columns[i].needs[fit] + COLUMN_GAP;
  return sum;
}

/* Those that want little are content first, so that one long text cannot starve the rest. */
static void
share_width (Column *columns, guint count, double width)
{
  double spare = width - sum_needs (columns, count, FIT_WORDS);

  for (guint i = 0; i < count; i++)
    columns[i].width = columns[i].needs[FIT_WORDS];
  for (Fit fit = FIT_CELLS; fit < FIT_COUNT; fit++)
    for (gboolean has_grown = TRUE; has_grown;)
      {
        has_grown = FALSE;
        for (guint i = 0; i < count && spare >= 1; i++)
          if (columns[i].width < columns[i].needs[fit])
            {
              columns[i].width++;
              spare--;
              has_grown = TRUE;
            }
      }
  for (guint i = 0; i < count; i++)
    columns[i].width += spare / count;
}

/* Text that follows figures would otherwise crowd them. */
static void
put_cell (const Grid *grid, HvStrip *strip, const Column *column, double x, const char *text,
          HvType type)
{
  double inset = x > 0 && !type.is_flush_right
                     ? CLAMP (column->width - column->needs[FIT_HEADING], 0, COLUMN_GAP)
                     : 0;

  hv_type_put (grid->canvas, strip, text, type,
               hv_column (x + inset, PADDING, column->width - inset));
}

static void
rule_off (const Grid *grid, HvStrip *strip, double thickness, HvChartColour colour)
{
  strip->height += PADDING;
  hv_strip_put_fill (strip, (HvRect){ 0, strip->height - thickness, grid->width, thickness },
                     colour);
}

static HvStrip *
set_headings (const Grid *grid, GPtrArray *galley, const Column *columns, guint count)
{
  HvStrip *strip = hv_galley_add (galley, 0, PART_GAP);
  double x = 0;

  for (const Column *column = columns; column < columns + count; column++)
    {
      put_cell (grid, strip, column, x, hv_table_get_column (grid->table, column->index)->title,
                choose_type (grid, column, TRUE, MAX_HEADING_LINES));
      x += column->width + COLUMN_GAP;
    }
  rule_off (grid, strip, 1, HV_PAGE_INK);
  strip->keeps_with_next = grid->rows > 0;
  if (grid->continuation != NULL)
    hv_strip_set_reprise (strip, grid->continuation);
  return strip;
}

static void
set_part (const Grid *grid, GPtrArray *galley, Column *columns, guint count)
{
  share_width (columns, count, grid->width);

  HvStrip *headings = set_headings (grid, galley, columns, count);
  guint first = galley->len;

  for (guint row = 0; row < grid->rows; row++)
    {
      HvStrip *strip = hv_galley_add (galley, 0, 0);
      double x = 0;

      for (const Column *column = columns; column < columns + count; column++)
        {
          g_auto (HvTableCell) cell =
              hv_table_get_cell (grid->table, grid->first_row + row, column->index);

          put_cell (grid, strip, column, x, cell.text,
                    choose_type (grid, column, cell.is_marked, MAX_CELL_LINES));
          x += column->width + COLUMN_GAP;
        }
      rule_off (grid, strip, 0.5, HV_PAGE_RULE);
      hv_strip_set_reprise (strip, headings);
    }
  hv_galley_keep_ends (galley, first, LEAST_ROWS_ON_A_PAGE);
}

/* The parts have about as many columns each, so that the last is not a stub. */
static void
set_in_parts (const Grid *grid, GPtrArray *galley)
{
  g_autofree Column *part = g_new (Column, grid->column_count);
  double first = grid->columns[0].needs[FIT_WORDS];
  guint next = 1;

  do
    {
      guint left = grid->column_count - next, count = 1;
      double rest = sum_needs (grid->columns + next, left, FIT_WORDS) + COLUMN_GAP;
      double fair = rest / MAX (ceil (rest / (grid->width - first)), 1);

      part[0] = grid->columns[0];
      while (next < grid->column_count && sum_needs (part, count, FIT_WORDS) - first < fair)
        {
          part[count] = grid->columns[next];
          if (count > 1 && sum_needs (part, count + 1, FIT_WORDS) > grid->width)
            break;
          count++;
          next++;
        }
      set_part (grid, galley, part, count);
    }
  while (next < grid->column_count);
}

static gboolean
fits (const Grid *grid)
{
  return sum_needs (grid->columns, grid->column_count, FIT_WORDS) <= grid->width;
}

gboolean
hv_table_fits_beside (HvCanvas *canvas, const HvTable *table, double width)
{
  if (hv_table_count_rows (table) > MAX_ROWS_BESIDE)
    return FALSE;

  g_auto (Grid) grid = measure_grid (canvas, table, width, FONT_SIZE);

  return fits (&grid);
}

/* Its figures would otherwise stand a page's width from their labels. */
static gboolean
set_folded (const Grid *grid, GPtrArray *galley)
{
  Grid half = *grid;

  half.width = (grid->width - FOLD_GAP) / 2;
  if (grid->rows < LEAST_ROWS_FOLDED || grid->rows > MAX_ROWS_FOLDED
      || sum_needs (grid->columns, grid->column_count, FIT_HEADING) > half.width)
    return FALSE;

  HvStrip *both = hv_galley_add (galley, 0, 0);

  for (guint i = 0; i < 2; i++)
    {
      g_autoptr (GPtrArray) rows = hv_galley_new ();

      half.first_row = i * ((grid->rows + 1) / 2);
      half.rows = (grid->rows + 1 - i) / 2;
      set_part (&half, rows, half.columns, half.column_count);
      hv_strip_absorb (both, rows, i * (half.width + FOLD_GAP), 0);
    }
  return TRUE;
}

static HvStrip *
set_continuation (HvCanvas *canvas, GPtrArray *galley, const char *title, double width)
{
  g_autofree char *text = g_strdup_printf (_ ("%s (continued)"), title);
  HvType type = { .size = FONT_SIZE, .leading = 1.8, .is_faint = TRUE, .max_lines = 1 };

  hv_type_set (canvas, galley, text, type, hv_column (0, 0, width));
  return hv_galley_last (galley);
}

void
hv_table_set (HvCanvas *canvas, GPtrArray *galley, const HvTable *table, const char *title,
              double width)
{
  g_autoptr (GPtrArray) aside = hv_galley_new ();
  g_auto (Grid) grid = measure_grid (canvas, table, width, FONT_SIZE);
  guint left_out = hv_table_count_rows (table) - grid.rows;

  if (!fits (&grid))
    {
      grid_clear (&grid);
      grid = measure_grid (canvas, table, width, CROWDED_FONT_SIZE);
    }
  if (title != NULL)
    grid.continuation = set_continuation (canvas, aside, title, width);
  if (grid.column_count > 0 && !set_folded (&grid, galley))
    set_in_parts (&grid, galley);
  if (left_out > 0)
    {
      g_autofree char *note = g_strdup_printf (
          ngettext ("%'u more row is left out. A CSV file has them all.",
                    "%'u more rows are left out. A CSV file has them all.", left_out),
          left_out);

      hv_type_set (canvas, galley, note, HV_CAPTION_TYPE, hv_column (0, 2 * PADDING, width));
    }
}
