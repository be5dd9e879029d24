/* Adding and removing the features that stand alone in a list. */
#include "config.h"

#include "mapping/edit/private.h"

#include <glib/gi18n-lib.h>
#include <string.h>

#define COPY_OFFSET HV_MAP_UNITS (10)
#define NEW_FORT_LEVEL 3

typedef struct
{
  void *items; /* NULL if the feature is in no such list */
  gsize size;
  int32_t *count;
  int32_t least, most;
} List;

#define LIST(array, count, least)                                                                  \
  (List) { array, sizeof (array)[0], &(count), least, G_N_ELEMENTS (array) }

void
hv_list_insert (void *items, gsize size, int32_t *count, int32_t index, const void *item)
{
  char *place = (char *) items + index * size;

  memmove (place + size, place, (*count - index) * size);
  memmove (place, item, size);
  (*count)++;
}

void
hv_list_remove (void *items, gsize size, int32_t *count, int32_t index)
{
  char *place = (char *) items + index * size;

  (*count)--;
  memmove (place, place + size, (*count - index) * size);
  memset ((char *) items + *count * size, 0, size);
}

void
hv_name_set (char name[HV_NAME_SIZE], const char *text)
{
  const char *end;

  g_utf8_validate (text, (gssize) strnlen (text, HV_NAME_SIZE - 1), &end);
  memset (name, 0, HV_NAME_SIZE);
  for (int i = 0; text + i < end; i++)
    name[i] = (char) (g_ascii_iscntrl (text[i]) ? ' ' : text[i]);
}

static List
list_of (HvMapSpec *spec, HvFeature feature)
{
  HvPath *path = (HvPath *) hv_feature_get_path (spec, feature);
  HvPosts *posts = spec->sides[feature.side].posts;

  switch (feature.kind)
    {
    case HV_FEATURE_POST:
      return LIST (posts[feature.group].posts, posts[feature.group].count, 1);
    case HV_FEATURE_FORT:
      return LIST (spec->sides[feature.side].forts, spec->sides[feature.side].fort_count, 0);
    case HV_FEATURE_DRONE_WAYPOINT:
    case HV_FEATURE_AIR_WAYPOINT:
      return LIST (path->points, path->count, 1);
    case HV_FEATURE_APPROACH:
    case HV_FEATURE_ONWARD:
    case HV_FEATURE_RAILWAY:
      return LIST (path->points, path->count, 0);
    case HV_FEATURE_PLACE:
      return LIST (spec->places, spec->place_count, 0);
    case HV_FEATURE_BUILDING:
      return LIST (spec->buildings, spec->building_count, 0);
    case HV_FEATURE_WOOD:
      return LIST (spec->woods, spec->wood_count, 0);
    case HV_FEATURE_HILL:
      return LIST (spec->hills, spec->hill_count, 0);
    case HV_FEATURE_FIELD:
      return LIST (spec->fields, spec->field_count, 0);
    default:
      return (List){ NULL };
    }
}

gboolean
hv_edit_can_remove (const HvMapSpec *spec, HvFeature feature)
{
  List list = list_of ((HvMapSpec *) spec, feature);

  if (feature.kind == HV_FEATURE_RIVER)
    return feature.index > 0 && feature.index < spec->river.count - 1;
  if (list.items != NULL)
    return *list.count > list.least;
  return feature.kind == HV_FEATURE_NODE || feature.kind == HV_FEATURE_ROAD
         || feature.kind == HV_FEATURE_CROSSING;
}

static void
remove_river_point (HvMapSpec *spec, int32_t index)
{
  const HvPath old = spec->river;

  hv_list_remove (spec->river.points, sizeof (HvPoint), &spec->river.count, index);
  hv_edit_follow_river (spec, &old);
}

void
hv_edit_remove (HvMapSpec *spec, HvFeature feature)
{
  List list = list_of (spec, feature);

  g_return_if_fail (hv_edit_can_remove (spec, feature));

  if (list.items != NULL)
    hv_list_remove (list.items, list.size, list.count, feature.index);
  else if (feature.kind == HV_FEATURE_RIVER)
    remove_river_point (spec, feature.index);
  else if (feature.kind == HV_FEATURE_NODE)
    hv_edit_remove_node (spec, feature.index);
  else if (feature.kind == HV_FEATURE_ROAD)
    hv_edit_remove_road (spec, feature.index);
  else
    hv_edit_remove_crossing (spec, feature.index);
}

/* At the feature's index, or at the end if that is HV_NONE. */
static HvFeature
add (HvMapSpec *spec, HvFeature feature, const void *item)
{
  List list = list_of (spec, feature);

  if (list.items == NULL || *list.count == list.most)
    return HV_NO_FEATURE;
  if (feature.index == HV_NONE)
    feature.index = *list.count;
  hv_list_insert (list.items, list.size, list.count, feature.index, item);
  return feature;
}

