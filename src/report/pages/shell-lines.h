/* Folds shell commands to the width of a page. */
#pragma once

#include <glib.h>

/* Returns a script that means the same to a shell, in lines of at most `columns` (12 or more).
 * It still does if copying drops the spaces at the start of each line. */
char *hv_shell_fold (const char *script, guint columns);
