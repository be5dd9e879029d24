/* A dice battle for a terminal, in the words and figures that the window has. */
#pragma once

#include "report/odds-answer.h"

char *hv_describe_odds (const HvOddsAnswer *answer);
char *hv_describe_audit (HvOddsAnswer *answer, int32_t seed);
