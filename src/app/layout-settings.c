#include "app/layout-private.h"

#include "app/widgets/text-scale.h"

#define CLOSED "closed"

#define WIDTH_FOR_ONE_SIDE 900
#define WIDTH_FOR_BOTH_SIDES 1200

/* Below this window height, the bottom edge starts hidden. */
#define HEIGHT_FOR_STRIP 560

static const struct
{
  const char *size_property;
  gboolean is_side;
  int least, most; /* of its default size, which is a share of the window's */
  double share;
} edges[HV_EDGE_COUNT] = {
  [PANEL_AREA_START] = { "start-width", TRUE, 340, 380, 0.24 },
  [PANEL_AREA_END] = { "end-width", TRUE, 290, 360, 0.2 },
  [PANEL_AREA_TOP] = { "top-height", FALSE, 150, 240, 0.22 },
  [PANEL_AREA_BOTTOM] = { "bottom-height", FALSE, 150, 240, 0.22 },
};

static void
close_all (HvLayout *self)
{
  for (const HvPanelInfo *panel = hv_panels; panel->id != NULL; panel++)
    hv_layout_close (self, panel->id);
}

/* A tool joins the other tools, wherever they have been put. */
PanelArea
hv_layout_choose_area (HvLayout *self, const HvPanelInfo *panel, int sides)
{
  PanelArea area;

  for (const HvPanelInfo *other = hv_panels; other->id != NULL; other++)
    if (panel->group == HV_PANELS_TOOLS && other->group == panel->group
        && other->area == panel->area && hv_layout_find (self, other->id, &area))
      return area;
  return panel->area == PANEL_AREA_END && sides < 2 ? PANEL_AREA_START : panel->area;
}

static void
place_by_default (HvLayout *self, const HvPanelInfo *panel, int width)
{
  PanelArea area = hv_layout_choose_area (self, panel, hv_sides_that_fit (width));
  PanelWidget *page = hv_layout_get_page (self, panel->id);
  PanelFrame *frame;

  if (panel->starts_closed)
    return;
  frame = hv_layout_place (self, page, area, panel->frame);
  panel_frame_set_visible_child (frame, panel_frame_get_page (frame, 0));
}

static void
set_edge (HvLayout *self, PanelArea area, gboolean is_open, int size)
{
  g_object_set (self->dock, edges[area].size_property, size, NULL);
  panel_dock_set_reveal_area (self->dock, area,
                              is_open && panel_dock_get_can_reveal_area (self->dock, area));
}

static void
reset_edges (HvLayout *self, int width, int height)
{
  self->sides = 2;
  self->is_folded[PANEL_AREA_START] = self->is_folded[PANEL_AREA_END] = FALSE;
  for (PanelArea area = 0; area < HV_EDGE_COUNT; area++)
    {
      int size = (int) (edges[area].share * (edges[area].is_side ? width : height));

      self->is_set_aside[area] = FALSE;
      set_edge (self, area, edges[area].is_side || height >= HEIGHT_FOR_STRIP,
                CLAMP (size, hv_scale_with_text (edges[area].least),
                       hv_scale_with_text (edges[area].most)));
    }
}

int
hv_sides_that_fit (int width)
{
  return (width >= hv_scale_with_text (WIDTH_FOR_ONE_SIDE))
         + (width >= hv_scale_with_text (WIDTH_FOR_BOTH_SIDES));
}

/* Whether the edge is open, or will be once the battlefield is uncovered. */
static gboolean
is_wanted (HvLayout *self, PanelArea area)
{
  return panel_dock_get_reveal_area (self->dock, area) || self->is_set_aside[area];
}

/* The end side gives way first. */
void
hv_layout_fit (HvLayout *self, int width)
{
  static const PanelArea sides[] = { PANEL_AREA_START, PANEL_AREA_END };
  int before = self->sides;

  self->sides = hv_sides_that_fit (width);
  for (int i = 0; i < (int) G_N_ELEMENTS (sides); i++)
    {
      PanelArea area = sides[i];

      if (i >= self->sides && i < before)
        {
          self->is_folded[area] = is_wanted (self, area);
          self->is_set_aside[area] = FALSE;
          panel_dock_set_reveal_area (self->dock, area, FALSE);
        }
      else if (i < self->sides && self->is_folded[area])
        {
          self->is_folded[area] = FALSE;
          self->is_set_aside[area] = self->cover != NULL && width < self->cover->fills_below;
          panel_dock_set_reveal_area (self->dock, area,
                                      !self->is_set_aside[area]
                                          && panel_dock_get_can_reveal_area (self->dock, area));
        }
    }
}

void
hv_layout_reset (HvLayout *self, int width, int height)
{
  close_all (self);
  for (const HvPanelInfo *panel = hv_panels; panel->id != NULL; panel++)
    place_by_default (self, panel, width);
  hv_layout_tidy (self);
  reset_edges (self, width, height);
  hv_layout_fit (self, width);
}

