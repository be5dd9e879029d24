#include "app/model/session.h"

#include <math.h>

#include "app/model/object.h"

#define PANEL_INTERVAL (G_USEC_PER_SEC / 10)

struct _HvSession
{
  GObject parent_instance;

  HvScenario *scenario;
  HvScenario *fought; /* the playback's: a replay, or else the same but for any renaming */
  gboolean is_replaying;
  double own_position; /* to return to after a replay */
  HvPlayback *playback;
  HvSession *follower; /* or NULL */
  HvSession *leader;   /* that owns this one, or NULL */
  double position;     /* in steps */
  HvStretch stretch;
  gboolean playing;
  int speed, viewer;
  int32_t selected;
  HvLandmark place; /* none if it has no title */
  gint64 changed_at;
};

G_DEFINE_FINAL_TYPE (HvSession, hv_session, G_TYPE_OBJECT)

enum
{
  PROP_SCENARIO = 1,
  PROP_SHOWN,
  PROP_PLAYING,
  PROP_SPEED,
  PROP_VIEWER,
  PROP_SELECTED,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];
static guint moved_signal, changed_signal, place_signal, refused_signal;

static gboolean
update (HvSession *self, int *field, int value, int property)
{
  if (*field == value)
    return FALSE;
  *field = value;
  g_object_notify_by_pspec (G_OBJECT (self), properties[property]);
  return TRUE;
}

static gboolean
drop_place (HvSession *self)
{
  if (self->place.title == NULL)
    return FALSE;
  g_clear_pointer (&self->place.title, g_free);
  g_signal_emit (self, place_signal, 0);
  return TRUE;
}

static void
emit_changed (HvSession *self)
{
  self->changed_at = g_get_monotonic_time ();
  g_signal_emit (self, changed_signal, 0);
}

static gboolean
has_caught_up (HvSession *self)
{
  const HvMoment *moment = hv_session_get_moment (self);

  return moment != NULL && moment->scenario == self->fought;
}

static gboolean
is_unplayable (HvSession *self)
{
  return has_caught_up (self) && !hv_session_get_moment (self)->is_playable;
}

static int32_t
own_limit (HvSession *self)
{
  return HV_SECONDS (hv_scenario_get_params (hv_session_get_shown (self))->general.duration);
}

/* The step at which the battle ends, if that is known yet, and otherwise the time limit. */
static int32_t
last_step (HvSession *self)
{
  const HvHistory *history = hv_session_get_history (self);
  int32_t own = has_caught_up (self) && history->has_ended ? hv_history_last_step (history)
                                                           : own_limit (self);

  if (is_unplayable (self))
    return 0;
  return self->follower != NULL ? MAX (own, last_step (self->follower)) : own;
}

static void
move_clock (HvSession *self, double position)
{
  self->position = CLAMP (position, 0, last_step (self));
  if (self->position < self->stretch.from || self->position > self->stretch.to)
    self->stretch = (HvStretch){ 0 };
  hv_playback_request (self->playback, self->position);
  if (self->follower == NULL)
    return;
  self->follower->playing = self->playing;
  move_clock (self->follower, position);
}

static void
on_moved (HvSession *self)
{
  self->position = MIN (self->position, last_step (self));
  if (self->position == last_step (self) && hv_moment_is_final (hv_session_get_latest (self)))
    update (self, &self->playing, FALSE, PROP_PLAYING);
  if (is_unplayable (self) && update (self, &self->playing, FALSE, PROP_PLAYING))
    g_signal_emit (self, refused_signal, 0);

  g_signal_emit (self, moved_signal, 0);
  if (!self->playing || g_get_monotonic_time () - self->changed_at >= PANEL_INTERVAL)
    emit_changed (self);
}

HvScenario *
hv_session_get_scenario (HvSession *self)
{
  return self->scenario;
}

static void
fight (HvSession *self, HvScenario *scenario, gboolean is_replay)
{
  hv_scenario_ref (scenario);
  g_clear_pointer (&self->fought, hv_scenario_unref);
  self->fought = scenario;
  self->is_replaying = is_replay;
  self->position = 0;
  self->stretch = (HvStretch){ 0 };
  drop_place (self);
  hv_playback_load (self->playback, scenario);
  update (self, &self->playing, FALSE, PROP_PLAYING);
  update (self, &self->selected, HV_NONE, PROP_SELECTED);
}

void
hv_session_set_scenario (HvSession *self, HvScenario *scenario)
{
  g_return_if_fail (HV_IS_SESSION (self) && scenario != NULL);

  fight (self, scenario, FALSE);
  hv_session_rename (self, scenario);
}

void
hv_session_rename (HvSession *self, HvScenario *scenario)
{
  g_autoptr (HvScenario) old = self->scenario;

  self->scenario = hv_scenario_ref (scenario);
  if (old != scenario)
    g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_SCENARIO]);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_SHOWN]);
}

HvScenario *
hv_session_get_shown (HvSession *self)
{
  return self->is_replaying ? self->fought : self->scenario;
}

gboolean
hv_session_is_replaying (HvSession *self)
{
  return self->is_replaying;
}

