/* The optional rules' share of the sheets. Each function adds nothing while its rule is off. */
#pragma once

#include "briefing/outlook.h"
#include "briefing/sheet.h"
#include "engine/options/forts/inspect.h"
#include "engine/options/lines/inspect.h"

/* These add whole sections. The unit is alive, and the viewer sees it. */
void hv_brief_add_unit_rules (HvSheet *sheet, const HvOutlook *outlook, int32_t slot);
void hv_brief_add_side_rules (HvSheet *sheet, const HvOutlook *outlook);
void hv_brief_add_plans (HvSheet *sheet, const HvOutlook *outlook);
void hv_brief_add_front (HvSheet *sheet, const HvOutlook *outlook);
void hv_brief_add_roads (HvSheet *sheet, const HvOutlook *outlook);
void hv_brief_add_ground (HvSheet *sheet, const HvOutlook *outlook, HvPoint at);

/* These add rows to the last section. The viewer must know the side whose plan or position it is.
 */
void hv_brief_add_plan (HvSheet *sheet, const char *label, const HvRegionPlan *plan);
void hv_brief_add_position (HvSheet *sheet, const HvOutlook *outlook, int32_t position);
void hv_brief_add_fort (HvSheet *sheet, const HvOutlook *outlook, const HvFortReport *fort);

/* The strongest of a side's forts that the viewer believes to stand at a point. */
bool hv_outlook_fort_at (const HvOutlook *outlook, HvSide owner, HvPoint at, HvFortReport *fort);

/* Whether the side has an adaptive commander, and the viewer may read its mind. */
bool hv_outlook_knows_plans (const HvOutlook *outlook, int side);

/* "310 against 140", from a commander's strengths. Free it with g_free (). */
char *hv_strengths_describe (int32_t own, int32_t enemy);

/* The nearest position that covers the point, or HV_NONE if the viewer knows of none. */
int32_t hv_outlook_position_at (const HvOutlook *outlook, HvPoint at);

/* Whether it is broken, or neither has nor wants a garrison. Its standing then says which, and is
 * otherwise its role. */
gboolean hv_position_is_idle (const HvPositionReport *report);
const HvName *hv_position_standing (const HvPositionReport *report);
