/* Framebuffers to draw into. Each is made on first use, and again when its shape changes. */
#pragma once

#include <epoxy/gl.h>

typedef enum
{
  HV_TARGET_PICTURE,     /* a colour texture and a depth buffer */
  HV_TARGET_MULTISAMPLE, /* to be resolved into a picture */
  HV_TARGET_SHADOWS,     /* a depth texture */
} HvTargetKind;

/* All zeros is a target that is not made yet. */
typedef struct
{
  GLuint framebuffer, texture, colour, depth;
  int width, height;
} HvTarget;

/* Makes it the framebuffer, and the viewport all of it. */
void hv_target_bind (HvTarget *target, HvTargetKind kind, int width, int height);
void hv_target_clear (HvTarget *target);

/* A texture that is filtered smoothly and does not repeat, left bound. */
GLuint hv_texture_new (void);
