/* How a cohort's members and groups are named and coloured, whether it is one arm or a pair. */
#pragma once

#include "chart/xy-chart.h"
#include "study/cohort.h"

/* "A" or "B". */
const char *hv_member_name (guint member);

/* The label as it is, or in a pair with its member's name, as "Mean (B)". */
char *hv_member_label (const HvCohort *cohort, guint member, const char *label);

/* Adds a column of figures. In a pair its title names the member, and its key starts a_ or b_. */
void hv_member_add_column (const HvCohort *cohort, guint member, HvTable *table, const char *title,
                           const char *key, const char *help);

/* For an exhibit about one side: "attacker-killers", or in a pair "attacker-killers-b". */
char *hv_member_id (const HvCohort *cohort, guint member, guint side, const char *id);

/* Takes a sentence and adds it to a paragraph, in a pair after its member's name. */
void hv_member_say (const HvCohort *cohort, guint member, GString *paragraph, char *sentence);

/* Gives a bar chart a series for each member. An only member's has no name, and that tone. */
void hv_member_add_series (const HvCohort *cohort, HvChart *chart, HvTone tone);

/* How a cohort's groups are known in a chart. */
const char *hv_group_name (const HvCohort *cohort, guint group);
HvTone hv_group_tone (const HvCohort *cohort, guint group);
HvXyLayer hv_group_layer (const HvCohort *cohort, guint group, HvXyStyle style);
