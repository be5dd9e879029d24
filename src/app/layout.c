#include "app/layout-private.h"

#include "app/panels/page.h"

const char *const hv_area_names[HV_EDGE_COUNT + 1] = {
  [PANEL_AREA_START] = "start",   [PANEL_AREA_END] = "end",       [PANEL_AREA_TOP] = "top",
  [PANEL_AREA_BOTTOM] = "bottom", [PANEL_AREA_CENTER] = "center",
};

gboolean
hv_area_parse (const char *name, PanelArea *area)
{
  for (gsize i = 0; i < G_N_ELEMENTS (hv_area_names); i++)
    if (g_str_equal (name, hv_area_names[i]))
      {
        *area = (PanelArea) i;
        return TRUE;
      }
  return FALSE;
}

static PanelFrame *
create_centre_frame (void)
{
  PanelFrame *frame = PANEL_FRAME (panel_frame_new ());
  GtkWidget *tabs = panel_frame_tab_bar_new ();

  panel_frame_tab_bar_set_autohide (PANEL_FRAME_TAB_BAR (tabs), TRUE);
  panel_frame_set_header (frame, PANEL_FRAME_HEADER (tabs));
  panel_frame_set_placeholder (frame, hv_page_new_placeholder ());
  return frame;
}

static PanelFrame *
append_edge_frame (HvLayout *self, PanelArea area)
{
  GtkOrientable *edge = GTK_ORIENTABLE (self->edges[area]);
  GtkWidget *frame = panel_frame_new ();

  gtk_orientable_set_orientation (GTK_ORIENTABLE (frame), gtk_orientable_get_orientation (edge));
  panel_paned_append (self->edges[area], frame);
  return PANEL_FRAME (frame);
}

/* libpanel takes a dock's children only as GtkBuilder would give them. */
static void
add_to_dock (HvLayout *self, GtkWidget *child, PanelArea area)
{
  g_autoptr (GtkBuilder) builder = gtk_builder_new ();

  GTK_BUILDABLE_GET_IFACE (self->dock)
      ->add_child (GTK_BUILDABLE (self->dock), builder, G_OBJECT (child), hv_area_names[area]);
}

/* In a narrow window the sides take turns. */
static void
on_side_revealed (PanelDock *dock, GParamSpec *property, HvLayout *self)
{
  gboolean is_start = g_str_equal (property->name, "reveal-start");

  if (self->sides == 0
      && panel_dock_get_reveal_area (dock, is_start ? PANEL_AREA_START : PANEL_AREA_END))
    panel_dock_set_reveal_area (dock, is_start ? PANEL_AREA_END : PANEL_AREA_START, FALSE);
}

HvLayout *
hv_layout_new (PanelDock *dock, GtkWidget *playback_bar, HvWorkbench *workbench)
{
  HvLayout *self = g_new0 (HvLayout, 1);

  self->dock = dock;
  self->playback_bar = playback_bar;
  self->session = workbench->session;
  self->grid = PANEL_GRID (panel_grid_new ());
  g_signal_connect (self->grid, "create-frame", G_CALLBACK (create_centre_frame), NULL);
  add_to_dock (self, GTK_WIDGET (self->grid), PANEL_AREA_CENTER);

  for (PanelArea area = 0; area < HV_EDGE_COUNT; area++)
    {
      gboolean is_side = area == PANEL_AREA_START || area == PANEL_AREA_END;

      self->edges[area] =
          g_object_new (PANEL_TYPE_PANED, "orientation",
                        is_side ? GTK_ORIENTATION_VERTICAL : GTK_ORIENTATION_HORIZONTAL, NULL);
      add_to_dock (self, GTK_WIDGET (self->edges[area]), area);
      append_edge_frame (self, area);
    }

  g_signal_connect (dock, "notify::reveal-start", G_CALLBACK (on_side_revealed), self);
  g_signal_connect (dock, "notify::reveal-end", G_CALLBACK (on_side_revealed), self);

  self->pages = g_ptr_array_new_with_free_func (g_object_unref);
  for (const HvPanelInfo *panel = hv_panels; panel->id != NULL; panel++)
    g_ptr_array_add (self->pages, g_object_ref_sink (hv_page_new (panel, workbench)));
  hv_layout_watch_room (self);
  return self;
}

void
hv_layout_free (HvLayout *self)
{
  g_clear_handle_id (&self->sharing, g_source_remove);
  g_ptr_array_unref (self->pages);
  g_free (self);
}

PanelWidget *
hv_layout_get_page (HvLayout *self, const char *id)
{
  const HvPanelInfo *panel = hv_panel_find (id);

  return panel != NULL ? self->pages->pdata[panel - hv_panels] : NULL;
}

GtkWidget *
hv_layout_get_content (HvLayout *self, const char *id)
{
  PanelWidget *page = hv_layout_get_page (self, id);

  return page != NULL ? hv_page_get_content (page) : NULL;
}

PanelFrame *
hv_layout_frame_of (PanelWidget *page)
{
  return page != NULL ? PANEL_FRAME (gtk_widget_get_ancestor (GTK_WIDGET (page), PANEL_TYPE_FRAME))
                      : NULL;
}

