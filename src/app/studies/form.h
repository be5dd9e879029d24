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

/* The field takes an integer setting's range, and each follows the other's value. */
typedef struct
{
  const char *label, *tooltip;
  const char *setting;
  int decimals;
  int32_t increment;
} HvFormNumber;

HvNumberField *hv_form_new_number (GSettings *settings, const HvFormNumber *number);
HvNumberField *hv_form_add_number (GtkBox *card, GSettings *settings, const HvFormNumber *number);

/* With its tooltip in plain sight, beneath its label. */
HvNumberField *hv_form_add_explained_number (GtkBox *card, GSettings *settings,
                                             const HvFormNumber *number);

/* Shows or hides the whole row that holds a control. */
void hv_form_show_row (gpointer control, gboolean is_shown);

/* A drop-down of strings that are already translated, in a list that ends with NULL. */
GtkDropDown *hv_form_add_choice (GtkBox *card, const char *label, const char *tooltip,
                                 const char *const *choices);

/* A section that starts folded away, and the box to fill. Its summary shows beneath its title, so
 * that what is chosen there is never out of sight. */
GtkBox *hv_form_add_fold (GtkBox *box, const char *title);
void hv_form_summarise_fold (GtkBox *fold, const char *summary);

/* From a fault that is worded for the command line, with no capital or full stop. */
char *hv_form_make_sentence (const char *fault);
