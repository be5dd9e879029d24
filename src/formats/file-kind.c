#include "formats/file-kind.h"

#include "formats/json-scan.h"
#include "formats/map-file.h"
#include "formats/odds-file.h"
#include "formats/ruleset-file.h"
#include "formats/scenario-file.h"
#include "formats/study-file.h"
#include "formats/units-file.h"
#include "formats/words.h"

static const struct
{
  const char *format, *suffix;
} kinds[HV_FILE_KIND_COUNT] = {
  [HV_FILE_SCENARIO] = { HV_SCENARIO_FORMAT, HV_SCENARIO_SUFFIX },
  [HV_FILE_MAP] = { HV_MAP_FORMAT, HV_MAP_SUFFIX },
  [HV_FILE_UNITS] = { HV_UNITS_FORMAT, NULL },
  [HV_FILE_STUDY] = { HV_STUDY_FORMAT, HV_STUDY_SUFFIX },
  [HV_FILE_ODDS] = { HV_ODDS_FORMAT, HV_ODDS_SUFFIX },
  [HV_FILE_RULESET] = { HV_RULESET_FORMAT, HV_RULESET_SUFFIX },
  [HV_FILE_VARIANTS] = { NULL, ".csv" },
};

HvFileKind
hv_file_find_kind (GFile *file, GCancellable *cancellable)
{
  g_autofree char *base = g_file_get_basename (file);
  g_autofree char *name = g_ascii_strdown (base != NULL ? base : "", -1);
  char word[HV_JSON_WORD_SIZE];
  gboolean has_format = hv_file_peek_member (file, "format", word, cancellable);

  for (HvFileKind kind = 0; kind < HV_FILE_KIND_COUNT && has_format; kind++)
    if (kinds[kind].format != NULL && hv_words_match (word, kinds[kind].format))
      return kind;
  for (HvFileKind kind = 0; kind < HV_FILE_KIND_COUNT; kind++)
    if (kinds[kind].suffix != NULL && g_str_has_suffix (name, kinds[kind].suffix))
      return kind;
  return !has_format && hv_file_peek_member (file, "terrain", word, cancellable) ? HV_FILE_ODDS
                                                                                 : HV_FILE_UNKNOWN;
}
