/* What every estimate shares. */
#pragma once

/* Every interval is at the 95% level, unless its function is given another. */
#define HV_ALPHA 0.05

typedef struct
{
  double low, high;
} HvInterval;
