/* The battle on show: its scenario, its clock, whose view it is seen from and what is selected.
 *
 * Properties: scenario, shown, playing, speed, viewer, selected.
 * Signal "moved": a new moment, as often as every frame. For what animates.
 * Signal "changed": the moment, viewer or selection changed; at most ten times a second while
 * playing. For panels.
 * Signal "place-changed": a place was selected, or no longer is.
 * Signal "refused": it was asked to play on an unplayable map. */
#pragma once

#include "app/model/playback.h"
#include "briefing/landmarks.h"

#define HV_MAX_SPEED 16

/* After a stall, the clock makes up at most this many steps for each 1× of speed. */
#define HV_CATCH_UP_STEPS 8

#define HV_TYPE_SESSION (hv_session_get_type ())
G_DECLARE_FINAL_TYPE (HvSession, hv_session, HV, SESSION, GObject)

HvSession *hv_session_new (HvScenario *scenario);

/* Setting a scenario starts its battle afresh, paused. */
HvScenario *hv_session_get_scenario (HvSession *self);
void hv_session_set_scenario (HvSession *self, HvScenario *scenario);
void hv_session_set_params (HvSession *self, const HvParams *params);
void hv_session_set_value (HvSession *self, HvKey key, int32_t value);

/* Takes a scenario that differs only in its words or bookmarks, and leaves the battle where it is.
 */
void hv_session_rename (HvSession *self, HvScenario *scenario);

/* A replay shows another scenario's battle, and leaves the session's own scenario alone. Ending it
 * returns to the moment that was left. Setting a scenario ends it too. */
void hv_session_replay (HvSession *self, HvScenario *scenario);
void hv_session_end_replay (HvSession *self);
gboolean hv_session_is_replaying (HvSession *self);

/* The scenario of the battle on show: the replay's, or else the session's own. */
HvScenario *hv_session_get_shown (HvSession *self);

/* Both are NULL until the first moment is ready, and for an instant after a change of scenario
 * they are still the old battle's: take the set-up from the moment. Keep neither past a return to
 * the main loop. */
const HvMoment *hv_session_get_moment (HvSession *self);
const HvHistory *hv_session_get_history (HvSession *self);

/* Puts two new sessions on this one's clock, which then runs until both battles have ended. Their
 * moments change together, and either seeks or pauses both. Give both a scenario, or neither. */
void hv_session_lead (HvSession *self, HvSession *follower);
HvSession *hv_session_get_follower (HvSession *self);

/* Its own moment, or the follower's if that battle has gone on longer. */
const HvMoment *hv_session_get_latest (HvSession *self);

/* The events up to the moment on show, whoever may know of them. */
const HvEvent *hv_session_get_events (HvSession *self, guint *count);

/* The moment on show as the viewer knows it, for as long as the moment lasts. False if there is
 * none yet. */
gboolean hv_session_get_outlook (HvSession *self, HvOutlook *outlook);

/* Whether the moment on show is the one that the clock asks for. */
gboolean hv_session_is_settled (HvSession *self);

/* Playing a battle that is at its end starts it again. */
gboolean hv_session_get_playing (HvSession *self);
void hv_session_set_playing (HvSession *self, gboolean playing);
int hv_session_get_speed (HvSession *self);
void hv_session_set_speed (HvSession *self, int speed);

/* Lets so much wall time pass, if it is playing. */
void hv_session_advance_clock (HvSession *self, double seconds);

/* The step that the clock asks for, and the step of the time limit. */
int32_t hv_session_get_step (HvSession *self);
int32_t hv_session_get_limit (HvSession *self);

/* A step beyond either end goes to that end. */
void hv_session_seek (HvSession *self, int32_t step);

/* The steps after `from`, up to and including `to`. All zeros is none. */
typedef struct
{
  int32_t from, to;
} HvStretch;

/* Pauses at the start of a stretch, with the history known to its end. The stretch stays picked out
 * until the clock leaves it. */
void hv_session_show_stretch (HvSession *self, HvStretch stretch);
void hv_session_drop_stretch (HvSession *self);
HvStretch hv_session_get_stretch (HvSession *self);

/* A side, or HV_NONE for the observer. */
int hv_session_get_viewer (HvSession *self);
void hv_session_set_viewer (HvSession *self, int viewer);

/* A slot, or HV_NONE. It outlasts a seek, so the unit may be absent or unseen at present. */
int32_t hv_session_get_selected (HvSession *self);
void hv_session_set_selected (HvSession *self, int32_t slot);

/* The place that is selected instead of a unit, or NULL. Its title is in the viewer's words, so it
 * goes with a change of viewer or of battle, as well as with any other selection. */
const HvLandmark *hv_session_get_place (HvSession *self);
void hv_session_select_place (HvSession *self, const char *title, HvPoint at);
