/* The meshes of one map and of everything that stands on it. Building them takes a while and needs
 * no OpenGL, so do it in a worker. The result is immutable, and outlives any GL context. */
#pragma once

#include "engine/map.h"

#include <glib.h>

typedef struct HvDiorama HvDiorama;

/* Keeps no pointer to the map. */
HvDiorama *hv_diorama_new (const HvMap *map);
HvDiorama *hv_diorama_ref (HvDiorama *diorama);
void hv_diorama_unref (HvDiorama *diorama);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (HvDiorama, hv_diorama_unref)
