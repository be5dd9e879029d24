/* The results of the current study, a chapter at a time. */
#include <glib/gi18n.h>

#include "app/application.h"
#include "app/dialogs.h"
#include "app/model/drift.h"
#include "app/model/object.h"
#include "app/panels/panels.h"
#include "app/results/chapter-tabs.h"
#include "app/results/exhibit-column.h"
#include "app/results/inner-scroll.h"
#include "app/results/run-actions.h"
#include "app/results/run-list.h"
#include "app/results/sheet-box.h"
#include "app/results/view-bar.h"
#include "app/studies/controls.h"
#include "app/studies/offers.h"
#include "app/widgets/helpers.h"
#include "report/changes.h"

#define HV_TYPE_RESULTS_PANEL (hv_results_panel_get_type ())
G_DECLARE_FINAL_TYPE (HvResultsPanel, hv_results_panel, HV, RESULTS_PANEL, AdwBin)

struct _HvResultsPanel
{
  AdwBin parent_instance;

  HvReading *reading;
  HvSession *session;
  HvDraft *draft;
  char *chapter_id;      /* of the exhibits on show */
  GCancellable *finding; /* runs */
  gboolean was_activated;

  GtkWidget *empty, *page, *save, *export, *leave, *waiting, *banner, *viewport;
  GtkLabel *title, *subtitle, *drift;
  GtkBox *header, *body;
  HvSheetBox *sheets;
  GtkScrolledWindow *scroller;
  HvExhibitColumn *column;
  HvOffers *offers;
  GtkWidget *tabs, *controls, *runs;
};

G_DEFINE_FINAL_TYPE (HvResultsPanel, hv_results_panel, ADW_TYPE_BIN)

static void
show_drift (HvResultsPanel *self)
{
  HvStudyItem *item = hv_reading_get_item (self->reading);
  g_autofree char *drift =
      item != NULL && gtk_widget_get_mapped (GTK_WIDGET (self))
          ? hv_drift_describe (self->session, self->draft, hv_study_item_get_study (item))
          : NULL;

  hv_label_show (self->drift, drift);
  gtk_widget_set_visible (self->banner, drift != NULL);
}

static void
show_study (HvResultsPanel *self, HvStudyItem *item)
{
  const HvStudy *study = hv_study_item_get_study (item);
  g_autofree char *title = hv_account_title (study);
  g_autofree char *scenario = hv_changes_title (hv_study_get_scenario (study));

  hv_label_show (self->title, title);
  hv_label_printf (self->subtitle,
                   hv_study_item_is_unsaved (item) ? _ ("%s · scenario “%s” · not saved")
                                                   : _ ("%s · scenario “%s”"),
                   _ (hv_study_kind_name (hv_study_get_kind (study)).label), scenario);
}

static void
show_waiting (HvResultsPanel *self)
{
  gboolean is_waiting = !hv_reading_is_as_chosen (self->reading);

  hv_widget_set_css_class (self->column, "outdated", is_waiting);
  hv_widget_set_css_class (self->waiting, "waiting", is_waiting);
  gtk_spinner_set_spinning (GTK_SPINNER (self->waiting), is_waiting);
}

static void
close_runs (HvResultsPanel *self)
{
  g_cancellable_cancel (self->finding);
  hv_run_list_show (HV_RUN_LIST (self->runs), NULL, FALSE);
}

static void
refresh (HvResultsPanel *self)
{
  HvStudyItem *item = hv_reading_get_item (self->reading);
  guint batches = hv_reading_count_side_by_side (self->reading);

  gtk_widget_set_visible (self->page, item != NULL || batches > 0);
  gtk_widget_set_visible (self->empty, item == NULL && batches == 0);
  gtk_widget_set_visible (self->save, item != NULL);
  gtk_widget_set_visible (self->export, item != NULL);
  gtk_widget_set_visible (self->controls, item != NULL);
  gtk_widget_set_visible (self->leave, item == NULL);
  hv_study_controls_set_item (HV_STUDY_CONTROLS (self->controls), item);
  hv_offers_show (self->offers, item != NULL ? hv_study_item_get_study (item) : NULL);
  if (item != NULL)
    show_study (self, item);
  else
    {
      hv_label_show (self->title, _ ("Side by Side"));
      hv_label_printf (self->subtitle, ngettext ("%u batch", "%u batches", batches), batches);
    }
  show_drift (self);
  show_waiting (self);

  /* They were found under another filter or metric. */
  if (!hv_reading_is_as_chosen (self->reading))
    close_runs (self);
}

