#include "engine/geometry.h"

int32_t
hv_square_root (int64_t value)
{
  if (value <= 0)
    return 0;

  /* Newton's method falls steadily onto the root from any start above it. */
  int bits = 1;
  for (int more = 16; more > 0; more /= 2)
    bits += (value >> (2 * (bits + more - 1))) != 0 ? more : 0;

  int64_t root = (int64_t) 1 << bits;
  for (int64_t next = (root + (value >> bits)) / 2; next < root; next = (root + value / root) / 2)
    root = next;
  return (int32_t) root;
}

int64_t
hv_segment_distance_squared (HvPoint point, HvPoint from, HvPoint to)
{
  HvPoint line = hv_point_subtract (to, from), offset = hv_point_subtract (point, from);
  int64_t along = (int64_t) offset.x * line.x + (int64_t) offset.y * line.y;
  int64_t length_squared = hv_distance_squared (from, to);

  if (along <= 0)
    return hv_distance_squared (point, from);
  if (along >= length_squared)
    return hv_distance_squared (point, to);

  const int32_t whole = 1 << 15;
  return hv_distance_squared (
      point, hv_point_between (from, to, hv_scale (along, whole, length_squared), whole));
}

int32_t
hv_angle_to_compass (int32_t angle)
{
  return hv_scale (hv_angle_wrap (HV_FULL_TURN / 4 - angle), 360 * HV_MILLI, HV_FULL_TURN);
}

int32_t
hv_angle_from_compass (int32_t millidegrees)
{
  const int32_t circle = 360 * HV_MILLI;
  int64_t clockwise = (millidegrees % circle + circle) % circle;

  return hv_angle_wrap (HV_FULL_TURN / 4
                        - (int32_t) ((clockwise * HV_FULL_TURN + circle / 2) / circle));
}

int32_t
hv_angle_to_whole_degrees (int32_t angle)
{
  return (hv_angle_to_compass (angle) + HV_MILLI / 2) / HV_MILLI % 360;
}
