/* A session's battlefield, drawn with OpenGL from a viewpoint. It draws only when something has
 * changed, and can be moved about the window. */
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

/* How many pictures it has drawn, and whether the last is the finished one of the present. */
guint hv_battle_view_count_frames (HvBattleView *self);
gboolean hv_battle_view_is_at_rest (HvBattleView *self);
