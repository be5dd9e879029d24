/* What the reader and the writer of a dice battle's file share. */
#pragma once

#include "odds/battle.h"

#define HV_ODDS_VERSION 1

/* The members that belong to one side. */
typedef struct
{
  const char *lists[HV_ODDS_LIST_COUNT]; /* NULL for one that it does not have */
  const char *technologies, *order, *submerges;
} HvOddsMembers;

extern const HvOddsMembers hv_odds_members[HV_ODDS_SIDES];
