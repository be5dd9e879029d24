#include "app/model/bookmarks.h"

#include <math.h>

static int32_t
seed_of (HvSession *session)
{
  return hv_scenario_get_params (hv_session_get_scenario (session))->general.seed;
}

static void
set_caption (HvBookmark *bookmark, const char *caption)
{
  g_utf8_strncpy (bookmark->caption, caption, HV_CAPTION_LENGTH);
  g_strstrip (bookmark->caption);
}

static int32_t
thousandths (float value)
{
  return (int32_t) lround ((double) value * HV_MILLI);
}

HvBookmark
hv_bookmark_of_present (HvSession *session, HvViewpoint *viewpoint, const char *caption)
{
  HvCamera camera = hv_viewpoint_get_last_camera (viewpoint);
  HvBookmark bookmark = { .seed = seed_of (session),
                          .step = hv_session_get_step (session),
                          .x = thousandths (camera.x),
                          .y = thousandths (camera.y),
                          .distance = thousandths (camera.distance),
                          .bearing = thousandths (camera.bearing),
                          .pitch = thousandths (camera.pitch) };

  set_caption (&bookmark, caption);
  return bookmark;
}

const HvBookmark *
hv_bookmarks_get (HvSession *session, guint index)
{
  guint count;
  const HvBookmark *bookmarks =
      hv_scenario_get_bookmarks (hv_session_get_scenario (session), &count);

  return index < count ? &bookmarks[index] : NULL;
}

static GArray *
copy_all (HvSession *session)
{
  guint count;
  const HvBookmark *bookmarks =
      hv_scenario_get_bookmarks (hv_session_get_scenario (session), &count);

  return g_array_append_vals (g_array_new (FALSE, FALSE, sizeof *bookmarks), bookmarks, count);
}

static void
store (HvSession *session, const GArray *bookmarks)
{
  g_autoptr (HvScenario) scenario = hv_scenario_with_bookmarks (
      hv_session_get_scenario (session), (const HvBookmark *) bookmarks->data, bookmarks->len);

  hv_session_rename (session, scenario);
}

static gboolean
is_after (const HvBookmark *a, const HvBookmark *b)
{
  return a->seed != b->seed ? a->seed > b->seed : a->step > b->step;
}

gboolean
hv_bookmarks_add (HvSession *session, const HvBookmark *bookmark)
{
  g_autoptr (GArray) bookmarks = copy_all (session);
  guint index = bookmarks->len;

  if (bookmarks->len == HV_MAX_BOOKMARKS)
    return FALSE;
  while (index > 0 && is_after (&g_array_index (bookmarks, HvBookmark, index - 1), bookmark))
    index--;
  store (session, g_array_insert_vals (bookmarks, index, bookmark, 1));
  return TRUE;
}

void
hv_bookmarks_rename (HvSession *session, guint index, const char *caption)
{
  g_autoptr (GArray) bookmarks = copy_all (session);

  if (index >= bookmarks->len)
    return;
  set_caption (&g_array_index (bookmarks, HvBookmark, index), caption);
  store (session, bookmarks);
}

void
hv_bookmarks_remove (HvSession *session, guint index)
{
  g_autoptr (GArray) bookmarks = copy_all (session);

  if (index < bookmarks->len)
    store (session, g_array_remove_index (bookmarks, index));
}

void
hv_bookmarks_go_to (HvSession *session, HvViewpoint *viewpoint, guint index)
{
  const float milli = HV_MILLI;

  if (hv_bookmarks_get (session, index) == NULL)
    return;

  HvBookmark bookmark = *hv_bookmarks_get (session, index);

  hv_session_end_replay (session);
  if (bookmark.seed != seed_of (session))
    hv_session_set_value (session, HV_KEY (general.seed), bookmark.seed);
  hv_session_set_playing (session, FALSE);
  hv_session_seek (session, bookmark.step);
  if (bookmark.distance == 0)
    return;
  hv_viewpoint_set_following (viewpoint, FALSE);
  hv_viewpoint_set_camera (
      viewpoint, (HvCamera){ bookmark.x / milli, bookmark.y / milli, bookmark.distance / milli,
                             bookmark.bearing / milli, bookmark.pitch / milli });
}
