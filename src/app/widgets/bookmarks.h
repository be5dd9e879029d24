/* The button that lists a scenario's bookmarks, to add, go to, rename and delete them. */
#pragma once

#include <adwaita.h>

#include "app/model/bookmarks.h"

#define HV_TYPE_BOOKMARKS_BUTTON (hv_bookmarks_button_get_type ())
G_DECLARE_FINAL_TYPE (HvBookmarksButton, hv_bookmarks_button, HV, BOOKMARKS_BUTTON, AdwBin)

void hv_bookmarks_button_bind (HvBookmarksButton *self, HvSession *session, HvViewpoint *viewpoint);

/* Its caption, or a word for one that has none. */
const char *hv_bookmark_title (const HvBookmark *bookmark);
