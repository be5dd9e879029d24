/* Shared by the files that find overlays. */
#pragma once

#include "chart/map-overlays.h"
#include "chart/palette.h"
#include "engine/inspect.h"

static inline bool
hv_overlay_is_privy_to (const HvOverlayView *view, int side)
{
  return hv_viewer_knows (view->viewer, side);
}

/* Whether the slot holds a living unit whose own affairs the viewer knows. */
static inline bool
hv_overlay_knows (const HvOverlayView *view, int32_t slot)
{
  const HvUnit *unit = &view->world->units[slot];

  return unit->life == HV_ALIVE && hv_overlay_is_privy_to (view, unit->side);
}

static inline HvAnchor
hv_anchor_at (HvPoint at)
{
  return (HvAnchor){ at, HV_NONE };
}

static inline HvAnchor
hv_anchor_on (const HvOverlayView *view, int32_t slot)
{
  return (HvAnchor){ view->world->units[slot].at, slot };
}

static inline float
hv_share_of_pct (int32_t thousandths_of_a_percent)
{
  return (float) hv_clamp (thousandths_of_a_percent, 0, 100 * HV_MILLI) / (100 * HV_MILLI);
}

void hv_overlays_add_line (HvOverlays *overlays, HvAnchor from, HvAnchor to, HvInk ink);
void hv_overlays_add_arrow (HvOverlays *overlays, HvAnchor from, HvAnchor to, HvInk ink);
void hv_overlays_add_ring (HvOverlays *overlays, HvAnchor centre, int32_t radius, float share,
                           HvInk ink);
void hv_overlays_add_sign (HvOverlays *overlays, HvSignKind kind, HvPoint at);

/* The steps of hv_overlays_find () and hv_overlay_tags_find (). */
void hv_overlays_add_commanders (HvOverlays *overlays, const HvOverlayView *view);
void hv_overlays_add_command_area (HvOverlays *overlays, const HvOverlayView *view, HvSide side);
void hv_overlays_add_roads (HvOverlays *overlays, const HvOverlayView *view);
void hv_overlays_add_positions (HvOverlays *overlays, const HvOverlayView *view);
void hv_overlays_add_entries (HvOverlays *overlays, const HvOverlayView *view, HvSide side);
void hv_overlay_tags_add_plans (GArray *tags, const HvOverlayView *view);
void hv_overlay_tags_add_entries (GArray *tags, const HvOverlayView *view, HvSide side);
