#include "app/window.h"

#include <glib/gi18n.h>

#include "app/dialogs.h"
#include "app/model/object.h"
#include "app/widgets/conditions.h"
#include "app/widgets/inner-buttons.h"
#include "app/widgets/transport.h"
#include "app/window-actions.h"
#include "formats/shipped.h"

#define SKIP_STEPS HV_SECONDS (10)
#define LEAST_STORED_SIZE 100

struct _HvWindow
{
  AdwApplicationWindow parent_instance;

  HvWorkbench *workbench;
  HvLayout *layout;
  HvCopier *copier;
  int sides_that_fit;
  guint adapting;

  AdwHeaderBar *header;
  AdwWindowTitle *title;
  GtkBox *content;
  PanelDock *dock;
  GMenu *recent_menu, *shipped_menu, *panels_menu, *study_menu;
};

G_DEFINE_FINAL_TYPE (HvWindow, hv_window, ADW_TYPE_APPLICATION_WINDOW)

static void
update_title (HvWindow *self)
{
  HvDocument *document = self->workbench->document;
  GFile *file = hv_document_get_file (document);
  const char *name = hv_shipped_translate (
      hv_scenario_get_name (hv_session_get_scenario (self->workbench->session)));
  g_autofree char *title = g_strconcat (hv_document_is_modified (document) ? "• " : "", name, NULL);
  g_autofree char *place = file != NULL ? hv_file_short_name (file) : NULL;
  const char *notes = hv_shipped_translate (
      hv_scenario_get_notes (hv_session_get_scenario (self->workbench->session)));

  gtk_window_set_title (GTK_WINDOW (self), title);
  adw_window_title_set_title (self->title, title);
  adw_window_title_set_subtitle (self->title, place != NULL ? place : "");
  gtk_widget_set_tooltip_text (GTK_WIDGET (self->title), *notes != '\0' ? notes : NULL);
}

static void
offer_inspector (HvWindow *self)
{
  HvSession *session = self->workbench->session;

  if (hv_session_get_selected (session) != HV_NONE || hv_session_get_place (session) != NULL)
    hv_layout_offer (self->layout, "inspector");
}

/* The least width and height of any monitor. */
static GdkRectangle
measure_screen (HvWindow *self)
{
  GListModel *monitors = gdk_display_get_monitors (gtk_widget_get_display (GTK_WIDGET (self)));
  GdkRectangle least = { .width = G_MAXINT16, .height = G_MAXINT16 };

  for (guint i = 0; i < g_list_model_get_n_items (monitors); i++)
    {
      g_autoptr (GdkMonitor) monitor = g_list_model_get_item (monitors, i);
      GdkRectangle screen;

      gdk_monitor_get_geometry (monitor, &screen);
      least.width = MIN (least.width, screen.width);
      least.height = MIN (least.height, screen.height);
    }
  return least;
}

static GdkRectangle
starting_size (HvWindow *self)
{
  GSettings *settings = self->workbench->settings;
  g_autoptr (GVariant) usual = g_settings_get_default_value (settings, "window-size");
  GdkRectangle size = { 0 }, screen = measure_screen (self);

  g_settings_get (settings, "window-size", "(ii)", &size.width, &size.height);
  if (MIN (size.width, size.height) < LEAST_STORED_SIZE)
    g_variant_get (usual, "(ii)", &size.width, &size.height);
  return (GdkRectangle){ 0, 0, MIN (size.width, screen.width), MIN (size.height, screen.height) };
}

/* A stored layout can ask for more than any monitor has, which would put controls out of reach. */
static gboolean
fits_a_monitor (GtkWidget *window)
{
  GListModel *monitors = gdk_display_get_monitors (gtk_widget_get_display (window));
  GtkWidget *content = GTK_WIDGET (HV_WINDOW (window)->content);
  gboolean fits = g_list_model_get_n_items (monitors) == 0;
  int width, height;

  gtk_widget_measure (content, GTK_ORIENTATION_HORIZONTAL, -1, &width, NULL, NULL, NULL);
  gtk_widget_measure (content, GTK_ORIENTATION_VERTICAL, -1, &height, NULL, NULL, NULL);
  for (guint i = 0; i < g_list_model_get_n_items (monitors); i++)
    {
      g_autoptr (GdkMonitor) monitor = g_list_model_get_item (monitors, i);
      GdkRectangle screen;

      gdk_monitor_get_geometry (monitor, &screen);
      fits |= width <= screen.width && height <= screen.height;
    }
  return fits;
}

