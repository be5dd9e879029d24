/* A panel about the battle on show. While the twin replay is active, one for each of its battles
 * stands in for the window's own. */
#pragma once

#include <adwaita.h>

#include "app/model/workbench.h"

typedef GtkWidget *(*HvBattlePanelFunc) (HvSession *session, HvViewpoint *viewpoint);

#define HV_TYPE_STAND_IN (hv_stand_in_get_type ())
G_DECLARE_FINAL_TYPE (HvStandIn, hv_stand_in, HV, STAND_IN, AdwBin)

GtkWidget *hv_stand_in_new (HvWorkbench *workbench, HvBattlePanelFunc create);
