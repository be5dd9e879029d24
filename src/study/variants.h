/* Variants of a scenario: each a name, and some keys with the values that they take in it. */
#pragma once

#include "study/scenario.h"

#define HV_MAX_VARIANTS 500
#define HV_MAX_VARIANT_NAME 200 /* characters */

typedef struct
{
  HvKey key;
  int32_t value;
} HvSetting;

typedef struct
{
  char *name;
  char *notes;      /* never NULL */
  GArray *settings; /* of HvSetting, with no key twice */
} HvVariant;

/* With no settings or notes. */
HvVariant *hv_variant_new (const char *name);
HvVariant *hv_variant_copy (const HvVariant *self);
void hv_variant_free (HvVariant *self);

/* Puts it on one line, with single spaces between its words. */
void hv_variant_set_name (HvVariant *self, const char *name);
void hv_variant_set_notes (HvVariant *self, const char *notes);

void hv_variant_set (HvVariant *self, HvKey key, int32_t value);
void hv_variant_unset (HvVariant *self, HvKey key);

/* NULL if it leaves the key alone. */
HvSetting *hv_variant_find (const HvVariant *self, HvKey key);

/* A new scenario, under the variant's name. */
HvScenario *hv_variant_apply (const HvVariant *self, const HvScenario *baseline);

/* An empty list of HvVariant, which owns them. */
GPtrArray *hv_variants_new (void);

/* Two more tanks, four more squads or earlier reserves, as far as the scenario allows. */
GPtrArray *hv_variants_new_example (const HvScenario *baseline);

/* Of HvKey: all that any of them sets, in the order in which they first do. */
GArray *hv_variants_list_keys (const GPtrArray *variants);

/* Why one cannot be ranked with those before it, as a translated sentence with no capital or full
 * stop; or NULL. */
char *hv_variants_find_fault (const GPtrArray *variants, guint index);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (HvVariant, hv_variant_free)
