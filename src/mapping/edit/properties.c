#include "mapping/edit/properties.h"

#include "mapping/edit/private.h"

#define KIND(name) (1U << HV_FEATURE_##name)
#define PLACED (~(KIND (NONE) | KIND (ROAD)))
#define BOXES (KIND (BUILDING) | KIND (FIELD))

static const HvName surface_names[] = {
  { "road", HV_TEXT ("Road"), NULL },
  { "track", HV_TEXT ("Track"), NULL },
};

static const struct
{
  const char *label;
  unsigned kinds;
} properties[HV_PROPERTY_COUNT] = {
  [HV_PROPERTY_BUILDING_KIND] = { HV_TEXT ("Kind"), KIND (BUILDING) },
  [HV_PROPERTY_ROLE] = { HV_TEXT ("Role"), KIND (CROSSING) },
  [HV_PROPERTY_SURFACE] = { HV_TEXT ("Surface"), KIND (ROAD) },
  [HV_PROPERTY_LEVEL] = { HV_TEXT ("Level"), KIND (FORT) },
  [HV_PROPERTY_X] = { HV_TEXT ("East (x)"), PLACED },
  [HV_PROPERTY_Y] = { HV_TEXT ("North (y)"), PLACED & ~KIND (CROSSING) },
  [HV_PROPERTY_FACING] = { HV_TEXT ("Facing (°)"),
                           KIND (POST) | KIND (SITE) | KIND (FORT) | BOXES },
  [HV_PROPERTY_RADIUS] = { HV_TEXT ("Radius"), KIND (OBJECTIVE) | KIND (WOOD) | KIND (HILL) },
  [HV_PROPERTY_LENGTH] = { HV_TEXT ("Length"), BOXES },
  [HV_PROPERTY_WIDTH] = { HV_TEXT ("Width"), BOXES | KIND (CROSSING) },
  [HV_PROPERTY_HEIGHT] = { HV_TEXT ("Height"), KIND (BUILDING) | KIND (HILL) },
  [HV_PROPERTY_RIVER_WIDTH] = { HV_TEXT ("River width"), KIND (NONE) | KIND (RIVER) },
  [HV_PROPERTY_RELIEF] = { HV_TEXT ("Relief"), KIND (NONE) },
  [HV_PROPERTY_SEED] = { HV_TEXT ("Terrain seed"), KIND (NONE) },
};

/* Where a length is kept, and its limits in map units. */
typedef struct
{
  int32_t *value; /* NULL if the property is no length */
  int32_t least, most;
} Length;

gboolean
hv_property_applies (HvProperty property, HvFeature feature)
{
  return (properties[property].kinds >> feature.kind & 1) != 0;
}

static Length
size_of (HvProperty property, HvMapSpec *spec, HvFeature feature)
{
  const gboolean is_field = feature.kind == HV_FEATURE_FIELD;

  if (feature.kind == HV_FEATURE_CROSSING)
    return (Length){ &spec->crossings[feature.index].width, HV_MIN_CROSSING_WIDTH,
                     HV_MAX_CROSSING_WIDTH };

  HvBox *box = is_field ? &spec->fields[feature.index] : &spec->buildings[feature.index].box;

  return (Length){ property == HV_PROPERTY_LENGTH ? &box->length : &box->width, 1,
                   is_field ? HV_MAX_FIELD_SIZE : HV_MAX_BUILDING_SIZE };
}

static Length
length_of (HvProperty property, const HvMapSpec *described, HvFeature feature)
{
  HvMapSpec *spec = (HvMapSpec *) described;
  const int32_t index = feature.index;

  switch (property)
    {
    case HV_PROPERTY_RADIUS:
      return (Length){ feature.kind == HV_FEATURE_WOOD   ? &spec->woods[index].radius
                       : feature.kind == HV_FEATURE_HILL ? &spec->hills[index].radius
                                                         : &spec->objective.radius,
                       1, HV_MAX_RADIUS };
    case HV_PROPERTY_LENGTH:
    case HV_PROPERTY_WIDTH:
      return size_of (property, spec, feature);
    case HV_PROPERTY_HEIGHT:
      return feature.kind == HV_FEATURE_HILL
                 ? (Length){ &spec->hills[index].height, -HV_MAX_HILL_HEIGHT, HV_MAX_HILL_HEIGHT }
                 : (Length){ &spec->buildings[index].height, 1, HV_MAX_BUILDING_SIZE };
    case HV_PROPERTY_RIVER_WIDTH:
      return (Length){ &spec->river_width, HV_MIN_RIVER_WIDTH, HV_MAX_RIVER_WIDTH };
    case HV_PROPERTY_RELIEF:
      return (Length){ &spec->relief, 0, HV_MAX_RELIEF };
    default:
      return (Length){ NULL, 0, 0 };
    }
}

