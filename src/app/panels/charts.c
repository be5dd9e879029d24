/* The live charts. A click on one goes to that moment. */
#include <glib/gi18n.h>

#include "app/model/object.h"
#include "app/panels/page.h"
#include "app/results/parts.h"
#include "app/results/table-window.h"
#include "app/twin/stand-in.h"
#include "app/widgets/chart-view.h"
#include "chart/battle-chart.h"

/* A strip narrower than this shows one chart at a time. */
#define WIDTH_FOR_ALL 560

/* Enough to bring the last column, the events, into sight. */
#define TABLE_WIDTH 1280

#define HV_TYPE_CHARTS_PANEL (hv_charts_panel_get_type ())
G_DECLARE_FINAL_TYPE (HvChartsPanel, hv_charts_panel, HV, CHARTS_PANEL, AdwBin)

struct _HvChartsPanel
{
  AdwBin parent_instance;

  HvSession *session;
  GtkWidget *row, *choice;
  GtkToggleButton *choices[HV_BATTLE_CHART_COUNT];
  GtkAdjustment *across;
  guint fitting;
  HvChartView *views[HV_BATTLE_CHART_COUNT];
};

G_DEFINE_FINAL_TYPE (HvChartsPanel, hv_charts_panel, ADW_TYPE_BIN)

/* The session must have a moment. */
static HvBattleRecord
record_of (HvSession *session)
{
  const HvHistory *history = hv_session_get_history (session);

  return (HvBattleRecord){ .setup = hv_session_get_moment (session)->setup,
                           .samples = (const HvSample *) history->samples->data,
                           .sample_count = history->samples->len,
                           .events = (const HvEvent *) history->milestones->data,
                           .event_count = history->milestones->len,
                           .viewer = hv_session_get_viewer (session) };
}

