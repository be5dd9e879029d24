#include "engine/scan.h"

static int32_t
slots_in_word (const HvWorld *world, int32_t word)
{
  return hv_min (HV_WORD_BITS, world->unit_count - word * HV_WORD_BITS);
}

uint64_t
hv_scan_read_members (const HvWorld *world, int set, int32_t word)
{
  const HvUnit *units = &world->units[(ptrdiff_t) word * HV_WORD_BITS];
  uint64_t bits = 0;

  for (int32_t bit = slots_in_word (world, word) - 1; bit >= 0; bit--)
    bits = bits << 1 | hv_unit_is_in (&units[bit], set);
  return bits;
}

uint64_t
hv_scan_read_due (const HvWorld *world, HvTimer timer, int32_t word)
{
  const HvUnit *units = &world->units[(ptrdiff_t) word * HV_WORD_BITS];
  uint64_t bits = 0;

  for (int32_t bit = slots_in_word (world, word) - 1; bit >= 0; bit--)
    bits = bits << 1
           | (units[bit].life == HV_ALIVE && hv_deadline (&units[bit], timer) <= world->step);
  return bits;
}
