/* Toasts, dialogs and file choosers. Every API that newer GTK and libadwaita replace is used here
 * alone. `widget` is anything in the window concerned, and all text is plain. */
#pragma once

#include <adwaita.h>

typedef struct
{
  const char *title;
  const char *kind, *pattern; /* the filter's name and glob */
  const char *save_name;      /* suggested; NULL to open a file */
} HvFileRequest;

typedef void (*HvFileChosen) (GtkWidget *widget, GFile *file);

/* `chosen` is not called if the user cancels or the window closes. */
void hv_choose_file (GtkWidget *widget, const HvFileRequest *request, HvFileChosen chosen);

/* The returned toast is borrowed; it is NULL if the window has closed. */
AdwToast *hv_show_toast (GtkWidget *widget, const char *format, ...) G_GNUC_PRINTF (2, 3);

/* Says nothing of a cancellation. */
void hv_show_error (GtkWidget *widget, const char *heading, const GError *error);

void hv_show_about (GtkWindow *window);
void hv_show_help (GtkWidget *widget, const char *page);

/* The file's name as people read it, without touching the file. */
char *hv_file_short_name (GFile *file);
