#include "render/atlas.h"
#include "render/diorama-private.h"

HvInstance
hv_instance (HvPlacing placing, uint32_t paint)
{
  return (HvInstance){
    .placing = placing,
    .paint = { (uint8_t) (paint >> 16), (uint8_t) (paint >> 8), (uint8_t) paint, 255 },
  };
}

static void
add_blueprint (HvMesh *mesh, HvBlueprint blueprint, HvGrain grain)
{
  const HvPlacing origin = hv_placing (hv_vec (0, 0, 0), 0, 1);

  for (int i = 0; i < blueprint.count; i++)
    {
      HvPart part = blueprint.parts[i];

      if (grain == HV_COARSE && part.shape != HV_SHAPE_COLUMN)
        part.sides = part.shape == HV_SHAPE_TUBE ? 3 : 4;
      else if (grain == HV_COARSE)
        part.sides = hv_min (part.sides, 6);
      if (grain == HV_FINE || !part.is_detail)
        hv_mesh_add_parts (mesh, &origin, &part, 1);
    }
}

static void
add_models (HvDiorama *diorama, HvGrain grain)
{
  for (int model = 0; model < HV_MODEL_COUNT; model++)
    {
      uint32_t first = diorama->mesh.indices->len;

      add_blueprint (&diorama->mesh, hv_fighter_blueprint (model), grain);
      add_blueprint (&diorama->mesh, hv_support_blueprint (model), grain);
      add_blueprint (&diorama->mesh, hv_scenery_blueprint (model), grain);
      add_blueprint (&diorama->mesh, hv_works_blueprint (model), grain);
      diorama->models[grain][model] = hv_mesh_run_since (&diorama->mesh, first);
    }
}

HvDiorama *
hv_diorama_new (const HvMap *map)
{
  HvDiorama *diorama = g_atomic_rc_box_new0 (HvDiorama);
  HvMesh *mesh = &diorama->mesh;

  hv_mesh_init (mesh);
  hv_terrain_init (&diorama->terrain, map);
  diorama->props = g_array_new (FALSE, FALSE, sizeof (HvProp));
  diorama->lamps = g_array_new (FALSE, FALSE, sizeof (HvVec));
  diorama->atlas = hv_atlas_draw ();

  hv_diorama_add_buildings (diorama, map);
  hv_diorama_add_fixtures (diorama, map);
  diorama->buildings = hv_mesh_run_since (mesh, 0);

  uint32_t first = mesh->indices->len;
  hv_diorama_add_ground_cover (diorama, map, false);
  hv_diorama_add_land (diorama, map);
  diorama->ground = hv_mesh_run_since (mesh, first);

  first = mesh->indices->len;
  hv_diorama_add_ground_cover (diorama, map, true);
  diorama->trim = hv_mesh_run_since (mesh, first);

  first = mesh->indices->len;
  hv_diorama_add_water (diorama);
  diorama->water = hv_mesh_run_since (mesh, first);

  hv_diorama_add_plants (diorama, map);
  add_models (diorama, HV_FINE);
  add_models (diorama, HV_COARSE);
  return diorama;
}

HvDiorama *
hv_diorama_ref (HvDiorama *diorama)
{
  return g_atomic_rc_box_acquire (diorama);
}

static void
clear_diorama (gpointer data)
{
  HvDiorama *diorama = data;

  hv_mesh_clear (&diorama->mesh);
  hv_terrain_clear (&diorama->terrain);
  g_array_unref (diorama->props);
  g_array_unref (diorama->lamps);
  cairo_surface_destroy (diorama->atlas);
}

void
hv_diorama_unref (HvDiorama *diorama)
{
  g_atomic_rc_box_release_full (diorama, clear_diorama);
}
