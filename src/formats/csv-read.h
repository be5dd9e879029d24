/* Reads CSV as spreadsheets save it, a row at a time. */
#pragma once

#include "formats/faults.h"

#define HV_MAX_CSV_CELLS 2000 /* in a row, not counting empty ones */

/* As hv_input_decode (), but what is not Unicode is taken to be Windows-1252. */
char *hv_csv_decode (GBytes *bytes, HvFaults *faults);

typedef struct
{
  guint column; /* from 0 */
  int line;
  char *text; /* without quotes, or spaces at its ends; never empty */
} HvCsvCell;

/* Plain data: copy it to read on from the same place twice. */
typedef struct
{
  const char *at;
  char separator;
  int line;
  guint width; /* of the last row, with its empty cells */
} HvCsvReader;

/* Borrows the text. A first line such as "sep=;" overrules `separator`. */
HvCsvReader hv_csv_reader_start (const char *text, char separator);

/* Of HvCsvCell: the next row that is not empty. NULL at the end, or after a fault that leaves the
 * rest unreadable. */
GArray *hv_csv_read_row (HvCsvReader *self, HvFaults *faults);

/* A column's letters in a spreadsheet: "A", "AB". */
char *hv_csv_name_column (guint column);
