#include "chart/legend.h"

#include <math.h>

/* In ems. */
#define SWATCH_WIDTH 1.0
#define SWATCH_ROOM 1.35
#define ENTRY_GAP 0.9
#define READOUT_PADDING 0.55

static const HvTextStyle plain = { 0 };
static const HvTextStyle bold = { .is_bold = true };
static const HvTextStyle faint = { .is_faint = true };

static void
draw_swatch (HvCanvas *canvas, const HvLegendEntry *entry, double x, double middle)
{
  double width = hv_canvas_em (canvas, SWATCH_WIDTH);

  if (entry->is_mark)
    {
      hv_canvas_diamond (canvas, x + width / 2, middle, entry->stroke.colour);
      return;
    }
  cairo_move_to (canvas->cr, x, round (middle));
  cairo_rel_line_to (canvas->cr, width, 0);
  hv_canvas_stroke (canvas, entry->stroke);
}

static double
entry_width (HvCanvas *canvas, const HvLegendEntry *entry)
{
  return hv_canvas_em (canvas, SWATCH_ROOM) + hv_canvas_measure (canvas, entry->label, plain).width;
}

static double
flow_title (const HvLegend *legend, HvCanvas *canvas, HvRect bounds, bool draws)
{
  HvTextStyle title = { .is_bold = true, .max_width = bounds.width };
  double width = hv_canvas_measure (canvas, legend->title, title).width;
  double indent = width + hv_canvas_em (canvas, 0.5);

  if (draws)
    hv_canvas_text (canvas, bounds.x, bounds.y, legend->title, title);
  if (legend->note == NULL)
    return width;

  double with_note = indent + hv_canvas_measure (canvas, legend->note, faint).width;

  if (with_note > bounds.width)
    return width;
  if (draws)
    hv_canvas_text (canvas, bounds.x + indent, bounds.y, legend->note, faint);
  return with_note;
}

/* The entries share the title's line if they all fit there, and otherwise start below it. */
static double
flow (const HvLegend *legend, HvCanvas *canvas, HvRect bounds, bool draws)
{
  double line = hv_canvas_measure (canvas, legend->title, bold).height;
  double gap = hv_canvas_em (canvas, ENTRY_GAP);
  double title_width = flow_title (legend, canvas, bounds, draws);
  double total = -gap;

  for (int i = 0; i < legend->entry_count; i++)
    total += gap + entry_width (canvas, &legend->entries[i]);

  bool shares_line = legend->entry_count == 0 || title_width + gap + total <= bounds.width;
  double x = shares_line ? bounds.width - total : 0;
  double y = shares_line ? 0 : line;

  for (int i = 0; i < legend->entry_count; i++)
    {
      const HvLegendEntry *entry = &legend->entries[i];
      double width = entry_width (canvas, entry);

      if (!shares_line && x > 0 && x + width > bounds.width)
        {
          x = 0;
          y += line;
        }
      if (draws)
        {
          draw_swatch (canvas, entry, bounds.x + x, bounds.y + y + line / 2);
          hv_canvas_text (canvas, bounds.x + x + hv_canvas_em (canvas, SWATCH_ROOM), bounds.y + y,
                          entry->label, faint);
        }
      x += width + gap;
    }
  return y + line;
}

double
hv_legend_measure (const HvLegend *legend, HvCanvas *canvas, double width)
{
  return flow (legend, canvas, (HvRect){ .width = width }, false);
}

double
hv_legend_draw (const HvLegend *legend, HvCanvas *canvas, HvRect bounds)
{
  return flow (legend, canvas, bounds, true);
}

static double
value_room (HvCanvas *canvas, const HvLegendEntry *entry)
{
  if (entry->value == NULL)
    return 0;
  return hv_canvas_em (canvas, ENTRY_GAP) + hv_canvas_measure (canvas, entry->value, bold).width;
}

static HvRect
place_readout (const HvLegend *legend, HvCanvas *canvas, double x, HvRect bounds)
{
  double padding = hv_canvas_em (canvas, READOUT_PADDING);
  HvExtent title = hv_canvas_measure (canvas, legend->title, bold);
  double width = title.width;
  double height = title.height * (1 + legend->entry_count) + 2 * padding;

  for (int i = 0; i < legend->entry_count; i++)
    width = fmax (width, entry_width (canvas, &legend->entries[i])
                             + value_room (canvas, &legend->entries[i]));
  width = fmin (ceil (width + 2 * padding) + 1, bounds.width - 1);

  double left = x > bounds.x + bounds.width / 2 ? x - 2 * padding - width : x + 2 * padding;

  return (HvRect){ floor (CLAMP (left, bounds.x, bounds.x + bounds.width - 1 - width)) + 0.5,
                   floor (bounds.y + fmax (0, bounds.height - height) / 2) + 0.5, width,
                   round (height) };
}

void
hv_legend_draw_readout (const HvLegend *legend, HvCanvas *canvas, double x, HvRect bounds)
{
  HvRect box = place_readout (legend, canvas, x, bounds);
  double padding = hv_canvas_em (canvas, READOUT_PADDING);
  double swatch = hv_canvas_em (canvas, SWATCH_ROOM);
  double left = box.x + padding, right = box.x + box.width - padding;

  hv_canvas_rounded_path (canvas, box, padding);
  hv_canvas_set_colour (canvas, hv_chart_colour_fade (canvas->theme->paper, 0.96));
  cairo_fill_preserve (canvas->cr);
  hv_canvas_set_colour (canvas, hv_chart_colour_fade (canvas->theme->ink, 0.25));
  cairo_set_line_width (canvas->cr, 1);
  cairo_stroke (canvas->cr);

  double line = hv_canvas_text (canvas, left, box.y + padding, legend->title, bold).height;

  for (int i = 0; i < legend->entry_count; i++)
    {
      const HvLegendEntry *entry = &legend->entries[i];
      double y = box.y + padding + line * (i + 1);
      HvTextStyle label = { .max_width =
                                fmax (1, right - left - swatch - value_room (canvas, entry)) };

      draw_swatch (canvas, entry, left, y + line / 2);
      hv_canvas_text (canvas, left + swatch, y, entry->label, label);
      if (entry->value != NULL)
        hv_canvas_text (canvas, right, y, entry->value,
                        (HvTextStyle){ .across = 1, .is_bold = true });
    }
}
