#include "app/production/queue-view.h"

#include <glib/gi18n.h>

#include "app/model/object.h"
#include "app/production/entry-editor.h"
#include "app/production/entry-row.h"
#include "app/studies/form.h"
#include "app/widgets/helpers.h"
#include "study/queues.h"

struct _HvQueueView
{
  GtkBox parent_instance;

  HvDraft *draft;
  HvSide side;
  HvProductionProgress progress; /* as last shown */

  GtkBox *card;
  GtkLabel *heading, *empty;
  GtkWidget *add;
  HvEntryEditor *editor;
  HvEntryRow *rows[HV_MAX_QUEUE]; /* each is made when it is first needed */
};

G_DEFINE_FINAL_TYPE (HvQueueView, hv_queue_view, GTK_TYPE_BOX)

static void
scroll_to_editor (HvQueueView *self, GdkFrameClock *clock)
{
  GtkWidget *editor = GTK_WIDGET (self->editor);
  GtkWidget *viewport = gtk_widget_get_ancestor (editor, GTK_TYPE_VIEWPORT);
  graphene_rect_t bounds;

  g_signal_handlers_disconnect_by_func (clock, scroll_to_editor, self);
  if (viewport != NULL && gtk_widget_get_mapped (editor)
      && gtk_widget_compute_bounds (editor, gtk_viewport_get_child (GTK_VIEWPORT (viewport)),
                                    &bounds))
    gtk_adjustment_clamp_page (gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (viewport)),
                               bounds.origin.y, bounds.origin.y + bounds.size.height);
}

/* It has no place until the next frame has been laid out. */
static void
reveal_editor (HvQueueView *self)
{
  GdkFrameClock *clock = gtk_widget_get_frame_clock (GTK_WIDGET (self));

  if (clock != NULL)
    hv_watch (clock, "after-paint", scroll_to_editor, self);
}

static void
place_editor (HvQueueView *self)
{
  int32_t open = hv_entry_editor_get_index (self->editor);

  for (int32_t index = 0; index < HV_MAX_QUEUE && self->rows[index] != NULL; index++)
    hv_entry_row_set_open (self->rows[index], index == open);
  if (open != HV_NONE)
    {
      gtk_box_reorder_child_after (self->card, GTK_WIDGET (self->editor),
                                   GTK_WIDGET (self->rows[open]));
      reveal_editor (self);
    }
  hv_entry_editor_show (self->editor, &self->progress);
}

static void
on_row_clicked (HvQueueView *self, HvEntryRow *row)
{
  int32_t index = hv_entry_row_get_index (row);

  hv_entry_editor_set_index (self->editor,
                             hv_entry_editor_get_index (self->editor) == index ? HV_NONE : index);
}

static HvEntryRow *
row_at (HvQueueView *self, int32_t index)
{
  if (self->rows[index] == NULL)
    {
      self->rows[index] = hv_entry_row_new (self->side, index);
      hv_watch (self->rows[index], "clicked", on_row_clicked, self);
      gtk_box_append (self->card, GTK_WIDGET (self->rows[index]));
    }
  return self->rows[index];
}

void
hv_queue_view_show (HvQueueView *self, const HvProductionProgress *progress)
{
  const HvQueue *queue = hv_draft_get_queue (self->draft, self->side);
  int32_t points = hv_scenario_count_entry_points (hv_draft_get_scenario (self->draft), self->side);

  self->progress = *progress;
  for (int32_t index = 0; index < queue->count; index++)
    hv_entry_row_show (row_at (self, index), queue, points, progress);
  for (int32_t index = 0; index < HV_MAX_QUEUE && self->rows[index] != NULL; index++)
    gtk_widget_set_visible (GTK_WIDGET (self->rows[index]), index < queue->count);
  hv_entry_editor_show (self->editor, progress);

  hv_label_printf (self->heading, _ ("Queue (%d of %d)"), (int) queue->count, HV_MAX_QUEUE);
  gtk_widget_set_visible (GTK_WIDGET (self->card), queue->count > 0);
  gtk_widget_set_visible (GTK_WIDGET (self->empty), queue->count == 0);
  gtk_widget_set_sensitive (self->add, queue->count < HV_MAX_QUEUE);
}

/* It arrives where the one before it does. */
HV_WIDGET_ACTION (on_add)
{
  HvQueueView *self = HV_QUEUE_VIEW (widget);
  HvQueue queue = *hv_draft_get_queue (self->draft, self->side);
  guint type = (guint) g_variant_get_int32 (parameter);

  if (type >= HV_BUILDABLE_COUNT || queue.count == HV_MAX_QUEUE)
    return;

  HvQueueEntry entry = { .type = hv_buildable_types[type],
                         .entry = queue.count > 0 ? queue.entries[queue.count - 1].entry : 0 };

  hv_queue_append (&queue, entry);
  row_at (self, queue.count - 1);
  hv_draft_set_queue (self->draft, self->side, &queue);
  hv_entry_editor_set_index (self->editor, queue.count - 1);
}

HV_WIDGET_ACTION (on_focus_add) { gtk_widget_grab_focus (HV_QUEUE_VIEW (widget)->add); }

static GtkWidget *
build_add_button (void)
{
  g_autoptr (GMenu) menu = g_menu_new ();

  for (int i = 0; i < HV_BUILDABLE_COUNT; i++)
    {
      g_autofree char *action = g_strdup_printf ("queue.add(%d)", i);
      g_autofree char *cost = hv_production_describe_means (hv_buildable_types[i], NULL);
      g_autofree char *label =
          g_strdup_printf (C_ ("unit type, its cost", "%s: %s"),
                           _ (hv_unit_types[hv_buildable_types[i]].name.label), cost);

      g_menu_append (menu, label, action);
    }
  return g_object_new (GTK_TYPE_MENU_BUTTON, "label", _ ("Add _Unit"), "use-underline", TRUE,
                       "menu-model", menu, "halign", GTK_ALIGN_START, NULL);
}

HvQueueView *
hv_queue_view_new (HvDraft *draft, HvSession *session, HvSide side)
{
  HvQueueView *self = g_object_new (HV_TYPE_QUEUE_VIEW, "orientation", GTK_ORIENTATION_VERTICAL,
                                    "spacing", 6, NULL);

  self->draft = g_object_ref (draft);
  self->side = side;
  self->heading = hv_form_add_label (GTK_BOX (self), NULL, "group-heading");
  self->empty = hv_form_add_note (
      GTK_BOX (self),
      _ ("Nothing is queued, so all that arrives replaces losses. Units are filled in the order in "
         "which you add them."),
      "dim-label");
  self->card = hv_form_add_card (GTK_BOX (self));
  self->editor = hv_entry_editor_new (draft, session, side);
  self->add = build_add_button ();
  hv_widget_set_accessible_name (self->add, _ ("Add Unit"));
  gtk_box_append (self->card, GTK_WIDGET (self->editor));
  gtk_box_append (GTK_BOX (self), self->add);
  hv_watch (self->editor, "turned", place_editor, self);
  return self;
}

static void
hv_queue_view_finalize (GObject *object)
{
  g_clear_object (&HV_QUEUE_VIEW (object)->draft);
  G_OBJECT_CLASS (hv_queue_view_parent_class)->finalize (object);
}

static void
hv_queue_view_class_init (HvQueueViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = hv_queue_view_finalize;
  gtk_widget_class_install_action (widget_class, "queue.add", "i", on_add);
  gtk_widget_class_install_action (widget_class, "queue.focus-add", NULL, on_focus_add);
}

static void
hv_queue_view_init (G_GNUC_UNUSED HvQueueView *self)
{
}
