/* How a sweep's points were chosen, and how sure its numbers are. */
#include "config.h"

#include "report/parts.h"
#include "report/sweep.h"

#include <glib/gi18n-lib.h>

static const char *
explain_design (const HvSweepDesign *design)
{
  switch (design->method)
    {
    case HV_SWEEP_LHS:
      return _ ("The points are a Latin hypercube, drawn from the study’s seed: each key’s range "
                "is cut into as many equal parts as there are points, with one point in each. A "
                "key’s effect is the gap between its highest and lowest quarter, or category, "
                "while all the other keys vary. Its interval is Welch’s, over the points. That "
                "leaves out any luck that all the points share, which more runs reduce.");
    case HV_SWEEP_TORNADO:
      return _ ("Each point moves one key from the scenario, and is set against it seed by seed. A "
                "key’s effect is the gap between its highest and lowest point, the scenario "
                "included. It depends on how far the key was moved, and says nothing of keys moved "
                "together.");
    case HV_SWEEP_MORRIS:
      return _ ("Each path, drawn from the study’s seed, starts with every key at one of up to "
                "four levels, and moves the keys one at a time. A number jumps half its levels, "
                "and its elementary effect is the change in the mean, scaled to its whole range. A "
                "choice goes to another category, and its effect is the change itself. The score, "
                "μ*, is the mean size of those effects, with an expanded percentile bootstrap "
                "interval over the paths. A key that the model ignores scores exactly zero. Any "
                "other reshuffles the battles, and scores about its “luck alone” even if it "
                "favours neither side; four times the runs halve that. A score stands clear when "
                "its whole interval is above it.");
    default:
      return design->axis_count == 1
                 ? _ ("The key’s effect is the gap between its highest and lowest point, taken "
                      "seed by seed.")
                 : _ ("Every combination of the values is a point. A key’s effect is the gap "
                      "between its highest and lowest value, averaged over the other keys, with "
                      "an interval over the seeds.");
    }
}

char *
hv_sweep_explain (const HvStudy *study)
{
  const HvSweepDesign *design = hv_sweep_get_design (study);
  GString *text = g_string_new (_ ("Every point was fought on the same seeds, so that the luck "
                                   "they share cancels."));

  hv_paragraph_add (text, "%s", explain_design (design));
  if (design->method != HV_SWEEP_MORRIS)
    hv_paragraph_add (text, "%s",
                      _ ("An effect’s interval allows for its two ends having been picked by their "
                         "results, and it stands clear of luck only after Bonferroni’s correction "
                         "for the number of keys too."));
  hv_paragraph_add (text, "%s",
                    hv_study_is_sequential (study)
                        ? _ ("The number of runs was not fixed beforehand, or has not been "
                             "reached, so intervals over seeds are confidence sequences, which "
                             "may be watched. Those of means need 30 runs.")
                        : _ ("The number of runs was fixed beforehand, so a point’s win rate has "
                             "Wilson’s interval, a difference between two has Newcombe’s, and "
                             "other means have Student’s."));
  if (hv_study_count_battles (study) > hv_sweep_count_rounds (study) * hv_study_count_arms (study))
    hv_paragraph_add (text, "%s",
                      _ ("It was stopped when some points had a run more than others, so the "
                         "command above gives slightly different numbers until it is resumed."));
  return g_string_free (text, FALSE);
}
