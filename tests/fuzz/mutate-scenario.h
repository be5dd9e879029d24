#pragma once

#include <glib.h>

/* Changes a scenario's parameters, queues, unit statistics or map, often to their limits. What it
 * gives is within the reader's limits, and playable if the input was. */
GBytes *mutate_scenario (GBytes *input, GRand *rand);
