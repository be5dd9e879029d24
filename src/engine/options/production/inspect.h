/* Answers about production, known only to the side itself. Men and equipment are in thousandths.
 *
 * Its events fill in these members, beyond what events.h says:
 *   PRODUCED              detail: the entry point, from 0; before, after: the men and equipment
 *   PRODUCTION_CANCELLED  detail: HvUnitType; amount: 1 if the depot was lost; at: the depot
 *   RETURNED              at: the depot
 *   REPLENISHED           before, after: the unit's health
 */
#pragma once

#include "engine/battle.h"
#include "engine/options/production/costs.h"

typedef enum
{
  HV_ENTRY_IDLE, /* production is off */
  HV_ENTRY_QUEUED,
  HV_ENTRY_FILLING,
  HV_ENTRY_READY,
  HV_ENTRY_ARRIVED,
  HV_ENTRY_CANCELLED,
  HV_ENTRY_ABANDONED,
  HV_ENTRY_STATE_COUNT
} HvEntryState;

/* Whether a unit takes replacements, or why not. */
typedef enum
{
  HV_INTAKE_NONE, /* production is off, or it is no living ground combat unit */
  HV_INTAKE_WHOLE,
  HV_INTAKE_IN_COMBAT,
  HV_INTAKE_OUT_OF_SUPPLY,
  HV_INTAKE_SHORT,
  HV_INTAKE_TAKING,
  HV_INTAKE_STATE_COUNT
} HvIntakeState;

/* In these, `help` is a sentence that says why. */
extern const HvName hv_entry_state_names[HV_ENTRY_STATE_COUNT];
extern const HvName hv_intake_state_names[HV_INTAKE_STATE_COUNT];
extern const HvName hv_means_names[HV_MEANS_COUNT];

typedef struct
{
  HvEntryState state;
  HvMeans assigned, needed; /* of a cancelled entry, what it held */
  int32_t progress_pct;     /* thousandths of a percent */
  int32_t closed_at;        /* the step at which it arrived or was cancelled; or HV_NONE */
  int32_t due_at;           /* the step at which it will arrive if nothing more is lost; HV_NONE if
                             * it is closed, or will not arrive within the time limit */
  int32_t slot;             /* of its unit, once that has arrived; or HV_NONE */
} HvEntryReport;

typedef struct
{
  bool is_on;
  HvMeans rate;          /* a minute */
  int32_t share_pct;     /* what is reserved now: 0 once the queue has nothing left to build */
  HvMeans reserved_rate; /* that share of the rate */
  HvMeans reserved;      /* for the queue, and not yet assigned */
  HvMeans spare;         /* for replacements */
  HvMeans assigned;      /* to open entries */
  HvMeans in_transit;
  HvMeans spent_on_units, spent_on_losses;
  int32_t units_built;
  int32_t health_restored; /* whole points */
  int32_t entry_count;
  HvEntryReport entries[HV_MAX_QUEUE];
} HvProductionReport;

HvProductionReport hv_production_report (const HvSetup *setup, const HvWorld *world, HvSide side);

typedef struct
{
  HvIntakeState state;
  int32_t restored;       /* the health put back so far, in thousandths */
  int32_t replenished_at; /* the last time, or HV_NONE */
  int32_t queue_entry;    /* the one that built it, from 0; or HV_NONE */
} HvIntakeReport;

/* For a unit that has entered. */
HvIntakeReport hv_intake_report (const HvSetup *setup, const HvWorld *world, int32_t slot);
