/* Results laid out for a terminal. */
#pragma once

#include "formats/json-writer.h"

typedef struct HvTextTable HvTextTable;

/* `alignments` has a letter for each column: l for left, r for right. */
HvTextTable *hv_text_table_new (const char *alignments);
void hv_text_table_free (HvTextTable *self);

/* Copies a cell for each column. NULL is empty. */
void hv_text_table_add (HvTextTable *self, const char *const *cells);
void hv_text_table_append_to (const HvTextTable *self, GString *text);

/* Each ends the line, and makes a space of any control character, which a terminal might obey. A
 * paragraph is wrapped. */
void hv_text_append_line (GString *text, const char *line);
void hv_text_append_paragraph (GString *text, const char *paragraph);

/* "0:42", or "1:05:09". */
char *hv_format_clock (double seconds);

/* Finishes the writer. JSON is UTF-8 whatever the terminal speaks, so g_print () will not do. */
void hv_print_json (HvJsonWriter *writer);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (HvTextTable, hv_text_table_free)
