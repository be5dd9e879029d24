/* Edits to a session's parameters that have not been applied yet, with undo.
 * When the session's scenario changes, edits to the keys that it left alone are kept.
 *
 * Signal "changed". */
#pragma once

#include "app/model/session.h"

#define HV_TYPE_DRAFT (hv_draft_get_type ())
G_DECLARE_FINAL_TYPE (HvDraft, hv_draft, HV, DRAFT, GObject)

HvDraft *hv_draft_new (HvSession *session);

/* A draft without a session cannot be applied. Its owner says when the scenario has changed, and
 * either keeps the other edits, as a session's draft does, or starts afresh. */
HvDraft *hv_draft_new_detached (HvScenario *scenario);
void hv_draft_set_scenario (HvDraft *self, HvScenario *scenario);
void hv_draft_start_from (HvDraft *self, HvScenario *scenario);

/* The scenario without the edits, and a new one with them. */
HvScenario *hv_draft_get_scenario (HvDraft *self);
HvScenario *hv_draft_dup_scenario (HvDraft *self);

const HvParams *hv_draft_get_params (HvDraft *self);
const HvUnitTable *hv_draft_get_units (HvDraft *self);

/* For a side's unit statistic, these deal in the value that its units would fight with. */
int32_t hv_draft_get (HvDraft *self, HvKey key);
gboolean hv_draft_is_default (HvDraft *self, HvKey key);
gboolean hv_draft_is_pending (HvDraft *self, HvKey key);

/* A run of changes to one key is undone as one. */
void hv_draft_set (HvDraft *self, HvKey key, int32_t value);

/* The key of the run that the last change was part of, or HV_NONE. */
HvKey hv_draft_get_run_key (HvDraft *self);

/* Takes another draft's value, as a change that is undone by itself. */
void hv_draft_copy_value (HvDraft *self, HvDraft *from, HvKey key);

/* Notes that what was typed for a key is no value for it. Until the key is set or the edits are
 * replaced, it keeps the value `instead` and nothing can be applied. */
void hv_draft_set_fault (HvDraft *self, HvKey key, int32_t instead, const char *message);

/* The key's fault, or the first of any if `key` is HV_NONE. NULL if there is none. */
const char *hv_draft_get_fault (HvDraft *self, HvKey key);

/* A side's queue counts as one edit, and is kept or replaced whole. */
const HvQueue *hv_draft_get_queue (HvDraft *self, HvSide side);
void hv_draft_set_queue (HvDraft *self, HvSide side, const HvQueue *queue);
gboolean hv_draft_queue_is_pending (HvDraft *self, HvSide side);

/* A run of changes to one entry's time is undone as one. `fault` is NULL, or says why what was
 * typed is no time; it then counts among the draft's faults until the queue is next set. */
void hv_draft_set_earliest (HvDraft *self, HvSide side, int32_t index, int32_t seconds,
                            const char *fault);
const char *hv_draft_get_queue_fault (HvDraft *self, HvSide side);

/* Gives the key its default, on both sides if it has sides. */
void hv_draft_reset (HvDraft *self, HvKey key);
void hv_draft_reset_all (HvDraft *self);
void hv_draft_swap_sides (HvDraft *self);
void hv_draft_set_params (HvDraft *self, const HvParams *params);

int hv_draft_count_pending (HvDraft *self);
gboolean hv_draft_can_apply (HvDraft *self);
void hv_draft_apply (HvDraft *self);
void hv_draft_discard (HvDraft *self);

gboolean hv_draft_can_undo (HvDraft *self);
gboolean hv_draft_can_redo (HvDraft *self);
void hv_draft_undo (HvDraft *self);
void hv_draft_redo (HvDraft *self);
