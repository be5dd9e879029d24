/* Lines on the ground: the objective, the supply layer, and the selected unit's rings. */
#include "chart/palette.h"
#include "render/stage.h"

#define SUPPLY_DASH 3.0F

static HvPen
ground_pen (float pixels, uint32_t colour, float opacity, float dash)
{
  return (HvPen){ HV_VEIL_GROUND, HV_PICTURE_LINE, pixels, hv_tint (colour, opacity), dash };
}

/* A darker line beneath keeps it clear on any ground. */
static void
add_edged_ring (HvStage *stage, HvPen pen, HvVec centre, float radius, float share)
{
  hv_stage_ring (stage, ground_pen (pen.pixels + 2, 0x101820, 0.3F, pen.dash), centre, radius,
                 share);
  hv_stage_ring (stage, pen, centre, radius, share);
}

static void
add_objective (HvStage *stage)
{
  const HvCircle *objective = &stage->map->spec.objective;
  HvVec centre = hv_vec_of (objective->centre);
  float radius = hv_length_of (objective->radius);

  hv_stage_ring (stage, ground_pen (1.8F, 0xffffff, 0.75F, 2), centre, radius, 1);
  add_edged_ring (stage, ground_pen (4, HV_EMBER_COLOUR, 1, 0), centre, radius,
                  (float) stage->frame->current->objective.capture / HV_FULL_CAPTURE);
}

/* Its dashes run the way that stock does. */
static void
add_supply_line (HvStage *stage, HvPen pen, HvVec from, HvVec to)
{
  float length = hv_vec_span (from, to), creep = hv_fraction (stage->seconds * 0.8F);

  for (int i = -1; i < (int) (length / pen.dash / 1.6F) + 1; i++)
    {
      float start = ((float) i + creep) * pen.dash * 1.6F;
      float first = fmaxf (start, 0), last = fminf (start + pen.dash, length);

      if (first < last)
        hv_stage_line (stage, pen, hv_stage_ground (stage, hv_vec_mix (from, to, first / length)),
                       hv_stage_ground (stage, hv_vec_mix (from, to, last / length)));
    }
}

static void
add_stores (HvStage *stage, int side)
{
  uint32_t colour = hv_side_colour (side);
  HvSceneFigure site, source;

  for (int store = HV_STORE_DEPOT; store < HV_STORE_COUNT; store++)
    {
      if (!hv_figure_of_store (stage->frame, side, store, &site))
        continue;

      /* The ring of an empty store is broken. */
      bool is_empty = stage->frame->current->ledgers[side].stores[store] == 0;

      hv_stage_ring (stage, ground_pen (1.6F, colour, 0.7F, is_empty ? 1.5F : 0), site.at,
                     hv_length_of (hv_store_radius ((HvStore) store)), 1);
      if (hv_figure_of_store (stage->frame, side, store - 1, &source))
        add_supply_line (stage, ground_pen (3, colour, 0.9F, SUPPLY_DASH), source.at, site.at);
    }
}

/* To the units that are drawing ammunition, and to the selected one. */
static void
add_local_supply (HvStage *stage)
{
  const HvFrame *frame = stage->frame;
  HvSceneFigure figure, source;

  for (int32_t slot = 0; slot < frame->current->unit_count; slot++)
    if (hv_figure_of (frame, slot, &figure) && hv_frame_is_privy_to (frame, figure.unit->side)
        && figure.unit->life == HV_ALIVE
        && (figure.unit->ammo < HV_FULL_AMMO || slot == frame->selected)
        && hv_figure_of (frame, hv_unit_report (frame->setup, frame->current, slot).supplier,
                         &source))
      add_supply_line (stage,
                       ground_pen (1.2F, hv_side_colour (figure.unit->side), 0.5F, SUPPLY_DASH),
                       source.at, figure.at);
}

static void
add_selection (HvStage *stage, const HvSceneFigure *figure)
{
  const HvUnit *unit = figure->unit;
  const HvUnitStats *stats = hv_frame_stats (stage->frame, unit);
  HvVec under = hv_vec (figure->at.x, figure->at.y, figure->at.z - figure->altitude);
  float radius = figure->radius * 1.5F + 3 * hv_lens_pixel_size (&stage->lens, under);

  /* In the air's list, so that it shows on a bridge too. */
  hv_stage_picture (stage, HV_VEIL_AIR, HV_PICTURE_RING, hv_vec_raise (under, 0.45F),
                    hv_vec (radius, 0, 0), hv_vec (0, radius, 0), hv_tint (0xffffff, 0.95F));
  if (figure->altitude > 0)
    hv_stage_line (stage,
                   (HvPen){ HV_VEIL_AIR, HV_PICTURE_LINE, 1.2F, hv_tint (0xffffff, 0.6F), 0 },
                   under, figure->at);
  if (unit->life == HV_ALIVE && stats->range > 0)
    add_edged_ring (stage, ground_pen (2.2F, 0xfff6c8, 1, 0), under, hv_milli_of (stats->range), 1);
  if (unit->life == HV_ALIVE && stats->min_range > 0)
    add_edged_ring (stage, ground_pen (1.6F, 0xfff6c8, 1, 2), under, hv_milli_of (stats->min_range),
                    1);
}

void
hv_stage_add_overlays (HvStage *stage)
{
  const HvFrame *frame = stage->frame;
  HvSceneFigure selected;

  add_objective (stage);
  if (frame->layers & HV_LAYER_SUPPLY)
    {
      add_local_supply (stage);
      for (int side = 0; side < HV_SIDE_COUNT; side++)
        if (hv_frame_is_privy_to (frame, side))
          add_stores (stage, side);
    }
  if (hv_figure_of (frame, frame->selected, &selected))
    add_selection (stage, &selected);
}
