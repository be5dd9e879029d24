/* The weather and the seed, in the header bar. Changing either restarts the battle at once. */
#pragma once

#include <adwaita.h>

#include "app/model/session.h"

GtkWidget *hv_conditions_new (HvSession *session);
