/* While a study's page covers the battlefield, what only follows the battle gives up its room. */
#include "app/layout-private.h"

#include "app/model/object.h"

static gboolean
is_about_battle (PanelWidget *page)
{
  return page == NULL || hv_panel_find (panel_widget_get_id (page))->group == HV_PANELS_BATTLE;
}

static gboolean
shows_only_battle (HvLayout *self, PanelArea area)
{
  g_autoptr (GPtrArray) frames = hv_layout_list_frames (self, area);

  for (guint i = 0; i < frames->len; i++)
    if (!is_about_battle (panel_frame_get_visible_child (frames->pdata[i])))
      return FALSE;
  return TRUE;
}

/* The study's panel that is in front of the battlefield, or NULL. */
static const HvPanelInfo *
find_cover (HvLayout *self)
{
  PanelArea area;

  if (!hv_layout_find (self, "battlefield", &area) || area != PANEL_AREA_CENTER)
    return NULL;

  PanelWidget *front =
      panel_frame_get_visible_child (hv_layout_frame_of (hv_layout_get_page (self, "battlefield")));

  return is_about_battle (front) ? NULL : hv_panel_find (panel_widget_get_id (front));
}

static void
set_aside (HvLayout *self, PanelArea area, gboolean is_aside)
{
  if (!is_aside && !self->is_set_aside[area])
    return;
  self->is_set_aside[area] = is_aside;
  panel_dock_set_reveal_area (self->dock, area,
                              !is_aside && panel_dock_get_can_reveal_area (self->dock, area));
}

void
hv_layout_share_room (HvLayout *self)
{
  const HvPanelInfo *cover = find_cover (self);

  g_clear_handle_id (&self->sharing, g_source_remove);
  gtk_widget_set_visible (self->playback_bar,
                          cover == NULL || hv_session_get_playing (self->session));
  if (self->cover == cover)
    return;

  gboolean fills =
      cover != NULL && gtk_widget_get_width (GTK_WIDGET (self->dock)) < cover->fills_below;

  self->cover = cover;
  for (PanelArea area = 0; area < HV_EDGE_COUNT; area++)
    set_aside (self, area,
               cover != NULL
                   && (self->is_set_aside[area] || panel_dock_get_reveal_area (self->dock, area))
                   && (fills || shows_only_battle (self, area)));
}

static gboolean
share_room_now (gpointer layout)
{
  HvLayout *self = layout;

  self->sharing = 0;
  if (gtk_widget_get_mapped (GTK_WIDGET (self->dock)))
    hv_layout_share_room (self);
  return G_SOURCE_REMOVE;
}

/* Tabs change in the midst of libpanel's own work. */
static void
share_room_soon (HvLayout *self)
{
  if (self->sharing == 0)
    self->sharing = g_idle_add_full (G_PRIORITY_HIGH_IDLE, share_room_now, self, NULL);
}

static void
show_if_playing (GtkWidget *playback_bar, G_GNUC_UNUSED GParamSpec *pspec, HvSession *session)
{
  if (hv_session_get_playing (session))
    gtk_widget_set_visible (playback_bar, TRUE);
}

void
hv_layout_watch_room (HvLayout *self)
{
  for (guint i = 0; i < self->pages->len; i++)
    g_signal_connect_swapped (self->pages->pdata[i], "map", G_CALLBACK (share_room_soon), self);
  hv_watch (self->session, "notify::playing", show_if_playing, self->playback_bar);
}
