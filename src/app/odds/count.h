/* A field for a number of units, made for speed: it takes only digits, empty is none, and Enter
 * goes on to the next.
 *
 * Signal "edited": the user changed the number. */
#pragma once

#include <adwaita.h>

#define HV_TYPE_ODDS_COUNT (hv_odds_count_get_type ())
G_DECLARE_FINAL_TYPE (HvOddsCount, hv_odds_count, HV, ODDS_COUNT, AdwBin)

/* `name` is its accessible name, and its widget's. */
HvOddsCount *hv_odds_count_new (const char *name);

int hv_odds_count_get (HvOddsCount *self);

/* It does not emit "edited", and leaves alone any text that already means that number. */
void hv_odds_count_set (HvOddsCount *self, int count);
