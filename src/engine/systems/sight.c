/* Lines of sight. Each end is taken at its nearest terrain sample, so that a line is a pure
 * function of two small numbers and can be remembered exactly. */
#include "engine/systems/sight.h"

#include "engine/inspect.h"
#include "engine/shortcuts.h"

#define EYE_LEVEL HV_MAP_UNITS (2)

#define FRACTION_BITS 16
#define FRACTION (1 << FRACTION_BITS)

/* An end packs a sample's column and row, and a level above the lowest ground. */
#define AXIS_BITS 10
#define LEVEL_BITS 11
#define END_BITS (2 * AXIS_BITS + LEVEL_BITS)
#define LEVEL_GRAIN (HV_MAP_UNIT / 4)

_Static_assert(HV_MAX_MAP_SIZE / 2 + 1 < 1 << AXIS_BITS, "a sample's column fits an end");

static inline uint32_t
end_at (const HvMap *map, HvPoint at, int32_t above_ground)
{
  int32_t level = hv_map_cell (map, at)->surface * HV_HEIGHT_GRAIN + above_ground;
  uint32_t column = (uint32_t) (at.x + HV_MAP_UNIT) >> HV_SAMPLE_BITS;
  uint32_t row = (uint32_t) (at.y + HV_MAP_UNIT) >> HV_SAMPLE_BITS;

  return (row << AXIS_BITS | column) << LEVEL_BITS
         | (uint32_t) hv_clamp (level, 0, (LEVEL_GRAIN << LEVEL_BITS) - 1) / LEVEL_GRAIN;
}

static uint32_t
end_of (const HvBattle *battle, const HvUnit *unit)
{
  return end_at (battle->map, unit->at,
                 hv_unit_is_in (unit, HV_SET_HULLS) ? hv_kind (battle, unit)->height
                                                    : unit->altitude);
}

typedef struct
{
  int32_t column, row, level;
} End;

static End
unpack (uint32_t end)
{
  return (End){
    (int32_t) (end >> LEVEL_BITS) % (1 << AXIS_BITS),
    (int32_t) (end >> (LEVEL_BITS + AXIS_BITS)),
    (int32_t) (end % (1 << LEVEL_BITS)) * (LEVEL_GRAIN / HV_HEIGHT_GRAIN),
  };
}

/* Visits one sample in each column or row between the ends, whichever are more. */
static bool
trace (const HvMap *map, End from, End to)
{
  int32_t count = hv_max (hv_abs (to.column - from.column), hv_abs (to.row - from.row));

  if (count < 2)
    return true;

  int32_t part = FRACTION / count;
  int32_t east = (to.column - from.column) * part, north = (to.row - from.row) * part;
  int64_t climb = (int64_t) (to.level - from.level) * part, level = (int64_t) from.level * FRACTION;
  int32_t x = from.column * FRACTION + FRACTION / 2, y = from.row * FRACTION + FRACTION / 2;

  while (--count > 0)
    {
      x += east;
      y += north;
      level += climb;
      if ((int64_t) map->skyline[(y >> FRACTION_BITS) * map->sample_columns + (x >> FRACTION_BITS)]
              * FRACTION
          > level)
        return false;
    }
  return true;
}

bool
hv_has_line_of_sight (const HvBattle *battle, const HvUnit *from, const HvUnit *to)
{
  uint32_t one = end_of (battle, from), other = end_of (battle, to);
  uint32_t low = one < other ? one : other, high = one < other ? other : one;

  if (battle->shortcuts == NULL)
    return trace (battle->map, unpack (low), unpack (high));

  /* An entry holds the whole key, so a collision costs time and nothing else. Its last bit is the
   * answer, and the one before tells it from an empty entry. */
  uint64_t key = ((uint64_t) low << END_BITS | high) << 2 | 2;
  uint64_t *entry =
      &battle->shortcuts->sight_lines[key * 0x9e3779b97f4a7c15U >> (64 - HV_SIGHT_CACHE_BITS)];

  if ((*entry | 1) != (key | 1))
    *entry = key | trace (battle->map, unpack (low), unpack (high));
  return *entry & 1;
}

bool
hv_overlooks (const HvMap *map, HvPoint from, HvPoint to)
{
  return trace (map, unpack (end_at (map, from, EYE_LEVEL)), unpack (end_at (map, to, EYE_LEVEL)));
}

int32_t
hv_light_factor (const HvBattle *battle)
{
  const HvParams *params = &battle->setup->params;
  int32_t at_night = hv_percent_of (HV_MILLI, params->general.night_detection);

  return at_night
         + hv_scale (HV_MILLI - at_night, hv_clock_at (params, hv_now (battle)).daylight, HV_MILLI);
}
