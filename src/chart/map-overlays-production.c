/* The entry points that a side's queue uses, what is next, and what has just arrived. */
#include "config.h"

#include <glib/gi18n-lib.h>

#include "chart/map-overlays-private.h"
#include "engine/options/production/inspect.h"

#define ENTRY_RADIUS HV_MAP_UNITS (5)
#define ARRIVAL_RADIUS HV_MAP_UNITS (12)
#define ARRIVAL_STEPS HV_SECONDS (4)

typedef struct
{
  bool is_used;
  int32_t next; /* the first entry of the queue that is still to come here, or HV_NONE */
} Use;

static const HvPosts *
entry_points (const HvOverlayView *view, HvSide side)
{
  return &hv_setup_map (view->setup)->spec.sides[side].posts[HV_POSTS_ENTRY];
}

static Use
use_of (const HvOverlayView *view, HvSide side, const HvProductionReport *report, int32_t point)
{
  const HvQueue *queue = &hv_setup_params (view->setup)->queues[side];
  Use use = { false, HV_NONE };

  for (int32_t i = 0; report->is_on && i < report->entry_count && use.next == HV_NONE; i++)
    if (queue->entries[i].entry % entry_points (view, side)->count == point)
      use = (Use){ true, report->entries[i].closed_at == HV_NONE ? i : HV_NONE };
  return use;
}

/* A ring spreads from the new unit and fades. */
static void
add_arrival (HvOverlays *overlays, const HvOverlayView *view, HvSide side,
             const HvEntryReport *entry)
{
  const int32_t age = view->world->step - entry->closed_at;

  if (entry->slot == HV_NONE || age >= ARRIVAL_STEPS || !hv_overlay_knows (view, entry->slot))
    return;
  hv_overlays_add_ring (
      overlays, hv_anchor_on (view, entry->slot),
      hv_scale (ARRIVAL_RADIUS, age + ARRIVAL_STEPS / 3, ARRIVAL_STEPS), 1,
      (HvInk){ hv_side_colour ((int) side), 1 - (float) age / ARRIVAL_STEPS, 3.5F, 0, true });
}

void
hv_overlays_add_entries (HvOverlays *overlays, const HvOverlayView *view, HvSide side)
{
  const HvProductionReport report = hv_production_report (view->setup, view->world, side);
  const HvPosts *points = entry_points (view, side);
  const uint32_t colour = hv_side_colour ((int) side);

  for (int32_t point = 0; point < points->count; point++)
    {
      const HvPost *post = &points->posts[point];
      const HvPoint reach = hv_vector (post->facing, 2 * ENTRY_RADIUS / 3);
      const Use use = use_of (view, side, &report, point);
      const float opacity = use.next != HV_NONE ? 1 : 0.5F;

      if (!use.is_used)
        continue;
      hv_overlays_add_ring (overlays, hv_anchor_at (post->at), ENTRY_RADIUS, 1,
                            (HvInk){ 0xffffff, 0.9F * opacity, 1.4F, 0, true });
      hv_overlays_add_arrow (overlays, hv_anchor_at (hv_point_subtract (post->at, reach)),
                             hv_anchor_at (hv_point_add (post->at, reach)),
                             (HvInk){ colour, opacity, 2.4F, 0, false });
      if (use.next != HV_NONE)
        hv_overlays_add_ring (overlays, hv_anchor_at (post->at), ENTRY_RADIUS,
                              hv_share_of_pct (report.entries[use.next].progress_pct),
                              (HvInk){ colour, 1, 3.4F, 0, false });
    }
  for (int32_t i = 0; i < report.entry_count; i++)
    add_arrival (overlays, view, side, &report.entries[i]);
}

/* Only the head of the queue has one, since entry points lie close together. */
void
hv_overlay_tags_add_entries (GArray *tags, const HvOverlayView *view, HvSide side)
{
  const HvProductionReport report = hv_production_report (view->setup, view->world, side);
  const HvPosts *points = entry_points (view, side);
  int32_t next = 0;

  while (next < report.entry_count && report.entries[next].closed_at != HV_NONE)
    next++;
  if (!report.is_on || next == report.entry_count)
    return;

  const HvQueueEntry *entry = &hv_setup_params (view->setup)->queues[side].entries[next];
  const int32_t point = entry->entry % points->count;
  HvOverlayTag tag = { points->posts[point].at, ENTRY_RADIUS, side,
                       _ (hv_unit_types[entry->type].name.label), "" };

  /* Translators: follows a type of unit that is being built; the number is an entry point's */
  g_snprintf (tag.text, sizeof tag.text, _ ("next, at entry %d"), point + 1);
  g_array_append_val (tags, tag);
}
