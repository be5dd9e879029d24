/* Fixed-point points, angles and distances. x runs east and y north. */
#pragma once

#include "engine/basics.h"

#define HV_MAP_UNIT_BITS 12
#define HV_MAP_UNIT (1 << HV_MAP_UNIT_BITS)
#define HV_MAP_UNITS(units) ((units) *HV_MAP_UNIT)

/* Angles run anticlockwise from east, from 0 to HV_FULL_TURN - 1. */
#define HV_FULL_TURN 65536
#define HV_DEGREES(degrees) ((degrees) *HV_FULL_TURN / 360)
#define HV_SINE_ONE 16384

typedef struct
{
  int32_t x, y;
} HvPoint;

typedef struct
{
  int32_t angle;
  int32_t length; /* within 0.3%: for steering and costs. Rules compare squared distances. */
} HvBearing;

#define HV_SINE_STEPS 1024
#define HV_SLOPE_STEPS 256
extern const int16_t hv_sine_table[HV_SINE_STEPS];
extern const uint16_t hv_arctangent_table[HV_SLOPE_STEPS + 1];
extern const uint16_t hv_secant_table[HV_SLOPE_STEPS + 1];

/* The whole part of the square root. */
int32_t hv_square_root (int64_t value);

/* The squared distance from `point` to the nearest point of the segment. */
int64_t hv_segment_distance_squared (HvPoint point, HvPoint from, HvPoint to);

/* Degrees clockwise from north, in thousandths, as files and people give directions. */
int32_t hv_angle_to_compass (int32_t angle);
int32_t hv_angle_from_compass (int32_t millidegrees);

/* The same to the nearest whole degree, from 0 to 359. */
int32_t hv_angle_to_whole_degrees (int32_t angle);

/* To the nearest. */
static inline int32_t
hv_whole_units (int32_t length)
{
  return (length + (length < 0 ? -HV_MAP_UNIT : HV_MAP_UNIT) / 2) / HV_MAP_UNIT;
}

static inline int32_t
hv_angle_wrap (int32_t angle)
{
  return (int32_t) ((uint32_t) angle % HV_FULL_TURN);
}

/* The shortest turn from one angle to another; positive is to the left. */
static inline int32_t
hv_turn_between (int32_t from, int32_t to)
{
  return hv_angle_wrap (to - from + HV_FULL_TURN / 2) - HV_FULL_TURN / 2;
}

static inline int32_t
hv_sine (int32_t angle)
{
  const int32_t grain = HV_FULL_TURN / HV_SINE_STEPS;

  return hv_sine_table[(uint32_t) (angle + grain / 2) % HV_FULL_TURN / grain];
}

static inline int32_t
hv_cosine (int32_t angle)
{
  return hv_sine (angle + HV_FULL_TURN / 4);
}

static inline HvPoint
hv_point_add (HvPoint a, HvPoint b)
{
  return (HvPoint){ a.x + b.x, a.y + b.y };
}

static inline HvPoint
hv_point_subtract (HvPoint a, HvPoint b)
{
  return (HvPoint){ a.x - b.x, a.y - b.y };
}

static inline bool
hv_point_equal (HvPoint a, HvPoint b)
{
  return a.x == b.x && a.y == b.y;
}

/* The point `part` out of `whole` of the way from one point to another. */
static inline HvPoint
hv_point_between (HvPoint from, HvPoint to, int32_t part, int32_t whole)
{
  return (HvPoint){ from.x + hv_scale (to.x - from.x, part, whole),
                    from.y + hv_scale (to.y - from.y, part, whole) };
}

static inline HvPoint
hv_vector (int32_t angle, int32_t length)
{
  return (HvPoint){ hv_scale (length, hv_cosine (angle), HV_SINE_ONE),
                    hv_scale (length, hv_sine (angle), HV_SINE_ONE) };
}

static inline HvPoint
hv_point_ahead (HvPoint from, int32_t angle, int32_t length)
{
  return hv_point_add (from, hv_vector (angle, length));
}

/* An offset as seen by something facing `angle`: x is ahead of it, y to its left. */
static inline HvPoint
hv_offset_seen_facing (HvPoint offset, int32_t angle)
{
  int64_t cosine = hv_cosine (angle), sine = hv_sine (angle);

  return (HvPoint){ (int32_t) ((offset.x * cosine + offset.y * sine) / HV_SINE_ONE),
                    (int32_t) ((offset.y * cosine - offset.x * sine) / HV_SINE_ONE) };
}

static inline int64_t
hv_square (int32_t length)
{
  return (int64_t) length * length;
}

static inline int64_t
hv_distance_squared (HvPoint a, HvPoint b)
{
  return hv_square (a.x - b.x) + hv_square (a.y - b.y);
}

/* Every "within" of the rules includes its boundary. */
static inline bool
hv_within (HvPoint a, HvPoint b, int32_t distance)
{
  return hv_distance_squared (a, b) <= hv_square (distance);
}

/* Direction and distance for the price of one division. */
static inline HvBearing
hv_bearing (HvPoint from, HvPoint to)
{
  int32_t east = to.x - from.x, north = to.y - from.y;
  uint32_t across = (uint32_t) hv_abs (east), up = (uint32_t) hv_abs (north);
  uint32_t longer = across > up ? across : up, shorter = across > up ? up : across;

  if (longer == 0)
    return (HvBearing){ 0, 0 };

  uint32_t slope = (shorter * HV_SLOPE_STEPS + longer / 2) / longer;
  int32_t angle = hv_arctangent_table[slope];

  angle = up > across ? HV_FULL_TURN / 4 - angle : angle;
  angle = east < 0 ? HV_FULL_TURN / 2 - angle : angle;
  return (HvBearing){ hv_angle_wrap (north < 0 ? -angle : angle),
                      (int32_t) ((uint64_t) longer * hv_secant_table[slope] / HV_SINE_ONE) };
}

static inline int32_t
hv_distance (HvPoint a, HvPoint b)
{
  return hv_bearing (a, b).length;
}
