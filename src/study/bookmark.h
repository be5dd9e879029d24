/* A named moment of a scenario, and where it is seen from. Plain data. */
#pragma once

#include <stdint.h>

#define HV_MAX_BOOKMARKS 200
#define HV_CAPTION_LENGTH 200 /* characters */

typedef struct
{
  char caption[4 * HV_CAPTION_LENGTH + 4];
  int32_t seed;
  int32_t step;

  /* In thousandths of map units and of degrees. A distance of 0 is no camera. */
  int32_t x, y, distance, bearing, pitch;
} HvBookmark;
