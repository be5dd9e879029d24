#include "sitting.h"

#include "helpers/drawn-maps.h"
#include "render/labels.h"
#include "render/stage.h"

#include <math.h>

static const HvViewport viewport = { 640, 360 };

static void
assert_finite (HvVec vector)
{
  g_assert_true (isfinite (vector.x) && isfinite (vector.y) && isfinite (vector.z));
}

static void
measure (HvLabel *label, G_GNUC_UNUSED void *user_data)
{
  label->width = label->height = 10;
}

static void
show (HvScenario *scenario)
{
  g_autoptr (Sitting) sitting = sitting_new (scenario, viewport);
  const GArray *vertices = sitting->diorama->mesh.vertices;
  HvLabel labels[HV_MAX_LABELS];
  HvStage stage;

  for (guint i = 0; i < vertices->len; i++)
    assert_finite (g_array_index (vertices, HvVertex, i).at);
  hv_stage_init (&stage);
  sitting->frame.layers = HV_LAYER_SUPPLY | HV_LAYER_PLACES | HV_LAYER_MARKERS | HV_LAYER_DANGER;
  for (HvCameraPreset preset = 0; preset < HV_CAMERA_PRESET_COUNT; preset++)
    {
      sitting->frame.camera = hv_camera_preset (preset, sitting->map, viewport);
      hv_stage_set (&stage, sitting->diorama, &sitting->frame, sitting->effects);
      hv_labels_place (&sitting->frame, measure, NULL, labels);
      for (HvVeil veil = 0; veil < HV_VEIL_COUNT; veil++)
        for (guint i = 0; i < stage.veils[veil]->len; i++)
          assert_finite (g_array_index (stage.veils[veil], HvVeilVertex, i).at);
    }
  hv_stage_clear (&stage);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  add_test_of_unfinished_maps ("/render/any-map/every-vertex-is-finite", show);
  return g_test_run ();
}
