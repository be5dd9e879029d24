/* Solves a dice battle of 40 units a side exactly, and prints what that cost as the floor does. */
#include "odds/table.h"

#include <stdio.h>
#include <time.h>

int
main (int argc, char **argv)
{
  guint64 count;

  if (argc != 3 || !g_ascii_string_to_unsigned (argv[2], 10, 1, G_MAXINT32, &count, NULL))
    {
      fputs ("Usage: odds land|sea COUNT\n", stderr);
      return 2;
    }

  g_autoptr (Table) table =
      g_str_equal (argv[1], "land")
          ? table_new ("1942-2e", "20 infantry 8 artillery 6 tank 4 fighter 2 bomber",
                       "1 bomber 27 infantry 4 artillery 4 tank 4 fighter")
          : table_new (
              "1942-2e",
              "12 submarine 6 destroyer 4 carrier 8 fighter 4 cruiser 3 bomber 3 battleship",
              "8 submarine 8 destroyer 4 carrier 4 cruiser 8 fighter 4 battleship 4 transport");
  clock_t start = clock ();

  for (guint64 solved = 0; solved < count; solved++)
    hv_odds_result_free (table_solve (table));
  printf ("battles=%s simulated_s=0 unit_steps=0 cpu_s=%.6f\n", argv[2],
          (double) (clock () - start) / CLOCKS_PER_SEC);
  return 0;
}
