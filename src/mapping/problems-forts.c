/* A fort is no obstacle, so a misplaced one is only of no use. */
#include "config.h"

#include "mapping/forts.h"
#include "mapping/problems-private.h"

#include <glib/gi18n-lib.h>

void
hv_audit_forts (HvAudit *self, const HvParams *params)
{
  for (int side = 0; side < HV_SIDE_COUNT; side++)
    for (HvFeature fort = { HV_FEATURE_FORT, side, 0, 0 }; hv_feature_exists (self->spec, fort);
         fort.index++)
      {
        hv_audit_footing (self, fort);
        hv_audit_bank (self, fort, hv_home_bank (side));

        /* Moving a post out of a dormant fort loses nothing. */
        if (!hv_fort_is_dormant (params, fort)
            && hv_fort_find_holder (self->spec, params, fort).kind == HV_FEATURE_NONE)
          hv_audit_blame (self, fort,
                          _ ("%s at %s has no holder at the start; move it onto a post that a "
                             "unit takes."));
      }
}
