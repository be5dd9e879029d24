/* The overlays of the optional rules (chart/map-overlays.h), laid over the land. */
#include "chart/palette.h"
#include "render/stage.h"

#define LONGEST_PIECE 7.0F /* of a line or a hem, so that it follows the ground */
#define MOST_PIECES 200
#define HEAD_PIXELS 7.0F /* and more for a thicker line */
#define HEM_OPACITY 0.62F
#define SIGN_SIZE 17.0F
#define SIGN_LIFT 3.0F /* a sign floats clear of the crater that it tells of */
#define SPOIL_COLOUR 0x86704fU
#define CASING_COLOUR 0x101820U

static HvVec
locate (const HvStage *stage, HvAnchor anchor)
{
  HvSceneFigure figure;

  return hv_figure_of (stage->frame, anchor.slot, &figure) ? figure.at : hv_vec_of (anchor.at);
}

static int
count_pieces (float length, float piece)
{
  return hv_clamp ((int32_t) ceilf (length / piece), 1, MOST_PIECES);
}

/* Dashes are sized at the middle of the view, so that they are alike all over it. */
static HvPen
pen_of (const HvStage *stage, HvInk ink, bool is_casing)
{
  float pixel_size = stage->frame->camera.distance / stage->lens.focal_length;

  return (HvPen){ HV_VEIL_GROUND, HV_PICTURE_LINE, ink.width + (is_casing ? 2.0F : 0),
                  is_casing ? hv_tint (CASING_COLOUR, 0.35F * ink.opacity)
                            : hv_tint (ink.colour, ink.opacity),
                  ink.dash * pixel_size };
}

static void
drape_line (HvStage *stage, HvPen pen, HvVec from, HvVec to)
{
  bool is_dashed = pen.dash > 0;
  int count = count_pieces (hv_vec_span (from, to), is_dashed ? pen.dash : LONGEST_PIECE);

  for (int i = 0; i < count; i += 1 + is_dashed)
    hv_stage_line (stage, pen,
                   hv_stage_ground (stage, hv_vec_mix (from, to, (float) i / (float) count)),
                   hv_stage_ground (stage, hv_vec_mix (from, to, (float) (i + 1) / (float) count)));
}

/* Returns where the shaft is to end. */
static HvVec
add_head (HvStage *stage, HvInk ink, HvVec from, HvVec to)
{
  HvVec tip = hv_stage_ground (stage, to), ahead = hv_vec_heading (hv_vec_angle (from, to));
  float length = fminf ((HEAD_PIXELS + 2 * ink.width) * hv_lens_pixel_size (&stage->lens, tip),
                        0.6F * hv_vec_span (from, to));

  hv_stage_picture (stage, HV_VEIL_GROUND, HV_PICTURE_ARROWHEAD,
                    hv_vec_along (tip, ahead, -length / 2), hv_vec_scale (ahead, length * 0.66F),
                    hv_vec_scale (hv_vec_left (ahead), length * 0.6F),
                    hv_tint (ink.colour, ink.opacity));
  return hv_vec_along (to, ahead, -length);
}

static void
add_line (HvStage *stage, const HvOverlayLine *line)
{
  HvVec from = locate (stage, line->from), to = locate (stage, line->to);

  if (hv_vec_span (from, to) < 0.01F)
    return;
  if (line->has_head)
    to = add_head (stage, line->ink, from, to);
  if (line->ink.is_cased)
    drape_line (stage, pen_of (stage, line->ink, true), from, to);
  drape_line (stage, pen_of (stage, line->ink, false), from, to);
}

static void
add_ring (HvStage *stage, const HvOverlayRing *ring)
{
  HvVec centre = locate (stage, ring->centre);
  float radius = hv_length_of (ring->radius);

  if (ring->ink.is_cased)
    hv_stage_ring (stage, pen_of (stage, ring->ink, true), centre, radius, ring->share);
  hv_stage_ring (stage, pen_of (stage, ring->ink, false), centre, radius, ring->share);
}

static HvVec
ground_between (const HvStage *stage, const HvPoint ends[2], int part, int whole)
{
  return hv_stage_ground (
      stage,
      hv_vec_of (hv_map_clamp (stage->map, hv_point_between (ends[0], ends[1], part, whole))));
}

