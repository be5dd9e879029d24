#include "helpers/tools.h"

#include <stdlib.h>
#include <string.h>

const char *
run_tool (const char *format, ...)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *complaints = NULL;
  va_list arguments;
  char *output;
  int status;

  va_start (arguments, format);
  g_autofree char *command = g_strdup_vprintf (format, arguments);
  va_end (arguments);

  if (g_spawn_command_line_sync (command, &output, &complaints, &status, &error))
    g_spawn_check_wait_status (status, &error);
  g_assert_no_error (error);
  g_assert_cmpstr (complaints, ==, "");
  g_test_queue_free (output);
  return output;
}

const char *
read_pdf (const char *path, int page)
{
  g_autoptr (GRegex) spaces = g_regex_new ("\\s+", 0, 0, NULL);
  char *text = g_regex_replace_literal (
      spaces, run_tool ("pdftotext -layout -f %d -l %d '%s' -", page, page, path), -1, 0, " ", 0,
      NULL);

  g_test_queue_free (text);
  return text;
}

int
count_pdf_pages (const char *path)
{
  return (int) strtol (strstr (run_tool ("pdfinfo '%s'", path), "Pages:") + strlen ("Pages:"), NULL,
                       10);
}