void
hv_session_replay (HvSession *self, HvScenario *scenario)
{
  if (!self->is_replaying)
    self->own_position = hv_session_get_step (self);
  fight (self, scenario, TRUE);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_SHOWN]);
}

void
hv_session_end_replay (HvSession *self)
{
  if (!self->is_replaying)
    return;
  fight (self, self->scenario, FALSE);
  move_clock (self, self->own_position);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_SHOWN]);
}

void
hv_session_set_params (HvSession *self, const HvParams *params)
{
  g_autoptr (HvScenario) scenario = hv_scenario_with_params (self->scenario, params);

  hv_session_set_scenario (self, scenario);
}

void
hv_session_set_value (HvSession *self, HvKey key, int32_t value)
{
  g_autoptr (HvScenario) scenario = hv_scenario_with_value (self->scenario, key, value);

  hv_session_set_scenario (self, scenario);
}

const HvMoment *
hv_session_get_moment (HvSession *self)
{
  return hv_playback_get_moment (self->playback);
}

static HvSession *
clock_of (HvSession *self)
{
  return self->leader != NULL ? self->leader : self;
}

void
hv_session_lead (HvSession *self, HvSession *follower)
{
  g_return_if_fail (self->follower == NULL && hv_session_get_moment (self) == NULL);

  self->follower = g_object_ref (follower);
  follower->leader = self;
  hv_playback_pair (self->playback, follower->playback);
}

HvSession *
hv_session_get_follower (HvSession *self)
{
  return self->follower;
}

const HvMoment *
hv_session_get_latest (HvSession *self)
{
  const HvMoment *own = hv_session_get_moment (self);
  const HvMoment *other = self->follower != NULL ? hv_session_get_moment (self->follower) : NULL;

  return other != NULL && other->world->step > own->world->step ? other : own;
}

const HvHistory *
hv_session_get_history (HvSession *self)
{
  return hv_playback_get_history (self->playback);
}

const HvEvent *
hv_session_get_events (HvSession *self, guint *count)
{
  const HvMoment *moment = hv_session_get_moment (self);
  const HvHistory *history = hv_session_get_history (self);

  *count = moment != NULL ? hv_history_at (history, moment->world->step)->event_count : 0;
  return moment != NULL ? (const HvEvent *) history->events->data : NULL;
}

gboolean
hv_session_get_outlook (HvSession *self, HvOutlook *outlook)
{
  const HvMoment *moment = hv_session_get_moment (self);

  if (moment == NULL)
    return FALSE;
  *outlook = (HvOutlook){ .setup = moment->setup, .world = moment->world, .viewer = self->viewer };
  outlook->events = hv_session_get_events (self, &outlook->event_count);
  return TRUE;
}

gboolean
hv_session_is_settled (HvSession *self)
{
  return hv_playback_is_settled (self->playback);
}

gboolean
hv_session_get_playing (HvSession *self)
{
  return self->playing;
}

void
hv_session_set_playing (HvSession *self, gboolean playing)
{
  self = clock_of (self);
  if (playing && is_unplayable (self))
    {
      g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_PLAYING]);
      g_signal_emit (self, refused_signal, 0);
      return;
    }
  if (!update (self, &self->playing, playing != FALSE, PROP_PLAYING))
    return;
  if (!playing)
    move_clock (self, hv_session_get_step (self));
  else if (self->position == last_step (self))
    move_clock (self, 0);
}

int
hv_session_get_speed (HvSession *self)
{
  return self->speed;
}

void
hv_session_set_speed (HvSession *self, int speed)
{
  update (self, &self->speed, CLAMP (speed, 1, HV_MAX_SPEED), PROP_SPEED);
}

void
hv_session_advance_clock (HvSession *self, double seconds)
{
  if (!self->playing || !has_caught_up (self))
    return;

  double most = HV_CATCH_UP_STEPS * self->speed;
  double steps = CLAMP (seconds * HV_STEPS_PER_SECOND * self->speed, 0, most);

  /* The clock waits for a worker that has fallen behind. */
  if (self->position <= hv_session_get_latest (self)->world->step + most)
    move_clock (self, self->position + steps);
}

int32_t
hv_session_get_step (HvSession *self)
{
  return (int32_t) ceil (self->position);
}

int32_t
hv_session_get_limit (HvSession *self)
{
  return MAX (own_limit (self), self->follower != NULL ? own_limit (self->follower) : 0);
}

void
hv_session_seek (HvSession *self, int32_t step)
{
  move_clock (clock_of (self), step);
}

void
hv_session_show_stretch (HvSession *self, HvStretch stretch)
{
  hv_session_set_playing (self, FALSE);
  self->stretch = stretch;
  hv_playback_read_ahead (self->playback, stretch.to);
  move_clock (self, stretch.from);
}

void
hv_session_drop_stretch (HvSession *self)
{
  self->stretch = (HvStretch){ 0 };
  emit_changed (self);
}

HvStretch
hv_session_get_stretch (HvSession *self)
{
  return self->stretch;
}

int
hv_session_get_viewer (HvSession *self)
{
  return self->viewer;
}

