#include "config.h"

#include "report/contrast-words.h"

#include "report/account-kind.h"
#include "report/changes.h"
#include "report/wording.h"

#include <glib/gi18n-lib.h>
#include <math.h>

#define MOST_DECIMALS 4
#define LONGEST_NAME 48

char *
hv_word_mean_of (int metric)
{
  return metric == HV_METRIC_winner ? g_strdup (_ ("Attacker wins")) : hv_word_column (metric);
}

static double
scale_of (int metric)
{
  return metric == HV_METRIC_winner ? 100 : 1;
}

static const char *
unit_of (int metric)
{
  const char *unit = hv_metric_info (metric).unit;

  if (metric == HV_METRIC_winner || g_str_equal (unit, "%"))
    return C_ ("percentage points", "points");
  return *unit != '\0' ? _ (unit) : NULL;
}

HvQuantity
hv_contrast_quantity (int metric)
{
  return (HvQuantity){ .kind = metric == HV_METRIC_winner ? HV_SCALE_POINTS : HV_SCALE_NUMBER,
                       .unit = unit_of (metric),
                       .decimals = hv_metric_kind (metric) == HV_METRIC_KIND_WHOLE ? 2 : 1,
                       .is_signed = true };
}

/* A contrast as it is written. */
typedef struct
{
  HvQuantity quantity;
  double difference;
  HvInterval interval;
} Figures;

static Figures
to_figures (const HvContrast *contrast)
{
  double scale = scale_of (contrast->metric);
  Figures figures = { hv_contrast_quantity (contrast->metric),
                      scale * contrast->difference,
                      { scale * contrast->interval.low, scale * contrast->interval.high } };
  double nearest = fmin (fabs (figures.interval.low), fabs (figures.interval.high));
  int *decimals = &figures.quantity.decimals;

  figures.quantity.kind = HV_SCALE_NUMBER;
  if (contrast->metric != HV_METRIC_winner)
    *decimals = hv_metric_quantity (contrast->metric, fmin (contrast->a, contrast->b)).decimals;
  while (nearest > 0 && nearest * pow (10, *decimals) <= 0.5 && *decimals < MOST_DECIMALS)
    ++*decimals;
  return figures;
}

static gboolean
has_interval (const HvContrast *contrast)
{
  return isfinite (contrast->difference) && isfinite (contrast->interval.low);
}

char *
hv_word_difference (const HvContrast *contrast)
{
  Figures figures = to_figures (contrast);

  return hv_format_value (figures.quantity, figures.difference);
}

char *
hv_word_difference_interval (const HvContrast *contrast)
{
  Figures figures = to_figures (contrast);

  if (!has_interval (contrast))
    return hv_format_number (NAN, 0);
  return hv_format_interval (figures.quantity, figures.interval);
}

char *
hv_word_difference_in_full (const HvContrast *contrast)
{
  Figures figures = to_figures (contrast);

  if (!has_interval (contrast))
    return hv_word_difference (contrast);
  return hv_format_estimate (figures.quantity, figures.difference, figures.interval);
}

char *
hv_word_margin (int metric, double margin)
{
  const char *unit = unit_of (metric);

  return g_strdup_printf ("%g%s%s", scale_of (metric) * margin, unit != NULL ? "\u00a0" : "",
                          unit != NULL ? unit : "");
}

HvTableCell
hv_cell_difference (const HvContrast *contrast)
{
  return (HvTableCell){ hv_word_difference (contrast), to_figures (contrast).difference,
                        contrast->is_different };
}

/* An interval of no width only means that the pairs have not yet varied. */
static HvTableCell
make_limit_cell (const HvContrast *contrast, gboolean is_high)
{
  Figures figures = to_figures (contrast);
  double limit = is_high ? figures.interval.high : figures.interval.low;

  if (!has_interval (contrast) || figures.interval.low == figures.interval.high)
    limit = NAN;
  figures.quantity.unit = NULL;
  return (HvTableCell){ hv_format_value (figures.quantity, limit), limit, FALSE };
}

HvTableCell
hv_cell_difference_low (const HvContrast *contrast)
{
  return make_limit_cell (contrast, FALSE);
}

HvTableCell
hv_cell_difference_high (const HvContrast *contrast)
{
  return make_limit_cell (contrast, TRUE);
}

char *
hv_word_shorten (const char *text, int most_letters)
{
  if (g_utf8_strlen (text, -1) <= most_letters)
    return g_strdup (text);

  g_autofree char *start = g_utf8_substring (text, 0, most_letters - 1);

  return g_strconcat (g_strchomp (start), "…", NULL);
}

char *
hv_word_scenario (HvScenario *scenario)
{
  g_autofree char *title = hv_changes_title (scenario);

  return g_str_equal (title, hv_account_name_scenario (scenario))
             ? hv_word_shorten (title, LONGEST_NAME)
             : g_steal_pointer (&title);
}

char *
hv_word_pairs (gsize count)
{
  g_autofree char *number = hv_word_count (count);

  return g_strdup_printf (ngettext ("%s pair", "%s pairs", count), number);
}
