/* What the monkey does next. */
#include "app/studies/controls.h"
#include "app/studies/start-bar.h"
#include "monkey.h"

#define MOST_WINDOWS 2
#define STUDY_PATIENCE (2 * G_TIME_SPAN_SECOND)

typedef void (*Move) (Monkey *self, GtkWidget *window);

void
monkey_keep_studies_small (Monkey *self)
{
  static const char *const sizes[] = { "-runs",    "-seeds",      "-pairs",
                                       "-futures", "-moments",    "-points",
                                       "-paths",   "-population", "-generations" };
  GSettings *settings = hv_application_get_settings (HV_APPLICATION (self->application));
  g_autoptr (GSettingsSchema) schema = NULL;

  g_object_get (settings, "settings-schema", &schema, NULL);

  g_auto (GStrv) keys = g_settings_schema_list_keys (schema);

  for (char **key = keys; *key != NULL; key++)
    for (gsize i = 0; i < G_N_ELEMENTS (sizes); i++)
      {
        g_autoptr (GVariant) value = g_settings_get_value (settings, *key);

        if (g_str_has_suffix (*key, sizes[i]) && g_variant_is_of_type (value, G_VARIANT_TYPE_INT32))
          g_settings_set_int (settings, *key, 2 + monkey_below (self, 2));
      }
  g_settings_set (settings, "window-size", "(ii)", 1100, 640);
  g_settings_set_value (settings, "rank-variants",
                        g_variant_new_parsed ("[('Few: defender.tanks=1', '')]"));
  g_settings_set_strv (settings, "sweep-axes", (const char *[]){ "defender.tanks=1,3", NULL });
}

static HvWorkbench *
bench_of (GtkWidget *window)
{
  return hv_window_get_workbench (HV_WINDOW (window));
}

static GtkWidget *
content_of (GtkWidget *window, const char *id)
{
  return hv_layout_get_content (hv_window_get_layout (HV_WINDOW (window)), id);
}

static void
show_panel (Monkey *self, GtkWidget *window, const char *id)
{
  self->panel = id;
  monkey_activate (self, window, "win.show-panel", g_variant_new_string (id));
}

static const char *
choose_panel (Monkey *self, GtkWidget *window, gboolean is_tool)
{
  g_autoptr (GArray) options = monkey_options_new ();

  for (const HvPanelInfo *panel = hv_panels; panel->id != NULL; panel++)
    if (!is_tool || panel->group == HV_PANELS_TOOLS)
      monkey_offer (options, window, panel->id, panel->id);
  return monkey_choose (self, is_tool ? "tool" : "panel", options)->detail;
}

static void
turn_to_panel (Monkey *self, GtkWidget *window)
{
  show_panel (self, window,
              hv_studies_get (bench_of (window)->studies, 0) != NULL && monkey_chance (self, 25)
                  ? "results"
                  : choose_panel (self, window, FALSE));
}

static void
close_or_move_panel (Monkey *self, GtkWidget *window)
{
  static const char *const areas[] = { "start", "end", "top", "bottom", "center", "center" };

  if (monkey_chance (self, 50))
    monkey_activate (self, window, "win.close-panel", g_variant_new_string (self->panel));
  else
    monkey_activate (self, window, "win.move-panel",
                     g_variant_new ("(ss)", self->panel, MONKEY_PICK (self, areas)));
}

static void
use_widgets (Monkey *self, GtkWidget *root)
{
  static const Move moves[] = { monkey_use_control,       monkey_use_control,
                                monkey_use_control,       monkey_use_control,
                                monkey_use_widget_action, monkey_use_widget_action,
                                monkey_use_pointer,       monkey_use_pointer,
                                monkey_use_keyboard };

  MONKEY_PICK (self, moves) (self, root);
}

static void
use_panel (Monkey *self, GtkWidget *window)
{
  GtkWidget *content = content_of (window, self->panel);

  use_widgets (self, gtk_widget_get_mapped (content) ? content : window);
}

static GtkWidget *
find_suggested_button (GtkWidget *root)
{
  g_autoptr (GPtrArray) widgets = monkey_list_widgets (root);

  for (guint i = widgets->len; i-- > 0;)
    if (GTK_IS_BUTTON (widgets->pdata[i])
        && gtk_widget_has_css_class (widgets->pdata[i], "suggested-action"))
      return widgets->pdata[i];
  return NULL;
}

