/* The map of a battle at one moment, as an HvChart. */
#include <glib/gi18n.h>

#include "chart/battle-figures.h"
#include "chart/chart-class.h"
#include "chart/legend.h"
#include "chart/map-private.h"
#include "engine/inspect.h"

typedef struct
{
  HvChart parent;
  const HvSetup *setup;
  HvWorld *world;
  GArray *slots; /* int32_t, by spot */
  gpointer owner;
  GDestroyNotify release;
} Figure;

static HvMapChart
chart_in (const Figure *self, const HvMapLayout *layout)
{
  return (HvMapChart){ .setup = self->setup,
                       .world = self->world,
                       .window = layout->window,
                       .viewer = HV_NONE,
                       .selected = HV_NONE,
                       .has_supply = true,
                       .has_places = true,
                       .has_markers = true,
                       .overlays = HV_OVERLAY_ALL };
}

static const HvUnit *
unit_of (const Figure *self, int spot)
{
  return &self->world->units[g_array_index (self->slots, int32_t, spot)];
}

static HvReadout
read_spot (const Figure *self, int spot)
{
  const HvUnit *unit = unit_of (self, spot);
  char name[HV_UNIT_NAME_SIZE];
  HvReadout readout = { .title = g_strdup (_ (hv_unit_types[unit->type].name.label)) };

  hv_readout_add (&readout, HV_SWATCH_BAR, hv_tone_of_side (unit->side),
                  _ (hv_side_names[unit->side].label), g_strdup (hv_unit_name (unit, name)));
  return readout;
}

static double
measure (const HvChart *chart, HvCanvas *canvas, double width)
{
  return hv_map_measure (hv_setup_map (((const Figure *) chart)->setup), canvas, width);
}

static void
draw (const HvChart *chart, HvCanvas *canvas, HvRect bounds, int focus)
{
  const Figure *self = (const Figure *) chart;
  HvMapLayout layout = hv_map_lay_out (hv_setup_map (self->setup), bounds);
  HvMapChart map = chart_in (self, &layout);
  double x, y;

  if (focus != HV_NONE)
    map.selected = g_array_index (self->slots, int32_t, focus);
  hv_map_layout_enter (&layout, canvas->cr);
  hv_map_chart_draw_ground (hv_setup_map (self->setup), &map.window, canvas->cr);
  hv_map_chart_draw_battle (&map, canvas->cr, canvas->theme);
  cairo_restore (canvas->cr);
  if (focus == HV_NONE)
    return;
  hv_map_window_place (&map.window, unit_of (self, focus)->at, &x, &y);
  hv_readout_draw (read_spot (self, focus), canvas, layout.place.x + x * layout.zoom,
                   layout.place.y + y * layout.zoom, bounds);
}

static int
count_spots (const HvChart *chart)
{
  return (int) ((const Figure *) chart)->slots->len;
}

static int
find_spot (const HvChart *chart, G_GNUC_UNUSED HvCanvas *canvas, HvRect bounds, double x, double y)
{
  const Figure *self = (const Figure *) chart;
  HvMapLayout layout = hv_map_lay_out (hv_setup_map (self->setup), bounds);
  HvMapChart map = chart_in (self, &layout);
  int32_t slot = hv_map_chart_pick (&map, (x - layout.place.x) / layout.zoom,
                                    (y - layout.place.y) / layout.zoom);

  for (int spot = 0; spot < count_spots (chart); spot++)
    if (g_array_index (self->slots, int32_t, spot) == slot)
      return spot;
  return HV_NONE;
}

static char *
describe_spot (const HvChart *chart, int spot)
{
  return hv_readout_to_text (read_spot ((const Figure *) chart, spot));
}

static HvTable *
to_table (const HvChart *chart)
{
  HvTable *table = hv_table_new ();

  hv_table_add_words (table, _ ("Unit"), "unit");
  hv_table_add_words (table, _ ("Side"), "side");
  hv_table_add_words (table, _ ("Type"), "type");
  hv_table_add_figures (table, _ ("East"), "x");
  hv_table_add_figures (table, _ ("North"), "y");
  for (int spot = 0; spot < count_spots (chart); spot++)
    {
      const HvUnit *unit = unit_of ((const Figure *) chart, spot);
      char name[HV_UNIT_NAME_SIZE];
      HvTableCell cells[] = {
        hv_cell_of_words (hv_unit_name (unit, name)),
        hv_cell_of_words (_ (hv_side_names[unit->side].label)),
        hv_cell_of_words (_ (hv_unit_types[unit->type].name.label)),
        hv_cell_of_value ((HvQuantity){ 0 }, hv_map_units (unit->at.x)),
        hv_cell_of_value ((HvQuantity){ 0 }, hv_map_units (unit->at.y)),
      };

      hv_table_add_row (table, cells);
    }
  return table;
}

static void
clear (HvChart *chart)
{
  Figure *self = (Figure *) chart;

  g_array_unref (self->slots);
  g_free (self->world);
  if (self->release != NULL)
    self->release (self->owner);
}

static const HvChartClass figure_class = { sizeof (Figure), clear,     measure,       draw,
                                           count_spots,     find_spot, describe_spot, to_table };

HvChart *
hv_battle_map_new (const HvSetup *setup, const HvWorld *world, gpointer owner,
                   GDestroyNotify release)
{
  Figure *self = hv_chart_new (&figure_class);

  self->setup = setup;
  self->world = g_memdup2 (world, hv_world_size (world));
  self->slots = g_array_new (FALSE, FALSE, sizeof (int32_t));
  self->owner = owner;
  self->release = release;
  for (int32_t slot = 0; slot < world->unit_count; slot++)
    if (world->units[slot].life == HV_ALIVE && hv_unit_is_visible_to (setup, world, slot, HV_NONE))
      g_array_append_val (self->slots, slot);
  return &self->parent;
}
