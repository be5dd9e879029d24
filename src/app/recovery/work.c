#include "app/recovery/work.h"

static void
add (GPtrArray *work, HvWorkPiece fields)
{
  g_ptr_array_add (work, hv_work_piece_new (fields));
}

static void
gather_a (GPtrArray *work, HvWorkbench *bench)
{
  gboolean is_modified = hv_document_is_modified (bench->document);
  g_autoptr (HvScenario) edited =
      hv_draft_count_pending (bench->draft) > 0 ? hv_draft_dup_scenario (bench->draft) : NULL;

  if (is_modified || edited != NULL)
    add (work, (HvWorkPiece){ HV_PIECE_A, hv_session_get_scenario (bench->session),
                              hv_document_get_file (bench->document), .is_modified = is_modified });
  if (edited != NULL)
    add (work, (HvWorkPiece){ HV_PIECE_EDITS, edited, .is_modified = TRUE });
}

static void
gather_b (GPtrArray *work, HvScenarioB *b)
{
  if (!hv_scenario_b_is_modified (b))
    return;

  HvScenarioBState state = hv_scenario_b_get_state (b);

  add (work, (HvWorkPiece){ HV_PIECE_B, state.scenario, state.file, .is_modified = TRUE });
  if (state.basis != NULL)
    add (work, (HvWorkPiece){ HV_PIECE_BASIS, state.basis, .is_modified = FALSE });
}

static void
gather_odds (GPtrArray *work, HvOddsCalculator *odds, const HvWorkPiece *earlier)
{
  HvOddsDocument *document = hv_odds_calculator_get_document (odds);

  if (!hv_odds_calculator_is_modified (odds))
    return;
  if (hv_odds_document_check (document, NULL))
    add (work, (HvWorkPiece){ HV_PIECE_ODDS, document, hv_odds_calculator_get_file (odds),
                              .is_modified = TRUE });
  else if (earlier != NULL)
    add (work, *earlier);
}

static void
gather_studies (GPtrArray *work, HvStudies *studies)
{
  for (guint i = g_list_model_get_n_items (G_LIST_MODEL (studies)); i > 0; i--)
    {
      HvStudyItem *item = hv_studies_get (studies, i - 1);
      HvItemState state = hv_study_item_get_state (item);

      if (!hv_study_item_is_saved (item) || state != HV_ITEM_AT_REST)
        add (work, (HvWorkPiece){ HV_PIECE_STUDY, hv_study_item_get_study (item),
                                  hv_study_item_get_file (item), TRUE, item,
                                  hv_study_item_get_journal (item), state == HV_ITEM_RUNNING });
    }
}

GPtrArray *
hv_work_gather (HvWorkbench *workbench, const GPtrArray *earlier)
{
  GPtrArray *work = hv_work_new ();

  gather_a (work, workbench);
  gather_b (work, workbench->b);
  gather_odds (work, workbench->odds,
               earlier != NULL ? hv_work_find (earlier, HV_PIECE_ODDS) : NULL);
  gather_studies (work, workbench->studies);
  return work;
}

static gboolean
is_lacking (const HvWorkPiece *piece, HvWorkbench *bench, const GPtrArray *own)
{
  if (piece == NULL)
    return FALSE;
  if (piece->kind == HV_PIECE_A)
    return !hv_scenario_equal (piece->content, hv_session_get_scenario (bench->session));
  return !hv_work_piece_has_same_content (piece, hv_work_find (own, piece->kind));
}

GPtrArray *
hv_work_find_lacking (const GPtrArray *work, HvWorkbench *workbench)
{
  g_autoptr (GPtrArray) own = hv_work_gather (workbench, NULL);
  GPtrArray *lacking = hv_work_new ();

  for (guint i = 0; i < work->len; i++)
    {
      HvWorkPiece *piece = work->pdata[i];

      /* The others are there only for another piece to rest on. */
      gboolean is_work = piece->is_modified && piece->kind != HV_PIECE_BASIS;

      if (is_work && is_lacking (piece, workbench, own))
        g_ptr_array_add (lacking, hv_work_piece_ref (piece));
    }
  return lacking;
}

gboolean
hv_work_fits (const GPtrArray *work, HvWorkbench *workbench)
{
  g_autoptr (GPtrArray) own = hv_work_gather (workbench, NULL);
  const HvWorkPiece *a = hv_work_find (work, HV_PIECE_A),
                    *edits = hv_work_find (work, HV_PIECE_EDITS);
  gboolean replaces_a = is_lacking (a != NULL ? a : edits, workbench, own);

  /* A dice battle that is as the window began with it is the forerunner of the one that was lost.
   * Undo returns to it. */
  gboolean has_own_odds = hv_odds_calculator_is_modified (workbench->odds)
                          && hv_odds_calculator_can_undo (workbench->odds);

  return !(replaces_a && hv_work_find (own, HV_PIECE_A) != NULL)
         && !(is_lacking (edits, workbench, own) && hv_work_find (own, HV_PIECE_EDITS) != NULL)
         && !(is_lacking (hv_work_find (work, HV_PIECE_B), workbench, own)
              && hv_scenario_b_is_modified (workbench->b))
         && !(is_lacking (hv_work_find (work, HV_PIECE_ODDS), workbench, own) && has_own_odds);
}

static void
restore_a (const GPtrArray *work, HvWorkbench *bench)
{
  const HvWorkPiece *edits = hv_work_find (work, HV_PIECE_EDITS);
  const HvWorkPiece *a = hv_work_find (work, HV_PIECE_A);

  /* If A's copy is damaged, that of the edits has it all. */
  if (a == NULL)
    a = edits;
  if (a != NULL && !hv_scenario_equal (a->content, hv_session_get_scenario (bench->session)))
    hv_document_exchange (bench->document, a->content, a->file, a->is_modified);
  if (edits != NULL)
    hv_draft_set_params (bench->draft, hv_scenario_get_params (edits->content));
}

void
hv_work_restore (const GPtrArray *work, HvWorkbench *workbench)
{
  g_autoptr (GPtrArray) lacking = hv_work_find_lacking (work, workbench);
  const HvWorkPiece *basis = hv_work_find (work, HV_PIECE_BASIS);

  restore_a (work, workbench);
  for (guint i = 0; i < lacking->len; i++)
    {
      const HvWorkPiece *piece = lacking->pdata[i];

      if (piece->kind == HV_PIECE_B)
        hv_scenario_b_recover (
            workbench->b, (HvScenarioBState){ piece->content, basis != NULL ? basis->content : NULL,
                                              piece->file });
      else if (piece->kind == HV_PIECE_ODDS)
        hv_odds_calculator_recover (workbench->odds, piece->content, piece->file);
      else if (piece->kind == HV_PIECE_STUDY)
        hv_studies_recover (workbench->studies, piece->content, piece->file, piece->journal);
    }
}
