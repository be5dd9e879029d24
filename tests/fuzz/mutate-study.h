#pragma once

#include <glib.h>

/* As mutate_json (); or it gives the arms other numbers of runs, each with the seed that is due,
 * which no change of one value could do. */
GBytes *mutate_study (GBytes *input, GRand *rand);
