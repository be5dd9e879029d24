/* What a viewer is told of a battle, in words and figures, for panels and reports alike. */
#pragma once

#include "briefing/outlook.h"
#include "briefing/sheet.h"

HvSheet *hv_brief_forces (const HvOutlook *outlook);
HvSheet *hv_brief_objective (const HvOutlook *outlook);

/* The sheet is empty unless the viewer sees the unit. */
HvSheet *hv_brief_unit (const HvOutlook *outlook, int32_t slot);

/* What the optional rules make of a point on the map. Empty if none that is on bears on ground. */
HvSheet *hv_brief_ground (const HvOutlook *outlook, HvPoint at);

/* These three are for a battle that has ended. */
HvSheet *hv_brief_result (const HvOutlook *outlook);
HvSide hv_verdict_winner (const HvWorld *world);

/* One sentence on why it ended as it did. */
char *hv_verdict_explain (const HvOutlook *outlook);

/* Rows that more than one sheet has. */
void hv_brief_add_strength (HvSheet *sheet, const HvOutlook *outlook, bool is_headline);
void hv_brief_add_capture (HvSheet *sheet, const HvOutlook *outlook, bool is_headline);
void hv_brief_add_conditions (HvSheet *sheet, const HvOutlook *outlook);
