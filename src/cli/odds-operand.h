/* The dice battle that a command is given. */
#pragma once

#include "formats/odds-document.h"

/* From a path, or - for standard input. A file that cannot be read is bad input too. */
HvOddsDocument *hv_load_odds (const char *path, GError **error);
