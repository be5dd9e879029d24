#include "config.h"

#include "cli/odds-operand.h"

#include "cli/command.h"
#include "formats/input.h"
#include "formats/odds-file.h"

#include <glib/gi18n.h>

static HvOddsDocument *
read_standard_input (GFile *file, GError **error)
{
  g_autoptr (GBytes) bytes = hv_input_read (file, NULL, error);

  return bytes != NULL ? hv_odds_parse (bytes, _ ("standard input"), NULL, error) : NULL;
}

HvOddsDocument *
hv_load_odds (const char *path, GError **error)
{
  g_autoptr (GFile) file = hv_file_for_operand (path);
  g_autoptr (GError) fault = NULL;
  HvOddsDocument *document = g_str_equal (path, "-") ? read_standard_input (file, &fault)
                                                     : hv_odds_load (file, NULL, &fault);

  if (document == NULL)
    hv_refuse_usage (error, "%s", fault->message);
  return document;
}
