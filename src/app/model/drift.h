/* Whether the editor has moved on from a study's scenario. Watch the draft's "changed" signal. */
#pragma once

#include "app/model/draft.h"
#include "study/study.h"

/* A sentence that says how, or NULL if it has not. */
char *hv_drift_describe (HvSession *session, HvDraft *draft, const HvStudy *study);

/* A sentence on how many edits wait to be applied, or on why they cannot be. */
char *hv_drift_describe_edits (HvDraft *draft);
