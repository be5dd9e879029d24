/* Reads a dice battle. Each fault of the solver's is given the line of the count that causes it. */
#include "config.h"

#include "formats/odds-file.h"

#include "formats/input.h"
#include "formats/odds-keys.h"
#include "formats/odds-members.h"
#include "formats/odds-words.h"
#include "formats/ruleset-file.h"
#include "formats/shipped.h"
#include "formats/words.h"

#include <glib/gi18n-lib.h>

/* More than can be right, so that each stray one gets a fault of its own. */
#define MOST_ITEMS 64
#define LONGEST_PATH 4096

typedef struct
{
  HvJson *root;
  const HvOddsRuleset *rules; /* NULL after a fault */
  HvOddsBattle battle;
  HvJson *lists[HV_ODDS_SIDES][HV_ODDS_LIST_COUNT];
  HvJson *counts[HV_ODDS_SIDES][HV_ODDS_LIST_COUNT][HV_ODDS_MAX_TYPES];
} Reader;

static HvOddsRuleset *
load_rules (HvJson *value, GFile *file)
{
  g_autoptr (GError) error = NULL;
  HvOddsRuleset *rules = hv_ruleset_load (file, NULL, &error);
  g_auto (GStrv) lines = g_strsplit (error != NULL ? error->message : "", "\n", -1);

  for (char **line = lines; *line != NULL; line++)
    hv_json_complain (value, *line);
  return rules;
}

static HvOddsRuleset *
read_rules (HvJson *value, GFile *folder)
{
  if (value != NULL && value->kind == HV_JSON_OBJECT)
    return hv_ruleset_read (value);

  const char *id = value != NULL ? hv_json_text (value, LONGEST_PATH) : HV_DEFAULT_RULESET;

  if (id == NULL)
    return NULL;
  if (hv_shipped_ruleset (id) != NULL)
    return g_memdup2 (hv_shipped_ruleset (id), sizeof (HvOddsRuleset));

  g_autoptr (GFile) file =
      folder != NULL ? g_file_resolve_relative_path (folder, id) : g_file_new_for_path (id);

  if (g_file_query_file_type (file, G_FILE_QUERY_INFO_NONE, NULL) == G_FILE_TYPE_REGULAR)
    return load_rules (value, file);

  g_autofree char *ids = hv_words_join (hv_shipped_ruleset_ids ());
  g_autofree char *wanted =
      g_strdup_printf (_ ("the path of a ruleset’s file, a whole ruleset in { }, or else %s"), ids);

  hv_json_refuse (value, wanted);
  return NULL;
}

static void
read_list (Reader *self, HvOddsSide side, HvOddsList list)
{
  const char *name = hv_odds_members[side].lists[list];
  HvJson *object = list == HV_ODDS_LIST_UNITS ? hv_json_required (self->root, name)
                                              : hv_json_optional (self->root, name);
  guint members = hv_json_dictionary (object, MOST_ITEMS);

  self->lists[side][list] = object;
  for (guint i = 0; i < members; i++)
    {
      HvJson *member = &object->items[i];
      int type =
          self->rules != NULL ? hv_odds_read_unit_member (member, self->rules) : HV_ODDS_NONE;
      int32_t count;

      if (!hv_json_whole (member, 0, HV_ODDS_MAX_UNITS, &count) || type == HV_ODDS_NONE)
        continue;
      /* The tree cannot see that a unit's key and its name are the same. */
      if (self->counts[side][list][type] != NULL)
        hv_faults_add_repeat (member->faults, member->line, self->rules->units[type].key,
                              self->counts[side][list][type]->line);
      hv_odds_list (&self->battle, side, list)[type] = count;
      self->counts[side][list][type] = member;
    }
}

static void
read_technologies (HvJson *list, const HvOddsRuleset *rules, HvOddsArmy *army)
{
  guint count = hv_json_list (list, 0, MOST_ITEMS);

  for (guint i = 0; i < count && rules != NULL; i++)
    {
      int technology = hv_odds_read_technology (&list->items[i], rules);

      if (technology != HV_ODDS_NONE)
        army->technologies |= 1U << technology;
    }
}

static void
read_order (HvJson *list, const HvOddsRuleset *rules, HvOddsArmy *army)
{
  guint count = hv_json_list (list, 0, MOST_ITEMS);
  uint32_t seen = 0;

  if (list == NULL)
    return;
  army->has_own_order = TRUE;
  for (guint i = 0; i < count && rules != NULL; i++)
    {
      int type = hv_odds_read_unit (&list->items[i], rules);

      if (type == HV_ODDS_NONE)
        continue;
      if (hv_odds_has (seen, type))
        hv_json_refuse (&list->items[i], _ ("a unit that is not yet in the order"));
      else
        army->order.types[army->order.count++] = type;
      seen |= 1U << type;
    }
}

