/* Where names go over the scene, so that none covers another or a unit's marker. The caller
 * measures and draws the text. No OpenGL. */
#pragma once

#include "render/frame.h"

#define HV_MAX_LABELS 80

typedef enum
{
  HV_LABEL_OBJECTIVE, /* the place that is fought for: the most prominent */
  HV_LABEL_CROSSING,
  HV_LABEL_PLACE,
  HV_LABEL_STORE, /* with the supply layer */
  HV_LABEL_TAG,   /* of an overlay: a region's plan, or what is next at an entry point */
} HvLabelKind;

typedef struct
{
  HvLabelKind kind;
  const char *heading;    /* a tag's, which goes before its text; or NULL */
  char text[HV_TAG_SIZE]; /* ready to show */
  int side;               /* a store's or a tag's, or HV_NONE */
  float x, y, width, height;
} HvLabel;

/* Sets the label's width and height, padding included, from its kind and words. */
typedef void (*HvLabelMeasure) (HvLabel *label, void *user_data);

/* Fills in the labels of the frame's layers that find room wholly inside the viewport, and
 * returns how many. */
int hv_labels_place (const HvFrame *frame, HvLabelMeasure measure, void *user_data,
                     HvLabel labels[HV_MAX_LABELS]);
