#include "app/plan/details.h"

#include <glib/gi18n.h>

#include "app/model/object.h"
#include "app/plan/chooser.h"
#include "app/studies/form.h"
#include "app/widgets/helpers.h"
#include "app/widgets/refusal.h"
#include "app/widgets/sheet-view.h"
#include "briefing/spot.h"
#include "mapping/forts.h"

#define FIELD_WIDTH 124
#define LEAST_BRUSH 4
#define MOST_BRUSH 200

struct _HvPlanDetails
{
  GtkBox parent_instance;

  HvMapEditor *editor;
  HvAppraiser *appraiser;
  HvFeature shown;
  gpointer source; /* the control whose edit is being applied */
  gboolean is_showing;

  GtkBox *card, *brush_card;
  GtkEditable *name;
  gpointer controls[HV_PROPERTY_COUNT]; /* a number field, or a drop-down */
  HvNumberField *brush;
  GtkLabel *fault, *note;
  HvSheetView *spot;
};

G_DEFINE_FINAL_TYPE (HvPlanDetails, hv_plan_details, GTK_TYPE_BOX)

static char *
check_name (const char *text)
{
  g_autofree char *name = g_strstrip (g_strdup (text));

  if (*name == '\0')
    return g_strdup (_ ("The name is empty, so the last one stands; type another."));
  return hv_text_check_length (name, G_MAXLONG, HV_NAME_SIZE - 1);
}

static void
show_fault (HvPlanDetails *self, const char *sentence, gboolean is_of_name)
{
  hv_label_show (self->fault, sentence);
  hv_field_set_refused (self->name, is_of_name && sentence != NULL);
}

static void
show_property (HvPlanDetails *self, HvProperty property, gboolean is_new)
{
  const HvMapSpec *spec = hv_map_editor_get_spec (self->editor);
  gpointer control = self->controls[property];
  HvKeyInfo limits = hv_property_describe (property, spec, self->shown);
  int32_t value = hv_property_get (property, spec, self->shown);

  if (limits.choices != NULL)
    {
      gtk_drop_down_set_selected (control, value);
      return;
    }
  if (is_new || limits.max != hv_number_field_get_most (control))
    hv_number_field_describe (control, &limits, _ (limits.label),
                              property == HV_PROPERTY_FACING ? 15
                              : limits.decimals > 0          ? HV_PROPERTY_TENTHS
                                                             : 1);
  hv_number_field_set_value (control, value);
}

/* What the figures do not say of the selection; or NULL. */
static char *
word_note (HvPlanDetails *self)
{
  if (self->shown.kind == HV_FEATURE_FORT)
    return hv_fort_explain (hv_map_editor_get_spec (self->editor),
                            hv_map_editor_get_params (self->editor), self->shown);
  if (hv_feature_is_entry (self->shown))
    return g_strdup_printf (_ ("Reinforcements arrive here, as do units that the production queue "
                               "sends to entry point %d. Removing it renumbers those after it."),
                            self->shown.index + 1);
  return NULL;
}

static void
show_note (HvPlanDetails *self)
{
  g_autofree char *note = word_note (self);

  hv_label_show (self->note, note);
}

static void
refresh (HvPlanDetails *self)
{
  const HvGrip *grip = hv_map_editor_get_grip (self->editor);
  const char *name = hv_property_get_name (hv_map_editor_get_spec (self->editor), grip->selected);
  gboolean is_new = self->shown.kind != grip->selected.kind;

  self->is_showing = TRUE;
  self->shown = grip->selected;
  hv_form_show_row (self->name, name != NULL);
  if (name != NULL && self->source != self->name
      && !g_str_equal (name, gtk_editable_get_text (self->name)))
    gtk_editable_set_text (self->name, name);
  for (HvProperty property = 0; property < HV_PROPERTY_COUNT; property++)
    {
      gboolean applies = hv_property_applies (property, self->shown);

      hv_form_show_row (self->controls[property], applies);
      if (applies && self->source != self->controls[property])
        show_property (self, property, is_new);
    }
  gtk_widget_set_visible (GTK_WIDGET (self->brush_card), hv_tool_has_brush (grip->tool));
  show_fault (self, NULL, FALSE);
  show_note (self);
  self->is_showing = FALSE;
}

static void
show_spot (HvPlanDetails *self)
{
  const HvAppraisal *appraisal = hv_appraiser_get (self->appraiser);
  g_autoptr (HvSheet) sheet =
      appraisal->survey != NULL
          ? hv_spot_sheet_new (appraisal->setup, appraisal->feature, appraisal->survey)
          : hv_sheet_new ();

  hv_sheet_view_show (self->spot, sheet);
  gtk_widget_set_visible (GTK_WIDGET (self->spot), appraisal->survey != NULL);
}

static void
on_named (HvPlanDetails *self)
{
  if (self->is_showing)
    return;

  g_autofree char *fault = check_name (gtk_editable_get_text (self->name));

  self->source = self->name;
  if (fault == NULL)
    hv_map_editor_set_name (self->editor, gtk_editable_get_text (self->name));
  self->source = NULL;
  show_fault (self, fault, TRUE);
}

/* The map's edge, the river or a neighbour can hold a feature short of where it was sent. Returns
 * a sentence that says so, or NULL. */
static char *
set_property (HvPlanDetails *self, HvProperty property, int32_t value)
{
  hv_map_editor_set_property (self->editor, property, value);
  if (property != HV_PROPERTY_X && property != HV_PROPERTY_Y)
    return NULL;

  int32_t reached = hv_property_get (property, hv_map_editor_get_spec (self->editor), self->shown);

  return reached == value ? NULL
                          : g_strdup_printf (
                              _ ("This cannot go to %d, and is at %d, the nearest that it can be."),
                              value, reached);
}