HV_WIDGET_ACTION (on_close_runs) { close_runs (HV_RESULTS_PANEL (widget)); }

HV_WIDGET_ACTION (on_turn)
{
  HvReading *reading = HV_RESULTS_PANEL (widget)->reading;
  gint64 place = (gint64) hv_reading_get_place (reading) + g_variant_get_int32 (parameter);

  hv_reading_turn_to (reading, (guint) MAX (place, 0));
}

static void
show_chapter (HvResultsPanel *self)
{
  const HvChapter *chapter = hv_reading_get_chapter (self->reading);

  if (chapter == NULL || g_strcmp0 (chapter->id, self->chapter_id) != 0)
    {
      close_runs (self);

      /* The focus must not go with the exhibits. */
      if (gtk_widget_get_focus_child (GTK_WIDGET (self->column)) != NULL)
        gtk_widget_grab_focus (self->viewport);
      hv_exhibit_column_show (self->column, NULL);
      gtk_adjustment_set_value (gtk_scrolled_window_get_vadjustment (self->scroller), 0);
      g_free (self->chapter_id);
      self->chapter_id = chapter != NULL ? g_strdup (chapter->id) : NULL;
    }
  hv_exhibit_column_show (self->column, chapter);
  show_waiting (self);
}

static void
on_runs_found (G_GNUC_UNUSED GObject *source, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (HvRunSet) set = hv_run_set_find_finish (result);
  HvResultsPanel *self = user_data;

  /* It was cancelled, perhaps because the panel is no more. */
  if (set == NULL)
    return;
  if (set->runs->len == 0)
    {
      close_runs (self);
      if (self->was_activated)
        hv_show_toast (GTK_WIDGET (self), _ ("There are no runs to show"));
    }
  else if (set->runs->len == 1 && self->was_activated)
    hv_run_replay (GTK_WIDGET (self), set, 0);
  else if (hv_run_set_is_one_pair (set) && self->was_activated)
    hv_run_replay_twins (GTK_WIDGET (self), set, 0);
  else
    {
      hv_scrolled_window_hold (self->scroller,
                               gtk_widget_get_focus_child (GTK_WIDGET (self->column)));
      hv_run_list_show (HV_RUN_LIST (self->runs), set, self->was_activated);
    }
}

/* Returns the view that the chapter was told under. */
static HvStudyView
begin_finding (HvResultsPanel *self, const HvStudy *study, gboolean is_activated)
{
  const HvChapterInfo *chapters = hv_reading_list_chapters (self->reading);
  HvStudyView view = hv_reading_get_view (self->reading, NULL);

  g_cancellable_cancel (self->finding);
  g_clear_object (&self->finding);
  self->finding = g_cancellable_new ();
  self->was_activated = is_activated;
  if (!chapters[hv_reading_get_place (self->reading)].uses_filter)
    view.filter.count = 0;
  return hv_account_resolve_view (study, &view);
}

static void
on_picked (HvResultsPanel *self, HvExhibit *exhibit, int spot, gboolean is_activated)
{
  HvStudyView view = begin_finding (self, hv_exhibit_get_study (exhibit, spot), is_activated);

  hv_run_set_find_behind (exhibit, spot, &view, self->finding, on_runs_found, self);
}

static void
on_exemplar (HvResultsPanel *self, guint arm, int exemplar)
{
  HvStudy *study = hv_study_item_get_study (hv_reading_get_item (self->reading));
  HvStudyView view = begin_finding (self, study, TRUE);

  hv_run_set_find_exemplar (study, arm, exemplar, &view, self->finding, on_runs_found, self);
}

GtkWidget *
hv_results_panel_new (HvWorkbench *workbench)
{
  HvResultsPanel *self = g_object_new (HV_TYPE_RESULTS_PANEL, NULL);
  GtkWidget *view_bar = hv_view_bar_new (workbench->reading);

  self->reading = g_object_ref (workbench->reading);
  self->session = g_object_ref (workbench->session);
  self->draft = g_object_ref (workbench->draft);
  self->tabs = hv_chapter_tabs_new (self->reading);
  self->controls = hv_study_controls_new (workbench->studies, GTK_ORIENTATION_HORIZONTAL);
  self->offers = hv_offers_new (workbench);
  self->runs = hv_run_list_new (workbench->replay);
  gtk_box_append (self->header, self->controls);
  gtk_box_append (self->header, GTK_WIDGET (self->offers));
  gtk_box_append (self->header, self->tabs);
  gtk_box_insert_child_after (self->body, view_bar, self->banner);
  hv_sheet_box_add_sheet (self->sheets, self->runs);

  hv_watch (self->reading, "changed", refresh, self);
  hv_watch (self->reading, "told", show_chapter, self);
  hv_watch (self->draft, "changed", show_drift, self);
  hv_watch (self->column, "picked", on_picked, self);
  hv_watch (view_bar, "exemplar", on_exemplar, self);
  hv_watch (self->leave, "clicked", hv_reading_show_current, self->reading);
  refresh (self);
  return GTK_WIDGET (self);
}

