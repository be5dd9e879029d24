/* Framebuffers to draw into. Each is made on first use, and again when its shape changes. */
#pragma once

#include <epoxy/gl.h>

typedef enum
{
  HV_TARGET_PICTURE,     /* a colour texture and a depth buffer */
  HV_TARGET_MULTISAMPLE, /* to be resolved into a picture */
  HV_TARGET_SHADOWS,     /* a depth texture */
} HvTargetKind;

/* Each sampler of the shaders has a texture unit to itself. */
typedef enum
{
  HV_TEXTURE_SHADOWS,
  HV_TEXTURE_ATLAS,
  HV_TEXTURE_PICTURE,
} HvTextureUnit;

typedef struct
{
  int width, height;
} HvSize;

/* All zeros is a target that is not made yet. */
typedef struct
{
  GLuint framebuffer, texture, colour, depth;
  HvSize size;
} HvTarget;

/* Makes it the framebuffer, and the viewport all of it. */
void hv_target_bind (HvTarget *target, HvTargetKind kind, HvSize size);
void hv_target_clear (HvTarget *target);

/* Copies some of its buffers over the bound framebuffer, which is of that size. */
void hv_target_copy (const HvTarget *target, HvSize size, GLbitfield buffers);

/* A texture that is filtered smoothly and does not repeat, left bound. */
GLuint hv_texture_new (void);
void hv_texture_bind (HvTextureUnit unit, GLuint texture);
