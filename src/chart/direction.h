/* Names that run from right to left, within sentences that do not. */
#pragma once

#include <glib.h>

/* Adds the invisible marks without which such a name would turn its sentence round, or draw the
 * next figure to its own other side. Text that mostly runs from right to left is only copied, and
 * NULL gives NULL. It is for show: files and commands take the text as it is. */
char *hv_text_keep_order (const char *text);
