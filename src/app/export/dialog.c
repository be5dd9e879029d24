#include "app/export/dialog.h"

#include <glib/gi18n.h>

#include "app/dialogs.h"
#include "app/export/file-options.h"
#include "app/export/picture-row.h"
#include "app/export/preview.h"
#include "app/export/subjects.h"
#include "app/help.h"
#include "app/model/object.h"
#include "app/model/picture.h"
#include "app/widgets/helpers.h"
#include "report/picture-file.h"

#define WIDTH 960
#define HEIGHT 760
#define NARROWEST_WITH_PREVIEW 700
#define WINDOW_MARGIN 40

struct _HvExportDialog
{
  AdwWindow parent_instance;

  HvWindow *window;
  GListStore *pictures;
  GCancellable *cancellable; /* by closing */
  gboolean is_writing;

  /* The words are those of the one study that is ticked, until the user changes them. */
  HvStudyItem *author;
  gboolean has_own_words;

  GtkWidget *form, *words, *picture_group, *spinner;
  GtkEditable *title, *question;
  GtkTextBuffer *conclusion;
  GtkListBox *picture_list;
  HvReportSubjects *subjects;
  HvFileOptions *options;
  HvReportPreview *preview;
};

G_DEFINE_FINAL_TYPE (HvExportDialog, hv_export_dialog, ADW_TYPE_WINDOW)

static char *
dup_conclusion (HvExportDialog *self)
{
  char *text;

  g_object_get (self->conclusion, "text", &text, NULL);
  return text;
}

static HvStudyText
get_words (HvExportDialog *self, const char *conclusion)
{
  return (HvStudyText){ gtk_editable_get_text (self->title), gtk_editable_get_text (self->question),
                        conclusion };
}

static HvReport *
make_report (HvExportDialog *self)
{
  HvReport *report = hv_report_new ();
  g_autofree char *conclusion = dup_conclusion (self);

  hv_report_set_text (report, get_words (self, conclusion));
  hv_report_subjects_add_to (self->subjects, report);
  for (guint i = 0; i < g_list_model_get_n_items (G_LIST_MODEL (self->pictures)); i++)
    {
      g_autoptr (HvPicture) picture = g_list_model_get_item (G_LIST_MODEL (self->pictures), i);

      hv_report_add_picture (report, hv_picture_get_image (picture),
                             hv_picture_get_caption (picture));
    }
  return report;
}

static void
refresh (HvExportDialog *self)
{
  HvExportOptions options = hv_file_options_get (self->options);
  g_autoptr (HvReport) report = make_report (self);
  gboolean has_pages = options.format != HV_EXPORT_CSV;
  gboolean has_pictures = g_list_model_get_n_items (G_LIST_MODEL (self->pictures)) > 0;
  gboolean has_content =
      hv_report_subjects_count_ticked (self->subjects) > 0 || (has_pages && has_pictures);

  gtk_widget_action_set_enabled (GTK_WIDGET (self), "export.save",
                                 has_content && !self->is_writing);
  gtk_widget_set_sensitive (self->form, !self->is_writing);
  gtk_widget_set_visible (self->spinner, self->is_writing);
  gtk_widget_set_visible (self->words, has_pages);
  gtk_widget_set_visible (self->picture_group, has_pages);
  gtk_widget_set_visible (GTK_WIDGET (self->picture_list), has_pictures);
  if (!has_content)
    hv_report_preview_say (self->preview, _ ("Tick a study or the battle to include"));
  else if (!has_pages)
    hv_report_preview_say (
        self->preview, _ ("The file will have a row for each run, and a column for each metric"));
  else if (!self->is_writing)
    hv_report_preview_show (self->preview, report, &options);
}

static void
on_words_changed (HvExportDialog *self)
{
  self->has_own_words = TRUE;
  refresh (self);
}

static void
on_subjects_changed (HvExportDialog *self)
{
  HvStudyItem *only = hv_report_subjects_get_only_study (self->subjects);
  const HvStudy *study = only != NULL ? hv_study_item_get_study (only) : NULL;

  if (!self->has_own_words)
    {
      HvStudyText text = study != NULL ? hv_study_get_text (study) : (HvStudyText){ "", "", "" };

      gtk_editable_set_text (self->title, text.title);
      gtk_editable_set_text (self->question, text.question);
      gtk_text_buffer_set_text (self->conclusion, text.conclusion, -1);
      self->has_own_words = FALSE;
      self->author = only;
    }
  hv_file_options_offer_chapters (self->options, study);
  refresh (self);
}

/* Words that were written for several studies, or for another, replace no study's own. */
static void
keep_words (HvExportDialog *self)
{
  g_autofree char *conclusion = dup_conclusion (self);

  if (self->has_own_words && self->author != NULL
      && self->author == hv_report_subjects_get_only_study (self->subjects))
    hv_study_item_set_text (self->author, get_words (self, conclusion));
}

