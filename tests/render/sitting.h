/* A battle that sits for its picture: it can be played to any moment, and then rearranged. */
#pragma once

#include "render/scene.h"
#include "study/scenario.h"

typedef struct
{
  HvScenario *scenario;
  const HvMap *map;
  HvBattle *battle;
  HvWorld *world; /* the frame's: a copy, free to be changed */
  HvEffects *effects;
  HvDiorama *diorama;
  HvFrame frame; /* at first the observer's default view, with no layers */
} Sitting;

/* Takes a reference to the scenario. */
Sitting *sitting_new (HvScenario *scenario, HvViewport viewport);

/* The default scenario with some "KEY=VALUE" settings, separated by spaces. */
Sitting *sitting_new_with (const char *settings, HvViewport viewport);

/* The default scenario with every force as large as it may be. */
Sitting *sitting_new_largest (HvViewport viewport);
void sitting_free (Sitting *sitting);

/* False if the battle ended first. Undoes any rearranging. */
bool sitting_advance (Sitting *sitting, int32_t steps);

/* Its picture once the camera has rested. */
cairo_surface_t *sitting_capture (const Sitting *sitting, HvScene *scene, HvQuality quality);

void sitting_clear_field (Sitting *sitting);

/* Enters the first absent unit of a type, whole and unseen, and returns its slot. */
int32_t sitting_enter (Sitting *sitting, HvSide side, HvUnitType type, float x, float y);

/* Makes it a contact of its enemy. */
void sitting_reveal (Sitting *sitting, int32_t slot);
void sitting_destroy (Sitting *sitting, int32_t slot);

void sitting_clear_forts (Sitting *sitting);

/* It faces south, and its enemy has not found it. */
HvFort *sitting_build_fort (Sitting *sitting, HvSide side, int32_t level, float x, float y);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Sitting, sitting_free)
