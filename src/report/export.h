/* Writes a report, or one exhibit (see hv_report_new_for_exhibit ()), as a file or an image. */
#pragma once

#include "formats/output.h"
#include "report/report.h"

#define HV_DEFAULT_EXPORT_SCALE 2.0
#define HV_MIN_EXPORT_SCALE 0.25
#define HV_MAX_EXPORT_SCALE 8.0

/* In place of a chapter's ID. */
#define HV_ALL_CHAPTERS "all"

typedef enum
{
  HV_EXPORT_PDF,
  HV_EXPORT_PNG,
  HV_EXPORT_SVG,
  HV_EXPORT_CSV, /* a row for each run; of an exhibit, its table */
  HV_EXPORT_FORMAT_COUNT
} HvExportFormat;

typedef enum
{
  HV_PAPER_A4,
  HV_PAPER_LETTER,
  HV_PAPER_COUNT
} HvPaper;

typedef struct
{
  HvExportFormat format;
  HvPaper paper;
  double scale; /* of an image: at 1 it has 96 pixels to the inch */

  /* The ID of the only chapter or exhibit to show. With neither, a PDF has every chapter, and an
   * image has the first page. */
  const char *chapter, *exhibit;
} HvExportOptions;

/* With the default scale, and the locale's paper. */
HvExportOptions hv_export_options (HvExportFormat format);

/* A format's key is its files' suffix, without the dot. The labels are still to be translated. */
HvName hv_export_format_name (HvExportFormat format);
HvName hv_paper_name (HvPaper paper);

/* Reads the suffix of a file's name, in either case. */
gboolean hv_export_format_from_name (const char *name, HvExportFormat *format);

/* These three block. An error in HV_FORMAT_ERROR means that the options do not suit the report.
 * The first leaves it to the caller to commit the output. */
gboolean hv_report_write (HvReport *self, const HvExportOptions *options, HvOutput *output,
                          GCancellable *cancellable, GError **error);
gboolean hv_report_save (HvReport *self, const HvExportOptions *options, GFile *file,
                         GCancellable *cancellable, GError **error);

/* An opaque CAIRO_FORMAT_ARGB32 image of what a PNG would hold, or of a PDF's whole first page. */
cairo_surface_t *hv_report_render (HvReport *self, const HvExportOptions *options,
                                   GCancellable *cancellable, GError **error);

/* The same in a GTask. When saving, its source object is the file. */
void hv_report_save_async (HvReport *self, const HvExportOptions *options, GFile *file,
                           GCancellable *cancellable, GAsyncReadyCallback callback,
                           gpointer user_data);
gboolean hv_report_save_finish (GAsyncResult *result, GError **error);

void hv_report_render_async (HvReport *self, const HvExportOptions *options,
                             GCancellable *cancellable, GAsyncReadyCallback callback,
                             gpointer user_data);
cairo_surface_t *hv_report_render_finish (GAsyncResult *result, GError **error);
