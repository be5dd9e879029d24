#include "render/mesh.h"

#define MAX_SIDES 16

/* The foot of an upright shape is a little darker, as if light had trouble getting there. */
#define FOOT_SHADE 0.86F

/* One part, or its mirror image, on its way into a mesh. */
typedef struct
{
  HvMesh *mesh;
  const HvPart *part;
  const HvPlacing *placing;
  HvPlacing local;
  bool is_mirrored;
} Mould;

void
hv_mesh_init (HvMesh *mesh)
{
  mesh->vertices = g_array_new (FALSE, FALSE, sizeof (HvVertex));
  mesh->indices = g_array_new (FALSE, FALSE, sizeof (uint32_t));
}

void
hv_mesh_clear (HvMesh *mesh)
{
  g_array_unref (mesh->vertices);
  g_array_unref (mesh->indices);
}

HvIndexRun
hv_mesh_run_since (const HvMesh *mesh, uint32_t first)
{
  return (HvIndexRun){ first, mesh->indices->len - first };
}

HvVertex
hv_vertex (HvVec at, HvVec normal, uint32_t colour)
{
  if (colour & HV_DOWNY)
    normal = hv_vec_unit (hv_vec_raise (normal, 3));
  return (HvVertex){
    .at = at,
    .normal = { (int8_t) (normal.x * 127), (int8_t) (normal.y * 127), (int8_t) (normal.z * 127) },
    .finish = (int8_t) ((colour & (HV_PAINTED | HV_LAMP)) >> 24),
    .colour = { (uint8_t) (colour >> 16), (uint8_t) (colour >> 8), (uint8_t) colour, 255 },
  };
}

void
hv_mesh_add_polygon (HvMesh *mesh, const HvVertex *corners, int count)
{
  uint32_t first = mesh->vertices->len;

  g_array_append_vals (mesh->vertices, corners, (guint) count);
  for (uint32_t i = 1; (int) i + 1 < count; i++)
    {
      uint32_t triangle[] = { first, first + i, first + i + 1 };

      g_array_append_vals (mesh->indices, triangle, 3);
    }
}

/* Leaves out repeated corners, which a shape that tapers to a point or an edge has. */
static void
add_shaded_face (HvMesh *mesh, const HvVec *corners, const uint32_t *colours, int count)
{
  HvVertex vertices[MAX_SIDES];
  HvVec normal = { 0 };
  int kept = 0;

  for (int i = 1; i + 1 < count; i++)
    normal = hv_vec_add (normal, hv_vec_cross (hv_vec_subtract (corners[i], corners[0]),
                                               hv_vec_subtract (corners[i + 1], corners[0])));
  for (int i = 0; i < count; i++)
    if (hv_vec_length (hv_vec_subtract (corners[i], corners[(i + 1) % count])) > 1e-4F)
      vertices[kept++] = hv_vertex (corners[i], hv_vec_unit (normal), colours[i]);
  if (kept >= 3)
    hv_mesh_add_polygon (mesh, vertices, kept);
}

void
hv_mesh_add_face (HvMesh *mesh, const HvVec *corners, int count, uint32_t colour)
{
  uint32_t colours[MAX_SIDES];

  g_return_if_fail (count <= MAX_SIDES);
  for (int i = 0; i < count; i++)
    colours[i] = colour;
  add_shaded_face (mesh, corners, colours, count);
}

/* The corners are in a cube of side 1, which is stretched to the part's size. */
static void
mould_face (const Mould *mould, const HvVec *corners, int count)
{
  const HvPart *part = mould->part;
  bool is_upright = part->shape == HV_SHAPE_BOX || part->shape == HV_SHAPE_COLUMN;
  uint32_t foot = (part->colour & 0xff000000U) | hv_colour_shade (part->colour, FOOT_SHADE);
  HvVec placed[MAX_SIDES];
  uint32_t colours[MAX_SIDES];

  for (int i = 0; i < count; i++)
    {
      HvVec corner = corners[mould->is_mirrored ? count - 1 - i : i];
      HvVec at = hv_placing_point (&mould->local, corner);

      at.y = mould->is_mirrored ? -at.y : at.y;
      placed[i] = hv_placing_point (mould->placing, at);
      colours[i] = is_upright && corner.z == 0 ? foot : part->colour;
    }
  add_shaded_face (mould->mesh, placed, colours, count);
}

static HvVec
prism_corner (const HvPart *part, int side, int sides, float end)
{
  float angle = HV_TAU * ((float) side + 0.5F) / (float) sides;
  float radius = part->shape == HV_SHAPE_BOX ? sqrtf (0.5F) : 0.5F;
  float first = cosf (angle) * radius * (1 - part->taper_x * end);
  float second = sinf (angle) * radius * (1 - part->taper_y * end);

  if (part->shape == HV_SHAPE_TUBE)
    return hv_vec (end, first + part->lean * end / part->size.y, second);
  if (part->shape == HV_SHAPE_WHEEL)
    return hv_vec (second, end - 0.5F, first);
  return hv_vec (first + part->lean * end / part->size.x, second, end);
}

static void
mould_prism (const Mould *mould)
{
  const HvPart *part = mould->part;
  int sides = part->sides > 0 ? MIN (part->sides, MAX_SIDES) : 6;
  HvVec base[MAX_SIDES], top[MAX_SIDES];

  sides = part->shape == HV_SHAPE_BOX ? 4 : sides;
  for (int i = 0; i < sides; i++)
    {
      HvVec wall[] = { prism_corner (part, i, sides, 0), prism_corner (part, i + 1, sides, 0),
                       prism_corner (part, i + 1, sides, 1), prism_corner (part, i, sides, 1) };

      mould_face (mould, wall, 4);
      base[sides - 1 - i] = wall[0];
      top[i] = wall[3];
    }
  mould_face (mould, top, sides);

  /* The eye is always above, so what stands upright needs no underside. */
  if (part->shape == HV_SHAPE_TUBE || part->shape == HV_SHAPE_WHEEL || part->pitch != 0
      || part->roll != 0)
    mould_face (mould, base, sides);
}

/* An icosahedron: two rings of five between its poles. */
static void
mould_ball (const Mould *mould)
{
  HvVec ring[12];

  for (int i = 0; i < 12; i++)
    ring[i] = hv_vec_raise (hv_vec_scale (hv_vec_heading ((float) i * HV_TAU / 10), 0.447F),
                            i % 2 == 0 ? 0.224F : -0.224F);
  for (int i = 0; i < 10; i++)
    {
      bool is_upper = i % 2 == 0;
      HvVec first = ring[is_upper ? i : i + 2], last = ring[is_upper ? i + 2 : i];

      mould_face (mould, (HvVec[]){ first, last, hv_vec (0, 0, is_upper ? 0.5F : -0.5F) }, 3);
      mould_face (mould, (HvVec[]){ first, ring[i + 1], last }, 3);
    }
}

void
hv_mesh_add_parts (HvMesh *mesh, const HvPlacing *placing, const HvPart *parts, int count)
{
  for (const HvPart *part = parts; part < parts + count; part++)
    {
      HvPlacing local = hv_placing_turned (hv_placing (part->at, 0, 1), hv_radians (part->yaw),
                                           hv_radians (part->pitch), hv_radians (part->roll));

      for (int copy = 0; copy <= part->is_paired; copy++)
        {
          Mould mould = { mesh, part, placing, hv_placing_stretched (local, part->size), copy > 0 };

          if (part->shape == HV_SHAPE_BALL)
            mould_ball (&mould);
          else
            mould_prism (&mould);
        }
    }
}
