#include "app/production/entry-editor.h"

#include <glib/gi18n.h>

#include "app/model/object.h"
#include "app/studies/form.h"
#include "app/widgets/helpers.h"
#include "formats/queue-file.h"
#include "study/queues.h"

#define TIME_INCREMENT 10 /* seconds */
#define FIELD_WIDTH 144
#define MARGIN 8

struct _HvEntryEditor
{
  GtkBox parent_instance;

  HvDraft *draft;
  HvSession *session;
  HvSide side;
  int32_t index;
  int32_t points_offered;
  gboolean is_refreshing;

  GtkDropDown *type, *entry_point;
  HvNumberField *earliest;
  GtkLabel *fault;
  GtkWidget *up, *down, *cancel, *keep;
};

G_DEFINE_FINAL_TYPE (HvEntryEditor, hv_entry_editor, GTK_TYPE_BOX)

static guint turned_signal;

static const HvQueue *
queue_of (HvEntryEditor *self)
{
  return hv_draft_get_queue (self->draft, self->side);
}

static HvQueueEntry
entry_of (HvEntryEditor *self)
{
  return queue_of (self)->entries[self->index];
}

static guint
place_of_type (int32_t type)
{
  guint place = 0;

  while (place + 1 < HV_BUILDABLE_COUNT && (int32_t) hv_buildable_types[place] != type)
    place++;
  return place;
}

/* One that the map lacks stays on the list for as long as the entry names it. */
static void
offer_entry_points (HvEntryEditor *self, int32_t chosen)
{
  int32_t on_map = hv_scenario_count_entry_points (hv_draft_get_scenario (self->draft), self->side);
  GtkStringList *list = GTK_STRING_LIST (gtk_drop_down_get_model (self->entry_point));

  for (; self->points_offered < MAX (on_map, chosen + 1); self->points_offered++)
    {
      g_autofree char *number = g_strdup_printf ("%d", (int) self->points_offered + 1);

      gtk_string_list_append (list, number);
    }
  gtk_drop_down_set_selected (self->entry_point, chosen);
  while (self->points_offered > MAX (on_map, chosen + 1))
    gtk_string_list_remove (list, --self->points_offered);
}

static void
show_fields (HvEntryEditor *self)
{
  if (self->index >= queue_of (self)->count)
    hv_entry_editor_set_index (self, HV_NONE);
  if (self->index == HV_NONE)
    return;

  HvQueueEntry entry = entry_of (self);

  self->is_refreshing = TRUE;
  gtk_drop_down_set_selected (self->type, place_of_type (entry.type));
  offer_entry_points (self, entry.entry);
  if (hv_number_field_get_value (self->earliest) != entry.earliest
      || (hv_number_field_get_fault (self->earliest) != NULL
          && hv_draft_get_queue_fault (self->draft, self->side) == NULL))
    hv_number_field_set_value (self->earliest, entry.earliest);
  self->is_refreshing = FALSE;
  hv_label_show (self->fault, hv_draft_get_queue_fault (self->draft, self->side));
  gtk_widget_set_sensitive (self->up, self->index > 0);
  gtk_widget_set_sensitive (self->down, self->index + 1 < queue_of (self)->count);
  gtk_widget_set_visible (self->cancel, entry.cancel_at == 0);
  gtk_widget_set_visible (self->keep, entry.cancel_at > 0);
}

int32_t
hv_entry_editor_get_index (HvEntryEditor *self)
{
  return self->index;
}

void
hv_entry_editor_set_index (HvEntryEditor *self, int32_t index)
{
  self->index = index;
  gtk_widget_set_visible (GTK_WIDGET (self), index != HV_NONE);
  /* Its faulty text goes with it. */
  if (hv_draft_get_queue_fault (self->draft, self->side) != NULL)
    hv_draft_set_queue (self->draft, self->side, queue_of (self));
  show_fields (self);
  g_signal_emit (self, turned_signal, 0);
}

