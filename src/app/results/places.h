/* A GListModel of so many blank items, for a list whose rows look up their content by position.
 * It costs nothing for each item, and only its end ever changes, so a view of it keeps its place.
 */
#pragma once

#include <gio/gio.h>

#define HV_TYPE_PLACES (hv_places_get_type ())
G_DECLARE_FINAL_TYPE (HvPlaces, hv_places, HV, PLACES, GObject)

HvPlaces *hv_places_new (void);
void hv_places_set_count (HvPlaces *self, guint count);
