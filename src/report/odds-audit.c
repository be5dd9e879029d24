/* One seeded dice battle, told as a table for each round. */
#include "config.h"

#include "report/odds-parts.h"

#include <glib/gi18n-lib.h>

/* Any later rounds share a table, as a long chase may have hundreds. */
#define MOST_ROUND_TABLES 20

/* In characters. More dice go to another row, since a page cuts a long cell short. */
#define LONGEST_DICE 28

typedef struct
{
  const HvOddsResult *result;
  const HvOddsRuleset *rules;
  HvChapter *rounds;
  HvTable *table; /* of the round in hand; borrowed */

  /* Like rolls, and like hits, that follow one another are gathered into one row. */
  HvOddsEvent pending;
  int count, hits;
  GString *dice;
} Audit;

static const char *
name_phase (const HvOddsEvent *event)
{
  static const char *const names[] = {
    [HV_ODDS_ANTI_AIRCRAFT] = N_ ("Anti-aircraft fire"),
    [HV_ODDS_SURPRISE_STRIKE] = N_ ("Surprise strike"),
    [HV_ODDS_GENERAL_FIRE] = N_ ("General fire"),
  };

  switch (event->kind)
    {
    case HV_ODDS_EVENT_TECHNOLOGY:
      return _ ("Technology");
    case HV_ODDS_EVENT_CARGO:
      return _ ("Cargo");
    case HV_ODDS_EVENT_SUBMERGE:
      return _ ("Submerging");
    case HV_ODDS_EVENT_PAIRING:
      return _ ("Pairing");
    case HV_ODDS_EVENT_HIT:
    case HV_ODDS_EVENT_HIT_LOST:
      return _ ("Casualties");
    default:
      return event->is_bombarding ? _ ("Bombardment") : _ (names[event->phase]);
    }
}

static void
say_reach (GString *text, const HvOddsRuleset *rules, int reach)
{
  if (reach >= HV_ODDS_AIMED)
    hv_paragraph_add (text, _ ("Aimed at %s."), hv_odds_unit_name (rules, reach - HV_ODDS_AIMED));
  else if (reach == HV_ODDS_AT_NO_AIRCRAFT)
    hv_paragraph_add (text, "%s", _ ("Not at aircraft."));
  else if (reach == HV_ODDS_AT_NO_SUBMARINE)
    hv_paragraph_add (text, "%s", _ ("Not at submarines."));
}

static void
say_roll (GString *text, const Audit *self, const char *units)
{
  const HvOddsEvent *event = &self->pending;

  if (event->phase == HV_ODDS_ANTI_AIRCRAFT)
    hv_paragraph_add (text,
                      ngettext ("%s: %d shot, hitting on %d or less.",
                                "%s: %d shots, hitting on %d or less.", self->count),
                      hv_odds_unit_name (self->rules, event->type), self->count, event->after);
  else
    hv_paragraph_add (text,
                      event->is_damaged ? _ ("%s, damaged, hitting on %d or less.")
                                        : _ ("%s, hitting on %d or less."),
                      units, event->after);
  if (event->dice[1] != 0)
    hv_paragraph_add (text, "%s", _ ("The best die of each counts."));
  say_reach (text, self->rules, event->reach);
}

static void
say_hit (GString *text, const Audit *self, const char *units)
{
  g_autoptr (GString) eligible = g_string_new (NULL);

  for (int type = 0; type < self->rules->type_count; type++)
    if (hv_odds_has (self->pending.eligible, type))
      hv_odds_list_append (eligible, g_strdup (hv_odds_unit_name (self->rules, type)));
  hv_paragraph_add (text, self->pending.is_damaged ? _ ("Damaged: %s.") : _ ("Lost: %s."), units);
  hv_paragraph_add (text, _ ("Eligible: %s."), eligible->str);
}

static void
say_pairing (GString *text, const Audit *self, const char *units)
{
  const HvOddsEvent *event = &self->pending;
  uint32_t owned = hv_odds_result_battle (self->result)->armies[event->side].technologies;

  /* Translators: as in "Artillery lifts 2 × Infantry from 1 to 2." */
  hv_paragraph_add (text, _ ("%s lifts %s from %d to %d."),
                    hv_odds_unit_name (self->rules, event->supporter), units, event->before,
                    event->after);
  for (const HvOddsPairing *pairing = self->rules->pairings;
       pairing < self->rules->pairings + self->rules->pairing_count; pairing++)
    if (pairing->supporter == event->supporter && pairing->supported == event->type
        && pairing->technology != HV_ODDS_NONE && hv_odds_has (owned, pairing->technology))
      hv_paragraph_add (text, _ ("Technology: %s."),
                        hv_odds_technology_name (self->rules, pairing->technology));
}

