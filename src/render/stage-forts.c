/* Forts, and the cover that units dig. A fort's face is a row of like pieces that grow with its
 * level: an earth bank, then sandbags on that, then concrete with dragon's teeth before it. */
#include "chart/palette.h"
#include "engine/options/forts/inspect.h"
#include "render/stage.h"

#define PIECES 7
#define FIRST_SANDBAG_LEVEL 4
#define FIRST_CONCRETE_LEVEL 7
#define FIRST_TEETH_LEVEL 8
#define FIRST_CASEMATE_LEVEL 9
#define WALL_MARGIN (HV_MAP_UNIT * 3 / 2) /* from a piece's middle to a building */
#define COURSE_HEIGHT 0.34F               /* of sandbags */

/* Its level shows where a pixel covers less ground than this. */
#define LEVEL_PIXEL_SIZE 0.24F
#define LEVEL_SIZE 19.0F

#define SCRAPE_PIECES 5
#define SCRAPE_TURN hv_radians (46) /* from each piece to the next */

/* On the ground, facing out, `share` of the way along the face. */
static HvPlacing
on_face (const HvStage *stage, const HvFortReport *fort, float share, float beyond)
{
  float angle = hv_angle_of (fort->facing) + hv_angle_of (HV_FORT_ARC) * (2 * share - 1);
  HvVec at = hv_vec_along (hv_vec_of (fort->at), hv_vec_heading (angle),
                           hv_length_of (HV_FORT_RADIUS) + beyond);

  return hv_placing (hv_stage_ground (stage, at), angle, 1);
}

/* Works stop short of the river and of buildings, wherever a map or an engineer has put them. */
static bool
has_room (const HvStage *stage, HvVec at)
{
  const HvMapSpec *spec = &stage->map->spec;

  for (int32_t i = 0; i < spec->building_count; i++)
    if (hv_box_distance_squared (&spec->buildings[i].box, hv_point_of (at))
        < hv_square (WALL_MARGIN))
      return false;
  return hv_map_contains (stage->map, hv_point_of (at))
         && hv_map_ground (stage->map, hv_point_of (at)) != HV_GROUND_WATER;
}

static void
place_sized (HvStage *stage, int model, HvPlacing placing, HvVec size, uint32_t paint)
{
  hv_stage_place (stage, model, hv_placing_stretched (placing, size), paint);
}

static float
bank_height (int32_t level)
{
  return 0.35F + 0.27F * (float) hv_min (level, FIRST_SANDBAG_LEVEL - 1);
}

static float
wall_height (int32_t level)
{
  if (level >= FIRST_CONCRETE_LEVEL)
    return 2.2F + 0.25F * (float) (level - FIRST_CONCRETE_LEVEL);
  return bank_height (level) + COURSE_HEIGHT * (float) hv_max (0, level - FIRST_SANDBAG_LEVEL + 1);
}

static void
add_earthwork (HvStage *stage, HvPlacing piece, int32_t level)
{
  float height = bank_height (level);

  place_sized (stage, HV_MODEL_BANK, piece, hv_vec (1.2F + height, 2.5F, height), HV_EARTH);
  for (int course = 0; course <= level - FIRST_SANDBAG_LEVEL; course++)
    place_sized (stage, HV_MODEL_SANDBAGS,
                 hv_placing_moved (piece, hv_vec (-0.1F, course % 2 == 0 ? -0.15F : 0.15F,
                                                  height + COURSE_HEIGHT * (float) course)),
                 hv_vec (1, 2.4F, COURSE_HEIGHT),
                 hv_colour_shade (HV_SANDBAG, course % 2 ? 1 : 1.1F));
}

static void
add_concrete (HvStage *stage, const HvFortReport *fort, int index)
{
  float share = ((float) index + 0.5F) / PIECES, height = wall_height (fort->level);
  HvPlacing piece = on_face (stage, fort, share, 0), teeth = on_face (stage, fort, share, 3);
  bool is_end = index == 0 || index == PIECES - 1;
  bool is_casemate = (is_end && fort->level >= FIRST_CASEMATE_LEVEL)
                     || (index == PIECES / 2 && fort->level == HV_MAX_FORT_LEVEL);

  place_sized (stage, HV_MODEL_RAMPART, piece,
               is_casemate ? hv_vec (2.7F, 2.9F, height + 0.7F) : hv_vec (1.4F, 2.55F, height),
               hv_side_colour ((int) fort->side));
  if (fort->level >= FIRST_TEETH_LEVEL && has_room (stage, teeth.origin))
    hv_stage_place (stage, HV_MODEL_TEETH, teeth, HV_CONCRETE);
}

static void
add_rubble (HvStage *stage, HvPlacing piece, int32_t key)
{
  for (int i = 0; i < 2; i++)
    hv_stage_place (
        stage, HV_MODEL_LUMP,
        hv_placing (hv_placing_point (&piece, hv_vec (hv_chance_between (key, i, -0.9F, 0.9F),
                                                      1.2F * (float) i - 0.6F, 0)),
                    (float) (key + i), hv_chance_between (key, i + 2, 0.3F, 0.75F)),
        i == 0 ? 0x77706aU : 0x6e5c46U);
}

