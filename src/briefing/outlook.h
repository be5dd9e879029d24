/* One moment of a battle as a viewer knows it.
 *
 * A side knows its own forces, stocks and works, and the enemy units that it sees. Both sides know
 * the bridges' health, the capture of the village, and how the battle ended. */
#pragma once

#include <glib.h>

#include "engine/inspect.h"

typedef struct
{
  const HvSetup *setup;
  const HvWorld *world;
  int viewer;            /* a side, or HV_NONE for the observer */
  const HvEvent *events; /* all so far; the observer needs none */
  guint event_count;
} HvOutlook;

typedef enum
{
  HV_ANSWER_NO,
  HV_ANSWER_YES,
  HV_ANSWER_UNKNOWN,
} HvAnswer;

typedef enum
{
  HV_CONDITION_VILLAGE,
  HV_CONDITION_POINT,
  HV_CONDITION_DELIVERY,
  HV_CONDITION_STOCK,
  HV_CONDITION_COUNT
} HvVictoryCondition;

/* Whether the viewer is told all about that side. */
static inline bool
hv_outlook_knows (const HvOutlook *outlook, int side)
{
  return hv_viewer_knows (outlook->viewer, side);
}

/* False for HV_NONE, and for any number that is not a slot. */
bool hv_outlook_sees (const HvOutlook *outlook, int32_t slot);

HvAnswer hv_outlook_condition (const HvOutlook *outlook, HvVictoryCondition condition);

/* Living units of a side and type that the viewer sees. */
int32_t hv_outlook_count_seen (const HvOutlook *outlook, int side, HvUnitType type);
bool hv_outlook_sees_enemy_in_village (const HvOutlook *outlook);

/* Those of a unit's kills that the viewer knows of. */
int32_t hv_outlook_kills (const HvOutlook *outlook, int32_t slot);

/* The viewing side's own events of a kind, and with that detail unless it is HV_NONE. */
int32_t hv_outlook_count_own (const HvOutlook *outlook, HvEventKind kind, int32_t detail);

char *hv_outlook_name_unit (const HvOutlook *outlook, int32_t slot);
