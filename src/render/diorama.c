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
add_models (HvDiorama *diorama)
{
  const HvPlacing origin = hv_placing (hv_vec (0, 0, 0), 0, 1);

  for (int model = 0; model < HV_MODEL_COUNT; model++)
    {
      const HvBlueprint blueprints[] = { hv_fighter_blueprint (model), hv_support_blueprint (model),
                                         hv_scenery_blueprint (model) };
      uint32_t first = diorama->mesh.indices->len;

      for (int i = 0; i < HV_COUNT_OF (blueprints); i++)
        if (blueprints[i].count > 0)
          hv_mesh_add_parts (&diorama->mesh, &origin, blueprints[i].parts, blueprints[i].count);
      diorama->models[model] = hv_mesh_run_since (&diorama->mesh, first);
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
  hv_diorama_add_ground_cover (diorama, map);
  hv_diorama_add_land (diorama, map);
  diorama->ground = hv_mesh_run_since (mesh, first);

  first = mesh->indices->len;
  hv_diorama_add_water (diorama);
  diorama->water = hv_mesh_run_since (mesh, first);

  hv_diorama_add_plants (diorama, map);
  add_models (diorama);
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
