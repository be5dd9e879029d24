#include "formats/csv.h"
#include "formats/json-writer.h"
#include "helpers/helpers.h"

#include <glib/gstdio.h>
#include <math.h>
#include <signal.h>
#include <sys/resource.h>
#include <unistd.h>

#define NOBODY 65534

static HvOutput *
open_output (const char *path, GError **error)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);

  return hv_output_open (file, error);
}

static void
assert_holds (const char *path, const char *expected)
{
  g_autofree char *text = read_file (path);

  g_assert_cmpstr (text, ==, expected);
}

static void
test_appears_whole (void)
{
  enter_scratch ();
  write_file ("old", "before");

  g_autoptr (HvOutput) replacement = open_output ("old", NULL);
  g_autoptr (HvOutput) fresh = open_output ("new", NULL);

  hv_output_write (replacement, "after");
  hv_output_write (fresh, "first");
  g_assert_true (hv_output_flush (replacement, NULL));
  g_assert_true (hv_output_flush (fresh, NULL));
  assert_holds ("old", "before");
  g_assert_false (g_file_test ("new", G_FILE_TEST_EXISTS));

  g_assert_true (hv_output_commit (replacement, NULL));
  g_assert_true (hv_output_commit (fresh, NULL));
  assert_holds ("old", "after");
  assert_holds ("new", "first");
  g_assert_cmpint (count_files (), ==, 2);
}

/* A limit on the size of files stands in for a full disk. */
static void
test_failure_keeps_old (void)
{
  g_autoptr (GError) error = NULL;
  struct rlimit usual;

  enter_scratch ();
  write_file ("old", "before");

  HvOutput *output = open_output ("old", NULL);

  getrlimit (RLIMIT_FSIZE, &usual);
  signal (SIGXFSZ, SIG_IGN);
  setrlimit (RLIMIT_FSIZE, &(struct rlimit){ 4, usual.rlim_max });
  hv_output_write (output, "more than there is room for");
  hv_output_commit (output, &error);
  hv_output_free (output);
  setrlimit (RLIMIT_FSIZE, &usual);

  g_assert_nonnull (error);
  assert_contains (error->message, "old cannot be written");
  assert_holds ("old", "before");
  g_assert_cmpint (count_files (), ==, 1);
}

static void
test_full_at_first (void)
{
  g_autoptr (GError) error = NULL;
  struct rlimit usual;

  enter_scratch ();
  getrlimit (RLIMIT_FSIZE, &usual);
  signal (SIGXFSZ, SIG_IGN);
  setrlimit (RLIMIT_FSIZE, &(struct rlimit){ 0, usual.rlim_max });

  g_autoptr (HvOutput) output = open_output ("new", &error);

  setrlimit (RLIMIT_FSIZE, &usual);
  g_assert_null (output);
  assert_contains (error->message, "new cannot be written");
  g_assert_cmpint (count_files (), ==, 0);
}

static void
test_vanished (void)
{
  g_autoptr (GError) error = NULL;

  enter_scratch ();
  g_mkdir ("folder", 0700);

  g_autoptr (HvOutput) output = open_output ("folder/file", NULL);

  hv_output_write (output, "text");
  g_assert_no_errno (g_rename ("folder", "moved"));
  g_assert_false (hv_output_commit (output, &error));
  assert_contains (error->message, "folder/file cannot be written");
}

static void
test_unwritable (void)
{
  static const char *const paths[] = { "nowhere/file", "folder", "file/file" };

  enter_scratch ();
  g_mkdir ("folder", 0700);
  write_file ("file", "");
  for (gsize i = 0; i < G_N_ELEMENTS (paths); i++)
    {
      g_autoptr (GError) error = NULL;

      g_assert_null (open_output (paths[i], &error));
      assert_contains (error->message, paths[i]);
    }
}

static void
test_links_and_modes (void)
{
  GStatBuf status;

  enter_scratch ();
  write_file ("private", "before");
  g_assert_no_errno (g_chmod ("private", 0600));
  g_assert_no_errno (symlink ("private", "link"));

  g_autoptr (HvOutput) output = open_output ("link", NULL);

  hv_output_write (output, "after");
  g_assert_true (hv_output_commit (output, NULL));
  g_assert_true (g_file_test ("link", G_FILE_TEST_IS_SYMLINK));
  assert_holds ("private", "after");
  g_assert_no_errno (g_stat ("private", &status));
  g_assert_cmpint (status.st_mode & 0777, ==, 0600);
}

/* Root may write anywhere, so it acts as a plain user meanwhile. */
static void
act_as_user (gboolean is_user)
{
  if (getuid () == 0)
    g_assert_no_errno (seteuid (is_user ? NOBODY : 0));
}

/* The disk fills once the temporary is whole. */
static GError *
fail_to_commit (const char *path, const char *text)
{
  g_autoptr (HvOutput) output = open_output (path, NULL);
  GError *error = NULL;
  struct rlimit usual;

  hv_output_write (output, text);
  g_assert_true (hv_output_flush (output, NULL));
  getrlimit (RLIMIT_FSIZE, &usual);
  signal (SIGXFSZ, SIG_IGN);
  setrlimit (RLIMIT_FSIZE, &(struct rlimit){ 2, usual.rlim_max });
  hv_output_commit (output, &error);
  setrlimit (RLIMIT_FSIZE, &usual);
  g_assert_nonnull (error);
  return error;
}

