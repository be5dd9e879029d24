#include "app/model/map-editor.h"

#include <string.h>

#include "app/model/map-history.h"
#include "app/model/object.h"
#include "formats/shipped.h"

#define STARTING_BRUSH HV_MAP_UNITS (24)

/* Runs of edits. Those below HV_PROPERTY_COUNT are of a property. */
enum
{
  RUN_NUDGE = HV_PROPERTY_COUNT,
  RUN_NUDGE_ALL,
  RUN_TURN,
  RUN_NAME,
};

struct _HvMapEditor
{
  GObject parent_instance;

  HvSession *session;
  HvDocument *document;
  HvMapHistory *history;
  HvSharedMap *unplayable; /* the last origin that proved so, or NULL */
  HvMapSpec *spec; /* the present version, with any stroke or the first junction of a road */
  HvGrip grip;
  HvToolStroke *stroke;
  HvFeature pressed_on; /* the selection that a stroke returns to if it is abandoned */
  HvPoint focus;
  gboolean has_focus;
};

G_DEFINE_FINAL_TYPE (HvMapEditor, hv_map_editor, G_TYPE_OBJECT)

static guint changed_signal, refused_signal;

static const HvMapVersion *
present (HvMapEditor *self)
{
  return hv_map_history_get_present (self->history);
}

static gboolean
is_applied (HvMapEditor *self)
{
  return memcmp (self->spec, hv_shared_map_get_spec (present (self)->map), sizeof *self->spec) == 0;
}

static void
emit_changed (HvMapEditor *self)
{
  if (!hv_feature_exists (self->spec, self->grip.selected))
    self->grip.selected = HV_NO_FEATURE;
  else
    {
      self->focus = hv_feature_get_place (self->spec, self->grip.selected);
      self->has_focus = TRUE;
    }
  g_signal_emit (self, changed_signal, 0);
}

/* Drops whatever has not been applied. */
static void
settle (HvMapEditor *self)
{
  if (self->stroke != NULL)
    self->grip.selected = self->pressed_on;
  g_clear_pointer (&self->stroke, hv_tool_stroke_free);
  *self->spec = *hv_shared_map_get_spec (present (self)->map);
  if (!hv_feature_exists (self->spec, self->grip.selected))
    self->grip.selected = HV_NO_FEATURE;
}

HvScenario *
hv_map_editor_dup_scenario (HvMapEditor *self)
{
  HvScenario *scenario = hv_session_get_scenario (self->session);
  g_autoptr (HvSharedMap) map = hv_shared_map_new (self->spec);

  if (hv_shared_map_equal (map, hv_scenario_get_map (scenario)))
    return hv_scenario_ref (scenario);
  return hv_move_to_map (scenario, map);
}

static void
apply (HvMapEditor *self)
{
  g_autoptr (HvScenario) scenario = hv_map_editor_dup_scenario (self);

  hv_session_set_scenario (self->session, scenario);
}

static void
commit (HvMapEditor *self, HvSharedMap *origin, HvFeature before, int run)
{
  g_autoptr (HvSharedMap) map = hv_shared_map_new (self->spec);

  if (is_applied (self))
    {
      emit_changed (self);
      return;
    }
  hv_map_history_add (self->history,
                      (HvMapVersion){ map, origin, FALSE, before, self->grip.selected }, run);
  apply (self);
}

static void
commit_edit (HvMapEditor *self, HvFeature before, int run)
{
  commit (self, present (self)->origin, before, run);
}

const HvMapSpec *
hv_map_editor_get_spec (HvMapEditor *self)
{
  return self->spec;
}

const HvParams *
hv_map_editor_get_params (HvMapEditor *self)
{
  return hv_scenario_get_params (hv_session_get_scenario (self->session));
}

const HvGrip *
hv_map_editor_get_grip (HvMapEditor *self)
{
  return &self->grip;
}

void
hv_map_editor_set_tool (HvMapEditor *self, HvTool tool)
{
  settle (self);
  self->grip.tool = tool;
  if (!hv_tool_selects (tool) || !hv_plan_layer_has (hv_tool_get_layer (tool), self->grip.selected))
    self->grip.selected = HV_NO_FEATURE;
  hv_map_history_end_run (self->history);
  emit_changed (self);
}

