/* Putting an x-y chart together. */
#include "chart/xy-private.h"

static HvXyChart *
as_xy (HvChart *chart)
{
  g_assert (chart->klass == &hv_xy_chart_class);
  return (HvXyChart *) chart;
}

static const char *
keep (HvXyChart *self, const char *text)
{
  return text != NULL ? g_string_chunk_insert_const (self->words, text) : NULL;
}

HvChart *
hv_xy_chart_new (HvQuantity x, HvQuantity y)
{
  HvXyChart *self = hv_chart_new (&hv_xy_chart_class);

  self->x = hv_quantity_copy (x);
  self->y = hv_quantity_copy (y);
  self->ranges[HV_X_AXIS] = self->ranges[HV_Y_AXIS] = HV_NO_RANGE;
  self->words = g_string_chunk_new (256);
  self->categories = g_ptr_array_new_with_free_func (g_free);
  self->layers = g_array_new (FALSE, FALSE, sizeof (HvLayer));
  self->guides = g_array_new (FALSE, FALSE, sizeof (HvGuide));
  self->legend = g_array_new (FALSE, FALSE, sizeof (HvLegendEntry));
  self->points = g_array_new (FALSE, FALSE, sizeof (HvXy));
  self->intervals = g_array_new (FALSE, TRUE, sizeof (HvInterval));
  return &self->parent;
}

void
hv_xy_chart_add_category (HvChart *chart, const char *label)
{
  g_ptr_array_add (as_xy (chart)->categories, g_strdup (label));
}

static bool
is_band (HvSwatch swatch)
{
  return swatch == HV_SWATCH_BAND || swatch == HV_SWATCH_INNER_BAND || swatch == HV_SWATCH_ZONE;
}

/* Bands come last, and one that several layers share is listed once, in grey. */
static void
list_in_legend (HvXyChart *self, const char *label, HvSwatch swatch, HvTone tone)
{
  HvLegendEntry entry = { .label = label, .swatch = swatch, .tone = tone };
  guint place = 0;

  if (label == NULL)
    return;
  for (; place < self->legend->len; place++)
    {
      HvLegendEntry *other = &g_array_index (self->legend, HvLegendEntry, place);

      if (is_band (other->swatch) && !is_band (swatch))
        break;
      if (other->swatch == swatch && g_str_equal (other->label, label)
          && (is_band (swatch) || other->tone == tone))
        {
          other->tone = other->tone == tone ? tone : HV_TONE_PLAIN;
          return;
        }
    }
  g_array_insert_val (self->legend, place, entry);
}

void
hv_xy_chart_add_layer (HvChart *chart, HvXyLayer about)
{
  HvXyChart *self = as_xy (chart);
  HvLayer layer = { { keep (self, about.label), about.style, about.tone,
                      keep (self, about.outer_label), keep (self, about.inner_label) },
                    self->points->len,
                    self->points->len };
  bool is_line = hv_layer_is_line (&layer);

  g_array_append_val (self->layers, layer);
  list_in_legend (self, layer.about.label, is_line ? HV_SWATCH_LINE : HV_SWATCH_MARKER, about.tone);
  if (!is_line)
    return;
  list_in_legend (self, layer.about.inner_label, HV_SWATCH_INNER_BAND, about.tone);
  list_in_legend (self, layer.about.outer_label, HV_SWATCH_BAND, about.tone);
}

void
hv_xy_chart_add_point (HvChart *chart, HvXyPoint point)
{
  HvXyChart *self = as_xy (chart);
  HvXy at = { point.x, point.y };

  g_return_if_fail (self->layers->len > 0);

  if (hv_interval_is_given (point.outer) || hv_interval_is_given (point.inner))
    {
      g_array_set_size (self->intervals, 2 * self->points->len);
      g_array_append_val (self->intervals, point.outer);
      g_array_append_val (self->intervals, point.inner);
    }
  g_array_append_val (self->points, at);
  g_array_index (self->layers, HvLayer, self->layers->len - 1).end++;
  hv_range_widen (&self->ranges[HV_X_AXIS], point.x);
  hv_range_widen (&self->ranges[HV_Y_AXIS], point.y);
  if (self->y.low < self->y.high)
    return;
  hv_range_widen_by (&self->ranges[HV_Y_AXIS], point.outer);
  hv_range_widen_by (&self->ranges[HV_Y_AXIS], point.inner);
}

static void
add_guide (HvXyChart *self, HvGuide guide)
{
  if (isnan (guide.first) || isnan (guide.second))
    return;
  guide.label = keep (self, guide.label);
  g_array_append_val (self->guides, guide);
  hv_range_widen (&self->ranges[guide.axis], guide.first);
  hv_range_widen (&self->ranges[guide.kind == HV_GUIDE_MARKER ? HV_Y_AXIS : guide.axis],
                  guide.second);
}

void
hv_xy_chart_add_reference (HvChart *chart, HvXyAxis axis, double value, const char *label)
{
  add_guide (as_xy (chart), (HvGuide){ HV_GUIDE_REFERENCE, axis, value, value, label });
}

void
hv_xy_chart_add_zone (HvChart *chart, HvXyAxis axis, HvInterval zone, const char *label)
{
  add_guide (as_xy (chart), (HvGuide){ HV_GUIDE_ZONE, axis, zone.low, zone.high, NULL });
  list_in_legend (as_xy (chart), keep (as_xy (chart), label), HV_SWATCH_ZONE, HV_TONE_PLAIN);
}

void
hv_xy_chart_add_marker (HvChart *chart, double x, double y, const char *label)
{
  add_guide (as_xy (chart), (HvGuide){ HV_GUIDE_MARKER, HV_X_AXIS, x, y, label });
}
