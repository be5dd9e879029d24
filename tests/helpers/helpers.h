/* What the tests of studies, files and the command line share. */
#pragma once

#include "study/scenario.h"

#include <string.h>

#define assert_contains(text, part)                                                                \
  G_STMT_START                                                                                     \
  {                                                                                                \
    if (strstr ((text), (part)) == NULL)                                                           \
      g_assert_cmpstr ((text), ==, (part));                                                        \
  }                                                                                                \
  G_STMT_END

/* Makes an empty folder the working one until the test ends, and returns its path. */
const char *enter_scratch (void);

void write_file (const char *path, const char *text);
char *read_file (const char *path);

/* How many entries the working folder has, hidden ones included. */
int count_files (void);

/* The default scenario, cut so short that hundreds of its battles take a moment. */
HvScenario *new_brief_scenario (void);
