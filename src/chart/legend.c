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
draw_patch (HvCanvas *canvas, const HvLegendEntry *entry, HvRect box)
{
  if (entry->swatch == HV_SWATCH_BAR)
    hv_tone_fill (canvas, entry->tone, box);
  else if (entry->swatch == HV_SWATCH_ZONE)
    hv_canvas_zone (canvas, box);
  else if (entry->swatch == HV_SWATCH_FRAME)
    hv_canvas_frame (canvas, box);
  else if (entry->swatch == HV_SWATCH_VEIL)
    {
      cairo_rectangle (canvas->cr, box.x + 1, box.y + 1, box.width - 2, box.height - 2);
      hv_tone_veil (canvas, entry->tone);
    }
  else
    for (int coat = 0; coat < (entry->swatch == HV_SWATCH_INNER_BAND ? 2 : 1); coat++)
      {
        cairo_rectangle (canvas->cr, box.x, box.y, box.width, box.height);
        hv_tone_band (canvas, entry->tone);
      }
}

static void
draw_swatch (HvCanvas *canvas, const HvLegendEntry *entry, double x, double middle)
{
  double width = round (hv_canvas_em (canvas, SWATCH_WIDTH));

  switch (entry->swatch)
    {
    case HV_SWATCH_NONE:
    case HV_SWATCH_STRUCK:
      break;
    case HV_SWATCH_EVENT:
      hv_canvas_diamond (canvas, x + width / 2, middle, entry->stroke.colour);
      break;
    case HV_SWATCH_MARKER:
      hv_tone_draw_marker (canvas, entry->tone, x + width / 2, middle, false);
      break;
    case HV_SWATCH_STROKE:
    case HV_SWATCH_LINE:
      cairo_move_to (canvas->cr, x, round (middle));
      cairo_rel_line_to (canvas->cr, width, 0);
      hv_canvas_stroke (canvas, entry->swatch == HV_SWATCH_LINE
                                    ? hv_tone_stroke (canvas, entry->tone)
                                    : entry->stroke);
      break;
    default:
      draw_patch (canvas, entry, (HvRect){ round (x), round (middle - width / 2), width, width });
    }
}

static double
swatch_room (const HvCanvas *canvas, const HvLegendEntry *entry)
{
  bool is_bare = entry->swatch == HV_SWATCH_NONE || entry->swatch == HV_SWATCH_STRUCK;

  return is_bare ? 0 : hv_canvas_em (canvas, SWATCH_ROOM);
}

static double
entry_width (HvCanvas *canvas, const HvLegendEntry *entry)
{
  return swatch_room (canvas, entry) + hv_canvas_measure (canvas, entry->label, plain).width;
}

static void
draw_entry (HvCanvas *canvas, const HvLegendEntry *entry, HvRect place, bool is_faint)
{
  double indent = swatch_room (canvas, entry);

  draw_swatch (canvas, entry, place.x, place.y + place.height / 2);
  if (place.width >= fmin (entry_width (canvas, entry), indent + hv_canvas_em (canvas, 1)))
    hv_canvas_text (canvas, place.x + indent, place.y, entry->label,
                    (HvTextStyle){ .max_width = place.width - indent,
                                   .is_faint = is_faint,
                                   .is_struck = entry->swatch == HV_SWATCH_STRUCK });
}

