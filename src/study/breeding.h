/* Making genomes. Each function gives one that its space allows, and the space must allow some. */
#pragma once

#include "engine/random.h"
#include "study/genes.h"

/* Draws that depend only on a key and on how many came before. */
typedef struct
{
  uint64_t key;
  int32_t drawn;
} HvDraws;

/* From 0 to sides - 1. */
static inline int32_t
hv_draw (HvDraws *self, int32_t sides)
{
  return hv_roll (self->key, self->drawn++, sides);
}

/* The original, less as few units as bring it within the budget, taken evenly from every type. */
HvGenome hv_breed_from_original (const HvGeneSpace *space);

HvGenome hv_breed_at_random (const HvGeneSpace *space, HvDraws *draws);

/* Crosses the parents, which may be the same, and mutates the child. */
HvGenome hv_breed (const HvGeneSpace *space, const HvGenome *mother, const HvGenome *father,
                   HvDraws *draws);
