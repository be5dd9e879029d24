#include "study/forecast.h"

#include <math.h>

/* What a candidate that never wins can still show. */
#define PROGRESS_WORTH 0.5
#define STRENGTH_WORTH 0.1

/* The variance of one seed's worth, and the parts of the variance between genomes: that of each
 * count alone, of the whole mix, of the strategy, and of how the strategy suits the mix. */
#define SEED_VARIANCE 0.44
#define COUNT_VARIANCE 0.0075
#define MIX_VARIANCE 0.007
#define STRATEGY_VARIANCE 0.0055
#define FIT_VARIANCE 0.007

#define PROMISE_SCALE 1e6

/* Each count from 0 to 1, on a scale that gives the first few of a type the most room. */
typedef struct
{
  int32_t strategy;
  double counts[HV_GENE_COUNT - 1];
} Place;

/* A row of the Cholesky factor of the scores' covariance, so that adding one changes no other. */
typedef struct
{
  Place place;
  double surprise; /* what its score adds to those before it, in standard deviations */
  double factors[];
} Row;

struct HvForecast
{
  const HvGeneSpace *space;
  GPtrArray *rows;
  Row *next; /* for the genome that was last guessed at */
};

typedef struct
{
  double mean, variance;
} Guess;

static Place
place_genome (const HvGeneSpace *space, const HvGenome *genome)
{
  Place place = { .strategy = genome->values[HV_GENE_STRATEGY] };

  for (int gene = HV_GENE_STRATEGY + 1; gene < HV_GENE_COUNT; gene++)
    {
      double share = (double) genome->values[gene] / MAX (space->max.values[gene], 1);

      place.counts[gene - 1] = 0.6 * sqrt (share) + 0.4 * share;
    }
  return place;
}

static double
covariance_of (const Place *a, const Place *b)
{
  double apart = 0, counts = 0;

  for (gsize i = 0; i < G_N_ELEMENTS (a->counts); i++)
    {
      double square = (a->counts[i] - b->counts[i]) * (a->counts[i] - b->counts[i]);

      apart += square;
      counts += 1 / (1 + 3 * square);
    }

  double mix = 1 / (1 + apart);

  return COUNT_VARIANCE * counts + MIX_VARIANCE * mix
         + (a->strategy == b->strategy ? STRATEGY_VARIANCE + FIT_VARIANCE * mix : 0);
}

static Guess
guess_at (HvForecast *self, const HvGenome *genome)
{
  Row *next = self->next;

  next->place = place_genome (self->space, genome);

  Guess guess = { 0, covariance_of (&next->place, &next->place) };

  for (guint i = 0; i < self->rows->len; i++)
    {
      const Row *row = self->rows->pdata[i];
      double rest = covariance_of (&next->place, &row->place);

      for (guint k = 0; k < i; k++)
        rest -= row->factors[k] * next->factors[k];
      next->factors[i] = rest / row->factors[i];
      guess.mean += next->factors[i] * row->surprise;
      guess.variance -= next->factors[i] * next->factors[i];
    }
  return guess;
}

static void
make_room (HvForecast *self)
{
  self->next = g_malloc (sizeof (Row) + (self->rows->len + 1) * sizeof (double));
}

/* A `worth` of NAN is taken to be as forecast. */
static void
learn (HvForecast *self, const HvGenome *genome, double worth, guint seeds)
{
  const Guess guess = guess_at (self, genome);
  double deviation = sqrt (guess.variance + SEED_VARIANCE / seeds);

  self->next->factors[self->rows->len] = deviation;
  self->next->surprise = isnan (worth) ? 0 : (worth - guess.mean) / deviation;
  g_ptr_array_add (self->rows, self->next);
  make_room (self);
}

static double
worth_of (const HvFitness *fitness)
{
  return fitness->wins + PROGRESS_WORTH * fitness->progress + STRENGTH_WORTH * fitness->strength;
}

HvForecast *
hv_forecast_new (const HvGeneSpace *space, const HvCandidate *const *candidates, guint count)
{
  HvForecast *self = g_new (HvForecast, 1);
  double sum = 0;

  self->space = space;
  self->rows = g_ptr_array_new_with_free_func (g_free);
  make_room (self);
  for (guint i = 0; i < count; i++)
    sum += worth_of (&candidates[i]->fitness);
  for (guint i = 0; i < count; i++)
    learn (self, &candidates[i]->genome, worth_of (&candidates[i]->fitness) - sum / count,
           candidates[i]->seeds);
  return self;
}

void
hv_forecast_free (HvForecast *self)
{
  g_ptr_array_unref (self->rows);
  g_free (self->next);
  g_free (self);
}

int64_t
hv_forecast_get_promise (HvForecast *self, const HvGenome *genome, double hope)
{
  const Guess guess = guess_at (self, genome);

  return llround ((guess.mean + hope * sqrt (fmax (guess.variance, 0))) * PROMISE_SCALE);
}

void
hv_forecast_expect (HvForecast *self, const HvGenome *genome, guint seeds)
{
  learn (self, genome, NAN, seeds);
}
