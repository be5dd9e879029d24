/* Bridges: whole, damaged, fallen, being worked on, or replaced by a temporary deck. */
#include "chart/palette.h"
#include "render/stage.h"

#define ARCH_LENGTH 7.5F
#define MASONRY 0xbdb6a8U
#define RUBBLE 0xa9a294U
#define TRUSS 0x55663eU
#define PLANKS 0x93a068U

typedef struct
{
  HvStage *stage;
  int32_t index;
  HvPlacing frame; /* at the south end, on the water, facing north */
  float length, width, deck;
  int arches;
} Bridge;

/* A box that stands on `at`, in the bridge's frame. */
static HvInstance *
add_block (const Bridge *bridge, HvVec at, HvVec size, uint32_t colour)
{
  return hv_stage_place (bridge->stage, HV_MODEL_BLOCK,
                         hv_placing_stretched (hv_placing_moved (bridge->frame, at), size), colour);
}

static void
add_lanterns (const Bridge *bridge, float along)
{
  for (int side = -1; side <= 1; side += 2)
    {
      HvVec at = hv_vec (along, (float) side * (bridge->width / 2 + 0.45F), 0);
      HvVec lantern = hv_vec_raise (at, bridge->deck + 1.9F);
      float darkness = bridge->stage->light.darkness;

      add_block (bridge, at, hv_vec (1.4F, 1.2F, bridge->deck + 1.9F), MASONRY);
      add_block (bridge, lantern, hv_vec (0.7F, 0.7F, 0.7F), 0xffe2a0)->finish[1] =
          hv_byte (darkness);
      if (darkness > 0)
        hv_stage_sprite (bridge->stage, HV_PICTURE_GLOW, hv_placing_point (&bridge->frame, lantern),
                         4, hv_tint_light (0xffb860, 0.45F * darkness));
    }
}

static void
add_abutments (const Bridge *bridge)
{
  for (int bank = 0; bank < 2; bank++)
    {
      float along = (float) bank * bridge->length;

      add_block (bridge, hv_vec (along, 0, -1),
                 hv_vec (3, bridge->width + 1.1F, bridge->deck + 1.085F), MASONRY);
      add_lanterns (bridge, along);
    }
}

/* `sag` tips it about its southern end, if positive, or its northern, and into the river. */
static void
add_arch (const Bridge *bridge, int arch, float sag, float scorch)
{
  float length = bridge->length / (float) bridge->arches, top = bridge->deck + 0.08F;
  HvPlacing placing = hv_placing_moved (
      bridge->frame, hv_vec (((float) arch + 0.5F) * length, 0, -fabsf (sinf (sag)) * length / 2));

  placing = hv_placing_turned (placing, sag / 5, -sag, sag / 6);
  hv_stage_place (bridge->stage, HV_MODEL_SPAN,
                  hv_placing_stretched (placing, hv_vec (length, bridge->width + 1, top)), 0xffffff)
      ->finish[0] = hv_byte (scorch);
}

/* Stones go missing as health falls. */
static void
add_parapets (const Bridge *bridge, float health)
{
  int count = 4 * bridge->arches;
  float length = bridge->length / (float) count;

  for (int i = 0; i < 2 * count; i++)
    {
      int along = i / 2;
      HvVec at = hv_vec (((float) along + 0.5F) * length,
                         (i % 2 == 0 ? 1.0F : -1.0F) * (bridge->width / 2 + 0.25F), bridge->deck);
      bool is_whole = hv_chance (bridge->index, i) <= health;

      add_block (bridge, at,
                 hv_vec (length, 0.56F,
                         is_whole
                             ? hv_float_mix (0.9F, 1.3F, (float) (along % 4 == 0 || along % 4 == 3))
                             : 0.25F),
                 is_whole ? hv_colour_shade (MASONRY, along % 2 == 0 ? 1.08F : 1) : 0x6e6860);
    }
}

static void
add_rubble (const Bridge *bridge, int count, float level, float size, uint32_t colour)
{
  for (int i = 0; i < count; i++)
    {
      int32_t key = bridge->index * 64 + i;
      HvVec at = hv_vec (hv_chance_between (key, 1, 0.25F, 0.75F) * bridge->length,
                         hv_chance_between (key, 2, -0.45F, 0.45F) * bridge->width, level);

      hv_stage_place (bridge->stage, HV_MODEL_LUMP,
                      hv_placing (hv_placing_point (&bridge->frame, at), (float) i,
                                  size * hv_chance_between (key, 3, 0.5F, 1)),
                      colour);
    }
}

static void
add_standing (const Bridge *bridge, float health)
{
  for (int arch = 0; arch < bridge->arches; arch++)
    add_arch (bridge, arch, 0, (1 - health) * hv_chance_between (bridge->index, arch, 0.25F, 0.8F));
  add_parapets (bridge, health);
  add_rubble (bridge, (int) ((1 - health) * 16), bridge->deck, 0.6F, 0x6e6860);
}

static void
add_fallen (const Bridge *bridge)
{
  add_arch (bridge, 0, 0.3F, 0.3F);
  add_arch (bridge, bridge->arches - 1, -0.34F, 0.4F);
  add_rubble (bridge, 12, -0.3F, 1.5F, RUBBLE);
}