static void
refresh (HvChartsPanel *self)
{
  const HvMoment *moment = hv_session_get_moment (self->session);

  if (moment == NULL || !gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;

  HvBattleRecord record = record_of (self->session);

  for (int kind = 0; kind < HV_BATTLE_CHART_COUNT; kind++)
    if (gtk_widget_get_visible (GTK_WIDGET (self->views[kind])))
      hv_chart_view_show (self->views[kind], hv_battle_chart_new (kind, &record),
                          (double) moment->world->step / HV_STEPS_PER_SECOND);
}

static void
seek (HvChartsPanel *self, double seconds)
{
  hv_session_seek (self->session, (int32_t) lround (seconds * HV_STEPS_PER_SECOND));
}

/* The table is of the battle so far, and keeps still to be read. */
static void
open_table (HvChartsPanel *self)
{
  const char *title = _ ("Strength, Supply and Capture");

  if (hv_session_get_moment (self->session) == NULL)
    return;

  HvBattleRecord record = record_of (self->session);
  g_autoptr (HvTable) table = hv_battle_table_new (&record);

  hv_table_view_show (hv_table_window_open (GTK_WIDGET (self), title, TABLE_WIDTH), table, title);
}

static void
fit (HvChartsPanel *self)
{
  double width = gtk_adjustment_get_page_size (self->across);
  gboolean is_cramped =
      gtk_orientable_get_orientation (GTK_ORIENTABLE (self->row)) == GTK_ORIENTATION_HORIZONTAL
      && width > 0 && width < WIDTH_FOR_ALL;

  g_clear_handle_id (&self->fitting, g_source_remove);
  gtk_widget_set_visible (self->choice, is_cramped);
  for (int kind = 0; kind < HV_BATTLE_CHART_COUNT; kind++)
    gtk_widget_set_visible (GTK_WIDGET (self->views[kind]),
                            !is_cramped || gtk_toggle_button_get_active (self->choices[kind]));
  refresh (self);
}

static gboolean
fit_when_idle (gpointer self)
{
  fit (self);
  return G_SOURCE_REMOVE;
}

/* The width is learnt during layout, which is no time to change it. */
static void
on_resized (HvChartsPanel *self)
{
  if (self->fitting == 0)
    self->fitting = g_idle_add_full (G_PRIORITY_HIGH_IDLE, fit_when_idle, self, NULL);
}

/* Side by side in a strip, and otherwise stacked. */
static void
on_map (HvChartsPanel *self)
{
  gboolean is_strip = hv_page_is_strip (GTK_WIDGET (self));

  gtk_orientable_set_orientation (GTK_ORIENTABLE (self->row),
                                  is_strip ? GTK_ORIENTATION_HORIZONTAL : GTK_ORIENTATION_VERTICAL);
  fit (self);
}

static GtkWidget *
new_charts (HvSession *session, G_GNUC_UNUSED HvViewpoint *viewpoint)
{
  HvChartsPanel *self = g_object_new (HV_TYPE_CHARTS_PANEL, NULL);

  self->session = g_object_ref (session);
  hv_watch (self->session, "changed", refresh, self);
  g_signal_connect (self, "map", G_CALLBACK (on_map), NULL);
  return GTK_WIDGET (self);
}

GtkWidget *
hv_charts_panel_new (HvWorkbench *workbench)
{
  return hv_stand_in_new (workbench, new_charts);
}

static void
hv_charts_panel_dispose (GObject *object)
{
  HvChartsPanel *self = HV_CHARTS_PANEL (object);

  G_OBJECT_CLASS (hv_charts_panel_parent_class)->dispose (object);
  g_clear_handle_id (&self->fitting, g_source_remove);
}

static void
hv_charts_panel_finalize (GObject *object)
{
  g_clear_object (&HV_CHARTS_PANEL (object)->session);
  G_OBJECT_CLASS (hv_charts_panel_parent_class)->finalize (object);
}

static void
hv_charts_panel_class_init (HvChartsPanelClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = hv_charts_panel_dispose;
  G_OBJECT_CLASS (klass)->finalize = hv_charts_panel_finalize;
}

static void
build_choice (HvChartsPanel *self)
{
  self->choice = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 3,
                               "valign", GTK_ALIGN_CENTER, "visible", FALSE, NULL);
  gtk_widget_add_css_class (self->choice, "chart-choice");
  for (int kind = 0; kind < HV_BATTLE_CHART_COUNT; kind++)
    {
      self->choices[kind] =
          g_object_new (GTK_TYPE_TOGGLE_BUTTON, "label", hv_battle_chart_title (kind), "has-frame",
                        FALSE, "active", kind == 0, NULL);
      if (kind > 0)
        gtk_toggle_button_set_group (self->choices[kind], self->choices[0]);
      hv_watch (self->choices[kind], "toggled", fit, self);
      gtk_box_append (GTK_BOX (self->choice), GTK_WIDGET (self->choices[kind]));
    }
  gtk_box_append (GTK_BOX (self->row), self->choice);
}

static void
hv_charts_panel_init (HvChartsPanel *self)
{
  GtkWidget *scroller = gtk_scrolled_window_new ();

  self->row = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 0);
  gtk_widget_add_css_class (self->row, "charts");
  build_choice (self);
  for (int kind = 0; kind < HV_BATTLE_CHART_COUNT; kind++)
    {
      self->views[kind] = hv_chart_view_new (hv_battle_chart_title (kind));
      hv_watch (self->views[kind], "picked", seek, self);
      gtk_box_append (GTK_BOX (self->row), GTK_WIDGET (self->views[kind]));
    }

  GtkWidget *as_table =
      hv_box_add_icon_button (self->row, "view-list-symbolic", _ ("Show as Table"));

  g_object_set (as_table, "halign", GTK_ALIGN_END, "valign", GTK_ALIGN_START, NULL);
  gtk_widget_add_css_class (as_table, "as-table");
  hv_watch (as_table, "clicked", open_table, self);
  gtk_scrolled_window_set_child (GTK_SCROLLED_WINDOW (scroller), self->row);
  self->across = gtk_scrolled_window_get_hadjustment (GTK_SCROLLED_WINDOW (scroller));
  hv_watch (self->across, "notify::page-size", on_resized, self);
  adw_bin_set_child (ADW_BIN (self), scroller);
}
