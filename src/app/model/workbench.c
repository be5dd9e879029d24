#include "app/model/workbench.h"

#include "app/model/picture.h"
#include "formats/shipped.h"

HvWorkbench *
hv_workbench_new (GSettings *settings)
{
  HvWorkbench *workbench = g_new (HvWorkbench, 1);

  workbench->settings = g_object_ref (settings);
  workbench->session = hv_session_new (hv_shipped_scenario (HV_DEFAULT_SCENARIO));
  workbench->document = hv_document_new (workbench->session);
  hv_document_restore (workbench->document, settings);
  workbench->draft = hv_draft_new (workbench->session);
  hv_document_set_draft (workbench->document, workbench->draft);
  workbench->map_editor = hv_map_editor_new (workbench->session, workbench->document);
  workbench->b = hv_scenario_b_new (workbench->document, workbench->draft);
  hv_scenario_b_restore (workbench->b, settings);
  workbench->twin = hv_twin_new ();
  workbench->pictures = g_list_store_new (HV_TYPE_PICTURE);
  workbench->viewpoint = hv_viewpoint_new ();
  workbench->studies = hv_studies_new ();
  workbench->reading = hv_reading_new (workbench->studies);
  workbench->replay = hv_replay_new (workbench->session);
  workbench->odds = hv_odds_calculator_new ();
  hv_odds_calculator_restore (workbench->odds, settings);

  g_settings_bind (settings, "workers", workbench->studies, "workers", G_SETTINGS_BIND_GET);
  g_signal_connect_object (workbench->document, "changed", G_CALLBACK (hv_document_store), settings,
                           G_CONNECT_DEFAULT);
  g_signal_connect_object (workbench->b, "changed", G_CALLBACK (hv_scenario_b_store), settings,
                           G_CONNECT_DEFAULT);
  return workbench;
}

void
hv_workbench_free (HvWorkbench *workbench)
{
  hv_studies_stop_all (workbench->studies);
  hv_odds_calculator_stop (workbench->odds);
  g_object_unref (workbench->odds);
  g_object_unref (workbench->replay);
  g_object_unref (workbench->reading);
  g_object_unref (workbench->studies);
  g_object_unref (workbench->viewpoint);
  g_object_unref (workbench->pictures);
  g_object_unref (workbench->twin);
  g_object_unref (workbench->b);
  g_object_unref (workbench->map_editor);
  g_object_unref (workbench->draft);
  g_object_unref (workbench->document);
  g_object_unref (workbench->session);
  g_object_unref (workbench->settings);
  g_free (workbench);
}
