/* Putting a study together, for its kinds and for the reader of its file. These change the study,
 * so they are for one that has not been handed out. */
#pragma once

#include "study/study.h"

/* With no arms yet. Add them, and their runs, and then seal it. */
HvStudy *hv_study_begin (HvStudyKind kind, HvScenario *scenario, const HvStudySettings *settings);

/* An unsealed study with the same contents. */
HvStudy *hv_study_copy (const HvStudy *self);

/* Takes the arm, and returns its number. */
guint hv_study_add_arm (HvStudy *self, HvArm *arm);
HvArm *hv_study_edit_arm (HvStudy *self, guint arm);

/* Settings that only its kind has, which never change. Takes a g_atomic_rc_box, which copies of the
 * study share. `clear` may be NULL. */
void hv_study_set_design (HvStudy *self, gpointer design, GDestroyNotify clear);
gconstpointer hv_study_get_design (const HvStudy *self);

/* Makes a whole study with no runs into a shard. Its arms, and any added later, start there. */
void hv_study_set_shard (HvStudy *self, guint index, guint count);

/* An unsealed study with all but the arms. From a shard, it has the size of the whole. */
HvStudy *hv_study_begin_like (const HvStudy *self);

void hv_study_set_varied_keys (HvStudy *self, const HvKey *keys, guint count);
void hv_study_set_text (HvStudy *self, HvStudyText text);
void hv_study_set_engine_version (HvStudy *self, const char *version);
void hv_study_set_elapsed_s (HvStudy *self, double elapsed_s);

/* Works out its status and findings, and returns it. */
HvStudy *hv_study_seal (HvStudy *self);
