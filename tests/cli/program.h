/* Runs the real halden-cli, and reads what it writes. Results last until the test ends. */
#pragma once

#include "helpers/helpers.h"

#include <json-glib/json-glib.h>

/* Flags for a small, short battle in which shots are still fired. */
#define SMALL                                                                                      \
  " --set general.duration=180 --set attacker.waves=0 --set defender.waves=0"                      \
  " --set attacker.infantry=2 --set attacker.tanks=2 --set attacker.ifvs=0"                        \
  " --set defender.infantry=2 --set defender.tanks=1"

typedef struct
{
  int status;
  const char *out, *err;
} Outcome;

typedef struct
{
  int row_count; /* below the header */
  char ***rows;  /* the header first */
} Table;

const char *cli_path (void);

/* `arguments` is split as a shell would. `variables` is a list of NAME=VALUE, or NULL. */
GSubprocess *start_cli (const char *arguments, const char *const *variables);
Outcome finish_cli (GSubprocess *process);
Outcome run_cli (const char *arguments);

/* For a command that is far from its end: until it would catch Ctrl-C, and until the journal of a
 * study's file has so many runs. */
void await_signal_handlers (GSubprocess *process);
void await_journal (const char *study, guint runs);

/* Its standard output, after checking that it succeeded and said nothing else. */
const char *output_of (const char *arguments);

/* Builds it in the working folder, and returns the variables that choose it. If it cannot, it marks
 * the test as skipped and returns NULL. */
const char *const *build_german_locale (void);

JsonNode *parse_json (const char *text);

/* Checks that every row ends in CRLF and has a field for each column. */
Table parse_table (const char *text);
Table read_table (const char *path);
const char *cell (Table table, int row, const char *column);
