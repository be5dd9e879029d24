#include "config.h"

#include "formats/bookmarks-file.h"

#include "engine/map-spec.h"
#include "formats/decimal.h"
#include "formats/scales.h"

#include <glib/gi18n-lib.h>

static const struct
{
  const char *name;
  size_t offset;
  int32_t min, max;
} camera_members[] = {
  { "x", offsetof (HvBookmark, x), 0, HV_MAX_MAP_SIZE },
  { "y", offsetof (HvBookmark, y), 0, HV_MAX_MAP_SIZE },
  { "distance", offsetof (HvBookmark, distance), 1, 100000 },
  { "bearing", offsetof (HvBookmark, bearing), -360, 360 },
  { "pitch", offsetof (HvBookmark, pitch), 0, 90 },
};

static void
read_thousandths (HvJson *value, int32_t min, int32_t max, int32_t *result)
{
  const HvKeyInfo limits = {
    .decimals = HV_MILLI_DECIMALS, .min = min * HV_MILLI, .max = max * HV_MILLI, .step = 1
  };

  hv_json_value (value, &limits, result);
}

static void
read_caption (HvJson *value, HvBookmark *bookmark)
{
  const char *caption = hv_json_text (value, G_MAXUINT);
  g_autofree char *wanted = g_strdup_printf (_ ("at most %d characters long"), HV_CAPTION_LENGTH);

  if (caption != NULL && g_utf8_strlen (caption, -1) > HV_CAPTION_LENGTH)
    hv_json_refuse (value, wanted);
  else if (caption != NULL)
    g_strlcpy (bookmark->caption, caption, sizeof bookmark->caption);
}

static void
read_bookmark (HvJson *object, HvBookmark *bookmark)
{
  HvKeyInfo seeds = hv_key_info (HV_KEY (general.seed));
  HvJson *camera = hv_json_optional (object, "camera");
  int32_t milliseconds = 0;

  read_caption (hv_json_optional (object, "caption"), bookmark);
  hv_json_value (hv_json_optional (object, "seed"), &seeds, &bookmark->seed);
  read_thousandths (hv_json_required (object, "time_s"), 0,
                    hv_key_info (HV_KEY (general.duration)).max, &milliseconds);
  bookmark->step =
      (int32_t) (((int64_t) milliseconds * HV_STEPS_PER_SECOND + HV_MILLI / 2) / HV_MILLI);
  for (gsize i = 0; i < G_N_ELEMENTS (camera_members); i++)
    read_thousandths (hv_json_required (camera, camera_members[i].name), camera_members[i].min,
                      camera_members[i].max,
                      &G_STRUCT_MEMBER (int32_t, bookmark, camera_members[i].offset));
}

GArray *
hv_bookmarks_read (HvJson *list, int32_t seed)
{
  GArray *bookmarks = g_array_new (FALSE, FALSE, sizeof (HvBookmark));
  guint count = hv_json_list (list, 0, HV_MAX_BOOKMARKS);

  for (guint i = 0; i < count; i++)
    {
      HvBookmark bookmark = { .seed = seed };

      read_bookmark (&list->items[i], &bookmark);
      g_array_append_val (bookmarks, bookmark);
    }
  return bookmarks;
}

static void
write_camera (HvJsonWriter *writer, const HvBookmark *bookmark)
{
  hv_json_begin_object (writer, "camera", HV_JSON_FLAT);
  for (gsize i = 0; i < G_N_ELEMENTS (camera_members); i++)
    hv_json_put_decimal (writer, camera_members[i].name,
                         G_STRUCT_MEMBER (int32_t, bookmark, camera_members[i].offset),
                         HV_MILLI_DECIMALS);
  hv_json_end (writer);
}

void
hv_bookmarks_write (HvJsonWriter *writer, const char *name, const HvBookmark *bookmarks,
                    guint count)
{
  hv_json_begin_list (writer, name, HV_JSON_TALL);
  for (guint i = 0; i < count; i++)
    {
      hv_json_begin_object (writer, NULL, HV_JSON_TALL);
      hv_json_put_string (writer, "caption", bookmarks[i].caption);
      hv_json_put_integer (writer, "seed", bookmarks[i].seed);
      hv_json_put_decimal (writer, "time_s", hv_steps_to_milliseconds (bookmarks[i].step),
                           HV_MILLI_DECIMALS);
      if (bookmarks[i].distance > 0)
        write_camera (writer, &bookmarks[i]);
      hv_json_end (writer);
    }
  hv_json_end (writer);
}
