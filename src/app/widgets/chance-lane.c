#include "app/widgets/chance-lane.h"

#include <glib/gi18n.h>

#include "chart/chart-class.h"
#include "report/turning-words.h"

#define EVEN_CHANCE 0.5
#define LEAD_OPACITY 0.3
#define BAND_OPACITY 0.16

/* In pixels. */
#define LINE_WIDTH 1.25
#define TURN_WIDTH 3

typedef struct
{
  HvCanvas *canvas;
  const HvScale *steps, *shares;
  const HvProspect *first, *end; /* those that have a chance so far */
} Lane;

static void
trace (const Lane *lane, const HvProspect *at, double share)
{
  cairo_line_to (lane->canvas->cr, hv_scale_position (lane->steps, at->step),
                 hv_scale_position (lane->shares, share));
}

static void
trace_chances (const Lane *lane)
{
  for (const HvProspect *at = lane->first; at < lane->end; at++)
    trace (lane, at, at->mean);
}

/* Between the curve and an even chance, in the colour of the side that is ahead. */
static void
fill_lead (const Lane *lane, HvSide side)
{
  cairo_t *cr = lane->canvas->cr;
  double even = hv_scale_position (lane->shares, EVEN_CHANCE);

  cairo_save (cr);
  cairo_rectangle (cr, lane->steps->from, even, lane->steps->to - lane->steps->from,
                   hv_scale_position (lane->shares, side == HV_ATTACKER) - even);
  cairo_clip (cr);
  trace (lane, lane->first, EVEN_CHANCE);
  trace_chances (lane);
  trace (lane, lane->end - 1, EVEN_CHANCE);
  hv_canvas_set_colour (lane->canvas,
                        hv_chart_colour_fade (lane->canvas->theme->sides[side], LEAD_OPACITY));
  cairo_fill (cr);
  cairo_restore (cr);
}

static void
fill_band (const Lane *lane)
{
  for (const HvProspect *at = lane->first; at < lane->end; at++)
    trace (lane, at, at->interval.high);
  for (const HvProspect *at = lane->end; at > lane->first; at--)
    trace (lane, at - 1, at[-1].interval.low);
  hv_canvas_set_colour (lane->canvas,
                        hv_chart_colour_fade (lane->canvas->theme->ink, BAND_OPACITY));
  cairo_fill (lane->canvas->cr);
}

static void
draw_turn (const Lane *lane, const HvSwing *swing)
{
  const HvProspect *from = &lane->first[swing->moment];

  trace (lane, from, from[0].mean);
  trace (lane, from + 1, from[1].mean);
  hv_canvas_outline (lane->canvas,
                     lane->canvas->theme->sides[swing->change > 0 ? HV_ATTACKER : HV_DEFENDER],
                     TURN_WIDTH);
}

void
hv_chance_lane_draw (const HvProspects *chances, HvCanvas *canvas, const HvScale *steps,
                     const HvScale *shares)
{
  Lane lane = { canvas, steps, shares, chances->prospects, chances->prospects };

  while (lane.end < lane.first + chances->moment_count && lane.end->runs > 0)
    lane.end++;
  hv_canvas_rule (
      canvas,
      (HvRect){ steps->from, hv_scale_position (shares, EVEN_CHANCE), steps->to - steps->from, 0 },
      canvas->theme->grid);
  if (lane.end == lane.first)
    return;
  fill_lead (&lane, HV_ATTACKER);
  fill_lead (&lane, HV_DEFENDER);
  fill_band (&lane);
  trace_chances (&lane);
  hv_canvas_outline (canvas, canvas->theme->ink, LINE_WIDTH);
  for (guint i = 0; i < chances->turn_count; i++)
    draw_turn (&lane, &chances->swings[i]);
}

char *
hv_chance_lane_describe (const HvProspects *chances, int32_t step)
{
  const HvProspect *nearest = chances->prospects;

  for (const HvProspect *at = nearest; at < chances->prospects + chances->moment_count; at++)
    if (ABS (at->step - step) < ABS (nearest->step - step))
      nearest = at;
  if (nearest->runs == 0)
    return NULL;

  g_autofree char *time = hv_word_step (nearest->step);
  g_autofree char *chance =
      hv_format_estimate ((HvQuantity){ .kind = HV_SCALE_SHARE }, nearest->mean, nearest->interval);

  return g_strdup_printf (_ ("Attacker’s chance at %s: %s"), time, chance);
}

HvTable *
hv_chance_lane_to_table (const HvProspects *chances)
{
  const HvQuantity share = { .kind = HV_SCALE_SHARE };
  const HvProspect *end = chances->prospects + chances->moment_count;
  HvTable *table = hv_table_new ();

  hv_table_add_figures (table, _ ("Time"), "time_s");
  hv_table_add_figures (table, _ ("Attacker’s chance"), "chance");
  hv_table_add_interval (table);
  for (const HvProspect *at = chances->prospects; at < end && at->runs > 0; at++)
    {
      HvTableCell cells[4] = {
        { .text = hv_word_step (at->step), .number = (double) at->step / HV_STEPS_PER_SECOND },
        hv_cell_of_value (share, at->mean),
      };

      hv_cells_of_interval (&cells[2], share, at->interval);
      hv_table_add_row (table, cells);
    }
  return table;
}
