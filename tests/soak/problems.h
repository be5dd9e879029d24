/* Made-up problems for the optimiser's search. Each has the real genes, limits, weights and budget
 * of one side, a known chance of winning for every genome, and a best that is found exactly. */
#pragma once

#include "study/search.h"

typedef enum
{
  PROBLEM_DIMINISHING,   /* each type helps, less and less */
  PROBLEM_COMBINED_ARMS, /* types need each other, and nothing is won without infantry */
  PROBLEM_DOCTRINES,     /* each strategy wants another mix, so there are five peaks */
  PROBLEM_RUGGED,        /* every count has a bump of its own, and crowds jam */
  PROBLEM_POOR_START,    /* combined arms, from a force that hardly ever wins */
  PROBLEM_KIND_COUNT
} ProblemKind;

extern const char *const problem_kind_names[PROBLEM_KIND_COUNT];

typedef struct Problem Problem;

/* Free it with g_free (). */
Problem *problem_new (ProblemKind kind, guint32 seed);

const HvGeneSpace *problem_get_space (const Problem *self);
double problem_get_chance (const Problem *self, const HvGenome *genome);
double problem_get_best_chance (const Problem *self);

/* Over its first so many seeds. */
HvFitness problem_try (const Problem *self, const HvGenome *genome, guint seeds);
