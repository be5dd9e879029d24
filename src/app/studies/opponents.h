/* Chooses the opposing strategies and the weathers that a side is scored against. It is a folded
 * section of a form.
 *
 * Signal "changed". */
#pragma once

#include <adwaita.h>

#include "study/opposition.h"

#define HV_TYPE_OPPONENTS (hv_opponents_get_type ())
G_DECLARE_FINAL_TYPE (HvOpponents, hv_opponents, HV, OPPONENTS, GtkBox)

HvOpponents *hv_opponents_add (GtkBox *form);

/* The side that is being scored. Another side has other strategies to face, so those that were
 * ticked are cleared. */
void hv_opponents_set_side (HvOpponents *self, HvSide side);
HvSide hv_opponents_get_side (HvOpponents *self);

/* For a form that has no choice of side of its own. */
void hv_opponents_offer_side (HvOpponents *self);

HvOpposition hv_opponents_get (HvOpponents *self);
