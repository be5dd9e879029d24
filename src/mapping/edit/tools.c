#include "config.h"

#include "mapping/edit/tools.h"

#include "mapping/edit/private.h"
#include "mapping/edit/properties.h"

#include <glib/gi18n-lib.h>

/* A dab's height is this part of the brush's radius, so that slopes are alike at any size. */
#define DAB_STEEPNESS 8
#define DABS_PER_RADIUS 2

const HvName hv_tool_names[HV_TOOL_COUNT] = {
  { "deploy", N_ ("Deploy"),
    N_ ("Drag a position, and turn it by its handle. Hold Ctrl to move all of its kind.") },
  { "waypoint", N_ ("Waypoint"), N_ ("Click to bend the attack’s nearest route through a spot.") },
  { "fort", N_ ("Fort"),
    N_ ("Click a post or a spot to fortify it for that bank’s side. Drag to set its face too.") },
  { "entry", N_ ("Entry Point"),
    N_ ("Click where that bank’s side brings in reinforcements and the units that it produces.") },
  { "select", N_ ("Select Land"),
    N_ ("Drag a junction, crossing, building, wood, hill, name or point of the river.") },
  { "raise", N_ ("Raise"), N_ ("Click or drag to raise the ground. It stays low by the river.") },
  { "lower", N_ ("Lower"), N_ ("Click or drag to lower the ground, as far as the water table.") },
  { "river", N_ ("River"), N_ ("Drag west or east to draw its course. Crossings follow it.") },
  { "road", N_ ("Road"),
    N_ ("Click from point to point, and press Escape to end. Crossing the river adds a bridge.") },
  { "track", N_ ("Track"),
    N_ ("Click from point to point, and press Escape to end. Crossing the river adds a ford.") },
  { "bridge", N_ ("Bridge"), N_ ("Click the river, then join both ends to the roads.") },
  { "ford", N_ ("Ford"), N_ ("Click the river. Its role says whether vehicles can use it.") },
  { "wood", N_ ("Wood"), N_ ("Click or drag to plant trees. Hold Ctrl to fell them.") },
  { "building", N_ ("Building"), N_ ("Click to build, or drag to set its facing too.") },
  { "field", N_ ("Field"),
    N_ ("Click to sow, or drag to set its facing too. It is only scenery.") },
  { "place", N_ ("Place Name"), N_ ("Click a spot, then type its name.") },
};

struct HvToolStroke
{
  HvMapSpec *spec;
  HvMapSpec *pressed; /* what a drag starts again from */
  HvGrip grip;
  GArray *line; /* HvPoint */
  HvPoint last_dab;
  HvFeature feature, anchor;
  gboolean holds_knob, has_moved;
  const char *refusal;
};

static HvPoint
start_of (const HvToolStroke *self)
{
  return g_array_index (self->line, HvPoint, 0);
}

static HvFeature
note_added (HvToolStroke *self, HvFeature added)
{
  if (added.kind == HV_FEATURE_NONE)
    self->refusal = _ ("The map has no room for more of these. Remove some, or undo.");
  return added;
}

/* Where several lie together, the one that is selected already is meant. But a fort, which has its
 * ring to be taken by, leaves its middle to a post. */
static gboolean
means_selection (const HvToolStroke *self, HvPoint at)
{
  const HvFeature selected = self->grip.selected;

  if (selected.kind == HV_FEATURE_NONE || selected.kind == HV_FEATURE_ROAD
      || (selected.kind == HV_FEATURE_FORT && self->feature.kind == HV_FEATURE_POST))
    return FALSE;
  return hv_within (at, hv_feature_get_place (self->spec, selected), self->grip.reach / 2);
}

static void
take_hold (HvToolStroke *self, HvPoint at)
{
  const HvGrip *grip = &self->grip;
  HvPoint knob;

  self->holds_knob = hv_pick_find_knob (self->spec, grip->selected, grip->reach, &knob)
                     && hv_within (at, knob, grip->reach * 3 / 4);
  self->feature = hv_pick_feature (self->spec, hv_tool_get_layer (grip->tool), at, grip->reach);

  if (self->holds_knob || means_selection (self, at))
    self->feature = grip->selected;
}

/* Planting skips what is all but covered already, since a map has only so many woods. */
static void
tend_woods (HvToolStroke *self, HvPoint at)
{
  const HvGrip *grip = &self->grip;

  for (int32_t index = self->spec->wood_count - 1; index >= 0; index--)
    {
      const HvCircle wood = self->spec->woods[index];

      if (grip->is_alternate && hv_within (at, wood.centre, hv_max (grip->brush, wood.radius)))
        hv_edit_remove (self->spec, (HvFeature){ .kind = HV_FEATURE_WOOD, .index = index });
      else if (hv_distance (at, wood.centre) + grip->brush / 3 <= wood.radius)
        return;
    }
  if (!grip->is_alternate)
    note_added (self, hv_edit_add_wood (self->spec, at, grip->brush));
}

static void
dab (HvToolStroke *self, HvPoint at)
{
  const HvGrip *grip = &self->grip;

  self->last_dab = at;
  if (grip->tool == HV_TOOL_WOOD)
    tend_woods (self, at);
  else
    hv_edit_raise (self->spec, (HvCircle){ at, grip->brush },
                   (grip->tool == HV_TOOL_RAISE ? grip->brush : -grip->brush) / DAB_STEEPNESS);
}

static void
paint_to (HvToolStroke *self, HvPoint to)
{
  int32_t pace = self->grip.brush / (self->grip.tool == HV_TOOL_WOOD ? 1 : DABS_PER_RADIUS);

  while (hv_distance (self->last_dab, to) >= pace)
    dab (self, hv_point_between (self->last_dab, to, pace, hv_distance (self->last_dab, to)));
}

