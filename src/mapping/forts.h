/* What a scenario's parameters make of the forts on its map. */
#pragma once

#include "mapping/feature.h"

static inline const HvFortSpec *
hv_fort_get (const HvMapSpec *spec, HvFeature fort)
{
  return &spec->sides[fort.side].forts[fort.index];
}

static inline gboolean
hv_fort_is_dormant (const HvParams *params, HvFeature fort)
{
  return !params->side[fort.side].fortification;
}

/* The first of its side's posts inside it at which a unit starts, or else HV_FEATURE_NONE. */
HvFeature hv_fort_find_holder (const HvMapSpec *spec, const HvParams *params, HvFeature fort);

/* Sentences on whether it stands, at what level, and who holds it. */
char *hv_fort_explain (const HvMapSpec *spec, const HvParams *params, HvFeature fort);
