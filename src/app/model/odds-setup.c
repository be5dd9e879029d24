#include "app/model/odds-setup.h"

#include "formats/odds-document.h"
#include "formats/odds-words.h"
#include "formats/shipped.h"

static int32_t
total_of (const int32_t *counts)
{
  int32_t total = 0;

  for (int type = 0; type < HV_ODDS_MAX_TYPES; type++)
    total += counts[type];
  return total;
}

static int32_t
count_untargeted (const HvOddsRuleset *rules, const HvOddsBattle *battle)
{
  HvOddsAllowance allowance =
      hv_odds_allowance (rules, battle, HV_ODDS_ATTACKER, HV_ODDS_LIST_TARGETS);

  return allowance.types != 0 ? allowance.room - total_of (battle->targets) : 0;
}

void
hv_odds_setup_init (HvOddsSetup *self, const HvOddsRuleset *rules, const HvOddsBattle *battle)
{
  *self =
      (HvOddsSetup){ .seed = HV_ODDS_DEFAULT_SEED, .runs = HV_ODDS_DEFAULT_RUNS, .rules = *rules };
  if (battle == NULL)
    return;
  self->entered = *battle;
  self->general_fire = count_untargeted (rules, battle);
}

/* The lists whose room follows from the units. The others can be too long, which is a fault. */
static gboolean
is_bounded (HvOddsList list)
{
  return list != HV_ODDS_LIST_UNITS && list != HV_ODDS_LIST_BOMBARD;
}

static void
trim (const HvOddsRuleset *rules, HvOddsBattle *battle, HvOddsSide side, HvOddsList list)
{
  int32_t *counts = hv_odds_list (battle, side, list);
  HvOddsAllowance allowance = hv_odds_allowance (rules, battle, side, list);

  for (int type = 0; counts != NULL && type < rules->type_count; type++)
    {
      if (!hv_odds_has (allowance.types, type))
        counts[type] = 0;
      if (list == HV_ODDS_LIST_DAMAGED)
        counts[type] = MIN (counts[type], battle->armies[side].units[type]);
      if (is_bounded (list))
        {
          counts[type] = MIN (counts[type], allowance.room);
          allowance.room -= counts[type];
        }
    }
}

static void
assign_targets (const HvOddsSetup *self, HvOddsBattle *battle)
{
  HvOddsBattle assigned = *battle;

  hv_odds_assign_targets (&self->rules, &assigned);
  for (int type = 0; type < self->rules.type_count; type++)
    battle->targets[type] =
        MAX (battle->targets[type], assigned.targets[type] - self->general_fire);
}

HvOddsBattle
hv_odds_setup_get_battle (const HvOddsSetup *self)
{
  HvOddsBattle battle = self->entered;

  /* The units come first, since the other lists depend on them. */
  for (int list = 0; list < HV_ODDS_LIST_COUNT; list++)
    for (int side = 0; side < HV_ODDS_SIDES; side++)
      trim (&self->rules, &battle, side, list);
  assign_targets (self, &battle);
  if (battle.terrain == HV_ODDS_SEA)
    battle.keeps_land_unit = FALSE;
  return battle;
}

int32_t
hv_odds_setup_get_most (const HvOddsSetup *self, HvOddsSide side, HvOddsList list, int type)
{
  if (!is_bounded (list))
    return HV_ODDS_MAX_UNITS;

  HvOddsBattle battle = hv_odds_setup_get_battle (self);

  return list == HV_ODDS_LIST_DAMAGED ? battle.armies[side].units[type]
                                      : hv_odds_allowance (&self->rules, &battle, side, list).room;
}

static void
share_room (int32_t *counts, int type, int32_t count, int32_t room)
{
  counts[type] = MIN (count, room);
  room -= counts[type];
  for (int other = 0; other < HV_ODDS_MAX_TYPES; other++)
    if (other != type)
      {
        counts[other] = MIN (counts[other], room);
        room -= counts[other];
      }
}