/* Panels of planks between steel trusses, launched from the south bank. */
static void
add_temporary_deck (const Bridge *bridge, float progress, float health)
{
  int panels = 3 * bridge->arches;
  float length = bridge->length / (float) panels, height = 1.7F;

  for (int i = 0; i < (int) ceilf (progress * (float) panels); i++)
    {
      float along = ((float) i + 0.5F) * length;

      add_block (bridge, hv_vec (along, 0, bridge->deck - 0.3F),
                 hv_vec (length * 0.95F, bridge->width + 0.6F, 0.4F),
                 hv_colour_shade (PLANKS, i % 2 == 0 ? 1 : 0.92F))
          ->finish[0] = hv_chance (bridge->index, i) > health ? 170 : 0;
      if (i % 3 == 1)
        add_block (bridge, hv_vec (along, 0, -0.3F), hv_vec (length, bridge->width + 4, 1.1F),
                   TRUSS);
      for (int side = -1; side <= 1; side += 2)
        {
          HvVec at = hv_vec (along, (float) side * (bridge->width / 2 + 0.25F), bridge->deck);
          HvPlacing brace =
              hv_placing_turned (hv_placing_moved (bridge->frame, hv_vec_raise (at, height / 2)), 0,
                                 (i % 2 == 0 ? 1.0F : -1.0F) * atan2f (height, length), 0);

          add_block (bridge, hv_vec_raise (at, height), hv_vec (length, 0.4F, 0.3F), TRUSS);
          hv_stage_place (
              bridge->stage, HV_MODEL_BLOCK,
              hv_placing_stretched (brace, hv_vec (hypotf (length, height), 0.3F, 0.28F)), TRUSS);
        }
    }
}

/* Scaffolding over the gap, and new decking from the workers' bank. */
static void
add_restoration (const Bridge *bridge, float progress, int side)
{
  int frames = 2 * bridge->arches;
  float built = progress * bridge->length;

  for (int i = 1; i < frames; i++)
    {
      float along = bridge->length * (float) i / (float) frames, y = bridge->width / 2 + 0.8F;

      add_block (bridge, hv_vec (along, 0, bridge->deck - 0.6F), hv_vec (0.5F, 2 * y + 1, 0.35F),
                 HV_CRATE);
      add_block (bridge, hv_vec (along, y, -1), hv_vec (0.35F, 0.35F, bridge->deck + 3), HV_CRATE);
      add_block (bridge, hv_vec (along, -y, -1), hv_vec (0.35F, 0.35F, bridge->deck + 3), HV_CRATE);
    }
  if (built > 0)
    add_block (bridge,
               hv_vec (side == HV_ATTACKER ? built / 2 : bridge->length - built / 2, 0,
                       bridge->deck - 0.3F),
               hv_vec (built, bridge->width, 0.4F), MASONRY);
}

static void
add_crane (const Bridge *bridge, int side, bool is_working)
{
  float toward = side == HV_ATTACKER ? 1 : -1;
  HvVec foot =
      hv_vec (bridge->length / 2 * (1 - toward), toward * (bridge->width / 2 + 3), bridge->deck);
  float swing = is_working ? 0.4F * sinf (bridge->stage->seconds * 0.7F) : 0;

  hv_stage_place (bridge->stage, HV_MODEL_CRANE,
                  hv_placing_turned (hv_placing_moved (bridge->frame, foot),
                                     (side == HV_ATTACKER ? 0 : HV_PI) - 0.7F + swing, 0, 0),
                  hv_side_colour (side));
}

static void
add_bridge (const Bridge *bridge)
{
  const HvFrame *frame = bridge->stage->frame;
  HvCrossingReport report =
      hv_crossing_report (frame->setup, frame->current, bridge->index, frame->viewer);
  float health = hv_milli_of (report.health_pct) / 100,
        progress = hv_milli_of (report.progress_pct) / 100;

  hv_stage_occupy (bridge->stage,
                   hv_placing_point (&bridge->frame, hv_vec (bridge->length / 2, 0, 1)),
                   hypotf (bridge->length, bridge->width) / 2 + 3);
  add_abutments (bridge);
  if (report.is_open && frame->current->crossings[bridge->index].is_temporary)
    {
      add_rubble (bridge, 12, -0.6F, 1.2F, RUBBLE);
      add_temporary_deck (bridge, 1, health);
    }
  else if (report.is_open)
    add_standing (bridge, health);
  else
    add_fallen (bridge);

  if (report.is_open && report.is_damaged)
    hv_stage_smoke (bridge->stage, -1 - bridge->index,
                    hv_placing_point (&bridge->frame, hv_vec (bridge->length * 0.4F,
                                                              bridge->width * 0.4F, bridge->deck)),
                    INFINITY, 1 - health);
  if (report.is_open || report.work == HV_WORK_NONE)
    return;
  if (report.work == HV_WORK_TEMPORARY)
    add_temporary_deck (bridge, progress, 1);
  else
    add_restoration (bridge, progress, report.work_side);
  add_crane (bridge, report.work_side, report.state != HV_CROSSING_WORK_PAUSED);
}

void
hv_stage_add_bridges (HvStage *stage)
{
  for (int32_t index = 0; index < stage->map->spec.crossing_count; index++)
    {
      const HvCrossingSite *site = &stage->map->crossings[index];
      HvVec south = hv_vec_of (site->ends[HV_SOUTH_BANK]);
      float length = fmaxf (hv_vec_span (south, hv_vec_of (site->ends[HV_NORTH_BANK])), 1);
      Bridge bridge = {
        .stage = stage,
        .index = index,
        .frame = hv_placing (south, hv_angle_of (site->angle), 1),
        .length = length,
        .width = hv_length_of (stage->map->spec.crossings[index].width),
        .deck = hv_length_of (HV_DECK_HEIGHT),
        .arches = hv_max (3, (int32_t) (length / ARCH_LENGTH)),
      };

      if (site->is_bridge)
        add_bridge (&bridge);
    }
}
