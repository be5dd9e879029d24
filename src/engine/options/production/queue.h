/* What a side's production is to build, as the scenario holds it. */
#pragma once

#include "engine/basics.h"

#define HV_MAX_QUEUE 32

/* The wave in the ID of every unit that production builds. */
#define HV_PRODUCED_WAVE 63

typedef struct
{
  int32_t type;      /* HvUnitType */
  int32_t earliest;  /* seconds */
  int32_t entry;     /* which of the side's entry posts, from 0 */
  int32_t cancel_at; /* seconds; 0 if never */
} HvQueueEntry;

/* In order of priority. Queues are compared as memory, so unused entries stay zero. */
typedef struct
{
  int32_t count;
  HvQueueEntry entries[HV_MAX_QUEUE];
} HvQueue;