static void
start_study (Monkey *self, GtkWidget *window)
{
  const char *id = choose_panel (self, window, TRUE);

  if (g_str_equal (id, "compare") && !hv_scenario_b_exists (bench_of (window)->b))
    monkey_activate (self, window, "win.open-shipped-b", g_variant_new_string ("wet-crossing"));
  if (g_str_equal (id, "odds"))
    monkey_open_files (self, "dice", 1);
  show_panel (self, window, id);

  GtkWidget *bar = hv_test_find_type (content_of (window, id), HV_TYPE_START_BAR);
  GtkWidget *button = bar != NULL ? find_suggested_button (bar) : NULL;

  if (button != NULL)
    monkey_press (self, button);
  if (button != NULL && monkey_chance (self, 60))
    self->panel = "results";
}

/* Pauses, resumes, stops or extends one. */
static void
steer_study (Monkey *self, GtkWidget *window)
{
  HvStudies *studies = bench_of (window)->studies;

  if (hv_studies_get_active (studies) != NULL)
    {
      monkey_say (self, "turn to the active study");
      if (hv_studies_get (studies,
                          hv_studies_position_of (studies, hv_studies_get_active (studies))))
        hv_studies_set_current (studies, hv_studies_get_active (studies));
    }
  show_panel (self, window, "results");

  GtkWidget *controls = hv_test_find_type (content_of (window, "results"), HV_TYPE_STUDY_CONTROLS);

  if (controls != NULL)
    monkey_use_control (self, controls);
}

/* Lets a small study finish. A long one is stopped, or it would keep the rest from ever running. */
static void
wait_a_while (Monkey *self, GtkWidget *window)
{
  g_autoptr (GtkWidget) kept = g_object_ref (window);
  HvStudies *studies = bench_of (kept)->studies;
  gint64 end = g_get_monotonic_time () + STUDY_PATIENCE;

  monkey_say (self, "wait");
  HV_WAIT_UNTIL (hv_studies_get_active (studies) == NULL || g_get_monotonic_time () > end);
  if (hv_studies_get_active (studies) != NULL)
    {
      monkey_say (self, "stop the active study");
      hv_studies_stop (studies, hv_studies_get_active (studies));
    }
  monkey_wait_until_settled (HV_WINDOW (kept));
}

static void
open_file (Monkey *self, G_GNUC_UNUSED GtkWidget *window)
{
  monkey_open_files (self, monkey_chance (self, 30) ? "study" : "json", 1);
}

static void
close_window (Monkey *self, GtkWidget *window)
{
  monkey_say (self, "close %s “%s”", G_OBJECT_TYPE_NAME (window),
              gtk_window_get_title (GTK_WINDOW (window)));
  gtk_window_close (GTK_WINDOW (window));
}

static void
open_or_close_window (Monkey *self, GtkWidget *window)
{
  if (g_list_length (gtk_application_get_windows (self->application)) < MOST_WINDOWS)
    monkey_open_files (self, "scenario", 2);
  else
    close_window (self, window);
}

static void
resize (Monkey *self, GtkWidget *window)
{
  static const int widths[] = { 400, 700, 1024, 1500 }, heights[] = { 600, 800 };
  int width = MONKEY_PICK (self, widths), height = MONKEY_PICK (self, heights);

  monkey_say (self, "resize to %d × %d", width, height);
  gtk_window_set_default_size (GTK_WINDOW (window), width, height);
}

static void
use_window (Monkey *self, GtkWidget *window)
{
  static const struct
  {
    Move move;
    int percent;
  } moves[] = {
    { use_panel, 48 },
    { monkey_use_window_action, 17 },
    { use_widgets, 8 },
    { turn_to_panel, 8 },
    { start_study, 6 },
    { steer_study, 3 },
    { close_or_move_panel, 3 },
    { wait_a_while, 3 },
    { open_file, 2 },
    { open_or_close_window, 1 },
    { resize, 1 },
  };
  int draw = monkey_below (self, 100);
  gsize i = 0;

  while (draw >= moves[i].percent)
    draw -= moves[i++].percent;
  moves[i].move (self, window);
}

