/* A line of the log on screen. That of a shot or a try opens to show its audit. */
#pragma once

#include "app/log/log.h"

#define HV_TYPE_LOG_ROW (hv_log_row_get_type ())
G_DECLARE_FINAL_TYPE (HvLogRow, hv_log_row, HV, LOG_ROW, GtkBox)

/* `opened` is the set of the events whose audits are open, which outlasts the rows. */
HvLogRow *hv_log_row_new (HvSession *session, HvLog *log, GHashTable *opened);

/* NULL puts the row aside. */
void hv_log_row_show (HvLogRow *self, HvLogLine *line);
