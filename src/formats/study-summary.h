/* A study's findings as JSON, for scripts. help/reference/command-line.md lists the members. */
#pragma once

#include "formats/json-writer.h"
#include "stats/interval.h"
#include "study/study.h"

char *hv_study_summary_to_json (const HvStudy *study);

/* For the kinds: each adds members to the open object. An arm's are those of a batch. */
void hv_summary_put_arm (HvJsonWriter *writer, const HvStudy *study, guint arm);
void hv_summary_put_interval (HvJsonWriter *writer, HvInterval interval);
