/* A guess at how well a genome would do, from the candidates that have been scored. One score on a
 * few seeds is mostly luck, but together they show what helps. It is a Gaussian process, and
 * decides only which genomes are worth any battles. */
#pragma once

#include "study/search.h"

typedef struct HvForecast HvForecast;

/* Borrows the space. It takes time in proportion to the cube of `count`, which is at least 1. */
HvForecast *hv_forecast_new (const HvGeneSpace *space, const HvCandidate *const *candidates,
                             guint count);
void hv_forecast_free (HvForecast *self);

/* The guess, plus `hope` times its standard deviation. It is rounded, so that the last bits of a
 * machine's arithmetic break no tie. */
int64_t hv_forecast_get_promise (HvForecast *self, const HvGenome *genome, double hope);

/* Notes that a genome is about to be scored, which leaves less to learn from any like it. */
void hv_forecast_expect (HvForecast *self, const HvGenome *genome, guint seeds);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (HvForecast, hv_forecast_free)
