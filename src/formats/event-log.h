/* Events as JSON Lines. help/reference/files.md lists each kind's members. */
#pragma once

#include "engine/battle.h"

#include <glib.h>

/* One line, with its newline. `world` is any moment of the battle, and only names its units. */
char *hv_event_to_json (const HvEvent *event, const HvSetup *setup, const HvWorld *world);
