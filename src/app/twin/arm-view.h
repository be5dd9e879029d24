/* One battle of a twin replay, under its name, its outcome and its live figures. */
#pragma once

#include "app/battlefield/navigator.h"
#include "app/model/picture.h"
#include "app/model/twin.h"

#define HV_TYPE_ARM_VIEW (hv_arm_view_get_type ())
G_DECLARE_FINAL_TYPE (HvArmView, hv_arm_view, HV, ARM_VIEW, GtkBox)

/* The twin must have a pair. */
HvArmView *hv_arm_view_new (HvTwin *twin, int arm);

HvBattleView *hv_arm_view_get_view (HvArmView *self);
HvNavigator *hv_arm_view_get_navigator (HvArmView *self);

/* Captioned with its letter, name, seed and time. NULL if it has nothing yet. */
HvPicture *hv_arm_view_take_picture (HvArmView *self);

/* Makes a label the badge of A or B. */
void hv_label_show_arm (GtkLabel *label, int arm);
