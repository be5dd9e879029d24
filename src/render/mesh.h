/* Flat-shaded triangles, and the handful of shapes that every model is made of. */
#pragma once

#include "render/vec.h"

#include <glib.h>

/* Add one of these to a colour to say what else its surface does. */
#define HV_PAINTED (1U << 24) /* multiplied by the colour of each instance */
#define HV_LAMP (2U << 24)    /* shines at night */
#define HV_DOWNY (4U << 24)   /* is lit almost as the ground is, whichever way it faces */

typedef struct
{
  HvVec at;
  int8_t normal[3];
  int8_t finish; /* 0, or the high byte of HV_PAINTED or HV_LAMP */
  uint8_t colour[4];
} HvVertex;

typedef struct
{
  GArray *vertices; /* HvVertex */
  GArray *indices;  /* uint32_t */
} HvMesh;

/* A run of a mesh's indices. */
typedef struct
{
  uint32_t first, count;
} HvIndexRun;

typedef enum
{
  HV_SHAPE_BOX,    /* stands on `at` */
  HV_SHAPE_COLUMN, /* likewise, with `sides` sides */
  HV_SHAPE_TUBE,   /* runs ahead from `at` */
  HV_SHAPE_WHEEL,  /* is centred on `at`, with its axle across */
  HV_SHAPE_BALL,   /* is centred on `at` */
} HvShape;

typedef struct
{
  HvShape shape;
  uint32_t colour;
  HvVec at, size;
  float taper_x, taper_y; /* the share of its two breadths that the far end has lost */
  float lean;             /* how far the far end is shifted along the first of them */
  float yaw, pitch, roll; /* in degrees, about `at` */
  int sides;              /* 0 for six */
  bool is_detail;         /* is left out of the coarse model */
  bool is_paired;         /* has a mirror image on the other side */
} HvPart;

/* HV_PART (BOX, colour, x, y, z, length, width, height, .lean = ...) */
#define HV_PART(form, tint, x, y, z, length, width, height, ...)                                   \
  {                                                                                                \
    .shape = HV_SHAPE_##form, .colour = (tint), .at = { x, y, z },                                 \
    .size = { length, width, height }, __VA_ARGS__                                                 \
  }
#define HV_DETAIL(...) HV_PART (__VA_ARGS__, .is_detail = true)
#define HV_TAPER(share) .taper_x = (share), .taper_y = (share)
#define HV_PAIRED .is_paired = true

void hv_mesh_init (HvMesh *mesh);
void hv_mesh_clear (HvMesh *mesh);

/* What has been added since the mesh had `first` indices. */
HvIndexRun hv_mesh_run_since (const HvMesh *mesh, uint32_t first);

HvVertex hv_vertex (HvVec at, HvVec normal, uint32_t colour);

/* A convex polygon, anticlockwise as seen from outside. */
void hv_mesh_add_polygon (HvMesh *mesh, const HvVertex *corners, int count);
void hv_mesh_add_face (HvMesh *mesh, const HvVec *corners, int count, uint32_t colour);

void hv_mesh_add_parts (HvMesh *mesh, const HvPlacing *placing, const HvPart *parts, int count);
