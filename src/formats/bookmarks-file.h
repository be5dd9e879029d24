/* The bookmarks of a scenario file. */
#pragma once

#include "formats/json-read.h"
#include "formats/json-writer.h"
#include "study/bookmark.h"

/* An array of HvBookmark. Those that name no seed take `seed`. */
GArray *hv_bookmarks_read (HvJson *list, int32_t seed);

void hv_bookmarks_write (HvJsonWriter *writer, const char *name, const HvBookmark *bookmarks,
                         guint count);
