#include "config.h"

#include "cli/opposition-options.h"

#include "cli/parser.h"
#include "formats/values.h"
#include "formats/words.h"

GStrv
hv_split_list_flag (char **given)
{
  g_autofree char *joined = given != NULL ? g_strjoinv (",", given) : g_strdup ("");

  return hv_words_split (joined, ",");
}

static gboolean
parse_choices (const char *flag, char **given, HvKey key, guint *set, GError **error)
{
  const HvKeyInfo info = hv_key_info (key);
  g_auto (GStrv) items = hv_split_list_flag (given);
  int32_t choice;

  *set = 0;
  for (char **item = items; *item != NULL; item++)
    if (hv_words_match (*item, "all"))
      *set = (1U << (info.max + 1)) - 1;
    else if (hv_value_parse_as (&info, flag, *item, &choice, error))
      *set |= 1U << choice;
    else
      return FALSE;
  return TRUE;
}

gboolean
hv_opposition_flags_read (const HvOppositionFlags *self, HvSide side, HvOpposition *opposition,
                          GError **error)
{
  int32_t scoring = HV_SCORING_MEAN;

  if (!hv_parse_choice ("--score", self->score, hv_scoring_names, HV_SCORING_COUNT, &scoring,
                        error))
    return FALSE;
  opposition->scoring = scoring;
  return parse_choices ("--against-strategies", self->strategies, hv_opposition_strategy_key (side),
                        &opposition->strategies, error)
         && parse_choices ("--against-weathers", self->weathers, HV_KEY (general.weather),
                           &opposition->weathers, error);
}

void
hv_opposition_flags_clear (HvOppositionFlags *self)
{
  g_strfreev (self->strategies);
  g_strfreev (self->weathers);
  g_free (self->score);
}