static void
on_edited (HvPlanDetails *self, gpointer control)
{
  gboolean is_number = HV_IS_NUMBER_FIELD (control);
  g_autofree char *shortfall = NULL;

  if (self->is_showing)
    return;
  self->source = control;
  if (control == self->brush)
    hv_map_editor_set_brush (self->editor, HV_MAP_UNITS (hv_number_field_get_value (control)));
  for (HvProperty property = 0; property < HV_PROPERTY_COUNT; property++)
    if (control == self->controls[property])
      shortfall = set_property (self, property,
                                is_number ? hv_number_field_get_value (control)
                                          : (int32_t) gtk_drop_down_get_selected (control));
  self->source = NULL;

  const char *fault = is_number ? hv_number_field_get_fault (control) : NULL;
  g_autofree char *sentence = fault != NULL ? hv_form_make_sentence (fault) : NULL;

  show_fault (self, sentence != NULL ? sentence : shortfall, FALSE);
}

static void
on_chosen (HvPlanDetails *self, G_GNUC_UNUSED GParamSpec *pspec, GtkDropDown *choice)
{
  on_edited (self, choice);
}

static gpointer
add_number (HvPlanDetails *self, GtkBox *card, const char *label)
{
  GtkWidget *field = g_object_new (HV_TYPE_NUMBER_FIELD, "width-request", FIELD_WIDTH, NULL);

  hv_watch (field, "edited", on_edited, self);
  return hv_form_add_row (card, label, NULL, field);
}

static gpointer
add_property (HvPlanDetails *self, HvProperty property)
{
  HvKeyInfo info =
      hv_property_describe (property, hv_map_editor_get_spec (self->editor), HV_NO_FEATURE);

  if (info.choices == NULL)
    return add_number (self, self->card, _ (info.label));

  g_autofree const char **labels = g_new0 (const char *, info.max + 2);

  for (int32_t i = 0; i <= info.max; i++)
    labels[i] = _ (info.choices[i].label);

  GtkDropDown *choice = hv_form_add_choice (self->card, _ (info.label), NULL, labels);

  hv_watch (choice, "notify::selected", on_chosen, self);
  return choice;
}

static void
add_fields (HvPlanDetails *self, HvPlanView *view)
{
  const HvKeyInfo brush = { .min = LEAST_BRUSH, .max = MOST_BRUSH, .step = 1 };

  self->card = hv_form_add_card (GTK_BOX (self));
  self->name = hv_form_add_row (
      self->card, _ ("Name"), NULL,
      g_object_new (GTK_TYPE_ENTRY, "width-chars", 16, "max-width-chars", 16, NULL));
  hv_widget_set_accessible_name (self->name, _ ("Name"));
  gtk_editable_set_enable_undo (self->name, FALSE);
  hv_watch (self->name, "changed", on_named, self);
  hv_watch (self->name, "activate", gtk_widget_grab_focus, view);
  for (HvProperty property = 0; property < HV_PROPERTY_COUNT; property++)
    self->controls[property] = add_property (self, property);

  self->brush = add_number (self, self->brush_card, _ ("Brush radius"));
  hv_number_field_describe (self->brush, &brush, _ ("Brush radius"), 4);
  hv_number_field_set_value (self->brush,
                             hv_map_editor_get_grip (self->editor)->brush / HV_MAP_UNIT);
  self->fault = hv_form_add_note (GTK_BOX (self), "", "error");
}

HvPlanDetails *
hv_plan_details_new (HvMapEditor *editor, HvAppraiser *appraiser, HvPlanView *view)
{
  HvPlanDetails *self = g_object_new (HV_TYPE_PLAN_DETAILS, "orientation", GTK_ORIENTATION_VERTICAL,
                                      "spacing", 9, NULL);

  self->editor = g_object_ref (editor);
  self->appraiser = g_object_ref (appraiser);
  self->brush_card = hv_form_add_card (GTK_BOX (self));
  gtk_box_append (GTK_BOX (self), hv_plan_chooser_new (editor, view));
  self->note = hv_form_add_note (GTK_BOX (self), "", NULL);
  self->spot = hv_sheet_view_new ();
  add_fields (self, view);
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->spot));
  hv_watch (editor, "changed", refresh, self);

  /* What was typed and not taken gives way to the true values. */
  GtkEventController *focus = gtk_event_controller_focus_new ();

  hv_watch (focus, "leave", refresh, self);
  gtk_widget_add_controller (GTK_WIDGET (self), focus);
  hv_watch (appraiser, "changed", show_spot, self);
  refresh (self);
  return self;
}

void
hv_plan_details_focus (HvPlanDetails *self)
{
  HvProperty first = 0;

  /* Not by the order of focus, which knows nothing of rows that have yet to be laid out. */
  while (!hv_property_applies (first, self->shown))
    first++;
  if (hv_property_get_name (hv_map_editor_get_spec (self->editor), self->shown) != NULL)
    gtk_widget_grab_focus (GTK_WIDGET (self->name));
  else
    gtk_widget_grab_focus (self->controls[first]);
}

static void
hv_plan_details_finalize (GObject *object)
{
  g_clear_object (&HV_PLAN_DETAILS (object)->appraiser);
  g_clear_object (&HV_PLAN_DETAILS (object)->editor);
  G_OBJECT_CLASS (hv_plan_details_parent_class)->finalize (object);
}

static void
hv_plan_details_class_init (HvPlanDetailsClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = hv_plan_details_finalize;
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "plandetails");
}

static void
hv_plan_details_init (G_GNUC_UNUSED HvPlanDetails *self)
{
}
