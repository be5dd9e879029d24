/* Maps drawn at random. Each is one that the reader would accept, and a number always gives the
 * same one. */
#pragma once

#include "study/scenario.h"

typedef enum
{
  DRAWN_WILD,      /* anything anywhere, with values often at their limits: hardly ever playable */
  DRAWN_SCATTERED, /* from nothing, with each thing on its own bank but placed without care */
  DRAWN_EDITED,    /* a shipped or starter map after a few careless edits */
  DRAWN_KIND_COUNT
} DrawnKind;

/* The kind is the number's remainder by DRAWN_KIND_COUNT. */
HvSharedMap *new_drawn_map (guint32 number);

/* The window shows a map while it is being edited, so whatever shows the first moment of a battle
 * must take any map. This adds a test that calls `show` with the default forces on a map with no
 * ways, on one with no room for any unit, and on wild ones: many more with `-m thorough`. */
void add_test_of_unfinished_maps (const char *path, void (*show) (HvScenario *scenario));
