/* What can be done with one run of a set. `widget` is anything in the window. */
#pragma once

#include <gtk/gtk.h>

#include "app/model/run-set.h"

/* Plays it on the Battlefield, and brings that to the front. */
void hv_run_replay (GtkWidget *widget, HvRunSet *set, guint index);

/* Twin replay steps through the pairs that the set has a run of. */
gboolean hv_run_set_has_twins (const HvRunSet *set);
gboolean hv_run_set_is_one_pair (const HvRunSet *set);
void hv_run_replay_twins (GtkWidget *widget, HvRunSet *set, guint index);

/* The first keeps the run's seed. */
void hv_run_open_as_scenario (GtkWidget *widget, HvRunSet *set, guint index);
void hv_run_use_as_b (GtkWidget *widget, HvRunSet *set, guint index);

/* Why a replay would not be the battle that was counted, or NULL. */
char *hv_run_set_warn (const HvRunSet *set);