/* What the desktop can do to a window while its dialog is up. */
static void
go_behind_dialog (Monkey *self, GtkWidget *window)
{
  static const Move moves[] = { monkey_use_window_action, monkey_use_window_action,
                                monkey_use_window_action, open_file, open_or_close_window };

  MONKEY_PICK (self, moves) (self, window);
}

static GtkWidget *
find_newest_dialog (void)
{
  GListModel *toplevels = gtk_window_get_toplevels ();

  for (guint i = g_list_model_get_n_items (toplevels); i-- > 0;)
    {
      g_autoptr (GtkWidget) toplevel = g_list_model_get_item (toplevels, i);

      if (!HV_IS_WINDOW (toplevel) && gtk_widget_get_mapped (toplevel))
        return toplevel;
    }
  return NULL;
}

/* Tooltips aside, a popover takes all input. The toolkit's own, of a text, is only closed. */
static gboolean
use_popover (Monkey *self, GtkWidget *window)
{
  g_autoptr (GPtrArray) widgets = monkey_list_widgets (window);

  for (guint i = widgets->len; i-- > 0;)
    if (GTK_IS_POPOVER (widgets->pdata[i]) && gtk_popover_get_autohide (widgets->pdata[i]))
      {
        GtkWidget *parent = gtk_widget_get_parent (widgets->pdata[i]);

        if (GTK_IS_TEXT (parent) || GTK_IS_TEXT_VIEW (parent) || monkey_chance (self, 20))
          {
            monkey_say (self, "close the popover of %s", G_OBJECT_TYPE_NAME (parent));
            gtk_popover_popdown (widgets->pdata[i]);
          }
        else
          monkey_use_control (self, widgets->pdata[i]);
        return TRUE;
      }
  return FALSE;
}

static void
use_dialog (Monkey *self, GtkWidget *dialog)
{
  GtkWidget *suggested = find_suggested_button (dialog);

  if (GTK_IS_FILE_CHOOSER (dialog))
    monkey_answer_chooser (self, GTK_FILE_CHOOSER (dialog), TRUE);
  else if (use_popover (self, dialog))
    return;
  else if (suggested != NULL && monkey_chance (self, 25))
    monkey_press (self, suggested);
  else if (ADW_IS_MESSAGE_DIALOG (dialog))
    monkey_use_control (self, dialog);
  else if (ADW_IS_ABOUT_WINDOW (dialog) || GTK_IS_SHORTCUTS_WINDOW (dialog)
           || GTK_IS_DIALOG (dialog) || monkey_chance (self, 15))
    close_window (self, dialog);
  else
    use_widgets (self, dialog);
}

/* The window in use, or now and then another. NULL if all have closed. */
static GtkWidget *
choose_window (Monkey *self)
{
  GtkWidget *chosen = NULL;

  for (GList *item = gtk_application_get_windows (self->application); item != NULL;
       item = item->next)
    if (HV_IS_WINDOW (item->data))
      {
        monkey_check (self, item->data);
        if (chosen == NULL || monkey_chance (self, 5))
          chosen = item->data;
      }
  return chosen;
}

void
monkey_move (Monkey *self)
{
  GtkWidget *window = choose_window (self), *dialog = find_newest_dialog ();

  if (window == NULL)
    {
      monkey_say (self, "start a window");
      g_application_activate (G_APPLICATION (self->application));
    }
  else if (dialog != NULL && monkey_chance (self, 10))
    go_behind_dialog (self, window);
  else if (dialog != NULL)
    use_dialog (self, dialog);
  else if (!use_popover (self, window))
    use_window (self, window);
}

void
monkey_leave (Monkey *self, gboolean is_first_step)
{
  GtkWidget *window = choose_window (self), *dialog = find_newest_dialog ();

  if (window == NULL)
    return;
  if (is_first_step && dialog == NULL)
    start_study (self, window);
  else if (dialog == NULL || is_first_step)
    monkey_activate (self, window, "app.quit", NULL);
  else if (GTK_IS_FILE_CHOOSER (dialog))
    monkey_answer_chooser (self, GTK_FILE_CHOOSER (dialog), FALSE);
  else if (ADW_IS_MESSAGE_DIALOG (dialog))
    monkey_use_control (self, dialog);
  else
    close_window (self, dialog);
}
