/* Differences between maps, in words. */
#include "config.h"

#include "mapping/likeness.h"
#include "mapping/list-words.h"

#include <glib/gi18n-lib.h>
#include <math.h>

/* With no more decimals than it needs, up to two. */
static double
in_units (int32_t length)
{
  return round (100.0 * length / HV_MAP_UNIT) / 100;
}

static double
in_degrees (int32_t angle)
{
  return round (hv_angle_to_compass (angle) / 100.0) / 10;
}

static char *
word_size (const HvLikeness *likeness)
{
  if (likeness->width == 0)
    return g_strdup_printf (_ ("a radius of %g u"), in_units (likeness->length));
  if (likeness->length == 0)
    return g_strdup_printf (_ ("a width of %g u"), in_units (likeness->width));
  return g_strdup_printf (_ ("%g × %g u"), in_units (likeness->length), in_units (likeness->width));
}

static const char *
word_type (HvFeatureKind kind, int32_t type)
{
  if (kind == HV_FEATURE_ROAD)
    return type ? _ ("Track") : _ ("Road");
  return _ (
      (kind == HV_FEATURE_CROSSING ? hv_crossing_role_names : hv_building_kind_names)[type].label);
}

static char *
word_move (HvPoint from, HvPoint to)
{
  g_autofree char *old = hv_place_describe (from), *new = hv_place_describe (to);

  /* Translators: this and the clauses below follow the name of a thing on the map. */
  return g_str_equal (old, new) ? g_strdup_printf (_ ("moved slightly at %s"), new)
                                : g_strdup_printf (_ ("moved from %s to %s"), old, new);
}

static char *
word_aspect (HvAspects aspect, HvFeatureKind kind, const HvLikeness *a, const HvLikeness *b)
{
  g_autofree char *old_size = word_size (a), *new_size = word_size (b);

  switch (aspect)
    {
    case HV_ASPECT_PLACE:
      return word_move (a->at, b->at);
    case HV_ASPECT_FACING:
      return g_strdup_printf (_ ("turned from %g° to %g°"), in_degrees (a->facing),
                              in_degrees (b->facing));
    case HV_ASPECT_SIZE:
      return g_strdup_printf (_ ("resized from %s to %s"), old_size, new_size);
    case HV_ASPECT_HEIGHT:
      return g_strdup_printf (b->height > a->height ? _ ("raised from %g to %g u")
                                                    : _ ("lowered from %g to %g u"),
                              in_units (a->height), in_units (b->height));
    case HV_ASPECT_LEVEL:
      return g_strdup_printf (b->level > a->level ? _ ("strengthened from level %d to %d")
                                                  : _ ("weakened from level %d to %d"),
                              a->level, b->level);
    case HV_ASPECT_NAME:
      return g_strdup_printf (_ ("renamed “%s”"), b->name);
    case HV_ASPECT_TYPE:
      return g_strdup_printf (_ ("changed from “%s” to “%s”"), word_type (kind, a->type),
                              word_type (kind, b->type));
    default:
      return g_strdup (_ ("joined to other junctions"));
    }
}

static char *
name_feature (const HvMapDifference *difference, const HvMapSpec *before, const HvMapSpec *after)
{
  if (difference->kind == HV_DIFFERENCE_ADDED)
    return hv_feature_describe (after, difference->after);

  g_autofree char *name = hv_feature_describe (before, difference->before);
  const int followers = difference->followers;

  if (followers == 0)
    return g_steal_pointer (&name);
  /* Translators: as in "Granite gun post 1 and the next 7". */
  return g_strdup_printf (ngettext ("%s and the next %d", "%s and the next %d", followers), name,
                          followers);
}

static char *
word_alteration (const HvMapDifference *difference, const HvMapSpec *before, const HvMapSpec *after)
{
  const HvLikeness a = hv_feature_get_likeness (before, difference->before);
  const HvLikeness b = hv_feature_get_likeness (after, difference->after);
  g_autoptr (GPtrArray) clauses = g_ptr_array_new_null_terminated (1, g_free, TRUE);

  for (HvAspects aspect = HV_ASPECT_PLACE; aspect <= HV_ASPECT_LEVEL; aspect <<= 1)
    if (difference->aspects & aspect)
      g_ptr_array_add (clauses, word_aspect (aspect, difference->before.kind, &a, &b));
  return hv_list_with_and (clauses);
}