void
hv_session_set_viewer (HvSession *self, int viewer)
{
  g_return_if_fail (viewer >= HV_NONE && viewer < HV_SIDE_COUNT);

  if (viewer != self->viewer)
    drop_place (self);
  if (update (self, &self->viewer, viewer, PROP_VIEWER))
    emit_changed (self);
}

int32_t
hv_session_get_selected (HvSession *self)
{
  return self->selected;
}

void
hv_session_set_selected (HvSession *self, int32_t slot)
{
  /* Slots mean other units in another scenario. */
  if (!has_caught_up (self) || slot >= hv_session_get_moment (self)->world->unit_count)
    slot = HV_NONE;

  gboolean had_place = drop_place (self);

  if (update (self, &self->selected, slot, PROP_SELECTED) || had_place)
    emit_changed (self);
}

const HvLandmark *
hv_session_get_place (HvSession *self)
{
  return self->place.title != NULL ? &self->place : NULL;
}

void
hv_session_select_place (HvSession *self, const char *title, HvPoint at)
{
  if (!has_caught_up (self))
    return;
  drop_place (self);
  self->place = (HvLandmark){ g_strdup (title), at };
  update (self, &self->selected, HV_NONE, PROP_SELECTED);
  g_signal_emit (self, place_signal, 0);
  emit_changed (self);
}

HvSession *
hv_session_new (HvScenario *scenario)
{
  HvSession *self = g_object_new (HV_TYPE_SESSION, NULL);

  hv_session_set_scenario (self, scenario);
  return self;
}

static void
hv_session_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  HvSession *self = HV_SESSION (object);

  if (id == PROP_SCENARIO)
    g_value_set_boxed (value, self->scenario);
  else if (id == PROP_SHOWN)
    g_value_set_boxed (value, hv_session_get_shown (self));
  else if (id == PROP_PLAYING)
    g_value_set_boolean (value, self->playing);
  else if (id == PROP_SPEED)
    g_value_set_int (value, self->speed);
  else if (id == PROP_VIEWER)
    g_value_set_int (value, self->viewer);
  else if (id == PROP_SELECTED)
    g_value_set_int (value, self->selected);
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
}

static void
hv_session_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  HvSession *self = HV_SESSION (object);

  if (id == PROP_PLAYING)
    hv_session_set_playing (self, g_value_get_boolean (value));
  else if (id == PROP_SPEED)
    hv_session_set_speed (self, g_value_get_int (value));
  else if (id == PROP_VIEWER)
    hv_session_set_viewer (self, g_value_get_int (value));
  else if (id == PROP_SELECTED)
    hv_session_set_selected (self, g_value_get_int (value));
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
}

static void
hv_session_finalize (GObject *object)
{
  HvSession *self = HV_SESSION (object);

  g_free (self->place.title);
  if (self->follower != NULL)
    self->follower->leader = NULL;
  g_clear_object (&self->follower);
  g_clear_object (&self->playback);
  g_clear_pointer (&self->scenario, hv_scenario_unref);
  g_clear_pointer (&self->fought, hv_scenario_unref);
  G_OBJECT_CLASS (hv_session_parent_class)->finalize (object);
}

static void
hv_session_class_init (HvSessionClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = hv_session_get_property;
  object_class->set_property = hv_session_set_property;
  object_class->finalize = hv_session_finalize;

  properties[PROP_SCENARIO] =
      g_param_spec_boxed ("scenario", NULL, NULL, HV_TYPE_SCENARIO, HV_PARAM_READABLE);
  properties[PROP_SHOWN] =
      g_param_spec_boxed ("shown", NULL, NULL, HV_TYPE_SCENARIO, HV_PARAM_READABLE);
  properties[PROP_PLAYING] =
      g_param_spec_boolean ("playing", NULL, NULL, FALSE, HV_PARAM_READWRITE);
  properties[PROP_SPEED] = g_param_spec_int ("speed", NULL, NULL, 1, HV_MAX_SPEED, 1,
                                             HV_PARAM_READWRITE | G_PARAM_LAX_VALIDATION);
  properties[PROP_VIEWER] = g_param_spec_int ("viewer", NULL, NULL, HV_NONE, HV_SIDE_COUNT - 1,
                                              HV_NONE, HV_PARAM_READWRITE);
  properties[PROP_SELECTED] =
      g_param_spec_int ("selected", NULL, NULL, HV_NONE, G_MAXINT, HV_NONE, HV_PARAM_READWRITE);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  moved_signal = hv_signal_new (HV_TYPE_SESSION, "moved");
  place_signal = hv_signal_new (HV_TYPE_SESSION, "place-changed");
  refused_signal = hv_signal_new (HV_TYPE_SESSION, "refused");
  changed_signal = hv_signal_new (HV_TYPE_SESSION, "changed");
}

static void
hv_session_init (HvSession *self)
{
  self->speed = 1;
  self->viewer = HV_NONE;
  self->selected = HV_NONE;
  self->playback = hv_playback_new ();
  hv_watch (self->playback, "moved", on_moved, self);
}
