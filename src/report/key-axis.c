#include "config.h"

#include "report/key-axis.h"

#include "report/changes.h"

#include <glib/gi18n-lib.h>
#include <math.h>

HvQuantity
hv_key_quantity (HvKey key)
{
  const HvKeyInfo info = hv_key_info (key);
  g_autofree char *title = hv_key_describe (key);
  gboolean has_unit = *info.unit != '\0' && !hv_key_is_count (key);

  return hv_quantity_copy ((HvQuantity){
      .title = title, .unit = has_unit ? _ (info.unit) : NULL, .decimals = info.decimals });
}

double
hv_key_to_number (HvKey key, double value)
{
  return value / pow (10, hv_key_info (key).decimals);
}

HvTableCell
hv_cell_key_value (HvKey key, int32_t value)
{
  return (HvTableCell){ .text = hv_key_describe_value (key, value),
                        .number = hv_key_info (key).choices != NULL
                                      ? NAN
                                      : hv_key_to_number (key, value) };
}