HvKeyInfo
hv_property_describe (HvProperty property, const HvMapSpec *spec, HvFeature feature)
{
  static const HvName *const choices[HV_PROPERTY_COUNT] = {
    [HV_PROPERTY_BUILDING_KIND] = hv_building_kind_names,
    [HV_PROPERTY_ROLE] = hv_crossing_role_names,
    [HV_PROPERTY_SURFACE] = surface_names,
  };
  const int32_t most[HV_PROPERTY_COUNT] = {
    [HV_PROPERTY_BUILDING_KIND] = HV_BUILDING_KIND_COUNT - 1,
    [HV_PROPERTY_ROLE] = HV_CROSSING_ROLE_COUNT - 1,
    [HV_PROPERTY_SURFACE] = HV_COUNT_OF (surface_names) - 1,
    [HV_PROPERTY_LEVEL] = HV_MAX_FORT_LEVEL,
    [HV_PROPERTY_X] = spec->width,
    [HV_PROPERTY_Y] = spec->height,
    [HV_PROPERTY_FACING] = 360,
    [HV_PROPERTY_SEED] = INT32_MAX,
  };
  const Length length = length_of (property, spec, feature);

  return (HvKeyInfo){ .label = properties[property].label,
                      .unit = property == HV_PROPERTY_FACING ? "°" : "",
                      .decimals = length.value != NULL,
                      .min = property == HV_PROPERTY_LEVEL ? 1 : length.least * HV_PROPERTY_TENTHS,
                      .max =
                          length.value != NULL ? length.most * HV_PROPERTY_TENTHS : most[property],
                      .step = 1,
                      .choices = choices[property] };
}

static int32_t
scale_nearest (int64_t value, int32_t numerator, int32_t denominator)
{
  return (int32_t) ((value * numerator + (value < 0 ? -denominator : denominator) / 2)
                    / denominator);
}

int32_t
hv_property_get (HvProperty property, const HvMapSpec *spec, HvFeature feature)
{
  const Length length = length_of (property, spec, feature);

  if (length.value != NULL)
    return scale_nearest (*length.value, HV_PROPERTY_TENTHS, HV_MAP_UNIT);

  switch (property)
    {
    case HV_PROPERTY_BUILDING_KIND:
      return spec->buildings[feature.index].kind;
    case HV_PROPERTY_ROLE:
      return spec->crossings[feature.index].role;
    case HV_PROPERTY_SURFACE:
      return spec->roads[feature.index].is_track;
    case HV_PROPERTY_LEVEL:
      return spec->sides[feature.side].forts[feature.index].level;
    case HV_PROPERTY_X:
      return scale_nearest (hv_feature_get_place (spec, feature).x, 1, HV_MAP_UNIT);
    case HV_PROPERTY_Y:
      return scale_nearest (hv_feature_get_place (spec, feature).y, 1, HV_MAP_UNIT);
    case HV_PROPERTY_FACING:
      return hv_angle_to_whole_degrees (hv_feature_get_facing (spec, feature));
    default:
      return spec->terrain_seed;
    }
}

static HvFeature
resurface (HvMapSpec *spec, HvFeature feature, gboolean is_track)
{
  HvRoad road = spec->roads[feature.index];

  road.is_track = is_track;
  hv_list_remove (spec->roads, sizeof road, &spec->road_count, feature.index);
  feature.index = hv_edit_insert_road (spec, road);
  return feature;
}

static void
move_along (HvProperty axis, HvMapSpec *spec, HvFeature feature, int32_t to)
{
  HvPoint at = hv_feature_get_place (spec, feature);

  *(axis == HV_PROPERTY_X ? &at.x : &at.y) = to;
  hv_edit_move (spec, feature, at);
}

HvFeature
hv_property_set (HvProperty property, HvMapSpec *spec, HvFeature feature, int32_t value)
{
  const HvKeyInfo limits = hv_property_describe (property, spec, feature);
  const Length length = length_of (property, spec, feature);
  const int32_t river_width = spec->river_width;

  value = hv_clamp (value, limits.min, limits.max);
  if (value == hv_property_get (property, spec, feature))
    return feature;

  if (length.value != NULL)
    *length.value = scale_nearest (value, HV_MAP_UNIT, HV_PROPERTY_TENTHS);
  else if (property == HV_PROPERTY_BUILDING_KIND)
    spec->buildings[feature.index].kind = value;
  else if (property == HV_PROPERTY_ROLE)
    {
      spec->crossings[feature.index].role = value;
      hv_edit_move (spec, feature, hv_feature_get_place (spec, feature));
    }
  else if (property == HV_PROPERTY_SURFACE)
    feature = resurface (spec, feature, value);
  else if (property == HV_PROPERTY_LEVEL)
    spec->sides[feature.side].forts[feature.index].level = value;
  else if (property == HV_PROPERTY_FACING)
    hv_edit_turn (spec, feature, hv_angle_from_compass (value % 360 * HV_MILLI));
  else if (property == HV_PROPERTY_SEED)
    spec->terrain_seed = value;
  else
    move_along (property, spec, feature, HV_MAP_UNITS (value));
  if (property == HV_PROPERTY_RIVER_WIDTH)
    hv_edit_follow_banks (spec, spec->river_width - river_width);
  return feature;
}

const char *
hv_property_get_name (const HvMapSpec *spec, HvFeature feature)
{
  if (feature.kind == HV_FEATURE_NONE)
    return spec->name;
  if (feature.kind == HV_FEATURE_CROSSING)
    return spec->crossings[feature.index].name;
  return feature.kind == HV_FEATURE_PLACE ? spec->places[feature.index].name : NULL;
}

void
hv_property_set_name (HvMapSpec *spec, HvFeature feature, const char *name)
{
  char *own = (char *) hv_property_get_name (spec, feature);
  g_autofree char *trimmed = g_strstrip (g_strdup (name));

  if (own != NULL && *trimmed != '\0')
    hv_name_set (own, trimmed);
}
