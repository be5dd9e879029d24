/* Small arithmetic on points, colours and cosmetic randomness, private to the scene. */
#pragma once

#include "engine/random.h"
#include "render/camera.h"

#include <math.h>

#define HV_PI 3.14159265F
#define HV_TAU (2 * HV_PI)

static inline float
hv_radians (float degrees)
{
  return degrees * HV_PI / 180;
}

/* The engine's lengths, angles and thousandths as plain numbers. */
static inline float
hv_length_of (int32_t fixed)
{
  return (float) fixed / HV_MAP_UNIT;
}

static inline float
hv_angle_of (int32_t angle)
{
  return (float) angle * HV_TAU / HV_FULL_TURN;
}

static inline float
hv_milli_of (int32_t thousandths)
{
  return (float) thousandths / HV_MILLI;
}

static inline float
hv_float_mix (float from, float to, float share)
{
  return from + (to - from) * share;
}

static inline float
hv_limit (float value, float low, float high)
{
  return fminf (fmaxf (value, low), high);
}

/* 0 at `from`, 1 at `to`, and smooth between. */
static inline float
hv_ease (float from, float to, float value)
{
  float share = hv_limit ((value - from) / (to - from), 0, 1);

  return share * share * (3 - 2 * share);
}

static inline float
hv_fraction (float value)
{
  return value - floorf (value);
}

static inline HvVec
hv_vec (float x, float y, float z)
{
  return (HvVec){ x, y, z };
}

static inline HvVec
hv_vec_of (HvPoint point)
{
  return hv_vec (hv_length_of (point.x), hv_length_of (point.y), 0);
}

static inline HvPoint
hv_point_of (HvVec at)
{
  return (HvPoint){ (int32_t) (at.x * HV_MAP_UNIT), (int32_t) (at.y * HV_MAP_UNIT) };
}

static inline HvVec
hv_vec_add (HvVec a, HvVec b)
{
  return hv_vec (a.x + b.x, a.y + b.y, a.z + b.z);
}

static inline HvVec
hv_vec_subtract (HvVec a, HvVec b)
{
  return hv_vec (a.x - b.x, a.y - b.y, a.z - b.z);
}

static inline HvVec
hv_vec_scale (HvVec a, float factor)
{
  return hv_vec (a.x * factor, a.y * factor, a.z * factor);
}

static inline HvVec
hv_vec_along (HvVec from, HvVec direction, float distance)
{
  return hv_vec_add (from, hv_vec_scale (direction, distance));
}

static inline HvVec
hv_vec_raise (HvVec at, float height)
{
  return hv_vec (at.x, at.y, at.z + height);
}

static inline HvVec
hv_vec_mix (HvVec from, HvVec to, float share)
{
  return hv_vec_along (from, hv_vec_subtract (to, from), share);
}

static inline float
hv_vec_dot (HvVec a, HvVec b)
{
  return a.x * b.x + a.y * b.y + a.z * b.z;
}

static inline HvVec
hv_vec_cross (HvVec a, HvVec b)
{
  return hv_vec (a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x);
}

static inline float
hv_vec_length (HvVec a)
{
  return sqrtf (hv_vec_dot (a, a));
}

static inline HvVec
hv_vec_unit (HvVec a)
{
  float length = hv_vec_length (a);

  return length > 0 ? hv_vec_scale (a, 1 / length) : hv_vec (0, 0, 1);
}

/* These four work on the level, and take angles in radians anticlockwise from east. */
static inline float
hv_vec_span (HvVec a, HvVec b)
{
  return hypotf (a.x - b.x, a.y - b.y);
}

static inline HvVec
hv_vec_heading (float angle)
{
  return hv_vec (cosf (angle), sinf (angle), 0);
}

static inline float
hv_vec_angle (HvVec from, HvVec to)
{
  return atan2f (to.y - from.y, to.x - from.x);
}

static inline HvVec
hv_vec_left (HvVec direction)
{
  return hv_vec (-direction.y, direction.x, 0);
}

/* Where a model stands: its own x is ahead, y to its left and z up. The axes carry its size. */
typedef struct
{
  HvVec ahead, left, up, origin;
} HvPlacing;

