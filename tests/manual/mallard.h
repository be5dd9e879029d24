/* The user manual's pages that are written from the engine's tables, in the window's words. */
#pragma once

#include <glib.h>

#define TABLES_NOTICE "<!-- Written from the tables by `ninja -C build manual-tables`. -->\n"

void write_parameter_page (GString *page);
void write_unit_page (GString *page);
void write_metric_page (GString *page);
