/* A ranking in brief, and its method. */
#include "config.h"

#include "formats/variant-text.h"
#include "report/account-kind.h"
#include "report/contrast-words.h"
#include "report/parts.h"
#include "report/ranking.h"
#include "study/changes.h"

#include <glib/gi18n-lib.h>

static char *
make_title (const HvStudy *study)
{
  guint variants = hv_study_count_arms (study) - 1;
  g_autofree char *name = hv_word_scenario (hv_study_get_scenario (study));

  return g_strdup_printf (ngettext ("%u variant of “%s”", "%u variants of “%s”", variants),
                          variants, name);
}

static char *
state_finding (const HvStudy *study)
{
  return hv_ladder_word_finding (hv_ranking_get_ladder (study), study);
}

static char *
give_gist (const HvStudy *study)
{
  return hv_ladder_word_gist (hv_ranking_get_ladder (study), study);
}

static char *
explain (const HvStudy *study)
{
  guint variants = hv_study_count_arms (study) - 1;
  GString *text = g_string_new (
      _ ("Every variant fights on the baseline’s seeds, and is compared with it pair by pair."));

  hv_paragraph_add (
      text, "%s",
      hv_study_is_sequential (study)
          ? _ ("The number of runs was not fixed beforehand, or has not been reached, "
               "so each interval is an asymptotic confidence sequence. It needs 30 "
               "pairs, and holds however often one looks and whenever one stops.")
          : _ ("The number of runs was fixed beforehand, so a difference in wins has "
               "Newcombe’s interval, and any other has Student’s t interval."));
  if (variants > 1)
    hv_paragraph_add (text,
                      _ ("The 5%% risk is shared among the %u variants (Bonferroni’s correction), "
                         "so their intervals hold all together. To tell the leader from the rest, "
                         "it is shared among every pair of variants. The leader was picked for "
                         "doing well on these seeds, so its own figure tends to flatter it."),
                      variants);
  hv_paragraph_add (text, "%s", _ ("There is no correction for trying several metrics."));
  return g_string_free (text, FALSE);
}

/* FALSE if it has a map or a queue of its own, as only an edited file can give it. */
static gboolean
add_variant (HvPhrases *phrases, const HvStudy *study, guint arm)
{
  const HvParams *baseline = hv_scenario_get_params (hv_study_get_scenario (study));
  HvScenario *scenario = hv_study_get_arm_scenario (study, arm);
  const HvParams *own = hv_scenario_get_params (scenario);
  g_autoptr (HvVariant) variant = hv_variant_new (hv_arm_get_name (hv_study_get_arm (study, arm)));

  for (HvKey key = 0; key < HV_KEY_COUNT; key++)
    if (hv_params_get (own, key) != hv_params_get (baseline, key))
      hv_variant_set (variant, key, hv_scenario_get_value (scenario, key));

  g_autofree char *text = hv_variant_format (variant);

  hv_phrases_add_flag (phrases, "--variant", text);
  return hv_scenario_count_queue_changes (hv_study_get_scenario (study), scenario) == 0
         && hv_shared_map_equal (hv_scenario_get_map (scenario),
                                 hv_scenario_get_map (hv_study_get_scenario (study)));
}

static gboolean
add_flags (HvPhrases *phrases, const HvStudy *study)
{
  if (!hv_phrases_add_scenario (phrases, hv_study_get_scenario (study)))
    return FALSE;
  hv_phrases_add_size (phrases, study, FALSE);
  hv_phrases_add_metric (phrases, study);
  hv_phrases_add_flag (phrases, "--side", hv_side_names[hv_ranking_get_side (study)].key);
  for (guint arm = HV_BASELINE + 1; arm < hv_study_count_arms (study); arm++)
    if (!add_variant (phrases, study, arm))
      return FALSE;
  return TRUE;
}

static const char *
name_order (const HvStudy *study, const HvStudyView *view)
{
  return hv_ranking_name_order (view->metric, hv_ranking_get_side_in (study, view));
}

const HvAccountKind hv_ranking_account = {
  .chapters = hv_ranking_chapters,
  .title = make_title,
  .finding = state_finding,
  .gist = give_gist,
  .explain = explain,
  .add_flags = add_flags,
  .name_arm = hv_ranking_name_arm,
  .name_order = name_order,
};
