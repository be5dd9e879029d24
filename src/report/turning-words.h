/* A study of turning points in words, for its chapters and its panel. All are quick. */
#pragma once

#include "study/turning.h"

/* "1:20" */
char *hv_word_step (int32_t step);

/* "1:20 to 1:45" */
char *hv_word_stretch (int32_t from, int32_t to);

/* "Bridge demolished (Mill Bridge)" */
char *hv_word_milestone (const HvStudy *study, const HvIncident *milestone);

/* The milestones and losses after one step and no later than another, in sentences. */
char *hv_word_incidents (const HvStudy *study, int32_t from, int32_t to);

/* "Turning point", or why the swing is not one. */
const char *hv_word_swing_standing (const HvSwing *swing);
