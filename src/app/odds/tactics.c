#include "app/odds/tactics.h"

#include <glib/gi18n.h>

#include "app/model/object.h"
#include "app/results/parts.h"
#include "app/widgets/helpers.h"

#define HV_TYPE_ODDS_TACTICS (hv_odds_tactics_get_type ())
G_DECLARE_FINAL_TYPE (HvOddsTactics, hv_odds_tactics, HV, ODDS_TACTICS, HvOddsPart)

struct _HvOddsTactics
{
  HvOddsPart parent_instance;

  GtkDropDown *retreat;
  GtkCheckButton *keep, *submerge;
};

G_DEFINE_FINAL_TYPE (HvOddsTactics, hv_odds_tactics, HV_TYPE_ODDS_PART)

static void
on_changed (HvOddsTactics *self)
{
  HvOddsSetup setup = *hv_odds_part_get_setup (self);
  HvOddsSide side = hv_odds_part_get_side (self);

  setup.entered.armies[side].submerges = gtk_check_button_get_active (self->submerge);
  if (side == HV_ODDS_ATTACKER)
    {
      setup.entered.retreat_after = (int32_t) gtk_drop_down_get_selected (self->retreat);
      setup.entered.keeps_land_unit = gtk_check_button_get_active (self->keep);
    }
  hv_odds_part_edit (self, &setup, NULL);
}

static void
refresh (HvOddsPart *part)
{
  HvOddsTactics *self = HV_ODDS_TACTICS (part);
  const HvOddsBattle *entered = &hv_odds_part_get_setup (self)->entered;
  HvOddsSide side = hv_odds_part_get_side (self);
  gboolean is_at_sea = entered->terrain == HV_ODDS_SEA;

  gtk_widget_set_visible (GTK_WIDGET (self), side == HV_ODDS_ATTACKER || is_at_sea);
  gtk_widget_set_visible (GTK_WIDGET (self->submerge), is_at_sea);
  gtk_check_button_set_active (self->submerge, entered->armies[side].submerges);
  if (side != HV_ODDS_ATTACKER)
    return;
  gtk_drop_down_set_selected (self->retreat, entered->retreat_after);
  gtk_widget_set_visible (GTK_WIDGET (self->keep), !is_at_sea);
  gtk_check_button_set_active (self->keep, entered->keeps_land_unit);
}

static void
add_retreat (HvOddsTactics *self)
{
  GtkWidget *line = hv_box_add_box (self, GTK_ORIENTATION_HORIZONTAL, 6);
  g_autoptr (GtkStringList) rounds = gtk_string_list_new (NULL);

  gtk_string_list_append (rounds, _ ("Never"));
  for (int round = 1; round <= HV_ODDS_MAX_RETREAT; round++)
    gtk_string_list_take (rounds, g_strdup_printf (_ ("After round %d"), round));
  g_object_set (hv_box_add_line (line, "name"), "label", _ ("Retreat"), "hexpand", TRUE, NULL);
  self->retreat = g_object_new (GTK_TYPE_DROP_DOWN, "model", rounds, NULL);
  hv_widget_set_accessible_name (self->retreat, _ ("Retreat"));
  hv_watch (self->retreat, "notify::selected", on_changed, self);
  gtk_box_append (GTK_BOX (line), GTK_WIDGET (self->retreat));
}

static GtkCheckButton *
add_tick (HvOddsTactics *self, const char *label, const char *help)
{
  g_autofree char *name = hv_odds_part_name (self, label);
  GtkWidget *tick =
      g_object_new (GTK_TYPE_CHECK_BUTTON, "label", label, "tooltip-text", help, NULL);

  hv_widget_set_accessible_name (tick, name);
  hv_watch (tick, "toggled", on_changed, self);
  gtk_box_append (GTK_BOX (self), tick);
  return GTK_CHECK_BUTTON (tick);
}

GtkWidget *
hv_odds_tactics_new (HvOddsCalculator *calculator, HvOddsSide side)
{
  HvOddsTactics *self = hv_odds_part_new (HV_TYPE_ODDS_TACTICS, calculator, side);

  gtk_widget_add_css_class (GTK_WIDGET (self), "card");
  gtk_widget_add_css_class (GTK_WIDGET (self), "tactics");
  if (side == HV_ODDS_ATTACKER)
    {
      add_retreat (self);
      self->keep = add_tick (self, _ ("Keep one land unit"),
                             _ ("Lose it last of all, so that a win is a capture"));
    }
  self->submerge = add_tick (self, _ ("Submerge"), _ ("Submarines leave as soon as they may"));
  hv_odds_part_refresh (self);
  return GTK_WIDGET (self);
}

static void
hv_odds_tactics_class_init (HvOddsTacticsClass *klass)
{
  HV_ODDS_PART_CLASS (klass)->refresh = refresh;
}

static void
hv_odds_tactics_init (G_GNUC_UNUSED HvOddsTactics *self)
{
}