static char *
describe_feature (const HvMapDifference *difference, const HvMapSpec *before,
                  const HvMapSpec *after)
{
  g_autofree char *name = name_feature (difference, before, after);
  g_autofree char *place = hv_place_describe (difference->to);

  if (difference->kind == HV_DIFFERENCE_ADDED)
    return g_strdup_printf (_ ("%s added at %s"), name, place);
  if (difference->kind == HV_DIFFERENCE_REMOVED)
    return g_strdup_printf (_ ("%s removed from %s"), name, place);
  if (difference->kind == HV_DIFFERENCE_REORDERED)
    return g_strdup_printf (_ ("%s and others like it put in another order"), name);

  g_autofree char *old_place = hv_place_describe (difference->from);

  if (difference->followers > 0)
    return g_strdup_printf (_ ("%s moved together, the first from %s to %s"), name, old_place,
                            place);

  g_autofree char *clauses = word_alteration (difference, before, after);

  return g_strdup_printf (C_ ("thing, what was done to it", "%s %s"), name, clauses);
}

static char *
describe_heights (const HvMapDifference *difference)
{
  g_autofree char *place = hv_place_describe (difference->to);
  double rise = in_units (difference->rise), fall = in_units (difference->fall);

  if (fall == 0)
    return g_strdup_printf (_ ("Ground raised by up to %g u around %s"), rise, place);
  if (rise == 0)
    return g_strdup_printf (_ ("Ground lowered by up to %g u around %s"), fall, place);
  return g_strdup_printf (
      _ ("Ground raised by up to %g u and lowered by up to %g u, most around %s"), rise, fall,
      place);
}

static char *
describe_ground (HvGround ground, const HvGroundEffect *a, const HvGroundEffect *b)
{
  const double milli = HV_MILLI;

  return g_strdup_printf (
      _ ("Speed, cover and visibility on “%s” changed from %g×, %g× and %g× to %g×, %g× and %g×"),
      _ (hv_ground_names[ground].label), a->speed / milli, a->cover / milli, a->visibility / milli,
      b->speed / milli, b->cover / milli, b->visibility / milli);
}

char *
hv_map_difference_describe (const HvMapDifference *difference, const HvMapSpec *before,
                            const HvMapSpec *after)
{
  g_autofree char *place = hv_place_describe (difference->to);
  const int32_t index = difference->before.index;

  switch (difference->kind)
    {
    case HV_DIFFERENCE_OTHER_MAP:
      return g_strdup_printf (_ ("A different map altogether: “%s” in place of “%s”"), after->name,
                              before->name);
    case HV_DIFFERENCE_NAME:
      return g_str_equal (before->name, after->name)
                 ? g_strdup_printf (_ ("Map’s ID changed from “%s” to “%s”"), before->id, after->id)
                 : g_strdup_printf (_ ("Map renamed from “%s” to “%s”"), before->name, after->name);
    case HV_DIFFERENCE_SIZE:
      return g_strdup_printf (_ ("Map resized from %d × %d to %d × %d u"), before->width,
                              before->height, after->width, after->height);
    case HV_DIFFERENCE_TERRAIN_SEED:
      return g_strdup_printf (_ ("Terrain seed changed from %d to %d"), before->terrain_seed,
                              after->terrain_seed);
    case HV_DIFFERENCE_RELIEF:
      return g_strdup_printf (_ ("Relief changed from %g to %g u"), in_units (before->relief),
                              in_units (after->relief));
    case HV_DIFFERENCE_GROUND:
      return describe_ground (index, &before->ground[index], &after->ground[index]);
    case HV_DIFFERENCE_RIVER_WIDTH:
      return g_strdup_printf (_ ("River’s width changed from %g to %g u"),
                              in_units (before->river_width), in_units (after->river_width));
    case HV_DIFFERENCE_RIVER_COURSE:
      return g_strdup_printf (_ ("River’s course changed, most near %s"), place);
    case HV_DIFFERENCE_HEIGHTS:
      return describe_heights (difference);
    default:
      return describe_feature (difference, before, after);
    }
}

