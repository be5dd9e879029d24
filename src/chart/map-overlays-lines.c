/* Damaged and crowded roads, and the positions and supply roads of the fallback lines. */
#include "chart/map-overlays-private.h"
#include "engine/options/lines/inspect.h"

#define SMALLEST_CRATER (HV_MAP_UNIT * 6 / 5)
#define LARGEST_CRATER HV_MAP_UNITS (3)
#define BROKEN_COLOUR 0x4a4e57U
#define HEM_PIECES 32
#define HEM_WIDTH HV_MAP_UNITS (6)
#define ROAD_END_RADIUS (HV_MAP_UNIT * 4 / 5)

static void
add_crater (HvOverlays *overlays, HvPoint at, int32_t radius, int32_t key)
{
  const HvOverlayCrater crater = { at, radius, key };

  g_array_append_val (overlays->craters, crater);
}

/* Two small craters join the first as the road wears. */
static void
add_craters (HvOverlays *overlays, const HvRoadReport *road, int32_t number)
{
  const int32_t radius =
      SMALLEST_CRATER + hv_scale (LARGEST_CRATER - SMALLEST_CRATER, road->wear, HV_MILLI);
  const int32_t along = hv_bearing (road->from, road->to).angle;

  add_crater (overlays, road->crater, radius, 3 * number);
  for (int i = 1; i <= 2 && road->wear > i * HV_MILLI / 3; i++)
    add_crater (overlays,
                hv_point_ahead (road->crater, along + i * HV_DEGREES (172), 7 * radius / 4),
                radius / 2, 3 * number + i);
}

/* Traffic would tell a side of vehicles that it has not seen, and wear of shells. */
void
hv_overlays_add_roads (HvOverlays *overlays, const HvOverlayView *view)
{
  for (int32_t number = 0; number < hv_setup_map (view->setup)->spec.road_count; number++)
    {
      const HvRoadReport road = hv_road_report (view->setup, view->world, number);
      const HvAnchor from = hv_anchor_at (road.from), to = hv_anchor_at (road.to);

      if (view->viewer != HV_NONE && road.state != HV_ROAD_SEVERED)
        continue;
      if (road.wear > 0)
        add_craters (overlays, &road, number);
      if (road.state == HV_ROAD_SEVERED)
        {
          hv_overlays_add_line (overlays, from, to,
                                (HvInk){ HV_CRITICAL_COLOUR, 0.85F, 2.6F, 6, false });
          hv_overlays_add_sign (overlays, HV_SIGN_SEVERED, road.crater);
        }
      else if (road.state == HV_ROAD_CONGESTED)
        {
          hv_overlays_add_line (overlays, from, to, (HvInk){ HV_LOW_COLOUR, 0.9F, 3, 0, true });
          hv_overlays_add_sign (overlays, HV_SIGN_CONGESTED,
                                hv_point_between (road.from, road.to, 1, 2));
        }
    }
}

static void
add_round_hem (HvOverlays *overlays, HvPoint centre, int32_t radius)
{
  for (int piece = 0; piece < HEM_PIECES; piece++)
    {
      HvOverlayHem hem = { .side = HV_DEFENDER };

      for (int end = 0; end < 2; end++)
        {
          const int32_t angle = hv_angle_wrap ((piece + end) * (HV_FULL_TURN / HEM_PIECES));

          hem.edge[end] = hv_point_ahead (centre, angle, radius);
          hem.inside[end] = hv_point_ahead (centre, angle, hv_max (radius / 2, radius - HEM_WIDTH));
        }
      g_array_append_val (overlays->hems, hem);
    }
}

static void
add_position (HvOverlays *overlays, const HvPositionReport *position)
{
  static const HvInk inks[HV_POSITION_ROLE_COUNT] = {
    [HV_POSITION_FRONT] = { HV_GRANITE_COLOUR, 1, 2.2F, 0, false },
    [HV_POSITION_SUPPORT] = { HV_GRANITE_COLOUR, 0.55F, 1.2F, 0, false },
    [HV_POSITION_BROKEN] = { BROKEN_COLOUR, 0.8F, 1.6F, 4, false },
  };

  hv_overlays_add_ring (overlays, hv_anchor_at (position->centre), position->radius, 1,
                        inks[position->role]);
  if (position->role == HV_POSITION_FRONT)
    add_round_hem (overlays, position->centre, position->radius);

  /* One that is broken is struck out. */
  for (int stroke = 0; stroke < 2 && position->role == HV_POSITION_BROKEN; stroke++)
    {
      const HvPoint half =
          hv_vector (HV_DEGREES (45) + stroke * HV_DEGREES (90), position->radius / 2);

      hv_overlays_add_line (overlays, hv_anchor_at (hv_point_subtract (position->centre, half)),
                            hv_anchor_at (hv_point_add (position->centre, half)),
                            (HvInk){ BROKEN_COLOUR, 0.7F, 2.2F, 0, false });
    }
}

static void
add_supply_road (HvOverlays *overlays, const HvPositionReport *position)
{
  static const HvInk inks[HV_LINE_STATE_COUNT] = {
    [HV_LINE_OPEN] = { 0xa8ccffU, 1, 2, 0, true },
    [HV_LINE_BLOCKED] = { HV_LOW_COLOUR, 1, 2, 7, true },
    [HV_LINE_CUT_OFF] = { HV_LOW_COLOUR, 1, 2, 7, true },
    [HV_LINE_SEVERED] = { HV_CRITICAL_COLOUR, 0.8F, 1.8F, 3, false },
  };

  if (position->line == HV_LINE_NONE)
    return;
  hv_overlays_add_line (overlays, hv_anchor_at (position->line_from),
                        hv_anchor_at (position->centre), inks[position->line]);
  if (position->line != HV_LINE_SEVERED)
    hv_overlays_add_ring (overlays, hv_anchor_at (position->centre), ROAD_END_RADIUS, 1,
                          inks[HV_LINE_OPEN]);
  else
    hv_overlays_add_sign (overlays, HV_SIGN_CUT,
                          hv_point_between (position->line_from, position->centre, 1, 2));
}

void
hv_overlays_add_positions (HvOverlays *overlays, const HvOverlayView *view)
{
  for (int32_t number = 0; number < hv_position_count (view->setup); number++)
    {
      const HvPositionReport position = hv_position_report (view->setup, view->world, number);

      add_supply_road (overlays, &position);
      add_position (overlays, &position);
    }
}
