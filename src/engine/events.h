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
  HV_EVENT_KIND_COUNT
} HvEventKind;

extern const HvName hv_event_names[HV_EVENT_KIND_COUNT];

/* How a shot was decided. Chances and factors are in thousandths:
 * chance = base × by_range × by_suppression × by_movement, and roll < chance hits. */
typedef struct
{
  int32_t fired_at; /* with the shooter, this ties a shot to its impact and damage */
  int32_t range;
  int32_t base, by_range, by_suppression, by_movement;
  int32_t chance, roll;
  int32_t is_hit;
  int32_t cover;  /* the factor on damage where the target stands */
  int32_t damage; /* what a full hit there would do, in thousandths of health */
} HvShotAudit;

typedef struct
{
  int32_t step;
  HvEventKind kind;
  int32_t side;        /* whose deed or loss it is */
  int32_t unit, other; /* slots, or HV_NONE */
  int32_t crossing;    /* or HV_NONE */
  int32_t detail;
  int32_t known_to;   /* a bit for each side that could know of it when it happened */
  int32_t identified; /* bit `side` if that side could see unit; bit 2 + `side` for other */
  int64_t amount;
  HvPoint at, to;
  HvShotAudit shot;
} HvEvent;

typedef void (*HvEventSink) (const HvEvent *event, void *user_data);
