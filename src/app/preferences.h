/* The settings that belong to no one panel. */
#pragma once

#include <adwaita.h>

AdwPreferencesPage *hv_preferences_page_new (GSettings *settings);

/* Keeps the program's style to the setting from now on. */
void hv_preferences_apply_style (GSettings *settings);

/* A choice's position is its number of workers. */
GListModel *hv_preferences_list_workers (GSettings *settings);
