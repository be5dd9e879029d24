/* A study for a terminal: the words and figures of its first chapter, as the window has them. */
#pragma once

#include "report/exhibit.h"

char *hv_describe_study (HvStudy *study);

/* The table of an HV_EXHIBIT_FIGURES, after a blank line. */
void hv_text_append_figures (GString *text, const HvTable *figures);

/* Under its titles. The columns before `first_column` go last. */
void hv_text_append_table (GString *text, const HvTable *table, guint first_column,
                           guint most_rows);