void
hv_entry_editor_show (HvEntryEditor *self, const HvProductionProgress *progress)
{
  if (self->index != HV_NONE)
    gtk_widget_set_sensitive (
        self->cancel, hv_production_progress_can_cancel (progress, queue_of (self), self->index));
}

static void
replace_entry (HvEntryEditor *self, HvQueueEntry entry)
{
  HvQueue queue = *queue_of (self);

  queue.entries[self->index] = entry;
  hv_draft_set_queue (self->draft, self->side, &queue);
}

static void
on_chosen (HvEntryEditor *self)
{
  if (self->is_refreshing || self->index == HV_NONE)
    return;

  HvQueueEntry entry = entry_of (self);

  entry.type = hv_buildable_types[gtk_drop_down_get_selected (self->type)];
  entry.entry = (int32_t) gtk_drop_down_get_selected (self->entry_point);
  replace_entry (self, entry);
}

static void
on_time_edited (HvEntryEditor *self)
{
  if (self->index != HV_NONE)
    hv_draft_set_earliest (self->draft, self->side, self->index,
                           hv_number_field_get_value (self->earliest),
                           hv_number_field_get_fault (self->earliest));
}

/* A button that has done all it can passes the focus to the one that takes it back. */
static void
move_by (HvEntryEditor *self, int32_t places, GtkWidget *pressed, GtkWidget *opposite)
{
  HvQueue queue = *queue_of (self);

  hv_queue_move (&queue, self->index, self->index + places);
  hv_draft_set_queue (self->draft, self->side, &queue);
  hv_entry_editor_set_index (self, self->index + places);
  if (!gtk_widget_get_sensitive (pressed))
    gtk_widget_grab_focus (opposite);
}

static void
on_up (HvEntryEditor *self)
{
  move_by (self, -1, self->up, self->down);
}

static void
on_down (HvEntryEditor *self)
{
  move_by (self, 1, self->down, self->up);
}

static void
on_cancel (HvEntryEditor *self)
{
  hv_production_cancel_now (self->draft, self->session, self->side, self->index);
  gtk_widget_grab_focus (self->keep);
}

static void
on_keep (HvEntryEditor *self)
{
  HvQueueEntry entry = entry_of (self);

  entry.cancel_at = 0;
  replace_entry (self, entry);
  gtk_widget_grab_focus (GTK_WIDGET (self->type));
}

static void
on_remove (HvEntryEditor *self)
{
  HvQueue queue = *queue_of (self);

  hv_queue_remove (&queue, self->index);
  hv_entry_editor_set_index (self, HV_NONE);
  hv_draft_set_queue (self->draft, self->side, &queue);
  gtk_widget_activate_action (GTK_WIDGET (self), "queue.focus-add", NULL);
}

static gpointer
add_field (HvEntryEditor *self, const char *name, const char *label, const char *tooltip,
           gpointer field)
{
  GtkWidget *row = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 6);

  g_object_set (field, "name", name, "width-request", FIELD_WIDTH, "hexpand", FALSE, NULL);
  gtk_widget_set_tooltip_text (row, tooltip);
  hv_form_add_label (GTK_BOX (row), label, NULL);
  gtk_box_append (GTK_BOX (row), field);
  gtk_box_append (GTK_BOX (self), row);
  return field;
}

static GtkDropDown *
add_choice (HvEntryEditor *self, const char *name, const char *label, const char *tooltip,
            const char *const *choices)
{
  GtkDropDown *choice =
      add_field (self, name, label, tooltip, gtk_drop_down_new_from_strings (choices));

  hv_widget_set_accessible_name (choice, label);
  hv_watch (choice, "notify::selected", on_chosen, self);
  return choice;
}

