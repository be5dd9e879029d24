#include "formats/error.h"
#include "formats/height-image.h"
#include "helpers/helpers.h"

#include <glib/gstdio.h>
#include <png.h>

#define NAME "land.png"

/* A sample, from 0 to the most that the depth holds. */
typedef guint (*Paint) (guint x, guint y, guint channel);

typedef struct
{
  guint width, height;
  int depth, colour;
  Paint paint;
  gboolean is_interlaced;
  double gamma;
} Picture;

/* The palette runs from white to black, so that an index is not its own level. */
static void
write_png (Picture picture)
{
  FILE *file = g_fopen (NAME, "wb");
  png_structp png = png_create_write_struct (PNG_LIBPNG_VER_STRING, NULL, NULL, NULL);
  png_infop info = png_create_info_struct (png);
  const png_color palette[] = { { 255, 255, 255 }, { 170, 170, 170 }, { 85, 85, 85 }, { 0, 0, 0 } };

  png_init_io (png, file);
  png_set_IHDR (png, info, picture.width, picture.height, picture.depth, picture.colour,
                picture.is_interlaced, PNG_COMPRESSION_TYPE_DEFAULT, PNG_FILTER_TYPE_DEFAULT);
  if (picture.colour == PNG_COLOR_TYPE_PALETTE)
    png_set_PLTE (png, info, palette, G_N_ELEMENTS (palette));
  if (picture.gamma > 0)
    png_set_gAMA (png, info, picture.gamma);
  png_write_info (png, info);
  png_set_packing (png);

  const guint channels = png_get_channels (png, info);
  g_autofree guchar *row = g_malloc ((gsize) picture.width * channels * 2);

  for (int passes = png_set_interlace_handling (png); passes > 0; passes--)
    for (guint y = 0; y < picture.height; y++)
      {
        for (gsize i = 0; i < (gsize) picture.width * channels; i++)
          if (picture.depth == 16)
            png_save_uint_16 (row + 2 * i, picture.paint (i / channels, y, i % channels));
          else
            row[i] = picture.paint (i / channels, y, i % channels);
        png_write_row (png, row);
      }
  png_write_end (png, NULL);
  png_destroy_write_struct (&png, &info);
  g_assert_cmpint (fclose (file), ==, 0);
}

static HvHeights *
load_picture (Picture picture)
{
  g_autoptr (GFile) file = g_file_new_for_path (NAME);
  g_autoptr (GError) error = NULL;

  write_png (picture);

  HvHeights *heights = hv_heights_load (file, NULL, &error);

  g_assert_no_error (error);
  return heights;
}

static void
assert_refused (const char *cause)
{
  g_autoptr (GFile) file = g_file_new_for_path (NAME);
  g_autoptr (GError) error = NULL;

  g_assert_null (hv_heights_load (file, NULL, &error));
  g_assert_error (error, HV_FORMAT_ERROR, HV_FORMAT_ERROR_INVALID);
  g_assert_true (g_str_has_prefix (error->message, NAME ": "));
  assert_contains (error->message, cause);
}

static guint white;

static guint
paint_corner (guint x, guint y, G_GNUC_UNUSED guint channel)
{
  return x == 0 && y == 0 ? white : 0;
}

static void
test_depths (void)
{
  enter_scratch ();
  for (int depth = 1; depth <= 16; depth *= 2)
    for (int is_interlaced = FALSE; is_interlaced <= TRUE; is_interlaced++)
      {
        white = (1U << depth) - 1;

        g_autofree HvHeights *heights = load_picture (
            (Picture){ 3, 2, depth, PNG_COLOR_TYPE_GRAY, paint_corner, is_interlaced, 0 });
        HvHeights expected = { 3, 2, .hundredths[1][0] = HV_HEIGHT_OF_WHITE };

        g_assert_cmpmem (heights, sizeof *heights, &expected, sizeof expected);
      }
}

static guint
paint_fine_steps (guint x, G_GNUC_UNUSED guint y, G_GNUC_UNUSED guint channel)
{
  return 32768 + 13 * x;
}

