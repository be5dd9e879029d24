#include "app/production/entry-row.h"

#include <glib/gi18n.h>

#include "app/application.h"
#include "app/widgets/helpers.h"
#include "briefing/sheet.h"

struct _HvEntryRow
{
  GtkButton parent_instance;

  int32_t index;
  char *spoken;

  GtkLabel *title, *state, *means, *terms, *remark;
  GtkImage *arrow;
  GtkProgressBar *bar;
};

G_DEFINE_FINAL_TYPE (HvEntryRow, hv_entry_row, GTK_TYPE_BUTTON)

int32_t
hv_entry_row_get_index (HvEntryRow *self)
{
  return self->index;
}

void
hv_entry_row_set_open (HvEntryRow *self, gboolean is_open)
{
  gtk_image_set_from_icon_name (self->arrow, is_open ? "pan-down-symbolic" : "pan-end-symbolic");
  gtk_accessible_update_state (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_STATE_EXPANDED, is_open, -1);
}

/* NULL if there is nothing more to say. */
static char *
make_remark (const HvQueueEntry *entry, int32_t entry_points, const HvEntryReport *report)
{
  HvFigure time;

  if (entry->entry >= entry_points)
    return g_strdup_printf (_ ("The map has no entry point %d for this side. Choose another."),
                            (int) entry->entry + 1);
  if (entry->cancel_at == 0 || (report != NULL && report->closed_at != HV_NONE))
    return NULL;
  hv_figure_set_time (&time, HV_SECONDS (entry->cancel_at));
  return g_strdup_printf (_ ("To be cancelled at %s"), time.text);
}

static void
update_spoken_name (HvEntryRow *self)
{
  g_autofree char *spoken = g_strjoin (
      ". ", gtk_label_get_text (self->title), gtk_label_get_text (self->state),
      gtk_label_get_text (self->terms),
      gtk_widget_get_visible (GTK_WIDGET (self->remark)) ? gtk_label_get_text (self->remark) : NULL,
      NULL);

  if (g_strcmp0 (spoken, self->spoken) == 0)
    return;
  hv_widget_set_accessible_name (self, spoken);
  g_free (self->spoken);
  self->spoken = g_steal_pointer (&spoken);
}

void
hv_entry_row_show (HvEntryRow *self, const HvQueue *queue, int32_t entry_points,
                   const HvProductionProgress *progress)
{
  const HvQueueEntry *entry = &queue->entries[self->index];
  const HvEntryReport *report = hv_production_progress_find (progress, queue, self->index);
  g_autofree char *state = hv_production_progress_describe (progress, queue, self->index);
  g_autofree char *means = hv_production_describe_means (entry->type, report);
  g_autofree char *terms = hv_production_describe_terms (entry);
  g_autofree char *remark = make_remark (entry, entry_points, report);
  gboolean is_closed = report != NULL && report->closed_at != HV_NONE;
  gboolean has_arrived = is_closed && report->state == HV_ENTRY_ARRIVED;

  hv_label_printf (self->title, C_ ("priority, unit type", "%d. %s"), (int) self->index + 1,
                   _ (hv_unit_types[entry->type].name.label));
  hv_label_show (self->state, state);
  hv_label_show (self->means, means);
  hv_label_show (self->terms, terms);
  hv_label_show (self->remark, remark);
  hv_widget_set_css_class (self->remark, "error", entry->entry >= entry_points);
  hv_widget_set_css_class (self->state, "success", has_arrived);
  hv_widget_set_css_class (self->state, "warning", is_closed && !has_arrived);
  hv_widget_set_css_class (self->state, "accent", report == NULL && progress->is_known);
  hv_widget_set_css_class (self->bar, "dim-label", is_closed);
  gtk_progress_bar_set_fraction (
      self->bar, report != NULL ? report->progress_pct / (double) HV_POINTS (100) : 0);
  update_spoken_name (self);
}

HvEntryRow *
hv_entry_row_new (HvSide side, int32_t index)
{
  g_autofree char *name = g_strdup_printf ("entry-%d", (int) index + 1);
  HvEntryRow *self = g_object_new (HV_TYPE_ENTRY_ROW, "name", name, NULL);

  self->index = index;
  gtk_widget_add_css_class (GTK_WIDGET (self->bar), hv_side_names[side].key);
  hv_entry_row_set_open (self, FALSE);
  return self;
}

static void
hv_entry_row_finalize (GObject *object)
{
  g_free (HV_ENTRY_ROW (object)->spoken);
  G_OBJECT_CLASS (hv_entry_row_parent_class)->finalize (object);
}

static void
hv_entry_row_class_init (HvEntryRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = hv_entry_row_finalize;
  gtk_widget_class_set_template_from_resource (widget_class,
                                               HV_RESOURCE_PATH "/production/entry-row.ui");
  gtk_widget_class_bind_template_child (widget_class, HvEntryRow, title);
  gtk_widget_class_bind_template_child (widget_class, HvEntryRow, state);
  gtk_widget_class_bind_template_child (widget_class, HvEntryRow, means);
  gtk_widget_class_bind_template_child (widget_class, HvEntryRow, terms);
  gtk_widget_class_bind_template_child (widget_class, HvEntryRow, remark);
  gtk_widget_class_bind_template_child (widget_class, HvEntryRow, arrow);
  gtk_widget_class_bind_template_child (widget_class, HvEntryRow, bar);
}

static void
hv_entry_row_init (HvEntryRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
