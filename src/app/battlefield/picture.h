/* Save Image. */
#pragma once

#include "app/battlefield/sketch.h"
#include "app/battlefield/view.h"
#include "app/model/picture.h"

/* The view with its labels and lines, captioned with its battle and time. NULL if it has nothing
 * yet. */
HvPicture *hv_take_picture (HvBattleView *view, HvSketch *sketch);

/* Takes the picture at once; asks where to put it; writes it as a PNG in a worker; and then keeps
 * it among `pictures`. */
void hv_save_picture (HvBattleView *view, HvSketch *sketch, GListStore *pictures);
