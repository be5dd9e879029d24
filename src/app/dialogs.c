#include "config.h"

#include "app/dialogs.h"

#include <glib/gi18n.h>

#include "app/model/object.h"
#include "engine/battle.h"

#define TOAST_TIMEOUT_S 5
#define CHOOSER_KEY "hv-file-chooser"
#define FOLDER_KEY "hv-last-folder"
#define ANIMATIONS "gtk-enable-animations"
#define CANCEL "cancel"
#define ERROR_HEIGHT 240
#define UNDO_KEY "hv-undo"
#define UNDO_SUBJECT_KEY "hv-undo-subject"
#define UNDO_TIMEOUT_S 10

/* The main window, also from within one of its dialogs. NULL once it has closed. */
static GtkWindow *
window_of (GtkWidget *widget)
{
  GtkWindow *window = GTK_WINDOW (gtk_widget_get_root (widget));

  while (window != NULL && gtk_window_get_application (window) == NULL)
    window = gtk_window_get_transient_for (window);
  return window;
}

gboolean
hv_is_in_open_window (gpointer widget)
{
  return window_of (widget) != NULL;
}

static void
on_file_chosen (GtkNativeDialog *dialog, int response, GtkWidget *widget)
{
  HvFileChosen chosen = (HvFileChosen) g_object_get_data (G_OBJECT (dialog), "chosen");
  GtkWindow *window = window_of (widget);

  if (response != GTK_RESPONSE_ACCEPT || window == NULL)
    return;

  g_autoptr (GFile) file = gtk_file_chooser_get_file (GTK_FILE_CHOOSER (dialog));

  if (file == NULL)
    return;
  g_object_set_data_full (G_OBJECT (window), FOLDER_KEY, hv_file_dup_folder (file), g_object_unref);
  chosen (widget, file);
}

GFile *
hv_get_last_folder (GtkWindow *window)
{
  return g_object_get_data (G_OBJECT (window), FOLDER_KEY);
}

static void
add_filter (GtkFileChooser *chooser, const char *name, const char *pattern)
{
  g_autoptr (GtkFileFilter) filter = gtk_file_filter_new ();

  gtk_file_filter_set_name (filter, name);
  gtk_file_filter_add_pattern (filter, pattern);
  gtk_file_chooser_add_filter (chooser, filter);
}

/* It loses its middle, so that a name in any script keeps its suffix and fits in 255 bytes. */
static char *
fit_file_name (const char *name)
{
  const glong length = g_utf8_strlen (name, -1), kept_start = 46, kept_end = 16;
  g_autofree char *start = g_utf8_substring (name, 0, MIN (length, kept_start));
  g_autofree char *fitted =
      length <= kept_start + kept_end
          ? g_strdup (name)
          : g_strconcat (start, "…", g_utf8_offset_to_pointer (name, length - kept_end), NULL);

  g_autoptr (GString) portable = g_string_new (fitted);

  /* A file is often bound for a memory stick or for Windows, which refuse these. */
  g_string_replace (portable, ": ", " - ", 0);
  return g_strdelimit (g_strdup (portable->str), "/\\:*?\"<>|", '-');
}

void
hv_choose_file (GtkWidget *widget, const HvFileRequest *request, HvFileChosen chosen)
{
  GtkWindow *window = window_of (widget);
  GtkFileChooserNative *dialog = gtk_file_chooser_native_new (
      request->title, GTK_WINDOW (gtk_widget_get_root (widget)),
      request->save_name != NULL ? GTK_FILE_CHOOSER_ACTION_SAVE : GTK_FILE_CHOOSER_ACTION_OPEN,
      NULL, NULL);
  GtkFileChooser *chooser = GTK_FILE_CHOOSER (dialog);
  GFile *folder = hv_get_last_folder (window);

  add_filter (chooser, request->kind, request->pattern);
  add_filter (chooser, _ ("All Files"), "*");
  if (folder != NULL)
    gtk_file_chooser_set_current_folder (chooser, folder, NULL);
  if (request->save_name != NULL)
    {
      g_autofree char *name = fit_file_name (request->save_name);

      gtk_file_chooser_set_current_name (chooser, name);
    }

  /* GTK keeps no reference to a native dialog, so the window does. */
  g_object_set_data_full (G_OBJECT (window), CHOOSER_KEY, dialog, g_object_unref);
  g_object_set_data (G_OBJECT (dialog), "chosen", (gpointer) chosen);
  g_signal_connect_object (dialog, "response", G_CALLBACK (on_file_chosen), widget,
                           G_CONNECT_DEFAULT);
  gtk_native_dialog_set_modal (GTK_NATIVE_DIALOG (dialog), TRUE);
  gtk_native_dialog_show (GTK_NATIVE_DIALOG (dialog));
}

static void
hold_still (GObject *toast)
{
  gboolean is_animated;

  g_object_get (gtk_settings_get_default (), ANIMATIONS, &is_animated, NULL);
  g_object_set_data (toast, ANIMATIONS, GINT_TO_POINTER (is_animated));
  if (is_animated)
    g_object_set (gtk_settings_get_default (), ANIMATIONS, FALSE, NULL);
}