static void
hv_results_panel_map (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (hv_results_panel_parent_class)->map (widget);
  hv_reading_set_wanted (HV_RESULTS_PANEL (widget)->reading, TRUE);
  show_drift (HV_RESULTS_PANEL (widget));
}

static void
hv_results_panel_unmap (GtkWidget *widget)
{
  g_cancellable_cancel (HV_RESULTS_PANEL (widget)->finding);
  hv_reading_set_wanted (HV_RESULTS_PANEL (widget)->reading, FALSE);
  GTK_WIDGET_CLASS (hv_results_panel_parent_class)->unmap (widget);
}

static gboolean
hv_results_panel_grab_focus (GtkWidget *widget)
{
  HvResultsPanel *self = HV_RESULTS_PANEL (widget);

  if (gtk_widget_get_visible (self->empty))
    return gtk_widget_child_focus (self->empty, GTK_DIR_TAB_FORWARD);
  return hv_run_list_take_focus (HV_RUN_LIST (self->runs))
         || gtk_widget_grab_focus (self->viewport);
}

static void
hv_results_panel_finalize (GObject *object)
{
  HvResultsPanel *self = HV_RESULTS_PANEL (object);

  g_clear_object (&self->finding);
  g_clear_object (&self->reading);
  g_clear_object (&self->session);
  g_clear_object (&self->draft);
  g_free (self->chapter_id);
  G_OBJECT_CLASS (hv_results_panel_parent_class)->finalize (object);
}

static void
hv_results_panel_class_init (HvResultsPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = hv_results_panel_finalize;
  widget_class->map = hv_results_panel_map;
  widget_class->unmap = hv_results_panel_unmap;
  widget_class->grab_focus = hv_results_panel_grab_focus;
  gtk_widget_class_install_action (widget_class, "results.close-runs", NULL, on_close_runs);
  gtk_widget_class_install_action (widget_class, "results.turn", "i", on_turn);
  hv_widget_class_bind_keys (widget_class, "Escape", "results.close-runs");
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_bracketleft, 0, "results.turn", "i",
                                       -1);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_bracketright, 0, "results.turn", "i",
                                       1);

  g_type_ensure (HV_TYPE_EXHIBIT_COLUMN);
  g_type_ensure (HV_TYPE_SHEET_BOX);
  gtk_widget_class_set_template_from_resource (widget_class, HV_RESOURCE_PATH "/panels/results.ui");
  gtk_widget_class_bind_template_child (widget_class, HvResultsPanel, empty);
  gtk_widget_class_bind_template_child (widget_class, HvResultsPanel, page);
  gtk_widget_class_bind_template_child (widget_class, HvResultsPanel, save);
  gtk_widget_class_bind_template_child (widget_class, HvResultsPanel, export);
  gtk_widget_class_bind_template_child (widget_class, HvResultsPanel, leave);
  gtk_widget_class_bind_template_child (widget_class, HvResultsPanel, waiting);
  gtk_widget_class_bind_template_child (widget_class, HvResultsPanel, banner);
  gtk_widget_class_bind_template_child (widget_class, HvResultsPanel, title);
  gtk_widget_class_bind_template_child (widget_class, HvResultsPanel, subtitle);
  gtk_widget_class_bind_template_child (widget_class, HvResultsPanel, drift);
  gtk_widget_class_bind_template_child (widget_class, HvResultsPanel, header);
  gtk_widget_class_bind_template_child (widget_class, HvResultsPanel, body);
  gtk_widget_class_bind_template_child (widget_class, HvResultsPanel, sheets);
  gtk_widget_class_bind_template_child (widget_class, HvResultsPanel, scroller);
  gtk_widget_class_bind_template_child (widget_class, HvResultsPanel, viewport);
  gtk_widget_class_bind_template_child (widget_class, HvResultsPanel, column);
}

static void
hv_results_panel_init (HvResultsPanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
