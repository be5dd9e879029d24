/* One piece of a window's unsaved work, and its copy in an ordinary file. A piece never changes
 * once it has been handed out, so any thread may hold it. */
#pragma once

#include "app/model/shared-journal.h"
#include "formats/odds-document.h"

typedef enum
{
  HV_PIECE_A,
  HV_PIECE_EDITS, /* A with its unapplied edits */
  HV_PIECE_B,
  HV_PIECE_BASIS, /* the A that B was copied from */
  HV_PIECE_ODDS,
  HV_PIECE_STUDY,
  HV_PIECE_KIND_COUNT
} HvWorkPieceKind;

typedef struct
{
  HvWorkPieceKind kind;
  gpointer content; /* an HvScenario, HvOddsDocument or HvStudy */
  GFile *file;      /* the user's own, or NULL */
  gboolean is_modified;

  /* For a study. */
  gconstpointer owner;      /* tells it from the window's others */
  HvSharedJournal *journal; /* the runs that the snapshot lacks */
  gboolean is_running;
} HvWorkPiece;

/* Takes references of its own. */
HvWorkPiece *hv_work_piece_new (HvWorkPiece fields);
HvWorkPiece *hv_work_piece_ref (HvWorkPiece *self);
void hv_work_piece_unref (HvWorkPiece *self);

gboolean hv_work_piece_has_same_content (const HvWorkPiece *a, const HvWorkPiece *b);

/* A copy's name gives its kind and a number. Parsing refuses any name that is not one of ours. */
char *hv_work_piece_name_copy (HvWorkPieceKind kind, guint number);
gboolean hv_work_piece_parse_name (const char *name, HvWorkPieceKind *kind, guint *number);

/* Both block. Loading fills in the content of `fields`. */
gboolean hv_work_piece_save (const HvWorkPiece *self, GFile *copy, GError **error);
HvWorkPiece *hv_work_piece_load (HvWorkPiece fields, GFile *copy, GError **error);

/* A window's work is an array of pieces, with its studies oldest first. */
GPtrArray *hv_work_new (void);

/* The last of that kind, or NULL. */
const HvWorkPiece *hv_work_find (const GPtrArray *work, HvWorkPieceKind kind);
