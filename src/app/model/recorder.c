#include "app/model/recorder.h"

#include <math.h>

#include "chart/battle-chart.h"
#include "study/playable.h"

struct HvRecorder
{
  HvScenario *scenario;
  HvBattle *battle;
  GPtrArray *keyframes; /* GBytes; number n is step n × HV_KEYFRAME_STEPS */
  int32_t furthest_step;
  guint event_count;
  GBytes *previous, *current; /* of the last moment */
  HvHistory *news;            /* during a call */
};

HvRecorder *
hv_recorder_new (HvScenario *scenario)
{
  HvRecorder *self = g_atomic_rc_box_new0 (HvRecorder);

  self->scenario = hv_scenario_ref (scenario);
  self->keyframes = g_ptr_array_new_with_free_func ((GDestroyNotify) g_bytes_unref);
  self->furthest_step = HV_NONE;
  return self;
}

HvRecorder *
hv_recorder_ref (HvRecorder *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
clear (gpointer data)
{
  HvRecorder *self = data;

  g_clear_pointer (&self->battle, hv_battle_free);
  g_ptr_array_unref (self->keyframes);
  g_bytes_unref (self->previous);
  g_bytes_unref (self->current);
  hv_scenario_unref (self->scenario);
}

void
hv_recorder_unref (HvRecorder *self)
{
  g_atomic_rc_box_release_full (self, clear);
}

static int32_t
present_step (const HvRecorder *self)
{
  return hv_battle_world (self->battle)->step;
}

static bool
has_ended (const HvRecorder *self)
{
  return hv_battle_world (self->battle)->objective.end_reason != HV_END_NONE;
}

static GBytes *
snapshot (const HvRecorder *self)
{
  const HvWorld *world = hv_battle_world (self->battle);

  return g_bytes_new (world, hv_world_size (world));
}

static void
record_event (const HvEvent *event, void *user_data)
{
  HvRecorder *self = user_data;

  g_array_append_vals (self->news->events, event, 1);
  if (hv_event_is_milestone (event))
    g_array_append_vals (self->news->milestones, event, 1);
  self->event_count++;
}

static void
record_step (HvRecorder *self)
{
  const HvWorld *world = hv_battle_world (self->battle);
  HvStepRecord record = { hv_world_hash (world), self->event_count };

  self->furthest_step = world->step;
  self->news->has_ended = has_ended (self);
  g_array_append_val (self->news->steps, record);
  if (world->step % HV_STEPS_PER_SECOND == 0 || has_ended (self))
    {
      HvSample sample = hv_sample_take (hv_scenario_get_setup (self->scenario), world);

      g_array_append_val (self->news->samples, sample);
    }
  if (world->step % HV_KEYFRAME_STEPS == 0)
    g_ptr_array_add (self->keyframes, snapshot (self));
}

static void
take_step (HvRecorder *self)
{
  bool is_first_time = present_step (self) == self->furthest_step;

  hv_battle_set_sink (self->battle, is_first_time ? record_event : NULL, self);
  hv_scenario_advance (self->scenario, self->battle, 1);
  if (is_first_time)
    record_step (self);
}

static void
begin (HvRecorder *self)
{
  self->battle = hv_scenario_new_battle (self->scenario, 0);
  record_step (self);
}

static bool
go_to (HvRecorder *self, int32_t step, GCancellable *cancellable)
{
  int32_t keyframe = hv_min (step, self->furthest_step) / HV_KEYFRAME_STEPS;

  if (step < present_step (self) || keyframe * HV_KEYFRAME_STEPS > present_step (self))
    hv_battle_restore (self->battle, g_bytes_get_data (self->keyframes->pdata[keyframe], NULL));

  while (present_step (self) < step && !has_ended (self))
    {
      if (g_cancellable_is_cancelled (cancellable))
        return false;
      take_step (self);
    }
  return true;
}

static bool
take_snapshots (HvRecorder *self, int32_t step, GCancellable *cancellable)
{
  g_clear_pointer (&self->previous, g_bytes_unref);
  g_clear_pointer (&self->current, g_bytes_unref);
  if (!go_to (self, hv_max (step - 1, 0), cancellable))
    return false;

  if (step > 0 && !has_ended (self))
    {
      self->previous = snapshot (self);
      take_step (self);
    }
  self->current = snapshot (self);
  return true;
}

HvMoment *
hv_recorder_reach (HvRecorder *self, double position, HvHistory *news, GCancellable *cancellable)
{
  if (!hv_scenario_check_playable (self->scenario, NULL))
    position = 0;

  int32_t step = (int32_t) ceil (position);

  self->news = news;
  if (self->battle == NULL)
    begin (self);
  if ((self->current == NULL || step != present_step (self))
      && !take_snapshots (self, step, cancellable))
    return NULL;

  return hv_moment_new (self->scenario, self->previous, self->current,
                        fmin (1, 1 + position - present_step (self)));
}
