#include "config.h"

#include "formats/shipped.h"

#include "data/shipped-resources.h"
#include "formats/map-file.h"
#include "formats/ruleset-file.h"
#include "formats/scenario-file.h"
#include "formats/units-file.h"
#include "formats/words.h"

#include <pthread.h>
#include <string.h>

/* One folder of the resource. Each file is parsed when it is first asked for. */
typedef struct
{
  const char *folder, *suffix, *default_id;
  gpointer (*parse) (GBytes *bytes, const char *source, GError **error);

  pthread_mutex_t lock;
  char **ids;
  gpointer *parsed;
} Shelf;

static gpointer
parse_map (GBytes *bytes, const char *source, GError **error)
{
  HvSharedMap *map = hv_map_parse (bytes, source, error);

  if (map != NULL)
    hv_shared_map_vouch_for (map);
  return map;
}

static gpointer
parse_scenario (GBytes *bytes, const char *source, GError **error)
{
  return hv_scenario_parse (bytes, source, error);
}

static gpointer
parse_ruleset (GBytes *bytes, const char *source, GError **error)
{
  return hv_ruleset_parse (bytes, source, error);
}

static Shelf maps = {
  .folder = "/shipped/maps/",
  .suffix = HV_MAP_SUFFIX,
  .default_id = HV_DEFAULT_MAP,
  .parse = parse_map,
  .lock = PTHREAD_MUTEX_INITIALIZER,
};

static Shelf scenarios = {
  .folder = "/shipped/scenarios/",
  .suffix = HV_SCENARIO_SUFFIX,
  .default_id = HV_DEFAULT_SCENARIO,
  .parse = parse_scenario,
  .lock = PTHREAD_MUTEX_INITIALIZER,
};

static Shelf rulesets = {
  .folder = "/shipped/rulesets/",
  .suffix = HV_RULESET_SUFFIX,
  .default_id = HV_DEFAULT_RULESET,
  .parse = parse_ruleset,
  .lock = PTHREAD_MUTEX_INITIALIZER,
};

static HvUnitTable units;

static GBytes *
look_up (const char *path)
{
  return g_resource_lookup_data (hv_shipped_get_resource (), path, G_RESOURCE_LOOKUP_FLAGS_NONE,
                                 NULL);
}

static void
read_units (void)
{
  const char *path = "/shipped/units.json";
  g_autoptr (GBytes) bytes = look_up (path);
  g_autoptr (GError) error = NULL;

  if (!hv_units_parse (bytes, path, &units, &error))
    g_error ("%s", error->message);
}

const HvUnitTable *
hv_shipped_units (void)
{
  static pthread_once_t once = PTHREAD_ONCE_INIT;

  pthread_once (&once, read_units);
  return &units;
}

static int
compare_ids (gconstpointer a, gconstpointer b, gpointer default_id)
{
  const char *first = *(const char *const *) a, *second = *(const char *const *) b;
  int precedence = g_str_equal (second, default_id) - g_str_equal (first, default_id);

  return precedence != 0 ? precedence : strcmp (first, second);
}

static const char *const *
get_ids (Shelf *shelf)
{
  pthread_mutex_lock (&shelf->lock);
  if (shelf->ids == NULL)
    {
      char **ids = g_resource_enumerate_children (hv_shipped_get_resource (), shelf->folder,
                                                  G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);
      guint count = g_strv_length (ids);

      for (guint i = 0; i < count; i++)
        ids[i][strlen (ids[i]) - strlen (shelf->suffix)] = '\0';
      g_qsort_with_data (ids, (int) count, sizeof *ids, compare_ids, (gpointer) shelf->default_id);
      shelf->ids = ids;
      shelf->parsed = g_new0 (gpointer, count);
    }
  pthread_mutex_unlock (&shelf->lock);
  return (const char *const *) shelf->ids;
}

static gpointer
get_parsed (Shelf *shelf, guint index)
{
  pthread_mutex_lock (&shelf->lock);
  if (shelf->parsed[index] == NULL)
    {
      g_autofree char *path = g_strconcat (shelf->folder, shelf->ids[index], shelf->suffix, NULL);
      g_autoptr (GBytes) bytes = look_up (path);
      g_autoptr (GError) error = NULL;

      shelf->parsed[index] = shelf->parse (bytes, path, &error);
      if (error != NULL)
        g_error ("%s", error->message);
    }
  pthread_mutex_unlock (&shelf->lock);
  return shelf->parsed[index];
}

static gpointer
find (Shelf *shelf, const char *id)
{
  const char *const *ids = get_ids (shelf);

  for (guint i = 0; ids[i] != NULL; i++)
    if (hv_words_match (ids[i], id))
      return get_parsed (shelf, i);
  return NULL;
}

const char *const *
hv_shipped_map_ids (void)
{
  return get_ids (&maps);
}

const char *const *
hv_shipped_scenario_ids (void)
{
  return get_ids (&scenarios);
}

const char *const *
hv_shipped_ruleset_ids (void)
{
  return get_ids (&rulesets);
}

HvSharedMap *
hv_shipped_map (const char *id)
{
  return find (&maps, id);
}

HvScenario *
hv_shipped_scenario (const char *id)
{
  return find (&scenarios, id);
}

const HvOddsRuleset *
hv_shipped_ruleset (const char *id)
{
  return find (&rulesets, id);
}

gboolean
hv_ruleset_is_shipped (const HvOddsRuleset *rules)
{
  const HvOddsRuleset *shipped = hv_shipped_ruleset (rules->id);

  return shipped != NULL && memcmp (shipped, rules, sizeof *rules) == 0;
}

const char *
hv_shipped_translate (const char *text)
{
  return g_dpgettext2 (GETTEXT_PACKAGE, "shipped", text);
}

static const char *
notes_of_shipped (const char *name)
{
  for (const char *const *id = hv_shipped_scenario_ids (); *id != NULL; id++)
    if (g_str_equal (hv_scenario_get_name (hv_shipped_scenario (*id)), name))
      return hv_scenario_get_notes (hv_shipped_scenario (*id));
  return "";
}

HvScenario *
hv_move_to_map (const HvScenario *scenario, HvSharedMap *map)
{
  const char *before = hv_shared_map_get_spec (hv_scenario_get_map (scenario))->name;
  const char *after = hv_shared_map_get_spec (map)->name;
  const char *notes = hv_scenario_get_notes (scenario);
  g_autoptr (HvScenario) moved = hv_scenario_with_map (scenario, map);

  if (*after == '\0' || !g_str_equal (hv_scenario_get_name (scenario), before))
    return g_steal_pointer (&moved);
  return hv_scenario_with_text (
      moved, after,
      g_str_equal (notes, notes_of_shipped (before)) ? notes_of_shipped (after) : notes);
}
