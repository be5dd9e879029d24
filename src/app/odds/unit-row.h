/* A type's picture, name and count; and if it is there to fight, its cost, attack and defence. */
#pragma once

#include "app/odds/count.h"
#include "odds/battle.h"

#define HV_ODDS_FIGURE_COUNT 3

typedef struct
{
  GtkWidget *box, *line; /* the box has the line, and under it any fault */
  GtkLabel *name, *fault;
  GtkLabel *figures[HV_ODDS_FIGURE_COUNT]; /* NULL if it has none */
  HvNumberField *count;
} HvOddsUnitRow;

/* `field` names the count. The box is floating. */
HvOddsUnitRow hv_odds_unit_row_new (const HvOddsRuleset *rules, int type, const char *field,
                                    gboolean has_figures);
void hv_odds_unit_row_show_fault (const HvOddsUnitRow *row);
void hv_odds_unit_row_show_figures (const HvOddsUnitRow *row, const HvOddsRuleset *rules,
                                    uint32_t technologies, int type, HvOddsSide side);

/* A type of the user's own is pictured as the commonest of its domain. */
GtkWidget *hv_odds_unit_picture_new (const HvOddsUnit *unit);

/* The titles that go above such rows. */
GtkWidget *hv_odds_unit_heading_new (void);

/* "Battleship: Damaged attack 2" for each of those types that rests on an assumption; or NULL. */
char *hv_odds_list_assumed (const HvOddsRuleset *rules, uint32_t technologies, uint32_t types);
