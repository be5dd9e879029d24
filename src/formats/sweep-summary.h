/* A sweep's findings as JSON. help/reference/sweeps.md lists the members. */
#pragma once

#include "formats/json-writer.h"
#include "study/study.h"

void hv_sweep_put_findings (HvJsonWriter *writer, const HvStudy *study);
