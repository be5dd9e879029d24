#include "app/odds/count.h"

#include "app/model/object.h"
#include "app/widgets/helpers.h"

#define COUNT_CLASS "unit-count"

static GtkEditable *
text_of (gpointer field)
{
  return gtk_editable_get_delegate (GTK_EDITABLE (adw_bin_get_child (field)));
}

static void
list_counts (GtkWidget *widget, GPtrArray *counts)
{
  if (!gtk_widget_get_mapped (widget))
    return;
  if (gtk_widget_has_css_class (widget, COUNT_CLASS))
    g_ptr_array_add (counts, widget);
  else
    for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
         child = gtk_widget_get_next_sibling (child))
      list_counts (child, counts);
}

static void
go_on (GtkWidget *self)
{
  g_autoptr (GPtrArray) counts = g_ptr_array_new ();
  guint at;

  if (hv_number_field_get_fault (HV_NUMBER_FIELD (self)) != NULL)
    return;
  list_counts (GTK_WIDGET (gtk_widget_get_root (self)), counts);
  if (g_ptr_array_find (counts, self, &at))
    gtk_widget_grab_focus (counts->pdata[(at + 1) % counts->len]);
}

/* A click selects the number, so that typing replaces it. */
static void
select_all (GtkWidget *self)
{
  if (gtk_widget_has_focus (GTK_WIDGET (text_of (self))))
    gtk_editable_select_region (text_of (self), 0, -1);
}

static void
on_pressed (GtkWidget *self)
{
  hv_widget_after_layout (self, select_all);
}

HvNumberField *
hv_odds_count_new (const char *name)
{
  HvNumberField *self = g_object_new (HV_TYPE_NUMBER_FIELD, "name", name, NULL);
  GtkEventController *click = GTK_EVENT_CONTROLLER (gtk_gesture_click_new ());

  gtk_widget_add_css_class (GTK_WIDGET (self), COUNT_CLASS);
  hv_number_field_describe (self, &(HvKeyInfo){ .step = 1 }, name, 1);
  hv_number_field_take_blank (self);
  gtk_event_controller_set_propagation_phase (click, GTK_PHASE_CAPTURE);
  gtk_widget_add_controller (GTK_WIDGET (text_of (self)), click);
  hv_watch (click, "pressed", on_pressed, self);
  hv_watch (text_of (self), "activate", go_on, self);
  return self;
}

void
hv_odds_count_show (HvNumberField *field, int count, int most)
{
  if (most != hv_number_field_get_most (field))
    hv_number_field_describe (field, &(HvKeyInfo){ .max = most, .step = 1 },
                              gtk_widget_get_name (GTK_WIDGET (field)), 1);
  if (count != hv_number_field_get_value (field))
    hv_number_field_set_value (field, count);
}
