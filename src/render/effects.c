#include "render/effects.h"

/* More than the largest battle makes in HV_EFFECT_STEPS; beyond it the oldest go first. */
#define CAPACITY 4096

struct HvEffects
{
  int first, count;
  HvEvent events[CAPACITY];
};

HvEffects *
hv_effects_new (void)
{
  return g_new0 (HvEffects, 1);
}

void
hv_effects_free (HvEffects *effects)
{
  g_free (effects);
}

static bool
has_effect (HvEventKind kind)
{
  return kind == HV_EVENT_SHOT || kind == HV_EVENT_IMPACT || kind == HV_EVENT_DESTROYED
         || kind == HV_EVENT_BRIDGE_DEMOLISHED || kind == HV_EVENT_BRIDGE_DESTROYED
         || kind == HV_EVENT_FORT_WORK || kind == HV_EVENT_FORT_ASSAULT
         || kind == HV_EVENT_FORT_FIRED;
}

void
hv_effects_add (HvEffects *effects, const HvEvent *event)
{
  /* Events may run ahead of the picture, so they are kept for longer than they show. */
  int32_t expired = event->step - 2 * HV_EFFECT_STEPS;

  if (!has_effect (event->kind))
    return;
  while (effects->count == CAPACITY
         || (effects->count > 0 && effects->events[effects->first].step < expired))
    {
      effects->first = (effects->first + 1) % CAPACITY;
      effects->count--;
    }
  effects->events[(effects->first + effects->count++) % CAPACITY] = *event;
}

void
hv_effects_reset (HvEffects *effects)
{
  effects->count = 0;
}

int
hv_effects_count (const HvEffects *effects)
{
  return effects->count;
}

const HvEvent *
hv_effects_get (const HvEffects *effects, int index)
{
  g_return_val_if_fail (index >= 0 && index < effects->count, NULL);

  return &effects->events[(effects->first + index) % CAPACITY];
}
