#include "config.h"

#include "formats/png-grey.h"

#include <glib/gi18n-lib.h>
#include <png.h>
#include <string.h>

#define SIGNATURE_SIZE 8
#define CHANNELS 4

/* ITU-R BT.709, in ten-thousandths. */
#define RED_SHARE 2126
#define GREEN_SHARE 7152
#define BLUE_SHARE 722

typedef struct
{
  GInputStream *stream;
  GCancellable *cancellable;
  GError *error;
  HvFaults *faults;
  HvGreyFunc take;
  gpointer user_data;
  png_structp png;
  png_infop info;
  guchar *row;
  guint16 *pixels;
} Reader;

static const char *
name_other_format (const guchar *start, gsize size)
{
  static const struct
  {
    const char *name, *magic;
    gsize size;
  } formats[] = {
    { "JPEG", "\xff\xd8\xff", 3 }, { "TIFF", "II*\0", 4 }, { "TIFF", "MM\0*", 4 },
    { "TIFF", "II+\0", 4 },        { "GIF", "GIF8", 4 },   { "BMP", "BM", 2 },
    { "WebP", "RIFF", 4 },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (formats); i++)
    if (size >= formats[i].size && memcmp (start, formats[i].magic, formats[i].size) == 0)
      return formats[i].name;
  return NULL;
}

/* One that is cut off within the signature passes, and is found out by the next read. */
static gboolean
read_signature (Reader *reader)
{
  guchar start[SIGNATURE_SIZE];
  gsize size;

  if (!g_input_stream_read_all (reader->stream, start, sizeof start, &size, reader->cancellable,
                                &reader->error))
    return FALSE;
  if (size > 0 && png_sig_cmp (start, 0, size) == 0)
    return TRUE;

  const char *other = name_other_format (start, size);

  if (size == 0)
    hv_faults_add (reader->faults, HV_NO_LINE, _ ("the file is empty"));
  else if (other != NULL)
    /* Translators: %s is a format, such as JPEG. */
    hv_faults_add (reader->faults, HV_NO_LINE,
                   _ ("this is a %s picture, not a PNG; export it as a greyscale PNG"), other);
  else
    hv_faults_add (reader->faults, HV_NO_LINE, _ ("this is not a PNG picture"));
  return FALSE;
}

static void
on_read (png_structp png, png_bytep data, size_t wanted)
{
  Reader *reader = png_get_io_ptr (png);
  gsize size;

  if (!g_input_stream_read_all (reader->stream, data, wanted, &size, reader->cancellable,
                                &reader->error))
    png_longjmp (png, 1);
  if (size < wanted)
    {
      hv_faults_add (reader->faults, HV_NO_LINE,
                     _ ("the picture is cut off; copy or export it again"));
      png_longjmp (png, 1);
    }
}

static void
on_error (png_structp png, png_const_charp message)
{
  Reader *reader = png_get_error_ptr (png);

  hv_faults_add (reader->faults, HV_NO_LINE,
                 _ ("the picture is damaged (%s); copy or export it again"), message);
  png_longjmp (png, 1);
}

/* libpng warns only of what does not touch the pixels. */
static void
on_warning (G_GNUC_UNUSED png_structp png, G_GNUC_UNUSED png_const_charp message)
{
}

static void
read_run (Reader *reader, const HvGreyRun *run)
{
  png_read_row (reader->png, reader->row, NULL);
  for (gsize i = 0; i < run->count; i++)
    {
      const guchar *pixel = reader->row + i * CHANNELS * 2;
      guint red = png_get_uint_16 (pixel), green = png_get_uint_16 (pixel + 2),
            blue = png_get_uint_16 (pixel + 4);

      reader->pixels[2 * i] = (RED_SHARE * red + GREEN_SHARE * green + BLUE_SHARE * blue)
                              / (RED_SHARE + GREEN_SHARE + BLUE_SHARE);
      reader->pixels[2 * i + 1] = png_get_uint_16 (pixel + 6);
    }
  reader->take (run, reader->user_data);
}

/* libpng would need the whole picture in memory to weave the passes together. */
static void
read_passes (Reader *reader, HvGreyRun run)
{
  for (int pass = 0; pass < PNG_INTERLACE_ADAM7_PASSES; pass++)
    {
      run.first = PNG_PASS_START_COL (pass);
      run.stride = PNG_PASS_COL_OFFSET (pass);
      run.count = PNG_PASS_COLS (run.width, pass);
      for (run.row = PNG_PASS_START_ROW (pass); run.count > 0 && run.row < run.height;
           run.row += PNG_PASS_ROW_OFFSET (pass))
        read_run (reader, &run);
    }
}

static void
read_pixels (Reader *reader)
{
  png_structp png = reader->png;
  guint width = png_get_image_width (png, reader->info);
  guint height = png_get_image_height (png, reader->info);

  if (width > HV_MAX_PICTURE_SIDE || height > HV_MAX_PICTURE_SIDE)
    {
      hv_faults_add (reader->faults, HV_NO_LINE,
                     _ ("the picture is %u × %u pixels; scale it down to at most %d each way"),
                     width, height, HV_MAX_PICTURE_SIDE);
      return;
    }

  png_set_expand_16 (png);
  png_set_gray_to_rgb (png);
  png_set_add_alpha (png, G_MAXUINT16, PNG_FILLER_AFTER);
  png_read_update_info (png, reader->info);
  reader->row = g_malloc (png_get_rowbytes (png, reader->info));
  reader->pixels = g_new (guint16, 2 * (gsize) width);

  HvGreyRun run = { width, height, .stride = 1, .count = width, .pixels = reader->pixels };

  if (png_get_interlace_type (png, reader->info) == PNG_INTERLACE_ADAM7)
    read_passes (reader, run);
  else
    for (; run.row < height; run.row++)
      read_run (reader, &run);
  png_read_end (png, NULL);
}

/* Failures jump back here, so nothing below may own memory but through the reader. */
static void
read_picture (Reader *reader)
{
  if (setjmp (png_jmpbuf (reader->png)) != 0)
    return;

  png_set_read_fn (reader->png, reader, on_read);
  png_set_sig_bytes (reader->png, SIGNATURE_SIZE);
  png_set_user_limits (reader->png, PNG_UINT_31_MAX, PNG_UINT_31_MAX);
  /* Skips every chunk that the pixels do not need, such as profiles and compressed text. */
  png_set_keep_unknown_chunks (reader->png, PNG_HANDLE_CHUNK_NEVER, NULL, -1);
  png_read_info (reader->png, reader->info);
  read_pixels (reader);
}

gboolean
hv_png_read_grey (GInputStream *stream, HvGreyFunc take, gpointer user_data, HvFaults *faults,
                  GCancellable *cancellable, GError **error)
{
  Reader reader = { stream, cancellable, .faults = faults, .take = take, .user_data = user_data };

  if (read_signature (&reader))
    {
      reader.png = png_create_read_struct (PNG_LIBPNG_VER_STRING, &reader, on_error, on_warning);
      reader.info = png_create_info_struct (reader.png);
      if (reader.info == NULL)
        g_error ("No memory for libpng");
      read_picture (&reader);
      png_destroy_read_struct (&reader.png, &reader.info, NULL);
      g_free (reader.row);
      g_free (reader.pixels);
    }
  if (reader.error == NULL)
    return TRUE;
  g_propagate_error (error, reader.error);
  return FALSE;
}
