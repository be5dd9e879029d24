/* The figures and choices of a feature, or of the whole map when the feature is HV_FEATURE_NONE,
 * as a form shows them. */
#pragma once

#include "engine/params.h"
#include "mapping/edit/edit.h"

/* Lengths are in tenths of a map unit. */
#define HV_PROPERTY_TENTHS 10

typedef enum
{
  HV_PROPERTY_BUILDING_KIND,
  HV_PROPERTY_ROLE,
  HV_PROPERTY_SURFACE,
  HV_PROPERTY_LEVEL,
  HV_PROPERTY_X, /* whole units */
  HV_PROPERTY_Y,
  HV_PROPERTY_FACING, /* degrees clockwise from north */
  HV_PROPERTY_RADIUS,
  HV_PROPERTY_LENGTH,
  HV_PROPERTY_WIDTH,
  HV_PROPERTY_HEIGHT,
  HV_PROPERTY_RIVER_WIDTH,
  HV_PROPERTY_RELIEF,
  HV_PROPERTY_SEED,
  HV_PROPERTY_COUNT
} HvProperty;

gboolean hv_property_applies (HvProperty property, HvFeature feature);

/* Its label, untranslated, and its limits or choices. */
HvKeyInfo hv_property_describe (HvProperty property, const HvMapSpec *spec, HvFeature feature);

int32_t hv_property_get (HvProperty property, const HvMapSpec *spec, HvFeature feature);

/* The value is brought within its limits. Returns the feature, whose address may have changed. */
HvFeature hv_property_set (HvProperty property, HvMapSpec *spec, HvFeature feature, int32_t value);

/* NULL if it has no name for the user to give. A blank name changes nothing. */
const char *hv_property_get_name (const HvMapSpec *spec, HvFeature feature);
void hv_property_set_name (HvMapSpec *spec, HvFeature feature, const char *name);
