#include "formats/error.h"

GQuark
hv_format_error_quark (void)
{
  return g_quark_from_static_string ("hv-format-error");
}
