/* The daylight clock. */
#include "engine/inspect.h"

#define HOURS(hours) ((hours) *3600)
#define DAY HOURS (24)

/* The light changes over the two hours around 06:00 and around 19:00. */
#define DAWN HOURS (5)
#define DUSK HOURS (20)
#define TWILIGHT HOURS (2)

static int32_t
daylight_at (int32_t second_of_day)
{
  int64_t light = hv_clamp (hv_min (second_of_day - DAWN, DUSK - second_of_day), 0, TWILIGHT)
                  * HV_MILLI / TWILIGHT;

  return (int32_t) (light * light * (3 * HV_MILLI - 2 * light) / hv_square (HV_MILLI));
}

HvClock
hv_clock_at (const HvParams *params, int32_t step)
{
  int64_t seconds = HOURS ((int64_t) params->general.start_hour)
                    + (int64_t) step * DAY / HV_SECONDS ((int64_t) params->general.day_length);
  int32_t second_of_day = (int32_t) (seconds % DAY);

  return (HvClock){ (int32_t) (seconds / DAY) + 1, second_of_day, daylight_at (second_of_day) };
}