static void
move_again (GObject *toast)
{
  if (g_object_steal_data (toast, ANIMATIONS) != NULL)
    gtk_settings_reset_property (gtk_settings_get_default (), ANIMATIONS);
}

/* Toasts do not slide, since libadwaita 1.2 crashes if one comes or goes while another is sliding.
 */
static void
add_toast (GObject *overlay, AdwToast *toast)
{
  g_signal_connect (toast, "dismissed", G_CALLBACK (hold_still), NULL);
  g_signal_connect_after (toast, "dismissed", G_CALLBACK (move_again), NULL);
  adw_toast_set_priority (toast, ADW_TOAST_PRIORITY_HIGH);
  hold_still (G_OBJECT (toast));
  adw_toast_overlay_add_toast (ADW_TOAST_OVERLAY (overlay), toast);
  move_again (G_OBJECT (toast));
}

AdwToast *
hv_show_toast_for (GtkWidget *widget, guint seconds, const char *text)
{
  GtkWindow *window = window_of (widget);

  if (window == NULL)
    return NULL;

  g_autofree char *markup = g_markup_escape_text (text, -1);
  AdwToast *toast = adw_toast_new (markup);

  adw_toast_set_timeout (toast, seconds);
  add_toast (gtk_widget_get_template_child (GTK_WIDGET (window), G_OBJECT_TYPE (window), "toasts"),
             toast);
  return toast;
}

AdwToast *
hv_show_toast (GtkWidget *widget, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  g_autofree char *text = g_strdup_vprintf (format, arguments);
  va_end (arguments);

  return hv_show_toast_for (widget, TOAST_TIMEOUT_S, text);
}

static void
on_undo (GtkWidget *widget, GObject *toast)
{
  HvUndoFunc undo = (HvUndoFunc) g_object_steal_data (toast, UNDO_KEY);
  g_autoptr (GObject) kept = g_object_ref (toast);

  /* A second press may arrive before the toast is gone. */
  if (undo != NULL)
    undo (widget, g_object_get_data (kept, UNDO_SUBJECT_KEY));
}

AdwToast *
hv_offer_undo (GtkWidget *widget, const char *message, HvUndoFunc undo, gpointer subject,
               GDestroyNotify free_subject)
{
  AdwToast *toast = hv_show_toast_for (widget, UNDO_TIMEOUT_S, message);

  g_return_val_if_fail (toast != NULL, NULL);

  adw_toast_set_button_label (toast, _ ("_Undo"));
  g_object_set_data (G_OBJECT (toast), UNDO_KEY, (gpointer) undo);
  g_object_set_data_full (G_OBJECT (toast), UNDO_SUBJECT_KEY, subject, free_subject);
  hv_watch (toast, "button-clicked", on_undo, widget);
  return toast;
}

void
hv_show_error (GtkWidget *widget, const char *heading, const GError *error)
{
  GtkWindow *window = window_of (widget);

  if (window == NULL || g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    return;

  /* A file may have many faults, so the text scrolls. */
  AdwMessageDialog *dialog = ADW_MESSAGE_DIALOG (
      adw_message_dialog_new (GTK_WINDOW (gtk_widget_get_root (widget)), heading, NULL));
  g_autofree char *message = g_utf8_make_valid (error->message, -1);
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", message, "wrap", TRUE, "wrap-mode",
                                   PANGO_WRAP_WORD_CHAR, "xalign", 0.0, "yalign", 0.0, "selectable",
                                   TRUE, "width-chars", 44, "max-width-chars", 44, NULL);

  adw_message_dialog_set_extra_child (
      dialog,
      g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", label, "hscrollbar-policy", GTK_POLICY_NEVER,
                    "propagate-natural-height", TRUE, "max-content-height", ERROR_HEIGHT, NULL));
  adw_message_dialog_add_response (dialog, "close", _ ("_Close"));
  adw_message_dialog_set_default_response (dialog, "close");
  gtk_window_present (GTK_WINDOW (dialog));
}

static void
on_answered (AdwMessageDialog *dialog, const char *answer, GtkWidget *widget)
{
  HvAnswered answered = (HvAnswered) g_object_get_data (G_OBJECT (dialog), "answered");
  const HvReply reply = { answer, adw_message_dialog_get_extra_child (dialog),
                          g_object_get_data (G_OBJECT (dialog), "subject") };

  /* The answer may close the window, and GTK 4.8 would keep a pointer to it. */
  gtk_window_set_transient_for (GTK_WINDOW (dialog), NULL);
  if (!g_str_equal (answer, CANCEL) && window_of (widget) != NULL)
    answered (widget, &reply);
}

