/* The operand and flags of every command that fights battles. */
#pragma once

#include "cli/parser.h"
#include "study/scenario.h"

typedef struct
{
  char *scenario, *map;
  char **assignments, **seeds;
  char *csv;
  gboolean json, check, reference;
} HvBattleOptions;

/* Parses these flags together with the command's own. */
gboolean hv_battle_options_parse (HvBattleOptions *self, const HvCommand *command,
                                  const GOptionEntry *entries, char **arguments, GError **error);
void hv_battle_options_clear (HvBattleOptions *self);

/* For a command that takes only some: --map, --set and --seed; --csv; --json, --check and
 * --reference. */
void hv_battle_options_add_changes (HvBattleOptions *self, HvParser *parser);
void hv_battle_options_add_csv (HvBattleOptions *self, HvParser *parser);
void hv_battle_options_add_manner (HvBattleOptions *self, HvParser *parser);

/* The scenario that was named, with --map, --set and --seed applied. The error has the faults of
 * both the files and the flags. */
HvScenario *hv_battle_options_load (const HvBattleOptions *self, GError **error);

HvBattleFlags hv_battle_options_get_flags (const HvBattleOptions *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (HvBattleOptions, hv_battle_options_clear)
