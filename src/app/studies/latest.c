#include "app/studies/latest.h"

#include "app/model/object.h"
#include "app/results/chart-area.h"
#include "app/results/run-actions.h"
#include "app/studies/controls.h"
#include "app/studies/form.h"
#include "app/studies/offers.h"
#include "app/widgets/helpers.h"
#include "report/account.h"

struct _HvLatestCard
{
  GtkBox parent_instance;

  HvStudies *studies;
  HvStudyKind kind;
  const char *chart_id;
  HvStudy *drawn;      /* or being drawn */
  gboolean is_drawing; /* with `drawn` NULL, of a study that is no longer the latest */
  HvStudyItem *item;
  HvExhibit *exhibit; /* of the chart */

  GtkLabel *title, *gist;
  HvChartArea *chart;
  HvStudyControls *controls;
  HvOffers *offers;
};

G_DEFINE_FINAL_TYPE (HvLatestCard, hv_latest_card, GTK_TYPE_BOX)

static void draw (HvLatestCard *self);

static void
tell_first_chapter (GTask *task, G_GNUC_UNUSED gpointer source, gpointer study,
                    G_GNUC_UNUSED GCancellable *cancellable)
{
  g_task_return_pointer (
      task, hv_account_tell (study, hv_account_list_chapters (study), &HV_DEFAULT_STUDY_VIEW),
      (GDestroyNotify) hv_chapter_free);
}

static void
show_chart (HvLatestCard *self, const HvChapter *chapter)
{
  gboolean has_chart = FALSE;

  for (guint i = 0; i < chapter->exhibits->len; i++)
    {
      HvExhibit *exhibit = chapter->exhibits->pdata[i];

      if (exhibit->chart != NULL && g_str_equal (exhibit->id, self->chart_id))
        {
          has_chart = TRUE;
          g_clear_pointer (&self->exhibit, hv_exhibit_unref);
          self->exhibit = hv_exhibit_ref (exhibit);
          hv_chart_area_show (self->chart, exhibit->chart, exhibit->find_runs != NULL);
          hv_chart_area_set_title (self->chart, exhibit->title);
        }
    }
  gtk_widget_set_visible (GTK_WIDGET (self->chart), has_chart);
}

static void
on_told (G_GNUC_UNUSED GObject *source, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (HvLatestCard) self = user_data;
  g_autoptr (HvChapter) chapter = g_task_propagate_pointer (G_TASK (result), NULL);

  self->is_drawing = FALSE;
  if (!gtk_widget_get_mapped (GTK_WIDGET (self)))
    g_clear_pointer (&self->drawn, hv_study_unref);
  if (self->drawn != NULL)
    show_chart (self, chapter);
  draw (self);
}

/* One snapshot at a time, and only while on screen. */
static void
draw (HvLatestCard *self)
{
  HvStudyItem *item = hv_studies_find_latest (self->studies, self->kind);

  if (item == NULL || self->is_drawing || !gtk_widget_get_mapped (GTK_WIDGET (self))
      || self->drawn == hv_study_item_get_study (item))
    return;

  g_autoptr (GTask) task = g_task_new (NULL, NULL, on_told, g_object_ref (self));

  g_clear_pointer (&self->drawn, hv_study_unref);
  self->drawn = hv_study_ref (hv_study_item_get_study (item));
  self->is_drawing = TRUE;
  g_task_set_task_data (task, hv_study_ref (self->drawn), (GDestroyNotify) hv_study_unref);
  g_task_run_in_thread (task, tell_first_chapter);
}

static void
on_runs_found (G_GNUC_UNUSED GObject *source, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (GtkWidget) card = user_data;
  g_autoptr (HvRunSet) set = hv_run_set_find_finish (result);

  if (set->runs->len > 0 && gtk_widget_get_mapped (card))
    hv_run_replay (card, set, 0);
}

/* There is no room here for a list, but the replay bar steps through the mark's other battles. */
static void
replay_mark (HvLatestCard *self, int spot)
{
  const HvStudyView view =
      hv_account_resolve_view (hv_exhibit_get_study (self->exhibit, spot), &HV_DEFAULT_STUDY_VIEW);

  hv_run_set_find_behind (self->exhibit, spot, &view, NULL, on_runs_found, g_object_ref (self));
}

