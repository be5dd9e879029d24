#include "offscreen.h"

#include <epoxy/egl.h>
#include <stddef.h>

static EGLDisplay display = EGL_NO_DISPLAY;
static EGLContext context = EGL_NO_CONTEXT;

bool
offscreen_begin (Api api)
{
  const EGLint desktop[] = { EGL_CONTEXT_MAJOR_VERSION, 3, EGL_CONTEXT_MINOR_VERSION, 3, EGL_NONE };
  const EGLint embedded[] = { EGL_CONTEXT_MAJOR_VERSION, 3, EGL_NONE };

  offscreen_end ();
  if (display == EGL_NO_DISPLAY)
    display = eglGetPlatformDisplayEXT (EGL_PLATFORM_SURFACELESS_MESA, NULL, NULL);
  if (!eglInitialize (display, NULL, NULL)
      || !eglBindAPI (api == API_GL ? EGL_OPENGL_API : EGL_OPENGL_ES_API))
    return false;
  context = eglCreateContext (display, EGL_NO_CONFIG_KHR, EGL_NO_CONTEXT,
                              api == API_GL ? desktop : embedded);
  return context != EGL_NO_CONTEXT
         && eglMakeCurrent (display, EGL_NO_SURFACE, EGL_NO_SURFACE, context);
}

void
offscreen_end (void)
{
  if (context == EGL_NO_CONTEXT)
    return;
  eglMakeCurrent (display, EGL_NO_SURFACE, EGL_NO_SURFACE, EGL_NO_CONTEXT);
  eglDestroyContext (display, context);
  context = EGL_NO_CONTEXT;
}
