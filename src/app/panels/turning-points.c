/* Studies the battle on show, and lists its largest swings. The timeline draws the curve. */
#include <glib/gi18n.h>

#include "app/model/chances.h"
#include "app/model/object.h"
#include "app/panels/panels.h"
#include "app/results/table-window.h"
#include "app/studies/controls.h"
#include "app/studies/form.h"
#include "app/studies/start-bar.h"
#include "app/widgets/chance-lane.h"
#include "app/widgets/helpers.h"
#include "chart/format.h"
#include "report/account.h"
#include "report/turning-words.h"

#define ROW_COUNT 6

/* The rows stay and their words change, so that the focus outlasts a running study's updates. */
typedef struct
{
  GtkWidget *row;
  GtkLabel *time, *change, *standing, *incidents;
  HvStretch stretch;
} SwingRow;

#define HV_TYPE_TURNING_PANEL (hv_turning_panel_get_type ())
G_DECLARE_FINAL_TYPE (HvTurningPanel, hv_turning_panel, HV, TURNING_PANEL, AdwBin)

struct _HvTurningPanel
{
  AdwBin parent_instance;

  HvSession *session;
  HvStudies *studies;
  HvReading *reading;

  HvNumberField *moments, *futures;
  HvStartBar *start_bar;
  GtkLabel *about, *gist;
  GtkBox *found, *progress;
  GtkWidget *list, *results;
  SwingRow rows[ROW_COUNT];
  HvStudyControls *controls;
};

G_DEFINE_FINAL_TYPE (HvTurningPanel, hv_turning_panel, ADW_TYPE_BIN)

static HvStudy *
make_study (GtkWidget *panel, HvScenario *scenario, char **fault)
{
  HvTurningPanel *self = HV_TURNING_PANEL (panel);
  HvStudySettings settings = HV_DEFAULT_STUDY_SETTINGS;

  if (hv_scenario_get_fork (scenario).step > 0)
    *fault = g_strdup (_ ("The battle on show is itself a fork, and cannot be forked again."));
  else if (hv_number_field_get_fault (self->moments) != NULL)
    *fault = g_strdup (hv_number_field_get_fault (self->moments));
  else
    *fault = g_strdup (hv_number_field_get_fault (self->futures));
  if (*fault != NULL)
    return NULL;
  settings.runs = hv_number_field_get_value (self->futures);
  return hv_turning_new (scenario, hv_number_field_get_value (self->moments), &settings);
}

static void
show_swing (SwingRow *row, const HvStudy *study, const HvSwing *swing)
{
  const HvProspect *from = &hv_turning_get_chances (study)->prospects[swing->moment];
  g_autofree char *time = hv_word_stretch (from[0].step, from[1].step);
  g_autofree char *change = hv_format_points (swing->change);
  g_autofree char *interval =
      hv_format_interval ((HvQuantity){ .kind = HV_SCALE_POINTS }, swing->interval);
  g_autofree char *incidents = hv_word_incidents (study, from[0].step, from[1].step);
  g_autofree char *name =
      g_strjoin (", ", time, change, hv_word_swing_standing (swing), incidents, NULL);

  row->stretch = (HvStretch){ from[0].step, from[1].step };
  hv_label_show (row->time, time);
  hv_label_show (row->change, change);
  hv_label_printf (row->standing, "%s · %s", hv_word_swing_standing (swing), interval);
  hv_label_show (row->incidents, incidents);
  hv_widget_set_css_class (row->change, "attacker", swing->is_turn && swing->change > 0);
  hv_widget_set_css_class (row->change, "defender", swing->is_turn && swing->change < 0);
  hv_widget_set_accessible_name (row->row, name);
}

static void
show_swings (HvTurningPanel *self, const HvStudy *study)
{
  const HvProspects *chances = hv_turning_get_chances (study);
  g_autofree char *gist = hv_account_gist (study);

  hv_label_show (self->gist, gist);
  for (guint i = 0; i < ROW_COUNT; i++)
    {
      const HvSwing *swing = &chances->swings[i];
      gboolean is_shown = i < chances->swing_count && swing->pairs > 0 && swing->change != 0;

      gtk_widget_set_visible (self->rows[i].row, is_shown);
      if (is_shown)
        show_swing (&self->rows[i], study, swing);
    }
  gtk_widget_set_visible (self->list, gtk_widget_get_visible (self->rows[0].row));
}

static void
refresh (HvTurningPanel *self)
{
  HvStudyItem *item = hv_chances_find_item (self->studies, self->session);
  gboolean is_known = hv_chances_find (self->studies, self->session) != NULL;
  const char *about =
      item == NULL
          ? _ ("Forks the battle on show at moments along the way, and fights many futures "
               "from each. The attacker’s chance appears on the timeline, and its largest "
               "swings here.")
          : _ ("The chance depends on what neither side can see. Switch to the observer’s "
               "view to show it.");

  hv_label_show (self->about, is_known ? NULL : about);
  hv_study_controls_set_item (self->controls, item);
  gtk_widget_set_visible (GTK_WIDGET (self->progress), item != NULL);
  gtk_widget_set_visible (GTK_WIDGET (self->found), is_known);
  if (is_known)
    show_swings (self, hv_study_item_get_study (item));
}

static void
go_to_swing (HvTurningPanel *self, GtkListBoxRow *row)
{
  hv_session_show_stretch (self->session, self->rows[gtk_list_box_row_get_index (row)].stretch);
  gtk_widget_activate_action (GTK_WIDGET (self), "win.show-panel", "s", "battlefield");
  gtk_widget_activate_action (GTK_WIDGET (self), "win.show-panel", "s", "log");
  gtk_widget_grab_focus (GTK_WIDGET (row));
}