static void
add_fields (HvEntryEditor *self)
{
  const HvKeyInfo limits = hv_queue_field_limits (HV_QUEUE_EARLIEST);
  const char *types[HV_BUILDABLE_COUNT + 1] = { NULL };

  for (int i = 0; i < HV_BUILDABLE_COUNT; i++)
    types[i] = _ (hv_unit_types[hv_buildable_types[i]].name.label);
  self->type = add_choice (self, "entry-type", _ ("Unit"), NULL, types);
  self->earliest = add_field (self, "entry-earliest", _ ("Earliest time (s)"),
                              _ ("It is filled in its turn, but does not arrive before this."),
                              g_object_new (HV_TYPE_NUMBER_FIELD, NULL));
  hv_number_field_describe (self->earliest, &limits, _ ("Earliest time"), TIME_INCREMENT);
  hv_watch (self->earliest, "edited", on_time_edited, self);
  self->fault = hv_form_add_note (GTK_BOX (self), NULL, "error");
  self->entry_point = add_choice (self, "entry-point", _ ("Entry point"),
                                  _ ("Where it arrives, as the Map Editor numbers them."),
                                  (const char *[]){ NULL });
}

static GtkWidget *
add_button (HvEntryEditor *self, GtkWidget *row, GtkWidget *button, const char *tooltip,
            void (*on_clicked) (HvEntryEditor *self))
{
  gtk_widget_set_tooltip_text (button, tooltip);
  if (gtk_button_get_label (GTK_BUTTON (button)) == NULL)
    hv_widget_set_accessible_name (button, tooltip);
  hv_watch (button, "clicked", on_clicked, self);
  gtk_box_append (GTK_BOX (row), button);
  return button;
}

static void
add_buttons (HvEntryEditor *self)
{
  GtkWidget *row = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 6);

  self->up = add_button (self, row, gtk_button_new_from_icon_name ("go-up-symbolic"), _ ("Move Up"),
                         on_up);
  self->down = add_button (self, row, gtk_button_new_from_icon_name ("go-down-symbolic"),
                           _ ("Move Down"), on_down);
  self->cancel = add_button (self, row, gtk_button_new_with_label (_ ("Cancel Now")),
                             _ ("Cancel this unit at the present moment of the battle"), on_cancel);
  self->keep = add_button (self, row, gtk_button_new_with_label (_ ("Do Not Cancel")),
                           _ ("Take back the cancellation"), on_keep);
  add_button (self, row, gtk_button_new_from_icon_name ("user-trash-symbolic"),
              _ ("Remove from the Queue"), on_remove);
  gtk_widget_set_hexpand (self->cancel, TRUE);
  gtk_widget_set_hexpand (self->keep, TRUE);
  gtk_box_append (GTK_BOX (self), row);
}

HvEntryEditor *
hv_entry_editor_new (HvDraft *draft, HvSession *session, HvSide side)
{
  HvEntryEditor *self =
      g_object_new (HV_TYPE_ENTRY_EDITOR, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 4,
                    "visible", FALSE, "margin-start", MARGIN + 2, "margin-end", MARGIN,
                    "margin-top", MARGIN / 2, "margin-bottom", MARGIN, NULL);

  self->draft = g_object_ref (draft);
  self->session = g_object_ref (session);
  self->side = side;
  add_fields (self);
  add_buttons (self);
  hv_watch (draft, "changed", show_fields, self);
  return self;
}

static void
hv_entry_editor_finalize (GObject *object)
{
  g_clear_object (&HV_ENTRY_EDITOR (object)->draft);
  g_clear_object (&HV_ENTRY_EDITOR (object)->session);
  G_OBJECT_CLASS (hv_entry_editor_parent_class)->finalize (object);
}

static void
hv_entry_editor_class_init (HvEntryEditorClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = hv_entry_editor_finalize;
  turned_signal = hv_signal_new (HV_TYPE_ENTRY_EDITOR, "turned");
}

static void
hv_entry_editor_init (HvEntryEditor *self)
{
  self->index = HV_NONE;
}
