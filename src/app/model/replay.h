/* The run of a study that the session is replaying, and the set that it was chosen from.
 *
 * Signal "changed": another run or none is on show, or its place has been worked out. */
#pragma once

#include "app/model/run-set.h"
#include "app/model/session.h"

#define HV_TYPE_REPLAY (hv_replay_get_type ())
G_DECLARE_FINAL_TYPE (HvReplay, hv_replay, HV, REPLAY, GObject)

HvReplay *hv_replay_new (HvSession *session);

/* Plays the run from its start. It lasts until the session's replay ends. */
void hv_replay_open (HvReplay *self, HvRunSet *set, guint index);

/* NULL while there is no replay. */
HvRunSet *hv_replay_get_set (HvReplay *self);
guint hv_replay_get_index (HvReplay *self);

/* Where the run sits in its distribution. NULL until a worker has said. */
HvExhibit *hv_replay_get_standing (HvReplay *self);
