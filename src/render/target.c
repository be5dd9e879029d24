#include "render/target.h"

#include <stdbool.h>
#include <stddef.h>

/* Every OpenGL 3.3 and OpenGL ES 3.0 has this many. */
#define SAMPLES 4

GLuint
hv_texture_new (void)
{
  GLuint texture = 0;

  glGenTextures (1, &texture);
  glBindTexture (GL_TEXTURE_2D, texture);
  glTexParameteri (GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
  glTexParameteri (GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_LINEAR);
  glTexParameteri (GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
  glTexParameteri (GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
  return texture;
}

void
hv_texture_bind (HvTextureUnit unit, GLuint texture)
{
  glActiveTexture (GL_TEXTURE0 + unit);
  glBindTexture (GL_TEXTURE_2D, texture);
  glActiveTexture (GL_TEXTURE0);
}

static GLuint
attach_buffer (const HvTarget *target, GLenum attachment, GLenum format, int samples)
{
  GLuint buffer = 0;

  glGenRenderbuffers (1, &buffer);
  glBindRenderbuffer (GL_RENDERBUFFER, buffer);
  glRenderbufferStorageMultisample (GL_RENDERBUFFER, samples, format, target->size.width,
                                    target->size.height);
  glFramebufferRenderbuffer (GL_FRAMEBUFFER, attachment, GL_RENDERBUFFER, buffer);
  return buffer;
}

static void
attach_shadow_map (HvTarget *target)
{
  target->texture = hv_texture_new ();
  glTexImage2D (GL_TEXTURE_2D, 0, GL_DEPTH_COMPONENT16, target->size.width, target->size.height, 0,
                GL_DEPTH_COMPONENT, GL_UNSIGNED_SHORT, NULL);
  glTexParameteri (GL_TEXTURE_2D, GL_TEXTURE_COMPARE_MODE, GL_COMPARE_REF_TO_TEXTURE);
  glFramebufferTexture2D (GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, GL_TEXTURE_2D, target->texture, 0);
  glDrawBuffers (1, (GLenum[]){ GL_NONE });
  glReadBuffer (GL_NONE);
}

static void
attach_picture (HvTarget *target)
{
  target->texture = hv_texture_new ();
  glTexImage2D (GL_TEXTURE_2D, 0, GL_RGBA8, target->size.width, target->size.height, 0, GL_RGBA,
                GL_UNSIGNED_BYTE, NULL);
  glFramebufferTexture2D (GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, target->texture, 0);
  target->depth = attach_buffer (target, GL_DEPTH_ATTACHMENT, GL_DEPTH_COMPONENT24, 0);
}

static void
make_target (HvTarget *target, HvTargetKind kind, HvSize size)
{
  hv_target_clear (target);
  target->size = size;
  glGenFramebuffers (1, &target->framebuffer);
  glBindFramebuffer (GL_FRAMEBUFFER, target->framebuffer);
  if (kind == HV_TARGET_SHADOWS)
    attach_shadow_map (target);
  else if (kind == HV_TARGET_PICTURE)
    attach_picture (target);
  else
    {
      target->colour = attach_buffer (target, GL_COLOR_ATTACHMENT0, GL_RGBA8, SAMPLES);
      target->depth = attach_buffer (target, GL_DEPTH_ATTACHMENT, GL_DEPTH_COMPONENT24, SAMPLES);
    }
  glBindTexture (GL_TEXTURE_2D, 0);
}

void
hv_target_bind (HvTarget *target, HvTargetKind kind, HvSize size)
{
  if (target->size.width != size.width || target->size.height != size.height)
    make_target (target, kind, size);
  glBindFramebuffer (GL_FRAMEBUFFER, target->framebuffer);
  glViewport (0, 0, size.width, size.height);
}

void
hv_target_copy (const HvTarget *target, HvSize size, GLbitfield buffers)
{
  bool is_stretched = target->size.width != size.width || target->size.height != size.height;

  glBindFramebuffer (GL_READ_FRAMEBUFFER, target->framebuffer);
  glBlitFramebuffer (0, 0, target->size.width, target->size.height, 0, 0, size.width, size.height,
                     buffers, is_stretched ? GL_LINEAR : GL_NEAREST);
}

void
hv_target_clear (HvTarget *target)
{
  glDeleteFramebuffers (1, &target->framebuffer);
  glDeleteTextures (1, &target->texture);
  glDeleteRenderbuffers (1, &target->colour);
  glDeleteRenderbuffers (1, &target->depth);
  *target = (HvTarget){ 0 };
}