gboolean
hv_layout_find (HvLayout *self, const char *id, PanelArea *area)
{
  PanelFrame *frame = hv_layout_frame_of (hv_layout_get_page (self, id));

  *area = PANEL_AREA_CENTER;
  for (PanelArea edge = 0; frame != NULL && edge < HV_EDGE_COUNT; edge++)
    if (gtk_widget_is_ancestor (GTK_WIDGET (frame), GTK_WIDGET (self->edges[edge])))
      *area = edge;
  return frame != NULL;
}

static void
collect_frame (PanelFrame *frame, gpointer frames)
{
  g_ptr_array_add (frames, frame);
}

GPtrArray *
hv_layout_list_frames (HvLayout *self, PanelArea area)
{
  GPtrArray *frames = g_ptr_array_new ();

  if (area == PANEL_AREA_CENTER)
    panel_grid_foreach_frame (self->grid, collect_frame, frames);
  else
    for (guint i = 0; i < panel_paned_get_n_children (self->edges[area]); i++)
      g_ptr_array_add (frames, panel_paned_get_nth_child (self->edges[area], i));
  return frames;
}

PanelFrame *
hv_layout_place (HvLayout *self, PanelWidget *page, PanelArea area, guint frame)
{
  g_autoptr (GPtrArray) frames = hv_layout_list_frames (self, area);
  GtkWidget *holder = gtk_widget_get_parent (GTK_WIDGET (page));
  PanelFrame *target;

  if (frame < frames->len)
    target = frames->pdata[frame];
  else if (area == PANEL_AREA_CENTER)
    target = panel_grid_column_get_row (panel_grid_get_column (self->grid, frames->len), 0);
  else
    target = append_edge_frame (self, area);

  /* A closed tab lets go of its child only when it is finalized. */
  if (ADW_IS_BIN (holder))
    adw_bin_set_child (ADW_BIN (holder), NULL);
  panel_widget_set_kind (page, area == PANEL_AREA_CENTER ? PANEL_WIDGET_KIND_DOCUMENT
                                                         : PANEL_WIDGET_KIND_UTILITY);
  panel_frame_add (target, page);
  return target;
}

void
hv_layout_tidy (HvLayout *self)
{
  for (PanelArea area = 0; area < HV_EDGE_COUNT; area++)
    {
      g_autoptr (GPtrArray) frames = hv_layout_list_frames (self, area);
      g_autofree char *property = g_strconcat ("can-reveal-", hv_area_names[area], NULL);

      /* One stays, for panels to be dropped on. */
      for (guint i = 0; i < frames->len; i++)
        if (panel_frame_get_empty (frames->pdata[i])
            && panel_paned_get_n_children (self->edges[area]) > 1)
          panel_paned_remove (self->edges[area], frames->pdata[i]);
      if (!panel_dock_get_can_reveal_area (self->dock, area))
        panel_dock_set_reveal_area (self->dock, area, FALSE);
      g_object_notify (G_OBJECT (self->dock), property);
    }
}

void
hv_layout_close (HvLayout *self, const char *id)
{
  PanelWidget *page = hv_layout_get_page (self, id);
  PanelFrame *frame = hv_layout_frame_of (page);

  if (frame == NULL)
    return;
  panel_frame_remove (frame, page);
  hv_layout_tidy (self);
}

void
hv_layout_move (HvLayout *self, const char *id, PanelArea area)
{
  if (hv_panel_find (id) == NULL)
    return;
  hv_layout_close (self, id);
  hv_layout_place (self, hv_layout_get_page (self, id), area, 0);
  hv_layout_tidy (self);
  hv_layout_show (self, id);
}

static void
take_focus (GtkWidget *content)
{
  g_signal_handlers_disconnect_by_func (content, take_focus, NULL);
  if (!gtk_widget_grab_focus (content))
    gtk_widget_child_focus (content, GTK_DIR_TAB_FORWARD);
}

void
hv_layout_focus (HvLayout *self, const char *id)
{
  PanelArea area;

  if (!hv_layout_find (self, id, &area))
    return;

  GtkWidget *content = hv_layout_get_content (self, id);

  /* An edge that is still sliding open cannot take the focus yet. */
  if (gtk_widget_get_mapped (content))
    take_focus (content);
  else
    g_signal_connect_after (content, "map", G_CALLBACK (take_focus), NULL);
}

void
hv_layout_show (HvLayout *self, const char *id)
{
  PanelWidget *page = hv_layout_get_page (self, id);
  PanelArea area;

  if (page == NULL)
    return;
  if (!hv_layout_find (self, id, &area))
    {
      hv_layout_move (self, id, hv_layout_choose_area (self, hv_panel_find (id), self->sides));
      return;
    }
  panel_frame_set_visible_child (hv_layout_frame_of (page), page);
  hv_layout_share_room (self);
  if (area != PANEL_AREA_CENTER)
    panel_dock_set_reveal_area (self->dock, area, TRUE);
  hv_layout_focus (self, id);
}

void
hv_layout_offer (HvLayout *self, const char *id)
{
  PanelWidget *page = hv_layout_get_page (self, id);
  PanelFrame *frame = hv_layout_frame_of (page);

  if (frame != NULL && gtk_widget_get_focus_child (GTK_WIDGET (frame)) == NULL
      && frame != hv_layout_frame_of (hv_layout_get_page (self, "battlefield")))
    panel_frame_set_visible_child (frame, page);
}
