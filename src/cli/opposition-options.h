/* The flags that name the opponents against which a side is scored. */
#pragma once

#include "study/opposition.h"

#include <glib/gi18n.h>

typedef struct
{
  char **strategies, **weathers;
  char *score;
} HvOppositionFlags;

/* Rows for a command's GOptionEntry list. */
/* clang-format off */
#define HV_OPPOSITION_ENTRIES(flags) \
  { "against-strategies", 0, 0, G_OPTION_ARG_STRING_ARRAY, &(flags).strategies, \
    N_ ("Score against these strategies of the other side, or all"), N_ ("LIST") }, \
  { "against-weathers", 0, 0, G_OPTION_ARG_STRING_ARRAY, &(flags).weathers, \
    N_ ("Score in these weathers, or all"), N_ ("LIST") }, \
  { "score", 0, 0, G_OPTION_ARG_STRING, &(flags).score, \
    N_ ("Take the mean over those opponents, or the worst (mean)"), "mean|worst" }
/* clang-format on */

/* `side` is the one that is being scored. */
gboolean hv_opposition_flags_read (const HvOppositionFlags *self, HvSide side,
                                   HvOpposition *opposition, GError **error);
void hv_opposition_flags_clear (HvOppositionFlags *self);

/* The items of a flag that takes a list with commas, and may be repeated. `given` may be NULL. */
GStrv hv_split_list_flag (char **given);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (HvOppositionFlags, hv_opposition_flags_clear)