static void
say_technology (GString *text, const Audit *self)
{
  const HvOddsEvent *event = &self->pending;
  g_autofree char *before =
      hv_format_number (event->before != HV_ODDS_NONE ? (double) event->before : NAN, 0);

  /* Translators: as in "Jet fighters: Attack of Fighter goes from 3 to 4." */
  hv_paragraph_add (text, _ ("%s: %s of %s goes from %s to %d."),
                    hv_odds_technology_name (self->rules, event->technology),
                    hv_odds_stat_name (event->stat), hv_odds_unit_name (self->rules, event->type),
                    before, event->after);
}

static char *
word_pending (const Audit *self)
{
  g_autofree char *units = hv_odds_word_units (self->rules, self->pending.type, self->count);
  GString *text = g_string_new (NULL);

  switch (self->pending.kind)
    {
    case HV_ODDS_EVENT_TECHNOLOGY:
      say_technology (text, self);
      break;
    case HV_ODDS_EVENT_CARGO:
      hv_paragraph_add (text, _ ("Flown in: %s."), units);
      break;
    case HV_ODDS_EVENT_SUBMERGE:
      hv_paragraph_add (text, _ ("Submerged: %s."), units);
      break;
    case HV_ODDS_EVENT_PAIRING:
      say_pairing (text, self, units);
      break;
    case HV_ODDS_EVENT_ROLL:
      say_roll (text, self, units);
      break;
    case HV_ODDS_EVENT_HIT:
      say_hit (text, self, units);
      break;
    default:
      hv_paragraph_add (text,
                        ngettext ("%d hit finds nothing that it may fall on.",
                                  "%d hits find nothing that they may fall on.", self->count),
                        self->count);
      say_reach (text, self->rules, self->pending.reach);
    }
  return g_string_free (text, FALSE);
}

/* Takes the caption. */
static void
start_table (Audit *self, const char *id, const char *title, char *caption)
{
  const HvColumn columns[] = {
    { _ ("Phase"), "phase", NULL, FALSE },
    { _ ("Side"), "side", NULL, FALSE },
    { _ ("What happened"), "event", NULL, FALSE },
    { _ ("Dice"), "dice", NULL, FALSE },
    { _ ("Hits"), "hits", NULL, TRUE },
  };

  self->table = hv_table_new ();
  for (gsize i = 0; i < G_N_ELEMENTS (columns); i++)
    hv_table_add_column (self->table, columns[i]);
  hv_chapter_add_table (self->rounds, id, title, self->table, caption)->flags = HV_EXHIBIT_IN_TEXT;
}

static void
flush (Audit *self)
{
  const HvOddsEvent *event = &self->pending;

  if (self->count == 0)
    return;
  if (self->table == NULL)
    start_table (self, "round-0", _ ("Before round 1"), NULL);

  HvTableCell cells[] = {
    hv_cell_text (g_strdup (name_phase (event))),
    hv_cell_text (g_strdup (_ (hv_odds_side_names[event->side].label))),
    hv_cell_text (word_pending (self)),
    hv_cell_text (g_strdup (self->dice->str)),
    event->kind == HV_ODDS_EVENT_ROLL ? hv_cell_count ((gsize) self->hits) : hv_cell_text (NULL),
  };

  cells[0].is_marked = event->kind == HV_ODDS_EVENT_HIT;
  cells[G_N_ELEMENTS (cells) - 1].is_marked = self->hits > 0;
  hv_table_add_row (self->table, cells);
  g_string_truncate (self->dice, 0);
  self->count = self->hits = 0;
}

static char *
word_forces (const HvOddsRuleset *rules, const HvOddsForce forces[HV_ODDS_SIDES])
{
  g_autofree char *attackers = hv_odds_word_force (rules, &forces[HV_ODDS_ATTACKER]);
  g_autofree char *defenders = hv_odds_word_force (rules, &forces[HV_ODDS_DEFENDER]);

  return g_strdup_printf (_ ("Attacker: %s. Defender: %s."), attackers, defenders);
}

static void
start_round (Audit *self, const HvOddsEvent *event)
{
  g_autofree char *id = g_strdup_printf ("round-%d", event->round);
  g_autofree char *title = g_strdup_printf (_ ("Round %d"), event->round);

  if (event->round <= MOST_ROUND_TABLES)
    {
      g_autofree char *forces = word_forces (self->rules, event->forces);

      /* Translators: %s is as "Attacker: 2 × Tank. Defender: 1 × Infantry." */
      start_table (self, id, title, g_strdup_printf (_ ("The round began with these. %s"), forces));
      return;
    }
  if (event->round == MOST_ROUND_TABLES + 1)
    start_table (self, "round-later", _ ("Later rounds"), NULL);
  hv_table_add_row (self->table, (const HvTableCell[]){
                                     { g_steal_pointer (&title), NAN, TRUE },
                                     hv_cell_text (NULL),
                                     hv_cell_text (word_forces (self->rules, event->forces)),
                                     hv_cell_text (NULL),
                                     hv_cell_text (NULL),
                                 });
}

