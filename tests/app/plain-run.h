/* The truth that playback is held to: a battle fought straight through by the engine alone. */
#pragma once

#include "app/model/session.h"

/* The hash at each step, from 0 to the end. */
GArray *hv_plain_run_hashes (HvScenario *scenario);

/* Asserts that the moment on show, and every step on record, has the plain run's hash. */
void hv_assert_matches_plain_run (HvSession *session, const GArray *hashes);
