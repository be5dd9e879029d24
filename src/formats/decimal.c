#include "formats/decimal.h"

#include "formats/words.h"

#include <string.h>

#define SIGNIFICANT_DIGITS 15
#define LARGEST_VALUE INT64_C (1000000000000000)
#define LARGEST_EXPONENT 100000
#define DIGITS "0123456789"
#define MINUS_SIGN "\u2212"

/* mantissa × 10^exponent */
typedef struct
{
  int64_t mantissa;
  int exponent;
  int significant;
} Number;

int64_t
hv_power_of_ten (int exponent)
{
  int64_t power = 1;

  while (exponent-- > 0)
    power *= 10;
  return power;
}

/* Appends a run of digits, and returns what follows it. */
static const char *
take_digits (Number *number, const char *at, gboolean is_fraction)
{
  for (; g_ascii_isdigit (*at); at++)
    {
      int digit = *at - '0';

      if (number->significant > 0 || digit > 0)
        number->significant++;
      if (number->significant <= SIGNIFICANT_DIGITS)
        number->mantissa = number->mantissa * 10 + digit;
      else
        number->exponent++;
      if (number->significant == SIGNIFICANT_DIGITS + 1 && digit >= 5)
        number->mantissa++;
      if (is_fraction)
        number->exponent--;
    }
  return at;
}

static gboolean
starts_group (const char *at, char separator)
{
  return at[0] == separator && strspn (at + 1, DIGITS) == 3;
}

/* What parts the digits into threes, or 0. One comma or point alone may be a decimal mark. */
static char
find_group_separator (const char *text)
{
  size_t lead = strspn (text, DIGITS);
  const char *mark = text + lead;

  if (lead < 1 || lead > 3 || text[0] == '0' || *mark == '\0' || !starts_group (mark, *mark))
    return 0;
  if (*mark == ' ' || *mark == '\'')
    return *mark;
  if ((*mark == ',' || *mark == '.') && (mark[4] == ',' || mark[4] == '.'))
    return *mark;
  return 0;
}

static gboolean
is_ambiguous (const char *text)
{
  size_t lead = strspn (text, DIGITS);

  return lead >= 1 && lead <= 3 && text[0] != '0' && starts_group (text + lead, ',')
         && text[lead + 4] == '\0';
}

static const char *
take_sign (const char *at, int *sign)
{
  gboolean is_typeset = g_str_has_prefix (at, MINUS_SIGN);

  *sign = is_typeset || *at == '-' ? -1 : 1;
  return is_typeset ? at + strlen (MINUS_SIGN) : at + (*at == '-' || *at == '+');
}

/* Returns what follows the exponent, if there is a whole one. */
static const char *
take_exponent (Number *number, const char *at)
{
  int sign, exponent = 0;

  if (*at != 'e' && *at != 'E')
    return at;

  const char *digits = take_sign (at + 1, &sign);

  if (!g_ascii_isdigit (*digits))
    return at;
  for (; g_ascii_isdigit (*digits); digits++)
    exponent = MIN (exponent * 10 + *digits - '0', LARGEST_EXPONENT);
  number->exponent += sign * exponent;
  return digits;
}

static gboolean
read_unsigned (const char *text, Number *number)
{
  char separator = find_group_separator (text);
  const char *at = take_digits (number, text, FALSE);
  gboolean has_digits = at > text;

  while (separator != 0 && starts_group (at, separator))
    at = take_digits (number, at + 1, FALSE);
  if ((*at == '.' || *at == ',') && *at != separator)
    {
      has_digits = has_digits || g_ascii_isdigit (at[1]);
      at = take_digits (number, at + 1, TRUE);
    }
  return has_digits && *take_exponent (number, at) == '\0';
}

static HvDecimalStatus
rescale (Number *number)
{
  HvDecimalStatus status = HV_DECIMAL_EXACT;

  for (; number->exponent < 0 && number->mantissa != 0; number->exponent++)
    {
      if (number->mantissa % 10 != 0)
        status = HV_DECIMAL_TOO_FINE;
      number->mantissa /= 10;
    }
  for (; number->exponent > 0 && number->mantissa != 0; number->exponent--)
    {
      number->mantissa *= 10;
      if (number->mantissa > LARGEST_VALUE)
        return HV_DECIMAL_TOO_LARGE;
    }
  return status;
}

/* No-break spaces and full-width digits become plain ones. NULL if it is not text. */
static char *
normalise (const char *text)
{
  return g_utf8_validate (text, -1, NULL) ? g_strstrip (hv_word_normalise (text)) : NULL;
}

HvDecimalStatus
hv_decimal_parse (const char *text, int decimals, int64_t *value)
{
  g_autofree char *plain = normalise (text);
  Number number = { .exponent = decimals };
  int sign;

  *value = 0;
  if (plain == NULL)
    return HV_DECIMAL_INVALID;

  const char *digits = take_sign (plain, &sign);

  if (!read_unsigned (digits, &number))
    return HV_DECIMAL_INVALID;
  if (is_ambiguous (digits))
    {
      *value = sign * number.mantissa;
      return HV_DECIMAL_AMBIGUOUS;
    }

  HvDecimalStatus status = rescale (&number);

  *value = sign * number.mantissa - (sign < 0 && status == HV_DECIMAL_TOO_FINE);
  return status;
}

gboolean
hv_decimal_parse_double (const char *text, double *value)
{
  int64_t ignored;
  HvDecimalStatus status = hv_decimal_parse (text, 0, &ignored);

  if (status == HV_DECIMAL_INVALID || status == HV_DECIMAL_AMBIGUOUS)
    return FALSE;

  int sign;
  g_autofree char *plain = normalise (text);
  g_autoptr (GString) digits = g_string_new (take_sign (plain, &sign));
  const char separator[] = { find_group_separator (digits->str), '\0' };

  if (*separator != '\0')
    g_string_replace (digits, separator, "", 0);
  g_string_replace (digits, MINUS_SIGN, "-", 0);
  *value = sign * g_ascii_strtod (g_strdelimit (digits->str, ",", '.'), NULL);
  return TRUE;
}

const char *
hv_decimal_format (int64_t value, int decimals, char text[HV_DECIMAL_SIZE])
{
  uint64_t magnitude = value < 0 ? -(uint64_t) value : (uint64_t) value;
  char reversed[HV_DECIMAL_SIZE];
  int count = 0, length = 0;

  for (; decimals > 0 && magnitude % 10 == 0; decimals--)
    magnitude /= 10;
  for (; magnitude > 0 || count <= decimals; magnitude /= 10)
    reversed[count++] = (char) ('0' + magnitude % 10);

  if (value < 0)
    text[length++] = '-';
  while (count > 0)
    {
      if (count == decimals)
        text[length++] = '.';
      text[length++] = reversed[--count];
    }
  text[length] = '\0';
  return text;
}
