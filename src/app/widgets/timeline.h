/* A slider over a battle's steps. It shows the nights, the milestones, and how far the battle has
 * been played. A session that leads another has its milestones above, and the other's below. */
#pragma once

#include <gtk/gtk.h>

#include "app/model/session.h"
#include "app/model/studies.h"
#include "app/model/viewpoint.h"

#define HV_TYPE_TIMELINE (hv_timeline_get_type ())
G_DECLARE_FINAL_TYPE (HvTimeline, hv_timeline, HV, TIMELINE, GtkWidget)

void hv_timeline_bind (HvTimeline *self, HvSession *session, HvViewpoint *viewpoint);

/* Adds a lane with the attacker's chance, whenever one of the studies gives it (chances.h). */
void hv_timeline_show_chances (HvTimeline *self, HvStudies *studies);
