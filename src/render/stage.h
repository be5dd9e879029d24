/* A frame turned into lists for the graphics card: instances of each model, and translucent
 * triangles ("veils"). No OpenGL, so whatever a frame shows can be tested without any. */
#pragma once

#include "render/atlas.h"
#include "render/diorama-private.h"
#include "render/effects.h"
#include "render/figure.h"
#include "render/light.h"

typedef enum
{
  HV_STILL,
  HV_MOVING,
  HV_MOTION_COUNT
} HvMotion;

typedef enum
{
  HV_VEIL_FOOTING, /* under the block of land */
  HV_VEIL_GROUND,  /* over the land and water, under all that stands on them */
  HV_VEIL_AIR,
  HV_VEIL_SCREEN, /* in pixels, over everything */
  HV_VEIL_SHADED, /* not seen: where moving things may cast shadows */
  HV_VEIL_JAGGED, /* not seen: where their edges are */
  HV_VEIL_COUNT
} HvVeil;

/* Premultiplied: with no opacity, it adds light. */
typedef struct
{
  uint8_t red, green, blue, opacity;
} HvTint;

typedef struct
{
  HvVec at;
  float u, v;
  HvTint tint;
} HvVeilVertex;

/* How a unit's moving parts stood when it was last drawn. */
typedef struct
{
  float step;
  float aim, bank;
  bool is_known;
} HvPosture;

typedef struct
{
  GArray *instances[HV_MOTION_COUNT][HV_MODEL_COUNT]; /* HvInstance */
  GArray *veils[HV_VEIL_COUNT];                       /* HvVeilVertex, in threes */
  GArray *postures;                                   /* HvPosture, by slot */

  /* Of the frame being set. */
  const HvFrame *frame;
  const HvDiorama *diorama;
  const HvMap *map;
  HvLens lens;
  HvLight light;
  float step, seconds;
} HvStage;

void hv_stage_init (HvStage *stage);
void hv_stage_clear (HvStage *stage);

/* Replaces the lists with those of a frame. */
void hv_stage_set (HvStage *stage, const HvDiorama *diorama, const HvFrame *frame,
                   const HvEffects *effects);

/* The steps of hv_stage_set (). */
void hv_stage_add_units (HvStage *stage);
void hv_stage_add_bridges (HvStage *stage);
void hv_stage_add_forts (HvStage *stage);
void hv_stage_add_options (HvStage *stage);
void hv_stage_add_shots (HvStage *stage);
void hv_stage_add_events (HvStage *stage, const HvEffects *effects);
void hv_stage_add_overlays (HvStage *stage);
void hv_stage_add_markers (HvStage *stage);
void hv_stage_add_rain (HvStage *stage);

/* The tip of the figure's weapon. Only after hv_stage_add_units (). */
HvVec hv_stage_muzzle (const HvStage *stage, const HvSceneFigure *figure);

/* Where a fort's guns are, `share` of the way along its face. False unless the viewer knows it. */
bool hv_stage_fort_face (const HvStage *stage, int32_t number, float share, HvVec *top);

/* The cover that a unit has dug, from 0 to 1. */
void hv_stage_add_scrape (HvStage *stage, const HvSceneFigure *figure, float dug_in);

/* What they draw with: stage-brushes.c. */

HvTint hv_tint (uint32_t colour, float opacity);
HvTint hv_tint_light (uint32_t colour, float strength);

/* Valid until the next instance is added. */
HvInstance *hv_stage_place (HvStage *stage, int model, HvPlacing placing, uint32_t paint);

/* Says that moving solids fill a ball: see backdrop.h. */
void hv_stage_occupy (HvStage *stage, HvVec centre, float radius);

/* The point of the land or water's surface under another. */
HvVec hv_stage_ground (const HvStage *stage, HvVec at);

/* A picture that reaches `across` and `down` each way from its centre. */
void hv_stage_picture (HvStage *stage, HvVeil veil, HvPicture picture, HvVec centre, HvVec across,
                       HvVec down, HvTint tint);
void hv_stage_sprite (HvStage *stage, HvPicture picture, HvVec centre, float radius, HvTint tint);
void hv_stage_stain (HvStage *stage, HvPicture picture, HvVec centre, float radius, HvTint tint);

/* On the screen, in pixels. */
void hv_stage_stamp (HvStage *stage, int picture, HvPixel centre, float width, float height,
                     HvTint tint);

/* On the ground, fading from the first two corners to the others. */
void hv_stage_fade (HvStage *stage, const HvVec corners[4], HvTint tint);

/* A glow's fade, outward from the right of a level edge and round its far corner. */
void hv_stage_fringe (HvStage *stage, HvVec from, HvVec to, float reach, HvTint tint);

typedef struct
{
  HvVeil veil;
  HvPicture picture;
  float pixels; /* its width */
  HvTint tint;
  float dash; /* the length of each dash and gap; 0 for a solid line */
} HvPen;

void hv_stage_line (HvStage *stage, HvPen pen, HvVec from, HvVec to);

/* Follows the ground, for `share` of a turn clockwise from north. */
void hv_stage_ring (HvStage *stage, HvPen pen, HvVec centre, float radius, float share);

/* `key` gives it its own tumble; `glow` runs from smoke (0) to flame (1). */
void hv_stage_puff (HvStage *stage, int32_t key, HvVec at, float radius, uint32_t colour,
                    float opacity, float glow);

/* A column of smoke that has been rising for `age` seconds. Strength runs from 0 to 1. */
void hv_stage_smoke (HvStage *stage, int32_t key, HvVec at, float age, float strength);
void hv_stage_flames (HvStage *stage, int32_t key, HvVec at, float size);

/* How much larger than life small effects are drawn, so that they show from afar. */
float hv_stage_emphasis (const HvStage *stage, HvVec at);

#define HV_FLAME_COLOUR 0xffb43cU
#define HV_SPARK_COLOUR 0xfff2c0U
#define HV_SOOT_COLOUR 0x1e1a18U
#define HV_DUST_COLOUR 0xcdbd9aU
