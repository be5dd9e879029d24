/* The pieces that results are told in. The window and the pages of a report show the same ones.
 * Once handed out they never change, so any thread may hold them. Text is translated and plain. */
#pragma once

#include "chart/chart.h"
#include "study/selection.h"

typedef enum
{
  HV_EXHIBIT_FINDING, /* `text` is the answer, in a sentence; `caption` qualifies it */
  HV_EXHIBIT_TEXT,    /* a paragraph, under `title` if it has one */
  HV_EXHIBIT_NOTICE,  /* `text` warns of something that bears on the numbers */
  HV_EXHIBIT_COMMAND, /* `text` is for a shell */
  HV_EXHIBIT_FIGURES, /* `table` has a row for each large figure: label, value, a fainter remark */
  HV_EXHIBIT_CHART,
  HV_EXHIBIT_TABLE,
  HV_EXHIBIT_PICTURE,
} HvExhibitKind;

typedef enum
{
  HV_EXHIBIT_HALF_WIDTH = 1 << 0,  /* it may stand beside another such */
  HV_EXHIBIT_SCREEN_ONLY = 1 << 1, /* too long for a page, as a table of every run is */
  HV_EXHIBIT_PAGE_ONLY = 1 << 2,
  HV_EXHIBIT_ESSENTIAL = 1 << 3, /* page one keeps it, as it does the finding and its chart */
  HV_EXHIBIT_IN_TEXT = 1 << 4,   /* a table of the first chapter that the command line prints */
} HvExhibitFlags;

/* Appends the HvRunRef behind a chart's spot, or a table's row. It may take a pass over the study,
 * so the window calls it in a worker. */
typedef void (*HvFindRunsFunc) (int spot, GArray *runs, gpointer user_data);

typedef struct
{
  HvExhibitKind kind;
  HvExhibitFlags flags;
  char *id;    /* the same from one snapshot of a study to the next, and fit for a file's name */
  char *title; /* each of these may be NULL */
  char *text;
  char *caption; /* how to read it */
  HvChart *chart;
  HvTable *table;
  cairo_surface_t *picture;
  gboolean is_of_dice; /* so the engine had no part in it */

  HvStudy *study; /* whose runs it shows, if `find_runs` is not NULL */
  HvFindRunsFunc find_runs;
  HvStudy *(*find_study) (int spot, gpointer user_data); /* only if it shows several studies */
  gpointer user_data;
  GDestroyNotify free_user_data;
} HvExhibit;

/* It owns whatever its fields are then given. */
HvExhibit *hv_exhibit_new (HvExhibitKind kind, const char *id, const char *title);
HvExhibit *hv_exhibit_ref (HvExhibit *self);
void hv_exhibit_unref (HvExhibit *self);

/* Of HvRunRef; perhaps empty. */
GArray *hv_exhibit_find_runs (const HvExhibit *self, int spot);

/* The study that those runs belong to. It lasts as long as the exhibit. */
HvStudy *hv_exhibit_get_study (const HvExhibit *self, int spot);

/* A tab in the window, and a section of a report. */
typedef struct
{
  char *id, *title;
  GPtrArray *exhibits;
} HvChapter;

HvChapter *hv_chapter_new (const char *id, const char *title);
void hv_chapter_free (HvChapter *self);

/* Takes the exhibit, and returns it. */
HvExhibit *hv_chapter_add (HvChapter *self, HvExhibit *exhibit);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (HvExhibit, hv_exhibit_unref)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (HvChapter, hv_chapter_free)