void
hv_map_editor_set_brush (HvMapEditor *self, int32_t radius)
{
  self->grip.brush = radius;
  emit_changed (self);
}

static void
select_feature (HvMapEditor *self, HvFeature feature)
{
  HvPlanLayer layer = hv_tool_get_layer (self->grip.tool);

  if (!hv_plan_layer_has (layer, feature))
    layer = hv_feature_is_deployment (feature) ? HV_PLAN_DEPLOYMENT : HV_PLAN_LAND;
  if (feature.kind != HV_FEATURE_NONE)
    self->grip.tool = layer == HV_PLAN_DEPLOYMENT ? HV_TOOL_DEPLOY : HV_TOOL_SELECT;
  self->grip.selected = feature;
}

void
hv_map_editor_select (HvMapEditor *self, HvFeature feature)
{
  settle (self);
  select_feature (self, feature);
  hv_map_history_end_run (self->history);
  emit_changed (self);
}

gboolean
hv_map_editor_get_focus (HvMapEditor *self, HvPoint *at)
{
  *at = self->focus;
  return self->has_focus;
}

static void
follow_stroke (HvMapEditor *self, HvPoint at)
{
  self->grip.selected = hv_tool_stroke_get_feature (self->stroke);
  if (!hv_tool_selects (self->grip.tool))
    {
      self->focus = at;
      self->has_focus = TRUE;
    }
  emit_changed (self);
}

void
hv_map_editor_press (HvMapEditor *self, HvPoint at, int32_t reach, gboolean is_alternate)
{
  if (self->stroke != NULL)
    settle (self);
  self->grip.reach = reach;
  self->grip.is_alternate = is_alternate;
  self->pressed_on = self->grip.selected;
  self->stroke = hv_tool_press (self->spec, &self->grip, at);
  hv_map_history_end_run (self->history);
  follow_stroke (self, at);
}

void
hv_map_editor_drag (HvMapEditor *self, HvPoint to)
{
  if (self->stroke == NULL)
    return;
  hv_tool_drag (self->stroke, to);
  follow_stroke (self, to);
}

/* The first junction of a road is applied only with its first stretch. */
static gboolean
has_only_begun_road (HvMapEditor *self)
{
  const HvMapSpec *applied = hv_shared_map_get_spec (present (self)->map);

  return hv_tool_lays_roads (self->grip.tool) && self->spec->node_count > applied->node_count
         && self->spec->road_count == applied->road_count
         && self->spec->crossing_count == applied->crossing_count;
}

void
hv_map_editor_release (HvMapEditor *self)
{
  g_autoptr (HvToolStroke) stroke = g_steal_pointer (&self->stroke);

  if (stroke == NULL)
    return;
  if (has_only_begun_road (self))
    emit_changed (self);
  else
    commit_edit (self, hv_tool_selects (self->grip.tool) ? self->grip.selected : self->pressed_on,
                 HV_NONE);
  if (hv_tool_stroke_get_refusal (stroke) != NULL)
    g_signal_emit (self, refused_signal, 0, hv_tool_stroke_get_refusal (stroke));
}

void
hv_map_editor_abandon (HvMapEditor *self)
{
  if (self->stroke == NULL)
    return;
  settle (self);
  emit_changed (self);
}

gboolean
hv_map_editor_is_stroking (HvMapEditor *self)
{
  return self->stroke != NULL;
}

/* The selection, once any stroke has been abandoned. */
static HvFeature
begin_edit (HvMapEditor *self)
{
  hv_map_editor_abandon (self);
  return self->grip.selected;
}

/* Each step of a run starts again from before it, so that the values passed on the way, such as the
 * first digits of a number, leave no mark on the crossings. */
static void
rewind_run (HvMapEditor *self, int run)
{
  if (is_applied (self))
    *self->spec = *hv_map_history_get_base (self->history, run);
}

