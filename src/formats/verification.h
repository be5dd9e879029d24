/* What came of verifying a study, with its arms and values spelt as its files spell them. */
#pragma once

#include "study/verify.h"

/* In a few sentences, translated. */
char *hv_verification_describe (const HvVerification *self, const HvStudy *study);
char *hv_verification_to_json (const HvVerification *self, const HvStudy *study);

/* The warning to give before verifying a study from another engine; NULL for one of our own. */
char *hv_verification_warn (const HvStudy *study);
