#include "config.h"

#include "formats/height-image.h"

#include "formats/input.h"
#include "formats/png-grey.h"

#include <glib/gi18n-lib.h>

#define LEAST_SIDE 2

typedef struct
{
  double level, weight;
} Sum;

typedef struct
{
  guint width, height;
  gboolean shows_something;
  Sum sums[HV_MAX_HEIGHT_LINES][HV_MAX_HEIGHT_LINES]; /* top row first */
} Tally;

/* How a pixel is divided between a line of the lattice and the next. */
typedef struct
{
  guint line;
  double share, next_share;
} Split;

static guint
count_lines (guint pixels)
{
  return MIN (pixels, HV_MAX_HEIGHT_LINES);
}

/* The outer lines run through the middles of the outer pixels, as they lie on the map's edges.
 * Each line takes the band of the picture that is nearest to it. */
static Split
split_pixel (guint pixel, guint pixels)
{
  if (pixels <= HV_MAX_HEIGHT_LINES)
    return (Split){ pixel, 1, 0 };

  double size = (HV_MAX_HEIGHT_LINES - 1.0) / (pixels - 1);
  double start = (pixel - 0.5) * size + 0.5;
  guint line = (guint) start;
  double share = MIN (1, (line + 1 - start) / size);

  return (Split){ line, share, line + 1 < HV_MAX_HEIGHT_LINES ? 1 - share : 0 };
}

static void
add_to (Sum *sum, Sum part, double share)
{
  sum->level += part.level * share;
  sum->weight += part.weight * share;
}

static void
take_run (const HvGreyRun *run, gpointer user_data)
{
  Tally *tally = user_data;
  Sum across[HV_MAX_HEIGHT_LINES + 1] = { 0 };
  const Split down = split_pixel (run->row, run->height);

  tally->width = run->width;
  tally->height = run->height;
  for (gsize i = 0; i < run->count; i++)
    {
      const Split split = split_pixel (run->first + i * run->stride, run->width);
      const double opacity = run->pixels[2 * i + 1];
      const Sum pixel = { run->pixels[2 * i] * opacity, opacity };

      add_to (&across[split.line], pixel, split.share);
      add_to (&across[split.line + 1], pixel, split.next_share);
      tally->shows_something |= opacity > 0;
    }
  for (guint line = 0; line < count_lines (run->width); line++)
    {
      add_to (&tally->sums[down.line][line], across[line], down.share);
      if (down.next_share > 0)
        add_to (&tally->sums[down.line + 1][line], across[line], down.next_share);
    }
}

static HvHeights *
average (const Tally *tally)
{
  HvHeights *heights = g_new0 (HvHeights, 1);

  heights->columns = (int32_t) count_lines (tally->width);
  heights->rows = (int32_t) count_lines (tally->height);
  for (int32_t row = 0; row < heights->rows; row++)
    for (int32_t column = 0; column < heights->columns; column++)
      {
        const Sum sum = tally->sums[heights->rows - 1 - row][column];

        if (sum.weight > 0)
          heights->hundredths[row][column] =
              (int16_t) (sum.level / sum.weight * HV_HEIGHT_OF_WHITE / G_MAXUINT16 + 0.5);
      }
  return heights;
}

static void
check_tally (const Tally *tally, HvFaults *faults)
{
  if (tally->width < LEAST_SIDE || tally->height < LEAST_SIDE)
    hv_faults_add (faults, HV_NO_LINE,
                   _ ("the picture is %u × %u pixels; heights need at least %d each way"),
                   tally->width, tally->height, LEAST_SIDE);
  else if (!tally->shows_something)
    hv_faults_add (faults, HV_NO_LINE, _ ("the picture is wholly transparent"));
}

HvHeights *
hv_heights_load (GFile *file, GCancellable *cancellable, GError **error)
{
  g_autoptr (GFileInputStream) stream = g_file_read (file, cancellable, error);

  if (stream == NULL)
    return NULL;

  g_autofree char *source = hv_file_display_name (file);
  g_autoptr (HvFaults) faults = hv_faults_new (source);
  g_autofree Tally *tally = g_new0 (Tally, 1);

  if (!hv_png_read_grey (G_INPUT_STREAM (stream), take_run, tally, faults, cancellable, error))
    return NULL;
  if (hv_faults_count (faults) == 0)
    check_tally (tally, faults);
  return hv_faults_check (faults, error) ? average (tally) : NULL;
}

void
hv_heights_load_async (GFile *file, GCancellable *cancellable, GAsyncReadyCallback callback,
                       gpointer user_data)
{
  hv_input_load_async (file, (HvLoadFunc) hv_heights_load, g_free, cancellable, callback,
                       user_data);
}

HvHeights *
hv_heights_load_finish (GAsyncResult *result, GError **error)
{
  return g_task_propagate_pointer (G_TASK (result), error);
}
