#include "app/odds/count.h"

#include "app/model/object.h"
#include "app/widgets/helpers.h"

#define MOST_DIGITS 3
#define MOST 999 /* past what a battle allows, so that the refusal can say why */
#define PAGE_STEP 5

struct _HvOddsCount
{
  AdwBin parent_instance;

  GtkSpinButton *spin;
  gboolean is_writing;
};

G_DEFINE_FINAL_TYPE (HvOddsCount, hv_odds_count, ADW_TYPE_BIN)

static guint edited_signal;

int
hv_odds_count_get (HvOddsCount *self)
{
  return (int) g_ascii_strtoll (gtk_editable_get_text (GTK_EDITABLE (self->spin)), NULL, 10);
}

void
hv_odds_count_set (HvOddsCount *self, int count)
{
  if (count == hv_odds_count_get (self))
    return;
  self->is_writing = TRUE;
  gtk_spin_button_set_value (self->spin, count);
  self->is_writing = FALSE;
}

static void
on_changed (HvOddsCount *self)
{
  if (!self->is_writing)
    g_signal_emit (self, edited_signal, 0);
}

static void
refuse_all_but_digits (GtkEditable *text, const char *typed, int length)
{
  if (strspn (typed, "0123456789") >= (length < 0 ? strlen (typed) : (size_t) length))
    return;
  gtk_widget_error_bell (GTK_WIDGET (text));
  g_signal_stop_emission_by_name (text, "insert-text");
}

static void
list_counts (GtkWidget *widget, GPtrArray *counts)
{
  if (!gtk_widget_get_mapped (widget))
    return;
  if (HV_IS_ODDS_COUNT (widget))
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

  list_counts (GTK_WIDGET (gtk_widget_get_root (self)), counts);
  if (g_ptr_array_find (counts, self, &at))
    gtk_widget_grab_focus (counts->pdata[(at + 1) % counts->len]);
}

/* A click selects the number, so that typing replaces it. */
static void
select_all (GtkWidget *self)
{
  GtkEditable *spin = GTK_EDITABLE (HV_ODDS_COUNT (self)->spin);

  if (gtk_widget_has_focus (GTK_WIDGET (gtk_editable_get_delegate (spin))))
    gtk_editable_select_region (spin, 0, -1);
}

static void
on_pressed (HvOddsCount *self)
{
  hv_widget_after_layout (self, select_all);
}

HvOddsCount *
hv_odds_count_new (const char *name)
{
  HvOddsCount *self = g_object_new (HV_TYPE_ODDS_COUNT, "name", name, NULL);

  hv_widget_set_accessible_name (self->spin, name);
  return self;
}

static gboolean
hv_odds_count_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (HV_ODDS_COUNT (widget)->spin));
}

static void
hv_odds_count_class_init (HvOddsCountClass *klass)
{
  GTK_WIDGET_CLASS (klass)->grab_focus = hv_odds_count_grab_focus;
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "numberfield");
  edited_signal = hv_signal_new (HV_TYPE_ODDS_COUNT, "edited");
}

static void
hv_odds_count_init (HvOddsCount *self)
{
  GtkEventController *click = GTK_EVENT_CONTROLLER (gtk_gesture_click_new ());

  self->spin = GTK_SPIN_BUTTON (gtk_spin_button_new_with_range (0, MOST, 1));
  g_object_set (self->spin, "numeric", FALSE, "width-chars", MOST_DIGITS, "max-width-chars",
                MOST_DIGITS, "xalign", 1.0, "valign", GTK_ALIGN_CENTER, "enable-undo", FALSE, NULL);
  gtk_spin_button_set_increments (self->spin, 1, PAGE_STEP);
  hv_widget_ignore_scrolling (self->spin);

  GtkEditable *text = gtk_editable_get_delegate (GTK_EDITABLE (self->spin));

  gtk_text_set_max_length (GTK_TEXT (text), MOST_DIGITS);
  gtk_event_controller_set_propagation_phase (click, GTK_PHASE_CAPTURE);
  gtk_widget_add_controller (GTK_WIDGET (text), click);
  g_signal_connect (text, "insert-text", G_CALLBACK (refuse_all_but_digits), NULL);
  hv_watch (click, "pressed", on_pressed, self);
  hv_watch (text, "activate", go_on, self);
  hv_watch (self->spin, "changed", on_changed, self);
  adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (self->spin));
}
