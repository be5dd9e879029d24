/* The values that a map file is made of. As in json-read.h, each takes NULL, and one that is absent
 * or wrong reads as zero. */
#pragma once

#include "formats/map-file.h"

typedef enum
{
  HV_TO_THE_EDGE, /* scenery and terrain may touch the east and north edges */
  HV_INSIDE,      /* a place where a unit stands may not */
} HvEdgeRule;

/* Limits are in whole map units. */
int32_t hv_map_read_length (HvJson *value, int min, int max);
int32_t hv_map_read_whole (HvJson *value, int32_t min, int32_t max);
int32_t hv_map_read_factor (HvJson *value, int32_t min, int32_t max);
int32_t hv_map_read_choice (HvJson *value, const HvName *choices, int count);
int32_t hv_map_read_facing (HvJson *value, int fallback_degrees);
int32_t hv_map_read_front (HvJson *value, HvSide side); /* toward the enemy, if absent */
void hv_map_read_name (HvJson *value, char name[HV_NAME_SIZE]);

HvPoint hv_map_read_point (HvJson *value, const HvMapSpec *spec, HvEdgeRule extent);
HvPost hv_map_read_post (HvJson *value, const HvMapSpec *spec, HvSide side);
void hv_map_read_path (HvJson *value, const HvMapSpec *spec, HvEdgeRule extent, guint min_points,
                       HvPath *path);

/* The number of the road node that the value names, or HV_NONE. */
int32_t hv_map_read_node (HvJson *value, const HvMapSpec *spec);
