/* What happens in a battle, told to whoever listens. The log, the audit and the visual effects
 * read these; a battle without a sink builds none. */
#pragma once

#include "engine/geometry.h"

/* The comments name the members that each kind fills in, besides `step`, `side` and `at`. */
typedef enum
{
  HV_EVENT_SIGHTED,         /* unit saw other, which stands `at` */
  HV_EVENT_CONTACT_LOST,    /* the side lost sight of other */
  HV_EVENT_ENTERED,         /* unit */
  HV_EVENT_WAVE,            /* detail: its number, from 1 */
  HV_EVENT_WAVES_CANCELLED, /* detail: how many */
  HV_EVENT_ORDER,           /* unit; detail: HvTask; crossing, if the order names one */
  HV_EVENT_RESERVE_ALERTED, /* other: the threat */
  HV_EVENT_RESERVE_COMMITTED,
  HV_EVENT_SHOT,           /* unit fired at other, from `at`, toward `to`; detail: HvWeapon; shot */
  HV_EVENT_IMPACT,         /* of unit's shot at other; detail: HvWeapon; amount: blast radius;
                            * shot.fired_at, shot.is_hit */
  HV_EVENT_DAMAGE,         /* unit took `amount` of health from other; shot.fired_at, shot.cover */
  HV_EVENT_GUIDANCE_LOST,  /* unit's missile, aimed at other */
  HV_EVENT_SUPPRESSED,     /* unit */
  HV_EVENT_REORGANIZING,   /* unit */
  HV_EVENT_DESTROYED,      /* unit, by other if any; crossing, if it fell with one */
  HV_EVENT_CROSSED,        /* unit; crossing */
  HV_EVENT_BRIDGE_DAMAGED, /* crossing, by unit; amount */
  HV_EVENT_BRIDGE_DEMOLISHED, /* crossing */
  HV_EVENT_BRIDGE_DESTROYED,  /* crossing, by unit's fire */
  HV_EVENT_WORK_STARTED,      /* crossing; detail: HvWorkKind; amount: stock paid */
  HV_EVENT_WORK_FINISHED,     /* crossing; detail: HvWorkKind */
  HV_EVENT_LOADED,            /* unit took `amount` of stock from other; detail: HvStore */
  HV_EVENT_UNLOADED,          /* unit gave `amount` of stock to other; detail: HvStore */
  HV_EVENT_RESUPPLIED,        /* unit drew `amount` of stock from other; detail: HvStore */
  HV_EVENT_REARMED,           /* unit, for `amount` of stock */
  HV_EVENT_TRUCK_REPLACED,    /* unit, for `amount` of stock */
  HV_EVENT_BRIDGEHEAD,        /* unit: the new north-bank point */
  HV_EVENT_CAPTURED,
  HV_EVENT_ENDED, /* the side won; detail: HvEndReason */

  /* Of the optional rules. */
  HV_EVENT_PLAN, /* subject: the region; detail: HvPlan; before, after: own and enemy strength */
  HV_EVENT_ASSIGNED,         /* unit; subject: the region; detail: HvDuty */
  HV_EVENT_COMMAND_LOST,     /* unit */
  HV_EVENT_COMMAND_REGAINED, /* unit */
  HV_EVENT_ORDER_DELAYED,    /* unit; amount: steps */
  HV_EVENT_TIRED,            /* unit; after: its fatigue */
  HV_EVENT_RESTED,           /* unit; after: its fatigue */
  HV_EVENT_PAIRED,           /* unit is supported by other; before, after: its hit chance */
  HV_EVENT_UNPAIRED,         /* unit lost the support of other; before, after: its hit chance */
  HV_EVENT_ROAD_SEVERED,     /* subject: the road, by unit's fire */
  HV_EVENT_ROAD_REOPENED,    /* subject: the road */
  HV_EVENT_ROAD_CONGESTED,   /* subject: the road; amount: vehicles on it */
  HV_EVENT_FORT_WORK,    /* unit tried; subject: the fort; before, after: its level; amount: stock;
                            shot.chance, shot.roll */
  HV_EVENT_FORT_ASSAULT, /* unit tried; subject: the fort; before, after: its level; amount: health
                            lost; shot.chance, shot.roll */
  HV_EVENT_FORT_FIRED,   /* subject: the fort, held by unit, at other; amount: damage; shot.chance,
                            shot.roll */
  HV_EVENT_POSITION_BROKEN,      /* subject: the position; amount: length of road severed */
  HV_EVENT_POSITION_PROMOTED,    /* subject: the position; before: the one that broke */
  HV_EVENT_LINE_LAID,            /* subject: the position; amount: length; after: budget left */
  HV_EVENT_PRODUCED,             /* unit; subject: the queue entry */
  HV_EVENT_PRODUCTION_CANCELLED, /* subject: the queue entry; before, after: the men and equipment
                                    that it held */
  HV_EVENT_RETURNED,             /* before, after: men and equipment */
  HV_EVENT_REPLENISHED,          /* unit; amount: health */
  HV_EVENT_KIND_COUNT
} HvEventKind;

extern const HvName hv_event_names[HV_EVENT_KIND_COUNT];

/* How a shot was decided. Chances and factors are in thousandths:
 * chance = base × by_range × by_suppression × by_movement × by_fatigue, and roll < chance hits. */
typedef struct
{
  int32_t fired_at; /* with the shooter, this ties a shot to its impact and damage */
  int32_t range;
  int32_t base, by_range, by_suppression, by_movement, by_fatigue;
  int32_t supporter;  /* the slot of the unit that raised `base`, or HV_NONE */
  int32_t base_alone; /* what that would have been without it */
  int32_t chance, roll;
  int32_t is_hit;
  int32_t cover;                      /* the factor on damage where the target stands */
  int32_t by_own_fort, by_enemy_fort; /* on damage too: the shooter's, and the target's */
  int32_t damage;                     /* what a full hit there would do, in thousandths of health */
} HvShotAudit;

typedef struct
{
  int32_t step;
  HvEventKind kind;
  int32_t side;        /* whose deed or loss it is */
  int32_t unit, other; /* slots, or HV_NONE */
  int32_t crossing;    /* or HV_NONE */
  int32_t detail;
  int32_t subject; /* a region, road, fort, position or queue entry; or HV_NONE */
  int32_t before, after;
  int32_t known_to;   /* a bit for each side that could know of it when it happened */
  int32_t identified; /* bit `side` if that side could see unit; bit 2 + `side` for other */
  int64_t amount;
  HvPoint at, to;
  HvShotAudit shot;
} HvEvent;

typedef void (*HvEventSink) (const HvEvent *event, void *user_data);

/* The viewer is a side, or HV_NONE for the observer. */
static inline bool
hv_event_is_known_to (const HvEvent *event, int viewer)
{
  return viewer == HV_NONE || ((uint32_t) event->known_to >> viewer & 1);
}
