#include "render/buffers.h"

#define LARGE_BATCH 2000 /* triangles */

/* The locations that the vertex shaders name. */
enum
{
  VERTEX_AT,
  VERTEX_NORMAL, /* for a veil, its place in the atlas */
  VERTEX_COLOUR,
  INSTANCE_PLACING, /* four of them */
  INSTANCE_PAINT = INSTANCE_PLACING + 4,
  INSTANCE_FINISH,
};

static void
point_attribute (GLuint location, int count, GLenum type, size_t stride, size_t offset)
{
  glEnableVertexAttribArray (location);
  glVertexAttribPointer (location, count, type, type != GL_FLOAT, (GLsizei) stride,
                         GSIZE_TO_POINTER (offset));
}

static GLuint
new_buffer (GLenum kind)
{
  GLuint buffer = 0;

  glGenBuffers (1, &buffer);
  glBindBuffer (kind, buffer);
  return buffer;
}

static GLuint
new_array (void)
{
  GLuint array = 0;

  glGenVertexArrays (1, &array);
  glBindVertexArray (array);
  return array;
}

void
hv_buffers_init (HvBuffers *buffers)
{
  buffers->solid_array = new_array ();
  buffers->indices = new_buffer (GL_ELEMENT_ARRAY_BUFFER);
  buffers->vertices = new_buffer (GL_ARRAY_BUFFER);
  point_attribute (VERTEX_AT, 3, GL_FLOAT, sizeof (HvVertex), offsetof (HvVertex, at));
  point_attribute (VERTEX_NORMAL, 4, GL_BYTE, sizeof (HvVertex), offsetof (HvVertex, normal));
  point_attribute (VERTEX_COLOUR, 4, GL_UNSIGNED_BYTE, sizeof (HvVertex),
                   offsetof (HvVertex, colour));
  buffers->instances = new_buffer (GL_ARRAY_BUFFER);
  for (GLuint location = INSTANCE_PLACING; location <= INSTANCE_FINISH; location++)
    glVertexAttribDivisor (location, 1);

  buffers->veil_array = new_array ();
  buffers->veils = new_buffer (GL_ARRAY_BUFFER);
  point_attribute (VERTEX_AT, 3, GL_FLOAT, sizeof (HvVeilVertex), offsetof (HvVeilVertex, at));
  point_attribute (VERTEX_NORMAL, 2, GL_FLOAT, sizeof (HvVeilVertex), offsetof (HvVeilVertex, u));
  point_attribute (VERTEX_COLOUR, 4, GL_UNSIGNED_BYTE, sizeof (HvVeilVertex),
                   offsetof (HvVeilVertex, tint));

  buffers->empty_array = new_array ();
  buffers->uniforms = new_buffer (GL_UNIFORM_BUFFER);
  buffers->atlas = hv_texture_new ();
  glBindVertexArray (0);
}

void
hv_buffers_clear (HvBuffers *buffers)
{
  const GLuint arrays[] = { buffers->solid_array, buffers->veil_array, buffers->empty_array };
  const GLuint stores[] = { buffers->vertices, buffers->indices, buffers->instances, buffers->veils,
                            buffers->uniforms };

  glDeleteVertexArrays (HV_COUNT_OF (arrays), arrays);
  glDeleteBuffers (HV_COUNT_OF (stores), stores);
  glDeleteTextures (1, &buffers->atlas);
  g_clear_pointer (&buffers->diorama, hv_diorama_unref);
}

static GLsizeiptr
bytes_of (GArray *array)
{
  return (GLsizeiptr) array->len * g_array_get_element_size (array);
}

/* Cairo's pixels are words, and OpenGL ES takes only bytes. */
static void
load_atlas (cairo_surface_t *atlas)
{
  int width = cairo_image_surface_get_width (atlas),
      height = cairo_image_surface_get_height (atlas);
  const uint32_t *words = (const uint32_t *) cairo_image_surface_get_data (atlas);
  g_autofree HvTint *pixels = g_new (HvTint, (size_t) width * (size_t) height);

  for (int i = 0; i < width * height; i++)
    pixels[i] = (HvTint){ (uint8_t) (words[i] >> 16), (uint8_t) (words[i] >> 8), 0,
                          (uint8_t) (words[i] >> 24) };
  glTexImage2D (GL_TEXTURE_2D, 0, GL_RGBA8, width, height, 0, GL_RGBA, GL_UNSIGNED_BYTE, pixels);
  glTexParameteri (GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_NEAREST);
  glTexParameteri (GL_TEXTURE_2D, GL_TEXTURE_MAX_LEVEL, 3);
  glGenerateMipmap (GL_TEXTURE_2D);
}

static void
load_diorama (HvBuffers *buffers, HvDiorama *diorama)
{
  const HvMesh *mesh = &diorama->mesh;

  g_clear_pointer (&buffers->diorama, hv_diorama_unref);
  buffers->diorama = hv_diorama_ref (diorama);
  glBindVertexArray (buffers->solid_array);
  glBindBuffer (GL_ARRAY_BUFFER, buffers->vertices);
  glBufferData (GL_ARRAY_BUFFER, bytes_of (mesh->vertices), mesh->vertices->data, GL_STATIC_DRAW);
  glBufferData (GL_ELEMENT_ARRAY_BUFFER, bytes_of (mesh->indices), mesh->indices->data,
                GL_STATIC_DRAW);
  load_atlas (diorama->atlas);
}

