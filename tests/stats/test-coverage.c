/* Each interval holds the truth as often as it claims to, over true rates from 0.1 to 0.9.
 * A sequence is held to more: it must hold the truth at every look. */
#include "stats/mean.h"
#include "stats/paired.h"
#include "stats/proportion.h"

#include <glib.h>
#include <math.h>

#define TRIALS 10000
#define RUNS 200
#define LOOK_EVERY 25

typedef gboolean (*Trial) (GRand *dice, double rate);

static gboolean
holds (HvInterval interval, double truth)
{
  return interval.low <= truth && truth <= interval.high;
}

/* Half the pairs share their luck. The second's rate is the first's, moved toward a half. */
static double
true_difference (double rate)
{
  return 0.4 * (rate - 0.5);
}

static void
draw_pair (GRand *dice, double rate, bool *first, bool *second)
{
  double luck = g_rand_double (dice);

  *first = luck < rate;
  *second = (g_rand_boolean (dice) ? luck : g_rand_double (dice)) < rate - true_difference (rate);
}

static gboolean
wilson_trial (GRand *dice, double rate)
{
  gsize wins = 0;

  for (int run = 0; run < RUNS; run++)
    wins += g_rand_double (dice) < rate;
  return holds (hv_wilson_interval (wins, RUNS), rate);
}

static gboolean
sequence_trial (GRand *dice, double rate)
{
  enum
  {
    LOOKS = 40
  };
  static HvInterval known[LOOKS][LOOKS * LOOK_EVERY + 1];
  gsize wins = 0, runs = 0;

  for (int look = 0; look < LOOKS; look++)
    {
      for (int i = 0; i < LOOK_EVERY; i++, runs++)
        wins += g_rand_int (dice) < rate * G_MAXUINT32;
      if (known[look][wins].high == 0)
        known[look][wins] = hv_proportion_sequence (wins, runs, hv_proportion_tuning (0.05));
      if (!holds (known[look][wins], rate))
        return FALSE;
    }
  return TRUE;
}

static gboolean
newcombe_trial (GRand *dice, double rate)
{
  HvPairCounts counts = { 0 };
  bool first, second;

  for (int pair = 0; pair < RUNS; pair++)
    {
      draw_pair (dice, rate, &first, &second);
      hv_pair_counts_add (&counts, first, second);
    }
  return holds (hv_newcombe_interval (counts, HV_ALPHA), true_difference (rate));
}

/* Its intervals are nested, so the last speaks for every look. */
static gboolean
betting_trial (GRand *dice, double rate)
{
  int8_t differences[RUNS];
  bool first, second;

  for (int pair = 0; pair < RUNS; pair++)
    {
      draw_pair (dice, rate, &first, &second);
      differences[pair] = (int8_t) (first - second);
    }
  return holds (hv_betting_sequence (differences, RUNS), true_difference (rate));
}

/* As lopsided as capture is: all of it in a win, and a little otherwise. */
static double
draw_capture (GRand *dice, double rate)
{
  return g_rand_double (dice) < rate ? 100 : g_rand_double_range (dice, 0, 20);
}

static gboolean
student_trial (GRand *dice, double rate)
{
  HvMoments moments = { 0 };

  for (int run = 0; run < RUNS; run++)
    hv_moments_add (&moments, draw_capture (dice, rate));
  return holds (hv_mean_interval (&moments, HV_ALPHA), 10 + 90 * rate);
}

static gboolean
mean_sequence_trial (GRand *dice, double rate)
{
  HvMoments moments = { 0 };

  for (int pair = 0; pair < 2 * RUNS; pair++)
    {
      double first = draw_capture (dice, rate);

      hv_moments_add (&moments, first - draw_capture (dice, rate - true_difference (rate)));
      if (!holds (hv_mean_sequence (&moments, HV_ALPHA), 90 * true_difference (rate)))
        return FALSE;
    }
  return TRUE;
}

static gboolean
padded_sequence_trial (GRand *dice, double rate)
{
  HvMoments moments = { 0 };
  bool first, second;

  for (int pair = 0; pair < 2 * RUNS; pair++)
    {
      draw_pair (dice, rate, &first, &second);
      hv_moments_add (&moments, first - second);

      HvMoments padded = hv_moments_pad (moments);

      if (!holds (hv_mean_sequence (&padded, HV_ALPHA), true_difference (rate)))
        return FALSE;
    }
  return TRUE;
}

static void
test_coverage (gconstpointer data)
{
  g_autoptr (GRand) dice = g_rand_new_with_seed (1);
  int covered = 0;

  for (int trial = 0; trial < TRIALS; trial++)
    covered += (*(const Trial *) data) (dice, 0.1 + 0.8 * (trial + 0.5) / TRIALS);
  g_test_message ("covered %d of %d", covered, TRIALS);
  g_assert_cmpint (covered, >=, 94 * TRIALS / 100);
}

static int
pairs_until_decided (GRand *dice, double only_first, double only_second)
{
  HvBet above = hv_bet_above (0), below = hv_bet_below (0);
  int8_t differences[5000];
  int pairs = 0;

  while (!above.is_won && !below.is_won && pairs < (int) G_N_ELEMENTS (differences))
    {
      double luck = g_rand_double (dice);

      differences[pairs] = (int8_t) ((luck < only_first) - (luck > 1 - only_second));
      hv_bet_add (&above, differences[pairs]);
      hv_bet_add (&below, differences[pairs++]);
    }

  /* The interval leaves 0 at the very pair at which a bet is won. */
  g_assert_true (holds (hv_betting_sequence (differences, pairs - 1), 0));
  g_assert_cmpint (holds (hv_betting_sequence (differences, pairs), 0), !=,
                   above.is_won || below.is_won);
  return pairs;
}

/* An interval could cover by being wide, so this holds it to its known power. */
static void
test_betting_power (void)
{
  g_autoptr (GRand) dice = g_rand_new_with_seed (1);
  int before_330 = 0, before_410 = 0;

  for (int trial = 0; trial < 1000; trial++)
    {
      int pairs = pairs_until_decided (dice, 0.25, 0.15);

      before_330 += pairs < 330;
      before_410 += pairs < 410;
    }
  g_assert_cmpint (before_330, <, 500);
  g_assert_cmpint (before_410, >, 500);
}

int
main (int argc, char **argv)
{
  static const struct
  {
    const char *path;
    Trial trial;
  } methods[] = {
    { "/stats/coverage/wilson", wilson_trial },
    { "/stats/coverage/beta-binomial-sequence", sequence_trial },
    { "/stats/coverage/newcombe", newcombe_trial },
    { "/stats/coverage/betting-sequence", betting_trial },
    { "/stats/coverage/student", student_trial },
    { "/stats/coverage/mean-sequence", mean_sequence_trial },
    { "/stats/coverage/padded-sequence", padded_sequence_trial },
  };

  g_test_init (&argc, &argv, NULL);
  for (gsize i = 0; i < G_N_ELEMENTS (methods); i++)
    g_test_add_data_func (methods[i].path, &methods[i].trial, test_coverage);
  g_test_add_func ("/stats/betting/ten-points-take-a-median-of-about-370-pairs",
                   test_betting_power);
  return g_test_run ();
}
