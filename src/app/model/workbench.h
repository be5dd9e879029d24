/* The models of one window. A panel is given these, and takes a reference to those it binds to. */
#pragma once

#include "app/model/document.h"
#include "app/model/draft.h"
#include "app/model/map-editor.h"
#include "app/model/odds-calculator.h"
#include "app/model/reading.h"
#include "app/model/replay.h"
#include "app/model/scenario-b.h"
#include "app/model/studies.h"
#include "app/model/twin.h"
#include "app/model/viewpoint.h"

typedef struct
{
  GSettings *settings;
  HvSession *session;
  HvDocument *document;
  HvDraft *draft;
  HvMapEditor *map_editor;
  HvScenarioB *b;
  HvTwin *twin;
  HvViewpoint *viewpoint;
  HvStudies *studies;
  HvReading *reading;
  HvReplay *replay;
  HvOddsCalculator *odds;
  GListStore *pictures; /* of HvPicture, for reports */
} HvWorkbench;

/* Starts with the scenario that was last in use, or else the default. */
HvWorkbench *hv_workbench_new (GSettings *settings);

/* Stops any work. */
void hv_workbench_free (HvWorkbench *workbench);
