#include "app/model/adoption.h"

struct HvAdoption
{
  HvSession *session;
  HvDocument *document;
  HvDraft *draft;

  HvScenario *earlier;
  HvDraft *edits;
  gboolean is_other_scenario;
  GFile *file;
  gboolean was_modified;
};

static void
copy_pending (HvDraft *to, HvDraft *from)
{
  for (HvKey key = 0; key < HV_KEY_COUNT; key++)
    if (hv_key_exists (key) && hv_draft_is_pending (from, key))
      hv_draft_copy_value (to, from, key);
  for (int side = 0; side < HV_SIDE_COUNT; side++)
    if (hv_draft_queue_is_pending (from, side))
      hv_draft_set_queue (to, side, hv_draft_get_queue (from, side));
}

HvAdoption *
hv_adoption_new (HvWorkbench *workbench, HvScenario *scenario)
{
  HvAdoption *self = g_new0 (HvAdoption, 1);
  HvScenario *earlier = hv_session_get_scenario (workbench->session);
  g_autoptr (HvScenario) edited =
      hv_scenario_with_params (earlier, hv_scenario_get_params (scenario));

  self->session = g_object_ref (workbench->session);
  self->document = g_object_ref (workbench->document);
  self->draft = g_object_ref (workbench->draft);
  self->earlier = hv_scenario_ref (earlier);
  self->edits = hv_draft_new_detached (earlier);
  self->is_other_scenario =
      !hv_scenario_fights_alike (edited, scenario)
      || !g_str_equal (hv_scenario_get_name (earlier), hv_scenario_get_name (scenario));
  g_set_object (&self->file, hv_document_get_file (self->document));
  self->was_modified = hv_document_is_modified (self->document);

  copy_pending (self->edits, self->draft);
  hv_draft_discard (self->draft);
  if (self->is_other_scenario)
    hv_document_exchange (self->document, scenario, NULL, TRUE);
  else
    hv_session_set_scenario (self->session, edited);
  return self;
}

void
hv_adoption_undo (const HvAdoption *self)
{
  if (self->is_other_scenario)
    hv_document_exchange (self->document, self->earlier, self->file, self->was_modified);
  else
    hv_session_set_scenario (self->session, self->earlier);
  copy_pending (self->draft, self->edits);
}

void
hv_adoption_free (HvAdoption *self)
{
  g_object_unref (self->session);
  g_object_unref (self->document);
  g_object_unref (self->draft);
  hv_scenario_unref (self->earlier);
  g_object_unref (self->edits);
  g_clear_object (&self->file);
  g_free (self);
}
