/* The playback bar: buttons, timeline, both clocks and the speed. It also drives the session's
 * clock from the window's frames, so a hidden window's battle stands still. */
#pragma once

#include <adwaita.h>

#include "app/model/session.h"
#include "app/model/studies.h"
#include "app/model/viewpoint.h"

#define HV_TYPE_TRANSPORT (hv_transport_get_type ())
G_DECLARE_FINAL_TYPE (HvTransport, hv_transport, HV, TRANSPORT, AdwBin)

GtkWidget *hv_transport_new (HvSession *session, HvViewpoint *viewpoint);

/* As the timeline does. */
void hv_transport_show_chances (GtkWidget *transport, HvStudies *studies);
