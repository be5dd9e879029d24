#include "config.h"

#include "formats/map-values.h"

#include "formats/decimal.h"
#include "formats/words.h"

#include <glib/gi18n-lib.h>

/* The coordinates of a place to stand end this far short of the edge. */
#define EDGE_MARGIN 1

static int32_t
read_number (HvJson *value, int decimals, int32_t min, int32_t max, int32_t fallback)
{
  const HvKeyInfo limits = { .decimals = decimals, .min = min, .max = max, .step = 1 };

  hv_json_value (value, &limits, &fallback);
  return fallback;
}

int32_t
hv_map_read_length (HvJson *value, int min, int max)
{
  int32_t one = (int32_t) hv_power_of_ten (HV_LENGTH_DECIMALS);

  return hv_length_from_decimal (read_number (value, HV_LENGTH_DECIMALS, min * one, max * one, 0));
}

int32_t
hv_map_read_whole (HvJson *value, int32_t min, int32_t max)
{
  return read_number (value, 0, min, max, 0);
}

int32_t
hv_map_read_factor (HvJson *value, int32_t min, int32_t max)
{
  return read_number (value, HV_MILLI_DECIMALS, min, max, 0);
}

int32_t
hv_map_read_choice (HvJson *value, const HvName *choices, int count)
{
  int32_t choice = 0;

  hv_json_choice (value, choices, count, &choice);
  return choice;
}

int32_t
hv_map_read_facing (HvJson *value, int fallback_degrees)
{
  const int32_t full_turn = 360 * HV_MILLI;

  return hv_angle_from_compass (
      read_number (value, HV_MILLI_DECIMALS, 0, full_turn, fallback_degrees * HV_MILLI)
      % full_turn);
}

int32_t
hv_map_read_front (HvJson *value, HvSide side)
{
  return hv_map_read_facing (value, side == HV_ATTACKER ? 0 : 180);
}

void
hv_map_read_name (HvJson *value, char name[HV_NAME_SIZE])
{
  const char *text = hv_json_text (value, HV_NAME_SIZE - 1);

  if (text != NULL)
    g_strlcpy (name, text, HV_NAME_SIZE);
}

static HvPoint
read_coordinates (HvJson *list, const HvMapSpec *spec, HvEdgeRule extent)
{
  int margin = extent == HV_INSIDE ? EDGE_MARGIN : 0;
  HvPoint point;

  point.x = hv_map_read_length (&list->items[0], 0, spec->width - margin);
  point.y = hv_map_read_length (&list->items[1], 0, spec->height - margin);
  return point;
}

HvPoint
hv_map_read_point (HvJson *value, const HvMapSpec *spec, HvEdgeRule extent)
{
  return hv_json_list (value, 2, 2) > 0 ? read_coordinates (value, spec, extent)
                                        : (HvPoint){ 0, 0 };
}

HvPost
hv_map_read_post (HvJson *value, const HvMapSpec *spec, HvSide side)
{
  guint count = hv_json_list (value, 2, 3);
  HvPost post = { 0 };

  if (count > 0)
    post.at = read_coordinates (value, spec, HV_INSIDE);
  post.facing = hv_map_read_front (count == 3 ? &value->items[2] : NULL, side);
  return post;
}

void
hv_map_read_path (HvJson *value, const HvMapSpec *spec, HvEdgeRule extent, guint min_points,
                  HvPath *path)
{
  path->count = (int32_t) hv_json_list (value, min_points, HV_MAX_PATH_POINTS);
  for (int i = 0; i < path->count; i++)
    path->points[i] = hv_map_read_point (&value->items[i], spec, extent);
}

int32_t
hv_map_read_node (HvJson *value, const HvMapSpec *spec)
{
  const char *name = hv_json_text (value, HV_NAME_SIZE - 1);
  const char *known[HV_MAX_NODES + 1] = { NULL };

  if (name == NULL)
    return HV_NONE;
  if (spec->node_count == 0)
    {
      hv_json_refuse (value, _ ("the name of a node, and the map has none"));
      return HV_NONE;
    }

  for (int i = 0; i < spec->node_count; i++)
    {
      known[i] = spec->nodes[i].name;
      if (hv_words_match (name, known[i]))
        return i;
    }

  g_autofree char *nearest = hv_word_excerpt (hv_word_nearest (name, known));
  g_autofree char *wanted = g_strdup_printf (_ ("the name of a node, such as “%s”"), nearest);

  hv_json_refuse (value, wanted);
  return HV_NONE;
}
