/* What the Sweep and Sensitivity panels both do with their choices. */
#pragma once

#include "app/results/metric-picker.h"
#include "app/widgets/number-field.h"
#include "study/sweep.h"

typedef struct
{
  HvSweepMethod method;
  const GArray *axes;  /* of HvAxis */
  HvNumberField *size; /* NULL leaves that to the design */
  HvNumberField *runs;
  HvMetricPicker *metric;
} HvSweepChoices;

/* The design borrows the axes. */
HvSweepDesign hv_sweep_choices_get_design (const HvSweepChoices *self);

/* As an HvMakeStudyFunc does. */
HvStudy *hv_sweep_choices_make (const HvSweepChoices *self, HvScenario *scenario, char **fault);
