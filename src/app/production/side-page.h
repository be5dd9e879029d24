/* All of the Production panel that is about one side. */
#pragma once

#include <adwaita.h>

#include "app/model/draft.h"

#define HV_TYPE_PRODUCTION_PAGE (hv_production_page_get_type ())
G_DECLARE_FINAL_TYPE (HvProductionPage, hv_production_page, HV, PRODUCTION_PAGE, AdwBin)

GtkWidget *hv_production_page_new (HvDraft *draft, HvSession *session, HvSide side);
