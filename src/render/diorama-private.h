/* What a diorama holds, and the steps that build it. */
#pragma once

#include "render/diorama.h"
#include "render/models.h"
#include "render/terrain.h"

#include <cairo.h>

/* The underside of the block of land. */
#define HV_SLAB_BOTTOM (-17.0F)

/* One copy of a model, as the shaders read it. */
typedef struct
{
  HvPlacing placing;
  uint8_t paint[4];  /* the colour of its painted parts, and its opacity */
  uint8_t finish[4]; /* how charred it is, how much light it gives, and how well it beats haze */
} HvInstance;

typedef struct
{
  HvModel model;
  float radius;
  HvInstance instance;
} HvProp;

struct HvDiorama
{
  HvTerrain terrain;
  HvMesh mesh; /* holds every run below */
  HvIndexRun models[HV_GRAIN_COUNT][HV_MODEL_COUNT];
  HvIndexRun buildings, ground, water;
  HvIndexRun trim; /* verges, rails and markings: many slivers that a draft can do without */
  GArray *props;   /* HvProp */
  GArray *lamps;   /* HvVec: where light spills on the ground at night */
  cairo_surface_t *atlas;
};

HvInstance hv_instance (HvPlacing placing, uint32_t paint);

void hv_diorama_add_buildings (HvDiorama *diorama, const HvMap *map);
void hv_diorama_add_fixtures (HvDiorama *diorama, const HvMap *map);
void hv_diorama_add_ground_cover (HvDiorama *diorama, const HvMap *map, bool is_trim);
void hv_diorama_add_land (HvDiorama *diorama, const HvMap *map);
void hv_diorama_add_water (HvDiorama *diorama);
void hv_diorama_add_plants (HvDiorama *diorama, const HvMap *map);

/* An airstrip runs east and west of its point. */
#define HV_AIRSTRIP_LENGTH 44.0F
#define HV_AIRSTRIP_WIDTH 9.0F

/* How far a garden reaches from its building's walls. */
#define HV_GARDEN_DEPTH 4.0F
