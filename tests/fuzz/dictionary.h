#pragma once

#include <glib.h>

/* Words for libFuzzer to insert, in its format: syntax, our keys, and the seeds' own words. */
char *compile_dictionary (const GPtrArray *seeds);
