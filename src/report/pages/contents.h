/* The chapters of a report that are to be shown, worked out from its studies and battles. */
#pragma once

#include "report/export.h"

/* The chapters of one study or battle, or those that span them all. */
typedef struct
{
  char *title; /* NULL for the latter */
  GPtrArray *chapters;
} HvContentsSection;

typedef enum
{
  HV_CONTENTS_WHOLE,
  HV_CONTENTS_OPENING,  /* what page one has */
  HV_CONTENTS_CHAPTER,  /* one of each section, under the report's title */
  HV_CONTENTS_EXHIBITS, /* one of each section, under the name of its source alone */
} HvContentsExtent;

typedef struct
{
  HvContentsExtent extent;
  char *kind, *title; /* "Comparison", and the user's title or else one that is made up */
  char *engines;
  char *source; /* the study or battle that a lone chart or table is from, or NULL */
  gboolean has_several_parts;
  gboolean is_of_dice;               /* wholly, so that the engine had no part in it */
  const char *question, *conclusion; /* borrowed from the report; they may be empty */

  /* The first chapter of the first gives the finding. */
  GPtrArray *sections;
} HvContents;

/* Takes passes over the runs, and fights any single battle. */
HvContents *hv_contents_new (const HvReport *report, const HvExportOptions *options,
                             GCancellable *cancellable, GError **error);
void hv_contents_free (HvContents *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (HvContents, hv_contents_free)
