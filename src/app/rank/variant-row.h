/* One variant in the Rank panel: its name and changes in brief, which unfold to be edited.
 *
 * Signals: "edited"; "duplicate" and "remove", which ask the list to do so. */
#pragma once

#include <gtk/gtk.h>

#include "app/model/session.h"
#include "study/variants.h"

#define HV_TYPE_VARIANT_ROW (hv_variant_row_get_type ())
G_DECLARE_FINAL_TYPE (HvVariantRow, hv_variant_row, HV, VARIANT_ROW, GtkBox)

/* Edits a copy of the variant. The session's scenario is the baseline. */
HvVariantRow *hv_variant_row_new (HvSession *session, const HvVariant *variant);
const HvVariant *hv_variant_row_get_variant (HvVariantRow *self);

/* Unfolds it, with the focus in its name. */
void hv_variant_row_edit (HvVariantRow *self);

/* NULL unless one of its fields holds text that is not allowed. */
const char *hv_variant_row_get_fault (HvVariantRow *self);

/* `fault` is a sentence, or NULL. */
void hv_variant_row_show_fault (HvVariantRow *self, const char *fault);
