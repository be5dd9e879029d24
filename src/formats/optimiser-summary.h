/* What `halden-cli optimise --json` says. help/reference/optimiser.md lists the members. */
#pragma once

#include "formats/json-writer.h"
#include "study/study.h"

void hv_summary_put_optimum (HvJsonWriter *writer, const HvStudy *study);
