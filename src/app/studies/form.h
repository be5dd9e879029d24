/* The pieces from which a panel that sets up a study is laid out. */
#pragma once

#include "app/widgets/number-field.h"

/* A column that scrolls above `footer`. `body` is set to the box to fill. */
GtkWidget *hv_form_new (GtkBox **body, GtkWidget *footer);

/* Keeps a widget to the width of that column. */
GtkWidget *hv_form_clamp (GtkWidget *child);

/* Each adds a widget to the box or card, and returns it. */
GtkBox *hv_form_add_card (GtkBox *box);
GtkLabel *hv_form_add_label (GtkBox *box, const char *text, const char *css_class);
GtkLabel *hv_form_add_note (GtkBox *box, const char *text, const char *css_class);
gpointer hv_form_add_row (GtkBox *card, const char *label, const char *tooltip, GtkWidget *control);
GtkSwitch *hv_form_add_switch (GtkBox *card, const char *label, const char *tooltip);

/* The field starts from an integer setting, takes that setting's range, and keeps it up to date. */
typedef struct
{
  const char *label, *tooltip;
  const char *setting;
  int decimals;
  int32_t increment;
} HvFormNumber;

HvNumberField *hv_form_new_number (GSettings *settings, const HvFormNumber *number);
HvNumberField *hv_form_add_number (GtkBox *card, GSettings *settings, const HvFormNumber *number);

/* Shows or hides the whole row that holds a control. */
void hv_form_show_row (gpointer control, gboolean is_shown);
