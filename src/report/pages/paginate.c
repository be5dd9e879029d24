#include "report/pages/paginate.h"

#include <math.h>

/* Shares of a page's height. */
#define WORTH_FILLING 0.15
#define NEARLY_EMPTY 0.2

/* Shares of the gap above a block. */
#define GAP_GIVE 0.25
#define GAP_STRETCH 0.75

typedef struct
{
  GPtrArray *strips; /* borrowed, in the order in which they will be read */
  double page_height;
} Flow;

/* Strips `from` up to `to`, as one page. */
typedef struct
{
  double height, give, stretch;
} Span;

static const HvStrip *
strip_at (const Flow *flow, guint index)
{
  return flow->strips->pdata[index];
}

static double
measure_reprises (const HvStrip *strip)
{
  double height = 0;

  while ((strip = strip->reprise) != NULL)
    height += strip->height;
  return height;
}

static Span
measure (const Flow *flow, guint from, guint to)
{
  Span span = { .height = from < to ? measure_reprises (strip_at (flow, from)) : 0 };

  for (guint i = from; i < to; i++)
    {
      const HvStrip *strip = strip_at (flow, i);
      double gap = i > from ? strip->gap : 0;

      span.height += gap + strip->height;
      span.give += strip->give + (strip->starts_block ? gap * GAP_GIVE : 0);
      span.stretch += strip->starts_block ? gap * GAP_STRETCH : 0;
    }
  return span;
}

static double
measure_least (const Flow *flow, guint from, guint to)
{
  Span span = measure (flow, from, to);

  return span.height - span.give;
}

/* Where the page that starts at `from` ends. Strips that are kept together but are too tall for any
 * page part where they must. */
static guint
find_break (const Flow *flow, guint from)
{
  guint fits = from + 1, allowed = from;

  if (measure_least (flow, from, flow->strips->len) <= flow->page_height)
    return flow->strips->len;
  for (guint to = from + 1; measure_least (flow, from, to) <= flow->page_height; to++)
    {
      fits = to;
      if (!strip_at (flow, to - 1)->keeps_with_next)
        allowed = to;
    }
  return allowed > from ? allowed : fits;
}

static guint
find_block_end (const Flow *flow, guint start)
{
  guint end = start + 1;

  while (end < flow->strips->len && !strip_at (flow, end)->starts_block)
    end++;
  return end;
}

static void
move_strips (Flow *flow, guint from, guint to, guint destination)
{
  for (guint i = from; i < to; i++)
    g_ptr_array_insert (flow->strips, (int) destination++,
                        g_ptr_array_remove_index (flow->strips, i));
}

/* If the block at `at` leaves much of its page empty, a smaller one from just after it goes first.
 */
static gboolean
bring_forward (Flow *flow, guint page_start, guint at)
{
  double room = flow->page_height - measure_least (flow, page_start, at);

  if (flow->page_height - measure (flow, page_start, at).height < WORTH_FILLING * flow->page_height)
    return FALSE;
  for (guint start = at, end; start < flow->strips->len && strip_at (flow, start)->is_movable;
       start = end)
    {
      end = find_block_end (flow, start);
      if (start > at && !strip_at (flow, end - 1)->keeps_with_next
          && strip_at (flow, start)->gap + measure_least (flow, start, end) + 1 <= room)
        {
          move_strips (flow, start, end, at);
          return TRUE;
        }
    }
  return FALSE;
}

/* An earlier end for the last page but one, if that spares the last from being nearly empty. */
static guint
share_with_last_page (const Flow *flow, guint from, guint to)
{
  guint count = flow->strips->len;
  double enough = NEARLY_EMPTY * flow->page_height;

  if (to == count || measure (flow, to, count).height >= enough)
    return to;
  for (guint end = to - 1; end > from && measure (flow, from, end).height > flow->page_height / 2;
       end--)
    if (!strip_at (flow, end - 1)->keeps_with_next && measure (flow, end, count).height >= enough)
      return end;
  return to;
}

static double
place_reprises (GArray *page, const HvStrip *strip)
{
  for (const HvStrip *reprise = strip->reprise; reprise != NULL; reprise = reprise->reprise)
    g_array_prepend_vals (
        page, &(HvPlacement){ reprise, measure_reprises (reprise), reprise->height }, 1);
  return measure_reprises (strip);
}

/* An overfull page squeezes its charts and gaps. One that is short, and not the last, spreads. */
static GArray *
place (const Flow *flow, guint from, guint to)
{
  GArray *page = g_array_new (FALSE, FALSE, sizeof (HvPlacement));
  Span span = measure (flow, from, to);
  double spare = flow->page_height - span.height, y = 0;
  double squeeze = spare < 0 && span.give > 0 ? MIN (-spare / span.give, 1) : 0;
  double spread =
      spare > 0 && span.stretch > 0 && to < flow->strips->len ? MIN (spare / span.stretch, 1) : 0;

  for (guint i = from; i < to; i++)
    {
      const HvStrip *strip = strip_at (flow, i);
      double slack = strip->starts_block ? spread * GAP_STRETCH - squeeze * GAP_GIVE : 0;

      if (i > from)
        y += floor (strip->gap * (1 + slack));
      else
        y = place_reprises (page, strip);

      HvPlacement placement = { strip, y, strip->height - squeeze * strip->give };

      g_array_append_val (page, placement);
      y += placement.height;
    }
  return page;
}

GPtrArray *
hv_paginate (const GPtrArray *galley, double page_height)
{
  g_autoptr (GPtrArray) strips = g_ptr_array_new ();
  GPtrArray *pages = g_ptr_array_new_with_free_func ((GDestroyNotify) g_array_unref);
  Flow flow = { strips, page_height };
  guint from = 0;

  g_ptr_array_extend (strips, (GPtrArray *) galley, NULL, NULL);
  do
    {
      guint to = find_break (&flow, from);

      while (bring_forward (&flow, from, to))
        to = find_break (&flow, from);
      if (from > 0)
        to = share_with_last_page (&flow, from, to);
      g_ptr_array_add (pages, place (&flow, from, to));
      from = to;
    }
  while (from < strips->len);
  return pages;
}

double
hv_page_measure (const GArray *page)
{
  const HvPlacement *last =
      page->len > 0 ? &g_array_index (page, HvPlacement, page->len - 1) : NULL;

  return last != NULL ? last->y + last->height : 0;
}
