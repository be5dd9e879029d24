/* Decimal numbers as scaled integers, read and written exactly and alike in every locale. */
#pragma once

#include <glib.h>
#include <stdint.h>

#define HV_DECIMAL_SIZE 24

/* The decimals of a value in thousandths. */
#define HV_MILLI_DECIMALS 3

typedef enum
{
  HV_DECIMAL_EXACT,
  HV_DECIMAL_TOO_FINE,  /* it has more decimals than asked for; the value is the next below */
  HV_DECIMAL_TOO_LARGE, /* for any of our limits */
  HV_DECIMAL_AMBIGUOUS, /* as 1,250 is; the value is 1250, whatever the decimals */
  HV_DECIMAL_INVALID,
} HvDecimalStatus;

/* Gives the number times 10^decimals. Accepts an exponent, a decimal comma, and digits grouped in
 * threes. Fifteen significant digits count, so a script's 0.30000000000000004 is 0.3. */
HvDecimalStatus hv_decimal_parse (const char *text, int decimals, int64_t *value);

/* The same spellings, with every digit counting. FALSE if it is invalid or ambiguous. */
gboolean hv_decimal_parse_double (const char *text, double *value);

/* Writes value / 10^decimals without trailing zeros, and returns `text`. */
const char *hv_decimal_format (int64_t value, int decimals, char text[HV_DECIMAL_SIZE]);

int64_t hv_power_of_ten (int exponent);
