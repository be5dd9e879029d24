/* What a unit would see and reach from a spot at the start of a battle, and whether it would be in
 * supply there. The rules' own functions give every answer.
 *
 * The target is an enemy tank, or for anti-air an aircraft in flight. A weapon that cannot harm
 * that is judged against something that it can. Reach assumes that the side has the target as a
 * contact and that no other friend is near it, so it may extend beyond sight. */
#pragma once

#include "engine/inspect.h"

typedef enum
{
  HV_SURVEY_SEEN = 1,
  HV_SURVEY_IN_REACH = 2,
} HvSurveyFlags;

typedef struct
{
  /* At least one cell, each with its centre on the map. No flag would be set beyond them. */
  HvPoint origin; /* the centre of the south-west cell */
  int32_t spacing, columns, rows;
  uint8_t *cells; /* HvSurveyFlags, by rows from the south */

  int32_t sight;            /* how far it notices the target on open ground */
  int32_t range, min_range; /* 0 if it is unarmed */
  HvSupplyState supply;
  HvGround ground;
  int32_t height; /* of the ground or deck, above the river */

  bool sees_objective, reaches_objective;     /* any part of it */
  uint32_t seen_crossings, reached_crossings; /* a bit for each: its middle or either end */
} HvSurvey;

/* The force need have no unit of the type. Aircraft and drones are in flight, and a point beyond
 * the edge counts as on it. Returns NULL if memory runs out. */
HvSurvey *hv_survey_new (const HvSetup *setup, HvSide side, HvUnitType type, HvPoint at);
void hv_survey_free (HvSurvey *survey);

static inline HvPoint
hv_survey_cell_centre (const HvSurvey *survey, int32_t column, int32_t row)
{
  return (HvPoint){ survey->origin.x + column * survey->spacing,
                    survey->origin.y + row * survey->spacing };
}
