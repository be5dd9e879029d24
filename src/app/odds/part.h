/* What the pieces of the odds calculator's page share: each is a box that edits one side of the
 * battle, and is refreshed after every change. The page makes new ones for a new ruleset. */
#pragma once

#include <gtk/gtk.h>

#include "app/model/odds-calculator.h"

#define HV_TYPE_ODDS_PART (hv_odds_part_get_type ())
G_DECLARE_DERIVABLE_TYPE (HvOddsPart, hv_odds_part, HV, ODDS_PART, GtkBox)

struct _HvOddsPartClass
{
  GtkBoxClass parent_class;

  void (*refresh) (HvOddsPart *self);
};

/* Once its widgets are built, refresh it. */
gpointer hv_odds_part_new (GType type, HvOddsCalculator *calculator, HvOddsSide side);
void hv_odds_part_refresh (gpointer part);

HvOddsSide hv_odds_part_get_side (gpointer part);
HvOddsCalculator *hv_odds_part_get_calculator (gpointer part);
const HvOddsSetup *hv_odds_part_get_setup (gpointer part);
const HvOddsBattle *hv_odds_part_get_battle (gpointer part);

/* As hv_odds_calculator_edit (), but it ignores what a refresh does to the part's own controls. */
void hv_odds_part_edit (gpointer part, const HvOddsSetup *setup, gconstpointer field);

/* "Attacker: Tank", to tell a control from the other side's. */
char *hv_odds_part_name (gpointer part, const char *control);

/* Appends a button that opens `content`, which scrolls if the window is low. */
GtkMenuButton *hv_odds_part_add_popover (gpointer part, const char *title, GtkWidget *content);
