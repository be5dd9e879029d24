/* Made-up studies, and ways to read their chapters. */
#pragma once

#include "formats/shipped.h"
#include "helpers/helpers.h"
#include "helpers/studies.h"
#include "report/account.h"

/* Takes the text. */
#define assert_reads(text, expected)                                                               \
  G_STMT_START                                                                                     \
  {                                                                                                \
    g_autofree char *plain = with_plain_spaces (text);                                             \
    g_assert_cmpstr (plain, ==, (expected));                                                       \
  }                                                                                                \
  G_STMT_END

#define assert_mentions(text, part)                                                                \
  G_STMT_START                                                                                     \
  {                                                                                                \
    g_autofree char *plain = with_plain_spaces (text);                                             \
    assert_contains (plain, (part));                                                               \
  }                                                                                                \
  G_STMT_END

char *with_plain_spaces (char *text);

/* The defaults, with changes such as "general.weather=rain attacker.tanks=2". */
HvScenario *new_edited (const char *assignments);

/* Adds a run to an unsealed study, with one metric besides the winner. */
void add_run (HvStudy *study, guint arm, gboolean attacker_wins, int metric, int64_t raw);

HvChapter *tell (HvStudy *study, const char *id);

/* NULL if the chapter has none with that ID. */
const HvExhibit *find_exhibit (const HvChapter *chapter, const char *id);

/* Its cells between bars, with a star after each that is marked. */
char *read_row (const HvChapter *chapter, const char *id, guint row);

void add_change_tests (void);
void add_verdict_tests (void);
void add_side_by_side_tests (void);
void add_battle_tests (void);
void add_map_tests (void);
