#include "config.h"

#include "formats/params-file.h"

#include "formats/keys.h"
#include "formats/queue-file.h"
#include "formats/words.h"

#include <glib/gi18n-lib.h>
#include <string.h>

#define FEW_SLIPS 2

typedef struct
{
  HvParams *params;
  int lines[HV_KEY_COUNT]; /* where each key was given */
  int queue_lines[HV_SIDE_COUNT];
} Reading;

static void read_group (HvJson *object, Reading *reading);

static void
read_value (HvJson *member, HvKey key, Reading *reading)
{
  HvKeyInfo info = hv_key_info (key);
  char name[HV_KEY_NAME_SIZE];
  int32_t value;

  /* "attacker.tanks" may also be given whole, where the tree cannot see that it repeats. */
  if (reading->lines[key] != HV_NO_LINE)
    hv_faults_add_repeat (member->faults, member->line, hv_key_name (key, name),
                          reading->lines[key]);
  else if (hv_json_value (member, &info, &value))
    hv_params_set (reading->params, key, value);
  reading->lines[key] = member->line;
}

static void
read_queue (HvJson *member, HvSide side, Reading *reading)
{
  if (reading->queue_lines[side] != HV_NO_LINE)
    hv_faults_add_repeat (member->faults, member->line, hv_queue_name (side),
                          reading->queue_lines[side]);
  else
    hv_queue_read (member, &reading->params->queues[side]);
  reading->queue_lines[side] = member->line;
}

/* A key or a group of keys; or, at the top and with neither close, one of the file's own members.
 */
static const char *
find_nearest (const HvJson *member, const char *path)
{
  const GPtrArray *own = member->parent->names_asked;
  const char *nearest =
      member->kind == HV_JSON_OBJECT ? hv_key_nearest_group (path) : hv_key_nearest (path);

  const char *dot = strrchr (nearest, '.');

  for (int side = 0; side < HV_SIDE_COUNT; side++)
    if (hv_word_distance (path, hv_queue_name (side)) <= FEW_SLIPS)
      return hv_queue_name (side);
  if (own == NULL || hv_word_distance (path, nearest) <= FEW_SLIPS
      || (dot != NULL && hv_word_distance (path, dot + 1) <= FEW_SLIPS))
    return nearest;
  return hv_word_nearest (path, (const char *const *) own->pdata);
}

static void
read_member (HvJson *member, Reading *reading)
{
  g_autofree char *path = hv_json_path (member);
  HvKey key = hv_key_lookup (path);

  member->is_taken = TRUE;
  if (key != HV_NONE)
    read_value (member, key, reading);
  else if (hv_queue_lookup (path) != HV_NONE)
    read_queue (member, hv_queue_lookup (path), reading);
  else if (hv_key_is_group (path))
    read_group (member, reading);
  else
    hv_faults_add (member->faults, member->line, _ ("“%s” is not a known key; the nearest is %s"),
                   path, find_nearest (member, path));
}

static void
read_group (HvJson *object, Reading *reading)
{
  guint count = hv_json_dictionary (object, G_MAXUINT);

  for (guint i = 0; i < count && !hv_faults_are_full (object->faults); i++)
    if (!object->items[i].is_taken)
      read_member (&object->items[i], reading);
}

void
hv_params_read (HvJson *object, HvParams *params)
{
  Reading reading = { .params = params };

  read_group (object, &reading);
}

void
hv_json_put_value (HvJsonWriter *writer, const char *name, HvKey key, int32_t value)
{
  HvKeyInfo info = hv_key_info (key);

  if (value == HV_UNSET)
    hv_json_put_string (writer, name, NULL);
  else if (info.choices != NULL)
    hv_json_put_string (writer, name, info.choices[value].key);
  else
    hv_json_put_decimal (writer, name, value, info.decimals);
}

/* Writes those keys of one side and type that are set. Either may be HV_NONE. */
static void
put_keys (HvJsonWriter *writer, const HvParams *params, int side, int type)
{
  for (HvKey key = 0; key < HV_KEY_COUNT; key++)
    {
      int32_t value = hv_params_get (params, key);

      if (value == HV_UNSET)
        continue;

      HvKeyInfo info = hv_key_info (key);

      if (info.side == side && info.unit_type == type)
        hv_json_put_value (writer, info.name, key, value);
    }
}

static gboolean
overrides_any (const HvUnitStats *stats, int type_count)
{
  for (int type = 0; type < type_count; type++)
    for (int stat = 0; stat < HV_STAT_COUNT; stat++)
      if (hv_stats_get (&stats[type], stat) != HV_UNSET)
        return TRUE;
  return FALSE;
}

static void
put_overrides (HvJsonWriter *writer, const HvParams *params, int side)
{
  const HvUnitTable *table = side == HV_NONE ? &params->units : &params->side_units[side];

  if (!overrides_any (table->types, HV_UNIT_TYPE_COUNT))
    return;
  hv_json_begin_object (writer, "units", HV_JSON_TALL);
  for (int type = 0; type < HV_UNIT_TYPE_COUNT; type++)
    if (overrides_any (&table->types[type], 1))
      {
        hv_json_begin_object (writer, hv_unit_types[type].name.key, HV_JSON_FLAT);
        put_keys (writer, params, side, type);
        hv_json_end (writer);
      }
  hv_json_end (writer);
}

void
hv_params_write (HvJsonWriter *writer, const HvParams *params)
{
  hv_json_begin_object (writer, "general", HV_JSON_TALL);
  put_keys (writer, params, HV_NONE, HV_NONE);
  hv_json_end (writer);

  for (int side = 0; side < HV_SIDE_COUNT; side++)
    {
      hv_json_begin_object (writer, hv_side_names[side].key, HV_JSON_TALL);
      put_keys (writer, params, side, HV_NONE);
      put_overrides (writer, params, side);
      if (params->queues[side].count > 0)
        hv_queue_write (writer, "queue", &params->queues[side]);
      hv_json_end (writer);
    }
  put_overrides (writer, params, HV_NONE);
}
