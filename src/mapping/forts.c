#include "config.h"

#include "mapping/forts.h"

#include <glib/gi18n-lib.h>

HvFeature
hv_fort_find_holder (const HvMapSpec *spec, const HvParams *params, HvFeature fort)
{
  for (int32_t kind = 0; kind < HV_POSTS_COUNT; kind++)
    for (HvFeature post = { HV_FEATURE_POST, fort.side, kind, 0 }; hv_feature_exists (spec, post);
         post.index++)
      if (hv_within (hv_feature_get_place (spec, post), hv_fort_get (spec, fort)->at,
                     HV_FORT_RADIUS)
          && hv_post_holders (spec, params, fort.side, (HvPostNumber){ kind, post.index }).count
                 > 0)
        return post;
  return (HvFeature){ .kind = HV_FEATURE_NONE };
}

static char *
word_standing (const HvParams *params, HvFeature fort)
{
  const char *side = _ (hv_side_names[fort.side].label);
  const int level = params->side[fort.side].fort_level;

  /* Translators: in these, %s is a side, and the quoted words are the names of parameters. */
  if (hv_fort_is_dormant (params, fort))
    return g_strdup_printf (_ ("Dormant: it stands only while %s’s “Fortification” is on, in "
                               "Parameters."),
                            side);
  if (level > 0)
    return g_strdup_printf (_ ("It stands at level %d, which %s’s “Fort level” gives every fort."),
                            level, side);
  return g_strdup (_ ("It stands when the battle starts."));
}

static char *
word_holder (const HvMapSpec *spec, const HvParams *params, HvFeature fort)
{
  const HvFeature holder = hv_fort_find_holder (spec, params, fort);

  if (holder.kind == HV_FEATURE_NONE)
    return g_strdup (_ ("No unit starts inside it."));

  g_autofree char *name = hv_feature_describe (spec, holder);

  /* Translators: a post, such as "Granite bunker 2". */
  return g_strdup_printf (_ ("It is held from %s."), name);
}

char *
hv_fort_explain (const HvMapSpec *spec, const HvParams *params, HvFeature fort)
{
  g_autofree char *standing = word_standing (params, fort);
  g_autofree char *holder = word_holder (spec, params, fort);

  return g_strjoin (" ", standing, holder, NULL);
}
