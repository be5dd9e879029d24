#pragma once

#include <glib.h>

/* Changes, removes or repeats one value, and leaves the syntax sound. */
GBytes *mutate_json (GBytes *input, GRand *rand);