static char *
phrase_one (const HvMapDifference *difference, const HvMapSpec *before, const HvMapSpec *after)
{
  /* Translators: these follow "with", as in "Halden Valley with another terrain seed". */
  static const char *const phrases[HV_DIFFERENCE_KIND_COUNT] = {
    [HV_DIFFERENCE_OTHER_MAP] = N_ ("another map"),
    [HV_DIFFERENCE_NAME] = N_ ("the map renamed"),
    [HV_DIFFERENCE_SIZE] = N_ ("the map resized"),
    [HV_DIFFERENCE_TERRAIN_SEED] = N_ ("another terrain seed"),
    [HV_DIFFERENCE_RELIEF] = N_ ("another relief"),
    [HV_DIFFERENCE_GROUND] = N_ ("other effects of ground"),
    [HV_DIFFERENCE_RIVER_WIDTH] = N_ ("another width of river"),
    [HV_DIFFERENCE_RIVER_COURSE] = N_ ("the river redrawn"),
    [HV_DIFFERENCE_HEIGHTS] = N_ ("the ground reshaped"),
  };

  if (difference->kind == HV_DIFFERENCE_OTHER_MAP && !g_str_equal (before->name, after->name))
    return g_strdup_printf (_ ("the map “%s”"), after->name);
  if (phrases[difference->kind] != NULL)
    return g_strdup (_ (phrases[difference->kind]));

  g_autofree char *name = name_feature (difference, before, after);

  /* Translators: in these, %s is a thing on the map, such as "Granite bunker 2". */
  return g_strdup_printf (difference->kind == HV_DIFFERENCE_ADDED     ? _ ("%s added")
                          : difference->kind == HV_DIFFERENCE_REMOVED ? _ ("%s removed")
                          : difference->aspects & HV_ASPECT_PLACE     ? _ ("%s moved")
                          : difference->aspects == HV_ASPECT_FACING   ? _ ("%s turned")
                                                                      : _ ("%s changed"),
                          name);
}

char *
hv_map_differences_phrase (const GArray *differences, const HvMapSpec *before,
                           const HvMapSpec *after)
{
  g_return_val_if_fail (differences->len > 0, NULL);

  const HvMapDifference *all = &g_array_index (differences, HvMapDifference, 0);
  guint count = differences->len, of_deployment = 0;

  if (count == 1)
    return phrase_one (all, before, after);
  for (guint i = 0; i < count; i++)
    of_deployment +=
        hv_feature_is_deployment (all[i].before) || hv_feature_is_deployment (all[i].after);
  return g_strdup_printf (
      of_deployment == count
          ? ngettext ("%u change to the deployment", "%u changes to the deployment", count)
          : ngettext ("%u change to the map", "%u changes to the map", count),
      count);
}

/* A line that counted only one would save nothing. */
guint
hv_map_differences_count_listed (const GArray *differences)
{
  return differences->len <= HV_MOST_DIFFERENCES_LISTED ? differences->len
                                                        : HV_MOST_DIFFERENCES_LISTED - 1;
}

GStrv
hv_map_differences_list (const GArray *differences, const HvMapSpec *before, const HvMapSpec *after)
{
  const guint listed = hv_map_differences_count_listed (differences),
              rest = differences->len - listed;
  GStrv lines = g_new0 (char *, listed + 2);

  for (guint i = 0; i < listed; i++)
    lines[i] = hv_map_difference_describe (&g_array_index (differences, HvMapDifference, i), before,
                                           after);
  if (rest > 0)
    lines[listed] =
        g_strdup_printf (ngettext ("And %u more change", "And %u more changes", rest), rest);
  return lines;
}
