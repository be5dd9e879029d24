/* What the optional rules lay over a map, as plain geometry. The scene and the flat map both draw
 * from these lists, so this is where a side's view is kept from what that side cannot know. */
#pragma once

#include "engine/battle.h"

#include <glib.h>

/* The layers that can be switched. Their bits follow those of the scene's own (render/frame.h). */
typedef enum
{
  HV_OVERLAY_COMMANDER = 1 << 4, /* regions, plans, assignments and remembered enemies */
  HV_OVERLAY_COMMAND_AREA = 1 << 5,
  HV_OVERLAY_PAIRS = 1 << 6,
  HV_OVERLAY_POSITIONS = 1 << 7, /* of the fallback lines, and their supply roads */
  HV_OVERLAY_ENTRIES = 1 << 8,   /* of production */
  HV_OVERLAY_ALL = 0x1f0,
} HvOverlayLayers;

#define HV_TAG_SIZE 256

/* Borrows what it points to. */
typedef struct
{
  const HvSetup *setup;
  const HvWorld *world;
  int viewer;           /* a side, or HV_NONE for the observer */
  int32_t selected;     /* a slot, or HV_NONE */
  unsigned layers;      /* HvOverlayLayers */
  const HvPoint *place; /* that is selected, or NULL */
} HvOverlayView;

/* Lengths are in pixels, so that lines keep their weight at any zoom. */
typedef struct
{
  uint32_t colour;
  float opacity, width;
  float dash;    /* of each dash and gap; 0 for a solid line */
  bool is_cased; /* edged, to stand out from any ground */
} HvInk;

/* A view that draws a unit between two snapshots moves the point with it. */
typedef struct
{
  HvPoint at;
  int32_t slot; /* or HV_NONE */
} HvAnchor;

typedef struct
{
  HvAnchor from, to;
  HvInk ink;
  bool has_head; /* it is an arrow */
} HvOverlayLine;

typedef struct
{
  HvAnchor centre;
  int32_t radius;
  float share; /* of a turn, clockwise from north */
  HvInk ink;
} HvOverlayRing;

/* A stretch of the colour that lines an area's border, fading from `edge` to `inside`. */
typedef struct
{
  HvPoint edge[2], inside[2];
  HvSide side;
} HvOverlayHem;

typedef enum
{
  HV_SIGN_MEMORY,    /* of an enemy that is out of sight */
  HV_SIGN_SEVERED,   /* a road */
  HV_SIGN_CONGESTED, /* likewise */
  HV_SIGN_CUT,       /* a supply road */
} HvSignKind;

typedef struct
{
  HvSignKind kind;
  HvPoint at;
  float opacity;
  HvSide side;     /* of a memory */
  HvUnitType type; /* likewise */
} HvOverlaySign;

typedef struct
{
  HvPoint at;
  int32_t radius;
  int32_t key; /* for its looks; the same for as long as it lasts */
} HvOverlayCrater;

/* Each is an array of the type that it is named for, in the order in which to draw it. */
typedef struct
{
  GArray *hems, *craters, *lines, *rings, *signs;
} HvOverlays;

typedef struct
{
  HvPoint at;
  int32_t clearance; /* the radius of what is drawn there, which it keeps off */
  HvSide side;
  const char *heading; /* both are ready to show */
  char text[HV_TAG_SIZE];
} HvOverlayTag;

/* What is shown on or about a unit. */
typedef struct
{
  bool is_out_of_command, is_tired;
  bool is_working; /* an engineer, on a fort */
  float dug_in;    /* from 0 to 1 */
} HvUnitMarks;

/* The layers that can show anything in battles of this set-up, to this viewer. */
unsigned hv_overlays_offered (const HvSetup *setup, int viewer);

/* Road damage and engineers' work are there whatever the layers. */
HvOverlays hv_overlays_find (const HvOverlayView *view);
void hv_overlays_clear (HvOverlays *overlays);

/* An array of HvOverlayTag, the most telling first. */
GArray *hv_overlay_tags_find (const HvOverlayView *view);

/* There are none on a unit of the viewer's enemy. */
HvUnitMarks hv_unit_marks (const HvSetup *setup, const HvWorld *world, int32_t slot, int viewer);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (HvOverlays, hv_overlays_clear)
