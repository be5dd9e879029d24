/* Which of the window's studies gives the attacker's chance in the battle on show. */
#pragma once

#include "app/model/session.h"
#include "app/model/studies.h"
#include "study/turning.h"

/* The study of that battle's turning points: the current one if it is such, or else the newest.
 * NULL if there is none. */
HvStudyItem *hv_chances_find_item (HvStudies *studies, HvSession *session);

/* Its chances, until the next return to the main loop. NULL in a side's view too, as they are
 * worked out from what neither side can see. */
const HvProspects *hv_chances_find (HvStudies *studies, HvSession *session);
