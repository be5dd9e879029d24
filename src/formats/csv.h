/* Writes CSV to RFC 4180, with a decimal point in every locale. */
#pragma once

#include "formats/output.h"

#include <stdint.h>

/* A spreadsheet runs text that begins with one of these. */
#define HV_CSV_FORMULA_STARTS "=+-@\t\r"

typedef struct HvCsv HvCsv;

/* Borrows the output. */
HvCsv *hv_csv_new (HvOutput *output);
void hv_csv_free (HvCsv *self);

/* NULL is an empty field. Text that a spreadsheet would run as a formula gets a leading '. */
void hv_csv_put_text (HvCsv *self, const char *text);

/* value / 10^decimals */
void hv_csv_put_decimal (HvCsv *self, int64_t value, int decimals);

/* Any finite number, to twelve significant digits. */
void hv_csv_put_number (HvCsv *self, double value);
void hv_csv_end_row (HvCsv *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (HvCsv, hv_csv_free)
