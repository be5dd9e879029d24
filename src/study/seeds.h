/* The seeds of a study's runs. */
#pragma once

#include <stddef.h>
#include <stdint.h>

/* Seeds run from 1 to this. */
#define HV_SEED_COUNT 2147483646

/* Parts of a study's sequence of seeds, which lie too far apart ever to meet. */
typedef enum
{
  HV_STREAM_MAIN,
  HV_STREAM_VALIDATION, /* for checking what a search found, on seeds that it never saw */
  HV_STREAM_FUTURES,    /* for forks of one battle */
  HV_STREAM_COUNT
} HvStream;

#define HV_STREAM_LENGTH 500000000

/* Run 0 has the study's own seed, and no seed comes twice in the first HV_SEED_COUNT runs.
 * help/reference/command-line.md gives the formula, which saved results rely on. */
int32_t hv_seed_for_run (int32_t study_seed, size_t run);
