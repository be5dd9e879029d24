#include "mapping/problems.h"

GArray *
hv_map_find_problems (G_GNUC_UNUSED const HvMap *map)
{
  return g_array_new (FALSE, FALSE, sizeof (HvProblem));
}
