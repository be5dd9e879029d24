#include "study/axis.h"

#include "study/changes.h"

gboolean
hv_axis_is_choice (const HvAxis *self)
{
  return hv_key_info (self->key).choices != NULL;
}

gboolean
hv_axis_add_value (HvAxis *self, int32_t value)
{
  guint place = self->listed;

  if (self->listed > 0 && hv_axis_find_value (self, value) != HV_NONE)
    return TRUE;
  if (self->listed == HV_MAX_LISTED_VALUES)
    return FALSE;

  for (; place > 0 && !hv_axis_is_choice (self) && self->values[place - 1] > value; place--)
    self->values[place] = self->values[place - 1];
  self->values[place] = value;
  self->listed++;
  return TRUE;
}

static int32_t
step_of (const HvAxis *self)
{
  return self->step > 0 ? self->step : hv_key_info (self->key).step;
}

guint
hv_axis_count_values (const HvAxis *self)
{
  if (self->listed > 0 || self->to < self->from)
    return self->listed;
  return (guint) (((int64_t) self->to - self->from) / step_of (self) + 1);
}

int32_t
hv_axis_get_value (const HvAxis *self, guint place)
{
  return self->listed > 0 ? self->values[place] : self->from + (int32_t) place * step_of (self);
}

int
hv_axis_find_value (const HvAxis *self, int32_t value)
{
  for (guint place = 0; place < self->listed; place++)
    if (self->values[place] == value)
      return (int) place;
  if (self->listed > 0 || value < self->from || value > self->to
      || (value - self->from) % step_of (self) != 0)
    return HV_NONE;
  return (value - self->from) / step_of (self);
}

HvAxis
hv_axis_thin (const HvAxis *self, guint count)
{
  guint64 last = hv_axis_count_values (self) - 1, gaps = count - 1;
  HvAxis thin = { .key = self->key };

  if (last <= gaps)
    return *self;
  if (self->listed == 0 && last % gaps == 0)
    return (HvAxis){ .key = self->key,
                     .from = self->from,
                     .to = self->to,
                     .step = step_of (self) * (int32_t) (last / gaps) };

  gaps = MIN (gaps, HV_MAX_LISTED_VALUES - 1);
  for (guint64 i = 0; i <= gaps; i++)
    hv_axis_add_value (&thin, hv_axis_get_value (self, (guint) ((i * last + gaps / 2) / gaps)));
  return thin;
}

/* The range that reaches `present / parts` to each side of the present value. */
static HvAxis
reach_around (HvKey key, const HvScenario *scenario, int32_t parts)
{
  HvKeyInfo info = hv_key_info (key);
  int32_t present = CLAMP (hv_scenario_get_value (scenario, key), info.min, info.max);
  int64_t reach = present > 0 ? present / parts : (info.max - info.min) / 10;

  present -= (present - info.min) % info.step;
  reach = MAX ((reach + info.step / 2) / info.step, 1) * info.step;
  return (HvAxis){ .key = key,
                   .from = (int32_t) MAX (present - reach, info.min),
                   .to = (int32_t) MIN (present + reach, info.max) };
}

HvAxis
hv_axis_new_whole (HvKey key, const HvScenario *scenario)
{
  HvKeyInfo info = hv_key_info (key);
  HvAxis axis = { .key = key };

  if (info.stat != HV_NONE)
    return reach_around (key, scenario, 2);
  if (info.choices == NULL)
    return (HvAxis){ .key = key, .from = info.min, .to = info.max };

  for (int32_t choice = 0; choice <= info.max; choice++)
    hv_axis_add_value (&axis, choice);
  return axis;
}

HvAxis
hv_axis_new_nearby (HvKey key, const HvScenario *scenario)
{
  return hv_key_info (key).choices != NULL ? hv_axis_new_whole (key, scenario)
                                           : reach_around (key, scenario, 4);
}
