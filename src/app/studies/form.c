#include "app/studies/form.h"

#include "app/widgets/helpers.h"

#define SETTING_KEY "hv-setting"
#define SUMMARY_KEY "hv-summary"
#define FORM_WIDTH 480
#define FIELD_WIDTH 112

GtkWidget *
hv_form_clamp (GtkWidget *child)
{
  return g_object_new (ADW_TYPE_CLAMP, "maximum-size", FORM_WIDTH, "child", child, NULL);
}

GtkWidget *
hv_form_new (GtkBox **body, GtkWidget *footer)
{
  GtkWidget *form = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);

  *body = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 12));
  gtk_widget_add_css_class (GTK_WIDGET (*body), "panel-body");
  gtk_box_append (GTK_BOX (form), g_object_new (GTK_TYPE_SCROLLED_WINDOW, "hscrollbar-policy",
                                                GTK_POLICY_NEVER, "vexpand", TRUE, "child",
                                                hv_form_clamp (GTK_WIDGET (*body)), NULL));
  gtk_box_append (GTK_BOX (form), footer);
  return form;
}

GtkBox *
hv_form_add_card (GtkBox *box)
{
  GtkWidget *card = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);

  gtk_widget_add_css_class (card, "card");
  gtk_box_append (box, card);
  return GTK_BOX (card);
}

GtkLabel *
hv_form_add_label (GtkBox *box, const char *text, const char *css_class)
{
  GtkWidget *label =
      g_object_new (GTK_TYPE_LABEL, "label", text, "xalign", 0.0, "wrap", TRUE, "wrap-mode",
                    PANGO_WRAP_WORD_CHAR, "max-width-chars", 1, "hexpand", TRUE, NULL);

  if (css_class != NULL)
    gtk_widget_add_css_class (label, css_class);
  gtk_box_append (box, label);
  return GTK_LABEL (label);
}

GtkLabel *
hv_form_add_note (GtkBox *box, const char *text, const char *css_class)
{
  GtkLabel *note = hv_form_add_label (box, text, css_class);

  gtk_widget_add_css_class (GTK_WIDGET (note), "caption");
  return note;
}

gpointer
hv_form_add_row (GtkBox *card, const char *label, const char *tooltip, GtkWidget *control)
{
  GtkWidget *row = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 6);

  gtk_widget_add_css_class (row, "key-row");
  gtk_widget_set_tooltip_text (row, tooltip);
  hv_form_add_label (GTK_BOX (row), label, NULL);
  gtk_widget_set_valign (control, GTK_ALIGN_CENTER);
  gtk_box_append (GTK_BOX (row), control);
  gtk_box_append (card, row);
  return control;
}

GtkSwitch *
hv_form_add_switch (GtkBox *card, const char *label, const char *tooltip)
{
  GtkWidget *toggle = gtk_switch_new ();

  hv_widget_set_accessible_name (toggle, label);
  return hv_form_add_row (card, label, tooltip, toggle);
}

static void
store_number (HvNumberField *field, GSettings *settings)
{
  g_settings_set_int (settings, g_object_get_data (G_OBJECT (field), SETTING_KEY),
                      hv_number_field_get_value (field));
}

static void
follow_setting (HvNumberField *field, const char *name, GSettings *settings)
{
  if (!g_str_equal (name, g_object_get_data (G_OBJECT (field), SETTING_KEY))
      || g_settings_get_int (settings, name) == hv_number_field_get_value (field))
    return;
  hv_number_field_set_value (field, g_settings_get_int (settings, name));
  g_signal_emit_by_name (field, "edited");
}

static void
read_range (GSettings *settings, const char *name, HvKeyInfo *limits)
{
  g_autoptr (GSettingsSchema) schema = NULL;

  g_object_get (settings, "settings-schema", &schema, NULL);

  g_autoptr (GSettingsSchemaKey) key = g_settings_schema_get_key (schema, name);
  g_autoptr (GVariant) range = g_settings_schema_key_get_range (key);
  g_autoptr (GVariant) ends = NULL;

  g_variant_get (range, "(&sv)", NULL, &ends);
  g_variant_get (ends, "(ii)", &limits->min, &limits->max);
}