static void
on_saved (GObject *file, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (HvExportDialog) self = user_data;
  g_autoptr (GError) error = NULL;
  g_autofree char *name = hv_file_short_name (G_FILE (file));

  self->is_writing = FALSE;
  if (hv_report_save_finish (result, &error))
    {
      hv_show_toast (GTK_WIDGET (self), _ ("Exported “%s”"), name);
      gtk_window_close (GTK_WINDOW (self));
    }
  else if (!g_cancellable_is_cancelled (self->cancellable))
    {
      hv_show_error (GTK_WIDGET (self), _ ("Could Not Export the Report"), error);
      refresh (self);
    }
  g_application_release (g_application_get_default ());
}

static void
save_to (GtkWidget *widget, GFile *file)
{
  HvExportDialog *self = HV_EXPORT_DIALOG (widget);
  HvExportOptions options = hv_file_options_get (self->options);
  g_autoptr (HvReport) report = make_report (self);
  g_autofree char *name = g_file_get_basename (file);
  HvExportFormat named;

  /* A name that ends in another format's suffix asks for that format. */
  if (hv_export_format_from_name (name, &named) && named != options.format)
    options = (HvExportOptions){ .format = named, .paper = options.paper, .scale = options.scale };
  /* GTK never tells a field that goes insensitive that it has lost the focus. */
  gtk_window_set_focus (GTK_WINDOW (self), NULL);
  self->is_writing = TRUE;
  refresh (self);
  g_application_hold (g_application_get_default ());
  hv_report_save_async (report, &options, file, self->cancellable, on_saved, g_object_ref (self));
}

HV_WIDGET_ACTION (on_save)
{
  HvExportDialog *self = HV_EXPORT_DIALOG (widget);
  HvName format = hv_export_format_name (hv_file_options_get (self->options).format);
  g_autoptr (HvReport) report = make_report (self);
  g_autofree char *title = hv_report_get_title (report);
  g_autofree char *name = g_strconcat (title, ".", format.key, NULL);
  g_autofree char *pattern = g_strconcat ("*.", format.key, NULL);

  hv_choose_file (widget, &(HvFileRequest){ _ ("Export Report"), _ (format.label), pattern, name },
                  save_to);
}

static void
focus_last_picture (GtkWidget *list)
{
  if (gtk_widget_get_last_child (list) != NULL)
    gtk_widget_grab_focus (gtk_widget_get_last_child (list));
}

/* Its row may be below the fold, and wants a caption. */
static void
add_picture (HvExportDialog *self, HvPicture *picture)
{
  g_list_store_append (self->pictures, picture);
  hv_widget_after_layout (self->picture_list, focus_last_picture);
}

/* Takes the picture, which may be NULL. */
static gboolean
add_view (HvExportDialog *self, HvPicture *taken)
{
  g_autoptr (HvPicture) picture = taken;

  if (picture != NULL)
    add_picture (self, picture);
  return picture != NULL;
}

static gboolean
add_views_on_show (HvExportDialog *self)
{
  HvLayout *layout = hv_window_get_layout (self->window);
  GtkWidget *battlefield = hv_layout_get_content (layout, "battlefield");
  GtkWidget *twin = hv_layout_get_content (layout, "twin");

  if (!hv_twin_get_active (hv_window_get_workbench (self->window)->twin))
    return add_view (self, hv_battlefield_panel_take_picture (battlefield));
  return add_view (self, hv_twin_panel_take_picture (twin, HV_ARM_A))
         && add_view (self, hv_twin_panel_take_picture (twin, HV_ARM_B));
}

HV_WIDGET_ACTION (on_add_view)
{
  g_autoptr (GError) error = NULL;

  if (add_views_on_show (HV_EXPORT_DIALOG (widget)))
    return;
  g_set_error_literal (&error, G_IO_ERROR, G_IO_ERROR_FAILED,
                       _ ("Show the Battlefield panel first, and choose the view that you want."));
  hv_show_error (widget, _ ("There Is No View to Add"), error);
}

static void
on_picture_loaded (G_GNUC_UNUSED GObject *file, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (HvExportDialog) self = user_data;
  g_autoptr (GError) error = NULL;
  cairo_surface_t *image = hv_picture_load_finish (result, &error);
  g_autoptr (HvPicture) picture = image != NULL ? hv_picture_new (image, "") : NULL;

  if (picture != NULL)
    add_picture (self, picture);
  else
    hv_show_error (GTK_WIDGET (self), _ ("Could Not Add the Picture"), error);
}

static void
load_picture (GtkWidget *widget, GFile *file)
{
  hv_picture_load_async (file, HV_EXPORT_DIALOG (widget)->cancellable, on_picture_loaded,
                         g_object_ref (widget));
}

HV_WIDGET_ACTION (on_add_file)
{
  hv_choose_file (widget, &(HvFileRequest){ _ ("Add Picture"), _ ("PNG Images"), "*.png", NULL },
                  load_picture);
}

HV_WIDGET_ACTION (on_help) { hv_help_show (widget, "reports"); }

