/* How a field refuses what was typed: the text stays, marked, and its owner shows why. */
#pragma once

#include <gtk/gtk.h>

/* For the eye, and for a screen reader. */
void hv_field_set_refused (gpointer field, gboolean is_refused);

/* Why the text is too long, as a sentence; or NULL. GTK's own limit would cut it unannounced. */
char *hv_text_check_length (const char *text, glong most_characters, gsize most_bytes);