HvNumberField *
hv_form_new_number (GSettings *settings, const HvFormNumber *number)
{
  HvNumberField *field = g_object_new (HV_TYPE_NUMBER_FIELD, "width-request", FIELD_WIDTH, NULL);
  HvKeyInfo limits = { .decimals = number->decimals, .step = 1 };

  read_range (settings, number->setting, &limits);
  hv_number_field_describe (field, &limits, number->label, number->increment);
  hv_number_field_set_value (field, g_settings_get_int (settings, number->setting));
  g_object_set_data_full (G_OBJECT (field), SETTING_KEY, g_strdup (number->setting), g_free);
  g_signal_connect_object (field, "edited", G_CALLBACK (store_number), settings, G_CONNECT_DEFAULT);
  g_signal_connect_object (settings, "changed", G_CALLBACK (follow_setting), field,
                           G_CONNECT_SWAPPED);
  return field;
}

HvNumberField *
hv_form_add_number (GtkBox *card, GSettings *settings, const HvFormNumber *number)
{
  return hv_form_add_row (card, number->label, number->tooltip,
                          GTK_WIDGET (hv_form_new_number (settings, number)));
}

HvNumberField *
hv_form_add_explained_number (GtkBox *card, GSettings *settings, const HvFormNumber *number)
{
  HvNumberField *field = hv_form_add_number (card, settings, number);
  GtkBox *row = GTK_BOX (gtk_widget_get_parent (GTK_WIDGET (field)));
  GtkBox *words = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 0));

  gtk_box_remove (row, gtk_widget_get_first_child (GTK_WIDGET (row)));
  gtk_widget_set_tooltip_text (GTK_WIDGET (row), NULL);
  gtk_widget_set_name (GTK_WIDGET (field), number->setting);
  hv_form_add_label (words, number->label, NULL);
  hv_form_add_note (words, number->tooltip, "dim-label");
  gtk_box_prepend (row, GTK_WIDGET (words));
  return field;
}

void
hv_form_show_row (gpointer control, gboolean is_shown)
{
  gtk_widget_set_visible (gtk_widget_get_parent (control), is_shown);
}

GtkDropDown *
hv_form_add_choice (GtkBox *card, const char *label, const char *tooltip,
                    const char *const *choices)
{
  GtkWidget *list = gtk_drop_down_new_from_strings (choices);

  hv_widget_set_accessible_name (list, label);
  return hv_form_add_row (card, label, tooltip, list);
}

GtkBox *
hv_form_add_fold (GtkBox *box, const char *title)
{
  GtkBox *heading = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 0));
  GtkBox *fold = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 9,
                               "margin-top", 9, NULL);
  GtkWidget *expander =
      g_object_new (GTK_TYPE_EXPANDER, "label-widget", heading, "child", fold, NULL);

  /* Or GTK 4.8 sends the focus into a fold that is closed. */
  g_object_bind_property (expander, "expanded", fold, "visible", G_BINDING_SYNC_CREATE);
  gtk_widget_set_margin_start (GTK_WIDGET (heading), 4);
  hv_form_add_label (heading, title, "heading");
  g_object_set_data (G_OBJECT (fold), SUMMARY_KEY, hv_form_add_note (heading, NULL, "dim-label"));
  hv_widget_set_accessible_name (expander, title);
  gtk_box_append (box, expander);
  return fold;
}

void
hv_form_summarise_fold (GtkBox *fold, const char *summary)
{
  hv_label_show (g_object_get_data (G_OBJECT (fold), SUMMARY_KEY), summary);
}

char *
hv_form_make_sentence (const char *fault)
{
  g_autofree char *capital = g_utf8_strup (fault, g_utf8_next_char (fault) - fault);

  return g_strconcat (capital, g_utf8_next_char (fault), ".", NULL);
}