void
hv_odds_setup_set_count (HvOddsSetup *self, HvOddsSide side, HvOddsList list, int type,
                         int32_t count)
{
  HvOddsBattle battle = hv_odds_setup_get_battle (self);
  int32_t *entered = hv_odds_list (&self->entered, side, list);
  int32_t *applied = hv_odds_list (&battle, side, list);

  g_return_if_fail (entered != NULL && count >= 0);

  if (!is_bounded (list))
    entered[type] = count;
  else if (list == HV_ODDS_LIST_DAMAGED)
    entered[type] = MIN (count, hv_odds_setup_get_most (self, side, list, type));
  else
    {
      share_room (applied, type, count, hv_odds_setup_get_most (self, side, list, type));
      memcpy (entered, applied, sizeof battle.targets);
    }
  if (list == HV_ODDS_LIST_TARGETS)
    self->general_fire = count_untargeted (&self->rules, &battle);
}

/* Enters it under the present ruleset, or else leaves it on the shelf. */
static void
place (HvOddsSetup *self, const HvOddsShelved *item)
{
  static const HvOddsShelved nothing;
  int index = item->is_technology ? hv_odds_find_technology (&self->rules, item->key)
                                  : hv_odds_find_unit (&self->rules, item->key);

  if (index == HV_ODDS_NONE)
    {
      if (self->shelf_count < HV_ODDS_SHELF_SIZE
          && memcmp (item->counts, nothing.counts, sizeof nothing.counts) != 0)
        self->shelf[self->shelf_count++] = *item;
      return;
    }
  for (int side = 0; side < HV_ODDS_SIDES; side++)
    if (item->is_technology)
      self->entered.armies[side].technologies |= (uint32_t) item->counts[side][HV_ODDS_LIST_UNITS]
                                                 << index;
    else
      for (int list = 0; list < HV_ODDS_LIST_COUNT; list++)
        if (hv_odds_list (&self->entered, side, list) != NULL)
          hv_odds_list (&self->entered, side, list)[index] = item->counts[side][list];
}

static void
carry_type (HvOddsSetup *self, HvOddsSetup *old, int type)
{
  HvOddsShelved item = { .is_technology = FALSE };

  g_strlcpy (item.key, old->rules.units[type].key, sizeof item.key);
  g_strlcpy (item.name, old->rules.units[type].name, sizeof item.name);
  for (int side = 0; side < HV_ODDS_SIDES; side++)
    for (int list = 0; list < HV_ODDS_LIST_COUNT; list++)
      if (hv_odds_list (&old->entered, side, list) != NULL)
        item.counts[side][list] = hv_odds_list (&old->entered, side, list)[type];
  place (self, &item);
}

static void
carry_technology (HvOddsSetup *self, const HvOddsSetup *old, int index)
{
  HvOddsShelved item = { .is_technology = TRUE };

  g_strlcpy (item.key, old->rules.technologies[index].key, sizeof item.key);
  g_strlcpy (item.name, old->rules.technologies[index].name, sizeof item.name);
  for (int side = 0; side < HV_ODDS_SIDES; side++)
    item.counts[side][HV_ODDS_LIST_UNITS] =
        hv_odds_has (old->entered.armies[side].technologies, index);
  place (self, &item);
}

static void
carry_army (HvOddsSetup *self, const HvOddsSetup *old, HvOddsSide side)
{
  const HvOddsArmy *army = &old->entered.armies[side];
  HvOddsOrder order = { 0 };

  for (int i = 0; i < army->order.count; i++)
    {
      int type = hv_odds_find_unit (&self->rules, old->rules.units[army->order.types[i]].key);

      if (type != HV_ODDS_NONE)
        order.types[order.count++] = type;
    }
  if (order.count > 0)
    hv_odds_setup_set_order (self, side, &order);
  self->entered.armies[side].has_own_order = army->has_own_order;
  self->entered.armies[side].submerges = army->submerges;
}

void
hv_odds_setup_set_rules (HvOddsSetup *self, const HvOddsRuleset *rules)
{
  g_autofree HvOddsSetup *old = g_memdup2 (self, sizeof *self);

  if (memcmp (rules, &self->rules, sizeof *rules) == 0)
    return;
  self->rules = *rules;
  self->entered = (HvOddsBattle){ .terrain = old->entered.terrain,
                                  .retreat_after = old->entered.retreat_after,
                                  .keeps_land_unit = old->entered.keeps_land_unit };
  self->shelf_count = 0;
  memset (self->shelf, 0, sizeof self->shelf);
  for (int type = 0; type < old->rules.type_count; type++)
    carry_type (self, old, type);
  for (int index = 0; index < old->rules.technology_count; index++)
    carry_technology (self, old, index);
  for (int i = 0; i < old->shelf_count; i++)
    place (self, &old->shelf[i]);
  for (int side = 0; side < HV_ODDS_SIDES; side++)
    carry_army (self, old, side);
}

