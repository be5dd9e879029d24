/* Shared by the files that edit a map. */
#pragma once

#include "mapping/edit/edit.h"

/* The nearest point in whole map units where a unit may stand. */
HvPoint hv_edit_bring_inside (const HvMapSpec *spec, HvPoint at);

/* Puts an item into a list, or takes one out. What lies beyond the count stays zero, since
 * descriptions are compared as memory. */
void hv_list_insert (void *items, gsize size, int32_t *count, int32_t index, const void *item);
void hv_list_remove (void *items, gsize size, int32_t *count, int32_t index);

/* Cuts it to fit, between characters. */
void hv_name_set (char name[HV_NAME_SIZE], const char *text);

/* Puts a crossing's junctions on either bank, square to the river at that x. */
void hv_edit_seat_crossing (HvMapSpec *spec, int32_t crossing, int32_t x);

/* Seats again each crossing under which the river has changed. */
void hv_edit_follow_river (HvMapSpec *spec, const HvPath *old_river);

/* Lengthens each crossing along its own line. */
void hv_edit_follow_banks (HvMapSpec *spec, int32_t widening);

void hv_edit_move_river_point (HvMapSpec *spec, int32_t index, HvPoint to);

/* Returns its number. The map must have room. */
int32_t hv_edit_append_node (HvMapSpec *spec, HvPoint at);

void hv_edit_remove_node (HvMapSpec *spec, int32_t node);
void hv_edit_remove_road (HvMapSpec *spec, int32_t road);
void hv_edit_remove_crossing (HvMapSpec *spec, int32_t crossing);

static inline int32_t
hv_edit_snap (int32_t length)
{
  return HV_MAP_UNITS (hv_whole_units (length));
}
