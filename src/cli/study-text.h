/* A study for a terminal: the words and figures of its first chapter, as the window has them. */
#pragma once

#include "study/study.h"

char *hv_describe_study (HvStudy *study);
