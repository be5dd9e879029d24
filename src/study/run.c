#include "study/run.h"

#include <math.h>
#include <string.h>

#define NEVER INT32_MIN

G_STATIC_ASSERT (HV_UNIT_TYPE_COUNT <= HV_NO_KILLER);

struct HvRun
{
  int64_t hash;
  int32_t seed;
  int32_t values[HV_METRIC_COUNT];
  HvCourse course;
  guint16 crossing_count, loss_count;
  HvLoss losses[]; /* and after them, the crossings */
};

static gsize
size_for (gsize loss_count, gsize crossing_count)
{
  return sizeof (HvRun) + loss_count * sizeof (HvLoss) + crossing_count * sizeof (HvCrossingUse);
}

gboolean
hv_run_can_hold (int metric, int64_t value)
{
  return metric == HV_METRIC_hash || value == HV_NEVER || (value > NEVER && value <= INT32_MAX);
}

HvRun *
hv_run_new (const HvRunParts *parts)
{
  g_return_val_if_fail (parts->loss_count <= G_MAXUINT16, NULL);
  g_return_val_if_fail (parts->crossing_count <= HV_MAX_CROSSINGS, NULL);

  HvRun *self = g_malloc0 (size_for (parts->loss_count, parts->crossing_count));
  HvCrossingUse *crossings = (HvCrossingUse *) (self->losses + parts->loss_count);

  self->hash = parts->metrics.values[HV_METRIC_hash];
  self->seed = parts->seed;
  for (int metric = 0; metric < HV_METRIC_COUNT; metric++)
    {
      int64_t value = parts->metrics.values[metric];

      g_warn_if_fail (hv_run_can_hold (metric, value));
      if (metric != HV_METRIC_hash)
        self->values[metric] = value == HV_NEVER ? NEVER : (int32_t) value;
    }
  self->course = parts->course;
  self->loss_count = parts->loss_count;
  self->crossing_count = parts->crossing_count;
  for (guint i = 0; i < parts->loss_count; i++)
    self->losses[i] = parts->losses[i];
  for (guint i = 0; i < parts->crossing_count; i++)
    crossings[i] = parts->crossings[i];
  return self;
}

HvRun *
hv_run_copy (const HvRun *self)
{
  return g_memdup2 (self, size_for (self->loss_count, self->crossing_count));
}

void
hv_run_free (HvRun *self)
{
  g_free (self);
}

void
hv_run_get_parts (const HvRun *self, HvRunParts *parts)
{
  parts->seed = self->seed;
  for (int metric = 0; metric < HV_METRIC_COUNT; metric++)
    parts->metrics.values[metric] = hv_run_get_raw (self, metric);
  parts->course = self->course;
  parts->crossings = hv_run_get_crossings (self, &parts->crossing_count);
  parts->losses = hv_run_get_losses (self, &parts->loss_count);
}

int32_t
hv_run_get_seed (const HvRun *self)
{
  return self->seed;
}

gboolean
hv_run_attacker_won (const HvRun *self)
{
  return self->values[HV_METRIC_winner] == HV_ATTACKER;
}

const HvCourse *
hv_run_get_course (const HvRun *self)
{
  return &self->course;
}

const HvCrossingUse *
hv_run_get_crossings (const HvRun *self, guint *count)
{
  *count = self->crossing_count;
  return (const HvCrossingUse *) (self->losses + self->loss_count);
}

const HvLoss *
hv_run_get_losses (const HvRun *self, guint *count)
{
  *count = self->loss_count;
  return self->losses;
}

int64_t
hv_run_get_raw (const HvRun *self, int metric)
{
  if (metric == HV_METRIC_hash)
    return self->hash;
  return self->values[metric] == NEVER ? HV_NEVER : self->values[metric];
}

double
hv_run_get_value (const HvRun *self, int metric)
{
  int64_t raw = hv_run_get_raw (self, metric);

  if (metric == HV_METRIC_winner)
    return raw == HV_ATTACKER;
  if (raw == HV_NEVER)
    return NAN;
  return (double) raw / (hv_metric_kind (metric) == HV_METRIC_KIND_DECIMAL ? HV_MILLI : 1);
}

gboolean
hv_metric_has_mean (int metric)
{
  HvMetricKind kind = hv_metric_kind (metric);

  return metric == HV_METRIC_winner || kind == HV_METRIC_KIND_WHOLE
         || kind == HV_METRIC_KIND_DECIMAL;
}
