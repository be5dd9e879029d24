/* The attacker's chance over a battle, as a lane of the timeline. */
#pragma once

#include "chart/canvas.h"
#include "chart/scale.h"
#include "chart/table.h"
#include "study/turning.h"

/* `steps` gives the x of a step, and `shares` the y of a chance. */
void hv_chance_lane_draw (const HvProspects *chances, HvCanvas *canvas, const HvScale *steps,
                          const HvScale *shares);

/* The chance at the moment nearest to a step, in words. NULL if there is none. */
char *hv_chance_lane_describe (const HvProspects *chances, int32_t step);

/* The curve's data: a row for each moment that has a chance so far. */
HvTable *hv_chance_lane_to_table (const HvProspects *chances);