static gboolean
hv_window_close_request (GtkWindow *window)
{
  HvWindow *self = HV_WINDOW (window);
  GSettings *settings = self->workbench->settings;
  int width, height;

  if (!hv_window_confirm_close (self))
    return GDK_EVENT_STOP;

  gtk_window_get_default_size (window, &width, &height);
  g_settings_set (settings, "window-size", "(ii)", width, height);
  g_settings_set_boolean (settings, "window-maximized", gtk_window_is_maximized (window));
  hv_layout_store (self->layout, settings);
  hv_document_store (self->workbench->document, settings);
  hv_scenario_b_store (self->workbench->b, settings);
  hv_odds_calculator_store (self->workbench->odds, settings);
  hv_copier_close (self->copier);
  hv_odds_calculator_stop (self->workbench->odds);
  hv_studies_stop_all (self->workbench->studies);

  return GTK_WINDOW_CLASS (hv_window_parent_class)->close_request (window);
}

/* Space presses the focused control, and otherwise plays or pauses. */
static void
hv_window_activate_focus (GtkWindow *window)
{
  GtkWidget *focus = gtk_window_get_focus (window);

  if (focus != NULL && gtk_widget_class_get_activate_signal (GTK_WIDGET_GET_CLASS (focus)) != 0)
    GTK_WINDOW_CLASS (hv_window_parent_class)->activate_focus (window);
  else
    g_action_group_activate_action (G_ACTION_GROUP (window), "play", NULL);
}

static gboolean
adapt (gpointer window)
{
  HV_WINDOW (window)->adapting = 0;
  hv_window_adapt_to_width (window, gtk_widget_get_width (window));
  return G_SOURCE_REMOVE;
}

static void
hv_window_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  HvWindow *self = HV_WINDOW (widget);

  GTK_WIDGET_CLASS (hv_window_parent_class)->size_allocate (widget, width, height, baseline);
  if (self->sides_that_fit != hv_sides_that_fit (width) && self->adapting == 0)
    self->adapting = g_idle_add_full (G_PRIORITY_HIGH_IDLE, adapt, self, NULL);
  self->sides_that_fit = hv_sides_that_fit (width);
}

HvWindow *
hv_window_new (HvApplication *application)
{
  HvWindow *self = g_object_new (HV_TYPE_WINDOW, "application", application, NULL);
  GSettings *settings = hv_application_get_settings (application);

  self->workbench = hv_workbench_new (settings);
  self->copier = hv_copier_new (self->workbench);
  hv_window_add_playback_actions (self);
  hv_window_add_compare_actions (self);
  hv_window_add_map_actions (self);
  hv_window_add_odds_actions (self);
  hv_window_add_file_actions (self, self->shipped_menu);
  hv_window_add_recent_actions (self, self->recent_menu);
  hv_window_add_panel_actions (self, self->panels_menu, self->study_menu);
  hv_window_add_study_actions (self);
  hv_window_add_focus_actions (self);
  hv_window_add_recovery_actions (self);
  hv_window_guard_studies (self);
  hv_window_attend_studies (self);

  GdkRectangle size = starting_size (self);

  gtk_window_set_default_size (GTK_WINDOW (self), size.width, size.height);
  if (g_settings_get_boolean (settings, "window-maximized"))
    gtk_window_maximize (GTK_WINDOW (self));

  GtkWidget *playback_bar = hv_transport_new (self->workbench->session, self->workbench->viewpoint);

  hv_transport_show_chances (playback_bar, self->workbench->studies);
  gtk_box_append (self->content, hv_window_share_playback_bar (self, playback_bar));
  self->layout = hv_layout_new (self->dock, playback_bar, self->workbench);
  hv_layout_restore (self->layout, settings, size.width, size.height);
  adw_header_bar_pack_end (self->header, hv_conditions_new (self->workbench->session));

  self->sides_that_fit = hv_sides_that_fit (size.width);
  hv_window_adapt_to_width (self, size.width);
  if (!fits_a_monitor (GTK_WIDGET (self)))
    hv_layout_reset (self->layout, size.width, size.height);
  hv_watch (self->workbench->session, "notify::selected", offer_inspector, self);
  hv_watch (self->workbench->session, "place-changed", offer_inspector, self);
  hv_watch (self->workbench->document, "changed", update_title, self);
  update_title (self);
  hv_name_inner_buttons (GTK_WIDGET (self));
  hv_layout_focus (self->layout, "battlefield");
  return self;
}

