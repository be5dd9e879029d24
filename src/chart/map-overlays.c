#include "chart/map-overlays-private.h"
#include "engine/options/commander/inspect.h"
#include "engine/options/forts/inspect.h"
#include "engine/options/troops/inspect.h"

#define PLACE_RADIUS HV_MAP_UNITS (4)
#define PAIR_COLOUR 0xffffffU
#define WORK_RADIUS HV_MAP_UNITS (4)

void
hv_overlays_add_line (HvOverlays *overlays, HvAnchor from, HvAnchor to, HvInk ink)
{
  const HvOverlayLine line = { from, to, ink, false };

  g_array_append_val (overlays->lines, line);
}

void
hv_overlays_add_arrow (HvOverlays *overlays, HvAnchor from, HvAnchor to, HvInk ink)
{
  const HvOverlayLine arrow = { from, to, ink, true };

  g_array_append_val (overlays->lines, arrow);
}

void
hv_overlays_add_ring (HvOverlays *overlays, HvAnchor centre, int32_t radius, float share, HvInk ink)
{
  const HvOverlayRing ring = { centre, radius, share, ink };

  if (share > 0)
    g_array_append_val (overlays->rings, ring);
}

void
hv_overlays_add_sign (HvOverlays *overlays, HvSignKind kind, HvPoint at)
{
  const HvOverlaySign sign = { .kind = kind, .at = at, .opacity = 1 };

  g_array_append_val (overlays->signs, sign);
}

static void
add_pairs (HvOverlays *overlays, const HvOverlayView *view)
{
  for (int32_t slot = 0; slot < view->world->unit_count; slot++)
    {
      const int32_t supporter = hv_overlay_knows (view, slot)
                                    ? hv_support_report (view->setup, view->world, slot).supporter
                                    : HV_NONE;

      if (supporter == HV_NONE)
        continue;

      const bool is_selected = view->selected == slot || view->selected == supporter;

      hv_overlays_add_line (overlays, hv_anchor_on (view, supporter), hv_anchor_on (view, slot),
                            (HvInk){ PAIR_COLOUR, 0.9F, is_selected ? 3 : 1.5F, 0, true });
    }
}

/* A ring fills toward an engineer's next try, and an arrow names the fort that it goes for. */
static void
add_fieldwork (HvOverlays *overlays, const HvOverlayView *view, int32_t slot)
{
  HvEngineerReport work;
  HvFortReport fort;

  if (!hv_overlay_knows (view, slot) || !hv_engineer_report (view->setup, view->world, slot, &work))
    return;

  const uint32_t colour = hv_side_colour (view->world->units[slot].side);

  if (work.progress_pct > 0)
    hv_overlays_add_ring (overlays, hv_anchor_on (view, slot), WORK_RADIUS, 1,
                          (HvInk){ colour, 0.4F, 1.2F, 0, false });
  hv_overlays_add_ring (overlays, hv_anchor_on (view, slot), WORK_RADIUS,
                        hv_share_of_pct (work.progress_pct), (HvInk){ colour, 1, 2.2F, 0, true });
  if ((work.kind == HV_FIELDWORK_CLOSING || work.kind == HV_FIELDWORK_REDUCING)
      && hv_fort_report (view->setup, view->world, work.fort, view->viewer, &fort))
    hv_overlays_add_arrow (overlays, hv_anchor_on (view, slot), hv_anchor_at (fort.at),
                           (HvInk){ colour, 0.85F, 1.6F, 3, false });
}

unsigned
hv_overlays_offered (const HvSetup *setup, int viewer)
{
  const HvParams *params = hv_setup_params (setup);
  unsigned layers = (params->general.command_range ? HV_OVERLAY_COMMAND_AREA : 0)
                    | (params->general.combined_arms ? HV_OVERLAY_PAIRS : 0);

  if (params->general.fallback_lines && viewer != HV_ATTACKER)
    layers |= HV_OVERLAY_POSITIONS;
  for (int side = 0; side < HV_SIDE_COUNT; side++)
    if (hv_viewer_knows (viewer, side))
      layers |= (params->side[side].commander == HV_ADAPTIVE ? HV_OVERLAY_COMMANDER : 0)
                | (params->side[side].production ? HV_OVERLAY_ENTRIES : 0);
  return layers;
}

