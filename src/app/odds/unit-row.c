#include "app/odds/unit-row.h"

#include <glib/gi18n.h>

#include "app/results/parts.h"
#include "app/widgets/helpers.h"
#include "formats/odds-words.h"

#define ICON_SIZE 24
#define NAME_CHARS 8

static const struct
{
  HvOddsStat stat;
  const char *title;
} columns[HV_ODDS_FIGURE_COUNT] = {
  { HV_ODDS_COST, N_ ("Cost") },
  /* Translators: short for Attack. */
  { HV_ODDS_ATTACK, N_ ("Att") },
  /* Translators: short for Defence. */
  { HV_ODDS_DEFENCE, N_ ("Def") },
};

GtkWidget *
hv_odds_unit_picture_new (const HvOddsUnit *unit)
{
  static const char *const stand_ins[] = { [HV_ODDS_LAND_UNIT] = "halden-unit-infantry-symbolic",
                                           [HV_ODDS_SEA_UNIT] = "halden-unit-destroyer-symbolic",
                                           [HV_ODDS_AIR_UNIT] = "halden-unit-fighter-symbolic" };
  g_autofree char *own =
      g_strdelimit (g_strdup_printf ("halden-unit-%s-symbolic", unit->key), "_", '-');
  gboolean has_own =
      gtk_icon_theme_has_icon (gtk_icon_theme_get_for_display (gdk_display_get_default ()), own);

  return g_object_new (GTK_TYPE_IMAGE, "icon-name", has_own ? own : stand_ins[unit->domain],
                       "pixel-size", ICON_SIZE, "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION,
                       NULL);
}

static GtkLabel *
add_figure (GtkWidget *box, const char *text)
{
  GtkWidget *label = gtk_label_new (text);

  gtk_widget_add_css_class (label, "figure");
  gtk_box_append (GTK_BOX (box), label);
  return GTK_LABEL (label);
}

HvOddsUnitRow
hv_odds_unit_row_new (const HvOddsRuleset *rules, int type, const char *field, gboolean has_figures)
{
  HvOddsUnitRow row = { .box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0),
                        .count = hv_odds_count_new (field) };

  row.line = hv_box_add_box (row.box, GTK_ORIENTATION_HORIZONTAL, 0);
  gtk_widget_add_css_class (row.line, "unit");
  gtk_box_append (GTK_BOX (row.line), hv_odds_unit_picture_new (&rules->units[type]));
  row.name = hv_box_add_line (row.line, "name");
  g_object_set (row.name, "label", hv_odds_unit_name (rules, type), "tooltip-text",
                hv_odds_unit_name (rules, type), "hexpand", TRUE, "width-chars", NAME_CHARS, NULL);
  for (int i = 0; has_figures && i < HV_ODDS_FIGURE_COUNT; i++)
    row.figures[i] = add_figure (row.line, NULL);
  gtk_box_append (GTK_BOX (row.line), GTK_WIDGET (row.count));
  row.fault = hv_box_add_paragraph (row.box, "fault error");
  hv_odds_unit_row_show_fault (&row);
  return row;
}

void
hv_odds_unit_row_show_fault (const HvOddsUnitRow *row)
{
  const char *fault = hv_number_field_get_fault (row->count);

  /* Translators: why a count is refused, and the count that stands meanwhile. */
  g_autofree char *text = fault != NULL
                              ? g_strdup_printf (_ ("%s. The odds are still for %d."), fault,
                                                 hv_number_field_get_value (row->count))
                              : NULL;

  hv_label_show (row->fault, text);
}

GtkWidget *
hv_odds_unit_heading_new (void)
{
  GtkWidget *box = g_object_new (GTK_TYPE_BOX, "valign", GTK_ALIGN_END, NULL);

  gtk_widget_add_css_class (box, "unit-heading");
  for (int i = 0; i < HV_ODDS_FIGURE_COUNT; i++)
    gtk_widget_set_tooltip_text (GTK_WIDGET (add_figure (box, _ (columns[i].title))),
                                 hv_odds_stat_name (columns[i].stat));
  gtk_widget_add_css_class (GTK_WIDGET (add_figure (box, _ ("Count"))), "count");
  return box;
}

/* Every statistic that says something, on a line of its own. */
static char *
describe (const HvOddsRuleset *rules, uint32_t technologies, int type)
{
  GString *text = g_string_new (hv_odds_unit_name (rules, type));

  for (HvOddsStat stat = 0; stat < HV_ODDS_STAT_COUNT; stat++)
    {
      int32_t value = hv_odds_stat (rules, technologies, type, stat);

      if (stat > HV_ODDS_DEFENCE && value == hv_odds_stats[stat].fallback)
        continue;
      g_string_append_c (text, '\n');
      g_string_append_printf (text,
                              hv_odds_is_assumed (rules, technologies, type, stat)
                                  ? _ ("%s: %d (assumed)")
                                  : C_ ("statistic", "%s: %d"),
                              hv_odds_stat_name (stat), value);
    }
  return g_string_free (text, FALSE);
}

static gboolean
has_assumption (const HvOddsRuleset *rules, uint32_t technologies, int type, HvOddsStat first)
{
  for (HvOddsStat stat = first; stat < HV_ODDS_STAT_COUNT; stat++)
    if (hv_odds_is_assumed (rules, technologies, type, stat))
      return TRUE;
  return FALSE;
}

void
hv_odds_unit_row_show_figures (const HvOddsUnitRow *row, const HvOddsRuleset *rules,
                               uint32_t technologies, int type, HvOddsSide side)
{
  g_autofree char *description = describe (rules, technologies, type);
  HvOddsStat in_use = side == HV_ODDS_ATTACKER ? HV_ODDS_ATTACK : HV_ODDS_DEFENCE;

  gtk_widget_set_tooltip_text (GTK_WIDGET (row->name), description);
  hv_label_printf (row->name, "%s%s", hv_odds_unit_name (rules, type),
                   has_assumption (rules, technologies, type, HV_ODDS_HIT_POINTS) ? "*" : "");
  for (int i = 0; i < HV_ODDS_FIGURE_COUNT; i++)
    {
      HvOddsStat stat = columns[i].stat;
      int32_t value = hv_odds_stat (rules, technologies, type, stat);

      hv_label_printf (row->figures[i], "%d%s", value,
                       hv_odds_is_assumed (rules, technologies, type, stat) ? "*" : "");
      hv_widget_set_css_class (row->figures[i], "in-use", stat == in_use);
      hv_widget_set_css_class (row->figures[i], "improved",
                               value != hv_odds_stat (rules, 0, type, stat));
    }
}

char *
hv_odds_list_assumed (const HvOddsRuleset *rules, uint32_t technologies, uint32_t types)
{
  GString *text = g_string_new (NULL);

  for (int type = 0; type < rules->type_count; type++)
    {
      g_autoptr (GString) values = g_string_new (NULL);

      for (HvOddsStat stat = 0; stat < HV_ODDS_STAT_COUNT && hv_odds_has (types, type); stat++)
        if (hv_odds_is_assumed (rules, technologies, type, stat))
          hv_odds_list_append (values,
                               g_strdup_printf ("%s %d", hv_odds_stat_name (stat),
                                                hv_odds_stat (rules, technologies, type, stat)));
      if (values->len > 0)
        g_string_append_printf (text, "%s%s: %s", text->len > 0 ? "\n" : "",
                                hv_odds_unit_name (rules, type), values->str);
    }
  return g_string_free (text, text->len == 0);
}
