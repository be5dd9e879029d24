#include "config.h"

#include "formats/odds-file.h"

#include "formats/input.h"
#include "formats/odds-members.h"
#include "formats/odds-words.h"
#include "formats/ruleset-file.h"
#include "formats/shipped.h"

const HvOddsMembers hv_odds_members[HV_ODDS_SIDES] = {
  { { "attacker", "attacker_damaged", "attacker_strikes", "bombard", "cargo", "targets" },
    "attacker_tech",
    "attacker_loss_order",
    "attacker_submerges" },
  { { "defender", "defender_damaged", "defender_strikes" },
    "defender_tech",
    "defender_loss_order",
    "defender_submerges" },
};

/* Absent targets would be assigned on reading, so an empty list of them has to be written. */
static gboolean
is_needed (const HvOddsRuleset *rules, HvOddsBattle *battle, HvOddsSide side, HvOddsList list)
{
  const int32_t *counts = hv_odds_list (battle, side, list);
  HvOddsAllowance allowance = hv_odds_allowance (rules, battle, side, list);

  for (int type = 0; type < rules->type_count && counts != NULL; type++)
    if (counts[type] != 0)
      return TRUE;
  return list == HV_ODDS_LIST_UNITS
         || (list == HV_ODDS_LIST_TARGETS && allowance.types != 0 && allowance.room > 0);
}

static void
put_counts (HvJsonWriter *writer, const char *name, const HvOddsRuleset *rules,
            const int32_t *counts)
{
  hv_json_begin_object (writer, name, HV_JSON_FLAT);
  for (int type = 0; type < rules->type_count; type++)
    if (counts[type] != 0)
      hv_json_put_integer (writer, rules->units[type].key, counts[type]);
  hv_json_end (writer);
}

static void
put_army (HvJsonWriter *writer, const HvOddsRuleset *rules, HvOddsBattle *battle, HvOddsSide side)
{
  const HvOddsMembers *members = &hv_odds_members[side];
  const HvOddsArmy *army = &battle->armies[side];

  for (int list = 0; list < HV_ODDS_LIST_COUNT; list++)
    if (is_needed (rules, battle, side, list))
      put_counts (writer, members->lists[list], rules, hv_odds_list (battle, side, list));
  if (army->technologies != 0)
    {
      hv_json_begin_list (writer, members->technologies, HV_JSON_FLAT);
      for (int index = 0; index < rules->technology_count; index++)
        if (hv_odds_has (army->technologies, index))
          hv_json_put_string (writer, NULL, rules->technologies[index].key);
      hv_json_end (writer);
    }
  if (army->has_own_order)
    {
      hv_json_begin_list (writer, members->order, HV_JSON_FLAT);
      for (int index = 0; index < army->order.count; index++)
        hv_json_put_string (writer, NULL, rules->units[army->order.types[index]].key);
      hv_json_end (writer);
    }
  if (army->submerges)
    hv_json_put_boolean (writer, members->submerges, TRUE);
}

static void
put_battle (HvJsonWriter *writer, const HvOddsDocument *document)
{
  const HvOddsRuleset *rules = hv_odds_document_get_rules (document);
  HvOddsBattle battle = *hv_odds_document_get_battle (document);
  gboolean is_shipped = hv_ruleset_is_shipped (rules);

  if (is_shipped)
    hv_json_put_string (writer, "ruleset", rules->id);
  hv_json_put_string (writer, "terrain", hv_odds_terrain_names[battle.terrain].key);
  for (int side = 0; side < HV_ODDS_SIDES; side++)
    put_army (writer, rules, &battle, side);
  if (battle.retreat_after > 0)
    hv_json_put_integer (writer, "retreat_after", battle.retreat_after);
  if (battle.keeps_land_unit)
    hv_json_put_boolean (writer, "keep_land_unit", TRUE);
  if (!is_shipped)
    hv_ruleset_write (writer, "ruleset", rules);
}

char *
hv_odds_to_json (const HvOddsDocument *document)
{
  HvJsonWriter *writer = hv_json_writer_new ();

  hv_json_begin_object (writer, NULL, HV_JSON_TALL);
  hv_json_put_string (writer, "format", HV_ODDS_FORMAT);
  hv_json_put_integer (writer, "version", HV_ODDS_VERSION);
  hv_json_put_string (writer, "name", hv_odds_document_get_name (document));
  hv_json_put_integer (writer, "seed", hv_odds_document_get_seed (document));
  put_battle (writer, document);
  hv_json_end (writer);
  return hv_json_writer_finish (writer);
}

char *
hv_odds_to_bare_json (const HvOddsDocument *document)
{
  HvJsonWriter *writer = hv_json_writer_new ();

  hv_json_begin_object (writer, NULL, HV_JSON_FLAT);
  put_battle (writer, document);
  hv_json_end (writer);
  return hv_json_writer_finish (writer);
}

HvOddsDocument *
hv_odds_load (GFile *file, GCancellable *cancellable, GError **error)
{
  g_autofree char *source = hv_file_display_name (file);
  g_autoptr (GFile) folder = g_file_get_parent (file);
  g_autoptr (GBytes) bytes = hv_input_read (file, cancellable, error);
  g_autoptr (HvOddsDocument) read =
      bytes != NULL ? hv_odds_parse (bytes, source, folder, error) : NULL;

  if (read == NULL || *hv_odds_document_get_name (read) != '\0')
    return g_steal_pointer (&read);

  g_autofree char *name = hv_file_name_without (file, HV_ODDS_SUFFIX);

  return hv_odds_document_new (hv_odds_document_get_rules (read),
                               hv_odds_document_get_battle (read), name,
                               hv_odds_document_get_seed (read));
}

void
hv_odds_load_async (GFile *file, GCancellable *cancellable, GAsyncReadyCallback callback,
                    gpointer user_data)
{
  hv_input_load_async (file, (HvLoadFunc) hv_odds_load, (GDestroyNotify) hv_odds_document_unref,
                       cancellable, callback, user_data);
}

HvOddsDocument *
hv_odds_load_finish (GAsyncResult *result, GError **error)
{
  return g_task_propagate_pointer (G_TASK (result), error);
}

static void
write_document (gconstpointer document, HvOutput *output)
{
  g_autofree char *json = hv_odds_to_json (document);

  hv_output_write (output, json);
}

gboolean
hv_odds_save (const HvOddsDocument *document, GFile *file, GError **error)
{
  return hv_odds_document_check (document, error)
         && hv_output_save (file, write_document, document, error);
}

void
hv_odds_save_async (HvOddsDocument *document, GFile *file, GAsyncReadyCallback callback,
                    gpointer user_data)
{
  GError *error = NULL;

  if (hv_odds_document_check (document, &error))
    hv_output_save_async (file, write_document, hv_odds_document_ref (document),
                          (GDestroyNotify) hv_odds_document_unref, callback, user_data);
  else
    g_task_report_error (file, callback, user_data, hv_odds_save_async, error);
}

gboolean
hv_odds_save_finish (GAsyncResult *result, GError **error)
{
  return hv_output_save_finish (result, error);
}
