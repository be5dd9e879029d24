/* An opposition within a study's design or summary. */
#pragma once

#include "formats/json-read.h"
#include "formats/json-writer.h"
#include "study/opposition.h"

/* Adds the member `opposition` to the open object. `side` is the one that is being scored. */
void hv_opposition_write (HvJsonWriter *writer, const HvOpposition *self, HvSide side);

/* From the object that has that member. */
HvOpposition hv_opposition_read (HvJson *parent, HvSide side);
