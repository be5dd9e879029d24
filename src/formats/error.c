#include "formats/error.h"

GQuark
hv_format_error_quark (void)
{
  return g_quark_from_static_string ("hv-format-error");
}

void
hv_error_gather (GError **faults, GError **fault)
{
  if (*fault == NULL)
    return;
  if (*faults != NULL)
    g_prefix_error (fault, "%s\n", (*faults)->message);
  g_clear_error (faults);
  *faults = g_steal_pointer (fault);
}

gboolean
hv_error_pass_on (GError **faults, GError **error)
{
  if (*faults == NULL)
    return TRUE;
  g_propagate_error (error, g_steal_pointer (faults));
  return FALSE;
}
