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
