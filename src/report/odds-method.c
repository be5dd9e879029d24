/* How a dice battle's odds were found, and how to find them again. */
#include "config.h"

#include "report/odds-parts.h"

#include "formats/odds-file.h"
#include "formats/shipped.h"

#include <glib/gi18n-lib.h>

/* Short enough that no page has to fold a line, which would spoil a here-document. */
#define JSON_COLUMNS 76

/* Under a shipped ruleset, a battle holds none of the user's text, so it may break at any comma. */
static char *
wrap_battle (const HvOddsDocument *document)
{
  g_autofree char *json = g_strchomp (hv_odds_to_bare_json (document));
  g_auto (GStrv) parts = g_strsplit (json, ", ", -1);
  GString *text = g_string_new (parts[0]);
  gsize line_start = 0;

  for (char **part = parts + 1; *part != NULL; part++)
    {
      g_string_append_c (text, ',');
      if (text->len - line_start + strlen (*part) >= JSON_COLUMNS)
        line_start = g_string_append_c (text, '\n')->len;
      g_string_append_printf (text, " %s", *part);
    }
  return g_string_free (text, FALSE);
}

void
hv_odds_tell_command (HvChapter *chapter, const HvOddsAnswer *answer, const char *id,
                      const char *title, const char *flags)
{
  const HvOddsDocument *document = hv_odds_answer_get_document (answer);
  HvExhibit *command = hv_chapter_add (chapter, hv_exhibit_new (HV_EXHIBIT_COMMAND, id, title));

  if (hv_ruleset_is_shipped (hv_odds_document_get_rules (document)))
    {
      g_autofree char *json = wrap_battle (document);

      command->text = g_strdup_printf ("halden-cli odds - %s <<'END'\n%s\nEND", flags, json);
      return;
    }
  command->text = g_strdup_printf ("halden-cli odds NAME" HV_ODDS_SUFFIX " %s", flags);
  command->caption =
      g_strdup (_ ("This battle has a ruleset of its own. Save it, and give the file’s name."));
}

static void
add_text (HvChapter *chapter, const char *id, const char *title, const char *text)
{
  hv_chapter_add (chapter, hv_exhibit_new (HV_EXHIBIT_TEXT, id, title))->text = g_strdup (text);
}

static char *
explain_casualties (const HvOddsResult *result)
{
  static const char *const sentences[HV_ODDS_POLICY_COUNT] = {
    [HV_ODDS_OWN_ORDER] = N_ ("With your own order, a hit takes the first type in it that it may "
                              "fall on; types that it leaves out go last, the cheapest first."),
    [HV_ODDS_OPTIMAL] = N_ ("An optimal side takes each casualty so as to give itself the best "
                            "chance of winning, and loses the least value where that is equal."),
    [HV_ODDS_HEURISTIC] = N_ ("A heuristic order is the best fixed one that a short search found."),
  };
  GString *text = g_string_new (NULL);

  for (HvOddsPolicyKind kind = 0; kind < HV_ODDS_POLICY_COUNT; kind++)
    if (result->sides[HV_ODDS_ATTACKER].policy == kind
        || result->sides[HV_ODDS_DEFENDER].policy == kind)
      hv_paragraph_add (text, "%s", _ (sentences[kind]));
  return g_string_free (text, FALSE);
}

void
hv_odds_tell_method (HvChapter *chapter, const HvOddsAnswer *answer)
{
  const HvOddsResult *result = hv_odds_answer_get_result (answer);
  g_autofree char *casualties = explain_casualties (result);
  g_autofree char *flags =
      result->is_exact ? g_strdup ("--exact")
                       : g_strdup_printf ("--runs %d --seed %d", result->runs, (int) result->seed);

  add_text (chapter, "interval", _ ("How sure the numbers are"),
            result->is_exact
                ? _ ("Every way that the dice can fall was weighed, and none was left out as too "
                     "unlikely. No seed bears on the odds.")
                : _ ("Each run fights the battle once, with its own dice. A share has Wilson’s 95% "
                     "interval, and a mean has Student’s. An ending that no run met is not "
                     "listed."));
  add_text (chapter, "casualties", _ ("Casualties"), casualties);
  add_text (chapter, "terms", _ ("What the outcomes mean"),
            _ ("A side wins if it alone remains. In a draw nobody remains, and in a stalemate both "
               "do but neither can hit the other. An attacker retreats if it breaks off, or if all "
               "that is left of it submerges. A damaged unit counts as no value lost."));
  hv_odds_tell_command (chapter, answer, "command", _ ("To get the same numbers"), flags);
}
