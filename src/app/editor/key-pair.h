/* One key in two scenarios: A's field and B's, and between them, when they differ, a mark and
 * buttons that copy the value across. */
#pragma once

#include <gtk/gtk.h>

#include "app/model/draft.h"

#define HV_TYPE_KEY_PAIR (hv_key_pair_get_type ())
G_DECLARE_FINAL_TYPE (HvKeyPair, hv_key_pair, HV, KEY_PAIR, GtkBox)

HvKeyPair *hv_key_pair_new (HvDraft *a, HvDraft *b, HvKey key);

/* Turns a pair of numbers to another key. */
void hv_key_pair_set_key (HvKeyPair *self, HvKey key);

/* The seed never does, since B has none. */
gboolean hv_key_differs (HvDraft *a, HvDraft *b, HvKey key);
