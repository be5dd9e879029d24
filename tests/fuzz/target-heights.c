#include "formats/height-image.h"
#include "fuzz/targets.h"

#include <png.h>
#include <zlib.h>

#define SIGNATURE_SIZE 8
#define CHUNK_FRAME_SIZE 12 /* its length, type and checksum */
#define MOST_PIXELS 40000

static gboolean
try_heights (GBytes *input)
{
  GError *error = NULL;
  g_autoptr (GFile) file = put_in_file ("input.png", input);
  g_autofree HvHeights *heights = hv_heights_load (file, NULL, &error);

  check_verdict (heights != NULL, &error);
  if (heights == NULL)
    return FALSE;

  g_assert_true (heights->rows >= 2 && heights->rows <= HV_MAX_HEIGHT_LINES);
  g_assert_true (heights->columns >= 2 && heights->columns <= HV_MAX_HEIGHT_LINES);
  for (int32_t row = 0; row < heights->rows; row++)
    for (int32_t column = 0; column < heights->columns; column++)
      g_assert_true (heights->hundredths[row][column] >= 0
                     && heights->hundredths[row][column] <= HV_HEIGHT_OF_WHITE);
  return TRUE;
}

static void
append_png (png_structp png, png_bytep data, size_t size)
{
  g_byte_array_append (png_get_io_ptr (png), data, size);
}

static void
describe_picture (png_structp png, png_infop info, guint width, guint height, GRand *rand)
{
  static const struct
  {
    int colour, depth;
  } kinds[] = {
    { PNG_COLOR_TYPE_GRAY, 1 },       { PNG_COLOR_TYPE_GRAY, 4 },
    { PNG_COLOR_TYPE_GRAY, 8 },       { PNG_COLOR_TYPE_GRAY, 16 },
    { PNG_COLOR_TYPE_GRAY_ALPHA, 8 }, { PNG_COLOR_TYPE_GRAY_ALPHA, 16 },
    { PNG_COLOR_TYPE_PALETTE, 2 },    { PNG_COLOR_TYPE_PALETTE, 8 },
    { PNG_COLOR_TYPE_RGB, 8 },        { PNG_COLOR_TYPE_RGB, 16 },
    { PNG_COLOR_TYPE_RGB_ALPHA, 8 },  { PNG_COLOR_TYPE_RGB_ALPHA, 16 },
  };
  const png_color palette[PNG_MAX_PALETTE_LENGTH] = { { 255, 255, 255 }, { 200, 20, 90 } };
  const png_byte opacities[] = { 100, 0 };
  png_color_16 unseen = { .gray = 1 };
  const int kind = draw_below (rand, G_N_ELEMENTS (kinds));
  const int colour = kinds[kind].colour, depth = kinds[kind].depth;

  png_set_IHDR (png, info, width, height, depth, colour, one_in (rand, 2),
                PNG_COMPRESSION_TYPE_DEFAULT, PNG_FILTER_TYPE_DEFAULT);
  if (colour == PNG_COLOR_TYPE_PALETTE)
    png_set_PLTE (png, info, palette, 1 << depth);
  if ((colour & PNG_COLOR_MASK_ALPHA) == 0 && one_in (rand, 2))
    png_set_tRNS (png, info, opacities, G_N_ELEMENTS (opacities), &unseen);
  if (one_in (rand, 4))
    png_set_gAMA (png, info, 0.45);
}

/* Its pixels repeat, so that the file is short. */
static GBytes *
draw_picture (guint width, guint height, GRand *rand)
{
  GByteArray *file = g_byte_array_new ();
  png_structp png = png_create_write_struct (PNG_LIBPNG_VER_STRING, NULL, NULL, NULL);
  png_infop info = png_create_info_struct (png);
  const guint64 pattern = (guint64) g_rand_int (rand) << 32 | 0xff80ff01;

  png_set_write_fn (png, file, append_png, NULL);
  describe_picture (png, info, width, height, rand);
  png_write_info (png, info);

  const gsize size = png_get_rowbytes (png, info);
  g_autofree guchar *row = g_malloc (size);

  for (gsize i = 0; i < size; i++)
    row[i] = pattern >> (i % 7 * 8);
  for (guint left = png_set_interlace_handling (png) * height; left > 0; left--)
    png_write_row (png, row);
  png_write_end (png, NULL);
  png_destroy_write_struct (&png, &info);
  return g_byte_array_free_to_bytes (file);
}

/* Changes a byte within a chunk, and then makes every checksum right. */
static GBytes *
tamper (GBytes *input, GRand *rand)
{
  GByteArray *file = g_bytes_unref_to_array (g_bytes_ref (input));

  if (file->len > SIGNATURE_SIZE)
    file->data[g_rand_int_range (rand, SIGNATURE_SIZE, (gint32) file->len)] =
        draw_below (rand, one_in (rand, 2) ? 17 : 256);
  for (gsize at = SIGNATURE_SIZE; at + CHUNK_FRAME_SIZE <= file->len;)
    {
      const gsize size = png_get_uint_32 (file->data + at);

      if (size > file->len - at - CHUNK_FRAME_SIZE)
        break;
      png_save_uint_32 (file->data + at + 8 + size, crc32 (0, file->data + at + 4, size + 4));
      at += size + CHUNK_FRAME_SIZE;
    }
  return g_byte_array_free_to_bytes (file);
}

static GBytes *
mutate_picture (GBytes *input, GRand *rand)
{
  static const guint sides[] = { 1, 2, 3, 5, 8, 9, 128, 129, 130, 257, 258, 1000, 16384, 16385 };
  const guint width = DRAW_FROM (rand, sides), height = DRAW_FROM (rand, sides);

  return one_in (rand, 4) && width * height <= MOST_PIXELS ? draw_picture (width, height, rand)
                                                           : tamper (input, rand);
}

static void
add_pictures (GPtrArray *seeds)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);

  for (guint i = 0; i < 12; i++)
    g_ptr_array_add (seeds, draw_picture (9 + i * i, 2 + i, rand));
}

const FuzzTarget heights_target = { "heights", try_heights, add_pictures, mutate_picture, TRUE };
