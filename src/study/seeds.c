#include "study/seeds.h"

/* SplitMix64's output for one state. */
static uint64_t
mix (uint64_t value)
{
  value += UINT64_C (0x9e3779b97f4a7c15);
  value = (value ^ (value >> 30)) * UINT64_C (0xbf58476d1ce4e5b9);
  value = (value ^ (value >> 27)) * UINT64_C (0x94d049bb133111eb);
  return value ^ (value >> 31);
}

static uint64_t
common_divisor (uint64_t a, uint64_t b)
{
  return b == 0 ? a : common_divisor (b, a % b);
}

/* A stride with no factor in common with the count of seeds visits them all before it repeats.
 * Each study seed has a stride of its own, so two studies meet only by chance and then part. */
int32_t
hv_seed_for_run (int32_t study_seed, size_t run)
{
  uint64_t stride = mix ((uint64_t) study_seed) % HV_SEED_COUNT;

  while (common_divisor (HV_SEED_COUNT, stride) != 1)
    stride++;
  return (int32_t) (1 + ((uint64_t) study_seed - 1 + run % HV_SEED_COUNT * stride) % HV_SEED_COUNT);
}
