/* The named viewpoints. Each frames a few points that any map has. */
#include "render/lens.h"

#define MAX_SUBJECT_POINTS 64
#define HEADROOM 18.0F

const HvName hv_camera_preset_names[HV_CAMERA_PRESET_COUNT] = {
  [HV_CAMERA_BATTLE] = { "battle", HV_TEXT ("Battle"), NULL },
  [HV_CAMERA_WHOLE_MAP] = { "whole_map", HV_TEXT ("Whole Map"), NULL },
  [HV_CAMERA_OVERHEAD] = { "overhead", HV_TEXT ("Overhead"), NULL },
  [HV_CAMERA_WEST_BRIDGE] = { "west_bridge", HV_TEXT ("West Bridge"), NULL },
  [HV_CAMERA_EAST_BRIDGE] = { "east_bridge", HV_TEXT ("East Bridge"), NULL },
  [HV_CAMERA_VILLAGE] = { "village", HV_TEXT ("Village"), NULL },
  [HV_CAMERA_ATTACKER] = { "attacker", HV_TEXT ("Behind the Attacker"), NULL },
  [HV_CAMERA_DEFENDER] = { "defender", HV_TEXT ("Behind the Defender"), NULL },
};

static const struct
{
  float bearing, pitch;
} angles[HV_CAMERA_PRESET_COUNT] = {
  [HV_CAMERA_BATTLE] = { -16, 33 },     [HV_CAMERA_WHOLE_MAP] = { -32, 34 },
  [HV_CAMERA_OVERHEAD] = { 0, 90 },     [HV_CAMERA_WEST_BRIDGE] = { -48, 30 },
  [HV_CAMERA_EAST_BRIDGE] = { 48, 30 }, [HV_CAMERA_VILLAGE] = { -28, 32 },
  [HV_CAMERA_ATTACKER] = { 0, 24 },     [HV_CAMERA_DEFENDER] = { 180, 24 },
};

typedef struct
{
  const HvMap *map;
  int count;
  HvVec points[MAX_SUBJECT_POINTS];
} Subject;

static void
add_circle (Subject *subject, HvPoint centre, float radius)
{
  for (int i = 0; i < 4 && subject->count < MAX_SUBJECT_POINTS; i++)
    {
      HvVec at = hv_vec_along (hv_vec_of (centre), hv_vec_heading ((float) i * HV_PI / 2), radius);

      /* The northern points allow for the height of what stands there. */
      subject->points[subject->count++] =
          hv_vec_raise (at, hv_surface_level (subject->map, at) + (i == 1 ? HEADROOM : 0));
    }
}

/* Of several in that role, the one nearest the bridgehead: the others may be far from any fight. */
static void
add_bridge (Subject *subject, HvCrossingRole role, float radius)
{
  const HvMap *map = subject->map;
  const HvPoint *nearest = NULL;

  for (int i = 0; i < map->spec.crossing_count; i++)
    if (map->spec.crossings[i].role == (int32_t) role
        && (nearest == NULL
            || hv_distance_squared (map->crossings[i].centre, map->spec.bridgehead)
                   < hv_distance_squared (*nearest, map->spec.bridgehead)))
      nearest = &map->crossings[i].centre;
  if (nearest != NULL)
    add_circle (subject, *nearest, radius);
}

static void
add_action (Subject *subject)
{
  const HvMapSpec *spec = &subject->map->spec;
  const HvPosts *tanks = &spec->sides[HV_ATTACKER].posts[HV_POSTS_TANKS];

  add_circle (subject, spec->objective.centre, hv_length_of (spec->objective.radius) + 18);
  for (int i = 0; i < hv_min (tanks->count, 6); i++)
    add_circle (subject, tanks->posts[i].at, 6);
  add_bridge (subject, HV_WEST_BRIDGE, 36);
  add_bridge (subject, HV_EAST_BRIDGE, 36);
}

static void
add_corners (Subject *subject)
{
  for (int i = 0; i < 4; i++)
    {
      HvVec corner = hv_vec (i & 1 ? (float) subject->map->spec.width : 0,
                             i & 2 ? (float) subject->map->spec.height : 0, 0);

      subject->points[subject->count++] = hv_vec_raise (corner, -HEADROOM);
      subject->points[subject->count++] =
          hv_vec_raise (corner, hv_surface_level (subject->map, corner) + HEADROOM);
    }
}

static Subject
subject_of (HvCameraPreset preset, const HvMap *map)
{
  Subject subject = { .map = map };
  const HvMapSpec *spec = &map->spec;

  if (preset == HV_CAMERA_WHOLE_MAP || preset == HV_CAMERA_OVERHEAD)
    add_corners (&subject);
  else if (preset == HV_CAMERA_WEST_BRIDGE || preset == HV_CAMERA_EAST_BRIDGE)
    add_bridge (&subject, preset == HV_CAMERA_WEST_BRIDGE ? HV_WEST_BRIDGE : HV_EAST_BRIDGE, 56);
  else if (preset == HV_CAMERA_VILLAGE)
    add_circle (&subject, spec->objective.centre, hv_length_of (spec->objective.radius) + 36);

  if (preset == HV_CAMERA_ATTACKER || preset == HV_CAMERA_DEFENDER)
    add_circle (&subject, spec->sides[preset == HV_CAMERA_DEFENDER].sites[HV_SITE_DEPOT].at, 10);
  if (subject.count == 0 || preset == HV_CAMERA_ATTACKER || preset == HV_CAMERA_DEFENDER)
    add_action (&subject);
  return subject;
}

/* Moves the camera part of the way toward having the subject centred and filling the view. */
static void
improve_framing (HvCamera *camera, const Subject *subject, HvViewport viewport)
{
  HvLens lens = hv_lens_new (camera, subject->map, viewport);
  HvPixel low = { INFINITY, INFINITY }, high = { -INFINITY, -INFINITY }, pixel;

  for (int i = 0; i < subject->count; i++)
    {
      hv_lens_project (&lens, subject->points[i], &pixel);
      low = (HvPixel){ fminf (low.x, pixel.x), fminf (low.y, pixel.y) };
      high = (HvPixel){ fmaxf (high.x, pixel.x), fmaxf (high.y, pixel.y) };
    }

  HvViewport view = lens.viewport;
  HvPixel drag = { (view.width - low.x - high.x) / 4, (view.height - low.y - high.y) / 4 };
  float excess = fmaxf ((high.x - low.x) / view.width, (high.y - low.y) / view.height) / 0.94F;

  hv_camera_pan (camera, subject->map, viewport, drag);
  camera->distance *= sqrtf (excess);
  hv_camera_limit (camera, subject->map);
}

HvCamera
hv_camera_preset (HvCameraPreset preset, const HvMap *map, HvViewport viewport)
{
  Subject subject = subject_of (preset, map);
  HvCamera camera = { .x = subject.points[0].x,
                      .y = subject.points[0].y,
                      .distance = 2 * (float) (map->spec.width + map->spec.height),
                      .bearing = angles[preset].bearing,
                      .pitch = angles[preset].pitch };

  for (int round = 0; round < 24; round++)
    improve_framing (&camera, &subject, viewport);
  return camera;
}
