/* The map and the unit statistics that a stage begins with. */
#pragma once

#include "engine/map-spec.h"
#include "engine/unit-types.h"

void stage_draw_map (HvMapSpec *spec);
void stage_list_units (HvUnitTable *table);