/* Instance 0 leaves a mesh where it is: the diorama's own runs are drawn with it. */
static void
load_instances (HvBuffers *buffers, const HvStage *stage)
{
  g_autoptr (GArray) all = g_array_new (FALSE, FALSE, sizeof (HvInstance));
  HvInstance identity = hv_instance (hv_placing (hv_vec (0, 0, 0), 0, 1), 0xffffff);

  g_array_append_val (all, identity);
  for (int motion = 0; motion < HV_MOTION_COUNT; motion++)
    for (int model = 0; model < HV_MODEL_COUNT; model++)
      {
        const GArray *instances = stage->instances[motion][model];

        buffers->instance_runs[motion][model] = (HvIndexRun){ all->len, instances->len };
        g_array_append_vals (all, instances->data, instances->len);
      }
  glBindBuffer (GL_ARRAY_BUFFER, buffers->instances);
  glBufferData (GL_ARRAY_BUFFER, bytes_of (all), all->data, GL_STREAM_DRAW);
}

static void
load_veils (HvBuffers *buffers, const HvStage *stage)
{
  g_autoptr (GArray) all = g_array_new (FALSE, FALSE, sizeof (HvVeilVertex));

  for (int veil = 0; veil < HV_VEIL_COUNT; veil++)
    {
      buffers->veil_runs[veil] = (HvIndexRun){ all->len, stage->veils[veil]->len };
      g_array_append_vals (all, stage->veils[veil]->data, stage->veils[veil]->len);
    }
  glBindBuffer (GL_ARRAY_BUFFER, buffers->veils);
  glBufferData (GL_ARRAY_BUFFER, bytes_of (all), all->data, GL_STREAM_DRAW);
}

void
hv_buffers_load (HvBuffers *buffers, HvDiorama *diorama, const HvStage *stage)
{
  glActiveTexture (GL_TEXTURE0 + HV_TEXTURE_ATLAS);
  glBindTexture (GL_TEXTURE_2D, buffers->atlas);
  if (buffers->diorama != diorama)
    load_diorama (buffers, diorama);
  glActiveTexture (GL_TEXTURE0);

  load_instances (buffers, stage);
  load_veils (buffers, stage);
  buffers->cost = (HvSceneCost){ 0 };
}

void
hv_buffers_load_uniforms (HvBuffers *buffers, const HvUniforms *uniforms)
{
  glBindBufferBase (GL_UNIFORM_BUFFER, 0, buffers->uniforms);
  glBufferData (GL_UNIFORM_BUFFER, sizeof *uniforms, uniforms, GL_STREAM_DRAW);
}

static void
count_call (HvBuffers *buffers, uint32_t vertices)
{
  buffers->cost.draw_calls++;
  buffers->cost.triangles += (int) (vertices / 3);
}

/* Neither OpenGL 3.3 nor ES 3.0 can start at an instance, so the attributes are pointed at it. */
static void
draw_instances (HvBuffers *buffers, HvIndexRun run, size_t first, uint32_t count)
{
  const size_t stride = sizeof (HvInstance), start = first * stride;

  if (run.count == 0 || count == 0)
    return;
  glBindVertexArray (buffers->solid_array);
  glBindBuffer (GL_ARRAY_BUFFER, buffers->instances);
  for (GLuint axis = 0; axis < 4; axis++)
    point_attribute (INSTANCE_PLACING + axis, 3, GL_FLOAT, stride, start + axis * sizeof (HvVec));
  point_attribute (INSTANCE_PAINT, 4, GL_UNSIGNED_BYTE, stride,
                   start + offsetof (HvInstance, paint));
  point_attribute (INSTANCE_FINISH, 4, GL_UNSIGNED_BYTE, stride,
                   start + offsetof (HvInstance, finish));
  glDrawElementsInstanced (GL_TRIANGLES, (GLsizei) run.count, GL_UNSIGNED_INT,
                           GSIZE_TO_POINTER (run.first * sizeof (uint32_t)), (GLsizei) count);
  count_call (buffers, run.count * count);

  /* A software renderer can fill these pixels while it works out the next vertices. */
  if (run.count * count > 3 * LARGE_BATCH)
    glFlush ();
}

void
hv_buffers_draw_run (HvBuffers *buffers, HvIndexRun run)
{
  draw_instances (buffers, run, 0, 1);
}

void
hv_buffers_draw_model (HvBuffers *buffers, HvMotion motion, HvModel model, HvGrain grain)
{
  HvIndexRun instances = buffers->instance_runs[motion][model];

  draw_instances (buffers, buffers->diorama->models[grain][model], instances.first,
                  instances.count);
}

void
hv_buffers_draw_veil (HvBuffers *buffers, HvVeil veil)
{
  HvIndexRun run = buffers->veil_runs[veil];

  if (run.count == 0)
    return;
  glBindVertexArray (buffers->veil_array);
  glDrawArrays (GL_TRIANGLES, (GLint) run.first, (GLsizei) run.count);
  count_call (buffers, run.count);
}

void
hv_buffers_draw_screen (HvBuffers *buffers)
{
  glBindVertexArray (buffers->empty_array);
  glDrawArrays (GL_TRIANGLES, 0, 3);
  count_call (buffers, 3);
}
