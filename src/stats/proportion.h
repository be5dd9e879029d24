/* Estimates of a share, such as a win rate. Every interval is at the 95% level. */
#pragma once

#include <stddef.h>

typedef struct
{
  double low, high;
} HvInterval;

/* Wilson's score interval, for a number of trials fixed beforehand. With no trials it is 0 to 1. */
HvInterval hv_wilson_interval (size_t successes, size_t trials);
