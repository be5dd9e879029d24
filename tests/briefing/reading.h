/* The default battle, and its sheets as plain text. */
#pragma once

#include "briefing/briefing.h"

const HvSetup *default_setup (void);

/* A copy of the battle's first moment, for a test to alter. Free it with hv_world_free (). */
HvWorld *starting_world (void);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (HvWorld, hv_world_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (HvBattle, hv_battle_free)

/* Appends a line for each row, with the lengths of its bars, and frees the sheet. */
void read_sheet (GString *text, HvSheet *sheet);