static void
add_hem (HvStage *stage, const HvOverlayHem *hem)
{
  int count = count_pieces (hv_length_of (hv_distance (hem->edge[0], hem->edge[1])), LONGEST_PIECE);
  HvTint tint = hv_tint (hv_side_colour ((int) hem->side), HEM_OPACITY);

  for (int i = 0; i < count; i++)
    hv_stage_fade (stage,
                   (HvVec[]){ ground_between (stage, hem->edge, i, count),
                              ground_between (stage, hem->edge, i + 1, count),
                              ground_between (stage, hem->inside, i + 1, count),
                              ground_between (stage, hem->inside, i, count) },
                   tint);
}

static void
add_crater (HvStage *stage, const HvOverlayCrater *crater)
{
  HvVec at = hv_stage_ground (stage, hv_vec_of (crater->at));
  float radius = hv_length_of (crater->radius);

  if (!hv_map_contains (stage->map, crater->at) || !hv_lens_sees (&stage->lens, at, 2 * radius))
    return;
  hv_stage_stain (stage, HV_PICTURE_GLOW, at, 2.8F * radius, hv_tint (0x4a3a2a, 0.7F));
  hv_stage_place (stage, HV_MODEL_CRATER,
                  hv_placing (at, hv_chance (crater->key, 0) * HV_TAU, radius), SPOIL_COLOUR);
  hv_stage_occupy (stage, at, 1.5F * radius);
}

static void
add_sign (HvStage *stage, const HvOverlaySign *sign)
{
  static const struct
  {
    HvPicture picture;
    uint32_t colour;
  } looks[] = {
    [HV_SIGN_SEVERED] = { HV_PICTURE_SEVERED, HV_CRITICAL_COLOUR },
    [HV_SIGN_CONGESTED] = { HV_PICTURE_CONGESTED, HV_LOW_COLOUR },
    [HV_SIGN_CUT] = { HV_PICTURE_CUT_OFF, HV_LOW_COLOUR },
  };
  HvVec at = hv_stage_ground (stage, hv_vec_of (sign->at));
  HvPixel centre;

  if (!hv_lens_project (&stage->lens, at, &centre))
    return;
  if (sign->kind == HV_SIGN_MEMORY)
    {
      HvTint tint = hv_tint (hv_side_colour ((int) sign->side), sign->opacity);

      hv_stage_stamp (stage, (int) sign->type, centre, 0.8F * SIGN_SIZE, 0.8F * SIGN_SIZE, tint);
      hv_stage_stamp (stage, HV_PICTURE_DOUBT, centre, 1.3F * SIGN_SIZE, 1.3F * SIGN_SIZE,
                      hv_tint (0xffffff, sign->opacity + 0.2F));
      return;
    }
  if (sign->kind == HV_SIGN_SEVERED)
    centre.y -= SIGN_SIZE / 2 + SIGN_LIFT / hv_lens_pixel_size (&stage->lens, at);
  hv_stage_stamp (stage, (int) looks[sign->kind].picture, centre, SIGN_SIZE, SIGN_SIZE,
                  hv_tint (looks[sign->kind].colour, 1));
}

void
hv_stage_add_options (HvStage *stage)
{
  const HvOverlayView view = hv_frame_overlay_view (stage->frame);
  g_auto (HvOverlays) overlays = hv_overlays_find (&view);

  for (guint i = 0; i < overlays.hems->len; i++)
    add_hem (stage, &g_array_index (overlays.hems, HvOverlayHem, i));
  for (guint i = 0; i < overlays.craters->len; i++)
    add_crater (stage, &g_array_index (overlays.craters, HvOverlayCrater, i));
  for (guint i = 0; i < overlays.lines->len; i++)
    add_line (stage, &g_array_index (overlays.lines, HvOverlayLine, i));
  for (guint i = 0; i < overlays.rings->len; i++)
    add_ring (stage, &g_array_index (overlays.rings, HvOverlayRing, i));
  for (guint i = 0; i < overlays.signs->len; i++)
    add_sign (stage, &g_array_index (overlays.signs, HvOverlaySign, i));
}
