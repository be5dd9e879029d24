/* What a chart's lines mean: the heading with its legend, and the read-out of one position. */
#pragma once

#include "chart/tone.h"

typedef enum
{
  HV_SWATCH_STROKE,
  HV_SWATCH_EVENT, /* a diamond in the stroke's colour */
  HV_SWATCH_NONE,
  HV_SWATCH_LINE, /* from here on, they are drawn in the entry's tone */
  HV_SWATCH_MARKER,
  HV_SWATCH_BAR,
  HV_SWATCH_VEIL,
  HV_SWATCH_BAND,
  HV_SWATCH_INNER_BAND,
  HV_SWATCH_ZONE,
  HV_SWATCH_FRAME,
  HV_SWATCH_STRUCK,
} HvSwatch;

typedef struct
{
  const char *label;
  const char *value; /* in a read-out; may be NULL */
  HvStroke stroke;
  HvSwatch swatch;
  HvTone tone;
} HvLegendEntry;

typedef struct
{
  const char *title; /* may be NULL, but for a read-out */
  const char *note;  /* after the title, fainter: the units. May be NULL */
  const HvLegendEntry *entries;
  int entry_count;
} HvLegend;

/* A heading across the top of `bounds`, on as many lines as it needs. Both return its height. */
double hv_legend_measure (const HvLegend *legend, HvCanvas *canvas, double width);
double hv_legend_draw (const HvLegend *legend, HvCanvas *canvas, HvRect bounds);

/* A box beside a point, within `bounds`, with a line for each entry that there is room for. */
void hv_legend_draw_readout (const HvLegend *legend, HvCanvas *canvas, double x, double y,
                             HvRect bounds);

#define HV_MAX_READINGS 8

/* What a chart says of one spot, both to the eye and aloud. It owns its title and values. */
typedef struct
{
  char *title;
  int count;
  HvLegendEntry entries[HV_MAX_READINGS];
} HvReadout;

/* Borrows the label, which may be NULL, and takes the value. */
void hv_readout_add (HvReadout *readout, HvSwatch swatch, HvTone tone, const char *label,
                     char *value);

/* Each of these uses the read-out up. */
void hv_readout_draw (HvReadout readout, HvCanvas *canvas, double x, double y, HvRect bounds);
void hv_readout_draw_for_cell (HvReadout readout, HvCanvas *canvas, HvRect cell, HvRect bounds);
char *hv_readout_to_text (HvReadout readout);
