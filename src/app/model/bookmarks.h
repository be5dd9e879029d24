/* The bookmarks of a session's scenario. Editing them leaves the battle where it is. An index that
 * names none does nothing. */
#pragma once

#include "app/model/session.h"
#include "app/model/viewpoint.h"

/* The moment on show, as it is seen. */
HvBookmark hv_bookmark_of_present (HvSession *session, HvViewpoint *viewpoint, const char *caption);

/* In its place by seed and time. False if there are as many as a scenario can have. */
gboolean hv_bookmarks_add (HvSession *session, const HvBookmark *bookmark);
void hv_bookmarks_rename (HvSession *session, guint index, const char *caption);
void hv_bookmarks_remove (HvSession *session, guint index);

/* Pauses at its seed and time, with its camera. */
void hv_bookmarks_go_to (HvSession *session, HvViewpoint *viewpoint, guint index);

/* NULL past the last. Good until the scenario changes. */
const HvBookmark *hv_bookmarks_get (HvSession *session, guint index);