void
hv_export_dialog_present (HvWindow *window)
{
  HvWorkbench *workbench = hv_window_get_workbench (window);
  int width = MIN (WIDTH, gtk_widget_get_width (GTK_WIDGET (window)) - WINDOW_MARGIN);
  int height = MIN (HEIGHT, gtk_widget_get_height (GTK_WIDGET (window)) - WINDOW_MARGIN);
  HvExportDialog *self = g_object_new (HV_TYPE_EXPORT_DIALOG, "transient-for", window,
                                       "default-width", width, "default-height", height, NULL);

  self->window = window;
  self->pictures = g_object_ref (workbench->pictures);
  gtk_widget_set_visible (GTK_WIDGET (self->preview), width >= NARROWEST_WITH_PREVIEW);
  gtk_widget_set_hexpand (self->form, width < NARROWEST_WITH_PREVIEW);
  gtk_list_box_bind_model (self->picture_list, G_LIST_MODEL (self->pictures), hv_picture_row_new,
                           self->pictures, NULL);
  hv_report_subjects_fill (self->subjects, workbench);
  hv_file_options_restore (self->options, workbench->settings);

  hv_watch (self->title, "changed", on_words_changed, self);
  hv_watch (self->question, "changed", on_words_changed, self);
  hv_watch (self->conclusion, "changed", on_words_changed, self);
  hv_watch (self->subjects, "changed", on_subjects_changed, self);
  hv_watch (self->options, "changed", refresh, self);
  hv_watch (self->pictures, "items-changed", refresh, self);
  on_subjects_changed (self);
  gtk_window_present (GTK_WINDOW (self));
  gtk_widget_grab_focus (GTK_WIDGET (self->title));
}

static gboolean
hv_export_dialog_close_request (GtkWindow *window)
{
  HvExportDialog *self = HV_EXPORT_DIALOG (window);

  keep_words (self);
  hv_file_options_store (self->options, hv_window_get_workbench (self->window)->settings);
  return GTK_WINDOW_CLASS (hv_export_dialog_parent_class)->close_request (window);
}

/* A worker's reference may put off its disposal, but not this. */
static void
hv_export_dialog_unrealize (GtkWidget *widget)
{
  g_cancellable_cancel (HV_EXPORT_DIALOG (widget)->cancellable);
  GTK_WIDGET_CLASS (hv_export_dialog_parent_class)->unrealize (widget);
}

static void
hv_export_dialog_finalize (GObject *object)
{
  g_object_unref (HV_EXPORT_DIALOG (object)->pictures);
  g_object_unref (HV_EXPORT_DIALOG (object)->cancellable);
  G_OBJECT_CLASS (hv_export_dialog_parent_class)->finalize (object);
}

static void
hv_export_dialog_class_init (HvExportDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = hv_export_dialog_finalize;
  GTK_WINDOW_CLASS (klass)->close_request = hv_export_dialog_close_request;
  widget_class->unrealize = hv_export_dialog_unrealize;
  gtk_widget_class_install_action (widget_class, "export.save", NULL, on_save);
  gtk_widget_class_install_action (widget_class, "export.add-view", NULL, on_add_view);
  gtk_widget_class_install_action (widget_class, "export.add-file", NULL, on_add_file);
  gtk_widget_class_install_action (widget_class, "export.help", NULL, on_help);
  hv_widget_class_bind_keys (widget_class, "Escape", "window.close");
  hv_widget_class_bind_keys (widget_class, "<Control>Return", "export.save");
  hv_widget_class_bind_keys (widget_class, "F1", "export.help");

  g_type_ensure (HV_TYPE_FILE_OPTIONS);
  g_type_ensure (HV_TYPE_REPORT_PREVIEW);
  g_type_ensure (HV_TYPE_REPORT_SUBJECTS);
  gtk_widget_class_set_template_from_resource (widget_class, HV_RESOURCE_PATH "/export/dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, HvExportDialog, form);
  gtk_widget_class_bind_template_child (widget_class, HvExportDialog, words);
  gtk_widget_class_bind_template_child (widget_class, HvExportDialog, picture_group);
  gtk_widget_class_bind_template_child (widget_class, HvExportDialog, spinner);
  gtk_widget_class_bind_template_child (widget_class, HvExportDialog, title);
  gtk_widget_class_bind_template_child (widget_class, HvExportDialog, question);
  gtk_widget_class_bind_template_child (widget_class, HvExportDialog, conclusion);
  gtk_widget_class_bind_template_child (widget_class, HvExportDialog, picture_list);
  gtk_widget_class_bind_template_child (widget_class, HvExportDialog, subjects);
  gtk_widget_class_bind_template_child (widget_class, HvExportDialog, options);
  gtk_widget_class_bind_template_child (widget_class, HvExportDialog, preview);
}

static void
hv_export_dialog_init (HvExportDialog *self)
{
  self->cancellable = g_cancellable_new ();
  gtk_widget_init_template (GTK_WIDGET (self));
}
