/* The buttons that act on a study's answer (model/proposal.h). It is hidden while there is none. */
#pragma once

#include <adwaita.h>

#include "app/model/workbench.h"

#define HV_TYPE_OFFERS (hv_offers_get_type ())
G_DECLARE_FINAL_TYPE (HvOffers, hv_offers, HV, OFFERS, GtkBox)

HvOffers *hv_offers_new (HvWorkbench *workbench);

/* For a narrow column, in which each line of buttons should be full. */
void hv_offers_stretch (HvOffers *self);

/* `study` may be NULL. */
void hv_offers_show (HvOffers *self, HvStudy *study);