void
hv_odds_setup_swap (HvOddsSetup *self)
{
  hv_odds_swap_sides (&self->entered);
  for (HvOddsShelved *item = self->shelf; item < self->shelf + self->shelf_count; item++)
    for (int list = 0; list < HV_ODDS_LIST_BOMBARD; list++)
      {
        int32_t attackers = item->counts[HV_ODDS_ATTACKER][list];

        item->counts[HV_ODDS_ATTACKER][list] = item->counts[HV_ODDS_DEFENDER][list];
        item->counts[HV_ODDS_DEFENDER][list] = attackers;
      }
}

void
hv_odds_setup_clear (HvOddsSetup *self)
{
  for (int side = 0; side < HV_ODDS_SIDES; side++)
    for (int list = 0; list < HV_ODDS_LIST_COUNT; list++)
      if (hv_odds_list (&self->entered, side, list) != NULL)
        memset (hv_odds_list (&self->entered, side, list), 0, sizeof self->entered.targets);
  self->general_fire = 0;
  self->shelf_count = 0;
  memset (self->shelf, 0, sizeof self->shelf);
}

static int32_t
cost_of (const HvOddsSetup *self, HvOddsSide side, int type)
{
  return hv_odds_stat (&self->rules, self->entered.armies[side].technologies, type, HV_ODDS_COST);
}

/* Adds each missing type before the first dearer one, but no earlier than `start`. */
static HvOddsOrder
complete (const HvOddsSetup *self, HvOddsSide side, HvOddsOrder order, int start)
{
  uint32_t listed = 0;

  for (int i = 0; i < order.count; i++)
    listed |= 1U << order.types[i];
  for (int type = 0; type < self->rules.type_count; type++)
    {
      int at = start;

      if (hv_odds_has (listed, type))
        continue;
      while (at < order.count
             && cost_of (self, side, order.types[at]) <= cost_of (self, side, type))
        at++;
      memmove (&order.types[at + 1], &order.types[at], (order.count++ - at) * sizeof *order.types);
      order.types[at] = type;
    }
  return order;
}

HvOddsOrder
hv_odds_setup_sort_present (const HvOddsSetup *self, HvOddsSide side, const HvOddsOrder *order)
{
  HvOddsBattle battle = hv_odds_setup_get_battle (self);
  HvOddsOrder all = complete (self, side, *order, order->count), present = { 0 };

  for (int i = 0; i < all.count; i++)
    if (battle.armies[side].units[all.types[i]] > 0
        || (side == HV_ODDS_ATTACKER && battle.cargo[all.types[i]] > 0))
      present.types[present.count++] = all.types[i];
  return present;
}

void
hv_odds_setup_set_order (HvOddsSetup *self, HvOddsSide side, const HvOddsOrder *order)
{
  self->entered.armies[side].order = complete (self, side, *order, 0);
  self->entered.armies[side].has_own_order = TRUE;
}

static void
list_item (GString *text, const char *name, int32_t count, gboolean is_counted)
{
  if (count <= 0)
    return;
  name = hv_shipped_translate (name);
  hv_odds_list_append (text,
                       is_counted ? g_strdup_printf ("%d × %s", count, name) : g_strdup (name));
}

static int32_t
count_fielded (const HvOddsBattle *battle, HvOddsSide side, int type)
{
  return battle->armies[side].units[type]
         + (side == HV_ODDS_ATTACKER ? battle->bombard[type] + battle->cargo[type] : 0);
}

char *
hv_odds_setup_describe_aside (const HvOddsSetup *self, HvOddsSide side)
{
  HvOddsBattle battle = hv_odds_setup_get_battle (self);
  GString *text = g_string_new (NULL);

  for (int type = 0; type < self->rules.type_count; type++)
    list_item (text, self->rules.units[type].name,
               count_fielded (&self->entered, side, type) - count_fielded (&battle, side, type),
               TRUE);
  for (const HvOddsShelved *item = self->shelf; item < self->shelf + self->shelf_count; item++)
    list_item (text, item->name,
               item->counts[side][HV_ODDS_LIST_UNITS] + item->counts[side][HV_ODDS_LIST_BOMBARD]
                   + item->counts[side][HV_ODDS_LIST_CARGO],
               !item->is_technology);
  return g_string_free (text, text->len == 0);
}
