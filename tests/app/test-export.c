/* The Export dialog. */
#include "app/battlefield/view.h"
#include "app/export/dialog.h"
#include "app/export/preview.h"
#include "harness.h"
#include "helpers/helpers.h"
#include "helpers/studies.h"
#include "helpers/tools.h"

static HvStudyItem *
add_batch (HvTestWindow *test, const char *title)
{
  g_autoptr (HvScenario) scenario = new_brief_scenario ();
  g_autoptr (HvStudy) batch = run_batch (scenario, 4);
  g_autoptr (HvStudy) titled = hv_study_with_text (batch, (HvStudyText){ title, "Why?", "" });

  return hv_studies_add (test->bench->studies, titled, NULL);
}

static GtkWindow *
open_dialog (HvTestWindow *test)
{
  hv_test_input (test, "key ctrl+e");

  GtkWindow *dialog = hv_test_wait_for_dialog (HV_TYPE_EXPORT_DIALOG);
  GtkWidget *preview = hv_test_find_type (dialog, HV_TYPE_REPORT_PREVIEW);

  HV_WAIT_UNTIL (hv_report_preview_is_settled (HV_REPORT_PREVIEW (preview)));
  HV_WAIT_UNTIL (hv_test_find_type (preview, GTK_TYPE_PICTURE) != NULL);
  return dialog;
}

static GtkEditable *
find_title (GtkWindow *dialog)
{
  return GTK_EDITABLE (hv_test_find_type (dialog, ADW_TYPE_ENTRY_ROW));
}

static const char *export(HvTestWindow *test, GtkWindow *dialog, const char *name)
{
  char *path = hv_test_path (test, name);

  g_test_queue_free (path);
  hv_test_activate (dialog, "export.save");
  hv_test_choose_file (test, name);
  HV_WAIT_UNTIL (hv_test_shows (test->window, "Exported"));
  return path;
}

static const char *
title_of (HvStudyItem *item)
{
  return hv_study_get_text (hv_study_item_get_study (item)).title;
}

static void
test_study (HvTestWindow *test)
{
  HvStudyItem *item = add_batch (test, "First");
  GtkWindow *dialog = open_dialog (test);

  g_assert_cmpstr (gtk_editable_get_text (find_title (dialog)), ==, "First");
  gtk_editable_set_text (find_title (dialog), "<Tanks> & mud");
  assert_contains (read_pdf (export(test, dialog, "mine.pdf"), 1), "<Tanks> & mud Question Why?");
  g_assert_cmpstr (title_of (item), ==, "<Tanks> & mud");
}

static void
test_several (HvTestWindow *test)
{
  HvStudyItem *first = add_batch (test, "<First>"), *second = add_batch (test, "Second");
  GtkWindow *dialog = open_dialog (test);

  gtk_check_button_set_active (GTK_CHECK_BUTTON (hv_test_find (dialog, "<First>")), TRUE);
  gtk_editable_set_text (find_title (dialog), "Both");

  const char *page = read_pdf (export(test, dialog, "both.pdf"), 1);

  assert_contains (page, "Both 1. <First>");
  assert_contains (page, "2. Second");
  g_assert_cmpstr (title_of (first), ==, "<First>");
  g_assert_cmpstr (title_of (second), ==, "Second");
}

static void
test_battle (HvTestWindow *test)
{
  HvBattleView *view = HV_BATTLE_VIEW (hv_test_find_type (test->window, HV_TYPE_BATTLE_VIEW));

  HV_WAIT_UNTIL (hv_battle_view_is_at_rest (view));

  GtkWindow *dialog = open_dialog (test);

  hv_test_activate (dialog, "export.add-view");

  const char *path = export(test, dialog, "battle.pdf");

  assert_contains (read_pdf (path, 1), "Single battle");
  assert_contains (read_pdf (path, 0), ", at 0:00");
  assert_contains (run_tool ("pdfimages -list '%s'", path), " image ");
}

static void
test_enter (HvTestWindow *test)
{
  add_batch (test, "First");
  g_signal_emit_by_name (gtk_editable_get_delegate (find_title (open_dialog (test))), "activate");
  hv_test_choose_file (test, "entered.pdf");
  HV_WAIT_UNTIL (hv_test_shows (test->window, "Exported"));
}

int
main (int argc, char **argv)
{
  hv_test_init (&argc, &argv);
  hv_test_add ("/app/export/a-study-keeps-the-words-of-its-report", test_study);
  hv_test_add ("/app/export/words-for-several-studies-change-none", test_several);
  hv_test_add ("/app/export/with-no-study-it-offers-the-battle-and-its-view", test_battle);
  hv_test_add ("/app/export/enter-in-the-title-exports", test_enter);
  return g_test_run ();
}
