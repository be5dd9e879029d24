/* Fights a study's runs again, with a dialog that shows the progress and then the outcome. */
#pragma once

#include <gtk/gtk.h>

#include "study/study.h"

/* Closing the dialog, or the widget's window, stops the work. */
void hv_verifier_start (GtkWidget *widget, HvStudy *study, HvRunOptions options);
