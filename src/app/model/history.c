#include "app/model/history.h"

HvHistory *
hv_history_new (void)
{
  HvHistory *history = g_new0 (HvHistory, 1);

  history->steps = g_array_new (FALSE, FALSE, sizeof (HvStepRecord));
  history->events = g_array_new (FALSE, FALSE, sizeof (HvEvent));
  history->milestones = g_array_new (FALSE, FALSE, sizeof (HvEvent));
  history->samples = g_array_new (FALSE, FALSE, sizeof (HvSample));
  return history;
}

void
hv_history_free (HvHistory *history)
{
  g_array_unref (history->steps);
  g_array_unref (history->events);
  g_array_unref (history->milestones);
  g_array_unref (history->samples);
  g_free (history);
}

static void
extend (GArray *array, const GArray *more)
{
  g_array_append_vals (array, more->data, more->len);
}

void
hv_history_append (HvHistory *history, const HvHistory *sequel)
{
  extend (history->steps, sequel->steps);
  extend (history->events, sequel->events);
  extend (history->milestones, sequel->milestones);
  extend (history->samples, sequel->samples);
  history->has_ended |= sequel->has_ended;
}

int32_t
hv_history_last_step (const HvHistory *history)
{
  return (int32_t) history->steps->len - 1;
}

const HvStepRecord *
hv_history_at (const HvHistory *history, int32_t step)
{
  g_assert (step >= 0 && step <= hv_history_last_step (history));

  return &g_array_index (history->steps, HvStepRecord, step);
}
