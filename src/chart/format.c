#include "chart/format.h"

#include <glib/gi18n.h>
#include <math.h>

#define MINUS "\u2212"
#define NO_VALUE "\u2013"
#define LEAST_SHARE 0.001

static char *
format_size (HvScaleKind kind, double size, int decimals)
{
  if (isinf (size))
    return g_strdup ("\u221e");
  return kind == HV_SCALE_SECONDS ? hv_format_seconds (round (size))
                                  : g_strdup_printf ("%'.*f", decimals, size);
}

/* What rounds to zero has no sign. */
static char *
format_figure (HvScaleKind kind, double value, int decimals, bool is_signed)
{
  if (isnan (value))
    return g_strdup (NO_VALUE);

  g_autofree char *size = format_size (kind, fabs (value), decimals);
  bool is_zero = isfinite (value) && strpbrk (size, "123456789") == NULL;

  return g_strconcat (is_zero ? "" : value < 0 ? MINUS : is_signed ? "+" : "", size, NULL);
}

static char *
add_unit (const char *figure, const char *unit)
{
  if (unit == NULL || *unit == '\0')
    return g_strdup (figure);
  if (g_str_equal (unit, "%"))
    /* Translators: a percentage. */
    return g_strdup_printf (C_ ("percentage", "%s%%"), figure);
  return g_strconcat (figure, "\u00a0", unit, NULL);
}

char *
hv_format_number (double value, int decimals)
{
  return format_figure (HV_SCALE_NUMBER, value, decimals, false);
}

char *
hv_format_quantity (double value, int decimals, const char *unit)
{
  g_autofree char *figure = hv_format_number (value, decimals);

  return add_unit (figure, isnan (value) ? NULL : unit);
}

char *
hv_format_share (double share)
{
  bool is_rare = share > 0 && share < LEAST_SHARE;

  if (!is_rare && !(share < 1 && share > 1 - LEAST_SHARE))
    return hv_format_quantity (100 * share, share == 0 || share == 1 ? 0 : 1, "%");

  g_autofree char *limit =
      hv_format_quantity (100 * (is_rare ? LEAST_SHARE : 1 - LEAST_SHARE), 1, "%");

  return g_strconcat (is_rare ? "<\u00a0" : ">\u00a0", limit, NULL);
}

static char *
format_without_unit (HvQuantity quantity, double value)
{
  if (quantity.kind == HV_SCALE_SHARE)
    return hv_format_share (value);
  if (quantity.kind == HV_SCALE_POINTS)
    return format_figure (quantity.kind, 100 * value, 1, true);
  return format_figure (quantity.kind, value, quantity.decimals, quantity.is_signed);
}

static const char *
unit_of (HvQuantity quantity)
{
  if (quantity.kind == HV_SCALE_POINTS)
    /* Translators: the unit of a difference of percentages, as in "+3.2 points". */
    return C_ ("percentage points", "points");
  return quantity.kind == HV_SCALE_NUMBER ? quantity.unit : NULL;
}

char *
hv_format_value (HvQuantity quantity, double value)
{
  g_autofree char *figure = format_without_unit (quantity, value);

  return add_unit (figure, isnan (value) ? NULL : unit_of (quantity));
}

char *
hv_format_points (double difference)
{
  return hv_format_value ((HvQuantity){ .kind = HV_SCALE_POINTS }, difference);
}

static char *
format_ends (HvQuantity quantity, HvInterval interval, const char *unit)
{
  if (isnan (interval.low) || isnan (interval.high))
    return g_strdup (NO_VALUE);
  if (isinf (interval.low) && isinf (interval.high))
    return g_strdup (C_ ("interval", "unbounded"));

  g_autofree char *low = format_without_unit (quantity, interval.low);
  g_autofree char *high = format_without_unit (quantity, interval.high);
  g_autofree char *from = add_unit (low, g_strcmp0 (unit_of (quantity), "%") == 0 ? unit : NULL);
  g_autofree char *to = add_unit (high, unit);

  /* Translators: the two ends of an interval. */
  return g_strdup_printf (C_ ("interval", "%s to %s"), from, to);
}

char *
hv_format_interval (HvQuantity quantity, HvInterval interval)
{
  return format_ends (quantity, interval, unit_of (quantity));
}

char *
hv_format_share_interval (HvInterval interval)
{
  return hv_format_interval ((HvQuantity){ .kind = HV_SCALE_SHARE }, interval);
}

char *
hv_format_estimate (HvQuantity quantity, double value, HvInterval interval)
{
  if (!hv_interval_is_given (interval))
    return hv_format_value (quantity, value);

  g_autofree char *middle = hv_format_value (quantity, value);
  g_autofree char *ends = format_ends (quantity, interval, NULL);

  return g_strdup_printf ("%s (%s)", middle, ends);
}

char *
hv_format_axis_title (HvQuantity quantity)
{
  const char *unit = quantity.kind == HV_SCALE_SECONDS ? _ ("min:s") : unit_of (quantity);

  if (quantity.title == NULL || unit == NULL || *unit == '\0')
    return g_strdup (quantity.title);
  return g_strdup_printf ("%s (%s)", quantity.title, unit);
}

char *
hv_scale_format (HvScaleKind kind, double value, int decimals)
{
  if (kind == HV_SCALE_SHARE)
    return hv_format_quantity (100 * value, MAX (decimals - 2, 0), "%");
  if (kind == HV_SCALE_POINTS)
    return format_figure (kind, 100 * value, MAX (decimals - 2, 0), true);
  return kind == HV_SCALE_SECONDS && value >= 0 ? hv_format_seconds (value)
                                                : format_figure (kind, value, decimals, false);
}

HvQuantity
hv_quantity_copy (HvQuantity quantity)
{
  quantity.title = g_strdup (quantity.title);
  quantity.unit = g_strdup (quantity.unit);
  return quantity;
}

void
hv_quantity_clear (HvQuantity *quantity)
{
  g_free ((char *) quantity->title);
  g_free ((char *) quantity->unit);
}
