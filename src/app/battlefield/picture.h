/* Save Image. */
#pragma once

#include "app/battlefield/sketch.h"
#include "app/battlefield/view.h"

/* Takes the picture at once, with its labels and lines; asks where to put it; and writes it as a
 * PNG in a worker. */
void hv_save_picture (HvBattleView *view, HvSketch *sketch);
