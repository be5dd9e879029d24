#include "config.h"

#include "report/opposition-words.h"

#include "report/changes.h"
#include "report/parts.h"

#include <glib/gi18n-lib.h>

/* As flags spell them, or as people read them. */
static char *
list_choices (HvKey key, guint set, gboolean is_for_people)
{
  GString *list = g_string_new (NULL);

  for (int32_t choice = 0; set >> choice != 0; choice++)
    if ((set >> choice & 1) != 0)
      {
        g_autofree char *label = hv_key_describe_value (key, choice);

        if (list->len > 0)
          g_string_append (list, is_for_people ? C_ ("list", ", ") : ",");
        g_string_append (list, is_for_people ? label : hv_key_info (key).choices[choice].key);
      }
  return g_string_free (list, FALSE);
}

char *
hv_opposition_describe (const HvOpposition *self, HvSide side)
{
  if (self->strategies == 0 && self->weathers == 0)
    return NULL;

  g_autofree char *strategies =
      list_choices (hv_opposition_strategy_key (side), self->strategies, TRUE);
  g_autofree char *weathers = list_choices (HV_KEY (general.weather), self->weathers, TRUE);
  guint count = hv_opposition_count (self);
  GString *text = g_string_new (NULL);

  if (count > 1)
    hv_paragraph_add (text,
                      self->scoring == HV_SCORING_MEAN
                          ? ngettext ("A win rate is the mean over %u opponent.",
                                      "A win rate is the mean over %u opponents.", count)
                          : ngettext ("A win rate is that against the hardest of %u opponent.",
                                      "A win rate is that against the hardest of %u opponents.",
                                      count),
                      count);
  if (self->strategies != 0)
    hv_paragraph_add (text,
                      side == HV_ATTACKER ? _ ("The defender’s strategy: %s.")
                                          : _ ("The attacker’s strategy: %s."),
                      strategies);
  if (self->weathers != 0)
    hv_paragraph_add (text, _ ("The weather: %s."), weathers);
  return g_string_free (text, FALSE);
}

char *
hv_opposition_name_opponent (const HvOpposition *self, HvSide side, const HvScenario *scenario)
{
  HvKey keys[2];
  guint count = hv_opposition_add_keys (self, side, keys, 0);
  GString *name = g_string_new (NULL);

  for (guint i = 0; i < count; i++)
    {
      g_autofree char *label =
          hv_key_describe_value (keys[i], hv_scenario_get_value (scenario, keys[i]));

      g_string_append_printf (name, "%s%s", i > 0 ? C_ ("list", ", ") : "", label);
    }
  return g_string_free (name, FALSE);
}

const char *
hv_opposition_explain (const HvOpposition *self, gboolean is_sequential)
{
  if (hv_opposition_count (self) == 1)
    return NULL;
  if (self->scoring == HV_SCORING_WORST)
    return _ ("Which opponent is hardest is itself uncertain, so a 95% interval is built from "
              "those against every opponent, with Bonferroni’s correction for their number.");
  return is_sequential
             ? _ ("Each seed gives one mean over the opponents, and a 95% interval is a betting "
                  "confidence sequence for those means.")
             : _ ("Each seed gives one mean over the opponents, and a 95% interval is Student’s "
                  "for those means, widened so that it holds when nearly all are alike.");
}

static void
add_choices (HvPhrases *phrases, const char *flag, HvKey key, guint set)
{
  g_autofree char *list = list_choices (key, set, FALSE);

  if (set != 0)
    hv_phrases_add_flag (phrases, flag,
                         set == (1U << (hv_key_info (key).max + 1)) - 1 ? "all" : list);
}

void
hv_phrases_add_opposition (HvPhrases *phrases, const HvOpposition *self, HvSide side)
{
  add_choices (phrases, "--against-strategies", hv_opposition_strategy_key (side),
               self->strategies);
  add_choices (phrases, "--against-weathers", HV_KEY (general.weather), self->weathers);
  if (self->scoring != HV_SCORING_MEAN)
    hv_phrases_add_flag (phrases, "--score", hv_scoring_names[self->scoring].key);
}