static void
show_results (HvTurningPanel *self)
{
  hv_studies_set_current (self->studies, hv_chances_find_item (self->studies, self->session));
  hv_reading_show_current (self->reading);
  gtk_widget_activate_action (GTK_WIDGET (self), "win.show-panel", "s", "results");
}

static void
open_table (HvTurningPanel *self)
{
  const char *title = _ ("Attacker’s chance");
  g_autoptr (HvTable) table =
      hv_chance_lane_to_table (hv_chances_find (self->studies, self->session));

  hv_table_view_show (hv_table_window_open (GTK_WIDGET (self), title, HV_TABLE_WINDOW_WIDTH), table,
                      title);
}

static void
build_row (SwingRow *row, GtkListBox *list)
{
  GtkBox *box = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 2));
  GtkBox *head = GTK_BOX (gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 6));

  row->time = hv_form_add_label (head, NULL, "heading");
  row->change = hv_form_add_label (head, NULL, "heading");
  gtk_widget_set_hexpand (GTK_WIDGET (row->time), TRUE);
  gtk_label_set_wrap (row->change, FALSE);
  gtk_label_set_xalign (row->change, 1);
  gtk_box_append (box, GTK_WIDGET (head));
  row->standing = hv_form_add_note (box, NULL, "dim-label");
  row->incidents = hv_form_add_label (box, NULL, "caption");
  row->row = g_object_new (GTK_TYPE_LIST_BOX_ROW, "child", box, "tooltip-text",
                           _ ("Go to this stretch, and show it in the Log"), NULL);
  gtk_list_box_append (list, row->row);
}

static void
build_found (HvTurningPanel *self, GtkBox *body)
{
  self->found = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 6));
  self->gist = hv_form_add_label (self->found, NULL, "title-4");
  self->list = g_object_new (GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_NONE, "css-classes",
                             (const char *[]){ "boxed-list", "swings", NULL }, NULL);
  hv_widget_set_accessible_name (self->list, _ ("Largest swings"));
  for (guint i = 0; i < ROW_COUNT; i++)
    build_row (&self->rows[i], GTK_LIST_BOX (self->list));
  gtk_box_append (self->found, self->list);
  self->results = gtk_button_new_with_mnemonic (_ ("Full _Results"));
  gtk_box_append (self->found, self->results);

  GtkWidget *as_table = gtk_button_new_with_label (_ ("Show the Curve as a Table"));

  hv_watch (as_table, "clicked", open_table, self);
  gtk_box_append (self->found, as_table);
  gtk_box_append (body, GTK_WIDGET (self->found));
  hv_watch (self->list, "row-activated", go_to_swing, self);
  hv_watch (self->results, "clicked", show_results, self);
}

static void
build_choices (HvTurningPanel *self, GtkBox *body, GSettings *settings)
{
  const HvFormNumber moments = { _ ("Moments"),
                                 _ ("How many to fork from, counting the start and the end"),
                                 "turning-moments", 0, 1 };
  const HvFormNumber futures = { _ ("Futures"),
                                 _ ("How many to fight from each moment. More show smaller swings"),
                                 "turning-futures", 0, 10 };
  GtkBox *card = hv_form_add_card (body);

  self->moments = hv_form_add_number (card, settings, &moments);
  self->futures = hv_form_add_number (card, settings, &futures);
  hv_watch (self->moments, "edited", hv_start_bar_refresh, self->start_bar);
  hv_watch (self->futures, "edited", hv_start_bar_refresh, self->start_bar);
}

static void
build_progress (HvTurningPanel *self, GtkBox *body)
{
  self->progress = hv_form_add_card (body);
  gtk_widget_add_css_class (GTK_WIDGET (self->progress), "result");
  self->controls =
      HV_STUDY_CONTROLS (hv_study_controls_new (self->studies, GTK_ORIENTATION_VERTICAL));
  gtk_box_append (self->progress, GTK_WIDGET (self->controls));
}

GtkWidget *
hv_turning_panel_new (HvWorkbench *workbench)
{
  HvTurningPanel *self = g_object_new (HV_TYPE_TURNING_PANEL, NULL);
  GtkWidget *start_bar = hv_start_bar_new (workbench, _ ("_Start"), make_study, GTK_WIDGET (self));
  GtkBox *body;

  self->session = g_object_ref (workbench->session);
  self->studies = g_object_ref (workbench->studies);
  self->reading = g_object_ref (workbench->reading);
  self->start_bar = HV_START_BAR (start_bar);
  hv_start_bar_fork_shown (self->start_bar);
  adw_bin_set_child (ADW_BIN (self), hv_form_new (&body, start_bar));
  build_choices (self, body, workbench->settings);
  build_progress (self, body);
  self->about = hv_form_add_note (body, NULL, "dim-label");
  build_found (self, body);

  hv_watch (self->studies, "changed", refresh, self);
  hv_watch (self->session, "notify::shown", refresh, self);
  hv_watch (self->session, "notify::viewer", refresh, self);
  refresh (self);
  return GTK_WIDGET (self);
}

static gboolean
hv_turning_panel_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (HV_TURNING_PANEL (widget)->moments));
}

static void
hv_turning_panel_finalize (GObject *object)
{
  g_clear_object (&HV_TURNING_PANEL (object)->session);
  g_clear_object (&HV_TURNING_PANEL (object)->studies);
  g_clear_object (&HV_TURNING_PANEL (object)->reading);
  G_OBJECT_CLASS (hv_turning_panel_parent_class)->finalize (object);
}

static void
hv_turning_panel_class_init (HvTurningPanelClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = hv_turning_panel_finalize;
  GTK_WIDGET_CLASS (klass)->grab_focus = hv_turning_panel_grab_focus;
}

static void
hv_turning_panel_init (G_GNUC_UNUSED HvTurningPanel *self)
{
}
