/* Shared by layout.c, which moves panels, and the two files that decide where they go. */
#pragma once

#include "app/layout.h"

#define HV_EDGE_COUNT PANEL_AREA_CENTER

struct HvLayout
{
  PanelDock *dock;
  GPtrArray *pages; /* PanelWidget, in the order of hv_panels */
  PanelGrid *grid;
  PanelPaned *edges[HV_EDGE_COUNT];

  int sides;                         /* how many the window has room for */
  gboolean is_folded[HV_EDGE_COUNT]; /* hidden for want of room, and not by choice */

  GtkWidget *playback_bar;
  HvSession *session;
  const HvPanelInfo *cover;             /* the study's page that hides the battlefield, or NULL */
  gboolean is_set_aside[HV_EDGE_COUNT]; /* hidden for as long as that lasts */
  guint sharing;
};

extern const char *const hv_area_names[HV_EDGE_COUNT + 1];

PanelWidget *hv_layout_get_page (HvLayout *self, const char *id);
PanelFrame *hv_layout_frame_of (PanelWidget *page);

/* An area's frames, in order. */
GPtrArray *hv_layout_list_frames (HvLayout *self, PanelArea area);

/* Adds a closed panel to the area's frame of that number, or to a new last one. */
PanelFrame *hv_layout_place (HvLayout *self, PanelWidget *page, PanelArea area, guint frame);

/* Drops empty frames, and hides empty edges. */
void hv_layout_tidy (HvLayout *self);

/* Where a closed panel opens, in a window with room for so many sides. */
PanelArea hv_layout_choose_area (HvLayout *self, const HvPanelInfo *panel, int sides);

/* The first has the second called whenever another page comes to the front. */
void hv_layout_watch_room (HvLayout *self);
void hv_layout_share_room (HvLayout *self);
