#include "config.h"

#include "formats/queue-file.h"

#include "engine/map-spec.h"
#include "engine/options/production/costs.h"
#include "formats/values.h"
#include "formats/words.h"

#include <glib/gi18n-lib.h>

static const char *const field_names[HV_QUEUE_FIELD_COUNT] = { "type", "earliest_s", "entry",
                                                               "cancel_at_s" };

/* An entry as a user gives it. */
typedef struct
{
  int32_t values[HV_QUEUE_FIELD_COUNT];
} Given;

static const Given unsaid = { { [HV_QUEUE_ENTRY_POINT] = 1 } };

static HvQueueEntry
entry_of (Given given)
{
  return (HvQueueEntry){ .type = hv_buildable_types[given.values[HV_QUEUE_TYPE]],
                         .earliest = given.values[HV_QUEUE_EARLIEST],
                         .entry = given.values[HV_QUEUE_ENTRY_POINT] - 1,
                         .cancel_at = given.values[HV_QUEUE_CANCEL_AT] };
}

HvKeyInfo
hv_queue_field_limits (HvQueueField field)
{
  return (HvKeyInfo){ .unit = "",
                      .min = field != HV_QUEUE_EARLIEST,
                      .max = field == HV_QUEUE_ENTRY_POINT
                                 ? HV_MAX_POSTS
                                 : hv_key_info (HV_KEY (general.duration)).max,
                      .step = 1 };
}

/* The limits of the type point into `types`. */
static HvKeyInfo
limits_of (HvQueueField field, HvName types[HV_BUILDABLE_COUNT])
{
  if (field != HV_QUEUE_TYPE)
    return hv_queue_field_limits (field);
  for (int i = 0; i < HV_BUILDABLE_COUNT; i++)
    types[i] = hv_unit_types[hv_buildable_types[i]].name;
  return (HvKeyInfo){ .unit = "", .max = HV_BUILDABLE_COUNT - 1, .step = 1, .choices = types };
}

const char *
hv_queue_name (HvSide side)
{
  return side == HV_ATTACKER ? "attacker.queue" : "defender.queue";
}

int
hv_queue_lookup (const char *name)
{
  for (int side = 0; side < HV_SIDE_COUNT; side++)
    if (hv_words_match (name, hv_queue_name (side)))
      return side;
  return HV_NONE;
}

static HvQueueEntry
read_entry (HvJson *object)
{
  HvName types[HV_BUILDABLE_COUNT];
  Given given = unsaid;

  for (int field = 0; field < HV_QUEUE_FIELD_COUNT; field++)
    {
      HvKeyInfo limits = limits_of (field, types);
      HvJson *member = field == HV_QUEUE_TYPE ? hv_json_required (object, field_names[field])
                                              : hv_json_optional (object, field_names[field]);

      hv_json_value (member, &limits, &given.values[field]);
    }
  return entry_of (given);
}

void
hv_queue_read (HvJson *list, HvQueue *queue)
{
  if (list == NULL)
    return;

  *queue = (HvQueue){ .count = (int32_t) hv_json_list (list, 0, HV_MAX_QUEUE) };
  for (int32_t i = 0; i < queue->count; i++)
    queue->entries[i] = read_entry (&list->items[i]);
}

void
hv_queue_write (HvJsonWriter *writer, const char *name, const HvQueue *queue)
{
  hv_json_begin_list (writer, name, queue->count > 0 ? HV_JSON_TALL : HV_JSON_FLAT);
  for (const HvQueueEntry *entry = queue->entries; entry < queue->entries + queue->count; entry++)
    {
      hv_json_begin_object (writer, NULL, HV_JSON_FLAT);
      hv_json_put_string (writer, field_names[HV_QUEUE_TYPE], hv_unit_types[entry->type].name.key);
      hv_json_put_integer (writer, field_names[HV_QUEUE_EARLIEST], entry->earliest);
      hv_json_put_integer (writer, field_names[HV_QUEUE_ENTRY_POINT], entry->entry + 1);
      if (entry->cancel_at > 0)
        hv_json_put_integer (writer, field_names[HV_QUEUE_CANCEL_AT], entry->cancel_at);
      hv_json_end (writer);
    }
  hv_json_end (writer);
}

static gboolean
parse_entry (HvSide side, int32_t index, const char *text, HvQueueEntry *entry, GError **error)
{
  g_auto (GStrv) parts = g_strsplit (text, ":", HV_QUEUE_FIELD_COUNT);
  HvName types[HV_BUILDABLE_COUNT];
  Given given = unsaid;

  /* An empty entry has no parts, and is refused for its type. */
  for (guint field = 0; field < MAX (1, g_strv_length (parts)); field++)
    {
      HvKeyInfo limits = limits_of (field, types);
      g_autofree char *subject =
          g_strdup_printf ("%s[%d].%s", hv_queue_name (side), (int) index, field_names[field]);

      if (!hv_value_parse_as (&limits, subject, parts[field] != NULL ? parts[field] : "",
                              &given.values[field], error))
        return FALSE;
    }
  *entry = entry_of (given);
  return TRUE;
}

gboolean
hv_queue_parse (HvSide side, const char *text, HvQueue *queue, GError **error)
{
  g_autofree char *trimmed = g_strstrip (g_strdup (text));
  g_auto (GStrv) entries = hv_words_split (trimmed, ",");
  guint count = g_strv_length (entries);
  HvQueue parsed = { .count = (int32_t) count };

  if (*trimmed == '[' || *trimmed == '{')
    {
      g_set_error (error, HV_FORMAT_ERROR, HV_FORMAT_ERROR_INVALID,
                   _ ("%s is given as JSON; here it must be a list such as tank,ifv:60:2"),
                   hv_queue_name (side));
      return FALSE;
    }
  if (count > HV_MAX_QUEUE)
    {
      g_set_error (error, HV_FORMAT_ERROR, HV_FORMAT_ERROR_INVALID,
                   _ ("%s has %u entries; it can have at most %d"), hv_queue_name (side), count,
                   HV_MAX_QUEUE);
      return FALSE;
    }
  for (int32_t i = 0; i < parsed.count; i++)
    if (!parse_entry (side, i, entries[i], &parsed.entries[i], error))
      return FALSE;
  *queue = parsed;
  return TRUE;
}

char *
hv_queue_format (const HvQueue *queue)
{
  GString *text = g_string_new (NULL);

  for (const HvQueueEntry *entry = queue->entries; entry < queue->entries + queue->count; entry++)
    {
      g_string_append_printf (text, "%s%s", text->len > 0 ? "," : "",
                              hv_unit_types[entry->type].name.key);
      if (entry->earliest > 0 || entry->entry > 0 || entry->cancel_at > 0)
        g_string_append_printf (text, ":%d", (int) entry->earliest);
      if (entry->entry > 0 || entry->cancel_at > 0)
        g_string_append_printf (text, ":%d", (int) entry->entry + 1);
      if (entry->cancel_at > 0)
        g_string_append_printf (text, ":%d", (int) entry->cancel_at);
    }
  return g_string_free (text, FALSE);
}
