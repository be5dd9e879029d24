#include "app/odds/army-view.h"

#include <glib/gi18n.h>

#include "app/model/object.h"
#include "app/odds/loss-order.h"
#include "app/odds/tactics.h"
#include "app/odds/technologies.h"
#include "app/odds/unit-list.h"
#include "app/odds/unit-row.h"
#include "app/results/parts.h"
#include "app/widgets/helpers.h"
#include "app/widgets/inner-buttons.h"
#include "chart/direction.h"
#include "formats/odds-words.h"

#define HV_TYPE_ODDS_ARMY_VIEW (hv_odds_army_view_get_type ())
G_DECLARE_FINAL_TYPE (HvOddsArmyView, hv_odds_army_view, HV, ODDS_ARMY_VIEW, HvOddsPart)

struct _HvOddsArmyView
{
  HvOddsPart parent_instance;

  GtkLabel *totals, *aside, *links;
  GtkWidget *lists[HV_ODDS_LIST_COUNT]; /* NULL for one that the side lacks */
};

G_DEFINE_FINAL_TYPE (HvOddsArmyView, hv_odds_army_view, HV_TYPE_ODDS_PART)

static void
show_totals (HvOddsArmyView *self)
{
  HvOddsTotals totals =
      hv_odds_totals (&hv_odds_part_get_setup (self)->rules, hv_odds_part_get_battle (self),
                      hv_odds_part_get_side (self));
  g_autofree char *units =
      g_strdup_printf (ngettext ("%d unit", "%d units", totals.units), totals.units);
  g_autofree char *value = g_strdup_printf (_ ("%d IPC"), totals.value);
  g_autofree char *pips =
      g_strdup_printf (ngettext ("%d pip", "%d pips", totals.pips), totals.pips);

  hv_label_printf (self->totals, "%s · %s · %s", units, value, pips);
}

static void
refresh (HvOddsPart *part)
{
  HvOddsArmyView *self = HV_ODDS_ARMY_VIEW (part);
  g_autofree char *aside =
      hv_odds_setup_describe_aside (hv_odds_part_get_setup (self), hv_odds_part_get_side (self));
  g_autofree char *notice =
      aside != NULL ? g_strdup_printf (_ ("Kept aside, and not in this battle: %s"), aside) : NULL;
  g_autofree char *shown = hv_text_keep_order (notice);

  show_totals (self);
  hv_label_show (self->aside, shown);
}

/* In a low window a list appears out of sight, so its name appears above the units. */
static void
show_links (HvOddsArmyView *self)
{
  g_autoptr (GString) markup = g_string_new (NULL);

  for (HvOddsList list = HV_ODDS_LIST_COUNT - 1; list > HV_ODDS_LIST_UNITS; list--)
    if (self->lists[list] != NULL && gtk_widget_get_visible (self->lists[list]))
      hv_odds_list_append (
          markup, g_markup_printf_escaped ("<a href='%u'>%s</a>", list, hv_odds_list_title (list)));
  gtk_label_set_markup (self->links, markup->str);
}

static gboolean
follow_link (HvOddsArmyView *self, const char *list)
{
  gtk_widget_grab_focus (self->lists[g_ascii_digit_value (*list)]);
  return TRUE;
}

static void
add_heading (HvOddsArmyView *self, GtkWidget *card)
{
  GtkWidget *line = hv_box_add_box (card, GTK_ORIENTATION_HORIZONTAL, 0);

  self->links = hv_box_add_paragraph (line, "links");
  gtk_widget_set_hexpand (GTK_WIDGET (self->links), TRUE);
  hv_watch (self->links, "activate-link", follow_link, self);
  gtk_box_append (GTK_BOX (line), hv_odds_unit_heading_new ());
}

static void
add_list (HvOddsArmyView *self, GtkWidget *box, HvOddsList list)
{
  self->lists[list] = hv_odds_unit_list_new (hv_odds_part_get_calculator (self),
                                             hv_odds_part_get_side (self), list);
  hv_watch (self->lists[list], "notify::visible", show_links, self);
  gtk_box_append (GTK_BOX (box), self->lists[list]);
}

static void
add_main_card (HvOddsArmyView *self, HvOddsCalculator *calculator, HvOddsSide side)
{
  GtkWidget *card = hv_box_add_box (self, GTK_ORIENTATION_VERTICAL, 0);
  GtkWidget *title = hv_box_add_box (card, GTK_ORIENTATION_HORIZONTAL, 6);
  GtkWidget *choices = hv_box_add_box (card, GTK_ORIENTATION_HORIZONTAL, 6);

  gtk_widget_set_css_classes (card, (const char *[]){ "card", "army", NULL });
  gtk_widget_add_css_class (title, "list-title");
  gtk_widget_add_css_class (choices, "choices");
  g_object_set (hv_box_add_line (title, "side"), "label", _ (hv_odds_side_names[side].label),
                "hexpand", TRUE, NULL);
  self->totals = hv_box_add_line (title, "totals numeric");
  gtk_widget_set_tooltip_text (GTK_WIDGET (self->totals),
                               _ ("IPC is what the units cost. Pips are the sum of the values "
                                  "that they fire at; six pips make one hit in an average round."));
  gtk_box_append (GTK_BOX (choices), hv_odds_loss_order_new (calculator, side));
  gtk_box_append (GTK_BOX (choices), hv_odds_technologies_new (calculator, side));
  self->aside = hv_box_add_paragraph (card, "aside");
  add_heading (self, card);
  add_list (self, card, HV_ODDS_LIST_UNITS);
}

GtkWidget *
hv_odds_army_view_new (HvOddsCalculator *calculator, HvOddsSide side)
{
  HvOddsArmyView *self = hv_odds_part_new (HV_TYPE_ODDS_ARMY_VIEW, calculator, side);
  HvOddsBattle any = { 0 };

  gtk_widget_add_css_class (GTK_WIDGET (self), side == HV_ODDS_ATTACKER ? "attacker" : "defender");
  add_main_card (self, calculator, side);
  for (HvOddsList list = HV_ODDS_LIST_COUNT - 1; list > HV_ODDS_LIST_UNITS; list--)
    if (hv_odds_list (&any, side, list) != NULL)
      add_list (self, GTK_WIDGET (self), list);
  gtk_box_append (GTK_BOX (self), hv_odds_tactics_new (calculator, side));
  show_links (self);
  hv_odds_part_refresh (self);
  hv_name_inner_buttons (GTK_WIDGET (self));
  return GTK_WIDGET (self);
}

static gboolean
grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (HV_ODDS_ARMY_VIEW (widget)->lists[HV_ODDS_LIST_UNITS]);
}

static void
hv_odds_army_view_class_init (HvOddsArmyViewClass *klass)
{
  GTK_WIDGET_CLASS (klass)->grab_focus = grab_focus;
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "oddsarmy");
  HV_ODDS_PART_CLASS (klass)->refresh = refresh;
}

static void
hv_odds_army_view_init (G_GNUC_UNUSED HvOddsArmyView *self)
{
}
