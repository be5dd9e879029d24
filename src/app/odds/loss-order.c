#include "app/odds/loss-order.h"

#include <glib/gi18n.h>

#include "app/model/object.h"
#include "app/results/parts.h"
#include "app/widgets/helpers.h"
#include "formats/odds-words.h"

#define NOTE_CHARS 36

#define HV_TYPE_ODDS_LOSS_ORDER (hv_odds_loss_order_get_type ())
G_DECLARE_FINAL_TYPE (HvOddsLossOrder, hv_odds_loss_order, HV, ODDS_LOSS_ORDER, HvOddsPart)

struct _HvOddsLossOrder
{
  HvOddsPart parent_instance;

  GtkMenuButton *button;
  GtkCheckButton *automatic, *own;
  GtkLabel *note;
  GtkListBox *list; /* a row for each place, so that rows stay and their names move */
  GtkLabel *names[HV_ODDS_MAX_TYPES];
  GtkWidget *earlier[HV_ODDS_MAX_TYPES], *later[HV_ODDS_MAX_TYPES];
  HvOddsOrder shown;
};

G_DEFINE_FINAL_TYPE (HvOddsLossOrder, hv_odds_loss_order, HV_TYPE_ODDS_PART)

/* NULL unless it is that of the battle as it stands. */
static const HvOddsSideResult *
find_result (HvOddsLossOrder *self)
{
  HvOddsReckoner *reckoner = hv_odds_calculator_get_reckoner (hv_odds_part_get_calculator (self));

  if (hv_odds_reckoner_get_state (reckoner) != HV_RECKONER_DONE)
    return NULL;
  return &hv_odds_answer_get_result (hv_odds_reckoner_get_answer (reckoner))
              ->sides[hv_odds_part_get_side (self)];
}

static void
move (HvOddsLossOrder *self, int from, int to)
{
  HvOddsSetup setup = *hv_odds_part_get_setup (self);
  HvOddsOrder order = self->shown;

  if (MIN (from, to) < 0 || MAX (from, to) >= order.count)
    return;
  for (int step = to > from ? 1 : -1, at = from; at != to; at += step)
    order.types[at] = order.types[at + step];
  order.types[to] = self->shown.types[from];
  gtk_widget_grab_focus (GTK_WIDGET (gtk_list_box_get_row_at_index (self->list, to)));
  hv_odds_setup_set_order (&setup, hv_odds_part_get_side (self), &order);
  hv_odds_part_edit (self, &setup, NULL);
}

static int
place_of (GtkWidget *inside)
{
  GtkWidget *row = inside != NULL ? gtk_widget_get_ancestor (inside, GTK_TYPE_LIST_BOX_ROW) : NULL;

  return row != NULL ? gtk_list_box_row_get_index (GTK_LIST_BOX_ROW (row)) : HV_ODDS_NONE;
}

static void
on_arrow_clicked (HvOddsLossOrder *self, GtkWidget *button)
{
  int place = place_of (button);

  move (self, place, button == self->earlier[place] ? place - 1 : place + 1);
}

HV_WIDGET_ACTION (on_move)
{
  HvOddsLossOrder *self = HV_ODDS_LOSS_ORDER (widget);
  int place = place_of (gtk_widget_get_focus_child (GTK_WIDGET (self->list)));

  move (self, place, g_str_equal (action, "order.earlier") ? place - 1 : place + 1);
}

static gboolean
on_drop (HvOddsLossOrder *self, const GValue *value, G_GNUC_UNUSED double x, double y)
{
  GtkListBoxRow *row = gtk_list_box_get_row_at_y (self->list, (int) y);

  move (self, g_value_get_int (value), place_of (GTK_WIDGET (row)));
  return row != NULL;
}

static void
on_own_toggled (HvOddsLossOrder *self)
{
  HvOddsSetup setup = *hv_odds_part_get_setup (self);
  HvOddsSide side = hv_odds_part_get_side (self);

  if (setup.entered.armies[side].order.count == 0)
    hv_odds_setup_set_order (&setup, side, &self->shown);
  setup.entered.armies[side].has_own_order = gtk_check_button_get_active (self->own);
  hv_odds_part_edit (self, &setup, NULL);
}

static void
add_place (HvOddsLossOrder *self, int place)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 3);
  g_autoptr (GdkContentProvider) content = gdk_content_provider_new_typed (G_TYPE_INT, place);

  hv_label_printf (hv_box_add_line (box, "place dim-label numeric"), "%d", place + 1);
  self->names[place] = hv_box_add_line (box, "name");
  gtk_widget_set_hexpand (GTK_WIDGET (self->names[place]), TRUE);
  self->earlier[place] = hv_box_add_icon_button (box, "go-up-symbolic", _ ("Lose Earlier"));
  self->later[place] = hv_box_add_icon_button (box, "go-down-symbolic", _ ("Lose Later"));
  hv_watch (self->earlier[place], "clicked", on_arrow_clicked, self);
  hv_watch (self->later[place], "clicked", on_arrow_clicked, self);
  gtk_widget_add_controller (box, g_object_new (GTK_TYPE_DRAG_SOURCE, "content", content, "actions",
                                                GDK_ACTION_MOVE, NULL));
  gtk_list_box_append (self->list, box);
}