static double
flow_title (const HvLegend *legend, HvCanvas *canvas, HvRect bounds, bool draws)
{
  if (legend->title == NULL)
    return 0;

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
  if (legend->title == NULL && legend->entry_count == 0)
    return 0;

  double line = hv_canvas_measure (canvas, legend->title, bold).height;
  double gap = hv_canvas_em (canvas, ENTRY_GAP);
  double title_width = flow_title (legend, canvas, bounds, draws);
  double total = -gap;

  for (int i = 0; i < legend->entry_count; i++)
    total += gap + entry_width (canvas, &legend->entries[i]);

  bool shares_line = legend->entry_count == 0 || title_width + gap + total <= bounds.width;
  double x = shares_line ? bounds.width - total : 0;
  double y = shares_line || legend->title == NULL ? 0 : line;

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
        draw_entry (canvas, entry,
                    (HvRect){ bounds.x + x, bounds.y + y, bounds.width - x + 1, line }, true);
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
place_readout (const HvLegend *legend, HvCanvas *canvas, double x, double y, HvRect bounds)
{
  double padding = hv_canvas_em (canvas, READOUT_PADDING);
  HvExtent title = hv_canvas_measure (canvas, legend->title, bold);
  double width = title.width;
  double height =
      fmin (round (title.height * (1 + legend->entry_count) + 2 * padding), bounds.height - 1);

  for (int i = 0; i < legend->entry_count; i++)
    width = fmax (width, entry_width (canvas, &legend->entries[i])
                             + value_room (canvas, &legend->entries[i]));
  width = fmin (ceil (width + 2 * padding) + 1, bounds.width - 1);

  double wanted = x > bounds.x + bounds.width / 2 ? x - 2 * padding - width : x + 2 * padding;
  double left = CLAMP (wanted, bounds.x, bounds.x + bounds.width - 1 - width);
  double top = y - height / 2;

  /* With no room beside the point, it goes above or below. */
  if (x > left && x < left + width)
    top = y > bounds.y + bounds.height / 2 ? y - 2 * padding - height : y + 2 * padding;
  return (HvRect){ floor (left) + 0.5,
                   floor (CLAMP (top, bounds.y, bounds.y + bounds.height - 1 - height)) + 0.5,
                   width, height };
}

void
hv_legend_draw_readout (const HvLegend *legend, HvCanvas *canvas, double x, double y, HvRect bounds)
{
  HvRect box = place_readout (legend, canvas, x, y, bounds);
  double padding = hv_canvas_em (canvas, READOUT_PADDING);
  double line = hv_canvas_measure (canvas, legend->title, bold).height;
  double spare = box.height - line * (1 + legend->entry_count);
  HvRect row = { box.x + padding, box.y + CLAMP (spare / 2, 0, padding), box.width - 2 * padding,
                 line };

  hv_canvas_rounded_path (canvas, box, padding);
  hv_canvas_set_colour (canvas, hv_chart_colour_fade (canvas->theme->paper, 0.96));
  cairo_fill_preserve (canvas->cr);
  hv_canvas_outline (canvas, hv_chart_colour_fade (canvas->theme->ink, 0.25), 1);
  hv_canvas_text (canvas, row.x, row.y, legend->title,
                  (HvTextStyle){ .is_bold = true, .max_width = row.width });

  for (int i = 0; i < legend->entry_count && row.y + 2 * line <= box.y + box.height + 1; i++)
    {
      const HvLegendEntry *entry = &legend->entries[i];
      HvTextStyle value = { .across = 1,
                            .is_bold = true,
                            .max_width = row.width - swatch_room (canvas, entry) };

      row.y += line;
      draw_entry (canvas, entry,
                  (HvRect){ row.x, row.y, row.width - value_room (canvas, entry), line }, false);
      hv_canvas_text (canvas, row.x + row.width, row.y, entry->value, value);
    }
}

void
hv_readout_add (HvReadout *readout, HvSwatch swatch, HvTone tone, const char *label, char *value)
{
  if (readout->count < HV_MAX_READINGS)
    readout->entries[readout->count++] =
        (HvLegendEntry){ .label = label, .value = value, .swatch = swatch, .tone = tone };
  else
    g_free (value);
}

static void
clear_readout (HvReadout *readout)
{
  for (int i = 0; i < readout->count; i++)
    g_free ((char *) readout->entries[i].value);
  g_free (readout->title);
}

void
hv_readout_draw (HvReadout readout, HvCanvas *canvas, double x, double y, HvRect bounds)
{
  hv_legend_draw_readout (&(HvLegend){ readout.title, NULL, readout.entries, readout.count },
                          canvas, x, y, bounds);
  clear_readout (&readout);
}

char *
hv_readout_to_text (HvReadout readout)
{
  GString *text = g_string_new (readout.title);

  for (const HvLegendEntry *entry = readout.entries; entry < readout.entries + readout.count;
       entry++)
    {
      bool has_both = entry->label != NULL && entry->value != NULL;

      g_string_append_printf (text, "%s%s%s%s", text->len > 0 ? "; " : "",
                              entry->label != NULL ? entry->label : "", has_both ? ": " : "",
                              entry->value != NULL ? entry->value : "");
    }
  clear_readout (&readout);
  return g_string_free (text, FALSE);
}

void
hv_readout_draw_for_cell (HvReadout readout, HvCanvas *canvas, HvRect cell, HvRect bounds)
{
  double middle = cell.x + cell.width / 2;
  double aside = fmin (cell.width / 2, hv_canvas_em (canvas, 2));

  if (cell.width >= 2)
    hv_canvas_frame (canvas, cell);
  hv_readout_draw (readout, canvas,
                   middle + (middle > bounds.x + bounds.width / 2 ? -aside : aside),
                   cell.y + cell.height / 2, bounds);
}
