/* What people type into the window's fields: it is read as written or refused, and stays text. */
#include "app/export/dialog.h"
#include "app/model/bookmarks.h"
#include "app/panels/panels.h"
#include "app/widgets/number-field.h"
#include "harness.h"
#include "helpers/helpers.h"
#include "helpers/studies.h"

#define ODD_TEXT "R&D <draft> 100%s \"it's\" $HOME _x 橋"

/* A panel with more makes them all alike. */
#define MOST_FIELDS 8

static void
list_fields (GtkWidget *widget, GPtrArray *fields)
{
  if (!gtk_widget_get_mapped (widget) || !gtk_widget_is_sensitive (widget))
    return;
  if (GTK_IS_SPIN_BUTTON (widget) && fields->len < MOST_FIELDS)
    g_ptr_array_add (fields, widget);
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    list_fields (child, fields);
}

static void
unfold (GtkWidget *widget)
{
  if (GTK_IS_EXPANDER (widget))
    gtk_expander_set_expanded (GTK_EXPANDER (widget), TRUE);
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    unfold (child);
}

static void
try_field (HvTestWindow *test, GtkEditable *spin)
{
  HvNumberField *field = HV_NUMBER_FIELD (gtk_widget_get_parent (GTK_WIDGET (spin)));
  const int32_t value = hv_number_field_get_value (field);
  g_autofree char *plain = g_strdup (gtk_editable_get_text (spin));
  g_autofree char *loose = g_strdup_printf (" \"%s%s\" ", plain, strchr (plain, '.') ? "" : ".0");

  gtk_editable_set_text (spin, "8 <or> so");
  gtk_spin_button_update (GTK_SPIN_BUTTON (spin));
  HV_WAIT_UNTIL (hv_test_shows (test->window, "“8 <or> so”; it must be"));
  g_assert_cmpstr (gtk_editable_get_text (spin), ==, "8 <or> so");

  gtk_editable_set_text (spin, g_strdelimit (loose, ".", ','));
  g_assert_null (hv_number_field_get_fault (field));
  g_assert_cmpint (hv_number_field_get_value (field), ==, value);
  HV_WAIT_UNTIL (!hv_test_shows (test->window, "8 <or> so"));
}

static void
test_numbers (HvTestWindow *test)
{
  static const char *const panels[] = { "parameters", "batch",          "rank",     "sweep",
                                        "balance",    "sensitivity",    "optimise", "map-editor",
                                        "odds",       "turning-points", NULL };

  for (const char *const *id = panels; *id != NULL; id++)
    {
      HvLayout *layout = hv_window_get_layout (test->window);
      g_autoptr (GPtrArray) fields = g_ptr_array_new ();

      g_test_message ("%s", *id);
      hv_layout_show (layout, *id);
      hv_test_settle (test);
      unfold (hv_layout_get_content (layout, *id));
      HV_WAIT_UNTIL (hv_test_find_type (hv_layout_get_content (layout, *id), GTK_TYPE_SPIN_BUTTON));
      list_fields (hv_layout_get_content (layout, *id), fields);
      g_assert_cmpuint (fields->len, >, 0);
      for (guint i = 0; i < fields->len; i++)
        try_field (test, fields->pdata[i]);
    }
}

static const HvMapSpec *
map_of (HvTestWindow *test)
{
  return hv_shared_map_get_spec (hv_scenario_get_map (hv_session_get_scenario (test->session)));
}

static void
test_map (HvTestWindow *test)
{
  const char *longest = "橋橋橋橋橋橋橋橋橋橋橋橋橋橋橋橋橋橋橋橋橋";
  g_autofree char *too_long = g_strconcat ("川川", longest, NULL);

  hv_test_input (test, "key ctrl+m");
  HV_WAIT_UNTIL (hv_test_shows (test->window, "Ready to play"));

  GtkWidget *page = hv_layout_get_content (hv_window_get_layout (test->window), "map-editor");
  GtkEditable *name = GTK_EDITABLE (hv_test_find_type (page, GTK_TYPE_ENTRY));

  gtk_editable_set_text (name, longest);
  g_assert_cmpstr (map_of (test)->name, ==, longest);
  gtk_editable_set_text (name, too_long);
  g_assert_true (hv_test_shows (page, "shorten it by 2 characters"));
  g_assert_cmpstr (map_of (test)->name, ==, longest);
  gtk_editable_set_text (name, " ");
  g_assert_true (hv_test_shows (page, "The name is empty"));

  /* The first post, sent to the very edge. */
  hv_test_input (test, "key n Return type %d", map_of (test)->width);
  g_assert_true (hv_test_shows (page, "This cannot go to"));
  hv_test_input (test, "key BackSpace");
  g_assert_false (hv_test_shows (page, "This cannot go to"));
}

