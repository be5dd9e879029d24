/* The recent events that flashes, tracers and blasts are drawn from. They age by the battle's
 * clock, so they freeze in a pause and hurry at speed. No OpenGL; use from one thread. */
#pragma once

#include "engine/events.h"

#include <glib.h>

/* No effect outlasts this. To show the moment after a seek in full, add that much of its past. */
#define HV_EFFECT_STEPS HV_SECONDS (8)

typedef struct HvEffects HvEffects;

HvEffects *hv_effects_new (void);
void hv_effects_free (HvEffects *effects);

/* Give it every event, in order and unfiltered: it keeps what it needs, and drawing leaves out
 * what the viewer could not know or has not reached yet. */
void hv_effects_add (HvEffects *effects, const HvEvent *event);

/* For a seek or a new battle. */
void hv_effects_reset (HvEffects *effects);

/* The kept events, oldest first. */
int hv_effects_count (const HvEffects *effects);
const HvEvent *hv_effects_get (const HvEffects *effects, int index);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (HvEffects, hv_effects_free)
