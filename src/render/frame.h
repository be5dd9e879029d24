/* One picture's worth of input: a moment of a battle, and how it is looked at. Drawing, picking
 * and labelling all read the same frame, so they agree. No OpenGL. */
#pragma once

#include "chart/map-overlays.h"
#include "render/camera.h"

typedef enum
{
  HV_LAYER_SUPPLY = 1 << 0,  /* supply lines and radii */
  HV_LAYER_PLACES = 1 << 1,  /* place names */
  HV_LAYER_MARKERS = 1 << 2, /* a badge over each unit */
  HV_LAYER_DANGER = 1 << 3,  /* who is under fire, pinned, cut off, tired or out of command */
} HvLayers;

/* Borrows everything that it points to. */
typedef struct
{
  const HvSetup *setup;
  const HvWorld *previous; /* an earlier snapshot of the same battle, or NULL */
  const HvWorld *current;
  float fraction; /* from 0 at `previous` to 1 at `current` */

  int viewer;           /* a side, or HV_NONE for the observer */
  unsigned layers;      /* HvLayers and HvOverlayLayers */
  int32_t selected;     /* a slot, or HV_NONE */
  const HvPoint *place; /* that is selected, or NULL */

  HvCamera camera;
  HvViewport viewport;
  float scale;  /* device pixels to a logical pixel */
  bool is_dark; /* the desktop's style, which tones the backdrop */
} HvFrame;

/* Where a unit is drawn. False if the viewer does not see it. */
bool hv_frame_locate (const HvFrame *frame, int32_t slot, HvVec *position);

/* The slot of the unit whose model or marker is under a pixel, or HV_NONE. */
int32_t hv_frame_pick (const HvFrame *frame, HvPixel pixel);
