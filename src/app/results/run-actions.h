/* What can be done with one run of a set. `widget` is anything in the window. */
#pragma once

#include <gtk/gtk.h>

#include "app/model/run-set.h"

/* Plays it on the Battlefield, and brings that to the front. */
void hv_run_replay (GtkWidget *widget, HvRunSet *set, guint index);

/* Twin replay steps through the pairs that the set has a run of. */
void hv_run_replay_twins (GtkWidget *widget, HvRunSet *set, guint index);

/* The first keeps the run's seed. */
void hv_run_open_as_scenario (GtkWidget *widget, HvRunSet *set, guint index);
void hv_run_use_as_b (GtkWidget *widget, HvRunSet *set, guint index);
