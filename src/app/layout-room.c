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

static gboolean
is_battlefield_covered (HvLayout *self)
{
  PanelFrame *frame = hv_layout_frame_of (hv_layout_get_page (self, "battlefield"));
  PanelArea area;

  return hv_layout_find (self, "battlefield", &area) && area == PANEL_AREA_CENTER
         && !is_about_battle (panel_frame_get_visible_child (frame));
}

void
hv_layout_share_room (HvLayout *self)
{
  g_clear_handle_id (&self->sharing, g_source_remove);
  if (self->is_covered == is_battlefield_covered (self))
    return;

  self->is_covered = !self->is_covered;
  for (PanelArea area = 0; area < HV_EDGE_COUNT; area++)
    if (self->is_covered && panel_dock_get_reveal_area (self->dock, area)
        && shows_only_battle (self, area))
      {
        self->is_set_aside[area] = TRUE;
        panel_dock_set_reveal_area (self->dock, area, FALSE);
      }
    else if (self->is_set_aside[area])
      {
        self->is_set_aside[area] = FALSE;
        panel_dock_set_reveal_area (self->dock, area,
                                    panel_dock_get_can_reveal_area (self->dock, area));
      }
  gtk_widget_set_visible (self->playback_bar,
                          !self->is_covered || hv_session_get_playing (self->session));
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
