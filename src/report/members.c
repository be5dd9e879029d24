#include "config.h"

#include "report/members.h"

#include "chart/bar-chart.h"
#include "report/parts.h"

#include <glib/gi18n-lib.h>

const char *
hv_member_name (guint member)
{
  return member == 0 ? C_ ("arm", "A") : C_ ("arm", "B");
}

char *
hv_member_label (const HvCohort *cohort, guint member, const char *label)
{
  if (!hv_cohort_is_paired (cohort))
    return g_strdup (label);
  return g_strdup_printf ("%s (%s)", label, hv_member_name (member));
}

void
hv_member_add_column (const HvCohort *cohort, guint member, HvTable *table, const char *title,
                      const char *key, const char *help)
{
  const char *prefix = !hv_cohort_is_paired (cohort) ? "" : member == 0 ? "a_" : "b_";
  g_autofree char *full_title = hv_member_label (cohort, member, title);
  g_autofree char *full_key = g_strconcat (prefix, key, NULL);

  hv_table_add_column (table, (HvColumn){ full_title, full_key, help, TRUE });
}

char *
hv_member_id (const HvCohort *cohort, guint member, guint side, const char *id)
{
  const char *suffix = !hv_cohort_is_paired (cohort) ? "" : member == 0 ? "-a" : "-b";

  return g_strconcat (hv_side_names[side].key, "-", id, suffix, NULL);
}

void
hv_member_say (const HvCohort *cohort, guint member, GString *paragraph, char *sentence)
{
  if (member > 0 && paragraph->len > 0)
    g_string_append_c (paragraph, '\n');
  if (hv_cohort_is_paired (cohort))
    /* Translators: an arm, A or B, and a sentence about it. */
    g_string_append_printf (paragraph, C_ ("arm", "%s: %s"), hv_member_name (member), sentence);
  else
    hv_paragraph_add (paragraph, "%s", sentence);
  g_free (sentence);
}

void
hv_member_add_series (const HvCohort *cohort, HvChart *chart, HvTone tone)
{
  if (!hv_cohort_is_paired (cohort))
    hv_bar_chart_add_series (chart, NULL, tone);
  else
    for (guint member = 0; member < cohort->member_count; member++)
      hv_bar_chart_add_series (chart, hv_member_name (member), hv_tone_of_arm (member));
}

const char *
hv_group_name (const HvCohort *cohort, guint group)
{
  if (hv_cohort_is_paired (cohort))
    return hv_member_name (group);
  return group == HV_ATTACKER ? _ ("Attacker won") : _ ("Defender won");
}

HvTone
hv_group_tone (const HvCohort *cohort, guint group)
{
  return hv_cohort_is_paired (cohort) ? hv_tone_of_arm (group) : hv_tone_of_side ((int) group);
}

HvXyLayer
hv_group_layer (const HvCohort *cohort, guint group, HvXyStyle style)
{
  return (HvXyLayer){ .label = hv_group_name (cohort, group),
                      .style = style,
                      .tone = hv_group_tone (cohort, group) };
}
