/* Changes to a map's description. Each leaves one that can be built, saved and opened again
 * unchanged, though perhaps not played. Points may lie anywhere: they are brought on to the map.
 * What adds a feature returns it, or HV_FEATURE_NONE if the map has no room for another. */
#pragma once

#include "mapping/feature.h"

/* What white is, among the heights that a picture gives. Black is 0. */
#define HV_HEIGHT_OF_WHITE 10000

#define HV_NO_FEATURE ((HvFeature){ HV_FEATURE_NONE, 0, 0, 0 })

/* A road takes its junctions along, a crossing slides along the river, and a point of the river
 * stays between its neighbours. */
void hv_edit_move (HvMapSpec *spec, HvFeature feature, HvPoint to);

/* Moves all that are like it by as much, such as a whole gun line. They keep their formation:
 * the move stops when the first of them meets the map's edge. */
void hv_edit_move_all (HvMapSpec *spec, HvFeature feature, HvPoint to);

/* To the nearest whole degree. Does nothing to what faces no way. */
void hv_edit_turn (HvMapSpec *spec, HvFeature feature, int32_t angle);

/* A side keeps a post of each kind and a point in each patrol, and the river its ends. A junction
 * takes its roads and crossings with it. */
gboolean hv_edit_can_remove (const HvMapSpec *spec, HvFeature feature);
void hv_edit_remove (HvMapSpec *spec, HvFeature feature);

gboolean hv_edit_can_duplicate (const HvMapSpec *spec, HvFeature feature);
HvFeature hv_edit_duplicate (HvMapSpec *spec, HvFeature feature);

HvFeature hv_edit_add_wood (HvMapSpec *spec, HvPoint at, int32_t radius);
HvFeature hv_edit_add_building (HvMapSpec *spec, HvPoint at);
HvFeature hv_edit_add_field (HvMapSpec *spec, HvPoint at);
HvFeature hv_edit_add_place (HvMapSpec *spec, HvPoint at);

/* Each is the last of the side whose bank it is on, and faces the enemy. */
HvFeature hv_edit_add_fort (HvMapSpec *spec, HvPoint at);
HvFeature hv_edit_add_entry (HvMapSpec *spec, HvPoint at);

/* Bends the attack's nearest route on that bank through the point. */
HvFeature hv_edit_add_waypoint (HvMapSpec *spec, HvPoint at);

/* The junction within `reach`; or else a new one, which splits any road within `reach`. */
HvFeature hv_edit_add_junction (HvMapSpec *spec, HvPoint at, int32_t reach);

/* Just that road, whatever it passes over. Returns its number. The map must have room. */
int32_t hv_edit_insert_road (HvMapSpec *spec, HvRoad road);

/* Lays a road or a track between two junctions. If the river is between them, it goes by way of a
 * crossing: one that is there, or else a new bridge or ford. False if the map has no room. */
gboolean hv_edit_join (HvMapSpec *spec, int32_t from, int32_t to, gboolean is_track);

/* Removes a junction that no road or crossing uses, and says whether it did. */
gboolean hv_edit_prune_junction (HvMapSpec *spec, int32_t node);

/* Square to the river at that x, with a junction on each bank. */
HvFeature hv_edit_add_crossing (HvMapSpec *spec, int32_t x, gboolean is_bridge);

/* Gives the river the course of a line, for as far west and east as the line goes. */
void hv_edit_draw_river (HvMapSpec *spec, const HvPoint *line, guint count);

/* Raises the ground by `height` in the middle of a circle, and by less toward its edge. */
void hv_edit_raise (HvMapSpec *spec, HvCircle circle, int32_t height);

/* Replaces the hills, the undulation and any raised ground with a picture's heights, which run from
 * 0 to HV_HEIGHT_OF_WHITE. `white` is the height that this comes to. */
void hv_edit_set_heights (HvMapSpec *spec, const HvHeights *picture, int32_t white);
