/* Differences between maps, for scripts. help/reference/command-line.md lists the members. */
#pragma once

#include "formats/json-writer.h"
#include "study/scenario.h"

void hv_map_differences_write (HvJsonWriter *writer, const char *name, HvScenario *from,
                               HvScenario *to);