/* The card heads its form, which has often been scrolled down by the time a study starts. */
static void
come_into_view (HvLatestCard *self)
{
  GtkWidget *scroller = gtk_widget_get_ancestor (GTK_WIDGET (self), GTK_TYPE_SCROLLED_WINDOW);

  gtk_adjustment_set_value (gtk_scrolled_window_get_vadjustment (GTK_SCROLLED_WINDOW (scroller)),
                            0);
}

static void
forget_chart (HvLatestCard *self)
{
  g_clear_pointer (&self->drawn, hv_study_unref);
  g_clear_pointer (&self->exhibit, hv_exhibit_unref);
  gtk_widget_set_visible (GTK_WIDGET (self->chart), FALSE);
}

static void
refresh (HvLatestCard *self)
{
  HvStudyItem *item = hv_studies_find_latest (self->studies, self->kind);
  HvStudy *study = item != NULL ? hv_study_item_get_study (item) : NULL;

  if (g_set_object (&self->item, item))
    {
      forget_chart (self);
      if (item != NULL)
        come_into_view (self);
    }
  hv_study_controls_set_item (self->controls, item);
  hv_offers_show (self->offers, study);
  gtk_widget_set_visible (GTK_WIDGET (self), study != NULL);
  if (study == NULL)
    return;

  g_autofree char *title = hv_account_title (study);
  g_autofree char *gist = hv_account_gist (study);

  hv_label_show (self->title, title);
  hv_label_show (self->gist, gist);
  draw (self);
}

void
hv_latest_card_add (GtkBox *form, HvWorkbench *workbench, HvStudyKind kind, const char *chart_id)
{
  HvLatestCard *self = g_object_new (HV_TYPE_LATEST_CARD, "orientation", GTK_ORIENTATION_VERTICAL,
                                     "spacing", 6, NULL);
  GtkBox *card = GTK_BOX (self);

  self->studies = g_object_ref (workbench->studies);
  self->kind = kind;
  self->chart_id = chart_id;
  self->title = hv_form_add_note (card, NULL, "dim-label");
  self->gist = hv_form_add_label (card, NULL, "heading");
  self->offers = hv_offers_new (workbench);
  self->chart = g_object_new (HV_TYPE_CHART_AREA, "visible", FALSE, NULL);
  self->controls =
      HV_STUDY_CONTROLS (hv_study_controls_new (self->studies, GTK_ORIENTATION_VERTICAL));
  hv_offers_stretch (self->offers);
  gtk_box_append (card, GTK_WIDGET (self->offers));
  gtk_box_append (card, GTK_WIDGET (self->chart));
  gtk_box_append (card, hv_chart_area_new_table_button (self->chart));
  gtk_box_append (card, GTK_WIDGET (self->controls));
  gtk_box_append (form, GTK_WIDGET (self));

  hv_watch (self->chart, "picked", replay_mark, self);
  hv_watch (self->studies, "changed", refresh, self);
  g_signal_connect_after (self, "map", G_CALLBACK (draw), NULL);
  refresh (self);
}

static void
hv_latest_card_finalize (GObject *object)
{
  g_clear_object (&HV_LATEST_CARD (object)->studies);
  g_clear_object (&HV_LATEST_CARD (object)->item);
  g_clear_pointer (&HV_LATEST_CARD (object)->exhibit, hv_exhibit_unref);
  g_clear_pointer (&HV_LATEST_CARD (object)->drawn, hv_study_unref);
  G_OBJECT_CLASS (hv_latest_card_parent_class)->finalize (object);
}

static void
hv_latest_card_class_init (HvLatestCardClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = hv_latest_card_finalize;
}

static void
hv_latest_card_init (HvLatestCard *self)
{
  gtk_widget_add_css_class (GTK_WIDGET (self), "card");
  gtk_widget_add_css_class (GTK_WIDGET (self), "result");
}
