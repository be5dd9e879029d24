#include "study/story.h"

#include "engine/milestones.h"

typedef struct
{
  HvStory *story;
  const HvBattle *battle;
} Recording;

HvStory *
hv_story_new (void)
{
  HvStory *self = g_new0 (HvStory, 1);

  self->incidents = g_array_new (FALSE, FALSE, sizeof (HvIncident));
  return self;
}

void
hv_story_free (HvStory *self)
{
  g_array_unref (self->incidents);
  g_free (self);
}

static void
note_event (const HvEvent *event, void *user_data)
{
  const Recording *recording = user_data;
  HvIncident incident = { event->step, event->kind, event->side, HV_NONE, event->crossing };

  if (event->kind == HV_EVENT_DESTROYED)
    incident.type = hv_battle_world (recording->battle)->units[event->unit].type;
  else if (!hv_event_is_milestone (event) || event->kind == HV_EVENT_ENDED)
    return;
  g_array_append_val (recording->story->incidents, incident);
}

HvStory *
hv_story_record (HvScenario *scenario)
{
  HvStory *self = hv_story_new ();
  HvBattle *battle = hv_scenario_new_battle (scenario, 0);
  Recording recording = { self, battle };

  hv_battle_set_sink (battle, note_event, &recording);
  hv_scenario_advance (scenario, battle, INT32_MAX);
  self->end_step = hv_battle_world (battle)->step;
  self->end_reason = hv_battle_world (battle)->objective.end_reason;
  hv_battle_free (battle);
  return self;
}

const HvIncident *
hv_story_get_stretch (const HvStory *self, int32_t from, int32_t to, guint *count)
{
  const HvIncident *first = NULL;

  *count = 0;
  for (guint i = 0; i < self->incidents->len; i++)
    {
      const HvIncident *incident = &g_array_index (self->incidents, HvIncident, i);

      if (incident->step > from && incident->step <= to && (*count)++ == 0)
        first = incident;
    }
  return first;
}