void
hv_map_editor_nudge (HvMapEditor *self, HvPoint by, gboolean moves_all)
{
  HvFeature selected = begin_edit (self);

  if (selected.kind == HV_FEATURE_NONE)
    return;

  HvPoint to = hv_point_add (hv_feature_get_place (self->spec, selected), by);
  int run = moves_all ? RUN_NUDGE_ALL : RUN_NUDGE;

  rewind_run (self, run);
  if (!hv_point_equal (to, hv_feature_get_place (self->spec, selected)))
    (moves_all ? hv_edit_move_all : hv_edit_move) (self->spec, selected, to);
  commit_edit (self, selected, run);
}

void
hv_map_editor_turn (HvMapEditor *self, int32_t angle)
{
  HvFeature selected = begin_edit (self);

  if (!hv_property_applies (HV_PROPERTY_FACING, selected))
    return;
  hv_edit_turn (self->spec, selected, hv_feature_get_facing (self->spec, selected) + angle);
  commit_edit (self, selected, RUN_TURN);
}

void
hv_map_editor_set_property (HvMapEditor *self, HvProperty property, int32_t value)
{
  HvFeature selected = begin_edit (self);

  if (!hv_property_applies (property, selected))
    return;

  int run = hv_property_describe (property, self->spec, selected).choices == NULL ? (int) property
                                                                                  : HV_NONE;

  rewind_run (self, run);
  self->grip.selected = hv_property_set (property, self->spec, selected, value);
  commit_edit (self, selected, run);
}

void
hv_map_editor_set_name (HvMapEditor *self, const char *name)
{
  HvFeature selected = begin_edit (self);

  hv_property_set_name (self->spec, selected, name);
  commit_edit (self, selected, RUN_NAME);
}

gboolean
hv_map_editor_can_remove (HvMapEditor *self)
{
  return hv_edit_can_remove (self->spec, self->grip.selected);
}

gboolean
hv_map_editor_can_duplicate (HvMapEditor *self)
{
  return hv_edit_can_duplicate (self->spec, self->grip.selected);
}

void
hv_map_editor_remove (HvMapEditor *self)
{
  HvFeature selected = begin_edit (self);

  if (!hv_map_editor_can_remove (self))
    return;
  hv_edit_remove (self->spec, selected);
  self->grip.selected = HV_NO_FEATURE;
  commit_edit (self, selected, HV_NONE);
}

void
hv_map_editor_duplicate (HvMapEditor *self)
{
  HvFeature selected = begin_edit (self);

  if (!hv_map_editor_can_duplicate (self))
    return;
  self->grip.selected = hv_edit_duplicate (self->spec, selected);
  commit_edit (self, selected, HV_NONE);
}

static void
let_go (HvMapEditor *self)
{
  settle (self);
  self->grip.selected = HV_NO_FEATURE;
  self->has_focus = FALSE;
}

void
hv_map_editor_set_heights (HvMapEditor *self, const HvHeights *picture, int32_t white)
{
  let_go (self);
  hv_edit_set_heights (self->spec, picture, white);
  commit_edit (self, HV_NO_FEATURE, HV_NONE);
}

void
hv_map_editor_start_from (HvMapEditor *self, HvSharedMap *map)
{
  let_go (self);
  *self->spec = *hv_shared_map_get_spec (map);
  commit (self, map, HV_NO_FEATURE, HV_NONE);
}

static HvSharedMap *
find_original (HvMapEditor *self)
{
  const HvMapVersion *version = present (self);
  HvSharedMap *shipped = hv_shipped_map (hv_shared_map_get_spec (version->map)->id);

  return shipped != NULL && version->is_fresh ? shipped : version->origin;
}

gboolean
hv_map_editor_has_edits (HvMapEditor *self)
{
  return !hv_shared_map_equal (present (self)->map, find_original (self));
}

gboolean
hv_map_editor_can_compare (HvMapEditor *self)
{
  return hv_map_editor_has_edits (self)
         && (self->unplayable == NULL
             || !hv_shared_map_equal (self->unplayable, find_original (self)));
}

/* The session checks each map that it is given, in a worker. */
static void
note_unplayable_origin (HvMapEditor *self)
{
  const HvMoment *moment = hv_session_get_moment (self->session);

  if (moment == NULL
      || hv_shared_map_get_problems (hv_scenario_get_map (moment->scenario))->len == 0
      || !hv_shared_map_equal (hv_scenario_get_map (moment->scenario), present (self)->origin))
    return;
  g_clear_pointer (&self->unplayable, hv_shared_map_unref);
  self->unplayable = hv_shared_map_ref (present (self)->origin);
}

