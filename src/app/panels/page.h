/* What docks: a panel's content, under its title and a menu that moves or closes it. */
#pragma once

#include "app/panels/panels.h"

PanelWidget *hv_page_new (const HvPanelInfo *panel, HvWorkbench *workbench);
GtkWidget *hv_page_get_content (PanelWidget *page);

/* Fills the centre when every panel there has been closed. */
GtkWidget *hv_page_new_placeholder (void);

/* Whether the page that holds a mapped widget lies along the top or the bottom. */
gboolean hv_page_is_strip (GtkWidget *widget);