static void
test_levels_are_data (void)
{
  const double gammas[] = { 0, 1, 0.45455 };

  enter_scratch ();
  for (gsize i = 0; i < G_N_ELEMENTS (gammas); i++)
    for (int colour = PNG_COLOR_TYPE_GRAY; colour <= PNG_COLOR_TYPE_RGB; colour += 2)
      {
        g_autofree HvHeights *heights =
            load_picture ((Picture){ 4, 2, 16, colour, paint_fine_steps, FALSE, gammas[i] });

        for (int x = 0; x < 4; x++)
          g_assert_cmpint (heights->hundredths[0][x], ==, 5000 + 2 * x);
      }
}

static guint
paint_primaries (guint x, G_GNUC_UNUSED guint y, guint channel)
{
  return channel == x || channel == 3 ? 255 : 0;
}

static guint
paint_column (guint x, G_GNUC_UNUSED guint y, G_GNUC_UNUSED guint channel)
{
  return x;
}

static void
test_colours (void)
{
  enter_scratch ();

  g_autofree HvHeights *colours =
      load_picture ((Picture){ 3, 2, 8, PNG_COLOR_TYPE_RGBA, .paint = paint_primaries });
  g_autofree HvHeights *indexed =
      load_picture ((Picture){ 4, 2, 2, PNG_COLOR_TYPE_PALETTE, .paint = paint_column });
  const int16_t luminances[] = { 2126, 7152, 722 }, greys[] = { 10000, 6667, 3333, 0 };

  g_assert_cmpmem (colours->hundredths[0], sizeof luminances, luminances, sizeof luminances);
  g_assert_cmpmem (indexed->hundredths[0], sizeof greys, greys, sizeof greys);
}

/* Opaque grey stripes on transparent white, in the west only. */
static guint
paint_gaps (guint x, G_GNUC_UNUSED guint y, guint channel)
{
  gboolean is_opaque = x < 500 && x % 2 == 0;

  return channel == 1 ? 255 * is_opaque : is_opaque ? 51 : 255;
}

static void
test_transparency (void)
{
  enter_scratch ();

  g_autofree HvHeights *heights =
      load_picture ((Picture){ 1000, 2, 8, PNG_COLOR_TYPE_GRAY_ALPHA, .paint = paint_gaps });

  g_assert_cmpint (heights->hundredths[0][20], ==, 2000);
  g_assert_cmpint (heights->hundredths[0][100], ==, 0);
}

/* A slope up to the south-east, under a chequer that sampling would pick up. */
static guint
paint_rough_slope (guint x, guint y, G_GNUC_UNUSED guint channel)
{
  return 40 * x + 20 * y + (x + y) % 2 * 6554;
}

static void
test_averaging (void)
{
  Picture picture = { 1000, 513, 16, PNG_COLOR_TYPE_GRAY, .paint = paint_rough_slope };

  enter_scratch ();

  g_autofree HvHeights *plain = load_picture (picture);

  g_assert_cmpint (plain->columns, ==, HV_MAX_HEIGHT_LINES);
  g_assert_cmpint (plain->rows, ==, HV_MAX_HEIGHT_LINES);
  for (int row = 0; row <= 128; row++)
    for (int column = 0; column <= 128; column++)
      {
        double level = 40 * 999 * column / 128.0 + 20 * 512 * (128 - row) / 128.0 + 3277;
        gboolean is_edge = row % 128 == 0 || column % 128 == 0;

        g_assert_cmpfloat_with_epsilon (plain->hundredths[row][column], level / 6.5535,
                                        is_edge ? 40 : 2);
      }

  picture.is_interlaced = TRUE;

  g_autofree HvHeights *interlaced = load_picture (picture);

  for (int row = 0; row <= 128; row++)
    for (int column = 0; column <= 128; column++)
      g_assert_cmpint (ABS (plain->hundredths[row][column] - interlaced->hundredths[row][column]),
                       <=, 1);
}

