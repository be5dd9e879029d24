/* The flags that choose which runs and metric a report shows. */
#pragma once

#include "report/account.h"

/* `metric` names a column. Each of `filters` is like COLUMN>=VALUE. Either may be NULL. */
gboolean hv_view_parse (HvStudyView *view, const char *metric, char **filters, GError **error);
