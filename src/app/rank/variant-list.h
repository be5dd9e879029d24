/* The variants of the Rank panel, a row for each. They are kept in the settings.
 *
 * Signal "changed". */
#pragma once

#include <gtk/gtk.h>

#include "app/model/workbench.h"
#include "study/variants.h"

#define HV_TYPE_VARIANT_LIST (hv_variant_list_get_type ())
G_DECLARE_FINAL_TYPE (HvVariantList, hv_variant_list, HV, VARIANT_LIST, GtkBox)

HvVariantList *hv_variant_list_new (HvWorkbench *workbench);

/* A new list of HvVariant. */
GPtrArray *hv_variant_list_dup (HvVariantList *self);

/* The first fault that a row shows, or NULL. */
const char *hv_variant_list_get_fault (HvVariantList *self);

/* Adds a variant that changes nothing yet, and opens it. */
void hv_variant_list_add (HvVariantList *self);

/* If that loses any, a toast offers to undo it. */
void hv_variant_list_replace (HvVariantList *self, const GPtrArray *variants);