static void
add_answer (AdwMessageDialog *dialog, const HvResponse *answer)
{
  static const AdwResponseAppearance looks[] = {
    [HV_RESPONSE_PLAIN] = ADW_RESPONSE_DEFAULT,
    [HV_RESPONSE_SUGGESTED] = ADW_RESPONSE_SUGGESTED,
    [HV_RESPONSE_DESTRUCTIVE] = ADW_RESPONSE_DESTRUCTIVE,
  };

  adw_message_dialog_add_response (dialog, answer->id, answer->label);
  adw_message_dialog_set_response_appearance (dialog, answer->id, looks[answer->style]);
  if (answer->style == HV_RESPONSE_SUGGESTED)
    adw_message_dialog_set_default_response (dialog, answer->id);
}

/* Enter in any of the extra widget's fields gives the suggested answer. */
static void
answer_on_enter (GtkWidget *widget)
{
  if (GTK_IS_TEXT (widget))
    gtk_text_set_activates_default (GTK_TEXT (widget), TRUE);
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    answer_on_enter (child);
}

GtkWidget *
hv_ask (GtkWidget *widget, const HvQuestion *question, HvAnswered answered)
{
  GtkWidget *asking =
      adw_message_dialog_new (window_of (widget), question->heading, question->body);
  AdwMessageDialog *dialog = ADW_MESSAGE_DIALOG (asking);

  adw_message_dialog_add_response (dialog, CANCEL, _ ("_Cancel"));
  adw_message_dialog_set_close_response (dialog, CANCEL);
  adw_message_dialog_set_default_response (dialog, CANCEL);
  for (int i = 0; i < HV_MAX_ANSWERS && question->answers[i].id != NULL; i++)
    add_answer (dialog, &question->answers[i]);

  g_object_set_data (G_OBJECT (dialog), "answered", (gpointer) answered);
  if (question->subject != NULL)
    g_object_set_data_full (G_OBJECT (dialog), "subject", g_object_ref (question->subject),
                            g_object_unref);
  g_signal_connect_object (dialog, "response", G_CALLBACK (on_answered), widget, G_CONNECT_DEFAULT);
  adw_message_dialog_set_extra_child (dialog, question->extra);
  gtk_window_set_destroy_with_parent (GTK_WINDOW (dialog), TRUE);
  gtk_window_present (GTK_WINDOW (dialog));
  if (question->extra != NULL)
    {
      answer_on_enter (question->extra);
      gtk_widget_child_focus (question->extra, GTK_DIR_TAB_FORWARD);
    }
  return asking;
}

void
hv_question_allow (GtkWidget *inside, const char *answer, gboolean is_allowed)
{
  adw_message_dialog_set_response_enabled (ADW_MESSAGE_DIALOG (gtk_widget_get_root (inside)),
                                           answer, is_allowed);
}

void
hv_question_rename_cancel (GtkWidget *dialog, const char *label)
{
  adw_message_dialog_set_response_label (ADW_MESSAGE_DIALOG (dialog), CANCEL, label);
}

void
hv_question_conclude (GtkWidget *dialog, const char *heading, const char *body)
{
  g_object_set (dialog, "heading", heading, "body", body, "extra-child", NULL, NULL);
  hv_question_rename_cancel (dialog, _ ("_Close"));
}

void
hv_show_about (GtkWindow *window)
{
  g_autofree char *comments = g_strdup_printf (
      _ ("A workbench for studying battles by simulation. The model is fictional, and predicts no "
         "real combat.\n\nEngine version %s"),
      HV_ENGINE_VERSION);
  /* Translators: Replace this with who translated, one to a line. */
  const char *translators = _ ("translator-credits");

  adw_show_about_window (
      window, "application-name", _ ("Halden"), "application-icon", APPLICATION_ID, "version",
      PACKAGE_VERSION, "comments", comments, "license-type", GTK_LICENSE_MIT_X11, "copyright",
      _ ("© 2026 The Halden contributors"), "translator-credits", translators, NULL);
}

void
hv_show_preferences (GtkWindow *window, AdwPreferencesPage *page)
{
  AdwPreferencesWindow *preferences =
      g_object_new (ADW_TYPE_PREFERENCES_WINDOW, "transient-for", window, "destroy-with-parent",
                    TRUE, "search-enabled", FALSE, "default-height", 680, NULL);

  adw_preferences_window_add (preferences, page);
  gtk_window_present (GTK_WINDOW (preferences));
}

char *
hv_file_short_name (GFile *file)
{
  g_autofree char *basename = g_file_get_basename (file);

  /* What is no URI has no name. */
  return basename != NULL ? g_filename_display_name (basename) : g_file_get_uri (file);
}

GFile *
hv_file_dup_folder (GFile *file)
{
  g_autoptr (GFile) documents = g_file_new_build_filename (g_get_user_runtime_dir (), "doc", NULL);
  g_autoptr (GFile) mount = g_file_new_for_path ("/run/flatpak/doc");

  if (g_file_has_prefix (file, documents) || g_file_has_prefix (file, mount))
    return NULL;
  return g_file_get_parent (file);
}
