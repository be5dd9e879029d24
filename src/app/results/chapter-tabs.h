/* A tab for each of a reading's chapters, or a drop-down list of them where they do not fit. */
#pragma once

#include <gtk/gtk.h>

#include "app/model/reading.h"

#define HV_TYPE_CHAPTER_TABS (hv_chapter_tabs_get_type ())
G_DECLARE_FINAL_TYPE (HvChapterTabs, hv_chapter_tabs, HV, CHAPTER_TABS, GtkWidget)

GtkWidget *hv_chapter_tabs_new (HvReading *reading);
