/* Sets exhibits as strips. */
#pragma once

#include "report/exhibit.h"
#include "report/pages/type.h"

#define HV_BLOCK_GAP 18.0

/* Across the page. */
void hv_exhibit_set (HvCanvas *canvas, GPtrArray *galley, const HvExhibit *exhibit);

/* Leaves out those that are for the screen, and stands half-width neighbours side by side. */
void hv_exhibits_set (HvCanvas *canvas, GPtrArray *galley, HvExhibit *const *exhibits, guint count);

/* Makes a block of the strips from `first` on, if there are any. */
void hv_galley_start_block (GPtrArray *galley, guint first, double gap);
