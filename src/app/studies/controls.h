/* A strip that shows how far a study has got, with Pause, Resume, Stop and Run More. */
#pragma once

#include <adwaita.h>

#include "app/model/studies.h"

#define HV_TYPE_STUDY_CONTROLS (hv_study_controls_get_type ())
G_DECLARE_FINAL_TYPE (HvStudyControls, hv_study_controls, HV, STUDY_CONTROLS, AdwBin)

/* Horizontal for a page; vertical, with the buttons below, for a side panel. */
GtkWidget *hv_study_controls_new (HvStudies *studies, GtkOrientation orientation);

/* It follows the item from then on. With NULL it is blank. */
void hv_study_controls_set_item (HvStudyControls *self, HvStudyItem *item);
