/* A field for a number of units, made for speed: empty is none, a click selects the number, and
 * Enter goes on to the next. */
#pragma once

#include "app/widgets/number-field.h"

/* `name` is its accessible name, and its widget's. */
HvNumberField *hv_odds_count_new (const char *name);

/* It leaves alone whatever is being typed, unless that would now mean something else. */
void hv_odds_count_show (HvNumberField *field, int count, int most);
