/* Writes CSV to RFC 4180, with a decimal point in every locale. */
#pragma once

#include "formats/output.h"

#include <stdint.h>

typedef struct HvCsv HvCsv;

/* Borrows the output. */
HvCsv *hv_csv_new (HvOutput *output);
void hv_csv_free (HvCsv *self);

/* Whether a spreadsheet might run it as a formula, or it looks like such text with its apostrophe
 * already on. So a reader may take one apostrophe from any text of which this is true. */
gboolean hv_csv_needs_apostrophe (const char *text);

/* NULL is an empty field. Text that needs an apostrophe gets one. */
void hv_csv_put_text (HvCsv *self, const char *text);

/* value / 10^decimals */
void hv_csv_put_decimal (HvCsv *self, int64_t value, int decimals);

/* Any finite number, to twelve significant digits. */
void hv_csv_put_number (HvCsv *self, double value);
void hv_csv_end_row (HvCsv *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (HvCsv, hv_csv_free)
