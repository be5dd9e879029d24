/* The commander's layer: regions, their plans, where units are bound, and remembered enemies. */
#include "config.h"

#include <glib/gi18n-lib.h>

#include "briefing/region-title.h"
#include "chart/map-overlays-private.h"
#include "engine/options/commander/inspect.h"
#include "mapping/region-borders.h"

#define HEM_WIDTH HV_MAP_UNITS (13)
#define SHORTEST_ARROW HV_MAP_UNITS (7)
#define FAINTEST_MEMORY 0.2F
#define CLEAREST_MEMORY 0.7F

static const HvInk quiet_border = { 0xffffff, 0.55F, 1, 5, false };

static bool
shows_plan (const HvOverlayView *view, HvSide side, int32_t region)
{
  return hv_overlay_is_privy_to (view, (int) side)
         && hv_region_plan (view->world, side, region)->plan != HV_PLAN_NONE;
}

/* Stretches that meet still do when both are drawn toward one centre. */
static HvPoint
drawn_in (HvPoint at, HvPoint centre, int32_t depth)
{
  const int32_t distance = hv_max (1, hv_distance (at, centre));

  return hv_point_between (at, centre, hv_min (depth, distance), distance);
}

/* Lines one side of a border for each side that has a plan there, one within the other. Returns
 * whether any has. */
static bool
add_hems (HvOverlays *overlays, const HvOverlayView *view, const HvRegionBorder *border,
          int32_t region)
{
  const HvPoint centre = hv_commander_regions (view->setup)->list[region].centre;
  int32_t depth = 0;

  for (HvSide side = 0; side < HV_SIDE_COUNT; side++)
    {
      if (!shows_plan (view, side, region))
        continue;

      const HvOverlayHem hem = {
        { drawn_in (border->from, centre, depth), drawn_in (border->to, centre, depth) },
        { drawn_in (border->from, centre, depth + HEM_WIDTH),
          drawn_in (border->to, centre, depth + HEM_WIDTH) },
        side,
      };

      g_array_append_val (overlays->hems, hem);
      depth += HEM_WIDTH / 2;
    }
  return depth > 0;
}

static void
add_regions (HvOverlays *overlays, const HvOverlayView *view)
{
  static const HvInk active_border = { 0xffffff, 0.85F, 1.3F, 0, false };
  g_autoptr (GArray) borders = hv_region_borders_find (&hv_setup_map (view->setup)->spec,
                                                       hv_commander_regions (view->setup));

  for (guint i = 0; i < borders->len; i++)
    {
      const HvRegionBorder *border = &g_array_index (borders, HvRegionBorder, i);
      const bool has_left = add_hems (overlays, view, border, border->left);
      const bool has_right = add_hems (overlays, view, border, border->right);

      /* The river is its own border. */
      if (has_left || has_right || !border->is_river)
        hv_overlays_add_line (overlays, hv_anchor_at (border->from), hv_anchor_at (border->to),
                              has_left || has_right ? active_border : quiet_border);
    }
}

/* The arrow of a unit that goes to rest or refit is broken. */
static void
add_assignment (HvOverlays *overlays, const HvOverlayView *view, int32_t slot)
{
  const HvUnit *unit = &view->world->units[slot];
  const HvAssignmentReport report = hv_assignment_report (view->setup, view->world, slot);
  const bool is_selected = slot == view->selected;

  if (report.duty == HV_DUTY_NONE || report.is_there
      || hv_within (unit->at, report.bound_for, SHORTEST_ARROW))
    return;
  hv_overlays_add_arrow (overlays, hv_anchor_on (view, slot), hv_anchor_at (report.bound_for),
                         (HvInk){ hv_side_colour (unit->side), is_selected ? 1 : 0.7F,
                                  is_selected ? 2.8F : 1.3F, report.duty == HV_DUTY_FIGHT ? 0 : 4,
                                  is_selected });
}

static void
add_memory (HvOverlays *overlays, const HvOverlayView *view, int32_t slot)
{
  const HvUnit *unit = &view->world->units[slot];
  const HvRecollectionReport memory = hv_recollection_report (view->setup, view->world, slot);
  const float confidence = (float) memory.confidence / HV_MILLI;
  const HvOverlaySign sign = { HV_SIGN_MEMORY, memory.at,
                               FAINTEST_MEMORY + (CLEAREST_MEMORY - FAINTEST_MEMORY) * confidence,
                               (HvSide) unit->side, (HvUnitType) unit->type };

  if (memory.confidence > 0
      && !hv_unit_is_visible_to (view->setup, view->world, slot, view->viewer))
    g_array_append_val (overlays->signs, sign);
}

void
hv_overlays_add_commanders (HvOverlays *overlays, const HvOverlayView *view)
{
  add_regions (overlays, view);
  for (int32_t slot = 0; slot < view->world->unit_count; slot++)
    if (hv_overlay_is_privy_to (view, view->world->units[slot].side))
      add_assignment (overlays, view, slot);
    else
      add_memory (overlays, view, slot);
}

void
hv_overlay_tags_add_plans (GArray *tags, const HvOverlayView *view)
{
  const HvMapRegions *regions = hv_commander_regions (view->setup);

  for (int32_t region = 0; region < regions->count; region++)
    for (HvSide side = 0; side < HV_SIDE_COUNT; side++)
      {
        if (!shows_plan (view, side, region))
          continue;

        const HvName *plan = &hv_plan_names[hv_region_plan (view->world, side, region)->plan];
        g_autofree char *title =
            hv_region_title (&hv_setup_map (view->setup)->spec, &regions->list[region]);
        HvOverlayTag tag = { regions->list[region].centre, 0, side, _ (plan->label), "" };

        g_strlcpy (tag.text, title, sizeof tag.text);
        g_array_append_val (tags, tag);
      }
}