static void
test_closed_folder (void)
{
  static const char *const texts[] = { "longer than it was", "short" };

  enter_scratch ();
  write_file ("only", "before");
  g_assert_no_errno (g_chmod ("only", 0666));
  g_assert_no_errno (g_chmod (".", 0555));
  act_as_user (TRUE);
  g_assert_null (open_output ("new", NULL));

  for (gsize i = 0; i < G_N_ELEMENTS (texts); i++)
    {
      g_autoptr (HvOutput) output = open_output ("only", NULL);

      g_assert_nonnull (output);
      hv_output_write (output, texts[i]);
      g_assert_true (hv_output_flush (output, NULL));
      assert_holds ("only", i > 0 ? texts[i - 1] : "before");
      g_assert_true (hv_output_commit (output, NULL));
      assert_holds ("only", texts[i]);
    }

  g_autoptr (GError) no_room = fail_to_commit ("only", "more than there is room for");

  assert_holds ("only", "short");

  /* This needs no more room, so it fails only in the midst of the copy. */
  g_autoptr (GError) midway = fail_to_commit ("only", "whole");
  const char *kept = strstr (midway->message, g_get_tmp_dir ());

  assert_contains (midway->message, "only partly written");
  assert_holds (kept, "whole");
  g_assert_no_errno (g_remove (kept));
  act_as_user (FALSE);
  g_assert_no_errno (g_chmod (".", 0700));
}

static void
test_csv (void)
{
  enter_scratch ();

  g_autoptr (HvOutput) output = open_output ("table.csv", NULL);
  g_autoptr (HvCsv) csv = hv_csv_new (output);

  hv_csv_put_text (csv, NULL);
  hv_csv_put_text (csv, "a, \"b\"\nc");
  hv_csv_put_text (csv, "=1+1");
  hv_csv_put_decimal (csv, -1500, 3);
  hv_csv_end_row (csv);
  g_assert_true (hv_output_commit (output, NULL));
  assert_holds ("table.csv", ",\"a, \"\"b\"\"\nc\",'=1+1,-1.5\r\n");
}

static void
test_csv_formulas (void)
{
  static const char *const names[] = { "+2 tanks", "-5",   "@dawn", " =x",
                                       "'=x",      "a;=x", "'tis",  "橋-1" };

  enter_scratch ();

  g_autoptr (HvOutput) output = open_output ("table.csv", NULL);
  g_autoptr (HvCsv) csv = hv_csv_new (output);

  for (gsize i = 0; i < G_N_ELEMENTS (names); i++)
    hv_csv_put_text (csv, names[i]);
  hv_csv_put_number (csv, -5);
  hv_csv_end_row (csv);
  g_assert_true (hv_output_commit (output, NULL));
  assert_holds ("table.csv", "'+2 tanks,'-5,'@dawn,' =x,''=x,\"a;=x\",'tis,橋-1,-5\r\n");
}

static void
test_json (void)
{
  HvJsonWriter *writer = hv_json_writer_new ();

  hv_json_begin_object (writer, NULL, HV_JSON_TALL);
  hv_json_put_string (writer, "text", "\x1f\"");
  hv_json_begin_list (writer, "numbers", HV_JSON_FLAT);
  hv_json_put_decimal (writer, NULL, 115, 2);
  hv_json_put_double (writer, NULL, 0.1);
  hv_json_put_double (writer, NULL, 1.0 / 3);
  hv_json_put_double (writer, NULL, INFINITY);
  hv_json_end (writer);
  hv_json_end (writer);

  g_autofree char *json = hv_json_writer_finish (writer);

  g_assert_cmpstr (json, ==,
                   "{\n"
                   "  \"text\": \"\\u001f\\\"\",\n"
                   "  \"numbers\": [1.15, 0.1, 0.3333333333333333, null]\n"
                   "}\n");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/formats/output/a-file-appears-only-when-whole", test_appears_whole);
  g_test_add_func ("/formats/output/a-failed-write-leaves-the-old-file", test_failure_keeps_old);
  g_test_add_func ("/formats/output/an-unwritable-path-is-found-on-opening", test_unwritable);
  g_test_add_func ("/formats/output/a-full-disk-is-found-on-opening", test_full_at_first);
  g_test_add_func ("/formats/output/a-vanished-folder-is-an-error", test_vanished);
  g_test_add_func ("/formats/output/links-and-permissions-are-kept", test_links_and_modes);
  g_test_add_func ("/formats/output/a-file-is-saved-where-no-other-can-be-made",
                   test_closed_folder);
  g_test_add_func ("/formats/csv/text-stays-text", test_csv);
  g_test_add_func ("/formats/csv/no-name-starts-a-formula", test_csv_formulas);
  g_test_add_func ("/formats/json/is-valid-and-exact", test_json);
  return g_test_run ();
}
