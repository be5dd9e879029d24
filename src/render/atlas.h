/* The one texture: a grid of small pictures, drawn in code. In each, green takes the colour that
 * it is drawn with, red is white, and the rest of what is opaque is black. */
#pragma once

#include "engine/map-spec.h"
#include "engine/unit-types.h"

#include <cairo.h>

#define HV_ATLAS_CELL 64 /* pixels */
#define HV_ATLAS_COLUMNS 8
#define HV_ATLAS_ROWS 8

/* The first pictures are the markers of the unit types. */
typedef enum
{
  HV_PICTURE_UNDER_FIRE = HV_UNIT_TYPE_COUNT,
  HV_PICTURE_PINNED,
  HV_PICTURE_CUT_OFF,
  HV_PICTURE_HALO, /* round the marker of the selected unit */
  HV_PICTURE_SOLID,
  HV_PICTURE_GLOW,   /* fades from the middle */
  HV_PICTURE_LINE,   /* runs left to right, with soft edges */
  HV_PICTURE_STREAK, /* the same, fading to the left */
  HV_PICTURE_RING,
  HV_PICTURE_FLASH,

  /* Those above are drawn so large that a neighbour would bleed into them, so a row is left clear.
   */
  HV_PICTURE_ARROWHEAD = 5 * HV_ATLAS_COLUMNS, /* points right */
  HV_PICTURE_DOUBT,                            /* a broken ring, round a remembered unit */
  HV_PICTURE_TIRED,
  HV_PICTURE_OUT_OF_COMMAND,
  HV_PICTURE_SEVERED,
  HV_PICTURE_CONGESTED,
  HV_PICTURE_LEVEL, /* a fort's shield: one for each level, from 1 */
  HV_PICTURE_COUNT = HV_PICTURE_LEVEL + HV_MAX_FORT_LEVEL
} HvPicture;

cairo_surface_t *hv_atlas_draw (void);
