/* Locating, picking and labelling, and the events that are kept for effects. */
#include "sitting.h"

#include "render/figure.h"
#include "render/labels.h"

#include <string.h>

static const HvViewport wide = { 1280, 720 };

static void
test_units_glide_between_snapshots (void)
{
  g_autoptr (Sitting) sitting = sitting_new_with ("", wide);
  HvSceneFigure figure;

  sitting_clear_field (sitting);

  int32_t slot = sitting_enter (sitting, HV_ATTACKER, HV_TANK, 200, 100);
  HvWorld *previous = hv_world_copy (sitting->world);

  previous->units[slot].heading = HV_DEGREES (350);
  sitting->world->units[slot].heading = HV_DEGREES (30);
  sitting->world->units[slot].at.x += HV_MAP_UNITS (4);
  sitting->frame.previous = previous;
  sitting->frame.fraction = 0.25F;
  g_assert_true (hv_figure_of (&sitting->frame, slot, &figure));
  g_assert_cmpfloat_with_epsilon (figure.at.x, 201, 0.001);
  g_assert_cmpfloat_with_epsilon (sinf (figure.heading), 0, 0.001);

  /* A new contact appears where it is, and does not slide out of hiding. */
  sitting->frame.viewer = HV_DEFENDER;
  sitting_reveal (sitting, slot);
  g_assert_true (hv_figure_of (&sitting->frame, slot, &figure));
  g_assert_cmpfloat_with_epsilon (figure.at.x, 204, 0.001);
  hv_world_free (previous);
}

static void
test_a_click_picks_what_is_seen (void)
{
  g_autoptr (Sitting) sitting = sitting_new_with ("", wide);
  HvFrame *frame = &sitting->frame;
  HvLens lens = hv_frame_lens (frame);
  HvSceneFigure figure;
  HvSceneMarker marker;
  HvPixel body;

  sitting_clear_field (sitting);

  int32_t slot = sitting_enter (sitting, HV_ATTACKER, HV_TANK, 200, 130);

  g_assert_true (hv_figure_of (frame, slot, &figure));
  g_assert_true (hv_figure_marker (&figure, frame, &lens, &marker));
  g_assert_true (hv_lens_project (&lens, figure.at, &body));
  g_assert_cmpint (hv_frame_pick (frame, body), ==, slot);
  g_assert_cmpint (hv_frame_pick (frame, (HvPixel){ body.x + 25, body.y }), ==, HV_NONE);
  g_assert_cmpint (hv_frame_pick (frame, marker.centre), ==, HV_NONE);
  frame->layers = HV_LAYER_MARKERS;
  g_assert_cmpint (hv_frame_pick (frame, marker.centre), ==, slot);

  frame->viewer = HV_DEFENDER;
  g_assert_cmpint (hv_frame_pick (frame, body), ==, HV_NONE);
  g_assert_false (hv_frame_locate (frame, slot, &figure.at));
  sitting_reveal (sitting, slot);
  g_assert_cmpint (hv_frame_pick (frame, body), ==, slot);
  g_assert_false (hv_frame_locate (frame, HV_NONE, &figure.at));
  g_assert_false (hv_frame_locate (frame, sitting->world->unit_count, &figure.at));
}

static void
measure (HvLabel *label, void *user_data G_GNUC_UNUSED)
{
  label->width = 12 + 7 * (float) strlen (label->text);
  label->height = 20;
}

static void
assert_apart (const HvLabel *label, const HvLabel *other)
{
  g_assert_true (label->x + label->width <= other->x || other->x + other->width <= label->x
                 || label->y + label->height <= other->y || other->y + other->height <= label->y);
}

static void
assert_clear_of_markers (const HvLabel *label, const HvFrame *frame)
{
  HvLens lens = hv_frame_lens (frame);
  HvSceneFigure figure;
  HvSceneMarker marker;

  for (int32_t slot = 0; slot < frame->current->unit_count; slot++)
    if (hv_figure_of (frame, slot, &figure) && hv_figure_marker (&figure, frame, &lens, &marker))
      assert_apart (label, &(HvLabel){ .x = marker.centre.x - marker.size / 2,
                                       .y = marker.centre.y - marker.size / 2,
                                       .width = marker.size,
                                       .height = marker.size });
}