static gboolean
goes_with (const HvOddsEvent *a, const HvOddsEvent *b)
{
  return a->kind == b->kind && a->kind >= HV_ODDS_EVENT_PAIRING && a->phase == b->phase
         && a->side == b->side && a->type == b->type && a->supporter == b->supporter
         && a->before == b->before && a->after == b->after && a->reach == b->reach
         && a->eligible == b->eligible && a->is_damaged == b->is_damaged
         && a->is_bombarding == b->is_bombarding;
}

static void
note_event (const HvOddsEvent *event, void *data)
{
  Audit *self = data;

  if (!goes_with (&self->pending, event) || self->dice->len >= LONGEST_DICE)
    flush (self);
  self->pending = *event;
  if (event->kind == HV_ODDS_EVENT_ROUND)
    {
      start_round (self, event);
      return;
    }
  self->count += MAX (event->count, 1);
  self->hits += event->is_hit;
  for (int die = 0; die < HV_ODDS_MAX_DICE && event->dice[die] != 0; die++)
    {
      if (self->dice->len > 0)
        g_string_append (self->dice, die > 0 ? "/" : ", ");
      g_string_append_printf (self->dice, "%d", event->dice[die]);
    }
}

static char *
word_ending (const HvOddsEnding *ending)
{
  static const char *const sentences[HV_ODDS_OUTCOME_COUNT] = {
    [HV_ODDS_ATTACKER_WIN] = N_ ("The attacker won this battle."),
    [HV_ODDS_DRAW] = N_ ("This battle was a draw."),
    [HV_ODDS_DEFENDER_WIN] = N_ ("The defender won this battle."),
    [HV_ODDS_STALEMATE] = N_ ("This battle ended in a stalemate."),
    [HV_ODDS_RETREAT] = N_ ("The attacker retreated from this battle."),
  };
  GString *text = g_string_new (_ (sentences[ending->outcome]));

  if (ending->rounds > 0)
    hv_paragraph_add (text, ngettext ("It took %d round.", "It took %d rounds.", ending->rounds),
                      ending->rounds);
  return g_string_free (text, FALSE);
}

static void
tell_ending (HvChapter *chapter, const HvOddsResult *result, const HvOddsEnding *ending, int seed)
{
  g_autofree char *share = hv_format_share (hv_odds_outcome_share (result, ending->outcome));

  hv_chapter_add_text (chapter, HV_EXHIBIT_FINDING, "audit-finding", word_ending (ending))
      ->caption =
      g_strdup_printf (result->is_exact ? _ ("This is one battle, on seed %d, and need not be "
                                             "typical. The chance of its outcome is %s.")
                                        : _ ("This is one battle, on seed %d, and need not be "
                                             "typical. Its outcome came in %s of the runs."),
                       seed, share);
  hv_odds_tell_standing (chapter, result, ending);
}

HvChapter *
hv_odds_tell_audit (HvOddsAnswer *answer, int32_t seed)
{
  const HvOddsResult *result = hv_odds_answer_get_result (answer);
  HvChapter *chapter = hv_chapter_new ("audit", _ ("Audit"));
  g_autoptr (HvChapter) rounds = hv_chapter_new ("rounds", NULL);
  g_autoptr (GString) dice = g_string_new (NULL);
  g_autofree char *flags = g_strdup_printf ("--seed %d --audit -", seed);
  Audit self = {
    .result = result, .rules = hv_odds_result_rules (result), .rounds = rounds, .dice = dice
  };
  HvOddsEnding ending;

  if (!hv_odds_answer_audit (answer, seed, note_event, &self, &ending))
    {
      hv_chapter_add_text (chapter, HV_EXHIBIT_NOTICE, "no-audit",
                           g_strdup (_ ("There is too little memory to replay this battle.")));
      return hv_odds_mark_chapter (chapter);
    }
  flush (&self);
  tell_ending (chapter, result, &ending, seed);
  for (guint i = 0; i < rounds->exhibits->len; i++)
    hv_chapter_add (chapter, hv_exhibit_ref (rounds->exhibits->pdata[i]));
  hv_odds_tell_command (chapter, answer, "audit-command", _ ("To fight this battle again"), flags);
  return hv_odds_mark_chapter (chapter);
}
