#include "config.h"

#include "cli/parser.h"
#include "cli/text.h"
#include "formats/params-file.h"
#include "formats/shipped.h"
#include "formats/values.h"

#include <glib/gi18n.h>

/* The keys from `first` up to `end`, less those that do not exist. */
typedef struct
{
  HvKey first, end;
} KeyRange;

static int32_t
get_default (const HvKeyInfo *info)
{
  if (info->stat == HV_NONE)
    return info->fallback;
  return hv_stats_get (&hv_shipped_units ()->types[info->unit_type], info->stat);
}

static const char *
get_unit (const HvKeyInfo *info)
{
  return *info->unit != '\0' ? _ (info->unit) : "";
}

static void
put_key (HvJsonWriter *writer, HvKey key)
{
  HvKeyInfo info = hv_key_info (key);
  char name[HV_KEY_NAME_SIZE];

  hv_json_begin_object (writer, NULL, HV_JSON_FLAT);
  hv_json_put_string (writer, "key", hv_key_name (key, name));
  hv_json_put_value (writer, "default", key, get_default (&info));
  if (info.choices != NULL)
    {
      hv_json_begin_list (writer, "choices", HV_JSON_FLAT);
      for (int32_t choice = 0; choice <= info.max; choice++)
        hv_json_put_value (writer, NULL, key, choice);
      hv_json_end (writer);
    }
  else
    {
      hv_json_put_value (writer, "min", key, info.min);
      hv_json_put_value (writer, "max", key, info.max);
      hv_json_put_value (writer, "step", key, info.step);
    }
  hv_json_put_string (writer, "unit", info.unit);
  hv_json_put_string (writer, "topic", hv_topic_names[info.topic].key);
  hv_json_put_string (writer, "label", _ (info.label));
  hv_json_put_string (writer, "help", _ (info.help));
  hv_json_end (writer);
}

static void
print_json (KeyRange range)
{
  HvJsonWriter *writer = hv_json_writer_new ();

  hv_json_begin_list (writer, NULL, HV_JSON_TALL);
  for (HvKey key = range.first; key < range.end; key++)
    if (hv_key_exists (key))
      put_key (writer, key);
  hv_json_end (writer);
  hv_print_json (writer);
}

static void
add_row (HvTextTable *table, HvKey key)
{
  HvKeyInfo info = hv_key_info (key);
  char name[HV_KEY_NAME_SIZE];
  g_autofree char *fallback = hv_value_format (key, get_default (&info));
  g_autofree char *limits = hv_value_describe_limits (&info);

  hv_text_table_add (table, (const char *[]){ hv_key_name (key, name), _ (info.label), fallback,
                                              get_unit (&info), limits });
}

static void
print_text (KeyRange range)
{
  g_autoptr (HvTextTable) table = hv_text_table_new ("llrll");
  g_autoptr (GString) text = g_string_new (NULL);

  hv_text_table_add (
      table, (const char *[]){ _ ("Key"), _ ("Meaning"), _ ("Default"), "", _ ("Allowed") });
  for (HvKey key = range.first; key < range.end; key++)
    if (hv_key_exists (key))
      add_row (table, key);
  hv_text_table_append_to (table, text);
  g_print ("%s", text->str);
}

static HvExit
run (const HvCommand *self, char **arguments)
{
  gboolean json = FALSE, units = FALSE;
  const GOptionEntry entries[] = {
    { "units", 0, 0, G_OPTION_ARG_NONE, &units,
      N_ ("List the unit statistics; begin one with attacker. or defender. to set it for one side"),
      NULL },
    { "json", 0, 0, G_OPTION_ARG_NONE, &json, N_ ("Print JSON, with each key’s help"), NULL },
    G_OPTION_ENTRY_NULL,
  };
  g_autoptr (HvParser) parser = hv_parser_new (self, entries);
  g_autoptr (GError) error = NULL;

  if (!hv_parser_parse (parser, arguments, NULL, &error))
    return hv_fail (error);

  KeyRange range = units ? (KeyRange){ HV_KEY (units), HV_KEY (side_units) }
                         : (KeyRange){ 0, HV_PARAM_KEY_COUNT };

  if (json)
    print_json (range);
  else
    print_text (range);
  return HV_EXIT_DONE;
}

const HvCommand hv_params_command = {
  .name = "params",
  .summary = N_ ("List the keys for --set and scenario files, with their limits"),
  .examples = "  halden-cli params | grep attacker\n"
              "  halden-cli params --units | grep tank\n"
              "  halden-cli params --json\n",
  .run = run,
};
