/* A study's findings as JSON, for scripts. help/reference/command-line.md lists the members. */
#pragma once

#include "formats/json-writer.h"
#include "stats/interval.h"
#include "study/study.h"

char *hv_study_summary_to_json (const HvStudy *study);

/* For the kinds: each adds members to the open object. An arm's are those of a batch. */
void hv_summary_put_arm (HvJsonWriter *writer, const HvStudy *study, guint arm);
void hv_summary_put_interval (HvJsonWriter *writer, HvInterval interval);

/* An object with the scenario's value for each of the study's varied keys. */
void hv_summary_put_values (HvJsonWriter *writer, const char *name, const HvStudy *study,
                            const HvScenario *scenario);

/* Adds `metric`, and the list `points` with an object for each arm: `point`, any `name`, `values`,
 * a batch's members, and the metric's `mean` and `mean_interval`. `put_more` may be NULL. */
typedef void (*HvPutPointFunc) (HvJsonWriter *writer, const HvStudy *study, guint arm);
void hv_summary_put_points (HvJsonWriter *writer, const HvStudy *study, HvPutPointFunc put_more);

/* Adds `shard`, if the study is one. */
void hv_summary_put_shard (HvJsonWriter *writer, const HvStudy *study);
