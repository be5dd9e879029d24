/* Maps to start from, made from a seed. The same arguments give the same map on any machine, apart
 * from the language of its names. */
#pragma once

#include "engine/map-spec.h"

/* On anything smaller, the two sides would start within each other's direct fire. */
#define HV_MIN_STARTER_SIZE 300

typedef enum
{
  HV_STARTER_BARE,   /* rolling land, a river and the deployment: it needs a crossing and roads */
  HV_STARTER_VALLEY, /* complete and playable */
} HvStarter;

/* Each size is from HV_MIN_STARTER_SIZE to HV_MAX_MAP_SIZE, and the seed is not negative. Free the
 * result with g_free (). */
HvMapSpec *hv_map_spec_new_starter (int32_t width, int32_t height, int32_t seed, HvStarter kind);
