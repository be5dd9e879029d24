#include "app/sweep/choices.h"

#include "app/studies/form.h"

HvSweepDesign
hv_sweep_choices_get_design (const HvSweepChoices *self)
{
  return (HvSweepDesign){ .method = self->method,
                          .axes = (const HvAxis *) self->axes->data,
                          .axis_count = self->axes->len,
                          .size = self->size != NULL ? hv_number_field_get_value (self->size) : 0 };
}

HvStudy *
hv_sweep_choices_make (const HvSweepChoices *self, HvScenario *scenario, char **fault)
{
  const HvSweepDesign design = hv_sweep_choices_get_design (self);
  HvStudySettings settings = HV_DEFAULT_STUDY_SETTINGS;
  const char *typed = hv_number_field_get_fault (self->runs);

  settings.runs = hv_number_field_get_value (self->runs);
  settings.metric = hv_metric_picker_get_metric (self->metric);
  if (typed == NULL && self->size != NULL)
    typed = hv_number_field_get_fault (self->size);

  g_autofree char *misfit = typed != NULL
                                ? g_strdup (typed)
                                : hv_sweep_design_find_fault (&design, scenario, settings.runs);

  if (misfit == NULL)
    return hv_sweep_new (scenario, &design, &settings);
  *fault = hv_form_make_sentence (misfit);
  return NULL;
}
