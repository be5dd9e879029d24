#include "config.h"

#include "render/labels.h"

#include "engine/inspect.h"
#include "render/figure.h"

#include <glib/gi18n-lib.h>

#define GAP 3.0F

typedef struct
{
  float x, y, width, height;
} Area;

typedef struct
{
  const HvFrame *frame;
  HvLens lens;
  HvLabelMeasure measure;
  void *user_data;
  GArray *markers; /* Area */
  HvLabel *labels;
  int count;
} Layout;

static HvLabel
label_of (HvLabelKind kind, const char *text, int side)
{
  HvLabel label = { .kind = kind, .side = side };

  g_strlcpy (label.text, text, sizeof label.text);
  return label;
}

static bool
overlaps (const HvLabel *label, Area area)
{
  return label->x < area.x + area.width + GAP && area.x < label->x + label->width + GAP
         && label->y < area.y + area.height + GAP && area.y < label->y + label->height + GAP;
}

static bool
has_room (const Layout *layout, const HvLabel *label)
{
  HvViewport view = layout->frame->viewport;

  if (label->x < 0 || label->y < 0 || label->x + label->width > view.width
      || label->y + label->height > view.height)
    return false;
  for (const HvLabel *other = layout->labels; other < layout->labels + layout->count; other++)
    if (overlaps (label, (Area){ other->x, other->y, other->width, other->height }))
      return false;
  for (guint i = 0; i < layout->markers->len; i++)
    if (overlaps (label, g_array_index (layout->markers, Area, i)))
      return false;
  return true;
}

/* Tries the spot itself, and then others around it. The objective and tags, being crowded, look
 * furthest. */
static void
offer (Layout *layout, HvLabel label, HvVec at, float height)
{
  static const HvPixel shifts[] = { { 0, 0 },      { 0, 1 },     { 0, -1 },
                                    { 0.5F, 0 },   { -0.5F, 0 }, { 0.5F, -1 },
                                    { -0.5F, -1 }, { 0.5F, 1 },  { -0.5F, 1 } };
  static const int rounds_by_kind[] = { [HV_LABEL_OBJECTIVE] = 5,
                                        [HV_LABEL_CROSSING] = 1,
                                        [HV_LABEL_PLACE] = 2,
                                        [HV_LABEL_STORE] = 2,
                                        [HV_LABEL_TAG] = 5 };
  int rounds = rounds_by_kind[label.kind];
  HvPixel anchor;

  at.z = hv_surface_level (hv_setup_map (layout->frame->setup), at) + height;
  if (layout->count == HV_MAX_LABELS || label.text[0] == '\0'
      || !hv_lens_project (&layout->lens, at, &anchor))
    return;
  layout->measure (&label, layout->user_data);
  for (int i = 0; i < rounds * HV_COUNT_OF (shifts); i++)
    {
      HvPixel shift = shifts[i % HV_COUNT_OF (shifts)];
      int reach = 1 + i / HV_COUNT_OF (shifts);

      /* A tag is long, and would soon be over another region. */
      int aside = label.kind == HV_LABEL_TAG ? 1 : reach;

      label.x = roundf (anchor.x + (shift.x * (float) aside - 0.5F) * label.width);
      label.y = roundf (anchor.y + (shift.y * (float) reach - 0.5F) * label.height);
      if (has_room (layout, &label))
        {
          layout->labels[layout->count++] = label;
          return;
        }
    }
}

/* A point `pixels` toward the eye's side of something, over the ground. */
static HvVec
in_front_of (const Layout *layout, HvVec at, float radius, float pixels)
{
  float foreshortening = fmaxf (-layout->lens.forward.z, 0.3F);

  return hv_vec_along (at, hv_vec_left (layout->lens.right),
                       -radius - pixels * hv_lens_pixel_size (&layout->lens, at) / foreshortening);
}

static bool
is_named_by_tag (const Layout *layout, const char *name)
{
  for (const HvLabel *label = layout->labels; label < layout->labels + layout->count; label++)
    if (label->kind == HV_LABEL_TAG && g_str_equal (label->text, name))
      return true;
  return false;
}

static void
offer_places (Layout *layout, const HvMapSpec *spec, HvLabelKind kind)
{
  for (const HvPlace *place = spec->places; place < spec->places + spec->place_count; place++)
    {
      bool is_objective = hv_within (place->at, spec->objective.centre, spec->objective.radius);

      if (is_objective == (kind == HV_LABEL_OBJECTIVE) && !is_named_by_tag (layout, place->name))
        offer (layout, label_of (kind, place->name, HV_NONE), hv_vec_of (place->at),
               is_objective ? 26 : 0);
    }
}

