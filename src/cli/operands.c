#include "config.h"

#include "cli/operands.h"

#include "cli/command.h"
#include "formats/file-kind.h"
#include "formats/input.h"
#include "formats/map-file.h"
#include "formats/odds-file.h"
#include "formats/ruleset-file.h"
#include "formats/scenario-file.h"
#include "formats/shipped.h"
#include "formats/study-file.h"
#include "formats/variants-file.h"
#include "formats/words.h"

#include <glib/gi18n.h>

#define STANDARD_INPUT "-"

static const struct
{
  const char *noun, *use;
  const char *const *(*list_shipped) (void);
} kinds[HV_FILE_KIND_COUNT] = {
  /* Translators: a kind of file and its use, as in "x is a map, not a study; give it with --map".
   */
  [HV_FILE_SCENARIO] = { N_ ("a scenario"), N_ ("give it to run, batch or report"),
                         hv_shipped_scenario_ids },
  [HV_FILE_MAP] = { N_ ("a map"), N_ ("give it with --map"), hv_shipped_map_ids },
  [HV_FILE_UNITS] = { N_ ("a unit table"), N_ ("put it in a scenario, as unit_table"), NULL },
  [HV_FILE_STUDY] = { N_ ("a study"), N_ ("give it to report, resume or verify"), NULL },
  [HV_FILE_ODDS] = { N_ ("a dice battle"), N_ ("give it to odds or report"), NULL },
  [HV_FILE_RULESET] = { N_ ("a ruleset"), N_ ("give it to rulesets, or name it in a dice battle"),
                        hv_shipped_ruleset_ids },
  [HV_FILE_VARIANTS] = { N_ ("a CSV table"), N_ ("only rank --variants reads one"), NULL },
};

GFile *
hv_file_for_operand (const char *path)
{
  return g_file_new_for_path (g_str_equal (path, STANDARD_INPUT) ? "/dev/stdin" : path);
}

static void
refuse_missing (const char *shown, HvFileKind wanted, GError **error)
{
  g_autofree char *ids = hv_words_join (kinds[wanted].list_shipped ());

  if (wanted == HV_FILE_RULESET)
    hv_refuse_usage (error, _ ("“%s” is neither a file nor a shipped ruleset; use %s"), shown, ids);
  else if (wanted == HV_FILE_MAP)
    hv_refuse_usage (error, _ ("there is no map “%s”; give the path of a file, or else %s"), shown,
                     ids);
  else
    hv_refuse_usage (error, _ ("there is no scenario “%s”; give the path of a file, or else %s"),
                     shown, ids);
}

/* A file of another kind has many faults, none of which is the point. */
static void
explain (const char *path, HvFileKind wanted, const GError *fault, GError **error)
{
  if (fault == NULL)
    return;

  g_autoptr (GFile) file = hv_file_for_operand (path);
  g_autofree char *shown = g_filename_display_name (path);
  HvFileKind found = fault->domain == HV_FORMAT_ERROR ? hv_file_find_kind (file, NULL) : wanted;

  if (g_error_matches (fault, G_IO_ERROR, G_IO_ERROR_NOT_FOUND)
      && kinds[wanted].list_shipped != NULL)
    refuse_missing (shown, wanted, error);
  else if (found == wanted || found == HV_FILE_UNKNOWN)
    hv_refuse_usage (error, "%s", fault->message);
  else
    /* Translators: as in "x is a map, not a study; give it with --map". */
    hv_refuse_usage (error, _ ("%s is %s, not %s; %s"), shown, _ (kinds[found].noun),
                     _ (kinds[wanted].noun),
                     found == HV_FILE_SCENARIO && wanted == HV_FILE_MAP
                         ? _ ("halden-cli maps --of gives the map within it")
                         : _ (kinds[found].use));
}

static gpointer
load (const char *path, HvFileKind kind, HvLoadFunc read, GError **error)
{
  g_autoptr (GFile) file = hv_file_for_operand (path);
  g_autoptr (GError) fault = NULL;
  gpointer result = read (file, NULL, &fault);

  explain (path, kind, fault, error);
  return result;
}

HvScenario *
hv_load_scenario (const char *name, GError **error)
{
  HvScenario *shipped = hv_shipped_scenario (name != NULL ? name : HV_DEFAULT_SCENARIO);

  if (shipped != NULL || name == NULL)
    return hv_scenario_ref (shipped);
  return load (name, HV_FILE_SCENARIO, (HvLoadFunc) hv_scenario_load, error);
}

HvScenario *
hv_apply_map (HvScenario *scenario, const char *name, GError **error)
{
  if (name == NULL)
    return hv_scenario_ref (scenario);

  HvSharedMap *shipped = hv_shipped_map (name);
  g_autoptr (HvSharedMap) map = shipped != NULL
                                    ? hv_shared_map_ref (shipped)
                                    : load (name, HV_FILE_MAP, (HvLoadFunc) hv_map_load, error);

  return map != NULL ? hv_move_to_map (scenario, map) : NULL;
}

HvStudy *
hv_load_study (const char *path, GError **error)
{
  return load (path, HV_FILE_STUDY, (HvLoadFunc) hv_study_load, error);
}

/* It has no name to lend the battle, and no folder in which to look for a ruleset. */
static gpointer
read_piped_odds (GFile *file, GCancellable *cancellable, GError **error)
{
  g_autoptr (GBytes) bytes = hv_input_read (file, cancellable, error);

  return bytes != NULL ? hv_odds_parse (bytes, _ ("standard input"), NULL, error) : NULL;
}

HvOddsDocument *
hv_load_odds (const char *path, GError **error)
{
  return load (path, HV_FILE_ODDS,
               g_str_equal (path, STANDARD_INPUT) ? read_piped_odds : (HvLoadFunc) hv_odds_load,
               error);
}

HvOddsRuleset *
hv_load_ruleset (const char *name, GError **error)
{
  const HvOddsRuleset *shipped = hv_shipped_ruleset (name);

  return shipped != NULL ? g_memdup2 (shipped, sizeof *shipped)
                         : load (name, HV_FILE_RULESET, (HvLoadFunc) hv_ruleset_load, error);
}

GPtrArray *
hv_load_variants (const char *path, const HvScenario *baseline, GError **error)
{
  g_autoptr (GFile) file = hv_file_for_operand (path);
  g_autoptr (GError) fault = NULL;
  GPtrArray *variants = hv_variants_load (file, baseline, NULL, &fault);

  explain (path, HV_FILE_VARIANTS, fault, error);
  return variants;
}
