#include "render/figure.h"

#include "engine/inspect.h"

#define MARKER_SIZE 20.0F
#define MARKER_GAP 4.0F
#define PICK_SLACK 7.0F /* pixels: a distant unit is easier to hit than its size */

float
hv_frame_step (const HvFrame *frame)
{
  const HvWorld *previous = frame->previous != NULL ? frame->previous : frame->current;

  return hv_float_mix ((float) previous->step, (float) frame->current->step, frame->fraction);
}

HvLens
hv_frame_lens (const HvFrame *frame)
{
  return hv_lens_new (&frame->camera, hv_setup_map (frame->setup), frame->viewport);
}

static bool
is_shown (const HvFrame *frame, const HvWorld *world, int32_t slot)
{
  if (world == NULL || slot < 0 || slot >= world->unit_count)
    return false;

  const HvUnit *unit = &world->units[slot];
  bool has_remains = !hv_type_is_squad (unit->type) && !hv_type_is (unit->type, HV_TRAIT_AIR);

  return (unit->life == HV_ALIVE || (unit->life == HV_DESTROYED && has_remains))
         && hv_unit_is_visible_to (frame->setup, world, slot, frame->viewer);
}

bool
hv_figure_of (const HvFrame *frame, int32_t slot, HvSceneFigure *figure)
{
  if (!is_shown (frame, frame->current, slot))
    return false;

  const HvUnit *now = &frame->current->units[slot];
  const HvUnit *then =
      is_shown (frame, frame->previous, slot) ? &frame->previous->units[slot] : now;
  float share = frame->fraction;

  *figure = (HvSceneFigure){
    .unit = now,
    .slot = slot,
    .at = hv_vec_mix (hv_vec_of (then->at), hv_vec_of (now->at), share),
    .heading = hv_angle_of (then->heading)
               + hv_angle_of (hv_turn_between (then->heading, now->heading)) * share,
    .radius = hv_milli_of (hv_frame_stats (frame, now)->radius),
    .altitude = hv_float_mix (hv_length_of (then->altitude), hv_length_of (now->altitude), share),
    .is_moving = now->life == HV_ALIVE && now->speed > 0,
  };
  figure->at.z = hv_surface_level (hv_setup_map (frame->setup), figure->at) + figure->altitude;
  return true;
}

bool
hv_figure_of_store (const HvFrame *frame, int side, int store, HvSceneFigure *figure)
{
  return hv_figure_of (frame, frame->current->forces[side].sites[store], figure)
         && figure->unit->life == HV_ALIVE;
}

bool
hv_figure_marker (const HvSceneFigure *figure, const HvFrame *frame, const HvLens *lens,
                  HvSceneMarker *marker)
{
  const HvUnit *unit = figure->unit;
  float height = hv_type_is_squad (unit->type) ? 2 : figure->radius;
  float pixel_size = hv_lens_pixel_size (lens, figure->at);

  if (unit->life != HV_ALIVE || !hv_lens_project (lens, figure->at, &marker->centre))
    return false;

  /* Markers shrink a little from afar, where they would otherwise crowd each other. */
  marker->size = MARKER_SIZE * hv_float_mix (1.1F, 0.7F, hv_ease (0, 0.55F, pixel_size));
  if (hv_type_is (unit->type, HV_TRAIT_CARGO) && figure->slot != frame->selected)
    marker->size *= 0.8F;
  marker->centre.y -= 1.2F * height / pixel_size + MARKER_GAP + marker->size / 2;
  return true;
}

bool
hv_frame_locate (const HvFrame *frame, int32_t slot, HvVec *position)
{
  HvSceneFigure figure;

  if (!hv_figure_of (frame, slot, &figure))
    return false;
  *position = figure.at;
  return true;
}

/* Below 1 is a hit, and 0 is dead centre. */
static float
miss_of (const HvSceneFigure *figure, const HvFrame *frame, const HvLens *lens, HvPixel pixel)
{
  float reach = fmaxf (1.2F * figure->radius / hv_lens_pixel_size (lens, figure->at), PICK_SLACK);
  float miss = INFINITY;
  HvPixel body;
  HvSceneMarker marker;

  if (hv_lens_project (lens, hv_vec_raise (figure->at, figure->radius / 3), &body))
    miss = hypotf (body.x - pixel.x, body.y - pixel.y) / reach;
  if ((frame->layers & HV_LAYER_MARKERS) && hv_figure_marker (figure, frame, lens, &marker))
    miss = fminf (miss, hypotf (marker.centre.x - pixel.x, marker.centre.y - pixel.y)
                            / (marker.size * 0.6F));
  return miss;
}

int32_t
hv_frame_pick (const HvFrame *frame, HvPixel pixel)
{
  HvLens lens = hv_frame_lens (frame);
  int32_t picked = HV_NONE;
  float least = 1;
  HvSceneFigure figure;

  for (int32_t slot = 0; slot < frame->current->unit_count; slot++)
    {
      float miss = hv_figure_of (frame, slot, &figure) ? miss_of (&figure, frame, &lens, pixel) : 1;

      if (miss < least)
        {
          least = miss;
          picked = slot;
        }
    }
  return picked;
}