static bool
is_in_view (const Layout *layout, HvVec at)
{
  HvViewport view = layout->frame->viewport;
  HvPixel pixel;

  return hv_lens_project (&layout->lens, at, &pixel) && pixel.x >= 0 && pixel.y >= 0
         && pixel.x <= view.width && pixel.y <= view.height;
}

/* Names lie on the water beside a crossing, where no unit goes. An end ford's lies on the ford,
 * since inward it would be nearer the next bridge. */
static void
offer_crossings (Layout *layout, const HvMap *map)
{
  for (int i = 0; i < map->spec.crossing_count; i++)
    {
      const HvCrossingSpec *crossing = &map->spec.crossings[i];
      HvLabel label = label_of (HV_LABEL_CROSSING, crossing->name, HV_NONE);
      HvVec at = hv_vec_of (map->crossings[i].centre);
      float outward = at.x < (float) map->spec.width / 2 ? -1 : 1;

      if (!is_in_view (layout, at))
        continue;
      layout->measure (&label, layout->user_data);

      float reach = (fabsf (layout->lens.right.x) * label.width / 2 + label.height / 2)
                    * hv_lens_pixel_size (&layout->lens, at);

      at.x += (crossing->role == HV_END_FORD ? 0 : outward)
              * (hv_length_of (crossing->width) / 2 + reach);
      at.y = hv_length_of (map->river_y[hv_clamp ((int32_t) at.x, 0, map->spec.width - 1)]);
      offer (layout, label, at, 0);
    }
}

static void
offer_stores (Layout *layout, int side)
{
  HvSceneFigure site;

  for (int store = HV_STORE_COUNT - 1; store >= 0; store--)
    if (hv_figure_of_store (layout->frame, side, store, &site))
      offer (layout, label_of (HV_LABEL_STORE, _ (hv_store_names[store].label), side),
             in_front_of (layout, site.at, site.radius, 14), 0);
}

static void
offer_tags (Layout *layout)
{
  const HvOverlayView view = hv_frame_overlay_view (layout->frame);
  g_autoptr (GArray) tags = hv_overlay_tags_find (&view);

  for (guint i = 0; i < tags->len; i++)
    {
      const HvOverlayTag *tag = &g_array_index (tags, HvOverlayTag, i);
      HvLabel label = label_of (HV_LABEL_TAG, tag->text, (int) tag->side);
      HvVec at = hv_vec_of (tag->at);
      float clearance = hv_length_of (tag->clearance);

      label.heading = tag->heading;
      if (is_in_view (layout, at))
        offer (layout, label, clearance > 0 ? in_front_of (layout, at, clearance, 14) : at, 0);
    }
}

static void
reserve_markers (Layout *layout)
{
  const HvFrame *frame = layout->frame;
  HvSceneFigure figure;
  HvSceneMarker marker;

  for (int32_t slot = 0; slot < frame->current->unit_count; slot++)
    if (hv_figure_of (frame, slot, &figure)
        && hv_figure_marker (&figure, frame, &layout->lens, &marker))
      {
        Area area = { marker.centre.x - marker.size / 2, marker.centre.y - marker.size / 2,
                      marker.size, marker.size };

        g_array_append_val (layout->markers, area);
      }
}

int
hv_labels_place (const HvFrame *frame, HvLabelMeasure measure, void *user_data,
                 HvLabel labels[HV_MAX_LABELS])
{
  const HvMap *map = hv_setup_map (frame->setup);
  g_autoptr (GArray) markers = g_array_new (FALSE, FALSE, sizeof (Area));
  Layout layout = { frame, hv_frame_lens (frame), measure, user_data, markers, labels, 0 };

  if (frame->layers & HV_LAYER_MARKERS)
    reserve_markers (&layout);
  if (frame->layers & HV_LAYER_PLACES)
    offer_places (&layout, &map->spec, HV_LABEL_OBJECTIVE);
  offer_tags (&layout);
  if (frame->layers & HV_LAYER_PLACES)
    {
      offer_crossings (&layout, map);
      offer_places (&layout, &map->spec, HV_LABEL_PLACE);
    }
  for (int side = 0; side < HV_SIDE_COUNT; side++)
    if ((frame->layers & HV_LAYER_SUPPLY) && hv_frame_is_privy_to (frame, side))
      offer_stores (&layout, side);
  return layout.count;
}
