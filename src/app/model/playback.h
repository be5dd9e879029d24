/* One battle that can be shown at any position. The engine runs in a GTask; requests made while it
 * is busy collapse into the newest. It has no clock, so one clock can drive several.
 *
 * Signal "moved": there is a new moment, and perhaps more history. */
#pragma once

#include "app/model/history.h"
#include "app/model/moment.h"

#define HV_TYPE_PLAYBACK (hv_playback_get_type ())
G_DECLARE_FINAL_TYPE (HvPlayback, hv_playback, HV, PLAYBACK, GObject)

HvPlayback *hv_playback_new (void);

/* From now on, neither has a new moment until both have. Send every request to both. */
void hv_playback_pair (HvPlayback *self, HvPlayback *second);

/* The old battle stays on show until the new one's first moment is ready. */
void hv_playback_load (HvPlayback *self, HvScenario *scenario);

/* `position` is in steps, and may have a fraction. */
void hv_playback_request (HvPlayback *self, double position);

/* The next request also brings the history up to this step. */
void hv_playback_read_ahead (HvPlayback *self, int32_t step);

/* Whether the moment on show answers the last request. */
gboolean hv_playback_is_settled (HvPlayback *self);

/* Both are NULL at first, belong to the same battle, and last until the next "moved". */
const HvMoment *hv_playback_get_moment (HvPlayback *self);
const HvHistory *hv_playback_get_history (HvPlayback *self);
