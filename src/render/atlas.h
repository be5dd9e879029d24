/* The one texture: a grid of small pictures, drawn in code. In each, green takes the colour that
 * it is drawn with, red is white, and the rest of what is opaque is black. */
#pragma once

#include "engine/unit-types.h"

#include <cairo.h>

#define HV_ATLAS_CELL 64 /* pixels */
#define HV_ATLAS_COLUMNS 8
#define HV_ATLAS_ROWS 4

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
  HV_PICTURE_COUNT
} HvPicture;

cairo_surface_t *hv_atlas_draw (void);
