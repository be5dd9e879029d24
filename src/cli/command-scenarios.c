#include "config.h"

#include "cli/parser.h"
#include "cli/text.h"
#include "formats/json-writer.h"
#include "formats/params-file.h"
#include "formats/queue-file.h"
#include "formats/shipped.h"

#include <glib/gi18n.h>

static void
put_changes (HvJsonWriter *writer, const HvParams *params)
{
  HvParams defaults;

  hv_params_init (&defaults);
  hv_json_begin_object (writer, "changes", HV_JSON_TALL);
  for (HvKey key = 0; key < HV_KEY_COUNT; key++)
    {
      char name[HV_KEY_NAME_SIZE];
      int32_t value = hv_params_get (params, key);

      if (value != hv_params_get (&defaults, key))
        hv_json_put_value (writer, hv_key_name (key, name), key, value);
    }
  for (int side = 0; side < HV_SIDE_COUNT; side++)
    if (params->queues[side].count > 0)
      hv_queue_write (writer, hv_queue_name (side), &params->queues[side]);
  hv_json_end (writer);
}

static void
print_json (void)
{
  HvJsonWriter *writer = hv_json_writer_new ();

  hv_json_begin_list (writer, NULL, HV_JSON_TALL);
  for (const char *const *id = hv_shipped_scenario_ids (); *id != NULL; id++)
    {
      const HvScenario *scenario = hv_shipped_scenario (*id);

      hv_json_begin_object (writer, NULL, HV_JSON_TALL);
      hv_json_put_string (writer, "id", *id);
      hv_json_put_string (writer, "name", hv_scenario_get_name (scenario));
      hv_json_put_string (writer, "notes", hv_scenario_get_notes (scenario));
      put_changes (writer, hv_scenario_get_params (scenario));
      hv_json_end (writer);
    }
  hv_json_end (writer);
  hv_print_json (writer);
}

static void
print_text (void)
{
  g_autoptr (HvTextTable) table = hv_text_table_new ("lll");
  g_autoptr (GString) text = g_string_new (NULL);

  for (const char *const *id = hv_shipped_scenario_ids (); *id != NULL; id++)
    {
      const HvScenario *scenario = hv_shipped_scenario (*id);

      hv_text_table_add (
          table, (const char *[]){ *id, hv_shipped_translate (hv_scenario_get_name (scenario)),
                                   hv_shipped_translate (hv_scenario_get_notes (scenario)) });
    }
  hv_text_table_append_to (table, text);
  g_print ("%s", text->str);
}

static HvExit
run (const HvCommand *self, char **arguments)
{
  gboolean json = FALSE;
  const GOptionEntry entries[] = {
    { "json", 0, 0, G_OPTION_ARG_NONE, &json, N_ ("Print JSON, with what each one changes"), NULL },
    G_OPTION_ENTRY_NULL,
  };
  g_autoptr (HvParser) parser = hv_parser_new (self, entries);
  g_autoptr (GError) error = NULL;

  if (!hv_parser_parse (parser, arguments, NULL, &error))
    return hv_fail (error);
  if (json)
    print_json ();
  else
    print_text ();
  return HV_EXIT_DONE;
}

const HvCommand hv_scenarios_command = {
  .name = "scenarios",
  .summary = N_ ("List the scenarios that come with Halden"),
  .examples = "  halden-cli scenarios\n"
              "  halden-cli scenarios --json\n",
  .run = run,
};
