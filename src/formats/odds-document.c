#include "config.h"

#include "formats/odds-document.h"

#include "formats/error.h"
#include "formats/odds-words.h"

#include <glib/gi18n-lib.h>
#include <string.h>

struct HvOddsDocument
{
  HvOddsRuleset rules;
  HvOddsBattle battle;
  char *name;
  int32_t seed;
};

static HvOddsOrder
tidy_order (const HvOddsRuleset *rules, const HvOddsOrder *order)
{
  HvOddsOrder tidy = { 0 };
  uint32_t seen = 0;

  for (int index = 0; index < MIN (order->count, HV_ODDS_MAX_TYPES); index++)
    {
      int type = order->types[index];

      if (type < 0 || type >= rules->type_count || hv_odds_has (seen, type))
        continue;
      tidy.types[tidy.count++] = type;
      seen |= 1U << type;
    }
  return tidy;
}

static void
tidy_side (const HvOddsRuleset *rules, HvOddsBattle *battle, HvOddsSide side)
{
  HvOddsArmy *army = &battle->armies[side];

  army->technologies &= (1U << rules->technology_count) - 1;
  army->submerges = army->submerges != 0;
  army->has_own_order = army->has_own_order != 0;
  army->order = army->has_own_order ? tidy_order (rules, &army->order) : (HvOddsOrder){ 0 };
  for (int list = 0; list < HV_ODDS_LIST_COUNT; list++)
    {
      int32_t *counts = hv_odds_list (battle, side, list);

      for (int type = rules->type_count; type < HV_ODDS_MAX_TYPES && counts != NULL; type++)
        counts[type] = 0;
    }
}

HvOddsDocument *
hv_odds_document_new (const HvOddsRuleset *rules, const HvOddsBattle *battle, const char *name,
                      int32_t seed)
{
  HvOddsDocument *self = g_atomic_rc_box_new (HvOddsDocument);

  *self = (HvOddsDocument){ *rules, *battle, g_utf8_make_valid (name != NULL ? name : "", -1),
                            CLAMP (seed, 1, HV_ODDS_MAX_SEED) };
  self->battle.keeps_land_unit = battle->keeps_land_unit != 0;
  for (int side = 0; side < HV_ODDS_SIDES; side++)
    tidy_side (rules, &self->battle, side);
  return self;
}

