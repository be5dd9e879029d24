/* The worker's half of playback: one battle, with keyframes, that can be brought to any step.
 * Going back restores a keyframe and plays on from it, so it gives the state that playing did. */
#pragma once

#include <gio/gio.h>

#include "app/model/history.h"
#include "app/model/moment.h"

#define HV_KEYFRAME_STEPS HV_SECONDS (10)

typedef struct HvRecorder HvRecorder;

/* These three are quick, and safe on any thread. */
HvRecorder *hv_recorder_new (HvScenario *scenario);
HvRecorder *hv_recorder_ref (HvRecorder *self);
void hv_recorder_unref (HvRecorder *self);

/* The moment at `position`, in steps, or the end if that comes first. Steps taken for the first
 * time are added to `news`. It runs the engine, so call it in a worker, one call at a time.
 * Returns NULL if cancelled. */
HvMoment *hv_recorder_reach (HvRecorder *self, double position, HvHistory *news,
                             GCancellable *cancellable);
