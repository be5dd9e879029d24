/* What makes the light quality both quick and sharp. While the camera rests, all that stands still
 * is painted in full quality, one stroke a frame, and kept. Each frame then copies that painting
 * and draws only what moves. As the sun goes round, the next painting is made in the same way. */
#pragma once

#include "render/passes.h"

/* What a painting is of, apart from the light. */
typedef struct
{
  HvCamera camera;
  HvViewport viewport;
  HvSize size;
} HvBackdropView;

typedef struct
{
  HvUniforms uniforms; /* of the painting under way */
  HvBackdropView outlook;
  int stroke; /* the next; 0 if none is under way */
  HvLight light, next_light;
  bool is_painted;
  HvTarget shadows, canvas, painting;
} HvBackdrop;

void hv_backdrop_clear (HvBackdrop *backdrop);

/* For when the land itself changes. */
void hv_backdrop_forget (HvBackdrop *backdrop);

/* Paints a stroke if one is due. True if `painting` is fit for the stage's frame. */
bool hv_backdrop_advance (HvBackdrop *backdrop, HvPasses *passes, HvSize size);