HvOverlays
hv_overlays_find (const HvOverlayView *view)
{
  const unsigned layers = view->layers & hv_overlays_offered (view->setup, view->viewer);
  const HvInk place_ink = { 0xffffffU, 1, 2.4F, 0, true };
  HvOverlays overlays = {
    .hems = g_array_new (FALSE, FALSE, sizeof (HvOverlayHem)),
    .craters = g_array_new (FALSE, FALSE, sizeof (HvOverlayCrater)),
    .lines = g_array_new (FALSE, FALSE, sizeof (HvOverlayLine)),
    .rings = g_array_new (FALSE, FALSE, sizeof (HvOverlayRing)),
    .signs = g_array_new (FALSE, FALSE, sizeof (HvOverlaySign)),
  };

  if (hv_world_has_option (view->world, HV_OPTION_ROAD_DAMAGE))
    hv_overlays_add_roads (&overlays, view);
  for (HvSide side = 0; side < HV_SIDE_COUNT; side++)
    {
      if ((layers & HV_OVERLAY_COMMAND_AREA) && hv_overlay_is_privy_to (view, (int) side))
        hv_overlays_add_command_area (&overlays, view, side);
      if ((layers & HV_OVERLAY_ENTRIES) && hv_overlay_is_privy_to (view, (int) side))
        hv_overlays_add_entries (&overlays, view, side);
    }
  if (layers & HV_OVERLAY_POSITIONS)
    hv_overlays_add_positions (&overlays, view);
  if (layers & HV_OVERLAY_COMMANDER)
    hv_overlays_add_commanders (&overlays, view);
  if (layers & HV_OVERLAY_PAIRS)
    add_pairs (&overlays, view);
  if (hv_world_has_option (view->world, HV_OPTION_FORTS))
    for (int32_t slot = 0; slot < view->world->unit_count; slot++)
      add_fieldwork (&overlays, view, slot);
  if (view->place != NULL)
    hv_overlays_add_ring (&overlays, hv_anchor_at (*view->place), PLACE_RADIUS, 1, place_ink);
  return overlays;
}

void
hv_overlays_clear (HvOverlays *overlays)
{
  g_clear_pointer (&overlays->hems, g_array_unref);
  g_clear_pointer (&overlays->craters, g_array_unref);
  g_clear_pointer (&overlays->lines, g_array_unref);
  g_clear_pointer (&overlays->rings, g_array_unref);
  g_clear_pointer (&overlays->signs, g_array_unref);
}

GArray *
hv_overlay_tags_find (const HvOverlayView *view)
{
  const unsigned layers = view->layers & hv_overlays_offered (view->setup, view->viewer);
  GArray *tags = g_array_new (FALSE, FALSE, sizeof (HvOverlayTag));

  if (layers & HV_OVERLAY_COMMANDER)
    hv_overlay_tags_add_plans (tags, view);
  for (HvSide side = 0; side < HV_SIDE_COUNT; side++)
    if ((layers & HV_OVERLAY_ENTRIES) && hv_overlay_is_privy_to (view, (int) side))
      hv_overlay_tags_add_entries (tags, view, side);
  return tags;
}

HvUnitMarks
hv_unit_marks (const HvSetup *setup, const HvWorld *world, int32_t slot, int viewer)
{
  const HvOverlayView view = { .setup = setup, .world = world, .viewer = viewer };
  HvEngineerReport work;

  if (world->options_on == 0 || !hv_overlay_knows (&view, slot))
    return (HvUnitMarks){ 0 };
  return (HvUnitMarks){
    .is_out_of_command = !hv_command_report (setup, world, slot).is_in_command,
    .is_tired = hv_fatigue_report (setup, world, slot).is_tired,
    .is_working = hv_engineer_report (setup, world, slot, &work)
                  && (work.kind == HV_FIELDWORK_BUILDING || work.kind == HV_FIELDWORK_REDUCING),
    .dug_in = hv_share_of_pct (hv_assignment_report (setup, world, slot).dug_in_pct),
  };
}
