/* The pictures of a single battle as HvCharts, for its report. */
#pragma once

#include "chart/chart.h"
#include "chart/line-chart.h"
#include "engine/battle.h"

/* The whole map at one moment, as the observer sees it. It copies the world, and `owner` keeps the
 * set-up alive until it is released. Its spots are the living units, in the order of their slots.
 */
HvChart *hv_battle_map_new (const HvSetup *setup, const HvWorld *world, gpointer owner,
                            GDestroyNotify release);

/* Takes the line chart, whose title becomes that of its y axis. Its spots are the rows. */
HvChart *hv_chart_from_lines (HvLineChart *lines);
