/* The places that a viewer can ask about, under the rules that are on. */
#pragma once

#include "briefing/outlook.h"

typedef enum
{
  HV_LANDMARK_REGION,
  HV_LANDMARK_FORT,
  HV_LANDMARK_POSITION,
  HV_LANDMARK_ROAD,
  HV_LANDMARK_KIND_COUNT
} HvLandmarkKind;

typedef struct
{
  char *title;
  HvPoint at; /* for hv_brief_ground () */
} HvLandmark;

/* Whether any rule that is on bears on ground. */
bool hv_landmarks_exist (const HvOutlook *outlook);

/* "Regions" */
const char *hv_landmark_kind_title (HvLandmarkKind kind);

/* Of HvLandmark. A road is listed only while the viewer knows that something is wrong with it. */
GArray *hv_landmarks_list (const HvOutlook *outlook, HvLandmarkKind kind);

/* The title of what a viewer would mean by pointing there, or NULL if there is nothing to tell.
 * A point on a fort's wall is moved to the fort's middle. */
char *hv_landmark_find (const HvOutlook *outlook, HvPoint *at);
