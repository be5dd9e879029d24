#include "config.h"

#include "render/programs.h"

#include "render/scene.h"
#include "render/shader-resources.h"

#include <glib/gi18n-lib.h>

#define SHADER_FOLDER "/org/haldenvalley/Workbench/shaders/"

static const struct
{
  const char *vertex, *fragment;
} sources[HV_PROGRAM_COUNT] = {
  [HV_PROGRAM_SHADOW] = { "shadow.vert", "shadow.frag" },
  [HV_PROGRAM_SOLID] = { "solid.vert", "solid.frag" },
  [HV_PROGRAM_WATER] = { "water.vert", "water.frag" },
  [HV_PROGRAM_SKY] = { "screen.vert", "sky.frag" },
  [HV_PROGRAM_VEIL] = { "veil.vert", "veil.frag" },
  [HV_PROGRAM_MARKER] = { "marker.vert", "veil.frag" },
  [HV_PROGRAM_STAIN] = { "stain.vert", "veil.frag" },
  [HV_PROGRAM_LATE_SHADOW] = { "stain.vert", "late-shadow.frag" },
  [HV_PROGRAM_SMOOTH] = { "veil.vert", "smooth.frag" },
};

static GBytes *
load (const char *name)
{
  g_autofree char *path = g_strconcat (SHADER_FOLDER, name, NULL);

  return g_resource_lookup_data (hv_shaders_get_resource (), path, 0, NULL);
}

static bool
refuse (GError **error, const char *name, const char *log)
{
  g_set_error (error, HV_SCENE_ERROR, HV_SCENE_ERROR_UNSUPPORTED,
               _ ("The graphics driver refused the shader %s: %s"), name, log);
  return false;
}

/* One body serves OpenGL and OpenGL ES. */
static bool
attach (GLuint program, GLenum kind, const char *name, GError **error)
{
  g_autoptr (GBytes) common = load ("common.glsl");
  g_autoptr (GBytes) body = load (name);
  const char *texts[] = { epoxy_is_desktop_gl () ? "#version 330 core\n"
                                                 : "#version 300 es\nprecision highp float;\n",
                          g_bytes_get_data (common, NULL), g_bytes_get_data (body, NULL) };
  GLuint shader = glCreateShader (kind);
  GLint is_compiled = GL_FALSE;
  char log[512] = "";

  glShaderSource (shader, HV_COUNT_OF (texts), texts, NULL);
  glCompileShader (shader);
  glGetShaderiv (shader, GL_COMPILE_STATUS, &is_compiled);
  glGetShaderInfoLog (shader, sizeof log, NULL, log);
  glAttachShader (program, shader);
  glDeleteShader (shader);
  return is_compiled || refuse (error, name, log);
}

static bool
link_program (GLuint program, const char *name, GError **error)
{
  GLint is_linked = GL_FALSE;
  char log[512] = "";

  glLinkProgram (program);
  glGetProgramiv (program, GL_LINK_STATUS, &is_linked);
  glGetProgramInfoLog (program, sizeof log, NULL, log);
  if (!is_linked)
    return refuse (error, name, log);

  /* The uniform block needs no such step: its binding starts at 0. */
  glUseProgram (program);
  glUniform1i (glGetUniformLocation (program, "shadows"), HV_TEXTURE_SHADOWS);
  glUniform1i (glGetUniformLocation (program, "atlas"), HV_TEXTURE_ATLAS);
  glUniform1i (glGetUniformLocation (program, "picture"), HV_TEXTURE_PICTURE);
  glUseProgram (0);
  return true;
}

bool
hv_programs_build (GLuint programs[HV_PROGRAM_COUNT], GError **error)
{
  for (int i = 0; i < HV_PROGRAM_COUNT; i++)
    {
      programs[i] = glCreateProgram ();
      if (!attach (programs[i], GL_VERTEX_SHADER, sources[i].vertex, error)
          || !attach (programs[i], GL_FRAGMENT_SHADER, sources[i].fragment, error)
          || !link_program (programs[i], sources[i].fragment, error))
        return false;
    }
  return true;
}
