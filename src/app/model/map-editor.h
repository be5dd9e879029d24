/* Edits to the map of a session's scenario, with undo. Each is applied as soon as it is complete.
 * Opening another scenario starts afresh.
 *
 * Signal "changed": the map, the selection or the tool; as often as a drag moves.
 * Signal "refused" (const char *why): a tool could not do what was asked. */
#pragma once

#include "app/model/scenario-b.h"
#include "mapping/edit/properties.h"
#include "mapping/edit/tools.h"

#define HV_TYPE_MAP_EDITOR (hv_map_editor_get_type ())
G_DECLARE_FINAL_TYPE (HvMapEditor, hv_map_editor, HV, MAP_EDITOR, GObject)

HvMapEditor *hv_map_editor_new (HvSession *session, HvDocument *document);

/* The map as it stands, even in the midst of a stroke. */
const HvMapSpec *hv_map_editor_get_spec (HvMapEditor *self);
const HvParams *hv_map_editor_get_params (HvMapEditor *self);
HvScenario *hv_map_editor_dup_scenario (HvMapEditor *self);

/* The tool, the brush and the selection. Its reach is that of the last press. */
const HvGrip *hv_map_editor_get_grip (HvMapEditor *self);
void hv_map_editor_set_tool (HvMapEditor *self, HvTool tool);
void hv_map_editor_set_brush (HvMapEditor *self, int32_t radius);

/* Takes up the tool that moves the feature. Selecting none keeps the tool, and ends a road. */
void hv_map_editor_select (HvMapEditor *self, HvFeature feature);

/* Where the work is: the selection, or the last stroke. False on a map that is untouched. */
gboolean hv_map_editor_get_focus (HvMapEditor *self, HvPoint *at);

/* A stroke of the tool. Any other change abandons it, after which the rest do nothing. */
void hv_map_editor_press (HvMapEditor *self, HvPoint at, int32_t reach, gboolean is_alternate);
void hv_map_editor_drag (HvMapEditor *self, HvPoint to);
void hv_map_editor_release (HvMapEditor *self);
void hv_map_editor_abandon (HvMapEditor *self);
gboolean hv_map_editor_is_stroking (HvMapEditor *self);

/* These change the selection. A run of one of them is undone as one. */
void hv_map_editor_nudge (HvMapEditor *self, HvPoint by, gboolean moves_all);
void hv_map_editor_turn (HvMapEditor *self, int32_t angle);
void hv_map_editor_set_property (HvMapEditor *self, HvProperty property, int32_t value);
void hv_map_editor_set_name (HvMapEditor *self, const char *name);

gboolean hv_map_editor_can_remove (HvMapEditor *self);
gboolean hv_map_editor_can_duplicate (HvMapEditor *self);
void hv_map_editor_remove (HvMapEditor *self);
void hv_map_editor_duplicate (HvMapEditor *self);

/* As hv_edit_set_heights () does. */
void hv_map_editor_set_heights (HvMapEditor *self, const HvHeights *picture, int32_t white);

/* Puts the scenario on another map, which becomes the original. */
void hv_map_editor_start_from (HvMapEditor *self, HvSharedMap *map);

/* The original is the map as it was last opened, saved or started from; or, if there has been no
 * edit since it was opened or saved, any shipped map that it came from. */
void hv_map_editor_keep_as_original (HvMapEditor *self);
gboolean hv_map_editor_has_edits (HvMapEditor *self);
void hv_map_editor_revert (HvMapEditor *self);

/* Gives the scenario its original back, and parts it from any file that holds the edits. There is
 * nothing to compare with if the original is unplayable. */
gboolean hv_map_editor_can_compare (HvMapEditor *self);
void hv_map_editor_move_edits_to (HvMapEditor *self, HvScenarioB *b);

gboolean hv_map_editor_can_undo (HvMapEditor *self);
gboolean hv_map_editor_can_redo (HvMapEditor *self);
void hv_map_editor_undo (HvMapEditor *self);
void hv_map_editor_redo (HvMapEditor *self);
