/* A session's battlefield, drawn from a viewpoint with OpenGL, or else as a flat map. It draws only
 * when something has changed, and can be moved about the window. */
#pragma once

#include <adwaita.h>

#include "app/model/session.h"
#include "app/model/viewpoint.h"

#define HV_TYPE_BATTLE_VIEW (hv_battle_view_get_type ())
G_DECLARE_FINAL_TYPE (HvBattleView, hv_battle_view, HV, BATTLE_VIEW, AdwBin)

HvBattleView *hv_battle_view_new (HvSession *session, HvViewpoint *viewpoint);

HvSession *hv_battle_view_get_session (HvBattleView *self);
HvViewpoint *hv_battle_view_get_viewpoint (HvBattleView *self);

/* What it would draw now, good until the return to the main loop. False if it has nothing yet. */
gboolean hv_battle_view_get_frame (HvBattleView *self, HvFrame *frame);

/* The slot of the unit under a pixel, or HV_NONE. */
int32_t hv_battle_view_pick (HvBattleView *self, HvPixel pixel);

/* False if the pixel shows no part of the map. */
gboolean hv_battle_view_pick_ground (HvBattleView *self, HvPixel pixel, HvPoint *at);

/* The finished picture with its labels, as a new image surface. NULL if it has nothing yet. */
cairo_surface_t *hv_battle_view_capture (HvBattleView *self);

/* Why it shows a flat map, or NULL. */
const GError *hv_battle_view_get_gl_error (HvBattleView *self);

/* How many pictures it has drawn, and whether the last is the finished one of the present. */
guint hv_battle_view_count_frames (HvBattleView *self);
gboolean hv_battle_view_is_at_rest (HvBattleView *self);
