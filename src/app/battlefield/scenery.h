/* What the renderer needs besides a moment, kept up with a session: the map's meshes, built in a
 * worker, and the recent events.
 *
 * Signal "changed": the session moved, or the meshes are ready. */
#pragma once

#include "app/model/session.h"
#include "render/diorama.h"
#include "render/effects.h"

#define HV_TYPE_SCENERY (hv_scenery_get_type ())
G_DECLARE_FINAL_TYPE (HvScenery, hv_scenery, HV, SCENERY, GObject)

HvScenery *hv_scenery_new (HvSession *session);

/* NULL while the present map's is being built. */
HvDiorama *hv_scenery_get_diorama (HvScenery *self);
const HvEffects *hv_scenery_get_effects (HvScenery *self);