static void
restore_panels (HvLayout *self, GVariant *panels, int width)
{
  g_autoptr (GHashTable) known = g_hash_table_new (NULL, NULL);
  g_autoptr (GPtrArray) in_front = g_ptr_array_new ();
  g_autoptr (GVariantIter) entries = NULL;
  const char *id, *area_name;
  guint frame;
  gboolean is_in_front;

  g_variant_get (panels, "a(ssub)", &entries);
  while (g_variant_iter_next (entries, "(&s&sub)", &id, &area_name, &frame, &is_in_front))
    {
      PanelWidget *page = hv_layout_get_page (self, id);
      PanelArea area;
      gboolean is_open = hv_area_parse (area_name, &area);

      if (page == NULL || (!is_open && !g_str_equal (area_name, CLOSED))
          || !g_hash_table_add (known, page) || !is_open)
        continue;
      hv_layout_place (self, page, area, frame);
      if (is_in_front)
        g_ptr_array_add (in_front, page);
    }

  for (const HvPanelInfo *panel = hv_panels; panel->id != NULL; panel++)
    if (!g_hash_table_contains (known, hv_layout_get_page (self, panel->id)))
      place_by_default (self, panel, width);
  for (guint i = 0; i < in_front->len; i++)
    panel_frame_set_visible_child (hv_layout_frame_of (in_front->pdata[i]), in_front->pdata[i]);
}

/* A new window has no studies to show. */
static void
uncover_battlefield (HvLayout *self)
{
  PanelWidget *battlefield = hv_layout_get_page (self, "battlefield");
  PanelFrame *frame = hv_layout_frame_of (battlefield);
  PanelWidget *front = frame != NULL ? panel_frame_get_visible_child (frame) : NULL;

  if (front != NULL && hv_panel_find (panel_widget_get_id (front))->group == HV_PANELS_FINDINGS)
    panel_frame_set_visible_child (frame, battlefield);
}

void
hv_layout_arrange (HvLayout *self, GVariant *arrangement, int width, int height)
{
  g_autoptr (GVariant) panels = g_variant_get_child_value (arrangement, 0);
  g_autoptr (GVariant) stored = g_variant_get_child_value (arrangement, 1);

  close_all (self);
  restore_panels (self, panels, width);
  hv_layout_tidy (self);
  reset_edges (self, width, height);

  for (PanelArea area = 0; area < HV_EDGE_COUNT; area++)
    {
      gboolean is_open;
      int size;

      if (g_variant_lookup (stored, hv_area_names[area], "(bi)", &is_open, &size) && size > 0)
        set_edge (self, area, is_open, MIN (size, (edges[area].is_side ? width : height) * 2 / 3));
    }
  hv_layout_fit (self, width);
}

void
hv_layout_restore (HvLayout *self, GSettings *settings, int width, int height)
{
  g_autoptr (GVariant) panels = g_settings_get_value (settings, "panels");
  g_autoptr (GVariant) sizes = g_settings_get_value (settings, "edges");
  g_autoptr (GVariant) arrangement = g_variant_ref_sink (g_variant_new ("(**)", panels, sizes));

  hv_layout_arrange (self, arrangement, width, height);
  uncover_battlefield (self);
}

static void
store_area (HvLayout *self, PanelArea area, GVariantBuilder *panels)
{
  g_autoptr (GPtrArray) frames = hv_layout_list_frames (self, area);

  for (guint frame = 0; frame < frames->len; frame++)
    for (guint i = 0; i < panel_frame_get_n_pages (frames->pdata[frame]); i++)
      {
        PanelWidget *page = panel_frame_get_page (frames->pdata[frame], i);

        g_variant_builder_add (panels, "(ssub)", panel_widget_get_id (page), hv_area_names[area],
                               frame, page == panel_frame_get_visible_child (frames->pdata[frame]));
      }
}

GVariant *
hv_layout_dup_arrangement (HvLayout *self)
{
  GVariantBuilder panels = G_VARIANT_BUILDER_INIT (G_VARIANT_TYPE ("a(ssub)"));
  GVariantBuilder sizes = G_VARIANT_BUILDER_INIT (G_VARIANT_TYPE ("a{s(bi)}"));

  for (PanelArea area = 0; area <= PANEL_AREA_CENTER; area++)
    store_area (self, area, &panels);
  for (const HvPanelInfo *panel = hv_panels; panel->id != NULL; panel++)
    if (hv_layout_frame_of (hv_layout_get_page (self, panel->id)) == NULL)
      g_variant_builder_add (&panels, "(ssub)", panel->id, CLOSED, 0, FALSE);

  /* An empty edge is left out, so that it opens when a later version gives it a panel. */
  for (PanelArea area = 0; area < HV_EDGE_COUNT; area++)
    if (panel_dock_get_can_reveal_area (self->dock, area))
      {
        int size;

        g_object_get (self->dock, edges[area].size_property, &size, NULL);
        g_variant_builder_add (&sizes, "{s(bi)}", hv_area_names[area],
                               is_wanted (self, area) || self->is_folded[area], size);
      }

  return g_variant_ref_sink (g_variant_new ("(a(ssub)a{s(bi)})", &panels, &sizes));
}

void
hv_layout_store (HvLayout *self, GSettings *settings)
{
  g_autoptr (GVariant) arrangement = hv_layout_dup_arrangement (self);
  g_autoptr (GVariant) panels = g_variant_get_child_value (arrangement, 0);
  g_autoptr (GVariant) sizes = g_variant_get_child_value (arrangement, 1);

  g_settings_set_value (settings, "panels", panels);
  g_settings_set_value (settings, "edges", sizes);
}