static void
test_unusable (void)
{
  enter_scratch ();
  white = 0;
  write_png ((Picture){ 1, 1, 8, PNG_COLOR_TYPE_GRAY, .paint = paint_corner });
  assert_refused ("1 × 1 pixels; heights need at least 2 each way");
  write_png ((Picture){ 16385, 2, 1, PNG_COLOR_TYPE_GRAY, .paint = paint_corner });
  assert_refused ("16385 × 2 pixels; scale it down to at most 16384");
  g_free (load_picture ((Picture){ 16384, 2, 1, PNG_COLOR_TYPE_GRAY, .paint = paint_corner }));
  write_png ((Picture){ 4, 4, 8, PNG_COLOR_TYPE_RGBA, .paint = paint_corner });
  assert_refused ("wholly transparent");
}

static void
test_other_files (void)
{
  enter_scratch ();
  write_file (NAME, "");
  assert_refused ("empty");
  write_file (NAME, "\xff\xd8\xff\xe0 JFIF");
  assert_refused ("a JPEG picture");
  g_assert_true (g_file_set_contents (NAME, "II*\0\x08\0\0\0", 8, NULL));
  assert_refused ("a TIFF picture");
  write_file (NAME, "ncols 100\nnrows 100\n");
  assert_refused ("not a PNG");
}

static void
test_damage (void)
{
  g_autofree char *bytes = NULL;
  gsize size;

  enter_scratch ();
  write_png ((Picture){ 9, 9, 16, PNG_COLOR_TYPE_GRAY, .paint = paint_rough_slope });
  g_assert_true (g_file_get_contents (NAME, &bytes, &size, NULL));
  for (gsize kept = 1; kept < size; kept += 5)
    {
      g_assert_true (g_file_set_contents (NAME, bytes, (gssize) kept, NULL));
      assert_refused ("cut off");
    }
  bytes[size - 30] ^= 1;
  g_assert_true (g_file_set_contents (NAME, bytes, (gssize) size, NULL));
  assert_refused ("damaged");
}

static void
keep_result (G_GNUC_UNUSED GObject *source, GAsyncResult *result, gpointer kept)
{
  *(GAsyncResult **) kept = g_object_ref (result);
}

static HvHeights *
load_in_background (GCancellable *cancellable, GError **error)
{
  g_autoptr (GFile) file = g_file_new_for_path (NAME);
  g_autoptr (GAsyncResult) result = NULL;

  hv_heights_load_async (file, cancellable, keep_result, &result);
  while (result == NULL)
    g_main_context_iteration (NULL, TRUE);
  return hv_heights_load_finish (result, error);
}

static void
test_background (void)
{
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  g_autoptr (GError) error = NULL;

  enter_scratch ();
  g_assert_null (load_in_background (NULL, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND);
  g_clear_error (&error);
  write_png ((Picture){ 5, 3, 8, PNG_COLOR_TYPE_GRAY, .paint = paint_column });

  g_autofree HvHeights *heights = load_in_background (cancellable, NULL);

  g_assert_cmpint (heights->columns, ==, 5);
  g_cancellable_cancel (cancellable);
  g_assert_null (load_in_background (cancellable, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/formats/heights/white-is-high-and-the-top-north-at-any-depth", test_depths);
  g_test_add_func ("/formats/heights/sixteen-bits-are-kept-and-gamma-ignored",
                   test_levels_are_data);
  g_test_add_func ("/formats/heights/colours-count-by-luminance", test_colours);
  g_test_add_func ("/formats/heights/transparent-pixels-do-not-count", test_transparency);
  g_test_add_func ("/formats/heights/a-large-picture-is-averaged", test_averaging);
  g_test_add_func ("/formats/heights/an-unusable-picture-is-refused", test_unusable);
  g_test_add_func ("/formats/heights/another-format-is-named", test_other_files);
  g_test_add_func ("/formats/heights/damage-is-told-from-truncation", test_damage);
  g_test_add_func ("/formats/heights/loading-can-be-cancelled", test_background);
  return g_test_run ();
}
