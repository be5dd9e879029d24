#include "config.h"

#include "cli/view-options.h"

#include "cli/parser.h"
#include "formats/words.h"
#include "report/filter-words.h"

#include <glib/gi18n.h>

/* A longer sign comes before any that it begins with. */
static const struct
{
  const char *sign;
  HvTest test;
} signs[] = {
  { "==", HV_TEST_IS },       { "!=", HV_TEST_IS_NOT }, { "<=", HV_TEST_AT_MOST },
  { ">=", HV_TEST_AT_LEAST }, { "=", HV_TEST_IS },      { "<", HV_TEST_BELOW },
  { ">", HV_TEST_ABOVE },
};

static gboolean
parse_column (const char *flag, const char *name, int *column, GError **error)
{
  g_autoptr (GPtrArray) known = g_ptr_array_new_null_terminated (HV_METRIC_COUNT, g_free, TRUE);

  *column = hv_words_match (name, "run")    ? HV_COLUMN_RUN
            : hv_words_match (name, "seed") ? HV_COLUMN_SEED
                                            : hv_find_metric (name);
  if (*column != HV_NONE)
    return TRUE;
  for (int metric = 0; metric < HV_METRIC_COUNT; metric++)
    {
      HvMetricInfo info = hv_metric_info (metric);

      g_ptr_array_add (known, g_strdup (info.key));
    }

  g_autofree char *shown = hv_word_excerpt (name);

  return hv_refuse_usage (error, _ ("%s: there is no column “%s”; did you mean %s?"), flag, shown,
                          hv_word_nearest (name, (const char *const *) known->pdata));
}

static gboolean
parse_condition (const char *text, HvCondition *condition, GError **error)
{
  const char *sign = text + strcspn (text, "=!<>");
  g_autofree char *name = g_strstrip (g_strndup (text, (gsize) (sign - text)));
  g_autofree char *shown = hv_word_excerpt (text);
  gsize i = 0;

  while (i < G_N_ELEMENTS (signs) && !g_str_has_prefix (sign, signs[i].sign))
    i++;
  if (i == G_N_ELEMENTS (signs))
    return hv_refuse_usage (
        error,
        _ ("--filter is “%s”; it must be like 'duration_s>=300', in quotes, with one of "
           "= != < <= > >="),
        shown);
  condition->test = signs[i].test;
  if (!parse_column ("--filter", name, &condition->column, error)
      || !hv_column_parse (condition->column, sign + strlen (signs[i].sign), &condition->raw,
                           error))
    return FALSE;
  if (condition->test > HV_TEST_IS_NOT
      && (!hv_column_is_ordered (condition->column) || condition->raw == HV_NEVER))
    return hv_refuse_usage (error, _ ("--filter is “%s”; that value has no order, so use = or !="),
                            shown);
  return TRUE;
}

gboolean
hv_view_parse (HvStudyView *view, const char *metric, char **filters, GError **error)
{
  *view = HV_DEFAULT_STUDY_VIEW;
  if (metric != NULL && !parse_column ("--metric", metric, &view->metric, error))
    return FALSE;
  if (metric != NULL && (view->metric < 0 || !hv_metric_has_mean (view->metric)))
    return hv_refuse_usage (
        error, _ ("--metric is %s, which is not a quantity and cannot be charted"), metric);
  if (filters != NULL && g_strv_length (filters) > HV_MAX_CONDITIONS)
    return hv_refuse_usage (error, _ ("--filter can be given at most %d times"), HV_MAX_CONDITIONS);
  for (char **text = filters; text != NULL && *text != NULL; text++)
    if (!parse_condition (*text, &view->filter.conditions[view->filter.count++], error))
      return FALSE;
  return TRUE;
}