static void
test_caption (HvTestWindow *test)
{
  g_autofree char *caption = g_strnfill (HV_CAPTION_LENGTH + 1, 'x');

  hv_test_input (test, "key ctrl+d");
  gtk_editable_set_text (GTK_EDITABLE (gtk_root_get_focus (GTK_ROOT (test->window))), caption);
  hv_test_input (test, "key Return");
  g_assert_true (hv_test_shows (test->window, "shorten it by 1 character."));
  g_assert_null (hv_bookmarks_get (test->session, 0));
  hv_test_input (test, "key End BackSpace Return");
  g_assert_cmpstr (hv_bookmarks_get (test->session, 0)->caption, ==, caption + 1);
}

static void
test_filter (HvTestWindow *test)
{
  g_autoptr (HvScenario) brief = new_brief_scenario ();
  g_autoptr (HvStudy) batch = run_batch (brief, 2);
  HvStudyItem *item = hv_studies_add (test->bench->studies, batch, NULL);

  hv_layout_show (hv_window_get_layout (test->window), "results");
  HV_WAIT_UNTIL (hv_reading_is_settled (test->bench->reading));

  guint place = 0;

  while (!hv_reading_list_chapters (test->bench->reading)[place].uses_filter)
    place++;
  hv_reading_turn_to (test->bench->reading, place);
  HV_WAIT_UNTIL (hv_reading_is_settled (test->bench->reading));
  hv_test_settle (test);
  hv_test_click (test, "Filter");
  hv_test_input (test, "type seed");
  hv_test_input (test, "key Return type ' \"1337.0\"'");
  hv_test_input (test, "key Return");

  HvFilter filter = hv_reading_get_view (test->bench->reading, item).filter;

  g_assert_cmpuint (filter.count, ==, 1);
  g_assert_cmpint (filter.conditions[0].raw, ==, 1337);
}

/* Text that was taken for markup would also draw a warning, which ends the test. */
static void
test_names (HvTestWindow *test)
{
  g_autoptr (HvScenario) brief = new_brief_scenario ();
  g_autoptr (HvScenario) scenario = hv_scenario_with_text (brief, ODD_TEXT, ODD_TEXT);
  g_autoptr (HvStudy) batch = run_batch (scenario, 2);
  HvLayout *layout = hv_window_get_layout (test->window);

  hv_session_set_scenario (test->session, scenario);
  hv_studies_add (test->bench->studies, batch, NULL);
  for (const HvPanelInfo *panel = hv_panels; panel->id != NULL; panel++)
    if (panel->group == HV_PANELS_FINDINGS && !panel->starts_closed)
      {
        hv_layout_show (layout, panel->id);
        HV_WAIT_UNTIL (hv_test_shows (hv_layout_get_content (layout, panel->id), ODD_TEXT));
      }
  hv_test_input (test, "key ctrl+e");

  GtkWindow *dialog = hv_test_wait_for_dialog (HV_TYPE_EXPORT_DIALOG);

  HV_WAIT_UNTIL (hv_test_shows (dialog, ODD_TEXT));
  hv_test_activate (dialog, "export.save");
  hv_test_choose_file (test, "<a> & b_c 5%s.pdf");
  HV_WAIT_UNTIL (hv_test_shows (test->window, "<a> & b_c 5%s.pdf"));
}

int
main (int argc, char **argv)
{
  hv_test_init (&argc, &argv);
  hv_test_add ("/app/typing/a-number-is-read-as-written-or-refused", test_numbers);
  hv_test_add ("/app/typing/the-map-editor-says-what-it-cannot-keep", test_map);
  hv_test_add ("/app/typing/a-long-caption-is-refused-and-not-cut", test_caption);
  hv_test_add ("/app/typing/a-filter-takes-a-value-in-quotes", test_filter);
  hv_test_add ("/app/typing/names-are-shown-as-they-are", test_names);
  return g_test_run ();
}
