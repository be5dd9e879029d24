#include "app/recovery/piece.h"

#include "formats/input.h"
#include "formats/odds-file.h"
#include "formats/scenario-file.h"
#include "formats/study-file.h"

typedef struct
{
  const char *suffix;
  GBoxedCopyFunc ref;
  GDestroyNotify unref;
  GEqualFunc equal;
  gboolean (*save) (const HvWorkPiece *piece, GFile *copy, GError **error);
  gpointer (*load) (GFile *copy, GError **error);
} Format;

static gboolean
save_scenario (const HvWorkPiece *piece, GFile *copy, GError **error)
{
  return hv_scenario_save (piece->content, copy, error);
}

/* The usual loaders would name what has no name after its copy. */
static gpointer
load_scenario (GFile *copy, GError **error)
{
  g_autofree char *source = hv_file_display_name (copy);
  g_autoptr (GBytes) bytes = hv_input_read (copy, NULL, error);

  return bytes != NULL ? hv_scenario_parse (bytes, source, error) : NULL;
}

static gboolean
save_odds (const HvWorkPiece *piece, GFile *copy, GError **error)
{
  return hv_odds_save (piece->content, copy, error);
}

static gpointer
load_odds (GFile *copy, GError **error)
{
  g_autofree char *source = hv_file_display_name (copy);
  g_autoptr (GBytes) bytes = hv_input_read (copy, NULL, error);

  return bytes != NULL ? hv_odds_parse (bytes, source, NULL, error) : NULL;
}

static gboolean
save_study (const HvWorkPiece *piece, GFile *copy, GError **error)
{
  /* Even if this fails, since any later snapshot has those runs too. */
  hv_shared_journal_forget (piece->journal, piece->content);
  return hv_study_save (piece->content, copy, error)
         && (hv_study_get_status (piece->content) != HV_STUDY_PARTIAL
             || hv_shared_journal_write (piece->journal, copy, error));
}

static gpointer
load_study (GFile *copy, GError **error)
{
  return hv_study_load (copy, NULL, error);
}

static const Format scenario_format = {
  HV_SCENARIO_SUFFIX,
  (GBoxedCopyFunc) hv_scenario_ref,
  (GDestroyNotify) hv_scenario_unref,
  (GEqualFunc) hv_scenario_equal,
  save_scenario,
  load_scenario,
};
static const Format odds_format = {
  HV_ODDS_SUFFIX,
  (GBoxedCopyFunc) hv_odds_document_ref,
  (GDestroyNotify) hv_odds_document_unref,
  (GEqualFunc) hv_odds_document_equal,
  save_odds,
  load_odds,
};
static const Format study_format = {
  HV_STUDY_SUFFIX,
  (GBoxedCopyFunc) hv_study_ref,
  (GDestroyNotify) hv_study_unref,
  g_direct_equal,
  save_study,
  load_study,
};

static const struct
{
  const char *stem;
  const Format *format;
} kinds[HV_PIECE_KIND_COUNT] = {
  [HV_PIECE_A] = { "a", &scenario_format },   [HV_PIECE_EDITS] = { "edits", &scenario_format },
  [HV_PIECE_B] = { "b", &scenario_format },   [HV_PIECE_BASIS] = { "basis", &scenario_format },
  [HV_PIECE_ODDS] = { "dice", &odds_format }, [HV_PIECE_STUDY] = { "study", &study_format },
};

HvWorkPiece *
hv_work_piece_new (HvWorkPiece fields)
{
  kinds[fields.kind].format->ref (fields.content);
  if (fields.file != NULL)
    g_object_ref (fields.file);
  if (fields.journal != NULL)
    hv_shared_journal_ref (fields.journal);
  return g_atomic_rc_box_dup (sizeof fields, &fields);
}

HvWorkPiece *
hv_work_piece_ref (HvWorkPiece *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
piece_clear (gpointer data)
{
  HvWorkPiece *self = data;

  kinds[self->kind].format->unref (self->content);
  g_clear_object (&self->file);
  g_clear_pointer (&self->journal, hv_shared_journal_unref);
}

void
hv_work_piece_unref (HvWorkPiece *self)
{
  g_atomic_rc_box_release_full (self, piece_clear);
}

gboolean
hv_work_piece_has_same_content (const HvWorkPiece *a, const HvWorkPiece *b)
{
  return a != NULL && b != NULL && a->kind == b->kind
         && kinds[a->kind].format->equal (a->content, b->content);
}

char *
hv_work_piece_name_copy (HvWorkPieceKind kind, guint number)
{
  return g_strdup_printf ("%u-%s%s", number, kinds[kind].stem, kinds[kind].format->suffix);
}

gboolean
hv_work_piece_parse_name (const char *name, HvWorkPieceKind *kind, guint *number)
{
  *number = (guint) g_ascii_strtoull (name, NULL, 10);
  for (*kind = 0; *kind < HV_PIECE_KIND_COUNT; (*kind)++)
    {
      g_autofree char *expected = hv_work_piece_name_copy (*kind, *number);

      if (g_str_equal (name, expected))
        return TRUE;
    }
  return FALSE;
}

gboolean
hv_work_piece_save (const HvWorkPiece *self, GFile *copy, GError **error)
{
  return kinds[self->kind].format->save (self, copy, error);
}

HvWorkPiece *
hv_work_piece_load (HvWorkPiece fields, GFile *copy, GError **error)
{
  fields.content = kinds[fields.kind].format->load (copy, error);
  if (fields.content == NULL)
    return NULL;

  HvWorkPiece *self = hv_work_piece_new (fields);

  kinds[fields.kind].format->unref (fields.content);
  if (self->kind == HV_PIECE_STUDY)
    {
      self->journal = hv_shared_journal_new ();
      hv_shared_journal_read (self->journal, copy);
    }
  return self;
}

GPtrArray *
hv_work_new (void)
{
  return g_ptr_array_new_with_free_func ((GDestroyNotify) hv_work_piece_unref);
}

const HvWorkPiece *
hv_work_find (const GPtrArray *work, HvWorkPieceKind kind)
{
  for (guint i = work->len; i > 0; i--)
    if (((const HvWorkPiece *) work->pdata[i - 1])->kind == kind)
      return work->pdata[i - 1];
  return NULL;
}
