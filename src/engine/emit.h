/* Telling the sink what happens. Without a sink each of these costs one test. */
#pragma once

#include "engine/context.h"

/* An event of `unit`'s side, at its position, for the caller to fill in and send. */
HvEvent hv_event_of (const HvBattle *battle, HvEventKind kind, const HvUnit *unit,
                     const HvUnit *other);
HvEvent hv_event_at (const HvBattle *battle, HvEventKind kind, int side, HvPoint at);
void hv_event_send (const HvBattle *battle, HvEvent event);

static inline void
hv_emit_unit (const HvBattle *battle, HvEventKind kind, const HvUnit *unit, const HvUnit *other,
              int32_t detail, int64_t amount)
{
  if (battle->sink == NULL)
    return;

  HvEvent event = hv_event_of (battle, kind, unit, other);
  event.detail = detail;
  event.amount = amount;
  hv_event_send (battle, event);
}

static inline void
hv_emit_unit_at_crossing (const HvBattle *battle, HvEventKind kind, const HvUnit *unit,
                          int32_t crossing, int32_t detail)
{
  if (battle->sink == NULL)
    return;

  HvEvent event = hv_event_of (battle, kind, unit, NULL);
  event.crossing = crossing;
  event.detail = detail;
  hv_event_send (battle, event);
}

static inline void
hv_emit_side (const HvBattle *battle, HvEventKind kind, int side, HvPoint at, const HvUnit *other,
              int32_t detail)
{
  if (battle->sink == NULL)
    return;

  HvEvent event = hv_event_at (battle, kind, side, at);
  event.other = hv_slot (battle, other);
  event.detail = detail;
  hv_event_send (battle, event);
}

static inline void
hv_emit_crossing (const HvBattle *battle, HvEventKind kind, int side, int32_t crossing,
                  const HvUnit *unit, int32_t detail, int64_t amount)
{
  if (battle->sink == NULL)
    return;

  HvEvent event = hv_event_at (battle, kind, side, battle->map->crossings[crossing].centre);
  event.crossing = crossing;
  event.unit = hv_slot (battle, unit);
  event.detail = detail;
  event.amount = amount;
  hv_event_send (battle, event);
}