static inline HvPlacing
hv_placing (HvVec origin, float angle, float size)
{
  HvVec ahead = hv_vec_scale (hv_vec_heading (angle), size);

  return (HvPlacing){ ahead, hv_vec_left (ahead), hv_vec (0, 0, size), origin };
}

static inline HvVec
hv_placing_point (const HvPlacing *placing, HvVec local)
{
  HvVec at = hv_vec_along (placing->origin, placing->ahead, local.x);

  return hv_vec_along (hv_vec_along (at, placing->left, local.y), placing->up, local.z);
}

static inline HvPlacing
hv_placing_moved (HvPlacing placing, HvVec local)
{
  placing.origin = hv_placing_point (&placing, local);
  return placing;
}

static inline HvPlacing
hv_placing_stretched (HvPlacing placing, HvVec size)
{
  return (HvPlacing){ hv_vec_scale (placing.ahead, size.x), hv_vec_scale (placing.left, size.y),
                      hv_vec_scale (placing.up, size.z), placing.origin };
}

static inline void
hv_axes_turn (HvVec *from, HvVec *toward, float angle)
{
  float cosine = cosf (angle), sine = sinf (angle);
  HvVec turned = hv_vec_along (hv_vec_scale (*from, cosine), *toward, sine);

  *toward = hv_vec_along (hv_vec_scale (*toward, cosine), *from, -sine);
  *from = turned;
}

/* Turns left, then lifts the nose, then lifts the left side. Stretch only afterwards. */
static inline HvPlacing
hv_placing_turned (HvPlacing placing, float yaw, float pitch, float roll)
{
  hv_axes_turn (&placing.ahead, &placing.left, yaw);
  hv_axes_turn (&placing.ahead, &placing.up, pitch);
  hv_axes_turn (&placing.left, &placing.up, roll);
  return placing;
}

/* Colours are worked on as vectors of red, green and blue, from 0 to 1. */
static inline HvVec
hv_rgb (uint32_t colour)
{
  return hv_vec ((float) (colour >> 16 & 255) / 255, (float) (colour >> 8 & 255) / 255,
                 (float) (colour & 255) / 255);
}

static inline uint8_t
hv_byte (float share)
{
  return (uint8_t) lrintf (hv_limit (share, 0, 1) * 255);
}

static inline uint32_t
hv_colour_of (HvVec rgb)
{
  return (uint32_t) hv_byte (rgb.x) << 16 | (uint32_t) hv_byte (rgb.y) << 8 | hv_byte (rgb.z);
}

static inline uint32_t
hv_colour_mix (uint32_t from, uint32_t to, float share)
{
  return hv_colour_of (hv_vec_mix (hv_rgb (from), hv_rgb (to), share));
}

static inline uint32_t
hv_colour_shade (uint32_t colour, float factor)
{
  return hv_colour_of (hv_vec_scale (hv_rgb (colour), factor));
}

/* A number from 0 up to 1 that depends only on its keys, so that a moment always looks the same. */
static inline float
hv_chance (int32_t key, int32_t index)
{
  uint64_t bits = hv_mix ((uint64_t) (uint32_t) key << 32, (uint32_t) index);

  return (float) (bits >> 40) / (1 << 24);
}

static inline float
hv_chance_between (int32_t key, int32_t index, float low, float high)
{
  return hv_float_mix (low, high, hv_chance (key, index));
}

/* Smooth patches from 0 to 1, about `size` across. */
static inline float
hv_patches (HvVec at, float size, int32_t key)
{
  float x = at.x / size, y = at.y / size;
  int32_t column = (int32_t) floorf (x) + key * 4099, row = (int32_t) floorf (y);
  float east = hv_ease (0, 1, hv_fraction (x)), north = hv_ease (0, 1, hv_fraction (y));

  return hv_float_mix (
      hv_float_mix (hv_chance (column, row), hv_chance (column + 1, row), east),
      hv_float_mix (hv_chance (column, row + 1), hv_chance (column + 1, row + 1), east), north);
}
