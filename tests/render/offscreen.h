/* An OpenGL context that needs no display. */
#pragma once

#include <stdbool.h>

typedef enum
{
  API_GL,
  API_GLES,
} Api;

/* Makes a new context current, in place of any that this made before. */
bool offscreen_begin (Api api);
void offscreen_end (void);
