/* A chart of every kind and style, each with ordinary data and with the awkward sorts. */
#pragma once

#include "chart/chart.h"

typedef enum
{
  DATA_ORDINARY,
  DATA_NONE,
  DATA_SINGLE,
  DATA_EQUAL,
  DATA_UNRULY, /* very long labels, gaps, and intervals without ends */
  DATA_COUNT
} Data;

typedef struct
{
  const char *name;
  HvChart *(*make) (Data data);
} Sample;

/* The last has no name. */
extern const Sample samples[];

HvChart *make_crowd (int points);
