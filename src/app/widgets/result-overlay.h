/* The result, as a card over the battlefield once the battle has ended. It fills an overlay, and
 * lets the pointer through wherever the card is not. */
#pragma once

#include <gtk/gtk.h>

#include "app/model/session.h"

GtkWidget *hv_result_overlay_new (HvSession *session);