static void
lay_road_to (HvToolStroke *self, HvPoint to)
{
  self->feature = note_added (self, hv_edit_add_junction (self->spec, to, self->grip.reach));
  if (self->feature.kind == HV_FEATURE_NONE || self->anchor.kind != HV_FEATURE_NODE)
    return;
  if (!hv_edit_join (self->spec, self->anchor.index, self->feature.index,
                     self->grip.tool == HV_TOOL_TRACK))
    {
      *self->spec = *self->pressed;
      self->feature = note_added (self, HV_NO_FEATURE);
    }
}

static void
begin_road (HvToolStroke *self, HvPoint at)
{
  self->anchor = self->grip.selected;
  if (self->anchor.kind != HV_FEATURE_NODE)
    self->anchor = note_added (self, hv_edit_add_junction (self->spec, at, self->grip.reach));
  *self->pressed = *self->spec;
  lay_road_to (self, at);
}

/* A fort snaps on to a post. Where there is one already, that is taken instead. */
static HvFeature
fortify (HvToolStroke *self, HvPoint at)
{
  const HvFeature post =
      hv_pick_nearest_of_kind (self->spec, HV_FEATURE_POST, at, self->grip.reach);

  if (post.kind != HV_FEATURE_NONE && !hv_feature_is_entry (post) && !self->grip.is_alternate)
    at = hv_feature_get_place (self->spec, post);

  const HvFeature fort =
      hv_pick_nearest_of_kind (self->spec, HV_FEATURE_FORT, at, HV_FORT_RADIUS / 2);

  return fort.kind != HV_FEATURE_NONE ? fort : hv_edit_add_fort (self->spec, at);
}

static HvFeature
add_feature (HvToolStroke *self, HvPoint at)
{
  switch (self->grip.tool)
    {
    case HV_TOOL_WAYPOINT:
      return hv_edit_add_waypoint (self->spec, at);
    case HV_TOOL_FORT:
      return fortify (self, at);
    case HV_TOOL_ENTRY:
      return hv_edit_add_entry (self->spec, at);
    case HV_TOOL_BRIDGE:
    case HV_TOOL_FORD:
      return hv_edit_add_crossing (self->spec, at.x, self->grip.tool == HV_TOOL_BRIDGE);
    case HV_TOOL_BUILDING:
      return hv_edit_add_building (self->spec, at);
    case HV_TOOL_FIELD:
      return hv_edit_add_field (self->spec, at);
    default:
      return hv_edit_add_place (self->spec, at);
    }
}

HvToolStroke *
hv_tool_press (HvMapSpec *spec, const HvGrip *grip, HvPoint at)
{
  HvToolStroke *self = g_new (HvToolStroke, 1);

  *self = (HvToolStroke){ .spec = spec,
                          .pressed = g_memdup2 (spec, sizeof *spec),
                          .grip = *grip,
                          .line = g_array_new (FALSE, FALSE, sizeof (HvPoint)) };
  g_array_append_val (self->line, at);
  if (hv_tool_selects (grip->tool))
    take_hold (self, at);
  else if (hv_tool_has_brush (grip->tool))
    dab (self, at);
  else if (hv_tool_lays_roads (grip->tool))
    begin_road (self, at);
  else if (grip->tool == HV_TOOL_RIVER)
    hv_edit_draw_river (spec, &at, 1);
  else if (grip->tool == HV_TOOL_WAYPOINT && spec->crossing_count == 0)
    self->refusal = _ ("There is no route until the river has a crossing");
  else
    {
      self->feature = note_added (self, add_feature (self, at));
      self->holds_knob = hv_property_applies (HV_PROPERTY_FACING, self->feature);
      *self->pressed = *spec;
    }
  return self;
}

static void
drag_feature (HvToolStroke *self, HvPoint to)
{
  HvPoint place = hv_feature_get_place (self->spec, self->feature);
  HvBearing pull = hv_bearing (place, to);

  if (!self->holds_knob)
    (self->grip.is_alternate ? hv_edit_move_all : hv_edit_move) (
        self->spec, self->feature, hv_point_add (place, hv_point_subtract (to, start_of (self))));
  else if (hv_property_applies (HV_PROPERTY_FACING, self->feature))
    hv_edit_turn (self->spec, self->feature, pull.angle);
  else
    hv_property_set (HV_PROPERTY_RADIUS, self->spec, self->feature,
                     hv_whole_units (pull.length) * HV_PROPERTY_TENTHS);
}

void
hv_tool_drag (HvToolStroke *self, HvPoint to)
{
  /* A click may wander a little. */
  self->has_moved |= !hv_within (to, start_of (self), self->grip.reach / 3);
  if (!self->has_moved)
    return;
  if (hv_tool_has_brush (self->grip.tool))
    {
      paint_to (self, to);
      return;
    }

  *self->spec = *self->pressed;
  g_array_append_val (self->line, to);
  if (self->grip.tool == HV_TOOL_RIVER)
    hv_edit_draw_river (self->spec, (const HvPoint *) self->line->data, self->line->len);
  else if (hv_tool_lays_roads (self->grip.tool))
    lay_road_to (self, to);
  else if (self->feature.kind != HV_FEATURE_NONE)
    drag_feature (self, to);
}

HvFeature
hv_tool_stroke_get_feature (const HvToolStroke *self)
{
  return self->feature;
}

const char *
hv_tool_stroke_get_refusal (const HvToolStroke *self)
{
  return self->refusal;
}

void
hv_tool_stroke_free (HvToolStroke *self)
{
  g_array_unref (self->line);
  g_free (self->pressed);
  g_free (self);
}
