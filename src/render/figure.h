/* A unit as one frame shows it. Everything that draws, picks or labels a unit starts here, so this
 * is where a side's view is kept from showing what that side has not seen. */
#pragma once

#include "render/frame.h"
#include "render/lens.h"

typedef struct
{
  const HvUnit *unit;
  int32_t slot;
  HvVec at; /* between the two snapshots */
  float heading;
  float radius;
  float altitude;
  bool is_moving;
} HvSceneFigure;

typedef struct
{
  HvPixel centre;
  float size;
} HvSceneMarker;

/* False if the viewer does not see it, or nothing is left of it to see. */
bool hv_figure_of (const HvFrame *frame, int32_t slot, HvSceneFigure *figure);

/* The same for one of a side's stores. False also if it has fallen. */
bool hv_figure_of_store (const HvFrame *frame, int side, int store, HvSceneFigure *figure);

/* Where its marker floats. False if it has none in this frame. */
bool hv_figure_marker (const HvSceneFigure *figure, const HvFrame *frame, const HvLens *lens,
                       HvSceneMarker *marker);

/* Whether the viewer knows a side's own affairs: its stores, its needs and its state of mind. */
static inline bool
hv_frame_is_privy_to (const HvFrame *frame, int side)
{
  return hv_viewer_knows (frame->viewer, side);
}

static inline const HvUnitStats *
hv_frame_stats (const HvFrame *frame, const HvUnit *unit)
{
  return hv_setup_stats (frame->setup, (HvSide) unit->side, (HvUnitType) unit->type);
}

static inline HvOverlayView
hv_frame_overlay_view (const HvFrame *frame)
{
  return (HvOverlayView){ frame->setup,    frame->current, frame->viewer,
                          frame->selected, frame->layers,  frame->place };
}

/* The moment that the frame shows, in steps. */
float hv_frame_step (const HvFrame *frame);
HvLens hv_frame_lens (const HvFrame *frame);
