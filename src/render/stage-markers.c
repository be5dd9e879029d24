/* The badges over units: role, health and danger. They keep their size at any distance. */
#include "chart/palette.h"
#include "render/stage.h"

#define SMALLEST_MARKER 12.0F

typedef struct
{
  HvSceneFigure figure;
  HvSceneMarker marker;
  float depth; /* 0 for the selected unit, which is drawn last and whole */
} Badge;

/* Its length says the same as its colour. */
static void
add_health_bar (HvStage *stage, HvSceneMarker marker, int32_t health_pct)
{
  float width = roundf (marker.size * 0.8F),
        filled = fmaxf (width * hv_milli_of (health_pct) / 100, 1);
  HvPixel centre = { marker.centre.x, roundf (marker.centre.y + marker.size / 2 + 1) };

  hv_stage_stamp (stage, HV_PICTURE_SOLID, centre, width + 2, 4, hv_tint (0x14181e, 0.8F));
  centre.x -= (width - filled) / 2;
  hv_stage_stamp (stage, HV_PICTURE_SOLID, centre, filled, 2,
                  hv_tint (hv_level_colour (hv_bar_level (health_pct)), 1));
}

static void
add_warnings (HvStage *stage, HvSceneMarker marker, const HvUnitReport *report)
{
  float size = marker.size * 0.78F;
  float aside = stage->frame->layers & HV_LAYER_MARKERS ? marker.size * 0.56F : size / 2;
  HvPixel right = { marker.centre.x + aside, marker.centre.y - marker.size * 0.36F };
  HvPixel left = { marker.centre.x - aside, right.y };

  if (report->is_pinned || report->is_reorganizing)
    hv_stage_stamp (stage, HV_PICTURE_PINNED, right, size, size, hv_tint (HV_CRITICAL_COLOUR, 1));
  else if (report->is_under_fire)
    hv_stage_stamp (stage, HV_PICTURE_UNDER_FIRE, right, size, size, hv_tint (HV_LOW_COLOUR, 1));
  if (report->supply == HV_SUPPLY_CUT)
    hv_stage_stamp (stage, HV_PICTURE_CUT_OFF, left, size, size, hv_tint (HV_LOW_COLOUR, 1));
}

/* Below the warnings, and smaller. */
static void
add_hindrances (HvStage *stage, HvSceneMarker marker, HvUnitMarks marks)
{
  float size = marker.size * 0.72F, aside = marker.size * 0.66F;
  float y = marker.centre.y + marker.size * 0.24F;
  HvTint tint = hv_tint (HV_HINDRANCE_COLOUR, 1);

  if (marks.is_out_of_command)
    hv_stage_stamp (stage, HV_PICTURE_OUT_OF_COMMAND, (HvPixel){ marker.centre.x - aside, y }, size,
                    size, tint);
  if (marks.is_tired)
    hv_stage_stamp (stage, HV_PICTURE_TIRED, (HvPixel){ marker.centre.x + aside, y }, size, size,
                    tint);
}

static void
add_badge (HvStage *stage, const Badge *badge)
{
  const HvFrame *frame = stage->frame;
  const HvUnit *unit = badge->figure.unit;
  HvUnitReport report = hv_unit_report (frame->setup, frame->current, badge->figure.slot);
  HvSceneMarker marker = badge->marker;

  if (frame->layers & HV_LAYER_MARKERS)
    {
      if (badge->figure.slot == frame->selected)
        hv_stage_stamp (stage, HV_PICTURE_HALO, marker.centre, marker.size * 1.4F,
                        marker.size * 1.4F, hv_tint (0xffffff, 1));
      hv_stage_stamp (stage, unit->type, marker.centre, marker.size, marker.size,
                      hv_tint (hv_side_colour (unit->side), 1));
      if (report.health_pct < 100 * HV_MILLI)
        add_health_bar (stage, marker, report.health_pct);
    }
  if (frame->layers & HV_LAYER_DANGER)
    add_hindrances (
        stage, marker,
        hv_unit_marks (frame->setup, frame->current, badge->figure.slot, frame->viewer));
  if ((frame->layers & HV_LAYER_DANGER) && hv_frame_is_privy_to (frame, unit->side))
    add_warnings (stage, marker, &report);
}

/* In a crowd they shrink, so that they hide less of each other and of the fight. */
static void
make_room (GArray *badges)
{
  for (guint i = 0; i < badges->len; i++)
    {
      Badge *badge = &g_array_index (badges, Badge, i);
      HvSceneMarker *marker = &badge->marker;
      float crowding = 0;

      for (guint j = 0; j < badges->len && badge->depth > 0; j++)
        {
          HvPixel other = g_array_index (badges, Badge, j).marker.centre;
          float x = other.x - marker->centre.x, y = other.y - marker->centre.y;
          float nearness = 1 - (x * x + y * y) / (2 * marker->size * marker->size);

          crowding += j != i && nearness > 0 ? nearness : 0;
        }
      marker->size = hv_float_mix (marker->size, fminf (marker->size, SMALLEST_MARKER),
                                   hv_ease (0, 1.6F, crowding));
    }
}

static int
compare_far_first (gconstpointer a, gconstpointer b)
{
  float first = ((const Badge *) a)->depth, second = ((const Badge *) b)->depth;

  return (first < second) - (first > second);
}

void
hv_stage_add_markers (HvStage *stage)
{
  const HvFrame *frame = stage->frame;
  g_autoptr (GArray) badges = g_array_new (FALSE, FALSE, sizeof (Badge));
  Badge badge;

  if (!(frame->layers & (HV_LAYER_MARKERS | HV_LAYER_DANGER)))
    return;
  for (int32_t slot = 0; slot < frame->current->unit_count; slot++)
    if (hv_figure_of (frame, slot, &badge.figure)
        && hv_figure_marker (&badge.figure, frame, &stage->lens, &badge.marker))
      {
        badge.depth = slot == frame->selected ? 0 : hv_lens_depth (&stage->lens, badge.figure.at);
        g_array_append_val (badges, badge);
      }
  make_room (badges);
  g_array_sort (badges, compare_far_first);
  for (guint i = 0; i < badges->len; i++)
    add_badge (stage, &g_array_index (badges, Badge, i));
}
