/* How each tone looks as a line, a bar or a point. */
#pragma once

#include "chart/canvas.h"

/* In ems. */
#define HV_MARKER_RADIUS 0.3

HvChartColour hv_tone_colour (const HvCanvas *canvas, HvTone tone);
HvStroke hv_tone_stroke (const HvCanvas *canvas, HvTone tone);
void hv_tone_fill (HvCanvas *canvas, HvTone tone, HvRect rect);

/* Fills and outlines the current path, so that what lies beneath shows through. */
void hv_tone_veil (HvCanvas *canvas, HvTone tone);

/* Fills the current path as a band around a line. Nested bands darken each other. */
void hv_tone_band (HvCanvas *canvas, HvTone tone);

void hv_tone_trace_marker (HvCanvas *canvas, HvTone tone, double x, double y, double radius);
void hv_tone_draw_marker (HvCanvas *canvas, HvTone tone, double x, double y, bool is_hollow);
