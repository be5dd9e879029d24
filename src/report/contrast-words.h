/* Differences in words and cells. Those of win rates and percentages are in percentage points. */
#pragma once

#include "chart/format.h"
#include "chart/table.h"
#include "study/contrast.h"

/* "Attacker wins" for the winner, and otherwise as hv_word_column (). */
char *hv_word_mean_of (int metric);

/* For an axis of the metric's differences. */
HvQuantity hv_contrast_quantity (int metric);

/* "+12.0 points", "+3.1 to +20.5 points", and "+12.0 points (+3.1 to +20.5)". They take as many
 * decimals as show on which side of zero the interval ends. */
char *hv_word_difference (const HvContrast *contrast);
char *hv_word_difference_interval (const HvContrast *contrast);
char *hv_word_difference_in_full (const HvContrast *contrast);

/* "200 pairs" */
char *hv_word_pairs (gsize count);

/* "5 points" */
char *hv_word_margin (int metric, double margin);

/* The difference, marked if the contrast is; and each end of its interval, so that a file has them
 * as numbers. */
HvTableCell hv_cell_difference (const HvContrast *contrast);
HvTableCell hv_cell_difference_low (const HvContrast *contrast);
HvTableCell hv_cell_difference_high (const HvContrast *contrast);

/* As hv_changes_title (), but a name that would crowd a title is cut short. Never empty. */
char *hv_word_scenario (HvScenario *scenario);
char *hv_word_shorten (const char *text, int most_letters);
