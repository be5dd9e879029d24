/* A side's likeliest endings, with a pictured column for each type, and a way to the whole table.
 */
#pragma once

#include <gtk/gtk.h>

#include "odds/odds.h"
#include "report/exhibit.h"

#define HV_TYPE_ODDS_SURVIVOR_VIEW (hv_odds_survivor_view_get_type ())
G_DECLARE_FINAL_TYPE (HvOddsSurvivorView, hv_odds_survivor_view, HV, ODDS_SURVIVOR_VIEW, GtkBox)

HvOddsSurvivorView *hv_odds_survivor_view_new (HvOddsSide side);

/* The exhibit's table has a row for each of the side's in the result, and words its figures. */
void hv_odds_survivor_view_show (HvOddsSurvivorView *self, HvExhibit *exhibit,
                                 const HvOddsResult *result);
