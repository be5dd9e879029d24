/* What a battle keeps beside its world in order to go faster. All of it can be rebuilt from the
 * world, and none of it changes a result: a battle without shortcuts gives the same hashes. */
#pragma once

#include "engine/context.h"

#define HV_WORD_BITS 64
#define HV_STRIP_BITS (HV_MAP_UNIT_BITS + 2)
#define HV_AGENDA_STEPS 64
#define HV_SIGHT_CACHE_BITS 13
#define HV_MOST_NEIGHBOURS 7

typedef enum
{
  HV_TIMER_THINK,
  HV_TIMER_FIRE,
  HV_TIMER_COUNT
} HvTimer;

/* The hulls that a driving unit could touch before it next thinks. */
typedef struct
{
  int32_t count; /* HV_NONE if its every stride needs the full test */
  struct
  {
    const HvUnit *hull;
    int64_t reach_squared; /* of the two radii */
  } list[HV_MOST_NEIGHBOURS];
} HvNeighbours;

/* A bitset has a bit for each slot, in `words` words. */
struct HvShortcuts
{
  int32_t words;
  int32_t columns, rows;
  uint64_t *members;                                        /* a bitset for each HvSet */
  int32_t first_word[HV_SET_COUNT], end_word[HV_SET_COUNT]; /* where its members can be */

  /* The spatial index. The map is cut into strips each way, and bitset n holds the units in all
   * the strips before n. So any rectangle is two XORs and an AND, and a move flips one bit. */
  uint64_t *west_of, *south_of;

  /* For each timer, a bitset for each step modulo HV_AGENDA_STEPS: who may be due then. */
  uint64_t *agendas;

  HvNeighbours *neighbours;

  int32_t *spotters; /* for each slot, who saw it last time, or HV_NONE */
  uint64_t sight_lines[1 << HV_SIGHT_CACHE_BITS];
};

/* NULL if memory runs out. */
HvShortcuts *hv_shortcuts_new (const HvSetup *setup);
void hv_shortcuts_free (HvShortcuts *shortcuts);
void hv_shortcuts_rebuild (HvBattle *battle);

/* Takes in a unit that has just entered. */
void hv_shortcuts_add (HvBattle *battle, const HvUnit *unit);
void hv_shortcuts_move (HvBattle *battle, const HvUnit *unit, HvPoint to);

static inline void
hv_bitset_flip (uint64_t *bitset, int32_t slot)
{
  bitset[(uint32_t) slot / HV_WORD_BITS] ^= (uint64_t) 1 << ((uint32_t) slot % HV_WORD_BITS);
}

static inline uint64_t *
hv_bitset_at (const HvShortcuts *shortcuts, uint64_t *bitsets, int32_t index)
{
  return bitsets + (ptrdiff_t) index * shortcuts->words;
}

static inline uint64_t *
hv_agenda_page (const HvShortcuts *shortcuts, HvTimer timer, int32_t step)
{
  return hv_bitset_at (shortcuts, shortcuts->agendas,
                       (int32_t) (timer * HV_AGENDA_STEPS + (uint32_t) step % HV_AGENDA_STEPS));
}

static inline int32_t
hv_deadline (const HvUnit *unit, HvTimer timer)
{
  return timer == HV_TIMER_THINK ? unit->think_at : unit->fire_at;
}

/* Systems change a unit's position, sets and timers only through these three. */

static inline void
hv_unit_move_to (HvBattle *battle, HvUnit *unit, HvPoint to)
{
  bool changes_strip = (uint32_t) ((unit->at.x ^ to.x) | (unit->at.y ^ to.y)) >> HV_STRIP_BITS;

  if (changes_strip && battle->shortcuts != NULL)
    hv_shortcuts_move (battle, unit, to);
  unit->at = to;
}

static inline void
hv_unit_put_in (HvBattle *battle, HvUnit *unit, int set, bool is_member)
{
  HvShortcuts *shortcuts = battle->shortcuts;

  if (hv_unit_is_in (unit, set) == is_member)
    return;
  unit->sets ^= 1 << set;
  if (shortcuts != NULL)
    hv_bitset_flip (hv_bitset_at (shortcuts, shortcuts->members, set), hv_slot (battle, unit));
}

/* `step` is a later one than this, or HV_FOR_EVER. */
static inline void
hv_unit_set_timer (HvBattle *battle, HvUnit *unit, HvTimer timer, int32_t step)
{
  uint32_t slot = (uint32_t) hv_slot (battle, unit);

  *(timer == HV_TIMER_THINK ? &unit->think_at : &unit->fire_at) = step;
  if (battle->shortcuts != NULL && step != HV_FOR_EVER)
    hv_agenda_page (battle->shortcuts, timer, step)[slot / HV_WORD_BITS] |=
        (uint64_t) 1 << (slot % HV_WORD_BITS);
}

/* Has the unit think again at the next step. */
static inline void
hv_unit_wake (HvBattle *battle, HvUnit *unit)
{
  hv_unit_set_timer (battle, unit, HV_TIMER_THINK, hv_now (battle) + 1);
}
