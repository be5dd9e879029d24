#include "config.h"

#include "report/wording.h"

#include "formats/run-row.h"

#include <glib/gi18n-lib.h>
#include <math.h>

static const char *
name_side (int side)
{
  return side == HV_ATTACKER ? _ ("attacker") : _ ("defender");
}

static char *
label_metric (const HvMetricInfo *info)
{
  /* Translators: a count of losses, as in "Tanks lost". */
  return g_strdup_printf (info->unit_type != HV_NONE ? _ ("%s lost") : "%s", _ (info->label));
}

static char *
word_column (int column, gboolean has_unit)
{
  if (column == HV_COLUMN_RUN)
    return g_strdup (C_ ("column", "Run"));
  if (column == HV_COLUMN_SEED)
    return g_strdup (_ ("Seed"));

  HvMetricInfo info = hv_metric_info (column);
  const char *unit = has_unit && *info.unit != '\0' ? _ (info.unit) : NULL;
  const char *side = name_side (info.side);
  g_autofree char *label = label_metric (&info);

  if (info.side != HV_NONE && unit != NULL)
    return g_strdup_printf ("%s (%s, %s)", label, side, unit);
  if (info.side != HV_NONE || unit != NULL)
    return g_strdup_printf ("%s (%s)", label, unit != NULL ? unit : side);
  return g_steal_pointer (&label);
}

char *
hv_word_column (int column)
{
  return word_column (column, FALSE);
}

char *
hv_word_column_with_unit (int column)
{
  return word_column (column, TRUE);
}

HvQuantity
hv_metric_quantity (int metric, double size)
{
  const HvMetricInfo info = hv_metric_info (metric);

  /* A mean count is often below 1, and a large figure has no use for decimals. */
  int decimals = size >= 1000 ? 0 : info.kind == HV_METRIC_KIND_WHOLE && size < 10 ? 2 : 1;

  if (metric == HV_METRIC_winner)
    return (HvQuantity){ .kind = HV_SCALE_SHARE };
  return (HvQuantity){ .unit = *info.unit != '\0' ? _ (info.unit) : NULL, .decimals = decimals };
}

HvQuantity
hv_metric_axis (int metric)
{
  const HvMetricInfo info = hv_metric_info (metric);
  g_autofree char *label = label_metric (&info);
  g_autofree char *with_side = g_strdup_printf ("%s, %s", label, name_side (info.side));

  return hv_quantity_copy ((HvQuantity){ .title = metric == HV_METRIC_winner
                                                      ? _ ("Attacker won (1) or not (0)")
                                                  : info.side != HV_NONE ? with_side
                                                                         : label,
                                         .unit = hv_metric_quantity (metric, 0).unit,
                                         .decimals = info.kind == HV_METRIC_KIND_DECIMAL ? 1 : 0 });
}

static HvQuantity
quantity_for (int metric, double size, gboolean has_unit)
{
  HvQuantity quantity = hv_metric_quantity (metric, fabs (size));

  quantity.unit = has_unit ? quantity.unit : NULL;
  return quantity;
}

char *
hv_word_raw (int column, int64_t raw, gboolean has_unit)
{
  char hash[HV_HASH_TEXT_SIZE];

  if (column == HV_METRIC_hash)
    return g_strdup (hv_hash_format ((uint64_t) raw, hash));
  if (raw == HV_NEVER)
    return g_strdup (_ ("never"));
  if (column == HV_COLUMN_RUN || column == HV_COLUMN_SEED)
    return g_strdup_printf ("%" G_GINT64_FORMAT, raw);
  if (column == HV_METRIC_winner)
    return g_strdup (hv_word_side ((int) raw));
  if (hv_metric_kind (column) == HV_METRIC_KIND_CHOICE)
    return g_strdup (_ (hv_metric_info (column).choices[raw].label));

  const char *unit = quantity_for (column, 0, has_unit).unit;

  if (hv_metric_kind (column) == HV_METRIC_KIND_DECIMAL)
    return hv_format_quantity ((double) raw / HV_MILLI, 1, unit);
  return hv_format_quantity ((double) raw, 0, unit);
}

char *
hv_word_value (int metric, double value, gboolean has_unit)
{
  return hv_format_value (quantity_for (metric, value, has_unit), isfinite (value) ? value : NAN);
}

char *
hv_word_interval (int metric, HvInterval interval, gboolean has_unit)
{
  double size = MIN (fabs (interval.low), fabs (interval.high));

  return hv_format_interval (quantity_for (metric, size, has_unit),
                             isfinite (size) ? interval : (HvInterval){ NAN, NAN });
}

char *
hv_word_count (gsize count)
{
  return hv_format_quantity ((double) count, 0, NULL);
}

char *
hv_word_count_of (gsize count, gsize total)
{
  g_autofree char *part = hv_word_count (count);
  g_autofree char *whole = hv_word_count (total);

  /* Translators: so many of so many, as in "85 of 200". */
  return g_strdup_printf (C_ ("count", "%s of %s"), part, whole);
}

const char *
hv_word_side (int side)
{
  return side == HV_ATTACKER ? _ ("Attacker") : _ ("Defender");
}

char *
hv_word_mean_remark (int metric, const HvSpread *spread)
{
  g_autofree char *interval = hv_word_interval (metric, spread->interval, FALSE);

  if (spread->count > 1 && spread->least == spread->most && metric != HV_METRIC_winner)
    return g_strdup (_ ("The same in every run"));
  if (!isfinite (spread->interval.low))
    return g_strdup (_ ("Too few runs for an interval"));
  return g_strdup_printf (_ ("95%% interval %s"), interval);
}
