#include "cli/program.h"

#include "formats/journal.h"

#include <signal.h>

const char *
cli_path (void)
{
  return g_test_get_filename (G_TEST_BUILT, "..", "src", "cli", "halden-cli", NULL);
}

GSubprocess *
start_cli (const char *arguments, const char *const *variables)
{
  g_autoptr (GSubprocessLauncher) launcher =
      g_subprocess_launcher_new (G_SUBPROCESS_FLAGS_STDOUT_PIPE | G_SUBPROCESS_FLAGS_STDERR_PIPE);
  g_autofree char *program = g_shell_quote (cli_path ());
  g_autofree char *line = g_strconcat (program, " ", arguments, NULL);
  g_auto (GStrv) argv = NULL;
  g_autoptr (GError) error = NULL;

  g_subprocess_launcher_setenv (launcher, "XDG_STATE_HOME",
                                g_test_get_filename (G_TEST_BUILT, "state", NULL), TRUE);
  for (; variables != NULL && *variables != NULL; variables++)
    {
      g_auto (GStrv) parts = g_strsplit (*variables, "=", 2);

      g_subprocess_launcher_setenv (launcher, parts[0], parts[1], TRUE);
    }
  g_test_message ("halden-cli %s", arguments);
  g_assert_true (g_shell_parse_argv (line, NULL, &argv, NULL));

  GSubprocess *process =
      g_subprocess_launcher_spawnv (launcher, (const char *const *) argv, &error);

  g_assert_no_error (error);
  g_test_queue_unref (process);
  return process;
}

void
await_signal_handlers (GSubprocess *process)
{
  g_autofree char *path =
      g_strdup_printf ("/proc/%s/status", g_subprocess_get_identifier (process));

  /* SIGINT's is in place before SIGTERM's. */
  for (guint64 caught = 0; (caught >> (SIGTERM - 1) & 1) == 0; g_usleep (1000))
    {
      g_autofree char *status = read_file (path);

      caught = g_ascii_strtoull (strstr (status, "SigCgt:") + strlen ("SigCgt:"), NULL, 16);
    }
}

void
await_journal (const char *study, guint runs)
{
  g_autofree char *path = g_strconcat (study, HV_JOURNAL_SUFFIX, NULL);

  for (guint lines = 0; lines <= runs; g_usleep (1000))
    {
      g_autofree char *text = NULL;

      lines = 0;
      if (g_file_get_contents (path, &text, NULL, NULL))
        for (const char *at = text; *at != '\0'; at++)
          lines += *at == '\n';
    }
}

Outcome
finish_cli (GSubprocess *process)
{
  g_autoptr (GError) error = NULL;
  char *out, *err;

  g_subprocess_communicate_utf8 (process, NULL, NULL, &out, &err, &error);
  g_assert_no_error (error);
  g_test_queue_free (out);
  g_test_queue_free (err);
  if (!g_subprocess_get_if_exited (process))
    g_error ("halden-cli was killed: %s", err);
  return (Outcome){ g_subprocess_get_exit_status (process), out, err };
}

Outcome
run_cli (const char *arguments)
{
  return finish_cli (start_cli (arguments, NULL));
}

const char *
output_of (const char *arguments)
{
  Outcome outcome = run_cli (arguments);

  g_assert_cmpstr (outcome.err, ==, "");
  g_assert_cmpint (outcome.status, ==, 0);
  return outcome.out;
}

const char *const *
build_german_locale (void)
{
  g_autofree char *folder = g_get_current_dir (), *ignored = NULL;

  g_spawn_command_line_sync ("localedef -i de_DE -f UTF-8 ./de_DE.UTF-8", NULL, &ignored, NULL,
                             NULL);
  if (!g_file_test ("de_DE.UTF-8/LC_NUMERIC", G_FILE_TEST_EXISTS))
    {
      g_test_skip ("localedef cannot build a German locale");
      return NULL;
    }

  char **variables = g_environ_setenv (NULL, "LOCPATH", folder, TRUE);

  variables = g_environ_setenv (variables, "LC_ALL", "de_DE.UTF-8", TRUE);
  g_test_queue_destroy ((GDestroyNotify) g_strfreev, variables);
  return (const char *const *) variables;
}

JsonNode *
parse_json (const char *text)
{
  g_autoptr (GError) error = NULL;
  JsonNode *root = json_from_string (text, &error);

  g_assert_no_error (error);
  g_test_queue_destroy ((GDestroyNotify) json_node_unref, root);
  return root;
}

/* As RFC 4180 has it, for a row of one line. */
static char **
split_row (const char *line)
{
  g_autoptr (GStrvBuilder) fields = g_strv_builder_new ();
  g_autoptr (GString) field = g_string_new (NULL);
  gboolean is_quoted = FALSE;

  for (const char *at = line; *at != '\0'; at++)
    if (*at == ',' && !is_quoted)
      {
        g_strv_builder_add (fields, field->str);
        g_string_truncate (field, 0);
      }
    else if (*at != '"')
      g_string_append_c (field, *at);
    else if (is_quoted && at[1] == '"')
      g_string_append_c (field, *at++);
    else
      is_quoted = !is_quoted;
  g_assert_false (is_quoted);
  g_strv_builder_add (fields, field->str);
  return g_strv_builder_end (fields);
}

Table
parse_table (const char *text)
{
  g_autoptr (GPtrArray) rows = g_ptr_array_new ();

  while (*text != '\0')
    {
      size_t length = strcspn (text, "\r\n");
      g_autofree char *line = g_strndup (text, length);
      char **fields = split_row (line);

      g_assert_cmpint (strncmp (text + length, "\r\n", 2), ==, 0);
      g_test_queue_destroy ((GDestroyNotify) g_strfreev, fields);
      g_ptr_array_add (rows, fields);
      g_assert_cmpuint (g_strv_length (fields), ==, g_strv_length (rows->pdata[0]));
      text += length + 2;
    }
  g_assert_cmpuint (rows->len, >, 0);

  Table table = { (int) rows->len - 1, NULL };

  table.rows = (char ***) g_ptr_array_steal (rows, NULL);
  g_test_queue_free (table.rows);
  return table;
}

Table
read_table (const char *path)
{
  g_autofree char *text = read_file (path);

  return parse_table (text);
}

const char *
cell (Table table, int row, const char *column)
{
  g_assert_cmpint (row, <, table.row_count);
  for (int i = 0; table.rows[0][i] != NULL; i++)
    if (g_str_equal (table.rows[0][i], column))
      return table.rows[row + 1][i];
  g_error ("There is no column %s", column);
}
