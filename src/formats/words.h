/* Matching the words that people type, and quoting them back. */
#pragma once

#include <glib.h>

/* Makes no-break spaces, full-width letters and the like plain, in valid UTF-8. What is too long to
 * be a key or a number is only copied. */
char *hv_word_normalise (const char *word);

/* The form in which words are compared: no letter case, spaces, hyphens or underscores. */
char *hv_word_fold (const char *word);
gboolean hv_words_match (const char *a, const char *b);

/* A space of any kind, or a mark that does not show. */
gboolean hv_character_is_blank (gunichar character);

/* How many slips of the keyboard lie between two words. */
guint hv_word_distance (const char *a, const char *b);

/* The same for words that are folded already, but no more than `limit`, which saves time. */
guint hv_folded_distance (const char *from, const char *to, guint limit);

/* The entry most like `word` in a list that ends with NULL; NULL only if the list is empty. */
const char *hv_word_nearest (const char *word, const char *const *known);

/* "a, b or c" */
char *hv_words_join (const char *const *words);

/* The items of a list as it is typed, without spaces at their ends. It may end in a separator. */
GStrv hv_words_split (const char *text, const char *separator);

/* Any bytes, made fit for one line of a message: valid, short, and free of control characters. */
char *hv_word_excerpt (const char *text);
