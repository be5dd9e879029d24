/* The chapter that closes every account: how the numbers were got, and how to get them again. */
#pragma once

#include "report/account.h"

void hv_tell_method (HvChapter *chapter, HvStudy *study, const HvStudyView *view);

/* Its entry in a list of chapters. */
#define HV_METHOD_CHAPTER                                                                          \
  {                                                                                                \
    .id = "method", .title = N_ ("Method"), .tell = hv_tell_method                                 \
  }

/* The same for a single battle. */
void hv_tell_battle_method (HvChapter *chapter, HvScenario *scenario);