static HvFeature
append (HvMapSpec *spec, HvFeatureKind kind, const void *item)
{
  return add (spec, (HvFeature){ .kind = kind, .index = HV_NONE }, item);
}

gboolean
hv_edit_can_duplicate (const HvMapSpec *spec, HvFeature feature)
{
  List list = list_of ((HvMapSpec *) spec, feature);

  return list.items != NULL && *list.count < list.most;
}

HvFeature
hv_edit_duplicate (HvMapSpec *spec, HvFeature feature)
{
  List list = list_of (spec, feature);
  HvPoint at = hv_feature_get_place (spec, feature);
  HvFeature copy = feature;

  if (list.items == NULL)
    return HV_NO_FEATURE;

  /* A post goes last, so that every unit keeps the post that it had. */
  copy.index = hv_feature_get_path (spec, feature) != NULL ? feature.index + 1 : HV_NONE;
  copy = add (spec, copy, (char *) list.items + feature.index * list.size);
  at.x += at.x + COPY_OFFSET < HV_MAP_UNITS (spec->width) ? COPY_OFFSET : -COPY_OFFSET;
  if (copy.kind != HV_FEATURE_NONE)
    hv_edit_move (spec, copy, at);
  return copy;
}

HvFeature
hv_edit_add_wood (HvMapSpec *spec, HvPoint at, int32_t radius)
{
  return append (spec, HV_FEATURE_WOOD, &(HvCircle){ hv_edit_bring_inside (spec, at), radius });
}

static HvBox
box_at (const HvMapSpec *spec, HvPoint at, int length, int width)
{
  return (HvBox){ hv_edit_bring_inside (spec, at), HV_MAP_UNITS (length), HV_MAP_UNITS (width), 0 };
}

HvFeature
hv_edit_add_building (HvMapSpec *spec, HvPoint at)
{
  const HvBuilding house = { box_at (spec, at, 9, 7), HV_MAP_UNITS (5), HV_BUILDING_HOUSE };

  return append (spec, HV_FEATURE_BUILDING, &house);
}

HvFeature
hv_edit_add_field (HvMapSpec *spec, HvPoint at)
{
  const HvBox field = box_at (spec, at, 40, 26);

  return append (spec, HV_FEATURE_FIELD, &field);
}

HvFeature
hv_edit_add_place (HvMapSpec *spec, HvPoint at)
{
  g_autofree char *name = g_strdup_printf (_ ("Place %d"), spec->place_count + 1);
  HvPlace place = { .at = hv_edit_bring_inside (spec, at) };

  hv_name_set (place.name, name);
  return append (spec, HV_FEATURE_PLACE, &place);
}

static int
side_at (const HvMapSpec *spec, HvPoint at)
{
  return hv_spec_bank (spec, at) == HV_SOUTH_BANK ? HV_ATTACKER : HV_DEFENDER;
}

HvFeature
hv_edit_add_fort (HvMapSpec *spec, HvPoint at)
{
  at = hv_edit_bring_inside (spec, at);

  const int side = side_at (spec, at);

  return add (spec, (HvFeature){ HV_FEATURE_FORT, side, 0, HV_NONE },
              &(HvFortSpec){ at, hv_toward_the_enemy (side), NEW_FORT_LEVEL });
}

HvFeature
hv_edit_add_entry (HvMapSpec *spec, HvPoint at)
{
  at = hv_edit_bring_inside (spec, at);

  const int side = side_at (spec, at);

  return add (spec, (HvFeature){ HV_FEATURE_POST, side, HV_POSTS_ENTRY, HV_NONE },
              &(HvPost){ at, hv_toward_the_enemy (side) });
}

HvFeature
hv_edit_add_waypoint (HvMapSpec *spec, HvPoint at)
{
  const HvFeatureKind kind =
      hv_spec_bank (spec, at) == HV_SOUTH_BANK ? HV_FEATURE_APPROACH : HV_FEATURE_ONWARD;
  HvFeature nearest = HV_NO_FEATURE;
  int64_t least = INT64_MAX;

  at = hv_edit_bring_inside (spec, at);
  for (int32_t crossing = 0; crossing < spec->crossing_count; crossing++)
    {
      HvFeature leg = { .kind = kind, .group = crossing };
      HvPoint line[HV_MAX_LINE_POINTS];
      int32_t count = hv_feature_trace_line (spec, leg, line);

      for (; leg.index + 1 < count; leg.index++)
        {
          int64_t distance = hv_segment_distance_squared (at, line[leg.index], line[leg.index + 1]);

          if (distance < least)
            {
              least = distance;
              nearest = leg;
            }
        }
    }
  return add (spec, nearest, &at);
}