HvOddsDocument *
hv_odds_document_ref (HvOddsDocument *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
clear_document (gpointer self)
{
  g_free (((HvOddsDocument *) self)->name);
}

void
hv_odds_document_unref (HvOddsDocument *self)
{
  g_atomic_rc_box_release_full (self, clear_document);
}

const HvOddsRuleset *
hv_odds_document_get_rules (const HvOddsDocument *self)
{
  return &self->rules;
}

const HvOddsBattle *
hv_odds_document_get_battle (const HvOddsDocument *self)
{
  return &self->battle;
}

const char *
hv_odds_document_get_name (const HvOddsDocument *self)
{
  return self->name;
}

int32_t
hv_odds_document_get_seed (const HvOddsDocument *self)
{
  return self->seed;
}

gboolean
hv_odds_document_equal (const HvOddsDocument *a, const HvOddsDocument *b)
{
  return a->seed == b->seed && g_str_equal (a->name, b->name)
         && memcmp (&a->battle, &b->battle, sizeof a->battle) == 0
         && memcmp (&a->rules, &b->rules, sizeof a->rules) == 0;
}

gboolean
hv_odds_document_check (const HvOddsDocument *self, GError **error)
{
  g_autoptr (GString) lines = g_string_new (NULL);
  HvOddsFault faults[HV_ODDS_MAX_FAULTS];
  int count = hv_odds_find_faults (&self->rules, &self->battle, faults);

  for (int index = 0; index < count; index++)
    {
      g_autofree char *line = hv_odds_word_fault (&self->rules, &faults[index]);

      g_string_append_printf (lines, "%s\n", line);
    }
  if (self->battle.retreat_after < 0 || self->battle.retreat_after > HV_ODDS_MAX_RETREAT)
    g_string_append_printf (lines, _ ("The round of the retreat is %d; it must be from 1 to %d."),
                            self->battle.retreat_after, HV_ODDS_MAX_RETREAT);
  if (lines->len > 0)
    g_set_error_literal (error, HV_FORMAT_ERROR, HV_FORMAT_ERROR_INVALID, g_strchomp (lines->str));
  return lines->len == 0;
}

typedef struct
{
  const HvOddsRuleset *from, *to;
  HvOddsBattle old, new;
  GString *dropped;
} Move;

/* Takes `what`. */
static void
note_dropped (Move *move, HvOddsSide side, char *what)
{
  hv_odds_list_append (
      move->dropped,
      g_strdup_printf (side == HV_ODDS_ATTACKER ? _ ("%s (attacker)") : _ ("%s (defender)"), what));
  g_free (what);
}

static void
note_units (Move *move, const HvOddsRuleset *rules, const HvOddsFault *lost)
{
  /* Translators: what was left out of a battle. Each %s is like "2 × Cruiser". */
  static const char *const formats[HV_ODDS_LIST_COUNT] = {
    [HV_ODDS_LIST_DAMAGED] = N_ ("damage to %s"),
    [HV_ODDS_LIST_STRIKES] = N_ ("strikes at %s"),
    [HV_ODDS_LIST_BOMBARD] = N_ ("bombardment by %s"),
    [HV_ODDS_LIST_CARGO] = N_ ("cargo of %s"),
    [HV_ODDS_LIST_TARGETS] = N_ ("targeting of %s"),
  };
  g_autofree char *units = hv_odds_word_units (rules, lost->type, (int) lost->count);

  note_dropped (move, lost->side,
                lost->list == HV_ODDS_LIST_UNITS
                    ? g_steal_pointer (&units)
                    : g_strdup_printf (_ (formats[lost->list]), units));
}

static void
move_list (Move *move, HvOddsSide side, HvOddsList list)
{
  const int32_t *old = hv_odds_list (&move->old, side, list);

  for (int type = 0; type < move->from->type_count && old != NULL; type++)
    {
      int same = hv_odds_find_unit (move->to, move->from->units[type].key);

      if (same != HV_ODDS_NONE)
        hv_odds_list (&move->new, side, list)[same] = old[type];
      else if (old[type] > 0)
        note_units (move, move->from,
                    &(HvOddsFault){ .list = list, .side = side, .type = type, .count = old[type] });
    }
}

static void
move_army (Move *move, HvOddsSide side)
{
  const HvOddsArmy *old = &move->old.armies[side];
  HvOddsArmy *new = &move->new.armies[side];

  *new = (HvOddsArmy){ .has_own_order = old->has_own_order, .submerges = old->submerges };
  for (int list = 0; list < HV_ODDS_LIST_COUNT; list++)
    move_list (move, side, list);
  for (int index = 0; index < old->order.count; index++)
    {
      int same = hv_odds_find_unit (move->to, move->from->units[old->order.types[index]].key);

      if (same != HV_ODDS_NONE)
        new->order.types[new->order.count++] = same;
    }
  for (int index = 0; index < move->from->technology_count; index++)
    {
      int same = hv_odds_find_technology (move->to, move->from->technologies[index].key);

      if (hv_odds_has (old->technologies, index) && same != HV_ODDS_NONE)
        new->technologies |= 1U << same;
      else if (hv_odds_has (old->technologies, index))
        note_dropped (move, side, g_strdup (hv_odds_technology_name (move->from, index)));
    }
}

/* A list that is too long loses its last type first. */
static void
mend (Move *move, HvOddsFault fault)
{
  int32_t *counts = hv_odds_list (&move->new, fault.side, fault.list);

  if (fault.type == HV_ODDS_NONE)
    for (fault.type = move->to->type_count - 1; counts[fault.type] <= 0;)
      fault.type--;
  if (fault.kind == HV_ODDS_TOO_MANY)
    fault.count = MIN (fault.count - fault.most, counts[fault.type]);
  counts[fault.type] -= (int32_t) fault.count;
  note_units (move, move->to, &fault);
}

/* What the other lists may hold depends on the units, so those are mended first. */
static const HvOddsFault *
most_basic (const HvOddsFault *faults, int count)
{
  const HvOddsFault *found = faults;

  for (int index = 1; index < count; index++)
    if (faults[index].list < found->list)
      found = &faults[index];
  return found;
}

HvOddsDocument *
hv_odds_document_carry_over (const HvOddsDocument *self, const HvOddsRuleset *rules, char **dropped)
{
  Move move = { &self->rules,
                rules,
                self->battle,
                { .terrain = self->battle.terrain,
                  .retreat_after = CLAMP (self->battle.retreat_after, 0, HV_ODDS_MAX_RETREAT),
                  .keeps_land_unit = self->battle.keeps_land_unit },
                g_string_new (NULL) };
  HvOddsFault faults[HV_ODDS_MAX_FAULTS];

  for (int side = 0; side < HV_ODDS_SIDES; side++)
    move_army (&move, side);
  for (int count; (count = hv_odds_find_faults (rules, &move.new, faults)) > 0;)
    mend (&move, *most_basic (faults, count));
  if (hv_odds_allowance (move.from, &move.old, HV_ODDS_ATTACKER, HV_ODDS_LIST_TARGETS).room == 0)
    hv_odds_assign_targets (rules, &move.new);

  char *text = g_string_free (move.dropped, dropped == NULL || move.dropped->len == 0);

  if (dropped != NULL)
    *dropped = text;
  return hv_odds_document_new (rules, &move.new, self->name, self->seed);
}
