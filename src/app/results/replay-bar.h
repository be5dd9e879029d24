/* The bar over the battlefield that names the run being replayed. It is hidden otherwise. */
#pragma once

#include <gtk/gtk.h>

#include "app/model/replay.h"

GtkWidget *hv_replay_bar_new (HvReplay *replay, HvSession *session);