/* At each end of the face, to say whose it is. */
static void
add_pennant (HvStage *stage, const HvFortReport *fort, float share)
{
  HvPlacing foot = on_face (stage, fort, share, -1.3F);
  float height = wall_height (fort->level) + 2.2F;

  if (!has_room (stage, foot.origin))
    return;
  foot = hv_placing (foot.origin, hv_radians (20), 1);
  place_sized (stage, HV_MODEL_BLOCK, foot, hv_vec (0.14F, 0.14F, height), HV_CANVAS);
  place_sized (stage, HV_MODEL_BLOCK, hv_placing_moved (foot, hv_vec (0.75F, 0, height - 0.9F)),
               hv_vec (1.4F, 0.1F, 0.9F), hv_side_colour ((int) fort->side));
  hv_stage_occupy (stage, hv_vec_raise (foot.origin, height - 0.8F), 1.7F);
}

static void
add_level (HvStage *stage, const HvFortReport *fort, bool is_selected)
{
  HvVec at = on_face (stage, fort, 0.5F, 1.8F).origin;
  float nearness =
      hv_ease (1.25F * LEVEL_PIXEL_SIZE, LEVEL_PIXEL_SIZE, hv_lens_pixel_size (&stage->lens, at));
  float opacity = is_selected ? 1 : stage->frame->layers & HV_LAYER_MARKERS ? nearness : 0;
  HvPixel centre;

  if (opacity > 0 && hv_lens_project (&stage->lens, at, &centre))
    hv_stage_stamp (stage, HV_PICTURE_LEVEL + fort->level - 1, centre, LEVEL_SIZE, LEVEL_SIZE,
                    hv_tint (hv_side_shade ((int) fort->side), opacity));
}

static void
add_fort (HvStage *stage, const HvFortReport *fort, bool is_selected)
{
  HvVec centre = hv_stage_ground (stage, hv_vec_of (fort->at));
  float radius = hv_length_of (HV_FORT_RADIUS);

  if (!hv_lens_sees (&stage->lens, centre, 2 * radius))
    return;
  hv_stage_stain (stage, HV_PICTURE_GLOW,
                  hv_vec_mix (centre, on_face (stage, fort, 0.5F, 0).origin, 0.35F), 1.25F * radius,
                  hv_tint (fort->level > 0 ? HV_EARTH : HV_SOOT_COLOUR, 0.5F));
  for (int i = 0; i < PIECES; i++)
    {
      HvPlacing piece = on_face (stage, fort, ((float) i + 0.5F) / PIECES, 0);

      if (!has_room (stage, piece.origin))
        continue;
      hv_stage_occupy (stage, hv_vec_raise (piece.origin, wall_height (fort->level) / 2), 2.3F);
      if (fort->level == 0)
        add_rubble (stage, piece, fort->number * PIECES + i);
      else if (fort->level < FIRST_CONCRETE_LEVEL)
        add_earthwork (stage, piece, fort->level);
      else
        add_concrete (stage, fort, i);
    }
  if (fort->level == 0)
    return;
  add_pennant (stage, fort, -0.03F);
  add_pennant (stage, fort, 1.03F);
  add_level (stage, fort, is_selected);
  if (is_selected)
    hv_stage_ring (stage,
                   (HvPen){ HV_VEIL_GROUND, HV_PICTURE_LINE, 1.6F, hv_tint (0xffffff, 0.9F), 1 },
                   centre, radius, 1);
}

/* The one that the selected unit works on or holds, or HV_NONE. */
static int32_t
selected_fort (const HvFrame *frame)
{
  HvEngineerReport work;
  HvSceneFigure figure;

  if (!hv_figure_of (frame, frame->selected, &figure))
    return HV_NONE;
  if (hv_frame_is_privy_to (frame, figure.unit->side)
      && hv_engineer_report (frame->setup, frame->current, figure.slot, &work)
      && work.fort != HV_NONE)
    return work.fort;
  return hv_fort_held_by (frame->setup, frame->current, figure.slot);
}

void
hv_stage_add_forts (HvStage *stage)
{
  const HvFrame *frame = stage->frame;
  HvFortReport fort;

  if (!hv_world_has_option (frame->current, HV_OPTION_FORTS))
    return;

  int32_t selected = selected_fort (frame);

  for (int32_t number = 0; number < HV_FORT_NUMBERS; number++)
    if (hv_fort_report (frame->setup, frame->current, number, frame->viewer, &fort))
      add_fort (stage, &fort, number == selected);
}

bool
hv_stage_fort_face (const HvStage *stage, int32_t number, float share, HvVec *top)
{
  const HvFrame *frame = stage->frame;
  HvFortReport fort;

  if (!hv_fort_report (frame->setup, frame->current, number, frame->viewer, &fort))
    return false;
  *top =
      hv_vec_raise (on_face (stage, &fort, share, 0.6F).origin, 0.75F * wall_height (fort.level));
  return true;
}

void
hv_stage_add_scrape (HvStage *stage, const HvSceneFigure *figure, float dug_in)
{
  float reach = 1.15F * figure->radius + 0.5F, height = hv_float_mix (0.15F, 0.65F, dug_in);

  for (int i = 0; i < SCRAPE_PIECES; i++)
    {
      float angle = figure->heading + SCRAPE_TURN * ((float) i - (SCRAPE_PIECES - 1) / 2.0F);
      HvVec at = hv_stage_ground (stage, hv_vec_along (figure->at, hv_vec_heading (angle), reach));

      if (has_room (stage, at))
        place_sized (stage, HV_MODEL_BANK, hv_placing (at, angle, 1),
                     hv_vec (0.5F + height, reach * SCRAPE_TURN, height), HV_EARTH);
    }
  hv_stage_stain (stage, HV_PICTURE_GLOW, figure->at, 1.6F * reach,
                  hv_tint (0x5a4630, 0.6F * dug_in));
  hv_stage_occupy (stage, figure->at, reach + 0.8F);
}
