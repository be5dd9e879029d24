/* Visiting units in ID order: a whole set, the part of one near a place, or those whose timer is
 * due. With shortcuts each is a few operations on bitsets; without, it reads every slot.
 *
 * A scan near a place may also visit units further off, so its body tests the distance itself. */
#pragma once

#include "engine/shortcuts.h"

#define HV_EACH(unit, battle, set) HV_SCAN_LOOP (unit, hv_scan (battle, set), hv_scan_next)

#define HV_EACH_NEAR(unit, battle, set, centre, distance)                                          \
  HV_SCAN_LOOP (unit, hv_scan_along (battle, set, centre, centre, distance), hv_scan_next_near)

#define HV_EACH_ALONG(unit, battle, set, from, to, distance)                                       \
  HV_SCAN_LOOP (unit, hv_scan_along (battle, set, from, to, distance), hv_scan_next_near)

/* The body must set the timer again. */
#define HV_EACH_DUE(unit, battle, timer)                                                           \
  HV_SCAN_LOOP (unit, hv_scan_due (battle, timer), hv_scan_next_due)

/* The outer loop runs once, and only declares the scan. */
#define HV_SCAN_LOOP(unit, start, next)                                                            \
  for (HvScan unit##_scan = (start), *unit##_once = &unit##_scan; unit##_once; unit##_once = NULL) \
    for (HvUnit * (unit); ((unit) = next (&unit##_scan)) != NULL;)

typedef struct
{
  HvBattle *battle;
  HvUnit *units;
  int set; /* or timer */
  int32_t word, words;
  uint64_t bits;
  uint64_t *members; /* NULL without shortcuts */
  const uint64_t *west, *east, *south, *north;
} HvScan;

/* The plain twins of the bitsets: one word's worth, read from the units themselves. */
uint64_t hv_scan_read_members (const HvWorld *world, int set, int32_t word);
uint64_t hv_scan_read_due (const HvWorld *world, HvTimer timer, int32_t word);

static inline int32_t
hv_lowest_bit (uint64_t bits)
{
#ifdef __GNUC__
  return __builtin_ctzll (bits);
#else
  int32_t index = 0;

  while (((bits >> index) & 1) == 0)
    index++;
  return index;
#endif
}

static inline HvScan
hv_scan (const HvBattle *battle, int set)
{
  HvShortcuts *shortcuts = battle->shortcuts;

  return (HvScan){
    .battle = (HvBattle *) battle,
    .units = battle->world->units,
    .set = set,
    .word = (shortcuts ? shortcuts->first_word[set] : 0) - 1,
    .words = shortcuts ? shortcuts->end_word[set]
                       : (battle->world->unit_count + HV_WORD_BITS - 1) / HV_WORD_BITS,
    .members = shortcuts ? hv_bitset_at (shortcuts, shortcuts->members, set) : NULL,
  };
}

static inline const uint64_t *
hv_strips_before (const HvShortcuts *shortcuts, uint64_t *bitsets, int32_t at, int32_t strips)
{
  return hv_bitset_at (shortcuts, bitsets, hv_min (hv_max (at, 0) >> HV_STRIP_BITS, strips));
}

static inline HvScan
hv_scan_along (const HvBattle *battle, int set, HvPoint from, HvPoint to, int32_t distance)
{
  const HvShortcuts *index = battle->shortcuts;
  const int32_t beyond = distance + (1 << HV_STRIP_BITS);
  HvScan scan = hv_scan (battle, set);

  if (index != NULL)
    {
      scan.west = hv_strips_before (index, index->west_of, hv_min (from.x, to.x) - distance,
                                    index->columns);
      scan.east =
          hv_strips_before (index, index->west_of, hv_max (from.x, to.x) + beyond, index->columns);
      scan.south =
          hv_strips_before (index, index->south_of, hv_min (from.y, to.y) - distance, index->rows);
      scan.north =
          hv_strips_before (index, index->south_of, hv_max (from.y, to.y) + beyond, index->rows);
    }
  return scan;
}

static inline HvScan
hv_scan_due (HvBattle *battle, HvTimer timer)
{
  HvScan scan = hv_scan (battle, HV_SET_HULLS); /* which spans every slot */

  scan.set = (int) timer;

  if (battle->shortcuts != NULL)
    scan.members = hv_agenda_page (battle->shortcuts, timer, hv_now (battle));
  return scan;
}

static inline HvUnit *
hv_scan_take (HvScan *scan)
{
  HvUnit *unit = &scan->units[(uint32_t) (scan->word * HV_WORD_BITS + hv_lowest_bit (scan->bits))];

  scan->bits &= scan->bits - 1;
  return unit;
}

static inline HvUnit *
hv_scan_next (HvScan *scan)
{
  while (scan->bits == 0)
    {
      if (++scan->word >= scan->words)
        return NULL;
      scan->bits = scan->members
                       ? scan->members[scan->word]
                       : hv_scan_read_members (scan->battle->world, scan->set, scan->word);
    }
  return hv_scan_take (scan);
}

static inline HvUnit *
hv_scan_next_near (HvScan *scan)
{
  while (scan->bits == 0)
    {
      int32_t word = ++scan->word;

      if (word >= scan->words)
        return NULL;
      if (scan->members != NULL)
        scan->bits = scan->members[word] & (scan->west[word] ^ scan->east[word])
                     & (scan->south[word] ^ scan->north[word]);
      else
        scan->bits = hv_scan_read_members (scan->battle->world, scan->set, word);
    }
  return hv_scan_take (scan);
}

/* An agenda also lists deadlines that have since moved, or lie a whole turn of it ahead. Those are
 * entered again where they now belong. */
static inline HvUnit *
hv_scan_next_due (HvScan *scan)
{
  HvTimer timer = (HvTimer) scan->set;

  for (;;)
    {
      while (scan->bits == 0)
        {
          if (++scan->word >= scan->words)
            return NULL;
          if (scan->members != NULL)
            {
              scan->bits = scan->members[scan->word];
              scan->members[scan->word] = 0;
            }
          else
            scan->bits = hv_scan_read_due (scan->battle->world, timer, scan->word);
        }

      HvUnit *unit = hv_scan_take (scan);
      if (hv_deadline (unit, timer) <= hv_now (scan->battle))
        return unit;
      hv_unit_set_timer (scan->battle, unit, timer, hv_deadline (unit, timer));
    }
}
