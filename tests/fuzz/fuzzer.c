/* libFuzzer's way into the targets. `fuzzer NAME [ARG...]` takes libFuzzer's own arguments, after
 * writing the target's `seeds` and `dictionary` in the working folder. With no name, it lists them.
 */
#include "fuzz/dictionary.h"
#include "fuzz/targets.h"

#include <locale.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

/* libFuzzer has no header for C. */
size_t LLVMFuzzerMutate (uint8_t *data, size_t size, size_t max_size);
int LLVMFuzzerInitialize (int *argc, char ***argv);
int LLVMFuzzerTestOneInput (const uint8_t *data, size_t size);
size_t LLVMFuzzerCustomMutator (uint8_t *data, size_t size, size_t max_size, unsigned seed);

static const FuzzTarget *target;
static guint64 accepted;

/* Most of a corpus is refused, and so is nearly every change to that. Half of the changes start
 * from one of these instead: the seeds, and the latest inputs that were accepted. */
#define RECENT_COUNT 64
static GPtrArray *sound;
static guint seed_count;

static void
remember (GBytes *input)
{
  if (sound->len == seed_count + RECENT_COUNT)
    g_ptr_array_remove_index (sound, seed_count);
  g_ptr_array_add (sound, g_bytes_ref (input));
}

static void
report_accepted (void)
{
  g_printerr ("stat::accepted: %" G_GUINT64_FORMAT "\n", accepted);
}

static void
write_materials (const GPtrArray *seeds)
{
  g_autoptr (GBytes) dictionary = take_text (compile_dictionary (seeds));

  g_object_unref (put_in_file ("dictionary", dictionary));
  g_mkdir_with_parents ("seeds", 0777);
  for (guint i = 0; i < seeds->len; i++)
    {
      g_autofree char *name = g_strdup_printf ("seeds/%u", i);

      g_object_unref (put_in_file (name, seeds->pdata[i]));
    }
}

int
LLVMFuzzerInitialize (int *argc, char ***argv)
{
  for (const FuzzTarget *const *each = fuzz_targets; *each != NULL; each++)
    if (*argc < 2)
      g_print ("%s\n", (*each)->name);
    else if (g_str_equal ((*argv)[1], (*each)->name))
      target = *each;
  if (target == NULL)
    exit (*argc < 2 ? EXIT_SUCCESS : EXIT_FAILURE);

  (*argv)[1] = (*argv)[0];
  ++*argv;
  --*argc;
  setlocale (LC_ALL, "");
  sound = list_seeds (target);
  seed_count = sound->len;
  write_materials (sound);
  atexit (report_accepted);
  return 0;
}

int
LLVMFuzzerTestOneInput (const uint8_t *data, size_t size)
{
  g_autoptr (GBytes) input = g_bytes_new (data, size);

  if (target->try_input (input))
    {
      accepted++;
      remember (input);
    }
  return 0;
}

/* Leaves the data as it is if the input does not fit. */
static size_t
copy_over (uint8_t *data, size_t size, size_t max_size, GBytes *input)
{
  if (g_bytes_get_size (input) == 0 || g_bytes_get_size (input) > max_size)
    return size;
  memcpy (data, g_bytes_get_data (input, NULL), g_bytes_get_size (input));
  return g_bytes_get_size (input);
}

size_t
LLVMFuzzerCustomMutator (uint8_t *data, size_t size, size_t max_size, unsigned seed)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (seed);

  if (one_in (rand, 2))
    size = copy_over (data, size, max_size, sound->pdata[draw_below (rand, sound->len)]);

  g_autoptr (GBytes) input = g_bytes_new (data, size);
  const gboolean is_noise = target->mutate == NULL || (target->takes_noise && one_in (rand, 4));
  g_autoptr (GBytes) changed = is_noise ? NULL : target->mutate (input, rand);

  return changed != NULL ? copy_over (data, size, max_size, changed)
                         : LLVMFuzzerMutate (data, size, max_size);
}
