/* Other programs, as tests use them. Results last until the test ends. */
#pragma once

#include <glib.h>

/* The standard output of a command, split as a shell would, which must succeed. */
const char *run_tool (const char *format, ...) G_GNUC_PRINTF (1, 2);

/* The text of a page of a PDF, or of all with 0, with one space for each run of white space. */
const char *read_pdf (const char *path, int page);
int count_pdf_pages (const char *path);