void
hv_map_editor_keep_as_original (HvMapEditor *self)
{
  hv_map_history_mark (self->history);
  emit_changed (self);
}

void
hv_map_editor_revert (HvMapEditor *self)
{
  hv_map_editor_start_from (self, find_original (self));
}

void
hv_map_editor_move_edits_to (HvMapEditor *self, HvScenarioB *b)
{
  g_autoptr (HvScenario) original =
      hv_scenario_with_map (hv_session_get_scenario (self->session), find_original (self));

  hv_scenario_b_take_map (b, original);
  hv_map_editor_revert (self);
  hv_document_leave_file_with_other_map (self->document);
}

gboolean
hv_map_editor_can_undo (HvMapEditor *self)
{
  return hv_map_history_can_travel (self->history, -1) || !is_applied (self);
}

gboolean
hv_map_editor_can_redo (HvMapEditor *self)
{
  return hv_map_history_can_travel (self->history, 1);
}

static void
travel (HvMapEditor *self, int direction)
{
  g_return_if_fail (hv_map_history_can_travel (self->history, direction));

  HvFeature feature = hv_map_history_travel (self->history, direction);

  /* A drawing tool stays in hand, so that a slip can be undone and drawn again. */
  settle (self);
  if (hv_tool_selects (self->grip.tool))
    select_feature (self, feature);
  else
    self->grip.selected =
        hv_plan_layer_has (hv_tool_get_layer (self->grip.tool), feature) ? feature : HV_NO_FEATURE;
  apply (self);
}

void
hv_map_editor_undo (HvMapEditor *self)
{
  if (is_applied (self))
    {
      travel (self, -1);
      return;
    }
  settle (self);
  emit_changed (self);
}

void
hv_map_editor_redo (HvMapEditor *self)
{
  travel (self, 1);
}

static void
start_afresh (HvMapEditor *self)
{
  g_clear_pointer (&self->history, hv_map_history_free);
  self->history =
      hv_map_history_new (hv_scenario_get_map (hv_session_get_scenario (self->session)));
  let_go (self);
  emit_changed (self);
}

static void
on_scenario_changed (HvMapEditor *self)
{
  if (hv_shared_map_equal (hv_scenario_get_map (hv_session_get_scenario (self->session)),
                           present (self)->map))
    emit_changed (self);
  else
    start_afresh (self);
}

HvMapEditor *
hv_map_editor_new (HvSession *session, HvDocument *document)
{
  HvMapEditor *self = g_object_new (HV_TYPE_MAP_EDITOR, NULL);

  self->session = g_object_ref (session);
  self->document = g_object_ref (document);
  hv_watch (session, "notify::scenario", on_scenario_changed, self);
  hv_watch (session, "changed", note_unplayable_origin, self);
  hv_watch (document, "saved", hv_map_editor_keep_as_original, self);
  hv_watch (document, "replaced", start_afresh, self);
  start_afresh (self);
  return self;
}

static void
hv_map_editor_finalize (GObject *object)
{
  HvMapEditor *self = HV_MAP_EDITOR (object);

  g_clear_pointer (&self->stroke, hv_tool_stroke_free);
  hv_map_history_free (self->history);
  g_clear_pointer (&self->unplayable, hv_shared_map_unref);
  g_free (self->spec);
  g_clear_object (&self->document);
  g_clear_object (&self->session);
  G_OBJECT_CLASS (hv_map_editor_parent_class)->finalize (object);
}

static void
hv_map_editor_class_init (HvMapEditorClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = hv_map_editor_finalize;
  changed_signal = hv_signal_new (HV_TYPE_MAP_EDITOR, "changed");
  refused_signal = g_signal_new ("refused", HV_TYPE_MAP_EDITOR, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void
hv_map_editor_init (HvMapEditor *self)
{
  self->spec = g_new0 (HvMapSpec, 1);
  self->grip.brush = STARTING_BRUSH;
}
