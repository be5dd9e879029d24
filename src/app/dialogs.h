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

/* Work that ends after its window has closed must leave the window's models alone. */
gboolean hv_is_in_open_window (gpointer widget);

typedef void (*HvFileChosen) (GtkWidget *widget, GFile *file);

/* `chosen` is not called if the user cancels or the window closes. */
void hv_choose_file (GtkWidget *widget, const HvFileRequest *request, HvFileChosen chosen);

/* Where the window's next chooser starts; NULL leaves that to the desktop. */
GFile *hv_get_last_folder (GtkWindow *window);

#define HV_MAX_ANSWERS 2

typedef enum
{
  HV_RESPONSE_PLAIN,
  HV_RESPONSE_SUGGESTED, /* Enter gives it; without one, Enter cancels */
  HV_RESPONSE_DESTRUCTIVE,
} HvResponseStyle;

typedef struct
{
  const char *id, *label;
  HvResponseStyle style;
} HvResponse;

typedef struct
{
  const char *heading, *body;
  HvResponse answers[HV_MAX_ANSWERS]; /* besides Cancel */
  GtkWidget *extra;                   /* may be NULL; shown below the body, with the focus */
  gpointer subject;                   /* may be NULL; an object that is kept for the reply */
} HvQuestion;

typedef struct
{
  const char *answer;
  GtkWidget *extra;
  gpointer subject;
} HvReply;

typedef void (*HvAnswered) (GtkWidget *widget, const HvReply *reply);

/* `answered` is not called if the user cancels or the window closes. Returns the dialog, which is
 * borrowed. */
GtkWidget *hv_ask (GtkWidget *widget, const HvQuestion *question, HvAnswered answered);

/* `inside` is the dialog, or anything in it. */
void hv_question_allow (GtkWidget *inside, const char *answer, gboolean is_allowed);

/* For a question that can be put off, and so is not cancelled. */
void hv_question_rename_cancel (GtkWidget *dialog, const char *label);

/* Turns a question without answers into a message: its extra widget goes, and Cancel is Close. */
void hv_question_conclude (GtkWidget *dialog, const char *heading, const char *body);

/* The returned toast is borrowed; it is NULL if the window has closed. */
AdwToast *hv_show_toast (GtkWidget *widget, const char *format, ...) G_GNUC_PRINTF (2, 3);

/* The same for so many seconds, or with 0 until it is dismissed. A timeout that is set on a toast
 * that already shows has no effect. */
AdwToast *hv_show_toast_for (GtkWidget *widget, guint seconds, const char *text);

/* A toast whose Undo button calls `undo (widget, subject)`. It takes `subject`, and `free_subject`
 * may be NULL. Dismiss the toast once undoing would lose something. */
typedef void (*HvUndoFunc) (GtkWidget *widget, gpointer subject);
AdwToast *hv_offer_undo (GtkWidget *widget, const char *message, HvUndoFunc undo, gpointer subject,
                         GDestroyNotify free_subject);

/* Says nothing of a cancellation. */
void hv_show_error (GtkWidget *widget, const char *heading, const GError *error);

void hv_show_about (GtkWindow *window);
void hv_show_preferences (GtkWindow *window, AdwPreferencesPage *page);

/* The file's name as people read it, without touching the file. */
char *hv_file_short_name (GFile *file);

/* The folder that people know the file to be in. NULL for a file from the document portal, whose
 * folder is a stand-in that keeps no other file. */
GFile *hv_file_dup_folder (GFile *file);
