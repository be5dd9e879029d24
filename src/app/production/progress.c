#include "app/production/progress.h"

#include <glib/gi18n.h>
#include <string.h>

#include "briefing/sheet.h"
#include "study/queues.h"

HvProductionProgress
hv_production_progress (HvSession *session, HvSide side)
{
  const HvMoment *moment = hv_session_get_moment (session);
  HvOutlook outlook;

  if (!hv_session_get_outlook (session, &outlook) || !hv_outlook_knows (&outlook, side))
    return (HvProductionProgress){ .is_known = FALSE };
  return (HvProductionProgress){
    .is_known = TRUE,
    .is_replay = hv_session_is_replaying (session),
    .can_cancel =
        !hv_session_is_replaying (session) && moment->is_playable && !hv_moment_is_final (moment),
    .step = moment->world->step,
    .fought = *hv_scenario_get_queue (moment->scenario, side),
    .report = hv_production_report (moment->setup, moment->world, side),
  };
}

const HvEntryReport *
hv_production_progress_find (const HvProductionProgress *self, const HvQueue *queue, int32_t index)
{
  if (index >= self->fought.count
      || memcmp (&self->fought.entries[index], &queue->entries[index], sizeof (HvQueueEntry)) != 0)
    return NULL;
  return &self->report.entries[index];
}

gboolean
hv_production_progress_can_cancel (const HvProductionProgress *self, const HvQueue *queue,
                                   int32_t index)
{
  const HvEntryReport *report = hv_production_progress_find (self, queue, index);

  return self->can_cancel && self->report.is_on && report != NULL && report->closed_at == HV_NONE;
}

void
hv_production_cancel_now (HvDraft *draft, HvSession *session, HvSide side, int32_t index)
{
  int32_t second = hv_session_get_moment (session)->world->step / HV_STEPS_PER_SECOND + 1;
  gboolean is_only_edit = hv_draft_count_pending (draft) == 0;
  gboolean was_playing = hv_session_get_playing (session);
  HvQueue queue = *hv_draft_get_queue (draft, side);

  queue.entries[index].cancel_at = second;
  hv_draft_set_queue (draft, side, &queue);
  if (!is_only_edit || !hv_draft_can_apply (draft))
    return;
  hv_draft_apply (draft);
  hv_session_seek (session, HV_SECONDS (second));
  hv_session_set_playing (session, was_playing);
}

static HvFigure
time_of (int32_t step)
{
  HvFigure time = { 0 };

  hv_figure_set_time (&time, step);
  return time;
}

char *
hv_production_progress_describe (const HvProductionProgress *self, const HvQueue *queue,
                                 int32_t index)
{
  const HvEntryReport *report = hv_production_progress_find (self, queue, index);

  if (!self->is_known)
    return g_strdup (_ ("Unknown"));
  if (report == NULL)
    return g_strdup (self->is_replay ? _ ("Not in this replay") : _ ("Not applied yet"));

  const char *state = _ (hv_entry_state_names[report->state].label);

  if (report->closed_at != HV_NONE)
    /* Translators: "Arrived" or "Cancelled", and minutes:seconds. */
    return g_strdup_printf (C_ ("state, time", "%s at %s"), state,
                            time_of (report->closed_at).text);
  if (report->due_at != HV_NONE)
    /* Translators: "Queued" or "Filling", and minutes:seconds. */
    return g_strdup_printf (_ ("%s, due at %s"), state, time_of (report->due_at).text);
  if (report->state == HV_ENTRY_IDLE)
    return g_strdup (state);
  /* Translators: "Queued" or "Filling". */
  return g_strdup_printf (_ ("%s, will not arrive"), state);
}

char *
hv_production_describe_means (HvUnitType type, const HvEntryReport *report)
{
  HvMeans cost = hv_unit_cost (type);
  int men = cost.of[HV_MEN] / HV_MILLI, equipment = cost.of[HV_EQUIPMENT] / HV_MILLI;

  if (report == NULL)
    return g_strdup_printf (_ ("Men %d, equipment %d"), men, equipment);
  /* Translators: of each, what has been assigned and what is needed. */
  return g_strdup_printf (_ ("Men %d/%d, equipment %d/%d"),
                          (int) report->assigned.of[HV_MEN] / HV_MILLI, men,
                          (int) report->assigned.of[HV_EQUIPMENT] / HV_MILLI, equipment);
}

char *
hv_production_describe_terms (const HvQueueEntry *entry)
{
  int point = entry->entry + 1;

  if (entry->earliest == 0)
    return g_strdup_printf (_ ("Entry %d"), point);
  /* Translators: an entry point, and the earliest time in minutes:seconds. */
  return g_strdup_printf (_ ("Entry %d, from %s"), point,
                          time_of (HV_SECONDS (entry->earliest)).text);
}
