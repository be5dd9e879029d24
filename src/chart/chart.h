/* Any chart of a study's results. Once it has been handed out it never changes, so any thread may
 * hold one. The same calls draw it on the screen and on a page.
 *
 * Its spots are the bars, points and cells that can be pointed at, numbered from 0 in the order in
 * which the arrow keys visit them. Each kind of chart says how it numbers them. */
#pragma once

#include "chart/canvas.h"
#include "chart/table.h"

typedef struct HvChart HvChart;

HvChart *hv_chart_ref (HvChart *self);
void hv_chart_unref (HvChart *self);

/* The height that suits a width. It also fills any other that is not far off. */
double hv_chart_measure (const HvChart *self, HvCanvas *canvas, double width);

/* Draws the legend and axes too, but no title. `focus` is a spot to pick out and read out, or
 * HV_NONE. */
void hv_chart_draw (const HvChart *self, HvCanvas *canvas, HvRect bounds, int focus);

int hv_chart_count_spots (const HvChart *self);

/* The spot at or near a point, or HV_NONE. */
int hv_chart_find_spot (const HvChart *self, HvCanvas *canvas, HvRect bounds, double x, double y);
char *hv_chart_describe_spot (const HvChart *self, int spot);

/* Its data, for those who cannot see it and for spreadsheets. */
HvTable *hv_chart_to_table (const HvChart *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (HvChart, hv_chart_unref)
