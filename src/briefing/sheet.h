/* A sheet is figures put into words: sections of rows, each of which says what it means. It is
 * already translated, and holds nothing that its viewer may not know. */
#pragma once

#include <glib.h>

#include "engine/inspect.h"

#define HV_FIGURE_SIZE 96

/* Each is drawn with a shape of its own. The first three follow HvLevel. */
typedef enum
{
  HV_MARK_GOOD,
  HV_MARK_LOW,
  HV_MARK_CRITICAL,
  HV_MARK_MET,
  HV_MARK_UNMET,
  HV_MARK_UNKNOWN,
  HV_MARK_NONE
} HvMark;

typedef struct
{
  char text[HV_FIGURE_SIZE];
  HvMark mark;
  int32_t bar_pct; /* or HV_NONE */
  int side;        /* whose colour its bar has, or HV_NONE for its mark's */
  bool is_faint;   /* it is unknown, or does not apply */
} HvFigure;

typedef struct
{
  const char *label, *help; /* these last as long as the set-up, unless the sheet keeps them */
  const char *note;         /* a sentence shown beneath, or NULL */
  bool is_headline;
  bool is_detail; /* of the row above */
  int cell_count; /* one, or one for each side */
  HvFigure cells[HV_SIDE_COUNT];
} HvRow;

typedef struct
{
  const char *title;
  GArray *rows;     /* HvRow */
  GPtrArray *texts; /* that hv_sheet_keep () took */
} HvSection;

/* Of HvSection. */
typedef GArray HvSheet;

G_DEFINE_AUTOPTR_CLEANUP_FUNC (HvSheet, g_array_unref)

HvSheet *hv_sheet_new (void);
void hv_sheet_add_section (HvSheet *sheet, const char *title);

/* Adds to the last section. The row stays where it is until the next is added. */
HvRow *hv_sheet_add_row (HvSheet *sheet, int cell_count, const char *label, const char *help);

/* Adds a row with one cell, and returns that. */
HvFigure *hv_sheet_add_figure (HvSheet *sheet, const char *label, const char *help);

/* Adds a row whose figure is a state, with a sentence beneath it. */
HvFigure *hv_sheet_add_state (HvSheet *sheet, const char *label, const char *help,
                              const HvName *state);

/* Takes a text, to serve as a label or a note for as long as the sheet lasts. */
const char *hv_sheet_keep (HvSheet *sheet, char *text);

/* Puts a sentence beneath the last row. */
void hv_sheet_note (HvSheet *sheet, const char *format, ...) G_GNUC_PRINTF (2, 3);

/* Adds a row with one cell that belongs to the row above, and returns the cell. */
HvFigure *hv_sheet_add_detail (HvSheet *sheet, const char *label, const char *help);

/* Takes the last section away again if it got no rows. */
void hv_sheet_drop_empty_section (HvSheet *sheet);

void hv_figure_printf (HvFigure *cell, const char *format, ...) G_GNUC_PRINTF (2, 3);
void hv_figure_set_percent (HvFigure *cell, int32_t value_pct);
void hv_figure_set_chance (HvFigure *cell, int32_t thousandths);
void hv_figure_set_factor (HvFigure *cell, int32_t thousandths);
void hv_figure_set_stock (HvFigure *cell, HvStock stock);
void hv_figure_set_time (HvFigure *cell, int32_t steps);
void hv_figure_set_countdown (HvFigure *cell, int32_t steps);
void hv_figure_set_unknown (HvFigure *cell);
void hv_figure_set_absent (HvFigure *cell);

/* Whole numbers that read 0 only when nothing is left, and 100% only when all is there. */
int hv_whole_percent (int32_t value_pct);
int hv_whole_stock (HvStock stock);

/* NULL for HV_MARK_NONE. */
const char *hv_mark_describe (HvMark mark);

/* A row in one line, as it is read aloud: "Rear depot: Ember 800 SP (good), Granite Unknown". */
char *hv_row_describe (const HvRow *row);