static void
read_army (Reader *self, HvOddsSide side)
{
  const HvOddsMembers *members = &hv_odds_members[side];
  HvOddsArmy *army = &self->battle.armies[side];

  for (int list = 0; list < HV_ODDS_LIST_COUNT; list++)
    if (members->lists[list] != NULL)
      read_list (self, side, list);
  read_technologies (hv_json_optional (self->root, members->technologies), self->rules, army);
  read_order (hv_json_optional (self->root, members->order), self->rules, army);
  hv_json_boolean (hv_json_optional (self->root, members->submerges), &army->submerges);
}

/* FALSE if it is not known. */
static gboolean
read_terrain (Reader *self)
{
  HvOddsBattle *battle = &self->battle;

  if (!hv_json_choice (hv_json_required (self->root, "terrain"), hv_odds_terrain_names,
                       HV_ODDS_TERRAIN_COUNT, &battle->terrain))
    return FALSE;
  for (int type = 0; type < HV_ODDS_MAX_TYPES; type++)
    if (battle->terrain == HV_ODDS_LAND && battle->bombard[type] > 0)
      battle->terrain = HV_ODDS_AMPHIBIOUS;
  return TRUE;
}

/* A count that could not be read would make the lists that depend on it seem wrong too. */
static void
check_battle (const Reader *self, gboolean is_whole)
{
  HvOddsFault faults[HV_ODDS_MAX_FAULTS];
  int count = hv_odds_find_faults (self->rules, &self->battle, faults);

  for (const HvOddsFault *fault = faults; fault < faults + count; fault++)
    {
      g_autofree char *problem = hv_odds_word_problem (self->rules, fault);

      if (is_whole || fault->list == HV_ODDS_LIST_UNITS)
        hv_json_complain (fault->type != HV_ODDS_NONE
                              ? self->counts[fault->side][fault->list][fault->type]
                              : self->lists[fault->side][fault->list],
                          problem);
    }
}

static void
read_battle (Reader *self)
{
  HvJson *root = self->root;
  guint faults_before = hv_faults_count (root->faults);

  for (int side = 0; side < HV_ODDS_SIDES; side++)
    read_army (self, side);
  if (read_terrain (self) && self->rules != NULL)
    check_battle (self, hv_faults_count (root->faults) == faults_before);
  hv_json_whole (hv_json_optional (root, "retreat_after"), 0, HV_ODDS_MAX_RETREAT,
                 &self->battle.retreat_after);
  hv_json_boolean (hv_json_optional (root, "keep_land_unit"), &self->battle.keeps_land_unit);
}

static HvOddsDocument *
read_document (HvJson *root, GFile *folder)
{
  static const char *const remarks[] = { "id", "expected", "basis" };

  if (!hv_json_check_format (root, HV_ODDS_FORMAT, HV_ODDS_VERSION))
    return NULL;

  const char *name = hv_json_text (hv_json_optional (root, "name"), HV_MAX_FILE_SIZE);
  g_autofree HvOddsRuleset *rules = read_rules (hv_json_optional (root, "ruleset"), folder);
  Reader self = { .root = root, .rules = rules };
  int32_t seed = HV_ODDS_DEFAULT_SEED;

  hv_json_whole (hv_json_optional (root, "seed"), 1, HV_ODDS_MAX_SEED, &seed);
  read_battle (&self);
  for (gsize i = 0; i < G_N_ELEMENTS (remarks); i++)
    hv_json_optional (root, remarks[i]);
  hv_json_refuse_unknown (root);
  if (rules == NULL || hv_faults_count (root->faults) > 0)
    return NULL;
  if (self.lists[HV_ODDS_ATTACKER][HV_ODDS_LIST_TARGETS] == NULL)
    hv_odds_assign_targets (rules, &self.battle);
  return hv_odds_document_new (rules, &self.battle, name, seed);
}

HvOddsDocument *
hv_odds_parse (GBytes *bytes, const char *source, GFile *folder, GError **error)
{
  g_autoptr (HvFaults) faults = hv_faults_new (source);
  g_autoptr (HvJson) root = hv_json_parse (bytes, faults);
  HvOddsDocument *document = read_document (root, folder);

  hv_faults_check (faults, error);
  return document;
}
