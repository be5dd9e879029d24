#include "config.h"

#include "cli/operands.h"
#include "cli/outputs.h"
#include "cli/parser.h"
#include "cli/text.h"
#include "formats/map-file.h"
#include "formats/shipped.h"

#include <glib/gi18n.h>

typedef struct
{
  HvBattleOptions named; /* its map, its scenario and --json */
  char *path;
} Request;

static void
request_clear (Request *self)
{
  hv_battle_options_clear (&self->named);
  g_free (self->path);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Request, request_clear)

static void
put_outline (HvJsonWriter *writer, const HvMapSpec *spec)
{
  hv_json_put_string (writer, "id", spec->id);
  hv_json_put_string (writer, "name", spec->name);
  hv_json_put_integer (writer, "width", spec->width);
  hv_json_put_integer (writer, "height", spec->height);
}

static void
list_as_json (void)
{
  HvJsonWriter *writer = hv_json_writer_new ();

  hv_json_begin_list (writer, NULL, HV_JSON_TALL);
  for (const char *const *id = hv_shipped_map_ids (); *id != NULL; id++)
    {
      hv_json_begin_object (writer, NULL, HV_JSON_TALL);
      put_outline (writer, hv_shared_map_get_spec (hv_shipped_map (*id)));
      hv_json_end (writer);
    }
  hv_json_end (writer);
  hv_print_json (writer);
}

static void
list_as_text (void)
{
  g_autoptr (HvTextTable) table = hv_text_table_new ("lll");
  g_autoptr (GString) text = g_string_new (NULL);

  for (const char *const *id = hv_shipped_map_ids (); *id != NULL; id++)
    {
      const HvMapSpec *spec = hv_shared_map_get_spec (hv_shipped_map (*id));
      g_autofree char *size = g_strdup_printf ("%d × %d", spec->width, spec->height);

      hv_text_table_add (table, (const char *[]){ *id, hv_shipped_translate (spec->name), size });
    }
  hv_text_table_append_to (table, text);
  g_print ("%s", text->str);
}

static void
put_problems (HvJsonWriter *writer, const char *member, const GArray *problems)
{
  hv_json_begin_list (writer, member, HV_JSON_TALL);
  for (guint i = 0; i < problems->len; i++)
    {
      const HvProblem *problem = &g_array_index (problems, HvProblem, i);

      hv_json_begin_object (writer, NULL, HV_JSON_FLAT);
      hv_json_put_integer (writer, "x", hv_whole_units (problem->at.x));
      hv_json_put_integer (writer, "y", hv_whole_units (problem->at.y));
      hv_json_put_string (writer, "text", problem->text);
      hv_json_end (writer);
    }
  hv_json_end (writer);
}

static void
print_findings_as_json (const HvMapSpec *spec, const GArray *problems, const GArray *warnings)
{
  HvJsonWriter *writer = hv_json_writer_new ();

  hv_json_begin_object (writer, NULL, HV_JSON_TALL);
  put_outline (writer, spec);
  hv_json_put_boolean (writer, "playable", problems->len == 0);
  put_problems (writer, "problems", problems);
  put_problems (writer, "warnings", warnings);
  hv_json_end (writer);
  hv_print_json (writer);
}

static void
print_findings_as_text (const GArray *problems, const GArray *warnings)
{
  g_autoptr (GString) text = g_string_new (NULL);

  if (problems->len == 0)
    hv_text_append_line (text, _ ("The map is playable."));
  for (guint i = 0; i < problems->len; i++)
    hv_text_append_line (text, g_array_index (problems, HvProblem, i).text);
  for (guint i = 0; i < warnings->len; i++)
    {
      g_autofree char *line =
          g_strdup_printf (_ ("Warning: %s\n"), g_array_index (warnings, HvProblem, i).text);

      hv_text_append_line (text, line);
    }
  g_print ("%s", text->str);
}

static HvExit
check (const HvScenario *scenario, gboolean as_json)
{
  HvSharedMap *map = hv_scenario_get_map (scenario);
  const GArray *problems = hv_shared_map_get_problems (map);
  g_autoptr (GArray) warnings =
      hv_map_find_warnings (hv_shared_map_get_built (map), hv_scenario_get_params (scenario));

  if (as_json)
    print_findings_as_json (hv_shared_map_get_spec (map), problems, warnings);
  else
    print_findings_as_text (problems, warnings);
  return problems->len == 0 ? HV_EXIT_DONE : HV_EXIT_FAILED;
}

static HvExit
save (const HvSharedMap *map, const Request *request)
{
  g_autoptr (HvOutputs) outputs = hv_outputs_new (&request->named);
  g_autoptr (GError) error = NULL;
  g_autofree char *json = hv_map_to_json (map);
  HvOutput *output;

  if (!hv_outputs_open (outputs, "-o", request->path, &output, &error))
    return hv_fail (error);
  hv_output_write (output, json);
  return hv_outputs_commit (outputs, &error) ? HV_EXIT_DONE : hv_fail (error);
}

/* Warnings depend on the forces, so a bare map is given the default scenario's. */
static HvScenario *
load (const Request *request, GError **error)
{
  const HvBattleOptions *named = &request->named;

  if ((named->map != NULL) == (named->scenario != NULL))
    hv_refuse_usage (error, "%s", _ ("name either a map, or a scenario with --of"));
  else if (named->json && request->path != NULL)
    hv_refuse_usage (error, "%s", _ ("give -o to write the map, or --json to check it"));
  else if (named->map != NULL)
    return hv_apply_map (hv_shipped_scenario (HV_DEFAULT_SCENARIO), named->map, error);
  else
    return hv_battle_options_load (named, error);
  return NULL;
}

static HvExit
run (const HvCommand *self, char **arguments)
{
  g_auto (Request) request = { 0 };
  const GOptionEntry entries[] = {
    { "of", 0, 0, G_OPTION_ARG_FILENAME, &request.named.scenario,
      N_ ("Take the map of this scenario"), N_ ("SCENARIO") },
    { "output", 'o', 0, G_OPTION_ARG_FILENAME, &request.path,
      N_ ("Write the map as a file, to start from; - is standard output"), N_ ("FILE") },
    { "json", 0, 0, G_OPTION_ARG_NONE, &request.named.json, N_ ("Print the result as JSON"), NULL },
    G_OPTION_ENTRY_NULL,
  };
  g_autoptr (HvParser) parser = hv_parser_new (self, entries);
  g_autoptr (GError) error = NULL;

  if (!hv_parser_parse (parser, arguments, &request.named.map, &error))
    return hv_fail (error);
  if (request.named.map == NULL && request.named.scenario == NULL && request.path == NULL)
    {
      (request.named.json ? list_as_json : list_as_text) ();
      return HV_EXIT_DONE;
    }

  g_autoptr (HvScenario) scenario = load (&request, &error);

  if (scenario == NULL)
    return hv_fail (error);
  return request.path != NULL ? save (hv_scenario_get_map (scenario), &request)
                              : check (scenario, request.named.json);
}

const HvCommand hv_maps_command = {
  .name = "maps",
  .operands = N_ ("[MAP]"),
  .summary = N_ ("List the maps that come with Halden, or check or copy one"),
  .examples = "  halden-cli maps\n"
              "  halden-cli maps halden-valley -o my.map.json\n"
              "  halden-cli maps my.map.json\n"
              "  halden-cli maps --of my.scenario.json --json\n",
  .run = run,
};
