/* Where the battlefield is seen from. Plain data and arithmetic: no OpenGL.
 *
 * Space is in map units: x runs east, y north and z up from the river's surface. The screen is in
 * logical pixels from its top left corner. */
#pragma once

#include "engine/map.h"

typedef struct
{
  float x, y, z;
} HvVec;

typedef struct
{
  float x, y;
} HvPixel;

typedef struct
{
  float width, height;
} HvViewport;

/* These five numbers are all that a bookmark need keep. */
typedef struct
{
  float x, y;     /* the ground at the centre of the view */
  float distance; /* from there to the eye */
  float bearing;  /* the way that the eye looks, in degrees clockwise from north */
  float pitch;    /* how far it looks down, in degrees */
} HvCamera;

typedef enum
{
  HV_CAMERA_BATTLE, /* the default: both banks and the village */
  HV_CAMERA_WHOLE_MAP,
  HV_CAMERA_OVERHEAD,
  HV_CAMERA_WEST_BRIDGE,
  HV_CAMERA_EAST_BRIDGE,
  HV_CAMERA_VILLAGE,
  HV_CAMERA_ATTACKER, /* from behind its lines */
  HV_CAMERA_DEFENDER,
  HV_CAMERA_PRESET_COUNT
} HvCameraPreset;

extern const HvName hv_camera_preset_names[HV_CAMERA_PRESET_COUNT];

/* Frames the preset's subject in a view of that shape. */
HvCamera hv_camera_preset (HvCameraPreset preset, const HvMap *map, HvViewport viewport);

/* Brings any numbers, such as a file's, within the limits. The moves below do so themselves. */
void hv_camera_limit (HvCamera *camera, const HvMap *map);

/* Adds degrees. For a drag, about 0.3 × its x and y feels right. */
void hv_camera_orbit (HvCamera *camera, const HvMap *map, float bearing, float pitch);

/* Drags the ground by so many pixels. */
void hv_camera_pan (HvCamera *camera, const HvMap *map, HvViewport viewport, HvPixel drag);

/* A factor above 1 moves closer. The ground under `anchor` stays under it. */
void hv_camera_zoom (HvCamera *camera, const HvMap *map, HvViewport viewport, float factor,
                     HvPixel anchor);

/* Eases the centre toward a moving point, over `seconds` of wall time. False once it is there. */
bool hv_camera_follow (HvCamera *camera, const HvMap *map, HvVec subject, float seconds);

/* The camera `share` (0 to 1) of the way through a flight from one to another. */
HvCamera hv_camera_between (const HvCamera *from, const HvCamera *to, float share);

/* False if the point is behind the eye. The pixel may lie outside the viewport. */
bool hv_camera_project (const HvCamera *camera, const HvMap *map, HvViewport viewport, HvVec point,
                        HvPixel *pixel);

/* The ground or water under a pixel. False if the pixel shows none. */
bool hv_camera_pick_ground (const HvCamera *camera, const HvMap *map, HvViewport viewport,
                            HvPixel pixel, HvVec *ground);
