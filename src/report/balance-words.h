/* A balance finder in words. Only report/ includes this. */
#pragma once

#include "study/balance.h"

char *hv_balance_make_title (const HvStudy *study);
char *hv_balance_state_finding (const HvStudy *study);
char *hv_balance_give_gist (const HvStudy *study);

/* What goes beneath the finding. */
char *hv_balance_qualify_finding (const HvStudy *study);

char *hv_balance_explain (const HvStudy *study);

/* "8 defending tanks" */
char *hv_balance_name_value (const HvStudy *study, guint arm);