static void
test_labels_never_pile_up (void)
{
  g_autoptr (Sitting) sitting = sitting_new_with ("", (HvViewport){ 640, 400 });
  HvFrame *frame = &sitting->frame;
  HvLabel labels[HV_MAX_LABELS];
  int placed = 0;

  frame->layers = HV_LAYER_PLACES | HV_LAYER_SUPPLY | HV_LAYER_MARKERS;
  for (int view = 0; view < 100; view++)
    {
      frame->camera =
          (HvCamera){ 200, 200, hv_chance_between (view, 0, 100, 3000),
                      hv_chance_between (view, 1, -180, 180), hv_chance_between (view, 2, 10, 90) };

      int count = hv_labels_place (frame, measure, NULL, labels);

      for (const HvLabel *label = labels; label < labels + count; label++, placed++)
        {
          g_assert_true (label->x >= 0 && label->x + label->width <= frame->viewport.width);
          g_assert_true (label->y >= 0 && label->y + label->height <= frame->viewport.height);
          assert_clear_of_markers (label, frame);
          for (const HvLabel *other = labels; other < label; other++)
            assert_apart (label, other);
        }
    }
  g_assert_cmpint (placed, >, 300);
}

static void
test_labels_follow_layers_and_views (void)
{
  g_autoptr (Sitting) sitting = sitting_new_with ("", wide);
  HvFrame *frame = &sitting->frame;
  HvLabel labels[HV_MAX_LABELS];

  frame->camera = hv_camera_preset (HV_CAMERA_OVERHEAD, sitting->map, wide);
  g_assert_cmpint (hv_labels_place (frame, measure, NULL, labels), ==, 0);

  frame->layers = HV_LAYER_PLACES;
  g_assert_cmpint (hv_labels_place (frame, measure, NULL, labels), ==,
                   sitting->map->spec.place_count + sitting->map->spec.crossing_count);
  g_assert_cmpint (labels[0].kind, ==, HV_LABEL_OBJECTIVE);
  g_assert_cmpstr (labels[0].text, ==, "Halden");

  frame->layers = HV_LAYER_SUPPLY;
  frame->viewer = HV_ATTACKER;
  g_assert_cmpint (hv_labels_place (frame, measure, NULL, labels), ==, 3);
  for (int i = 0; i < 3; i++)
    g_assert_cmpint (labels[i].side, ==, HV_ATTACKER);
}

static void
test_objective_is_named_in_a_crowd (void)
{
  g_autoptr (Sitting) sitting = sitting_new_with ("", (HvViewport){ 600, 400 });
  HvLabel labels[HV_MAX_LABELS];

  sitting->frame.layers = HV_LAYER_PLACES | HV_LAYER_MARKERS;
  g_assert_cmpint (hv_labels_place (&sitting->frame, measure, NULL, labels), >, 0);
  g_assert_cmpint (labels[0].kind, ==, HV_LABEL_OBJECTIVE);
}

static void
test_effects_keep_recent_fire (void)
{
  g_autoptr (HvEffects) effects = hv_effects_new ();

  hv_effects_add (effects, &(HvEvent){ .kind = HV_EVENT_ORDER });
  g_assert_cmpint (hv_effects_count (effects), ==, 0);
  hv_effects_add (effects, &(HvEvent){ .kind = HV_EVENT_SHOT });
  hv_effects_add (effects, &(HvEvent){ .kind = HV_EVENT_IMPACT, .step = HV_EFFECT_STEPS });
  g_assert_cmpint (hv_effects_count (effects), ==, 2);

  for (int i = 0; i < 100000; i++)
    hv_effects_add (effects,
                    &(HvEvent){ .kind = HV_EVENT_SHOT, .step = 10 * HV_EFFECT_STEPS, .unit = i });
  g_assert_cmpint (hv_effects_count (effects), <, 10000);
  g_assert_cmpint (hv_effects_get (effects, hv_effects_count (effects) - 1)->unit, ==, 99999);

  hv_effects_reset (effects);
  g_assert_cmpint (hv_effects_count (effects), ==, 0);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/render/frame/units-glide-between-snapshots",
                   test_units_glide_between_snapshots);
  g_test_add_func ("/render/frame/a-click-picks-what-is-seen", test_a_click_picks_what_is_seen);
  g_test_add_func ("/render/labels/never-pile-up", test_labels_never_pile_up);
  g_test_add_func ("/render/labels/follow-layers-and-views", test_labels_follow_layers_and_views);
  g_test_add_func ("/render/labels/objective-is-named-in-a-crowd",
                   test_objective_is_named_in_a_crowd);
  g_test_add_func ("/render/effects/keep-recent-fire", test_effects_keep_recent_fire);
  return g_test_run ();
}
