#pragma once

#include "report/exhibit.h"

/* Takes the chapter, and asks of each exhibit what the window would. */
void check_chapter (HvChapter *chapter);