HvWorkbench *
hv_window_get_workbench (HvWindow *self)
{
  return self->workbench;
}

HvLayout *
hv_window_get_layout (HvWindow *self)
{
  return self->layout;
}

HvCopier *
hv_window_get_copier (HvWindow *self)
{
  return self->copier;
}

static void
hv_window_dispose (GObject *object)
{
  HvWindow *self = HV_WINDOW (object);

  g_clear_handle_id (&self->adapting, g_source_remove);
  if (self->copier != NULL)
    hv_copier_stop (self->copier);
  g_clear_object (&self->copier);
  G_OBJECT_CLASS (hv_window_parent_class)->dispose (object);
  g_clear_pointer (&self->layout, hv_layout_free);
  g_clear_pointer (&self->workbench, hv_workbench_free);
}

static void
add_key_bindings (GtkWidgetClass *widget_class)
{
  static const struct
  {
    guint key;
    const char *action, *format;
    int amount;
  } bindings[] = {
    { GDK_KEY_comma, "win.step", "i", -1 },
    { GDK_KEY_period, "win.step", "i", 1 },
    { GDK_KEY_j, "win.skip", "i", -SKIP_STEPS },
    { GDK_KEY_k, "win.play", NULL, 0 },
    { GDK_KEY_l, "win.skip", "i", SKIP_STEPS },
    { GDK_KEY_Home, "win.seek", "i", 0 },
    { GDK_KEY_End, "win.jump-to-end", NULL, 0 },
    { GDK_KEY_1, "win.speed", "i", 1 },
    { GDK_KEY_2, "win.speed", "i", 2 },
    { GDK_KEY_3, "win.speed", "i", 4 },
    { GDK_KEY_4, "win.speed", "i", HV_MAX_SPEED },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (bindings); i++)
    gtk_widget_class_add_binding_action (widget_class, bindings[i].key, 0, bindings[i].action,
                                         bindings[i].format, bindings[i].amount);
}

static void
hv_window_class_init (HvWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = hv_window_dispose;
  GTK_WINDOW_CLASS (klass)->close_request = hv_window_close_request;
  GTK_WINDOW_CLASS (klass)->activate_focus = hv_window_activate_focus;
  widget_class->size_allocate = hv_window_size_allocate;
  add_key_bindings (widget_class);

  gtk_widget_class_set_template_from_resource (widget_class, HV_RESOURCE_PATH "/window.ui");
  gtk_widget_class_bind_template_child (widget_class, HvWindow, header);
  gtk_widget_class_bind_template_child (widget_class, HvWindow, title);
  gtk_widget_class_bind_template_child (widget_class, HvWindow, content);
  gtk_widget_class_bind_template_child (widget_class, HvWindow, dock);
  gtk_widget_class_bind_template_child (widget_class, HvWindow, recent_menu);
  gtk_widget_class_bind_template_child (widget_class, HvWindow, shipped_menu);
  gtk_widget_class_bind_template_child (widget_class, HvWindow, panels_menu);
  gtk_widget_class_bind_template_child (widget_class, HvWindow, study_menu);
  gtk_widget_class_bind_template_child_full (widget_class, "toasts", FALSE, 0);
}

static void
hv_window_init (HvWindow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
