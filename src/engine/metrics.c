#include "engine/metrics.h"

#include "engine/inspect.h"

#include <string.h>

#define COUNT HV_METRIC_KIND_WHOLE, NULL, 0
#define DECIMAL HV_METRIC_KIND_DECIMAL, NULL, 0
#define HASH HV_METRIC_KIND_HASH, NULL, 0
#define CHOICE(names) HV_METRIC_KIND_CHOICE, names, HV_COUNT_OF (names)

static const HvMetricInfo battle_metrics[] = {
#define HV_BATTLE_METRIC(name, kind, unit, label, help, value)                                     \
  { #name, label, help, unit, kind, HV_NONE, HV_NONE },
#define HV_SIDE_METRIC(...)
#include "engine/metrics.def"
#undef HV_BATTLE_METRIC
#undef HV_SIDE_METRIC
};

static const HvMetricInfo side_metrics[] = {
#define HV_BATTLE_METRIC(...)
#define HV_SIDE_METRIC(name, kind, unit, label, help, value)                                       \
  { #name, label, help, unit, kind, HV_NONE, HV_NONE },
#include "engine/metrics.def"
#undef HV_BATTLE_METRIC
#undef HV_SIDE_METRIC
  { "lost_", NULL, HV_TEXT ("Units of this type that the side lost."), "", COUNT, HV_NONE,
    HV_NONE },
};

static void
append (char *key, const char *text)
{
  memcpy (key + strlen (key), text, strlen (text) + 1);
}

static const HvMetricInfo *
find_row (int metric)
{
  if (metric < HV_BATTLE_METRIC_COUNT)
    return &battle_metrics[metric];
  return &side_metrics[hv_min ((metric - HV_BATTLE_METRIC_COUNT) % HV_SIDE_METRIC_COUNT,
                               HV_SIDE_METRIC_LOST)];
}

HvMetricKind
hv_metric_kind (int metric)
{
  return find_row (metric)->kind;
}

HvMetricInfo
hv_metric_info (int metric)
{
  const HvMetricInfo *row = find_row (metric);

  if (metric < HV_BATTLE_METRIC_COUNT)
    return *row;

  int index = (metric - HV_BATTLE_METRIC_COUNT) % HV_SIDE_METRIC_COUNT;
  HvMetricInfo info = *row;

  info.side = (metric - HV_BATTLE_METRIC_COUNT) / HV_SIDE_METRIC_COUNT;
  info.key[0] = '\0';
  append (info.key, hv_side_names[info.side].key);
  append (info.key, "_");
  append (info.key, row->key);
  if (index >= HV_SIDE_METRIC_LOST)
    {
      info.unit_type = index - HV_SIDE_METRIC_LOST;
      info.label = hv_unit_types[info.unit_type].plural;
      append (info.key, hv_unit_types[info.unit_type].name.key);
    }
  return info;
}

int
hv_metric_find (const char *key)
{
  for (int metric = 0; metric < HV_METRIC_COUNT; metric++)
    {
      HvMetricInfo info = hv_metric_info (metric);

      if (strcmp (info.key, key) == 0)
        return metric;
    }
  return HV_NONE;
}

static int64_t
seconds (int64_t steps)
{
  return (steps * HV_MILLI + HV_STEPS_PER_SECOND / 2) / HV_STEPS_PER_SECOND;
}

static int64_t
moment (int32_t step)
{
  return step == HV_NONE ? HV_NEVER : seconds (step);
}

/* Rounded up, so that any stock at all shows as some. */
static int64_t
points (HvStock stock)
{
  return (stock * HV_MILLI + HV_STOCK_PER_SP - 1) / HV_STOCK_PER_SP;
}

static int64_t
signed_bits (uint64_t bits)
{
  int64_t value;

  memcpy (&value, &bits, sizeof value);
  return value;
}

static int64_t
shots_fired (const HvWorld *world)
{
  int64_t shots = 0;

  for (int type = 0; type < HV_UNIT_TYPE_COUNT; type++)
    shots += world->forces[HV_ATTACKER].shots_by_type[type]
             + world->forces[HV_DEFENDER].shots_by_type[type];
  return shots;
}

static int64_t
mobile_units (const HvWorld *world)
{
  int64_t count = 0;

  for (const HvUnit *unit = world->units; unit < world->units + world->unit_count; unit++)
    count += unit->life != HV_ABSENT && hv_type_is (unit->type, HV_TRAIT_MOBILE);
  return count;
}

static int64_t
jammed_units (const HvWorld *world)
{
  int64_t count = 0;

  for (const HvUnit *unit = world->units; unit < world->units + world->unit_count; unit++)
    count += unit->progress.has_jammed;
  return count;
}

static int64_t
value_lost (const HvSetup *setup, const HvWorld *world, HvSide side)
{
  int64_t value = 0;

  for (const HvUnit *unit = world->units; unit < world->units + world->unit_count; unit++)
    if (unit->life == HV_DESTROYED && unit->side == (int32_t) side)
      value += hv_setup_stats (setup, side, unit->type)->value;
  return value;
}

static void
measure_side (HvMetrics *metrics, const HvSetup *setup, const HvWorld *world, HvSide side)
{
#define HV_BATTLE_METRIC(...)
#define HV_SIDE_METRIC(name, kind, unit, label, help, value)                                       \
  metrics->values[hv_side_metric (side, HV_SIDE_METRIC_##name)] = (value);
#include "engine/metrics.def"
#undef HV_BATTLE_METRIC
#undef HV_SIDE_METRIC
}

void
hv_metrics_measure (HvMetrics *metrics, const HvSetup *setup, const HvWorld *world)
{
  *metrics = (HvMetrics){ 0 };

#define HV_BATTLE_METRIC(name, kind, unit, label, help, value)                                     \
  metrics->values[HV_METRIC_##name] = (value);
#define HV_SIDE_METRIC(...)
#include "engine/metrics.def"
#undef HV_BATTLE_METRIC
#undef HV_SIDE_METRIC

  for (int side = 0; side < HV_SIDE_COUNT; side++)
    measure_side (metrics, setup, world, side);
  for (const HvUnit *unit = world->units; unit < world->units + world->unit_count; unit++)
    metrics->values[hv_side_metric (unit->side, HV_SIDE_METRIC_LOST + unit->type)] +=
        unit->life == HV_DESTROYED;
}

HvSample
hv_sample_take (const HvSetup *setup, const HvWorld *world)
{
  HvSample sample = { .step = world->step,
                      .capture_pct = hv_capture_pct (world),
                      .daylight = hv_clock_at (hv_setup_params (setup), world->step).daylight };

  for (int side = 0; side < HV_SIDE_COUNT; side++)
    {
      const HvStock *stores = world->ledgers[side].stores;

      sample.sides[side].strength_pct = hv_strength_pct (setup, world, side);
      sample.sides[side].ammo_pct = hv_ammo_pct (world, side);
      sample.sides[side].depot_sp = (int32_t) points (stores[HV_STORE_DEPOT]);
      sample.sides[side].forward_sp =
          (int32_t) points (stores[HV_STORE_FORWARD] + stores[HV_STORE_NORTH]);
    }
  return sample;
}