static void
show_places (HvOddsLossOrder *self, const HvOddsRuleset *rules)
{
  for (int place = 0; place < rules->type_count; place++)
    {
      if (place < self->shown.count && self->names[place] == NULL)
        add_place (self, place);
      if (self->names[place] == NULL)
        break;

      GtkWidget *row = GTK_WIDGET (gtk_list_box_get_row_at_index (self->list, place));
      const char *name = hv_odds_unit_name (rules, self->shown.types[place]);

      gtk_widget_set_visible (row, place < self->shown.count);
      hv_label_printf (self->names[place], "%s", name);
      hv_widget_set_accessible_name (row, name);
      gtk_widget_set_sensitive (self->earlier[place], place > 0);
      gtk_widget_set_sensitive (self->later[place], place + 1 < self->shown.count);
    }
}

static const char *
explain (const HvOddsArmy *army, const HvOddsSideResult *result)
{
  if (army->has_own_order)
    return _ ("The first is lost first. Drag a unit, or press Alt+Up or Alt+Down.");
  if (result == NULL)
    return _ ("Casualties are chosen for the best chance of winning.");
  if (result->policy == HV_ODDS_HEURISTIC)
    return _ ("This battle is too large for optimal casualties. It uses this order, the best that "
              "a short search found.");
  return _ ("Each casualty is the best for its position, so no one order describes them. Move a "
            "unit to use an order of your own.");
}

static void
refresh (HvOddsPart *part)
{
  HvOddsLossOrder *self = HV_ODDS_LOSS_ORDER (part);
  const HvOddsSetup *setup = hv_odds_part_get_setup (self);
  HvOddsSide side = hv_odds_part_get_side (self);
  const HvOddsArmy *army = &setup->entered.armies[side];
  const HvOddsSideResult *result = find_result (self);
  gboolean is_heuristic = result != NULL && result->policy == HV_ODDS_HEURISTIC;

  self->shown = hv_odds_setup_sort_present (
      setup, side, army->has_own_order || result == NULL ? &army->order : &result->order);
  show_places (self, &setup->rules);
  gtk_check_button_set_active (army->has_own_order ? self->own : self->automatic, TRUE);
  hv_label_show (self->note, explain (army, result));
  hv_widget_set_css_class (self->button, "chosen", army->has_own_order);
  gtk_menu_button_set_label (self->button, army->has_own_order ? _ ("Own Losses")
                                           : is_heuristic      ? _ ("Heuristic Losses")
                                                               : _ ("Automatic Losses"));
}

static GtkWidget *
build_form (HvOddsLossOrder *self)
{
  GtkWidget *form = gtk_box_new (GTK_ORIENTATION_VERTICAL, 3);
  GtkDropTarget *drop = gtk_drop_target_new (G_TYPE_INT, GDK_ACTION_MOVE);

  self->automatic = g_object_new (GTK_TYPE_CHECK_BUTTON, "label", _ ("Automatic"), NULL);
  self->own = g_object_new (GTK_TYPE_CHECK_BUTTON, "label", _ ("My own order"), "group",
                            self->automatic, NULL);
  self->list = g_object_new (GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_NONE, NULL);
  gtk_box_append (GTK_BOX (form), GTK_WIDGET (self->automatic));
  gtk_box_append (GTK_BOX (form), GTK_WIDGET (self->own));
  gtk_box_append (GTK_BOX (form), GTK_WIDGET (self->list));
  self->note = hv_box_add_paragraph (form, "note");
  g_object_set (self->note, "width-chars", NOTE_CHARS, "max-width-chars", NOTE_CHARS, NULL);
  hv_widget_set_accessible_name (self->list, _ ("Loss Order"));
  gtk_widget_add_controller (GTK_WIDGET (self->list), GTK_EVENT_CONTROLLER (drop));
  hv_widget_capture_keys (form, "<Alt>Up", "order.earlier");
  hv_widget_capture_keys (form, "<Alt>Down", "order.later");
  hv_watch (drop, "drop", on_drop, self);
  hv_watch (self->own, "toggled", on_own_toggled, self);
  return form;
}

GtkWidget *
hv_odds_loss_order_new (HvOddsCalculator *calculator, HvOddsSide side)
{
  HvOddsLossOrder *self = hv_odds_part_new (HV_TYPE_ODDS_LOSS_ORDER, calculator, side);

  self->button = hv_odds_part_add_popover (self, _ ("Loss Order"), build_form (self));
  hv_watch (hv_odds_calculator_get_reckoner (calculator), "changed", hv_odds_part_refresh, self);
  hv_odds_part_refresh (self);
  return GTK_WIDGET (self);
}

static void
hv_odds_loss_order_class_init (HvOddsLossOrderClass *klass)
{
  gtk_widget_class_install_action (GTK_WIDGET_CLASS (klass), "order.earlier", NULL, on_move);
  gtk_widget_class_install_action (GTK_WIDGET_CLASS (klass), "order.later", NULL, on_move);
  HV_ODDS_PART_CLASS (klass)->refresh = refresh;
}

static void
hv_odds_loss_order_init (G_GNUC_UNUSED HvOddsLossOrder *self)
{
}
